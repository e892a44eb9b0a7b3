"""PokerStars. `raises 4 to 6` ends with the street's total."""

from poker.formats.sites.dialects import Site
from poker.formats.sites.phrases import Deed

POKERSTARS = Site(
    "PokerStars",
    opening=r"(?i:PokerStars(?: \w+){0,3}? (?:Hand|Game) #)",
    title=r"#(?P<id>\w+):(?P<game>.*?)(?: - \d{4}/.*)?$",
    actions={
        r"posts small & big blinds SUM": Deed.LATE_POST,
        r"cashed out the hand for SUM": Deed.CASHED_OUT,
    },
)
