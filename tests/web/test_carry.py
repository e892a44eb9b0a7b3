"""What the tabs take along between Hand, Showdown and Odds."""

import pytest

from poker.odds.spot import read_spot
from poker.ranking.games import GAMES
from poker.site.choices import examples
from poker.web.runtime.address import Address
from poker.web.screens.carry import carried

HOME_GAME = (
    "#showdown?p=KhKd&p=AsQc&p=7s7c&folded=3&button=1&name=Ann&name=Bo&name=Cy"
    "&bet=25&bet=25&bet=5&board=KsQd9h5c2d&deadmoney=3"
)


def after(*addresses, to):
    """An address that starts with ! was begun afresh."""
    return carried([(Address(each.lstrip("!")), each[0] == "!") for each in addresses], to)


def test_hand_gets_the_first_player_and_odds_those_who_are_still_in():
    assert after(HOME_GAME, to="hand") == "#hand?cards=KhKd&board=KsQd9h5c2d"
    assert after(HOME_GAME, to="odds") == "#odds?p=KhKd&p=AsQc&board=KsQd9h5c2d&dead=7s7c"


@pytest.mark.parametrize(
    ("trip", "old", "new"),
    [
        ("#hand?cards=KhKd&board=KsQd9h5c2d", "", ""),
        ("!#hand", "", ""),
        ("#hand?cards=2h3h&board=4h5h6h", "KhKd KsQd9h5c2d", "2h3h 4h5h6h"),
        ("#odds?p=KhKd&p=AsAc&board=KsQd9h5c2d&dead=7s7c", "AsQc", "AsAc"),
        ("#odds?p=KhKd&p=QQ+&board=KsQd9h&dead=7s7c", "AsQc 5c2d", " "),
    ],
)
def test_names_bets_and_folds_survive_a_trip(trip, old, new):
    expected = HOME_GAME
    for before, now in zip(old.split(" "), new.split(" ")):
        expected = expected.replace(before, now)
    assert after(HOME_GAME, trip, to="showdown") == expected


def test_players_added_or_removed_in_odds_leave_the_others_as_they_were():
    start = "#showdown?p=KhKd&p=AsQc&p=7s7c&name=Ann&name=Bo&name=Cy&bets=1,2,3"
    assert after(start, "#odds?p=KhKd&p=7s7c", to="showdown") == (
        "#showdown?p=KhKd&p=7s7c&name=Ann&name=Cy&bet=1&bet=3"
    )
    assert after(start, "#odds?p=KhKd&p=AsQc&p=7s7c&p=2c2d", to="showdown").endswith(
        "p=2c2d&name=Ann&name=Bo&name=Cy&name=&bet=1&bet=2&bet=3&bet="
    )


def test_a_range_and_the_options_wait_on_their_own_screen():
    odds = "#odds?p=AhKh&p=QQ+,AKs&board=Ks7h2h&dead=3c&rules=no-kickers"
    assert after(odds, to="showdown") == "#showdown?p=AhKh&p=&board=Ks7h2h"
    turn = "#showdown?p=AhKh&p=&board=Ks7h2h9d"
    assert after(odds, turn, to="odds") == odds.replace("2h", "2h9d")


def test_a_player_who_is_back_in_has_no_dead_cards():
    odds = after(HOME_GAME, to="odds")
    assert "dead" not in after(HOME_GAME, odds, HOME_GAME.replace("&folded=3", ""), to="odds")


def test_another_deal_keeps_only_the_names():
    assert after(HOME_GAME, "!#hand?cards=2h3h", to="showdown") == (
        "#showdown?p=2h3h&p=&p=&name=Ann&name=Bo&name=Cy"
    )


def test_the_game_and_its_wild_cards_go_along_and_a_second_board_waits():
    start = "#showdown?p=AhKh&p=2c2d&board=3c4c5c&board=6d7d8d&game=holdem&wild=2"
    hand = after(start, to="hand")
    assert hand == "#hand?cards=AhKh&board=3c4c5c&game=holdem&wild=2"
    assert after(start, hand, to="showdown") == start


@pytest.mark.parametrize("game", GAMES)
def test_every_game_has_examples_that_can_be_answered(page, game):
    for screen, keys in examples(GAMES[game]).items():
        address = f"#{screen}?{keys}&game={game}"
        if screen == "odds":
            asked = Address(address)
            assert read_spot(asked.all("p"), board=asked.get("board"), game=game).game.name == game
        else:
            assert page.ask(address).text("status")
            assert not page.text("alert")
