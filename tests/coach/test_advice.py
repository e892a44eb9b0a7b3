from dataclasses import replace
from decimal import Decimal
from itertools import combinations_with_replacement, islice, pairwise
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from phevaluator import evaluate_cards

from poker import PokerError, Range, advise, breakdown, equity, push_fold, read_hands, review
from poker.cards.card import CARDS
from poker.coach.advice import Advice
from poker.coach.charts import chart_for
from poker.coach.player_types import KINDS
from poker.coach.review import decisions
from poker.ranges.combos import combo_of, starting_hands
from poker.ranges.notation import weights_of
from poker.table.events import ActionType
from poker.table.replay import turn_of, turns_of, until
from tests.coach.spots import BARRELS, STEAL, spot
from tests.table.playing import dealt, play_out, random_sitting


def part_that(chart, *actions):
    return sum(len(starting_hands()[hand]) for hand, it in chart.items() if it in actions) / 1326


@pytest.mark.parametrize(
    ("cards", "story", "table", "allowed"),
    [
        ("KsKh", "", {}, "raise"),
        ("Jc4d", "", {}, "fold"),
        ("Ac7d", "f f f", {}, "raise"),
        ("Ac7d", "", {"seats": 9}, "fold"),
        ("Qc5d", "", {"seats": 2}, "raise"),
        ("Kc9d", "2.5 8", {}, "fold"),
        ("AcAd", "2.5 8 20", {}, "raise"),
        ("AcKc", "c c c", {}, "raise"),
        ("9c2d", "c c c", {}, "fold"),
        ("Ac8d", "100", {}, "fold"),
        ("QcQd", "f f f 100 f", {}, "call"),
        ("KcQd", "f f f", {"stack": 8}, "raise"),
        ("9c3d", "f f f", {"stack": 8}, "fold"),
        ("AcJd", "f f f 2.2", {"stack": 18}, "raise"),
        ("9h8h", BARRELS.replace("22", "1"), {}, "call raise"),
        ("Th9h", BARRELS, {}, "fold"),
        ("8h8d", BARRELS, {}, "call raise"),
        ("6h4h", BARRELS.replace("22", "86.5"), {}, "call"),
        ("6h4h", f"{STEAL} Kd8s3c c 3 c 5h c 8 c 2d c", {}, "bet"),
        ("Qd8d", f"{STEAL} Kd8s3c c 97.5", {}, "fold"),
        ("AdTd", f"{STEAL} Kd8d3c c 2", {}, "call raise"),
        ("3h2h", f"{STEAL} AdKdQd c c Jd c c Td c 97.5", {}, "call"),
        ("3h2h", f"{STEAL} AsAdAh c c Ac c c Kc c 50", {}, "call"),
        ("QhQs", "2.5 8 f f f f c Ad7s2c 17", {}, "fold call"),
        ("AhAs", f"{STEAL} 9d8d7d c 4 14 40 97.5", {}, "fold"),
        ("9c9d", "3 c c", {"stack": 200}, "call raise"),
        ("AcKd", "10", {"stack": [100, 100, 10, 100, 100, 100]}, "call raise"),
        ("Jc6d", "", {"seats": 2}, "raise"),
        ("4c3d", "f f c c f 5", {}, "fold"),
        ("KhJh", f"{STEAL} Kd8s3c 97.5", {}, "fold"),
        ("4d2h", "f f f c f 4.5", {}, "fold"),
        ("Kh9h", "c c f f c c Kd9s2c", {}, "bet"),
        ("9h9c", "c c f f c c Kd9s2c", {}, "bet"),
        ("6c5c", "c c c c c c AhKh5d 4 c 16 c", {}, "fold"),
    ],
)
def test_textbook_spots(cards, story, table, allowed):
    advice = advise(spot(cards, story, **table))
    assert advice.action in allowed.split(), advice.reason


def test_a_side_pot_counts_against_only_those_who_contest_it():
    def river(cards, board):
        streets = [f"d db {board[:6]}", "p1 cc", "p2 cc", f"d db {board[6:8]}", "p1 cc", "p2 cc"]
        actions = [f"d dh p2 {cards}", "p3 cbr 3", "p1 cc", "p2 cc", *streets]
        actions += [f"d db {board[8:]}", "p1 cbr 197"]
        text = (
            "variant = 'NT'\nantes = [0, 0, 0]\nblinds_or_straddles = [1, 2, 0]\nmin_bet = 2\n"
            f"starting_stacks = [200, 200, 3]\nactions = {actions}"
        )
        return Advice(turn_of(read_hands(text).hands[0]))

    # All three play the board: 197 wins a third of 9 and half of 394.
    advice = river("3c2c", "AsKsQsJsTs")
    assert advice.action == "call"
    assert advice.values.staying == pytest.approx((200 - 197) / 2, abs=0.01)


