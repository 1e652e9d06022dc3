"""The timeline: the story as the players know it, or for the Narrator as it happened."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import groupby

from paradox_desk.desk.story.dated import Happening, Source, world_date
from paradox_desk.desk.story.timeline import happened, known
from paradox_desk.publish.site.contents import SiteContents
from paradox_desk.publish.site.markup import Html, html, joined, tag, unless_empty
from paradox_desk.publish.site.prose import link_to, linked_field, plain_field, secretly
from paradox_desk.publish.site.rows import gist
from paradox_desk.rules.dates import WorldDate
from paradox_desk.store.reader import Audience


def timeline_page(site: SiteContents) -> Html:
    """Nothing, if nothing has a date."""
    reader = site.reader
    story = known(reader) if reader.audience is Audience.PLAYERS else happened(reader)
    if not story:
        return html()
    now = world_date(reader)
    head = tag(
        "header.head",
        tag(
            "div",
            tag("h1.name", "Timeline"),
            tag("p.byline", f"It is now {now.in_full}.") if now else None,
        ),
    )
    days = groupby(story, lambda e: replace(e.date, minute=None))
    body = tag("div.body", (_day(site, day, list(each), now) for day, each in days))
    return tag("section.page", head, body, id="timeline", data_tab="timeline", data_find=True)


def _day(
    site: SiteContents, day: WorldDate, story: Sequence[Happening], now: WorldDate | None
) -> Html:
    lines = (_line(site, each, bool(now and each.date.start >= now.end)) for each in story)
    return tag("section.day", tag("h2", day.in_full), tag("ol", lines))


def _line(site: SiteContents, what: Happening, is_ahead: bool) -> Html:
    id = what.entry.id if what.entry else ""
    who = link_to(site, id, plain_field(what.entry.name)) if what.entry else None
    words = linked_field(site, what.typed, id)
    if not words and what.source is Source.ENTRY and id in site.listed:
        words = html(gist(site, id))
    notes = (
        "Scene" if what.source is Source.SCENE else what.note,
        f"Session {what.session}" if what.session and what.source is Source.SCENE else "",
        "Contested" * what.contested,
        "Still to come" * is_ahead,
    )
    return tag(
        f"li.from-{what.source.name.lower()}" + ".ahead" * is_ahead,
        unless_empty("p.when", joined((unless_empty("time", what.date.time), *notes))),
        unless_empty("h3", who),
        tag("p", secretly(words, what.secret)) if words else None,
    )
