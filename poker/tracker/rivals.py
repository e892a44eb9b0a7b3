"""The other players of one hand, as one short text, since many hands are held in memory."""

import re
from collections.abc import Iterator, Sequence

from poker.coach.player_types import KINDS
from poker.table.events import Money
from poker.table.played_hand import ENTERED, PLAY_TABLE, PlayedHand

# These name players by their seats, or give them new names from hand to hand.
_ANONYMOUS = re.compile(f"ignition|bovada|bodog|coin ?poker|gg ?poker|{PLAY_TABLE}|{ENTERED}", re.I)
# PHH's players are numbered if it has no names, and partypoker's always are at its cash tables.
_NUMBERED = re.compile(r"Player \d+ .*|Player\d+ partypoker")


def write_rivals(hand: PlayedHand, marks: Sequence[int], nets: Sequence[Money]) -> str:
    """For each whose name lasts, a line: the name, any style, the marks, and the user's takings."""
    site, hero = hand.origin.site, hand.hero
    if hero is None or _ANONYMOUS.search(site):
        return ""
    own = float(nets[hero])
    # What the user won comes from the losers, and what they lost goes to the winners, pro rata.
    opposed = [abs(float(net)) if own and (net < 0) != (own < 0) else 0 for net in nets]
    share = own / (sum(opposed) or 1)
    lines = []
    for at, player in enumerate(hand.players):
        if at != hero and not _NUMBERED.fullmatch(f"{player.name} {site}"):
            style, won = (
                player.style if player.style in KINDS else "",
                opposed[at] and round(share * opposed[at], 4),
            )
            lines.append(f"{name_line(player.name)}{style}\t{marks[at]}\t{won or 0}")
    return "".join(lines)


def plain_name(name: str) -> str:
    return " ".join(name.split())


def read_rivals(text: str) -> Iterator[list[str]]:
    return (line.split("\t") for line in text.split("\n")[1:])


def name_line(name: str) -> str:
    """What the text holds only if that player is in it."""
    return f"\n{plain_name(name)}\t"
