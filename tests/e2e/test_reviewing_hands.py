import re
import tomllib

from playwright.sync_api import expect

from scripts.serving import stop
from tests.formats.test_intake import zipped
from tests.formats.test_more_formats import IPOKER
from tests.formats.test_sites import FOLDER, TEXTS
from tests.web.test_review import calling_off


def choose(visit, name, data):
    file = {"name": name, "mimeType": "application/octet-stream", "buffer": data}
    visit.page.locator("#hand-files").set_input_files(file)


def test_import_with_the_server_stopped_then_reload_and_step_through_the_worst_hand(first_visit):
    visit = first_visit
    visit.phone(375, 553)
    page = visit.open("#review", "Find your leaks")
    visit.wait_until_kept()
    stop(visit.server)
    choose(visit, "hands.zip", zipped(one=calling_off(25), two=TEXTS["winamax"].encode("utf-16")))
    expect(visit.status).to_contain_text("costliest leak: playing weak hands")
    page.reload()
    expect(visit.status).to_contain_text("Down $2,500 after 25 hands")
    page.locator(".leak .hands a").first.click()
    line = page.locator("#coach_line")
    expect(line).to_contain_text(re.compile("Mistake.*Fold"))
    for part in (visit.status, line, visit.button("Next")):
        expect(part).to_be_in_viewport(ratio=1)
    expect(visit.detail.get_by_label("Ace of Spades")).to_have_count(0)
    visit.press("Next")
    expect(visit.status).to_contain_text("You lose $100")
    expect(visit.detail.get_by_label("Ace of Spades")).to_be_visible()
    visit.press("Replay")
    expect(visit.status).to_contain_text("Before the flop: your turn")
    page.keyboard.press("ArrowRight")
    expect(visit.status).to_contain_text("You raised to 2.5")
    page.go_back()
    expect(visit.status).to_contain_text("costliest leak")
    assert not visit.faults


def test_a_drop_a_paste_and_a_folder(app):
    page = app.open("#review", "Find your leaks")
    page.get_by_text("Paste hands").click()
    page.get_by_role("textbox").fill(TEXTS["winamax"])
    app.press("Add pasted hands")
    expect(app.status).to_contain_text("Up €6.35 after 1 hand")
    dropped = page.evaluate_handle(
        "(it, to = new DataTransfer()) => (to.items.add(new File([it], 'a')), to)",
        TEXTS["pokerstars"].replace("Total pot 335", "Total pot 5"),
    )
    app.detail.dispatch_event("drop", {"dataTransfer": dropped})
    expect(page.locator("#importing")).to_contain_text("Line 38: It doesn't add up")
    page.get_by_role("link", name="Files").click()
    with page.expect_file_chooser() as chooser:
        app.press("Add a folder")
    chooser.value.set_files(FOLDER)
    expect(page.locator("#notice")).to_contain_text("Added 8 hands. Left out: 3 hands already")
    expect(app.status).to_contain_text("11 hands on this device")
    app.button("Remove").last.click()
    page.get_by_role("dialog").get_by_role("button", name="Remove").click()
    expect(page.locator("#notice")).to_contain_text("Kept: 3 hands that other imports hold")
    expect(app.status).to_contain_text("3 hands on this device")


def test_cancelling_an_import_adds_nothing(app):
    app.open("#review", "Find your leaks")
    many = "".join(TEXTS["winamax"].replace("#40-1-17", f"#40-1-{at}") for at in range(100, 20_000))
    choose(app, "many.txt", many.encode())
    expect(app.page.locator("#importing")).to_contain_text(re.compile(r"\d{3} hands so far"))
    app.page.locator("#importing").get_by_role("button", name="Cancel").click()
    expect(app.page.locator("#notice")).to_contain_text("Cancelled")
    app.open("#review?view=hands", "Find your leaks")


def test_filters_an_export_and_a_drill(app):
    page = app.open("#review?view=hands", "Find your leaks")
    choose(app, "hands.zip", zipped(one=calling_off(25), two=TEXTS["pokerstars"]))
    expect(app.status).to_contain_text("28 hands")
    page.get_by_text("Find a spot").click()
    page.locator("#choose-date").focus()
    page.locator("#choose-date").select_option(label="2024-03-09")
    expect(app.status).to_contain_text("Up €4.80 after 1 hand")
    expect(page.locator("#choose-date")).to_be_focused()
    exported = tomllib.loads(app.download("Export hands").read_text(encoding="utf-8"))
    assert [hand["hand"] for hand in exported.values()] == [1001]
    page.get_by_role("link", name="Show all hands").click()
    expect(app.status).to_contain_text("28 hands")
    page.get_by_role("link", name="Lessons").click()
    expect(app.status).to_contain_text("costliest leak: ")
    page.get_by_role("link", name="Drill it").first.click()
    app.press("Fold")
    expect(app.status).to_contain_text("Well played")
    app.press("Next spot")
    expect(app.detail).to_contain_text("Spot 2 of 10")


def test_a_hand_from_the_foot_of_the_list_opens_at_the_top(app):
    app.phone()
    page = app.open("#review?view=hands", "Find your leaks")
    choose(app, "hands.phhs", calling_off(20).encode())
    page.locator(".hands a").last.click()
    expect(page.get_by_label("The table")).to_be_visible()
    assert page.evaluate("scrollY") == 0


def test_an_ipoker_hand_is_found_and_starred_and_a_backup_keeps_its_star(app, first_visit):
    app.phone(375, 553)
    page = app.open("#review?view=hands", "Find your leaks")
    choose(app, "session.xml", IPOKER.encode())
    expect(app.status).to_contain_text("after 3 hands")
    page.get_by_text("Find a spot").click()
    page.locator("#choose-seat").select_option(label="Button")
    expect(app.status).to_contain_text("after 2 hands")
    page.locator("#choose-kind").select_option(label="Raised once")
    expect(app.status).to_contain_text("Up €6.35 after 1 hand")
    page.locator(".hands a").click()
    page.get_by_label("Your note").fill("<i>Raise smaller?</i>")
    app.press("Star")
    expect(app.button("Star")).to_have_attribute("aria-pressed", "true")
    page.get_by_role("link", name="Back to the list").click()
    expect(app.status).to_contain_text("Up €6.35 after 1 hand")

    app.open("#review?view=files", "3 hands on this device")
    backup, other = app.download("Back up everything"), first_visit
    page = other.open("#review?view=files", "Find your leaks")
    page.locator("#backup-file").set_input_files(backup)
    other.press("Restore")
    expect(other.status).to_contain_text("3 hands on this device")
    other.open("#review?view=hands&starred=yes", "Up €6.35 after 1 hand")
    expect(page.get_by_role("img", name="starred")).to_be_visible()
    expect(page.locator(".hands")).to_contain_text("<i>Raise smaller?</i>")
