"""Follows a note's links, embeds and pictures through one audience's reader."""

from paradox_desk.desk.story.recap_story import whole_text
from paradox_desk.store.index.links import Target
from paradox_desk.store.reader import Reader
from paradox_desk.text import Lead, Link, NotePage, PlacedPicture, parse, part_of
from paradox_desk.text.nodes import Block, Embed, ParsedNote, runs_in, walk

_DEEPEST, _MOST_EMBEDS, _MOST_EMBEDDED_TEXT = 4, 200, 500_000
"""Past any of these, an embed is shown as a link."""


def page_of(reader: Reader, id: str, text: str, *, editable: bool = False) -> NotePage:
    """The text must already be as the reader's audience may see it."""
    note = parse(text)
    return _Gathering(reader, editable).page(id, note, note.blocks, ((id, ""),))


class _Gathering:
    def __init__(self, reader: Reader, editable: bool) -> None:
        self._reader, self._editable = reader, editable
        self._embeds = self._length = 0

    def page(
        self,
        id: str,
        note: ParsedNote,
        blocks: tuple[Block, ...],
        within: tuple[tuple[str, str], ...],
        portrait: str | None = None,
    ) -> NotePage:
        targets = [run.to for run in runs_in(blocks) if run.to]
        links = {each.key: each for each in targets if isinstance(each, Link) and each.target}
        found = self._reader.follow_all(links, id) if links else {}
        leads = {key: self._lead(link, found.get(key)) for key, link in links.items()}
        placed = {each.id for each in targets if isinstance(each, PlacedPicture)}
        portrait = None if placed else portrait
        wanted = {portrait} if portrait else placed
        pictures = self._reader.pictures(wanted).values() if wanted else ()
        sizes = {each.id: (each.width, each.height) for each in pictures if each.width}
        embedded = {}
        for embed in (each for each in walk(blocks) if isinstance(each, Embed)):
            to = leads[embed.link.key].id if embed.link.target else id
            if to and (page := self._embedded(to, embed.link, within, note if to == id else None)):
                embedded[embed.span] = page
        return NotePage(note, blocks, id, leads, embedded, sizes, portrait)

    def _lead(self, link: Link, target: Target | None) -> Lead:
        if target is None:
            return Lead(missing=self._editable and link.expects_entry)
        return Lead(target.id, target.public) if target.live else Lead(public=False)

    def _embedded(
        self, id: str, link: Link, within: tuple[tuple[str, str], ...], own: ParsedNote | None
    ) -> NotePage | None:
        is_spent = self._embeds >= _MOST_EMBEDS or self._length >= _MOST_EMBEDDED_TEXT
        if is_spent or len(within) > _DEEPEST or (id, link.heading) in within:
            return None
        if (entry := self._reader.entry(id)) is None:
            return None
        note = own or parse(whole_text(self._reader, entry))
        blocks, portrait = part_of(note, link.heading), None if link.heading else entry.picture
        self._embeds += 1
        self._length += sum(end - start for start, end in (each.span for each in blocks))
        if not (blocks or portrait):
            return None
        return self.page(id, note, blocks, (*within, (id, link.heading)), portrait)
