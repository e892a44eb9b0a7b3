"""The sites that write their hand histories as text.

To add one, write a `Site` here and list it in `SITES`, at the end. `WINAMAX` is a short example.
"""

import re
from decimal import Decimal
from functools import partial

from poker.formats.sites.grammar import LineKind, Rake, Site
from poker.formats.sites.partypoker import PARTYPOKER

# PokerStars. `raises 4 to 6` ends with the street's total.
POKERSTARS = Site(
    "PokerStars",
    first_line=r"(?i:PokerStars(?: \w+){0,3}? (?:Hand|Game) #)",
    header=r"#(?P<id>\w+):(?P<game>.*?)(?: - \d{4}/.*)?$",
    actions={
        r"posts small & big blinds AMOUNT": LineKind.LATE_POST,
        r"cashed out the hand for AMOUNT": LineKind.CASHED_OUT,
    },
)

# GGPoker writes as PokerStars does, with fees, promotions and insurance of its own.
GGPOKER = Site(
    "GGPoker",
    first_line=r"(?:GG)?Poker Hand #",
    header=POKERSTARS.header,
    actions={
        **POKERSTARS.actions,
        # Whoever bets this way gives the hand up if they are called.
        r"bet & muck folds": LineKind.FOLD,
        r"bet & muck IGNORED to AMOUNT": LineKind.BET_TO,
        r"bet & muck AMOUNT": LineKind.BET,
        r"posts missed blind AMOUNT": LineKind.ANTE,
        r"receives (?:cashout|all-in insurance compensation) AMOUNT": LineKind.HOUSE_PAYS,
        r"get a compensation for all-in insurance AMOUNT": LineKind.HOUSE_PAYS,
        r"pays? (?:cashout risk|premium of all-in insurance|all-in insurance premium) AMOUNT": (
            LineKind.HOUSE_TAKES
        ),
    },
    dealer_lines={r"cash drop to pot ?: total AMOUNT": LineKind.CASH_DROP},
)

# The Winning network: Americas Cardroom and others. In `raises 12 to 14`, 12 was added.
WINNING = Site(
    "Winning",
    # Its format from before 2019 is recognised, so that each hand is reported as unread.
    first_line=r"(?:Game )?Hand #\d+ - |Game started at: ",
    header=r"Hand #(?P<id>\d+) - (?P<game>.*- )\d{4}/",
    table=r"^(?:Table ')?(?P<table>.*?)'? \d+-max",
    actions={
        r"(?:raises|caps) AMOUNT": LineKind.BET,
        r"posts (?:dead )?AMOUNT": LineKind.LATE_POST,
    },
)

# Winamax. An uncalled bet isn't returned: it is part of what is collected.
WINAMAX = Site(
    "Winamax",
    first_line=r"Winamax Poker - .{0,300}HandId: ",
    header=r"HandId: #(?P<id>[\d-]+) - (?P<game>.*?)(?: - \d{4}/.*)?$",
    # Its number is in the table's name. Failing that, its own name will do.
    tournament=r""" - Tournament (?:.*\nTable.*\((?=\d+\)#)|")(?P<tournament>[^)"]+)""",
    actions={r"posts small blind AMOUNT out of position": LineKind.LATE_POST},
    dealer_lines={r"(?:escape|hold-up) to pot ?: total AMOUNT": LineKind.CASH_DROP},
)

# 888poker's German and Swedish clients translate the cards, and write the rest in English.
_RANKS = {"B": "J", "Kn": "J", "D": "Q", "E": "A"}
_SUITS = {"Kreuz": "c", "Karo": "d", "Herz": "h", "Pik": "s"}
_CARD = re.compile(rf"\b({'|'.join(_RANKS)}|10|[2-9TJQKA])({'|'.join(_SUITS)}|[cdhs])\b")
_CARDS = re.compile(r"\[[\w, ]+\]$", re.M)


def _translate_cards(text: str) -> str:
    def card(named: re.Match[str]) -> str:
        return _RANKS.get(named[1], named[1]) + _SUITS.get(named[2], named[2])

    return _CARDS.sub(lambda cards: _CARD.sub(card, cards[0]), text)


# 888poker and its network. Every amount is what was added, and no total is stated.
EIGHT88 = Site(
    "888poker",
    first_line=r"\*{5} \w[^*\n]{0,40} Hand History for Game ",
    header=r"for Game (?P<id>\d+) .*\n(?P<game>.*?)(?:\*\*\*.*)?$",
    table=r"(?:^| - )Table (?P<table>.*?)(?: \d+ Max)? \(",
    summary="** Summary **",
    preprocess=_translate_cards,
    has_totals=False,
    rake=Rake(Decimal("0.0625"), cap=5),
    actions={
        r"raises AMOUNT": LineKind.BET,
        r"posts dead (?:big )?blind AMOUNT": LineKind.LATE_POST,
    },
    dealer_lines={r"\*\* Dealing (?P<street>flop|turn|river) \*\* CARDS": LineKind.STREET},
)

