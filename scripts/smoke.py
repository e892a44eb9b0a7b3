"""A visit to the main screens, online and offline, in any browser that can be driven."""

from collections.abc import Callable
from time import monotonic, sleep

from poker.site.build import site_files
from scripts.serving import serving, stop

PATIENCE = 120  # seconds
CHECKS = {
    "#hand?cards=KdKs&board=Kh3d2dAdAs": "Full House (kings and aces)",
    "#hand?cards=Ks9d&seat=button": "Raise to 2.5 big blinds",
    "#showdown?p=Js7d&p=Jc6h&board=Jh5c5d2s4c": "a seven beats a six",
    "#odds?p=AsAh&p=KdKc": "81.26%",
    "#odds?p=AhKh&p=QQ+,AKs&p=random": "Player 2 has the best chance",
    "#lists?list=2457A%20TTT22": "Player 2 wins: 1",
    "#review": "Find your leaks",
    "#play?game=holdem&seed=1": "Your turn",
}


def smoke_test(navigate: Callable[[str], object], run_script: Callable[[str], object]) -> None:
    def expect(element: str, text: str) -> None:
        deadline = monotonic() + PATIENCE
        script = f"return document.getElementById('{element}')?.textContent"
        while text not in (found := str(run_script(script))):
            if monotonic() > deadline:
                raise AssertionError(f"Expected {text!r}, but the page says {found!r}.")
            sleep(0.1)

    def check_screens(url: str, state: str) -> None:
        # Not a reload, which goes round the service worker.
        navigate("about:blank")
        for address, text in CHECKS.items():
            navigate(url + address)
            expect("status", text)
            print(f"ok, {state}: {address}", flush=True)

    with serving(site_files()) as server:
        check_screens(server.url, "online")
        expect("offline", "Ready for offline use")
        stop(server)
        check_screens(server.url, "offline")
