"""Before the flop with little left to bet, which the fitted hands seldom show.

Unraised, play follows the table's push-or-fold equilibrium. Facing a raise, a hand goes all-in if
its equity is worth the odds. Both fade into the fitted play as the stacks get deeper.
"""

from collections.abc import Sequence

from poker.coach import parameters
from poker.coach.opponent_model import Policy, logistic
from poker.coach.player_types import PlayerType
from poker.coach.turn import Turn
from poker.odds.columns import Vector
from poker.odds.multiway import against_all
from poker.study.concentrations import CONCENTRATIONS
from poker.study.push_fold_table import Stake, solve_shove

ROUNDS = 10  # of fictitious play, which is enough to get the clear hands right


def _part_way(value: float, start: float, end: float) -> float:
    return min(max((value - start) / (end - start), 0), 1)


def shoving_part(turn: Turn) -> float:
    """How much of the play in an unraised pot is push-or-fold."""
    return 1 - _part_way(turn.depth, *parameters.SHOVE_DEPTHS) if turn.unraised else 0


def with_shoves(turn: Turn, fitted: Policy, behind: Sequence[Stake]) -> Policy:
    part, own = shoving_part(turn), Stake(turn.bet, round(turn.most, 1))
    rivals = tuple(Stake(posted, round(min(most, 2 * own.most), 1)) for posted, most in behind)
    gains = solve_shove(round(turn.pot, 2), own, rivals, ROUNDS).gains
    # A player who may check gives up a share of the pot by pushing.
    instead = 0 if turn.call else turn.pot / (len(behind) + 1)
    pushes = [logistic((gain - instead) / turn.blind / parameters.SHOVE_BLUR) for gain in gains]
    others = [part * (1 - push) for push in pushes]
    return _blended(fitted, [part * push for push in pushes], others, turn, all_in=True)


def committed_parts(turn: Turn) -> tuple[float, float]:
    """How often the odds alone decide, for a hand that is worth them and for one that isn't."""
    if turn.board or not turn.call or not (turn.raises or turn.closing):
        return 0, 0
    called = _part_way(turn.call / turn.stack, *parameters.COMMITTING_CALLS)
    committed = 1 if turn.bettor_all_in else called
    return max(committed, 1 - _part_way(turn.depth, *parameters.RESHOVE_DEPTHS)), committed


def by_the_odds(turn: Turn, fitted: Policy, kind: PlayerType, each: Sequence[Vector]) -> Policy:
    """`each` has every starting hand's equity against a player who is in for the whole bet."""
    stake = turn.call if turn.bettor_all_in else turn.stack
    behind = len(turn.opponents) - len(each)
    needed = stake / (turn.pot + stake + len(each) * (stake - turn.call))
    needed += 2 * needed * behind * parameters.EQUITY_FOR_A_PLAYER_BEHIND
    equities = each[0] if len(each) == 1 else map(against_all, zip(*each), CONCENTRATIONS)
    blur = parameters.CALL_BLURS[kind.strong]
    worth = [logistic((it - needed) / blur - kind.preflop.folds) for it in equities]
    if_worth, if_not = committed_parts(turn)
    playing, folding = [if_worth * yes for yes in worth], [if_not * (1 - yes) for yes in worth]
    all_in = turn.may_raise and not turn.bettor_all_in
    return _blended(fitted, playing, folding, turn, all_in=all_in)


def _blended(
    fitted: Policy, playing: Vector, giving_up: Vector, turn: Turn, *, all_in: bool
) -> Policy:
    """Those that neither play on nor give up are left to the fitted policy."""
    left = [1 - yes - no for yes, no in zip(playing, giving_up)]
    folds, stays, raises = ([a * b for a, b in zip(left, each)] for each in fitted[:3])
    for chances, more in (
        (raises if all_in else stays, playing),
        (folds if turn.call else stays, giving_up),
    ):
        chances[:] = [a + b for a, b in zip(chances, more)]
    return Policy(folds, stays, raises, *fitted[3:5], shoves=playing if all_in else None)
