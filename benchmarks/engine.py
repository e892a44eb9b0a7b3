"""The engine under Pyodide beside the fastest JavaScript peers, in one Chromium worker."""

from collections.abc import Callable
from random import Random
from statistics import median
from typing import NamedTuple

from benchmarks.browser import Call, open_worker
from benchmarks.memory import WIDE
from benchmarks.report import print_table
from poker.cards.card import CARDS
from poker.odds.spot import cards_at, read_spot
from poker.ranges.combos import write_combo
from poker.ranges.notation import read_range

ROUNDS = 7
TRIALS = 2_000_000
RANGES = ["QQ+,AK", "22+,A2s+,KTs+,QTs+,JTs,ATo+,KQo"]

Dealer = Callable[[int], str]


class Work(NamedTuple):
    title: str
    peer: str  # a function in page/peers.js
    players: Callable[[Dealer], list[str]]
    board: int = 0
    trials: int | None = None
    shortcut: bool = False  # the peer does less: it finds only the first player's share


def _against(cards: int, opponents: int) -> Callable[[Dealer], list[str]]:
    return lambda deal: [deal(cards)] + ["random"] * opponents


SAME_WORK = (
    Work("two hands, counted preflop", "everyBoard", lambda deal: [deal(2), deal(2)]),
    Work("a hand against 1 random hand", "randomHoldem", _against(2, 1), trials=TRIALS),
    Work("a hand against 8 random hands", "randomHoldem", _against(2, 8), trials=TRIALS),
    Work("two ranges, sampled preflop", "sampledRanges", lambda _: RANGES, trials=TRIALS),
    Work("two ranges, exact on a flop", "everyRunout", lambda _: RANGES, board=3),
    Work("five cards against 9 random hands", "randomFives", _against(5, 9), trials=TRIALS),
    Work("Omaha, exact heads-up preflop", "omaha", lambda deal: [deal(4), deal(4)]),
    Work("ten ranges of 20%, sampled", "manyRanges", lambda _: ["20%"] * 10, trials=20_000),
)
LESS_WORK = tuple(
    work._replace(title=f"{work.title}, peer stops early", shortcut=True)
    for work in (SAME_WORK[2], SAME_WORK[5])
)
# The same cards in each round: a strong and a weak hand, and ranges that often clash.
FIXED_WORK = (
    *(
        Work(
            f"{hand} against 8 random hands, a million deals, peer stops early",
            "randomHoldem",
            lambda _, hand=hand: [hand] + ["random"] * 8,
            trials=1_000_000,
            shortcut=True,
        )
        for hand in ("AsKs", "Td9d", "7c7h", "Qh4c")
    ),
    *(
        Work(
            f"{first} against the wide range, sampled",
            "sampledRanges",
            lambda _, first=first: [first, RANGES[1]],
            trials=TRIALS,
        )
        for first in ("TT+", "AJs+", "88+,AQ+")
    ),
)
_UNEVEN = ",".join(
    f"{write_combo(c)}:0.{at + 1000}" for at, c in enumerate(read_range("XX").weights)
)
# A title, a function in page/workloads.py, and its argument in each round.
WITHOUT_A_PEER: tuple[tuple[str, str, Callable[[int], object]], ...] = (
    ("random against random, looked up", "equity", lambda _: _asked(["random", "random"])),
    ("two ranges, looked up", "equity", lambda _: _asked(RANGES)),
    ("1,326 different weights each, looked up", "equity", lambda _: _asked([_UNEVEN] * 2)),
    ("ten wide weighted ranges, to ±0.05 points", "to_the_margin", lambda _: [WIDE] * 10),
    ("push or fold, a new stack", "push_fold", lambda turn: 4 + 3 * turn),
    ("any two cards on a flop", "breakdown", lambda turn: f"{'23456789'[turn]}cTdKd"),
    ("any two cards, over every flop", "breakdown", lambda _: ""),
)


def _asked(players: list[str]) -> dict[str, object]:
    return {"players": players, "board": "", "trials": None}


def _round(call: Call, work: Work, rng: Random) -> tuple[float, float]:
    """Milliseconds for us and for the peer, on new cards, after checking that they agree."""
    deck = rng.sample(CARDS, len(CARDS))

    def deal(count: int) -> str:
        return "".join(deck.pop().code for _ in range(count))

    players, board = work.players(deal), deal(work.board)
    ours = call("equity", {"players": players, "board": board, "trials": work.trials})
    spot = read_spot(players, board=board)
    parsed = {
        "known": [seat.known for seat in spot.seats],
        "codes": [[card.code for card in cards_at(seat.known)] for seat in spot.seats],
        "ranges": [list(seat.combos or ()) for seat in spot.seats],
        "board": spot.board,
        "shortcut": work.shortcut,
        "trials": ours["result"][1],
    }
    theirs = call(work.peer, parsed)
    (share, deals), (peer_share, peer_deals) = ours["result"], theirs["result"]
    if deals != peer_deals or abs(share - peer_share) > (4 / deals**0.5 if work.trials else 1e-9):
        raise AssertionError(f"{players} on {board!r}: {ours['result']} v {theirs['result']}")
    return ours["ms"], theirs["ms"]


def _row(call: Call, work: Work, rng: Random) -> list[str]:
    (first, _), *rounds = [_round(call, work, rng) for _ in range(1 + ROUNDS)]
    ours, theirs = (median(times) for times in zip(*rounds))
    ratio = median(peer / own for own, peer in rounds)
    times = [f"{ms:,.0f} ms" for ms in (first, ours, theirs)]
    return [work.title, *times, f"**{ratio:.1f}×**"]


def _row_without_a_peer(
    call: Call, title: str, function: str, argument: Callable[[int], object]
) -> list[str]:
    first, *later = (call(function, argument(turn))["ms"] for turn in range(1 + ROUNDS))
    return [title, f"{first:,.0f} ms", f"{median(later):,.0f} ms"]


def main() -> None:
    rng = Random()
    with open_worker() as call:
        headings = ("Work", "Ours, first time", "Ours", "Peer", "Ratio")
        print_table(
            headings, (_row(call, work, rng) for work in SAME_WORK + LESS_WORK + FIXED_WORK)
        )
        rows = (_row_without_a_peer(call, *work) for work in WITHOUT_A_PEER)
        print_table(("Work", "First time", "Later"), rows)
