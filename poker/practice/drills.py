"""Drills: questions made from a kind and a seed, and which kind to ask next."""

from random import Random
from typing import NamedTuple

from poker.coach.facts.outs import Comeback, comebacks
from poker.coach.facts.price import Price
from poker.coach.facts.strength import Chance
from poker.odds.planes import finish
from poker.practice.low_drill import LOW_TOPICS, low_contest
from poker.practice.puzzles import contests
from poker.referee.reasons import Confusion, Contender, misreading
from poker.referee.showdowns import Contest

LEARNED_AFTER = 3  # right answers in a row
CLEAR_CALL = 0.04  # a call or fold is asked only when it is this far from close

DRILLS = {
    "name": "Name this hand",
    "five": "Pick the best five",
    "wins": "Who wins?",
    "call": "Call or fold?",
    "low": "Who has the low?",
}


class Topic(NamedTuple):
    title: str
    recipes: tuple[str, ...]  # see `puzzles`
    confusion: Confusion | None = None


def _confusing(confusion: Confusion, *recipes: str) -> Topic:
    return Topic(confusion.value, recipes, confusion)


_ANY = (
    "?? ?? ?????",
    "ab ?? aab??",
    "a!b! ?? c!d!e!??",
    "98 ?? T76??",
    "A3 ?? 245??",
    "aa ?? a????",
)
TOPICS = {
    "any": Topic("Everyday hands", _ANY),
    "kicker": _confusing(Confusion.KICKER_PLAYS, "ab ac adefg", "ab ac aadef"),
    "no-kicker": _confusing(Confusion.KICKER_DOES_NOT_PLAY, "ab ac addef"),
    "board": _confusing(Confusion.BOARD_PLAYS, "ab cd eeffg", "aa bc 56789"),
    "three-pairs": _confusing(Confusion.THREE_PAIRS, "ab cd abeec"),
    "counterfeit": _confusing(Confusion.COUNTERFEITED, "aa bc ddeef"),
    "suits": _confusing(Confusion.SUITS, "ab ab acdef"),
    "corner": _confusing(Confusion.CORNER, "K2 ab QA3ac", "A3 ab K24ac"),
    "omaha": _confusing(Confusion.EXACTLY_TWO, "a!bcd ???? e!f!g!h!i", "a!b!c!d! ???? e!fghi"),
    "flush-draw": Topic("Flush draws", ("a!b! cd c!e!fg",)),
    "straight-draw": Topic("Straight draws", ("JT Ab A98c", "76 Kb K95c", "87 Qb Q65c")),
    "false-outs": Topic("Cards that improve you and still lose", ("a!b! cc c!e!fg",)),
    "few-outs": Topic("Few outs", ("ab cd acef", "aa bc bdef")),
    **{name: Topic(low.title, (), low.confusion) for name, low in LOW_TOPICS.items()},
}
_MISREADINGS = ("any", "three-pairs", "counterfeit", "corner", "omaha")
_TOPICS_BY_DRILL = {
    "name": _MISREADINGS,
    "five": _MISREADINGS,
    "wins": (*_MISREADINGS, "kicker", "no-kicker", "board", "suits"),
    "call": ("flush-draw", "straight-draw", "false-outs", "few-outs"),
    "low": tuple(LOW_TOPICS),
}
KINDS = [f"{drill}/{topic}" for drill, topics in _TOPICS_BY_DRILL.items() for topic in topics]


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


class Question(NamedTuple):
    drill: str
    contest: Contest  # where only one hand matters, it is the first
    price: Price | None = None
    outs: Comeback | None = None


def kinds_of(drill: str) -> list[str]:
    """With no drill named, the mix. It leaves out lows, which a beginner's games don't have."""
    if drill:
        return [kind for kind in KINDS if kind.startswith(drill)]
    return [kind for kind in KINDS if kind.split("/")[1] not in LOW_TOPICS]


def next_kind(drill: str, scores: dict[str, Score], last: str, rng: Random) -> str:
    """A kind that was missed comes back as every other question, until it is learned."""
    kinds = {kind: scores.get(kind, Score()) for kind in kinds_of(drill)}
    kinds.pop(last, None)
    owed = [kind for kind, score in kinds.items() if score.owed]
    # Most people play hold'em, so Omaha comes up less.
    weights = [
        (1 if score.learned else 4) / (3 if "omaha" in kind else 1) for kind, score in kinds.items()
    ]
    return rng.choice(owed) if owed else rng.choices(list(kinds), weights)[0]


def question(kind: str, seed: int) -> Question:
    drill, name = kind.split("/")
    topic, rng = TOPICS[name], Random(seed)
    if name in LOW_TOPICS:
        return Question(drill, low_contest(LOW_TOPICS[name], rng))
    for contest in contests(topic.recipes, rng):
        if drill == "call":
            if found := _price_question(contest, rng):
                return found
        elif not topic.confusion or topic.confusion in _confusions(contest, drill):
            cards = rng.sample(contest.cards, 2) if drill == "wins" else contest.cards
            return Question(drill, Contest(cards, contest.live, contest.at, contest.names))
    raise AssertionError("the contests never run out")


def first_hand(contest: Contest) -> Contender:
    return Contender("this hand", contest.cards[0], contest.hands[0])


def _confusions(contest: Contest, drill: str) -> tuple[Confusion, ...]:
    reason = contest.reason() if drill == "wins" else misreading(first_hand(contest), contest.at)
    return reason.confusions if reason else ()


def _price_question(contest: Contest, rng: Random) -> Question | None:
    """The first player is behind on the turn, and the other is all-in with cards face up."""
    if contest.winners != [1]:
        return None
    (outs,) = finish(comebacks(contest))
    unseen = len(contest.at.game.deck) - len(contest.at.board) - sum(map(len, contest.cards))
    held = Chance(1, (len(outs.wins) + len(outs.ties) / 2) / unseen, exact=True)
    pot = rng.choice((60, 80, 100, 120, 200))
    prices = [Price(bet, pot + 2 * bet, held) for bet in (5, 10, 15, 20, 30, 40, 50, 75, 100)]
    clear = [price for price in prices if abs(price.needed - held.share) >= CLEAR_CALL]
    wanted = rng.random() < 0.5
    chosen = rng.choice([price for price in clear if price.worth_it == wanted] or clear)
    return Question("call", contest, chosen, outs)
