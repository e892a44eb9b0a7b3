"""Poker sites' hand histories. To add a site, see `dialects.py`.

Each reader fills in a `ParsedHand`, which `replay.py` checks. For lines of text, `parser.py` does
so by the site's `grammar.py` patterns.
"""
