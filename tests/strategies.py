"""Cards and text for property tests."""

from hypothesis import strategies as st

from poker.cards.card import CARDS


def distinct(count, deck=CARDS):
    return st.randoms(use_true_random=True).map(lambda rng: tuple(rng.sample(deck, count)))


@st.composite
def crowded(draw, count, deck=CARDS):
    """Cards from few ranks or few suits, which makes rare hands and close calls common."""
    rng = draw(st.randoms(use_true_random=True))
    ranks = sorted({card.rank for card in deck})
    start = rng.randrange(len(ranks))
    near = set((ranks * 2)[start - 1 + len(ranks) * (not start) :][: rng.choice((5, 6, 8, 13))])
    suits = "cdhs"[: rng.choice((1, 2, 4))]
    shuffled = rng.sample(deck, len(deck))
    shuffled.sort(key=lambda card: (card.rank not in near) + (card.suit.value not in suits))
    return tuple(rng.sample(shuffled[:count], count))


_PIECES = [
    *"23456789TJQKAtjqkacdhsoxCDHS♠♥ ,;-+:%.[]/\t\n0",
    "10",
    "random",
    "AsKd",
    "[50]",
    "[/50]",
]
any_text = st.one_of(
    st.text(max_size=60),
    st.lists(st.sampled_from(_PIECES), max_size=25).map("".join),
    st.lists(st.sampled_from([card.code for card in CARDS]), max_size=11).map(" ".join),
)
