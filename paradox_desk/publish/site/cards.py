"""The rules on a card, as HTML. Its notes and facts are left to the entry's page, with links."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import assert_never

from paradox_desk.base.numbers import percent, signed
from paradox_desk.desk.dossier import Dossier
from paradox_desk.publish.cards.content import card_of, ritual_card_of
from paradox_desk.publish.cards.paradox import simple_step_card
from paradox_desk.publish.content import blocks
from paradox_desk.publish.content.blocks import Block, Card, Span, Text
from paradox_desk.publish.site.markup import Content, Html, html, icon, tag, unless_empty
from paradox_desk.publish.site.rows import tint
from paradox_desk.rules.rulebook.rule import find, on_offer
from paradox_desk.store.reader import Reader


def cards_of(held: Dossier, reader: Reader) -> list[Card]:
    """Its own, and then its ritual's if it has one."""
    entry = replace(held.entry, text="", facts=(), relationships=(), aliases=(), tags=(), date=None)
    bare = replace(held, entry=entry)
    return list(filter(None, (card_of(bare, reader), ritual_card_of(bare, reader))))


def duty_cards(held: Dossier, reader: Reader) -> list[Card]:
    """The Simple Steps of an Agent's Duty."""
    rulebook = reader.rulebook
    duty = find(rulebook.paradox.duties, held.agent.duty) if held.agent else None
    steps = on_offer(rulebook.paradox.simple_steps)
    return [
        simple_step_card(each, rulebook, on_duty=True)
        for each in steps
        if duty and each.key in duty.steps
    ]


def card(shown: Card, *more: Content, id: str | None = None, sought: bool = False) -> Html:
    """`more` goes at its foot. If it is `sought`, search finds it by its own name."""
    title = tag(
        "div",
        tag("p.kicker", icon(shown.style.icon), tag("span", shown.style.name)),
        tag("h3.name", text(shown.heading)),
        unless_empty("p.byline", text(shown.subheading)),
    )
    head = tag("header", title, figures(shown.badges))
    inside = tag("div.card-body", card_body(shown), more)
    look = f"article.card.trim-{shown.style.trim.name.lower()}"
    return tag(look, head, inside, id=id, style=tint(shown.style), data_find=sought)


def card_body(shown: Card) -> Html:
    origin = unless_empty("p.role-small", text(shown.origin))
    return html(map(block, (*shown.blocks, *shown.strips)), origin)


def text(spans: Text) -> Html:
    return html(map(_span, spans))


def figures(boxed: Iterable[blocks.Figure]) -> Html:
    said = (each for each in boxed if each.value)
    return unless_empty(
        "div.figures", (tag("p", tag("b", each.value), tag("small", each.label)) for each in said)
    )


def block(shown: Block) -> Html:
    match shown:
        case blocks.ParagraphBlock():
            return _paragraph(shown)
        case blocks.Figures():
            return figures(shown.figures)
        case blocks.OddsStrip():
            return _odds(shown)
        case blocks.Terms():
            return tag("div.terms", map(_term, shown.terms))
        case blocks.Track():
            return _track(shown)
        case blocks.TableBlock():
            return _table(shown)
        case blocks.Divider():
            return tag("hr")
        case blocks.Ticks() | blocks.Counts() | blocks.Ruled() | blocks.Break():
            return html()  # These are for a pencil, and for paper's columns.
        case blocks.Illustration():
            return html()  # Only notes have these, and the page shows their like.
        case _:
            assert_never(shown)


def _paragraph(paragraph: blocks.ParagraphBlock) -> Html:
    marker = f"{paragraph.marker} " if paragraph.marker else ""
    words = tag(f"p.role-{paragraph.role.name.lower()}", marker, text(paragraph.text))
    if paragraph.label is None:
        return words
    return tag("div.labelled", tag("p.label", paragraph.label), words)


def _term(term: blocks.Term) -> Html:
    look = "p" if term.applies else "p.idle"
    return tag(look, tag("small", icon(term.icon), term.label), tag("b", term.value))


def _odds(odds: blocks.OddsStrip) -> Html:
    cells = (
        tag(
            "p" + ".usual" * each.usual,
            tag("b", percent(each.win)),
            tag("small", each.label),
            style=f"--share:{float(each.win):.0%}",
        )
        for each in odds.chances
    )
    return html(tag("p.label.over", f"{odds.of}, by {odds.across}"), tag("div.odds", cells))


def _track(track: blocks.Track) -> Html:
    mark = None
    if track.score is not None:
        share = (track.score - track.lowest) / (track.highest - track.lowest)
        mark = tag("b", signed(track.score), style=f"left:{min(max(share, 0), 1):.0%}")
    ends = tag("small", track.low_label), tag("span", mark), tag("small", track.high_label)
    return tag("p.track", ends)


def _table(table: blocks.TableBlock) -> Html:
    def cells(row: Iterable[Text], name: str) -> Iterator[Html]:
        for cell, align in zip(row, table.aligns, strict=True):
            yield tag(f"{name}.{align.name.lower().replace('centre', 'center')}", text(cell))

    body = (tag("tr", cells(row, "td")) for row in table.rows if any(row))
    return tag("div.scrolls", tag("table", tag("tr", cells(table.head, "th")), body))


def _span(span: Span) -> Html:
    looks = {
        "b": span.bold,
        "em": span.italic,
        "s": span.struck,
        "u": span.underlined,
        "mark": span.marked,
        "sup": span.raised > 0,
        "sub": span.raised < 0,
        "span.quiet": span.quiet,
        "span.secret": span.secret,
    }
    words = html(span.text)
    for name in (name for name, is_on in looks.items() if is_on):
        words = tag(name, words)
    return words
