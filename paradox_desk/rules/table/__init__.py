"""The state of play, and the machine that makes a move on it."""
