"""No sentence contradicts the figures beside it, and a hand always gets the same advice."""

import re
from fractions import Fraction
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from poker import Card
from poker.cards.card import SUITS, read_cards, write_cards
from poker.coach.draw_coach import judge_turn, read_turn
from poker.coach.facts.discards import advised_discard, best_discards, standard_plays
from poker.coach.facts.holding import ANY_HAND, VERY_TIGHT, Holding
from poker.coach.facts.outs import outs
from poker.coach.facts.pot_odds import Price, price, read_pot_odds
from poker.coach.facts.strength import Chance, Standing, chances, strength
from poker.practice.sitting import sit_down
from poker.ranking.games import DRAW, HOLDEM
from poker.ranking.hands import best_five, read_holding
from poker.steps import finish
from poker.table.events import CALL, FOLD, Action, ActionType, raise_to
from poker.table.replay import turns_of
from poker.words.draw import judgement, suggestion, why_first
from poker.words.holdings import against, made_by, price_verdict, standing_in_full, verdict
from tests.strategies import crowded, distinct


def holding(cards, board=""):
    return Holding(*read_holding(cards, board, None, before_flop=True))


def percentages(text):
    """Each figure in a sentence. "Under" and "over" move it a little that way."""
    return [
        float(figure) + {"under ": -0.01, "over ": 0.01, "": 0}[side]
        for side, figure in re.findall(r"(under |over )?([\d.]+)%", text)
    ]


@pytest.mark.parametrize(
    ("cards", "thrown"),
    [
        ("6s6d6cAhJs", "AhJs"),
        ("2s2d2cAhKs", "AhKs"),
        ("KsKdAc4h2s", "Ac4h2s"),
        ("9s9d4c4hAs", "As"),
        ("9h8h7h6h2s", "2s"),
        ("7h5h3h2hAs", "As"),
        ("5h4c3d2hKs", "Ks"),
        ("6s6d6c6hJs", ""),
    ],
)
def test_the_standard_play_is_advised(cards, thrown):
    assert write_cards(finish(advised_discard(read_cards(cards), [ANY_HAND])).thrown) == thrown


@pytest.mark.parametrize("cards", ["AsKdQcJh4s", "As2d3c4h9s", "9s8d6c5hKs"])
def test_an_inside_draw_is_not_a_standard_play(cards):
    assert standard_plays(read_cards(cards)) == []


@settings(max_examples=6)
@given(distinct(5), st.permutations(range(5)), st.permutations(SUITS))
def test_neither_order_nor_the_suits_names_change_the_advice(cards, order, suits):
    def advice(cards):
        ranked = finish(best_discards(cards, [ANY_HAND]))
        return [(sorted(card.rank for card in choice.thrown), choice.equity) for choice in ranked]

    renamed = tuple(Card(cards[at].rank, suits[SUITS.index(cards[at].suit)]) for at in order)
    assert advice(renamed)[:3] == advice(cards)[:3]


@pytest.mark.parametrize(
    ("cards", "opponent", "says"),
    [("5h4c3d2hKs", ANY_HAND, "too weak to call"), ("AsAd2c2h7s", VERY_TIGHT, "such strong hands")],
)
def test_a_standard_play_that_wins_less_often_says_so(cards, opponent, says):
    ranked = finish(best_discards(read_cards(cards), [opponent]))
    assert ranked[0].equity < ranked[1].equity
    assert says in why_first(read_cards(cards), ranked)


def test_call_or_fold_counts_the_draw_to_come():
    found = finish(
        price(holding("9h8h7h6h2s"), read_pot_odds({"bet": "50", "pot": "100"}.get), ANY_HAND)
    )
    # Nine hearts, three tens and three fives make a hand that nearly always wins.
    assert found.held.equity > 15 / 47 > found.needed > found.without_draw.equity
    assert price_verdict(found).startswith("Call: you need to win 25%")


@pytest.mark.parametrize(
    ("cards", "board", "said", "higher"),
    [
        ("As2d", "KhKc2s", "a higher two pair", "AhAdAc"),
        ("As2d", "KhKc2s2c", "a higher full house", "AhAdAc"),
        ("Ts4d", "5h6c7s8d", "a higher straight", "9s9h9d9c"),
    ],
)
def test_a_higher_hand_of_the_same_kind_is_an_improvement(cards, board, said, higher):
    found = outs(holding(cards, board))
    assert (made_by(found, found.now), write_cards(found.by_category[found.now])) == (said, higher)


@settings(max_examples=150)
@given(st.sampled_from([5, 6]).flatmap(crowded))
def test_outs_improve_the_hand_and_none_that_pairs_it_is_left_out(cards):
    ours = Holding(cards[:2], cards[2:], HOLDEM)
    listed, now = outs(ours).by_category, ours.best_five()
    for card in ours.unseen:
        then = best_five(ours.cards, (*ours.board, card), HOLDEM)
        if card in listed.get(then.category, []):
            assert then > now
        elif card.rank in {own.rank for own in ours.cards} - {each.rank for each in ours.board}:
            assert then.name == now.name or then.is_flush or then.is_straight or then.is_full_house


