"""Real Chromium on the real site, served under a sub-path."""

import re
from base64 import b64decode
from contextlib import contextmanager
from time import monotonic

import pytest
from playwright.sync_api import expect, sync_playwright

from scripts.chromium import chromium
from scripts.serving import serving

PATIENCE_MS = 120_000  # A cold start or a migration can take a minute on a busy machine.
expect.set_options(timeout=PATIENCE_MS)

# A tab opens as it was left, which would be as an earlier test left it.
FORGET_PLACES = """(tabs) => {
  for (const tab of tabs) tab.href = `#${tab.dataset.screens.split(" ")[0]}`;
}"""
READ_SNAPSHOT = """async () => {
  const [[cache], kept] = [await caches.keys(), await caches.match("snapshot")];
  const reader = new FileReader();
  reader.readAsDataURL(await kept.blob());
  await new Promise((resolve) => { reader.onload = resolve; });
  return [cache, [...kept.headers], reader.result.split(",")[1]];
}"""
KEEP_SNAPSHOT = """async ([cache, headers]) => {
  const { body } = await fetch("/lent");
  await (await caches.open(cache)).put("snapshot", new Response(body, { headers }));
}"""


def under_sub_path(files):
    return {f"apps/poker/{name}": data for name, data in files.items()}


class Visit:
    """One tab, and what went wrong in it."""

    def __init__(self, context, server):
        self.context, self.server, self.page = context, server, context.new_page()
        self.url, self.faults = f"{server.url}apps/poker/", []
        self.status = self.page.get_by_role("status")
        self.alert = self.page.locator("#alert")
        self.detail = self.page.locator("#detail")
        context.set_default_timeout(PATIENCE_MS)
        context.on("request", self._check_origin)
        self.page.on("pageerror", self.faults.append)
        self.page.on("console", lambda line: line.type == "error" and self.faults.append(line.text))

    def _check_origin(self, request):
        if not request.url.startswith((self.server.url, "blob:", "data:")):
            self.faults.append(request.url)

    def open(self, address, says=None):
        self.page.goto(self.url + address)
        if says:
            expect(self.status).to_contain_text(says)
        return self.page

    def open_to_a_notice(self, address, says):
        """A notice leaves by itself, so it is looked for before anything else."""
        page = self.open(address)
        expect(page.locator("#notice")).to_contain_text(says)
        return page

    def button(self, name):
        return self.page.get_by_role("button", name=re.compile(f"^{name}"))

    def press(self, *names):
        for name in names:
            self.page.get_by_role("button", name=name, exact=True).click()

    def publish(self, files):
        self.server.files = under_sub_path(files)

    def wait_until_kept(self):
        expect(self.page.get_by_text("Ready for offline use")).to_be_visible()

    def wait_for_snapshot(self):
        deadline = monotonic() + PATIENCE_MS / 1000
        while not self.page.evaluate("async () => !!(await caches.match('snapshot'))"):
            assert monotonic() < deadline, "No snapshot was kept."
            self.page.wait_for_timeout(200)

    def lend(self, snapshot):
        cache, headers, body = snapshot
        self.server.files["lent"] = body
        with self.context.new_page() as page:
            page.goto(f"{self.url}NOTICES.md")
            page.evaluate(KEEP_SNAPSHOT, [cache, headers])

    def download(self, name):
        with self.page.expect_download() as started:
            self.button(name).click()
        return started.value.path()

    def storage(self, call, argument=None):
        """Call a method of the page's store, with `it` for the argument."""
        store = "(await import('./static/js/main.js')).state.store"
        return self.page.evaluate(f"async (it) => {store}.{call}", argument)

    def guard_taps(self, on=True):
        """Waiting out the guard against double taps would slow every test, so few have it on."""
        self.page.evaluate(
            "(ms) => document.documentElement.style.setProperty('--tap-guard', ms)",
            "" if on else "0",
        )

    def phone(self, width=390, height=844):
        self.page.set_viewport_size({"width": width, "height": height})


@pytest.fixture(scope="session")
def browser():
    path = chromium()
    with (
        sync_playwright() as playwright,
        playwright.chromium.launch(executable_path=path) as opened,
    ):
        yield opened


@contextmanager
def visiting(browser, site):
    options = {"has_touch": True, "permissions": ["clipboard-read", "clipboard-write"]}
    with serving(under_sub_path(site)) as server, browser.new_context(**options) as context:
        yield Visit(context, server)


@pytest.fixture
def first_visit(browser, site, request):
    """A browser with nothing saved. Unless the test is marked `cold_start`, it is lent a snapshot.

    Starting Python and making a snapshot take about eight times the work of starting from one.
    """
    with visiting(browser, site) as visit:
        if not request.node.get_closest_marker("cold_start"):
            visit.lend(request.getfixturevalue("snapshot"))
        yield visit


@pytest.fixture(scope="session")
def running(browser, site):
    with visiting(browser, site) as visit:
        visit.open("#hand", "What do you hold?")
        visit.wait_for_snapshot()
        yield visit


@pytest.fixture(scope="session")
def snapshot(running):
    """The name of its cache, its headers and its bytes."""
    cache, headers, body = running.page.evaluate(READ_SNAPSHOT)
    return cache, headers, b64decode(body)


@pytest.fixture
def app(running):
    """A page on which Python has already started, which saves each test several seconds."""
    running.page.set_viewport_size({"width": 1280, "height": 900})
    running.page.emulate_media(color_scheme="light")
    running.guard_taps(False)
    running.open("#data", "on this device")
    running.storage("commit({}, { clear: [''] })")
    running.page.evaluate("document.getElementById('notice').replaceChildren()")
    running.page.locator("#screens a").evaluate_all(FORGET_PLACES)
    yield running
    faults = running.faults.copy()
    running.faults.clear()
    assert not faults
