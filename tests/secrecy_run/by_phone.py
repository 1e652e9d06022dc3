"""What a player sends from a phone, and the Narrator's part in it."""

from paradox_desk.desk.acting.asking import AIM
from paradox_desk.desk.acting.menu import who_must_act
from paradox_desk.desk.acting.venues import Venue
from paradox_desk.rules.paradox.whole_step import RollStep, StepFooting
from paradox_desk.seats.choices import SentForm
from tests.secrecy_run.marks import sentence
from tests.secrecy_run.model import Is
from tests.secrecy_run.world import NothingToDo


def jot_by_phone(world):
    role, who = _some_seat(world)
    marker = world.word("jot", "", Is.PUBLIC)
    world.hosting.choices.jot(who, SentForm(number=marker, words=f"%%{sentence(marker)}"))
    return f"jot {marker} on the {role}'s phone"


def play_by_phone(world):
    """The next part of a choice, so that other steps come between the parts."""
    choices = world.hosting.choices
    choice = next(iter(choices.held), None)
    role, who = _some_seat(world, choice.who if choice else who_must_act(world.tabletop.play))
    if choice and not choice.is_let_go:
        return _let_go(world, role, choice)
    if choice and not choices.ready(who, choice.key, {}):
        choices.withdraw(who, SentForm(number=choices.number(who)))
        return f"withdraw the choice on the {role}'s phone"
    key = choice.key if choice else world.some_action(who)
    answers = {} if choice else _aimed(world, choices.ready(who, key, {})[1])
    choices.choose(who, SentForm(number=choices.number(who), action=key, answers=answers))
    return f"{'roll' if choice else 'choose'} {key} on the {role}'s phone"


def step_against_agent(world):
    """The foe wins, and so the agent's phone is asked about a Sidestep."""
    (_, foe), (_, agent) = world.live("foe"), world.live("agent")
    move = RollStep(foe.id, "step.brute_force", StepFooting(), (agent.id,))
    world.tabletop.make(move, (6, 8, 10))
    return "have the foe take a step against the agent"


def act_for_someone(world):
    """The Narrator goes on with a step, which otherwise holds up the scene."""
    venue = Venue(world.tabletop, who_must_act(world.tabletop.play))
    action = world.pick(venue.actions())
    if not (move := venue.ready(action, {}).move):
        raise NothingToDo
    venue.make(move)
    return f"take {action.key} for whoever must act"


def _some_seat(world, wanted=""):
    seats = world.model.seats()
    who = wanted if wanted in seats else world.pick(e for e in world.ids.values() if e in seats)
    return next(role for role, id in world.ids.items() if id == who), who


def _aimed(world, readied):
    aims = (e for e in readied.needs if e.key == AIM and e.alternatives)
    return {each.key: (world.pick(each.alternatives).value,) for each in aims}


def _let_go(world, role, choice):
    choices, venue = world.hosting.choices, Venue(world.tabletop, choice.who)
    action = next((each for each in venue.actions() if each.key == choice.desks_key), None)
    readied = venue.ready(action, choice.answers) if action else None
    if not (readied and readied.move) or world.chance(0.25):
        choices.refuse(choice)
        return f"refuse the {role}'s choice"
    choices.let_go(choice.who, readied)
    return f"let the {role}'s choice go"


ACTIONS = {jot_by_phone: 1, play_by_phone: 6, step_against_agent: 1, act_for_someone: 10}
