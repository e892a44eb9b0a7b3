"""One stored hand, a step at a time, with the coach's view of each of the user's decisions."""

from collections.abc import Callable, Sequence
from functools import partial

from htpy import Node, a, b, button, div, li, ol, p, span

from poker.cards.card import write_cards
from poker.coach.candidates import Candidates
from poker.coach.player_types import PlayerProfile
from poker.coach.review import Decision
from poker.english import counted
from poker.errors import PokerError, whole_number
from poker.formats.sharing import pack, unpack, without_names
from poker.table.entered import keys_of
from poker.table.events import ActionType
from poker.table.payout import contest_at_end
from poker.table.played_hand import PlayedHand
from poker.table.replay import betting_of, turns_of, until, with_deep_stacks
from poker.table.view import view_of
from poker.tracker.background import Background
from poker.tracker.summaries import Summary, can_be_judged, hand_key, summary_of
from poker.web.parts.coach_panel import coach_line, evidence, judged, odds_link, reviewed, what_if
from poker.web.parts.markup import action_button, does, fold, note, panel
from poker.web.parts.oval import action_log, oval
from poker.web.review.notes import note_box, star_button
from poker.web.review.scope import hand_link, review_link
from poker.web.runtime.address import Address, link
from poker.web.runtime.messages import Exchange, Screen, Show
from poker.web.store.cache import load_background
from poker.web.store.hands import OWN_TABLE, PLAY, load_hands, source_called
from poker.web.store.notes import load_notes
from poker.words import showdowns
from poker.words.advice import grade, what_was_wrong
from poker.words.forum import forum_text, who_won_what, winnings
from poker.words.opponents import read_as
from poker.words.play import did
from poker.words.results import blinds, figure, hand_result, money


def stored_hand(source_id: str, number: int) -> Exchange[PlayedHand]:
    source = yield from source_called(source_id)
    if not source and source_id != PLAY:
        raise PokerError("That hand is from an import that isn't on this device.")
    if not source or number > source.count:
        kept = counted(source.count if source else 0, "past hand")
        raise PokerError(f"There is no hand {number:,} on this device, which has {kept}.")
    (hand,) = yield from load_hands(source, [number])
    if not hand:
        raise PokerError("This hand is damaged.")
    return hand


def table_at(hand: PlayedHand, step: int) -> Node:
    """Others' cards show only at the end, even where the file has them all along."""
    known = range(len(hand.players) if step == len(hand.events) else 0)
    return oval(
        until(hand, step), face_up=known, money=partial(figure, currency=summary_of(hand).currency)
    )


def last_action(hand: PlayedHand, step: int) -> str:
    event = hand.events[step - 1]
    return f"{'You' if event.player == hand.hero else hand.names[event.player]} {did(event)}"


