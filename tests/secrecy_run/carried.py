"""Words that come from elsewhere: History, drafts, the Library and files."""

from paradox_desk.desk.drafts import drafting
from paradox_desk.desk.drafts.draft_desk import PREFIX, DraftDesk
from paradox_desk.desk.entries import versions
from paradox_desk.desk.library.updates import Answer, settle
from paradox_desk.exchange.json_file.document import write_document
from paradox_desk.exchange.round_trip.sending import for_a_player, for_the_narrator
from paradox_desk.store.reader import Audience
from paradox_desk.store.records.entries import AgentBuild, Entry, StepBuild
from tests.exchange.files import change, send, take, write
from tests.secrecy_run.by_hand import CARDS, of_kind, retyped
from tests.secrecy_run.marks import SENTENCE, WORD, markers_in, open_and_veiled, sentence
from tests.secrecy_run.model import Is
from tests.secrecy_run.world import ANCHOR, File, NothingToDo, worded, words_of


def bring_back(world):
    role, entry = world.live(*CARDS, "copy", "recap")
    build = world.reader.build(entry.id) if role == "copy" or world.chance() else None
    kind = type(build or entry)
    history = world.desk.campaign.history(Audience.NARRATOR).versions(kind, entry.id)
    place, (_, earlier) = world.pick(enumerate(history))
    parts = versions.differences(world.reader, earlier)
    parts = [each for each in parts if each.path[0] not in ("name", "aliases")]
    if not parts:
        raise NothingToDo
    before = _stored(world, kind, entry.id)
    versions.bring_back(world.desk, earlier, parts)
    offered = open_and_veiled(words_of(earlier) if build else earlier)
    world.model.accept(entry.owner or entry.id, *offered, before, _stored(world, kind, entry.id))
    return f"bring back the {role}'s {kind.__name__} from {place + 1} versions ago"


def type_in_draft(world):
    now, (_, entry) = world.model.now, world.live("agent")
    drafts = drafting.all_drafts(world.reader).get(entry.id, [])
    if not drafts or (len(drafts) < 2 and world.chance()):
        drafting.begin(world.desk, entry.id)
        return "begin a draft"
    draft, desk = world.pick(drafts), DraftDesk(world.desk)
    desk.reader.draft_id = draft.id
    words = words_of(desk.current().build(PREFIX + entry.id))
    text, verb, touched, new = _retyped_elsewhere(world, words, entry.id)
    desk.revise("Edit", AgentBuild, PREFIX + entry.id, lambda build: worded(build, text))
    pairs = {(draft.id, each) for each in touched}
    if verb == "conceal" and touched <= open_and_veiled(words)[0]:
        now.veiled_in_drafts |= pairs
    elif verb == "reveal":
        now.veiled_in_drafts -= pairs
    return f"{verb} {' '.join(sorted(touched))} {new} in draft {draft.number}"


def adopt_draft(world):
    model, (_, entry) = world.model, world.live("agent")
    draft = world.pick(drafting.all_drafts(world.reader).get(entry.id, []))
    homes = (AgentBuild, entry.id), (StepBuild, world.ids["copy"])
    before = [_stored(world, *each) for each in homes]
    started_from, own = markers_in(draft.based_on), markers_in((draft.own, draft.changed))
    if any(model.state(each) is Is.CONCEALED for each in started_from - own):
        model.doubtful |= own - started_from  # Any of it may be what stands in the secret's place.
    drafting.adopt(world.desk, draft.id)
    steps = " ".join(each.step.success for each in draft.changed)
    for words, home, was in zip((draft.own.agent.concept, steps), homes, before, strict=True):
        model.accept(entry.id, *open_and_veiled(words), was, _stored(world, *home))
    veiled = {each for each in model.now.veiled_in_drafts if each[0] == draft.id}
    model.set({marker for _, marker in veiled} & _stored(world, *homes[0]), Is.CONCEALED)
    model.now.veiled_in_drafts -= veiled
    return f"adopt draft {draft.number}"


