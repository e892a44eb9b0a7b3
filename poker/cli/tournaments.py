"""The commands for tournaments: prize shares, and push or fold for a whole table."""

from argparse import Namespace

from poker.cli.output import answer
from poker.ranges.notation import write_range
from poker.study.deals import read_list, split_of
from poker.study.push_fold import starting_hand
from poker.study.push_fold_table import read_table, solved
from poker.words import tournaments as words
from poker.words.figures import percent


def icm(args: Namespace) -> int:
    stacks = [
        *(it for text in args.chips for it in read_list(text, "Stack")),
        *read_list(args.stacks, "Stack"),
    ]
    split = split_of(stacks, read_list(args.payouts, "Prize"))
    rows = enumerate(zip(split.stacks, split.by_icm, split.by_chips), 1)
    lines = [f"Player{'Chips':>14}{'By ICM':>14}{'By chips':>14}"]
    lines += [f"{at:<6}{chips:>14,}{due:>14,}{chopped:>14,}" for at, (chips, due, chopped) in rows]
    data = {name: list(map(float, amounts)) for name, amounts in split._asdict().items()}
    return answer(args, [*lines, words.on_the_chip_split(split)], data)


def whole_table(args: Namespace) -> int:
    stacks = args.stacks.replace(",", " ").split()
    chart = solved(
        read_table(stacks, args.ante, args.big_blind_ante or 0, read_list(args.payouts, "Prize"))
    )
    hand = "" if args.hand is None else starting_hand(args.hand)
    lines, spots = [words.table_title(chart.table)], []
    for seat in range(len(stacks)):
        first: list[int | None] = [None] * (seat < len(stacks) - 1)
        for pusher in (*first, *range(seat)):
            side, action = chart.strategy(seat, pusher), "push" if pusher is None else "call"
            text = write_range(side.weights)
            spot: dict[str, object] = {
                "seat": seat + 1,
                "after": None if pusher is None else pusher + 1,
            }
            spots.append(spot | {"range": text, "share": side.share})
            lines.append(
                f"{words.spot_name(chart, seat, pusher)}: {action} {percent(side.share, 1)}: {text}"
            )
            if hand:
                spots[-1] |= {"chance": side.chances[hand], "gain": side.gains[hand]}
                lines.append("  {}. {}".format(*words.hand_line(chart, seat, pusher, hand)))
    data = chart.table._asdict() | {"spots": spots, "regret": chart.regret}
    return answer(args, [*lines, words.deviation(chart)], data)
