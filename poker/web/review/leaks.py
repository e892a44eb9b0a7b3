"""The leaks that cost the most, and a drill for each: the user's own spots, to be played again."""

from htpy import Node, a, b, div, h2, li, ol, p, section, span

from poker.coach.advice import Advice
from poker.english import counted
from poker.errors import PokerError, whole_number
from poker.table.events import ActionType, Event
from poker.table.replay import turns_of, until
from poker.table.view import View
from poker.tracker.leaks import Leak, Lessons, lessons_from
from poker.tracker.progress import Period, periods_of
from poker.tracker.results import results_by_currency
from poker.web.parts.coach_panel import coach_line, evidence, judged
from poker.web.parts.glossary import explained
from poker.web.parts.markup import action_button, does, fold, headline, note, panel
from poker.web.parts.oval import action_log
from poker.web.review.replayer import last_action, stored_hand, table_at
from poker.web.review.scope import Page, Scope, hand_link, hand_row
from poker.web.review.tournaments import prizes_form, unanswered
from poker.web.runtime.messages import Screen, Show
from poker.words.leaks import (
    HOW_JUDGED,
    NAMES,
    cure,
    main_lesson,
    not_judged,
    on_progress,
    toll,
    why_no_leaks,
)
from poker.words.play import did
from poker.words.results import blinds, currency_name, standing

HANDS_SHOWN = 2
NEWEST_ENTERED = 3
MOST_SPOTS = 10
USUAL_SIZE = 2 / 3  # of the pot


def leaks_page(scope: Scope) -> Page:
    lessons, results = lessons_from(scope.hands), results_by_currency(scope.hands)
    line = standing(results[0]) if results else f"From {counted(len(scope.hands), 'hand')}"
    line += f" ({currency_name(results[0].currency)})" if results[1:] else ""
    # The biggest pots are judged first, so until all are, the periods can't be compared.
    timed = scope.hands if lessons.judged == lessons.coached and "cost" not in scope.wanted else ()
    leaks = [
        _leak(scope, leak, rank, periods_of(leak, timed))
        for rank, leak in enumerate(lessons.leaks, 1)
    ]
    entered = [hand for hand in reversed(scope.hands) if hand.summary.picked][:NEWEST_ENTERED]
    body = [
        div(".columns")[leaks or _no_leaks(scope, lessons)],
        (asking := unanswered(scope)) and prizes_form(scope, asking),
        bool(entered)
        and panel("Hands that you entered", ol(".hands")[[hand_row(scope, it) for it in entered]]),
        bool(lessons.failed) and note(not_judged(lessons)),
        bool(lessons.coached) and note(HOW_JUDGED),
    ]
    lead = main_lesson(lessons)
    return Page(headline(lead, f"{line}.") if lessons.coached else headline(line, f"{lead}."), body)


def _leak(scope: Scope, leak: Leak, rank: int, periods: list[Period]) -> Node:
    fault = leak.fault.value
    return section(".panel.leak")[
        h2[span(".rank", aria_hidden="true")[rank], NAMES[leak.fault]],
        p[b[f"{toll(leak)}. "], explained(cure(leak))],
        _progress(periods),
        ol(".hands")[[hand_row(scope, *case) for case in leak.examples(HANDS_SHOWN)]],
        p(".buttons")[
            a(class_=["button", {"primary": rank == 1}], href=scope.to(drill=fault))["Drill it"],
            a(".button", href=scope.to(view="hands", cost=fault, sort="cost"))["All its hands"],
        ],
    ]


def _progress(periods: list[Period]) -> Node:
    if not periods:
        return None
    most = max(period.per_hundred for period in periods) or 1
    columns = [
        li[
            b[blinds(period.per_hundred)],
            span(".height", style=f"--part:{period.per_hundred / most:.2f}"),
            span(".note")[period.start[5:10]],
        ]
        for period in periods
    ]
    return div(".progress")[p(".note")[on_progress(periods)], ol[columns]]


