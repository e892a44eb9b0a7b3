"""The advice command."""

from argparse import Namespace

from poker.cards.card import NO_WILD_CARDS, read_cards
from poker.cli.output import answer, codes, hand_data
from poker.coach.advice import Advice
from poker.coach.assumptions import profiles_said
from poker.coach.facts.discards import best_discards, draws_held, outcomes, worth_showing
from poker.coach.facts.holding import ANY_HAND, Holding, Tightness, tightness_named
from poker.coach.facts.home_hands import made_hands
from poker.coach.facts.outs import Outs, outs
from poker.coach.facts.pot_odds import PotOdds, is_checked, price, read_pot_odds
from poker.coach.facts.rarity import rarity
from poker.coach.facts.strength import chance, chances, strength, threats
from poker.coach.review import decisions
from poker.coach.situation_keys import KEYS, asks_the_coach
from poker.coach.situations import situated_advice
from poker.errors import PokerError, whole_number
from poker.ranking.games import HOLDEM
from poker.ranking.hands import Hand, read_holding
from poker.ranking.names import TITLES
from poker.ranking.wilds import has_wild_cards, read_wild
from poker.steps import finish
from poker.table.entered import Entered, read_entered
from poker.table.replay import turn_of
from poker.table.setup import Said, is_whole_hand
from poker.words import draw as draw_words
from poker.words import holdings as words
from poker.words import home_hands
from poker.words.advice import (
    advice_without_chips,
    assumed_opponents,
    call_or_fold,
    reason,
    taken_for_granted,
    the_price,
    verdict_on,
    what_you_pay,
)
from poker.words.entered import state
from poker.words.figures import one_in, signs
from poker.words.games import read_as, rules_of

Section = tuple[list[str], dict[str, object]]


def advise(args: Namespace) -> int:
    holding = Holding(
        *read_holding(read_cards(args.cards), args.board, args.game, before_flop=True)
    )
    opponent = tightness_named("any" if args.opponent is None else args.opponent)
    said, odds = vars(args).get, _pot_odds(args)
    if has_wild_cards(holding.cards + holding.board, read_wild(args.wild)):
        raise PokerError(NO_WILD_CARDS)
    named: Section = (
        [read_as(holding.game)] if args.game is None else [],
        {"game": holding.game.name},
    )
    whole = is_whole_hand(said)
    if holding.game is not HOLDEM and (whole or any(map(said, KEYS))):
        raise PokerError(f"The coach reads the betting in hold'em, not in {holding.game.title}.")
    if whole:
        entered = read_entered(said, holding.cards, holding.board)
        holding = holding._replace(board=entered.hand.board)
    if holding.game.low:
        sections = [_lows(holding), named]
        if odds:
            sections.append(_price(holding, odds, ANY_HAND))
        return _answer(args, [*sections, _chances(holding), (rules_of(holding.game), {})])
    hand, improving = holding.best_five(), outs(holding)
    sections = [_verdict(holding, hand, improving), named]
    if whole:
        sections.append(_whole_hand(entered, said))
    elif asks_the_coach(holding.game, said, odds):
        sections.append(_coach(holding, args, odds))
    elif odds:
        sections.append(_price(holding, odds, opponent))
    if hand and holding.game.has_draw:
        opponents = whole_number(args.opponents, "--opponents", 1, 4)
        sections.append(_discards(holding, hand, [opponent] * opponents))
    sections += [_outs(improving), _threats(holding), _chances(holding), _rankings(holding, hand)]
    return _answer(args, sections)


def _pot_odds(args: Namespace) -> PotOdds | None:
    if not is_checked(vars(args).get) and bool(args.total or args.pot) != bool(args.bet):
        raise PokerError("Give --bet together with --total or --pot.")
    if args.bet is not None and args.actions:
        raise PokerError("Give --actions or --bet, but not both: the moves say what is to call.")
    return read_pot_odds(vars(args).get)


def _answer(args: Namespace, sections: list[Section]) -> int:
    text = "\n\n".join("\n".join(lines) for lines, _ in sections if any(lines))
    return answer(args, [text], {key: value for _, data in sections for key, value in data.items()})


def _verdict(holding: Holding, hand: Hand | None, improving: Outs | None) -> Section:
    found = strength(holding)
    draws = draws_held(holding.cards) if holding.game.has_draw else []
    verdict = words.verdict(found, improving, draws)
    if not hand:
        return [verdict], {"verdict": verdict, "start": found._asdict()}
    return [hand.name, verdict], {"verdict": verdict, "hand": hand_data(hand)}


def _lows(holding: Holding) -> Section:
    made = made_hands(holding)
    verdict = home_hands.verdict(holding, finish(chance(holding, [ANY_HAND])))
    lines, data = [home_hands.names(made), verdict], dict[str, object](verdict=verdict)
    for key, each in zip(("hand", "low"), made):
        data[key] = each.hand and hand_data(each.hand)
        lines += home_hands.remarks(each, holding)
        lines += [f"{line} {signs(cards)}" for line, cards in home_hands.outs(each, holding)]
    return lines, data