def test_later_seats_open_more_hands():
    def opened(folds):
        return part_that(chart_for(turn_of(spot("AsAd", "f " * folds, seats=9))), ActionType.RAISE)

    widths = [opened(folds) for folds in range(7)]
    assert widths == sorted(widths)
    # Published charts open 10% to 16% first of nine, and 40% to 50% on the button.
    assert 0.09 < widths[0] < 0.17
    assert 0.38 < widths[-1] < 0.52


@pytest.mark.parametrize("stack", [5, 10])
def test_short_stacks_follow_the_equilibrium(stack):
    equilibrium = push_fold(stack)
    for story, verb, right in (
        ("", ActionType.RAISE, equilibrium.push),
        (f"{stack}", ActionType.CALL, equilibrium.call),
    ):
        chart, weights = (
            chart_for(turn_of(spot("AsAd", story, seats=2, stack=stack))),
            weights_of(right),
        )
        wrong = [
            combo
            for hand, combos in starting_hands().items()
            for combo in combos
            if (chart[hand] is verb) != (weights.get(combo, 0) > 0.5)
        ]
        assert len(wrong) < 0.04 * 1326


def test_each_bet_narrows_the_range_towards_strong_hands():
    def strong(story):
        (hands,) = advise(spot("7c6c", story)).ranges.values()
        found = breakdown(hands, "Kd8s3c")
        return (
            sum(found.made[kind] for kind in ("set", "two pair", "overpair", "top pair"))
            / found.total
        )

    steps = [f"{STEAL} Kd8s3c{more}" for more in ("", " c 3 c 5h c 8", " c 3 c 5h c 8 25 60")]
    assert strong(steps[0]) < strong(steps[1]) < strong(steps[2])


@pytest.mark.parametrize(
    "story", ["2.5 f f f f", f"{STEAL} Kd8s3s c 3", BARRELS, "c c f f f c Kd8s3s 2 c"]
)
def test_the_share_is_the_equity_against_the_ranges_read(story):
    hand = spot("Ts9s", story)
    advice = advise(hand)
    assert all(isinstance(hands, Range) for hands in advice.ranges.values())
    counted = equity(["Ts9s", *advice.ranges.values()], board=hand.board, trials=200_000, seed=1)
    assert advice.share == pytest.approx(counted.share[0], abs=0.015)


def test_a_board_that_plays_is_shared_by_all():
    assert advise(spot("3c2c", "c c f f f c AsKsQs c c c Js c c c Ts 5 c")).share == pytest.approx(
        1 / 3
    )


@settings(max_examples=25)
@given(st.randoms(use_true_random=True))
def test_advice_is_legal_sane_and_blind_to_other_cards_and_later_events(rng):
    hand = play_out(random_sitting("holdem", rng), rng).hand
    for (view, event), decision in zip(turns_of(hand, hand.hero), review(hand), strict=True):
        advice, then = decision.advice, until(hand, len(view.events))
        hidden = iter(rng.sample([c for c in CARDS if c not in view.cards + view.board], 12))
        players = tuple(
            each if at == view.player else each._replace(dealt=tuple(islice(hidden, 2)))
            for at, each in enumerate(then.players)
        )
        other = advise(replace(then, players=players))
        assert (other.action, other.amount, other.reason) == (
            advice.action,
            advice.amount,
            advice.reason,
        )
        assert decision.taken == event.type
        assert decision.mistake == (decision.cost > 0)
        _assert_sane(Advice(view))


def _assert_sane(advice):
    call, least, most, _ = advice.view.options
    assert advice.action in (("fold", "call", "raise") if call else ("check", "bet", "raise"))
    assert advice.amount is None or least <= advice.amount <= most
    turn, evs = advice.turn, [option.ev for option in advice.options]
    assert all(
        -turn.stack - 1e-6 <= ev <= turn.pot + turn.stack * len(turn.opponents) for ev in evs
    )
    if turn.closing and len(turn.opponents) == 1 and not advice.amount and not turn.first_in:
        edge = advice.share - advice.needed
        assert edge > -0.15 if advice.action == "call" else edge < 0.15


def _river_equity(cards, board, hands):
    """By phevaluator, against a weighted range."""
    board = [card.code for card in board]
    ours, won, total = evaluate_cards(*cards, *board), 0, 0
    weights = weights_of(hands)
    for pair in hands:
        theirs = [card.code for card in pair]
        if not {*theirs} & {*cards, *board}:
            number, weight = evaluate_cards(*theirs, *board), weights[combo_of(pair)]
            won += weight * ((ours < number) + (ours == number) / 2)
            total += weight
    return won / total


