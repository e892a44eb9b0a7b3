"""Helper workers: started for long work, stopped by a tap, and let go when idle."""

import pytest
from playwright.sync_api import expect

from tests.e2e.test_odds import LONG_JOB
from tests.e2e.test_reviewing_hands import choose
from tests.web.test_review import calling_off

# Counts what passes between the page and its helpers, and makes them idle sooner.
WATCH = """(([cores, memory]) => {
  Object.defineProperty(navigator, "hardwareConcurrency", { value: cores });
  Object.defineProperty(navigator, "deviceMemory", { value: memory });
  const helpers = (window.helpers = { running: 0, busy: 0, results: 0 });
  const later = setTimeout;
  window.setTimeout = (act, ms) => later(act, ms === 20_000 ? 2000 : ms);
  window.Worker = class extends Worker {
    constructor(url, options) {
      super(url, options);
      if (options?.name !== "helper") return;
      helpers.running += 1;
      this.addEventListener("message", ({ data }) => {
        helpers.busy -= "result" in data;
        helpers.results += Boolean(data.result);
      });
      this.postMessage = (task) => {
        helpers.busy += Boolean(task);
        super.postMessage(task);
      };
      this.terminate = () => {
        helpers.running -= 1;
        super.terminate();
      };
    }
  };
})"""


def on_a_device(visit, cores, memory):
    visit.page.add_init_script(f"{WATCH}([{cores}, {memory}])")
    return visit.open("#odds?p=AsAh&p=KdKc", "81.26%")


def test_a_helper_starts_for_a_long_sample_stops_at_a_tap_and_is_let_go(first_visit):
    page = on_a_device(first_visit, cores=8, memory=2)
    assert page.evaluate("helpers.running") == 0
    first_visit.open(LONG_JOB)
    page.wait_for_function("() => helpers.results && helpers.busy")
    assert page.evaluate("helpers.running") == 1
    results = page.evaluate(
        "() => (document.querySelector('[data-tool=clear]').click(), helpers.results)"
    )
    page.wait_for_function("() => !helpers.running")
    assert page.evaluate("helpers.busy") == 0
    assert page.evaluate("helpers.results") <= results + 1
    expect(first_visit.status).to_contain_text("What are the odds?")
    assert not first_visit.faults


@pytest.mark.parametrize(("cores", "helpers"), [(1, 0), (2, 1)])
def test_play_takes_over_from_the_analysis_which_goes_on_afterwards(first_visit, cores, helpers):
    page = on_a_device(first_visit, cores, memory=8)
    first_visit.open("#review", "Find your leaks")
    choose(first_visit, "hands.phhs", calling_off(250).encode())
    judging = page.get_by_role("progressbar", name="Hands judged")
    expect(judging).to_be_visible()
    page.wait_for_function(f"() => Math.sign(helpers.results) === {helpers}")
    first_visit.open("#play?game=holdem&seed=1", "Your turn")
    page.wait_for_function("() => !helpers.busy")
    first_visit.open("#review")
    expect(first_visit.detail).to_contain_text("250 times")
    assert not first_visit.faults
