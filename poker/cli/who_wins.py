"""The showdown command."""

from argparse import Namespace
from functools import partial

from poker.cards.money import read_amounts
from poker.cli.output import answer, capitals, codes, complain, hand_data
from poker.coach.facts.outs import comebacks
from poker.errors import PokerError, SharedCardError
from poker.odds.planes import finish
from poker.referee.showdowns import Contest, read_contest, read_folded
from poker.words.on_winners import comeback, pot_lines
from poker.words.verdicts import verdict_line


def who_wins(args: Namespace) -> int:
    contest = _read_contest(args)
    seats = range(len(contest.cards))
    hands = [contest.hands.get(seat) for seat in seats]
    names = [
        hand.name if hand else "not shown" if seat in contest.live else "folded"
        for seat, hand in zip(seats, hands)
    ]
    lines = [verdict_line(names, contest.winners)]
    reason = contest.reason().text
    data: dict[str, object] = {
        "winners": contest.winners,
        "hands": [hand and hand_data(hand) for hand in hands],
        "reason": reason,
    }
    if args.why:
        lines += [
            f"{contest.names[seat]}: {capitals(hand)}" for seat, hand in contest.hands.items()
        ]
        lines.append(reason)
        behind = finish(comebacks(contest))
        for found in behind:
            text = comeback(contest.names[found.player], found, len(contest.at.board) == 4)
            lines.append(f"{text} {capitals(found.wins + found.ties)}".strip())
        data["outs"] = [
            {"player": player, "wins": codes(wins), "ties": codes(ties)}
            for player, wins, ties in behind
        ]
    if args.bets is not None:
        _add_pots(args, contest, lines, data)
    elif args.dead_money:
        raise PokerError("--dead-money needs --bets.")
    return answer(args, lines, data)


def _read_contest(args: Namespace) -> Contest:
    folded = read_folded(args.folded, len(args.hands))
    read = partial(
        read_contest, args.hands, board=args.board, game=args.game, rules=args.rules, folded=folded
    )
    try:
        return read()
    except SharedCardError as error:
        contest = read(shared_cards=True)
        complain(f"Warning: {error}")
        return contest


def _add_pots(args: Namespace, contest: Contest, lines: list[str], data: dict[str, object]) -> None:
    bets = [(f"Bet {number}", text) for number, text in enumerate(args.bets.split(","), 1)]
    amounts = read_amounts([("Dead money", args.dead_money), *bets])
    paid = contest.settle(amounts.values[1:], amounts.values[0])
    lines += pot_lines(paid, contest.names, amounts.show)
    lines.append(f"Payouts: {', '.join(map(amounts.show, paid.payouts))}")

    def number(value: int) -> float:
        return value / 100 if amounts.in_cents else value

    data["pots"] = [
        pot._asdict() | {"amount": number(pot.amount), "shares": list(map(number, pot.shares))}
        for pot in paid.pots
    ]
    data["refunds"], data["payouts"] = ([*map(number, each)] for each in paid[1:])
