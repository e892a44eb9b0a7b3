"""Entering a hand on the Hand screen, and keeping it in Review."""

import html
import json
import re
import subprocess
import sys

import pytest

from poker.web.runtime.address import Address

TABLE = "#hand?cards=KcQd&board=Kh7c2d&players=6&seat=big-blind&blinds=1,2&stacks=200"
RAISED = f"{TABLE}&actions=f,f,f,6,f,c,10,30"
# Calling off a stack with queen high is a mistake that the coach can't miss.
CALLED_OFF = "#hand?cards=Qs4d&board=Kh7c2d9s3c&players=2&seat=2&actions=200,c"


def tap(page, address, *labels, **form):
    for label in labels:
        address = page.ask(address, page.ask(address).action(label, "table"), **form).edited
    return address


def setting(page, address, name, **form):
    return page.ask(address, {"do": "set", "name": name}, **form).edited


def links(page, text):
    found = re.findall(r'<a[^>]* href="([^"]*)"[^>]*>([^<]*)', " ".join(page.regions.values()))
    return [html.unescape(address) for address, label in found if label.startswith(text)]


def buttons(page):
    labels = re.findall("<button[^>]*data-do[^>]*>(.*?)</button>", page.regions["table"])
    return [re.sub("<[^>]*>", "", label).strip() for label in labels]


def test_the_page_and_the_terminal_give_one_answer(page):
    status = page.ask(RAISED).text("status")
    flags = [f"--{key}={value}" for key, value in Address(RAISED).pairs[1:]]
    command = [sys.executable, "-m", "poker", "advise", "KcQd", *flags, "--json"]
    data = json.loads(subprocess.check_output(command))
    assert "You pay 20 for a pot of 73, and need 27%." in status
    assert data["price"]["needed"] == pytest.approx(20 / 73)
    assert data["advice"]["reason"].replace(". ", ".", 1) in status
    assert [it["taken"] for it in data["decisions"]] == ["call", "bet"]
    assert "Flop: you bet 10" in page.text("review")


def test_only_legal_moves_are_offered(page):
    assert "Fold" not in buttons(page.ask(f"{TABLE}&actions=f,f,f,6,f,c"))
    facing_all_in = buttons(page.ask(f"{TABLE}&actions=f,f,f,200,f"))
    assert facing_all_in[:3] == ["Fold", "Call 198, all-in", "Undo move"]


def test_a_hand_to_the_river_takes_few_taps(page):
    taps = ["Fold", "Fold", "Raise to 6", "Folds to me", "Call", "Check", "Bet 6", "Call"]
    taps += ["Check", "Check", "Bet 25", "Call"]
    address = tap(page, TABLE.replace("2d", "2d9s3c"), *taps)
    assert Address(address).get("actions") == "f,f,6,f,f,c,c,6,c,c,c,25,c"
    assert "Save to Review" in buttons(page.ask(address))


def test_a_second_tap_makes_no_second_move(page):
    fold = page.ask(TABLE).action("Fold", "table")
    assert page.ask(page.ask(TABLE, fold).edited, fold).edited is None


def test_an_impossible_move_is_named_and_the_hand_goes_on_from_before_it(page):
    address = f"{TABLE}&actions=f,f,f,6,f,7,c"
    assert 'Move 6, "7", is impossible' in page.ask(address).text("alert")
    assert "You pay 4 for a pot of 13" in page.text("status")
    assert tap(page, address, "Call").endswith("actions=f,f,f,6,f,c")


def test_a_bad_amount_is_refused_and_loses_nothing(page):
    for amount, cause in (("31", "from 50 to 194"), ("lots", "is not an amount")):
        page.ask(RAISED, {"do": "raise", "at": "8"}, **{"raise-to": amount})
        assert cause in page.text("alert")
        assert (page.edited, "Call 20" in buttons(page)) == (None, True)


def test_the_last_table_is_remembered_and_the_players_keep_their_places(page):
    address = setting(page, TABLE, "players", players="3")
    stacks = {"stack-0": "50", "stack-1": "80", "stack-2": "120", "kind-2": "wild"}
    address = setting(page, address, "player", **stacks)
    opened = Address(page.ask("#hand?cards=AsAd&total=5&bet=2", {"do": "open"}).edited)
    assert dict(opened.pairs) == {
        "cards": "AsAd",
        "players": "3",
        "seat": "big-blind",
        "blinds": "1,2",
        "stacks": "50,80,120",
        "kinds": ",,wild",
    }
    # The wild player, on the user's left, has the big blind next.
    moved = Address(tap(page, address, "Next hand"))
    assert list(map(moved.get, ("seat", "stacks", "kinds"))) == [
        "small-blind",
        "80,120,50",
        ",wild,",
    ]


def test_a_marked_opponent_and_an_edited_range_change_the_advice(page):
    def wins(more):
        return int(re.search(r"You win about (\d+)%", page.ask(RAISED + more).text())[1])

    assert wins("&kinds=tight") < wins("") < wins("&kinds=,,,,,wild")
    for edited in ("&range=77,22", "&range=6@8:77,22", "&range=6@4:77,22"):
        assert page.ask(RAISED + edited).text("status").startswith("Fold")
    assert page.ask(f"{RAISED}&range=KJ,KT").text("status").startswith(("Call", "Raise"))
    assert "Their range:" in page.ask(f"{RAISED}&range=nonsense").text("alert")
    assert "range=6%408:KJ" in tap(page, f"{RAISED}&range=KJ", "Call")
    assert "range" not in tap(page, f"{RAISED}&range=KJ", "Undo")


