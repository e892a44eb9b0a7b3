"""Tournaments in Review: their results, and asking for their prizes."""

from collections.abc import Mapping

from htpy import Node, a, input, label, p

from poker.english import counted
from poker.errors import PokerError
from poker.study.deals import read_list, usual_prizes
from poker.study.icm import MOST_FOR_ICM, read_payouts
from poker.tracker.tournaments import FieldPrizes, Tournament, returns_of, tournaments_in
from poker.web.parts.markup import action_button, does, figures, headline, note, panel
from poker.web.review.scope import Page, Scope
from poker.web.runtime.messages import Notify, Screen
from poker.web.store.saved import PRIZES
from poker.words import tournaments as words

MOST_LISTED = 100
FEWEST_PLAYERS = 3  # between two, prizes go as chips do


def tournaments_panel(scope: Scope, tournaments: list[Tournament]) -> Node:
    returns = returns_of(tournaments)
    rows: list[list[Node]] = [
        [
            a(href=scope.to(view="prizes", tournament=each.key))[_title(each)],
            *words.tournament_cells(each),
        ]
        for each in tournaments[:MOST_LISTED]
    ]
    return panel(
        "Tournaments",
        [p[f"{words.on_returns(each)}."] for each in returns],
        figures("Tournaments", ("Played", "Buy-in", "Finish", "Prize"), rows),
        len(tournaments) > MOST_LISTED and note(f"These are the newest {MOST_LISTED}."),
        note(words.untold(tournaments, returns)),
    )


def _title(tournament: Tournament) -> str:
    return tournament.hands[0].summary.when[:10] or tournament.key


def unanswered(scope: Scope) -> Tournament | None:
    """The newest whose prizes could change the coach's verdicts, and haven't been asked for."""
    for each in tournaments_in(scope.every.hands):
        coached = any(hand.summary.coached for hand in each.hands)
        if coached and each.players >= FEWEST_PLAYERS and each.key not in scope.background.prizes:
            return each
    return None


def _alike(every: list[Tournament], key: str) -> list[Tournament]:
    """That one, and those of its kind whose files don't state their prizes."""
    kinds = [each.kind for each in every if each.key == key]
    return [it for it in every if it.key == key or (it.kind in kinds and not it.stated_prizes)]


def prizes_form(scope: Scope, tournament: Tournament) -> Node:
    key, known = tournament.key, scope.background.prizes.get(tournament.key)
    alike = len(_alike(tournaments_in(scope.every.hands), key)) - 1
    usual = usual_prizes(tournament.players) if tournament.one_table else {}
    keys = [
        action_button(
            f"{name}: {'/'.join(map(str, it))}",
            does("prizes", key=key, payouts=",".join(map(str, it))),
        )
        for name, it in usual.items()
    ]
    typed = ", ".join(f"{prize:g}" for prize in known.payouts) if known else ""
    box = input("#payouts", name="payouts", value=typed, placeholder="50, 30, 20")
    skip = "I don't know" if tournament.one_table else "I didn't get there, or don't know"
    return panel(
        "What were the prizes?",
        p[f"For {key}", f", and {counted(alike, 'other')} like it" * bool(alike), "."],
        note(
            "They change what is right near the money. The coach counts them once everyone left "
            "is at your table, as in a sit-and-go or at a final table."
        ),
        bool(keys) and p(".word-keys")[keys],
        label(".field", data_keep=f"{key} {typed}")[
            "The prizes at the last table, first place first", box
        ],
        p(".buttons")[
            action_button("Use these", does("prizes", key=key)),
            action_button(skip, does("prizes", key=key, payouts="")),
        ],
    )


def prizes_page(scope: Scope) -> Page:
    key = scope.address.get("tournament")
    if not (
        tournament := next((it for it in tournaments_in(scope.every.hands) if it.key == key), None)
    ):
        raise PokerError("That tournament isn't on this device.")
    hands = a(".button", href=scope.to(view="hands", tournament=key))["Its hands"]
    cost, place, won = words.tournament_cells(tournament)
    status = headline(key, f"Buy-in: {cost}. Finish: {place}. Prize: {won}.")
    return Page(status, [prizes_form(scope, tournament), p(".buttons.left")[hands]])


def take_prizes(scope: Scope, action: Mapping[str, str], form: Mapping[str, str]) -> Screen:
    """They hold for others of its kind too, but for those that have been given their own."""
    text = action.get("payouts", form.get("payouts", ""))
    if not text.strip() and "payouts" not in action:
        raise PokerError("Type the prizes first, such as 50, 30, 20.")
    payouts = read_payouts(read_list(text, "Prize"), MOST_FOR_ICM)
    every, given = tournaments_in(scope.every.hands), (yield from PRIZES.load())
    before = given.get(action["key"], FieldPrizes(0, [])).payouts
    for each in _alike(every, action["key"]):
        if given.get(each.key, FieldPrizes(0, before)).payouts == before:
            given[each.key] = each.with_prizes(payouts)
    yield from PRIZES.save(given)
    if payouts:
        yield Notify("The coach will count those prizes.")
