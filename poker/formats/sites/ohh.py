"""Open Hand History: a JSON object for each hand. Every amount is what was added."""

import json
import re
from collections import Counter
from collections.abc import Iterator
from decimal import Decimal
from itertools import accumulate
from typing import Any

from poker.cards.card import Cards
from poker.errors import PokerError, quoted
from poker.formats.amounts import as_money
from poker.formats.sites.grammar import LineKind, ParsedLine, Rake, known_cards
from poker.formats.sites.headings import parse_game, parse_time
from poker.formats.sites.parsed import Header, ParsedHand, SeatLine
from poker.formats.sites.replay import replay_hand
from poker.table.events import Money
from poker.table.played_hand import Origin, PlayedHand

OHH = "Open Hand History"
OHH_START = re.compile(r'\{\s*"ohh"\s*:')

_DEEPEST = 20
_STRING = re.compile(r'"(?:[^"\\]++|\\.)*+"?')
_BRACKET = re.compile(r"[][{}]")
_DECODER = json.JSONDecoder(parse_float=Decimal)
_ACTIONS = {
    "dealt cards": LineKind.DEALT,
    "shows cards": LineKind.SHOWN,
    "mucks cards": LineKind.SHOWN,
    "post ante": LineKind.ANTE,
    "post dead": LineKind.ANTE,
    "post sb": LineKind.SMALL_BLIND,
    "post bb": LineKind.BIG_BLIND,
    "post extra blind": LineKind.LIVE_POST,
    "straddle": LineKind.STRADDLE,
    "fold": LineKind.FOLD,
    "check": LineKind.CHECK,
    "call": LineKind.CALL,
    "bet": LineKind.BET,
    "raise": LineKind.BET,
    "added to pot": LineKind.CASH_DROP,
    **dict.fromkeys(("added chips", "sits down", "stands up"), LineKind.IGNORE),
}
_PLAY_MONEY = ("PM", "XSC", "PPC")

_Fields = dict[str, Any]


def split_ohh(text: str) -> Iterator[tuple[int, str]]:
    """Each hand's line and its text."""
    starts = [found.start() for found in OHH_START.finditer(text)]
    line = 1 + text.count("\n", 0, starts[0])
    for start, end in zip(starts, [*starts[1:], len(text)]):
        yield line, text[start:end]
        line += text.count("\n", start, end)


def read_ohh(text: str) -> PlayedHand:
    steps = (1 if it in "[{" else -1 for it in _BRACKET.findall(_STRING.sub("", text)))
    if max(accumulate(steps)) > _DEEPEST:
        raise PokerError(f"Its JSON is nested more than {_DEEPEST} deep.")
    try:
        return replay_hand(_parse(_DECODER.raw_decode(text)[0]["ohh"]))
    except PokerError:
        raise
    except json.JSONDecodeError as error:
        raise PokerError(f"Its JSON is cut off or damaged: {error.msg}.") from None
    except KeyError as error:
        raise PokerError(f"It lacks the field or player {quoted(error.args[0])}.") from None
    except (TypeError, AttributeError, ValueError, ArithmeticError):
        raise PokerError("One of its fields holds the wrong kind of value.") from None


def _parse(fields: _Fields) -> ParsedHand:
    seats = {
        it["id"]: SeatLine(_text(it["name"]), _seat(it["seat"]), _amount(it, "starting_stack"))
        for it in fields["players"]
    }
    hand = ParsedHand(_header(fields), list(seats.values()), Rake())
    dealt: Counter[str] = Counter()
    for betting_round in fields["rounds"]:
        street, cards = betting_round["street"].lower(), _cards(betting_round)
        if street in ("flop", "turn", "river"):
            dealt[street] += 1  # A second run repeats the streets.
            hand.add("", ParsedLine(LineKind.STREET, 0, cards, "", street, str(dealt[street])))
        for action in betting_round.get("actions") or ():
            if (kind := _ACTIONS.get(action["action"].lower())) is None:
                raise PokerError(f"It has the unknown action {quoted(action['action'])}.")
            if kind is not LineKind.IGNORE:
                name = "" if kind is LineKind.CASH_DROP else seats[action["player_id"]].name
                hand.add(name, ParsedLine(kind, _amount(action, "amount"), _cards(action)))
    pots = fields["pots"]
    for win in (win for pot in pots for win in pot["player_wins"]):
        name = seats[win["player_id"]].name
        hand.add(name, ParsedLine(LineKind.COLLECTED, _amount(win, "win_amount")))
        if cashed := _amount(win, "cashout_amount"):
            hand.add(name, ParsedLine(LineKind.CASHED_OUT, cashed))
    hand.total = sum(_amount(pot, "amount") for pot in pots)
    if any("rake" in pot for pot in pots):
        hand.fees = sum(_amount(pot, "rake") + _amount(pot, "jackpot") for pot in pots)
    hero = None if "Observed" in (fields.get("flags") or ()) else fields.get("hero_player_id")
    hand.heroes = [seats[hero].name] if hero in seats else list(hand.dealt)
    return hand


def _header(fields: _Fields) -> Header:
    limit = _text((fields.get("bet_limit") or {}).get("bet_type"))
    game, played_at, _ = parse_game(f"{_text(fields['game_type'])} {limit}")
    site, unit = _text(fields.get("site_name")) or OHH, _text(fields.get("currency"))
    tournament = buy_in = ""
    if info := fields.get("tournament_info") if fields.get("tournament") is not False else None:
        tournament = _text(info.get("tournament_number") or info.get("name")) or "?"
        parts = ("buyin_amount", "fee_amount", "bounty_fee_amount")
        if parts[0] in info:
            cost = sum(_amount(info, part) for part in parts)
            buy_in = f"{cost} {_text(info.get('currency')) or unit}"
    elif fields.get("tournament"):
        tournament = "?"
    origin = Origin(
        site,
        _text(fields.get("table_name")),
        parse_time(_text(fields.get("start_date_utc"))),
        "" if tournament or unit in _PLAY_MONEY else unit,
        tournament,
        buy_in,
    )
    number, button = _text(fields["game_number"]), _seat(fields.get("dealer_seat") or 0)
    return Header(number, game, played_at, _amount(fields, "big_blind_amount"), button, origin)


def _text(value: object) -> str:
    if not isinstance(value, str | int | None):
        raise TypeError
    # JSON can spell half a character, which nothing else can hold.
    return "" if value is None else str(value).encode(errors="replace").decode()


def _seat(value: object) -> int:
    if type(value) is not int or not 0 <= value < 1000:
        raise PokerError(f"{quoted(value)} is not a seat's number.")
    return value


def _cards(fields: _Fields) -> Cards:
    return known_cards(" ".join(fields.get("cards") or ()))


def _amount(fields: _Fields, key: str) -> Money:
    amount = as_money(fields.get(key) or 0, key)
    if amount < 0:
        raise PokerError(f"In {key}, {amount} is less than nothing.")
    # As on other sites, a whole amount is an `int`, and any other shows its cents.
    return int(amount) if amount == int(amount) else amount + Decimal("0.00")
