"""A turn as everyone at the table sees it, in big blinds, and what a network is told of it.

The inputs leave out the sizes of this round's bets. The opponent model brings those in by itself.
"""

from collections import Counter
from functools import lru_cache
from math import log
from typing import NamedTuple

from poker.odds.spot import Indexes
from poker.table.betting import Betting
from poker.table.events import ActionType

Context = tuple[float, ...]


class Turn(NamedTuple):
    player: int
    seats: int
    board: Indexes
    pot: float  # so far, of what this player could win
    call: float
    bet: float  # already in front of this player
    stack: float  # what is left, as far as any opponent could match it
    least: float  # the smallest total to raise to; 0 if the player may not raise
    blind: float  # the big blind, or the last straddle
    posted: float  # this player's blind
    antes: float
    earlier_pot: float  # from the rounds before this one
    opponents: tuple[int, ...]
    involved: tuple[int, ...]  # the opponents who have put chips in by choice, or else all
    yet_to_act: int  # opponents who haven't had a turn in this round
    later: int  # opponents with chips who act after this player from the flop on
    callers: int  # of the bet that stands
    limpers: tuple[int, ...]
    raisers: tuple[tuple[int, ...], ...]  # who bet or raised, in each round so far
    behind_opener: int  # how many were yet to act at the first raise before the flop
    has_acted: bool  # in this round
    bettor_all_in: bool

    @property
    def may_raise(self) -> bool:
        return bool(self.least)

    @property
    def raises(self) -> int:
        """A bet counts as one."""
        return len(self.raisers[-1])

    @property
    def unraised(self) -> bool:
        """Before the flop, with only blinds and limpers in."""
        return not self.board and not self.raises

    @property
    def first_in(self) -> bool:
        return self.unraised and not self.limpers

    @property
    def most(self) -> float:
        """The total that leaves this player, or all the others, with nothing."""
        return self.bet + self.stack

    def is_all_in(self, total: float) -> bool:
        return total >= self.most - 1e-9

    @property
    def depth(self) -> float:
        """The effective stack at the start of this round, in blinds or straddles."""
        return self.most / self.blind

    @property
    def pot_odds(self) -> float:
        return self.call / (self.pot + self.call)

    @property
    def closing(self) -> bool:
        """Whether a call leaves nothing more to bet."""
        return bool(self.call) and (len(self.board) == 5 or self.call >= self.stack)

    def fraction(self, total: float) -> float:
        """A raise to this total, as a part of the pot after calling."""
        return (min(total - self.bet, self.stack) - self.call) / (self.pot + self.call)

    def total(self, fraction: float) -> float:
        return self.bet + self.call + fraction * (self.pot + self.call)


def turn_in(betting: Betting, player: int, board: Indexes) -> Turn:
    unit, options = float(betting.big_blind), betting.options(player)
    bets, stacks = betting.bets, betting.stacks
    opponents = tuple(other for other in betting.live if other != player)
    reach = bets[player] + stacks[player]
    pot = betting.pot
    raisers: list[list[int]] = [[] for _ in range(betting.round + 1)]
    acted, entered, limpers = set(), set(), []
    callers, behind_opener, blind, posted = 0, 0, unit, 0.0
    for number, who, kind, paid, total, _, _ in betting.events:
        if kind is ActionType.POST:
            blind = max(blind, float(total))
            posted = float(total) if who == player else posted
        elif kind is not ActionType.ANTE:
            raised = kind is ActionType.BET or kind is ActionType.RAISE
            if not number and not raisers[0]:
                entered.add(who)
                behind_opener = len(stacks) - len(entered) if raised else 0
                limpers += [who] * (kind is ActionType.CALL)
            if raised:
                raisers[number].append(who)
            if number == betting.round:
                acted.add(who)
                callers = 0 if raised else callers + bool(paid)
    able = [other for other in opponents if stacks[other]]
    involved = tuple(other for other in opponents if board or other in acted or other not in able)
    return Turn(
        player,
        len(stacks),
        board,
        float(pot - sum(bet - reach for bet in bets if bet > reach)) / unit,
        float(options.call) / unit,
        float(bets[player]) / unit,
        float(max(min(reach, betting.most_matched(player)) - bets[player], options.call)) / unit,
        float(options.least) / unit,
        blind / unit,
        posted / unit,
        float(sum(betting.antes)) / unit,
        float(pot - sum(bets)) / unit,
        opponents,
        involved or opponents,
        sum(other not in acted for other in able),
        sum(other > player for other in able),
        callers,
        tuple(limpers),
        tuple(map(tuple, raisers)),
        behind_opener,
        player in acted,
        bool(raisers[-1]) and not stacks[raisers[-1][-1]],
    )


