"""The History screen: the bankroll, past hands, and the user's stored data."""

from itertools import accumulate

from htpy import Element, Node, a, b, button, div, input, label, li, ol, p, span, svg, ul

from poker.errors import PokerError, whole_number
from poker.ranking.names import counted
from poker.table.payout import contest_at_end
from poker.web.parts.coach_panel import reviewed
from poker.web.parts.felt import ending, story
from poker.web.parts.markup import card_row, does, download_button, headline, note, panel, prompt
from poker.web.runtime.address import link
from poker.web.runtime.updates import Question, Screen, show
from poker.web.storage.backup import restore
from poker.web.storage.documents import ASIDE, stored_names
from poker.web.storage.first_format import Record, replayed
from poker.web.storage.saved_games import HISTORY
from poker.words.on_play import result

PAGE = 20
GRAPH_POINTS = 400


def answer(question: Question) -> Screen:
    refusal, address = None, question.address
    try:
        yield from _change_data(question)
    except PokerError as error:
        refusal = p[str(error)]
    history = yield from HISTORY.load()
    if address.get("hand"):
        place = whole_number(address.get("hand"), "The hand", 1, 10**9)
        if place > len(history):
            kept = counted(len(history), "past hand")
            raise PokerError(f"There is no hand {place:,} on this device, which has {kept}.")
        yield from _one_hand(history[place - 1])
        return
    aside = [name for name in (yield from stored_names()) if name.startswith(ASIDE)]
    page = whole_number(address.get("page", "1"), "The page", 1, len(history) // PAGE + 1)
    yield show(
        status=_status(history),
        alert=refusal,
        detail=div(".play")[
            div[bool(history) and [_graph(history), _hands(history, page)]], _data(aside)
        ],
    )


def _change_data(question: Question) -> Screen:
    action = question.action
    if action.get("do") == "restore":
        yield from restore(question.form["file"])
    elif action.get("do") == "forget" and action["name"].startswith(ASIDE):
        yield {"store": {action["name"]: None}}


def _status(history: list[Record]) -> Node:
    if not history:
        return prompt("No hands yet", "Hands that you finish are kept here, on this device.")
    total = sum(record.net for record in history)
    standing = f"{'Up' if total > 0 else 'Down'} {counted(abs(total), 'chip')}" if total else "Even"
    return headline(f"{standing} after {counted(len(history), 'hand')}")


def _graph(history: list[Record]) -> Node:
    totals = [0, *accumulate(record.net for record in history)]
    low, high, last = min(totals), max(totals), len(history)

    def height(total: int) -> str:
        return f"{98 - 96 * (total - low) / (high - low or 1):.1f}"

    hands = sorted({*range(0, last, last // GRAPH_POINTS + 1), last})
    points = " ".join(f"{400 * hand / last:.1f},{height(totals[hand])}" for hand in hands)
    said = f"Lowest {low:,}, highest {high:,}, now {totals[-1]:,}. The dashed line is zero."
    drawing = svg(
        ".graph",
        viewBox="0 0 400 100",
        preserveAspectRatio="none",
        role="img",
        aria_label="Bankroll graph",
    )[Element("line")(x1=0, x2=400, y1=height(0), y2=height(0)), Element("polyline")(points=points)]
    return panel("Your bankroll, hand by hand", drawing, note(said))


def _hands(history: list[Record], page: int) -> Node:
    newest = len(history) - (page - 1) * PAGE
    rows = [_row(place, history[place - 1]) for place in range(newest, max(newest - PAGE, 0), -1)]
    turns = [("Newer", -1)] * (page > 1) + [("Older", 1)] * (newest > PAGE)
    links = [
        a(".button", href=link("history", [("page", str(page + by))]))[text] for text, by in turns
    ]
    return panel("Past hands", ol(".hands")[rows], links and p(".buttons.left")[links])


def _row(place: int, record: Record) -> Node:
    try:
        hand = replayed(record).hand
    except PokerError:
        return li[f"{place}. Damaged"]
    cards = card_row(hand.cards[hand.hero or 0], "small")
    title = f"{place}. {hand.played.title.capitalize()}"
    return li[
        a(href=link("history", [("hand", str(place))]))[
            span[title], cards, b[f"{record.net:+,}" if record.net else "0"]
        ]
    ]


def _one_hand(record: Record) -> Screen:
    hand = replayed(record).hand
    if not hand.finished:
        raise PokerError("This hand is damaged: it never ends.")
    rows = {"You": hand.cards[hand.hero or 0], "Board": hand.board}
    cards = [p(".group")[span[name], card_row(held)] for name, held in rows.items() if held]
    back = p[a(".button", href="#history")["All hands"]]
    yield show(
        status=headline(result(record.net), contest_at_end(hand).reason().text),
        detail=div(".play")[
            div[back, panel("The hand", cards, story(hand)), ending(hand)],
            div("#review"),
        ],
    )
    yield show(review=(yield from reviewed(hand)))


def _data(aside: list[str]) -> Node:
    opener = input(type="file", accept=".json,application/json", data_do=does("restore"))
    kept = [
        li(".buttons.left")[
            span[name.split(":")[1]],
            download_button("Download", does("backup", only=name)),
            button(type="button", data_do=does("forget", name=name))["Delete for good"],
        ]
        for name in aside
    ]
    return div[
        panel(
            "Your data",
            note("It is on this device and nowhere else. A backup holds games, drills and ranges."),
            p(".buttons.left")[
                download_button("Back up everything", does("backup")),
                label(".button")["Restore a backup", opener],
                download_button("Export hands", does("hands")),
            ],
        ),
        kept
        and panel(
            "Set aside",
            note("This could not be read, or a backup replaced it. A download can be restored."),
            ul(".stack")[kept],
        ),
    ]
