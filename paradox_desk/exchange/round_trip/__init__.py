"""The files that go back and forth between the Narrator and each player."""