def type_in_library(world):
    id = world.ids["library"]
    words = words_of(world.reader.build(id))
    text, verb, touched, new = _retyped_elsewhere(world, words, world.ids["agent"])
    world.desk.revise("Edit", StepBuild, id, lambda build: worded(build, text))
    return f"{verb} {' '.join(sorted(touched))} {new} in the Library's Step"


def update_from_library(world):
    (_, copy), answer = world.live("copy"), world.pick([Answer.BLEND, Answer.REPLACE])
    before = _stored(world, StepBuild, copy.id)
    settle(world.desk, copy.id, answer)
    offered = open_and_veiled(words_of(world.reader.build(world.ids["library"])))
    world.model.accept(copy.owner, *offered, before, _stored(world, StepBuild, copy.id))
    return f"update the copy from the Library: {answer}"


def export(world):
    role, entry = world.live("note", "row", "agent")
    if ANCHOR not in entry.text:
        raise NothingToDo
    forms = ["own.json", "own.csv", "own notes"]
    forms += ["for the Narrator.json", "for a player.json"] * 2 if role == "agent" else []
    form, campaign = world.pick(forms), world.desk.campaign
    path = world.folder / f"{len(world.files)} {form}"
    if form.startswith("own"):
        send(world.desk, path, ids=[entry.id])
    else:
        made = for_a_player if "player" in form else for_the_narrator
        write_document(made(campaign, [entry.id]), path)
    texts = sorted(path.rglob("*.md")) if path.is_dir() else [path]
    text_path = next(each for each in texts if entry.name in f"{each}{each.read_text('utf-8')}")
    if path.is_dir():
        text_path = next(each for each in texts if each.stem == entry.name)
    held = markers_in(text_path.read_text("utf-8"))
    opened, veiled = (each & held for each in open_and_veiled(entry))
    file = File(path.name, path, text_path, entry.id, opened, veiled)
    file.is_accepted = not form.startswith("own")
    world.files.append(file)
    return f"export the {role} as {path.name}"


def import_file(world):
    """Usually after a change in another program, and as often by default as with --visible."""
    model, file = world.model, world.pick(world.files)
    if not world.reader.listed(file.home):
        raise NothingToDo
    did = _change_outside(world, file) if world.chance(0.85) else "change nothing"
    is_visible = world.chance(0.35)
    before = _stored(world, Entry, file.home)
    take(world.desk, file.path, secret=False if is_visible else None)
    after = _stored(world, Entry, file.home)
    if is_visible or file.is_accepted or model.is_hidden(file.home):
        conflicts = file.slipped - before
        model.doubtful |= file.dropped | conflicts
        reworded = {old for new in after - before for old in file.replaces.get(new, ())}
        # A slip that came in by default is held in secret, beside the words that it changed.
        if reworded & file.slipped or any(model.state(e) is Is.CONCEALED for e in before - after):
            model.doubtful |= after - before  # Any of it may be what stands in the secret's place.
        model.accept(file.home, file.opened, file.veiled, before, after)
        for new in sorted(after - before):
            for old in sorted(file.replaces.get(new, set()) & (before - after)):
                if _is_a_rewording(world, file, old, new):
                    model.reworded(old, new)
                    if (is_visible or file.is_accepted) and old in model.now.told:
                        model.now.told |= {new}  # As if it were reworded by hand.
        model.let_go(of_kind(model, "portrait", file.home))
        is_map = model.kind.get(file.colour) == "map" and not model.now.has_left_its_source
        if file.colour and not model.state(file.colour) and not (is_map and model.now.is_covered):
            model.set([file.colour], Is.EITHER)
    else:
        world.ceiling = world.seen
        model.let_go(file.dropped | file.veiled)
        new = [each for each in after - before if not model.state(each)]
        model.set([each for each in new if model.kind[each] != "year"], Is.CONCEALED)
        model.doubtful |= (after - before) | file.slipped
    model.let_go(of_kind(model, "map", file.home))
    return (
        f"{did} in {file.label}, and import it {'with --visible' if is_visible else 'by default'}"
    )


