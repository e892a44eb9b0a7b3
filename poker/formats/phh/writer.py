"""Writes the Poker Hand History format (https://phh.readthedocs.io)."""

import json
from datetime import datetime, time
from decimal import Decimal
from typing import NamedTuple

from poker.cards.card import write_cards
from poker.errors import PokerError
from poker.formats.hand_json import finishes_to_plain, write_events
from poker.formats.phh.reader import VARIANTS
from poker.formats.phh.replay import PhhReplay, payouts_by_rules
from poker.table.events import ActionType, Event, Money
from poker.table.payout import chips_per_unit
from poker.table.played_hand import Limit, PlayedHand
from poker.table.replay import betting_of

_ILLEGAL_BETTING = "betting that PHH's rules don't allow"
_ILLEGAL_PAYOUT = "a payout that PHH's rules wouldn't make from the known cards"

_MOST_FIXED_BETS = 4  # in a round

_CODES = {kind: code for code, kind in VARIANTS.items()}
_STRICTEST_FIRST = (Limit.FIXED, Limit.POT, Limit.NONE)


class _PhhActions(NamedTuple):
    antes: list[Money]  # from the small blind on, as the blinds are
    blinds: list[Money]
    trimming: bool
    actions: list[str]
    exact: bool  # whether the actions are the hand's events, one for one


def write_hand(hand: PlayedHand, place: int, note: str = "", *, starred: bool = False) -> str:
    """One table of a `.phhs` file. Names that start with `_` are ours, as the format allows.

    A hand that PHH can't state is refused. The error's text names what PHH lacks.
    """
    variant = _variant(hand)
    if hand.other_boards:
        raise PokerError("more than one board")
    if hand.undecided:
        raise PokerError("a result that isn't known")
    if hand.rake < 0:
        raise PokerError("money that the house added to the pot")
    _, limit = VARIANTS[variant]
    phh = _phh_actions(hand, limit)
    seats, unit = [player.seat for player in hand.players], hand.origin.unit
    fixed = limit is Limit.FIXED
    cashed = [player.cashed for player in hand.players]
    styles = [player.style for player in hand.players]
    fields = {
        "variant": variant,
        "ante_trimming_status": phh.trimming,
        "antes": phh.antes,
        "blinds_or_straddles": phh.blinds,
        "small_bet" if fixed else "min_bet": hand.big_blind,
        "big_bet": 2 * hand.big_blind if fixed else None,
        "starting_stacks": hand.stacks,
        "actions": phh.actions,
        "hand": int(hand.id) if _is_number(hand.id) else hand.id or None,
        "players": hand.names,
        "seats": seats if any(seats) else None,
        "finishing_stacks": hand.final_stacks if hand.finished else None,
        "winnings": _winnings(hand) if hand.finished else None,
        "venue": hand.origin.site or None,
        "table": hand.origin.table or None,
        "currency_symbol" if len(unit) == 1 else "currency": unit or None,
        "event": hand.origin.tournament or None,
        **_date(hand.origin.when),
        "_hero": 0 if hand.hero is None else hand.hero + 1,
        "_limit": None if (hand.game, hand.limit) in _CODES else hand.limit.value,
        "_styles": styles if any(styles) else None,
        "_buy_in": hand.origin.buy_in or None,
        "_finishes": finishes_to_plain(hand),
        "_unclaimed": write_cards(hand.unclaimed) or None,
        "_starred": starred or None,
        "_note": note or None,
    }
    if not phh.exact:
        fields["_events"] = write_events(hand.events)
    if hand.finished:
        fields["_awarded"] = [player.collected for player in hand.players]
        fields["_cashed"] = cashed if any(cashed) else None
    lines = (f"{key} = {_toml(value)}\n" for key, value in fields.items() if value is not None)
    return f"[{place}]\n{''.join(lines)}"


def _variant(hand: PlayedHand) -> str:
    """The hand's own variant, or else one with a looser limit that allows all its bets."""
    for limit in _STRICTEST_FIRST[_STRICTEST_FIRST.index(hand.limit) :]:
        if code := _CODES.get((hand.game, limit)):
            if max(map(len, hand.cards)) > hand.played.fewest:
                raise PokerError("more than four cards each in Omaha")
            return code
    raise PokerError(f"the rules of {hand.limit} {hand.played.title}")


