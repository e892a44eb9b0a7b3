from playwright.sync_api import expect

from tests.e2e.test_forms import in_sight


def test_a_bubble_call_is_found_on_a_phone_and_reopens_from_its_link(app):
    app.phone(375, 553)
    page = app.open("#odds", "What are the odds?")
    page.get_by_role("link", name="Push or fold").click()
    page.get_by_role("link", name="A whole table").tap()
    expect(app.status).to_contain_text("Early, first in")
    page.get_by_text("Stacks and prizes").tap()
    for left in (5, 4):
        app.press("Remove a player")
        expect(page.locator(".seat")).to_have_count(left)
    app.press("Top three")
    expect(page.get_by_label("3rd")).to_have_value("20")
    app.press("The range of Big blind")
    expect(app.status).to_contain_text("Big blind, after a push from Small blind")
    app.press("Call Button")
    expect(app.status).to_contain_text("after a push from Button")
    app.press("QQ")
    expect(app.status).to_contain_text("QQ: call")
    assert in_sight(app.status)
    expect(app.detail).to_contain_text("could gain")
    said, link = app.status.inner_text(), page.url
    assert "stacks=10,10,10,10&payouts=50,30,20&seat=4&after=2" in link
    with app.context.new_page() as other:
        other.goto(link)
        expect(other.get_by_role("status")).to_have_text(said, use_inner_text=True)


def test_a_deal_follows_what_is_typed(app):
    page = app.open("#icm", "38.39")
    page.get_by_label("Player 3").fill("")
    page.keyboard.press("Tab")
    # Five chips in eight win 50, and otherwise 30.
    expect(app.status).to_contain_text("42.50")
    assert page.url.endswith("#icm?stacks=5000,3000&payouts=50,30")
