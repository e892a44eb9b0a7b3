"""Poker words that explain themselves when tapped."""

import re

from htpy import Node, button

MEANINGS = {
    "kicker": "A card in your best five that is not part of the pair, two pair, three or four of "
    "a kind. It decides between hands that are otherwise equal.",
    "board": "The cards face up in the middle, which every player can use.",
    "flop": "The first three cards of the board, dealt together.",
    "river": "The fifth and last card of the board.",
    "equity": "Your share of the pot if the hand were played out many times: your wins, plus your "
    "part of any splits.",
    "fair share": "What each player would win if all hands were equally good: a half between two "
    "players, a third between three.",
    "outs": "The unseen cards that would turn a losing hand into a winning one.",
    "counterfeited": "Made worthless by the board: its own pairs are higher, so yours no longer "
    "plays.",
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
}
_TERM = re.compile(rf"\b({'|'.join(MEANINGS)})\b", re.IGNORECASE)


def explained(text: str) -> list[Node]:
    """The text, with the first use of each term made into a button."""
    nodes: list[Node] = []
    left = dict(MEANINGS)
    for place, part in enumerate(_TERM.split(text)):
        meaning = left.pop(part.lower(), None) if place % 2 else None
        term = button(".term", type="button", popovertarget="meaning", data_meaning=meaning)
        nodes.append(term[part] if meaning else part)
    return nodes
