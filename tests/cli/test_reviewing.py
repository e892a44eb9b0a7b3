import json
import re

import pytest

from poker.cli.main import main
from tests.formats.test_more_formats import IPOKER
from tests.formats.test_sites import FOLDER, TEXTS
from tests.web.test_habits_page import always_raising
from tests.web.test_review import calling_off

UNJUDGED = {"strong": None, "sound": None, "amateur": None}


def review(capsys, *arguments):
    status = main(["review", *map(str, arguments)])
    return status, *capsys.readouterr()


def test_lessons_results_and_habits(tmp_path, capsys):
    (file := tmp_path / "hands.phhs").write_text(calling_off(25), encoding="utf-16")
    status, out, err = review(capsys, file, file)
    assert (status, err) == (0, "Left out: 25 hands already counted.\n")
    assert "1. Playing weak hands against a raise: 25 times" in out
    assert "Down $2,500 after 25 hands" in out
    assert re.search(r"Hands played \(VPIP\) +100% +– +39% +25 of 25\n", out)


def test_a_strong_figure_is_for_that_size_of_table_or_null(tmp_path, capsys):
    for players in (2, 5, 6, 9):
        (tmp_path / f"{players}.phhs").write_text(always_raising(players))
    habits = json.loads(review(capsys, tmp_path, "--json")[1])["habits"]["holdem"]
    assert habits["overall"]["vpip"] == {"times": 100, "chances": 100, **UNJUDGED}
    strong = {size: it["overall"]["vpip"]["strong"] for size, it in habits["by_players"].items()}
    assert strong == {"2": None, "3-5": None, "6": pytest.approx(0.27, abs=0.005), "7-10": None}
    assert review(capsys, tmp_path)[1].count("You play too many hands") == 1
    six = json.loads(review(capsys, tmp_path / "6.phhs", "--json")[1])["habits"]["holdem"]
    assert six["overall"]["vpip"]["strong"] == strong["6"]


def test_a_folder_as_json(capsys):
    data = json.loads(review(capsys, FOLDER, "--json")[1])
    assert (data["hands"], data["too_few"], data["leaks"]) == (11, True, [])
    nets = {each["unit"]: each["net"] for each in data["results"]}
    assert nets == {"USD": 2027.52, "EUR": 11.15, "PokerNow chips": 9}
    assert data["habits"]["omaha"]["overall"]["pfr"] == {"times": 1, "chances": 1, **UNJUDGED}


@pytest.mark.parametrize("player", ["Cy", "Cy @ c3"])
def test_another_player(player, capsys):
    assert "Down 6 chips after 2" in review(capsys, FOLDER / "pokernow.csv", "--player", player)[1]


@pytest.mark.parametrize(
    ("text", "more", "cause"),
    [
        (re.sub(".*shows a.*\n", "", TEXTS["pokernow"]), [], 'Give --player and a name, such as "'),
        (TEXTS["winamax"], ["--player", "Zed"], 'No player is called "Zed"'),
        (TEXTS["winamax"][:300], [], "Line 1: It is cut off."),
        ("As Ks", [], "isn't a hand history"),
        ("", ["missing.txt"], "Can't read 'missing.txt'"),
    ],
    ids=range(5),
)
def test_a_refusal_is_one_line(text, more, cause, tmp_path, capsys):
    (file := tmp_path / "hands.txt").write_text(text, encoding="utf-8")
    status, out, err = review(capsys, file, *more)
    assert (status, out, err.count("\n")) == (2, "", 1)
    assert cause in err


def test_filters_and_opponents(tmp_path, capsys):
    (file := tmp_path / "a.xml").write_text(IPOKER.replace("=Cy", "C\x9by"), encoding="utf-8")
    status, out, _ = review(capsys, file, "--seat", "button", "--pot", "raised")
    assert (status, "Up €6.35 after 1 hand" in out) == (0, True)
    assert re.search(r"\n  C\?y +3 +50% +0% +0%  \+€5.86\n", out)
    data = json.loads(review(capsys, file, "--json", "--cards", "ATo,72o")[1])
    assert (data["hands"], data["results"][0]["without_showdown"]) == (2, 5.35)
    assert data["opponents"][0]["habits"]["steal"] == {"times": 1, "chances": 2}
    assert "None of the 3 hands fits" in review(capsys, file, "--cards", "AA")[2]
    assert '"middel" isn\'t one of' in review(capsys, file, "--seat", "middel")[2]
