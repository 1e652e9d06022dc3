"""Paradox, the rules of the Karbon setting."""
