"""A scene's article with all else that the Table shows for it, to fill two facing pages."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby

from paradox_desk.desk.dossier import Dossier, dossier
from paradox_desk.desk.play.clocks import clocks_in_play
from paradox_desk.desk.play.clues import secrets_in_play
from paradox_desk.desk.play.unrevealed import Secret
from paradox_desk.publish.book.article import (
    article_of,
    clue_lines,
    map_plate,
    rules_card,
    stat_block,
)
from paradox_desk.publish.book.parts import Article, Boxed, BoxPurpose, Part, Plate
from paradox_desk.publish.book.references import leading_to, linked_words
from paradox_desk.publish.content.blocks import ParagraphBlock, TextRole
from paradox_desk.publish.content.card_styles import style_of
from paradox_desk.publish.content.pencil import clock_of
from paradox_desk.publish.content.wording import fact_line, joined, narrators, words
from paradox_desk.publish.outline import EntryOutline
from paradox_desk.rules.reasons import Words
from paradox_desk.rules.table.state import Scene, Table
from paradox_desk.store.reader import Audience, Reader
from paradox_desk.store.records.kinds import Kind


def spread_of(held: Dossier, reader: Reader) -> Article | None:
    """The article for an entry in a booklet, which for a scene is a spread."""
    article = article_of(held, reader)
    if article is None or article.kind is not Kind.SCENE:
        return article
    outline, scene = EntryOutline(reader, held.entry, held.build), Scene(title=Words("", held.id))
    in_play = secrets_in_play(reader, scene) if reader.audience is Audience.NARRATOR else []
    brought = [each for each in in_play if each.entry.id != held.id]
    clues = [each for each in brought if each.is_clue]
    others = [e for e in brought if not (e.is_clue or (e.fact and e.fact.boxes))]
    body = _with_box(article.body, BoxPurpose.CLUES, tuple(_by_holder(clues, reader)))
    body = _with_box(body, BoxPurpose.CLOCKS, tuple(_clocks(scene, clues, reader)))
    if others:
        body = (*body, Boxed(BoxPurpose.SECRET, tuple(_by_holder(others, reader))))
    ids = dict.fromkeys(each.other.id for each in outline.plan.cast)
    cast = [each for id in ids if (each := dossier(reader, id))]
    places = [EntryOutline(reader, each.entry) for each in cast if each.entry.kind is Kind.PLACE]
    return replace(
        article,
        is_spread=bool(body),
        body=body,
        setting=_setting(outline, places),
        cast=tuple(filter(None, (_member(each, reader) for each in cast))),
    )


def _with_box(body: Sequence[Part], purpose: BoxPurpose, parts: Sequence[Part]) -> tuple[Part, ...]:
    """They join the box that ends the body, if it is for the same purpose."""
    match body:
        case [*before, Boxed() as last] if last.purpose is purpose:
            return (*before, replace(last, parts=(*last.parts, *parts)))
    return (*body, Boxed(purpose, tuple(parts))) if parts else tuple(body)


def _by_holder(secrets: Sequence[Secret], reader: Reader) -> Iterator[Part]:
    for entry, held in groupby(secrets, lambda each: each.entry):
        yield ParagraphBlock(leading_to(words(entry.title), entry.id), TextRole.SUBHEADING)
        for each in held:
            yield from clue_lines(each, reader, whole=True)


def _clocks(scene: Scene, clues: Sequence[Secret], reader: Reader) -> Iterator[Part]:
    """The scene's own stand with its facts, and a clue's with the clue."""
    for each in clocks_in_play(reader, Table(scene=scene)):
        holder, fact = each.holder, each.fact
        is_a_clue = any((clue.entry.id, clue.fact) == (holder.id, fact) for clue in clues)
        if holder.id != scene.title.sheet and not is_a_clue:
            said = narrators(
                fact_line(fact, linked_words(fact.text, reader, holder.id)), fact.secret
            )
            name = leading_to(words(holder.name, bold=True), holder.id)
            yield ParagraphBlock(joined((name, said), ": "))
            yield from clock_of(fact)


def _setting(scene: EntryOutline, places: Sequence[EntryOutline]) -> Plate | None:
    """Its own map. If it has no picture either, the map or picture of a place in its cast."""
    for each in (scene,) if scene.portrait else (scene, *places):
        if sheet := each.map:
            return map_plate(sheet)
        if each is not scene and (picture := each.portrait):
            return Plate(each.entry.id, picture, words(each.entry.title))
    return None


def _member(held: Dossier, reader: Reader) -> Article | None:
    """Its rules and open facts in one box, or None if it has neither."""
    entry, listed, card = held.entry, reader.listed(held.id), rules_card(held, reader)
    facts = tuple(
        ParagraphBlock(fact_line(each, words(each.text)), marker="•", depth=1)
        for each in EntryOutline(reader, entry).facts
        if not (each.secret or each.boxes)
    )
    if not (listed and (card or facts)):
        return None
    box = Boxed(BoxPurpose.STATS, (), words(entry.title))
    if card:
        box = stat_block(
            card, is_secret=not listed.public or bool(held.build and held.build.secret)
        )
    return Article(
        style=card.style if card else style_of(entry.kind),
        heading=box.title,
        subheading=card.subheading if card else (),
        kind=entry.kind,
        body=(replace(box, parts=(*box.parts, *facts)),),
    )
