"""The Showdown screen: who wins, why, and who gets the chips."""

from htpy import Node, button, div, li, p, ul

from poker.cards.money import read_amounts
from poker.coach.facts.outs import Comeback, comebacks
from poker.errors import PokerError, SharedCardError, whole_number
from poker.ranking.names import listed
from poker.ranking.rules import STANDARD
from poker.referee.showdowns import Contest, read_contest, read_folded
from poker.web.parts.fields import card_fields
from poker.web.parts.glossary import explained
from poker.web.parts.lineup import lineup, pots
from poker.web.parts.markup import card_row, figures, headline, panel, prompt
from poker.web.runtime.address import Address
from poker.web.runtime.updates import Question, Screen, run, show
from poker.words import on_winners as words

LONGEST_NAME = 24


def answer(question: Question) -> Screen:
    address = question.address
    yield card_fields(address, "p")
    if address.is_blank("p", "board", "folded"):
        yield show(status=prompt("Who wins?", "Tap each player's cards, then the shared ones."))
        return
    try:
        contest = _read_contest(address)
    except SharedCardError as error:
        offer = button(type="button", data_switch_on="decks")["Use separate decks"]
        hint = "If the hands come from different decks, turn on separate decks."
        yield show(alert=p[f"{error} {hint}"], controls=offer)
        return
    takings, payouts, refusal = "", None, None
    try:
        if not address.is_blank("bets", "bet", "deadmoney"):
            takings, payouts = _payouts(contest, address)
    except PokerError as error:
        refusal = p[str(error)]
    lines = contest.reason().text, takings, _switches(contest, address)
    fives = bool(contest.hands) and panel("The best fives", lineup(contest))
    yield show(
        status=headline(words.headline(contest), *lines),
        alert=refusal,
        detail=[payouts, fives, div("#outs")],
    )
    if behind := (yield from run(comebacks(contest))):
        yield show(outs=_comebacks(contest, behind))


def _read_contest(address: Address) -> Contest:
    players = address.all("p") or [""]
    return read_contest(
        players,
        board=address.get("board"),
        game=address.get("game") or None,
        rules=address.get("rules", "standard"),
        shared_cards=bool(address.get("decks")),
        folded=read_folded(address.get("folded"), len(players)),
        names=[name.strip()[:LONGEST_NAME] for name in address.all("name")],
    )


def _switches(contest: Contest, address: Address) -> str:
    rules = contest.at.rules
    unusual = f"The {rules.name} rules are on: {rules.summary}. " * (rules != STANDARD)
    return unusual + "Separate decks are on." * bool(address.get("decks"))


def _payouts(contest: Contest, address: Address) -> tuple[str, Node]:
    """In a line, and in full."""
    seats = len(contest.cards)
    in_a_list = address.get("bets").split(",") if address.get("bets") else [""] * seats
    bets = address.all("bet") or in_a_list
    places = [f"{name}'s bet" for name in contest.names] + ["A bet"] * len(bets)
    amounts = read_amounts([("Dead money", address.get("deadmoney")), *zip(places, bets)])
    dead_money, *stakes = amounts.values
    unsaid = [
        contest.names[at] for at, bet in enumerate(bets) if at in contest.live and not bet.strip()
    ]
    if unsaid and any(stakes):
        return f"To see the payouts, add the bet of {listed(unsaid)}.", None
    dealer = whole_number(address.get("button", str(seats)), "The button's seat", 1, seats)
    paid = contest.settle(stakes, dead_money, first=dealer % seats)
    rows = [
        (name, amounts.show(stake), amounts.show(payout))
        for name, stake, payout in zip(contest.names, stakes, paid.payouts)
    ]
    return words.takings(contest, paid, amounts.show), panel(
        "Who gets what",
        figures("Payouts", ("Player", "Put in", "Takes"), rows),
        pots(contest, paid, amounts.show),
    )


def _comebacks(contest: Contest, behind: list[Comeback]) -> Node:
    on_turn = len(contest.at.board) == 4
    items = [
        li[
            p[explained(words.comeback(contest.names[found.player], found, on_turn))],
            bool(found.wins) and card_row(found.wins, "small"),
            bool(found.ties) and p(".group")["Level: ", card_row(found.ties, "small")],
        ]
        for found in behind
    ]
    return panel("What the next card can change", ul(".stack")[items])