def test_the_grid_has_the_coachs_play_for_each_hand(page):
    address = "#hand?cards=KcQd&board=Kh7c2d9s4h&players=2&seat=2&actions=6,c,c,c,c,c,c,12"
    grid = page.ask(address, {"do": "each-hand"}).regions["each-hand"]
    raises, calls = re.search(r"Raise: (.*?)\. Call or check: (.*?)\.", grid).groups()
    assert "K4o" in raises
    assert "K8o" in calls
    assert "86s" not in raises + calls


def test_equity_against_random_cards_is_folded_away(page):
    assert "%" not in re.search("<summary>.*?</summary>", page.ask(RAISED).regions["chances"])[0]


@pytest.mark.parametrize(("cards", "good"), [("2h7c", False), ("Ah7c", True), ("3h2h", True)])
def test_a_low_one_card_flush_draw_is_not_good(page, cards, good):
    board = "Kh9h4s" if cards == "3h2h" else "Kh9h4h"
    assert ("a good draw" in page.ask(f"#hand?cards={cards}&board={board}").text("status")) is good


def test_a_saved_hand_counts_for_leaks_but_not_for_results_or_stats(page):
    tap(page, f"{CALLED_OFF}&shown1=AsAd", "Save", note="<i>Never again</i>")
    assert "Your costliest mistakes" in page.ask("#review").text()
    for view in ("results", "habits"):
        assert "since you picked them" in page.ask(f"#review?view={view}").text("status")
    page.ask("#review?from=entered&hand=1&step=4")
    assert "You lose 200" in page.text("status")
    assert "&lt;i&gt;Never again" in page.regions["detail"]


def test_a_result_that_is_not_known_is_not_made_up(page):
    tap(page, CALLED_OFF, "Save")
    assert "200</b>" not in page.ask("#review?view=hands").regions["detail"]
    assert "The hand is over" in page.ask("#review?from=entered&hand=1&step=4").text("status")


def test_a_hand_can_be_saved_once_the_user_has_folded(page):
    tap(page, "#hand?cards=AsAd&players=6&seat=early&actions=f", "Save")
    assert "You break even" in page.ask("#review?from=entered&hand=1&step=3").text("status")


def test_editing_and_deleting_leave_the_other_hands_and_their_findings(page, new_page):
    for cards in ("Qs4d", "AsAd", "Js4d"):
        address = CALLED_OFF.replace("Qs4d", cards)
        save = page.ask(address).action("Save", "table")
        page.ask(address, save, note=cards).ask(address, save, note=cards)
    assert page.ask("#review?view=hands").text("detail").count("cost ") == 2
    old_backup = page.ask("", {"do": "backup"}, channel="download").download

    (editing,) = links(page.ask("#review?from=entered&hand=1"), "Edit")
    assert ">Qs4d</textarea>" in page.ask(editing).regions["table"]
    tap(page, editing.replace("Qs4d", "KsKd"), "Save changes", note="Kings")
    page.restore(old_backup)
    listed = page.ask("#review?view=hands").text("detail")
    assert (listed.count("entered"), listed.count("cost ")) == (3, 1)
    assert "Kings" in page.ask("#review?from=entered&hand=1").text("detail")

    page.ask("#review?from=entered&hand=1", page.action("Delete"))
    assert "AsAd" in page.ask("#review?from=entered&hand=1").text("detail")
    assert page.ask("#review?view=hands").text("detail").count("cost ") == 1
    assert sum(name.startswith(("played:", "note:")) for name in page.stored) == 4

    elsewhere = new_page().restore(page.ask("", {"do": "backup"}, channel="download").download)
    assert "Js4d" in elsewhere.ask("#review?from=entered&hand=2").text("detail")


def test_a_decision_in_play_or_the_replayer_opens_here_with_the_same_advice(page):
    table = "#play?game=holdem&seed=what-if"
    said = page.ask(table).text("coach_line")
    (address,) = links(page, "What if?")
    assert said.replace(". ", ".", 1) in page.ask(address).text("status")
    while not page.ask(table).action("Next hand"):
        page.ask(table, page.action("Call") or page.action("Check"))
    step = len(Address(address).get("actions").split(",")) + 2
    page.ask(f"#review?from=play&hand=1&step={step}")
    assert links(page, "What if?") == [address]
    (odds,) = links(page, "Open in Odds")
    assert "random" not in Address(odds).all("p")[1:2]


def test_the_charts_follow_the_table_the_raiser_and_the_depth(page):
    def played(keys):
        return sum(map(int, re.findall(r"(\d+)%", page.ask(f"#charts?{keys}").text("status"))))

    assert played("players=9&seat=early") < played("seat=early") < played("players=2&seat=button")
    blind = "seat=big-blind&preflop=raised"
    assert played(f"{blind}&raiser=early") < played(f"{blind}&raiser=button")
    assert played(f"{blind}&stack=10") < played(blind)
    assert 20 < played("seat=cutoff&preflop=reraised&raiser=button") < 80
