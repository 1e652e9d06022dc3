"""Tests a rulebook against the promises that the house rules make."""
