"""The page that the site opens on: what happened last time, and the way to everything else."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise

from paradox_desk.desk.note_page import page_of
from paradox_desk.desk.story.last_time import LastTime, open_questions, recaps
from paradox_desk.desk.story.recap_story import CLUE, PLAYED_ON
from paradox_desk.publish.site.contents import SiteContents
from paradox_desk.publish.site.lists import kind_tiles, portraits
from paradox_desk.publish.site.maps import map_tile
from paradox_desk.publish.site.markup import Content, Html, html, part, tag, unless_empty
from paradox_desk.publish.site.prose import Prose
from paradox_desk.publish.site.rows import chip, rows
from paradox_desk.store.records.kinds import Kind
from paradox_desk.text import nodes, plain_words

_MOST_AT_FIRST, _MOST_MAPS, _BEST_KNOWN = 8, 3, 6


def front_page(site: SiteContents, title: str, last: LastTime | None, party: Sequence[str]) -> Html:
    if last is None:
        head = _hero(site, "The story so far", title, None, "")
        maps = (map_tile(site, id) for id in list(site.maps)[:_MOST_MAPS])
        body = html(
            part("The party", portraits(site, party)),
            part("Open questions", _lines(site, open_questions(site.reader), "questions")),
            part("Look something up", kind_tiles(site)),
            part("Who’s who", rows(site, _best_known(site, Kind.CHARACTER, party))),
            part("Places to know", rows(site, _best_known(site, Kind.PLACE))),
            part("Maps", unless_empty("div.tiles", maps)),
        )
    else:
        head, body = _last_time(site, last)
    return tag("section.page.front.open", head, tag("div.body", body), id="start", data_tab="start")


def _best_known(site: SiteContents, kind: Kind, but: Sequence[str] = ()) -> list[str]:
    """Those that the most entries mention."""
    mentions = site.mentions([e.id for e in site.with_pages if e.kind is kind and e.id not in but])
    return sorted(mentions, key=lambda id: -len(mentions[id]))[:_BEST_KNOWN]


def _last_time(site: SiteContents, last: LastTime) -> tuple[Html, Html]:
    page = site.pages.get(last.recap.id) if last.recap else None
    listed = {plain_words(each) for each in (*last.clues, *last.revealed, *last.questions)}
    listed |= {each.removesuffix(" (contested)") for each in listed} | {e.name for e in last.met}
    blocks = list(_without_lists_of(listed, page.blocks)) if page else []
    clues = {plain_words(CLUE + each) for each in last.clues}
    blocks = [each for each in blocks if nodes.words_of(nodes.runs_in([each])) not in clues]
    when: Content = f"Played on {last.played_on.day} {last.played_on:%B %Y}."
    when = f"{when} In the world: {last.date}." if last.date else when
    if page and (dateline := next(filter(_is_dateline, blocks), None)):
        assert isinstance(dateline, nodes.Paragraph)
        when = Prose(site, page).runs(dateline.runs)
        blocks.remove(dateline)
    recap = unless_empty("div.prose.recap", Prose(site, page).blocks(blocks)) if page else None
    met = [each.id for each in last.met if each.id in site.listed]
    news = html(
        part("New clues", _lines(site, last.clues, "clues"), id="clues"),
        part("People met", rows(site, met), id="met"),
        part("Came to light", _lines(site, last.revealed, "facts")),
        part("Open questions", _lines(site, last.questions, "questions"), id="questions"),
    )
    tallies = (
        ("clues", len(last.clues), "new clue", "new clues"),
        ("met", len(met), "person met", "people met"),
        ("questions", len(last.questions), "open question", "open questions"),
    )
    jumps = (
        tag("a", tag("b", f"{count:,}"), " ", one if count == 1 else many, href=f"#{id}")
        for id, count, one, many in tallies
        if count
    )
    under = tag("p.byline", when), unless_empty("nav.tallies", jumps)
    head = _hero(site, f"Session {last.session}", "Last time", under, page.id if page else "")
    columns = tag("div.columns", recap, unless_empty("div.news", news))
    earlier = part("Earlier sessions", unless_empty("p.chips", _earlier(site, last.session)))
    return head, html(columns, earlier, part("Look something up", kind_tiles(site)))


def _earlier(site: SiteContents, session: int) -> Iterator[Html]:
    """Their recaps, the latest first."""
    for number, recap in sorted(recaps(site.reader).items(), reverse=True):
        if number < session:
            yield chip(f"Session {number}", site.address(recap.id), "history")


def _hero(site: SiteContents, kicker: str, title: str, under: Content, recap: str) -> Html:
    """Behind it is a map: one that the recap names or has a pin for, if there is any."""
    told = {tie.target for tie in site.reader.ties_from([recap])}

    def named(id: str) -> int:
        return len(told & {id, *(pin.entry.id for pin in site.maps[id].pins)})

    sheet = site.maps[max(site.maps, key=named)] if site.maps else None
    backdrop = tag(f"span.backdrop.{site.album.glimpse(sheet.picture.id)}") if sheet else None
    words = tag("p.kicker", kicker), tag("h1.name", title), under
    return tag("header.hero", backdrop, tag("div", words))


def _lines(site: SiteContents, lines: Sequence[str], look: str) -> Html:
    def items(some: Sequence[str]) -> Html:
        return unless_empty(f"ul.{look}", (_line(site, each) for each in some))

    if len(lines) <= _MOST_AT_FIRST + 1:
        return items(lines)
    rest = lines[_MOST_AT_FIRST:]
    more = tag("details", tag("summary", f"{len(rest):,} more"), items(rest))
    return html(items(lines[:_MOST_AT_FIRST]), more)


def _line(site: SiteContents, markdown: str) -> Html:
    """One that reads "Entry: words" has the entry as a label over its words."""
    page = page_of(site.reader, "", markdown)
    runs, prose = tuple(nodes.runs_in(page.blocks)), Prose(site, page)
    if not (len(runs) > 1 and runs[0].to and runs[1].words.startswith(": ")):
        return tag("li", prose.runs(runs))
    said = replace(runs[1], words=runs[1].words.removeprefix(": ")), *runs[2:]
    return tag("li", tag("p.source", prose.runs(runs[:1])), tag("p", prose.runs(said)))


def _is_dateline(block: nodes.Block) -> bool:
    return isinstance(block, nodes.Paragraph) and nodes.words_of(block.runs).startswith(PLAYED_ON)


def _without_lists_of(listed: set[str], blocks: Sequence[nodes.Block]) -> Iterator[nodes.Block]:
    """Less each section that only lists what the page has already, so none is said twice."""
    starts = [at for at, each in enumerate(blocks) if isinstance(each, nodes.Heading)]
    for start, end in pairwise((0, *starts, len(blocks))):
        match blocks[start:end]:
            case [nodes.Heading(), nodes.ItemList(blocks=items)] if all(
                nodes.words_of(nodes.runs_in([each])) in listed for each in items
            ):
                pass
            case section:
                yield from section
