"""Tokens: pins for the cast, which stand on a map only during one scene."""

from dataclasses import dataclass

from paradox_desk.rules.table.state import Table
from paradox_desk.store.records.entries import Local, Pin


@dataclass(frozen=True)
class Token(Pin):
    """Where one of the cast stands. No rule reads it."""


@dataclass(frozen=True, kw_only=True)
class Tokens(Local):
    """One scene's tokens on one map. Players get those that they may see from `Reader.tokens`."""

    pins: tuple[Token, ...] = ()


def tokens_id(table: Table, map_id: str) -> str:
    """The id of this scene's `Tokens` on that map. An unnamed scene goes by its play session."""
    session = table.session if table.in_session else table.session + 1
    return f"{table.scene.title.sheet or session} on {map_id}"
