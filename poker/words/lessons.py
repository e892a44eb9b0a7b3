"""What each lesson says, a card at a time, and what each card shows."""

from typing import NamedTuple

from poker.table.events import CALL, FOLD, Action, raise_to
from poker.table.positions import Position

Rows = dict[str, str]  # cards, by caption


class ShownHands(NamedTuple):
    """The page works out each player's best five, and who wins."""

    players: Rows
    board: str


class Table(NamedTuple):
    names: tuple[str, ...]  # from the left of the button
    hero: int
    cards: str
    board: str = ""
    actions: tuple[Action, ...] = ()


class Share(NamedTuple):
    caption: str
    part: int
    whole: int


class SeatChart(NamedTuple):
    seat: Position


class Slide(NamedTuple):
    title: str
    text: str
    picture: Rows | ShownHands | Table | SeatChart | list[Share]


class Script(NamedTuple):
    title: str
    line: str
    slides: tuple[Slide, ...]


_FOUR = ("Ann", "Ben", "Cleo", "You")
_SEATS = ("Small blind", "Big blind", "Early", "Middle", "Cutoff", "Button")
_RAISED = (raise_to(6), CALL, FOLD, CALL)

_HANDS = (
    Slide(
        "A poker hand is five cards",
        "The rarer the pattern, the better the hand. These are the three weakest. Aces are the "
        "highest cards and twos the lowest. Written down, a ten is T.",
        {"Two pair": "KsKd7c7h2s", "beats a pair": "ThTcAd8s3c", "beats high card": "AsQd9c6h3s"},
    ),
    Slide(
        "The good hands",
        "A straight is five ranks in a row. A flush is any five of one suit, and it beats a "
        "straight. All three of these beat two pair.",
        {
            "A flush": "AdJd9d6d3d",
            "beats a straight": "Ts9c8c7h6s",
            "beats three of a kind": "5s5h5cKd2s",
        },
    ),
    Slide(
        "In a straight, an ace is high or low",
        "It can come after the king or before the two, but a straight can't go round the corner.",
        {
            "The best straight": "AsKdQcJhTs",
            "The lowest": "5h4s3d2cAh",
            "No straight": "QdKsAc2h3s",
        },
    ),
    Slide(
        "The rare ones",
        "A full house is three of one rank and two of another. It beats a flush, and only these "
        "two beat it.",
        {
            "A straight flush": "JhTh9h8h7h",
            "beats four of a kind": "4s4h4d4cKs",
            "beats a full house": "QsQhQc7d7s",
        },
    ),
    Slide(
        "Within a kind, the higher cards win",
        "Compare the cards that make the pattern first. No suit is better than another.",
        ShownHands({"Ann": "QsQd8c5h2s", "Ben": "9h9cAdKs4c"}, ""),
    ),
)
_BEST_FIVE = (
    Slide(
        "Two cards are yours, and five are shared",
        "In hold'em only you see your two cards. The board lies face up, and everyone uses it.",
        {"You": "AhJd", "Board": "Jh8c3s9dAc"},
    ),
    Slide(
        "Your hand is the best five of the seven",
        "Here the aces and jacks play, with the nine. The eight and the three count for nothing.",
        ShownHands({"You": "AhJd"}, "Jh8c3s9dAc"),
    ),
    Slide(
        "You needn't use both of yours",
        "Four hearts on the board and one in your hand make a flush.",
        ShownHands({"You": "Kh3c"}, "2h7h9hJh4s"),
    ),
    Slide(
        "Pairs are named by the board",
        "Top pair matches its highest card. A pocket pair above that is an overpair, and one that "
        "matches the board is a set.",
        {
            "Board": "Qs8d3c",
            "Top pair": "AhQh",
            "Second pair": "9s8s",
            "Overpair": "KsKd",
            "A set": "3s3h",
        },
    ),
)
_TIES = (
    Slide(
        "With the same pair, the kicker decides",
        "Both have two aces. The next highest card is compared, and the king beats the queen.",
        ShownHands({"Ann": "AhKd", "Ben": "AcQs"}, "As9d7c4h2s"),
    ),
    Slide(
        "Only five cards count",
        "Ann's seven is higher than Ben's three, but neither is in the best five. They split.",
        ShownHands({"Ann": "Ah7d", "Ben": "Ac3s"}, "AsKdQc9h9s"),
    ),
    Slide(
        "Sometimes the board plays",
        "If nobody can better the five shared cards, everyone has that hand. Even aces only split.",
        ShownHands({"Ann": "AhAd", "Ben": "Kc2s"}, "9s8d7c6h5s"),
    ),
)
_BETTING = (
    Slide(
        "Two forced bets start the pot",
        "The two players after the button put in the blinds, here 1 and 2. Then everyone gets two "
        "cards, and takes turns clockwise.",
        Table(_FOUR, 3, "AhQh"),
    ),
    Slide(
        "Facing a bet: fold, call or raise",
        "Cleo raised to 6. Fold to give up the hand, call to match the 6, or raise to make the "
        "others pay more.",
        Table(_FOUR, 3, "AhQh", "", _RAISED[:1]),
    ),
    Slide(
        "With no bet: check or bet",
        "Once the bets are level, the flop comes and a new round begins. To check is to pass for "
        "free, so never fold when you can check.",
        Table(_FOUR, 3, "AhQh", "Qs8d3c", (*_RAISED, CALL, CALL)),
    ),
    Slide(
        "There are two ways to win",
        "A fourth card, the turn, and then the river each bring a round of betting. You win if "
        "everyone else folds, or if you show the best hand at the end.",
        Table(_FOUR, 3, "AhQh", "Qs8d3cTh4s", (*_RAISED, *[CALL] * 8, raise_to(12), FOLD, FOLD)),
    ),
)
_POSITION = (
    Slide(
        "Seats are named from the button",
        "The button, marked D, moves one seat each hand. Before the flop the player after the "
        "blinds acts first, with five still to come.",
        Table(_SEATS, 5, "KsTs"),
    ),
    Slide(
        "From the flop on, the button acts last",
        "Now play starts to the left of the button. You have seen both opponents check before "
        "you risk a chip. That is being in position.",
        Table(_SEATS, 5, "KsTs", "Td6c2h", (FOLD, raise_to(6), FOLD, CALL, FOLD, CALL, CALL, CALL)),
    ),
    Slide(
        "So play more hands from later seats",
        "Early on, any of five players may hold something better. On the button only the blinds "
        "are left, and you will act after them.",
        Table(_SEATS, 5, "9c8c", "", (FOLD, FOLD, FOLD)),
    ),
)
_STARTING_HANDS = (
    Slide(
        "Fold most of what you are dealt",
        "Playing too many hands is the commonest way to lose. Good ones are pairs and high cards. "
        "It helps if they are suited, or close in rank.",
        {"The best": "AsAd", "Strong": "AhKh", "Worth a late seat": "8c6c", "Fold it": "Js4d"},
    ),
    Slide(
        "From an early seat, play few",
        "Each square is a starting hand: T is ten, s is suited and o is offsuit. If nobody is in "
        "yet, raise the filled ones and fold the rest.",
        SeatChart(Position.EARLY),
    ),
    Slide(
        "On the button, play many",
        "Only the blinds are left, and you will be in position. Charts has one for every seat.",
        SeatChart(Position.BUTTON),
    ),
    Slide(
        "First in? Raise, don't limp",
        "To open is to make the first raise, and to limp is just to call the big blind. A raise to "
        "two or three big blinds can win at once, and builds a pot for your good hands.",
        Table(_SEATS, 4, "KsQs", "", (FOLD, FOLD, raise_to(5), FOLD, FOLD, FOLD)),
    ),
)
_POT_ODDS = (
    Slide(
        "Count your outs",
        "You have four hearts, with one card to come. Any of the nine other hearts makes a flush.",
        {"You": "AhTh", "Board": "Kh7h2c4s", "Your outs": "QhJh9h8h6h5h4h3h2h"},
    ),
    Slide(
        "Two kinds of straight draw",
        "Open-ended, either of two ranks will do: eight outs. A gutshot needs one rank: four outs. "
        "A card that helps you but helps them more is a false out, so leave it out.",
        {"Board": "Kh9d8c2s", "Open-ended": "JsTs", "Gutshot": "QdJd"},
    ),
    Slide(
        "Each out is worth about 2%",
        "There are 46 cards that you can't see. With two cards to come and no more to pay, an "
        "out is worth about 4%.",
        [
            Share("Flush draw", 9, 46),
            Share("Open-ended straight draw", 8, 46),
            Share("Gutshot", 4, 46),
        ],
    ),
    Slide(
        "Call when your chance beats the price",
        "The price is your call, as a share of the pot after you call. With 100 in the pot, a "
        "flush draw can call a bet of 20, but not one of 100.",
        [
            Share("The price of a bet of 20", 20, 140),
            Share("Your chance", 9, 46),
            Share("The price of a bet of 100", 100, 300),
        ],
    ),
)
_DUEL, _FIVE = ("Ann", "Ben", "You"), ("Ann", "Ben", "Cleo", "Dev", "You")
_CHECKED_TO = (raise_to(6), FOLD, CALL, CALL)
_TO_THE_RIVER = (*_CHECKED_TO, raise_to(4), *[CALL] * 4)
_VALUE = (
    Slide(
        "Bet when worse hands will call",
        "That is a value bet, and most winnings come from them. Here a weaker king or a lower "
        "pair will pay you.",
        Table(_DUEL, 2, "AhKd", "Ks9d4c2h7s", _TO_THE_RIVER),
    ),
    Slide(
        "Check a hand in the middle",
        "A bet with this low pair makes the missed hands fold, and the better ones call. Take the "
        "free showdown.",
        Table(_DUEL, 2, "5h4h", "KsJd4c9h7s", _TO_THE_RIVER),
    ),
)
_BLUFFING = (
    Slide(
        "A bluff needs better hands to fold",
        "Most hands miss the flop. Against one player who has checked, a small bet often wins.",
        Table(_DUEL, 2, "7h6h", "Ks8d2c", _CHECKED_TO),
    ),
    Slide(
        "Draws make the best bluffs",
        "This is a semi-bluff. If they call, a heart can still win for you.",
        Table(_DUEL, 2, "7h6h", "Kh9h2c", _CHECKED_TO),
    ),
    Slide(
        "Know who you are bluffing",
        "A tight player folds a lot, so bluff them. A loose one calls too much and a wild one "
        "raises, so wait for a hand. A typical amateur is in between, and a solid player has no "
        "such fault.",
        Table(_DUEL, 2, "7h6h", "Ks8d2cJcQd", _TO_THE_RIVER),
    ),
)
_SIZES = (
    Slide(
        "Think in parts of the pot",
        "A third of the pot up to the whole of it is nearly always right. The bigger the bet, the "
        "more often a caller must win.",
        [
            Share("A third of the pot", 1, 5),
            Share("Two thirds", 2, 7),
            Share("The whole pot", 1, 3),
        ],
    ),
    Slide(
        "Too little and too much both cost",
        "The minimum wins almost nothing, and lets every draw in. Going all-in drives out the "
        "hands that you beat, and leaves those that beat you.",
        Table(_DUEL, 2, "AhKd", "Ks9d4c2h7s", _TO_THE_RIVER),
    ),
)
_CROWDS = (
    Slide(
        "In a crowd, someone has hit",
        "One unpaired hand misses the flop about two times in three. Four of them seldom all do, "
        "so don't bluff.",
        Table(_FIVE, 4, "Ah5h", "Qs9d7c", (CALL,) * 9),
    ),
    Slide(
        "So bet your strong hands",
        "One pair is worth less here, and two pair or better gets paid more. Don't give four "
        "players a free card.",
        Table(_FIVE, 4, "9h7h", "Qs9d7c", (CALL,) * 9),
    ),
)
_BUBBLE = (
    Slide(
        "Chips aren't prize money",
        "Four equal stacks play for 50, 30 and 20. The next one out gets nothing: that is the "
        "bubble. Doubling your chips doesn't double your share, but losing them loses it all.",
        [
            Share("Your share now", 1, 4),
            Share("If you double up", 3, 8),
            Share("If you go out", 0, 4),
        ],
    ),
    Slide(
        "So call far less",
        "An all-in there risks 25 to gain 13. Even ace-jack is a fold against an early push, and "
        "more so if a shorter stack may go out first.",
        [Share("To call for chips, you must win", 1, 2), Share("On the bubble", 2, 3)],
    ),
    Slide(
        "And push far more",
        "The others can't call lightly either. With 10 big blinds or fewer, go all-in or fold, "
        "and pick on the stacks that you cover.",
        {"A push from the small blind": "9h6c", "A fold to that push": "Kd9s"},
    ),
)

SCRIPTS = {
    "hands": Script("What beats what", "The nine kinds of hand.", _HANDS),
    "best-five": Script("Your best five", "Two of your own, and five shared.", _BEST_FIVE),
    "ties": Script("Kickers and splits", "Who wins when it looks close.", _TIES),
    "betting": Script("Betting", "Blinds, checks, calls and raises.", _BETTING),
    "position": Script("Position", "Why acting last is best.", _POSITION),
    "starting-hands": Script("Starting hands", "Which to play, and which not.", _STARTING_HANDS),
    "pot-odds": Script("Pot odds", "When a draw is worth a call.", _POT_ODDS),
    "value": Script("Betting for value", "Getting paid by worse hands.", _VALUE),
    "bluffing": Script("Bluffing", "When, with what, and against whom.", _BLUFFING),
    "sizes": Script("Bet sizes", "How much to put in.", _SIZES),
    "crowds": Script("Crowded pots", "What changes with many players in.", _CROWDS),
    "bubble": Script("The bubble", "How prizes change a tournament.", _BUBBLE),
}
