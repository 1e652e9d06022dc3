"""Conceals, piece by piece, what a carried text, list or sheet may not tell players."""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, is_dataclass, replace
from enum import Enum
from itertools import groupby
from typing import Any, TypeVar, cast

from rapidfuzz.distance import Levenshtein

from paradox_desk.desk.pieces import Piece, follows, item_of, joined, listed, sentences, words_in
from paradox_desk.store.records.entries import Fact, Relationship, new_id
from paradox_desk.store.records.fields import strings_in, text_fields
from paradox_desk.text import replace_links

T = TypeVar("T")


@dataclass(frozen=True)
class Screen:
    """Decides which pieces of a carried edit are concealed.

    With `adds_nothing` every new piece is concealed, and otherwise each that `repeats` a secret.

    `renamed` has an id for each link key of the entries that the same edit renames.
    """

    repeats: Callable[[str], bool]
    adds_nothing: bool
    renamed: Mapping[str, str]

    def text(self, before: str, after: str) -> str:
        if before == after:
            return after
        old, new = sentences(before), sentences(after)
        pieces = self._pieces(old, new)
        if pieces == new:
            return after
        # Whatever stood first had no white space before it.
        first, *rest = pieces
        spaced = (replace(e, gap="\n\n") if e.text in _firsts(old, new) else e for e in rest)
        return joined([replace(first, gap=new[0].gap), *spaced])

    def name(self, before: str, after: str) -> str:
        """A name or a folder, of which there is only one: the new if it may be told, or the old."""
        screened = self.text(before, after)
        return screened if _bare(screened) == _bare(after) and _is_told(screened) else before

    def items(self, before: tuple[T, ...], after: tuple[T, ...]) -> tuple[T, ...]:
        """Facts, tags, aliases or relationships."""
        if before == after:
            return after
        secret = {_identity(each) for each in before if getattr(each, "secret", False)} - {None}
        kept = (
            replace(cast("Any", e), secret=True)
            if _identity(e) in secret and e not in before
            else e
            for e in after
        )
        pieces = self._pieces(listed(cast("Any", before)), listed(cast("Any", kept)))
        return tuple(_each_with_its_own_id(list(map(item_of, pieces))))

    def sheet(self, before: Any, after: T) -> T:
        """Any other value. `before` is None where there was nothing like it."""
        if before == after or isinstance(after, Enum):
            return after
        if isinstance(after, str):
            return cast("T", self.text(before or "", after))
        if isinstance(after, tuple):
            return cast("T", tuple(self._item(before or (), each) for each in after))
        if not is_dataclass(after) or isinstance(after, type):
            return after
        parts = {
            name: self.sheet(getattr(before, name, None), getattr(after, name))
            for name in text_fields(after.__class__)
        }
        if getattr(before, "secret", False):
            parts["secret"] = True
        return replace(after, **parts)

    def _item(self, before: tuple[Any, ...], item: Any) -> Any:
        if item in before or getattr(item, "secret", False):
            return item
        same = next((each for each in before if _called(each) == _called(item)), None)
        screened = self.sheet(same, item)
        if same is None and screened != item and hasattr(item, "secret"):
            return replace(item, secret=True)
        return screened

    def _pieces(self, old: list[Piece], new: list[Piece]) -> list[Piece]:
        """The new pieces, each after the old ones that players keep since it is concealed."""
        marked = {each.key_for(each.bare): each for each in old if each.hidden}
        told = Counter(self._told(each) for each in old)
        new = [self._marked_again(each, marked, told) for each in new]
        lacking = told - Counter(self._told(each) for each in new)
        pieces: list[Piece] = []
        for gone, come in self._stretches(old, new):
            screened = [self._screened(each, old, told) for each in come]
            if screened != come:
                hidden = " ".join(words for each in come for words in each.hidden)
                pieces += (e for e in gone if lacking[self._told(e)] and self._stays(e, hidden))
            pieces += screened
        return pieces

    def _marked_again(self, piece: Piece, marked: dict[str, Piece], told: Counter[str]) -> Piece:
        """One that has only lost its marks gets them back."""
        ours = marked.get(piece.key_for(piece.bare))
        if not ours or told[self._told(piece)] or _tells_no_more(piece, ours):
            return piece
        if piece.hidden:
            return replace(piece, secret=True)
        return replace(ours, gap=piece.gap, item=piece.item)

    def _screened(self, piece: Piece, old: list[Piece], told: Counter[str]) -> Piece:
        key = self._told(piece)
        if not key or told[key] > 0:
            told[key] -= 1
            return piece
        if piece.hidden and any(e.bare == piece.bare and _tells_no_more(piece, e) for e in old):
            return piece
        is_kept = self.adds_nothing or self.repeats(" ".join(piece.around))
        return replace(piece, secret=True) if is_kept else piece

    def _stays(self, piece: Piece, now_hidden: str) -> bool:
        """Whether players go on reading a piece whose replacement is concealed."""
        words = words_in(piece.open)
        is_concealed_now = bool(words) and follows(words, words_in(now_hidden))
        is_wanted = self.adds_nothing or bool(piece.hidden)
        return bool(self._told(piece)) and is_wanted and not is_concealed_now

    def _told(self, piece: Piece) -> str:
        """All that players get of a piece, however its links have had to be respelled."""
        item, words = piece.item, piece.open
        if piece.secret or not (words.strip() or isinstance(item, Relationship)):
            return ""
        if self.renamed:
            words = replace_links(words, lambda link: self.renamed.get(link.key))
        if self.adds_nothing and isinstance(item, Fact):
            words += f" {item.ticked}/{item.boxes} {item.date}"
        return piece.key_for(words)

    def _stretches(
        self, old: Sequence[Piece], new: Sequence[Piece]
    ) -> Iterator[tuple[list[Piece], list[Piece]]]:
        """What goes and what comes, from each place where the two agree to the next."""
        steps = Levenshtein.opcodes(
            *([self._told(e) or e.key for e in side] for side in (old, new))
        )
        for is_same, run in groupby(steps, lambda step: step.tag == "equal"):
            first, *_, last = (both := list(run)) + both
            gone = [] if is_same else list(old[first.src_start : last.src_end])
            yield gone, list(new[first.dest_start : last.dest_end])


def _tells_no_more(piece: Piece, other: Piece) -> bool:
    return follows(words_in(piece.open), words_in(other.open))


def _firsts(*sides: list[Piece]) -> set[str]:
    return {side[0].text for side in sides if side}


def _bare(text: str) -> list[str]:
    return [each.bare for each in sentences(text)]


def _is_told(name: str) -> bool:
    return not name.strip() or any(each.open.strip() for each in sentences(name))


def _called(item: Any) -> object:
    return getattr(item, "key", None) or _identity(item) or next(strings_in(item), None)


def _identity(item: object) -> str | None:
    """What a fact or a relationship is known by, whatever its words."""
    return getattr(item, "id", None) or getattr(item, "entry_id", None)


def _each_with_its_own_id(items: list[Any]) -> Iterator[Any]:
    """A fact that stays beside its concealed rewording keeps its id."""
    taken = set()
    for item in items:
        if isinstance(item, Fact):
            item = replace(item, id=new_id()) if item.id in taken else item
            taken.add(item.id)
        yield item
