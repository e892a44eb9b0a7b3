"""The brain's choice for one holding: what strong players do, held to the sums."""

from collections.abc import Sequence
from functools import cached_property
from math import exp
from random import Random

from poker.coach.brain.choice_inputs import chooser_inputs
from poker.coach.brain.habits import SOLID, Lean
from poker.coach.brain.line import line_of
from poker.coach.brain.network import networks
from poker.coach.brain.policy import Move, chances_from, legal_moves
from poker.coach.brain.prospects import Prospects
from poker.coach.brain.sizing import amount_for
from poker.coach.tendencies import Tendency
from poker.ranges.combos import combo_of
from poker.table.events import CALL, FOLD, Action, Money, raise_to
from poker.table.view import View

RAISES = (Move.SMALL, Move.BIG)
CLOSE = 0.05  # a share this near the price can go either way
# How far a share may be from the price, with bets still to come, before the sums alone decide.
MOST_IMPLIED, MOST_GIVEN_UP = 0.15, 0.25
MOST_UNREAD = 0.08  # the same for a small last bet, whose bluffs the read may have missed
NEAR_NUTS = 0.95
RARE = 0.1  # a mixed strategy leaves out what it would do less often than this
KNOWN_STYLE_ODDNESS = 0.35
KNOWN_SOUND_ODDNESS = 0.0
SUMS_IF_ODD = 25.0  # the weight of the sums against that of the fitted play


class Choice:
    def __init__(self, view: View, tendencies: Sequence[Tendency] = ()) -> None:
        self.view = view
        self.prospects = Prospects(line_of(view, tendencies), view.player, combo_of(view.cards))
        self.line, self.turn = self.prospects.line, self.prospects.turn
        self.moves = [move for move, legal in zip(Move, legal_moves(self.turn)) if legal]

    def amount(self, move: Move) -> Money:
        return amount_for(self.view, self.turn, move)

    def action(self, move: Move) -> Action:
        return raise_to(self.amount(move)) if move in RAISES else CALL if move else FOLD

    def value(self, move: Move) -> float:
        """Roughly, in big blinds over folding."""
        if move in RAISES:
            return self.prospects.raising(self.amount(move)).value
        return self.prospects.staying if move else 0.0

    @cached_property
    def usual(self) -> list[float]:
        """By move, how often a strong player makes it here, against these opponents."""
        fitted, oddness = self._fitted(), self._oddness()
        if not oddness:
            return fitted
        sums = oddness * SUMS_IF_ODD
        best, pot = max(map(self.value, self.moves)), self.turn.pot + self.turn.call
        odds = [0.0] * len(Move)
        for move in self.moves:
            loss = min((best - self.value(move)) / pot, 10)
            odds[move] = (fitted[move] + 1e-4) ** (1 - 0.6 * oddness) * exp(-sums * loss)
        return [each / sum(odds) for each in odds]

    @cached_property
    def chances(self) -> list[float]:
        """The same, without what the sums rule out."""
        allowed, odds = self.allowed(), [0.0] * len(Move)
        passive = next((move for move in allowed if move not in RAISES), allowed[0])
        for move, chance in zip(Move, self.usual):
            odds[move if move in allowed else passive] += chance
        return odds

    @cached_property
    def best(self) -> Move:
        fold, stay, small, big = self.chances
        if small + big > max(fold, stay):
            return Move.SMALL if small >= big else Move.BIG
        return Move.FOLD if fold > stay else Move.STAY

    def mixed(self, rng: Random) -> Move:
        odds = [chance if chance > RARE else 0 for chance in self.chances]
        return rng.choices(list(Move), odds)[0]

    def allowed(self) -> list[Move]:
        turn, out = self.turn, set()
        if not turn.board and not turn.raises and not turn.last_bet:
            return self.moves
        share = self.prospects.share
        edge, final = share - self.needed, turn.last_bet and not turn.unheard
        if edge > min(CLOSE if final else MOST_GIVEN_UP, 1.5 * self.needed):
            out.add(Move.FOLD)
        short = CLOSE if 2 * turn.call >= turn.stack else MOST_UNREAD
        if turn.call and edge < -(short if turn.last_bet else MOST_IMPLIED):
            out.add(Move.STAY)
        if turn.board and turn.may_raise:
            floor = max(self.value(Move.STAY), 0) - (turn.pot + turn.call) / 3
            out |= {move for move in RAISES if self.value(move) < floor}
            last_word = len(turn.board) == 5 and not turn.unheard
            if last_word and self.prospects.raising(self.amount(Move.BIG))[2] > NEAR_NUTS:
                return [Move.BIG]
        return [move for move in self.moves if move not in out]

    @cached_property
    def needed(self) -> float:
        """The share that a call needs, if those who have chosen to play call too."""
        return self.turn.call / self.prospects.pot_if_called

    def _fitted(self) -> list[float]:
        turn, prospects = self.turn, self.prospects
        if not turn.board:
            return [column[prospects.group] for column in self.line.chances(turn.player, SOLID)]
        outlooks = [prospects.raising(self.amount(move)) for move in RAISES if turn.may_raise]
        scores = networks()["chooser"].scores([], chooser_inputs(prospects, outlooks))
        return [chance for (chance,) in chances_from(scores, legal_moves(turn), Lean())]

    def _oddness(self) -> float:
        """From 0 to 1: how unlike the fitted players the opponents are."""
        each = []
        for other in self.turn.involved:
            habits, read = self.line.habits[other], self.line.reads[other]
            signs = list(map(sum, habits.reflexes))
            # Until someone raises, the chart holds against all but a proven reflex.
            if self.turn.board or self.turn.raises:
                signs.append(2 * read.chance_of_reckless - 1)
                signs.append(0 if habits.style.sound else KNOWN_STYLE_ODDNESS)
                signs.append(KNOWN_SOUND_ODDNESS if habits.known and self.turn.board else 0)
            each.append(max(signs))
        return sum(each) / len(each)
