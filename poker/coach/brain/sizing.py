"""How much to bet or raise."""

from poker.coach.brain.policy import Move
from poker.coach.brain.shoves import is_short
from poker.coach.brain.turn import Turn
from poker.table.events import Money
from poker.table.view import View

COMMITTING = 0.45  # of a stack: past this, it all goes in
COMMITTING_AFTER_THE_FLOP = 0.7


def amount_for(view: View, turn: Turn, move: Move) -> Money:
    """The total for this round, as a legal amount."""
    assert view.options
    total, reach = _usual_total(turn, move), turn.bet + turn.stack
    if is_short(turn) or total > reach * (COMMITTING_AFTER_THE_FLOP if turn.board else COMMITTING):
        # All-in, or no more than it takes to put the others all-in.
        covers = max(view.bets[other] + view.stacks[other] for other in view.opponents)
        return max(min(view.options.most, covers), view.options.least)
    return view.nearest_raise(total * float(view.big_blind))


def _usual_total(turn: Turn, move: Move) -> float:
    high = turn.bet + turn.call
    if turn.board:
        small = 0.35 if len(turn.board) == 3 and not turn.raises else 0.5
        return high + (small if move is Move.SMALL else 0.8) * (turn.pot + turn.call)
    first_to_act = any(other > turn.player for other in turn.involved)
    if not turn.raises:
        from_a_blind = turn.bet > 0 and first_to_act
        return turn.blind * (2.5 + turn.callers + (0.5 if from_a_blind or turn.callers else 0))
    if turn.raises == 1:
        return high * (3 + turn.callers + first_to_act)
    return high * (2.5 if first_to_act else 2.2) + turn.callers * high / 2
