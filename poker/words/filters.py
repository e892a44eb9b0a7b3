"""What each of Review's filters, and each of its choices, is called."""

from poker.english import capitalised
from poker.ranking.games import GAMES
from poker.study.hand_kinds import MADE
from poker.tracker.filters import CROWD, STATS
from poker.words import stats
from poker.words.leaks import NAMES

TITLES = {
    "seat": "Seat",
    "kind": "Kind of pot",
    "flop": "Players to the flop",
    "street": "You reached",
    "made": "You made",
    "faced": "You faced",
    "cost": "Mistake",
    "pot": "Pot",
    "opponent": "Opponent",
    "stakes": "Big blind",
    "date": "Date",
    "session": "Session",
    "starred": "Star",
    "cards": "Starting hand",
    "site": "Site",
    "tournament": "Tournament",
}
_STAT_NAMES = {key: stats.STATS[stat].name for key, stat in STATS.items()}
CHOICES: dict[str, dict[str, str]] = {
    "seat": {place.value: name for place, name in stats.POSITIONS.items()},
    "kind": {"limped": "Limped", "raised": "Raised once", "3-bet": "3-bet or more"},
    "flop": {"2": "2", "3": "3", str(CROWD): f"{CROWD} or more"},
    "street": {
        "flop": "The flop",
        "turn": "The turn",
        "river": "The river",
        "showdown": "A showdown",
    },
    "made": {kind: capitalised(kind) for kind in MADE},
    "faced": {
        "open": "An opening raise",
        "3-bet": "A 3-bet",
        "4-bet": "A 4-bet or more",
        "c-bet": "A continuation bet",
        "bet": "A bet after the flop",
        "raise": "A raise after the flop",
        "check-raise": "A check-raise",
        "all-in": "An all-in",
    },
    "cost": {"any": "With a mistake"} | {fault.value: name for fault, name in NAMES.items()},
    "pot": {str(least): f"{least} big blinds or more" for least in (10, 25, 50, 100)},
    "starred": {"yes": "Starred"},
}


def described(key: str, choice: str) -> str:
    """A filter that is in force."""
    if key in ("did", "could"):
        name = _STAT_NAMES.get(choice.lower(), choice)
        return name if key == "did" else f"Chances: {name}"
    if key == "among":
        game, _, rest = choice.partition(" ")
        size, _, depth = rest.partition(" ")
        return f"{GAMES[game].label if game in GAMES else game}, {size} players, {depth} stacks"
    return choice if key == "starred" else f"{TITLES[key]}: {choice}"
