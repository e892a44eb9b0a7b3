"""The range editor: a grid kept in step with the text."""

import re
from math import comb

from htpy import Node, b, button, li, p, ul

from poker.english import counted
from poker.errors import PokerError, located, quoted, whole_number
from poker.odds.spot import indexes
from poker.ranges.cards_or_range import read_player
from poker.ranges.combos import Weights, starting_hands
from poker.ranges.notation import (
    RaisedConnectorError,
    Range,
    ReadRange,
    read_range,
    respelt,
    upward_span,
    write_range,
)
from poker.ranking.games import Game
from poker.web.odds.screen import held, range_game
from poker.web.parts.fields import typed_cards
from poker.web.parts.markup import action_button, does, note
from poker.web.parts.range_grid import button_grid, hand_weights
from poker.web.runtime.messages import (
    ChosenFile,
    Download,
    Exchange,
    Fill,
    Notify,
    Query,
    Screen,
    Show,
)
from poker.web.store.saved import RANGES
from poker.words.figures import percent
from poker.words.odds import range_notes

LONGEST_NAME = 40
MOST_RANGES = 500
LARGEST_FILE = 20_000_000
NOTHING = ReadRange({}, has_percentage=False)


def answer(query: Query) -> Screen:
    game, before = range_game(query.address), query.form["text"]
    try:
        saved = yield from _change_saved(query)
    except PokerError as error:
        yield Notify(str(error))
        saved = yield from RANGES.load()
    text = _edited(before, query.action, saved, game)
    if text != before:
        yield Fill("text", text)
        if loss := _loss(before, query.action, game):
            yield Notify(loss, undo=does("write", text=before))
    read, fault = _reading(text, game)
    seen, share = _seen_cards(query), sum(read.weights.values()) / comb(len(game.deck), 2)
    yield Fill("percent", str(round(100 * share)))
    yield Show(
        range_alert=fault and p[fault],
        range_grid=_grid(read.weights, seen, game),
        range_count=not fault and _count(read.weights, seen, share),
        range_notes=[[note(line) for line in range_notes(read)], fault and _meanings(text, game)],
        range_saved=_saved(saved),
    )


def _reading(text: str, game: Game) -> tuple[ReadRange, str]:
    """The range, and what is wrong with the text if it is none. Cards are the hands with them."""
    try:
        holding = read_player(text, game)
        if isinstance(holding, str) or not holding:
            return read_range(text, game), ""
        game.check_hand(holding, partly_known=True)
    except PokerError as error:
        return NOTHING, str(error)
    known, anything = set(indexes(holding)), read_range("random", game).weights
    return NOTHING._replace(weights={c: 1.0 for c in anything if known.issubset(c)}), ""


def _meanings(text: str, game: Game) -> Node:
    """A button for each thing that `T9s+` could mean."""
    try:
        read_range(text, game)
    except RaisedConnectorError as error:
        hand = error.connector
        return p(".buttons.left")[
            action_button(f"Use only {hand}", does("respell", hand=hand, spelling=hand)),
            action_button(
                f"Use {upward_span(hand)}", does("respell", hand=hand, spelling=upward_span(hand))
            ),
        ]
    except PokerError:
        pass
    return None


def _loss(before: str, action: dict[str, str], game: Game) -> str:
    """What to say of an edit that has thrown the old text away."""
    match action.get("do") if before.strip() else None:
        case "clear":
            return "The range was cleared."
        case "load":
            return f"The range is now {quoted(action['name'])}."
        case "top" if not re.fullmatch(r"\d+%", before):
            return "The slider replaced the range."
        case "paint" if _reading(before, game)[1]:
            return "Painting replaced the text, which was not a range."
    return ""


def _edited(text: str, action: dict[str, str], saved: dict[str, str], game: Game) -> str:
    match action.get("do"):
        case "paint":
            weight = whole_number(action["weight"], "The weight", 0, 100)
            painted = read_range(action["hands"], game).weights
            weights = _reading(text, game)[0].weights | dict.fromkeys(painted, weight / 100)
            return write_range({combo: kept for combo, kept in weights.items() if kept})
        case "top":
            top = whole_number(action["percent"], "The percentage", 0, 100)
            return f"{top}%" if top else ""
        case "respell":
            return respelt(text, action["hand"], action["spelling"])
        case "load":
            return saved.get(action["name"], text)
        case "write":
            return action["text"]
        case "clear":
            return ""
    return text


