"""Which cards are wanted: by entry, case, folder, kind, tag, character or scene."""

from collections.abc import Container, Iterable, Iterator
from dataclasses import dataclass
from enum import StrEnum
from itertools import islice

from paradox_desk.publish.cards.content import player_of
from paradox_desk.publish.cards.ritual import RITUAL_KEY
from paradox_desk.publish.content.blocks import unstyled
from paradox_desk.publish.content.wording import words
from paradox_desk.rules.characters.fx import Casting
from paradox_desk.rules.rulebook.rule import find, on_offer
from paradox_desk.store.index.search import sort_key
from paradox_desk.store.reader import Listed, Reader
from paradox_desk.store.records.entries import ActorBuild, AgentBuild, FXBuild, Map, SceneBuild
from paradox_desk.store.records.kinds import WORLD_KINDS, Kind
from paradox_desk.text import link_key, links_in

Keys = tuple[str, ...]


class By(StrEnum):
    EVERYTHING = "everything"
    ENTRIES = "entries"
    CASE = "case"
    FOLDER = "folder"
    KIND = "kind"
    TAG = "tag"
    CHARACTER = "character"
    SCENE = "scene"
    CHANGED = "changed"


KINDS = {
    "agent": "Agents",
    "actor": "Actors",
    "character": "All characters",
    "step": "Explicit Steps",
    "simple-step": "Simple Steps",
    "fx": "FX",
    "ritual": "Rituals",
    **{kind.value: kind.about.plural for kind in WORLD_KINDS if kind is not Kind.CHARACTER},
}
_FIRST_LISTED, _READ_AT_ONCE = 100, 50
_SHEETS = {"agent": AgentBuild.__name__, "actor": ActorBuild.__name__}


@dataclass(frozen=True)
class Selection:
    """`values` are entries' ids, folders, tags, or keys of `KINDS`. A card may match any."""

    by: By = By.EVERYTHING
    values: tuple[str, ...] = ()


def selected(reader: Reader, selection: Selection, dealt: Container[str]) -> Iterator[Keys]:
    """The keys of the cards, an entry at a time, so that a caller can pause between entries.

    An entry that does not match gives none, and a key may come twice. Entries are read
    ahead for their cards, unless those are already `dealt`.
    """
    chosen = filter(None, map(reader.listed, selection.values))
    match selection.by:
        case By.EVERYTHING:
            return (_brought(reader, each) for each in _ahead(reader, _everything(reader), dealt))
        case By.CHANGED:
            return (_brought(reader, each) for each in _ahead(reader, _by_player(reader), dealt))
        case By.ENTRIES:
            return (_brought(reader, each) for each in chosen)
        case By.CHARACTER:
            return (_brought(reader, each) + _duty_steps(reader, each) for each in chosen)
        case By.SCENE:
            return (_brought(reader, each) for scene in chosen for each in _staged(reader, scene))
        case By.CASE | By.FOLDER:
            gather = _in_case if selection.by is By.CASE else _in_folder
            found = (each for path in selection.values for each in gather(reader, path))
            return (_brought(reader, each) for each in _ahead(reader, found, dealt))
        case By.KIND:
            return (keys for kind in selection.values for keys in _of_kind(reader, kind))
        case By.TAG:
            return _tagged(reader, set(map(link_key, selection.values)))


def cases(reader: Reader) -> list[str]:
    """The folders that hold scenes, in the order of the plan. One named Scenes is its parent's."""
    found: dict[str, None] = {}
    for scene in reader.plan():
        parts = scene.folder.split("/") if scene.folder else []
        for depth, name in enumerate(parts, 1):
            if depth == 1 or link_key(name) != link_key(Kind.SCENE.about.plural):
                found["/".join(parts[:depth])] = None
    return list(found)


def tags_by_entry(reader: Reader) -> Iterator[tuple[Listed, list[str]]]:
    for listed in _with_owned(reader, _ahead(reader, _everything(reader))):
        entry = reader.entry(listed.id)
        tags = (unstyled(words(tag.text)) for tag in entry.tags) if entry else ()
        yield listed, list(filter(None, tags))


def _everything(reader: Reader) -> Iterator[Listed]:
    return (each for kind in Kind for each in _listing(reader, kind))


def _ahead(reader: Reader, entries: Iterator[Listed], but: Container[str] = ()) -> Iterator[Listed]:
    """Reading each entry on its own would take longer than setting its card."""
    while run := list(islice(entries, _READ_AT_ONCE)):
        reader.read_ahead([each.id for each in run if each.id not in but])
        yield from run