def _price(holding: Holding, odds: PotOdds, bettor: Tightness) -> Section:
    found = finish(price(holding, odds, bettor))
    call, final_pot = odds.show(odds.call), odds.show(odds.final_pot)
    assumed = words.price_assumes(call, final_pot, found, bettor, holding.game)
    lines = [words.price_verdict(found), assumed]
    return lines, {
        "price": {"needed": found.needed, "held": found.held.equity, "call": found.worth_it}
    }


def _coach(holding: Holding, args: Namespace, odds: PotOdds | None) -> Section:
    found = situated_advice(holding, vars(args).get, odds)
    advice, said = found.advice, advice_without_chips(found.advice)
    data: dict[str, object] = {"advice": {"action": advice.action.value, "reason": said}}
    if odds:
        data["price"] = {"needed": odds.needed, "held": advice.share, "call": advice.worth_a_call}
        return [call_or_fold(advice, odds), what_you_pay(odds), taken_for_granted(found)], data
    return [said, taken_for_granted(found)], data


def _whole_hand(entered: Entered, said: Said) -> Section:
    if entered.fault:
        raise PokerError(entered.fault)
    hand, view = entered.hand, turn_of(entered.hand)
    profiles = profiles_said(said, hand, entered.setup.kinds)
    earlier = list(decisions(hand, profiles=profiles))
    lines = [f"{each.view.stage}: {verdict_on(each)}" for each in earlier]
    data: dict[str, object] = {
        "decisions": [
            {"taken": it.taken.value, "advised": it.advice.action.value, "cost": round(it.cost, 2)}
            for it in earlier
        ]
    }
    if not view or view.player != hand.hero:
        lead, line = state(entered)
        return [*lines, f"{lead}. {line}"], data
    advice = Advice(view, profiles)
    amount = advice.amount and float(advice.amount)
    data["advice"] = {"action": advice.action.value, "amount": amount, "reason": reason(advice)}
    if needed := advice.turn.pot_odds:
        data["price"] = {"needed": needed, "held": advice.share, "call": advice.worth_a_call}
    return [*lines, f"{reason(advice)} {the_price(view)}".strip(), assumed_opponents(advice)], data


def _discards(holding: Holding, hand: Hand, opponents: list[Tightness]) -> Section:
    cards, now = holding.cards, hand.category
    lines, data = [draw_words.discards_assume(len(opponents), opponents[0], holding.game)], []
    ranked = finish(best_discards(cards, opponents))
    for choice in worth_showing(ranked):
        made = finish(outcomes(cards, choice.thrown))
        result = draw_words.discard_result(cards, choice, made, now)
        why = draw_words.why_first(cards, ranked) if choice is ranked[0] else ""
        lines.append(f"  {draw_words.throw(cards, choice.thrown)}. {result} {why}".rstrip())
        ways = {kind.name: count for kind, count in made.ways.items()}
        data.append(
            {
                "throw": codes(choice.thrown),
                "share": choice.equity,
                "standard": choice.standard,
                "outcomes": ways,
            }
        )
    return lines, {"discards": data}


def _outs(found: Outs | None) -> Section:
    if not found:
        return [], {}
    lines = [words.outs_in_full(found)]
    for kind, cards in found.by_category.items():
        lines.append(f"  {'A higher ' if kind is found.now else ''}{TITLES[kind]}: {signs(cards)}")
    return lines, {
        "draws": [draw.value for draw in found.draws],
        "outs": {kind.name: codes(cards) for kind, cards in found.by_category.items()},
        "by_river": found.by_river,
    }


def _threats(holding: Holding) -> Section:
    if holding.before_flop:
        return [], {}
    standing, groups = finish(threats(holding))
    lines = [words.standing_in_full(standing)] + [
        f"  {TITLES[kind]}: {words.ways(count, standing)}, such as {signs(examples[0])}"
        for kind, count, examples in groups
    ]
    by_category = {group.category.name: group.ways for group in groups}
    return lines, {"standing": standing._asdict(), "beaten_by": by_category}


def _chances(holding: Holding) -> Section:
    found = finish(chances(holding))
    lines = [words.CHANCES_ASSUME, *(f"  {words.against(chance)}" for chance in found)]
    return lines, {"chances": [chance._asdict() for chance in found]}


def _rankings(holding: Holding, hand: Hand | None) -> Section:
    cards, shares = rarity(holding.game)
    own = hand.category if hand else None
    lines = [f"What beats what, and how often {cards} random cards make it:"] + [
        f"  {TITLES[kind]}: {one_in(share)}{' (yours)' if kind is own else ''}"
        for kind, share in shares.items()
    ]
    return lines, {"rarity": {kind.name: share for kind, share in shares.items()}}