@pytest.mark.parametrize(
    ("story", "pot", "bet"),
    [
        (f"{STEAL} Kd8s3c c 3 c 5h c 8 c 2d", 27.5, 9),
        (f"{STEAL} Kd8s3c c 3 c 5h c 8 c 2d c", 27.5, 22),
        (f"{STEAL} Kd8s3c c 3 c 5h c 8 c 2d", 27.5, 86.5),
        (f"{STEAL} Kd8s3c c c 5h c c 2d c", 5.5, 6),
    ],
)
def test_the_last_bet_goes_by_the_price(story, pot, bet):
    needed, actions = bet / (pot + 2 * bet), set()
    for ranks in combinations_with_replacement("AKQ98432", 2):
        cards = [f"{ranks[0]}h", f"{ranks[1]}{'c' if ranks[1] != '3' else 's'}"]
        hand = spot("".join(cards), f"{story} {bet}")
        advice = advise(hand)
        edge = _river_equity(cards, hand.board, *advice.ranges.values()) - needed
        assert advice.action != "call" or edge >= -0.05, cards
        assert advice.action != "fold" or edge <= 0.05, cards
        actions.add(advice.action)
    assert actions >= {"call", "fold"}


def test_a_last_calls_ev_is_its_equity_in_the_pot_less_the_call():
    hand = spot("Kh9h", BARRELS)
    advice = advise(hand)
    won = _river_equity(["Kh", "9h"], hand.board, *advice.ranges.values()) * (27.5 + 2 * 22)
    fold, call, *_ = advice.options
    assert (fold.ev, call.ev) == pytest.approx((0, won - 22), abs=0.05)


@pytest.mark.parametrize("kind", KINDS)
def test_folds_rise_with_the_size_and_nobody_folds_for_one_chip(kind):
    advice = advise(spot("7h6h", BARRELS.removesuffix(" 22")), kind)
    folds = [advice.raising(total).folds for total in range(100, 5600, 500)]
    assert folds == sorted(folds)
    assert folds[-1] > 0.2
    short = advise(spot("7h6h", BARRELS, stack=[100] * 5 + [35.51]), kind)
    assert short.raising(2201).folds < 0.001
    assert short.action == "fold"


def test_a_limper_is_not_read_as_kings():
    (limper,) = (hands for at, hands in advise(spot("7h6h", "c f f f f")).ranges.items() if at == 2)
    assert limper.weight("KsKd") < limper.weight("Js9s") > 0.5


def test_kinds_are_given_for_all_or_by_seat():
    hand = spot("7h6h", f"{STEAL} Kd8s3c c")
    folds = [advise(hand, kinds).raising(300).folds for kinds in ("loose", None, {1: "Tight"})]
    assert folds == sorted(set(folds))
    assert advise(hand, {0: "wild"}) == advise(hand, "typical")
    for kinds, cause in (("fish", "Unknown kind"), (3, "Unknown kind"), ({6: "wild"}, "A player")):
        with pytest.raises(PokerError, match=cause):
            advise(hand, kinds)


@pytest.mark.parametrize("total", [199, 10_001, "many", None, float("nan")])
def test_an_illegal_total_is_refused(total):
    with pytest.raises(PokerError, match="The total must be"):
        advise(spot("AsAd")).raising(total)


def test_short_stacks_blend_into_deep_ones():
    def played(stack):
        chart = chart_for(turn_of(spot("AsAd", "f f f", stack=stack)))
        return part_that(chart, ActionType.RAISE, ActionType.CALL)

    widths = [played(stack) for stack in range(8, 27, 2)]
    assert all(abs(deeper - shorter) < 0.08 for shorter, deeper in pairwise(widths))


def test_money_is_advised_in_cents():
    text = (
        "variant = 'NT'\nantes = [0, 0]\nblinds_or_straddles = [0.10, 0.25]\nmin_bet = 0.25\n"
        "starting_stacks = [25.00, 31.17]\nactions = ['d dh p2 AsKs']"
    )
    assert advise(read_hands(text).hands[0]).amount in (Decimal("0.62"), Decimal("0.63"))


def test_what_can_not_be_coached_is_refused():
    over = play_out(random_sitting("holdem", Random(1)), Random(1)).hand
    for hand, cause in (
        (over, "the hand is over"),
        (spot("????"), "cards aren't shown"),
        (dealt("draw", [20, 20]).hand, "knows no-limit hold'em"),
        ("AsKs", "needs a PlayedHand"),
    ):
        with pytest.raises(PokerError, match=cause):
            advise(hand)
    with pytest.raises(PokerError, match="Give a player"):
        decisions(replace(over, hero=None))
