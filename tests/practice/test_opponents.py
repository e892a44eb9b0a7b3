from collections import Counter
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from poker.cards.card import CARDS
from poker.cards.notation import read_cards, write_cards
from poker.coach.draw_coach import read_turn, review
from poker.odds.planes import finish
from poker.practice.opponents import STYLES, decide
from poker.practice.sitting import Sitting
from poker.table.deal import CALL, FOLD, VARIANTS, Action, Deal
from poker.words.on_play import judgement, suggestion
from tests.table.playing import random_action, random_sitting


@pytest.mark.parametrize("game", VARIANTS)
@settings(max_examples=60)
@given(st.randoms(use_true_random=True))
def test_hidden_cards_change_neither_the_view_nor_the_decision(game, rng):
    sitting = random_sitting(game, rng)
    while not sitting.over and (sitting.users_turn or rng.random() < 0.7):
        action = random_action(sitting.deal.view(), rng)
        sitting.act(action._replace(thrown=()))
    if sitting.over:
        return
    view, deck = sitting.deal.view(), read_cards(sitting.record.deck)
    seen = view.cards + view.board
    hidden = iter(rng.sample([card for card in deck if card not in seen], 52 - len(seen)))
    other_deck = write_cards([card if card in seen else next(hidden) for card in deck])
    other = Sitting(sitting.record._replace(deck=other_deck), "")
    assert other.deal.view() == view
    sitting.play_computer()
    other.play_computer()
    assert other.record.actions == sitting.record.actions


def test_the_styles_play_differently():
    rng, verbs = Random(1), {name: Counter() for name in STYLES}
    for hand in range(120):
        deal = Deal(VARIANTS["holdem"], [200] * 6, tuple(rng.sample(CARDS, 52)))
        while deal.to_act is not None:
            name = list(STYLES)[(hand + deal.to_act) % 3]
            action = decide(deal.view(), STYLES[name], rng)
            deal.act(action)
            verbs[name][action.kind] += 1

    def most(kind):
        return max(verbs, key=lambda name: verbs[name][kind] / verbs[name].total())

    assert (most("fold"), most("call"), most("raise")) == ("solid", "loose", "wild")


def facing_all_in(cards):
    first, second = read_cards(cards)
    rest = [card for card in CARDS if card not in (first, second)]
    deal = Deal(VARIANTS["holdem"], [200, 200], (first, rest[0], second, *rest[1:]))
    deal.act(Action("raise", 200))
    return deal.view()


@pytest.mark.parametrize(("cards", "right", "wrong"), [("AsAd", CALL, FOLD), ("7s2d", FOLD, CALL)])
def test_the_coach_judges_by_what_was_known(cards, right, wrong):
    view = facing_all_in(cards)
    reading = finish(read_turn(view))
    assert reading.price.needed == 198 / 400
    assert suggestion(view, reading).lower().startswith(right.kind)
    assert judgement(finish(review(view, right, reading)))[0]
    assert not judgement(finish(review(view, wrong, reading)))[0]
    assert decide(view, STYLES["solid"], Random(1)) == right


@pytest.mark.parametrize(("cards", "sound"), [("AsAd", True), ("Js8d", False)])
def test_a_huge_bet_is_judged_against_the_hands_that_would_call_it(cards, sound):
    view = Deal(VARIANTS["holdem"], [200, 200], read_cards(f"2c{cards[:2]}3c{cards[2:]}")).view()
    found = finish(review(view, Action("raise", 200), finish(read_turn(view))))
    assert judgement(found)[0] is sound


def test_the_coach_reads_the_number_of_cards_drawn():
    def chance_after(drawn):
        ours = read_cards("As Qd 9h 7c 4s")
        rest = [card for card in CARDS if card not in ours]
        deck = (*(card for pair in zip(rest, ours) for card in pair), *rest[5:])
        deal = Deal(VARIANTS["draw"], [200, 200], deck)
        for action in (
            CALL,
            CALL,
            Action("draw", thrown=deal.hands[0][:drawn]),
            Action("draw"),
            CALL,
        ):
            deal.act(action)
        return finish(read_turn(deal.view())).chance.share

    # Ace-queen beats most hands without a pair, and about half of four-card draws end so.
    assert 0.3 < chance_after(4) < 0.5
    assert 0 < chance_after(0) < chance_after(3) < 0.05


def test_the_price_counts_only_chips_that_can_be_won():
    deal = Deal(VARIANTS["holdem"], [20, 200], CARDS)
    deal.act(Action("raise", 200))
    assert (deal.view().options.call, deal.view().pot_if_all_call()) == (18, 40)
