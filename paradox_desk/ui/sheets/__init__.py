"""The Agent and Actor character sheets."""
