"""Hand's price is that of the amounts beside it, on the page and in the terminal."""

import json
import re
import subprocess
import sys
from itertools import product
from random import Random

import pytest

from poker import advise
from poker.cards.card import CARDS, write_cards
from poker.coach.situation_keys import STREETS
from poker.coach.situations import Bettor, Opening
from poker.table.setup import SEAT_NAMES
from poker.web.hand import screen as hand_screen
from poker.web.runtime.address import Address
from poker.web.runtime.messages import Query, Show
from tests.coach.spots import spot

LIMPED = "cards=9h8h&board=Kh7c2h3s&seat=button&preflop=limped&flop=nobody&turn=they"


def prices(text):
    return [float(figure) for figure in re.findall(r"need(?:s| to win)? ([\d.]+)%", text)]


def paid(text):
    return tuple(
        map(float, re.search(r"You pay ([\d.]+) for a pot of (\d+(?:\.\d+)?)", text).groups())
    )


def advice_on(address):
    """Without waiting for the slower figures that follow it."""
    messages = hand_screen.answer(Query(Address(address), "link", {}, {}))
    regions = next(it.regions for it in messages if isinstance(it, Show) and "price" in it.regions)
    return re.sub("<[^>]*>", "", " ".join(regions.values()))


def in_the_terminal(keys, *more):
    cards, *flags = (f"--{key}" for key in keys.split("&"))
    command = [sys.executable, "-m", "poker", "advise", cards.removeprefix("--cards="), *flags]
    return subprocess.check_output([*command, *more], encoding="utf-8")


@pytest.mark.parametrize(
    ("keys", "call", "final_pot", "needed"),
    [
        (f"{LIMPED}&pot=100&bet=100", 100, 300, 33),
        # Into 13 you bet 10, and they raise to 30.
        ("cards=KcQd&board=Kh7c2d&flop=raised&total=53&bet=20", 20, 73, 27),
        # The blinds are 1 and 2, and they raise to 6.
        ("cards=9h8h&seat=big-blind&preflop=raised&total=9&bet=4", 4, 13, 31),
        ("cards=9h8h&board=Kh7c2h&opponent=tight&total=0.75&bet=0.25", 0.25, 1, 25),
    ],
)
def test_the_price_of_a_call(page, keys, call, final_pot, needed):
    for text in (page.ask(f"#hand?{keys}").text(), in_the_terminal(keys)):
        assert paid(text) == (call, final_pot)
        assert set(prices(text)) == {needed}
    assert json.loads(in_the_terminal(keys, "--json"))["price"]["needed"] == call / final_pot


@pytest.mark.parametrize("streets", range(4))
def test_every_price_shown_equals_the_amounts_printed_beside_it(streets):
    rng = Random(streets)
    for seat, opening in product(SEAT_NAMES, Opening):
        facing = opening in (Opening.RAISED, Opening.RERAISED)
        if (seat, opening) == ("big-blind", Opening.FIRST) or not (streets or facing):
            continue
        cards = rng.sample(CARDS, 4 + streets if streets else 2)
        bettors = [rng.choice([Bettor.NOBODY, *Bettor]) for _ in range(streets - 1)]
        bettors.append(rng.choice([Bettor.THEY, Bettor.RAISED]))
        line = "".join(f"&{street}={who}" for street, who in zip(STREETS[:streets], bettors))
        pot, bet = rng.randint(0, 300), rng.choice([rng.randint(5, 50), rng.randint(50, 2000)])
        address = (
            f"#hand?cards={write_cards(cards[:2])}&board={write_cards(cards[2:])}"
            f"&seat={seat}&preflop={opening}{line}&pot={pot}&bet={bet}"
        )
        text = advice_on(address)
        call, final_pot = paid(text)
        assert (call, final_pot) == (bet, pot + 2 * bet)
        assert prices(text), address
        assert all(abs(each - 100 * call / final_pot) < 0.55 for each in prices(text)), address


@pytest.mark.parametrize(
    ("keys", "cause"),
    [("total=40&bet=50", "it is at least 50"), ("total=150&pot=100&bet=50", "not both")],
)
def test_amounts_that_can_not_be_are_refused(page, keys, cause):
    assert cause in page.ask(f"#hand?cards=9h8h&{keys}").text("alert")


@pytest.mark.parametrize(
    "keys",
    [
        "cards=AhKh&board=QhJhTh2c3d&pot=100&bet=50",
        "cards=AhKh&board=QhJhTh2c3d&pot=100&bet=5000",
        "cards=AhKh&board=QhJhTh2c3d&preflop=reraised&flop=raised&turn=raised&river=raised",
        "cards=AhKh&board=QhJhTh2c3d&pot=100&bet=50&opponent=tight",
        "cards=AhKh2c2d&board=QhJhTh7c3d&pot=100&bet=50",
        "cards=AhKhQhJhTh&game=draw&pot=100&bet=50",
        # Any other ace ties.
        "cards=Ah2d&board=KsQdJcTh3s&pot=100&bet=100",
        "cards=Ah2d&board=KsQdJcTh3s&pot=100&bet=100&opponent=very-tight",
    ],
)
def test_the_nuts_is_told_to_raise(page, keys):
    status = page.ask(f"#hand?{keys}").regions["status"]
    assert re.search(">(Raise|Go all-in)", status), status


@pytest.mark.parametrize("opponent", ["", "&opponent=any"])
def test_a_royal_flush_on_the_board_is_worth_only_a_call(page, opponent):
    page.ask(f"#hand?cards=3c2d&board=AsKsQsJsTs&pot=100&bet=50{opponent}")
    assert ">Call" in page.regions["status"]


def test_the_coach_raises_the_nuts_on_the_river_with_a_player_still_to_act():
    story = "f f f 2.5 c c KsQdJc c c c Th c c c 3s 7"
    assert advise(spot("Ah2d", story)).action == "raise"


def test_a_bet_that_is_taken_for_all_in_is_said_to_be(page):
    page.ask("#hand?cards=AhKh&board=QhJhTh&pot=100&bet=5000")
    assert "this bet is all-in" in page.text("price")
