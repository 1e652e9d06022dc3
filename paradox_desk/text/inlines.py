"""The runs of words within a block, each with where it was typed."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import pairwise

from paradox_desk.text.links import Link, WebLink
from paradox_desk.text.markdown import markdown
from paradox_desk.text.masking import LinkEdge, Masked, Shown, StyleSwitch
from paradox_desk.text.nodes import Run, Runs, TextStyle
from paradox_desk.text.secrets import Passage
from paradox_desk.text.spans import Span, place_at

_HAS_MARKS = re.compile(r"[*_~`\\&\n]")
_LOOKS = {"strong": TextStyle.BOLD, "em": TextStyle.ITALIC, "s": TextStyle.STRUCK}
_WORD = re.compile(r"[^\s|]+|\||\s+")
_FARTHEST = 200


class Inlines:
    """markdown-it does not say where a token was. So each is looked for in turn, from `place`."""

    def __init__(self, masked: Masked, passages: Sequence[Passage]) -> None:
        self._masked = masked
        self._secrets = [each.span for each in passages]
        self.place, self.limit = 0, len(masked.text)
        self._looks: Counter[TextStyle] = Counter()
        self._link: Link | WebLink | None = None

    def read(self, source: str) -> Runs:
        self._looks, self._link = Counter(), None
        runs: list[Run] = []
        for kind, typed, shown in _pieces(source):
            if kind == "text":
                runs += self._words(typed)
            elif kind == "code":
                self.skip(typed)
                runs += self.as_typed(shown, TextStyle.CODE)
                self.skip(typed)
            else:
                span = self._masked.span_of(self.skip(typed))
                if shown:
                    runs.append(self._run(shown, (span[0], self._end())))
                else:
                    self._switch(StyleSwitch(_LOOKS[kind.lstrip("/")], kind[0] != "/"))
        return tuple(runs)

    def as_typed(self, source: str, look: TextStyle = TextStyle.PLAIN) -> Iterator[Run]:
        """For code, where no mark counts."""
        for start, end in self._found(source):
            span = (self._masked.span_of(start)[0], self._masked.span_of(end - 1)[1])
            meaning = self._masked.meanings.get(start)
            words = self._masked.typed[slice(*span)] if meaning else self._masked.text[start:end]
            yield self._run(words, span, look)

    def skip(self, mark: str) -> int:
        """Pass over the next such mark. Returns its place."""
        start = self._masked.text.find(mark, self.place, self.limit)
        if start < 0:
            return self.place
        self.place = start + len(mark)
        return start

    def secret_at(self, place: int) -> int | None:
        return place_at(self._secrets, place)

    def _end(self) -> int:
        return self._masked.span_of(self.place - 1)[1]

    def _words(self, source: str) -> Iterator[Run]:
        for start, end in self._found(source):
            span = (self._masked.span_of(start)[0], self._masked.span_of(end - 1)[1])
            match meaning := self._masked.meanings.get(start):
                case None:
                    yield self._run(self._masked.text[start:end], span)
                case Shown() if meaning.words or meaning.to:
                    run = self._run(meaning.words, span, meaning.look)
                    yield replace(run, to=meaning.to) if meaning.to else run
                case StyleSwitch():
                    self._switch(meaning)
                case LinkEdge():
                    self._link = meaning.to

    def _found(self, source: str) -> Iterator[Span]:
        """Where the source is, in stretches that were each typed in one piece and one secrecy."""
        text = self._masked.text
        whole = text.find(source, self.place, min(self.limit, self.place + len(source) + _FARTHEST))
        is_next = whole >= 0 and not text[self.place : whole].strip(" \t\n|>")
        # A table's escaped bar, and code that runs over lines, differ from what was typed.
        for part in [source] if is_next else _WORD.findall(source):
            before, here = self.place, text[self.place : self.place + 1]
            if part.isspace() and not (is_next or here.isspace()):
                continue
            start = self.skip(here if part.isspace() and not is_next else part)
            if self.place > before:
                inside = (at for at in self._masked.seams(start, self.place) if at < self.place)
                yield from pairwise(sorted({start, self.place, *inside}))

    def _switch(self, switch: StyleSwitch) -> None:
        self._looks[switch.look] += 1 if switch.on else -1
        self._looks = +self._looks

    def _run(self, words: str, span: Span, look: TextStyle = TextStyle.PLAIN) -> Run:
        for each in self._looks:
            look |= each
        return Run(words, span, look, self.secret_at(span[0]), self._link)


@lru_cache(maxsize=2048)
def _pieces(source: str) -> tuple[tuple[str, str, str], ...]:
    """Each token's kind, what was typed and what shows. A keystroke parses one paragraph anew."""
    if not _HAS_MARKS.search(source):
        return (("text", source, ""),) if source else ()
    pieces: list[tuple[str, str, str]] = []
    for token in markdown().inline.parse(source, markdown(), {}, []):
        # A backslash that escapes nothing is given as special too.
        if token.type == "text" or (token.type == "text_special" and token.markup == token.content):
            words = (pieces.pop()[1] if pieces and pieces[-1][0] == "text" else "") + token.content
            pieces += [("text", words, "")] if words else []
        elif token.type == "code_inline":
            pieces.append(("code", token.markup, token.content))
        elif token.type == "text_special":
            pieces.append(("special", token.markup, token.content))
        elif token.tag == "br":
            pieces.append(("special", "\n", "\n"))
        else:
            pieces.append(("/" * (token.nesting < 0) + token.tag, token.markup, ""))
    return tuple(pieces)
