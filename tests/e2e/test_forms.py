"""The forms on a phone, used in a hurry."""

import pytest
from playwright.sync_api import expect

from poker.ranking.games import GAMES

PHONES = [(390, 844), (375, 553)]
KEYS = {"s": "Spades", "h": "Hearts", "d": "Diamonds", "c": "Clubs", "A": "Ace", "K": "King"}
KEYS |= {"J": "Jack", "7": "Seven", "6": "Six", "5": "Five", "4": "Four", "2": "Two"}
IS_UNCOVERED = """(element) => {
  const { left, right, top, bottom } = element.getBoundingClientRect();
  const at = (y) => document.elementFromPoint((left + right) / 2, y);
  return [top + 2, bottom - 2].every((y) => element.contains(at(y)));
}"""


def in_sight(locator):
    """On the screen, and not behind the answer, the picker or the tabs."""
    expect(locator).to_be_in_viewport(ratio=0.99)
    return locator.evaluate(IS_UNCOVERED)


def field(app, name):
    return app.page.get_by_role("textbox", name=name, exact=True)


def tab(app, name):
    app.page.get_by_role("navigation", name="Screens").get_by_role("link", name=name).click()


def double_tap(app, locator):
    locator.hover()
    for _ in range(2):
        app.page.mouse.down()
        app.page.mouse.up()


def choose_game(app, label):
    app.button("Game").click()
    app.page.get_by_role("dialog").get_by_text(label, exact=True).click()


@pytest.mark.parametrize("size", PHONES)
def test_the_keys_the_slot_and_the_answer_are_in_sight_together(app, size):
    app.phone(*size)
    page = app.open("#showdown", "Who wins?")
    for sign in "Js7dJc6hJh5c5d2s4c":
        key = page.get_by_role("button", name=KEYS[sign], exact=True)
        assert in_sight(key)
        assert in_sight(page.locator("card-field.active .gaps"))
        assert min(key.bounding_box()[side] for side in ("width", "height")) >= 44
        key.tap()
        expect(app.status).not_to_be_empty()
    expect(app.status).to_contain_text("a seven beats a six")
    assert in_sight(app.status)


def test_the_answer_box_clips_nothing(app):
    app.phone(375, 553)
    names = "".join(f"&name={letter * 12}" for letter in "ABCD")
    page = app.open(f"#showdown?p=AsAh&p=KsKh&p=QsQh&p=JsJh&board=2c3d7c8d9h&bets=1,2,3,x{names}")
    expect(app.alert).to_contain_text("is not an amount")
    assert page.locator("#answer").evaluate("(box) => box.scrollHeight <= box.clientHeight")


@pytest.mark.parametrize("size", PHONES)
def test_call_or_fold_is_not_behind_the_picker(app, size):
    app.phone(*size)
    page = app.open("#hand?cards=AsJd&board=Jh8c3s", "Pair")
    page.get_by_text("What should I do?").click()
    expect(page.locator("#picker")).to_be_hidden()
    page.get_by_label("Pot, with every bet in it").fill("150")
    page.get_by_label("What a call costs you").fill("50")
    expect(app.status).to_contain_text("Call")
    assert in_sight(app.status)


def test_a_double_tap_takes_back_one_card_and_removes_one_player(app):
    app.open("#showdown?p=AsAh&p=KsKh&p=QsQh&p=JsJh&board=2c3d7c8d9h", "wins")
    app.guard_taps()
    double_tap(app, app.button("Take back Two"))
    expect(field(app, "Board")).to_have_value("3d7c8d9h")
    double_tap(app, app.button("Remove Player 2"))
    expect(app.page.locator(".player")).to_have_count(3)


def test_a_double_tap_on_a_key_picks_one_card(app):
    app.phone()
    app.open("#hand", "What do you hold?")
    app.guard_taps()
    for name in ("Ace", "Spades", "King", "Hearts"):
        double_tap(app, app.page.get_by_role("button", name=name, exact=True))
    expect(field(app, "Your cards")).to_have_value("AsKh")


def test_the_picker_goes_to_a_new_player_and_passes_over_one_who_folded(app):
    page = app.open("#showdown?p=AsAh&p=KsKh&board=2c3d7c", "leads")
    app.press("Add player", "Queen of Spades", "Queen of Hearts", "Add player")
    expect(field(app, "Player 3")).to_have_value("QsQh")
    page.get_by_label("Bets, folds and names").check()
    page.get_by_label("Player 4 folded").check()
    app.press("Nine of Clubs")
    expect(field(app, "Board")).to_have_value("2c3d7c9c")


def test_the_picker_leaves_a_range_alone(app):
    app.open("#odds?p=AhKh&p=QQ+,AKs", "%")
    field(app, "Player 2").click()
    app.press("Two of Clubs")
    expect(field(app, "Player 2")).to_have_value("QQ+,AKs")
    expect(field(app, "Board")).to_have_value("2c")


def test_names_bets_and_folds_survive_a_trip_that_changes_the_cards(app):
    app.open("#showdown?p=KhKd2c3c4d&p=AsQc9d8d2h&p=&bets=25,25,5&folded=3&name=Ann", "takes 55")
    tab(app, "Hand")
    app.press("Take back Four, Diamonds", "Five of Diamonds")
    tab(app, "Odds")
    expect(field(app, "You")).to_have_value("KhKd2c3c5d")
    tab(app, "Showdown")
    expect(field(app, "Player 1")).to_have_value("KhKd2c3c5d")
    expect(app.page.locator("main")).to_contain_text("Ann takes 55")


def test_example_and_clear_keep_the_game(app):
    page = app.open("#showdown", "Who wins?")
    choose_game(app, GAMES["omaha"].label)
    expect(page.locator("#game-summary")).to_have_text(GAMES["omaha"].summary)
    app.press("Example")
    expect(app.status).to_contain_text("wins")
    assert page.url.endswith("game=omaha")
    app.press("Clear")
    assert page.url.endswith("#showdown?game=omaha")


def test_a_hand_moves_to_another_game_and_on_to_a_showdown(app):
    app.open("#hand?cards=AsKd&board=QhJc2s", "High Card")
    choose_game(app, GAMES["draw"].label)
    expect(app.detail).to_contain_text("Which cards to throw")
    tab(app, "Showdown")
    expect(app.status).to_contain_text("Add cards for Player 2")
