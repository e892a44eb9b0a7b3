"""Reads the Poker Hand History format (https://phh.readthedocs.io): `.phh` and `.phhs`."""

import re
import tomllib
from collections.abc import Iterator
from dataclasses import replace
from datetime import date, datetime, time
from decimal import Decimal
from typing import Any

from poker.cards.money import LARGEST_AMOUNT
from poker.cards.notation import check_one_deck, read_cards
from poker.errors import PokerError, located, quoted, whole_number
from poker.formats.phh_story import Story, after_forced_bets
from poker.formats.plain_hands import record_events
from poker.ranking.games import MOST_PLAYERS, Game, game_named
from poker.ranking.names import player_name
from poker.table.betting import Betting
from poker.table.events import Money
from poker.table.payout import contest_at_end, payouts
from poker.table.played_hand import Limit, Origin, PlayedHand, Player

VARIANTS = {
    "NT": ("holdem", Limit.NONE),
    "FT": ("holdem", Limit.FIXED),
    "NS": ("short-deck", Limit.NONE),
    "PO": ("omaha", Limit.POT),
    "FO/8": ("omaha-hi-lo", Limit.FIXED),
}
Fields = dict[str, Any]

_VARIANT = re.compile(r"""^[ \t]*variant[ \t]*=[ \t]*['"]""", re.MULTILINE)
PHH_HEADING = re.compile(r"^[ \t]*\[[^\[\],\n]+\][ \t]*(?:#.*)?\r?$", re.MULTILINE)


def is_phh(text: str) -> bool:
    return bool(_VARIANT.search(text))


def phh_pieces(text: str) -> Iterator[tuple[int, str]]:
    """Each hand's first line and text. They are parsed apart, so a bad one spoils no other."""
    line, start, body = 1, 0, 0
    for heading in PHH_HEADING.finditer(text):
        if body or is_phh(text[: heading.start()]):
            yield line, text[body : heading.start()]
        line += text.count("\n", start, heading.start())
        start, body = heading.span()
    yield line, text[body:]


def read_phh(text: str) -> PlayedHand:
    try:
        fields = tomllib.loads(text, parse_float=Decimal)
    except (ValueError, RecursionError) as error:
        raise PokerError(f"It isn't valid TOML: {str(error).partition(' (at ')[0]}.") from None
    variant = fields.get("variant")
    if not isinstance(variant, str) or variant not in VARIANTS:
        raise PokerError(f"Its variant is {quoted(variant)}, not one of {', '.join(VARIANTS)}.")
    name, limit = VARIANTS[variant]
    stacks = _amounts(fields, "starting_stacks", len(_list(fields, "starting_stacks")))
    count = whole_number(len(stacks), "The number of players", 2, MOST_PLAYERS)
    if min(stacks) <= 0:
        raise PokerError("A player starts with no chips.")
    story = _story(fields, game_named(name), stacks)
    names = _list(fields, "players", count) if "players" in fields else [""] * count
    seats = _list(fields, "seats", count) if "seats" in fields else [0] * count
    styles = _list(fields, "_styles", count) if "_styles" in fields else [""] * count
    players = tuple(
        Player(
            str(names[at]) or player_name(at),
            stacks[at],
            story.cards[at],
            seat=whole_number(seats[at], "A seat", 0, 10**9),
            style=str(styles[at]),
        )
        for at in range(count)
    )
    others = _list(fields, "_other_boards") if "_other_boards" in fields else []
    hand = PlayedHand(
        str(fields.get("hand", "")),
        name,
        story.betting.big_blind,
        players,
        tuple(story.betting.events),
        story.board,
        _hero(fields, story),
        story.over,
        tuple(read_cards(str(board)) for board in others),
        next((each for each in Limit if each == fields.get("_limit")), limit),
        _origin(fields),
        read_cards(str(fields.get("_unclaimed", ""))),
    )
    check_one_deck([*zip(hand.names, hand.cards), ("the board", hand.board)])
    if "_awarded" in fields:
        return _as_awarded(hand, fields)
    return _paid_out(hand, story, fields) if story.over else hand


def _story(fields: Fields, game: Game, stacks: list[Money]) -> Story:
    """`_events` stands for the betting where PHH can't tell it: see `phh_writer.py`."""
    story = Story(game, _after_forced_bets(fields, stacks))
    for action in _list(fields, "actions"):
        with located(f"The action {quoted(action)}"):
            told = " ".join(str(action).partition("#")[0].split())
            story.tell(told, cards_only="_events" in fields)
    if "_events" in fields:
        story.betting = Betting(stacks, story.betting.big_blind)
        record_events(str(fields["_events"]), game, story.betting)
    return story


