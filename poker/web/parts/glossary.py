"""Poker words that explain themselves when tapped."""

import re

from htpy import Node, button

MEANINGS = {
    "kicker": "A card in your best five that is not part of the pair, two pair, three or four of "
    "a kind. It decides between hands that are otherwise equal.",
    "board": "The cards face up in the middle, which every player can use.",
    "bubble": "In a tournament, the stage at which the next player out wins nothing, and all the "
    "others win a prize.",
    "icm": "The independent chip model: a way to work out what a stack is worth in prize money.",
    "flop": "The first three cards of the board, dealt together.",
    "river": "The fifth and last card of the board.",
    "equity": "Your share of the pot if the hand were played out many times: your wins, plus your "
    "part of any splits.",
    "fair share": "What each player would win if all hands were equally good: a half between two "
    "players, a third between three.",
    "false outs": "Cards that improve your hand, but leave it losing.",
    "outs": "The unseen cards that would turn a losing hand into a winning one.",
    "counterfeited": "Made worthless by the board: its own pairs are higher than yours, or it "
    "pairs one of your low cards.",
    "backdoor flush draw": "Three cards of a suit. Both of the last two cards must be that suit "
    "to make a flush, which happens about 4% of the time.",
    "flush draw": "Four cards of one suit. One more makes a flush.",
    "open-ended straight draw": "Four cards in a row. A card at either end makes a straight.",
    "double gutshot": "Cards with two gaps. A card in either gap makes a straight.",
    "gutshot": "One card short of a straight, where only one rank will do.",
    "wrap": "A straight draw that three or more ranks complete.",
    "overcards": "Cards higher than any on the board. Pair one and you have the top pair.",
    "starting hands": "The kinds of two cards that you can be dealt, such as a pair of nines or "
    "an ace and king of one suit.",
    "side pot": "Chips bet after someone ran out. Only the players who matched them can win them.",
    "main pot": "The chips that every player still in has matched. Any of them can win it.",
    "button": "The marker for the dealer's seat. It moves one seat to the left after each hand.",
    "bluff": "A bet with a poor hand, made in the hope that everyone folds.",
    "range": "All the hands that a player might hold.",
    "big blinds": "Chips counted in the size of the larger forced bet, so that any stakes compare.",
    "blinds": "The two forced bets that start each pot. The small blind is just after the button, "
    "and the big blind is next.",
    "in position": "Acting after your opponent, so that you see what they do first.",
    "pot odds": "The price of a call: what you pay, as a share of the pot after you call.",
    "cutoff": "The seat just before the button.",
    "limp": "To call the big blind before the flop, rather than raise.",
    "suited connector": "Two cards of one suit that are close in rank, such as 8 and 7.",
    "suited": "Two cards of one suit. On a chart, AKs is an ace and king, suited.",
    "offsuit": "Two cards of different suits. On a chart, AKo is an ace and king, offsuit.",
    "scoop": "To win the whole pot, in a game where it is usually split.",
    "quartered": "Left with a quarter of the pot, by sharing one half and winning none of the "
    "other.",
    "wild": "Of a card: standing for whichever card makes the best hand. Of a player: betting big, "
    "and bluffing often.",
    "typical": "A player like the average amateur at low stakes.",
    "solid": "A strong player, who plays few hands and bets them.",
    "tight": "Playing few hands, and folding a lot.",
    "loose": "Playing many hands, and calling a lot.",
    "top pair": "A pair made with the highest card of the board.",
    "second pair": "A pair made with the second highest card of the board.",
    "pocket pair": "Two cards of one rank in your own hand.",
    "overpair": "A pocket pair that is higher than every card of the board.",
    "set": "Three of a kind made with a pair in your hand.",
    "trips": "Three of a kind made with one of your cards and a pair on the board.",
    "ace high": "No pair of your own, with an ace as your highest card.",
    "straight draw": "Four cards of a straight. One more of the right rank completes it.",
    "value bet": "A bet that you hope worse hands will call.",
    "re-raise": "To raise after someone else has raised.",
    "ev": "Expected value: what a choice wins on average, over all the ways that the hand can go.",
    "heads-up": "With just two players.",
    "semi-bluff": "A bet with a draw. It wins if they fold, and may still win if they call.",
}
# These are too common to underline, so only the glossary has them.
EVERYDAY = {
    "all-in": "Betting every chip you have. You stay to the end, and can win as much from each "
    "player as you put in.",
    "ante": "A small forced bet from every player, before the deal.",
    "bet": "To put in the first chips of a round.",
    "call": "To match the highest bet, and stay in the hand.",
    "check": "To pass without betting. You can, if there is no bet to match.",
    "draw": "A hand that needs another card to become good. In five-card draw, swapping cards.",
    "fold": "To give up the hand, and the chips that you have put in.",
    "low": "In hi-lo and lowball games, a hand that wins by being the lowest.",
    "nuts": "The best hand that anyone could hold with this board.",
    "open": "To make the first raise, before the flop.",
    "pot": "All the chips bet in this hand. The winner takes them.",
    "raise": "To increase the bet. The others must match it or fold.",
    "showdown": "The end of a hand, where those still in show their cards.",
    "t": "Ten, where a card is written as one letter. T9s is a ten and a nine, suited.",
    "stack": "The chips that a player has left.",
    "three-bet": "A raise of a raise, before the flop.",
    "turn": "The fourth card of the board.",
}
_TERM = re.compile(rf"\b({'|'.join(MEANINGS)})\b", re.IGNORECASE)


def explained(text: str) -> list[Node]:
    """The text, with the first use of each term made into a button."""
    nodes: list[Node] = []
    left = dict(MEANINGS)
    for place, part in enumerate(_TERM.split(text)):
        meaning = left.pop(part.lower(), None) if place % 2 else None
        term = button(".term", type="button", aria_haspopup="dialog", data_meaning=meaning)
        nodes.append(term[part] if meaning else part)
    return nodes
