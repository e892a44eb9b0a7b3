import json
import os
import pty
import select
import signal
import subprocess
import sys
from random import Random

import pytest
from phevaluator import evaluate_cards

from poker.cards.card import CARDS

COMMAND = [sys.executable, "-m", "poker"]
TRUE_PERCENTAGES = {
    "9 5 S 5 H 10 D 14 C 3 H": 0.891,
    "9 5 S 6 S 7 S 8 S 9 S": 99.989,
    "1 5 S 5 H 10 D 14 C 3 H": 59.878,
    "1 14 H 14 D 2 C 8 H 10 H": 91.482,
    "9 14 H 14 D 2 C 8 H 10 H": 45.575,
}


def test_judge_agrees_with_an_outside_evaluator(poker):
    rng = Random(1)
    deals = [[card.code for card in rng.sample(CARDS, 10)] for _ in range(2000)]
    wins = sum(evaluate_cards(*deal[:5]) < evaluate_cards(*deal[5:]) for deal in deals)
    output = poker("judge", given="\n".join(map(" ".join, deals))).stdout.splitlines()
    assert f"Player 1 wins: {wins}" in output
    assert sum(line.startswith("Player 1 wins - ") for line in output) == wins


def test_a_spreadsheet_file_with_a_bad_line(poker, tmp_path):
    path = tmp_path / "hands.csv"
    rows = ["Hands", "", "2457A;TTT22", "2h 3h 4h 5h 6x", "10♥;J♥;Q♥;K♥;A♥"]
    path.write_bytes("\r\n".join(rows).encode("utf-8-sig"))
    done = poker("judge", path)
    assert done.returncode == 2
    assert done.stdout.splitlines()[:2] == [
        "Player 2 wins - High Card (Ace) vs Full House (tens and twos)",
        "Royal Flush",
    ]
    heading, fault = done.stderr.splitlines()
    assert "Line 1 was skipped" in heading
    assert fault.startswith('Line 4: "6x"')
    assert json.loads(poker("judge", path, "--json").stdout)["totals"]["bad_lines"] == 1


def test_judge_follows_the_rules(poker):
    line = "9H 9S AD 4C 2S 9D 9C KD 4H 2C"
    assert poker("judge", "--rules", "no-kickers", given=line).stdout.startswith("Draw")


def test_a_huge_file_is_refused_unread(poker, tmp_path):
    with (tmp_path / "huge").open("wb") as file:
        file.write(b"2457A TTT22\n")
        file.truncate(50_000_001)
    done = poker("judge", tmp_path / "huge")
    assert (done.returncode, done.stdout) == (2, "")
    assert "50 MB" in done.stderr


def test_hand_evaluator_gives_the_true_percentages(poker):
    cases = "\n".join([*TRUE_PERCENTAGES, "0", "never read"])
    done = poker("hand-evaluator", "--trials", 4_000_000, "--seed", 1, given=cases)
    assert done.stdout.split() == [str(round(true)) for true in TRUE_PERCENTAGES.values()]
    usual = poker("hand-evaluator", "--seed", 1, given=cases).stdout.split()
    assert list(map(int, usual)) == pytest.approx(list(TRUE_PERCENTAGES.values()), abs=2)
    assert poker("hand-evaluator", given="9 5 S 6 S 7 S 8 S 9 S\n").stdout == "100\n"


def test_hand_evaluator_ignores_kickers_unless_told(poker):
    def percent(*rules):
        case = "9 14 H 14 D 2 C 8 H 10 H"
        return poker(
            "hand-evaluator", "--trials", 8_000_000, "--seed", 1, *rules, given=case
        ).stdout

    assert (percent(), percent("--rules", "standard")) == ("46\n", "47\n")


def test_a_closed_pipe_ends_quietly(tmp_path):
    (tmp_path / "hands").write_text("2457A TTT22\n" * 50_000)
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen([*COMMAND, "judge", tmp_path / "hands"], **pipes) as process:
        process.stdout.readline()
        process.stdout.close()
        assert (process.stderr.read(), process.wait()) == (b"", 141)


def test_progress_shows_on_a_terminal_and_ctrl_c_ends_quietly():
    ours, theirs = pty.openpty()
    command = [*COMMAND, "equity", "AsKd", "random", "random", "--trials", "9000000000"]

    def allow_interrupts():
        signal.signal(signal.SIGINT, signal.SIG_DFL)

    with subprocess.Popen(command, stderr=theirs, preexec_fn=allow_interrupts) as process:
        assert select.select([ours], [], [], 30)[0]
        assert b"deals" in os.read(ours, 1000)
        process.send_signal(signal.SIGINT)
        try:
            assert process.wait(30) == 130
        finally:
            process.kill()
    os.write(theirs, b".")  # With nothing more to read, the read would hang.
    assert b"Traceback" not in os.read(ours, 10_000)
    os.close(ours)
    os.close(theirs)
