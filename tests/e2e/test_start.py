"""Starting, failing to start, working offline, and updating."""

import json
from contextlib import suppress
from time import sleep

import pytest
from playwright.sync_api import expect

from poker.site.build import PAGE, SERVICE_WORKER, sealed
from scripts.chromium import chromium
from scripts.serving import serving, stop
from tests.e2e.conftest import Visit, under_sub_path

QUESTION, ANSWER = "#hand?cards=KdKs&board=Kh3d2dAdAs", "Full House (kings and aces)"
WASM = "static/vendor/pyodide/pyodide.asm.wasm"
FROM_SNAPSHOT = "async () => (await import('./static/js/engine.js')).engine.fromSnapshot"
# Asks Python for a random number, through the copy of worker.py that `drawing_lots` publishes.
LOT = "document.querySelector('script[type=py]').xworker.sync.lot()"
UPDATE = """async () => {
  const { installing } = await (await navigator.serviceWorker.ready).update();
  await new Promise((resolve) => installing.addEventListener("statechange", resolve));
  return installing.state;
}"""


def without(site, name):
    return {path: data for path, data in site.items() if path != name}


def appended(site, name, code):
    return sealed(site | {name: site[name] + code})


def retitled(site):
    page = site["index.html"].replace(b"<span>Poker Companion", b"<span>Second edition")
    return sealed(site | {"index.html": page})


@pytest.mark.cold_start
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
        ("static/js/form/picker.js", "didn't load"),
    ],
)
@pytest.mark.cold_start
def test_a_failed_start_says_what_happened_and_what_to_do(first_visit, site, missing, says):
    first_visit.publish(without(site, missing))
    page = first_visit.open(QUESTION)
    expect(first_visit.alert).to_contain_text(says)
    expect(first_visit.alert).to_contain_text("reload")
    assert page.evaluate("caches.keys()") == []


@pytest.mark.cold_start
def test_a_stalled_start_says_so(first_visit):
    first_visit.context.route("**/*.wasm", lambda route: None)
    clock = first_visit.page.clock
    clock.install()
    page = first_visit.open(QUESTION)
    # Each file that does arrive starts the wait again.
    for _ in range(100):
        clock.fast_forward(20_000)
        if first_visit.alert.inner_text():
            break
        page.wait_for_timeout(200)
    expect(first_visit.alert).to_contain_text("stalled")


# The page's clock runs four times as fast, so that its limits pass in a few seconds.
HURRIED_PAGE = """const now = performance.now.bind(performance);
performance.now = () => 4 * now();
window.seen = { alerts: [], shares: [], workers: new Set() };
new MutationObserver(() => {
  seen.alerts.push(document.getElementById("alert")?.textContent ?? "");
  seen.shares.push(document.querySelector("#loading progress")?.value ?? 0);
  seen.workers.add(document.querySelector("script[type=py]"));
}).observe(document, { attributes: true, childList: true, subtree: true });"""
STARVED = b"""
import sys, time
class Starved:
    def find_spec(self, name, *_):
        until = time.monotonic() + (0.15 if name.startswith("poker") else 0.04)
        while time.monotonic() < until:
            pass
sys.meta_path.insert(0, Starved())
"""


def trickling(handler):
    class Trickling(handler):
        def do_GET(self):
            data = self._send_headers()
            with suppress(ConnectionError):
                for start in range(0, len(data), 150_000):
                    self.wfile.write(data[start : start + 150_000])
                    sleep(0.1 * (len(data) > 150_000))

    return Trickling


@pytest.mark.cold_start
def test_a_slow_start_shows_how_far_it_is_and_is_never_given_up(first_visit, site):
    visit = first_visit
    visit.publish(appended(site, "static/js/pyodide/sitecustomize.py", STARVED))
    visit.server.RequestHandlerClass = trickling(visit.server.RequestHandlerClass)
    visit.page.add_init_script(HURRIED_PAGE)
    page = visit.open(QUESTION, ANSWER)
    expect(page.get_by_role("progressbar", name="Loading")).to_be_hidden()
    alerts, shares, workers = page.evaluate("[seen.alerts, seen.shares, [...seen.workers]]")
    assert not any(alerts)
    assert len([*filter(None, workers)]) == 1
    assert shares == sorted(shares)
    assert {int(10 * share) for share in shares} >= set(range(9))
    assert not visit.faults


@pytest.mark.cold_start
def test_a_page_opened_from_a_file_says_what_to_do(first_visit):
    first_visit.page.goto((PAGE / "index.html").as_uri())
    expect(first_visit.alert).to_contain_text("python3 -m poker serve")


def drawing_lots(site):
    lots = b"""
import random
from poker.cards.seeds import seeded
def lot(): return f"{random.random()} {seeded(None).random()} {random.SystemRandom().random()}"
__export__.append("lot")
"""
    return appended(site, "poker/web/runtime/worker.py", lots)


def reloaded_from_snapshot(visit):
    visit.page.reload()
    expect(visit.status).to_contain_text(ANSWER)
    return visit.page.evaluate(FROM_SNAPSHOT)


