"""Turns a note or a row into an entry, by a mapping."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from itertools import groupby

from paradox_desk.base.progress import Progress, watched
from paradox_desk.base.refusal import Refusal
from paradox_desk.exchange import limits
from paradox_desk.exchange.maps import MapInNote, read_map
from paradox_desk.exchange.note import Note, Property, Remark
from paradox_desk.exchange.notes.fact_marks import read_marks
from paradox_desk.exchange.notes.leaflet import Leaflet, leaflet_in
from paradox_desk.exchange.notes.mapping import Mapping, items_in, tags_in
from paradox_desk.exchange.notes.naming import is_a_slug, spaced
from paradox_desk.exchange.notes.note_links import Destinations
from paradox_desk.exchange.notes.pictures import marked_pictures, picture_named
from paradox_desk.exchange.notes.spelling import as_typed
from paradox_desk.exchange.notes.vocabulary import (
    CONTESTED_MARK,
    SECRET_MARK,
    Meaning,
    Own,
    usual_kind,
    yes_or_no,
)
from paradox_desk.rules.typed_dates import read_date
from paradox_desk.store.index.links import endings, names_of
from paradox_desk.store.reader import Reader
from paradox_desk.store.records.entries import Entry, Fact, Label
from paradox_desk.store.records.kinds import Kind
from paradox_desk.store.records.pictures import Picture
from paradox_desk.text import (
    concealed,
    link_key,
    links_in,
    picture_markup,
    pictures_in,
    plain_links,
    with_pictures,
    without_secrets,
)
from paradox_desk.text.folding import word
from paradox_desk.text.stretches import marked_in, with_concealed

_RELATIONSHIP = re.compile(r"(.*?)\[\[([^\[\]|]+)(?:\|[^\[\]]*)?\]\]", re.DOTALL)


@dataclass(frozen=True)
class NamedTie:
    """A relationship to an entry that is known only by name so far."""

    label: str
    target: str
    secret: bool

    @property
    def as_fact(self) -> Fact:
        """What it is kept as, if there is nobody at its other end."""
        return Fact(f"{self.label} [[{self.target}]]".strip(), self.secret)


@dataclass
class ReadNote:
    """An outside note, read as an entry.

    `entry.id` is empty unless the note came from an export.

    `entry.secret` is what the file says. `picture` is the portrait.
    """

    note: Note
    entry: Entry
    has_kind: bool = False
    sheet: str = ""
    exported: bool = False
    picture: Picture | None = None
    ties: list[NamedTie] = field(default_factory=list)
    stamp: str = ""
    map: MapInNote = field(default_factory=MapInNote)
    map_picture: Picture | None = None
    leaflet: Leaflet | None = None

    @property
    def pictures(self) -> list[Picture]:
        """All that it brings, the portrait too."""
        texts = (self.entry.text, self.sheet, *(fact.text for fact in self.entry.facts))
        used = {self.entry.picture, *(id for text in texts for id in pictures_in(text))}
        used.add(self.map_picture.id if self.map_picture else None)
        return list(
            {each.id: each for each in self.note.pictures.values() if each.id in used}.values()
        )


def read_entries(
    reader: Reader,
    notes: Sequence[Note],
    mapping: Mapping,
    remarks: list[Remark],
    progress: Progress,
) -> list[ReadNote]:
    """An entry for each note or named row, with its pictures in place and its secrets marked."""
    read: list[ReadNote] = []
    for _, of_file in groupby(watched(notes, "Sorting", progress), lambda each: each.file):
        unplaced = []
        for note in (as_typed(each, partial(reader.get, Picture)) for each in of_file):
            if not note.is_stray and (reading := _reading(note, mapping, remarks)):
                read.append(reading)
            else:
                unplaced.append(note)
        if unplaced:
            read.append(_leftovers(unplaced, remarks))
    notes = [each.note for each in read]
    for each in (each for each in read if not each.exported):
        each.leaflet = leaflet_in(each.note, notes, remarks)
    read += _places_for_pins(reader, read)
    destinations = Destinations(reader, [(each.note, each.entry) for each in read])
    for each in watched(read, "Following links", progress):
        _rewrite(each, destinations, remarks)
    return read


def _leftovers(rows: Sequence[Note], remarks: list[Remark]) -> ReadNote:
    """One secret note for the rows of a file that are no entries: titles, totals, the nameless."""
    first, lines = rows[0], []
    name = f"Left over from {limits.file_name(first.file.stem)}"
    for row in rows:
        cells = (
            f"{each.key}: {value}" for each in row.properties for value in each.values if value
        )
        lines.append(row.text or ", ".join(cells))
        why = "It is not one of the entries" if row.is_stray else "It has no name"
        remarks.append(Remark(row.where, f"{why}, so it is kept in the secret note “{name}”."))
    pictures = {key: picture for row in rows for key, picture in row.pictures.items()}
    text = "\n\n".join([*lines, *(picture_markup(each.id) for each in pictures.values())])
    note = replace(first, where=name, properties=(), name=name, text=text, pictures=pictures)
    entry = Entry(id="", kind=Kind.NOTE, name=name, folder=first.folder, text=text, secret=True)
    return ReadNote(note, entry)


def _places_for_pins(reader: Reader, read: Sequence[ReadNote]) -> list[ReadNote]:
    """A pin must lead somewhere. Its place is secret, since nothing says that it is not."""
    pinned = [(each, pin) for each in read if each.leaflet for pin in each.leaflet.markers]
    known, places = {key for each in read if pinned for key in names_of(each.entry)}, []
    for holder, pin in pinned:
        key = link_key(pin.name)
        if not pin.note and known.isdisjoint(endings(key)) and reader.is_unresolved(pin.name):
            known.add(key)
            name, words = pin.name.rpartition("/")[2], pin.words * (pin.words != pin.name)
            note = replace(holder.note, where=f"{holder.note.where}, {name}", name=name, text=words)
            folder = holder.entry.folder
            entry = Entry(id="", kind=Kind.PLACE, name=name, folder=folder, text=words, secret=True)
            places.append(ReadNote(note, entry, has_kind=True))
    return places


def _rewrite(reading: ReadNote, destinations: Destinations, remarks: list[Remark]) -> None:
    note, entry, exported = reading.note, reading.entry, reading.exported
    ids = {name: picture.id for name, picture in note.pictures.items()}

    marks: list[str] = []

    def rewritten(text: str, is_secret: bool = False) -> str:
        # What an export leaves in the open, the Narrator has chosen to show.
        is_open = not (exported or is_secret)
        pictures = list(marked_pictures(text, note)) if ids and is_open else []
        text = with_concealed(text, pictures)
        text = with_pictures(text, lambda link: ids.get(link.path)) if ids else text
        text = destinations.relinked(text, note, exported=exported)
        marked = marked_in(text, entry.name) if is_open else []
        marks.extend(f"“{each.label[:40]}”" for each in (*pictures, *marked))
        return with_concealed(text, marked)

    facts = tuple(replace(fact, text=rewritten(fact.text, fact.secret)) for fact in entry.facts)
    portrait = reading.picture.id if reading.picture else None
    reading.entry = replace(entry, text=rewritten(entry.text), facts=facts, picture=portrait)
    if marks:
        listed = ", ".join(list(dict.fromkeys(marks))[:8])
        remarks.append(Remark(note.where, f"What goes under {listed} is a secret passage."))
    for place, tie in enumerate(reading.ties):
        link = next(links_in(f"[[{tie.target}]]"), None)
        if target := link and destinations.target(link, note, exported=exported):
            reading.ties[place] = replace(tie, target=target)


def _reading(note: Note, mapping: Mapping, remarks: list[Remark]) -> ReadNote | None:
    own = {each.key: each.values[0] for each in note.properties if each.values}
    kind, name = mapping.kind_of(note), note.name or ""
    entry = Entry(
        id=own.get(Own.ID, ""),
        kind=kind or Kind.NOTE,
        name=own.get(Own.NAME, name if Own.ID in own else spaced(name)),
        folder=own.get(Own.FOLDER, note.folder),
        text=note.text,
        owner=own.get(Own.OWNER) or None,
    )
    reading = ReadNote(note, entry, kind is not None, own.get(Own.SHEET, ""), bool(entry.id))
    reading.stamp = own.get(Own.STAMP, "")
    reading.map = read_map(note.where, own.get(Own.MAP, ""))
    reading.map_picture = note.pictures.get(picture_named(own.get(Own.MAP_PICTURE, "")) or "")
    roles = mapping.roles_in(note)
    # The release whose exports have no stamp wrote the fact "public: true" as a key.
    is_old = reading.exported and not reading.stamp
    for meant, held in roles:
        role = Meaning.FACT if is_old and meant is Meaning.PUBLIC else meant
        # In a column of ticks for what is public, an empty cell says "not this one".
        if role is Meaning.PUBLIC or (any(held.values) and role is not Meaning.SKIP):
            _take(reading, role, held, remarks)
    if note.name is None and not (reading.entry.name or entry.id):
        _require_names(note, [role for role, _ in roles])
        return None
    if not entry.id and mapping.is_filed_as_secret(note, reading.entry):
        reading.entry = replace(reading.entry, secret=True)
    return reading


def _take(reading: ReadNote, role: Meaning, held: Property, remarks: list[Remark]) -> None:
    entry, value = reading.entry, ", ".join(filter(None, held.values))
    changed, fact = partial(replace, entry), Fact(f"{held.key}: {value}")
    match role:
        case Meaning.NAME if not entry.name or reading.note.name is not None:
            # Other notes call it by its file's name, which is kept if it is fit to be read.
            is_kept = held.naming and entry.name and not is_a_slug(reading.note.name or "")
            known_as = [entry.name] if is_kept and link_key(entry.name) != link_key(value) else []
            entry = changed(name=value, aliases=_labels(entry.aliases, known_as))
        case Meaning.TEXT:
            entry = changed(text="\n\n".join(filter(None, (entry.text, value))))
        case Meaning.FOLDER:
            entry = changed(folder=value)
        case Meaning.TAGS:
            entry = changed(tags=_labels(entry.tags, items_in(held) if entry.id else tags_in(held)))
        case Meaning.ALIASES:
            aliases = [each if entry.id else plain_links(each) for each in items_in(held)]
            entry = changed(aliases=_labels(entry.aliases, aliases))
        case Meaning.KIND if usual_kind(value) is entry.kind and _names(value, entry.kind):
            pass
        case Meaning.SECRET if (answer := yes_or_no(value)) is not None:
            entry = changed(secret=entry.secret or answer)
        case Meaning.SECRET:
            why = f"“{held.key}” is not yes or no, so the entry is secret and keeps it as a fact."
            remarks.append(Remark(reading.note.where, why))
            entry = changed(secret=True, facts=(*entry.facts, replace(fact, secret=True)))
        case Meaning.PUBLIC if (answer := yes_or_no(value)) is not None:
            entry = changed(secret=entry.secret or not answer)
        case Meaning.PICTURE | Meaning.FACT | Meaning.SECRET_FACT if pictures := _pictures(
            reading, held
        ):
            is_secret = role is Meaning.SECRET_FACT or _is_marked(reading, held)
            if role is Meaning.PICTURE and not (reading.picture or is_secret):
                reading.picture = pictures.pop(0)
            shown = "\n\n".join(picture_markup(each.id) for each in pictures)
            shown = concealed(shown) if is_secret else shown
            entry = changed(text="\n\n".join(filter(None, (shown, entry.text))))
        case Meaning.PICTURE if picture_named(value):  # A file's name is not for players.
            entry = changed(facts=(*entry.facts, replace(fact, secret=True)))
        case Meaning.FACT if not reading.exported and _repeats_the_name(held, entry):
            pass
        case Meaning.DATE if entry.date:
            why = f"It has a date already, so “{held.key}” is kept as a secret fact."
            remarks.append(Remark(reading.note.where, why))
            entry = changed(facts=(*entry.facts, replace(fact, secret=True)))
        case Meaning.DATE:
            try:
                entry = changed(date=str(read_date(value)))
            except Refusal as refusal:
                remarks.append(
                    Remark(reading.note.where, f"{refusal} It is kept as a secret fact.")
                )
                entry = changed(facts=(*entry.facts, replace(fact, secret=True)))
        case Meaning.FACTS:
            entry = changed(facts=(*entry.facts, *(read_marks(_fact(e)) for e in _lines(held))))
        case Meaning.RELATIONSHIPS:
            for line in map(_fact, _lines(held)):
                if found := _RELATIONSHIP.fullmatch(line.text):
                    reading.ties.append(NamedTie(found[1].rstrip(), found[2], line.secret))
                else:
                    kept = replace(line, text=f"{held.key}: {line.text}")
                    entry = replace(entry, facts=(*entry.facts, kept))
        case _:
            entry = changed(facts=(*entry.facts, replace(fact, secret=role is Meaning.SECRET_FACT)))
    reading.entry = entry


def _pictures(reading: ReadNote, held: Property) -> list[Picture]:
    """Its pictures, if it names nothing else. An export has only its portrait in a key."""
    named = [reading.note.pictures.get(picture_named(value) or "") for value in held.values]
    wanted = all(named) and (not reading.exported or held.key == "picture")
    return list(filter(None, named)) if wanted else []


def _is_marked(reading: ReadNote, held: Property) -> bool:
    marked = reading.note.secret_pictures
    return not reading.exported and any(picture_named(each) in marked for each in held.values)


def _repeats_the_name(held: Property, entry: Entry) -> bool:
    """As a fact it would tell nothing, until it gave away a secret's former name."""
    return word(held.key) in ("name", "title") and held.values == (entry.name,)


