"""The History screen: the bankroll, past hands, and the user's stored data."""

from itertools import accumulate

from htpy import Element, Node, a, b, div, li, ol, p, span, svg

from poker.errors import PokerError, whole_number
from poker.ranking.names import counted
from poker.table.payout import contest_at_end
from poker.table.played_hand import PlayedHand
from poker.web.parts.coach_panel import reviewed
from poker.web.parts.data_panel import data_panel
from poker.web.parts.felt import ending, story
from poker.web.parts.markup import card_row, does, download_button, headline, note, panel, prompt
from poker.web.runtime.address import link
from poker.web.runtime.updates import Exchange, Question, Screen, show
from poker.web.storage.columns import Column
from poker.web.storage.hand_sources import PLAY, Source, empty_play, source_called
from poker.web.storage.hand_store import load_hands
from poker.words.on_play import result

PAGE = 20
GRAPH_POINTS = 400
NETS = Column("nets")


def answer(question: Question) -> Screen:
    address, source = question.address, (yield from source_called(PLAY)) or empty_play()
    if address.get("hand"):
        place = whole_number(address.get("hand"), "The hand", 1, 10**9)
        if place > source.count:
            kept = counted(source.count, "past hand")
            raise PokerError(f"There is no hand {place:,} on this device, which has {kept}.")
        yield from _one_hand(*(yield from load_hands(PLAY, [place])))
        return
    page = whole_number(address.get("page", "1"), "The page", 1, source.count // PAGE + 1)
    nets, hands = (yield from _nets(source)), (yield from _hands(source, page))
    export = p[download_button("Export hands", does("hands"))]
    yield show(
        status=_status(nets),
        detail=div(".play")[
            div[bool(nets) and [_graph(nets), hands], export], (yield from data_panel())
        ],
    )


def _nets(source: Source) -> Exchange[list[int]]:
    nets = yield from NETS.load(source)
    if missing := [place for place, net in enumerate(nets, 1) if not isinstance(net, int)]:
        for place, hand in zip(missing, (yield from load_hands(PLAY, missing))):
            nets[place - 1] = _net(hand) if hand else 0
        yield from NETS.save(PLAY, {place: nets[place - 1] for place in missing})
    return nets


def _net(hand: PlayedHand) -> int:
    return int(hand.nets[hand.hero or 0])


def _status(history: list[int]) -> Node:
    if not history:
        return prompt("No hands yet", "Hands that you finish are kept here, on this device.")
    total = sum(history)
    standing = f"{'Up' if total > 0 else 'Down'} {counted(abs(total), 'chip')}" if total else "Even"
    return headline(f"{standing} after {counted(len(history), 'hand')}")


def _graph(history: list[int]) -> Node:
    totals = [0, *accumulate(history)]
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


def _hands(source: Source, page: int) -> Exchange[Node]:
    newest = source.count - (page - 1) * PAGE
    places = range(newest, max(newest - PAGE, 0), -1)
    rows = list(map(_row, places, (yield from load_hands(PLAY, places))))
    turns = [("Newer", -1)] * (page > 1) + [("Older", 1)] * (newest > PAGE)
    links = [
        a(".button", href=link("history", [("page", str(page + by))]))[text] for text, by in turns
    ]
    return panel("Past hands", ol(".hands")[rows], links and p(".buttons.left")[links])


def _row(place: int, hand: PlayedHand | None) -> Node:
    if not hand:
        return li[f"{place}. Damaged"]
    cards = card_row(hand.cards[hand.hero or 0], "small")
    title = f"{place}. {hand.played.title.capitalize()}"
    return li[
        a(href=link("history", [("hand", str(place))]))[
            span[title], cards, b[f"{_net(hand):+,}" if _net(hand) else "0"]
        ]
    ]


def _one_hand(hand: PlayedHand | None) -> Screen:
    if not hand:
        raise PokerError("This hand is damaged.")
    rows = {"You": hand.cards[hand.hero or 0], "Board": hand.board}
    cards = [p(".group")[span[name], card_row(held)] for name, held in rows.items() if held]
    back = p[a(".button", href="#history")["All hands"]]
    yield show(
        status=headline(result(_net(hand)), contest_at_end(hand).reason().text),
        detail=div(".play")[
            div[back, panel("The hand", cards, story(hand)), ending(hand)],
            div("#review"),
        ],
    )
    yield show(review=(yield from reviewed(hand)))
