"""Showdowns: who wins, why, and what they are paid."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from poker.cards.card import Cards
from poker.cards.notation import CardsLike, check_one_deck, read_cards
from poker.errors import PokerError, as_list, located, whole_number
from poker.ranking.games import DRAW, MOST_PLAYERS, choose_game
from poker.ranking.hands import Hand, best_five, strongest
from poker.ranking.names import acting, player_name
from poker.ranking.rules import Rules, rules_named
from poker.referee.pots import Pot, Settlement, settle
from poker.referee.reasons import Contender, Reason, Setting, explain

MOST_CHIPS = 10**18


@dataclass(frozen=True)
class Showdown:
    winners: list[int]
    hands: list[Hand | None]  # None for a player who doesn't show
    reason: str
    pots: list[Pot]
    refunds: list[int]
    payouts: list[int]


class Contest:
    """Checked cards at a showdown, each live player's best five, and who is ahead."""

    def __init__(
        self, cards: Sequence[Cards], live: Sequence[int], at: Setting, names: Sequence[str]
    ) -> None:
        self.cards, self.live, self.at, self.names = cards, list(live), at, names
        self.hands = {
            player: best_five(cards[player], at.board, at.game, at.rules)
            for player in live
            if len(cards[player]) >= at.game.fewest and len(at.board) >= min(3, at.game.board)
        }
        self.winners = self.best_of(self.live)

    def best_of(self, players: list[int]) -> list[int]:
        if len(players) == 1:
            return players
        return [players[index] for index in strongest([self.hands[player] for player in players])]

    def reason(self, among: list[int] | None = None) -> Reason:
        """Why the best of these players, or of all who are live, is best."""
        if len(self.live) == 1 < len(self.cards):
            return Reason(
                f"{acting(self.names[self.live[0]], 'win')} because everyone else folded."
            )
        players = among or self.live
        winners = self.best_of(players)
        contenders = {
            player: Contender(self.names[player], self.cards[player], self.hands[player])
            for player in players
        }
        return explain(
            [contenders.pop(player) for player in winners], [*contenders.values()], self.at
        )

    def settle(self, bets: Sequence[int], dead_money: int = 0, first: int = 0) -> Settlement:
        if len(bets) != len(self.cards):
            raise PokerError(
                f"Give one bet for each of {len(self.cards)} players, not {len(bets)}."
            )
        return settle(bets, self.live, self.best_of, dead_money=dead_money, first=first)


def contest_of(hands: Sequence[Hand], rules: Rules) -> Contest:
    """A showdown of five-card hands that have already been checked."""
    seats = range(len(hands))
    names = [player_name(seat) for seat in seats]
    return Contest([hand.cards for hand in hands], seats, Setting((), DRAW, rules), names)


def read_folded(text: str, players: int) -> list[int]:
    """The indexes of players written from 1, such as `1,3`."""
    numbers = text.replace(",", " ").split()
    return [whole_number(number, "A folded player", 1, players) - 1 for number in numbers]


def read_contest(
    players: Iterable[CardsLike | None],
    *,
    board: CardsLike = "",
    game: str | None = None,
    rules: str = "standard",
    shared_cards: bool = False,
    folded: Iterable[int] = (),
    names: Sequence[str] = (),
) -> Contest:
    given = as_list(players, "players")
    if not 1 <= len(given) <= MOST_PLAYERS:
        raise PokerError(f"A showdown has 1 to {MOST_PLAYERS} players, not {len(given)}.")
    seats = range(len(given))
    called = [(names[seat] if seat < len(names) else "") or player_name(seat) for seat in seats]
    out = {whole_number(seat, "A folded player", 0, seats[-1]) for seat in as_list(folded, "folds")}
    live = [seat for seat in seats if seat not in out]
    if not live:
        raise PokerError("Everyone has folded. At least one player must stay in.")
    with located("Board"):
        shared = read_cards(board)
    rule_set, cards = rules_named(rules), []
    for name, held in zip(called, given):
        with located(name):
            suits_matter = bool(shared or rule_set.suit_order)
            cards.append(read_cards("" if held is None else held, ranks_alone=not suits_matter))
    played = choose_game(game, max(map(len, cards)), shared)
    played.check_rules(rule_set)
    _check_no_card_twice(cards, called, shared, shared_cards)
    uncontested = len(live) == 1 and bool(out)
    for seat in seats:
        with located(called[seat]):
            played.check_hand(cards[seat], partly_known=uncontested or seat in out)
    played.check_board(shared, before_flop=uncontested)
    return Contest(cards, live, Setting(shared, played, rule_set), called)


def _check_no_card_twice(
    cards: Sequence[Cards], names: Sequence[str], board: Cards, separate_decks: bool
) -> None:
    hands = [(f"{name}'s hand", held) for name, held in zip(names, cards)]
    try:
        for hand in hands:
            check_one_deck([hand, ("the board", board)])
    except PokerError as error:
        # The board is part of every hand, so separate decks wouldn't help.
        raise PokerError(str(error)) from None
    if not separate_decks:
        check_one_deck(hands)


def showdown(
    players: Iterable[CardsLike | None],
    *,
    board: CardsLike = "",
    game: str | None = None,
    rules: str = "standard",
    shared_cards: bool = False,
    bets: Iterable[int] | None = None,
    folded: Iterable[int] = (),
    dead_money: int = 0,
) -> Showdown:
    """Compare the players' hands. They sit clockwise from the left of the button."""
    contest = read_contest(
        players, board=board, game=game, rules=rules, shared_cards=shared_cards, folded=folded
    )
    seats = range(len(contest.cards))
    stakes = [0 for _ in seats] if bets is None else as_list(bets, "bets")
    paid = contest.settle(
        [whole_number(bet, "A bet", 0, MOST_CHIPS) for bet in stakes],
        whole_number(dead_money, "Dead money", 0, MOST_CHIPS),
    )
    hands = [contest.hands.get(seat) for seat in seats]
    return Showdown(contest.winners, hands, contest.reason().text, *paid)
