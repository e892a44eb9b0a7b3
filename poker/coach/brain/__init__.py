"""The no-limit hold'em brain: reads ranges from the betting, and chooses an action."""
