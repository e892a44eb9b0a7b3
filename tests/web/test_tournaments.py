"""Prize shares, push or fold for a table, and tournaments in Review."""

import json
import re
import subprocess
import sys
from decimal import Decimal

import pytest

from poker import icm, push_fold_table, read_hands
from poker.formats.phh.writer import write_hand
from poker.formats.sites.tournaments import buy_in_of
from poker.web.learn.questions import pose

BUBBLE = "#push-fold?stacks=10,10,10,10&payouts=50,30,20"


def pushed_into(number, tournament, seats, *, calls, ending="", heading="$10+$1 USD"):
    """The small blind goes all-in for 1,000, and loses if the user calls with a pair of threes."""
    names = ["Ann", "Hero", "Cleo", "Dev"][: len(seats)]
    seated = "".join(
        f"Seat {at}: {it} ({seats[at - 1]} in chips)\n" for at, it in enumerate(names, 1)
    )
    folds = "".join(f"{name}: folds\n" for name in names[2:])
    called = (
        "Hero: calls 900\n*** FLOP *** [Kh 7c 2d]\n*** TURN *** [Kh 7c 2d] [4s]\n"
        "*** RIVER *** [Kh 7c 2d 4s] [9h]\n*** SHOW DOWN ***\nAnn: shows [As 3s]\n"
        "Hero: shows [3c 3d]\nHero collected 2000 from pot\n"
    )
    folded = "Hero: folds\nUncalled bet (900) returned to Ann\nAnn collected 200 from pot\n"
    return (
        f"PokerStars Hand #{9000000 + number}: Tournament #{tournament}, {heading} Hold'em No Limit"
        f" - Level IV (50/100) - 2025/03/01 20:{number:02}:00 ET\n"
        f"Table '{tournament} 1' 9-max Seat #{len(seats)} is the button\n{seated}"
        "Ann: posts small blind 50\nHero: posts big blind 100\n*** HOLE CARDS ***\n"
        f"Dealt to Hero [3c 3d]\n{folds}Ann: raises 900 to 1000 and is all-in\n"
        f"{called if calls else folded}{ending}*** SUMMARY ***\n"
        f"Total pot {2000 if calls else 200} | Rake 0\n\n"
    )


WON = (
    pushed_into(1, 1, [1000] * 4, calls=True, ending="Ann finished the tournament in 4th place\n")
    + pushed_into(
        2,
        1,
        [1000, 2000, 1000],
        calls=True,
        ending="Ann finished the tournament in 3rd place and received $8.00.\n",
    )
    + pushed_into(
        3,
        1,
        [1000, 3000],
        calls=True,
        ending="Ann finished the tournament in 2nd place and received $12.00.\n"
        "Hero wins the $0.50 bounty for eliminating Ann\n"
        "Hero wins the tournament and receives $20.00 - congratulations!\n",
    )
)


def imported(page, text):
    page.ask("", channel="import", file=text)
    return page


def run(*arguments):
    command = [sys.executable, "-m", "poker", *arguments]
    return subprocess.run(command, capture_output=True, encoding="utf-8", check=False)


def test_the_page_and_the_terminal_give_the_same_deal(page):
    # By hand: the leader is first half the time, second 0.3 * 5/7 + 0.2 * 5/8, and else third.
    page.ask("#icm?stacks=5000,3000,2000&payouts=50,30,20")
    assert re.findall(r"\d+\.\d\d", page.text("status")) == ["38.39", "32.75", "28.86"]
    data = json.loads(run("icm", "5000,3000,2000", "--payouts", "50,30,20", "--json").stdout)
    assert (data["by_icm"], data["by_chips"]) == ([38.39, 32.75, 28.86], [40, 32, 28])


@pytest.mark.parametrize(
    ("address", "cause"),
    [
        ("#icm?stacks=5000,lots&payouts=50", "Stack 2"),
        ("#icm?stacks=10,000,20,000&payouts=50", "ambiguous"),
        ("#icm?stacks=5,3&payouts=20,30", "first place first"),
        ("#push-fold?stacks=10,0,10", "Stack 2"),
        ("#push-fold?stacks=10,10&payouts=5,4,3", "3 prizes for 2"),
        ("#push-fold?stacks=10,10,10&seat=4", "from 1 to 3"),
        ("#push-fold?stacks=10,10,10&seat=2&after=2", "from 1 to 1"),
    ],
)
def test_a_refusal_names_the_cause_and_leaves_the_boxes(page, address, cause):
    assert cause in page.ask(address).text("alert")
    assert 'name="stack-0"' in page.regions["table"]


def test_the_boxes_change_the_address(page):
    address = "#icm?stacks=5000,3000,2000&payouts=50,30,20"
    assert page.ask(address, {"do": "remove"}).edited == "#icm?stacks=5000,3000&payouts=50,30"
    boxes = {"stack-0": "5", "stack-1": "100", "stack-2": "", "prize-0": "12,50", "prize-1": ""}
    assert (
        "Player 2 has 95% of the chips, and is due 95%"
        in page.ask(page.ask(address, {"do": "typed"}, **boxes).edited).text()
    )