def _names(value: str, kind: Kind) -> bool:
    """Any other word for a kind, such as "villain", says more than the kind does."""
    return word(value).removesuffix("s") in (kind.value, word(kind.label))


def _labels(held: tuple[Label, ...], items: list[str]) -> tuple[Label, ...]:
    new = (Label(item.removeprefix(SECRET_MARK), item.startswith(SECRET_MARK)) for item in items)
    return tuple(dict.fromkeys((*held, *new)))


def _lines(held: Property) -> list[str]:
    """In a cell each line is an item, and an indented line goes on with the one before."""
    if held.listed:
        return [value for value in held.values if value]
    value = held.values[0]
    if "\n  " not in value and any(map(_runs_on, value.splitlines()[:-1])):
        return [value]
    return [line.replace("\n  ", "\n") for line in re.split(r"\n(?!  )", value) if line.strip()]


def _runs_on(line: str) -> bool:
    return not without_secrets(f"{line}\n.").endswith(".")


def _fact(line: str) -> Fact:
    text = line.removeprefix(SECRET_MARK)
    return Fact(text.removeprefix(CONTESTED_MARK), text != line, text.startswith(CONTESTED_MARK))


def _require_names(note: Note, roles: list[Meaning]) -> None:
    if Meaning.NAME not in roles:
        headings = ", ".join(f"“{each.key[:30]}”" for each in note.properties[:8])
        raise Refusal(
            f"{note.where} has no “name” column. Its headings are {headings}. "
            "Put “Name” above the names."
        )
