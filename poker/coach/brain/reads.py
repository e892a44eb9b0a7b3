"""What one player may hold, as the others read it."""

from functools import cached_property

from poker.coach.brain.groups import COMBOS, Groups, Vector
from poker.ranges.combos import Weights

# The share of strangers who bet and call without regard to their cards.
RECKLESS = 0.002


class Read:
    """A weight for each of `COMBOS`. Of each weight, `reckless` is there for such a player."""

    def __init__(self, groups: Groups, weights: Vector, reckless: float) -> None:
        self.groups, self.weights, self.reckless = groups, weights, reckless

    @cached_property
    def mass(self) -> Vector:
        return self.groups.mass(self.weights)

    @cached_property
    def strength_against(self) -> Vector:
        """How each group of holdings fares against this range."""
        return self.groups.strength(self.mass)

    @cached_property
    def standing_within(self) -> Vector:
        return self.groups.standing(self.mass)

    @cached_property
    def chance_of_reckless(self) -> float:
        return self.reckless * len(self.groups.group_of) / sum(self.mass)

    def by_combo(self) -> Weights:
        return {combo: weight for combo, weight in zip(COMBOS, self.weights) if weight}

    def on(self, groups: Groups) -> "Read":
        """With more of the board dealt."""
        left = groups.group_of
        weights = [weight if combo in left else 0.0 for combo, weight in zip(COMBOS, self.weights)]
        return Read(groups, weights, self.reckless)

    def narrowed(self, likelihood: Vector, if_reckless: float) -> "Read":
        """Bayes' rule, after an action that each group takes this often."""
        before, after = self.reckless, self.reckless * if_reckless
        weights = [
            weight and (weight - before) * likelihood[place] + after
            for weight, place in zip(self.weights, self.groups.places)
        ]
        most = max(weights)
        return Read(self.groups, [weight / most for weight in weights], after / most)
