"""How soon the page shows a table's push-or-fold ranges, and how soon they settle."""

from benchmarks.browser import open_browser
from benchmarks.report import print_table
from poker.site.build import site_files
from scripts.serving import serving

NINE = "stacks=10,16,8,13,6,19,11,9,14&ante=0.125"
TABLES = {
    "six seats": "stacks=12,7,15,9,20,6&ante=0.1",
    "six seats, two prizes": "stacks=11,5,18,8,13,10&ante=0.125&payouts=65,35",
    "nine seats": NINE,
    "nine seats, nine prizes": f"{NINE}&payouts=30,20,14,10,8,6,5,4,3",
}
# The times to the first ranges and to the last, and the longest that the page went without a frame.
_WATCH = """(address) => new Promise((resolve) => {
  const [status, start] = [document.getElementById("status"), performance.now()];
  let [first, last, gap] = [0, start, 0];
  location.hash = address;
  const frame = () => {
    const now = performance.now();
    [gap, last] = [Math.max(gap, now - last), now];
    const shown = status.textContent.includes("Tap a seat");
    if (shown) first ||= now - start;
    if (shown && status.ariaBusy === "false") resolve([first, now - start, gap]);
    else requestAnimationFrame(frame);
  };
  requestAnimationFrame(frame);
})"""


def main() -> None:
    with serving(site_files()) as server, open_browser() as browser:
        page, rows = browser.new_page(), []
        page.goto(server.url)
        page.get_by_text("Ready for offline use").wait_for()
        page.wait_for_timeout(10_000)
        for title, keys in TABLES.items():
            page.goto(f"{server.url}#push-fold")
            page.get_by_text("Tap a hand to ask").wait_for()
            times = page.evaluate(_WATCH, f"#push-fold?{keys}")
            rows.append((title, *(f"{ms:,.0f} ms" for ms in times)))
        print_table(("Push or fold", "First ranges", "Settled", "Longest frame"), rows)
