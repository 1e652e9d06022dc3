"""Attacks and the other actions of a fight."""
