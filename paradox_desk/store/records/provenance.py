"""What a copy remembers of the library item that it came from."""

from dataclasses import dataclass

from paradox_desk.rules.characters.actor import Actor
from paradox_desk.rules.characters.agent import Agent
from paradox_desk.rules.characters.fx import FX
from paradox_desk.rules.characters.toolkit import ExplicitStep
from paradox_desk.store.records.entries import Record


@dataclass(frozen=True, kw_only=True)
class Edition:
    """What a copy follows of a library item. `holds` has the ids of an opponent's Steps or FX."""

    name: str = ""
    text: str = ""
    step: ExplicitStep | None = None
    fx: FX | None = None
    agent: Agent | None = None
    actor: Actor | None = None
    holds: tuple[str, ...] = ()


@dataclass(frozen=True, kw_only=True)
class Provenance(Record):
    """What a copy remembers of the library item that it came from.

    It has the copy's id. `taken` is the origin as last copied, and `declined` as turned down.
    """

    origin: str
    taken: Edition
    declined: Edition | None = None
    origin_was_secret: bool = False
