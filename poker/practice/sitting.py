"""A game of many hands: the moving button, rebuys, and the computer's turns."""

from random import Random

from poker.cards.notation import write_cards
from poker.practice.opponents import decide, style_named
from poker.referee.deck import Deck
from poker.table.betting import BIG_BLIND
from poker.table.deal import Action, Deal, Variant
from poker.table.records import USER, Record, write_action

BUY_IN = 100 * BIG_BLIND


class Sitting:
    """The hand in progress. With a seed, every hand follows from it."""

    def __init__(self, record: Record, seed: str) -> None:
        self.record, self.seed, self.deal = record, seed, record.replay()
        self._note_result()

    @property
    def over(self) -> bool:
        return self.deal.to_act is None

    @property
    def users_turn(self) -> bool:
        return self.deal.to_act == self.record.user

    def act(self, action: Action) -> None:
        self.deal.act(action)
        self.record = self.record._replace(actions=[*self.record.actions, write_action(action)])
        self._note_result()

    def _note_result(self) -> None:
        if self.over:
            net = _stacks_by_seat(self.record, self.deal)[USER] - self.record.stacks[USER]
            self.record = self.record._replace(net=net)

    def play_computer(self) -> None:
        """Its chance moves follow from what it sees, so a reload can't change them."""
        view, record = self.deal.view(), self.record
        style = style_named(record.styles[record.seats[view.player] - 1])
        rng = Random(f"{record.number} {write_cards(view.cards)} {record.actions}")
        self.act(decide(view, style, rng))

    def next_hand(self) -> "Sitting":
        """Anyone who is out of chips buys in again."""
        record = self.record
        stacks = [stack or BUY_IN for stack in _stacks_by_seat(record, self.deal)]
        button = (record.button + 1) % len(stacks)
        return _deal(record.variant, record.number + 1, record.styles, button, stacks, self.seed)


def sit_down(variant: Variant, styles: list[str], seed: str) -> Sitting:
    return _deal(variant, 1, styles, USER, [BUY_IN] * (len(styles) + 1), seed)


def _deal(
    variant: Variant, number: int, styles: list[str], button: int, stacks: list[int], seed: str
) -> Sitting:
    deck = Deck(f"{seed} {number}" if seed else None)
    cards = write_cards([deck.deal_card() for _ in range(variant.cards_needed(len(stacks)))])
    return Sitting(Record(variant.game.name, number, styles, button, stacks, cards, []), seed)


def _stacks_by_seat(record: Record, deal: Deal) -> list[int]:
    return [stack for _, stack in sorted(zip(record.seats, deal.final_stacks()))]
