"""Before the flop with little left to bet, which the fitted hands seldom show.

Unraised, play follows the table's push-or-fold equilibrium. Facing a raise, a hand goes all-in if
its equity is worth the odds. Both fade into the fitted play as the stacks get deeper.
"""

from collections.abc import Sequence

from poker.coach import parameters
from poker.coach.opponent_model import Policy, logistic
from poker.coach.player_types import PlayerType
from poker.coach.prizes import with_risk
from poker.coach.turn import Turn
from poker.odds.columns import Vector
from poker.odds.multiway import against_all
from poker.study.concentrations import CONCENTRATIONS
from poker.study.icm import Prizes
from poker.study.push_fold_table import solve_shove
from poker.study.shoves import AllInOrFold, Stake
from poker.table.betting import Betting

ROUNDS = 10  # of fictitious play, which is enough to get the clear hands right


def _part_way(value: float, start: float, end: float) -> float:
    return min(max((value - start) / (end - start), 0), 1)


def shoving_part(turn: Turn) -> float:
    """How much of the play in an unraised pot is push-or-fold."""
    return 1 - _part_way(turn.depth, *parameters.SHOVE_DEPTHS) if turn.unraised else 0


def with_shoves(turn: Turn, fitted: Policy, betting: Betting, prizes: Prizes | None) -> Policy:
    part, behind = shoving_part(turn), turn.opponents
    gains = _first_push(turn, betting, prizes).gains
    # A player who may check gives up a share of the pot by pushing.
    instead = 0 if turn.call else turn.pot / (len(behind) + 1)
    pushes = [logistic((gain - instead) / turn.blind / parameters.SHOVE_BLUR) for gain in gains]
    others = [part * (1 - push) for push in pushes]
    return _blended(fitted, [part * push for push in pushes], others, turn, all_in=True)


def _first_push(turn: Turn, betting: Betting, prizes: Prizes | None) -> AllInOrFold:
    live = [turn.player, *sorted(turn.opponents, key=lambda other: other < turn.player)]
    unit = float(betting.big_blind)
    stakes = [
        Stake(float(bet) / unit, float(bet + it) / unit)
        for bet, it in zip(betting.bets, betting.stacks)
    ]
    if prizes:
        order = live + [at for at in range(turn.seats) if at not in live]
        prizes = prizes._replace(stacks=tuple(prizes.stacks[at] for at in order))
        seated = tuple(stakes[at] for at in order)
        return solve_shove(float(betting.pot) / unit, seated, len(live), prizes, ROUNDS)
    # For chips, stacks that are nearly alike or deep enough can share their work.
    deep = 2 * turn.most
    seated = tuple(Stake(stakes[at].posted, round(min(stakes[at].most, deep), 1)) for at in live)
    return solve_shove(round(turn.pot, 2), seated, len(live), None, ROUNDS)


def committed_parts(turn: Turn) -> tuple[float, float]:
    """How often the odds alone decide, for a hand that is worth them and for one that isn't."""
    if turn.board or not turn.call or not (turn.raises or turn.closing):
        return 0, 0
    called = _part_way(turn.call / turn.stack, *parameters.COMMITTING_CALLS)
    committed = 1 if turn.bettor_all_in else called
    return max(committed, 1 - _part_way(turn.depth, *parameters.RESHOVE_DEPTHS)), committed


def at_risk(turn: Turn) -> float:
    """What playing on for a short stack costs."""
    return turn.call if turn.bettor_all_in else turn.stack


def by_the_odds(
    turn: Turn, fitted: Policy, kind: PlayerType, each: Sequence[Vector], bubble_factor: float
) -> Policy:
    """`each` has every starting hand's equity against a player who is in for the whole bet."""
    stake, behind = at_risk(turn), len(turn.opponents) - len(each)
    needed = stake / (turn.pot + stake + len(each) * (stake - turn.call))
    needed = with_risk(needed, bubble_factor)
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
