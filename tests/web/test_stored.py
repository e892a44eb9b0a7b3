import json
import re
import tomllib

HOLDEM = "#play?game=holdem&seed=1"


def finish_hand(page, address):
    page.ask(address)
    while not page.action("Next hand"):
        page.ask(address, page.action("Check") or page.action("Call") or page.action("Draw"))


def edit_range(page, action, text="", **form):
    return page.ask(
        "#odds?p=&p=&board=AhKd7c2s", action, channel="range", player="0", text=text, **form
    )


def test_a_game_resumes_and_a_stale_tap_does_nothing(page):
    call = page.ask(HOLDEM).action("Call")
    table = page.ask(HOLDEM, call).regions["detail"]
    assert page.ask(HOLDEM).regions["detail"] == table
    assert page.ask(HOLDEM, call).regions["detail"] == table


def test_a_bad_amount_is_refused_and_the_turn_stays(page):
    page.ask(HOLDEM, page.ask(HOLDEM).action("Raise"), amount="3")
    assert re.search(r"must be from \d+ to 200", page.text("alert"))
    assert page.action("Raise")


def test_a_link_to_a_hand_played_elsewhere_says_so(page):
    assert "no hand 9 on this device, which has 0" in page.ask("#review?from=play&hand=9").text(
        "alert"
    )


def test_finished_hands_are_kept_once_reviewed_and_exported(page):
    for address in (HOLDEM, "#play?game=draw"):
        finish_hand(page, address)
        assert "Your decisions" in page.ask(address).text("coach")
    assert "after 2 hands" in page.ask("#review?view=hands&from=play").text("status")
    assert 'href="#odds?p=' in page.ask("#review?from=play&hand=1").regions["odds-link"]
    assert list(
        tomllib.loads(
            page.ask("#review?view=hands&from=play", {"do": "hands"}, channel="download").download
        )
    ) == ["1"]
    assert "1 hand with the rules of no-limit five-card draw" in page.notices[0]


def test_the_coach_can_be_turned_off(page):
    assert page.ask(HOLDEM).text("coach")
    page.ask(HOLDEM, {"do": "settings"})
    assert not page.ask(HOLDEM).text("coach")


def test_quick_deal_goes_through_one_deck(page):
    page.ask("#deal?rules=top-card")
    for left in (42, 32, 22, 12, 2):
        assert f"{left} cards left" in page.ask("#deal", page.action("Deal")).text("detail")
    assert "42 cards left" in page.ask("#deal", page.action("Shuffle")).text("detail")


def test_a_wrong_drill_answer_is_explained_and_counted(page):
    page.stored["drills"] = json.dumps(
        {"format": 1, "data": {"scores": {}, "kind": "wins/board", "seed": 1, "given": ""}}
    )
    page.ask("#drills", page.ask("#drills").action("Player 1"))
    assert "Not quite" in page.text("status")
    assert "the board plays" in page.text("status")
    assert "0 of 1" in page.ask("#drills").text("detail")


def test_the_range_editor_counts_what_is_left_and_paints(page):
    assert edit_range(page, None, "AA,AKs").text("range_count").startswith("5 combinations left")
    paint = {"do": "paint", "hands": "KK AA", "weight": "50"}
    assert edit_range(page, paint, "AA,AKs").range == "AKs,KK+:0.5"


def test_importing_ranges_loses_none(page):
    edit_range(page, {"do": "save"}, "QQ+", **{"range-name": "Tight"})
    file = page.ask("#odds", {"do": "ranges"}, channel="download").download
    edit_range(page, {"do": "save"}, "KK+", **{"range-name": "Tight"})
    edit_range(page, {"do": "import"}, file=file)
    assert json.loads(page.stored["ranges"])["data"] == {"Tight": "KK+", "Tight (imported)": "QQ+"}
    assert "can't be imported" in edit_range(page, {"do": "import"}, file="x").notices[0]
