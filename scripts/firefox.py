"""The smoke test in Firefox: `python3 -m scripts.firefox`."""

import os
import shutil
import sys
from tempfile import TemporaryDirectory

from scripts.environment import enter
from scripts.smoke import smoke_test


def main() -> None:
    enter("scripts.firefox", "requirements-firefox.txt")
    from marionette_driver.marionette import Marionette

    names = (os.environ.get("POKER_FIREFOX", "firefox"), "firefox-esr")
    path = next(filter(None, map(shutil.which, names)), None)
    if not path:
        sys.exit("This needs Firefox. Install it, or set POKER_FIREFOX to it.")
    with TemporaryDirectory() as folder:
        firefox = Marionette(
            app="fxdesktop",
            bin=os.path.realpath(path),
            headless=True,
            port=0,
            workspace=folder,
            gecko_log=f"{folder}/log",
        )
        try:
            firefox.start_session()
            smoke_test(firefox.navigate, firefox.execute_script)
        finally:
            firefox.quit(in_app=False)
            firefox.cleanup()


if __name__ == "__main__":
    main()
