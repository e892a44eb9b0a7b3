"""Checking one of someone's own answers: winners, categories or a percentage."""

import re

from poker.cards.notation import plain_text
from poker.errors import PokerError, quoted
from poker.formats.lists.cases import Case
from poker.formats.lists.claims import Claims, NamedHand, read_claims
from poker.formats.lists.deals import Judged
from poker.formats.lists.result_words import CATEGORY_WORDS
from poker.ranking.categories import PATTERNS
from poker.ranking.hands import Hand
from poker.ranking.names import ROYAL_FLUSH

# Two honest runs of 10,000 deals, each rounded, differ by more than this about once in a million.
PERCENT_TOLERANCE = 4
LONGEST_ANSWER = 1_000

_LABEL = re.compile(
    r"^\W*(?:(?:case|game|deal|line|round|test) ?#?\d+|hand ?#?\d+:(?!.*hand ?#?\d+:)"
    r"|\d+[.):] (?=.*\w))",
    re.IGNORECASE,
)
_PERCENT = re.compile(r"[^\w-]*([0-9]{1,3}(?:[.,][0-9]{1,20})?)\W*")


def agrees(answer: str, entry: Judged | Case) -> bool:
    """Whether all of the answer is right. One with a part that can't be checked is refused."""
    if len(answer) > LONGEST_ANSWER:
        raise PokerError(f"An answer can be {LONGEST_ANSWER:,} characters long at most.")
    text = _LABEL.sub("", plain_text(answer))
    if isinstance(entry, Case):
        if percent := _PERCENT.fullmatch(text):
            return abs(float(percent[1].replace(",", ".")) - entry.percent) <= PERCENT_TOLERANCE
        raise PokerError(f"{quoted(answer)} is not a percentage.")
    claims = read_claims(text)
    return (
        claims.cards <= {card for five in entry.fives for card in five}
        and _outcome_agrees(claims, entry.winners, len(entry.fives))
        and (not claims.hands or _hands_agree(claims.hands, entry.hands, entry.winners))
    )


def _outcome_agrees(claims: Claims, winners: list[int], players: int) -> bool:
    return (
        (not claims.draw or len(winners) > 1)
        and (not claims.winners or sorted(set(claims.winners)) == winners)
        and all(0 <= loser < players and loser not in winners for loser in claims.losers)
    )


def _hands_agree(named: list[NamedHand], hands: list[Hand], winners: list[int]) -> bool:
    losing = [hand for player, hand in enumerate(hands) if player not in winners]
    in_order = [each for each in named if each.whose is None]
    if len(in_order) not in (0, 1, len(hands)):
        return False
    # One category for a line of several hands is taken to be the winner's.
    places = iter(hands if len(in_order) > 1 else [hands[winners[0]]])
    for each in named:
        match each.whose:
            case None:
                meant = [next(places)]
            case "winner":
                meant = [hands[winners[0]]]
            case "loser":
                meant = losing
            case player:
                meant = hands[player : player + 1]
        if not any(_describes(each, hand) for hand in meant):
            return False
    return True


def _describes(named: NamedHand, hand: Hand) -> bool:
    royal = named.name.startswith("royal")
    if hand.category is not CATEGORY_WORDS[named.name] or (royal and hand.name != ROYAL_FLUSH):
        return False
    ranks = list(dict.fromkeys(card.rank for card in hand))
    if not named.ranks or not set(named.ranks) <= set(ranks):
        return not named.ranks
    if hand.is_high_card and named.whose == "winner":
        # "Wins with high card: 9" names the card that decides, wherever it stands.
        return True
    groups = PATTERNS[hand.category].groups
    if not groups:
        return ranks[0] in named.ranks
    made = ranks[: max(1, sum(size > 1 for size in groups))]
    said = named.ranks[: len(made)]
    return said == made[: len(said)] or (hand.is_two_pair and said == made[::-1])
