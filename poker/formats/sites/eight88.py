"""888poker and its network. Every figure is what was added, and no total is stated."""

from poker.formats.sites.dialects import Site
from poker.formats.sites.phrases import Deed

EIGHT88 = Site(
    "888poker",
    opening=r"\*{5} \w[^*\n]{0,40} Hand History for Game ",
    title=r"for Game (?P<id>\d+) .*\n(?P<game>.*?)(?:\*\*\*.*)?$",
    table=r"(?:^| - )Table (?P<table>.*?)(?: \d+ Max)? \(",
    summary="** Summary **",
    states_totals=False,
    actions={r"raises SUM": Deed.BET, r"posts dead (?:big )?blind SUM": Deed.LATE_POST},
    dealing={r"\*\* Dealing (?P<street>flop|turn|river) \*\* CARDS": Deed.STREET},
)
