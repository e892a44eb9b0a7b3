"""A hand without its names, and as a short text that a link can hold."""

import json
import zlib
from base64 import urlsafe_b64decode, urlsafe_b64encode
from dataclasses import replace

from poker.errors import PokerError
from poker.formats.hand_json import hand_from_plain, hand_to_plain
from poker.table.played_hand import PLAY_TABLE, Finish, Origin, PlayedHand
from poker.table.setup import seat_title

_LONGEST = 20_000  # characters, packed or not
_MOST_LISTS = 100  # which bounds the nesting too


def without_names(hand: PlayedHand) -> PlayedHand:
    """Players go by their seats. The hand's number, table and time would give them away too."""
    seats, origin = len(hand.players), hand.origin
    players = (
        player._replace(name="Hero" if at == hand.hero else seat_title(at, seats), finish=Finish())
        for at, player in enumerate(hand.players)
    )
    site = PLAY_TABLE if origin.site == PLAY_TABLE else ""
    bare = Origin(site, unit=origin.unit, tournament="?" if origin.tournament else "")
    return replace(hand, id="", players=tuple(players), origin=bare)


def pack(hand: PlayedHand) -> str:
    text = json.dumps(hand_to_plain(without_names(hand)), separators=(",", ":"))
    return urlsafe_b64encode(zlib.compress(text.encode(), 9)).decode().rstrip("=")


def unpack(packed: str) -> PlayedHand:
    try:
        inflater = zlib.decompressobj()
        text = inflater.decompress(urlsafe_b64decode(packed[:_LONGEST] + "=="), _LONGEST)
        if inflater.eof and text.count(b"[") + text.count(b"{") <= _MOST_LISTS:
            hand = hand_from_plain(json.loads(text))
            if hand.finished and hand.big_blind > 0:
                return without_names(hand)
    except (PokerError, ValueError, zlib.error):
        pass
    raise PokerError("This link's hand is cut short or damaged. Ask for the link again.")
