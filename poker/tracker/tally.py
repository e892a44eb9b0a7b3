"""One pass over a hand's betting, which marks each player's stats and what they faced."""

from enum import IntEnum

from poker.table.events import AGGRESSIVE, FORCED, ActionType, Event, Money
from poker.table.played_hand import PlayedHand
from poker.table.positions import Position
from poker.tracker.stats import CHANCES, MARK, TIMES, Stat, positions_in

_STEALING = (Position.CUTOFF, Position.BUTTON, Position.SMALL_BLIND)
_BLINDS = (Position.SMALL_BLIND, Position.BIG_BLIND)
# Most events need these, and looking an enum's member up is slow.
_FOLD, _CHECK, _ANTE = ActionType.FOLD, ActionType.CHECK, ActionType.ANTE
_ENTERS, _RAISES = MARK[Stat.VPIP], MARK[Stat.PFR]


class Faced(IntEnum):
    """A bit for each kind of bet that a player had to answer."""

    OPEN = 1
    THREE_BET = 2
    FOUR_BET = 4  # or more
    BET = 8
    CONTINUATION_BET = 16
    RAISE = 32  # after the flop
    CHECK_RAISE = 64
    ALL_IN = 128


class HandTally:
    def __init__(self, hand: PlayedHand) -> None:
        seats = len(hand.players)
        self.positions = positions_in(hand)
        self.marks, self.faced = [0] * seats, [0] * seats
        self.folded_in: dict[int, int] = {}  # the round, by player
        self.raises = 0  # before the flop
        self.limped = False
        self._stacks, self._big_blind = hand.stacks, hand.big_blind  # the stacks, less antes
        self._stakes: list[Money] = [0] * seats
        self._opener: int | None = None
        self._raiser: int | None = None  # the last before the flop
        self._steal = False  # one stands, and nobody has called it
        self._begin_round(0)
        for event in hand.events:
            self._record(event)
        if hand.board:
            self._mark_endings(hand)

    def _begin_round(self, number: int) -> None:
        self._round, self._bets_made = number, 0
        self._high: Money = 0
        self._full_raise = self._big_blind
        self._acted_at: dict[int, Money] = {}  # the bet that stood after each player's last turn
        self._checked: set[int] = set()
        self._standing = 0  # what the last bet or raise was, as `Faced`

    def _record(self, event: Event) -> None:
        number, player, kind, paid, total = event[:5]
        if number != self._round:
            self._begin_round(number)
        if kind not in FORCED:
            raising = kind in AGGRESSIVE
            self.faced[player] |= self._standing
            (self._after_flop if number else self._before_flop)(event, raising)
            if raising:
                self._bets_made += 1
                self._standing |= Faced.ALL_IN if event.all_in else 0
                self._full_raise = max(self._full_raise, total - self._high)
            elif kind is _FOLD:
                self.folded_in[player] = number
                return
            self._acted_at[player] = total
        if paid:
            if kind is _ANTE:
                self._stacks[player] -= paid
            else:
                self._stakes[player] += paid
                if total > self._high:
                    self._high = total

    def _mark(self, player: int, stat: Stat, taken: bool) -> None:
        """For a stat that counts once in a hand."""
        self.marks[player] |= MARK[stat][taken]

    def _count(self, player: int, stat: Stat, taken: bool) -> None:
        if self.marks[player] & CHANCES[stat] != CHANCES[stat]:
            self.marks[player] += MARK[stat][taken]

    def _before_flop(self, event: Event, raising: bool) -> None:
        player, folds = event.player, event.type is _FOLD
        self.marks[player] |= _ENTERS[bool(event.paid)] | _RAISES[raising]
        position, first_in = self.positions[player], not (self.raises or self.limped)
        if first_in and position in _STEALING:
            self._mark(player, Stat.STEAL, raising)
        elif self._steal and position in _BLINDS:
            self._mark(player, Stat.FOLD_TO_STEAL, folds)
        if self.raises == 2 and player == self._opener:
            self._mark(player, Stat.FOLD_TO_THREE_BET, folds)
        if self.raises in (1, 2) and (raising or self._may_raise(event)):
            self._mark(player, Stat.THREE_BET if self.raises == 1 else Stat.FOUR_BET, raising)
        if not folds:
            self._steal = raising and first_in and position in _STEALING
        if raising:
            self._standing = (Faced.OPEN, Faced.THREE_BET, Faced.FOUR_BET)[min(self.raises, 2)]
            self._opener = self._opener if self.raises else player
            self._raiser, self.raises = player, self.raises + 1
        elif event.paid and not self.raises:
            self.limped = True

    def _after_flop(self, event: Event, raising: bool) -> None:
        player, kind = event.player, event.type
        may_continue = event.round == 1 and player == self._raiser and not self._bets_made
        if may_continue:
            self._mark(player, Stat.CONTINUATION_BET, raising)
        if kind is _CHECK:
            self._checked.add(player)
            return
        self._count(player, Stat.AGGRESSION, raising)
        if self._standing & Faced.CONTINUATION_BET:
            self._mark(player, Stat.FOLD_TO_CONTINUATION_BET, kind is _FOLD)
        checked = player in self._checked
        if checked and (raising or self._may_raise(event)):
            self._count(player, Stat.CHECK_RAISE, raising)
        self._checked.discard(player)
        if raising and self._bets_made:
            self._standing = Faced.RAISE | (Faced.CHECK_RAISE if checked else 0)
        elif raising:
            self._standing = Faced.BET | (Faced.CONTINUATION_BET if may_continue else 0)

    def _may_raise(self, event: Event) -> bool:
        """Not if calling takes the whole stack, nobody could call, or a short all-in was all
        that came since the player's last turn. Checking keeps the right to raise any bet."""
        player, stakes, stacks = event.player, self._stakes, self._stacks
        before = self._acted_at.get(player)
        if before and self._high - before < self._full_raise:
            return False
        top = max(stakes)
        if stacks[player] > top:
            for other, stack in enumerate(stacks):
                if stack > top and other != player and other not in self.folded_in:
                    return True
        return False

    def _mark_endings(self, hand: PlayedHand) -> None:
        showdown = len(hand.players) - len(self.folded_in) > 1
        second = sorted(self._stakes)[-2]
        for at, player in enumerate(hand.players):
            if (folded_in := self.folded_in.get(at)) != 0:
                # A bet that nobody matched comes back whoever wins.
                won = folded_in is None and player.collected > max(self._stakes[at] - second, 0)
                self._mark(at, Stat.WON_WHEN_SAW_FLOP, won)
                self._mark(at, Stat.WENT_TO_SHOWDOWN, showdown and folded_in is None)
                if self.marks[at] & TIMES[Stat.WENT_TO_SHOWDOWN]:
                    self._mark(at, Stat.WON_AT_SHOWDOWN, won)
