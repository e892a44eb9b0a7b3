"""The time to a first answer, beside stock Pyodide starting in a bare worker; and the download."""

import gzip
from collections.abc import Sequence
from statistics import median

from playwright.sync_api import BrowserContext, Page

from benchmarks.browser import open_browser, own_files
from benchmarks.report import print_table
from poker.site.build import site_files
from poker.site.vendored import vendor_files
from scripts.serving import serving

ROUNDS = 7
VISITS = 5
STARTS = ("stock Pyodide", "first visit", "second visit", "third to fifth visits")
SETTLING_MS = 2000  # Opening a window keeps the browser busy for a while.
QUESTION = "#hand?cards=KdKs&board=Kh3d2dAdAs"

_WATCH = """window.answered = new Promise((resolve) => new MutationObserver(() => {
  const text = document.getElementById("status")?.textContent;
  if (text?.includes("Full House")) resolve(performance.now());
}).observe(document, { childList: true, subtree: true }));"""
_STOCK = """() => new Promise((resolve) => {
  const before = performance.now();
  new Worker("stock.js", { type: "module" }).onmessage = () => resolve(performance.now() - before);
})"""
_SNAPSHOT_KEPT = "async () => !!(await caches.match('snapshot'))"


def wait_for_snapshot(page: Page) -> None:
    while not page.evaluate(_SNAPSHOT_KEPT):
        page.wait_for_timeout(250)


def _stock(context: BrowserContext, url: str) -> float:
    with context.new_page() as page:
        page.goto(f"{url}bench/index.html")
        page.wait_for_timeout(SETTLING_MS)
        return float(page.evaluate(_STOCK))


def _visit(context: BrowserContext, url: str) -> float:
    with context.new_page() as page:
        page.add_init_script(_WATCH)
        page.wait_for_timeout(SETTLING_MS)
        page.goto(url + QUESTION)
        time = float(page.evaluate("answered"))
        wait_for_snapshot(page)
        return time


def _row(title: str, times: Sequence[float], stock: Sequence[float]) -> list[str]:
    of_medians = median(times) / median(stock)
    within_rounds = median(time / base for time, base in zip(times, stock))
    return [title, f"{median(times):,.0f} ms", f"{of_medians:.2f}", f"{within_rounds:.2f}"]


def main() -> None:
    site, rounds = site_files(), []
    stock_files = {f"bench/stock/{name}": data for name, data in vendor_files().items()}
    with serving(site | own_files() | stock_files) as server, open_browser() as browser:
        for _ in range(ROUNDS):
            with browser.new_context() as context:
                stock = _stock(context, server.url)
            with browser.new_context() as context:
                first, second, *later = (_visit(context, server.url) for _ in range(VISITS))
            rounds.append((stock, first, second, median(later)))
    starts = dict(zip(STARTS, zip(*rounds)))
    rows = (_row(title, times, starts[STARTS[0]]) for title, times in starts.items())
    ratios = ("Over stock's median time", "Median of the rounds' own ratios")
    print_table(("Start", "Median time", *ratios), rows)
    size = sum(len(gzip.compress(data)) for data in site.values())
    print(f"The whole site is {size / 1e6:.2f} MB gzipped.")