def _change_outside(world, file):
    model, text = world.model, file.text_path.read_text("utf-8")
    verbs = ["add", "add secret", "swap", "swap", "lengthen", "slip", "cut", "conceal"]
    if file.colour:
        verbs += ["repaint"] * 3 + (["redate", "add key"] if "\nrole: " in text else [])
    verb = world.pick(verbs)
    if verb == "repaint":
        [path] = file.path.glob("*.png")
        file.colour, data = world.drawing() if path.stem == "map" else world.mint.picture()
        model.note(file.colour, "map" if path.stem == "map" else "portrait", file.home)
        write(path, data)
        return f"repaint the picture in {file.colour}"
    if verb == "redate":
        [old] = (each for each in markers_in(text) if each.endswith("bc"))
        new = model.note(world.mint.year(), "year", file.home)
        change(file.text_path, old.upper(), new.upper())
        file.opened = file.opened - {old} | {new}
        model.doubtful |= {old, new}
        return f"change the date to {new}"
    if verb.startswith("add"):
        if ANCHOR not in text:
            raise NothingToDo
        new = world.word("fact" if verb == "add key" else "sentence", file.home)
        added = f"%%{sentence(new)}%%" if verb == "add secret" else sentence(new)
        if verb == "add key":
            change(file.text_path, "\nrole: ", f"\nk{len(file.opened)}{new[2:5]}: {added}\nrole: ")
        else:
            change(file.text_path, ANCHOR, f"{ANCHOR} {added}")
        (file.veiled if verb == "add secret" else file.opened).add(new)
        return f"{verb} {new}"
    found = SENTENCE.findall(text)
    words = world.pick(e for e in found if WORD.search(e)[0] in file.opened | file.veiled)
    old, touched, new = WORD.search(words)[0], markers_in(words), ""
    if sum(old in each for each in found) > 1:
        raise NothingToDo
    side = file.veiled if touched & file.veiled else file.opened
    if verb in ("swap", "lengthen"):
        new = world.word(model.kind[old], file.home)
        change(file.text_path, words, sentence(new if verb == "swap" else f"{old} {new}"))
        side -= touched - ({old} if verb == "lengthen" else set())
        side.add(new)
        file.replaces[new] = touched | file.replaces.get(old, set())
        model.doubtful |= {old, new}
    elif verb == "slip":
        file.slipped |= touched
        change(file.text_path, words, words[:-2] + {"s": "n.", "n": "s."}[words[-2]])
    elif model.kind[old] != "sentence" or side is file.veiled:
        raise NothingToDo
    else:
        change(file.text_path, words, "" if verb == "cut" else f"%%{words}%%")
        file.dropped |= touched | file.replaces.get(old, set())
        file.opened -= touched
        if verb == "conceal":
            file.veiled |= touched
    return f"{verb} {old} {new}"


def _is_a_rewording(world, file, old, new):
    """Without an id, a label or a word in common, one fact has gone and another has come."""
    facts = (each.text for each in world.reader.entry(file.home).facts if new in each.text)
    is_unlike = any(each.startswith("The ") and old not in each for each in facts)
    return file.path.suffix == ".json" or not is_unlike


def _retyped_elsewhere(world, words, home):
    text, verb, touched, new = retyped(world, words, "sheet", home)
    world.model.doubtful |= open_and_veiled(text)[1]
    return text, verb, touched, new


def _stored(world, kind, id):
    record = world.reader.get(kind, id)
    return set().union(*open_and_veiled(record if kind is Entry else words_of(record)))


ACTIONS = {
    bring_back: 7,
    type_in_draft: 5,
    adopt_draft: 5,
    type_in_library: 2,
    update_from_library: 2,
    export: 2,
    import_file: 9,
}
