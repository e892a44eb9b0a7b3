"""A hand as the little that is needed to play it again: stacks, button, deck and actions."""

from collections.abc import Iterator
from typing import NamedTuple

from poker.cards.card import Cards
from poker.cards.notation import read_cards, write_cards
from poker.errors import PokerError, quoted, whole_number
from poker.ranking.names import YOU
from poker.table.deal import VARIANTS, Action, Deal, Variant

USER = 0  # the seat
MOST_CHIPS = 10**12


class Record(NamedTuple):
    game: str
    number: int
    styles: list[str]  # of the computer's seats, from the user's left
    button: int
    stacks: list[int]  # by seat, before the blinds
    deck: str
    actions: list[str]
    net: int = 0  # the user's gain, once the hand is over

    @property
    def variant(self) -> Variant:
        return VARIANTS[self.game]

    @property
    def seats(self) -> list[int]:
        """The seat of each player, clockwise from the left of the button."""
        count = len(self.stacks)
        return [(self.button + 1 + player) % count for player in range(count)]

    @property
    def user(self) -> int:
        return self.seats.index(USER)

    @property
    def names(self) -> list[str]:
        return [f"Bot {seat}" if seat != USER else YOU for seat in self.seats]

    def steps(self) -> Iterator[tuple[Deal, Action | None]]:
        """The deal before each action, and last with none to come. It is one object throughout."""
        deal = Deal(self.variant, [self.stacks[seat] for seat in self.seats], self._checked_deck())
        for action in map(read_action, self.actions):
            yield deal, action
            deal.act(action)
        yield deal, None

    def replay(self) -> Deal:
        *_, (deal, _) = self.steps()
        return deal

    def _checked_deck(self) -> Cards:
        deck = read_cards(self.deck)
        if len(deck) < self.variant.cards_needed(len(self.stacks)):
            raise PokerError("The deck is too short.")
        return deck

    def check(self) -> None:
        """For a record that was stored. Its deck and actions are checked as it is replayed."""
        if self.game not in VARIANTS:
            raise PokerError(f"Play has no game called {quoted(self.game)}.")
        seats = whole_number(len(self.stacks), "The number of seats", 2, self.variant.most_seats)
        whole_number(self.button, "The button", 0, seats - 1)
        for stack in self.stacks:
            whole_number(stack, "A stack", 1, MOST_CHIPS)
        if len(self.styles) != seats - 1:
            raise PokerError("Each of the computer's seats needs a style.")


def write_action(action: Action) -> str:
    return f"{action.kind} {action.amount or write_cards(action.thrown)}".strip()


def read_action(text: str) -> Action:
    kind, _, rest = text.partition(" ")
    if kind == "raise":
        return Action(kind, whole_number(rest, "The amount", 1, MOST_CHIPS))
    if kind == "draw":
        return Action(kind, thrown=read_cards(rest))
    if text not in ("fold", "call"):
        raise PokerError(f"{quoted(text)} is not an action.")
    return Action(kind)
