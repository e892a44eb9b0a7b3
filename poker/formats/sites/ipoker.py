"""iPoker's XML: a session's heading, and then a `<game>` for each hand.

Each is parsed alone, so that damage costs one hand, and no document type can define an entity.
"""

import re
from collections.abc import Callable, Iterator, Mapping
from functools import lru_cache, partial
from xml.etree.ElementTree import Element, ParseError, fromstring

from poker.cards.card import Cards
from poker.errors import PokerError, quoted
from poker.formats.amounts import AMOUNT, currency, sum_amounts
from poker.formats.sites.grammar import LineKind, ParsedLine, Rake, known_cards
from poker.formats.sites.headings import parse_game, parse_time
from poker.formats.sites.parsed import Header, ParsedHand, SeatLine
from poker.formats.sites.replay import replay_hand
from poker.table.events import Money
from poker.table.played_hand import Finish, Origin, PlayedHand

IPOKER = "iPoker"
GAME_START = re.compile(r"<game\s")

_PART = re.compile(r"<(session|game)\s")
_DEEPEST = 8
_LONGEST_HEADING = 20_000
_ACTIONS = {
    "0": LineKind.FOLD,
    "1": LineKind.SMALL_BLIND,
    "2": LineKind.BIG_BLIND,
    "3": LineKind.CALL,
    "4": LineKind.CHECK,
    "5": LineKind.BET,
    "6": LineKind.BET,
    "7": LineKind.BET,  # all-in
    "8": LineKind.IGNORE,  # sits out
    "9": LineKind.IGNORE,
    "15": LineKind.ANTE,
    "23": LineKind.BET_TO,
}
# The client translates the limit.
_LIMITS = {"БЛ": "NL", "SL": "NL", "ПЛ": "PL", "LP": "PL", "L": "Limit", "LZ": "Limit"}
_SUIT_FIRST = re.compile(r"\b([CDHS])(10|[2-9TJQKA])\b", re.I)


def is_ipoker(text: str) -> bool:
    return "<session" in text[:_LONGEST_HEADING] and "sessioncode" in text[:_LONGEST_HEADING]


def split_sessions(text: str) -> Iterator[tuple[int, str, Callable[[str], PlayedHand]]]:
    """Each hand's line, its text, and its reader."""
    starts, heading, line, counted = list(_PART.finditer(text)), "", 1, 0
    for start, end in zip(starts, [*(each.start() for each in starts[1:]), len(text)]):
        line, counted = line + text.count("\n", counted, start.start()), start.start()
        if start[1] == "session":
            heading = text[counted:end][:_LONGEST_HEADING]
        else:
            yield line, text[counted:end], partial(_read_game, heading)


def last_heading(text: str) -> str:
    """The heading that hands after this text belong to, on one line."""
    heading = text[text.rfind("<session") :][:_LONGEST_HEADING]
    return GAME_START.split(heading, 1)[0].replace("\n", " ")


def _element(text: str, tag: str) -> Element:
    inner, end, _ = text.partition(f"</{tag}>")
    if not end:
        raise PokerError("It is cut off.")
    try:
        element = fromstring(inner[max(0, inner.find(f"<{tag}")) :] + end)
    except (ParseError, ValueError) as error:
        raise PokerError(f"Its XML is damaged: {str(error).partition(':')[0]}.") from None
    if element.find("/".join("*" * _DEEPEST)) is not None:
        raise PokerError(f"Its XML is nested more than {_DEEPEST} deep.")
    return element


@lru_cache(maxsize=4)
def _session(heading: str) -> Mapping[str, str]:
    return {field.tag: (field.text or "").strip() for field in _element(heading, "general")}


def _read_game(heading: str, text: str) -> PlayedHand:
    session, game = _session(heading), _element(text, "game")
    players = [it for it in game.findall("general/players/player") if it.get("name")]
    seats = [
        SeatLine(it.get("name", ""), _number(it, "seat"), _amount(it, "chips")) for it in players
    ]
    hand = ParsedHand(_header(session, game, players), seats, Rake())
    hand.wins_uncalled = "client_version" not in session
    for seat, player in zip(seats, players):
        hand.paid[seat.name] = _amount(player, "bet")
        if won := _amount(player, "win"):
            hand.add(seat.name, ParsedLine(LineKind.COLLECTED, won))
    for each in sorted(game.findall("round"), key=partial(_number, key="no")):
        _add_round(hand, each)
    hand.heroes = [hero := session.get("nickname", "")]
    place = session.get("place", "")
    if hand.header.origin.tournament and re.fullmatch("[0-9]{1,7}", place) and "</session>" in text:
        prize = session.get("win", "")
        hand.finishes[hero] = Finish(int(place), sum_amounts(prize), unit=_unit(session, prize))
    return replay_hand(hand)


