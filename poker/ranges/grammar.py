"""Ranges: the one grammar for reading them, and the short way to write them."""

import re
from collections.abc import Iterator
from itertools import accumulate, groupby
from typing import NamedTuple

from poker.cards.card import CARDS, RANK_LETTERS
from poker.cards.notation import RANK_PATTERN, SUIT_PATTERN, read_cards
from poker.errors import PokerError, quoted
from poker.ranges.combos import Combo, Weights, combo_of, label, starting_hands, write_combo
from poker.ranges.hand_order import HAND_ORDER
from poker.ranking.games import HOLDEM, Game

LONGEST_RANGE = 64 * 1024
ACE = 12

_NUMBER = r"(?:[0-9]{1,12}(?:\.[0-9]{0,30})?|\.[0-9]{1,30})"
_TOKEN = re.compile(rf"\[/?{_NUMBER}%?\]|(?:(?!\[/?{_NUMBER}%?\])[^\s,;])+")
_BRACKET = re.compile(rf"\[(/?)({_NUMBER})%?\]")
_WEIGHT = re.compile(rf"({_NUMBER})(%?)")
_HAND = re.compile(r"([2-9TJQKAX])([2-9TJQKAX])([SO]?)")
_COMBO = re.compile(f"(?:{RANK_PATTERN}{SUIT_PATTERN}){{2}}")
_TIDY = str.maketrans("–—", "--", "\"'‘’“”\ufe0f\ufeff")


class ReadRange(NamedTuple):
    weights: Weights
    lone_connectors: list[str]  # such as T9s, written T9s+ by someone who may have meant more
    has_percentage: bool


class _Hand(NamedTuple):
    high: int
    low: int
    kind: str  # "s", "o" or "" for both


class Range:
    """Weighted hole cards."""

    def __init__(self, text: str) -> None:
        if not isinstance(text, str):
            raise PokerError(f"A range is text, not {quoted(text)}.")
        self._text, self._weights = text, read_range(text).weights
        if not self._weights:
            raise PokerError("The range is empty.")

    def __len__(self) -> int:
        return len(self._weights)

    def __eq__(self, other: object) -> bool:
        return self._weights == other._weights if isinstance(other, Range) else NotImplemented

    def __hash__(self) -> int:
        return hash(frozenset(self._weights.items()))

    def __repr__(self) -> str:
        return f"Range({str(self)!r})"

    def __str__(self) -> str:
        return write_range(self._weights)


def source_text(hands: Range) -> str:
    """The range as it was written: what `15%` means depends on the game."""
    return hands._text


def read_range(text: str, game: Game = HOLDEM) -> ReadRange:
    if len(text) > LONGEST_RANGE or len(text.encode(errors="replace")) > LONGEST_RANGE:
        raise PokerError(f"A range can be {LONGEST_RANGE // 1024} KB long at most.")
    weights: Weights = {}
    bodies: dict[str, list[Combo]] = {}
    for token, body, weight in _weighted_tokens(text):
        if body not in bodies:
            bodies[body] = _combos_in_deck(token, body, game)
        weights.update(dict.fromkeys(bodies[body], weight))
    raised = (_read_hand(body[:-1]) for body in bodies if body.endswith("+"))
    return ReadRange(
        {combo: weight for combo, weight in weights.items() if weight},
        [_write_hand(hand) for hand in raised if hand and hand.low + 1 == hand.high < ACE],
        any(body.endswith("%") for body in bodies),
    )


def _weighted_tokens(text: str) -> Iterator[tuple[str, str, float]]:
    """Each token as typed, its hands, and its weight."""
    text = " ".join(text.translate(_TIDY).split())
    text = re.sub(r" ?([-:]) ?| ([%+])", r"\1\2", text)
    opened, usual = "", 1.0
    for token in _TOKEN.findall(text):
        if bracket := _BRACKET.fullmatch(token):
            closes, weight = bool(bracket[1]), _read_weight(token, f"{bracket[2]}%")
            if closes != bool(opened) or (closes and weight != usual):
                raise PokerError(f"{quoted(token)} is out of place. Write [50]AKo[/50].")
            opened, usual = ("", 1.0) if closes else (token, weight)
        else:
            body, colon, written = token.partition(":")
            yield token, body, _read_weight(token, written) if colon else usual
    if opened:
        raise PokerError(f"{quoted(opened)} is never closed. Write [50]AKo[/50].")


def _read_weight(token: str, written: str) -> float:
    match = _WEIGHT.fullmatch(written)
    if not match or (weight := float(match[1]) / (100 if match[2] else 1)) > 1:
        raise PokerError(f"The weight in {quoted(token)} must be from 0 to 1, or 0% to 100%.")
    return max(round(weight, 9), 1e-9) if weight else 0.0