def _no_leaks(scope: Scope, lessons: Lessons) -> Node:
    worst = lessons.worst(3)
    rows = [hand_row(scope, *case) for case in worst]
    more = lessons.too_few and p[a(href="#play")["Play some more hands"]]
    return [
        panel("Lessons", p[why_no_leaks(lessons)], more),
        bool(rows) and panel("Your costliest mistakes", ol(".hands")[rows]),
    ]


def leak_drill(scope: Scope, action: dict[str, str]) -> Screen:
    address, name = scope.address, scope.address.get("drill")
    leak = next((it for it in lessons_from(scope.hands).kinds if it.fault.value == name), None)
    if not leak:
        raise PokerError("The coach has found no such leak in the hands on this device.")
    count = min(len(leak.cases), MOST_SPOTS)
    spot = whole_number(address.get("spot", "1"), "The spot", 1, count + 1)
    right = whole_number(address.get("right", "0"), "The score", 0, spot - 1)
    if spot > count:
        again = a(".button", href=scope.to(drill=name))["Drill it again"]
        doors = p(".buttons")[a(".button.primary", href=scope.to())["Back to your leaks"], again]
        yield Show(status=headline(f"{right} of {count} played well", cure(leak)), detail=doors)
        return
    tracked, mistake = leak.cases[spot - 1]
    hand = yield from stored_hand(tracked.source, tracked.number)
    turns = turns_of(hand, hand.hero or 0)
    view, taken = next((it for it in turns if len(it[0].events) == mistake.place), (None, None))
    if not view or not taken:
        raise PokerError("This hand is damaged.")
    payouts = scope.background.payouts(tracked.summary)
    profiles = scope.background.profiles(hand)
    advice = judged(view, taken, profiles, payouts).advice
    choices = _choices(view, advice, taken)
    beside: list[Node] = [note(f"Spot {spot} of {count}, from your own hands.")]
    if action.get("do") == "choose":
        chosen = list(choices.values())[int(action["choice"])]
        good = not judged(view, chosen, profiles, payouts).mistake
        status = headline(
            "Well played" if good else "That is a mistake", f"At the table, you {did(taken)}."
        )
        onward = scope.to(drill=name, spot=spot + 1, right=right + good)
        line = coach_line(advice)
        buttons: Node = action_button(
            "Next spot" if spot < count else "Finish", does("go", to=onward), main=True, key="n"
        )
        whole = hand_link(tracked.source, tracked.number, mistake.place)
        beside += [evidence(advice, hand.names), p[a(".button", href=whole)["Replay this hand"]]]
    else:
        status = [p(".headline")["What would you do?"], p[f"{last_action(hand, mistake.place)}."]]
        line = None
        buttons = [
            action_button(text, does("choose", choice=at, spot=spot))
            for at, text in enumerate(choices)
        ]
    so_far = fold("What has happened", action_log(until(hand, mistake.place)))
    at_the_table = [
        table_at(hand, mistake.place),
        div("#coach_line", aria_live="polite")[line],
        p(".steps")[buttons],
    ]
    leave = p[a(".button", href=scope.to())["Back to your leaks"]]
    yield Show(
        status=status,
        alert=None,
        detail=[div(".at-table.replay")[at_the_table], div(".column")[beside, so_far, leave]],
    )


def _choices(view: View, advice: Advice, taken: Event) -> dict[str, Event]:
    """The sizes on offer are the coach's and the one that was made at the table."""
    assert view.options
    call, _, most, opening = view.options
    bet, stack = view.bets[view.player], view.stacks[view.player]
    blank = Event(view.round, view.player, ActionType.CHECK, total=bet)
    choices = {"Check": blank}
    if call:
        calling = blank._replace(
            type=ActionType.CALL, paid=call, total=bet + call, all_in=call == stack
        )
        choices = {"Fold": blank._replace(type=ActionType.FOLD), f"Call {call:,}": calling}
    sizes = {size for size in (advice.amount, taken.is_bet_or_raise and taken.total) if size}
    action_type, word = (ActionType.BET, "Bet") if opening else (ActionType.RAISE, "Raise to")
    for size in sorted(sizes or {view.sized(USUAL_SIZE)}) if most else ():
        raising = blank._replace(type=action_type, paid=size - bet, total=size, all_in=size == most)
        choices[f"{word} {size:,}"] = raising
    return choices
