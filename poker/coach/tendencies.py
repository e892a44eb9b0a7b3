"""How often a player has been seen to fold, to stay in and to raise."""

from collections.abc import Iterable

from poker.table.events import Event, Verb

# Four kinds of turn: before or after the flop, with or without a bet or raise to answer. Three
# counts for each: folds, checks or calls, and bets or raises.
Tendency = tuple[float, ...]
UNSEEN: Tendency = (0.0,) * 12
MEMORY = 0.99  # for each turn of the same kind, so that a player who changes is followed


def kind_of_turn(after_flop: bool, facing_bet: bool) -> int:
    return 2 * after_flop + facing_bet


def counts(tendency: Tendency, kind: int) -> Tendency:
    return tendency[3 * kind : 3 * kind + 3]


def after_seeing(tendency: Tendency, player: int, events: Iterable[Event]) -> Tendency:
    seen, bet_round = list(tendency), None
    for event in events:
        if event.player == player and event.is_choice and event.verb is not Verb.DRAW:
            first = 3 * kind_of_turn(bool(event.round), bet_round == event.round)
            seen[first : first + 3] = [
                round(count * MEMORY, 3) for count in seen[first : first + 3]
            ]
            seen[first + (2 if event.is_bet_or_raise else event.verb is not Verb.FOLD)] += 1
        if event.is_bet_or_raise:
            bet_round = event.round
    return tuple(seen)
