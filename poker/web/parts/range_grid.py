"""A range as the usual grid: pairs on the diagonal, suited hands above it."""

from collections.abc import Container, Iterable, Iterator, Mapping

from htpy import Element, div
from markupsafe import Markup

from poker.ranges.combos import Weights, grid, starting_hands
from poker.ranking.games import HOLDEM, Game


def hand_weights(weights: Weights, seen: Iterable[int] = ()) -> dict[str, float]:
    """The mean weight of each starting hand's combinations, but for those with a card seen."""
    means, unseen = {}, set(seen).isdisjoint
    for hand, combos in starting_hands().items():
        live = [weights.get(combo, 0) for combo in filter(unseen, combos)]
        means[hand] = sum(live) / len(live) if live else 0
    return means


def range_grid(
    hands: Mapping[str, float],
    label: str,
    *,
    lit: Mapping[str, float] | None = None,
    marked: str = "",
    among: Container[str] | None = None,
    figures: Mapping[str, str] | None = None,
    small: bool = False,
    game: Game = HOLDEM,
) -> Element:
    """A picture of starting hands, each filled to its weight. Screen readers get only the label.

    `lit` fills some in a second colour, `marked` rings one, and `figures` go under the names.
    Hands that aren't `among` those given are grey. A small grid has no text.
    """
    cells = []
    for hand in _hands(game):
        fill = _fill(hands.get(hand, 0), lit.get(hand, 0) if lit else 0)
        absent = among is not None and hand not in among
        ring = ' class="marked"' if hand == marked else ' class="absent"' if absent else ""
        text = "" if small else _text(hand, figures.get(hand, "") if figures else "")
        cells.append(f'<span data-cell="{hand}"{ring}{fill}>{text}</span>')
    return _frame(cells, game, role="img", label=label, small=small)


def button_grid(
    hands: Mapping[str, float],
    label: str,
    *,
    marked: str = "",
    figures: Mapping[str, str] | None = None,
    remarks: Mapping[str, str] | None = None,
    name: str = "cell",
    game: Game = HOLDEM,
) -> Element:
    """The same, as buttons. `remarks` are for screen readers; `name` starts ids."""
    cells: list[str] = []
    for hand in _hands(game):
        weight = hands.get(hand, 0)
        pressed = "true" if weight == 1 else "mixed" if weight else "false"
        ring = ' class="marked"' if hand == marked else ""
        remark = remarks.get(hand) if remarks else None
        said = Markup(' aria-description="{}"').format(remark) if remark else ""
        stop = hand == marked if marked else not cells
        cells.append(
            f'<button type="button" id="{name}-{hand}" data-hand="{hand}" aria-label="{hand}"'
            f' data-weight="{round(100 * weight)}" aria-pressed="{pressed}"'
            f' tabindex="{0 if stop else -1}"{ring}{said}{_fill(weight, 0)}>'
            f"{_text(hand, figures.get(hand, '') if figures else '')}</button>"
        )
    return _frame(cells, game, role="group", label=label, small=False)


def _hands(game: Game) -> Iterator[str]:
    size = len(game.deck) // 4
    return (hand for row in grid()[:size] for hand in row[:size])


def _fill(weight: float, lit: float) -> str:
    parts = [f"--{name}:{part:.0%}" for name, part in (("weight", weight), ("lit", lit)) if part]
    return f' style="{";".join(parts)}"' if parts else ""


def _text(hand: str, figure: str) -> str:
    """The s or o stands apart, since a narrow grid has no room for it."""
    below = Markup('<b data-figure="{}"></b>').format(figure) if figure else ""
    return f"{hand[:2]}<i>{hand[2:]}</i>{below}"


def _frame(cells: list[str], game: Game, *, role: str, label: str, small: bool) -> Element:
    """The cells are joined as text, which is several times quicker than as elements."""
    return div(
        class_=["range-grid", small and "small"],
        style=f"--size:{len(game.deck) // 4}",
        role=role,
        aria_label=label,
    )[Markup("".join(cells))]