def replayer(address: Address) -> Screen:
    """A hand that is `shared` comes whole in the address, and is not on this device."""
    source_id, shared, back = address.get("from", PLAY), address.get("shared"), address.get("back")
    number = 0 if shared else whole_number(address.get("hand"), "The hand", 1, 10**9)
    hand = unpack(shared) if shared else (yield from stored_hand(source_id, number))

    def to(step: int) -> str:
        if shared:
            return review_link(shared=shared, step=step)
        return hand_link(source_id, number, step, back)

    end, summary = len(hand.events), summary_of(hand)
    start = next((at for at, event in enumerate(hand.events) if event.is_choice), end)
    step = whole_number(address.get("step") or start, "The step", 0, end)
    step = max(step, start)
    turns = [at for at in range(start, end) if hand.events[at].player == hand.hero]
    ahead = next((at for at in turns if at > step), end)
    buttons = [
        _step_button("Back", step > start and to(step - 1), "arrowleft"),
        _step_button("Next", step < end and to(step + 1), "arrowright"),
        _step_button("Replay", to(start), "n")
        if step == end
        else _step_button("Your next turn" if ahead < end else "The result", to(ahead), "n"),
    ]
    coached, kept = can_be_judged(hand), shared or f"{source_id}-{number}"
    background = Background() if shared else (yield from load_background())
    every = review_link(view="hands", **{"from": PLAY if source_id == PLAY else ""})
    if back:
        every = f"#review?{back}"
    links = [
        coached and step in turns and what_if(hand, step),
        span("#odds-link", data_keep=f"{kept}-{step}"),
        not shared and source_id == OWN_TABLE and _changes(hand),
        not shared and a(".button", href=every)["Back to the list" if back else "All hands"],
    ]
    known = {hand.names[at]: kind for at, kind in background.kinds_in(hand).items()}
    beside = [
        div("#coach", data_keep=f"{kept}-{step}"),
        div("#review", data_keep=kept),
        coached and bool(known) and p(".note.written")[read_as(known)],
        (yield from _keeping(hand, summary, stored=not shared)),
        fold("What happened", action_log(hand), gist=_about(hand, summary)),
        p(".buttons")[links],
    ]
    at_the_table = [
        table_at(hand, step),
        div("#coach_line", hidden=not coached, aria_live="polite"),
        p(".steps")[buttons],
    ]
    yield Show(
        status=_status(hand, summary, step),
        alert=None,
        detail=[div(".at-table.replay")[at_the_table], div(".column")[beside]],
    )
    if coached:
        yield from _coach(hand, step, to, background)
    elif hand.played.has_draw and hand.hero is not None:
        _, in_full = yield from reviewed(hand)
        yield Show(review=in_full)
    else:
        yield Show(review=note("The coach judges no-limit hold'em, where your cards are known."))
    yield Show({"odds-link": _odds_link(hand, step, background.profiles(hand))})


def _keeping(hand: PlayedHand, summary: Summary, *, stored: bool) -> Exchange[Node]:
    key, text = hand_key(hand), forum_text(without_names(hand), summary.currency)
    (written,) = yield from load_notes([key])
    copying = [
        button(type="button", data_copy=text)["Copy as text"],
        button(type="button", data_copy_link=review_link(shared=pack(hand)))["Copy a link"],
    ]
    return panel(
        "Keep or share" if stored else "Share",
        stored and note_box(key, written, "Your note"),
        p(".buttons")[stored and star_button(key, written), copying],
        note("A copy leaves out the names, the table and your note."),
    )


def _changes(hand: PlayedHand) -> Node:
    editing = link("hand", (keys_of(hand) | {"saved": hand.id}).items())
    ask = "Delete this hand, and its note?"
    deleting = action_button("Delete", does("delete", id=hand.id), confirm=ask)
    return [a(".button", href=editing)["Edit"], deleting]


def _step_button(text: str, address: str | bool, key: str) -> Node:
    """One that leads nowhere keeps the focus, which a disabled button would lose."""
    return button(
        f"#step-{key}",
        class_={"primary": key == "arrowright"},
        type="button",
        data_focus=key == "arrowright",
        data_step=address or None,
        aria_disabled=None if address else "true",
        aria_keyshortcuts=key,
    )[text]


def _status(hand: PlayedHand, summary: Summary, step: int) -> Node:
    if step < len(hand.events):
        event = hand.events[step]
        whose = "your turn" if event.player == hand.hero else f"{hand.names[event.player]} to act"
        stage = hand.played.streets[event.round].name
        return [p(".headline")[f"{stage}: {whose}"], p[f"{last_action(hand, step)}."]]
    known = summary.position and not summary.undecided
    lead = hand_result(summary.net, summary.currency) if known else "The hand is over"
    return [p(".headline")[lead], p[_ending(hand, summary.currency)]]


def _ending(hand: PlayedHand, currency: str) -> str:
    """Where more than one is paid, as with side pots, it names them all."""
    said = _how_it_ended(hand)
    if len(winnings(hand)) < 2:
        return said
    return f"{said.removesuffix('.')}. {who_won_what(hand, currency)}"


