"""Poker sites' hand histories: one grammar of actions, and a short file for each site."""
