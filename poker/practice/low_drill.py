"""The "Who has the low?" drill: two hands, dealt until they show what the topic is about."""

from random import Random
from typing import NamedTuple

from poker.cards.card import CARDS
from poker.ranking.games import LOWBALL, OMAHA_HI_LO, RAZZ, Game
from poker.ranking.names import player_name
from poker.ranking.rules import STANDARD
from poker.referee.reasons import Confusion, Setting
from poker.referee.showdowns import Contest

SPLIT, NOBODY = "They split it", "Nobody"


class LowTopic(NamedTuple):
    title: str
    game: Game
    ranks: str  # those in the deck, which make the topic common
    confusion: Confusion | None = None


def _confusing(confusion: Confusion, game: Game, ranks: str) -> LowTopic:
    return LowTopic(confusion.value, game, ranks, confusion)


LOW_TOPICS = {
    "any-low": LowTopic("Everyday lows", OMAHA_HI_LO, "A2345678TQK"),
    "no-low": _confusing(Confusion.NO_LOW, OMAHA_HI_LO, "A2345789JQK"),
    "two-for-low": _confusing(Confusion.LOW_NEEDS_TWO, OMAHA_HI_LO, "A2345678JQK"),
    "spoilt-low": _confusing(Confusion.LOW_COUNTERFEITED, OMAHA_HI_LO, "A234678QK"),
    "shared-low": LowTopic("A shared low", OMAHA_HI_LO, "A23578QK", Confusion.SUITS),
    "top-down": _confusing(Confusion.TOP_DOWN, RAZZ, "A23456789TQK"),
    "pair-hurts": _confusing(Confusion.PAIR_HURTS, RAZZ, "A23456789J"),
    "ace-high": _confusing(Confusion.ACE_IS_HIGH, LOWBALL, "A2345789TQ"),
    "runs-count": _confusing(Confusion.RUNS_COUNT, LOWBALL, "2345679"),
}


def low_contest(topic: LowTopic, rng: Random) -> Contest:
    game, deck = topic.game, [card for card in CARDS if card.code[0] in topic.ranks]
    size, seats = game.fewest if game.board else game.most, range(2)
    while True:
        cards = tuple(rng.sample(deck, game.board + 2 * size))
        hands = [cards[game.board + seat :: 2] for seat in seats]
        at = Setting(cards[: game.board], game, STANDARD)
        contest = Contest(hands, seats, at, [*map(player_name, seats)])
        confusions = contest.parts[-1].reason(contest.live).confusions
        if not topic.confusion or topic.confusion in confusions:
            return contest


def low_choices(contest: Contest) -> tuple[list[str], str]:
    """The answers on offer, and the right one."""
    low = contest.parts[-1]
    choices = [*contest.names, SPLIT, *([NOBODY] if low.side.qualifier else [])]
    if len(low.winners) == 1:
        return choices, contest.names[low.winners[0]]
    return choices, SPLIT if low.winners else NOBODY