def _seen_cards(query: Query) -> set[int]:
    address = query.address
    cards = [*typed_cards(address.get("board")), *typed_cards(address.get("dead"))]
    cards += typed_cards(address.get("cards"))
    for player, text in enumerate(address.all("p")):
        if str(player) != query.form["player"] and isinstance(own := held(text, address), tuple):
            cards += own
    return {card.index for card in cards}


def _count(weights: Weights, seen: set[int], share: float) -> Node:
    left = sum(seen.isdisjoint(combo) for combo in weights)
    after = f" left after the known cards, of {len(weights):,}" if seen else ""
    return [b[counted(left, "combination")], f"{after} · {percent(share, 1)} of all hands"]


def _grid(weights: Weights, seen: set[int], game: Game) -> Node:
    hands = {hand: weight for hand, weight in hand_weights(weights).items() if weight}
    left = {
        hand: str(sum(c in weights and seen.isdisjoint(c) for c in starting_hands()[hand]))
        for hand in hands
    }
    remarks = {hand: f"weight {weight:.0%}, {left[hand]} left" for hand, weight in hands.items()}
    return button_grid(hands, "Hands", figures=left, remarks=remarks, game=game)


def _saved(saved: dict[str, str]) -> Node:
    items = [
        li[
            action_button(name, does("load", name=name)),
            button(type="button", data_do=does("delete", name=name), aria_label=f"Delete {name}")[
                "×"
            ],
        ]
        for name in sorted(saved)
    ]
    return ul(".saved")[items] if items else note("No ranges are saved on this device yet.")


def _change_saved(query: Query) -> Exchange[dict[str, str]]:
    """Save, delete or import as the action says, and give the ranges as they then stand."""
    saved = yield from RANGES.load()
    action, form, name = query.action, query.form, query.action.get("name", "")
    match action.get("do"):
        case "save":
            name = form.get("range-name", "").strip()[:LONGEST_NAME]
            if not name:
                raise PokerError("Give the range a name first.")
            with located("It can't be saved"):
                Range(form["text"])
            changed = saved | {name: form["text"]}
            replaces = saved.get(name, form["text"]) != form["text"]
            report = f"Replaced {quoted(name)}." if replaces else f"Saved {quoted(name)}."
        case "delete":
            changed = {other: text for other, text in saved.items() if other != name}
            report = f"Deleted {quoted(name)}."
        case "put-back":
            changed, report = saved | {name: action["text"]}, f"{quoted(name)} is as it was."
        case "import":
            with located("This file can't be imported as ranges"):
                changed = _merged(saved, (yield from _ranges_in(query.files[0])))
            report = f"Imported {counted(len(changed) - len(saved), 'new range')}."
        case _:
            return saved
    if len(changed) > MOST_RANGES:
        raise PokerError(f"{MOST_RANGES} ranges can be saved at most.")
    yield from RANGES.save(changed)
    lost = name in saved and changed.get(name) != saved[name] and action["do"] != "put-back"
    yield Notify(report, undo=does("put-back", name=name, text=saved[name]) if lost else "")
    return changed


def _ranges_in(file: ChosenFile) -> Exchange[dict[str, str]]:
    if file.size > LARGEST_FILE:
        raise PokerError(f"It is over {LARGEST_FILE // 10**6} MB, so it isn't one of ours.")
    text = ""
    while piece := (yield from file.read_text()):
        text += piece
    return RANGES.parse(text)


def _merged(saved: dict[str, str], imported: dict[str, str]) -> dict[str, str]:
    """A different range under a name that is taken gets a new name."""
    both = dict(saved)
    for name, text in imported.items():
        while both.setdefault(name, text) != text:
            name += " (imported)"
    return both


def download_ranges(query: Query) -> Screen:
    if not (saved := (yield from RANGES.load())):
        raise PokerError("There are no saved ranges to export yet.")
    yield Download(str(RANGES.entry(saved)[RANGES.name]), "poker-ranges.json")
