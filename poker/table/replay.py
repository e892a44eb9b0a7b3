"""Stepping through a played hand."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from poker.ranking.games import Game
from poker.table.betting import Betting, Chips
from poker.table.events import ActionType, Event
from poker.table.played_hand import UNKNOWN_STACK, PlayedHand
from poker.table.view import View, view_of

_ASSUMED_STACK = 200  # in big blinds, for a stack that isn't known


def reach_round(betting: Chips, game: Game, number: int) -> None:
    while betting.round < number:
        betting.next_round(draw=game.streets[betting.round + 1].draw)


def before_each(betting: Betting, game: Game, events: Sequence[Event]) -> Iterator[Event]:
    """Yields each event with the betting as it stood just before, and then records it."""
    for event in events:
        reach_round(betting, game, event.round)
        yield event
        betting.record(event.player, event.type, event.paid, event.drawn)


def betting_of(hand: PlayedHand) -> Betting:
    """The betting as it stands: after the last event, and any cards dealt since."""
    betting, game = Betting(hand.stacks, hand.big_blind), hand.played
    for _ in before_each(betting, game, hand.events):
        pass
    for number, street in enumerate(game.streets):
        mid_round = betting.to_act is not None and not hand.finished
        dealt = len(betting.live) > 1 and len(hand.board) >= street.board
        if dealt and not mid_round:
            reach_round(betting, game, number)
    return betting


def with_deep_stacks(hand: PlayedHand) -> PlayedHand:
    """Each stack that isn't known becomes a deep one, which covers every bet twice over."""
    if UNKNOWN_STACK not in hand.stacks:
        return hand
    deep = max(_ASSUMED_STACK * hand.big_blind, 2 * max(hand.paid))
    players = (it._replace(stack=deep) if it.stack == UNKNOWN_STACK else it for it in hand.players)
    return replace(hand, players=tuple(players))


def _board_is_known(hand: PlayedHand, betting: Betting) -> bool:
    return len(hand.board) >= hand.played.streets[betting.round].board


def turn_of(hand: PlayedHand) -> View | None:
    """The view of the player to act. None if the hand is over, or waits for unknown cards."""
    hand = with_deep_stacks(hand)
    betting = betting_of(hand)
    if hand.finished or betting.to_act is None or not _board_is_known(hand, betting):
        return None
    return view_of(betting.to_act, betting, hand)


def turns_of(hand: PlayedHand, player: int) -> Iterator[tuple[View, Event]]:
    """Each of the player's decisions: their view, and the event, at index `len(view.events)`."""
    hand = with_deep_stacks(hand)
    betting, game = Betting(hand.stacks, hand.big_blind), hand.played
    for event in before_each(betting, game, hand.events):
        if event.player != player or not event.is_choice or not _board_is_known(hand, betting):
            continue
        # A fold after the betting has closed is a muck, not a decision.
        if event.type is not ActionType.FOLD or betting.to_act is not None:
            yield view_of(player, betting, hand), event


def until(hand: PlayedHand, place: int) -> PlayedHand:
    """The hand as it stood before the event at this index. Past the last, the hand itself."""
    if place >= len(hand.events):
        return hand
    events = hand.events[:place]
    drew = {event.player for event in events if event.type is ActionType.DRAW}
    players = tuple(
        each._replace(collected=0)
        if at in drew
        else each._replace(collected=0, thrown=(), drawn=())
        for at, each in enumerate(hand.players)
    )
    board = hand.board[: hand.played.streets[hand.events[place].round].board]
    return replace(
        hand, players=players, events=events, board=board, other_boards=(), finished=False
    )
