"""An entry's page: who or what it is, its rules, notes, facts and cards, and where it leads."""

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from paradox_desk.desk.dossier import Dossier, dossier
from paradox_desk.publish.cards.reference import how_to_roll
from paradox_desk.publish.content.blocks import Card
from paradox_desk.publish.outline import EntryOutline
from paradox_desk.publish.site import cards
from paradox_desk.publish.site.contents import SiteContents, landing_places
from paradox_desk.publish.site.maps import map_tile
from paradox_desk.publish.site.markup import Html, html, icon, joined, part, tag, unless_empty
from paradox_desk.publish.site.prose import Prose, linked_field, plain_field, secretly
from paradox_desk.publish.site.rows import chip, name, row, style, tint
from paradox_desk.rules.table.state import Game
from paradox_desk.store.records.entries import MOST_BOXES, Fact, Label, SceneBuild
from paradox_desk.text import nodes, pictures_in

_FEWEST_HEADINGS, _SHORTEST_OUTLINED, _MOST_MENTIONS = 4, 3000, 12
_NAMED_VALUE = re.compile(r"([\w -]{1,24}:) (.+)", re.DOTALL)


class _Dealt(NamedTuple):
    """A card, and its place on the page."""

    card: Card
    anchor: str
    markup: Html


def entry_page(site: SiteContents, id: str, tab: str) -> Html:
    """`tab` is the anchor of the list that it is found in."""
    entry = site.entries[id]
    held = dossier(site.reader, id) if site.listed[id].build_type else None
    has_rules = held and not isinstance(held.build, SceneBuild)
    dealt = cards.cards_of(held, site.reader) if held and has_rules else []
    own, others = next(iter(dealt), None), dealt[1:]
    outline = EntryOutline(site.reader, entry, held.build if held else None)
    head = _head(site, outline, own, tab)
    story = html(
        _plan(site, outline),
        _headings(site, id),
        _notes(site, id),
        part("Map", map_tile(site, id)) if id in site.maps else None,
        part("Facts", _facts(site, outline)),
    )
    rules = _rules(own, bool(held and held.build and held.build.secret)) if own else None
    duty = cards.duty_cards(held, site.reader) if held and tab != "world" else []
    hand, steps = (
        [*_numbered(others, f"{site.anchor(id)}-r"), *_owned(site, id)],
        _numbered(duty, f"{site.anchor(id)}-s"),
    )
    rest = html(
        part("Cards", unless_empty("div.cards", (each.markup for each in hand))),
        part("The Duty’s Simple Steps", unless_empty("div.cards", (each.markup for each in steps))),
        part("Ties", unless_empty("div.rows.ties", _ties(site, outline))),
        part("On the map", unless_empty("p.chips", _pins(site, id)), look="unsought"),
        _mentions(site, id),
        unless_empty("p.chips.tags", (tag("button.chip", e) for e in _labels(outline.tags))),
    )
    is_blank = not (story or rules or site.portrait(id))
    blank = tag("p.nothing.unsought", "Nothing more is written here yet.") if is_blank else None
    body = story, rules
    if held and (held.agent or held.actor):
        jumps = unless_empty("nav.chips.jumps.unsought", map(_jump, (*hand, *steps)))
        body = html(_how_to_roll(site, held), jumps, rules), story
    return tag(
        "section.page.entry",
        head,
        tag("div.body", body, blank, rest),
        id=site.anchor(id),
        style=tint(style(site, id)),
        data_tab=tab,
        data_find=True,
    )


def _head(site: SiteContents, outline: EntryOutline, card: Card | None, tab: str) -> Html:
    entry = outline.entry
    look, portrait = style(site, entry.id), site.portrait(entry.id)
    folder = plain_field(entry.folder.replace("/", " › "))
    kind = tag("a", look.name, href=f"#{tab}") if tab else look.name
    secret = None if site.listed[entry.id].public else secretly("Secret", True)
    aliases = joined(_labels(outline.aliases), ", ")
    title = tag(
        "div",
        tag("p.kicker", icon(look.icon), tag("span", joined((kind, folder, secret)))),
        tag("h1.name", plain_field(entry.title)),
        unless_empty("p.byline", joined((cards.text(card.subheading) if card else "", entry.date))),
        tag("p.byline", "Also called ", tag("span.alias", aliases)) if aliases else None,
    )
    # A portrait that stands in the notes is shown there.
    if portrait is None or portrait in pictures_in(entry.text):
        return tag("header.head", title)
    width, height = site.album.sizes[portrait]
    shape = "wide" if width > 1.25 * height else "upright"
    return tag(f"header.head.{shape}", title, tag("figure", site.album.picture(portrait)))


def _how_to_roll(site: SiteContents, held: Dossier) -> Html:
    told = how_to_roll(Game.PARADOX if held.agent else Game.PARADIGM, site.reader.rulebook)
    return part("How to roll", map(cards.block, told), look="rolling.unsought")


def _jump(to: _Dealt) -> Html:
    return chip(cards.text(to.card.heading), f"#{to.anchor}", to.card.style.icon)


