"""Each game's roll, with its exact odds."""
