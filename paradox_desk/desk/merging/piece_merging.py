"""The three-way merge of one text, or of one list of facts or tags.

A piece that only the file has is new, unless the base had it: then it was removed here. A piece
that only we have stays, unless the base had it: then the file has removed it.
"""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any

from rapidfuzz import fuzz, process
from rapidfuzz.distance import Indel, Levenshtein

from paradox_desk.desk.merging.fingerprints import Fingerprint
from paradox_desk.desk.merging.restoring_secrets import with_secrets
from paradox_desk.desk.pieces import Piece, follows, sentences, wording, words_in
from paradox_desk.store.records.entries import Fact
from paradox_desk.text import links_in, unveiled

_ALIKE = 55
"""In per cent: from here on, a piece takes the place of another, as its rewording."""
_MOST_COMPARED, _MOST_ALIGNED = 250_000, 10**8


@dataclass
class MergeTerms:
    """What the merge of one entry goes by, and what it has found.

    `base` is None if it is not known. A `blind` file was made for players, so what it lacks of our
    secrets it has not removed. One that `is_outside` is no export. One that `is_complete` has a
    place for everything. One that `is_open` is the Narrator's for a player, and is never in doubt.
    `concealed` counts the pieces that came in secret because both sides had changed their field.
    """

    base: Fingerprint | None
    shown: Callable[[Any], Any]
    blind: bool = False
    is_outside: bool = False
    is_complete: bool = False
    is_open: bool = False
    concealed: int = 0


@dataclass
class _Stretch:
    """What each side has between two pieces that they share."""

    ours: list[Piece] = field(default_factory=list)
    theirs: list[Piece] = field(default_factory=list)
    shared: tuple[Piece, Piece] | None = None


