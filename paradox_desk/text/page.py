"""A note with all that it needs from the campaign, as one audience may read it."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from paradox_desk.text.links import Link
from paradox_desk.text.nodes import Block, ParsedNote
from paradox_desk.text.spans import Span


@dataclass(frozen=True)
class Lead:
    """Where a link leads. A `missing` entry can be created."""

    id: str = ""
    public: bool = True
    missing: bool = False


@dataclass(frozen=True)
class NotePage:
    """A note, with where its links lead and what it embeds.

    `blocks` are the note's, or those of the part that is embedded.

    `leads` is by each link's key, `embedded` by each embed's span, and `sizes` by picture. An
    embedded note that shows no picture of its own has its `portrait`.
    """

    note: ParsedNote = field(compare=False)
    blocks: tuple[Block, ...]
    id: str = ""
    leads: Mapping[str, Lead] = field(default_factory=dict)
    embedded: Mapping[Span, "NotePage"] = field(default_factory=dict)
    sizes: Mapping[str, tuple[int, int]] = field(default_factory=dict)
    portrait: str | None = None

    def lead(self, link: Link) -> Lead:
        return self.leads.get(link.key, Lead()) if link.target else Lead(self.id)
