"""Imports share hands. Whatever is done to them, and in however many tabs, each counts once."""

import csv
import io
import random
from itertools import zip_longest

import pytest

from poker.web.review import importing
from poker.web.store.hands import sources
from tests.formats.test_phh import DEALT, phh
from tests.web.test_review import add
from tests.web.test_storage import backup


def file_of(numbers, dealt=(*DEALT[:2], "d dh p3 ????")):
    more = "hand = {}\nvenue = 'A site'\n"
    return "".join(
        f"[{n}]\n{phh(*dealt, 'p3 f', 'p1 f', more=more.format(10**7 + n))}" for n in numbers
    )


def counted_hands(page, address="#review"):
    table = page.ask(address, {"do": "hands", "format": "csv"}, channel="download").download
    return sorted(int(row["hand"]) - 10**7 for row in csv.DictReader(io.StringIO(table)))


def importing_steps(page, title, numbers):
    return page.other_tab().asking("#review", channel="import", files={title: file_of(numbers)})


def removing_steps(page, source):
    return page.other_tab().asking("#review?view=files", {"do": "remove", "source": source.id})


def close_after_saving(steps, times):
    saves = (message for message in steps if message["type"] == "Commit")
    list(zip(range(times), saves))


@pytest.fixture(autouse=True)
def small_batches(monkeypatch):
    monkeypatch.setattr(importing, "_BATCH", 3)


def test_two_tabs_that_import_one_file_count_and_store_each_hand_once(page):
    list(zip_longest(*(importing_steps(page, "a", range(10)) for _ in range(2))))
    assert counted_hands(page) == list(range(10))
    assert sum(name.startswith("played:") for name in page.stored) == 10
    assert len(page.run(sources())) == 1


def test_an_interrupted_import_says_so_until_its_files_come_again(page):
    close_after_saving(importing_steps(page, "a", range(10)), 2)
    for view in ("lessons", "results", "files"):
        assert "isn't finished: it has only 6 hands" in page.ask(f"#review?view={view}").text()
    add(page, {"a": file_of(range(10))})
    assert page.notices == ["Added 4 hands. Left out: 6 hands already counted."]
    assert "isn't finished" not in page.ask("#review?view=files").text()
    assert counted_hands(page) == list(range(10))


def test_a_removal_spares_a_hand_that_another_tab_lists_at_the_last_moment(page):
    (first,) = add(page, {"a": file_of([1, 2])}).run(sources())
    removal = removing_steps(page, first)
    next(it for it in removal if it.get("prefix", "").startswith("list:"))
    add(page, {"b": file_of([2, 3])})
    list(removal)
    assert counted_hands(page) == [2, 3]


def test_each_import_keeps_its_own_telling_of_a_hand(page):
    add(page, {"watched": file_of([1], [f"d dh p{n} ????" for n in (1, 2, 3)])})
    add(page, {"played": file_of([1])})
    assert "after 1 hand" in page.ask("#review?view=results").text("status")
    assert counted_hands(page) == [1]
    list(removing_steps(page, page.run(sources())[1]))
    assert "Which player are you?" in page.ask("#review").text("status")


@pytest.mark.parametrize("seed", range(12))
def test_random_imports_removals_interruptions_and_restores_lose_and_double_no_hand(page, seed):
    rng, held, backups = random.Random(seed), {}, []

    def an_import(title):
        held[title] = rng.sample(range(20), rng.randint(1, 10))
        return importing_steps(page, title, held[title])

    def a_removal():
        if not (present := page.run(sources())):
            return iter(())
        source = rng.choice(present)
        del held[source.title]
        return removing_steps(page, source)

    def a_restore():
        file, then = rng.choice(backups)
        held.update(then)
        return page.other_tab().asking("", {"do": "restore"}, channel="data", file=file)

    def side_by_side(*tabs):
        tabs = list(tabs)
        while tabs:
            if next(tab := rng.choice(tabs), None) is None:
                tabs.remove(tab)

    for step in map(str, range(25)):
        match rng.choice(["import", "two", "interrupt", "remove", "back up", "restore"]):
            case "import":
                side_by_side(an_import(step))
            case "two":
                side_by_side(a_removal(), an_import(step), an_import(f"{step} too"))
            case "interrupt":
                close_after_saving(an_import(step), saves := rng.randint(1, 2))
                held[step] = held[step][: 3 * saves]
            case "remove":
                side_by_side(a_removal())
            case "back up" if held:
                backups.append((backup(page), held.copy()))
            case "restore" if backups:
                side_by_side(a_restore(), an_import(step))
        wanted = sorted(set().union(*held.values()))
        assert counted_hands(page) == wanted
        assert sum(name.startswith("played:") for name in page.stored) == len(wanted)
    for source in page.run(sources()):
        assert counted_hands(page, f"#review?from={source.id}") == sorted(held[source.title])
