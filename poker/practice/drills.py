"""The drills, progress in them, and which kind of question to ask next."""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from poker.practice.card_drills import LOW_TOPICS, TOPICS

LEARNED_AFTER = 3  # right answers in a row


class Drill(NamedTuple):
    name: str
    title: str
    line: str  # what it practises
    topics: dict[str, str]  # their titles, by name. A drill and a topic make a kind
    mixed: bool = False  # whether the mix of drills asks it

    @property
    def kinds(self) -> list[str]:
        return [f"{self.name}/{topic}" for topic in self.topics]


def _titled(*topics: str) -> dict[str, str]:
    return {topic: TOPICS[topic].title for topic in topics}


_MISREADINGS = _titled("any", "three-pairs", "counterfeit", "corner", "omaha")
_ALL = (
    Drill("beats", "Which hand is better?", "The order of the hands.", _titled("kinds", "alike")),
    Drill("name", "Name this hand", "See what your cards make.", _MISREADINGS, mixed=True),
    Drill("five", "Pick the best five", "Find the cards that play.", _MISREADINGS, mixed=True),
    Drill(
        "wins",
        "Who wins?",
        "Kickers, splits and other arguments.",
        _MISREADINGS | _titled("kicker", "no-kicker", "board", "suits"),
        mixed=True,
    ),
    Drill(
        "betting",
        "Follow the betting",
        "What you may do, and what it costs.",
        {"options": "Your choices", "cost": "The cost of a call"},
    ),
    Drill(
        "order",
        "Whose turn is it?",
        "Who acts first, and who acts last.",
        {"before": "First before the flop", "after": "First after it", "last": "Last after it"},
    ),
    Drill(
        "open",
        "Open, call or fold?",
        "Which starting hands to play from each seat.",
        {
            "early": "From an early seat",
            "middle": "From the middle",
            "cutoff": "From the cutoff",
            "button": "On the button",
            "small-blind": "In the small blind",
            "big-blind": "In the big blind",
            "raised": "After a raise",
        },
        mixed=True,
    ),
    Drill(
        "call",
        "Call or fold?",
        "Count your outs against the price.",
        _titled("flush-draw", "straight-draw", "false-outs", "few-outs"),
        mixed=True,
    ),
    Drill(
        "push",
        "Push or fold?",
        "Short stacks, by seat, with and without prizes.",
        {
            "push": "Going all-in, heads-up",
            "call": "Calling, heads-up",
            "table-push": "Going all-in at a table",
            "table-call": "Calling at a table",
            "bubble-push": "Going all-in on the bubble",
            "bubble-call": "Calling on the bubble",
        },
    ),
    Drill(
        "read",
        "Read the betting",
        "Call or fold, without seeing their cards.",
        {"flop": "On the flop", "turn": "On the turn", "river": "On the river", "raised": "Raised"},
        mixed=True,
    ),
    Drill(
        "bet",
        "Bet or check?",
        "Value bets, bluffs, sizes and crowds.",
        {"value": "For value", "bluff": "As a bluff", "size": "How much", "crowd": "In a crowd"},
        mixed=True,
    ),
    Drill("low", "Who has the low?", "For hi-lo and lowball games.", _titled(*LOW_TOPICS)),
)
DRILLS = {drill.name: drill for drill in _ALL}
KINDS = [kind for drill in _ALL for kind in drill.kinds]
MIX = [kind for drill in _ALL if drill.mixed for kind in drill.kinds if "omaha" not in kind]


class Score(NamedTuple):
    asked: int = 0
    right: int = 0
    streak: int = 0

    @property
    def learned(self) -> bool:
        return self.streak >= LEARNED_AFTER

    @property
    def owed(self) -> bool:
        return self.right < self.asked and not self.learned

    def after(self, correct: bool) -> "Score":
        return Score(self.asked + 1, self.right + correct, self.streak + 1 if correct else 0)


def next_kind(among: Sequence[str], scores: dict[str, Score], last: str, rng: Random) -> str:
    """A kind that was missed comes back as every other question, until it is learned."""
    kinds = {kind: scores.get(kind, Score()) for kind in among if kind != last or len(among) == 1}
    owed = [kind for kind, score in kinds.items() if score.owed]
    # Most people play hold'em, so Omaha comes up less.
    weights = [
        (1 if score.learned else 4) / (3 if "omaha" in kind else 1) for kind, score in kinds.items()
    ]
    return rng.choice(owed) if owed else rng.choices(list(kinds), weights)[0]
