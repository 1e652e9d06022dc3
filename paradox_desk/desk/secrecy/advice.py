"""What to say when there is nothing for players because it is all secret."""

HOW_TO_REVEAL = "To show players some, use the window's Entry › Review and Reveal."
NOTHING_REVEALED = (
    "Entries that are secret, as imported notes are at first, are hidden from players. "
    "Narrator: leave the Players' View, and choose Entry › Review and Reveal."
)
"""Players may be looking, so it does not say whether there are any."""


def all_secret(count: int) -> str:
    held = "The only entry is" if count == 1 else f"All {count:,} entries are"
    return f"{held} secret. {HOW_TO_REVEAL}"
