"""A whole hand on the Hand screen: it takes the user's edit, draws the table, and coaches."""

from collections.abc import Sequence

from htpy import Node, div, p

from poker.cards.card import Cards
from poker.coach.advice import Advice
from poker.coach.assumptions import profiles_said
from poker.coach.player_types import PlayerProfile
from poker.errors import PokerError
from poker.table.entered import Entered, read_entered, without_blanks
from poker.table.replay import turn_of, turns_of
from poker.table.setup import Keys
from poker.tracker.summaries import hand_key
from poker.web.hand import edits
from poker.web.hand.entry import Kept, entry_form
from poker.web.hand.study import each_hand, study
from poker.web.parts.coach_panel import evidence, judged, reviewed
from poker.web.parts.markup import headline, note, prompt
from poker.web.review.scope import hand_link
from poker.web.runtime.address import Address, link
from poker.web.runtime.messages import CommitResult, Edit, Exchange, Notify, Query, Screen, Show
from poker.web.store.entered import find_entered, save_entered
from poker.web.store.hands import OWN_TABLE
from poker.web.store.notes import load_notes
from poker.web.store.records import new_id
from poker.web.store.saved import LAST_TABLE
from poker.words import advice as words
from poker.words import entered as entered_words
from poker.words.reasons import why

_MOVES = ("move", "raise", "pass", "undo")


def edit(keys: Keys, *, replacing: bool = False) -> Edit:
    return Edit(link("hand", without_blanks(keys).items()), replacing)


def open_out(address: Address) -> Screen:
    yield edit(edits.opened(address, (yield from LAST_TABLE.load())))


def whole_hand(query: Query, cards: Cards, board: Cards) -> Exchange[Entered | None]:
    """None if the question has changed."""
    address = query.address
    entered = read_entered(address.get, cards, board)
    refusal = entered.fault
    try:
        if change := (yield from _respond(query, entered)):
            yield change
            return None
    except PokerError as error:
        refusal = str(error)
    hand, kinds = entered.hand, entered.setup.kinds
    try:
        profiles = profiles_said(address.get, hand, kinds)
    except PokerError as error:
        profiles, refusal = [], refusal or str(error)
    kept = yield from _kept(address.get("saved"))
    regions = ("situation", "review", "facts")
    yield Show(
        status=_status(entered),
        alert=p[refusal] if refusal else None,
        table=entry_form(entered, address, kept, new_id()),
        detail=[div(id=name, data_keep=address.fragment) for name in regions],
    )
    if cards:
        yield from _coach(query, entered, profiles)
    return entered


def _respond(query: Query, entered: Entered) -> Exchange[Edit | None]:
    address, action, form = query.address, query.action, query.form
    # A second tap carries the number of a move that has been made.
    if action.get("at", str(len(entered.moves))) != str(len(entered.moves)):
        return None
    match action.get("do"):
        case "close":
            return edit(edits.closed(address))
        case "muck":
            return edit(dict(address.pairs) | {"mucked": "yes" * ("mucked" in form)})
        case "save":
            result = yield from save_entered(entered.hand, action["id"], form.get("note", ""))
            if result is CommitResult.SAVED:
                yield Notify("Saved to Review.")
            return edit(dict(address.pairs) | {"saved": action["id"]}, replacing=True)
        case "set":
            keys = edits.after_a_setting(address, entered.setup, action["name"], form)
        case "next":
            keys = edits.next_hand(entered).keys()
        case doing if doing in _MOVES:
            keys = edits.after_a_move(address, entered, action, form)
            hand = entered.hand
            if doing == "raise" and (fault := read_entered(keys.get, (), hand.board).fault):
                raise PokerError(fault)
            return edit(keys)
        case _:
            return None
    yield from LAST_TABLE.save(edits.table_of(keys))
    return edit(keys)


def _kept(hand_id: str) -> Exchange[Kept | None]:
    if not (found := hand_id and (yield from find_entered(hand_id))):
        return None
    number, hand = found
    (written,) = yield from load_notes([hand_key(hand)])
    return Kept(hand, written.text, hand_link(OWN_TABLE, number))


def _status(entered: Entered, verdict: str = "") -> Node:
    lead, line = entered_words.state(entered)
    return (headline if entered.hand.finished else prompt)(lead, verdict or line)


def _coach(query: Query, entered: Entered, profiles: Sequence[PlayerProfile]) -> Screen:
    hand, user = entered.hand, entered.setup.user
    turns, view, advice = list(turns_of(hand, user)), turn_of(hand), None
    if view and view.player == user:
        advice = Advice(view, profiles)
        yield Show(status=headline(f"{words.order(advice)}.", why(advice), words.the_price(view)))
        assumed = note(words.assumed_opponents(advice))
        yield Show(situation=[evidence(advice, hand.names), study(advice, query.address), assumed])
    elif turns and hand.events[-1].player == user and not hand.finished:
        yield Show(status=_status(entered, words.verdict_on(judged(*turns[-1], tuple(profiles)))))
    if turns:
        line, in_full = yield from reviewed(hand, profiles, address=query.address)
        yield Show(review=in_full)
        if hand.finished:
            yield Show(status=[headline(entered_words.state(entered)[0]), line])
    if advice and query.action.get("do") == "each-hand":
        yield from each_hand(advice)
