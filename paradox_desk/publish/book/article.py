"""The article for any entry in a booklet."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from paradox_desk.desk.dossier import Dossier
from paradox_desk.desk.maps.reading import MapSheet
from paradox_desk.desk.play.clues import given_away_by
from paradox_desk.desk.play.unrevealed import Secret, secrets_of
from paradox_desk.publish.book.boxing import HEADINGS, boxed_notes, unmarked, with_particulars
from paradox_desk.publish.book.parts import Article, Boxed, BoxPurpose, Dated, KeyLine, Part, Plate
from paradox_desk.publish.book.references import citation, leading_to, linked_words
from paradox_desk.publish.cards.content import card_of
from paradox_desk.publish.content.blocks import (
    TICKED,
    UNTICKED,
    Block,
    Card,
    Counts,
    Divider,
    Figures,
    Illustration,
    ParagraphBlock,
    PinMark,
    Span,
    Text,
    TextRole,
    Ticks,
    unstyled,
)
from paradox_desk.publish.content.card_styles import style_of
from paradox_desk.publish.content.pencil import clock_of
from paradox_desk.publish.content.prose import place_of, prose
from paradox_desk.publish.content.wording import (
    fact_line,
    joined,
    label_line,
    labelled,
    narrators,
    words,
)
from paradox_desk.publish.outline import EntryOutline, NamedEntry
from paradox_desk.rules.dates import stored_date
from paradox_desk.store.reader import Audience, Reader
from paradox_desk.store.records.entries import Clues, Entry, Fact
from paradox_desk.store.records.kinds import Kind
from paradox_desk.store.records.pictures import Picture
from paradox_desk.text import link_key
from paradox_desk.text.nodes import Tone

_MAP = "the map of it"
_MAPS, _ON_PAGE = re.compile(r"\bmaps?\b", re.IGNORECASE), "On page\N{NO-BREAK SPACE}{}"
_LONGEST_CLUE, _LONGEST_CAPTION, _LARGE = 160, 200, 900


def article_of(held: Dossier, reader: Reader) -> Article | None:
    """None if there is nothing to say. The dossier must be as the reader's audience may see it."""
    outline = EntryOutline(reader, held.entry, held.build)
    entry, listed, sheet = held.entry, reader.listed(held.id), outline.map
    if listed is None:
        return None
    narrating = reader.audience is Audience.NARRATOR
    notes = _untitled(list(prose(outline.notes, reader, entry.id, linked=True)), entry)
    portrait = outline.portrait
    portrait = portrait if portrait and portrait.width else None
    if sheet:
        notes = [each for each in notes if not _shows(each, sheet.picture.id)]
        portrait = None if entry.picture == sheet.picture.id else portrait
    card = rules_card(held, reader)
    plan = tuple(_plan(outline))
    article = Article(
        style=card.style if card else style_of(entry.kind),
        key=entry.id,
        heading=words(entry.title),
        subheading=joined((card.subheading if card else (), words(entry.date or ""))),
        footnote=label_line(outline.tags),
        secret=narrating,
        kind=entry.kind,
        folder=unstyled(unmarked(words(listed.folder))),
        owner=entry.owner or "",
        hidden=not listed.public,
        plates=(map_plate(sheet),) if sheet else (),
        aliases=tuple(filter(None, (unmarked(words(each.text)) for each in outline.aliases))),
        dated=tuple(_dated(outline)),
        date=stored_date(entry.date),
    )
    particulars = tuple(_particulars(outline))
    if not (card or plan) and all(map(_is_wordless, notes)):
        is_blank = not any(_particulars(replace(outline, entry=replace(entry, aliases=()))))
        is_handout = entry.kind is not Kind.CHARACTER and not sheet and _fit_a_caption(particulars)
        alone = _pictures_alone(article, portrait, notes, particulars)
        if (alone and (is_blank or is_handout)) or (is_blank and not entry.date):
            return alone
    portrait, notes = _with_one_portrait(entry, portrait, notes)
    notes, plates = _with_maps_apart(article, notes)
    where = (citation(each.anchor, _ON_PAGE) for each in article.plates)
    told = boxed_notes(notes, entry.id, narrating=narrating, is_scene=entry.kind is Kind.SCENE)
    story = (*plan, *labelled("Map", tuple(where)), *with_particulars(told, particulars))
    stats = (stat_block(card, is_secret=bool(held.build and held.build.secret)),) if card else ()
    body = (*stats, *story) if held.step or held.fx else (*story, *stats)
    if not body:
        body, article = tuple(labelled("Date", article.subheading)), replace(article, subheading=())
    return replace(article, picture=portrait, body=body, plates=(*article.plates, *plates))


