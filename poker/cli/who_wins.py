"""The showdown command."""

from argparse import Namespace
from functools import partial

from poker.advice.outs import comebacks
from poker.cli.output import answer, capitals, codes, complain, hand_data
from poker.errors import PokerError, SharedCardError
from poker.money import read_amounts
from poker.odds.planes import finish
from poker.showdowns import Table, read_folded, read_table
from poker.words.showdown import comeback, pot_lines
from poker.words.verdicts import verdict_line


def who_wins(args: Namespace) -> int:
    table = _read_table(args)
    seats = range(len(table.cards))
    hands = [table.hands.get(seat) for seat in seats]
    names = [
        hand.name if hand else "not shown" if seat in table.live else "folded"
        for seat, hand in zip(seats, hands)
    ]
    lines = [verdict_line(names, table.winners)]
    reason = table.reason().text
    data: dict[str, object] = {
        "winners": table.winners,
        "hands": [hand and hand_data(hand) for hand in hands],
        "reason": reason,
    }
    if args.why:
        lines += [f"{table.names[seat]}: {capitals(hand)}" for seat, hand in table.hands.items()]
        lines.append(reason)
        behind = finish(comebacks(table))
        for found in behind:
            text = comeback(table.names[found.player], found, len(table.at.board) == 4)
            lines.append(f"{text} {capitals(found.wins + found.ties)}".strip())
        data["outs"] = [
            {"player": player, "wins": codes(wins), "ties": codes(ties)}
            for player, wins, ties in behind
        ]
    if args.bets is not None:
        _add_pots(args, table, lines, data)
    elif args.dead_money:
        raise PokerError("--dead-money needs --bets.")
    return answer(args, lines, data)


def _read_table(args: Namespace) -> Table:
    folded = read_folded(args.folded, len(args.hands))
    read = partial(
        read_table, args.hands, board=args.board, game=args.game, rules=args.rules, folded=folded
    )
    try:
        return read()
    except SharedCardError as error:
        table = read(shared_cards=True)
        complain(f"Warning: {error}")
        return table


def _add_pots(args: Namespace, table: Table, lines: list[str], data: dict[str, object]) -> None:
    bets = [(f"Bet {number}", text) for number, text in enumerate(args.bets.split(","), 1)]
    amounts = read_amounts([("Dead money", args.dead_money), *bets])
    paid = table.settle(amounts.values[1:], amounts.values[0])
    lines += pot_lines(paid, table.names, amounts.show)
    lines.append(f"Payouts: {', '.join(map(amounts.show, paid.payouts))}")

    def number(value: int) -> float:
        return value / 100 if amounts.in_cents else value

    data["pots"] = [
        pot._asdict() | {"amount": number(pot.amount), "shares": list(map(number, pot.shares))}
        for pot in paid.pots
    ]
    data["refunds"], data["payouts"] = ([*map(number, each)] for each in paid[1:])
