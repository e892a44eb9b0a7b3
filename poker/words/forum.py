"""A hand as plain text for a forum, and who won what in it."""

from collections.abc import Iterator
from itertools import groupby

from poker.cards.card import Cards
from poker.english import listed
from poker.table.events import Money
from poker.table.played_hand import UNKNOWN_STACK, PlayedHand
from poker.table.replay import betting_of
from poker.table.setup import seat_title
from poker.words.play import did
from poker.words.results import blinds, figure


def forum_text(hand: PlayedHand, currency: str) -> str:
    return "\n".join(_lines(hand, currency))


def _lines(hand: PlayedHand, currency: str) -> Iterator[str]:
    seats, kind = len(hand.players), "tournament" if hand.origin.tournament else "cash game"
    big_blind = figure(hand.big_blind, currency)
    yield f"{hand.limit.capitalize()} {hand.played.title}, {kind}, big blind {big_blind}"
    for at, player in enumerate(hand.players):
        who = f"{player.name} ({seat_title(at, seats)})" if at == hand.hero else player.name
        depth = blinds(float(player.stack) / float(hand.big_blind))
        stack = (
            "?"
            if player.stack == UNKNOWN_STACK
            else f"{figure(player.stack, currency)} ({depth} bb)"
        )
        yield f"{who}: {stack}{_cards(player.dealt) * (at == hand.hero)}"
    yield ""
    pot: Money = 0
    for number, some in groupby(hand.events, lambda event: event.round):
        events, street = list(some), hand.played.streets[number]
        so_far = f" (pot {figure(pot, currency)})" * bool(number)
        moves = " ".join(f"{hand.names[event.player]} {did(event)}." for event in events)
        yield f"{street.name}{_cards(hand.board[: street.board])}{so_far}: {moves}"
        pot += sum(event.paid for event in events)
    yield ""
    yield from (f"Board:{_cards(board)}" for board in (hand.board, *hand.other_boards) if board)
    if len(live := hand.live) > 1:
        yield from (
            f"{hand.names[at]} had{_cards(hand.cards[at])}." for at in live if hand.cards[at]
        )
    yield who_won_what(hand, currency) or "The result isn't known."


def _cards(cards: Cards) -> str:
    return f" [{' '.join(card.code for card in cards)}]" if cards else ""


def winnings(hand: PlayedHand) -> dict[int, Money]:
    """By player, without any bet that came back uncalled."""
    betting = betting_of(hand)
    won = {at: hand.players[at].collected - betting.refund(at) for at in hand.live}
    return {at: amount for at, amount in won.items() if amount > 0}


def who_won_what(hand: PlayedHand, currency: str) -> str:
    takings = [
        f"{hand.names[at]} won {figure(won, currency)}" for at, won in winnings(hand).items()
    ]
    return f"{listed(takings)}." if takings else ""
