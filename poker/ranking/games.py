"""Games: how many cards there are, which of them may play, and how a pot is won."""

from collections.abc import Iterable
from itertools import combinations
from typing import NamedTuple

from poker.cards.card import CARDS, JOKER, Cards, Rank
from poker.english import capitalised
from poker.errors import PokerError, located, quoted, wrong_count
from poker.ranking.categories import USUAL_ORDER, Category
from poker.ranking.rules import STANDARD, Rules


class Side(NamedTuple):
    """How one half of the pot is won: by the high hand, or by a kind of low."""

    name: str  # "high" or "low"
    low: bool = False  # the worst hand wins
    ace_to_five: bool = False  # aces are lowest, and straights and flushes don't count
    qualifier: Rank | None = None  # only five different ranks, none above this, can win

    def height(self, rank: int) -> int:
        return 1 if self.ace_to_five and rank == Rank.ACE else rank

    @property
    def ranks(self) -> list[Rank]:
        """The ranks that may play, from the lowest up."""
        top = self.qualifier or Rank.ACE
        return sorted((rank for rank in Rank if self.height(rank) <= top), key=self.height)


HIGH = Side("high")
ACE_TO_FIVE = Side("low", low=True, ace_to_five=True)
EIGHT_OR_BETTER = ACE_TO_FIVE._replace(qualifier=Rank.EIGHT)
DEUCE_TO_SEVEN = Side("low", low=True)

MOST_PLAYERS = 10
ONE_BOARD = "Two boards are only for showdowns. Give one board here."


class Street(NamedTuple):
    """A round of betting, and what comes before it."""

    name: str
    board: int = 0  # cards on the board by then
    draw: bool = False  # players first swap cards


WITH_A_BOARD = (Street("Before the flop"), Street("Flop", 3), Street("Turn", 4), Street("River", 5))
WITH_A_DRAW = (Street("Before the draw"), Street("After the draw", draw=True))


class Game(NamedTuple):
    name: str  # in code, commands and URLs
    title: str  # inside a sentence
    summary: str  # what it is, for someone choosing a game
    fewest: int  # hole cards
    most: int
    board: int = 0  # community cards
    must_use: int = 0  # the exact number of hole cards that play; 0 for any
    lowest: Rank = Rank.TWO
    order: tuple[Category, ...] = USUAL_ORDER  # best first
    sides: tuple[Side, ...] = (HIGH,)  # a pot is shared equally between those that someone wins
    classroom: bool = False  # whether rule sets other than the standard one apply
    streets: tuple[Street, ...] = ()  # none where the game is only judged, never played or replayed

    def __hash__(self) -> int:
        """Games key several caches, and hashing every field is slow."""
        return hash(self.name)

    @property
    def label(self) -> str:
        """The title, standing alone."""
        return capitalised(self.title)

    @property
    def deck(self) -> Cards:
        return CARDS[(self.lowest - 2) * 4 :]

    @property
    def has_ranges(self) -> bool:
        return self.most == 2

    @property
    def has_draw(self) -> bool:
        return any(street.draw for street in self.streets)

    @property
    def low(self) -> Side | None:
        return next((side for side in self.sides if side.low), None)

    @property
    def takes_wild(self) -> bool:
        return not self.low

    @property
    def wheel(self) -> tuple[Rank, ...]:
        """The lowest straight, in which the ace plays low. Only a high hand can be one."""
        if HIGH not in self.sides:
            return ()
        return (*(Rank(self.lowest + step) for step in (3, 2, 1, 0)), Rank.ACE)

    def candidates(self, cards: Cards, board: Cards) -> Iterable[Cards]:
        """Every five that may play. Those with more of the board come first, to win ties."""
        if not self.must_use:
            return combinations(board + cards, 5)
        shared = list(combinations(board, 5 - self.must_use))
        return (own + rest for own in combinations(cards, self.must_use) for rest in shared)

    def check_rules(self, rules: Rules) -> None:
        if rules != STANDARD and not self.classroom:
            raise PokerError(
                f"{capitalised(rules.title)} are for five-card draw, not {self.title}."
            )

    def check_deck(self, cards: Cards) -> None:
        for card in cards if self.lowest > 2 else ():
            if card is not JOKER and card.rank < self.lowest:
                raise PokerError(
                    f"{card.code} is not in a short deck, which starts at the {self.lowest}s."
                )

    def check_hand(self, cards: Cards, *, partly_known: bool = False) -> None:
        self.check_deck(cards)
        count = len(cards)
        if count > self.most or (count < self.fewest and not partly_known):
            size = f"{self.fewest} to {self.most}" if self.fewest < self.most else self.most
            raise wrong_count(
                count, self.most, f"A hand in {self.title} has {size} cards, not {count}."
            )

    def check_board(self, board: Cards, *, before_flop: bool = False) -> None:
        self.check_deck(board)
        if board and not self.board:
            raise PokerError(f"There is no board in {self.title}.")
        if len(board) > self.board:
            raise PokerError(f"A board has at most {self.board} cards, not {len(board)}.")
        if self.board and len(board) < 3 and (board or not before_flop):
            count = len(board)
            with located("Board"):
                raise wrong_count(count, 3, f"It needs at least 3 cards, and has {count}.")


