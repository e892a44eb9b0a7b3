"""Records and their versions, the store of hands, the move from format 1, and backups."""

import json
import re
from contextlib import suppress
from importlib import import_module
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import poker
from poker import PokerError
from poker.web.storage import hand_sources, hand_store
from poker.web.storage.asides import all_asides
from poker.web.storage.catalogue import DOCUMENTS
from poker.web.storage.columns import Column
from poker.web.storage.documents import Document
from poker.web.storage.hand_sources import PLAY, new_source
from poker.web.storage.saved_drills import load_practice
from poker.web.storage.saved_games import load_sitting

HOLDEM = "#play?game=holdem&seed=1"
# A backup made by each release. It must always open, so it is never regenerated.
FORMAT_1 = (Path(__file__).parent / "backup-format-1.json").read_text(encoding="utf-8")
FORMAT_2 = (Path(__file__).parent / "backup-format-2.json").read_text(encoding="utf-8")
OLD = json.loads(FORMAT_1)["data"]
OLD_HANDS = json.loads(OLD["history"])["data"]
SCREENS = [HOLDEM, "#play?game=draw&seed=1", "#deal", "#drills", "#history", "#history?hand=1"]
NETS = Column("test-nets")


def wrapped(data, version=1):
    return json.dumps({"format": version, "data": data})


def migrate(page, **texts):
    fingerprints = {name: str(hash(text)) for name, text in texts.items()}
    return page.ask("", fingerprints, channel="migration", **texts)


def counts(page):
    return {source.title: source.count for source in page.run(hand_sources.sources())}


def played(page):
    return page.run(hand_store.load_hands(PLAY, range(1, counts(page)["Play table"] + 1)))


def nets(page):
    return [hand and hand.nets[hand.hero] for hand in played(page)]


def set_aside(page):
    return [aside.what for aside in page.run(all_asides())]


def backup(page, **only):
    return page.ask("", {"do": "backup", **only}, channel="download").download


def imported(page, title, keys):
    """The first release's first hand, under each key."""
    (hand, _) = played(migrate(type(page)(), **OLD))
    source = new_source(title)
    for start in range(0, len(keys), 170):
        batch = keys[start : start + 170]
        source = page.run(
            hand_store.add_hands(source, [(f"{key}", hand) for key in batch], {NETS: list(batch)})
        )
    return source


@pytest.mark.parametrize("opened", [lambda p: migrate(p, **OLD), lambda p: p.restore(FORMAT_1)])
def test_the_first_format_opens_whole(page, opened):
    opened(page)
    assert nets(page) == [hand["net"] for hand in OLD_HANDS] == [12, -2]
    sitting = page.run(load_sitting("holdem", "1"))
    seated = sorted(sitting.hand.players, key=lambda player: player.seat)
    assert [player.stack for player in seated] == [212, 194, 194, 200]
    assert (sitting.hand.id, sitting.styles) == ("2", ["solid", "loose", "wild"])
    for drill in ("", "wins"):
        practice = page.run(load_practice(drill))
        assert practice == ({"wins/board": (1, 0, 0)}, "wins/board", 895846815899, "Player 1")
    assert page.run(DOCUMENTS["ranges"].load()) == {"Tight": "QQ+,AKs:0.5"}
    assert page.run(DOCUMENTS["settings"].load())[:2] == (False, True)
    for address in SCREENS:
        assert page.ask(address).text("status")
        assert not page.notices
    assert not set_aside(page)


def test_the_second_format_opens_whole(page):
    assert counts(page.restore(FORMAT_2)) == {"Play table": 3, "night.txt": 2}
    assert nets(page) == [12, -2, 0]
    assert page.run(load_sitting("holdem", "1")).hand.stacks == [176, 212, 194, 218]
    assert page.run(load_practice("five")).kind.startswith("five/")
    for address in [*SCREENS, "#review"]:
        assert page.ask(address).text("status")
        assert not page.notices
    assert set_aside(page) == ["table settings"]


def test_it_migrates_in_one_write_and_only_once(page):
    migrate(page, **OLD)
    assert sum("store" in update for update in page.updates) == 1
    page.run(hand_sources.remove_source(PLAY))
    assert counts(migrate(page, **OLD)) == {}


