"""Long work on one core and on two: in the real page, and at the command line on Linux."""

import os
import subprocess
import sys
from collections.abc import Callable
from functools import partial
from pathlib import Path
from random import Random
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter

from playwright.sync_api import Browser, Page

from benchmarks.browser import open_browser
from benchmarks.memory import WIDE
from benchmarks.reading import history_file, random_hand
from benchmarks.report import print_table
from benchmarks.startup import wait_for_snapshot
from poker.site.build import site_files
from scripts.serving import serving

ROUNDS = 7
HANDS = 300
LONG_SAMPLE = "#odds?board=Ks7h2h&" + "&".join([f"p={WIDE}"] * 10)
PATIENCE_MS = 300_000


def _sample(page: Page) -> None:
    page.evaluate("(address) => { location.hash = address; }", LONG_SAMPLE)
    page.locator("#result").wait_for()


def _analysis(path: Path, page: Page) -> None:
    page.locator("#hand-files").set_input_files(path)
    judging = page.get_by_role("progressbar", name="Hands judged")
    judging.wait_for()
    judging.wait_for(state="detached")


def _in_the_page(browser: Browser, url: str, work: Callable[[Page], None], cores: int) -> float:
    """The page is told that there are so many cores. Its time includes starting any helper."""
    with browser.new_context() as context:
        context.set_default_timeout(PATIENCE_MS)
        context.add_init_script(
            f"Object.defineProperty(navigator, 'hardwareConcurrency', {{ value: {cores} }})"
        )
        page = context.new_page()
        page.goto(f"{url}#review")
        wait_for_snapshot(page)
        page.reload()
        page.get_by_text("Find your leaks").first.wait_for()
        start = perf_counter()
        work(page)
        return perf_counter() - start


def _as_a_command(arguments: list[str], cores: int) -> float:
    allowed, start = sorted(os.sched_getaffinity(0))[:cores], perf_counter()
    subprocess.run(
        [sys.executable, "-m", "poker", *arguments],
        check=True,
        capture_output=True,
        preexec_fn=partial(os.sched_setaffinity, 0, allowed),
    )
    return perf_counter() - start


def _row(title: str, seconds_on: Callable[[int], float]) -> list[str]:
    rounds = [(seconds_on(1), seconds_on(2)) for _ in range(ROUNDS)]
    times = (f"{median(times):.1f} s" for times in zip(*rounds))
    return [title, *times, f"**{median(one / two for one, two in rounds):.2f}×**"]


def main() -> None:
    rng = Random(0)
    with serving(site_files()) as server, open_browser() as browser, TemporaryDirectory() as folder:
        path = Path(folder, "hands.txt")
        text = history_file([random_hand(rng) for _ in range(HANDS)], HANDS)
        path.write_text(text, encoding="utf-8")
        page = partial(_in_the_page, browser, server.url)
        equity = ["equity", "AsKs", *["random"] * 8, "--trials", "100000000"]
        work = {
            "Odds, ten weighted ranges on a flop": partial(page, _sample),
            f"Review, {HANDS} hands": partial(page, partial(_analysis, path)),
            "`poker equity`, 100 million deals": partial(_as_a_command, equity),
            f"`poker review`, {HANDS} hands": partial(_as_a_command, ["review", str(path)]),
        }
        rows = (_row(title, seconds_on) for title, seconds_on in work.items())
        print_table(("Work", "One core", "Two cores", "Ratio"), rows)
