"""The built site's Python has only a part of the standard library. It must be enough."""

import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from poker.site.build import LIBRARY, sealed
from poker.site.vendored import vendor_files
from poker.web.runtime.conversation import SCREENS

WORKER = "poker/web/runtime/worker.py"
CHECKS = Path(__file__).with_name("runtime_checks.py")
CALL = (
    "([name, ...given]) => document.querySelector('script[type=py]').xworker.sync[name](...given)"
)
QUESTIONS = {
    "start": ("", "Check a hand"),
    "hand": ("?cards=AsJd&board=Jh8c3s&total=150&bet=50", "You pay 50"),
    "showdown": ("?p=Js7d&p=Jc6h&board=Jh5c5d2s4c", "a seven beats a six"),
    "odds": ("?p=AhKh&p=QQ%2B,AKs&p=random", "Player 2 has the best chance"),
    "lists": ("?list=2457A%20TTT22", "Player 2 wins: 1"),
    "play": ("?game=holdem&seed=1", "Your turn"),
    "deal": ("", "wins"),
    "learn": ("", "Lesson"),
    "drills": ("", "Who wins?"),
    "charts": ("", "Button"),
    "rankings": ("", "Full House"),
    "glossary": ("", "kicker"),
    "push-fold": ("?stack=10", "Push"),
    "icm": ("?stacks=5000,3000,2000&payouts=50,30,20", "38.39"),
    "review": ("", "Find your leaks"),
    "data": ("", "on this device"),
}


@pytest.mark.cold_start
def test_every_screen_and_every_import_works_on_the_trimmed_library(first_visit, site):
    added = {
        WORKER: site[WORKER] + CHECKS.read_bytes(),
        "whole.zip": vendor_files()[LIBRARY],
        "pyscript.toml": site["pyscript.toml"] + b'"./whole.zip" = "./whole.zip"\n',
    }
    first_visit.publish(sealed(site | added))
    assert QUESTIONS.keys() == SCREENS.keys()
    for screen, (keys, says) in QUESTIONS.items():
        page = first_visit.open(f"#{screen}{keys}")
        expect(page.locator("main")).to_contain_text(says, ignore_case=True)
        expect(first_visit.alert).to_be_empty()

    tried, missing = json.loads(page.evaluate(CALL, ["import_all"]))
    assert {"poker.coach.advice", "tomllib", "charset_normalizer.api"} <= set(tried)
    assert missing == []
    compared, changed = json.loads(page.evaluate(CALL, ["compare_code"]))
    assert compared > 100
    assert changed == []
    assert page.evaluate(CALL, ["decode_each"]) == "é é é é é"
    assert not first_visit.faults
