"""The range editor: a grid kept in step with the text."""

from math import comb

from htpy import Node, b, button, div, li, p, span, ul

from poker.errors import PokerError, whole_number
from poker.odds.spot import indexes
from poker.ranges.combos import Weights, grid, starting_hands
from poker.ranges.grammar import read_range, upward_span, widened, write_range
from poker.ranges.holdings import read_player
from poker.ranking.games import GAMES, HOLDEM, Game
from poker.ranking.names import counted
from poker.web.parts.fields import typed_cards
from poker.web.parts.markup import action_button, does, note
from poker.web.runtime.updates import Question, Screen, show
from poker.web.storage.saved_ranges import change_saved
from poker.words.figures import percent
from poker.words.on_odds import range_notes


def answer(question: Question) -> Screen:
    game = GAMES.get(question.address.get("game"), HOLDEM)
    game = game if game.has_ranges else HOLDEM
    try:
        saved = yield from change_saved(question.action, question.form)
        yield show(range_saved=_saved(saved))
        text = _edited(question.form["text"], question.action, saved, game)
        if text != question.form["text"]:
            yield {"range": text}
        read = read_range(text, game)
    except PokerError as error:
        yield show(range_alert=p[str(error)])
        return
    seen, share = _seen_cards(question, game), sum(read.weights.values()) / comb(len(game.deck), 2)
    yield {"range_percent": round(100 * share)}
    offers = [
        action_button(f"Use {upward_span(hand)}", does("widen", hand=hand))
        for hand in read.lone_connectors
    ]
    yield show(
        range_alert=None,
        range_grid=_grid(read.weights, seen, game),
        range_count=_count(read.weights, seen, share),
        range_notes=[[note(line) for line in range_notes(read)], offers],
    )


def _edited(text: str, action: dict[str, str], saved: dict[str, str], game: Game) -> str:
    match action.get("do"):
        case "paint":
            weight = whole_number(action["weight"], "The weight", 0, 100)
            painted = read_range(action["hands"], game).weights
            weights = read_range(text, game).weights | dict.fromkeys(painted, weight / 100)
            return write_range({combo: kept for combo, kept in weights.items() if kept})
        case "top":
            top = whole_number(action["percent"], "The percentage", 0, 100)
            return f"{top}%" if top else ""
        case "widen":
            return widened(text, action["hand"])
        case "load":
            return saved.get(action["name"], text)
        case "clear":
            return ""
    return text


def _seen_cards(question: Question, game: Game) -> set[int]:
    address = question.address
    cards = [*typed_cards(address.get("board")), *typed_cards(address.get("dead"))]
    for player, text in enumerate(address.all("p")):
        known = typed_cards(text)
        if str(player) != question.form["player"] and len(set(known)) == len(known) <= game.most:
            cards += known if known and not isinstance(read_player(text, game), str) else ()
    return set(indexes(tuple(cards)))


def _count(weights: Weights, seen: set[int], share: float) -> Node:
    left = sum(seen.isdisjoint(combo) for combo in weights)
    after = f" left after the known cards, of {len(weights):,}" if seen else ""
    return [b[counted(left, "combination")], f"{after} · {percent(share, 1)} of all hands"]


def _grid(weights: Weights, seen: set[int], game: Game) -> Node:
    size, cells = len(game.deck) // 4, list[Node]()
    for name in (name for row in grid()[:size] for name in row[:size]):
        combos = starting_hands()[name]
        weight = sum(weights.get(combo, 0) for combo in combos) / len(combos)
        left = sum(combo in weights and seen.isdisjoint(combo) for combo in combos)
        cells.append(
            button(
                type="button",
                id=f"cell-{name}",
                data_hand=name,
                data_weight=round(100 * weight),
                style=f"--weight:{weight:.0%}" if weight else None,
                aria_pressed="true" if weight == 1 else "mixed" if weight else "false",
                aria_description=f"weight {weight:.0%}, {left} left" if weight else None,
                tabindex=-1 if cells else 0,
            )[name, bool(weight) and span(aria_hidden="true")[left]]
        )
    return div(".range-grid", style=f"--size:{size}", role="group", aria_label="Hands")[cells]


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
