"""A hold'em table before its first move, and the keys that describe it in a link or a command.

In the keys, seats count from the small blind's 1, heads-up too.
"""

from collections.abc import Callable, Sequence
from typing import NamedTuple, TypeVar

from poker.cards.money import read_money
from poker.english import YOU, counted
from poker.errors import PokerError, located, quoted, whole_number
from poker.ranking.games import MOST_PLAYERS
from poker.table.betting import Betting, blind_posters
from poker.table.events import ActionType, Money
from poker.table.played_hand import PlayedHand, Player
from poker.table.positions import Position, position_of

T = TypeVar("T")
Said = Callable[[str], str | None]  # what the user gave for a key
Keys = dict[str, str]
Posts = tuple[tuple[int, Money], ...]  # each blind and straddle in order, by player

SETUP_KEYS = ("players", "seat", "blinds", "stacks", "antes", "posts", "kinds")
SEAT_NAMES = {position.name.lower().replace("_", "-"): position for position in Position}
USUAL_PLAYERS, USUAL_BLINDS, USUAL_DEPTH = 6, "1,2", 100
STRADDLE = "straddle"


def by_seat(items: Sequence[T]) -> list[T]:
    """From the order of the players to that of the seats, or back. They differ only heads-up."""
    return list(items[::-1] if len(items) == 2 else items)


def seat_of(player: int, players: int) -> int:
    return by_seat(range(players)).index(player) + 1


def place_of_position(position: Position, players: int) -> int:
    """At a small table, several names may mean the first to act."""
    small, big = blind_posters(players)
    first = (big + 1) % players
    if position in (Position.SMALL_BLIND, Position.BIG_BLIND):
        return small if position is Position.SMALL_BLIND else big
    from_button = {Position.BUTTON: 0, Position.CUTOFF: 1, Position.MIDDLE: 2}.get(position)
    return first if from_button is None else max(players - 1 - from_button, first)


def player_at(seat: str, players: int) -> int:
    """`seat` is a name or a number."""
    if (name := seat.strip().lower()) in SEAT_NAMES:
        return place_of_position(SEAT_NAMES[name], players)
    if not name.isdecimal():
        names = ", ".join(SEAT_NAMES)
        raise PokerError(f"Unknown seat {quoted(seat)}. Choose from {names}, or give a number.")
    return by_seat(range(players))[whole_number(name, "The seat", 1, players) - 1]


def seat_key(player: int, players: int) -> str:
    """Its name, unless that would mean another seat."""
    name = next(key for key, it in SEAT_NAMES.items() if it is position_of(player, players))
    return name if player_at(name, players) == player else str(seat_of(player, players))


def seat_title(player: int, players: int) -> str:
    position = position_of(player, players)
    title = position.name.replace("_", " ").capitalize()
    return f"{title} {player - 1}" if position is Position.EARLY and players > 6 else title


def in_order_of_play(players: int) -> list[int]:
    """Before the flop."""
    first = place_of_position(Position.EARLY, players)
    return [(first + step) % players for step in range(players)]


def title_in_order(seat: int, players: int) -> str:
    return seat_title(in_order_of_play(players)[seat], players)


class Setup(NamedTuple):
    """Its lists are by player."""

    user: int
    blinds: tuple[Money, Money]
    stacks: tuple[Money, ...]
    antes: tuple[Money, ...]
    kinds: tuple[str, ...]  # empty for a player who isn't marked
    posts: Posts

    @property
    def players(self) -> int:
        return len(self.stacks)

    def seated(self) -> tuple[Player, ...]:
        return tuple(
            Player(YOU, stack)
            if at == self.user
            else Player(seat_title(at, self.players), stack, style=kind)
            for at, (stack, kind) in enumerate(zip(self.stacks, self.kinds))
        )

    def posted(self) -> Betting:
        betting = Betting(self.stacks, self.blinds[1])
        for player, ante in enumerate(self.antes):
            if ante:
                betting.force(player, ActionType.ANTE, ante)
        for player, amount in self.posts:
            betting.force(player, ActionType.POST, amount)
        return betting

    def moved_to(self, user: int) -> "Setup":
        """The button has moved, and each player keeps their stack and their kind."""
        step = (self.user - user) % self.players
        stacks, kinds = self.stacks, self.kinds
        return self._replace(
            user=user, stacks=stacks[step:] + stacks[:step], kinds=kinds[step:] + kinds[:step]
        )

    def keys(self) -> Keys:
        count = self.players
        listed = ",".join(f"{seat_of(at, count)}:{paid}" for at, paid in self.posts)
        usual = {_posts(text, self.blinds, count): text for text in (STRADDLE, "")}
        others = {kind for at, kind in enumerate(self.kinds) if at != self.user}
        return {
            "players": str(count),
            "seat": seat_key(self.user, count),
            "blinds": ",".join(map(str, self.blinds)),
            "stacks": _written(self.stacks),
            "antes": _written(self.antes) if any(self.antes) else "",
            "posts": usual.get(self.posts, listed),
            "kinds": others.pop() if len(others) == 1 else _written(self.kinds),
        }


