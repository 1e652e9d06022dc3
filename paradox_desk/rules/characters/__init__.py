"""What a player builds: Agents and their Steps, Actors and their FX."""