def _header(session: Mapping[str, str], game: Element, players: list[Element]) -> Header:
    words = [_LIMITS.get(word, word) for word in session.get("gametype", "").split()]
    if words[:1] in (["NL"], ["PL"], ["Limit"]):
        # Some clients leave the game's name out.
        held = game.findtext("round/cards[@type='Pocket']", "").split()
        words.insert(0, "Omaha" if len(held) > 2 else "Holdem")
    played, limit, big_blind = parse_game(" ".join(words) + ")")
    table, tournament, buy_in = session.get("tablename", ""), "", ""
    if session.get("tournamentname") or session.get("tournamentcode"):
        tournament = session.get("tournamentcode") or table.rpartition(" ")[2] or "?"
        if re.fullmatch(AMOUNT, cost := session.get("totalbuyin", "")):
            buy_in = f"{sum_amounts(cost)} {_unit(session, cost)}"
    real = session.get("mode", "real") == "real" and not tournament
    stack = players[0].get("chips", "") if players else ""
    unit = (session.get("tablecurrency") or _unit(session, stack)) if real else ""
    when = parse_time(game.findtext("general/startdate", ""))
    button = next((_number(it, "seat") for it in players if it.get("dealer") == "1"), 0)
    big_blind = sum_amounts(game.findtext("general/bigblind", "")) or big_blind
    origin = Origin(IPOKER, table, when, unit, tournament, buy_in)
    return Header(game.get("gamecode", ""), played, limit, big_blind, button, origin)


def _add_round(hand: ParsedHand, betting_round: Element) -> None:
    for cards in betting_round.findall("cards"):
        street, shown = cards.get("type", "").lower(), _cards(cards.text or "")
        if street == "pocket":
            hand.add(cards.get("player", ""), ParsedLine(LineKind.SHOWN, cards=shown))
        elif street in ("flop", "turn", "river"):
            run = cards.get("board", "")
            hand.add("", ParsedLine(LineKind.STREET, cards=shown, street=street, run=run))
    actions = sorted(betting_round.findall("action"), key=partial(_number, key="no"))
    for action in actions:
        if (kind := _ACTIONS.get(action.get("type", ""))) is None:
            raise PokerError(f"An action has the unknown type {quoted(action.get('type', ''))}.")
        name = action.get("player", "")
        if betting_round.get("no") == "0":
            kind = _post(hand, name, kind, antes=any(it.get("type") == "15" for it in actions))
        hand.add(name, ParsedLine(kind, _amount(action, "sum")))


def _post(hand: ParsedHand, name: str, kind: LineKind, *, antes: bool) -> LineKind:
    """Before the deal, an all-in is the next post that is due, and a second big blind is late."""
    posted = {line.kind for _, line in hand.actions}
    if kind is LineKind.BET:
        if antes and all(by != name for by, _ in hand.actions):
            return LineKind.ANTE
        kind = LineKind.BIG_BLIND if LineKind.SMALL_BLIND in posted else LineKind.SMALL_BLIND
    return LineKind.LIVE_POST if kind is LineKind.BIG_BLIND and kind in posted else kind


def _cards(text: str) -> Cards:
    return known_cards(_SUIT_FIRST.sub(r"\2\1", text.upper().replace("X", "")).strip())


def _unit(session: Mapping[str, str], amount: str) -> str:
    return currency("", amount) or session.get("currency", "")


def _amount(element: Element, key: str) -> Money:
    if not re.fullmatch(AMOUNT, text := element.get(key, "").strip() or "0"):
        raise PokerError(f"In {key}, {quoted(text)} is not an amount.")
    return sum_amounts(text)


def _number(element: Element, key: str) -> int:
    if not re.fullmatch("[0-9]{1,9}", text := element.get(key, "")):
        raise PokerError(f"In {key}, {quoted(text)} is not a whole number.")
    return int(text)
