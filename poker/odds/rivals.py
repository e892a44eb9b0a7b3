"""One hold'em hand against every other, hand by hand, from the flop on."""

from collections.abc import Iterable, Sequence
from functools import cached_property, lru_cache

from poker.odds.duel import Runouts, kinds_of, strengths_of
from poker.odds.planes import Planes, at_least, finish
from poker.odds.spot import Indexes, Seat, Spot
from poker.ranges.combos import Combo
from poker.ranking.games import HOLDEM


class Rivals:
    """Every two cards that a board leaves, in kinds that differ only in suits that can't matter."""

    def __init__(self, board: Indexes) -> None:
        anyone = Seat(missing=2)
        self._spot = Spot(HOLDEM, (anyone, anyone), board, 5 - len(board))
        self._kinds = kinds_of(self._spot, anyone)
        self.kinds = [[(hand[1], hand[0]) for hand, _ in kind] for kind in self._kinds]
        self.kind_of = {combo: at for at, kind in enumerate(self.kinds) for combo in kind}
        self.runouts = Runouts(self._spot)

    @cached_property
    def strengths(self) -> Planes:
        return finish(strengths_of(self._spot, self._kinds, self.runouts))


@lru_cache(maxsize=6)
def rivals_on(board: Indexes) -> Rivals:
    return Rivals(board)


class Race:
    """The runouts on which our hand beats each kind, and those on which it ties."""

    def __init__(self, own: Combo, board: Indexes) -> None:
        self._own, self._rivals = own, rivals_on(board)
        runouts, count = self._rivals.runouts, len(self._rivals.kinds)
        start = 8 * runouts.stride * self._rivals.kind_of[own]
        ahead, level = 0, runouts.repeat(runouts.every, count)
        for digit in self._rivals.strengths:
            ours = runouts.repeat(digit >> start & runouts.every, count)
            differs = (ours ^ digit) & level
            ahead |= differs & ours
            level ^= differs
        self._ahead, self._level = (
            [int.from_bytes(block, "little") for block in runouts.blocks(plane, count)]
            for plane in (ahead, level)
        )
        possible = runouts.every ^ (runouts.cards[own[0]] | runouts.cards[own[1]])
        self._without = [possible ^ (possible & plane) for plane in runouts.cards]

    def shares(self) -> dict[Combo, float]:
        """Our exact share of the pot against each combination that can be dealt with ours."""
        found, without, own = {}, self._without, self._own
        for kind, ahead, level in zip(self._rivals.kinds, self._ahead, self._level):
            for combo in kind:
                first, second = combo
                if first not in own and second not in own:
                    fits = without[first] & without[second]
                    won = (fits & ahead).bit_count() + (fits & level).bit_count() / 2
                    found[combo] = won / fits.bit_count()
        return found

    def share_against(self, deals: Iterable[Sequence[Combo]]) -> float | None:
        """Over these deals of a hand to each opponent. None if every one uses a card twice."""
        won, played = 0.0, 0
        for deal in deals:
            cards = {card for combo in deal for card in combo}
            if len(cards) < 2 * len(deal):
                continue
            fits = self._rivals.runouts.every
            for card in cards:
                fits &= self._without[card]
            played += fits.bit_count()
            kinds = [self._rivals.kind_of[combo] for combo in deal]
            for kind in kinds:
                fits &= self._ahead[kind] | self._level[kind]
            won += fits.bit_count()
            ties = at_least([fits & self._level[kind] for kind in kinds], len(kinds))
            # The nth player who ties cuts our part from 1/n to 1/(n + 1).
            won -= sum(plane.bit_count() / (n * (n + 1)) for n, plane in enumerate(ties, 1))
        return won / played if played else None
