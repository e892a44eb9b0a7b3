from dataclasses import FrozenInstanceError
from decimal import Decimal
from random import Random

import pytest

from poker import PokerError
from poker.cards.notation import write_cards
from poker.formats.hand_files import read_hands
from poker.formats.phh_writer import write_hand
from poker.table.replay import turn_of
from tests.table.playing import play_out, random_sitting

DEALT = ["d dh p1 AsAd", "d dh p2 ????", "d dh p3 KsKd"]
BOARD = ["d db 2c7h9d", "d db Jc", "d db 3s"]


def phh(*actions, antes="[0, 0, 0]", blinds="[1, 2, 0]", stacks="[100, 100, 100]", more=""):
    return (
        f"variant = 'NT'\nantes = {antes}\nblinds_or_straddles = {blinds}\n"
        f"min_bet = {blinds.split(',')[1].strip(' ]')}\nstarting_stacks = {stacks}\n"
        f"actions = {list(actions)}\n{more}"
    )


def read(text):
    (hand,) = read_hands(text).hands
    return hand


def test_money_is_exact_and_an_unseen_hand_is_empty():
    actions = [*DEALT, "p3 cbr 0.70", "p1 cbr 10.10 # all-in", "p2 f", "p3 cc", *BOARD]
    hand = read(phh(*actions, blinds="[0.10, 0.25, 0]", stacks="[10.10, 25, 30.30]"))
    assert hand.nets == [Decimal("10.35"), Decimal("-0.25"), Decimal("-10.10")]
    assert [write_cards(cards) for cards in hand.cards] == ["AsAd", "", "KsKd"]
    assert (hand.game, hand.big_blind, hand.hero) == ("holdem", Decimal("0.25"), None)
    with pytest.raises(FrozenInstanceError):
        hand.board = ()


def test_finishing_stacks_tell_of_the_rake():
    actions = [*DEALT, "p3 cbr 100", "p1 cc", "p2 f", *BOARD]
    hand = read(phh(*actions, more="finishing_stacks = [199, 98, 0]"))
    assert (hand.nets, hand.rake) == ([99, -2, -100], 3)
    wrong = read_hands(phh(*actions, more="finishing_stacks = [0, 98, 202]"))
    assert "don't follow from its actions" in wrong.skipped[0]


def test_a_big_blind_ante_is_dead_money():
    hand = read(phh(*DEALT, "p3 cbr 5", "p1 f", "p2 f", antes="[0, 2, 0]"))
    assert hand.nets == [-1, -4, 5]


def test_a_player_all_in_for_the_ante_wins_only_the_antes():
    actions = [*DEALT[:1], "d dh p2 QsQd", DEALT[2], "p3 cbr 98", "p2 cc", *BOARD]
    assert read(phh(*actions, antes="[2, 2, 2]", stacks="[1, 100, 100]")).nets == [2, -100, 98]


def test_a_straddle_moves_the_first_turn_and_a_newcomers_post_does_not():
    four = {"antes": "[0, 0, 0, 0]", "stacks": "[50, 50, 50, 50]"}
    straddled = turn_of(read(phh(blinds="[1, 2, 4, 0]", **four)))
    assert (straddled.player, straddled.options.call) == (3, 4)
    assert turn_of(read(phh(blinds="[1, 2, 0, -2]", **four))).player == 2


def test_heads_up_the_second_player_has_the_button_and_the_small_blind():
    hand = read(
        phh("d dh p1 ????", "d dh p2 7c2d", antes="[0, 0]", blinds="[1, 2]", stacks="[9, 9]")
    )
    assert (hand.nets, hand.hero, hand.finished, turn_of(hand).player) == ([-2, -1], 1, False, 1)


def test_an_unfinished_hand_waits_for_a_player_or_for_the_dealer():
    limped = [*DEALT, "p3 cc", "p1 cc", "p2 cc"]
    assert turn_of(read(phh(*limped))) is None
    view = turn_of(read(phh(*limped, BOARD[0])))
    assert (view.player, view.round, view.pot) == (0, 1, 6)


@pytest.mark.parametrize(
    ("bad", "cause"),
    [
        (phh(*DEALT, "p1 f"), "isn't that player's turn"),
        (phh(*DEALT, "p3 cbr 500"), "with 100 left puts in 500"),
        (phh(*DEALT, "d db 2c3c4c"), "No card is due"),
        (phh("d dh p1 AsAd", "d dh p2 AsKd"), "appears twice"),
        (phh(*DEALT).replace("NT", "F7S"), 'variant is "F7S"'),
        (phh(*DEALT, stacks="[inf, 1, 1]"), "not an amount"),
        (phh(*DEALT)[:-9], "valid TOML"),
    ],
)
def test_a_bad_hand_is_skipped_with_its_line_and_the_rest_load(bad, cause):
    found = read_hands(f"[1]\n{phh(*DEALT)}\n[2]\n{bad}\n[3]\n{phh(*DEALT)}")
    (message,) = found.skipped
    assert len(found.hands) == 2
    assert message.startswith("Line 9: ")
    assert cause in message


def test_other_text_is_refused():
    with pytest.raises(PokerError, match="isn't a hand history"):
        read_hands("As Ks Qs Js Ts")


def test_what_is_exported_reads_back():
    rng = Random(3)
    hands = [play_out(random_sitting("holdem", rng), rng).hand for _ in range(300)]
    found = read_hands("\n".join(write_hand(hand, at) for at, hand in enumerate(hands, 1)))
    assert found.skipped == []
    assert found.hands == hands
