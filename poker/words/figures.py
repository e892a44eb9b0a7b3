"""Numbers and cards inside sentences."""

from collections.abc import Iterable

from poker.cards.card import JOKER, Card, rank_letter

SUIT_SIGNS = {"c": "♣", "d": "♦", "h": "♥", "s": "♠"}


def percent(share: float, decimals: int = 0) -> str:
    """Never 0% for what can happen, nor 100% for what can fail."""
    step = 10.0**-decimals
    if 0 < 100 * share < step / 2:
        return f"under {step:.{decimals}f}%"
    if 0 < 100 - 100 * share <= step / 2:
        return f"over {100 - step:.{decimals}f}%"
    return f"{100 * share:.{decimals}f}%"


def estimate(share: float, exact: bool) -> str:
    if exact:
        return percent(share, 2)
    shown = percent(min(max(share, 0.001), 0.999))
    return f"about {shown}" if shown[0].isdigit() else shown


def one_in(share: float) -> str:
    return f"1 in {1 / share:,.0f}" if share < 0.1 else f"{100 * share:.0f} in 100"


def face(rank: int) -> str:
    return rank_letter(rank).replace("T", "10")


def signs(cards: Iterable[Card]) -> str:
    """Such as `A♠ 10♥`."""
    return " ".join(map(_sign, cards))


def _sign(card: Card) -> str:
    return "joker" if card is JOKER else face(card.rank) + SUIT_SIGNS.get(card.code[1:], "")


def sentence(text: str) -> str:
    return f"{text[0].upper()}{text[1:]}."
