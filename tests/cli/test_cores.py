"""Commands that use several cores give what one core would, and leave no process behind."""

import json
import multiprocessing
import subprocess
import sys

import pytest

from poker.cli import crew
from poker.cli.main import main
from tests.formats.test_sites import FOLDER

EQUITY = ["equity", "AsKs", "random", "QQ+:0.5,AK", "--trials", "900000", "--seed", "3"]


@pytest.fixture
def answer_on(monkeypatch, capsys):
    monkeypatch.setattr(crew, "_WORTH_IT_SECONDS", 0)

    def run(cores, arguments):
        monkeypatch.setattr(crew, "_cores", lambda: cores)
        assert main([*arguments, "--json"]) == 0
        assert not multiprocessing.active_children()
        return json.loads(capsys.readouterr().out)

    return run


@pytest.mark.parametrize("arguments", [EQUITY, ["review", str(FOLDER)]], ids=["equity", "review"])
def test_the_answer_is_the_same(answer_on, monkeypatch, arguments):
    pools, new_pool = [], crew.ProcessPoolExecutor

    def spawning(*given, **more):
        """As on Windows and macOS, where a process inherits nothing."""
        pools.append(new_pool(*given, mp_context=multiprocessing.get_context("spawn"), **more))
        return pools[-1]

    monkeypatch.setattr(crew, "ProcessPoolExecutor", spawning)
    assert answer_on(1, arguments) == answer_on(2, arguments)
    assert len(pools) == 1


def test_it_works_alone_where_it_may_start_no_process(answer_on, monkeypatch):
    def refuse(*_, **__):
        raise PermissionError

    monkeypatch.setattr(crew, "ProcessPoolExecutor", refuse)
    assert answer_on(2, EQUITY) == answer_on(1, EQUITY)


def test_ctrl_c_is_not_lost_while_a_process_starts():
    code = f"""
import os, signal, sys
from poker.cli import crew, main
crew._cores, crew._WORTH_IT_SECONDS = lambda: 2, 0
signal.signal(signal.SIGINT, signal.default_int_handler)
import multiprocessing; multiprocessing.set_start_method("fork")
os.register_at_fork(after_in_parent=lambda: signal.raise_signal(signal.SIGINT))
sys.exit(main.main({EQUITY}))
"""
    done = subprocess.run([sys.executable, "-c", code], capture_output=True, timeout=60)
    assert (done.returncode, done.stderr) == (130, b"")
