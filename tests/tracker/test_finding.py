"""Filters, opponents, progress and the verdict on winning."""

from dataclasses import replace

import pytest

from poker import PokerError
from poker.coach.review import Fault
from poker.table.played_hand import Origin
from poker.tracker.background import Background
from poker.tracker.filters import filtered, sessions_in
from poker.tracker.leaks import lessons_from
from poker.tracker.opponents import kinds_for_the_coach, opponents_in
from poker.tracker.progress import periods_of, trend
from poker.tracker.results import Results
from poker.tracker.summaries import Mistake, Tracked, summary_of
from tests.tracker.test_stats import CHECK_RAISED, FOUR_BET, LED_INTO, STOLEN, played

NAMES = ["Ann", "Bo", "Cy", "Di", "Ed", "Flo"]


def named(moves, hero, when="2025-01-01T10:00:00", site="iPoker"):
    hand = played(moves, hero=hero)
    players = tuple(player._replace(name=name) for player, name in zip(hand.players, NAMES))
    return replace(hand, players=players, origin=Origin(site, when=when, unit="EUR"))


def tracked(*hands):
    return [Tracked("", at, summary_of(hand)) for at, hand in enumerate(hands)]


# On 2c 7h 9d Jc 3s, the user has queens, kings, eights, fours and aces.
SPOTS = tracked(
    named(CHECK_RAISED, 2, "2025-01-01T10:00:00"),
    named(LED_INTO, 1, "2025-01-01T10:59:00"),
    named(FOUR_BET, 3, "2025-01-01T11:58:00"),
    named("3c 4f 5f 6c 1c 2c / 1r4 2f 3f 6c / 1r9 6f", 5, "2025-01-01T13:00:00"),
    named(STOLEN, 0, "2025-02-01T00:00:00", site="Ignition"),
)


@pytest.mark.parametrize(
    ("key", "value", "numbers"),
    [
        ("cards", "QQ+", "014"),
        ("cards", "88,44,AKs", "23"),
        ("seat", "button", "3"),
        ("seat", "the big blind", "1"),
        ("flop", "2", "1"),
        ("flop", "3", "0"),
        ("flop", "4+", "3"),
        ("kind", "limped", "3"),
        ("kind", "raised", "014"),
        ("kind", "3-bet", "2"),
        ("street", "flop", "013"),
        ("street", "turn", "03"),
        ("street", "showdown", "0"),
        ("made", "overpair", "01"),
        ("made", "flush", ""),
        ("faced", "open", "124"),
        ("faced", "4-bet", "2"),
        ("faced", "bet", "03"),
        ("faced", "check-raise", "0"),
        ("faced", "c-bet", ""),
        ("opponent", "Bo", "023"),
        ("opponent", "B", ""),
        ("date", "2025-01", "0123"),
        ("date", "2025-01-02..", "4"),
        ("date", "2024..2025-01-01", "0123"),
        ("did", "three_bet", "2"),
        ("could", "three_bet", "124"),
    ],
)
def test_each_filter(key, value, numbers):
    assert "".join(str(hand.number) for hand in filtered(SPOTS, {key: value})) == numbers


@pytest.mark.parametrize("key", ["cards", "seat", "flop", "kind", "made", "faced", "date", "did"])
def test_a_wrong_filter_is_refused_by_name(key):
    with pytest.raises(PokerError, match=f'The filter "{key}"'):
        filtered([], {key: "zz"})


def test_a_break_of_over_an_hour_ends_a_session():
    sessions = sessions_in(SPOTS)
    assert list(sessions.values()) == [1, 1, 3]
    assert [len(filtered(SPOTS, {"session": each})) for each in sessions] == [1, 1, 3]


def test_what_the_user_wins_comes_from_those_who_lost_it():
    """Bo wins 76 from Cy, 6 from Flo, and Ann's small blind."""
    won = {it.name: dict(it.won) for it in opponents_in([summary_of(named(CHECK_RAISED, 1))])}
    assert won == {"Ann": {"EUR": 1}, "Cy": {"EUR": 76}, "Di": {}, "Ed": {}, "Flo": {"EUR": 6}}
    lost = opponents_in([summary_of(named(CHECK_RAISED, 2))])
    assert {it.name: it.won["EUR"] for it in lost if it.won} == {"Bo": -76}


def test_players_without_lasting_names_are_no_opponents():
    anonymous = [named(STOLEN, 0, site=site) for site in ("Ignition", "CoinPoker", "GGPoker")]
    assert opponents_in(map(summary_of, [*anonymous, played(STOLEN)])) == []


FOLDS, LIMPS, RAISES = (
    summary_of(named(moves, 0)) for moves in (STOLEN, "3c 4f 5r9 6f 1f 2f 3f", "3r6 4f 5f 6f 1f 2f")
)


@pytest.mark.parametrize(
    ("limps", "raises", "kind"),
    [(2, 10, "tight"), (4, 20, "solid"), (16, 14, "typical"), (50, 5, "loose"), (15, 45, "wild")],
)
def test_an_opponents_kind_reaches_the_coach_after_enough_hands(limps, raises, kind):
    hands = [LIMPS] * limps + [RAISES] * raises + [FOLDS] * (100 - limps - raises)
    background = Background({}, kinds_for_the_coach(opponents_in(hands)))
    assert background.profiles(named(STOLEN, 0))[2].kind.name == kind
    assert (f"1{kind}" in background.signature(SPOTS[1])) == (kind != "typical")
    assert background.profiles(named(STOLEN, 0, site="PokerStars")) == ()
    assert kinds_for_the_coach(opponents_in(hands[1:])) == {}
    assert {it.kind for it in opponents_in(hands[:29])} == {""}


def test_a_leak_that_stops_is_getting_better():
    mistake = Mistake(3, next(iter(Fault)).value, 2.0, 0, "SUITED", "fold")

    def periods(slips):
        hands = [Tracked("", at, FOLDS, [mistake] * (at in slips)) for at in range(200)]
        return periods_of(lessons_from(hands).kinds[0], hands)

    stopped = periods(range(0, 100, 5))
    assert ([it.per_hundred for it in stopped], trend(stopped)) == ([40, 40, 0, 0], -1)
    assert trend(periods([3, 60, 90, 150])) == 0
    assert trend(periods(range(100, 200, 5))) == 1


@pytest.mark.parametrize(("luck", "verdict"), [(0.0, 1), (4.0, 0), (9.0, 0), (None, 0)])
def test_no_verdict_on_winning_contradicts_the_adjusted_line(luck, verdict):
    hands = [
        Tracked("", at, FOLDS._replace(net=6 + at % 2 * 4, gambled=True), luck=luck)
        for at in range(200)
    ]
    assert Results("EUR", hands).verdict == verdict
