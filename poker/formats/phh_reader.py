"""Reads the Poker Hand History format (https://phh.readthedocs.io): `.phh` and `.phhs`."""

import re
import tomllib
from collections.abc import Iterator
from dataclasses import replace
from datetime import date, datetime, time
from decimal import Decimal
from typing import Any

from poker.cards.card import Cards
from poker.cards.money import LARGEST_AMOUNT
from poker.cards.notation import check_one_deck, read_cards
from poker.errors import PokerError, located, quoted, whole_number
from poker.ranking.games import MOST_PLAYERS, Game, game_named
from poker.ranking.names import player_name
from poker.table.betting import Betting, blind_posters
from poker.table.events import Money, Verb
from poker.table.payout import contest_at_end, payouts
from poker.table.played_hand import Limit, Origin, PlayedHand, Player

VARIANTS = {
    "NT": ("holdem", Limit.NONE),
    "FT": ("holdem", Limit.FIXED),
    "NS": ("short-deck", Limit.NONE),
    "PO": ("omaha", Limit.POT),
}
Fields = dict[str, Any]

_VARIANT = re.compile(r"""^[ \t]*variant[ \t]*=[ \t]*['"]""", re.MULTILINE)
_HEADING = re.compile(r"^[ \t]*\[[^\[\],\n]+\][ \t]*(?:#.*)?\r?$", re.MULTILINE)
_ACTION = re.compile(
    r"d db (?P<board>\S+)|d dh p(?P<to>\d\d?) (?P<hole>\S+)"
    r"|p(?P<by>\d\d?) (?:(?P<plain>f|cc)|cbr (?P<total>\d{1,20}(?:\.\d{1,8})?)"
    r"|sm(?: (?P<shown>\S+))?)"
)


def is_phh(text: str) -> bool:
    return bool(_VARIANT.search(text))


def phh_pieces(text: str) -> Iterator[tuple[int, str]]:
    """Each hand's first line and text. They are parsed apart, so a bad one spoils no other."""
    line, start, body = 1, 0, 0
    for heading in _HEADING.finditer(text):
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
    story = _Story(game_named(name), _after_forced_bets(fields, stacks))
    for action in _list(fields, "actions"):
        with located(f"The action {quoted(action)}"):
            story.tell(" ".join(str(action).partition("#")[0].split()))
    names = _list(fields, "players", count) if "players" in fields else [""] * count
    seats = _list(fields, "seats", count) if "seats" in fields else [0] * count
    players = tuple(
        Player(str(name) or player_name(at), stack, cards, 0, whole_number(seat, "A seat", 0, 99))
        for at, (name, stack, cards, seat) in enumerate(zip(names, stacks, story.cards, seats))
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
        limit,
        _origin(fields),
    )
    check_one_deck([*zip(hand.names, hand.cards), ("the board", hand.board)])
    return _paid_out(hand, story, fields) if story.over else hand


class _Story:
    """The hand so far, as its actions are told one by one."""

    def __init__(self, game: Game, betting: Betting) -> None:
        self.game, self.betting = game, betting
        self.cards: list[Cards] = [()] * len(betting.stacks)
        self.board: Cards = ()
        self.seen_dealt: list[int] = []
        self.mucked: set[int] = set()

    @property
    def over(self) -> bool:
        last = self.betting.round == len(self.game.streets) - 1
        return len(self.betting.live) == 1 or (last and self.betting.to_act is None)

    def tell(self, action: str) -> None:
        if not action:
            return
        if not (said := _ACTION.fullmatch(action)):
            raise PokerError("It isn't one that PHH has for this game.")
        if said["board"]:
            self._deal_board(read_cards(said["board"]))
            return
        player = whole_number(said["to"] or said["by"], "The player", 1, len(self.cards)) - 1
        if said["plain"] or said["total"]:
            self._bet(player, said["plain"], said["total"])
        elif cards := said["hole"] or said["shown"]:
            self._learn(player, cards)
            if said["hole"] and self.cards[player]:
                self.seen_dealt.append(player)
        else:
            self.mucked.add(player)

    def _learn(self, player: int, text: str) -> None:
        if "?" not in text and text != "-":
            cards = read_cards(text)
            self.game.check_hand(cards)
            if self.cards[player] and set(cards) != set(self.cards[player]):
                raise PokerError("The player was dealt other cards.")
            self.cards[player] = self.cards[player] or cards

    def _deal_board(self, cards: Cards) -> None:
        if self.over or self.betting.to_act is not None:
            raise PokerError("No card is due.")
        self.board = read_cards(self.board + cards)
        self.game.check_deck(cards)
        wanted = self.game.streets[self.betting.round + 1].board
        if len(self.board) > wanted:
            raise PokerError(f"The board has {wanted} cards here, not {len(self.board)}.")
        if len(self.board) == wanted:
            self.betting.next_round()

    def _bet(self, player: int, plain: str | None, total: str | None) -> None:
        betting = self.betting
        if player != betting.to_act:
            raise PokerError("It isn't that player's turn.")
        call, _, _, opening = betting.options(player)
        if total is not None:
            amount = Decimal(total) if "." in total else int(total)
            if amount <= max(betting.bets):
                raise PokerError("It is no more than the bet that stands.")
            betting.record(
                player, Verb.BET if opening else Verb.RAISE, amount - betting.bets[player]
            )
        elif plain == "f":
            betting.record(player, Verb.FOLD)
        else:
            betting.record(player, Verb.CALL if call else Verb.CHECK, call)


def _after_forced_bets(fields: Fields, stacks: list[Money]) -> Betting:
    count = len(stacks)
    antes, blinds = _amounts(fields, "antes", count), _amounts(fields, "blinds_or_straddles", count)
    big_blind = _money(fields.get("min_bet", fields.get("small_bet")), "min_bet")
    if big_blind <= 0 or min(antes) < 0 or not any(antes + blinds):
        raise PokerError("It needs a smallest bet, and a blind or an ante.")
    betting = Betting(stacks, big_blind)
    # Both lists start from the small blind, which heads-up is the second player.
    posters = [*blind_posters(count), *range(2, count)]
    for player, ante in zip(posters, antes):
        if ante:
            betting.force(player, Verb.ANTE, ante)
    for player, blind in sorted(zip(posters, blinds), key=lambda post: post[1] < 0):
        if blind:
            betting.force(player, Verb.POST, max(blind, -blind))
    return betting


def _paid_out(hand: PlayedHand, story: _Story, fields: Fields) -> PlayedHand:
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


def _check_winnings(stated: list[Money], due: list[Money] | None, hand: PlayedHand) -> None:
    winners = hand.live if due is None else [at for at, won in enumerate(due) if won]
    # Rake takes from the winners, and odd chips may fall otherwise. Nothing else may differ.
    if min(stated) < 0 or any(won and at not in winners for at, won in enumerate(stated)):
        raise PokerError("Its finishing stacks don't follow from its actions.")
    if sum(stated) > sum(hand.paid):
        raise PokerError("Its finishing stacks hold more than its starting stacks.")


def _hero(fields: Fields, story: _Story) -> int | None:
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
