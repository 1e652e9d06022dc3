"""What the Narrator types, conceals and reveals. Each action returns what it did, in words."""

from dataclasses import replace

from paradox_desk.desk.entries import editing, filing
from paradox_desk.desk.entries.pictures import set_portrait
from paradox_desk.desk.links.renaming import rename
from paradox_desk.desk.maps import editing as maps
from paradox_desk.desk.play.meeting import reveal_by_sight
from paradox_desk.store.records.entries import Map
from paradox_desk.store.records.pictures import Picture
from paradox_desk.text import conceal
from paradox_desk.text.secrets import secret_spans
from tests.secrecy_run.marks import SENTENCE, WORD, markers_in, open_and_veiled, sentence
from tests.secrecy_run.model import Is
from tests.secrecy_run.world import LEFT_HALF, NothingToDo, worded, words_of

CARDS = ("note", "row", "map", "agent", "stranger")


def retyped(world, text, kind, home):
    """One change to a text: the new text, a verb, the markers touched, and any that is new."""
    verb = world.pick(["add", "add secret", "conceal", "conceal", "reveal", "slip", "swap", "cut"])
    if verb.startswith("add"):
        new = world.word(kind, home)
        added = sentence(new) if verb == "add" else f"%%{sentence(new)}%%"
        return f"{text.rstrip()}\n\n{added}", verb, set(), new
    first = WORD.search(world.pick(SENTENCE.findall(text)))[0]
    found = [each for each in SENTENCE.finditer(text) if first in each[0]]
    touched = markers_in([each[0] for each in found])
    new = world.word(kind, home) if verb == "swap" else ""
    was_open = first in open_and_veiled(text)[0]
    for each in reversed(found):
        start, end = each.span()
        is_veiled = any(a <= start and end <= b for a, b in secret_spans(text))
        if verb == "conceal" and not is_veiled:
            text = conceal(text, each.span())
        elif verb == "slip":
            text = text[: end - 2] + {"s": "n", "n": "s"}[text[end - 2]] + text[end - 1 :]
        elif verb == "swap":
            text = text[:start] + sentence(new) + text[end:]
        elif verb in ("cut", "reveal"):
            text = (text[:start] + text[end:]).replace("%%%%", "")
    if verb == "reveal":
        text = f"{text.rstrip()}\n\n" + " ".join(each[0] for each in found)
    return text, "swap secret" if verb == "swap" and not was_open else verb, touched, new


def type_words(world):
    """In an entry's notes, a recap, a sheet or a Step."""
    model = world.model
    role, entry = world.live(*CARDS, "recap", "copy", "agent")
    build = world.reader.build(entry.id) if role == "copy" or world.chance() else None
    home, kind = entry.owner or entry.id, "sheet" if build else "sentence"
    text, verb, touched, new = retyped(world, words_of(build) if build else entry.text, kind, home)
    if build:
        world.desk.revise("Edit", type(build), entry.id, lambda it: worded(it, text))
    else:
        world.revise(entry.id, text=text)
    if verb in ("conceal", "reveal"):
        model.set(touched, Is.CONCEALED if verb == "conceal" else Is.PUBLIC)
        model.now.veiled_in_drafts = frozenset(
            each for each in model.now.veiled_in_drafts if each[1] not in touched
        )
    elif verb != "slip":
        model.let_go(touched)
    if verb == "conceal":
        model.doubtful.update(*(model.wordings.get(each, ()) for each in touched))
    for each in touched if new else ():
        model.reworded(each, new)
    if new:
        model.set([new], Is.CONCEALED if verb.endswith("secret") else Is.PUBLIC)
    return (
        f"{verb} {' '.join(sorted(touched))} {new} in the {role}'s {'build' if build else 'notes'}"
    )


def conceal_or_reveal_entry(world):
    role, entry = world.live(*CARDS, "recap", "foe", "scene")
    if not entry.secret and world.chance():
        raise NothingToDo
    editing.set_secret(world.desk, [entry.id], not entry.secret)
    world.model.now.secret ^= {entry.id}
    if not entry.secret:
        world.model.now.announced -= {entry.id}
    return f"{'reveal' if entry.secret else 'conceal'} the {role}"


def reveal_on_sight(world):
    model, (_, entry) = world.model, world.live("stranger")
    if not entry.secret:
        raise NothingToDo
    reveal_by_sight(world.desk, entry.id)
    model.now.secret -= {entry.id}
    ties = {each for each, kind in model.kind.items() if kind == "tie"}
    held = set().union(*open_and_veiled(entry))
    model.conceal_fact(held | ties, held)
    for marker, about in model.about.items():
        is_a_mention = about == entry.id and model.kind[marker] != "token" and model.state(marker)
        if is_a_mention and model.home[marker] not in model.now.secret:
            model.set([marker], Is.CONCEALED)
    return "reveal the stranger's name and picture"


