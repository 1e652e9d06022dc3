"""What to say when there is nothing for players because it is all secret."""

from paradox_desk.rules.numbers import counted

HOW_TO_REVEAL = "To show players some, use the window's Entry › Review and Reveal."
NOTHING_REVEALED = (
    "Entries that are secret, as imported notes are at first, are hidden from players. "
    "Narrator: leave the Players' View, and choose Entry › Review and Reveal."
)
"""Players may be looking, so it does not say whether there are any."""


def all_secret(count: int, noun: str = "entry", plural: str = "") -> str:
    plural = plural or ("entries" if noun == "entry" else f"{noun}s")
    held = f"The only {noun} is" if count == 1 else f"All {counted(count, noun, plural)} are"
    return f"{held} secret. {HOW_TO_REVEAL}"
