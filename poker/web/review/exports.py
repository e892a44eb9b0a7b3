"""The hands that the filters leave, as PHH or CSV."""

import csv
import io
import re
from collections import Counter

from poker.cards.card import write_cards
from poker.english import counted
from poker.errors import PokerError
from poker.formats.phh.writer import write_hand
from poker.table.played_hand import PlayedHand
from poker.tracker.summaries import Tracked
from poker.web.review.scope import Scope
from poker.web.runtime.messages import Download, Notify, Query, Screen
from poker.web.store.cache import load_tracked, with_hands
from poker.web.store.hands import HANDS_IN_A_BLOCK, sources
from poker.web.store.notes import Note, all_notes

_NO_PART_OF_A_CELL = re.compile(r"[;\x00-\x1f\x7f-\x9f]")
# The byte-order mark tells spreadsheets that this is UTF-8.
_HEADINGS = (
    "\ufeffdate,site,table,hand,game,player,seat,cards,board,money,big blind,pot (bb),won,won (bb),"
    "all-in luck (bb),mistakes,cost (bb),starred,note\r\n"
)


def download_hands(query: Query) -> Screen:
    scope = Scope(query.address, (yield from sources()), notes=(yield from all_notes()))
    as_csv = "format" in query.action
    written, lacking = 0, Counter[str]()  # hands, by what they have that PHH hasn't
    tracked, damaged = yield from load_tracked(scope.in_view, lambda _: None)
    chosen = scope.with_mistake(scope.spots(tracked))
    for start in range(0, len(chosen), HANDS_IN_A_BLOCK):
        some, texts = chosen[start : start + HANDS_IN_A_BLOCK], []
        for each, hand in (yield from with_hands(some, scope.sources)):
            note = scope.notes.get(each.key, Note())
            if not hand:
                damaged += 1
            elif as_csv:
                texts.append(("" if written else _HEADINGS) + _row(each, hand, note))
                written += 1
            else:
                try:
                    texts.append(
                        write_hand(hand, written + 1, note.text, starred=note.starred) + "\n"
                    )
                    written += 1
                except PokerError as lack:
                    lacking[str(lack)] += 1
            yield None
        yield Download("".join(texts))
    lacks = "; ".join(f"{counted(count, 'hand')} with {lack}" for lack, count in lacking.items())
    remarks = {
        f"Left out, as PHH can't state them: {lacks}. The CSV holds them.": lacking.total(),
        f"Left out: {counted(damaged, 'damaged hand')}.": damaged,
    }
    remark = " ".join(text for text, count in remarks.items() if count)
    if not written:
        raise PokerError(remark or "There are no finished hands to export yet.")
    yield Download("", f"poker-hands.{'csv' if as_csv else 'phhs'}")
    if remark:
        yield Notify(f"Exported {counted(written, 'hand')}. {remark}")


def _row(tracked: Tracked, hand: PlayedHand, note: Note) -> str:
    summary, mistakes = tracked.summary, tracked.mistakes
    user = "" if hand.hero is None else hand.names[hand.hero]
    known = summary.position and not summary.undecided
    won = [summary.net, round(summary.net_blinds, 2)] if known else ["", ""]
    cells = [
        summary.when.replace("T", " "),
        *map(_as_text, (hand.origin.site, hand.origin.table, hand.id)),
        f"{hand.limit} {hand.played.title}",
        _as_text(user),
        summary.position.removeprefix("the "),
        summary.cards,
        write_cards(hand.board),
        _as_text(summary.currency),
        summary.big_blind,
        summary.pot,
        *won,
        tracked.luck,
        " / ".join(mistake.fault for mistake in mistakes or ()),
        None if mistakes is None else round(tracked.cost, 1),
        "yes" * note.starred,
        _as_text(note.text),
    ]
    csv.writer(line := io.StringIO()).writerow(cells)
    return line.getvalue()


def _as_text(cell: str) -> str:
    """So that a spreadsheet takes no name for a formula, even if it splits at semicolons."""
    cell = " ".join(_NO_PART_OF_A_CELL.sub(" ", cell).split())
    return f"'{cell}" if cell[:1] in ("=", "+", "-", "@") else cell
