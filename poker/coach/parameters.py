"""Every number of the hold'em coach that was set by hand. The fitted ones are in `fitted.bin`.

`tests/coach/test_parameters.py` has a spot for each that goes wrong without it.
"""

# The opponent model

# Below these pot odds, folds fade to none: nobody folds for one chip.
CHEAP_PRICE = 0.1
# The fitted hands are six-handed. Ranges are so much wider for each further player to get past,
WIDTH_FOR_A_SEAT = 0.85
# for each big blind of antes,
WIDTH_FOR_ANTES = 1.4
# and heads-up, to open and to answer a raise.
WIDTH_HEADS_UP = (1.9, 1.3)
# Nobody in the data is named, so these kinds can't be fitted. Each is a typical player with the
# log odds of a fold and of a raise, and the log of the size, shifted: before the flop, and after.
SHIFTS = {
    "tight": ((1.6, 0.3, 0.0), (0.6, -0.4, 0.0)),
    "loose": ((-2.2, -1.1, 0.0), (-1.3, -0.6, -0.1)),
    "wild": ((-1.8, 1.6, 0.2), (-0.6, 1.5, 0.4)),
}
# The model gives any blunder some chance. What is rarer than this counts as never done.
RARE = 0.02

# What a solid seat learns of you

# The most often that a sound player folds, stays and raises: a fixed rate, plus one that is divided
# by the number of seats. Before the flop, unraised and raised; after it, with no bet and with one.
SOUND_RATES = (
    ((1, -0.9), (0, 1.2), (0, 1.7)),
    ((1, -0.9), (0.2, 0.9), (0.25, 0)),
    ((1, 0), (0.85, 0), (0.5, 0)),
    ((0.62, 0), (0.62, 0), (0.2, 0)),
)
# A count fades by this at each turn of its kind, so that a player who changes is followed.
MEMORY = 0.99
# Nobody is taken to ignore their cards more often than this, since any player may change.
MOST_OBSERVED = 0.97

# Short stacks

# In big blinds: play is all push-or-fold at the first depth, and none of it at the second.
SHOVE_DEPTHS = (10.0, 22.0)
# The same, for going all-in over a raise.
RESHOVE_DEPTHS = (16.0, 32.0)
# A call for this part of a stack starts to be decided by the odds alone, and at this it wholly is.
COMMITTING_CALLS = (0.2, 0.45)
# An all-in call needs so much more equity for each player behind, who may have a better hand.
EQUITY_FOR_A_PLAYER_BEHIND = 0.008
# Near the line, play is mixed, so that a range has no hard edge. In big blinds of gain from a push,
SHOVE_BLUR = 1 / 30
# and in equity for a call: amateurs are vague, and strong players know the odds to a point.
CALL_BLURS = (0.025, 0.01)

# Ranges

# Any hand takes any action this often, so that one odd move doesn't rule the truth out.
SLIP = 0.002
# Any hand picks any size this often, for the same reason.
ODD_SIZE = 0.03
# In pots, before the flop and after: the largest bets that the data shows often enough to trust.
LARGEST_SEEN = (4.0, 2.0)
# A bet beyond those comes from the top of a betting range: a hand's place in it, to this power.
OVERBET_POWERS = (3, 8)
# A chart leaves out the hands that would have been played this way less often than this.
SELDOM_HELD = 0.05

# EVs

# In pots: the bets that are weighed. A raise leaves out the smallest, which gives away the odds.
BET_SIZES = (1 / 3, 2 / 3, 1.0)
# In big blinds: the usual first raise, and one from a blind or over limpers. Each limper adds one.
OPEN_TO = (2.5, 3.0)
# Times the raise faced: a re-raise, and any later one. A caller, or acting first, adds to it.
RERAISE_TO = (3.0, 2.2)
# A raise for more than this part of a stack, before the flop and after, may as well be all-in.
COMMITTING_RAISES = (0.4, 0.7)
# Deeper in the search, we raise again only with this much equity: the plan has no later bluffs.
VALUE_RAISE = 0.6
# Whatever the fit says of later rounds, a hand can give up, and still wins this part of its equity.
LEAST_REALISED = 0.25

# The choice. The *error scale* is the pot, and more with deep stacks and cards to come: EVs err by
# a part of it. Each pair is for before the flop and after.

# In error scales: the EV that makes up for an action being e times rarer in strong play. Against
# strong people, who leave little to exploit,
PULL_AGAINST_THE_STRONG = (0.35, 0.12)
# and against the others, whose faults the EVs are there to find.
PULL_AGAINST_THE_REST = (0.03, 0.02)
# Against those, no fold, check or call counts as rarer than this. Strong players seldom meet such
# opponents, and fold hands that can win their stacks.
RAREST_PLAIN_MOVE = (0.4, 0.05)
# The simple line wins a near tie. A bluff must gain this part of what it risks: against the rest,
BLUFF_MARGINS = (0.4, 0.2)
# and against the strong, whose EVs have been corrected.
BLUFF_MARGIN_AGAINST_THE_STRONG = 0.08
# A big bluff is rare: after the flop, the first margin is so many times as much again for a stack.
BIG_BLUFF = 2
# A slow play of the best hand must gain this part of the error scale; against the strong, the pot.
SLOW_PLAY_MARGIN = 0.2
# A bet that gets fewer folds than this is no bluff.
FEW_FOLDS = 0.1
# Starting hands in this weakest part fold where all strong players do: their EVs are least sure.
JUNK = 0.62

# Review

# In error scales: an action that strong players never take is a mistake if it loses this much,
CLEAR_LOSS = (0.005, 0.015)
# and one that they always take must lose so much more.
BENEFIT_OF_THE_DOUBT = (0.5, 0.3)
# An action that isn't a mistake is still doubtful if strong players take it less often than this.
DOUBTFUL = 0.05
# In big blinds: a mistake that costs no more is a slip, and stays out of the way.
SLIP_COST = 0.5
