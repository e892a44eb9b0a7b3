from playwright.sync_api import expect

# These ranges seldom fit together, so the job is still running long after the test needs it.
LONG_JOB = "#odds?" + "&".join(["p=20%25"] * 10)

HEARTBEAT = """() => new Promise((resolve) => {
  let [last, longest] = [performance.now(), 0];
  const timer = setInterval(() => {
    longest = Math.max(longest, performance.now() - last);
    last = performance.now();
  }, 5);
  setTimeout(() => resolve(clearInterval(timer) ?? longest), 1000);
})"""


def longest_freeze(page):
    """In the better of two seconds, since a busy machine can stall any page once."""
    return min(page.evaluate(HEARTBEAT) for _ in range(2))


def test_odds_by_clicking(app):
    app.open("#odds", "What are the odds?")
    app.press("Ace of Spades", "Ace of Hearts")
    expect(app.status).to_contain_text("85.20%")
    app.press("King of Diamonds", "King of Clubs")
    expect(app.status).to_contain_text("81.26%")
    expect(app.status).to_contain_text("exact: all 1,712,304 deals")
    expect(app.detail).to_contain_text("How each hand ends")


def test_stop_keeps_the_figures_so_far(app):
    page = app.open(LONG_JOB, "random deals")
    expect(page.get_by_role("progressbar", name="Progress")).to_be_visible()
    app.press("Stop")
    expect(app.status).to_contain_text("Stopped early")
    expect(app.button("Stop")).to_be_hidden()


def test_a_change_cancels_the_job_and_nothing_stale_shows(app):
    page = app.open(LONG_JOB, "random deals")
    texts = page.evaluate("""async () => {
      const status = document.getElementById("status");
      document.querySelector("[data-tool=clear]").click();
      const texts = new Set([status.textContent]);
      const observer = new MutationObserver(() => texts.add(status.textContent));
      observer.observe(status, { childList: true, subtree: true });
      await new Promise((resolve) => setTimeout(resolve, 1000));
      return [...texts];
    }""")
    assert [text[:18] for text in texts] == ["", "What are the odds?"]


def test_the_page_keeps_its_heartbeat_during_a_job(app):
    page = app.open(LONG_JOB, "random deals")
    gap = longest_freeze(page)
    expect(app.button("Stop")).to_be_visible()
    assert 0 < gap < 100


def test_screen_readers_hear_only_the_final_answer(app):
    page = app.open(LONG_JOB, "random deals")
    expect(app.status).to_have_attribute("aria-busy", "true")
    assert "deals" not in app.status.aria_snapshot()
    page.locator("#stop").click()
    expect(app.status).to_have_attribute("aria-busy", "false")
    assert "deals" in app.status.aria_snapshot()


def test_painting_pasting_saving_and_sharing_a_range(app):
    page = app.open("#odds?p=JsJd&p=&board=AhKd7c2s")
    app.press("Range for Player 2")
    text, count = page.get_by_label("Range text"), page.locator("#range_count")
    page.locator("#cell-AA").drag_to(page.locator("#cell-AJs"))
    expect(text).to_have_value("AA,AJs+")
    page.locator("#cell-AJs").tap()
    expect(text).to_have_value("AA,AQs+")
    page.locator("#cell-AA").focus()
    for key in ("ArrowRight", "ArrowRight", "Space"):
        page.keyboard.press(key)
    expect(text).to_have_value("AA,AKs")
    expect(count).to_contain_text("5 combinations left")
    page.get_by_label("Top hands").fill("15")
    expect(text).to_have_value("15%")

    text.fill("qq+; [50]AKo[/50]\nT9s+")
    page.get_by_role("dialog").get_by_role("button", name="Use T9s-AKs").click()
    expect(page.locator("#cell-AKo")).to_have_attribute("aria-pressed", "mixed")
    expect(page.locator("#cell-QJs")).to_have_attribute("aria-pressed", "true")
    page.get_by_label("Name").fill("Opening")
    app.press("Save range")
    exported = app.download("Export ranges")
    app.press("Delete Opening", "Clear range")
    expect(text).to_have_value("")
    page.get_by_label("Import ranges").set_input_files(exported)
    app.press("Opening")
    expect(text).to_have_value("qq+; [50]AKo[/50]\nT9s-AKs")
    app.press("Done")

    expect(app.status).to_contain_text("exact")
    figures = app.status.inner_text()
    app.press("Copy link")
    link = page.evaluate("navigator.clipboard.readText()")
    app.open("#hand")
    page.goto(link)
    expect(app.status).to_have_text(figures, use_inner_text=True)
    expect(app.detail).to_contain_text("each hand in the range")
