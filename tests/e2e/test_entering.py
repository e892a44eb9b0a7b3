"""A hand from last night, entered on a small phone and by keyboard."""

from playwright.sync_api import expect

from scripts.serving import stop
from tests.e2e.test_forms import choose_game, field, in_sight
from tests.e2e.test_kitchen_table import tap_in


def move(app, *names):
    """Each button is in sight without scrolling, and each move is drawn before the next."""
    for name in names:
        before = app.page.locator("#key-u").all() and app.page.locator("#key-u").get_attribute(
            "data-do"
        )
        button = app.page.locator("#table").get_by_role("button", name=name, exact=True)
        assert in_sight(button), name
        button.tap()
        expect(app.page.locator("#key-u")).not_to_have_attribute("data-do", before or "")


def test_a_four_way_limped_hand_with_a_side_pot_offline(first_visit):
    app = first_visit
    app.phone(375, 553)
    page = app.open("#hand", "What do you hold?")
    app.wait_until_kept()
    stop(app.server)
    page.reload()
    app.guard_taps(False)
    tap_in(app, "Ks Jd")
    page.get_by_text("What should I do?").tap()
    app.press("Enter the whole hand")
    page.get_by_label("Your seat").select_option("small-blind")
    expect(page.locator(".seat.own")).to_contain_text("blind")
    page.get_by_text("Blinds, stacks and players").tap()
    page.get_by_label("Middle's stack").fill("20")
    page.get_by_label("Middle's stack").blur()
    page.wait_for_url("**stacks=200,200,200,20,200,200*")
    page.get_by_text("Blinds, stacks and players").tap()
    page.locator(".moves").scroll_into_view_if_needed()

    move(app, "Fold", "Call 2", "Call 2", "Folds to me")
    expect(app.status).to_contain_text("You pay 1 for a pot of 8, and need 12%")
    move(app, "Call 1", "Check")
    expect(app.status).to_contain_text("Pick the flop")
    assert in_sight(page.locator("card-field.active .gaps"))
    tap_in(app, "Kh 7c 2d")
    move(app, "Check", "Check", "All-in 18", "Call 18")
    expect(app.status).to_contain_text("You pay 18 for a pot of 62, and need 29%")
    move(app, "Call 18", "Fold")
    tap_in(app, "4s")
    move(app, "Check")
    app.press("Other size", "4", "0", "Bet 40")
    # The main pot of 62, and a side pot of 40 each.
    expect(app.status).to_contain_text("You pay 40 for a pot of 142, and need 28%")
    assert in_sight(app.status)
    move(app, "Call 40")
    tap_in(app, "5c")
    move(app, "Check", "Check")

    for owner, cards in (("Middle", "7s 7d"), ("Cutoff", "Kc Td")):
        app.press(f"{owner}'s cards")
        tap_in(app, cards)
    # The user put in 60, and wins only the side pot.
    expect(app.status).to_contain_text("You win 20")
    page.get_by_label("A note").fill("Friday's game")
    app.press("Save to Review")
    expect(page.get_by_role("link", name="Open in Review")).to_be_visible()
    page.reload()
    page.get_by_role("link", name="Review", exact=True).tap()
    page.locator(".hands a", has_text="+20").first.tap()
    expect(app.detail).to_contain_text("Friday's game")
    assert not [fault for fault in app.faults if "ERR_" not in str(fault)]


def test_by_keyboard(app):
    page = app.open("#hand?cards=KcQd&players=6&seat=big-blind", "Early to act")
    for key, says in (("f", "Middle to"), ("c", "Cutoff to"), ("u", "Middle to")):
        page.keyboard.press(key)
        expect(app.status).to_contain_text(says)
    page.keyboard.press("r")
    page.keyboard.type("3")
    expect(page.locator("#pad-done")).to_be_disabled()
    page.keyboard.type("7")
    page.keyboard.press("Enter")
    expect(app.status).to_contain_text("Middle raised to 37")
    page.keyboard.press("m")
    expect(app.status).to_contain_text("You pay 35")
    app.button("Call 35").focus()
    page.keyboard.press("Enter")
    expect(app.status).to_contain_text("Pick the flop")
    field(app, "Board").focus()
    page.keyboard.type("Kh7c2d")
    expect(app.button("Check")).to_be_visible()
    app.button("Check").focus()
    page.keyboard.press("Enter")
    expect(app.status).to_contain_text("Middle to act")
    expect(app.button("Check")).to_be_focused()


def test_their_range_is_edited_on_the_grid_and_the_advice_follows(app):
    address = "#hand?cards=KcQd&board=Kh7c2d&players=2&seat=2&actions=6,c,10,30"
    page = app.open(address, "Call.")
    app.press("Edit their range")
    expect(page.locator("#range_count")).to_contain_text("combinations")
    app.press("Clear range", "77", "Done")
    expect(app.status).to_contain_text("Fold.")
    app.press("Use the coach's read")
    expect(app.status).to_contain_text("Call.")


def test_another_game_drops_what_can_not_belong_to_it(app):
    page = app.open("#showdown?p=AsAh&p=KsKh&board=2c3d7c8d9h&wild=2", "wins")
    choose_game(app, "Razz")
    assert page.url.endswith("#showdown?p=AsAh&p=KsKh&game=razz")
    app.open("#hand?cards=KcQd&players=6&actions=f,6&kinds=wild", "to act")
    choose_game(app, "Omaha")
    expect(page.locator("#table")).to_be_empty()
    assert page.url.endswith("#hand?cards=KcQd&game=omaha")
    app.press("Undo")
    expect(app.status).to_contain_text("Cutoff to act")
