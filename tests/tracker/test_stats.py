"""Each stat, counted from its definition. p1 and p2 are the blinds, and p6 the button."""

from dataclasses import replace
from random import Random

import pytest

from poker.table.betting import Betting
from poker.tracker.bands import Band
from poker.tracker.profiles import amateur_rates, sound_bands
from poker.tracker.stats import Rate, Stat, rates
from poker.tracker.summaries import summary_of
from poker.tracker.tally import HandTally
from tests.formats.test_phh import phh, read
from tests.formats.test_sites import HANDS
from tests.table.playing import play_out, random_sitting

CARDS = ["AsAd", "KsKd", "QsQd", "8s8d", "6s6d", "4s4d"]
STREETS = ["2c7h9d", "Jc", "3s"]


def played(moves, stacks=(200,) * 6, hero=0):
    """Such as `3f 4r6 5c / 4c`, where `/` deals the next street."""
    actions, streets = [f"d dh p{at} {it}" for at, it in enumerate(CARDS, 1)], iter(STREETS)
    for move in moves.split():
        word = {"f": "f", "c": "cc", "r": f"cbr {move[2:]}"}.get(move[1:2])
        actions.append(f"p{move[0]} {word}" if word else f"d db {next(streets)}")
    table = {"antes": str([0] * 6), "blinds": "[1, 2, 0, 0, 0, 0]", "stacks": str(list(stacks))}
    return replace(read(phh(*actions, **table)), hero=hero)


STOLEN = "3f 4f 5r6 6f 1f 2f"
LIMPED = "3c 4f 5f 6r8 1f 2f 3f"
CALLED_STEAL = "3f 4f 5f 6r6 1c 2f / 1c 6r6 1f"
FOUR_BET = "3r6 4r20 5f 6f 1f 2f 3r50 4f"
SQUEEZED = "3r6 4c 5r24 6f 1f 2f 3f 4f"
CHECK_RAISED = "3r6 4f 5f 6c 1f 2c / 2c 3r10 6f 2r30 3c / 2c 3r20 2c / 2r20 3c"
LED_INTO = "3r6 4f 5f 6f 1f 2c / 2r4 3f"
RAISED_FIRST = "3r6 4c 5c 6f 1f 2f / 3r10 4r30 5f 3f"
CHECKED_DOWN = "3r6 4f 5f 6f 1f 2c / 2c 3c / 2c 3c / 2c 3c"


