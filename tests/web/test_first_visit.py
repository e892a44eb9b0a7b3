"""A first visit compiles each module as it is imported, so a tap should import few."""

import subprocess
import sys
from pathlib import Path

import pytest

LAST_IMPORTS = """
import sys
from tests.web.conftest import Page

for address in sys.argv[1:]:
    before = set(sys.modules)
    Page().ask(address)
print(*(name for name in set(sys.modules) - before if name.startswith("poker.")))
"""


def imported_by_the_last(*addresses):
    command = [sys.executable, "-c", LAST_IMPORTS, *addresses]
    return subprocess.check_output(command, cwd=Path(__file__).parents[2], text=True).split()


@pytest.mark.parametrize("address", ["#hand?cards=As9c", "#showdown?p=AsKs&p=7c7d", "#learn"])
def test_the_welcome_readies_the_screens_that_it_leads_to(address):
    assert imported_by_the_last("#start", address) == []


def test_the_coach_is_compiled_only_once_it_is_asked():
    cards = "#hand?cards=As9c"
    assert "poker.coach.advice" in imported_by_the_last(cards, f"{cards}&total=30&bet=10")
