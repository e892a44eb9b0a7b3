"""Random legal play."""

from poker.cards.card import CARDS
from poker.cards.notation import write_cards
from poker.practice.sitting import Sitting
from poker.table.deal import CALL, FOLD, VARIANTS, Action
from poker.table.records import Record


def random_action(view, rng):
    if not view.options:
        return Action("draw", thrown=tuple(rng.sample(view.cards, rng.randint(0, 5))))
    call, allowed, _ = view.options
    amounts = [allowed[0], allowed[0], allowed[-1], rng.choice(allowed)] if allowed else []
    return rng.choice([CALL] * 6 + [FOLD] * 2 * bool(call) + [Action("raise", n) for n in amounts])


def random_sitting(game, rng):
    """Uneven and tiny stacks, so that short all-ins and side pots are common."""
    seats = rng.randint(2, VARIANTS[game].most_seats)
    stacks = [rng.choice([rng.randint(1, 12), rng.randint(10, 60), 200]) for _ in range(seats)]
    deck = write_cards(rng.sample(CARDS, 52))
    return Sitting(
        Record(game, 1, ["solid"] * (seats - 1), rng.randrange(seats), stacks, deck, []), ""
    )


def play_out(sitting, rng):
    while not sitting.over:
        sitting.act(random_action(sitting.deal.view(), rng))
    return sitting
