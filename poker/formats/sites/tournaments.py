"""What a hand's text says of its tournament: the buy-in, and who finished where, for how much."""

import re
from collections.abc import Container

from poker.formats.amounts import AMOUNT, currency, sum_amounts
from poker.table.played_hand import Finish

_PLUS = rf" ?\+ ?{AMOUNT}"
_BUY_IN = re.compile(
    rf"Tournament #[\w-]+,? (?P<parts>{AMOUNT}(?:{_PLUS})+)(?P<code> [A-Z]{{3}}\b)?"
    rf"|Buy-?in: ?(?P<stated>{AMOUNT}(?:{_PLUS})*)(?P<stated_code> [A-Z]{{3}}\b)?(?![\d.,-])"
    r"|(?:Tournament #[\w-]+,?|Buy-?in:) Free(?:roll)?\b(?! \d)",
    re.I,
)
_SAYS_ANYTHING = re.compile(
    "finished |wins the |Ranking |Prize Cash |eliminating |re-buys |add-on "
)
_LINES = [
    re.compile(rf"^(?P<name>.{{1,100}}?) {line}", re.M)
    for line in (
        r"finished (?:the tournament )?in (?P<place>\d{1,7})(?:\w\w)?"
        rf"(?: place)?(?: and received (?P<prize>{AMOUNT})(?: [A-Z]{{3}})?)?\.?$",
        rf"(?P<winner>wins) the tournament and receives (?P<prize>{AMOUNT})",
        r": Ranking (?P<place>\d{1,7})$",
        rf": Prize Cash \[(?P<prize>{AMOUNT})\]",
        rf"wins (?:the )?(?P<bounties>{AMOUNT}) (?:bounty )?for (?:eliminating|splitting)",
        rf"(?:re-buys|takes the add-on) and receives {AMOUNT} chips for (?P<rebuys>{AMOUNT})$",
    )
]


def buy_in_of(site: str, heading: str) -> str:
    """With its fee, and its currency after a space. Empty unless it is stated in money."""
    if not (found := _BUY_IN.search(heading)):
        return ""
    if not (amounts := found["parts"] or found["stated"]):
        return "0 "
    unit = currency(found[0], amounts.partition("+")[0]) or f"{site} chips"
    return f"{sum_amounts(amounts)} {unit}"


def finishes_in(text: str, names: Container[str]) -> dict[str, Finish]:
    found: dict[str, Finish] = {}
    for pattern in _LINES if _SAYS_ANYTHING.search(text) else ():
        for line in pattern.finditer(text):
            parts = line.groupdict("")
            name = (
                parts["name"] if parts["name"] in names else parts["name"].removeprefix("Player ")
            )
            if name not in names:
                continue
            before = found.get(name, Finish())
            found[name] = Finish(
                before.place or int(parts.get("place") or "winner" in parts),
                before.prize + sum_amounts(parts.get("prize", "")),
                before.bounties + sum_amounts(parts.get("bounties", "")),
                before.rebuys + sum_amounts(parts.get("rebuys", "")),
                before.unit or currency("", parts.get("prize", "")),
            )
    return found