def _how_it_ended(hand: PlayedHand) -> str:
    live = hand.live
    if hand.hero is not None and hand.players[hand.hero].cashed:
        return "That counts your cash-out or insurance."
    if len(live) == 1 or (hand.undecided and hand.hero not in live):
        return f"{last_action(hand, len(hand.events))}."
    if hand.other_boards:
        return f"It was dealt out on {len(hand.other_boards) + 1} boards."
    shown = [player for player in live if hand.cards[player]]
    if len(shown) < len(live):
        return "Not every hand was shown."
    if len(hand.board) < hand.played.board:
        return "Not all of the board is known."
    return showdowns.headline(contest_at_end(hand))


def _about(hand: PlayedHand, summary: Summary) -> str:
    facts = [
        "You entered it"
        if hand.picked
        else hand.id and f"{hand.origin.site} hand {hand.id}".strip(),
        f"big blind {money(hand.big_blind, summary.currency)}",
        summary.when[:16].replace("T", " "),
        f"rake {money(hand.rake, summary.currency)}" if hand.rake > 0 else "",
    ]
    return " · ".join(filter(None, facts))


def _odds_link(hand: PlayedHand, step: int, profiles: Sequence[PlayerProfile]) -> Node:
    """The ranges that the coach has read. At a showdown, the cards that were shown."""
    hero, end = hand.hero, len(hand.events)
    if hero is None or not hand.cards[hero] or not hand.played.board:
        return None
    folded = (at for at, event in enumerate(hand.events) if event[1:3] == (hero, ActionType.FOLD))
    then = until(hand, min(step, next(folded, end - 1)))
    shown = step == end and hero in hand.live and len(hand.live) > 1
    if can_be_judged(hand) and not (shown and all(hand.cards[at] for at in hand.live)):
        then = with_deep_stacks(then)
        view = view_of(hero, betting_of(then), then)
        known = len(then.board) == hand.played.streets[view.round].board
        return known and bool(view.opponents) and odds_link(Candidates(view, profiles))
    held = [
        write_cards(hand.cards[player]) if shown and hand.cards[player] else "random"
        for player in (hand.live if shown else then.live)
        if player != hero
    ]
    pairs = [*(("p", text) for text in (write_cards(hand.cards[hero]), *held)), ("game", hand.game)]
    board = [("board", write_cards(then.board))] if then.board else []
    return a(".button", href=link("odds", pairs + board))["Open in Odds"]


def _coach(hand: PlayedHand, step: int, to: Callable[[int], str], background: Background) -> Screen:
    assert hand.hero is not None
    turns = {len(view.events): (view, event) for view, event in turns_of(hand, hand.hero)}
    profiles, payouts = background.profiles(hand), background.payouts(summary_of(hand))
    if step in turns:
        decision = judged(*turns[step], profiles, payouts)
        said = div(".said")[
            p[f"You {did(decision.event)}. ", _verdict(decision)], coach_line(decision.advice)
        ]
        yield Show(coach_line=said)
        questioned = decision.mistake or decision.doubtful or decision.excused
        wrong = questioned and panel("The verdict", p[what_was_wrong(decision)])
        yield Show(coach=div(".column")[wrong, evidence(decision.advice, hand.names, linked=False)])
    rows = []
    for place, turn in turns.items():
        decision = judged(*turn, profiles, payouts)
        action = span[b[f"{decision.view.stage}: "], f"you {did(decision.event)} "]
        current = "step" if place == step else None
        rows.append(li[a(href=to(place), aria_current=current)[action, _verdict(decision)]])
        yield None
    yield Show(review=bool(rows) and panel("Your decisions", ol(".turns")[rows]))


def _verdict(decision: Decision) -> Node:
    if decision.mistake and not decision.slip:
        return span(".badge.doubt")[f"Mistake: {blinds(decision.cost)} bb"]
    return span(".badge")[grade(decision)]