def test_an_older_tab_adds_its_hands_and_ranges_and_displaces_nothing(page):
    migrate(page, **OLD).ask(HOLDEM, page.ask(HOLDEM).action("Fold"))
    before, tables = nets(page), page.stored["tables"]
    later = {"history": wrapped([*OLD_HANDS, OLD_HANDS[0]]), "ranges": wrapped({"Tight": "AA"})}
    migrate(page, **OLD | later | {"tables": wrapped({})})
    assert nets(page) == [*before, 12]
    assert page.stored["tables"] == tables
    assert set(page.run(DOCUMENTS["ranges"].load()).values()) == {"QQ+,AKs:0.5", "AA"}
    assert set_aside(page) == ["0 unfinished games"]


def test_a_bad_hand_costs_only_itself(page):
    first, second = OLD_HANDS
    migrate(page, history=wrapped([first, {"game": 7}, first | {"deck": "zz"}, second]))
    assert "1 damaged hand" in page.notices[0]
    assert nets(page) == [12, None, -2]
    assert '{"game":7}' in "".join(page.stored.values())


def test_the_whole_hands_of_a_history_that_was_cut_off_are_kept(page):
    migrate(page, history=OLD["history"][:-20])
    assert nets(page) == [12]
    assert OLD["history"][:-20] in page.stored.values()


def test_what_the_first_release_set_aside_shows_its_date_and_count_and_can_return(page):
    migrate(page, **{"aside:history:1718452800000": OLD["history"]}).ask("#data")
    assert re.search(r"2 past hands.*1[56] June 2024", page.text("detail"))
    assert nets(page.restore(backup(page, only="history-1718452800000"))) == [12, -2]


def test_a_bad_table_costs_only_itself(page):
    page.stored["tables"] = OLD["tables"].replace('"game":"draw"', '"game":"bridge"')
    assert "set aside" in page.ask(HOLDEM).notices[0]
    assert page.run(load_sitting("holdem", "1")).hand.id == "2"
    assert set_aside(page) == ["2 unfinished games"]


def test_a_document_gains_a_field_by_an_upgrade_and_an_older_release_leaves_it_alone(page):
    first = Document("notes", dict[str, int], dict)
    second = Document("notes", dict[str, int], dict, upgrades=(lambda data: data | {"new": 0},))
    page.stored |= first.entry({"old": 1})
    assert page.run(second.load()) == {"old": 1, "new": 0}
    page.stored |= second.entry({"old": 2, "new": 3})
    assert page.run(first.load()) == {}
    assert page.updates[-1]["hold"] == "notes"
    assert page.run(second.load()) == {"old": 2, "new": 3}


def test_every_document_is_in_the_catalogue():
    top = Path(poker.__file__).parent
    names = [path.relative_to(top.parent).with_suffix("").parts for path in top.glob("web/*/*.py")]
    modules = [import_module(".".join(name)) for name in names if "runtime" not in name]
    values = [value for module in modules for value in vars(module).values()]
    assert {value.name for value in values if isinstance(value, Document)} == DOCUMENTS.keys()


def test_an_import_is_numbered_summarised_and_removed_as_a_whole(page):
    other = imported(page, "other.txt", [1000])
    before = page.stored.copy()
    source = imported(page, "night.txt", range(600))
    assert counts(page) == {"other.txt": 1, "night.txt": 600}
    assert page.run(NETS.load(source)) == list(range(600))
    assert page.run(hand_store.known_keys()) == {*map(str, range(600)), "1000"}
    assert [bool(it) for it in page.run(hand_store.load_hands(source.id, [1, 600, 601]))] == [
        True,
        True,
        False,
    ]
    page.run(hand_sources.remove_source(source.id))
    page.run(NETS.save(source.id, {1: 5}))
    assert page.stored == before
    (hand,) = page.run(hand_store.load_hands(other.id, [1]))
    with pytest.raises(PokerError, match="removed"):
        page.run(hand_store.add_hands(source, [("late", hand)]))


def test_a_column_is_missing_where_it_is_damaged_or_of_another_version(page):
    source = imported(page, "night.txt", range(300))
    page.stored[f"{NETS.prefix(source.id)}00000"] = "{oops"
    assert page.run(NETS.load(source)) == [None] * 250 + list(range(250, 300))
    newer = Column(NETS.name, 2)
    page.run(newer.save(source.id, {300: "last"}))
    assert page.run(newer.load(source)) == [None] * 299 + ["last"]
    assert page.run(NETS.load(source)) == [None] * 300


def test_a_damaged_count_is_recovered_so_no_hand_is_written_over(page):
    migrate(page, **OLD).stored["source:play"] = "{oops"
    page.ask(HOLDEM, page.ask(HOLDEM).action("Fold"))
    assert nets(page)[:-1] == [12, -2]


