"""Follows the actions of a hand in PHH, holding them to the order of play."""

import re
from collections.abc import Sequence
from decimal import Decimal

from poker.cards.card import Cards
from poker.cards.notation import read_cards
from poker.errors import PokerError, whole_number
from poker.ranking.games import Game
from poker.table.betting import Betting, blind_posters
from poker.table.events import Money, Verb

_ACTION = re.compile(
    r"d db (?P<board>\S+)|d dh p(?P<to>\d\d?) (?P<hole>\S+)"
    r"|p(?P<by>\d\d?) (?:(?P<plain>f|cc)|cbr (?P<total>\d{1,20}(?:\.\d{1,8})?)"
    r"|sm(?: (?P<shown>\S+))?)"
)


class Story:
    """The hand so far, as its actions are told one by one."""

    def __init__(self, game: Game, betting: Betting) -> None:
        self.game, self.betting = game, betting
        self.cards: list[Cards] = [()] * len(betting.stacks)
        self.board: Cards = ()
        self.seen_dealt: list[int] = []
        self.mucked: set[int] = set()

    @property
    def over(self) -> bool:
        last = self.betting.round == len(self.game.streets) - 1
        return len(self.betting.live) == 1 or (last and self.betting.to_act is None)

    def tell(self, action: str, *, cards_only: bool = False) -> None:
        if not action:
            return
        if not (said := _ACTION.fullmatch(action)):
            raise PokerError("It isn't one that PHH has for this game.")
        if said["board"]:
            if cards_only:
                self.board = read_cards(self.board + read_cards(said["board"]))
                self.game.check_board(self.board)
            else:
                self._deal_board(read_cards(said["board"]))
            return
        player = whole_number(said["to"] or said["by"], "The player", 1, len(self.cards)) - 1
        if said["plain"] or said["total"]:
            if not cards_only:
                self._bet(player, said["plain"], said["total"])
        elif cards := said["hole"] or said["shown"]:
            self._learn(player, cards)
            if said["hole"] and self.cards[player]:
                self.seen_dealt.append(player)
        else:
            self.mucked.add(player)

    def _learn(self, player: int, text: str) -> None:
        if "?" not in text and text != "-":
            cards = read_cards(text)
            self.game.check_hand(cards)
            if self.cards[player] and set(cards) != set(self.cards[player]):
                raise PokerError("The player was dealt other cards.")
            self.cards[player] = self.cards[player] or cards

    def _deal_board(self, cards: Cards) -> None:
        if self.over or self.betting.to_act is not None:
            raise PokerError("No card is due.")
        self.board = read_cards(self.board + cards)
        self.game.check_deck(cards)
        wanted = self.game.streets[self.betting.round + 1].board
        if len(self.board) > wanted:
            raise PokerError(f"The board has {wanted} cards here, not {len(self.board)}.")
        if len(self.board) == wanted:
            self.betting.next_round()

    def _bet(self, player: int, plain: str | None, total: str | None) -> None:
        betting = self.betting
        if player != betting.to_act:
            raise PokerError("It isn't that player's turn.")
        call, _, _, opening = betting.options(player)
        if total is not None:
            amount = Decimal(total) if "." in total else int(total)
            if amount <= max(betting.bets):
                raise PokerError("It is no more than the bet that stands.")
            betting.record(
                player, Verb.BET if opening else Verb.RAISE, amount - betting.bets[player]
            )
        elif plain == "f":
            betting.record(player, Verb.FOLD)
        else:
            betting.record(player, Verb.CALL if call else Verb.CHECK, call)


def after_forced_bets(
    stacks: Sequence[Money], big_blind: Money, antes: Sequence[Money], blinds: Sequence[Money]
) -> Betting:
    count = len(stacks)
    betting = Betting(stacks, big_blind)
    # Both lists start from the small blind, which heads-up is the second player.
    posters = [*blind_posters(count), *range(2, count)]
    for player, ante in zip(posters, antes):
        if ante:
            betting.force(player, Verb.ANTE, ante)
    for player, blind in sorted(zip(posters, blinds), key=lambda post: post[1] < 0):
        if blind:
            betting.force(player, Verb.POST, max(blind, -blind))
    return betting
