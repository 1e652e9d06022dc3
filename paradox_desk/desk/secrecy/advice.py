"""What to say when there is nothing for players because it is all secret."""

from paradox_desk.rules.numbers import counted

HOW_TO_REVEAL = "To show players some, choose Entry › Review and Reveal… in the window."


def all_secret(count: int, noun: str = "entry", plural: str = "entries") -> str:
    held = f"The only {noun} is" if count == 1 else f"All {counted(count, noun, plural)} are"
    return f"{held} secret, as imported notes are until they are revealed. {HOW_TO_REVEAL}"