@pytest.mark.parametrize(
    "saved",
    [str, str.rstrip, lambda t: t.replace("\n", "\r\n"), lambda t: json.dumps(json.loads(t))],
)
def test_a_backup_brings_everything_to_another_device(page, new_page, saved):
    imported(page.restore(FORMAT_1), "night.txt", range(300))
    assert new_page().restore(saved(backup(page))).stored == page.stored


def test_a_backup_made_beside_a_damaged_document_restores(page, new_page):
    page.restore(FORMAT_1).stored["ranges"] = "{oops"
    assert nets(new_page().restore(backup(page))) == [12, -2]


def test_a_restore_first_says_what_it_will_replace_and_that_can_be_brought_back(page):
    page.ask(HOLDEM, page.ask(HOLDEM).action("Fold"))
    before, own = page.stored.copy(), played(page)
    page.ask("", {"do": "inspect"}, channel="data", lines=FORMAT_1)
    assert re.search("holds:2 hands played here.*replace.*:1 hand played here", page.text())
    assert page.stored == before
    assert nets(page.restore(FORMAT_1)) == [12, -2]
    (aside,) = page.restore(FORMAT_1).run(all_asides())
    assert played(page.restore(backup(page, only=aside.id))) == own


def test_a_restore_keeps_other_imports_and_counts_no_hand_twice(page, new_page):
    elsewhere = new_page()
    imported(elsewhere, "monday.txt", [1, 2, 3])
    imported(page, "monday again.txt", [3, 4])
    imported(page, "friday.txt", [5])
    assert counts(page.restore(backup(elsewhere))) == {"monday.txt": 3, "friday.txt": 1}
    assert set_aside(page) == ["2 hands from monday again.txt"]


@pytest.mark.parametrize(
    ("spoil", "says"),
    [
        (lambda text: text[: text.index("\n", 600) + 1], "cut short"),
        (lambda text: text[:-200], "cut short"),
        (lambda text: text + text, "damaged"),
        (lambda text: text.replace('"format":2', '"format":3', 1), "newer version"),
        (lambda text: text.replace("source:play", "source:else"), "damaged"),
        (lambda text: text.replace("holdem", "bridge"), "tables"),
        (lambda _: FORMAT_1.replace("holdem", "bridge"), "tables"),
        (lambda _: wrapped({"Tight": "QQ+"}), "not a backup"),
        (lambda _: "", "not a backup"),
    ],
)
def test_a_bad_file_changes_nothing(page, new_page, spoil, says):
    before = page.ask("#play").stored.copy()
    page.restore(spoil(backup(new_page().restore(FORMAT_1))))
    assert re.search(f"can't be restored.*{says}", page.text())
    assert page.stored == before


def test_each_drill_keeps_its_own_question(page):
    first = page.ask("#drills?drill=wins").regions["detail"]
    before = page.ask("#drills?drill=five").stored.copy()
    assert page.ask("#drills?drill=wins").regions["detail"] == first
    assert page.stored == before


_JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=8),
    lambda inner: (
        st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=3), inner, max_size=3)
    ),
    max_leaves=4,
)


@given(st.text() | _JSON.map(json.dumps) | st.builds(wrapped, _JSON, st.integers(0, 3)))
def test_any_text_is_read_or_refused(new_page, text):
    for document in DOCUMENTS.values():
        with suppress(PokerError):
            assert document.parse(text) is not None
    assert "can't be restored" in new_page().restore(text).text()


@settings(max_examples=40)
@given(st.randoms(use_true_random=True), _JSON | st.integers(-3, 9))
def test_damage_anywhere_leaves_every_screen_working(new_page, lived_in, rng, junk):
    def damaged(value):
        if not isinstance(value, dict | list) or not value:
            return junk
        key = rng.choice(list(value) if isinstance(value, dict) else range(len(value)))
        value[key] = damaged(value[key])
        return value

    page, texts = new_page(), dict(rng.choice([OLD, lived_in]))
    name = rng.choice(sorted(texts))
    record = json.loads(texts[name])
    texts[name] = json.dumps(record | {"data": damaged(record["data"])})
    if "history" in texts:
        migrate(page, **texts)
    else:
        page.stored = texts
    for address in [*SCREENS, "#history?hand=3", "#data"]:
        page.ask(address)
        assert page.text("status") or page.text("alert")


@pytest.fixture(scope="module")
def lived_in(new_page):
    """Records of today's versions."""
    page = new_page().restore(FORMAT_1)
    page.ask(HOLDEM, page.ask(HOLDEM).action("Fold"))
    return page.ask("#drills?drill=five").ask("#history").stored
