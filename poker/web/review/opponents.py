"""The opponents whose names last: a list, and a page for each."""

from collections.abc import Callable

from htpy import Node, a, b, div, input, label, li, ol, p, span

from poker.english import counted
from poker.tracker.opponents import KnownOpponent
from poker.tracker.rivals import plain_name
from poker.tracker.stats import Stat
from poker.tracker.summaries import opponent_key
from poker.web.parts.markup import does, figures, headline, note, panel, prompt
from poker.web.review.hands import PAGE, page_links, page_number
from poker.web.review.notes import note_box
from poker.web.review.scope import Page, Scope, chooser, review_link
from poker.web.store.notes import Note
from poker.words import opponents as words
from poker.words.stats import STATS, rate_figure, sample

_IN_A_ROW = (Stat.VPIP, Stat.PFR, Stat.THREE_BET, Stat.AGGRESSION)
_SORTS: dict[str, tuple[str, Callable[[KnownOpponent], float]]] = {
    "": ("Most hands", lambda opponent: 0),
    "won": ("You won most from, in big blinds", lambda opponent: -opponent.blinds_won),
    "lost": ("You lost most to, in big blinds", lambda opponent: opponent.blinds_won),
}


def opponents_page(scope: Scope) -> Page:
    address, every = scope.address, scope.every.opponents
    if not every:
        return Page(prompt("No opponents to list", words.WHO_IS_LISTED), None)
    who = (address.get("on"), plain_name(address.get("who")))
    if one := next((it for it in every if (it.site, it.name) == who), None):
        return _one(scope, one)
    sought = address.get("name").casefold()
    found = [opponent for opponent in every if sought in opponent.name.casefold()]
    found.sort(key=_SORTS.get(address.get("sort"), _SORTS[""])[1])
    page = page_number(address, len(found))
    box = input(
        "#name", name="name", type="search", value=address.get("name"), data_do=does("find")
    )
    body = panel(
        "Opponents",
        div(".choosers")[
            label(".field")["Find a name", box],
            chooser(scope, "Sort by", "sort", {key: name for key, (name, _) in _SORTS.items()}),
        ],
        ol(".hands.listed")[[_row(scope, it) for it in found[(page - 1) * PAGE : page * PAGE]]],
        page_links(scope, len(found), ("Previous", "Next")),
        note(f"The amount is what you won from them, or lost. {words.WHO_IS_LISTED}"),
    )
    return Page(headline(counted(len(found), "opponent") if found else "No such name"), body)


def _note_on(scope: Scope, opponent: KnownOpponent) -> Note:
    return scope.notes.get(opponent_key(opponent.site, opponent.name), Note())


def _row(scope: Scope, opponent: KnownOpponent) -> Node:
    rates, written = opponent.rates, _note_on(scope, opponent).text
    facts = [f"{STATS[stat].short} {rate_figure(rates[stat])}" for stat in _IN_A_ROW]
    return li[
        a(".goes", href=scope.to(view="opponents", on=opponent.site, who=opponent.name))[
            span(".about.written")[
                span[b[opponent.name], span(".note")[f" {words.met(opponent)}"]]
            ],
            b(class_={"lost": opponent.blinds_won < 0})[words.won_from(opponent)],
            span(".about.below")[
                span(".note")[" · ".join(facts)],
                opponent.kind and span[words.how_to_play(opponent)],
                written and span(".note.gist")[written],
            ],
        ]
    ]


def _one(scope: Scope, opponent: KnownOpponent) -> Page:
    rows = [
        [STATS[stat].name, rate_figure(rate), sample(rate)] for stat, rate in opponent.rates.items()
    ]
    together = {"from": scope.source_id, "opponent": opponent.name, "site": opponent.site}
    key = opponent_key(opponent.site, opponent.name)
    about = panel(
        "You and them",
        p[f"{words.met(opponent)}. Your result against them: ", b[words.won_from(opponent)], "."],
        note(words.on_the_coach(opponent)),
        note_box(key, _note_on(scope, opponent), "Your note on them"),
        p(".buttons")[
            a(".button.goes", href=review_link(view="hands", **together))["Hands with them"],
            a(".button.goes", href=scope.to(view="opponents"))["All opponents"],
        ],
    )
    stats = panel("Their habits", figures("Their habits", ("Habit", "Rate", "Times"), rows))
    status = [p(".headline.written")[opponent.name], p[words.how_to_play(opponent)]]
    return Page(status, div(".columns")[about, stats])
