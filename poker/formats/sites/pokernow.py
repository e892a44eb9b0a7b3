"""PokerNow's log: a CSV, newest row first. Every figure is the street's total, calls too."""

import re
from collections import Counter
from collections.abc import Iterator

from poker.formats.sites.dialects import Site
from poker.formats.sites.phrases import Deed

_ROW = re.compile(r'("?)(.{1,2000}?)\1[,;]"?(\d{4}-\d\d-\d\d[T ][\d:]{8})[^,;]*[,;][^,;]*')
_PLAYER = re.compile(r'"([^"\n]{0,100}) @ ([\w-]+)"')
_STACK = re.compile(rf"#(\d+) ({_PLAYER.pattern}) (\([\d.]+\))")
_SHOWS = re.compile(rf"^{_PLAYER.pattern} shows a (.*)\.$", re.M)
_OWN = re.compile(r"^Your hand is (.*)$", re.M)
_START, _END = "-- starting hand #", "-- ending hand #"

POKERNOW = Site(
    "PokerNow",
    opening=rf'"?(?:{_START}|{_END}).*[,;]"?\d{{4}}-',
    title=r"hand #(?P<id>\d+)(?: \(id: \w+\))?(?P<game>.*?)\((?:dealer: |dead button)",
    summary=_END,
    states_totals=False,
    rakes=False,
    actions={
        r"(?:posts a bet of|calls) SUM.* \(bomb pot": Deed.ANTE,
        r"calls (?:with )?SUM": Deed.CALL_TO,
        r"(?:bets|raises with) SUM": Deed.BET_TO,
        r"posts a missing small blind of SUM": Deed.ANTE,
        r"posts a missed big blind of SUM": Deed.STRADDLE,
        r"collected SUM from (?!pot)": Deed.NOTHING,
        r"(?:gained|wins) SUM": Deed.COLLECTED,
        r"shows a (?P<cards>.*)\.$": Deed.SHOWN,
    },
    dealing={
        r"(?P<street>flop|turn|river)(?: \((?P<run>\w+) \w+\))?: (?P<cards>.*)": Deed.STREET,
        r"your hand is (?P<cards>.*)": Deed.DEALT,
    },
)


def log_pieces(text: str) -> Iterator[tuple[int, str]]:
    """Each hand's first line in the file, and its rows written out as other sites write them."""
    hands = _hands(text)
    # A player can change their name, and keeps their id. The newest name stands for them all.
    names = {key: name for _, rows in hands for name, key in _PLAYER.findall(rows)}
    repeats = Counter(names.values())
    names = {
        key: name if name and repeats[name] == 1 else f"{name} @ {key}"
        for key, name in names.items()
    }
    users = {key for _, rows in hands if (key := _shows_own_cards(rows))}
    for line, rows in sorted(hands):
        rows = re.sub("^Players? stacks:.*", _seat_lines, rows, flags=re.M)
        if len(seated := [key for key in users if f' @ {key}" (' in rows]) == 1:
            rows = _OWN.sub(rf'Dealt to " @ {seated[0]}" [\1]', rows)
        yield line, _PLAYER.sub(lambda player: names[player[2]], rows)


def _hands(text: str) -> list[tuple[int, str]]:
    """Oldest first. Rows after a hand's end belong to it, since cards can be shown then."""
    rows = [
        (number, row[2].replace('""', '"').strip(), row[3])
        for number, line in enumerate(text.split("\n"), 1)
        if (row := _ROW.fullmatch(line))
    ]
    if rows and rows[0][2] >= rows[-1][2]:
        rows.reverse()
    hands: list[tuple[int, list[str]]] = []
    for number, entry, when in rows:
        if entry.startswith(_START):
            hands.append((number, [f"{entry} {when}"]))
        elif hands:
            hands[-1][1].append(entry)
        elif entry.startswith(_END):
            hands.append((number, []))
    return [(number, "\n".join(entries)) for number, entries in hands]


def _seat_lines(stacks: re.Match[str]) -> str:
    return "\n".join(f"Seat {seat[1]}: {seat[2]} {seat[5]}" for seat in _STACK.finditer(stacks[0]))


def _shows_own_cards(rows: str) -> str:
    """`Your hand is` names nobody, but whoever shows those cards is the user."""
    own = set(found[1].split(", ")) if (found := _OWN.search(rows)) else set()
    return next(
        (key for _, key, cards in _SHOWS.findall(rows) if set(cards.split(", ")) <= own), ""
    )
