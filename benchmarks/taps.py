"""The time from a tap on the picker to the answer, in the real page."""

from statistics import median

from benchmarks.browser import open_browser
from benchmarks.report import print_table
from poker.site.build import site_files
from scripts.serving import serving

# A question that lacks one card, and text that shows once a tap has been answered.
QUESTIONS = {
    "verdict before the flop": ("#hand?cards=As", "starting hands"),
    "verdict on the flop": ("#hand?cards=AsJd&board=Jh8c", "opponent could"),
    "verdict on the river": ("#hand?cards=AsJd&board=Jh8c3s2d", "opponent could"),
    "verdict on a draw hand": ("#hand?game=draw&cards=AhJh8h4h", "opponent could"),
    "verdict on an Omaha turn": ("#hand?cards=AhJh8h4h&board=Ks7h2h", "opponent could"),
    "showdown": ("#showdown?p=Js7d&p=Jc6h&board=Jh5c5d2s", "because"),
    "a new card during a simulation": (
        "#odds?p=AsKs" + "&p=random" * 8 + "&board=Jh8c3s",
        "%",
    ),
}
TAPS = ("9c", "Td", "Qs", "6d", "Kc", "4c", "Th")

_TAP = """([code, says]) => new Promise((resolve, reject) => {
  setTimeout(() => reject(new Error(`no answer with "${says}"`)), 10_000);
  const [status, before] = [document.getElementById("status"), performance.now()];
  document.querySelector(`#picker [data-code="${code}"]`).click();
  new MutationObserver((_, observer) => {
    if (!status.textContent.includes(says)) return;
    observer.disconnect();
    resolve(performance.now() - before);
  }).observe(status, { characterData: true, childList: true, subtree: true });
})"""


def main() -> None:
    with serving(site_files()) as server, open_browser() as browser:
        page, rows = browser.new_page(), []
        page.goto(server.url)
        page.get_by_text("Ready for offline use").wait_for()
        page.wait_for_timeout(10_000)
        for title, (address, says) in QUESTIONS.items():
            times = []
            for code in TAPS:
                page.goto(server.url + address)
                page.wait_for_timeout(200)
                times.append(page.evaluate(_TAP, [code, says]))
            rows.append(
                (title, *(f"{ms:.0f} ms" for ms in (times[0], median(times), max(times[1:]))))
            )
        print_table(("Tap to answer", "First time", "Median", "Slowest after the first"), rows)
