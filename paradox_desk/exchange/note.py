"""A Markdown note or a row of a spreadsheet, as read, before anyone has said what it means."""

from dataclasses import dataclass, field
from pathlib import Path

from paradox_desk.store.records.pictures import Picture


@dataclass(frozen=True)
class Property:
    """A key of the front matter, or a column. One that is not `listed` may still hold commas.

    `naming` marks the one that its note or row most likely has its name from. One that was
    `hidden` where it comes from is a secret fact.
    """

    key: str
    values: tuple[str, ...]
    listed: bool = False
    naming: bool = False
    hidden: bool = False


@dataclass(frozen=True)
class Note:
    """`source` names the folder or file that was chosen, and `where` the file or row in it.

    A row has no `name` until a column gives it one. `pictures` holds those that the note refers
    to, by the words that it uses for each. `root` is the whole path of what was chosen, and `file`
    that of the note or the spreadsheet. A row that `is_stray`, such as a title, has only `text`.
    `secret_pictures` are those of `pictures` whose files bear a mark of a secret.
    """

    source: str
    where: str
    properties: tuple[Property, ...] = ()
    name: str | None = None
    folder: str = ""
    text: str = ""
    pictures: dict[str, Picture] = field(default_factory=dict)
    is_stray: bool = False
    secret_pictures: frozenset[str] = frozenset()
    root: Path = field(kw_only=True)
    file: Path = field(kw_only=True)


@dataclass(frozen=True)
class Remark:
    """Something that was skipped, or taken in a way that its author should know of."""

    where: str
    text: str

    def __str__(self) -> str:
        return f"{self.where}: {self.text}"
