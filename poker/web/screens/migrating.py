"""Takes in what the first release left in localStorage, in one transaction with the note that it
has been done.

A tab of that release may write there again. Its new hands are then added, and its other documents
never displace those here.
"""

from collections import Counter
from contextlib import suppress

from poker.errors import PokerError
from poker.web.runtime.updates import Exchange, Question, Screen
from poker.web.storage.asides import new_aside
from poker.web.storage.documents import described
from poker.web.storage.hand_sources import PLAY, empty_play, source_called
from poker.web.storage.hand_store import appended
from poker.web.storage.migration import CHECKSUMS, HISTORY, MIGRATED, old_aside, split_history
from poker.web.storage.saved_ranges import RANGES, merged
from poker.web.storage.shelf import Entries
from poker.web.storage.versions import NewerVersionError


def answer(question: Question) -> Screen:
    entries: Entries = {}
    troubles: list[str] = []
    for name, fingerprint in question.action.items():
        if (yield {"read": MIGRATED + name}) == fingerprint:
            continue
        text = question.form[name]
        if name == HISTORY:
            entries |= yield from _new_hands(text, troubles)
        else:
            entries |= old_aside(name, text) or (yield from _document(name, text, troubles))
        entries[MIGRATED + name] = fingerprint
    yield {"store": entries}
    if troubles:
        yield {"notice": f"Set aside, under Your data: {'; '.join(troubles)}. The rest is kept."}


def _new_hands(text: str, troubles: list[str]) -> Exchange[Entries]:
    try:
        history = yield from split_history(text)
    except NewerVersionError as error:
        troubles.append("past hands from a newer version of this page")
        return new_aside(described(HISTORY, text), str(error)).entries({HISTORY: text})
    if history.trouble:
        troubles.append(history.trouble)
    source = (yield from source_called(PLAY)) or empty_play()
    # A seeded game can give the very same hand twice, so they are counted.
    here = Counter(map(str, (yield from CHECKSUMS.load(source))))
    texts, keys = [], []
    for hand, key in zip(history.hands, history.keys):
        here[key] -= 1
        if here[key] < 0:
            texts.append(hand)
            keys.append(key)
    if not texts:
        return history.aside
    _, entries = yield from appended(source, texts, {CHECKSUMS: keys})
    return history.aside | entries


def _document(name: str, text: str, troubles: list[str]) -> Exchange[Entries]:
    here = yield {"read": name}
    if here is None or here == text:
        return {name: text}
    if name == RANGES.name:
        with suppress(PokerError):
            return RANGES.entry(merged(RANGES.parse(here), RANGES.parse(text)))
    aside = new_aside(described(name, text), "A tab of an older version of this page saved it.")
    troubles.append(f"{aside.what} from a tab of an older version")
    return aside._replace(id=f"older-{name}").entries({name: text})
