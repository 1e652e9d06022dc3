"""Sheets, the party, the cast and planned scenes."""

from dataclasses import replace

from paradox_desk.desk.entries import editing
from paradox_desk.desk.play import seating
from paradox_desk.desk.play.meeting import announce
from paradox_desk.desk.play.staging import add_to_cast
from paradox_desk.rules.play.scenes import Leave
from paradox_desk.store.records.entries import SceneBuild
from paradox_desk.store.records.kinds import Kind
from tests.secrecy_run.marks import place_in_cast, sentence
from tests.secrecy_run.model import Is
from tests.secrecy_run.world import CAST, CHARACTERS, NothingToDo

_MOST_SCENES = 2


def conceal_or_reveal_sheet(world):
    role, entry = world.live(*CHARACTERS)
    build = world.reader.build(entry.id)
    if not build.secret and world.chance():
        raise NothingToDo
    world.desk.revise("Edit", type(build), entry.id, lambda it: replace(it, secret=not it.secret))
    world.model.now.secret_sheets ^= {entry.id}
    return f"{'reveal' if build.secret else 'conceal'} the {role}'s sheet"


def join_or_leave_party(world):
    now, (role, entry) = world.model.now, world.live(*CHARACTERS)
    now.party = (now.party - now.trashed) ^ {entry.id}
    seating.set_party(world.tabletop, [id for id in world.ids.values() if id in now.party])
    return f"have the {role} {'join' if entry.id in now.party else 'leave'} the party"


def enter_or_leave_scene(world):
    role, entry = world.live(*CAST)
    if entry.id not in world.model.present:
        seating.add(world.tabletop, entry.id)
        return f"bring the {role} into the scene"
    if world.chance():
        raise NothingToDo
    world.tabletop.make(Leave(entry.id))
    return f"have the {role} leave the scene"


def start_scene(world):
    """One that was planned earlier, or else just now."""
    seating.require_nothing_in_progress(world.tabletop.play)
    planned = sum(role.startswith("scene") for role in world.ids)
    if planned < _MOST_SCENES and (not planned or world.chance()):
        role, said = f"scene {planned + 1}", _plan(world, f"scene {planned + 1}")
        if world.chance(0.2):
            return said
        said += ", and start it"
    else:
        role, _ = world.live("scene")
        said = f"start {role}"
    seating.start_planned(world.tabletop, world.ids[role])
    world.model.now.scene = world.ids[role]
    world.model.now.played |= {world.ids[role]}
    return said


def show_or_hide_title(world):
    now, (role, entry) = world.model.now, world.live("scene")
    if not entry.secret or entry.id != now.scene:
        raise NothingToDo
    now.announced ^= {entry.id}
    announce(world.desk, entry.id, entry.id in now.announced)
    return f"{'show' if entry.id in now.announced else 'hide'} the title of {role}"


def _plan(world, role):
    desk, model, title = world.desk, world.model, world.mint.name()
    id = world.ids[role] = editing.add(desk, Kind.SCENE, name=title)
    model.note(title, "name", id, Is.PUBLIC)
    agenda, aside = (world.word("agenda", id, each) for each in (Is.PUBLIC, Is.CONCEALED))
    here = (e for e in CAST if not model.is_deleted(world.ids[e]))
    cast = {world.ids[e]: e for e in here if world.chance(0.9 if e == "map" else 0.6)}
    unlisted = tuple(each for each in cast if world.chance(0.3))
    add_to_cast(desk, list(cast), id)
    words = f"{sentence(agenda)} %%{aside}%%"
    desk.revise("Edit", SceneBuild, id, lambda it: replace(it, agenda=words, secret_cast=unlisted))
    for each in cast:
        state = Is.CONCEALED if each in unlisted else Is.PUBLIC
        model.about[model.note(place_in_cast(id, each), "cast", id, state)] = each
    if is_secret := world.chance():
        model.now.secret |= {id}
    else:
        editing.set_secret(desk, [id], False)
    roles = ", ".join(f"{'secretly ' * (e in unlisted)}the {cast[e]}" for e in cast)
    return f"plan {'the secret ' * is_secret}{role} {title}, for {agenda} %%{aside}%%, with {roles}"


ACTIONS = {
    conceal_or_reveal_sheet: 4,
    join_or_leave_party: 1.5,
    enter_or_leave_scene: 3,
    start_scene: 2.5,
    show_or_hide_title: 6,
}