def article_from(card: Card, kind: Kind, owner: str = "") -> Article:
    """For a card that is all rules: a ritual or a Simple Step."""
    return Article(
        style=card.style,
        key=card.key,
        heading=card.heading,
        subheading=card.subheading,
        secret=card.secret,
        kind=kind,
        owner=owner,
        body=(stat_block(card),),
    )


def map_article(sheet: MapSheet, reader: Reader) -> Article:
    plate, kind = map_plate(sheet), sheet.entry.kind
    return Article(
        style=style_of(kind),
        key=sheet.entry.id,
        heading=plate.heading,
        secret=reader.audience is Audience.NARRATOR,
        kind=kind,
        plates=(plate,),
    )


def map_plate(sheet: MapSheet) -> Plate:
    key = tuple(
        KeyLine(
            PinMark(each.number, each.at, each.is_hidden),
            tuple(replace(span, secret=True) for span in words(each.entry.name))
            if each.is_hidden
            else words(each.entry.name),
            each.entry.id,
        )
        for each in sheet.pins
    )
    anchor, name = place_of(sheet.entry.id, _MAP), words(sheet.entry.name)
    return Plate(anchor, sheet.picture, name, key=key, is_map=True, hidden=sheet.is_secret)


def _untitled(notes: list[Block], entry: Entry) -> list[Block]:
    """Less a first heading that only repeats the entry's name."""
    first = notes[0] if notes else None
    if isinstance(first, ParagraphBlock) and first.role in HEADINGS and not first.aside:
        is_name = link_key(unstyled(first.text)) == link_key(unstyled(words(entry.title)))
        return notes[1:] if is_name else notes
    return notes


def _is_wordless(block: Block) -> bool:
    if isinstance(block, Illustration):
        return len(unstyled(block.caption)) <= _LONGEST_CAPTION
    return isinstance(block, Divider)


def _shows(block: Block, picture_id: str | None) -> bool:
    return isinstance(block, Illustration) and block.picture.id == picture_id


def _with_one_portrait(
    entry: Entry, portrait: Picture | None, notes: list[Block]
) -> tuple[Picture | None, list[Block]]:
    """It goes at the head if it is a character's or opens the notes, or else in its place.

    A character who has none is given the first picture in the notes.
    """
    pictures = [each for each in notes if isinstance(each, Illustration)]
    is_character = entry.kind is Kind.CHARACTER
    portrait = portrait or (pictures[0].picture if is_character and pictures else None)
    same = [each for each in pictures if each.picture == portrait]
    if not (same and portrait):
        return portrait, notes
    is_first = same[0] is notes[0] and not same[0].stated
    if (is_character or is_first) and not any(each.caption for each in same):
        return portrait, [each for each in notes if not _shows(each, portrait.id)]
    return None, notes


def _fit_a_caption(particulars: Sequence[Part]) -> bool:
    texts = [each.text for each in particulars if isinstance(each, ParagraphBlock)]
    return len(texts) == len(particulars) and len(unstyled(joined(texts))) <= _LONGEST_CAPTION


def _pictures_alone(
    article: Article, portrait: Picture | None, notes: Sequence[Block], particulars: Sequence[Part]
) -> Article | None:
    """Each has a page, and the little else that the entry says stands above the first."""
    captions: dict[Picture, Text] = {portrait: ()} if portrait else {}
    captions |= {each.picture: each.caption for each in notes if isinstance(each, Illustration)}
    plates = [
        *article.plates,
        *(Plate(article.key, each, article.heading, said) for each, said in captions.items()),
    ]
    if not plates:
        return None
    facts = (each.text for each in particulars if isinstance(each, ParagraphBlock))
    said = joined((plates[0].caption, article.subheading, *facts, article.footnote))
    plates[0] = replace(plates[0], caption=leading_to(said, ""))
    return replace(article, plates=tuple(plates))


def _with_maps_apart(article: Article, notes: Sequence[Block]) -> tuple[list[Block], list[Plate]]:
    """A large picture under a heading such as Maps cannot be read in a column, so has a page."""
    kept: list[Block] = []
    plates: list[Plate] = []
    is_of_maps = False
    for block in notes:
        if isinstance(block, ParagraphBlock) and block.role in HEADINGS:
            is_of_maps = bool(_MAPS.search(unstyled(block.text)))
        if isinstance(block, Illustration) and is_of_maps and max(block.size) >= _LARGE:
            anchor = place_of(article.key, f"{_MAP} {len(plates)}")
            plates.append(Plate(anchor, block.picture, article.heading, block.caption, hidden=True))
            kept.append(
                ParagraphBlock((citation(anchor, _ON_PAGE),), label="Map", aside=block.aside)
            )
        else:
            kept.append(block)
    return kept, plates


