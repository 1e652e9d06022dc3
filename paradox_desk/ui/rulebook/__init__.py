"""The Rulebook, its editor and its preview, and the Balance view."""
