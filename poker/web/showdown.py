"""The Showdown screen: who wins, why, and who gets the chips."""

from htpy import Node, button, div, li, p, ul

from poker.advice.outs import Comeback, comebacks
from poker.errors import PokerError, SharedCardError, whole_number
from poker.money import read_amounts
from poker.names import listed
from poker.rules import STANDARD
from poker.showdowns import Table, read_folded, read_table
from poker.web.address import Address
from poker.web.fields import card_fields
from poker.web.glossary import explained
from poker.web.lineup import lineup, pots
from poker.web.markup import card_row, figures, headline, panel, prompt
from poker.web.updates import Question, Screen, run, show
from poker.words import showdown as words

LONGEST_NAME = 24


def answer(question: Question) -> Screen:
    address = question.address
    yield card_fields(address, "p")
    if address.is_blank("p", "board", "folded"):
        yield show(status=prompt("Who wins?", "Tap each player's cards, then the shared ones."))
        return
    try:
        table = _read_table(address)
    except SharedCardError as error:
        offer = button(type="button", data_switch_on="decks")["Use separate decks"]
        hint = "If the hands come from different decks, turn on separate decks."
        yield show(alert=p[f"{error} {hint}"], controls=offer)
        return
    takings, payouts, refusal = "", None, None
    try:
        if not address.is_blank("bets", "bet", "deadmoney"):
            takings, payouts = _payouts(table, address)
    except PokerError as error:
        refusal = p[str(error)]
    lines = table.reason().text, takings, _switches(table, address)
    fives = bool(table.hands) and panel("The best fives", lineup(table))
    yield show(
        status=headline(words.headline(table), *lines),
        alert=refusal,
        detail=[payouts, fives, div("#outs")],
    )
    if behind := (yield from run(comebacks(table))):
        yield show(outs=_comebacks(table, behind))


def _read_table(address: Address) -> Table:
    players = address.all("p") or [""]
    return read_table(
        players,
        board=address.get("board"),
        game=address.get("game") or None,
        rules=address.get("rules", "standard"),
        shared_cards=bool(address.get("decks")),
        folded=read_folded(address.get("folded"), len(players)),
        names=[name.strip()[:LONGEST_NAME] for name in address.all("name")],
    )


def _switches(table: Table, address: Address) -> str:
    rules = table.at.rules
    unusual = f"The {rules.name} rules are on: {rules.summary}. " * (rules != STANDARD)
    return unusual + "Separate decks are on." * bool(address.get("decks"))


def _payouts(table: Table, address: Address) -> tuple[str, Node]:
    """In a line, and in full."""
    seats = len(table.cards)
    in_a_list = address.get("bets").split(",") if address.get("bets") else [""] * seats
    bets = address.all("bet") or in_a_list
    places = [f"{name}'s bet" for name in table.names] + ["A bet"] * len(bets)
    amounts = read_amounts([("Dead money", address.get("deadmoney")), *zip(places, bets)])
    dead_money, *stakes = amounts.values
    unsaid = [
        table.names[at] for at, bet in enumerate(bets) if at in table.live and not bet.strip()
    ]
    if unsaid and any(stakes):
        return f"To see the payouts, add the bet of {listed(unsaid)}.", None
    dealer = whole_number(address.get("button", str(seats)), "The button's seat", 1, seats)
    paid = table.settle(stakes, dead_money, first=dealer % seats)
    rows = [
        (name, amounts.show(stake), amounts.show(payout))
        for name, stake, payout in zip(table.names, stakes, paid.payouts)
    ]
    return words.takings(table, paid, amounts.show), panel(
        "Who gets what",
        figures("Payouts", ("Player", "Put in", "Takes"), rows),
        pots(table, paid, amounts.show),
    )


def _comebacks(table: Table, behind: list[Comeback]) -> Node:
    on_turn = len(table.at.board) == 4
    items = [
        li[
            p[explained(words.comeback(table.names[found.player], found, on_turn))],
            bool(found.wins) and card_row(found.wins, "small"),
            bool(found.ties) and p(".group")["Level: ", card_row(found.ties, "small")],
        ]
        for found in behind
    ]
    return panel("What the next card can change", ul(".stack")[items])