# Ignition's mark after the user's name, and notes such as `(timeout)` after an action.
_NOTES = re.compile(r" +\[ME\]| ?\((?:raise|timeout|disconnect|auth|blind)[^()\n]{0,30}\)", re.I)
_ALL_IN = re.compile(r"^(.*) : All-in (?=\S+$)", re.M)
_BLINDS = {"Small Blind": "Small blind", "Dealer": "Small blind", "Big Blind": "Big blind"}


def _preprocess_ignition(text: str) -> str:
    """Drops the notes, and rewrites an all-in before the deal as a short ante or blind."""
    posts, deal, rest = _NOTES.sub("", text).partition("*** HOLE CARDS ***")

    def post(all_in: re.Match[str]) -> str:
        name = all_in[1]
        owes_ante = " : Ante chip" in posts and f"\n{name} : Ante chip" not in posts
        return f"{name} : {'Ante chip' if owes_ante else _BLINDS.get(name, 'Posts chip')} "

    return _ALL_IN.sub(post, posts) + deal + rest


# Ignition, Bovada and Bodog. Players are named by position, and the user is marked `[ME]`.
IGNITION = Site(
    "Ignition",
    first_line=r"(?:Ignition|Bovada|Bodog)[\w. ]{0,12} Hand #",
    header=r"Hand #(?P<id>\w+)(?P<game>.*?)(?: - \d{4}-.*)?$",
    table=r"(?:TBL|ID)#(?P<table>\w+)",
    hero=r"^Seat \d+: (?P<name>.{1,30}?) +\[ME\]",
    preprocess=_preprocess_ignition,
    rake=Rake(Decimal("0.05"), cap=4),
    actions={
        r"(?:ante/)?small blind AMOUNT": LineKind.SMALL_BLIND,
        r"big blind(?:/bring in)? AMOUNT": LineKind.BIG_BLIND,
        r"ante chip AMOUNT": LineKind.ANTE,
        r"posts chip AMOUNT": LineKind.LIVE_POST,
        r"posts dead chip AMOUNT": LineKind.LATE_POST,
        r"(?:raises|all-in) IGNORED to AMOUNT": LineKind.BET_TO,
        r"(?:raises|all-in|double bets) AMOUNT": LineKind.BET,
        r"card dealt to a spot CARDS": LineKind.DEALT,
        r"does not show CARDS": LineKind.SHOWN,
        r"return uncalled (?:portion of bet|blind) AMOUNT": LineKind.UNCALLED_BET,
        r"hand result(?:-side pot)? AMOUNT": LineKind.COLLECTED,
    },
)

# CoinPoker. Its heading puts any ante after the blinds, where others put it first.
COINPOKER = Site(
    "CoinPoker",
    first_line=r"CoinPoker Hand #",
    header=r"#(?P<id>\w+):(?P<game>.*?)(?: \d{4}/.*)?$",
    tournament=r"^Tournament (?:'.*' '|#)(?P<tournament>\d+)",
    preprocess=partial(re.compile(r"\A(.*\([^()/\n]+/[^()/\n]+)/[^()/\n]+").sub, r"\1"),
    actions={
        **POKERSTARS.actions,
        r"posts auto big blind AMOUNT": LineKind.LIVE_POST,
        r"allin AMOUNT": LineKind.BET,
        r"return AMOUNT": LineKind.UNCALLED_BET,
    },
    dealer_lines={r"(?:mega )?splash dropped AMOUNT": LineKind.CASH_DROP},
)

# Any other room that writes as PokerStars does, such as PPPoker. Its heading gives its name.
OTHER_ROOM = Site(
    "rooms that write as PokerStars does",
    first_line=(
        r"(?=[^\n#]{0,90}+#)"  # This rules most lines out quickly.
        r"(?:[\w.]{1,20}+ ){1,4}?(?:Hand|Game) #[\w-]+: .{0,300}(?i:hold.?em|omaha|limit)"
    ),
    header=r"^(?P<site>.*?) (?:Hand|Game) #(?P<id>[\w-]+):(?P<game>.*?)(?: - \d{4}/.*)?$",
    actions=POKERSTARS.actions,
)

# One file may hold hands from several of these. The first that fits a heading counts.
SITES = (
    POKERSTARS,
    GGPOKER,
    WINNING,
    WINAMAX,
    EIGHT88,
    IGNITION,
    PARTYPOKER,
    COINPOKER,
    OTHER_ROOM,
)
