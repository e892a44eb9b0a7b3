"""The commands and their arguments."""

from argparse import (
    SUPPRESS,
    Action,
    ArgumentParser,
    BooleanOptionalAction,
    Namespace,
    RawDescriptionHelpFormatter,
)
from typing import NoReturn

from poker import __version__
from poker.errors import PokerError
from poker.ranking.games import GAMES, ONE_BOARD
from poker.ranking.rules import RULES

_KINDS = "typical (the default), solid, tight, loose or wild"


class _Parser(ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise PokerError(f"{self.prog}: {' '.join(message.split())}. See {self.prog} --help.")


class _OneBoard(Action):
    def __call__(
        self, _: ArgumentParser, args: Namespace, cards: object, flag: object = None
    ) -> None:
        if args.board:
            raise PokerError(ONE_BOARD)
        args.board = cards


class _Once(Action):
    """A second value would silently replace the first."""

    def __call__(
        self, parser: ArgumentParser, args: Namespace, value: object, flag: object = None
    ) -> None:
        if getattr(args, self.dest):
            parser.error(f"{flag} is given twice: put all of it after one {flag}")
        setattr(args, self.dest, value)


class _Commands:
    def __init__(self, parser: ArgumentParser) -> None:
        self._parser = parser
        # argparse can list commands under one heading only, so `list_as` does it instead.
        self._parsers = parser.add_subparsers(
            prog=parser.prog, dest="command", metavar="COMMAND", help=SUPPRESS
        )
        self._unlisted: list[str] = []

    def list_as(self, heading: str) -> None:
        """Put the commands added since the last heading under this one, in the help."""
        self._parser.add_argument_group(heading, "\n".join(self._unlisted))
        self._unlisted.clear()

    def add(self, name: str, module: str, does: str, example: str) -> ArgumentParser:
        """The command is the function of its name in `poker.cli.<module>`."""
        self._unlisted.append(f"{name:21}{does}")
        parser = self._parsers.add_parser(
            name,
            description=f"{does[0].upper()}{does[1:]}.",
            epilog=f"example:\n  poker {name} {example}",
            formatter_class=RawDescriptionHelpFormatter,
            allow_abbrev=False,
        )
        parser.set_defaults(module=module)
        if module != "hosting":
            parser.add_argument("--json", action="store_true", help="answer in JSON")
        return parser


def _seed(text: str) -> int | str:
    """A number means what it does to the library."""
    return int(text) if text.removeprefix("-").isdecimal() and len(text) < 100 else text


def _add_game(parser: ArgumentParser, default: str | None = None) -> None:
    otherwise = default or "what follows from the cards"
    parser.add_argument(
        "--game", default=default, help=f"{', '.join(GAMES)} (default: {otherwise})"
    )


def _add_rules(parser: ArgumentParser, default: str = "standard") -> None:
    parser.add_argument("--rules", default=default, help=f"{', '.join(RULES)} (default: {default})")


def _add_board(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--board", action=_OneBoard, default="", metavar="CARDS", help="the cards everyone shares"
    )
    _add_game(parser)
    _add_wild(parser, supported=False)


def _add_wild(parser: ArgumentParser, *, supported: bool = True) -> None:
    """Commands that can't play wild cards take the flag too, to refuse it in plain words."""
    does = "ranks or cards that are wild, such as 2 or Jh,Js; Jk is a joker"
    parser.add_argument(
        "--wild", action=_Once, default="", metavar="CARDS", help=does if supported else SUPPRESS
    )


def _add_seed(parser: ArgumentParser) -> None:
    parser.add_argument("--seed", type=_seed, help="make the run repeatable")


def _add_file(parser: ArgumentParser) -> None:
    parser.add_argument(
        "file", nargs="?", default="-", metavar="FILE", help="default: standard input"
    )


def build_parser() -> ArgumentParser:
    parser = _Parser(
        prog="poker",
        usage="poker [-h] [--version] COMMAND ...",
        description="Name poker hands, settle showdowns, work out the odds, or open the page.",
        epilog="example:\n  poker who-wins Js7d Jc6h --board Jh5c5d2s4c --why",
        formatter_class=RawDescriptionHelpFormatter,
    )
    parser.add_argument("--version", action="version", version=f"poker {__version__}")
    commands = _Commands(parser)
    for add in (_add_naming, _add_showdown, _add_odds, _add_study, _add_review, _add_hosting):
        add(commands)
    commands.list_as("commands")
    _add_exercises(commands)
    commands.list_as("classroom commands")
    return parser


def _add_five_cards(commands: _Commands, name: str, does: str) -> None:
    parser = commands.add(name, "naming", does, "4C,5C,6C,7C,8C")
    parser.add_argument("cards", nargs="+", metavar="CARDS")
    _add_game(parser, "draw")
    _add_wild(parser)
    _add_rules(parser)


def _add_naming(commands: _Commands) -> None:
    _add_five_cards(commands, "name-hand", "name a five-card hand")
    parser = commands.add("holdem", "naming", "find the best five cards", "KD,KS KH,3D,2D,AD,AS")
    parser.add_argument("cards", nargs="+", metavar="CARDS", help="hole cards, then the board")
    _add_game(parser, "holdem")
    _add_wild(parser)


def _add_showdown(commands: _Commands) -> None:
    example = "Js7d Jc6h --board Jh5c5d2s4c --why --bets 50,50"
    parser = commands.add("who-wins", "who_wins", "say who wins, why, and how much", example)
    parser.add_argument("hands", nargs="+", metavar="HAND", help="from the left of the button")
    does = "the cards everyone shares; give it twice for two boards"
    parser.add_argument("--board", dest="boards", action="append", metavar="CARDS", help=does)
    _add_game(parser)
    _add_wild(parser)
    _add_rules(parser)
    parser.add_argument("--why", action="store_true", help="explain the result")
    parser.add_argument(
        "--bets", action=_Once, metavar="AMOUNTS", help="all that each put in, such as 5,2.50"
    )
    parser.add_argument(
        "--folded", action=_Once, default="", metavar="PLAYERS", help="from 1, such as 1,3"
    )
    parser.add_argument(
        "--dead-money", action=_Once, default="", metavar="AMOUNT", help="added to the main pot"
    )


def _add_odds(commands: _Commands) -> None:
    example = "AhKh QQ+,AKs random --board Ks7h2h"
    parser = commands.add("equity", "equity", "work out each player's share of the pot", example)
    parser.add_argument("players", nargs="+", metavar="PLAYER", help="cards, random or a range")
    _add_board(parser)
    _add_rules(parser)
    parser.add_argument(
        "--dead", action=_Once, default="", metavar="CARDS", help="cards out of play"
    )
    parser.add_argument("--exact", action=BooleanOptionalAction, help="count every deal")
    parser.add_argument("--trials", type=int, help="sample at least this many deals")
    _add_seed(parser)

    example = "AsJd --board Jh8c3s --pot 100 --bet 50 --opponent tight"
    parser = commands.add("advise", "advise", "say how good a hand is, and what to do", example)
    parser.add_argument("cards", nargs="+", metavar="CARDS")
    _add_board(parser)
    parser.add_argument("--bet", metavar="AMOUNT", help="what a call costs you")
    parser.add_argument("--total", metavar="AMOUNT", help="the pot, with every bet in it")
    parser.add_argument("--pot", metavar="AMOUNT", help="instead of --total: that, less --bet")
    parser.add_argument("--opponent", help="any, loose, tight or very-tight")
    seats = "early, middle, cutoff, button, small-blind or big-blind"
    parser.add_argument("--seat", help=f"in hold'em: {seats}, or a number")
    parser.add_argument("--preflop", metavar="HOW", help="first, limped, raised or reraised")
    for street in ("flop", "turn", "river"):
        parser.add_argument(
            f"--{street}", metavar="WHO", help="who bet: nobody, they, me or raised"
        )
    parser.add_argument("--kinds", metavar="KIND", help=f"for all, or one each: {_KINDS}")
    parser.add_argument("--opponents", default="1", help="still in: 1 to 9, or in draw 1 to 4")
    for name, example, meaning in (
        ("players", "6", "2 to 10"),
        ("blinds", "1,2", "the small and the big"),
        ("stacks", "200", "one for all, or one each from the small blind on"),
        ("antes", "0", "likewise"),
        ("posts", "straddle", "or each seat's blind, such as 1:1,2:2,3:4"),
        ("actions", "f,c,6", "every move: f, c for a check or call, or a bet's total"),
        ("range", "QQ+,AK", "the last bettor's, in place of the coach's read"),
    ):
        parser.add_argument(f"--{name}", metavar=example, help=f"in hold'em: {meaning}")


def _add_study(commands: _Commands) -> None:
    example = "QQ+,AK,JTs --board Kh9h2c"
    parser = commands.add("breakdown", "studying", "show how a range hits a board", example)
    parser.add_argument("range", nargs="+", metavar="RANGE")
    parser.add_argument(
        "--board", action=_Once, default="", metavar="CARDS", help="default: every flop"
    )
    parser.add_argument(
        "--dead", action=_Once, default="", metavar="CARDS", help="cards out of play"
    )

    does = "say which hands go all-in with a short stack"
    parser = commands.add("push-fold", "studying", does, "10 --ante 0.125 --hand K7o")
    heads_up = "heads-up: 1 to 25 big blinds, before posting"
    parser.add_argument("stack", nargs="?", metavar="STACK", help=heads_up)
    table = "or for a whole table: each seat's, in the order of play, with the blinds last"
    parser.add_argument("--stacks", action=_Once, default="", metavar="10,8,12", help=table)
    parser.add_argument("--big-blind-ante", metavar="ANTE", help="with --stacks")
    _add_payouts(parser, "with --stacks")
    parser.add_argument("--ante", default="0", help="each player's, in big blinds")
    parser.add_argument("--hand", help="also answer for this hand")

    does, example = "say what each stack is worth in prizes", "5000,3000,2000 --payouts 50,30,20"
    parser = commands.add("icm", "tournaments", does, example)
    parser.add_argument("chips", nargs="*", metavar="STACKS", help="each player's chips")
    parser.add_argument("--stacks", action=_Once, default="", metavar="STACKS", help="the same")
    _add_payouts(parser, "needed")


def _add_payouts(parser: ArgumentParser, when: str) -> None:
    meaning = f"the prizes still to be won, first place first; {when}"
    parser.add_argument("--payouts", action=_Once, default="", metavar="50,30,20", help=meaning)


def _add_review(commands: _Commands) -> None:
    does = "find the leaks, results and habits in hand histories"
    parser = commands.add("review", "review", does, "hands.txt session.zip --player Ann")
    parser.add_argument("files", nargs="+", metavar="FILE", help="text, a zip or a folder")
    parser.add_argument("--player", metavar="NAME", help="default: whoever the files say you are")
    parser.add_argument("--opponents", metavar="KIND", help=f"the others are {_KINDS}")
    _add_payouts(parser, "for one-table tournaments")
    filters = parser.add_argument_group("only the hands that fit")
    for option, key, metavar, said in (
        ("--cards", "cards", "RANGE", "your starting hand, such as QQ+,AKs"),
        ("--seat", "seat", "SEAT", "early, middle, cutoff, button, small-blind or big-blind"),
        ("--pot", "kind", "KIND", "limped, raised or 3-bet"),
        ("--flop", "flop", "N", "players to the flop, you among them: 2, 3 or 4+"),
        ("--street", "street", "STREET", "you reached the flop, turn, river or showdown"),
        ("--made", "made", "HAND", 'such as "top pair" or flush'),
        ("--faced", "faced", "BET", "open, 3-bet, 4-bet, c-bet, bet, raise, check-raise or all-in"),
        ("--against", "opponent", "NAME", "this opponent was dealt in"),
        ("--date", "date", "DATE", "such as 2026-03-31, 2026-03 or 2026-01..2026-03"),
    ):
        filters.add_argument(option, dest=f"only_{key}", metavar=metavar, help=said)


def _add_exercises(commands: _Commands) -> None:
    _add_five_cards(commands, "all-hands-available", "list every hand that five cards qualify as")

    example = '"2H 2D 2C 2S JD" "AH KH QH JH 0H"'
    parser = commands.add("classify", "naming", "give the category of hands from one deck", example)
    parser.add_argument("hands", nargs="+", metavar="HAND")

    parser = commands.add(
        "judge", "judging", "judge a list of deals, one on each line", "hands.txt"
    )
    _add_file(parser)
    _add_rules(parser)

    parser = commands.add("deal", "naming", "deal two hands and say who wins", "--games 5 --seed 7")
    parser.add_argument("--games", default="1", help="1 to 5, all from one deck")
    _add_seed(parser)
    _add_rules(parser, "top-card-suit")

    does = "say how often a hand beats 1 to 9 opponents"
    parser = commands.add("hand-evaluator", "judging", does, '<<< "9 5 S 5 H 10 D 14 C 3 H"')
    _add_file(parser)
    parser.add_argument("--trials", default="10000", help="deals for each case (default: 10000)")
    _add_seed(parser)
    _add_rules(parser, "no-kickers")


def _add_hosting(commands: _Commands) -> None:
    parser = commands.add("serve", "hosting", "open the page in the browser", "--port 8080")
    parser.add_argument("--port", default="8052", help="the next free one is used if it is busy")
    parser.add_argument("--no-browser", action="store_true", help="only print the address")
    parser = commands.add("site", "hosting", "write the whole site, for any static host", "public")
    parser.add_argument("directory", metavar="DIR")
