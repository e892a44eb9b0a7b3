"""Reads the Poker Hand History format (https://phh.readthedocs.io): `.phh` and `.phhs`."""

import re
import tomllib
from collections.abc import Iterator
from dataclasses import replace
from datetime import date, datetime, time
from decimal import Decimal
from typing import Any

from poker.cards.card import check_one_deck, read_cards
from poker.errors import PokerError, located, quoted, whole_number
from poker.formats.amounts import DECIMAL_PLACES, as_money, currency
from poker.formats.hand_json import record_events, with_finishes
from poker.formats.phh.replay import PhhReplay, payouts_by_rules
from poker.ranking.games import MOST_PLAYERS, Game, game_named
from poker.ranking.names import player_name
from poker.table.betting import Betting
from poker.table.events import Money
from poker.table.played_hand import UNKNOWN_STACK, Limit, Origin, PlayedHand, Player

VARIANTS = {
    "NT": ("holdem", Limit.NONE),
    "FT": ("holdem", Limit.FIXED),
    "NS": ("short-deck", Limit.NONE),
    "PO": ("omaha", Limit.POT),
    "FO/8": ("omaha-hi-lo", Limit.FIXED),
}

_VARIANT = re.compile(r"""^[ \t]*variant[ \t]*=[ \t]*['"]""", re.MULTILINE)
_TOURNAMENT = re.compile(
    r"\b(?:tournament|tourney|championship|main event|event #|freeroll|sit.?(?:n|&|and).?go)", re.I
)
# A table whose name starts with `_` is a private field of the hand above it.
PHH_HEADER = re.compile(r"^[ \t]*\[(?!(?:\w+\.)?_)[^\[\],\n]+\][ \t]*(?:#.*)?\r?$", re.MULTILINE)

# tomllib's time and memory grow with the square of a dotted key's length.
_MOST_DOTS = 32
_DEEP_KEY = re.compile(
    rf"""(?:\.[ \t]*+(?:[\w-]++|"(?:[^"\\\n]|\\.)*+"|'[^'\n]*+')[ \t]*+){{{_MOST_DOTS + 1}}}"""
)

# A card room takes a tenth of the pot at most, and perhaps a drop for its jackpot.
_MOST_RAKE = Decimal("0.1")
_MOST_DROP = 3  # big blinds

_Fields = dict[str, Any]


def is_phh(text: str) -> bool:
    return bool(_VARIANT.search(text))


def split_phh(text: str) -> Iterator[tuple[int, str]]:
    """Each hand's first line and text. Each is parsed alone, so a bad one spoils no other."""
    line, start, body = 1, 0, 0
    for header in PHH_HEADER.finditer(text):
        if body or is_phh(text[: header.start()]):
            yield line, text[body : header.start()]
        line += text.count("\n", start, header.start())
        start, body = header.span()
    yield line, text[body:]


def read_phh(text: str) -> PlayedHand:
    fields = _parse_toml(text)
    variant = fields.get("variant")
    if not isinstance(variant, str) or variant not in VARIANTS:
        raise PokerError(f"Its variant is {quoted(variant)}, not one of {', '.join(VARIANTS)}.")
    name, limit = VARIANTS[variant]
    stacks = _stacks(fields, "starting_stacks")
    count = whole_number(len(stacks), "The number of players", 2, MOST_PLAYERS)
    if min(stacks) <= 0:
        raise PokerError("A player starts with no chips.")
    replay = _replay(fields, game_named(name), stacks)
    names = _list(fields, "players", count) if "players" in fields else [""] * count
    seats = _list(fields, "seats", count) if "seats" in fields else [0] * count
    styles = _list(fields, "_styles", count) if "_styles" in fields else [""] * count
    players = tuple(
        Player(
            str(names[at]) or player_name(at),
            stacks[at],
            replay.cards[at],
            seat=whole_number(seats[at], "A seat", 0, 10**9),
            style=str(styles[at]),
        )
        for at in range(count)
    )
    if "_finishes" in fields:
        players = with_finishes(players, fields["_finishes"])
    others = _list(fields, "_other_boards") if "_other_boards" in fields else []
    hand = PlayedHand(
        str(fields.get("hand", "")),
        name,
        replay.betting.big_blind,
        players,
        tuple(replay.betting.events),
        replay.board,
        _hero(fields, replay),
        replay.over,
        tuple(read_cards(str(board)) for board in others),
        next((each for each in Limit if each == fields.get("_limit")), limit),
        _origin(fields),
        read_cards(str(fields.get("_unclaimed", ""))),
    )
    check_one_deck([*zip(hand.names, hand.cards), ("the board", hand.board)])
    if "_awarded" in fields:
        return _as_awarded(hand, fields)
    if not replay.over or (collected := _collected(hand, replay, fields)) is None:
        return replace(hand, finished=False)
    paid = (player._replace(collected=won) for player, won in zip(players, collected))
    return replace(hand, players=tuple(paid))


def _replay(fields: _Fields, game: Game, stacks: list[Money]) -> PhhReplay:
    """`_events` stands for the betting where PHH can't state it exactly: see `writer.py`."""
    antes, blinds = (_amounts(fields, key, len(stacks)) for key in ("antes", "blinds_or_straddles"))
    big_blind = as_money(fields.get("min_bet", fields.get("small_bet")), "min_bet")
    if big_blind <= 0 or min(antes) < 0 or not any(antes + blinds):
        raise PokerError("It needs a smallest bet, and a blind or an ante.")
    replay = PhhReplay(game, stacks, big_blind, antes, blinds)
    for action in _list(fields, "actions"):
        with located(f"The action {quoted(action)}"):
            text = " ".join(str(action).partition("#")[0].split())
            replay.apply(text, cards_only="_events" in fields)
    if "_events" in fields:
        replay.betting = Betting(stacks, big_blind)
        record_events(str(fields["_events"]), game, replay.betting)
    return replay


