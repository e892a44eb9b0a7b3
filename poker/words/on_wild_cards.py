"""Which cards are wild, and what each stands for."""

from poker.cards.card import CARDS, BareRank
from poker.ranking.hands import Hand, stand_ins
from poker.ranking.names import PLURAL, a_rank, capitalised, listed
from poker.ranking.wilds import Wild
from poker.words.figures import signs


def which_are_wild(wild: Wild) -> str:
    """Empty if only jokers are."""
    ranks = sorted(card.rank for card in wild if isinstance(card, BareRank))
    cards = [card for card in CARDS if card in wild and card.rank not in ranks]
    names = [*(PLURAL[rank] for rank in ranks), *(f"the {signs([card])}" for card in cards)]
    verb = "are" if ranks or len(cards) > 1 else "is"
    return f"{capitalised(listed(names))} {verb} wild." if names else ""


def standing_for(hand: Hand) -> str:
    """Empty if every card plays as itself. A suit is named only where it matters."""
    uses = [
        f"the {signs([card])} stands for "
        + (f"the {signs([used])}" if hand.is_flush else a_rank(used.rank))
        for card, used in stand_ins(hand)
    ]
    return f"{capitalised(listed(uses))}." if uses else ""