def _swapped(order: tuple[Category, ...], a: Category, b: Category) -> tuple[Category, ...]:
    return tuple({a: b, b: a}.get(category, category) for category in order)


HOLDEM = Game(
    "holdem",
    "hold'em",
    "Two cards each and five shared. The best five win.",
    fewest=2,
    most=2,
    board=5,
    streets=WITH_A_BOARD,
)
DRAW = Game(
    "draw",
    "five-card draw",
    "Five cards each and none shared.",
    fewest=5,
    most=5,
    classroom=True,
    streets=WITH_A_DRAW,
)
STUD = Game("stud", "stud", "Up to seven cards each and none shared. The best five win.", 5, 7)
OMAHA = Game(
    "omaha",
    "Omaha",
    "Four to six cards each. Exactly two play, with three of the five shared.",
    fewest=4,
    most=6,
    board=5,
    must_use=2,
    streets=WITH_A_BOARD,
)
SHORT_DECK = HOLDEM._replace(
    name="short-deck",
    title="short deck",
    summary="Hold'em without the twos to fives. A flush beats a full house.",
    lowest=Rank.SIX,
    order=_swapped(HOLDEM.order, Category.FLUSH, Category.FULL_HOUSE),
)
SHORT_DECK_TRIPS = SHORT_DECK._replace(
    name="short-deck-trips",
    title="short deck with trips high",
    summary="Short deck in which three of a kind also beats a straight.",
    order=_swapped(SHORT_DECK.order, Category.STRAIGHT, Category.THREE_OF_A_KIND),
)
OMAHA_HI_LO = OMAHA._replace(
    name="omaha-hi-lo",
    title="Omaha hi-lo",
    summary="Omaha in which the best low, if it is eight or better, takes half the pot.",
    sides=(HIGH, EIGHT_OR_BETTER),
)
STUD_HI_LO = STUD._replace(
    name="stud-hi-lo",
    title="stud hi-lo",
    summary="Stud in which the best low, if it is eight or better, takes half the pot.",
    sides=(HIGH, EIGHT_OR_BETTER),
)
RAZZ = STUD._replace(
    name="razz",
    title="razz",
    summary="Stud in which the lowest hand wins. The best is 5-4-3-2-A.",
    sides=(ACE_TO_FIVE,),
)
LOWBALL = Game(
    "deuce-to-seven",
    "deuce-to-seven",
    "Five cards each, and the worst ordinary hand wins. The best is 7-5-4-3-2.",
    fewest=5,
    most=5,
    sides=(DEUCE_TO_SEVEN,),
)
GAMES = {
    game.name: game
    for game in (
        *(HOLDEM, DRAW, STUD, OMAHA, SHORT_DECK, SHORT_DECK_TRIPS),
        *(OMAHA_HI_LO, STUD_HI_LO, RAZZ, LOWBALL),
    )
}


def game_named(name: str) -> Game:
    try:
        return GAMES[str(name).strip().lower()]
    except KeyError:
        raise PokerError(f"Unknown game {quoted(name)}. Choose from {', '.join(GAMES)}.") from None


def choose_game(name: str | None, longest: int, board: Cards) -> Game:
    """The named game, or else the one that follows from the longest hand."""
    if name is not None:
        return game_named(name)
    if longest <= 2:
        return HOLDEM
    if longest == 4 or (longest in (5, 6) and board):
        return OMAHA
    if longest == 5:
        return DRAW
    if longest in (6, 7):
        return STUD
    raise PokerError(
        f"No game has hands of {longest} cards: hold'em has 2, Omaha 4 to 6, draw 5, stud 5 to 7."
    )
