"""How the Narrator has changed the telling of a line of the log."""

from dataclasses import dataclass

from paradox_desk.rules.reasons import Ref
from paradox_desk.store.records.entries import Record


@dataclass(frozen=True, kw_only=True)
class Retold(Record):
    """The Narrator's retelling of one line of the log.

    Its id is the line's key. Players read only its effect.

    `words` replace the line's own, and `about` is where their links led. Those for a fact lapse
    once its open words are no longer `instead_of`, since some may have been concealed.
    """

    words: str = ""
    about: tuple[Ref, ...] = ()
    concealed: bool = False
    fact_id: str = ""
    instead_of: str = ""
