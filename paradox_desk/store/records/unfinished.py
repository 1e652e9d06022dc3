"""Words that were typed in a line, and not yet entered."""

from dataclasses import dataclass

from paradox_desk.store.records.entries import Local


@dataclass(frozen=True, kw_only=True)
class UnfinishedLine(Local):
    """Words that were typed in a line, and not yet entered.

    Its id names the line, or is that of the entry on which a clue was being typed.
    """

    text: str = ""
    secret: bool = False
