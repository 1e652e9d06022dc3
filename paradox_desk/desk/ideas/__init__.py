"""From an idea in plain words to an FX or a Step, and what that would do."""
