import pytest

HI_LO = "game=omaha-hi-lo&board=3c5h8dKsJh"
QUARTERED = f"#showdown?p=As2sKhKd&p=Ad2dQhJc&p=9s9hTcTd&{HI_LO}"


@pytest.mark.parametrize(
    ("address", "region", "says"),
    [
        (QUARTERED, "status", "Player 1 wins the high; Player 1 and Player 2 split the low"),
        (QUARTERED, "detail", "HighPlayer 1 1/2LowPlayer 1 1/4Player 2 1/4"),
        (f"{QUARTERED}&bets=40,40,40", "status", "takes 90 and Player 2 takes 30. Player 2 is qu"),
        (f"{QUARTERED}&name=Ann&name=you", "status", "You are quartered"),
        (f"{QUARTERED}&bet=5&bet=&bet=5&name=&name=You", "status", "add your bet"),
        (QUARTERED, "game-rules", "five different ranks of eight or under"),
        (f"#showdown?p=As2sKhKd&p=9s9hTcTd&{HI_LO}", "status", "Player 1 scoops the whole pot"),
        (f"#showdown?p=QsQdKhKd&p=9s9hTcTd&{HI_LO}", "status", "No low qualifies, so the high"),
        ("#showdown?p=AsAd&p=KsKd&board=2c7h9d&name=You", "status", "You lead with"),
        ("#showdown?p=AsAd&p=KsKd&board=2c7h9d&name=&name=You", "outs", "You have 2 outs"),
        ("#showdown?p=AsAd&p=KsKd&board=2c7h9d&board=", "status", "Player 1 leads with"),
        (
            "#showdown?p=AsAd&p=KsKd&board=2c7h9dJs3c&board=2c7h9dKc4s",
            "status",
            "2 wins the second",
        ),
        ("#showdown?p=AsAd3c4c&p=KsKd5c6cTd&board=2c7h9d", "status", "Read as Omaha"),
        ("#showdown?p=AsAd3c4c&p=KsKd5c6cTd&board=2c7h9d", "status", "hands are of unequal size"),
        ("#showdown?p=3s3h&p=AcKd&p=AdQs&board=TdTc8h8s5d", "detail", "threes is counterfeited"),
        ("#showdown?p=Jk2s&p=AsAd&board=AhKh9c4c3d&wild=2", "status", "Twos are wild"),
        ("#showdown?p=JkQs&p=AsAd&board=AhKh9c4c3d", "detail", "The joker stands for an ace"),
        (f"#hand?cards=As2sKhKd&{HI_LO}", "status", "3 of a Kind (kings), and 8-5 low (8-5-3-2-A)"),
        (f"#hand?cards=As2sKhKd&{HI_LO}", "detail", "the best possible low on this board"),
        (f"#hand?cards=As4sKhKd&{HI_LO}", "detail", "1 possible low on this board beats it"),
        (f"#hand?cards=As2sKhKd&{HI_LO}&pot=10&bet=5&opponent=tight", "price", "random cards"),
        ("#hand?cards=As2sKhQd&board=3c7dJs&game=omaha-hi-lo", "detail", "low comes with 16 cards"),
        ("#hand?cards=As2s3h4d5c&game=deuce-to-seven", "detail", "784 possible lows beat it"),
        ("#hand?cards=8432A&game=razz", "status", "8-4 low"),
        ("#hand?cards=AsAhAdAcJk", "status", "5 of a Kind (aces)The joker stands for an ace"),
        ("#hand?cards=AsKs&board=Qs2d9c&wild=2", "detail", "not in odds"),
        ("#hand?cards=AsKs&wild=2", "status", "Add the board"),
        ("#hand?cards=As2s3h4d5c&game=razz&wild=2", "alert", "high-hand games, not razz"),
        ("#hand?cards=AsKs&board=2c3c4c&board=5c6c7c", "alert", "only for showdowns"),
        ("#odds?p=AsKs&p=QdQc&board=2c3c4c&board=5c6c7c", "alert", "only for showdowns"),
        ("#odds?p=AsKs&p=QdQc&wild=2", "alert", "not in odds"),
    ],
)
def test_screens(page, address, region, says):
    assert says in page.ask(address).text(region)


def test_hi_lo_odds_have_their_own_figures(page):
    text = page.ask(f"#odds?p=As2sKhKd&p=Ad2dQhJc&{HI_LO}").text()
    assert "ScoopHighLowQuartered" in text
    assert "25.00%0.00%0.00%100.00%100.00%" in text


def test_the_low_drill_marks_one_answer_right(new_page):
    first = new_page().ask("#drills?drill=low")
    assert "Who has the low?" in first.text()
    marks = []
    for choice in ("Player 1", "Player 2", "They split it", "Nobody"):
        page = new_page()
        page.stored = first.stored.copy()
        if action := first.action(choice):
            marks.append(page.ask("#drills?drill=low", action).text("status").startswith("Right"))
    assert marks.count(True) == 1 < len(marks)
