"""Dealing, showdowns, pots, and the reasons for each result."""