@pytest.mark.cold_start
def test_it_reloads_offline_from_a_snapshot_freshly_seeded_and_survives_a_bad_one(
    first_visit, site
):
    visit = first_visit
    visit.publish(drawing_lots(site))
    page = visit.open(QUESTION, ANSWER)
    visit.wait_until_kept()
    stop(visit.server)
    visit.wait_for_snapshot()
    lots = []
    for _ in range(2):
        assert reloaded_from_snapshot(visit)
        lots += page.evaluate(LOT).split()
    assert len(set(lots)) == 6
    for address, says in {"#odds?p=AsAh&p=KdKc": "81.26%", "#play": "Your turn"}.items():
        visit.open(address, says)
    assert not visit.faults

    visit.open(QUESTION)
    page.evaluate(
        """async () => (await caches.open("spare")).put("good", await caches.match("snapshot"))"""
    )
    for spoil in ("body[body.length >> 1] ^= 1", "headers.set('Made-For', 'an older site')"):
        page.evaluate(f"""async () => {{
          const good = await caches.match("good"), headers = new Headers(good.headers);
          const body = new Uint8Array(await good.arrayBuffer());
          {spoil};
          const cache = await caches.open((await caches.keys())[0]);
          await cache.put("snapshot", new Response(body, {{ headers }}));
        }}""")
        assert not reloaded_from_snapshot(visit)
        expect(visit.alert).to_be_empty()


def test_a_lent_snapshot_is_used(first_visit):
    """If it weren't, the other tests would still pass, but slowly."""
    assert first_visit.open(QUESTION, ANSWER).evaluate(FROM_SNAPSHOT)


def test_it_is_ready_for_offline_only_with_every_file(first_visit, site):
    page = first_visit.open("#hand")
    first_visit.wait_until_kept()
    unused = "static/icons/icon-512.png"
    page.evaluate("async (it) => (await caches.open((await caches.keys())[0])).delete(it)", unused)
    first_visit.publish(without(site, unused))
    page.reload()
    expect(page.get_by_text("Not saved for offline use")).to_be_visible()
    first_visit.publish(site)
    page.reload()
    first_visit.wait_until_kept()
    assert page.evaluate("async (it) => !!(await caches.match(it))", unused)


def test_it_starts_and_plays_with_site_data_blocked(browser, site, tmp_path):
    (tmp_path / "Default").mkdir()
    blocked = {"profile": {"default_content_setting_values": {"cookies": 2}}}
    (tmp_path / "Default/Preferences").write_text(json.dumps(blocked))
    launch = browser.browser_type.launch_persistent_context
    with (
        serving(under_sub_path(site)) as server,
        launch(tmp_path, executable_path=chromium()) as it,
    ):
        visit = Visit(it, server)
        page = visit.open_to_a_notice("#play?game=holdem&seed=1", "full or blocked")
        expect(page.get_by_text("Not saved for offline use")).to_be_visible()
        visit.button("Fold").click()
        visit.button("Skip ahead").click()
        expect(visit.button("Next hand")).to_be_visible()
        visit.open("#data", "1 hand")


def test_an_update_arrives_whole_or_not_at_all_and_keeps_the_game(first_visit, site):
    visit = first_visit
    page = visit.open("#play", "Your turn")
    visit.wait_until_kept()
    table = page.get_by_label("The table").text_content()
    versions = page.evaluate("caches.keys()")

    visit.publish(retitled(site) | {"static/site.css": b"/* from another version */"})
    assert (page.evaluate(UPDATE), page.evaluate("caches.keys()")) == ("redundant", versions)

    visit.publish(retitled(site))
    page.reload()
    expect(page.get_by_text("Second edition").or_(visit.button("Reload"))).to_be_visible()
    page.reload()
    expect(page.get_by_text("Second edition")).to_be_visible()
    expect(page.get_by_label("The table")).to_have_text(table)
    (version,) = page.evaluate("caches.keys()")
    assert version not in versions


def test_an_update_that_was_left_waiting_is_asked_to_take_over(first_visit, site):
    page = first_visit.open(QUESTION, ANSWER)
    first_visit.wait_until_kept()
    newer = retitled(site)
    unhurried = newer[SERVICE_WORKER].replace(b".then(() => skipWaiting())", b"")
    assert unhurried != newer[SERVICE_WORKER]
    first_visit.publish(newer | {SERVICE_WORKER: unhurried})
    assert page.evaluate(UPDATE) == "installed"
    # While the first tab is open, the browser would never switch by itself.
    second = first_visit.context.new_page()
    second.goto(first_visit.url + QUESTION)
    expect(page.get_by_text("Second edition").or_(first_visit.button("Reload"))).to_be_visible()


def test_an_update_that_takes_over_while_the_page_loads_restarts_it(first_visit, site):
    held = b"""if (navigator.serviceWorker.controller) {
      document.title = "Held";
      await new Promise(() => {});
    }"""
    first_visit.publish(appended(site, "static/js/state.js", held))
    page = first_visit.open(QUESTION, ANSWER)
    first_visit.wait_until_kept()
    page.reload()
    expect(page).to_have_title("Held")
    began = page.evaluate("performance.timeOrigin")
    with page.expect_event("load"):
        page.evaluate("navigator.serviceWorker.dispatchEvent(new Event('controllerchange'))")
    assert page.evaluate("performance.timeOrigin") > began


def test_a_dead_worker_is_replaced_and_the_question_asked_again(first_visit):
    page = first_visit.open("#hand", "What do you hold?")
    page.evaluate("document.querySelector('script[type=py]').xworker.terminate()")
    first_visit.open(QUESTION, ANSWER)


@pytest.mark.cold_start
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
