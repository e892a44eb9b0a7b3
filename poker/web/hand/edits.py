"""What each button of the whole-hand form does to the address's keys."""

from collections.abc import Mapping

from poker.cards.money import read_money
from poker.coach.assumptions import edited_range
from poker.errors import PokerError, located
from poker.table.entered import Entered, without_blanks
from poker.table.setup import (
    SETUP_KEYS,
    STRADDLE,
    USUAL_DEPTH,
    Keys,
    Setup,
    player_at,
    read_setup,
)
from poker.web.runtime.address import Address

_CARDS = ("cards", "board")


def opened(address: Address, last_table: Keys) -> Keys:
    """The cards stay, and so does a seat or a kind that was given."""
    setup = read_setup(last_table.get)
    if address.get("seat"):
        setup = setup.moved_to(player_at(address.get("seat"), setup.players))
    kinds = {"kinds": kind} if (kind := address.get("kinds")).isalpha() else {}
    return closed(address) | setup.keys() | kinds


def closed(address: Address) -> Keys:
    return {key: address.get(key) for key in _CARDS}


def next_hand(entered: Entered) -> Setup:
    """The button moves on. Stacks follow the result, and anyone who is out buys in again."""
    setup, hand = entered.setup, entered.hand
    if hand.finished and not hand.undecided:
        stacks = (now or before for now, before in zip(hand.final_stacks, setup.stacks))
        setup = setup._replace(stacks=tuple(stacks))
    return setup.moved_to((setup.user - 1) % setup.players)


def after_a_move(
    address: Address, entered: Entered, action: Mapping[str, str], form: Mapping[str, str]
) -> Keys:
    moves = entered.moves
    match action["do"]:
        case "undo":
            moves = moves[:-1]
        case "pass":
            moves = [*moves, *entered.passing()]
        case "raise":
            with located("The amount"):
                moves = [*moves, str(read_money(form.get("raise-to", "")))]
        case _:
            moves = [*moves, action["move"]]
    keys = dict(address.pairs) | {"actions": ",".join(moves), "mucked": ""}
    try:
        edited = edited_range(address.get, entered.hand)
    except PokerError:
        return keys  # The answer says what is wrong with it.
    stands = edited and edited.moves <= len(moves)
    return keys | {"range": edited.key(entered.setup.players) if edited and stands else ""}


def after_a_setting(address: Address, setup: Setup, name: str, form: Mapping[str, str]) -> Keys:
    """The moves stay, unless they were for another number of players."""
    changed = _changed(setup, name, form)
    kept = dict(address.pairs)
    if name == "players":
        kept = closed(address) | {"saved": address.get("saved")}
    elif name == "seat":
        kept = {key: it for key, it in kept.items() if not key.startswith(("shown", "range"))}
    return kept | changed.keys()


def _changed(setup: Setup, name: str, form: Mapping[str, str]) -> Setup:
    keys = setup.keys()
    match name:
        case "seat":
            return setup.moved_to(player_at(form["seat"], setup.players))
        case "player":
            return _with_players(setup, form)
        case "players":
            return _resized(setup, form["players"])
        case "blinds":
            return _with_blinds(setup, form)
        case "straddle":
            keys["posts"] = STRADDLE * (STRADDLE in form)
        case _:
            with located(name.title()):
                keys[name] = str(read_money(form[name]))
    return read_setup(keys.get)


def _with_players(setup: Setup, form: Mapping[str, str]) -> Setup:
    stacks = []
    for at, player in enumerate(setup.seated()):
        with located(player.name):
            stacks.append(read_money(form[f"stack-{at}"]))
    kinds = tuple(form.get(f"kind-{at}", "") for at in range(setup.players))
    return read_setup(setup._replace(stacks=tuple(stacks), kinds=kinds).keys().get)


def _with_blinds(setup: Setup, form: Mapping[str, str]) -> Setup:
    """The other amounts follow, where they were only the usual ones."""
    keys = setup.keys()
    with located("Blinds"):
        small, big = read_money(form["small"]), read_money(form["big"])
    # They are typed one at a time, so the other gives way if it must.
    if small > big:
        small, big = (small, 2 * small) if small != setup.blinds[0] else (big, big)
    keys |= {"blinds": f"{small},{big}", "posts": STRADDLE * (keys["posts"] == STRADDLE)}
    if set(setup.stacks) == {USUAL_DEPTH * setup.blinds[1]}:
        keys["stacks"] = ""
    return read_setup(keys.get)


def _resized(setup: Setup, players: str) -> Setup:
    """Players join or leave on the user's right."""
    keys = setup.keys()
    seat = "early" if keys["seat"].isdecimal() else keys["seat"]
    posts, ante = STRADDLE * (keys["posts"] == STRADDLE), str(min(setup.antes))
    said = {
        "players": players,
        "seat": seat,
        "blinds": keys["blinds"],
        "posts": posts,
        "antes": ante,
    }
    new = read_setup(said.get)
    steps = [(at - new.user) % new.players for at in range(new.players)]
    before = [
        (setup.user + step) % setup.players if step < setup.players else None for step in steps
    ]
    usual = max(setup.stacks, key=setup.stacks.count)
    return new._replace(
        stacks=tuple(usual if at is None else setup.stacks[at] for at in before),
        kinds=tuple("" if at is None else setup.kinds[at] for at in before),
    )


def table_of(keys: Keys) -> Keys:
    return without_blanks({key: keys.get(key, "") for key in SETUP_KEYS})
