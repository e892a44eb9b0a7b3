"""One board or two: a bomb pot's pair, or a board that is run twice."""

from collections.abc import Iterable, Sequence

from poker.cards.card import JOKER, Cards
from poker.cards.notation import CardsLike, check_one_deck, read_cards
from poker.errors import PokerError, as_list, located, wrong_count
from poker.ranking.games import Game

PLACES = ("Board", "Second board")


def read_boards(board: CardsLike, boards: Iterable[CardsLike] | None) -> list[Cards]:
    if board and boards is not None:
        raise PokerError("Give a board or a list of boards, not both.")
    given = [board] if boards is None else as_list(boards, "boards") or [""]
    if len(given) > len(PLACES):
        raise PokerError(f"A showdown has one board or two, not {len(given)}.")
    dealt = []
    for place, cards in zip(PLACES, given):
        with located(place):
            dealt.append(read_cards(cards, jokers=True))
    return dealt


def shared_by_all(boards: Sequence[Cards]) -> Cards:
    """Every card on the boards. They may share their first cards, in any order, and no others."""
    first, second = boards[0], boards[-1]
    sizes = range(min(len(first), len(second)) + 1)
    common = max(size for size in sizes if _codes(first[:size]) == _codes(second[:size]))
    natural = tuple(card for card in second[common:] if card is not JOKER)
    try:
        check_one_deck([("the first board", first), ("the second", natural)])
    except PokerError as error:
        raise PokerError(f"{error} Two boards can share only their first cards.") from None
    return first + second[common:]


def _codes(cards: Cards) -> list[str]:
    return sorted(card.code for card in cards)


def check_boards(boards: Sequence[Cards], game: Game, *, before_flop: bool) -> None:
    first, *others = boards
    game.check_board(first, before_flop=before_flop)
    for second in others:
        with located(PLACES[1]):
            if game.board and len(second) < 3:
                hint = "Repeat any that it shares with the first."
                raise wrong_count(
                    len(second), 3, f"It needs at least 3 cards, and has {len(second)}. {hint}"
                )
            game.check_board(second)
