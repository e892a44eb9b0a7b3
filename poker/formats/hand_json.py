"""A played hand as plain JSON values, for storing."""

from collections.abc import Iterable, Sequence
from decimal import Decimal
from typing import Any

from poker.cards.card import read_cards, write_cards
from poker.errors import PokerError, whole_number
from poker.ranking.games import MOST_PLAYERS, Game, game_named
from poker.table.betting import Chips
from poker.table.events import ActionType, Event, Money
from poker.table.played_hand import UNKNOWN_STACK, Finish, Limit, Origin, PlayedHand, Player
from poker.table.replay import reach_round


def hand_to_plain(hand: PlayedHand) -> dict[str, Any]:
    """What follows from the events, such as who is all-in, is left out."""
    plain: dict[str, Any] = {
        "id": hand.id,
        "game": hand.game,
        "limit": hand.limit.value,
        "big_blind": str(hand.big_blind),
        "players": [_player_to_plain(player) for player in hand.players],
        "events": write_events(hand.events),
        "boards": [write_cards(board) for board in (hand.board, *hand.other_boards)],
        "hero": hand.hero,
        "finished": hand.finished,
        "origin": list(hand.origin if hand.origin.buy_in else hand.origin[:-1]),
    }
    if hand.unclaimed:
        plain["unclaimed"] = write_cards(hand.unclaimed)
    if any(player.cashed for player in hand.players):
        plain["cashed"] = [str(player.cashed) for player in hand.players]
    if finishes := finishes_to_plain(hand):
        plain["finishes"] = finishes
    return plain


def finishes_to_plain(hand: PlayedHand) -> list[list[str]] | None:
    finishes = [player.finish for player in hand.players]
    return [list(map(str, finish)) for finish in finishes] if any(map(any, finishes)) else None


def with_finishes(players: Sequence[Player], plain: Any) -> tuple[Player, ...]:
    try:
        finishes = [
            Finish(int(place), _money(prize), _money(bounties), _money(rebuys), str(unit))
            for place, prize, bounties, rebuys, unit in plain
        ]
        return tuple(it._replace(finish=end) for it, end in zip(players, finishes, strict=True))
    except (ArithmeticError, TypeError, ValueError):
        raise PokerError("Its finishes are damaged.") from None


def write_events(events: Iterable[Event]) -> str:
    return ",".join([f"{it.round} {it.player} {it.type} {it.paid or it.drawn}" for it in events])


def record_events(text: str, game: Game, chips: Chips) -> None:
    """Records in `chips` the events that `write_events` wrote."""
    try:
        for event in text.split(","):
            number, player, word, amount = event.split()
            reach_round(chips, game, int(number))
            if (action_type := ActionType(word)) is ActionType.DRAW:
                chips.record(int(player), action_type, drawn=int(amount))
            else:
                chips.record(int(player), action_type, _money(amount))
    except (ArithmeticError, LookupError, ValueError):
        raise PokerError("Its events are damaged.") from None


def _player_to_plain(player: Player) -> list[object]:
    cards = [write_cards(it) if it else "" for it in (player.dealt, player.thrown, player.drawn)]
    return [
        player.name,
        player.seat,
        player.style,
        str(player.stack),
        str(player.collected),
        *cards,
    ]


def hand_from_plain(plain: Any) -> PlayedHand:
    try:
        return _hand(plain)
    except (ArithmeticError, AttributeError, LookupError, TypeError, ValueError):
        raise PokerError("It is damaged.") from None


def _hand(plain: Any) -> PlayedHand:
    game, big_blind = game_named(plain["game"]), _money(plain["big_blind"])
    players = tuple(_player(*each) for each in plain["players"])
    last = whole_number(len(players), "The number of players", 2, MOST_PLAYERS) - 1
    if "cashed" in plain:
        amounts = zip(players, plain["cashed"], strict=True)
        players = tuple(player._replace(cashed=_money(amount)) for player, amount in amounts)
    if "finishes" in plain:
        players = with_finishes(players, plain["finishes"])
    chips = Chips([player.stack for player in players], big_blind)
    record_events(plain["events"], game, chips)
    board, *other_boards = map(read_cards, plain["boards"])
    return PlayedHand(
        str(plain["id"]),
        game.name,
        big_blind,
        players,
        tuple(chips.events),
        board,
        None if plain["hero"] is None else whole_number(plain["hero"], "The hero", 0, last),
        bool(plain["finished"]),
        tuple(other_boards),
        Limit(plain["limit"]),
        Origin(*map(str, plain["origin"])),
        read_cards(plain.get("unclaimed", "")),
    )


def _player(name: str, seat: int, style: str, stack: str, collected: str, *cards: str) -> Player:
    dealt, thrown, drawn = (read_cards(text) if text else () for text in cards)
    start = UNKNOWN_STACK if stack == str(UNKNOWN_STACK) else _money(stack)
    return Player(str(name), start, dealt, _money(collected), int(seat), str(style), thrown, drawn)


def _money(text: str) -> Money:
    return Decimal(text) if "." in text or "E-" in text else int(text)