def _as_awarded(hand: PlayedHand, fields: _Fields) -> PlayedHand:
    """The hand with the payouts that our export stated, which need no cards to be known."""
    count = len(hand.players)
    awarded = _amounts(fields, "_awarded", count)
    cashed = _amounts(fields, "_cashed", count) if "_cashed" in fields else [0] * count
    players = tuple(
        player._replace(collected=won, cashed=cash_out)
        for player, won, cash_out in zip(hand.players, awarded, cashed)
    )
    hand = replace(hand, players=players, finished=True)
    added = as_money(fields.get("_added", 0), "_added")
    if min(awarded) < 0 or hand.rake < -added or not hand.live:
        raise PokerError("More is awarded than was put in.")
    if hand.final_stacks != _stacks(fields, "finishing_stacks", count):
        raise PokerError("Its finishing stacks don't follow from its actions.")
    return hand


def _collected(hand: PlayedHand, replay: PhhReplay, fields: _Fields) -> list[Money] | None:
    """What each player collected. None if neither the cards nor the stated amounts show it."""
    due = payouts_by_rules(hand, replay, trimming=fields.get("ante_trimming_status") is True)
    betting, count = replay.betting, len(hand.players)
    ends = _stacks(fields, "finishing_stacks", count) if "finishing_stacks" in fields else []
    winnings = _amounts(fields, "winnings", count) if "winnings" in fields else []
    if ends and UNKNOWN_STACK not in ends + hand.stacks:
        what, stated = "finishing stacks", [end - left for end, left in zip(ends, betting.stacks)]
    elif any(winnings):
        what, stated = "winnings", _with_refund(winnings, betting)
    else:
        return due
    # Rounded thirds of a pot can come to a hair more than the whole.
    if 0 < (excess := sum(stated) - betting.pot) <= count * Decimal(10) ** -DECIMAL_PLACES:
        stated[stated.index(max(stated))] -= excess
    # Rake takes from the winners, and odd chips may fall otherwise. Nothing else may differ.
    may_win = [at in hand.live or betting.refund(at) for at in range(count)]
    owed = may_win if due is None or replay.concealed else due
    if min(stated) < 0 or any(won and not may for won, may in zip(stated, owed)):
        raise PokerError(f"Its {what} don't follow from its actions.")
    rake, pot = betting.pot - sum(stated), betting.pot - betting.uncalled
    if rake < 0:
        raise PokerError(f"Its {what} hold more than was put in.")
    if rake > _MOST_RAKE * pot + _MOST_DROP * hand.big_blind:
        raise PokerError(f"Its {what} leave {rake:,} of {pot:,} unpaid, which is more than rake.")
    return stated


def _with_refund(winnings: list[Money], betting: Betting) -> list[Money]:
    """A bet that nobody called is no part of a pot, but some files count it among the winnings."""
    if sum(winnings) > betting.pot - betting.uncalled:
        return winnings
    return [won + betting.refund(player) for player, won in enumerate(winnings)]


def _hero(fields: _Fields, replay: PhhReplay) -> int | None:
    """The player that `_hero` numbers from 1, or else the only one dealt known cards."""
    if "_hero" in fields:
        number = whole_number(fields["_hero"], "The hero", 0, len(replay.cards))
        return number - 1 if number else None
    return replay.dealt_face_up[0] if len(replay.dealt_face_up) == 1 else None


def _origin(fields: _Fields) -> Origin:
    try:
        day = date(fields["year"], fields["month"], fields["day"])
        when = datetime.combine(day, fields.get("time", time())).isoformat()
    except (KeyError, OverflowError, TypeError, ValueError):
        when = ""
    site, table, code, sign, event = (
        str(fields.get(key, ""))
        for key in ("venue", "table", "currency", "currency_symbol", "event")
    )
    unit = code or currency("", sign)
    # Any game can be an event, but our own exports name only tournaments so.
    ours = bool(event) and "_hero" in fields and not unit
    if ours or "level" in fields or _TOURNAMENT.search(event):
        return Origin(site, table, when, "", event or "Tournament", _buy_in(fields))
    return Origin(site, table, when, unit)


def _buy_in(fields: _Fields) -> str:
    stated = str(fields.get("_buy_in", ""))
    return stated if re.fullmatch(r"\d{1,13}(?:\.\d\d)? .{0,40}", stated) else ""


def _parse_toml(text: str) -> _Fields:
    if _DEEP_KEY.search(text):
        raise PokerError(f"It has a key with more than {_MOST_DOTS} dots.")
    try:
        return tomllib.loads(text, parse_float=Decimal)
    except (ValueError, RecursionError) as error:
        raise PokerError(f"It isn't valid TOML: {str(error).partition(' (at ')[0]}.") from None
    except ArithmeticError:
        raise PokerError("It has a number that is too large.") from None


def _list(fields: _Fields, key: str, count: int | None = None) -> list[Any]:
    if not isinstance(found := fields.get(key), list):
        raise PokerError(f"It has no list of {key}.")
    if count not in (None, len(found)):
        raise PokerError(f"It has {count} players, but {len(found)} {key}.")
    return found


def _amounts(fields: _Fields, key: str, count: int) -> list[Money]:
    return [as_money(value, key) for value in _list(fields, key, count)]


def _stacks(fields: _Fields, key: str, count: int | None = None) -> list[Money]:
    """`inf` is a stack that isn't known."""
    return [
        UNKNOWN_STACK if value == UNKNOWN_STACK else as_money(value, key)
        for value in _list(fields, key, count)
    ]