def _combos_in_deck(token: str, body: str, game: Game) -> list[Combo]:
    if _COMBO.fullmatch(body):
        combos = [combo_of(read_cards(body))]
    elif labels := _labels(body, game):
        combos = [combo for name in labels for combo in starting_hands()[name]]
    else:
        raise PokerError(
            f"{quoted(token)} is not a hand or a range. Write AhKh, AKs, 77+, A5s-A2s or 15%."
        )
    if dealt := [combo for combo in combos if CARDS[combo[1]].rank >= game.lowest]:
        return dealt
    raise PokerError(f"{quoted(token)} is not in a short deck, which starts at the {game.lowest}s.")


def _labels(body: str, game: Game) -> list[str]:
    """The starting hands that a token names; none if it isn't understood."""
    if body.lower() == "random":
        return list(starting_hands())
    if (percent := _WEIGHT.fullmatch(body)) and percent[2]:
        return top_hands(float(percent[1]), game) if 0 < float(percent[1]) <= 100 else []
    return [
        label(high, low, suited)
        for high, low, kind in _span(body)
        for suited in {"s": [True], "o": [False], "": [True, False]}[kind]
    ]


def _span(body: str) -> list[_Hand]:
    start, dash, end = body.removesuffix("+").partition("-")
    first, raised = _read_hand(start), body.endswith("+")
    if not first:
        return []
    high, low, kind = first
    if low < 0:
        return [] if dash or raised else [_Hand(high, below, kind) for below in range(high)]
    if dash:
        last = None if raised else _read_hand(end)
    else:
        last = _Hand(*((ACE, ACE) if high == low else (high, high - 1)), kind) if raised else first
    if not last or last.kind != kind or last.low < 0:
        return []
    lows = range(min(low, last.low), max(low, last.low) + 1)
    if last.high - last.low == high - low:
        return [_Hand(step + high - low, step, kind) for step in lows]
    if last.high == high and high not in lows:
        return [_Hand(high, step, kind) for step in lows]
    return []


def _read_hand(text: str) -> _Hand | None:
    """An `x`, for any lower card, reads as rank -1."""
    match = text.isascii() and _HAND.fullmatch(text.upper().replace("10", "T"))
    if not match:
        return None
    low, high = sorted(RANK_LETTERS.find(letter) for letter in match.group(1, 2))
    return None if high < 0 or (high == low and match[3]) else _Hand(high, low, match[3].lower())


def upward_span(connector: str) -> str:
    """`T9s-AKs` for `T9s`."""
    return f"{connector}-AK{connector[2:]}"


def widened(text: str, connector: str) -> str:
    """The text with `T9s+`, however it is spelt, changed to `T9s-AKs`."""

    def replace(match: re.Match[str]) -> str:
        hand = _read_hand(match[1])
        return upward_span(connector) if hand and _write_hand(hand) == connector else match[0]

    return re.sub(r"\b(\w{2,4})\s?\+", replace, text)


def top_hands(percent: float, game: Game) -> list[str]:
    """The best starting hands, as near to this share of all combinations as whole hands come."""
    order = HAND_ORDER[game.name].split()
    totals = list(accumulate(len(starting_hands()[name]) for name in order))
    wanted = totals[-1] * percent / 100
    return order[: 1 + min(range(len(order)), key=lambda place: abs(totals[place] - wanted))]


def write_range(weights: Weights) -> str:
    if len(weights) == 1326 and len(set(weights.values())) == 1:
        return "random" + _write_weight(weights[1, 0])
    tokens = []
    for weight in sorted(set(weights.values()), reverse=True):
        tokens += [token + _write_weight(weight) for token in _write_equals(weights, weight)]
    return ",".join(tokens)


def _write_equals(weights: Weights, weight: float) -> Iterator[str]:
    chosen = {combo for combo, its_weight in weights.items() if its_weight == weight}
    whole = {name for name, combos in starting_hands().items() if chosen.issuperset(combos)}
    if whole:
        pairs = [_Hand(rank, rank, "") for rank in range(ACE, -1, -1)]
        yield from _write_runs(pairs, whole)
        for kind in "so":
            for high in range(ACE, 0, -1):
                lower = [_Hand(high, low, kind) for low in reversed(range(high))]
                yield from _write_runs(lower, whole)
    chosen.difference_update(*(starting_hands()[name] for name in whole))
    yield from map(write_combo, sorted(chosen, reverse=True))


def _write_runs(best_first: list[_Hand], whole: set[str]) -> Iterator[str]:
    names = [_write_hand(hand) for hand in best_first]
    for included, group in groupby(names, whole.__contains__):
        run = list(group)
        if included and len(run) == 1:
            yield run[0]
        elif included:
            yield f"{run[-1]}+" if run[0] == names[0] else f"{run[0]}-{run[-1]}"


def _write_hand(hand: _Hand) -> str:
    return RANK_LETTERS[hand.high] + RANK_LETTERS[hand.low] + hand.kind


def _write_weight(weight: float) -> str:
    return "" if weight == 1 else f":{weight:.9f}".rstrip("0")
