"""Matches between the computer's players."""
