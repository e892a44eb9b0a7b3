"""What the end of a hand is worth to a player when there are prizes, in average big blinds."""

from collections.abc import Mapping, Sequence

from poker.study.icm import Prizes
from poker.study.shoves import after_showdown
from poker.table.betting import Betting


class Ending:
    """`stakes` are what some players will have put in, in big blinds, once they have called."""

    def __init__(
        self, prizes: Prizes, betting: Betting, player: int, stakes: Mapping[int, float]
    ) -> None:
        unit = float(betting.big_blind)
        shown = [float(total) / unit for total in betting.totals]
        self.prizes, self.player = prizes, player
        self._paid = [stakes.get(at, total) for at, total in enumerate(shown)]
        self._behind = [
            float(stack) / unit + total - paid
            for stack, total, paid in zip(betting.stacks, shown, self._paid)
        ]
        self._dead = float(sum(betting.antes)) / unit

    def _after(self, orders: Sequence[Sequence[int]]) -> tuple[float, float]:
        """The player's mean chips out of the pot, and their mean worth."""
        stacks = [after_showdown(self._behind, self._paid, self._dead, it) for it in orders]
        chips = sum(each[self.player] for each in stacks) / len(stacks)
        worth = sum(self.prizes.worth(each)[self.player] for each in stacks) / len(stacks)
        return chips - self._behind[self.player], worth

    def folding(self, rivals: Sequence[int]) -> tuple[float, float]:
        return self._after([[*rivals[at:], *rivals[:at]] for at in range(len(rivals))])

    def winning(self, rivals: Sequence[int]) -> tuple[float, float]:
        return self._after([[self.player, *rivals]])

    def losing(self, rivals: Sequence[int]) -> tuple[float, float]:
        orders = ([*rivals[at:], *rivals[:at], self.player] for at in range(len(rivals)))
        return self._after(list(orders))

    def taking(self, chips: float, rivals: Sequence[int]) -> float:
        """For so many chips out of the pot on average, as some chance of all and some of none."""
        most, won = self.winning(rivals)
        least, lost = self.losing(rivals) if rivals else (most, won)
        return won if most <= least else lost + (won - lost) * (chips - least) / (most - least)


def leaders(betting: Betting, player: int) -> list[int]:
    """The opponents who owe nothing. The pot is theirs if everyone else folds."""
    others = [at for at in betting.live if at != player]
    high = max(betting.bets[at] for at in others)
    return [at for at in others if betting.bets[at] == high or not betting.stacks[at]]


def folding_worth(prizes: Prizes, betting: Betting, player: int) -> float:
    return Ending(prizes, betting, player, {}).folding(leaders(betting, player))[1]


def bubble_factor(prizes: Prizes, betting: Betting, player: int, more: float) -> float:
    """How many times more a lost chip costs than a won one gains, for putting in so much more."""
    unit, rivals = float(betting.big_blind), leaders(betting, player)
    stake = float(betting.totals[player]) / unit + more
    stakes = {player: stake}
    for rival in rivals:
        paid, left = float(betting.totals[rival]) / unit, float(betting.stacks[rival]) / unit
        stakes[rival] = min(max(stake, paid), paid + left)
    ending, folded = Ending(prizes, betting, player, stakes), folding_worth(prizes, betting, player)
    (most, won), (least, lost) = ending.winning(rivals), ending.losing(rivals)
    if min(most - more, more - least) <= 1e-9:
        return 1
    return max((folded - lost) / (more - least), 1e-6) / max((won - folded) / (most - more), 1e-6)


def with_risk(needed: float, factor: float) -> float:
    """The equity that is needed with this bubble factor, from that for chips alone."""
    return factor * needed / (factor * needed + 1 - needed)