def _numbered(dealt: Iterable[Card], start: str) -> list[_Dealt]:
    """For cards that are no entry, and so have no anchor of their own."""
    anchored = ((each, f"{start}{number}") for number, each in enumerate(dealt, 1))
    return [_Dealt(each, anchor, cards.card(each, id=anchor)) for each, anchor in anchored]


def _rules(card: Card, is_secret: bool) -> Html:
    warning = tag("p.label", secretly("A secret sheet", True)) if is_secret else None
    inside = tag("div.card-body", warning, cards.figures(card.badges), cards.card_body(card))
    return tag("div.card.sheet", inside)


def _plan(site: SiteContents, outline: EntryOutline) -> Html:
    plan = outline.plan
    agenda = linked_field(site, plan.agenda, outline.entry.id) if plan.agenda else None
    cast = (_chip(site, e.other.id, e.secret) for e in plan.cast if e.other.id in site.listed)
    return html(
        tag("p.standfirst", secretly(agenda, plan.secret)) if agenda else None,
        unless_empty("p.chips", cast),
    )


def _headings(site: SiteContents, id: str) -> Html:
    """A long note's chief headings."""
    headings = [e for e in site.pages[id].blocks if isinstance(e, nodes.Heading) and e.words]
    if len(headings) < _FEWEST_HEADINGS or len(site.entries[id].text) < _SHORTEST_OUTLINED:
        return html()
    levels = sorted({each.level for each in headings})[:2]
    links = (
        tag("a" + ".lower" * (e.level > levels[0]), e.words, href=f"#{site.anchor(id, e.span[0])}")
        for e in headings
        if e.level in levels
    )
    return tag("details.outline.unsought", tag("summary", "On this page"), links)


def _notes(site: SiteContents, id: str) -> Html:
    page = site.pages[id]
    return unless_empty(
        "div.prose", Prose(site, page, landing_places(page.note)).blocks(page.blocks)
    )


def _facts(site: SiteContents, outline: EntryOutline) -> Html:
    def line(fact: Fact) -> Html:
        named = _NAMED_VALUE.fullmatch(fact.text)
        key = (tag("b.term", named[1]), " ") if named else None
        value = linked_field(site, named[2] if named else fact.text, outline.entry.id)
        words = secretly((key, value), fact.secret)
        return tag(
            "li",
            tag("time", fact.date) if fact.date else None,
            words,
            tag("span.badge", "Contested") if fact.contested else None,
            clock(fact.ticked, fact.boxes) if fact.boxes > 0 else None,
            dir="auto",
        )

    return unless_empty("ul.facts", map(line, outline.facts))


def clock(ticked: int, boxes: int) -> Html:
    marks = (tag("i" + ".on" * (box < ticked)) for box in range(min(boxes, MOST_BOXES)))
    return tag("span.clock", marks, tag("small", f"{ticked} of {boxes}"))


def _owned(site: SiteContents, owner: str) -> Iterator[_Dealt]:
    for id in site.owned(owner):
        held, entry = dossier(site.reader, id), site.entries[id]
        assert held is not None
        own, *others = cards.cards_of(held, site.reader)
        portrait, outline = site.portrait(id), EntryOutline(site.reader, entry)
        labels = _labels((*outline.aliases, *outline.tags))
        markup = cards.card(
            own,
            None if site.listed[id].public else tag("p.label", secretly("Secret", True)),
            tag("figure", site.album.picture(portrait))
            if portrait and portrait not in pictures_in(entry.text)
            else None,
            _notes(site, id),
            _facts(site, outline),
            unless_empty("div.rows.ties", _ties(site, outline)),
            unless_empty("p.byline", joined((entry.date, *labels))),
            id=site.anchor(id),
            sought=True,
        )
        yield _Dealt(own, site.anchor(id), markup)
        yield from _numbered(others, f"{site.anchor(id)}-r")


def _ties(site: SiteContents, outline: EntryOutline) -> Iterator[Html]:
    for tie in outline.ties:
        if tie.other.id in site.listed:
            label = plain_field(tie.label)
            yield row(
                site, tie.other.id, secretly(label or "Secret", True) if tie.secret else label
            )


def _pins(site: SiteContents, id: str) -> Iterator[Html]:
    for sheet, pin in site.pinned[id]:
        words = secretly(plain_field(sheet.entry.name), pin.is_hidden)
        yield chip(words, f"#{site.map_anchor(sheet.entry.id, pin)}", "place")


def _mentions(site: SiteContents, id: str) -> Html:
    ids = site.in_order(site.mentions([id])[id])
    chips = unless_empty("p.chips", (_chip(site, each) for each in ids))
    if len(ids) > _MOST_MENTIONS:
        chips = tag("details", tag("summary", f"{len(ids):,} entries"), chips)
    return part("Mentioned in", chips, look="unsought")


def _chip(site: SiteContents, id: str, secret: bool = False) -> Html:
    return chip(secretly(name(site, id), secret), site.address(id), style(site, id).icon)


def _labels(labels: Iterable[Label]) -> list[Html]:
    return [secretly(plain_field(each.text), each.secret) for each in labels]
