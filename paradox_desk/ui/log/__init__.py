"""The one log of play, with its corrections and its jot line."""