def _after_forced_bets(fields: Fields, stacks: list[Money]) -> Betting:
    count = len(stacks)
    antes, blinds = _amounts(fields, "antes", count), _amounts(fields, "blinds_or_straddles", count)
    big_blind = _money(fields.get("min_bet", fields.get("small_bet")), "min_bet")
    if big_blind <= 0 or min(antes) < 0 or not any(antes + blinds):
        raise PokerError("It needs a smallest bet, and a blind or an ante.")
    return after_forced_bets(stacks, big_blind, antes, blinds)


def _paid_out(hand: PlayedHand, story: Story, fields: Fields) -> PlayedHand:
    """By the rules where the cards are known. The file's own figures then tell of any rake."""
    shown = [player for player in hand.live if player not in story.mucked] or hand.live
    judged = (len(shown) == 1 or all(hand.cards[at] for at in shown)) and not hand.other_boards
    collected = payouts(contest_at_end(hand, shown), story.betting) if judged else None
    if "finishing_stacks" in fields:
        ends = _amounts(fields, "finishing_stacks", len(hand.players))
        stated = [end - left for end, left in zip(ends, story.betting.stacks)]
        _check_winnings(stated, collected, hand)
        collected = stated
    if collected is None:
        return replace(hand, finished=False)
    players = (player._replace(collected=won) for player, won in zip(hand.players, collected))
    return replace(hand, players=tuple(players))


def _as_awarded(hand: PlayedHand, fields: Fields) -> PlayedHand:
    """A site's own word for who was paid, which needs no cards to be known."""
    count = len(hand.players)
    awarded = _amounts(fields, "_awarded", count)
    cashed = _amounts(fields, "_cashed", count) if "_cashed" in fields else [0] * count
    players = tuple(
        player._replace(collected=won, cashed=beside)
        for player, won, beside in zip(hand.players, awarded, cashed)
    )
    hand = replace(hand, players=players, finished=True)
    added = _money(fields.get("_added", 0), "_added")
    if min(awarded) < 0 or hand.rake < -added or not hand.live:
        raise PokerError("More is awarded than was put in.")
    if hand.final_stacks != _amounts(fields, "finishing_stacks", count):
        raise PokerError("Its finishing stacks don't follow from its actions.")
    return hand


def _check_winnings(stated: list[Money], due: list[Money] | None, hand: PlayedHand) -> None:
    winners = hand.live if due is None else [at for at, won in enumerate(due) if won]
    # Rake takes from the winners, and odd chips may fall otherwise. Nothing else may differ.
    if min(stated) < 0 or any(won and at not in winners for at, won in enumerate(stated)):
        raise PokerError("Its finishing stacks don't follow from its actions.")
    if sum(stated) > sum(hand.paid):
        raise PokerError("Its finishing stacks hold more than its starting stacks.")


def _hero(fields: Fields, story: Story) -> int | None:
    """The one who is named, from 1, or else the only one whose cards were known from the deal."""
    if "_hero" in fields:
        number = whole_number(fields["_hero"], "The hero", 0, len(story.cards))
        return number - 1 if number else None
    return story.seen_dealt[0] if len(story.seen_dealt) == 1 else None


def _origin(fields: Fields) -> Origin:
    try:
        day = date(fields["year"], fields["month"], fields["day"])
        when = datetime.combine(day, fields.get("time", time())).isoformat()
    except (KeyError, OverflowError, TypeError, ValueError):
        when = ""
    site, table, unit, event = (
        str(fields.get(key, "")) for key in ("venue", "table", "currency", "event")
    )
    return Origin(site, table, when, unit, event)


def _list(fields: Fields, key: str, count: int | None = None) -> list[Any]:
    if not isinstance(found := fields.get(key), list):
        raise PokerError(f"It has no list of {key}.")
    if count not in (None, len(found)):
        raise PokerError(f"It has {count} players, but {len(found)} {key}.")
    return found


def _amounts(fields: Fields, key: str, count: int) -> list[Money]:
    return [_money(value, key) for value in _list(fields, key, count)]


def _money(value: object, key: str) -> Money:
    if isinstance(value, Decimal) and value.is_finite() and abs(value) <= LARGEST_AMOUNT:
        return Decimal(f"{value:f}") if int(value.as_tuple().exponent) >= -8 else round(value, 8)
    if type(value) is int and abs(value) <= LARGEST_AMOUNT:
        return value
    raise PokerError(f"In {key}, {quoted(value)} is not an amount.")
