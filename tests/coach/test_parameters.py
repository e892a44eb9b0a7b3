"""Each number that was set by hand has something that holds with it, and fails without it."""

from random import Random

import pytest

from poker.coach import charts, opponent_model, parameters, ranges
from poker.coach.play import model_action
from poker.coach.player_types import KINDS, UNSEEN, PlayerType, after_seeing, observed_frequencies
from poker.ranges.combos import starting_hands
from poker.table.events import ActionType
from tests.coach.spots import BARRELS, STEAL, advice_for, judged

CHECKED_TO = BARRELS.removesuffix(" 22")
CALL = ActionType.CALL


def played(story, **table):
    """The part of all hands that a strong player doesn't fold."""
    folds = advice_for("AsAd", story, **table).strong_play.folds
    return 1 - sum(it * len(combos) for it, combos in zip(folds, starting_hands().values())) / 1326


def folds(cards, story, total, **table):
    return advice_for(cards, story, **table).values.raising(round(100 * total)).folds


def weight(hand, story, **table):
    """In the range of the last to raise."""
    advice = advice_for("3c2d", story, **table)
    return advice.equities.range_of(advice.main_opponent).get(starting_hands()[hand][0], 0)


def action(cards, story, **table):
    return advice_for(cards, story, **table).action


def amount(cards, story, **table):
    return (advice_for(cards, story, **table).amount or 0) / 100


def leaves_no_crumbs():
    advice = advice_for("AhKh", f"{STEAL} Kd8s3c c", stack=9)
    return all(left == 0 or left > 150 for left in (650 - it for it in advice.amounts))


def counts_on_a_check_raise():
    """To check and call wins one bet at most, and they don't always bet."""
    return advice_for("6h4h", CHECKED_TO.removesuffix(" c"), kind="wild").values.staying > 27.5 * 2


def seat_plays(cards, story, kind):
    view = advice_for(cards, story).view
    return {model_action(view, KINDS[kind], Random(seed)).type for seed in range(600)}


def raises_anyway(*runs):
    """What is made of a button after so many hands with each of these starts."""
    tendency = UNSEEN
    for story, hands in runs:
        events = advice_for("AsAd", story).view.events
        for _ in range(hands):
            tendency = after_seeing(tendency, 5, events)
    return observed_frequencies(tendency, 6)[0][2]


def mixes(story, **table):
    """Whether any hand is played only some of the time."""
    return any(0.1 < it < 0.9 for it in advice_for("AsAd", story, **table).strong_play.folds)


