"""Equity on bit planes. docs/speed.md explains the method."""
