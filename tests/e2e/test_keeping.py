"""Stored data in a real browser: full, blocked, damaged, from other releases, and in two tabs."""

import json
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import expect

HOLDEM = "#play?game=holdem&seed=1"
FORMAT_1 = Path(__file__).parent.parent / "web/backup-format-1.json"
OLD = json.loads(FORMAT_1.read_text(encoding="utf-8"))["data"]
OLD_HANDS = json.loads(OLD["history"])["data"]
DEVICE = "new (await import('./static/js/store/database.js')).Database()"
EVERYTHING = "scan({ prefix: '', after: '', most: 1e6 })"
CLOSE_AND_CHOOSE = """(text) => {
  document.getElementById("data-close").click();
  const [input, chosen] = [document.getElementById("backup-file"), new DataTransfer()];
  chosen.items.add(new File([text], "backup.json"));
  input.files = chosen.files;
  input.dispatchEvent(new Event("change", { bubbles: true }));
}"""


def history_of(hands):
    return json.dumps({"format": 1, "data": hands})


def leave_as_the_first_release(page, **texts):
    page.evaluate(
        "(texts) => { for (const n in texts) localStorage['poker-companion:' + n] = texts[n]; }",
        texts,
    )


def choose(visit, text):
    file = {"name": "backup.json", "mimeType": "application/json", "buffer": text.encode()}
    visit.page.get_by_label("Restore a backup").set_input_files(file)
    return visit.page.get_by_role("dialog")


def play_a_hand(visit):
    visit.open(HOLDEM, "Your turn")
    visit.button("Fold").click()
    visit.button("Skip ahead").click()
    expect(visit.button("Next hand")).to_be_visible()


@contextmanager
def room_for(visit, size):
    session, origin = visit.context.new_cdp_session(visit.page), visit.server.url.rstrip("/")
    used = session.send("Storage.getUsageAndQuota", {"origin": origin})["usage"]
    session.send("Storage.overrideQuotaForOrigin", {"origin": origin, "quotaSize": used + size})
    yield
    session.send("Storage.overrideQuotaForOrigin", {"origin": origin})


def test_the_first_format_migrates_whole_and_once_whatever_happens_to_the_tab(first_visit):
    visit, page = first_visit, first_visit.open("NOTICES.md")
    hands = [*OLD_HANDS * 500, {"game": "one bad record"}, *OLD_HANDS * 500]
    leave_as_the_first_release(page, **OLD | {"history": history_of(hands)})
    with visit.context.new_page() as closing:
        closing.add_init_script("""const { put } = IDBObjectStore.prototype;
          IDBObjectStore.prototype.put = function (text, name) {
            const request = put.call(this, text, name);
            const stall = () => { this.get(name).onsuccess = stall; };
            if (name === "list:play:00004") {
              request.onsuccess = () => stall(console.log("half way"));
            }
          };""")
        with closing.expect_console_message(lambda line: line.text == "half way"):
            closing.goto(f"{visit.url}#data")

    visit.open("#data", "2,000 hands")
    expect(visit.detail).to_contain_text("1 damaged hand")
    expect(page.get_by_label("Four-colour deck")).to_be_checked()
    visit.open(HOLDEM, "Your turn")
    visit.button("Fold").click()
    expect(visit.button("Next hand")).to_be_visible()
    page.reload()
    visit.open("#data", "2,001 hands")


def test_the_second_format_opens_whole_and_shuts_out_its_old_tabs(first_visit):
    page = first_visit.open("NOTICES.md")
    page.evaluate(
        """(records) => new Promise((resolve) => {
          const request = indexedDB.open("poker-companion", 1);
          request.onupgradeneeded = () => {
            const store = request.result.createObjectStore("records");
            for (const name in records) store.put(records[name], name);
          };
          request.onsuccess = () => resolve(request.result.close());
        })""",
        json.loads(FORMAT_1.with_name("backup-format-2.json").read_text())["data"],
    )
    first_visit.open("#review?view=hands&from=play", "Up 10 chips after 3 hands")
    first_visit.open("#review?from=01a2b14453dc5a31b8&hand=2", "Before the flop")
    refusal = """() => new Promise((resolve) => {
      indexedDB.open("poker-companion", 1).onerror = ({ target }) => resolve(target.error.name);
    })"""
    assert page.evaluate(refusal) == "VersionError"


# Closes the page's connection without a word, as iOS does, and fails so many of the next opens.
DROP = """(failures) => {
  IDBDatabase.prototype.realTransaction ??= IDBDatabase.prototype.transaction;
  IDBDatabase.prototype.transaction = function (...given) {
    IDBDatabase.prototype.transaction = this.realTransaction;
    this.close();
    return this.transaction(...given);
  };
  indexedDB.open = (...given) => {
    if (failures-- > 0) throw new DOMException("Connection lost", "UnknownError");
    return IDBFactory.prototype.open.apply(indexedDB, given);
  };
}"""


def test_a_dropped_connection_is_reopened_and_never_reads_as_no_hands(app):
    app.page.evaluate(DROP, 1)
    play_a_hand(app)
    app.open("#data", "1 hand")
    expect(app.detail).not_to_contain_text("full or blocked")
    app.page.evaluate(DROP, 10**6)
    app.open("#review")
    expect(app.alert).to_contain_text("can't open your saved data just now")
    expect(app.status).to_be_empty()
    app.page.evaluate(DROP, 0)
    app.open("#data", "1 hand")


