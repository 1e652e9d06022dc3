"""Every Step, FX and sheet at once, for work that spans the campaign."""

from collections.abc import Container, Sequence
from typing import TypeVar

from paradox_desk.store.index.browsing import Filter
from paradox_desk.store.reader import Listed, Reader
from paradox_desk.store.records.entries import Kind, Record

R = TypeVar("R", bound=Record)


def all_listed(reader: Reader, kinds: Sequence[Kind]) -> list[Listed]:
    """By name, whether owned or not."""
    return reader.browse.filtered(Filter(tuple(kinds)))


def all_parts(reader: Reader, kind: type[R], ids: Container[str]) -> dict[str, R]:
    """The builds, states or approvals of this kind that belong to these entries, by id."""
    return reader.every(kind, ids)


def every_part(reader: Reader, kind: type[R]) -> list[R]:
    """Those in the trash too."""
    return list(reader.every(kind).values())
