"""Weighted hole cards: their grammar, and the order of starting hands."""
