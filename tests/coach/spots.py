"""Hold'em spots in a few words."""

from poker import read_hands
from poker.table.replay import betting_of


def spot(cards, story="", *, seats=6, stack=100, ante=0):
    """`story` is each action in turn: f, c, a total in big blinds, or cards for the board.

    Whoever is to act after it holds `cards`.
    """
    head = (
        f"variant = 'NT'\nantes = {[ante] * seats}\nmin_bet = 100\n"
        f"blinds_or_straddles = {[50, 100] + [0] * (seats - 2)}\n"
        f"starting_stacks = {[100 * stack] * seats}\nactions = "
    )

    def read(actions):
        found = read_hands(head + str(actions))
        assert not found.skipped
        return found.hands[0]

    actions = []
    for word in story.split():
        player = betting_of(read(actions)).to_act
        if player is None:
            actions.append(f"d db {word}")
        else:
            code = {"f": "f", "c": "cc"}.get(word) or f"cbr {round(100 * float(word))}"
            actions.append(f"p{player + 1} {code}")
    player = betting_of(read(actions)).to_act
    return read([f"d dh p{player + 1} {cards}", *actions])
