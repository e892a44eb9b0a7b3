"""A smoke test in Firefox, offline included: `python3 -m scripts.firefox`."""

import os
import shutil
import sys
from tempfile import TemporaryDirectory

from poker.site.build import site_files
from scripts.environment import enter
from scripts.serving import serving, stop

CHECKS = {
    "#hand?cards=KdKs&board=Kh3d2dAdAs": "Full House (kings and aces)",
    "#showdown?p=Js7d&p=Jc6h&board=Jh5c5d2s4c": "a seven beats a six",
    "#odds?p=AsAh&p=KdKc": "81.26%",
    "#odds?p=AhKh&p=QQ+,AKs&p=random": "Player 2 has the best chance",
    "#lists?list=2457A%20TTT22": "Player 2 wins: 1",
    "#play?game=holdem&seed=1": "Your turn",
}


def main() -> None:
    enter("scripts.firefox", "requirements-firefox.txt")
    from marionette_driver import Wait
    from marionette_driver.marionette import Marionette

    names = (os.environ.get("POKER_FIREFOX", "firefox"), "firefox-esr")
    path = next(filter(None, map(shutil.which, names)), None)
    if not path:
        sys.exit("This needs Firefox. Install it, or set POKER_FIREFOX to it.")

    def expect(element: str, text: str) -> None:
        Wait(firefox, timeout=120).until(
            lambda _: text in firefox.find_element("id", element).get_property("textContent"),
            message=f"{firefox.get_url()} never said {text!r}",
        )

    def check_screens(url: str, state: str) -> None:
        # Not `refresh()`, which goes round the service worker.
        firefox.navigate("about:blank")
        for address, text in CHECKS.items():
            firefox.navigate(url + address)
            expect("status", text)
            print(f"ok, {state}: {address}")

    with serving(site_files()) as server, TemporaryDirectory() as folder:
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
            check_screens(server.url, "online")
            expect("offline", "Ready for offline use")
            stop(server)
            check_screens(server.url, "offline")
        finally:
            firefox.quit(in_app=False)
            firefox.cleanup()


if __name__ == "__main__":
    main()