def test_what_waited_in_memory_never_overwrites_another_tabs_work(first_visit):
    page = first_visit.open("#hand")
    page.evaluate("""() => {
      window.put = IDBObjectStore.prototype.put;
      IDBObjectStore.prototype.put = () => { throw new DOMException("", "QuotaExceededError"); };
    }""")
    assert first_visit.storage("commit({ a: 'mine' }, { expected: [['a', null]] })") == "unsaved"
    page.evaluate("() => { IDBObjectStore.prototype.put = put; }")
    page.evaluate(f"async () => {DEVICE}.commit([['a', 'theirs']], [], [])")
    assert first_visit.storage("commit({ a: 'mine again' })") == "unsaved"
    assert page.evaluate(f"async () => {DEVICE}.get(['a'])") == ["theirs"]


def test_a_large_damaged_history_does_not_block_saving(first_visit):
    page = first_visit.open("NOTICES.md")
    leave_as_the_first_release(page, history="{oops" * 1_000_000)
    play_a_hand(first_visit)
    first_visit.open("#data", "1 hand")
    page.reload()
    expect(first_visit.status).to_contain_text("1 hand")
    kept = json.loads(first_visit.download("Download").read_text())["data"]
    assert kept == {"history": "{oops" * 1_000_000}


def test_a_file_chosen_just_as_the_dialog_closes_is_still_read(app):
    page = app.open("#data", "on this device")
    expect(choose(app, "{oops").get_by_role("alert")).to_be_visible()
    page.evaluate(CLOSE_AND_CHOOSE, FORMAT_1.read_text())
    expect(page.get_by_role("dialog")).to_contain_text("Restore this backup?")
    app.press("Cancel")


def test_a_restore_asks_first_and_deleting_what_it_replaced_asks_too(app):
    app.phone(375, 553)
    play_a_hand(app)
    page = app.open("#data", "1 hand")
    expect(choose(app, "{oops").get_by_role("alert")).to_be_in_viewport()
    app.press("Close")
    dialog = choose(app, FORMAT_1.read_text())
    expect(dialog).to_contain_text("then set aside:1 unfinished game")
    app.press("Cancel")
    expect(app.status).to_contain_text("1 hand")
    choose(app, FORMAT_1.read_text())
    app.press("Restore")
    expect(page.get_by_text("The backup is restored")).to_be_in_viewport()
    expect(app.status).to_contain_text("3 hands")

    app.press("Dismiss", "Delete for good")
    expect(dialog).to_contain_text("Delete 1 unfinished game")
    page.keyboard.press("Escape")
    assert '"tables"' in app.download("Download").read_text()
    app.press("Delete for good")
    dialog.get_by_role("button", name="Delete for good").click()
    expect(app.detail).not_to_contain_text("Set aside")
    assert not [name for name, _ in app.storage(EVERYTHING) if name.startswith("kept:")]


def test_full_storage_refuses_a_restore_whole_and_lets_play_go_on(first_visit):
    visit = first_visit
    page = visit.open("NOTICES.md")
    with room_for(visit, 1):
        visit.open_to_a_notice(HOLDEM, "full or blocked")
        play_a_hand(visit)
        visit.open("#data", "1 hand")
        expect(visit.detail).to_contain_text("lasts only until you close the tab")
        backup, before = visit.download("Back up everything"), visit.storage(EVERYTHING)
        large = {"format": 1, "data": OLD | {"history": history_of(OLD_HANDS * 500)}}
        dialog = choose(visit, json.dumps(large))
        visit.press("Restore")
        expect(dialog.get_by_role("alert")).to_contain_text("no room for it. Nothing has changed")
        assert visit.storage(EVERYTHING) == before
    page.reload()
    expect(visit.status).to_contain_text("No hands")
    choose(visit, backup.read_text())
    visit.press("Restore")
    expect(visit.status).to_contain_text("1 hand")


def test_data_from_a_newer_release_is_left_as_it_is(first_visit):
    newer = '{"format":99}'
    page = first_visit.open("#hand")
    first_visit.storage("commit({ tables: it })", newer)
    first_visit.open_to_a_notice(HOLDEM, "newer version")
    play_a_hand(first_visit)
    page.reload()
    assert newer in page.evaluate(f"async () => {DEVICE}.get(['tables'])")

    page.evaluate("""() => new Promise((resolve) => {
      indexedDB.open("poker-companion", 3).onsuccess = resolve;
    })""")
    first_visit.open("#data")
    expect(first_visit.alert).to_contain_text("A newer version of this page has your data")


def test_two_drills_tabs_leave_each_other_in_peace(app):
    page = app.open("#drills?drill=wins", "Who wins?")
    question = app.button("They split it").get_attribute("data-do")
    with app.context.new_page() as other:
        other.goto(f"{app.url}#drills?drill=five")
        expect(other.get_by_role("status")).to_contain_text("Pick the best five")
        page.evaluate("""() => {
          window.changes = 0;
          window.listener = new BroadcastChannel("poker-companion");
          listener.onmessage = () => changes++;
        }""")
        expect(app.button("They split it")).to_have_attribute("data-do", question)
        app.press("They split it")
        expect(app.button("Next question")).to_be_visible()
        page.wait_for_timeout(500)
        assert page.evaluate("changes") == 1


def test_it_asks_for_persistent_storage_and_says_when_data_may_be_evicted(first_visit):
    first_visit.page.add_init_script("""let asked = false;
      navigator.storage.persist = async () => (asked = true);
      navigator.storage.persisted = async () => asked;""")
    first_visit.open("#data", "No hands")
    expect(first_visit.detail).to_contain_text("Safari deletes a site's data after seven days")
    play_a_hand(first_visit)
    first_visit.open("#data", "1 hand")
    expect(first_visit.detail).to_contain_text("has agreed to keep it")
