"""Queries in, messages out, both as JSON. The page pulls one slice of work at a time."""

import json
from contextlib import suppress
from importlib import import_module
from time import perf_counter

from htpy import p

from poker.errors import NoCardsError, PokerError, TooFewCardsError, place_of, quoted
from poker.web.runtime.address import Address
from poker.web.runtime.messages import ChosenFile, Message, Notify, Query, Screen, Show, Wait

SLICE_SECONDS = 0.012
# The function in `poker.web` that answers each query. For a quick start, its module is imported
# when it is first used.
SCREENS = {
    "start": "start:answer",
    "hand": "hand.screen:answer",
    "showdown": "showdown:answer",
    "odds": "odds.screen:answer",
    "lists": "lists.screen:answer",
    "play": "play:answer",
    "deal": "quick_deal:answer",
    "learn": "learn.course:answer",
    "drills": "learn.drills:answer",
    "charts": "learn.charts:answer",
    "rankings": "learn.reference:rankings",
    "glossary": "learn.reference:glossary",
    "push-fold": "push_fold.screen:answer",
    "icm": "icm:answer",
    "review": "review.screen:answer",
    "data": "data:answer",
}
# Work on another channel goes on beside the screen's.
CHANNELS = {
    "range": "odds.range_editor:answer",
    "carry": "carry:answer",
    "import": "review.importing:import_hands",
    "note": "review.notes:save_note",
    "list-file": "lists.judging:open_file",
    "data": "data:change_data",
    "migration": "data:run_migration",
}
DOWNLOADS = {  # by the button's action
    "csv": "lists.judging:download_csv",
    "ranges": "odds.range_editor:download_ranges",
    "hands": "review.exports:download_hands",
    "backup": "store.backup:download_backup",
}


class Conversation:
    """Each channel has one query at a time, and a new one drops the old."""

    def __init__(self) -> None:
        self._open: dict[str, tuple[Query, Screen]] = {}

    def ask(self, text: str) -> str:
        asked = json.loads(text)
        files = [ChosenFile(index, *file) for index, file in enumerate(asked["files"])]
        query = Query(Address(""), asked["source"], asked["action"], asked["form"], files)
        self._open[asked["channel"]] = query, _answer(asked["channel"], asked["address"], query)
        return self.more(json.dumps({"channel": asked["channel"]}))

    def more(self, text: str) -> str:
        """Takes the last request's `reply` or `failure`. Gives the next messages: none at the end.

        Only the last can be a request.
        """
        sent, deadline = json.loads(text), perf_counter() + SLICE_SECONDS
        query, screen = self._open[sent["channel"]]
        query.stopped = sent.get("stopped", False)
        messages: list[Message] = []
        with suppress(StopIteration):
            if failure := sent.get("failure"):
                message = screen.throw(PokerError(failure))
            else:
                message = screen.send(sent.get("reply"))
            while (message is None or message.can_wait) and perf_counter() < deadline:
                messages += [message] if message else []
                message = next(screen)
            messages.append(message or Wait(0))
        return json.dumps([message.to_plain() for message in messages])


def _answer(channel: str, address: str, query: Query) -> Screen:
    try:
        query.address = Address(address)
        module, function = _route(channel, query).split(":")
        yield from getattr(import_module(f"poker.web.{module}"), function)(query)
    except PokerError as error:
        yield _refusal(error, query.source) if channel == "screen" else Notify(str(error))


def _route(channel: str, query: Query) -> str:
    if channel == "download":
        return DOWNLOADS[query.action["do"]]
    if route := CHANNELS.get(channel) or SCREENS.get(query.address.screen):
        return route
    raise PokerError(f"There is no screen called {quoted(query.address.screen)}.")


def _refusal(error: PokerError, source: str) -> Show:
    """Cards that someone is still entering are no mistake."""
    unfinished = {"tap": TooFewCardsError, "typing": NoCardsError}.get(source, ())
    if isinstance(error, unfinished):
        place = place_of(error)
        hint = {
            "": "Add the rest of your cards.",
            "Board": "Add at least three cards to the board.",
        }
        text = hint.get(place, f"Add cards for {place}.")
        return Show(status=[p(".headline.quiet")["Keep going"], p[text]], controls=None)
    return Show(status=None, alert=p[str(error)], controls=None, detail=None)
