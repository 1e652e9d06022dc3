"""The Players' Screen: a second window, for a TV or a shared screen."""
