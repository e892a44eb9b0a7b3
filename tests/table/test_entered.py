from decimal import Decimal

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pokerkit import NoLimitTexasHoldem

from poker import PokerError
from poker.cards.card import CARDS, read_cards, write_cards
from poker.table.entered import keys_of, read_entered
from poker.table.replay import turn_of, until
from poker.table.setup import player_at, read_setup
from poker.table.view import view_of
from poker.web.runtime.address import Address, link
from tests.table.playing import play_out, random_sitting
from tests.table.test_against_pokerkit import AUTOMATIONS

EXAMPLE = "cards=KcQd&board=Kh7c2d&players=6&seat=big-blind&blinds=1,2&stacks=200"


def entered(keys):
    said = Address(keys if isinstance(keys, str) else link("hand", keys.items())).get
    return read_entered(said, read_cards(said("cards")), read_cards(said("board")))


def test_the_price_follows_from_the_moves():
    view = turn_of(entered(f"?{EXAMPLE}&actions=f,f,f,6,f,c,10,30").hand)
    # 6 each and the small blind, then 10 and 30, and the 20 to call.
    assert (view.options.call, view.pot_to_win()) == (20, 6 + 6 + 1 + 10 + 30 + 20)


def test_a_short_stack_is_priced_on_what_it_can_win():
    view = turn_of(entered("?cards=AsAd&players=3&seat=2&stacks=200,30,200&actions=100,c").hand)
    assert (view.options.call, view.pot_to_win()) == (28, 90)


@pytest.mark.parametrize(
    ("players", "seats"),
    [
        (2, {"1": 1, "2": 0, "button": 1, "small-blind": 1, "early": 1, "big-blind": 0}),
        (6, {"1": 0, "early": 2, "middle": 3, "cutoff": 4, "button": 5, "6": 5}),
        (9, {"early": 2, "middle": 6, "cutoff": 7, "Button": 8}),
    ],
)
def test_seats_count_from_the_small_blind(players, seats):
    assert {seat: player_at(seat, players) for seat in seats} == seats


def test_heads_up_the_first_stack_is_the_small_blinds():
    setup = read_setup({"players": "2", "seat": "1", "stacks": "50,80"}.get)
    assert setup.stacks[setup.user] == 50


@pytest.mark.parametrize(
    ("moves", "standing", "cause"),
    [
        (
            "f,f,f,6,f,7",
            5,
            'Move 6, "7", is impossible. Your raise must be to a total from 10 to 200',
        ),
        ("f,201", 1, "Middle's raise must be to a total from 4 to 200"),
        ("f,f,f,f,f,c", 5, "The betting is over"),
        ("f,x,f", 1, "Write f for a fold"),
        ("f,-4", 1, "is negative"),
        ("200,200", 1, "no right to raise"),
    ],
)
def test_an_impossible_move_is_named_and_those_before_it_stay(moves, standing, cause):
    found = entered(f"?{EXAMPLE}&actions={moves}")
    assert cause in found.fault
    assert found.moves == moves.split(",")[:standing]


@pytest.mark.parametrize(
    ("keys", "cause"),
    [
        ("players=11", "from 2 to 10"),
        ("players=4&seat=5", "from 1 to 4"),
        ("blinds=2", "Blinds: Give the small and the big"),
        ("blinds=2,1", "no less than the small one"),
        ("stacks=1,2,3", "one for each of the 6 players, not 3"),
        ("stacks=0", "needs some chips"),
        ("posts=4", "Posts: Write straddle"),
        ("cards=AsAd&shown1=AsKd", "appears twice"),
    ],
)
def test_a_table_that_can_not_be_is_refused(keys, cause):
    with pytest.raises(PokerError, match=cause):
        entered(f"?{keys}")


def test_moves_wait_for_the_board():
    found = entered("?cards=KcQd&players=2&actions=c,c,4,c")
    assert (found.moves, found.fault, found.board_due) == (["c", "c"], "", 3)


def test_nobody_is_paid_until_it_is_known_who_wins():
    all_in = "?cards=AsAd&board=2c7h9dJs3c&players=3&stacks=100,200,50&actions=50,100,c"
    assert entered(all_in).hand.undecided
    # The side pot is between two hands that weren't shown.
    assert entered(f"{all_in}&mucked=yes").hand.undecided
    assert entered(f"{all_in}&shown1=KsKd&mucked=yes").hand.nets == [0, -100, 100]
    assert entered(f"{all_in}&shown1=KsKd&shown2=JhJd").hand.nets == [-100, 150, -50]


@settings(max_examples=200)
@given(st.randoms(use_true_random=True))
def test_any_legal_hand_survives_its_address_and_has_pokerkits_pot(rng):
    count, unit = rng.randint(2, 10), rng.choice([1, Decimal("0.05")])
    stacks = [rng.choice([rng.randint(6, 15), rng.randint(10, 60), 200]) for _ in range(count)]
    ante, straddle = rng.choice([0, 0, 1]), count > 2 and rng.random() < 0.2
    deck = rng.sample(CARDS, 52)
    held = [write_cards(deck[5 + 2 * at : 7 + 2 * at]) for at in range(count)]
    keys = {
        "board": write_cards(deck[:5]),
        "players": str(count),
        "seat": str(rng.randint(1, count)),
        "blinds": f"{unit},{2 * unit}",
        "stacks": ",".join(str(stack * unit) for stack in stacks[:: -1 if count == 2 else 1]),
        "antes": str(ante * unit),
        "posts": "straddle" * straddle,
    }
    keys["cards"] = held[entered(keys).setup.user]
    blinds = (1, 2, 4) if straddle else (1, 2)
    state = NoLimitTexasHoldem.create_state(AUTOMATIONS, True, ante, blinds, 2, stacks, count)
    for player, cards in enumerate(held):
        state.deal_hole(cards, player)
    moves = []
    while True:
        found = entered(keys | {"actions": ",".join(moves)})
        assert (found.fault, found.moves) == ("", moves)
        assert entered(keys_of(found.hand)).hand == found.hand
        if (player := found.betting.to_act) is None:
            return
        if state.can_burn_card():
            state.burn_card("??")
            dealt = len(state.board_cards)
            state.deal_board(write_cards(deck[dealt : max(dealt + 1, 3)]))
        view = view_of(player, found.betting, found.hand)
        call, least, most, _ = view.options
        theirs = (state.actor_index, state.total_pot_amount, state.checking_or_calling_amount)
        assert (player, view.pot / unit, call / unit) == theirs
        sizes = []
        if most and state.can_complete_bet_or_raise_to():
            least = max(least, state.min_completion_betting_or_raising_to_amount * unit)
            sizes = [least, most, rng.randint(int(least / unit), int(most / unit)) * unit]
        moves.append(str(move := rng.choice(["c"] * 8 + ["f"] * 3 * bool(call) + sizes)))
        if move in ("c", "f"):
            state.check_or_call() if move == "c" else state.fold()
        else:
            state.complete_bet_or_raise_to(int(move / unit))


@settings(max_examples=60)
@given(st.randoms(use_true_random=True))
def test_any_turn_at_the_play_table_opens_as_it_was(rng):
    hand = play_out(random_sitting("holdem", rng), rng).hand
    for place in range(2, len(hand.events)):
        if hand.events[place].player == hand.hero:
            then = until(hand, place)
            assert turn_of(entered(keys_of(then)).hand) == turn_of(then)
