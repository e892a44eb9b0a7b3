import re
from itertools import product
from random import Random

import pytest

from poker import PokerError
from poker.cards.card import read_cards
from poker.coach.situation_keys import STREETS
from poker.coach.situations import Bettor, Opening, Situation, read_situation, situated
from poker.practice.table_drills import line_question, starting_question
from poker.table.positions import Position, position_of
from poker.table.setup import SEAT_NAMES

CARDS, BOARD = read_cards("QsJs"), read_cards("Qd8s3c5h2d")


def test_every_situation_ends_at_the_users_turn_in_their_seat_at_the_price_given():
    lines = [(), *product(Bettor), *product(Bettor, [Bettor.RAISED], Bettor)]
    for seat, opening, bettors in product(Position, Opening, lines):
        if (seat, opening) == (Position.BIG_BLIND, Opening.FIRST):
            continue
        situation = Situation(seat, opening, bettors)
        for bet in (0.1, 0.5, 4) if situation.facing_bet else (None,):
            found = situated(
                situation._replace(bet=bet), CARDS, BOARD[: len(bettors) and len(bettors) + 2]
            )
            view = found.advice.view
            assert (view.player, view.round) == (found.hand.hero, len(bettors))
            assert position_of(view.player, len(view.stacks)) is seat
            if bet:
                call = view.options.call
                assert call / (view.pot + call) == pytest.approx(bet / (1 + 2 * bet), abs=1e-4)


def test_any_table_and_crowd_ends_at_the_users_turn_at_the_price_given():
    rng = Random(1)
    for _ in range(1500):
        said = {
            "players": str(rng.randint(2, 10)),
            "opponents": str(rng.randint(1, 9)),
            "stacks": rng.choice(["", "5", "40"]),
            "seat": rng.choice(["", *SEAT_NAMES]),
            "preflop": rng.choice(["", *Opening]),
            **{street: rng.choice(["", *Bettor]) for street in STREETS},
        }
        board, bet = BOARD[: rng.choice([0, 3, 4, 5])], rng.choice([None, 0.1, 0.5, 4])
        try:
            situation = read_situation(said.get, board, bet)
        except PokerError as error:
            assert "wins at once" in str(error)
            continue
        found = situated(situation, CARDS, board)
        view = found.advice.view
        assert (view.player, view.board) == (found.hand.hero, board), said
        if board:
            assert len(view.opponents) == int(said["opponents"]), said
        if bet:
            price = view.options.call / view.pot_to_win()
            assert price == pytest.approx(bet / (1 + 2 * bet), abs=1e-4), said


def test_a_hand_that_beats_one_opponent_often_loses_to_a_crowd(new_page):
    def wins(count):
        page = new_page().ask(f"#hand?cards=9s9d&board=Kh7c2d&total=30&bet=10&opponents={count}")
        assert "need to win 25%" in page.text("status")
        return int(re.search(r"You win about (\d+)%", page.text("situation"))[1])

    assert wins(1) > wins(3) > wins(6)


def test_a_call_that_costs_nothing_asks_whether_to_bet(new_page):
    assert "Bet " in new_page().ask("#hand?cards=KsKd&board=Kh7c2d9s4s&bet=0").text("status")
    assert "0 if nobody has bet" in new_page().ask("#hand?cards=KsKd&total=9").text("price")


@pytest.mark.parametrize(
    ("said", "bet", "cause"),
    [
        ({"seat": "dealer"}, None, 'Unknown seat "dealer"'),
        ({"seat": "big-blind", "preflop": "first"}, None, "wins at once"),
        ({"opponents": "10"}, 0.5, "from 1 to 9"),
    ],
)
def test_what_can_not_be_is_refused(said, bet, cause):
    with pytest.raises(PokerError, match=cause):
        read_situation(said.get, BOARD, bet)


def test_with_nothing_said_a_bet_is_not_from_random_cards(new_page):
    page = new_page()
    assert "Fold" in page.ask("#hand?cards=7s2d&pot=100&bet=50").text("status")
    assert "Fold" in page.ask("#hand?cards=7s2d&pot=100&bet=50&opponent=any").text("status")


def test_the_opponents_kind_and_starting_range_change_the_read(new_page):
    def wins(more):
        page = new_page().ask(f"#hand?cards=9s9d&board=Kh7c2d&total=160&bet=60&{more}")
        return int(re.search(r"You win about (\d+)%", page.text("situation"))[1])

    assert wins("opponent=very-tight") < wins("opponent=any") == wins("") < wins("kinds=wild")
    assert "Unknown kind" in new_page().ask("#hand?cards=9s9d&kinds=fish").text("alert")


def test_a_seat_left_over_from_holdem_does_not_block_another_game(new_page):
    page = new_page().ask("#hand?cards=AsAhKsKh&seat=button&pot=100&bet=50")
    assert "Call: you need to win 25%" in page.text("status")


def test_the_seat_changes_the_verdict(new_page):
    page = new_page()
    assert "Fold." in page.ask("#hand?cards=Ks9d&seat=early").text("status")
    assert "Raise to 2.5 big blinds." in page.ask("#hand?cards=Ks9d&seat=button").text("status")


@pytest.mark.parametrize("topic", ["flop", "turn", "river", "raised"])
def test_a_call_or_fold_question_agrees_with_its_price(topic):
    for seed in range(3):
        advice = line_question(topic, Random(seed)).advice
        assert advice.action == ("call" if advice.share > advice.needed else "fold")


def test_starting_questions_ask_for_every_answer():
    answers = {starting_question("big-blind", Random(seed)).advice.action for seed in range(40)}
    assert answers == {"fold", "call", "raise"}