@pytest.mark.parametrize(
    ("cards", "board"),
    [("AsKsQsJsTs", ""), ("AsKsQsJsTs2d3c", ""), ("AsKs2d3c", "QsJsTs"), ("9s9d2d3c", "9h9c4s")],
)
def test_a_hand_that_nothing_beats_is_called_that(cards, board):
    standing = strength(holding(cards, board))
    assert verdict(standing).startswith("The best possible")
    assert "%" not in standing_in_full(standing)


def test_a_hand_that_one_in_a_million_beats_is_not_called_the_best():
    assert verdict(strength(holding("KsQsJsTs9s"))).startswith("Very strong: ahead of over 99%")


def test_a_royal_flush_always_wins():
    assert all("100.00%" in against(each) for each in finish(chances(holding("AsKs", "QsJsTs"))))


@settings(max_examples=300)
@given(st.sampled_from([5, 6, 7]).flatmap(crowded))
def test_a_verdict_agrees_with_its_counts(cards):
    ours = Holding(cards[:2], cards[2:], HOLDEM)
    standing = strength(ours)
    text = verdict(standing, outs(ours))
    grade = re.split(":| for now", text)[0]
    assert (grade in ("The best possible", "A split")) == (not standing.trails)
    assert ("ahead of none" in text) == (not standing.beats and bool(standing.trails))
    if standing.trails:
        assert grade == _grade(standing.beats, standing.ties, standing.total)


def _grade(beats, ties, total):
    """By the table in docs/page.md."""
    percent = Fraction(100 * beats + 50 * ties, total)
    if percent < 40:
        return "Weak"
    if ties > beats:
        return "Most often a split"
    floors = {"Very strong": 98, "Strong": 85, "Decent": 65, "Middling": 40}
    return next(grade for grade, floor in floors.items() if percent >= floor)


@pytest.mark.parametrize(
    ("floor", "grade", "below"),
    [
        (980, "Very strong", "Strong"),
        (850, "Strong", "Decent"),
        (650, "Decent", "Middling"),
        (400, "Middling", "Weak"),
    ],
)
def test_a_grade_starts_at_its_floor_and_a_tie_counts_half(floor, grade, below):
    def said(beats, ties):
        return verdict(Standing(beats, ties, 1000 - beats - ties, True, False)).partition(":")[0]

    assert [said(floor, 0), said(floor - 1, 2)] == [grade, grade]
    assert [said(floor - 1, 0), said(floor - 1, 1)] == [below, below]


@settings(max_examples=300)
@given(st.integers(1, 10_000), st.integers(0, 10_000), st.floats(-0.03, 0.03), st.booleans())
def test_call_or_fold_agrees_with_its_figures(bet, pot, gap, exact):
    share = max(0.0, bet / (pot + 2 * bet) + gap)
    text = price_verdict(Price(bet, pot + 2 * bet, Chance(1, share, exact)))
    needed, held = percentages(text)
    wanted = "Call or fold" if needed == held else "Call" if held > needed else "Fold"
    assert re.split("[:,]", text)[0] == wanted


def advised_action(reading):
    if reading.advice is ActionType.DRAW:
        return Action(ActionType.DRAW, thrown=reading.discard.thrown)
    if reading.advice in (ActionType.BET, ActionType.RAISE):
        return raise_to(reading.view.sized(1))
    return FOLD if reading.advice is ActionType.FOLD else CALL


@pytest.mark.parametrize("seed", [197, 250, *range(6)])
def test_the_draw_coach_agrees_with_its_figures_and_with_its_own_review(seed):
    rng = Random(seed)
    sitting = sit_down(
        DRAW, rng.choices(["solid", "loose", "wild"], k=rng.randint(1, 3)), str(seed)
    )
    while not sitting.over:
        if not sitting.users_turn:
            sitting.play_computer()
            continue
        reading = finish(read_turn(sitting.deal.view()))
        text = suggestion(reading)
        if reading.price:
            needed, held = percentages(text)
            assert held <= needed if reading.advice is ActionType.FOLD else held >= needed
        elif reading.advice is not ActionType.DRAW:
            held, fair = percentages(text)
            assert (
                held > fair if reading.advice is ActionType.BET else held <= fair or "thin" in text
            )
        sitting.act(advised_action(reading))
    hand = sitting.hand
    for view, event in turns_of(hand, hand.hero):
        decision = finish(judge_turn(view, event, hand.players[hand.hero].thrown))
        assert decision.sound, judgement(decision)