# The value that switches it off, and what it is for.
PURPOSES = {
    "CHEAP_PRICE": (1e-9, lambda: folds("7h6h", BARRELS, 22.01, stack=[100] * 5 + [35.51]) < 0.001),
    "WIDTH_FOR_A_SEAT": (1, lambda: played("", seats=9) < 0.8 * played("")),
    "WIDTH_FOR_ANTES": (1, lambda: played("", ante=20) > 1.2 * played("")),
    "WIDTH_HEADS_UP": ((1, 1), lambda: played("", seats=2) > 0.7),
    "SHIFTS": (
        None,
        lambda: (
            folds("7h6h", CHECKED_TO, 15, kind="loose")
            < folds("7h6h", CHECKED_TO, 15, kind="tight")
        ),
    ),
    "RARE": (1e-9, lambda: seat_plays("9c4d", "f f f", "tight") == {"fold"}),
    "SOUND_RATES": (
        [[(0, 0)] * 3] * 4,
        lambda: not raises_anyway(*[("f f f 2.5", 1), ("f f f f", 3)] * 20),
    ),
    "MEMORY": (1, lambda: not raises_anyway(("f f f 2.5", 600), ("f f f f", 200))),
    "MOST_OBSERVED": (1, lambda: 0.9 < raises_anyway(("f f f 2.5", 600)) < 1),
    "SHOVE_DEPTHS": ((0, 0.1), lambda: amount("Ac2d", "f f f", stack=9) == 9),
    "RESHOVE_DEPTHS": ((0, 0.1), lambda: amount("AcTd", "f f 2", stack=18, kind="solid") == 18),
    "COMMITTING_CALLS": ((2, 3), lambda: max(advice_for("AsAd", "50").strong_play.stays) < 0.01),
    "EQUITY_FOR_A_PLAYER_BEHIND": (
        0,
        lambda: played("10", stack=10) < 0.97 * played("10 f f", stack=10),
    ),
    "SHOVE_BLUR": (1e-7, lambda: mixes("f f f", stack=8)),
    "CALL_BLURS": ((1e-7, 1e-7), lambda: mixes("f f f 8 f", stack=8)),
    "SLIP": (1e-12, lambda: weight("72o", "2.5", kind="solid") > 0.001),
    "ODD_SIZE": (0, lambda: weight("QQ", "8", kind="solid") > 0.9),
    "LARGEST_SEEN": (
        (1000, 1000),
        lambda: judged("7h6h", f"{STEAL} KdQs3c c", 97.5, kind="tight").mistake,
    ),
    "OVERBET_POWERS": ((0, 0), lambda: action("KhJh", f"{STEAL} Kd8s3c 97.5") == "fold"),
    "SELDOM_HELD": (
        0,
        lambda: "72o" not in [*charts.mixes(advice_for("AsAd", "2.5 8 f f f f").view)][-1][0],
    ),
    "BET_SIZES": ((1 / 3,) * 3, lambda: amount("6h4h", CHECKED_TO) > 27.5 / 2),
    "OPEN_TO": ((0, 0), lambda: 2.2 <= amount("AsAd", "") <= 3),
    "RERAISE_TO": ((0, 0), lambda: 7 <= amount("AsAd", "2.5") <= 10),
    "COMMITTING_RAISES": ((0.999, 0.999), leaves_no_crumbs),
    "VALUE_RAISE": (2, counts_on_a_check_raise),
    "LEAST_REALISED": (
        -99,
        lambda: advice_for("7c2d", "c c c c c c AhKhQh", kind="solid").values.staying > 0,
    ),
    "PULL_AGAINST_THE_STRONG": (
        (0, 0),
        lambda: action("Jc6d", "f f f f c", kind="solid") == "check",
    ),
    "PULL_AGAINST_THE_REST": ((0, 0), lambda: action("Kc7d", "f f f 2.5 f") == "call"),
    "RAREST_PLAIN_MOVE": (
        (0, 0),
        lambda: action("7s7h", "3 f c f f", seats=9, stack=200) == "call",
    ),
    "BLUFF_MARGINS": (
        (0, 0),
        lambda: action("JhTh", f"{STEAL} Kd8s3c c 3 c 5d c c 2d 4") == "fold",
    ),
    "BLUFF_MARGIN_AGAINST_THE_STRONG": (
        0,
        lambda: action("Jc4h", CHECKED_TO, kind="solid") == "check",
    ),
    "BIG_BLUFF": (
        0,
        lambda: not amount("Th4c", f"{STEAL} Kd8s3c 3 c 5h 8 c Qd c", kind="wild", stack=30),
    ),
    "FEW_FOLDS": (0, lambda: not amount("9s3h", f"{STEAL} Kd8s3c c 3 c 5h c", stack=6.5)),
    "JUNK": (0, lambda: action("7h4d", "f f f 3.5 f", kind="wild") == "fold"),
    "SLOW_PLAY_MARGIN": (0, lambda: action("8h8d", f"{STEAL} Kd8s3c c 3 c 5d c c 2d") == "bet"),
    "CLEAR_LOSS": ((0, 0), lambda: not judged("Qc3d", "f f f", CALL).mistake),
    "BENEFIT_OF_THE_DOUBT": ((0, 0), lambda: not judged("AcJd", "f f f 2.5 f", CALL).mistake),
    "DOUBTFUL": (0, lambda: judged("Qc3d", "f f f", CALL).doubtful),
    "SLIP_COST": (0, lambda: judged("3c2d", "f f f", CALL).slip),
}


@pytest.fixture
def forget():
    def clear():
        for cached in (opponent_model._policy, ranges._line, charts._chart):
            cached.cache_clear()

    yield clear
    clear()


@pytest.mark.parametrize("name", [name for name in vars(parameters) if name.isupper()])
def test_it_is_needed(name, monkeypatch, forget):
    without, holds = PURPOSES[name]
    assert holds()
    if name == "SHIFTS":
        for kind in parameters.SHIFTS:
            monkeypatch.setitem(KINDS, kind, PlayerType(kind))
    monkeypatch.setattr(parameters, name, without)
    forget()
    assert not holds()