@pytest.mark.parametrize(
    ("stat", "moves", "expected"),
    [
        # For each player: yes, no, no chance, or the times over the chances.
        (Stat.VPIP, LIMPED, "n n y n n y"),
        (Stat.VPIP, "3f 4f 5f 6f 1f", "n - n n n n"),
        (Stat.PFR, LIMPED, "n n n n n y"),
        (Stat.STEAL, STOLEN, "- - - - y -"),
        (Stat.STEAL, CALLED_STEAL, "- - - - n y"),
        (Stat.STEAL, LIMPED, "- - - - - -"),
        (Stat.STEAL, "3f 4f 5f 6f 1r6 2f", "y - - - n n"),
        (Stat.FOLD_TO_STEAL, STOLEN, "y y - - - -"),
        (Stat.FOLD_TO_STEAL, CALLED_STEAL, "n - - - - -"),
        (Stat.FOLD_TO_STEAL, "3f 4f 5f 6r6 1r20 2f 6f", "n - - - - -"),
        (Stat.FOLD_TO_STEAL, LED_INTO, "- - - - - -"),
        (Stat.THREE_BET, SQUEEZED, "- - - n y -"),
        (Stat.THREE_BET, LIMPED, "n n n - - -"),
        (Stat.FOLD_TO_THREE_BET, SQUEEZED, "- - y - - -"),
        (Stat.FOLD_TO_THREE_BET, FOUR_BET, "- - n - - -"),
        (Stat.FOUR_BET, FOUR_BET, "n n y - n n"),
        (Stat.CONTINUATION_BET, CALLED_STEAL, "- - - - - y"),
        (Stat.CONTINUATION_BET, CHECKED_DOWN, "- - n - - -"),
        (Stat.CONTINUATION_BET, LED_INTO, "- - - - - -"),
        (Stat.FOLD_TO_CONTINUATION_BET, CHECK_RAISED, "- n - - - y"),
        (Stat.FOLD_TO_CONTINUATION_BET, RAISED_FIRST, "- - - n - -"),
        (Stat.FOLD_TO_CONTINUATION_BET, LED_INTO, "- - - - - -"),
        (Stat.CHECK_RAISE, CHECK_RAISED, "- 1/2 - - - -"),
        (Stat.CHECK_RAISE, CHECKED_DOWN, "- - - - - -"),
        (Stat.AGGRESSION, CHECK_RAISED, "- 2/3 2/4 - - n"),
        (Stat.AGGRESSION, CHECKED_DOWN, "- - - - - -"),
        (Stat.WON_WHEN_SAW_FLOP, LED_INTO, "- y n - - -"),
        (Stat.WON_WHEN_SAW_FLOP, CHECK_RAISED, "- y n - - n"),
        (Stat.WON_WHEN_SAW_FLOP, STOLEN, "- - - - - -"),
        (Stat.WENT_TO_SHOWDOWN, CHECK_RAISED, "- y y - - n"),
        (Stat.WENT_TO_SHOWDOWN, LED_INTO, "- n n - - -"),
        (Stat.WON_AT_SHOWDOWN, CHECK_RAISED, "- y n - - -"),
    ],
)
def test_a_stat_counts_only_where_there_was_a_chance(stat, moves, expected):
    letters = {"y": "1/1", "n": "0/1", "-": "0/0"}
    counted = ["{}/{}".format(*rates([marks])[stat]) for marks in HandTally(played(moves)).marks]
    assert counted == [letters.get(each, each) for each in expected.split()]


def test_a_chance_to_reraise_is_one_that_the_betting_rules_allow():
    rng, refused = Random(3), 0
    for _ in range(300):
        hand = play_out(random_sitting("holdem", rng), rng).hand
        betting, raises, allowed = Betting(hand.stacks, hand.big_blind), 0, set()
        for event in (event for event in hand.events if not event.round):
            if event.is_choice and raises in (1, 2):
                may = betting.options(event.player).may_raise
                allowed |= {(event.player, raises)} if may else set()
                refused += not may
            raises += event.is_bet_or_raise
            betting.record(event.player, event.type, event.paid)
        assert allowed == {
            (player, faced)
            for player, marks in enumerate(HandTally(hand).marks)
            for faced, stat in ((1, Stat.THREE_BET), (2, Stat.FOUR_BET))
            if rates([marks])[stat].chances
        }
    assert refused > 20


def test_a_returned_bet_is_no_win():
    found = rates(HandTally(HANDS["5001"]).marks[:1])
    assert found[Stat.WON_AT_SHOWDOWN] == found[Stat.WON_WHEN_SAW_FLOP] == (0, 1)


def test_a_stat_is_off_only_when_the_sample_can_tell():
    samples = [Rate(19, 19), Rate(8, 20), Rate(25, 100), Rate(45, 100), Rate(10, 100)]
    assert list(map(Band(0.2, 0.3).judge, samples)) == [None, None, 0, 1, -1]


def test_a_tight_winner_is_sound_and_only_deep_six_handed_cash_games_have_bands():
    deep = summary_of(played(STOLEN))
    assert sound_bands([deep])[Stat.VPIP].judge(Rate(22_000, 100_000)) == 0
    assert sound_bands([deep])[Stat.VPIP].judge(Rate(45, 100)) == 1
    short = summary_of(played(STOLEN, (40,) * 6))
    others = [short, deep._replace(players=9), deep._replace(no_limit=False)]
    assert [sound_bands([each]) for each in others] == [{}] * 3
    assert amateur_rates([deep])[Stat.VPIP].chances > 50_000
    assert amateur_rates([deep._replace(players=9)]) == {}