def test_a_hand_says_what_it_gains_and_why_prizes_change_it(page):
    page.ask(f"{BUBBLE}&seat=4&after=3&hand=KJo")
    assert page.text("status").startswith("KJo: fold")
    assert "in prize money less than folding" in page.text("status")
    # Calling 9 more for a pot of 20 needs 45%.
    assert "where chips alone need 45%" in page.text("detail")
    said = run("push-fold", "--stacks", "10,10,10,10", "--payouts", "50,30,20", "--hand", "KJo")
    assert re.search(r"Calling makes [\d.]+", page.text("status"))[0] in said.stdout


def test_leaving_a_table_half_solved_changes_no_answer(page, new_page):
    address = "#push-fold?stacks=7,11,9,13,8&seat=2"
    next(it for it in page.asking(address) if it.get("busy"))
    assert page.ask(address).text("status") == new_page().ask(address).text("status")
    assert "could gain" in page.text("detail")


def test_the_lesson_on_the_bubble_agrees_with_the_solver():
    table = push_fold_table([10] * 4, payouts=[50, 30, 20])
    assert round(icm([20, 10, 10], [50, 30, 20])[0]) == 38
    assert (table.push[2].weight("9h6c"), table.call[3][2].weight("Kd9s")) == (1, 0)
    assert not table.call[3][0].weight("AsJd")


@pytest.mark.parametrize("topic", ["table-push", "table-call", "bubble-push", "bubble-call"])
def test_a_drills_answer_is_that_of_its_chart(page, topic):
    posed = pose(f"push/{topic}", 3)
    address = re.search('href="([^"]*)"', str(posed.picture[-1]))[1].replace("&amp;", "&")
    assert f": {posed.right.lower()}" in page.ask(address).text("status")


@pytest.mark.parametrize(
    ("heading", "buy_in"),
    [
        ("Tournament #1, $1.00+$0.25+$0.15 USD Hold'em", "1.40 USD"),
        ("Tournament #1, 2000+110 Hold'em", "2110 Site chips"),
        ("Tournament #1 $2.50 + $0.25 - Table #1", "2.75 USD"),
        ('Tournament "Sit" buyIn: 0,90€ + 0,10€ level: 0', "1 EUR"),
        ("Tournament #1, Freeroll  Hold'em", "0 "),
        ("Tournament #1, 250 SC Hold'em", ""),
        ("Tournament #1, $5,000 GTD Hold'em", ""),
        ('Tournament "Sit" buyIn: 0.93-0.07 level: 1', ""),
    ],
)
def test_a_buy_in_is_read_only_where_it_is_money(heading, buy_in):
    assert buy_in_of("Site", heading) == buy_in


def test_a_finish_survives_an_export():
    hand = read_hands(WON).hands[-1]
    assert hand.players[hand.hero].finish[:3] == (1, 20, Decimal("0.50"))
    assert read_hands(write_hand(hand, 1)).hands == [hand]


def test_results_are_the_return_on_buy_ins_and_add_up_no_chips(page, tmp_path):
    lost = pushed_into(
        9, 2, [1000] * 4, calls=False, ending="Hero finished the tournament in 4th place\n"
    )
    untold = pushed_into(10, 3, [1000] * 4, calls=False)
    text = imported(page, WON + lost + untold).ask("#review?view=results").text()
    assert "2 tournaments cost $22 and paid $20.50: a return of −7%" in text
    assert "leaves out 1" in text
    assert "per 100" not in text.lower()
    (path := tmp_path / "hands.txt").write_text(WON + lost + untold)
    data = json.loads(run("review", str(path), "--json").stdout)
    assert data["results"] == []
    told = [(it["buy_in"], it["finish"], it["prize"]) for it in data["tournaments"]]
    assert told == [(11, None, None), (11, 4, 0), (11, 1, 20.5)]


def test_prizes_are_taken_from_the_file(page):
    imported(page, WON).ask("#review")
    assert "What were the prizes?" not in page.text()
    assert "not for prizes" in page.ask("#review?view=hands&cost=any").ask(first_hand(page)).text()


def first_hand(page):
    return re.search(r'href="(#review[^"]*hand=[^"]*)"', page.regions["detail"])[1].replace(
        "&amp;", "&"
    )


def test_review_asks_once_and_judges_again_with_the_answer(page):
    hands = [pushed_into(at, at, [1000] * 4, calls=at == 1) for at in (1, 2)]
    imported(page, "".join(hands)).ask("#review")
    assert "and 1 other like it" in page.text()
    assert "cost " not in page.ask("#review?view=hands").text("detail")
    page.ask("#review", page.ask("#review").action("Top three"))
    assert "What were the prizes?" not in page.text()
    assert page.ask("#review?view=hands").text("detail").count("cost ") == 1
    assert "not for prizes" in page.ask("#review?view=hands&cost=any").ask(first_hand(page)).text()


def test_not_knowing_is_an_answer_too(page):
    imported(page, pushed_into(1, 1, [1000] * 4, calls=False)).ask("#review")
    page.ask("#review", {"do": "prizes", "key": "PokerStars #1"}, payouts="20, 50")
    assert "first place first" in page.notices[0]
    assert "What were the prizes?" not in page.ask("#review", page.action("I don")).text()