def _written(each: Sequence[object]) -> str:
    return str(each[0]) if len(set(each)) == 1 else ",".join(map(str, by_seat(each)))


def is_whole_hand(said: Said) -> bool:
    """Whether the keys give every move, and not just a few facts about the betting."""
    seated = any(map(said, ("players", "blinds", "stacks", "antes", "posts")))
    short = any(map(said, ("preflop", "flop", "turn", "river", "bet")))
    return bool(said("actions")) or (seated and not short)


def read_players(said: Said) -> int:
    given = said("players") or USUAL_PLAYERS
    return whole_number(given, "The number of players", 2, MOST_PLAYERS)


def read_setup(said: Said) -> Setup:
    """What isn't said is the most usual."""
    players = read_players(said)
    with located("Blinds"):
        blinds = _blinds(said("blinds") or USUAL_BLINDS)
    with located("Stacks"):
        given = said("stacks") or str(USUAL_DEPTH * blinds[1])
        stacks = tuple(map(read_money, one_each(given, players)))
        if not all(stacks):
            raise PokerError("Each player needs some chips.")
    with located("Antes"):
        antes = tuple(map(read_money, one_each(said("antes") or "0", players)))
    with located("Kinds"):
        kinds = tuple(kind.lower() for kind in one_each(said("kinds") or "", players))
    with located("Posts"):
        posts = _posts((said("posts") or "").lower(), blinds, players)
    return Setup(player_at(said("seat") or "button", players), blinds, stacks, antes, kinds, posts)


def one_each(text: str, players: int) -> list[str]:
    """By player, from one for all, or one for each seat."""
    given = [part.strip() for part in text.split(",")]
    if len(given) not in (1, players):
        whom = counted(players, "player")
        raise PokerError(f"Give one for all, or one for each of the {whom}, not {len(given):,}.")
    return by_seat(given * (players // len(given)))


def _blinds(text: str) -> tuple[Money, Money]:
    given = text.replace("/", ",").split(",")
    if len(given) != 2:
        raise PokerError(f"Give the small and the big, such as 1,2, not {quoted(text)}.")
    small, big = map(read_money, given)
    if not big or small > big:
        raise PokerError("The big blind must be more than 0, and no less than the small one.")
    return small, big


def _posts(text: str, blinds: tuple[Money, Money], players: int) -> Posts:
    usual = tuple(post for post in zip(blind_posters(players), blinds) if post[1])
    if text in ("", STRADDLE):
        straddler = place_of_position(Position.EARLY, players)
        return (*usual, (straddler, 2 * blinds[1])) if text and players > 2 else usual
    pairs = [post.partition(":") for post in text.split(",")]
    if len(pairs) > 2 * players or not all(colon for _, colon, _ in pairs):
        raise PokerError(f"Write {STRADDLE}, or each seat and what it posts, such as 1:1,2:2,3:4.")
    return tuple((player_at(seat, players), read_money(paid)) for seat, _, paid in pairs)


def setup_of(hand: PlayedHand) -> Setup:
    """Of a hand with a hero."""
    assert hand.hero is not None
    antes: list[Money] = [0] * len(hand.players)
    for event in hand.events:
        antes[event.player] += event.paid if event.type is ActionType.ANTE else 0
    posts = tuple((it.player, it.paid) for it in hand.events if it.type is ActionType.POST)
    small = dict(posts[:1]).get(blind_posters(len(antes))[0], 0)
    blinds = (min(small, hand.big_blind), hand.big_blind)
    kinds = tuple(player.style for player in hand.players)
    return Setup(hand.hero, blinds, tuple(hand.stacks), tuple(antes), kinds, posts)