def context(turn: Turn) -> Context:
    """Each input is kept within what the fitted hands show."""
    return _after_the_flop(turn) if turn.board else _before_the_flop(turn)


def _before_the_flop(turn: Turn) -> Context:
    raisers, heads_up = turn.raisers[0], turn.seats == 2
    # Heads-up, the small blind plays as a button does, and the big blind as one facing a button.
    yet_to_act = 2 if heads_up and turn.yet_to_act else min(turn.yet_to_act, 5)
    return (
        *(min(turn.raises, 3) == count for count in range(4)),
        yet_to_act / 3,
        yet_to_act == 0,
        0 < turn.posted < turn.blind and not heads_up,
        turn.posted == turn.blind,
        not turn.first_in and turn.player > turn.involved[-1],
        turn.has_acted,
        turn.player in raisers,
        turn.player in turn.limpers,
        min(len(turn.limpers), 2),
        min(turn.callers, 2) if raisers else 0,
        min(len(turn.involved), 3) - 1 if raisers else 0,
        _opener(turn),
        len(raisers) > 1 and raisers[-1] < 2,
        len(raisers) > 1 and raisers[-1] in turn.limpers,
        _log_scale(turn.depth, 20, 160),
    )


def _after_the_flop(turn: Turn) -> Context:
    *before, now = turn.raisers
    leader = next((raisers[-1] for raisers in reversed(before) if raisers), None)
    last_street = before[-1] if len(before) > 1 else ()
    return (
        *(len(turn.board) == size for size in (3, 4, 5)),
        bool(turn.call),
        turn.raises == 2,
        turn.raises >= 3,
        _log_scale(turn.most / turn.earlier_pot, 0.25, 30),
        _log_scale(turn.earlier_pot / turn.blind, 2, 100),
        min(len(turn.opponents), 3) - 1,
        turn.later == 0,
        min(turn.yet_to_act, 2),
        min(turn.callers, 1),
        turn.has_acted,
        turn.player in now,
        leader == turn.player,
        leader in turn.opponents and leader > turn.player,
        bool(now) and now[-1] == leader,
        len(before) > 1 and not last_street,
        turn.player in last_street[-1:],
        len(last_street) > 1,
        len(before) > 2 and not before[1],
        len(before) > 2 and turn.player in before[1][-1:],
        not before[0],
        min(len(before[0]), 3) / 2,
        turn.player in before[0][-1:],
        turn.posted == turn.blind,
        _opener(turn),
        *_texture(turn.board),
    )


def _opener(turn: Turn) -> float:
    """How early the first raise was."""
    return min(turn.behind_opener + (turn.seats == 2 and turn.behind_opener), 5) / 3


@lru_cache(maxsize=8)
def _texture(board: Indexes) -> Context:
    ranks, suits = Counter(card // 4 for card in board), Counter(card % 4 for card in board)
    held = {*ranks, *[-1] * (12 in ranks)}
    linked = max(len(held.intersection(range(low, low + 5))) for low in range(-1, 9))
    suited, last, late = max(suits.values()), board[-1], len(board) > 3
    return (
        len(ranks) < len(board),
        suited == 2 and len(board) < 5,
        max(suited - 2, 0),
        max(linked - 2, 0),
        max(ranks) / 12,
        late and ranks[last // 4] > 1,
        late and last // 4 == max(ranks),
        late and suits[last % 4] > 2,
    )


def _log_scale(value: float, least: float, most: float) -> float:
    """From 0 to 2, in steps, so that like turns share their work."""
    return round(2 * log(min(max(value, least), most) / least) / log(most / least), 1)
