"""Tournaments, from their hands: what each cost and paid, and the prizes that were played for."""

from collections.abc import Iterable, Mapping
from decimal import Decimal
from typing import NamedTuple

from poker.study.icm import Payouts
from poker.table.events import Money
from poker.tracker.summaries import Entry, Summary, Tracked


class FieldPrizes(NamedTuple):
    chips: float  # in play, which are all at the table only when the whole field is
    payouts: list[float]  # empty if the user doesn't know them

    def in_hand(self, summary: Summary) -> Payouts:
        whole_field = summary.entry and summary.entry.chips == self.chips
        return tuple(self.payouts[: summary.players]) if whole_field else ()


class Tournament(NamedTuple):
    key: str
    hands: list[Tracked]  # oldest first

    @property
    def entries(self) -> list[Entry]:
        return [hand.summary.entry for hand in self.hands if hand.summary.entry]

    @property
    def buy_in(self) -> str:
        return max(entry.buy_in for entry in self.entries)

    @property
    def currency(self) -> str:
        return (
            self.buy_in.partition(" ")[2]
            or max(entry.paid_in for entry in self.entries)
            or " chips"
        )

    @property
    def place(self) -> int:
        return next((entry.place for entry in reversed(self.entries) if entry.place), 0)

    @property
    def cost(self) -> Money | None:
        """Whoever finishes more than once has bought in again."""
        if not self.buy_in:
            return None
        times = max(sum(bool(entry.place) for entry in self.entries), 1)
        rebuys = sum(Decimal(entry.rebuys) for entry in self.entries)
        return Decimal(self.buy_in.partition(" ")[0]) * times + rebuys

    @property
    def won(self) -> Money | None:
        return sum(Decimal(entry.won) for entry in self.entries) if self.place else None

    @property
    def players(self) -> int:
        return max(hand.summary.players for hand in self.hands)

    @property
    def one_table(self) -> bool:
        """As far as its hands show, no chips ever came or went."""
        return len({entry.chips for entry in self.entries}) == 1

    @property
    def kind(self) -> tuple[object, ...]:
        """Sit-and-gos of one kind have the same prizes."""
        site, chips = self.key.partition(" #")[0], self.entries[0].chips
        return (site, self.buy_in, chips) if self.one_table and self.buy_in else (self.key,)

    def with_prizes(self, payouts: Iterable[float]) -> FieldPrizes:
        return FieldPrizes(self.entries[-1].chips, list(payouts))

    @property
    def stated_prizes(self) -> FieldPrizes | None:
        """Where the hands show the winner, and every place down to one that is unpaid or last."""
        finishes = [finish for entry in self.entries for finish in entry.finishes]
        last_table = [
            it
            for it in self.hands
            if it.summary.entry and it.summary.entry.chips == self.entries[-1].chips
        ]
        seats = max(hand.summary.players for hand in last_table)
        prizes = sorted((prize for place, prize in finishes if place <= seats), reverse=True)
        places, paid = {place for place, _ in finishes}, list(filter(None, prizes))
        whole = len(prizes) >= seats or (len(paid) < len(prizes) and len(paid) + 1 in places)
        return self.with_prizes(paid) if 1 in places and paid and whole else None


def tournaments_in(hands: Iterable[Tracked]) -> list[Tournament]:
    """The newest first."""
    found: dict[str, list[Tracked]] = {}
    played = [hand for hand in hands if hand.summary.entry]
    for hand in sorted(played, key=lambda hand: hand.summary.when):
        assert hand.summary.entry
        found.setdefault(hand.summary.entry.key, []).append(hand)
    return list(map(Tournament._make, reversed(found.items())))


def known_prizes(
    tournaments: Iterable[Tournament], given: Mapping[str, FieldPrizes]
) -> dict[str, FieldPrizes]:
    """What the user has `given` comes before what the files state."""
    found = {}
    for tournament in tournaments:
        own = given.get(tournament.key)
        if prizes := own if own and own.payouts else tournament.stated_prizes or own:
            found[tournament.key] = prizes
    return found


class Returns(NamedTuple):
    count: int  # type: ignore[assignment]  # It hides the tuple's method, which has no use.
    spent: Money
    won: Money
    currency: str


def returns_of(tournaments: Iterable[Tournament]) -> list[Returns]:
    """By currency, the most played first, for those whose buy-in and prize are both known."""
    found: dict[str, Returns] = {}
    for tournament in tournaments:
        cost, prize, currency = tournament.cost, tournament.won, tournament.currency
        if cost is not None and prize is not None:
            count, spent, won, _ = found.get(currency, (0, 0, 0, ""))
            found[currency] = Returns(count + 1, spent + cost, won + prize, currency)
    return sorted(found.values(), key=lambda each: -each.count)
