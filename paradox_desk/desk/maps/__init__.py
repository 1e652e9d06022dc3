"""Maps: a picture with entries pinned on it, and parts of it covered."""
