"""Find a spot: the choosers for the filters, and those that are in force."""

from collections.abc import Mapping

from htpy import Node, a, details, div, p, span, summary

from poker.english import counted
from poker.ranges.notation import Range, weights_of
from poker.tracker.filters import stakes_of
from poker.web.parts.markup import note
from poker.web.parts.range_grid import button_grid, hand_weights
from poker.web.review.collection import Collection
from poker.web.review.scope import NARROWING, Scope, chooser
from poker.words import filters as words
from poker.words.results import currency_name, figure, is_chips

MOST_CHOICES = 40


def finder(scope: Scope) -> Node:
    wanted, choices = scope.wanted, words.CHOICES | _found_in(scope.every)
    fields = [
        # A choice from a link is listed too, though it may not be among the usual ones.
        chooser(scope, title, key, {"": "Any"} | choices[key] | _unlisted(key, wanted, choices))
        for key, title in words.TITLES.items()
        if key in choices
    ]
    sources = {"": "Anywhere"} | {source.id: source.title for source in scope.sources}
    chosen = hand_weights(weights_of(Range(wanted["cards"]))) if "cards" in wanted else {}
    fitting = f"{len(scope.hands):,} of {counted(len(scope.every.hands), 'hand')}"
    tags = [
        a(".goes.tag", href=scope.changing(**{key: ""}), aria_label=f"Remove the filter {said}")[
            span[said]
        ]
        for key, value in wanted.items()
        if (said := words.described(key, choices.get(key, {}).get(value, value)))
    ]
    cleared = scope.changing(**dict.fromkeys(NARROWING, ""))
    return div("#finder")[
        details("#choosers")[
            summary[span["Find a spot", bool(wanted) and span(".note")[f" {fitting}"]]],
            div(".choosers")[
                fields, len(scope.sources) > 1 and chooser(scope, "From", "from", sources)
            ],
            div("#starting-hands")[
                note("Tap the starting hands to keep."),
                button_grid(chosen, "Starting hands", name="start"),
            ],
        ],
        bool(wanted) and p(".tags")[tags, a(".goes.button.plain", href=cleared)["Show all hands"]],
    ]


def with_hand_toggled(scope: Scope, starting_hand: str) -> str:
    tapped, text = Range(starting_hand), scope.address.get("cards")
    if not text:
        return scope.changing(cards=tapped)
    chosen = Range(text) - tapped if tapped in Range(text) else Range(text) | tapped
    return scope.changing(cards=chosen if len(chosen) else "")


def _unlisted(
    key: str, wanted: Mapping[str, str], choices: Mapping[str, Mapping[str, str]]
) -> dict[str, str]:
    return {wanted[key]: wanted[key]} if key in wanted and wanted[key] not in choices[key] else {}


def _found_in(every: Collection) -> dict[str, dict[str, str]]:
    dates = every.days
    for length in (7, 4):  # Months or years, where there are too many days.
        if len(dates) > MOST_CHOICES:
            dates = {date[:length] for date in dates}
    sessions = list(every.sessions.items())[:MOST_CHOICES]
    return {
        "opponent": {it.name: it.name for it in every.opponents[:MOST_CHOICES]},
        "stakes": {
            stakes_of(hand.summary): figure(blind, currency)
            + (f", {currency_name(currency)}" if is_chips(currency) else "")
            for (currency, blind), hand in sorted(every.stakes.items(), key=lambda it: it[0])
        },
        "date": {date: date for date in sorted(dates, reverse=True)},
        "session": {
            times: f"{times[:16].replace('T', ' ')}, {counted(hands, 'hand')}"
            for times, hands in sessions
        },
    }
