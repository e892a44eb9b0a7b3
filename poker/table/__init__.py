"""A played hand, its actions, and the rules of betting."""
