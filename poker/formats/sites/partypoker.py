"""partypoker's text. Older hands have no summary, and their amounts are all what was added."""

import re

from poker.formats.sites.grammar import LineKind, Site

_SUMMARY = "** Summary **"
_REWRITES = [
    (re.compile(pattern, re.M), replacement)
    for pattern, replacement in (
        (r"  +", " "),
        (r"^seat ?(?=\d+: )", "Seat "),
        (r"(?<=\d) [A-Z]{3}(?= ?[)\]])", ""),
        (r"(?<=[a-z]s)\[", " ["),
        (r"\( Play Money \)", "(Play Money)"),
        (r"\A(.*\n)(\S+/\S+) ", r"\1(\2) "),
        (r"\(Buyin ", "(Buy-in: "),
        (r"\A(.*\n.*?)(\S+ [A-Z]{3}) Buy-in", r"\1Buy-in: \2"),
        # A heading that names no limit is of a fixed one.
        (r"\A(.*\n)(?!.*\b[NP]L\b)(.*?(?:Hold.?em|Omaha))", r"\1\2 Limit"),
    )
]
_WINS_CUT_SHORT = re.compile(r" wins(?: \w\w)? ?\S*\Z")
_SMALL_BLIND = " posts small blind "
_HELD = r"[^\[]*(?P<cards>\[[^\]]*\])?"


def _preprocess(text: str) -> str:
    for pattern, replacement in _REWRITES:
        text = pattern.sub(replacement, text)
    # A second small blind is a newcomer's, and live.
    before, small_blind, after = text.partition(_SMALL_BLIND)
    text = before + small_blind + after.replace(_SMALL_BLIND, " posts live ")
    # The main pot is paid last.
    paid = " wins " in text and (" from the main pot" in text or " from the side pot" not in text)
    if _SUMMARY not in text and paid and not _WINS_CUT_SHORT.search(text):
        return f"{text}\n{_SUMMARY}"
    return text


PARTYPOKER = Site(
    "partypoker",
    first_line=r"\*{5} Hand History [Ff]or Game ",
    header=r"for Game (?P<id>\w+) .*\n(?P<game>.*)",
    table=r"^Table (?P<table>.*?) \( ?(?:Real|Play) Money",
    tournament=r"(?:Tournament #|Trny: ?|\((?=\d+\) Table #))(?P<tournament>\d+)",
    summary=_SUMMARY,
    preprocess=_preprocess,
    has_totals=False,
    wins_uncalled=True,
    after_name=" ",  # What follows a colon is chat.
    actions={
        r"posts big blind \+ dead AMOUNT": LineKind.LATE_POST,
        r"posts live AMOUNT": LineKind.LIVE_POST,
        r"(?:raises|is all-in) (?=[(\[])AMOUNT": LineKind.BET,
        r"could not respond in time\.?\(folds": LineKind.FOLD,
        r"does(?:n't| not) show CARDS": LineKind.SHOWN,
        r"wins (?:hi |lo )?AMOUNT": LineKind.COLLECTED,
        rf"cashed out balance .*collected AMOUNT, {_HELD}": LineKind.CASHED_OUT,
        rf"balance .*collected AMOUNT, {_HELD}": LineKind.COLLECTED,
        rf"balance {_HELD}": LineKind.SHOWN,
    },
    dealer_lines={
        r"\*\* Dealing (?P<street>flop|turn|river) \*\* (?:: )?CARDS": LineKind.STREET,
        r"(?:main|side) pot.* rake: AMOUNT": LineKind.RAKE,
    },
)