def rules_card(held: Dossier, reader: Reader) -> Card | None:
    """Its card as it would be with nothing written on it."""
    if not (held.agent or held.actor or held.step or held.fx):
        return None
    entry = held.entry
    bare = Entry(id=entry.id, kind=entry.kind, name=entry.name, owner=entry.owner)
    return card_of(replace(held, entry=bare), reader)


def stat_block(card: Card, *, is_secret: bool = False) -> Boxed:
    """Without what is kept in pencil."""
    strips = (each for each in card.strips if not isinstance(each, Ticks | Counts))
    blocks = (
        replace(each, role=TextRole.BODY)
        if isinstance(each, ParagraphBlock) and each.role is TextRole.LEAD
        else each
        for each in card.blocks
    )
    origin = [ParagraphBlock(card.origin, TextRole.SMALL)] if card.origin else []
    tone = Tone.SECRET if is_secret else Tone.PLAIN
    return Boxed(
        BoxPurpose.STATS, (Figures(card.badges), *blocks, *strips, *origin), card.heading, tone
    )


def _plan(outline: EntryOutline) -> Iterator[Part]:
    plan = outline.plan
    agenda = linked_words(plan.agenda, outline.reader, outline.entry.id) if plan.agenda else ()
    cast = joined((narrators(_named(each), each.secret) for each in plan.cast), ", ")
    yield from labelled("Agenda", tuple(replace(span, bold=True) for span in agenda))
    yield from labelled("Cast", cast)


def _particulars(outline: EntryOutline) -> Iterator[Part]:
    """Its facts and relationships: the open ones, then the clues, then the other secrets."""
    entry, reader = outline.entry, outline.reader
    has_marks = reader.get(Clues, entry.id) is not None
    clues = [each for each in secrets_of(reader, entry.id) if each.is_clue] if has_marks else []
    facts = [each for each in outline.facts if not any(clue.fact is each for clue in clues)]

    def listed(*, secret: bool) -> Iterator[Part]:
        for fact in facts:
            if fact.secret == secret and (text := _fact(fact, entry.id, reader)):
                yield ParagraphBlock(text, marker="•", depth=1)
                yield from clock_of(fact)
        ties = (
            joined((words(each.label), name), " ")
            for each in outline.ties
            if each.is_hidden == secret and (name := _named(each))
        )
        yield from labelled("Ties", joined(ties))
        aliases = (words(each.text) for each in outline.aliases if each.secret == secret)
        yield from labelled("Alias", joined(aliases))

    yield from listed(secret=False)
    if clues:
        yield Boxed(
            BoxPurpose.CLUES, tuple(part for each in clues for part in clue_lines(each, reader))
        )
    if secrets := tuple(listed(secret=True)):
        yield Boxed(BoxPurpose.SECRET, secrets)


def clue_lines(clue: Secret, reader: Reader, *, whole: bool = False) -> Iterator[Part]:
    """A secret with a box, ticked once it is found. A long passage is cut, unless `whole`."""
    text = words(clue.words) if whole else _gist(clue)
    text = _fact(clue.fact, clue.entry.id, reader) if clue.fact else text
    yield ParagraphBlock(text, marker=UNTICKED if clue.is_hidden else TICKED, depth=1)
    yield from clock_of(clue.fact) if clue.fact else ()
    for each in given_away_by(reader, clue):
        name = leading_to(words(each.about), each.entry.id)
        said = (Span("Gives away: ", italic=True, quiet=True), *_gist(each))
        yield ParagraphBlock(joined((said, name)), TextRole.SMALL, depth=1)


def _gist(secret: Secret) -> Text:
    said = " ".join(secret.words.split())
    short = said if len(said) <= _LONGEST_CLUE else said[:_LONGEST_CLUE].rsplit(" ", 1)[0] + "…"
    return (Span(short),)


def _fact(fact: Fact, id: str, reader: Reader) -> Text:
    return fact_line(fact, linked_words(fact.text, reader, id))


def _named(named: NamedEntry) -> Text:
    return leading_to(words(named.other.name), named.other.id)


def _dated(outline: EntryOutline) -> Iterator[Dated]:
    entry = outline.entry
    name = leading_to(words(entry.title, bold=True), entry.id)
    if date := stored_date(entry.date):
        yield Dated(date, narrators(name, entry.secret))
    for fact in outline.facts:
        if (date := stored_date(fact.date)) and (text := words(fact.text)):
            yield Dated(date, joined((name, narrators(text, fact.secret or entry.secret)), ": "))
