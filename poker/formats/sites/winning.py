"""The Winning network: Americas Cardroom and others. In `raises 12 to 14`, 12 was added."""

from poker.formats.sites.dialects import Site
from poker.formats.sites.phrases import Deed

WINNING = Site(
    "Winning",
    # Its format from before 2019 is recognised, so that each hand is reported as unread.
    opening=r"(?:Game )?Hand #\d+ - |Game started at: ",
    title=r"Hand #(?P<id>\d+) - (?P<game>.*- )\d{4}/",
    table=r"^(?:Table ')?(?P<table>.*?)'? \d+-max",
    actions={
        r"(?:raises|caps) SUM": Deed.BET,
        r"posts (?:dead )?SUM": Deed.LATE_POST,
    },
)
