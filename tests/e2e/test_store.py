"""The contract in poker/web/runtime/messages.py, for the real store and for its stand-in."""

import json

import pytest

from poker.web.runtime.messages import CheckSafety, Commit, Get, Hold, Scan, Stage
from tests.web import memory_store

OPEN_TAB = """async () => {
  const [{ Store }, { Session }] = await Promise.all(
    ["store", "session"].map((name) => import(`./static/js/store/${name}.js`)),
  );
  return new Session(new Store(), true);
}"""
FILL = """(full) => {
  window.put ??= IDBObjectStore.prototype.put;
  const refuse = () => { throw new DOMException("", "QuotaExceededError"); };
  IDBObjectStore.prototype.put = full ? refuse : put;
}"""


class Browser:
    def __init__(self, page):
        self._page = page

    def tab(self):
        session = self._page.evaluate_handle(OPEN_TAB)
        carry_out = "(session, message) => session.carryOut(JSON.parse(message))"
        return lambda message: session.evaluate(carry_out, json.dumps(message.to_plain()))

    def fill(self, full):
        self._page.evaluate(FILL, full)


class Memory:
    def __init__(self):
        self._device, self._stores = {}, []

    def tab(self):
        self._stores.append(memory_store.Store(self._device))
        session = memory_store.Session(self._stores[-1])
        return lambda message: session.carry_out(json.loads(json.dumps(message.to_plain())))

    def fill(self, full):
        for store in self._stores:
            store.full = full


@pytest.fixture(params=["browser", "memory"])
def device(request):
    if request.param == "memory":
        yield Memory()
        return
    browser = Browser(request.getfixturevalue("app").page)
    yield browser
    browser.fill(False)


def test_a_commit_writes_removes_and_clears_for_every_tab(device):
    mine, other = device.tab(), device.tab()
    assert mine(Commit({"a:1": "1", "a:2": "2", "ab": "3", "b": ""})) == "saved"
    assert other(Get(["b", "a:1", "c"])) == ["", "1", None]
    assert mine(Commit({"b": None, "a:3": "4"}, clear=["a:"])) == "saved"
    assert other(Scan("", "", 9)) == [["a:3", "4"], ["ab", "3"]]


def test_a_scan_pages_through_a_prefix_in_order(device):
    tab = device.tab()
    tab(Commit({"b:2": "2", "b:10": "10", "b:3": "3", "a": "", "c": ""}))
    assert tab(Scan("b:", "b:", 2)) == [["b:10", "10"], ["b:2", "2"]]
    assert tab(Scan("b:", "b:2", 2)) == [["b:3", "3"]]


def test_what_is_staged_waits_for_the_next_commit_only(device):
    tab = device.tab()
    tab(Stage({"a": "staged", "b": "staged"}))
    assert tab(Get(["a"])) == [None]
    tab(Commit({"b": "committed"}))
    assert tab(Get(["a", "b"])) == ["staged", "committed"]
    tab(Commit({}, clear=["a"]))
    assert tab(Get(["a"])) == [None]


@pytest.mark.parametrize(("watch", "result"), [(True, "stale"), (False, "saved")])
def test_a_watched_record_is_not_written_over_another_tabs(device, watch, result):
    mine, other = device.tab(), device.tab()
    mine(Get(["a"], watch))
    other(Commit({"a": "theirs"}))
    mine(Get(["a"], watch))
    assert mine(Commit({"unwatched": "mine"})) == "saved"
    assert mine(Commit({"a": "mine", "b": "mine"})) == result
    assert other(Get(["a", "b"])) == (["theirs", None] if watch else ["mine", "mine"])


def test_a_querys_own_commit_does_not_make_its_next_stale(device):
    tab = device.tab()
    tab(Get(["a"], watch=True))
    assert [tab(Commit({"a": text})) for text in "12"] == ["saved", "saved"]


def test_an_expected_record_need_not_be_among_those_written(device):
    tab = device.tab()
    tab(Commit({"revision": "1"}))
    assert tab(Commit({"a": "1"}, expect={"revision": None})) == "stale"
    assert tab(Commit({"a": "2"}, expect={"revision": "1"})) == "saved"
    assert tab(Get(["a"])) == ["2"]


def test_a_full_device_refuses_what_must_be_durable_and_keeps_the_rest_for_later(device):
    mine, other = device.tab(), device.tab()
    device.fill(True)
    assert mine(Commit({"a": "1"}, durable=True)) == "full"
    assert mine(Commit({"b": "2"})) == "unsaved"
    assert (mine(Scan("", "", 9)), other(Scan("", "", 9))) == ([["b", "2"]], [])
    assert mine(CheckSafety()) == "unsaved"
    device.fill(False)
    assert mine(Commit({"c": "3"})) == "saved"
    assert other(Get(["a", "b", "c"])) == [None, "2", "3"]
    assert mine(CheckSafety()) != "unsaved"


def test_a_held_record_changes_only_in_memory(device):
    mine, other = device.tab(), device.tab()
    other(Commit({"a": "newer"}))
    mine(Hold("a"))
    assert mine(Get(["a"])) == [None]
    mine(Commit({"a": "mine", "b": "mine"}))
    assert (mine(Get(["a"])), other(Get(["a", "b"]))) == (["mine"], ["newer", "mine"])
