"""Any played hand on an oval table, and its actions as a log."""

from collections.abc import Callable, Container
from itertools import groupby
from typing import NamedTuple

from htpy import Element, Node, b, div, li, ol, p, section, span, ul

from poker.cards.card import Cards
from poker.table.betting import Betting
from poker.table.events import ActionType, Event, Money
from poker.table.played_hand import UNKNOWN_STACK, PlayedHand
from poker.table.replay import before_each, betting_of
from poker.web.parts.markup import backs, card_face, card_row, chips
from poker.words.play import did

_COLUMNS = 60  # of the grid in felt.css: any row of up to five seats divides it
_POSTS = {ActionType.POST: "blind", ActionType.ANTE: "ante"}


class _Chair(NamedTuple):
    side: str
    style: str = ""


def _plain(amount: Money) -> str:
    return f"{amount:,}"


def oval(
    hand: PlayedHand,
    *,
    face_up: Container[int] = (),
    money: Callable[[Money], str] = _plain,
    own_cards: Node = None,
    before_dealing: bool = False,
    over_seat: Callable[[int], Node] = lambda _: None,
) -> Element:
    """The hero sits at the bottom.

    Known cards show for the hero, at a showdown, and for the players in `face_up`.
    `before_dealing` stops just after the last event, though it ended a round or the hand.
    """
    betting = _after_last_event(hand) if before_dealing else betting_of(hand)
    over = hand.finished and not before_dealing
    count, seats = len(hand.players), []
    for step, chair in enumerate(_chairs(count - 1)):
        player = ((hand.hero or 0) + step) % count
        live = player in betting.live
        shown = not step or player in face_up or (over and live and len(betting.live) > 1)
        won = _winnings(hand, betting, player) if over else 0
        acting = player == betting.to_act and not hand.finished and not before_dealing
        held = (not step and own_cards) or _held(hand, player, shown=shown, live=live)
        stack = hand.final_stacks[player] if over else betting.stacks[player]
        left = "?" if stack == UNKNOWN_STACK else money(stack) if stack or over else "all-in"
        last = _prize(money(won)) if won else _last_action(hand, betting, player, money, over=over)
        states = {"out": not live, "acting": acting, "won": bool(won)}
        seats.append(
            li(class_=["seat", chair.side, states], style=chair.style or None)[
                _nameplate(hand, player, left),
                span(".held", id=f"held-{hand.id}-{player}")[held],
                p(".last-action")[last],
                over_seat(player),
            ]
        )
    middle = _middle(hand, betting, money, over=over)
    return section(".felt", aria_label="The table", data_seats=count)[ul(".seats")[seats], middle]


def _after_last_event(hand: PlayedHand) -> Betting:
    betting = Betting(hand.stacks, hand.big_blind)
    for _ in before_each(betting, hand.played, hand.events):
        pass
    return betting


def _chairs(others: int) -> list[_Chair]:
    """Clockwise from the hero's."""
    sides = [] if others < 3 else ["side"] if others < 6 else ["corner", "side"]
    across = others - 2 * len(sides)
    width = _COLUMNS // across
    top = [
        _Chair("top", f"grid-column:{1 + at * width}/span {width};--off:{at - (across - 1) / 2}")
        for at in range(across)
    ]
    left = [_Chair(f"{side} left") for side in sides]
    right = [_Chair(f"{side} right") for side in reversed(sides)]
    return [_Chair("own"), *left, *top, *right]


def _winnings(hand: PlayedHand, betting: Betting, player: int) -> Money:
    """A bet that nobody called comes back, but is not won."""
    return max(hand.players[player].collected - betting.refund(player), 0)


def _nameplate(hand: PlayedHand, player: int, stack: str) -> Node:
    who = hand.players[player]
    dealer = span(".dealer", role="img", aria_label="dealer button")["D"]
    return p(".nameplate")[
        b(title=who.name)[who.name],
        " ",
        span[span(".amount")[stack], who.style and span(".style")[f" {who.style}"]],
        player == len(hand.players) - 1 and dealer,
    ]


def _held(hand: PlayedHand, player: int, *, shown: bool, live: bool) -> Node:
    if shown and hand.cards[player]:
        return card_row(hand.cards[player])
    return live and backs(max(hand.played.fewest, *map(len, hand.cards)))


def _prize(amount: str) -> Node:
    return span(".prize")["wins ", chips(amount)]


def _last_action(
    hand: PlayedHand, betting: Betting, player: int, money: Callable[[Money], str], *, over: bool
) -> Node:
    """A new id makes the page draw it anew, which sets it in motion."""
    folded = player not in betting.live
    actions = [
        (place, event)
        for place, event in enumerate(hand.events)
        if event.player == player and (folded or (event.round == betting.round and not over))
    ]
    if not actions:
        return None
    place, event = actions[-1]
    staked = bool(betting.bets[player]) and not over
    return span(data_action=event.type.value, id=f"action-{hand.id}-{place}")[
        _word(event), staked and [" ", chips(money(betting.bets[player]))]
    ]


def _word(event: Event) -> str:
    if event.type is ActionType.DRAW:
        return f"drew {event.drawn or 'none'}"
    return _POSTS.get(event.type, event.type.value)


def _middle(
    hand: PlayedHand, betting: Betting, money: Callable[[Money], str], *, over: bool
) -> Node:
    street = hand.played.streets[betting.round]
    boards = [hand.board, *hand.other_boards] if over else [hand.board[: street.board]]
    pot = betting.pot - betting.uncalled if over else betting.pot
    return div(".middle")[
        [_board(board, hand.played.board) for board in boards if hand.played.board],
        p(".pot")[
            span(".street")["The draw" if betting.drawers else street.name],
            " ",
            span["Pot ", chips(money(pot))],
        ],
    ]


def _board(board: Cards, size: int) -> Node:
    gaps = [span(".card.gap")] * (size - len(board))
    return span(".cards.board", role="group", aria_label="Board")[map(card_face, board), gaps]


def who_did(hand: PlayedHand, event: Event) -> str:
    return f"{hand.names[event.player]} {did(event)}"


def action_log(hand: PlayedHand) -> Node:
    """What everyone did, a line for each round."""
    stages = groupby(
        hand.events,
        lambda e: "The draw" if e.type is ActionType.DRAW else hand.played.streets[e.round].name,
    )
    return ol(".stack")[
        [
            li[b[f"{name}: "], " ".join(f"{who_did(hand, e)}." for e in events)]
            for name, events in stages
        ]
    ]