def _listing(reader: Reader, kind: Kind) -> Iterator[Listed]:
    """The first page is shown before the rest are listed."""
    yield from (first := reader.listing([kind], _FIRST_LISTED))
    if len(first) == _FIRST_LISTED:
        yield from reader.listing([kind])[_FIRST_LISTED:]


def _by_player(reader: Reader) -> Iterator[Listed]:
    def order(character: Listed) -> tuple[bool, str]:
        player = player_of(reader.build(character.id)) if character.build_type else ""
        return not player, sort_key(player)

    yield from sorted(reader.listing([Kind.CHARACTER]), key=order)
    yield from reader.listing([kind for kind in Kind if kind is not Kind.CHARACTER])


def _with_owned(reader: Reader, entries: Iterable[Listed]) -> Iterator[Listed]:
    for listed in entries:
        yield listed
        if listed.kind is Kind.CHARACTER:
            yield from reader.owned_by(listed.id)


def _brought(reader: Reader, listed: Listed) -> Keys:
    """A character brings its Steps and FX, and an FX its ritual."""
    held = _with_owned(reader, [listed])
    return tuple(key for each in held for key in (each.id, *_ritual(reader, each)))


def _ritual(reader: Reader, listed: Listed) -> Keys:
    build = reader.build(listed.id) if listed.kind is Kind.FX else None
    is_ritual = isinstance(build, FXBuild) and build.fx.casting is Casting.RITUAL
    return (listed.id + RITUAL_KEY,) if is_ritual else ()


def _duty_steps(reader: Reader, character: Listed) -> Keys:
    build, rules = reader.build(character.id), reader.rulebook.paradox
    duty = find(rules.duties, build.agent.duty) if isinstance(build, AgentBuild) else None
    return tuple(
        step.key for step in on_offer(rules.simple_steps) if duty and step.key in duty.steps
    )


def _staged(reader: Reader, scene: Listed) -> Iterator[Listed]:
    """The scene, its cast, and whatever it is tied to or links to."""
    entry, plan = reader.entry(scene.id), reader.build(scene.id)
    if entry is None:
        return
    planned = plan if isinstance(plan, SceneBuild) else SceneBuild(id=scene.id)
    texts = (planned.agenda, entry.text, *(fact.text for fact in entry.facts))
    yield scene
    mentions = (*planned.cast, *entry.relationships)
    yield from filter(None, (reader.listed(each.entry_id) for each in mentions))
    links = (link for text in texts for link in links_in(text))
    yield from filter(None, (reader.follow(link.target, scene.id) for link in links))


def _in_folder(reader: Reader, path: str) -> Iterator[Listed]:
    """And in the folders within it."""
    top = reader.shown(path)
    for folder in reader.browse.folders():
        if folder == top or folder.startswith(f"{top}/"):
            yield from reader.browse.in_folder(folder)


def _in_case(reader: Reader, path: str) -> Iterator[Listed]:
    """Its folder, and whatever that casts, links, ties or pins, but for other cases' scenes."""
    inside = list(_in_folder(reader, path))
    yield from inside
    for listed in inside:
        pins = chart.pins if (chart := reader.get(Map, listed.id)) else ()
        pinned = filter(None, (reader.listed(pin.entry_id) for pin in pins))
        brought = (*_staged(reader, listed), *pinned)
        yield from (each for each in brought if each.kind is not Kind.SCENE)


def _of_kind(reader: Reader, kind: str) -> Iterator[Keys]:
    if kind == "simple-step":
        yield from ((step.key,) for step in on_offer(reader.rulebook.paradox.simple_steps))
    elif kind in _SHEETS:
        characters = reader.listing([Kind.CHARACTER])
        yield from ((each.id,) for each in characters if each.build_type == _SHEETS[kind])
    elif kind in ("step", "fx", "ritual"):
        for each in _with_owned(reader, reader.listing([Kind.CHARACTER, Kind.STEP, Kind.FX])):
            yield _ritual(reader, each) if kind == "ritual" else (each.id,) * (each.kind == kind)
    else:
        yield from ((each.id,) for each in _ahead(reader, _listing(reader, Kind(kind))))


def _tagged(reader: Reader, wanted: set[str]) -> Iterator[Keys]:
    for listed, tags in tags_by_entry(reader):
        yield _brought(reader, listed) if wanted.intersection(map(link_key, tags)) else ()
