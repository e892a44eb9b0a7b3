"""The Review screen: it loads the hands in view, and draws one of its pages about them."""

from collections.abc import Callable
from time import monotonic

from htpy import Node, a, div, nav, p, progress, span

from poker.english import counted
from poker.errors import PokerError, quoted
from poker.tracker.analysis import needs_analysis
from poker.tracker.leaks import needs_coach
from poker.tracker.summaries import Tracked, hand_key, summary_of
from poker.web.parts.data_panel import data_panel
from poker.web.parts.markup import headline, prompt
from poker.web.review import files
from poker.web.review import hands as listing
from poker.web.review.collection import collect
from poker.web.review.finder import finder, with_hand_toggled
from poker.web.review.leaks import leak_drill, leaks_page
from poker.web.review.notes import set_star
from poker.web.review.opponents import opponents_page
from poker.web.review.replayer import replayer
from poker.web.review.results import results_page
from poker.web.review.scope import Page, Scope, goes
from poker.web.review.stats import stats_page
from poker.web.review.tournaments import prizes_page, take_prizes
from poker.web.runtime.messages import Commit, Exchange, Navigate, Notify, Query, Screen, Show
from poker.web.store.cache import fill_in
from poker.web.store.entered import delete_entered
from poker.web.store.hands import PLAY, Source, load_hands, remove_source, source_called, sources
from poker.web.store.notes import all_notes
from poker.web.store.saved import PRIZES

PAGES: dict[str, Callable[[Scope], Page]] = {
    "lessons": leaks_page,
    "results": results_page,
    "habits": stats_page,
    "hands": listing.hands_page,
    "opponents": opponents_page,
    "prizes": prizes_page,
}
FILES = "files"
FILTERED = ("lessons", "results", "habits", "hands")
TABS = (*FILTERED, "opponents", FILES)
FEWEST_TO_ASK = 10  # hands with no user, unless they are most of an import
LONGEST_WAIT = 8  # seconds between redrawings, while the coach works


def answer(query: Query) -> Screen:
    address = query.address
    if query.action.get("do") == "delete":
        yield from delete_entered(query.action["id"])
        yield Notify("The hand is deleted.")
        yield Navigate("#review?view=hands", ask=True)
        return
    if query.action.get("do") == "star":
        yield from set_star(query.action)
    if not address.is_blank("hand", "shared"):
        yield from replayer(address)
        return
    if onward := _onward(query):
        yield Navigate(onward, ask=True)
        return
    yield from _change(query.action)
    scope = Scope(address, (yield from sources()), notes=(yield from all_notes()))
    view = address.get("view", "lessons")
    if view not in (*PAGES, FILES):
        raise PokerError(f"Review has no page called {quoted(view)}.")
    if not scope.in_view:
        yield _nothing_yet(scope, (yield from data_panel()) if view == FILES else None)
        return
    if view == "hands" and scope.source_id == PLAY:
        yield from _newest_at_once(scope, scope.in_view[0])
    every = yield from collect(scope.in_view, lambda left: Show(status=_adding_up(left), busy=True))
    scope = scope._replace(every=every)
    if asking := (yield from _who_is_the_user(scope)):
        yield Show(status=asking.status, detail=asking.body)
        return
    if query.action.get("do") == "prizes":
        try:
            yield from take_prizes(scope, query.action, query.form)
        except PokerError as error:
            yield Notify(str(error))
    background = yield from every.background((yield from PRIZES.load()), whole=not scope.source_id)
    scope = scope._replace(hands=scope.spots(every.hands), background=background)
    if address.get("drill"):
        yield from leak_drill(scope, query.action)
    else:
        yield from _keep_drawing(scope, view)


def _onward(query: Query) -> str:
    """The address that an action leads to, if that is all that it does."""
    scope, action = Scope(query.address, []), query.action
    match action.get("do"):
        case "go":
            return action["to"]
        case "cards":
            return with_hand_toggled(scope, action["hand"])
        case "find":
            return scope.changing(name=query.form.get("name", "").strip())
    return ""


def _change(action: dict[str, str]) -> Screen:
    if action.get("do") not in ("remove", "name"):
        return
    if source := (yield from source_called(action["source"])):
        if action["do"] == "name":
            yield from Commit(source._replace(player=action.get("name", "")).entry())
        else:
            gone = yield from remove_source(source.id)
            shared = counted(source.count - gone, "hand")
            kept = f" Kept: {shared} that other imports hold." if gone < source.count else ""
            yield Notify(f"Removed {source._replace(count=gone).described}.{kept}")


