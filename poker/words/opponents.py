"""What kind of player an opponent is, and how to play them."""

from collections.abc import Mapping

from poker.english import counted, listed
from poker.tracker.opponents import FEWEST_FOR_THE_COACH, FEWEST_TO_NAME, KnownOpponent
from poker.words.results import figure, is_chips

_KINDS = {
    "tight": "Tight: plays few hands. Steal their blinds, and fold when they bet big.",
    "solid": "Solid: picks hands well and raises them. Play sound cards, in position.",
    "typical": "Typical: calls a little too much. Bet your good hands, and believe their raises.",
    "loose": "Loose: calls with too many hands. Bet good hands big, and don't bluff.",
    "wild": "Wild: raises too many hands. Wait for a good hand, and let them bet into it.",
}
WHO_IS_LISTED = (
    "Opponents are listed where their names last. Ignition, GGPoker, CoinPoker and partypoker's "
    "numbered players are anonymous."
)


def how_to_play(opponent: KnownOpponent) -> str:
    return _KINDS.get(
        opponent.kind, f"It takes {FEWEST_TO_NAME} hands of hold'em to tell their kind."
    )


def on_the_coach(opponent: KnownOpponent) -> str:
    if opponent.read_by_coach:
        return f"The coach reads them as a {opponent.kind} player."
    return f"The coach takes them for typical until you have shared {FEWEST_FOR_THE_COACH} hands."


def read_as(kinds: Mapping[str, str]) -> str:
    """`kinds` are by name."""
    named = listed(f"{name} as {kind}" for name, kind in kinds.items())
    return f"From your hands with them, the coach reads {named}."


def won_from(opponent: KnownOpponent) -> str:
    amounts = (
        f"{figure(round(amount), currency, signed=True)} chips"
        if is_chips(currency)
        else figure(amount, currency, signed=True)
        for currency, amount in opponent.won.items()
    )
    return ", ".join(amounts) or "–"


def met(opponent: KnownOpponent) -> str:
    return counted(opponent.hands, "hand") + (f" on {opponent.site}" if opponent.site else "")