def _winnings(hand: PlayedHand) -> list[Money]:
    betting = betting_of(hand)
    return [max(each.collected - betting.refund(at), 0) for at, each in enumerate(hand.players)]


def _is_number(text: str) -> bool:
    return text.isascii() and text.isdecimal() and len(text) < 19 and text[0] != "0"


def _toml(value: object) -> str:
    if isinstance(value, list):
        return f"[{', '.join(map(_toml, value))}]"
    if isinstance(value, Decimal):
        return f"{value:f}" if value.is_finite() else "inf"
    if isinstance(value, time):
        return str(value)
    # TOML's strings are JSON's, but it has no surrogate pairs and no bare DEL.
    return json.dumps(value, ensure_ascii=False).replace("\x7f", "\\u007f")


def _date(when: str) -> dict[str, object]:
    if not when:
        return {}
    moment = datetime.fromisoformat(when)
    return {"year": moment.year, "month": moment.month, "day": moment.day, "time": moment.time()}


def _phh_actions(hand: PlayedHand, limit: Limit) -> _PhhActions:
    """Refused unless replaying them gives the hand's results, but for rake and odd chips."""
    antes, blinds = _forced_bets(hand)
    full = max(antes)
    stacks = hand.stacks[:: -1 if len(antes) == 2 else 1]
    # An ante that some players couldn't afford is stated in full.
    short = min(antes) < full and all(paid in (full, stack) for paid, stack in zip(antes, stacks))
    if short:
        antes = [full] * len(antes)
    replay = PhhReplay(hand.played, hand.stacks, hand.big_blind, antes, blinds)
    actions = _ActionWriter(hand, limit, replay).actions
    if replay.board != hand.board:
        raise PokerError("cards dealt after the hand was won")
    fits = [
        (error, trimming)
        for trimming in {short, False}
        if (error := _payout_error(hand, replay, trimming) if hand.finished else 0) is not None
    ]
    if not fits:
        raise PokerError(
            _ILLEGAL_PAYOUT if replay.betting.pot == sum(hand.paid) else _ILLEGAL_BETTING
        )
    return _PhhActions(
        antes, blinds, min(fits)[1], actions, tuple(replay.betting.events) == hand.events
    )


def _forced_bets(hand: PlayedHand) -> tuple[list[Money], list[Money]]:
    antes: list[Money] = [0] * len(hand.players)
    blinds, high = antes.copy(), hand.big_blind
    for event in hand.events:
        if event.type is ActionType.ANTE:
            antes[event.player] += event.paid
        elif event.type is ActionType.POST:
            # A new player's post is negative, which tells it from a straddle.
            in_turn = event.player < 2 or event.total > high or not any(blinds)
            blinds[event.player] = event.total if in_turn else -event.total
            high = max(high, event.total)
    # A short big blind is still the big blind, after which the betting opens.
    big = 0 if len(blinds) == 2 else 1
    if blinds[big] and blinds[big] + antes[big] == hand.players[big].stack:
        blinds[big] = max(blinds[big], hand.big_blind)
    order = -1 if len(blinds) == 2 else 1
    return antes[::order], blinds[::order]


def _payout_error(hand: PlayedHand, replay: PhhReplay, trimming: bool) -> Money | None:
    """How far a replay's results are from the hand's. None if by more than rake and odd chips."""
    betting = replay.betting
    if not replay.over or (due := payouts_by_rules(hand, replay, trimming=trimming)) is None:
        return None
    odd_chips = Decimal(len(due)) / chips_per_unit(betting)
    error: Money = 0
    for player, (owed, net) in enumerate(zip(due, hand.nets)):
        taken = owed - betting.totals[player] - betting.antes[player] - net
        wins = owed > betting.refund(player)
        if not (-odd_chips < taken < hand.rake + odd_chips if wins else taken == 0):
            return None
        error += max(taken, -taken)
    return error


