"""What beats what, and the rules of every game."""

from htpy import Node, b, div, h2, li, ul

from poker.ranking.games import GAMES, HOLDEM
from poker.ranking.rules import RULES
from poker.web.parts.game_rules import game_rules
from poker.web.parts.markup import fold, headline
from poker.web.parts.rankings import ranking_chart
from poker.web.runtime.updates import Question, Screen, show


def answer(question: Question) -> Screen:
    rule_sets = [li[b[f"{rules.label}: "], f"{rules.summary}."] for rules in RULES.values()]
    games: list[Node] = [
        h2(".over")["The games"],
        [game_rules(game) for game in GAMES.values()],
        fold("Classroom rules", ul(".stack")[rule_sets], gist="Simpler ways to break a tie."),
    ]
    yield show(
        status=headline("What beats what", "Any hand beats all those below it."),
        detail=[div(".panel.lead")[ranking_chart(HOLDEM, None)], div(".column.beside")[games]],
    )
