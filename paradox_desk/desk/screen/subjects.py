"""What the Narrator can ask to have shown. Any view may import this, so it loads nothing."""

from dataclasses import dataclass

from paradox_desk.text.spans import Span


@dataclass(frozen=True)
class APicture:
    id: str


@dataclass(frozen=True)
class APassage:
    """Stretches of `text`, which is the entry's notes or is shown as part of it."""

    entry_id: str
    text: str
    spans: tuple[Span, ...]


Subject = str | APicture | APassage
"""An entry's id stands for its card."""