class PieceMerge:
    """Merges our pieces of one text or list with theirs.

    With `wary` off and no base, a difference alone is no reason to conceal what is added.
    """

    def __init__(
        self,
        terms: MergeTerms,
        path: str,
        ours: list[Piece],
        theirs: list[Piece],
        *,
        wary: bool = True,
    ) -> None:
        self._terms, self._path = terms, path
        self._indents = [side[0].gap if side else "" for side in (ours, theirs)]
        # The first piece of either side needs a gap, in case it is no longer the first.
        gap = "\n\n" if path == ".text" else " "
        self._ours, self._theirs = ours, theirs = _opened(ours, gap), _opened(theirs, gap)
        self._base = Counter(terms.base.run(path) if terms.base else ())
        self._said = Counter(each.key for each in theirs)
        self._keys = {each: self._known_as(each) for each in ours}
        self._stretches = list(self._aligned())
        self._dropped: set[Piece] = set()
        self._added: set[Piece] = set()
        self._moved: dict[Piece, Piece] = {}
        self._was: dict[Piece, Piece] = {}
        self._changes_a_secret = False
        self._sort_out()
        self._settle_marks()
        self._follow_our_moves()
        for stretch in self._stretches:
            self._pair(stretch)
        self._weigh_doubt(wary)

    def pieces(self, *, as_laid_out_there: bool = False) -> list[Piece]:
        """`as_laid_out_there` gives the file's white space to what both sides have."""
        merged: list[Piece] = []
        moved_away, gap, after_theirs = set(self._moved.values()), "", False
        for stretch in self._stretches:
            coming = [each for each in stretch.theirs if each in self._added or each in self._moved]
            places = {self._was.get(each): place for place, each in enumerate(coming, 1)}
            done = 0
            for piece in (*stretch.ours, None):
                if piece and (piece in self._dropped or piece in moved_away):
                    gap = _wider(gap, piece.gap) if merged else ""
                    if piece not in places and piece not in moved_away:
                        merged += self._remains(piece)
                elif piece:
                    merged.append(replace(piece, gap=_wider(piece.gap, gap)))
                    gap, after_theirs = "", False
                for each in coming[done : places.get(piece, 0) if piece else None]:
                    merged += self._taken(each)
                    gap, after_theirs, done = "", True, done + 1
            if stretch.shared:
                ours, theirs = stretch.shared
                if as_laid_out_there and ours.key == theirs.key:
                    ours, gap = theirs, ""
                elif after_theirs:
                    ours = replace(ours, gap=theirs.gap)
                merged.append(replace(ours, gap=_wider(ours.gap, gap)) if gap else ours)
                gap, after_theirs = "", False
        return _opened(merged, self._indents[as_laid_out_there])

    def _count(self, key: str) -> int:
        return self._base[self._terms.base.hash(self._path, key)] if self._terms.base else 0

    def _seen(self, piece: Piece) -> str:
        """Its key as players have it, which is empty if they have none of it."""
        if piece.item is None:
            text = self._terms.shown(piece.open) if any(links_in(piece.open)) else piece.open
            return piece.key_for(text) if text.strip() else ""
        items = self._terms.shown((piece.item,))
        return piece.key_for(self._terms.shown(piece.open)) if items else ""

    def _known_as(self, piece: Piece) -> str:
        """The key by which the file has it or had it. It starts with a NUL if it never did."""
        if self._said[piece.key]:
            return piece.key
        seen = self._seen(piece)
        if self._count(piece.key) and (seen == piece.key or not self._terms.blind):
            return piece.key
        for key in (seen, piece.key_for(piece.bare)):
            if self._said[key]:
                return key
        return seen if seen and self._count(seen) else f"\0{piece.key}"

    def _aligned(self) -> Iterator[_Stretch]:
        stretch = _Stretch()
        # Indel lines up more, but takes memory for each pair of pieces.
        aligner = Indel if len(self._ours) * len(self._theirs) <= _MOST_ALIGNED else Levenshtein
        for step in aligner.opcodes([*self._keys.values()], [each.key for each in self._theirs]):
            ours = self._ours[step.src_start : step.src_end]
            theirs = self._theirs[step.dest_start : step.dest_end]
            if step.tag != "equal":
                stretch.ours += ours
                stretch.theirs += theirs
                continue
            for stretch.shared in zip(ours, theirs, strict=True):
                yield stretch
                stretch = _Stretch()
        yield stretch

    def _sort_out(self) -> None:
        """Counting, because a line can be there many times, and can have been moved."""
        held = Counter(self._keys.values())
        more: Counter[str] = Counter()
        for key in held | self._said:
            here, there = held[key] - self._count(key), self._said[key] - self._count(key)
            alike = min(here, there, key=abs) if here * there > 0 else 0
            more[key] = there - alike
        staying: dict[str, list[Piece]] = defaultdict(list)
        for piece in (each for stretch in self._stretches for each in stretch.ours):
            if more[self._keys[piece]] < 0:
                more[self._keys[piece]] += 1
                self._dropped.add(piece)
            else:
                staying[self._keys[piece]].append(piece)
        follows_the_file = self._is_in_its_old_order()
        for piece in (each for stretch in self._stretches for each in stretch.theirs):
            if more[piece.key] > 0:
                more[piece.key] -= 1
                self._added.add(piece)
            elif follows_the_file and staying[piece.key]:
                self._moved[piece] = staying[piece.key].pop()

    def _is_in_its_old_order(self) -> bool:
        if not (base := self._terms.base):
            return False
        hashes = (base.hash(self._path, key) for key in self._keys.values())
        return follows([each for each in hashes if self._base[each]], base.run(self._path))

    def _settle_marks(self) -> None:
        """Where both have the same words, and one conceals more of them, that one's are kept."""
        ours = [each for stretch in self._stretches for each in stretch.ours]
        theirs = [each for each in self._theirs if each in self._added]
        here, there = _by_bare_words(ours), _by_bare_words(theirs)
        for piece in ours:
            other = there.get(piece.key_for(piece.bare))
            if other and other.hidden and follows(words_in(other.open), words_in(piece.open)):
                self._dropped.add(piece)
                self._keys[piece], self._was[other] = "", piece
        for piece in theirs:
            other = here.get(piece.key_for(piece.bare))
            if other and other.hidden and self._keys[other]:
                self._added.remove(piece)
                self._changes_a_secret |= other in self._dropped
                self._dropped.discard(other)

    def _follow_our_moves(self) -> None:
        """What the file has in place of a piece that was moved here goes where that now stands."""
        base = self._terms.base
        if not (base and self._dropped and self._added) or self._is_in_its_old_order():
            return
        homes = {
            e: stretch for stretch in self._stretches for e in (*stretch.ours, *stretch.theirs)
        }
        dropped = (each for each in self._ours if each in self._dropped)
        gone = {base.hash(self._path, self._keys[each]): each for each in dropped}
        was, now = base.run(self._path), [base.hash(self._path, e.key) for e in self._theirs]
        for step in (e for e in Levenshtein.editops(was, now) if e.tag == "replace"):
            old, new = gone.pop(was[step.src_pos], None), self._theirs[step.dest_pos]
            if old and new in self._added and homes[old] is not homes[new]:
                homes[new].theirs.remove(new)
                homes[old].theirs.append(new)
                new.gap = old.gap

    def _pair(self, stretch: _Stretch) -> None:
        """Finds which of ours each added piece is a rewording of."""
        ours = [each for each in stretch.ours if self._keys[each] and not self._is_in_file(each)]
        theirs = [e for e in stretch.theirs if e in self._added and e not in self._was]
        if not theirs:
            return
        free = {e: wording(e.open if self._keeps_secrets(e) else e.bare) for e in ours}
        for piece in theirs if len(ours) * len(theirs) <= _MOST_COMPARED else ():
            words = wording(piece.bare)
            found = process.extractOne(words, free, scorer=fuzz.ratio, score_cutoff=_ALIKE)
            # A secret never stands in for open words that the file has dropped.
            if found and found[2] in self._dropped and found[2].open and not piece.open.strip():
                continue
            if found and _about(found[2]) == _about(piece):
                del free[found[2]]
                self._was[piece] = found[2]
        gone = [each for each in free if each in self._dropped]
        come = [each for each in theirs if each not in self._was]
        for hides in (True, False):
            old, new = (
                [each for each in side if hides != bool(each.open.strip())] for side in (gone, come)
            )
            self._was |= {b: a for a, b in zip(old, new, strict=False) if _about(a) == _about(b)}
        if self._terms.base is None and len(ours) == len(theirs) == 1:
            self._was[theirs[0]] = ours[0]
        for piece in theirs:
            if piece in self._was and self._was[piece] not in self._dropped:
                self._keep_the_fuller(self._was[piece], piece)

    def _keep_the_fuller(self, ours: Piece, theirs: Piece) -> None:
        """Both need not be kept if one has every word of the other."""
        here, there = (words_in(wording(e.bare)) for e in (ours, theirs))
        if not (here and there):
            return
        if self._terms.base is None and here == there and not self._terms.is_outside:
            if not theirs.hidden:
                self._added.remove(theirs)
        elif self._terms.base is None and not (ours.hidden or theirs.hidden):
            if follows(here, there):
                self._dropped.add(ours)
            elif follows(there, here):
                self._added.remove(theirs)
        elif not ours.open.strip() and follows(here, there):
            self._dropped.add(ours)
            self._keys[ours] = ours.key

    def _weigh_doubt(self, wary: bool) -> None:
        """Where the file has changed what we have changed or concealed, what it adds is secret."""
        terms, now = self._terms, {old: new for new, old in self._was.items()}
        for piece in self._dropped:
            if piece.hidden and self._keys[piece] and not self._keeps_secrets(piece):
                self._changes_a_secret |= not _is_as_secret(now.get(piece), piece)
        own = [e for e in self._ours if e not in self._dropped and not self._is_in_file(e)]
        known = {key.removeprefix("\0") for key in self._keys.values()} | self._said.keys()
        known |= {each.key for each in self._ours}
        known |= {each.key_for(each.bare) for each in self._added if each.hidden}
        changed_by_both = self._base.total() - sum(map(self._count, known))
        agreed = sum(not self._count(key) for key in self._said.keys() & self._keys.values())
        if terms.base is None:
            hides = any(each.hidden for each in own)
            is_doubtful = hides or (wary and bool(own))
        else:
            hides = any(each.hidden for each in self._ours if each.key not in self._said)
            is_doubtful = changed_by_both > (0 if hides else agreed)
        self._changes_a_secret |= (is_doubtful and hides) or self._has_moved_a_mark()
        is_doubtful = (is_doubtful or self._changes_a_secret) and not terms.is_open
        self._concealing = set(filter(self._may_be_ours, self._added if is_doubtful else ()))
        terms.concealed += len(self._concealing)
        # Players go on reading the old words, until the Narrator has seen the new.
        staying = {self._was.get(each) for each in self._concealing}
        for stretch in self._stretches:
            if not self._concealing.isdisjoint(stretch.theirs):
                staying.update(each for each in stretch.ours if each not in now)
        self._dropped -= {e for e in staying if e and e.open.strip() and self._keys[e]}

    def _has_moved_a_mark(self) -> bool:
        """Whether the file leaves in the open any word that a passage of its own used to hide."""
        changed = (e for e in self._ours if self._count(e.key) and not self._is_in_file(e))
        hidden = {word for each in changed for words in each.hidden for word in words_in(words)}
        hidden -= {word for each in self._ours if hidden for word in words_in(each.open)}
        return any(not hidden.isdisjoint(words_in(each.open)) for each in self._added)

    def _may_be_ours(self, piece: Piece) -> bool:
        """Whether it may be the file's version of our change, and not of some other open piece."""
        old = self._was.get(piece)
        is_of_another = old is not None and old in self._dropped and bool(old.open.strip())
        may_hold_it = self._changes_a_secret and not (piece.item and old and not old.hidden)
        return bool(piece.open.strip()) and (may_hold_it or not is_of_another)

    def _is_in_file(self, piece: Piece) -> bool:
        return piece not in self._dropped and bool(self._said[self._keys[piece]])

    def _keeps_secrets(self, piece: Piece) -> bool:
        """Whether the file only ever had what players read of it."""
        return piece in self._dropped and self._keys[piece] not in ("", piece.key)

    def _taken(self, piece: Piece) -> list[Piece]:
        if piece in self._moved:
            return [replace(self._moved[piece], gap=piece.gap)]
        old, is_concealed = self._was.get(piece), piece in self._concealing
        if old and old in self._dropped and not self._terms.is_complete:
            piece = self._as_the_same_fact(old, piece)
        if is_concealed:
            return [replace(piece, secret=True)]
        if old and self._keeps_secrets(old):
            return with_secrets(old, piece, self._terms.shown)
        return [piece]

    def _as_the_same_fact(self, old: Piece, new: Piece) -> Piece:
        """A note or a row has no ids, and the log must follow a fact through its rewording."""
        if not (isinstance(old.item, Fact) and isinstance(new.item, Fact)):
            return new
        if new.item.id in self._fact_ids or not _is_a_rewording(old, new):
            return new
        return replace(new, item=replace(new.item, id=old.item.id))

    @cached_property
    def _fact_ids(self) -> set[str]:
        return {each.item.id for each in self._ours if isinstance(each.item, Fact)}

    def _remains(self, piece: Piece) -> list[Piece]:
        if not self._keeps_secrets(piece):
            return []
        return with_secrets(piece, replace(piece, text="", spans=()), self._terms.shown)


def _opened(pieces: list[Piece], gap: str) -> list[Piece]:
    return [*(replace(first, gap=gap) for first in pieces[:1]), *pieces[1:]]


def _by_bare_words(pieces: Sequence[Piece]) -> dict[str, Piece]:
    """Each piece by its words, and by those of each sentence that it conceals."""
    found: dict[str, Piece] = {}
    for piece in pieces:
        inside = (one for passage in piece.passages for one in sentences(unveiled(passage)))
        found |= {piece.key_for(each.bare): piece for each in (piece, *inside)}
    return found


def _is_as_secret(new: Piece | None, old: Piece) -> bool:
    return bool(new and new.hidden and (old.open.strip() or not new.open.strip()))


def _is_a_rewording(old: Piece, new: Piece) -> bool:
    """Its words are alike, or it has the same label, as in "role: spy"."""
    was, now = wording(old.bare), wording(new.bare)
    label, colon, _ = was.partition(": ")
    return bool(colon and now.startswith(label + colon)) or fuzz.ratio(was, now) >= _ALIKE


def _about(piece: Piece) -> str:
    return getattr(piece.item, "entry_id", "")


def _wider(gap: str, other: str) -> str:
    return other if other.count("\n") > gap.count("\n") else gap