class _ActionWriter:
    """Turns a hand's events into PHH `actions`, replaying each to keep to PHH's rules."""

    def __init__(self, hand: PlayedHand, limit: Limit, replay: PhhReplay) -> None:
        self._hand, self._limit, self._replay = hand, limit, replay
        self._raises: list[Money] = []  # by how much, in this round
        self.actions: list[str] = []
        for player in range(len(hand.players)):
            self._write(f"d dh p{player + 1} {self._hole_cards(player)}")
        replay.betting.open_round(replay.opener)
        self._play()

    def _write(self, action: str) -> None:
        self._replay.apply(action)
        self.actions.append(action)

    def _hole_cards(self, player: int) -> str:
        return write_cards(self._hand.cards[player]) or "??" * self._hand.played.fewest

    def _play(self) -> None:
        hand, replay, dealt = self._hand, self._replay, 0
        pending: list[Event] = []
        for number, street in enumerate(hand.played.streets):
            if number:
                cards = hand.board[dealt : street.board]
                if replay.over or not (cards or hand.finished or number <= hand.events[-1].round):
                    return
                self._write(f"d db {write_cards(cards) or '??' * (street.board - dealt)}")
                dealt = street.board
            # A fold out of turn waits for the player's turn, or for the showdown.
            pending = [event for event in pending if event.type is ActionType.FOLD]
            pending += [event for event in hand.events if event.round == number and event.is_choice]
            self._raises = []
            while (player := replay.betting.to_act) is not None:
                if not pending and not hand.finished and number >= hand.events[-1].round:
                    return
                self._write(f"p{player + 1} {self._next_action(player, pending)}")
            showdown = hand.finished and len(replay.betting.live) > 1
            if showdown and (replay.over or replay.all_in):
                self._show_down()

    def _show_down(self) -> None:
        """Known cards are shown as soon as the betting is over. The rest are mucked at the end."""
        hand, replay = self._hand, self._replay
        for player in replay.betting.live:
            if player in replay.tabled:
                continue
            if hand.cards[player] and player in hand.live:
                self._write(f"p{player + 1} sm {self._hole_cards(player)}")
            elif replay.over:
                self._write(f"p{player + 1} sm")
            else:
                self._write(f"p{player + 1} sm {'??' * hand.played.fewest}")
        if replay.over and not replay.tabled:
            raise PokerError(_ILLEGAL_PAYOUT)

    def _next_action(self, player: int, pending: list[Event]) -> str:
        """Takes the player's next action from `pending`."""
        event = next((each for each in pending if each.player == player or each.paid), None)
        if event is None or event.player != player:
            # A site has no line for a check that changes nothing, as in a bomb pot.
            if self._replay.betting.options(player).call:
                raise PokerError(_ILLEGAL_BETTING)
            return "cc"
        pending.remove(event)
        if event.is_bet_or_raise:
            return self._raise(player, event.total)
        return "f" if event.type is ActionType.FOLD else "cc"

    def _raise(self, player: int, total: Money) -> str:
        """The amount is made legal, if that changes only the part that nobody could call."""
        betting = self._replay.betting
        high, own = max(betting.bets), betting.bets[player]
        most_called = max(
            betting.bets[at] + betting.stacks[at] for at in betting.live if at != player
        )
        if most_called <= high:
            return "cc"
        fixed, all_in = self._limit is Limit.FIXED, own + betting.stacks[player]
        smallest = betting.big_blind * (2 if fixed and betting.round > 1 else 1)
        least = high + max([smallest, *self._raises])
        pot_sized = max(least, 2 * high - own + betting.pot)
        most = {Limit.NONE: all_in, Limit.POT: pot_sized, Limit.FIXED: least}[self._limit]
        legal = min(max(total, least), most, all_in)
        reopened = high - own >= max(self._raises, default=0)
        capped = fixed and len(self._raises) == _MOST_FIXED_BETS
        if (
            min(legal, most_called) != min(total, most_called)
            or legal <= high
            or capped
            or not reopened
        ):
            raise PokerError(_ILLEGAL_BETTING)
        self._raises.append(legal - high)
        return f"cbr {Decimal(legal):f}"
