"""Writes the Poker Hand History format (https://phh.readthedocs.io)."""

import json
from datetime import datetime, time
from decimal import Decimal

from poker.cards.notation import write_cards
from poker.errors import PokerError
from poker.formats.phh_reader import VARIANTS
from poker.formats.phh_story import Story, after_forced_bets
from poker.formats.plain_hands import write_events
from poker.table.events import Money, Verb
from poker.table.played_hand import Limit, PlayedHand

_CODES = {kind: code for code, kind in VARIANTS.items()}
# For a game under a limit that PHH lacks, the game's loosest variant.
_NEAREST = {game: code for code, (game, _) in reversed(VARIANTS.items())}


def has_phh_variant(hand: PlayedHand) -> bool:
    """PHH has none for five-card draw, for one."""
    return hand.game in _NEAREST


def write_hand(hand: PlayedHand, place: int) -> str:
    """One table of a `.phhs` file. Names that start with `_` are ours, as the format allows."""
    seats, actions = [player.seat for player in hand.players], _actions(hand)
    variant = _CODES.get((hand.game, hand.limit), _NEAREST[hand.game])
    antes, blinds = _forced_bets(hand)
    fixed = VARIANTS[variant][1] is Limit.FIXED
    cashed = [player.cashed for player in hand.players]
    styles = [player.style for player in hand.players]
    fields = {
        "variant": variant,
        "ante_trimming_status": all(antes) or not any(antes),
        "antes": antes,
        "blinds_or_straddles": blinds,
        "small_bet" if fixed else "min_bet": hand.big_blind,
        "big_bet": 2 * hand.big_blind if fixed else None,
        "starting_stacks": hand.stacks,
        "actions": actions,
        "hand": int(hand.id) if _is_number(hand.id) else hand.id or None,
        "players": hand.names,
        "seats": seats if all(seats) else None,
        "finishing_stacks": hand.final_stacks if hand.finished else None,
        "venue": hand.origin.site or None,
        "table": hand.origin.table or None,
        "currency": hand.origin.unit or None,
        "event": hand.origin.tournament or None,
        **_date(hand.origin.when),
        "_hero": 0 if hand.hero is None else hand.hero + 1,
        "_other_boards": [write_cards(board) for board in hand.other_boards] or None,
        "_limit": None if (hand.game, hand.limit) in _CODES else hand.limit.value,
        "_styles": styles if any(styles) else None,
        "_unclaimed": write_cards(hand.unclaimed) or None,
    }
    if not _tells_truly(hand, antes, blinds, actions):
        fields["_events"] = write_events(hand.events)
    if hand.finished:
        fields["_awarded"] = [player.collected for player in hand.players]
        fields["_added"] = -hand.rake if hand.rake < 0 else None
        fields["_cashed"] = cashed if any(cashed) else None
    lines = (f"{key} = {_toml(value)}\n" for key, value in fields.items() if value is not None)
    return f"[{place}]\n{''.join(lines)}"


def _tells_truly(
    hand: PlayedHand, antes: list[Money], blinds: list[Money], actions: list[str]
) -> bool:
    """Not if someone folds out of turn, or calls a short big blind in full, for example."""
    story = Story(hand.played, after_forced_bets(hand.stacks, hand.big_blind, antes, blinds))
    try:
        for action in actions:
            story.tell(action)
    except PokerError:
        return False
    return tuple(story.betting.events) == hand.events


def _is_number(text: str) -> bool:
    return text.isascii() and text.isdecimal() and len(text) < 19 and text[0] != "0"


def _toml(value: object) -> str:
    if isinstance(value, list):
        return f"[{', '.join(map(_toml, value))}]"
    if isinstance(value, Decimal | time):
        return str(value)
    # TOML's strings are JSON's, but it has no surrogate pairs and no bare DEL.
    return json.dumps(value, ensure_ascii=False).replace("\x7f", "\\u007f")


def _date(when: str) -> dict[str, object]:
    if not when:
        return {}
    moment = datetime.fromisoformat(when)
    return {"year": moment.year, "month": moment.month, "day": moment.day, "time": moment.time()}


def _forced_bets(hand: PlayedHand) -> tuple[list[Money], list[Money]]:
    """The antes and the blinds, each from the small blind on."""
    antes: list[Money] = [0] * len(hand.players)
    blinds, high = antes.copy(), hand.big_blind
    for event in hand.events:
        if event.verb is Verb.ANTE:
            antes[event.player] += event.paid
        elif event.verb is Verb.POST:
            # A newcomer's post is negative, which tells it from a straddle.
            in_turn = event.player < 2 or event.total > high
            blinds[event.player] = event.total if in_turn else -event.total
            high = max(high, event.total)
    # A short big blind is still the big blind, after which the betting opens.
    big = 0 if len(blinds) == 2 else 1
    if blinds[big] and blinds[big] + antes[big] == hand.players[big].stack:
        blinds[big] = max(blinds[big], hand.big_blind)
    order = -1 if len(blinds) == 2 else 1
    return antes[::order], blinds[::order]


def _actions(hand: PlayedHand) -> list[str]:
    game, live = hand.played, hand.live
    size = max(game.fewest, *map(len, hand.cards))
    held = [write_cards(cards) + "??" * (size - len(cards)) for cards in hand.cards]
    lines = [f"d dh p{at + 1} {cards}" for at, cards in enumerate(held)]
    codes, dealt = {Verb.FOLD: "f", Verb.CHECK: "cc", Verb.CALL: "cc"}, 0
    for number, street in enumerate(game.streets):
        if dealt < street.board <= len(hand.board):
            lines.append(f"d db {write_cards(hand.board[dealt : street.board])}")
            dealt = street.board
        lines += [
            f"p{event.player + 1} {codes.get(event.verb, f'cbr {event.total}')}"
            for event in hand.events
            if event.round == number and event.is_choice
        ]
        # Cards are shown as soon as the betting is over, even with more of the board to come.
        if hand.finished and number == hand.events[-1].round and len(live) > 1:
            lines += [
                f"p{at + 1} sm {held[at]}" if hand.cards[at] else f"p{at + 1} sm" for at in live
            ]
    return lines
