"""The screens to look things up in: the rankings and the glossary."""

from htpy import Node, b, dd, div, dl, dt, h2, li, ul

from poker.english import capitalised
from poker.ranking.games import GAMES, HOLDEM
from poker.ranking.rules import RULES
from poker.web.parts.game_rules import game_rules, ranking_chart
from poker.web.parts.glossary import EVERYDAY, MEANINGS
from poker.web.parts.markup import fold, headline
from poker.web.runtime.messages import Query, Screen, Show


def rankings(query: Query) -> Screen:
    rule_sets = [li[b[f"{rules.label}: "], f"{rules.summary}."] for rules in RULES.values()]
    games: list[Node] = [
        h2(".over")["The games"],
        [game_rules(game) for game in GAMES.values()],
        fold("Classroom rules", ul(".stack")[rule_sets], gist="Simpler ways to break a tie."),
    ]
    yield Show(
        status=headline("What beats what", "Any hand beats all those below it."),
        detail=[div(".panel.lead")[ranking_chart(HOLDEM, None)], div(".column.beside")[games]],
    )


def glossary(query: Query) -> Screen:
    terms = sorted((MEANINGS | EVERYDAY).items())
    yield Show(
        status=headline("Poker words", "On any screen, tap a word with a dotted line under it."),
        detail=dl(".panel.glossary")[
            [
                div[dt[term.upper() if term in ("ev", "icm") else capitalised(term)], dd[said]]
                for term, said in terms
            ]
        ],
    )
