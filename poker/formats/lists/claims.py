"""All that one line of someone's own answers says about a deal."""

import re
from dataclasses import dataclass, field
from typing import Literal

from poker.cards.card import Card, Rank
from poker.cards.notation import CARD_PATTERN, read_text
from poker.errors import PokerError, quoted
from poker.formats.lists.result_words import (
    CATEGORY_PATTERN,
    DRAW_PATTERN,
    RANK_WORD_PATTERN,
    RANK_WORDS,
    SEAT_WORDS,
    WINS_PATTERN,
)

_ECHO = re.compile(rf"(?<!\w){CARD_PATTERN}(?:[ ,;\t]*{CARD_PATTERN}){{4,}}(?!\w)")
_TOKEN = re.compile(
    r"(?:(?:player|hand|p)[ _#]*(?P<player>[0-9]{1,2}|one|two)"
    rf"|(?P<seat>{'|'.join(SEAT_WORDS)})|(?P<category>{CATEGORY_PATTERN})s?"
    rf"|(?P<draw>{DRAW_PATTERN})|(?P<wins>{WINS_PATTERN})|(?P<beats>beats?)|(?P<loses>los[et]s?)"
    rf"|(?P<rank>{RANK_WORD_PATTERN}|(?-i:[TJQK]|A(?! (?!high|over|and)\w))|(?:10|[2-9])'?s)"
    r"|(?P<number>[0-9]{1,2})|(?P<versus>vs?|versus|against)|(?P<high>high)|(?P<with>with)"
    r"|of|over|full|and|kicker|an?|the|is|it'?s?|has|between|players?|hands?|results?|pot"
    r"|(?P<unknown>\w+|(?<![\w)])-[0-9]+))(?!\w)",
    re.IGNORECASE,
)
# A number is a rank, and not a player, in "Pair (5)", "4 over 2" or "8 high".
_BEFORE_A_RANK = re.compile(r"(?:\(|:|\bof|\bover|\band|\bkicker) ?$", re.IGNORECASE)
_AFTER_A_RANK = re.compile(r"[ -](?:high|over|full|kicker)", re.IGNORECASE)

Whose = int | Literal["winner", "loser"] | None


@dataclass
class NamedHand:
    name: str  # a key of CATEGORY_WORDS
    ranks: list[Rank]
    whose: Whose = None  # None leaves it to the order


@dataclass
class Claims:
    winners: list[int] = field(default_factory=list)
    losers: list[int] = field(default_factory=list)
    draw: bool = False
    hands: list[NamedHand] = field(default_factory=list)
    cards: set[Card] = field(default_factory=set)  # the deal, repeated


class _Reader:
    def __init__(self) -> None:
        self.claims, self.last = Claims(), ""
        self._top: list[Rank] = []  # said before the category: "ace-high flush"
        self._beaten = False
        self._owned: list[tuple[int, NamedHand]] = []

    def player(self, player: int) -> None:
        if self.last == "versus" and not self.claims.hands:
            self.last = ""  # "Player 1 vs Player 2" names no winner
        else:
            (self.claims.losers if self._beaten else self.claims.winners).append(player)
            self.last = "player"

    def category(self, name: str) -> None:
        claims, hand = self.claims, NamedHand(name, self._top)
        if self._beaten or self.last == "with":
            hand.whose = "loser" if self._beaten else "winner"
        elif self.last == "versus" and claims.hands and claims.hands[-1].whose == "winner":
            hand.whose = "loser"
        if self.last == "player" and not self._beaten:
            self._owned.append((claims.winners[-1], hand))
        claims.hands.append(hand)
        self._top, self.last = [], "hand"

    def rank(self, rank: Rank) -> None:
        (self.claims.hands[-1].ranks if self.last == "hand" else self._top).append(rank)

    def word(self, kind: str) -> None:
        claims = self.claims
        self._end_high_card()
        if self.last == "player" and not self._beaten and kind in ("loses", "versus"):
            claims.losers += [claims.winners[-1]] if kind == "loses" else []
            claims.winners.pop()
        elif self.last == "hand" and kind in ("beats", "wins", "loses"):
            claims.hands[-1].whose = "loser" if kind == "loses" else "winner"
        self._beaten = self._beaten or kind == "beats"
        claims.draw = claims.draw or kind == "draw"
        if kind != "with" or self.last != "hand":
            self.last = kind

    def _end_high_card(self) -> None:
        if self._top:
            self.category("highcard")

    def finish(self) -> Claims:
        self._end_high_card()
        # "Player 2: Pair" names the winner, but not beside "Player 1: Flush".
        for player, hand in self._owned if len(self._owned) > 1 else []:
            said, hand.whose = hand.whose, player
            self.claims.losers += [player] if said == "loser" else []
            if said != "winner" and player in self.claims.winners:
                self.claims.winners.remove(player)
        return self.claims


def read_claims(answer: str) -> Claims:
    reader = _Reader()
    reader.claims.cards = {card for echo in _ECHO.findall(answer) for card in read_text(echo)}
    text = _ECHO.sub(" ", answer)
    for token in _TOKEN.finditer(text):
        if token["unknown"]:
            raise _unreadable(token[0])
        _take(reader, token)
    claims = reader.finish()
    if not (claims.winners or claims.losers or claims.draw or claims.hands):
        raise _unreadable(answer)
    return claims


def _take(reader: _Reader, token: re.Match[str]) -> None:
    kind, text = token.lastgroup, token.string
    word = token[kind or 0].lower()
    if kind == "number" and 2 <= int(word) <= 10:
        follows = reader.last == "hand" and _BEFORE_A_RANK.search(text, 0, token.start())
        if _AFTER_A_RANK.match(text, token.end()) or (follows and not _wins_next(token)):
            kind = "rank"
    match kind:
        case "number" if not int(word):
            reader.word("draw")
        case "number" | "player":
            reader.player(["one", "two"].index(word) if word.isalpha() else int(word) - 1)
        case "seat":
            reader.player(SEAT_WORDS[word])
        case "category":
            reader.category(re.sub("[ _-]", "", word))
        case "rank":
            reader.rank(RANK_WORDS.get(word) or read_text(word.rstrip("'s"))[0].rank)
        case "wins" if word.startswith("winner"):
            reader.word("winner")
        case str() if kind != "high":
            reader.word(kind)


def _wins_next(token: re.Match[str]) -> bool:
    return bool(re.match(f" (?:{WINS_PATTERN})", token.string[token.end() :], re.IGNORECASE))


def _unreadable(text: str) -> PokerError:
    return PokerError(
        f"{quoted(text.strip())} is not a winner or a category. "
        "Write 1, Player 2, Draw or Full House."
    )
