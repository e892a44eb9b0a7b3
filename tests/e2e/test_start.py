"""Starting, failing to start, working offline, and updating."""

import pytest
from playwright.sync_api import expect

from poker.site.build import PAGE, sealed
from scripts.serving import stop

QUESTION, ANSWER = "#hand?cards=KdKs&board=Kh3d2dAdAs", "Full House (kings and aces)"
WASM = "static/vendor/pyodide/pyodide.asm.wasm"
COMPILED = "async () => !!(await caches.match('static/vendor/pyodide/python_stdlib.zip?compiled'))"


def without(site, name):
    return {path: data for path, data in site.items() if path != name}


def retitled(site):
    page = site["index.html"].replace(b"<span>Poker Companion", b"<span>Second edition")
    return sealed(site | {"index.html": page})


def test_the_picker_works_while_python_loads(first_visit):
    held = []
    first_visit.context.route("**/*.wasm", lambda route: held.append(route))
    page = first_visit.open("#hand")
    first_visit.press("Ace of Spades", "Ace of Hearts")
    expect(page.get_by_role("progressbar", name="Loading")).to_be_visible()
    expect(page.get_by_role("textbox", name="Your cards")).to_have_value("AsAh")
    while not held:
        page.wait_for_timeout(50)
    held[0].continue_()
    expect(first_visit.status).to_contain_text("A pair of aces")
    assert not first_visit.faults


@pytest.mark.parametrize(
    ("missing", "says"),
    [
        (WASM, "404 for pyodide.asm.wasm"),
        ("poker.zip", "404 for poker.zip"),
        ("static/js/picker.js", "didn't load"),
    ],
)
def test_a_failed_start_says_what_happened_and_what_to_do(first_visit, site, missing, says):
    first_visit.publish(without(site, missing))
    page = first_visit.open(QUESTION)
    expect(first_visit.alert).to_contain_text(says)
    expect(first_visit.alert).to_contain_text("reload")
    assert page.evaluate("caches.keys()") == []


def test_a_stalled_start_says_so(first_visit):
    first_visit.context.route("**/*.wasm", lambda route: None)
    first_visit.open(QUESTION)
    expect(first_visit.alert).to_contain_text("stalled")


def test_a_page_opened_from_a_file_says_what_to_do(first_visit):
    first_visit.page.goto((PAGE / "index.html").as_uri())
    expect(first_visit.alert).to_contain_text("python3 -m poker serve")


def test_it_reloads_offline_from_byte_code(first_visit):
    page = first_visit.open(QUESTION, ANSWER)
    first_visit.wait_until_kept()
    stop(first_visit.server)
    while not page.evaluate(COMPILED):
        page.wait_for_timeout(200)
    page.reload()
    expect(first_visit.status).to_contain_text(ANSWER)
    first_visit.open("#odds?p=AsAh&p=KdKc", "81.26%")
    assert not first_visit.faults


def test_an_update_arrives_whole_or_not_at_all_and_keeps_the_game(first_visit, site):
    visit = first_visit
    page = visit.open("#play", "Your turn")
    visit.wait_until_kept()
    table = page.get_by_label("The table").text_content()
    versions = page.evaluate("caches.keys()")

    visit.publish(retitled(site) | {"static/css/base.css": b"/* from another version */"})
    outcome = page.evaluate("""async () => {
      const { installing } = await (await navigator.serviceWorker.ready).update();
      await new Promise((resolve) => installing.addEventListener("statechange", resolve));
      return installing.state;
    }""")
    assert (outcome, page.evaluate("caches.keys()")) == ("redundant", versions)

    visit.publish(retitled(site))
    page.reload()
    expect(page.get_by_text("Second edition").or_(visit.button("Reload"))).to_be_visible()
    page.reload()
    expect(page.get_by_text("Second edition")).to_be_visible()
    expect(page.get_by_label("The table")).to_have_text(table)
    (version,) = page.evaluate("caches.keys()")
    assert version not in versions


def test_a_dead_worker_is_replaced_and_the_question_asked_again(first_visit):
    page = first_visit.open("#hand", "What do you hold?")
    page.evaluate("document.querySelector('script[type=py]').xworker.terminate()")
    first_visit.open(QUESTION, ANSWER)


def test_the_policy_is_enforced(first_visit):
    page = first_visit.open("#hand")
    assert not page.evaluate("""() => {
      const script = Object.assign(document.createElement("script"), { text: "window.ran = true" });
      document.body.append(script);
      return window.ran;
    }""")


def test_it_can_be_installed(app):
    manifest = app.context.new_cdp_session(app.page).send("Page.getAppManifest")
    assert manifest["errors"] == []
    assert manifest["manifest"]["startUrl"] == app.url
    icons = [icon["url"] for icon in manifest["manifest"]["icons"]]
    assert len(icons) >= 3
    assert all(app.context.request.get(icon).ok for icon in icons)
