import json
import shlex

import pytest

from poker.cli.main import main


@pytest.mark.parametrize(
    ("command", "says"),
    [
        ("who-wins AsAd KsKd --board 2c7h9dJs3c --board 2c7h9dKc4s --bets 5,5", "Payouts: 5, 5"),
        ("who-wins AsAd3c4c KsKd5c6cTd --board 2c7h9d", "Read as Omaha"),
        ("who-wins AsAd3c4c KsKd5c6cTd --board 2c7h9d", "Warning: The hands are of unequal size"),
        ("who-wins 2457A 2357K", "Read as five-card draw"),
        ("who-wins 3s3h AcKd AdQs --board TdTc8h8s5d --why", "threes is counterfeited"),
        ("who-wins JhAs KsKd --board AhAd9c --wild Jh,Js", "J♥ stands for an ace"),
        ("name-hand 2s2h3d4d8c --wild 2", "3 of a Kind (eights)"),
        ("name-hand As2s3d4d8c --game stud-hi-lo", "Low: 8-4 low"),
        ("holdem As2s3d4d8c9c9d --game razz", "8C,4D,3D,2S,AS - 8-4 low"),
        ("holdem JkAs AhAdAc2s3s", "JK,AS,AH,AD,AC - 5 of a Kind (aces)"),
        ("advise 7s2s3h4d5c --game deuce-to-seven", "This is the best possible low."),
    ],
)
def test_answers(command, says, capsys):
    assert main(shlex.split(command)) == 0
    assert says in "".join(capsys.readouterr())


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ("equity AsAd KsKd --wild 2", "not in odds"),
        ("advise JkAs --board 2c3c4c", "not in odds"),
        ("advise KsAs --wild 2", "not in odds"),
        ("equity AsAd KsKd --board 2c3c4c --board 5c6c7c", "only for showdowns"),
    ],
)
def test_refusals(command, cause, capsys):
    assert main(shlex.split(command)) == 2
    assert cause in capsys.readouterr().err


def test_hi_lo_as_json(capsys):
    main(shlex.split("who-wins As2sKhKd Ad2dQhJc --board 3c5h8dKsJh --game omaha-hi-lo --json"))
    parts = json.loads(capsys.readouterr().out)["parts"]
    assert [(part["side"], part["winners"]) for part in parts] == [("high", [0]), ("low", [0, 1])]
