"""Words that an entry concealed and no longer holds."""

from dataclasses import dataclass

from paradox_desk.store.records.entries import Local


@dataclass(frozen=True)
class Concealed:
    """A secret sentence or part of one, and the whole `sentence` as it would read in the open."""

    words: str
    sentence: str


@dataclass(frozen=True, kw_only=True)
class OnceConcealed(Local):
    """The secrets that were reworded or deleted in the entry with this id, and never revealed."""

    secrets: tuple[Concealed, ...] = ()
