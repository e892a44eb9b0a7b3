"""What the user says of their opponents: each one's kind, and the ranges that they have set."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from poker.coach.facts.holding import tightness_named
from poker.coach.player_types import TYPICAL, PlayerProfile, kind_named
from poker.errors import located
from poker.ranges.notation import read_range
from poker.ranking.games import HOLDEM
from poker.table.played_hand import PlayedHand
from poker.table.setup import Said, player_at, seat_of

_OWNED = re.compile(r"(\d{1,2})@(\d{1,3}):(.*)", re.DOTALL)


class EditedRange(NamedTuple):
    """It takes the place of the range that was read. Later betting narrows it."""

    player: int
    moves: int  # made in the hand by then
    text: str

    def key(self, players: int) -> str:
        return f"{seat_of(self.player, players)}@{self.moves}:{self.text}"


def edited_range(said: Said, hand: PlayedHand) -> EditedRange | None:
    """`4@7:QQ+` is seat 4's after seven moves. A range alone is the last bettor's, as of now."""
    given, moves = said("range") or "", [event for event in hand.events if event.is_choice]
    others = [player for player in hand.live if player != hand.hero]
    bettors = [it.player for it in moves if it.is_bet_or_raise and it.player in others]
    with located("Their range"):
        if owned := _OWNED.fullmatch(given):
            edited = EditedRange(player_at(owned[1], len(hand.players)), int(owned[2]), owned[3])
        else:
            edited = EditedRange((bettors or others or [0])[-1], len(moves), given)
        if not edited.text.strip() or edited.moves > len(moves):
            return None
        read_range(edited.text, HOLDEM)
    return edited


def profiles_said(said: Said, hand: PlayedHand, kinds: Sequence[str]) -> list[PlayerProfile]:
    best = tightness_named(said("opponent") or "any").top_percent
    starts_from = f"{best}%" if best < 100 else ""
    profiles = [PlayerProfile(kind_named(it) if it else TYPICAL, starts_from) for it in kinds]
    if edited := edited_range(said, hand):
        forced = sum(not event.is_choice for event in hand.events)
        told = (forced + edited.moves, edited.text)
        profiles[edited.player] = profiles[edited.player]._replace(edited=told)
    return profiles
