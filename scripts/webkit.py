"""The smoke test in WebKitGTK: `python3 -m scripts.webkit`, under `xvfb-run` with no display."""

import shutil
import sys

from scripts.environment import enter
from scripts.smoke import smoke_test


def main() -> None:
    enter("scripts.webkit", "requirements-webkit.txt")
    from selenium.webdriver import WebKitGTK, WebKitGTKOptions, WebKitGTKService

    path = shutil.which("WebKitWebDriver")
    if not path:
        sys.exit("This needs WebKitWebDriver. Debian has it in webkit2gtk-driver.")
    with WebKitGTK(options=WebKitGTKOptions(), service=WebKitGTKService(path)) as webkit:
        smoke_test(webkit.get, webkit.execute_script)


if __name__ == "__main__":
    main()
