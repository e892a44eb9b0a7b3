"""A showdown on one board or two: validating it, and who wins, why, and what they are paid."""

from collections.abc import Iterable, Sequence
from itertools import chain

from poker.cards.card import JOKER, Cards, CardsLike, are_from_one_deck, check_one_deck, read_cards
from poker.english import acting, doing, listed, whose
from poker.errors import PokerError, as_list, located, whole_number, wrong_count
from poker.ranking.games import DRAW, MOST_PLAYERS, Game, choose_game
from poker.ranking.hands import Hand
from poker.ranking.names import player_name
from poker.ranking.rules import Rules, rules_named
from poker.ranking.wilds import check_wild, read_wild
from poker.referee.pot_parts import Players, PotPart
from poker.referee.pots import Awards, Portion, Settlement, divide, settle, winnings
from poker.referee.reasons import Reason, Setting

WHOLE_POT = 4 * 2520  # divides evenly between two boards, two sides and up to ten winners
_BOARD_NAMES = ("Board", "Second board")


class Contest:
    """A showdown of validated cards, and who is ahead in each part of the pot."""

    def __init__(
        self,
        cards: Sequence[Cards],
        live: Sequence[int],
        at: Setting,
        names: Sequence[str],
        second_board: Cards = (),
    ) -> None:
        self.cards, self.live, self.at, self.names = cards, list(live), at, names
        self.boards = [at.board, second_board] if second_board else [at.board]
        players = Players(cards, self.live, names)
        self.parts = [
            PotPart(players, at._replace(board=board), side, number if second_board else None)
            for number, board in enumerate(self.boards)
            for side in at.game.sides
        ]
        self.hands = self.parts[0].hands
        self.winners = sorted({winner for part in self.parts for winner in part.winners})

    @property
    def settled(self) -> bool:
        """Whether no card to come can change the result."""
        return len(self.live) == 1 or all(part.at.settled for part in self.parts)

    @property
    def uncontested(self) -> bool:
        return len(self.live) == 1 < len(self.cards)

    def uneven_hands(self) -> str:
        """A warning if the live players hold different numbers of cards, or else ""."""
        by_size: dict[int, list[str]] = {}
        for player in self.live:
            by_size.setdefault(len(self.cards[player]), []).append(self.names[player])
        if len(by_size) == 1:
            return ""
        held = listed(f"{doing(names, 'have')} {size} cards" for size, names in by_size.items())
        return f"The hands are of unequal size: {held}. Is a card missing?"

    def reasons(self, among: list[int] | None = None) -> list[Reason]:
        """The reason for each part's result, among these players or all who are live."""
        if self.uncontested:
            winner = acting(self.names[self.live[0]], "win")
            return [Reason(f"{winner} because everyone else folded.")]
        return [part.reason(among or self.live) for part in self.parts]

    def reason(self, among: list[int] | None = None) -> Reason:
        first, *others = reasons = self.reasons(among)
        confusions = tuple(confusion for reason in reasons for confusion in reason.confusions)
        text = " ".join(reason.text for reason in reasons)
        return Reason(text, confusions) if others else first

    def why_lost(self, player: int) -> str:
        return " ".join(filter(None, (part.why_lost(player) for part in self.parts)))

    def division(self) -> list[Portion]:
        """How a pot of `WHOLE_POT` divides, if all who are live can win it."""
        return divide(WHOLE_POT, self._award(self.live))

    def fractions(self) -> dict[int, int]:
        """Each winner's part of `WHOLE_POT`."""
        return winnings(self.division())

    def settle(self, bets: Sequence[int], dead_money: int = 0, first: int = 0) -> Settlement:
        if len(bets) != len(self.cards):
            raise PokerError(
                f"Give one bet for each of {len(self.cards)} players, not {len(bets)}."
            )
        return settle(bets, self.live, self._award, dead_money=dead_money, first=first)

    def _award(self, eligible: list[int]) -> Awards:
        if len(eligible) == 1:
            return [[(0, eligible)]]
        awards: Awards = [[] for _ in self.boards]
        for number, part in enumerate(self.parts):
            if winners := part.best_of(eligible):
                awards[part.board or 0].append((number, winners))
        return awards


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
    boards: Iterable[CardsLike] | None = None,
    wild: CardsLike = "",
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
    dealt, wild_cards = _read_boards(board, boards), read_wild(wild)
    shared = _board_cards(dealt)
    rule_set, cards = rules_named(rules), []
    for name, held in zip(called, given):
        with located(name):
            suits_matter = bool(shared or rule_set.suit_order)
            shown = "" if held is None else held
            cards.append(read_cards(shown, ranks_alone=not suits_matter, jokers=True))
    played = choose_game(game, max(map(len, cards)), shared)
    played.check_rules(rule_set)
    check_wild(played, wild_cards, [card for held in (*cards, shared) for card in held])
    _check_no_card_twice(cards, called, shared, shared_cards)
    uncontested = len(live) == 1 and bool(out)
    for seat in seats:
        with located(called[seat]):
            played.check_hand(cards[seat], partly_known=uncontested or seat in out)
    _check_boards(dealt, played, before_flop=uncontested)
    return Contest(cards, live, Setting(dealt[0], played, rule_set, wild_cards), called, *dealt[1:])


def _read_boards(board: CardsLike, boards: Iterable[CardsLike] | None) -> list[Cards]:
    if board and boards is not None:
        raise PokerError("Give a board or a list of boards, not both.")
    given = [board] if boards is None else as_list(boards, "boards") or [""]
    if len(given) > len(_BOARD_NAMES):
        raise PokerError(f"A showdown has one board or two, not {len(given)}.")
    dealt = []
    for place, cards in zip(_BOARD_NAMES, given):
        with located(place):
            dealt.append(read_cards(cards, jokers=True))
    return dealt


def _board_cards(boards: Sequence[Cards]) -> Cards:
    """Every card on the boards. They may share their first cards, in any order, and no others."""
    first, second = boards[0], boards[-1]
    if first is second:
        return first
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


def _check_boards(boards: Sequence[Cards], game: Game, *, before_flop: bool) -> None:
    first, *others = boards
    game.check_board(first, before_flop=before_flop)
    for second in others:
        with located(_BOARD_NAMES[1]):
            if game.board and len(second) < 3:
                hint = "Repeat any that it shares with the first."
                raise wrong_count(
                    len(second), 3, f"It needs at least 3 cards, and has {len(second)}. {hint}"
                )
            game.check_board(second)


def _check_no_card_twice(
    cards: Sequence[Cards], names: Sequence[str], board: Cards, separate_decks: bool
) -> None:
    if are_from_one_deck((*board, *chain(*cards))):
        return
    hands = [(f"{whose(name)} hand", held) for name, held in zip(names, cards)]
    try:
        for hand in hands:
            check_one_deck([hand, ("the board", board)])
    except PokerError as error:
        # The board is part of every hand, so separate decks wouldn't help.
        raise PokerError(str(error)) from None
    if not separate_decks:
        check_one_deck([("the board", board), *hands])