def _nothing_yet(scope: Scope, data: Node) -> Show:
    if scope.source_id == PLAY:
        doors = [a(".button", href="#play")["Play a hand"], a(".button", href="#review")["Review"]]
        return Show(
            status=prompt("No hands yet", "Hands that you finish are kept here, on this device."),
            detail=div(".review.column")[p(".buttons")[doors], listing.export_buttons(), data],
        )
    if scope.sources:
        back = p[a(".button", href="#review")["Review all your hands"]]
        return Show(status=headline("Those hands aren't on this device"), detail=back)
    return Show(
        status=headline("Find your leaks", "See where your chips went, and what to fix first."),
        detail=div(".review.columns")[files.ways_in(example=True), files.where_to_find(), data],
    )


def _newest_at_once(scope: Scope, source: Source) -> Screen:
    """A long history takes a while to add up, and its list needn't wait."""
    if source.count < 500 or scope.wanted or scope.address.get("sort"):
        return
    top = source.count - (listing.page_number(scope.address, source.count) - 1) * listing.PAGE
    numbers = range(top, max(top - listing.PAGE, 0), -1)
    hands = zip(numbers, (yield from load_hands(source, numbers)))
    shown = [Tracked(source.id, at, summary_of(it), key=hand_key(it)) for at, it in hands if it]
    page = Page(_adding_up(source.count), listing.hand_list(scope, shown, source.count))
    yield _framed(scope, "hands", page, busy=True)


def _adding_up(count: int) -> Node:
    return p(".headline.quiet")[f"Adding up {counted(count, 'hand')}…"]


def _who_is_the_user(scope: Scope) -> Exchange[Page | None]:
    """The question, if an import leaves it open."""
    for source in scope.in_view:
        unknown = [hand.number for hand in scope.every.without_user if hand.source == source.id]
        if not source.player and len(unknown) >= min(FEWEST_TO_ASK, source.count // 2 + 1):
            return files.who_are_you(source, (yield from files.likely_names(source, unknown)))
    return None


def _keep_drawing(scope: Scope, view: str) -> Screen:
    """The page stands at once. It is redrawn less and less often as the findings come in."""
    view = view if scope.every.hands else FILES
    of_files = (yield from files.files_page(scope)) if view == FILES else None
    started = last = monotonic()

    def drawn() -> Show:
        narrowed = scope._replace(hands=scope.with_mistake(scope.hands))
        if view in FILTERED and not narrowed.hands:
            page = Page(headline("No hand fits those choices"), None)
        else:
            page = of_files or PAGES[view](narrowed)
        return _framed(narrowed, view, page, _judging(scope))

    def saved() -> Screen:
        nonlocal last
        if monotonic() - last < min((last - started) / 2, LONGEST_WAIT):
            yield Show(judging=_judging(scope))
        else:
            yield drawn()
            last = monotonic()

    yield drawn()
    if any(map(needs_analysis, scope.hands)):
        yield from fill_in(scope.hands, scope.sources, scope.background, saved)
        yield drawn()


def _framed(
    scope: Scope, view: str, page: Page, judging: Node = None, *, busy: bool = False
) -> Show:
    tabs = [
        goes(name.title(), scope.to(view="" if name == "lessons" else name), current=name == view)
        for name in TABS
        if name != "opponents" or name == view or scope.every.opponents
    ]
    adding = view == "lessons" and p(".buttons.left")[files.add_button()]
    body = [
        nav(".switch", aria_label="Review")[tabs],
        _remark(scope),
        _left_out(scope),
        view != FILES
        and [p(".remark")[files.unfinished(it)] for it in scope.in_view if not it.finished],
        div("#judging")[judging],
        view in FILTERED and not busy and finder(scope),
        div(f"#page-{view}.column")[page.body],
        adding,
    ]
    return Show(status=page.status, alert=None, detail=div(".review.column")[body], busy=busy)


def _remark(scope: Scope) -> Node:
    """Which hands these are, if they aren't simply all the user's own."""
    for source in scope.in_view:
        if scope.source_id and len(scope.sources) > 1:
            everything = a(".button.plain", href=scope.changing(**{"from": ""}))["Review all"]
            return p(".remark")[span[f"Only {source.described}."], everything]
        if source.example:
            said = "These are example hands."
            return p(".remark")[span[said], files.remove_button(source, "Remove them")]
    return None


def _left_out(scope: Scope) -> Node:
    hands = len(scope.every.without_user)
    said = f"Left out: {counted(hands, 'hand')} that you weren't dealt into."
    return bool(hands) and p(".remark")[said]


def _judging(scope: Scope) -> Node:
    total = sum(hand.summary.coached for hand in scope.hands)
    done = total - sum(map(needs_coach, scope.hands))
    said = f"The coach has judged {done:,} of {counted(total, 'hand')}, biggest pots first."
    return done < total and [
        progress(value=done, max=total, aria_label="Hands judged"),
        p(".note")[said],
    ]
