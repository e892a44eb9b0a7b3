"""Why the advice is what it is: the kind of hand, what beats or pays it, and the rule at work."""

from collections import defaultdict
from enum import Enum, auto
from functools import cached_property

from poker.coach import parameters
from poker.coach.advice import Advice
from poker.coach.groups import ACE
from poker.coach.short_stacks import shoving_part
from poker.ranges.combos import Combo
from poker.ranking.hand_numbers import evaluate
from poker.study.breakdown import Hit, hits
from poker.study.hand_kinds import MADE, NOTHING
from poker.table.events import ActionType

REAL_DRAWS = ("combo draw", "flush draw", "open-ended", "gutshot")
UNPAIRED = MADE[-2:]
DRAW = "draw"  # in place of a made hand, for an opponent who has only that
TEN, QUEEN = 8, 10


class StartingKind(Enum):
    BIG_PAIR = auto()
    MEDIUM_PAIR = auto()
    SMALL_PAIR = auto()
    BIG_ACE = auto()
    SUITED_ACE = auto()
    WEAK_ACE = auto()
    HIGH_CARDS = auto()
    SUITED_CONNECTOR = auto()
    SUITED = auto()
    WEAK_KICKER = auto()
    LOW_CARDS = auto()


HELD = (*StartingKind.__members__, *MADE, DRAW)


class Rule(Enum):
    PRIZES = auto()  # a fold that would be a call for chips alone
    # Before the flop
    OPEN = auto()
    WAIT = auto()
    SHOVE = auto()
    WAIT_SHORT = auto()
    ISOLATE = auto()  # raise the limpers
    CHEAP_FLOP = auto()
    NOT_EVEN_CHEAP = auto()
    FREE_FLOP = auto()
    RERAISE = auto()
    LIGHT_RERAISE = auto()
    RESHOVE = auto()
    SET_MINE = auto()
    SEE_A_FLOP = auto()
    RESPECT_THE_RAISE = auto()
    CALL_ALL_IN = auto()
    FOLD_TO_ALL_IN = auto()
    # Bets and raises
    VALUE = auto()
    PROTECTION = auto()
    BLOCK = auto()  # a river bet with a middling hand, before they can bet
    THIN = auto()  # the same, when last to act
    SEMI_BLUFF = auto()
    BLUFF = auto()
    COMMITTED = auto()
    # Checks
    GIVE_UP = auto()
    CROWDED = auto()
    FREE_CARD = auto()
    TO_THE_RAISER = auto()
    TRAP = auto()
    SMALL_POT = auto()
    # Calls
    SPLIT = auto()
    AHEAD = auto()
    GOOD_PRICE = auto()
    DRAW_AT_A_PRICE = auto()
    IMPLIED_ODDS = auto()
    CLOSE = auto()  # a call or a fold
    # Folds
    BEATEN = auto()
    DEAR_DRAW = auto()
    MORE_TO_PAY = auto()


def starting_kind(combo: Combo) -> StartingKind:
    high, low, suited = combo[0] // 4, combo[1] // 4, combo[0] % 4 == combo[1] % 4
    if high == low:
        pairs = (StartingKind.SMALL_PAIR, StartingKind.MEDIUM_PAIR, StartingKind.BIG_PAIR)
        return pairs[(high >= 5) + (high > TEN)]
    if high == ACE and low >= QUEEN:
        return StartingKind.BIG_ACE
    if low >= TEN:
        return StartingKind.HIGH_CARDS
    if high == ACE:
        return StartingKind.SUITED_ACE if suited else StartingKind.WEAK_ACE
    if suited:
        return StartingKind.SUITED_CONNECTOR if high - low <= 2 else StartingKind.SUITED
    return StartingKind.WEAK_KICKER if high > TEN else StartingKind.LOW_CARDS


def _likeliest(weights: dict[str, float]) -> str | None:
    return max(weights, key=weights.__getitem__, default=None)


