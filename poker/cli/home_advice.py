"""The advice command, in a game with lows."""

from argparse import Namespace

from poker.cli.output import answer, hand_data
from poker.coach.facts.holding import Holding
from poker.coach.facts.home_hands import low_outs, made_hands
from poker.coach.facts.price import Price, read_pot_and_bet
from poker.coach.facts.strength import chances
from poker.odds.planes import finish
from poker.words import on_home_hands as words
from poker.words.figures import signs
from poker.words.on_games import rules_of
from poker.words.on_holdings import CHANCES_ASSUME, against


def advise_on_lows(args: Namespace, holding: Holding) -> int:
    made, found = made_hands(holding), finish(chances(holding))
    verdict = words.verdict(holding, found[0])
    lines = [words.names(made), verdict]
    data: dict[str, object] = {"verdict": verdict, "chances": [each._asdict() for each in found]}
    for key, each in zip(("hand", "low"), made):
        data[key] = each.hand and hand_data(each.hand)
        lines += words.remarks(each, holding)
        if each.side.low and (outs := low_outs(holding, *each)):
            listing = zip(words.low_outs(outs), outs)
            lines += [f"{line} {signs(cards)}" for line, cards in listing if cards]
    if args.bet is not None:
        amounts = read_pot_and_bet(args.pot, args.bet)
        pot, bet = amounts.values
        price = Price(bet, pot + 2 * bet, found[0])
        lines += ["", *words.price(price, amounts.show(bet), amounts.show(price.final_pot))]
        data["price"] = {"needed": price.needed, "held": price.held.share, "call": price.worth_it}
    lines += ["", CHANCES_ASSUME, *(f"  {against(each)}" for each in found)]
    return answer(args, [*lines, "", *rules_of(holding.game)], data)
