"""Many hands of one player: their results, their habits and their leaks."""
