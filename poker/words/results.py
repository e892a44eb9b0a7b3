"""Money won and lost over many hands."""

from poker.english import counted
from poker.table.events import Money
from poker.tracker.results import Results

_SIGNS = {"USD": "$", "EUR": "€", "GBP": "£", "INR": "₹", "CNY": "¥", "CAD": "C$"}
_CURRENCIES = {"USD": "US dollars", "EUR": "Euros", "GBP": "Pounds"}
PICKED = "Hands that you entered are left out, since you picked them."


def is_chips(currency: str) -> bool:
    return currency.endswith(" chips")


def currency_name(currency: str) -> str:
    return _CURRENCIES.get(currency, currency)


def figure(amount: Money | float, currency: str, *, signed: bool = False) -> str:
    """Such as `$1.50`, or `1,500` for chips."""
    size = round(abs(float(amount)), 2)
    digits = f"{size:,.0f}" if size == int(size) else f"{size:,.2f}"
    sign = "−" if amount < 0 and size else "+" if signed and size else ""
    if is_chips(currency) or currency in _SIGNS:
        return f"{sign}{_SIGNS.get(currency, '')}{digits}"
    return f"{sign}{digits} {currency}"


def money(amount: Money | float, currency: str) -> str:
    """For a sentence, where chips are named."""
    shown = figure(amount, currency)
    return f"{shown} {'chip' if shown == '1' else 'chips'}" if is_chips(currency) else shown


def blinds(amount: float, *, signed: bool = False) -> str:
    """Only a small number has a decimal."""
    size = abs(amount)
    digits = f"{size:,.0f}" if size >= 10 else f"{size:.1f}".removesuffix(".0")
    return ("" if digits == "0" else "−" if amount < 0 else "+" if signed else "") + digits


def big_blinds(amount: float) -> str:
    return "1 big blind" if blinds(amount) == "1" else f"{blinds(amount)} big blinds"


def standing(results: Results, *, in_blinds: bool = False) -> str:
    net = results.blinds if in_blinds else results.net
    size = big_blinds(abs(results.blinds)) if in_blinds else money(max(net, -net), results.currency)
    lead = f"{'Up' if net > 0 else 'Down'} {size}" if round(net, 2) else "Even"
    return f"{lead} after {counted(len(results.hands), 'hand')}"


def hand_result(net: Money, currency: str) -> str:
    if not net:
        return "You break even"
    return f"You {'win' if net > 0 else 'lose'} {money(max(net, -net), currency)}"


def on_luck(results: Results, *, in_blinds: bool = False) -> str:
    """In the unit of the figures beside it: with mixed stakes, the two can point opposite ways."""
    if not results.luck_known:
        return "Working out the luck of your all-ins…"
    said = [_luck_of_all_ins(results, in_blinds)] if results.all_ins else []
    if failed := results.failed_all_ins:
        said.append(
            f"The luck of {counted(failed, 'all-in')} couldn't be worked out, and is left in."
        )
    return (
        " ".join(said)
        or "You were never all-in with cards to come, so there is no luck to take out."
    )


def _luck_of_all_ins(results: Results, in_blinds: bool) -> str:
    all_ins = counted(results.all_ins, "all-in")
    luck = sum(results.luck(in_blinds=True)) if in_blinds else float(results.net) - results.adjusted
    least = 1 if in_blinds else min(float(hand.summary.big_blind) for hand in results.hands)
    if abs(luck) < least:
        return f"Your {all_ins} paid just what the cards were worth."
    size = big_blinds(abs(luck)) if in_blinds else money(abs(luck), results.currency)
    return (
        f"You were {'lucky' if luck > 0 else 'unlucky'}: your {all_ins} paid "
        f"{size} {'more' if luck > 0 else 'less'} than the cards were worth."
    )


def on_win_rate(results: Results, *, fair: bool = True) -> str:
    """Hands that a filter picked by their cards or their play are not a `fair` sample."""
    rate, margin = results.per_hundred, results.margin
    said = f"That is {blinds(rate, signed=True)} big blinds per 100 hands"
    if not fair:
        return f"{said} of this kind, give or take {blinds(margin)}."
    if len(results.hands) < 100:
        return f"{said}, but so few hands say nothing of your skill."
    verdict = {
        1: "you are probably a winner in these games",
        0: "too close to tell whether you win or lose",
        -1: "you are probably a loser in these games",
    }[results.verdict]
    return f"{said}, give or take {blinds(margin)}: {verdict}."
