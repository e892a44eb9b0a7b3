"""Stage 4: the choice. It is the best EV, held near strong play by KL regularisation.

Each action scores its EV, plus a little for the log of how often a strong player takes it, less a
margin if it is a bluff. The first to come in has a chart, since those EVs are too close to trust.
"""

from functools import cached_property
from math import log, log1p

from poker.coach import parameters
from poker.coach.candidates import Candidates
from poker.coach.prizes import with_risk
from poker.coach.realisation import DEEPEST
from poker.errors import PokerError
from poker.ranking.games import HOLDEM
from poker.table.events import AGGRESSIVE, Action, ActionType, Money
from poker.table.played_hand import Limit, PlayedHand


def is_coached(hand: PlayedHand) -> bool:
    return hand.game == HOLDEM.name and hand.limit is Limit.NONE


def check_coached(hand: PlayedHand) -> None:
    if not isinstance(hand, PlayedHand):
        raise PokerError("The coach needs a PlayedHand, such as one of read_hands(text).hands.")
    if not is_coached(hand):
        raise PokerError(f"The coach knows no-limit hold'em, not {hand.limit} {hand.played.title}.")


class Advice(Candidates):
    @property
    def error_scale(self) -> float:
        """Of an EV, in big blinds. It is the pot, and more with the betting still to come."""
        turn = self.turn
        pot = turn.pot + turn.call
        behind = min((turn.stack - turn.call) / pot, DEEPEST) if len(turn.board) < 5 else 0
        return pot * (1 + log1p(behind))

    def _by_strength(self, against_the_rest: float, against_the_strong: float) -> float:
        strong = sum(map(self.outplays_the_model, self.turn.involved)) / len(self.turn.involved)
        return against_the_rest + (against_the_strong - against_the_rest) * strong

    @cached_property
    def _pull(self) -> float:
        pulls = (parameters.PULL_AGAINST_THE_REST, parameters.PULL_AGAINST_THE_STRONG)
        pull = self._by_strength(*(each[bool(self.turn.board)] for each in pulls))
        return pull * self.error_scale * (1 - self.observed)

    @cached_property
    def observed(self) -> float:
        """How far an opponent has been seen to ignore their cards, from 0 to 1."""
        return max(sum(it) for other in self.turn.involved for it in self.profiles[other].observed)

    def prior(self, move: Action) -> float:
        """How like strong play it is, from 0 to 1, in its kind and its size."""
        often = self.how_often(move.type) + parameters.SLIP
        if not move.amount:
            return often
        _, folds, if_called = self.values.raising(move.amount)
        # Their bluffs are no reason for one that nobody will fold to.
        futile = self.turn.board and folds < parameters.FEW_FOLDS and if_called < 0.5
        return (parameters.SLIP if futile else often) * self.how_often_so_large(move.amount)

    def margin(self, move: Action) -> float:
        """What a bet must gain over a check or a call. For a value bet it is less than nothing."""
        if not move.amount:
            return 0
        turn, ahead = self.turn, 2 * self.values.raising(move.amount).equity_if_called - 1
        if ahead > 0:
            scale = self._by_strength(self.error_scale, turn.pot + turn.call)
            return -parameters.SLOW_PLAY_MARGIN * scale * ahead**2
        risked = min(self.line.in_blinds(move.amount) - turn.bet, turn.stack)
        margin = parameters.BLUFF_MARGINS[bool(turn.board)]
        margin *= 1 + bool(turn.board) * parameters.BIG_BLUFF * risked / turn.stack
        margin = self._by_strength(margin, parameters.BLUFF_MARGIN_AGAINST_THE_STRONG)
        return -margin * risked * ahead * (1 - self.observed)

    def score(self, move: Action) -> float:
        rarest = self._by_strength(parameters.RAREST_PLAIN_MOVE[bool(self.turn.board)], 0)
        prior = max(self.prior(move), 0 if move.amount else rarest)
        return self.option(move).ev + self._pull * log(prior) - self.margin(move)

    @property
    def by_the_chart(self) -> bool:
        """As the first to come in, or with junk that no strong player would pay this for."""
        turn, equities = self.turn, self.equities
        priced = turn.board or turn.closing or turn.pot_odds < 2 * parameters.CHEAP_PRICE
        junk = not priced and equities.groups.strengths[equities.group] < parameters.JUNK
        folded = junk and self.how_often(ActionType.FOLD) > 1 - parameters.RARE
        return (turn.first_in or folded) and not self.observed

    @cached_property
    def move(self) -> Action:
        if not self.by_the_chart:
            return max(self.moves, key=self.score)
        usual = max((move.type for move in self.moves), key=self.how_often)
        moves = (move for move in self.moves if move.type is usual)
        return max(moves, key=lambda move: move.amount and self.how_often_so_large(move.amount))

    @property
    def action(self) -> ActionType:
        return self.move.type

    @property
    def amount(self) -> Money | None:
        return self.move.amount or None

    @property
    def all_in(self) -> bool:
        return self.is_all_in(self.amount)

    @property
    def share(self) -> float:
        return self.equities.share

    @cached_property
    def needed(self) -> float:
        """The equity that a call needs, if those who have chosen to play call too."""
        factor = self.line.bubble_factor(self.turn.player, self.turn.call)
        return with_risk(self.needed_for_chips, factor)

    @property
    def needed_for_chips(self) -> float:
        turn, betting = self.turn, self.line.betting
        stake = betting.bets[turn.player] + betting.options(turn.player).call
        owed = (min(max(stake - betting.bets[at], 0), betting.stacks[at]) for at in turn.involved)
        more = 0 if turn.first_in else self.line.in_blinds(sum(owed))
        return turn.call / (turn.pot + turn.call + more)

    @property
    def main_opponent(self) -> int:
        """The last to bet or raise, or else the one who does best against us."""
        turn = self.turn
        raisers = [at for round_ in turn.raisers for at in round_ if at in turn.opponents]
        return raisers[-1] if raisers else min(turn.involved, key=self.equities.heads_up)

    @property
    def worth_a_call(self) -> bool:
        """Where the question is only whether to call or to fold."""
        if self.action not in AGGRESSIVE:
            return self.action is not ActionType.FOLD
        return self.score(Action(ActionType.CALL)) >= self.score(Action(ActionType.FOLD))
