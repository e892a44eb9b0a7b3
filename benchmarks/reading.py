"""Reading hand histories: beside PokerKit, as the file grows, and in the browser."""

import subprocess
import sys
import warnings
from collections.abc import Iterator
from pathlib import Path
from random import Random
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter, process_time

from playwright.sync_api import expect
from pokerkit import HandHistory

from benchmarks.browser import open_browser
from benchmarks.report import print_table
from poker import read_hands
from poker.cards.card import CARDS
from poker.practice.sitting import seated, table_deal
from poker.ranking.games import HOLDEM
from poker.site.build import site_files
from poker.table.events import CALL, FOLD, raise_to
from scripts.pokerstars_text import pokerstars_text
from scripts.serving import serving

DIFFERENT_HANDS = 10_000
HANDS_IN_A_ROUND = 500
ROUNDS = 3
FIRST_NUMBER = 250_000_000_000
# Prints the hands on standard input, the seconds, and the peak memory in kilobytes, on Linux.
_SUM_UP = """
import sys, time
from poker.tracker.summaries import summary_of
from poker.formats.decoding import PART
from poker.formats.intake import Intake
file, summaries, start = Intake().file(""), [], time.process_time()
while not file.closed:
    summaries += map(summary_of, filter(None, file.feed(sys.stdin.buffer.read(PART))))
peak = open("/proc/self/status").read().split("VmHWM:")[1].split()[0]
print(len(summaries), time.process_time() - start, peak)
"""
FILTERS = (
    "view=hands&seat=button&kind=raised",
    "view=results&cards=22+,A2s+,KTs+",
    "view=habits&street=flop",
    "view=hands&made=top pair&sort=won",
    "view=hands&faced=3-bet&flop=2",
    "kind=limped",
    "view=hands&opponent=Bot 1",
    "view=results&kind=raised",
    "view=habits&date=2000..",
)
# The milliseconds from going to an address until the page shows its filter's count.
_FOLLOW = """(address) => new Promise((resolve) => {
  const start = performance.now();
  document.getElementById("finder").remove();
  location.hash = address;
  const frame = () => {
    if (document.querySelector("#finder .tags")) resolve(performance.now() - start);
    else requestAnimationFrame(frame);
  };
  requestAnimationFrame(frame);
})"""


def random_hand(rng: Random) -> str:
    """Six-handed, with about as much betting as a real hand has."""
    players = seated([rng.randint(80, 400) for _ in range(6)], ["solid"] * 5, rng.randrange(6))
    deal = table_deal(HOLDEM, players, tuple(rng.sample(CARDS, 52)), 0, "")
    while deal.to_act is not None:
        view, roll = deal.view(), rng.random()
        assert view.options
        if view.options.may_raise and roll < (0.3 if view.board and view.options.opening else 0.13):
            deal.act(raise_to(view.sized(rng.uniform(0.4, 1))))
        else:
            deal.act(FOLD if view.options.call and roll > (0.6 if view.board else 0.35) else CALL)
    return pokerstars_text(deal.hand, 0)


def history_file(texts: list[str], hands: int) -> str:
    """Each under a number of its own. Past the last hand, they come again."""
    numbered = (
        texts[at % len(texts)].replace("#0:", f"#{FIRST_NUMBER + at}:", 1) for at in range(hands)
    )
    return "".join(numbered)


def _beside_pokerkit(texts: list[str]) -> list[str]:
    ours, theirs = [], []
    for at in range(ROUNDS):
        text = history_file(texts[at * HANDS_IN_A_ROUND :], HANDS_IN_A_ROUND)
        start = process_time()
        own = len(read_hands(text).hands)
        between = process_time()
        with warnings.catch_warnings(action="ignore"):
            peer = len(list(HandHistory.from_pokerstars(text)))
        ours.append((between - start) / own)
        theirs.append((process_time() - between) / peer)
    own_time, peer_time = median(ours), median(theirs)
    speeds = f"{1 / own_time:,.0f} ({own} read)", f"{1 / peer_time:,.0f} ({peer} read)"
    return [*speeds, f"**{peer_time / own_time:.0f}×**"]


def _growth(texts: list[str]) -> Iterator[list[str]]:
    for hands in (1_000, 10_000, 100_000):
        data = history_file(texts, hands).encode()
        found = subprocess.check_output([sys.executable, "-c", _SUM_UP], input=data).split()
        read, seconds, peak = map(float, found)
        assert read == hands
        yield [
            f"{hands:,}",
            f"{len(data) / 1e6:.0f} MB",
            f"{seconds:.1f} s",
            f"{peak / 1000:.0f} MB",
        ]


def _in_the_browser(texts: list[str], sizes: tuple[int, ...]) -> Iterator[list[str]]:
    with serving(site_files()) as server, open_browser() as browser, TemporaryDirectory() as folder:
        for hands in sizes:
            path = Path(folder, "hands.txt")
            path.write_text(history_file(texts, hands), encoding="utf-8")
            with browser.new_context() as context:
                page = context.new_page()
                page.goto(f"{server.url}#review?view=results")
                page.get_by_text("Ready for offline use").wait_for(timeout=120_000)
                status, start = expect(page.get_by_role("status")), perf_counter()
                page.locator("#hand-files").set_input_files(path)
                status.to_contain_text(f"after {hands:,} hands", timeout=600_000)
                imported = perf_counter()
                times = [page.evaluate(_FOLLOW, f"#review?{keys}") / 1000 for keys in FILTERS]
                yield [
                    f"{hands:,}",
                    f"{imported - start:.1f} s",
                    f"{median(times):.2f} s",
                    f"{max(times):.2f} s",
                ]


def main(sizes: tuple[int, ...] = (10_000, 100_000)) -> None:
    rng = Random(0)
    texts = [random_hand(rng) for _ in range(DIFFERENT_HANDS)]
    print_table(("Our hands a second", "PokerKit's", "Ratio"), [_beside_pokerkit(texts)])
    print_table(("Hands", "File", "Read and summed up", "Peak memory"), _growth(texts))
    headings = ("Hands", "From file to results", "A filter, median", "The slowest filter")
    print_table(headings, _in_the_browser(texts, sizes))