def rename_entry(world):
    role, entry = world.live(*CARDS, "recap", "foe", "scene")
    name = world.mint.name()
    rename(world.desk, entry.id, name)
    world.model.let_go(markers_in(entry.name))
    world.model.note(name, "name", entry.id, Is.PUBLIC)
    return f"rename the {role} {name}"


def use_the_trash(world):
    now = world.model.now
    binned = [
        role for role, id in world.ids.items() if id in now.trashed and world.reader.entry(id)
    ]
    if not binned:
        role, entry = world.live(*CARDS, "foe", "scene")
        editing.delete(world.desk, [entry.id])
        now.trashed |= {entry.id}
        return f"delete the {role}"
    role = world.pick(binned)
    if world.chance(0.15):
        entry = world.reader.entry(world.ids[role])
        filing.delete_for_good(world.desk, [entry.id])
        now.dead_links |= set() if entry.id in now.secret else markers_in(entry.name)
        return f"delete the {role} for good"
    editing.restore(world.desk, [world.ids[role]])
    now.trashed -= {world.ids[role]}
    return f"restore the {role}"


def change_portrait(world):
    model, (_, entry) = world.model, world.live("stranger")
    colour, data = world.mint.picture()
    set_portrait(world.desk, entry.id, Picture.of(data))
    model.let_go(of_kind(model, "portrait", entry.id))
    model.note(colour, "portrait", entry.id, Is.PUBLIC)
    return f"give the stranger a portrait of {colour}"


def change_map(world):
    """It is shown to players afterwards, with whatever covers it has."""
    desk, model, (_, entry) = world.desk, world.model, world.live("map")
    verb = "redraw" if world.chance(0.3) else "uncover" if model.now.is_covered else "cover"
    model.let_go(world.drawings.values())
    if verb == "redraw":
        maps.set_picture(desk, entry.id, Picture.of(world.drawing()[1]))
        model.now.has_left_its_source |= not model.now.is_covered
    elif verb == "uncover":
        maps.lift_cover(desk, entry.id, (0.25, 0.5))
        model.set(world.drawings.values(), Is.EITHER)
    else:
        maps.lay_cover(desk, entry.id, LEFT_HALF)
    maps.reveal_map(desk, entry.id)
    model.now.secret -= {entry.id}
    model.now.is_covered ^= verb != "redraw"
    colour = world.drawings[world.reader.get(Map, entry.id).picture]
    model.set([colour], Is.CONCEALED if model.now.is_covered else Is.PUBLIC)
    return f"{verb} the map, of {colour}, and reveal it"


def edit_fact(world):
    model, (role, entry) = world.model, world.live(*CARDS)
    marker, facts = some_fact(world, entry)
    touched = set(WORD.findall(" ".join(each.text for each in facts)))
    verb, new = world.pick(["conceal", "conceal", "reveal", "reword", "slip", "delete"]), ""
    if verb == "reword":
        state = Is.CONCEALED if all(each.secret for each in facts) else Is.PUBLIC
        new = world.word(model.kind[marker], entry.id, state)
        model.reworded(marker, new)
        if any(each.secret for each in facts):
            model.doubtful.add(new)

    def edited(fact):
        if verb == "reword":
            return replace(fact, text=sentence(new))
        if verb == "slip":
            return replace(fact, text=fact.text.replace(" is.", " in."))
        return replace(fact, secret=verb == "conceal")

    kept = (each for each in entry.facts if verb != "delete" or each not in facts)
    world.revise(entry.id, facts=tuple(edited(e) if e in facts else e for e in kept))
    if verb == "conceal":
        model.conceal_fact(touched, markers_in(entry.facts))
    elif verb == "reveal":
        model.set(touched, Is.PUBLIC)
    elif verb != "slip":
        model.let_go(touched)
    if marker in model.now.told:
        model.now.told |= {new}
    return f"{verb} the {role}'s fact {marker} {new}"


def some_fact(world, entry):
    """A marker, and each fact that has it: an import may have put a concealed one beside it."""
    marker = world.pick(found[0] for each in entry.facts if (found := WORD.search(each.text)))
    return marker, [each for each in entry.facts if marker in each.text]


def of_kind(model, kind, home):
    return [each for each in model.kind if (model.kind[each], model.home[each]) == (kind, home)]


ACTIONS = {
    type_words: 10,
    edit_fact: 12,
    conceal_or_reveal_entry: 3,
    reveal_on_sight: 1,
    rename_entry: 2,
    use_the_trash: 2,
    change_portrait: 0.5,
    change_map: 2,
}