class AdviceReason:
    def __init__(self, advice: Advice) -> None:
        self.advice, self.turn, self.equities = advice, advice.turn, advice.equities

    @property
    def starting_kind(self) -> StartingKind:
        return starting_kind(self.equities.own)

    @property
    def hit(self) -> Hit:
        return hits(self.turn.board)[self.equities.own]

    @property
    def draw(self) -> str | None:
        return next((draw for draw in REAL_DRAWS if draw in self.hit.draws), None)

    @property
    def held(self) -> str:
        """One of `HELD`."""
        if not self.turn.board:
            return self.starting_kind.name
        return DRAW if self.draw and self.hit.made in UNPAIRED else self.hit.made

    @property
    def plays_the_board(self) -> bool:
        view = self.advice.view
        return len(view.board) == 5 and evaluate(view.board) == evaluate(view.board + view.cards)

    @property
    def kickers_above(self) -> int | None:
        """With top pair or trips, how many ranks would make a better kicker."""
        ranks = {card // 4 for card in self.turn.board}
        kickers = [card // 4 for card in self.equities.own if card // 4 not in ranks]
        if self.hit.made not in ("top pair", "trips") or not kickers:
            return None
        return sum(rank not in ranks for rank in range(kickers[0] + 1, ACE + 1))

    @property
    def width(self) -> float:
        """The main opponent's range, as a part of all hands."""
        weights = self.equities.range_of(self.advice.main_opponent)
        return sum(weights.values()) / len(weights)

    @property
    def ahead(self) -> float:
        """The part of the main opponent's range that beats ours now."""
        strengths, mass = self.equities.groups.strengths, self.equities.masses
        own = strengths[self.equities.group]
        return sum(part for part, it in zip(mass[self.advice.main_opponent], strengths) if it > own)

    @cached_property
    def _their_hands(self) -> tuple[dict[str, float], dict[str, float]]:
        """The main opponent's, by kind: those that beat ours now, and those that ours beats.
        If we are to bet, those that would play on."""
        advice, groups, other = self.advice, self.equities.groups, self.advice.main_opponent
        folds, hit = [0.0] * groups.count, hits(self.turn.board)
        if advice.amount and advice.line.betting.stacks[other]:
            folds = advice.line.raised(self.turn.player, advice.amount).policy(other).folds
        own = groups.strengths[self.equities.group]
        better, worse = defaultdict[str, float](float), defaultdict[str, float](float)
        for combo, weight in self.equities.range_of(other).items():
            group, (made, draws) = groups.group_of[combo], hit[combo]
            weight *= 1 - folds[group]
            if groups.strengths[group] > own:
                better[made] += weight
            elif groups.strengths[group] < own:
                drawing = made in UNPAIRED and not set(draws).isdisjoint(REAL_DRAWS)
                worse[DRAW if drawing else made] += weight
        return better, worse

    @property
    def beaten_by(self) -> str | None:
        """The likeliest made hand that beats ours now."""
        return _likeliest(self._their_hands[0])

    @property
    def beats(self) -> str | None:
        """The likeliest that ours beats. A bet is for the hands that have something to pay with."""
        worse = self._their_hands[1]
        paying = {kind: weight for kind, weight in worse.items() if kind != NOTHING}
        return _likeliest((self.advice.amount and paying) or worse)

    @cached_property
    def rule(self) -> Rule:
        advice = self.advice
        folding = advice.payouts and advice.action is ActionType.FOLD and not self.turn.unraised
        if folding and advice.needed_for_chips < advice.share < advice.needed:
            return Rule.PRIZES
        if not self.turn.board:
            return self._unraised() if self.turn.unraised else self._raised()
        if self.advice.amount:
            return self._betting()
        return self._facing_a_bet() if self.turn.call else self._checking()

    def _unraised(self) -> Rule:
        turn, action = self.turn, self.advice.action
        if self.advice.amount:
            return Rule.SHOVE if self._shoving else Rule.ISOLATE if turn.limpers else Rule.OPEN
        if action is ActionType.FOLD:
            short = shoving_part(turn) > 0.5
            return Rule.WAIT_SHORT if short else Rule.NOT_EVEN_CHEAP if turn.limpers else Rule.WAIT
        if turn.closing:
            return Rule.CALL_ALL_IN
        return Rule.CHEAP_FLOP if turn.call else Rule.FREE_FLOP

    @property
    def _shoving(self) -> bool:
        return self.turn.is_all_in(self.advice.line.in_blinds(self.advice.amount or 0))

    def _raised(self) -> Rule:
        turn, advice = self.turn, self.advice
        if advice.amount:
            if self._shoving and turn.raises == 1 and not turn.bettor_all_in:
                return Rule.RESHOVE
            ahead = self.equities.heads_up(advice.main_opponent) >= 0.5
            return Rule.RERAISE if ahead else Rule.LIGHT_RERAISE
        calling = advice.action is not ActionType.FOLD
        if turn.closing or turn.bettor_all_in:
            return Rule.CALL_ALL_IN if calling else Rule.FOLD_TO_ALL_IN
        if not calling:
            return Rule.RESPECT_THE_RAISE
        pair = self.starting_kind in (StartingKind.SMALL_PAIR, StartingKind.MEDIUM_PAIR)
        return Rule.SET_MINE if pair and turn.stack >= 15 * turn.call else Rule.SEE_A_FLOP

    def _betting(self) -> Rule:
        _, folds, if_called = self.advice.values.raising(self.advice.move.amount)
        paired, river = self.hit.made not in UNPAIRED, len(self.turn.board) == 5
        if if_called >= 0.5 and (paired or not self.draw) and self.beats:
            return Rule.VALUE
        if folds < parameters.FEW_FOLDS and self._shoving:
            return Rule.COMMITTED
        if self.draw:
            return Rule.SEMI_BLUFF
        ahead = self.equities.heads_up(self.advice.main_opponent) >= 0.5
        if not ahead:
            return Rule.BLUFF
        first = self.turn.later and not self.turn.call
        return Rule.PROTECTION if not river else Rule.BLOCK if first else Rule.THIN

    def _checking(self) -> Rule:
        turn, share = self.turn, self.advice.share
        fair, leaders = 1 / (len(turn.involved) + 1), turn.raisers[-2]
        if self.hit.made in UNPAIRED and self.draw:
            return Rule.FREE_CARD
        if self.hit.made in UNPAIRED and (share < 0.7 * fair or len(turn.involved) > 1):
            return Rule.CROWDED if len(turn.involved) > 1 else Rule.GIVE_UP
        if leaders and leaders[-1] > turn.player and leaders[-1] in turn.opponents:
            return Rule.TO_THE_RAISER if turn.later else Rule.SMALL_POT
        more_to_come = turn.later or len(turn.board) < 5
        strong = MADE.index(self.hit.made) <= MADE.index("top pair") and share > 0.43 + fair / 2
        return Rule.TRAP if strong and more_to_come else Rule.SMALL_POT

    def _facing_a_bet(self) -> Rule:
        turn, share = self.turn, self.advice.share
        priced_in = share >= self.advice.needed
        drawing = self.draw and share < 0.5 and (self.hit.made in UNPAIRED or not self.beats)
        if self.advice.action is ActionType.FOLD:
            if priced_in and turn.closing and len(turn.opponents) == 1:
                return Rule.CLOSE
            return Rule.DEAR_DRAW if drawing else Rule.MORE_TO_PAY if priced_in else Rule.BEATEN
        if not priced_in:
            return Rule.CLOSE if turn.closing or turn.bettor_all_in else Rule.IMPLIED_ODDS
        if not self.beaten_by and not self.beats:
            return Rule.SPLIT
        return Rule.DRAW_AT_A_PRICE if drawing else Rule.AHEAD if share > 0.55 else Rule.GOOD_PRICE
