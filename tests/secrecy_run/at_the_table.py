"""Play: facts, clocks, jots, awards, deeds, rolls and the end of a session."""

from paradox_desk.desk.advancement import awards
from paradox_desk.desk.corrections.corrections import Correction, throw_of
from paradox_desk.desk.play import clocks, facts, jots
from paradox_desk.desk.play.deeds import record_deed
from paradox_desk.desk.play.unrevealed import reveal, unrevealed
from paradox_desk.desk.story.recap import concealing, end_session, rewording
from paradox_desk.desk.story.recap_story import story
from paradox_desk.rules.advancement import Unit
from paradox_desk.rules.events import FactChange, Jotted, Rolled, SessionEnded
from paradox_desk.rules.paradox.stepping import Deny
from paradox_desk.rules.rolls.steps import prepare
from paradox_desk.rules.rulebook.morality import Deed
from paradox_desk.store.reader import NO_LIMIT
from paradox_desk.store.records.entries import Advancement, Fact
from tests.free_rolls import roll_step
from tests.secrecy_run.by_hand import CARDS, some_fact
from tests.secrecy_run.marks import WORD, markers_in, sentence
from tests.secrecy_run.model import Is
from tests.secrecy_run.outputs import IN_THE_LOG
from tests.secrecy_run.world import NothingToDo


def write_fact(world):
    role, entry = world.live(*CARDS)
    kind, secret = world.pick(["fact", "clock"]), world.chance(0.3)
    marker, link = world.word(kind, entry.id, _state(secret)), _link(world)
    if link:
        world.model.doubtful.add(marker)
    text = sentence(marker) + link
    fact = Fact(text, secret, contested=world.chance(0.3), boxes=4 if kind == "clock" else 0)
    facts.write_fact(world.tabletop, entry.id, fact)
    return f"write the {_state(secret).value} {kind} {marker}{link} on the {role}"


def play_fact(world):
    role, entry = world.live(*CARDS)
    marker, found = some_fact(world, entry)
    fact = found[0]
    if fact.boxes and world.chance(0.7):
        clocks.tick(world.desk, entry.id, fact, fact.ticked % fact.boxes + 1)
        return f"tick the {role}'s clock {marker}"
    change = world.pick([FactChange.CONTESTED, FactChange.SETTLED, FactChange.STRUCK])
    facts.change_fact(world.tabletop, entry.id, fact, change)
    if change is FactChange.STRUCK:
        world.model.let_go(WORD.findall(fact.text))
    return f"mark the {role}'s fact {marker} as {change}"


def tell_secret(world):
    role, entry = world.live(*CARDS)
    secret = world.pick(
        e for e in unrevealed(world.reader, [entry.id]) if WORD.search(e.held.words)
    )
    told = {each for each in markers_in(secret.held.words) if not each.startswith("zx")}
    if any(world.model.kind[each] not in ("fact", "clock", "sentence") for each in told):
        raise NothingToDo
    if "picture:" in secret.held.words:
        raise NothingToDo
    reveal(world.desk, secret)
    world.model.set(told, Is.PUBLIC)
    world.model.now.told |= told
    return f"tell players the {role}'s {' '.join(sorted(told))}"


def jot(world):
    secret, link = world.chance(0.3), _link(world)
    marker, aside = world.word("jot", "", _state(secret)), world.word("jot", "", Is.CONCEALED)
    jots.jot(world.desk, f"{sentence(marker)}{link} %%{aside}%%", secret=secret)
    return f"jot the {_state(secret).value} {marker}{link}, with the aside {aside}"


def take_back_jot(world):
    line = world.pick(_standing(world, Jotted))
    jots.take_back(world.desk, line)
    world.model.set(WORD.findall(line.event.text), Is.CONCEALED)
    return f"take back the jot {line.event.text}"


def award(world):
    role, entry = world.live("agent", "actor")
    held = world.reader.get(Advancement, entry.id)
    if held and held.awards and world.chance(0.6):
        given = world.pick(held.awards)
        awards.withdraw(world.desk, entry.id, given)
        world.model.set([given.reason], Is.CONCEALED)
        return f"withdraw the {role}'s award {given.reason}"
    marker = world.word("award", entry.id, Is.PUBLIC)
    awards.award(world.desk, [entry.id], dict.fromkeys(Unit, 1), marker)
    return f"award the {role} for {marker}"


def do_deed(world):
    _, entry = world.live("actor")
    marker = world.word("deed", entry.id, Is.PUBLIC)
    record_deed(world.desk, entry.id, Deed(marker, world.pick([-1, 1])))
    return f"record the deed {marker}"


def deny_step(world):
    _, entry = world.live("agent")
    marker = world.word("moment", entry.id, Is.PUBLIC)
    world.tabletop.make(Deny(entry.id, "step.audacious_stunt", marker))
    return f"deny a step, for {marker}"


def roll(world):
    (_, who), (_, step) = world.live("agent"), world.live("copy")
    roll_step(world.desk, who.ref, step.ref, (), prepare(4, 1))
    return "roll the agent's Step"


def correct_roll(world):
    line = world.pick(_standing(world, Rolled))
    dice = [world.random.randint(1, sides) for sides in throw_of(line.event).sides]
    world.desk.apply(Correction(world.tabletop, line).outcome(dice, None).edit)
    return f"correct the roll on line {line.number}"


def end_the_session(world):
    id = end_session(world.tabletop)
    world.ids[f"recap {len(_standing(world, SessionEnded))}"] = id
    world.model.now.scene = id
    return "end the session"


def edit_recap_line(world):
    model, (role, entry) = world.model, world.live("recap")
    line = world.pick(each for each in story(world.reader, entry.id) if WORD.search(each.words))
    old = WORD.search(line.words)[0]
    only_in_lines = {e for e in WORD.findall(line.words) if model.kind[e] in IN_THE_LOG}
    if world.chance():
        world.desk.apply(concealing(world.reader, entry.id, line, not line.concealed))
        hushed = model.now.hushed
        model.now.hushed = hushed - only_in_lines if line.concealed else hushed | only_in_lines
        return f"{'reveal' if line.concealed else 'conceal'} the line {old} of {role}"
    source = model.retells.get(old, old)
    new = world.word("line", "", Is.PUBLIC if model.kind[source] == "jot" else Is.EITHER)
    world.desk.apply(rewording(world.reader, entry.id, line, sentence(new)))
    model.retells[new] = source
    model.now.hushed |= only_in_lines | ({new} if line.concealed else set())
    return f"reword the line {old} of {role} as {new}"


def _standing(world, kind):
    return [e for e in world.reader.log(NO_LIMIT) if isinstance(e.event, kind) and not e.struck]


def _state(secret):
    return Is.CONCEALED if secret else Is.PUBLIC


def _link(world):
    return f" [[{world.live(*CARDS)[1].name}]]" if world.chance(0.3) else ""


ACTIONS = {
    write_fact: 7,
    play_fact: 6,
    tell_secret: 3,
    jot: 3,
    take_back_jot: 2,
    award: 3,
    do_deed: 1.5,
    deny_step: 1,
    roll: 1.5,
    correct_roll: 4,
    end_the_session: 3,
    edit_recap_line: 8,
}
