from dataclasses import replace

import pytest

from paradox_desk.desk.dossier import dossier
from paradox_desk.desk.drafts import drafting
from paradox_desk.desk.drafts.draft_desk import PREFIX, DraftDesk
from paradox_desk.desk.entries import editing, filing
from paradox_desk.rules.characters.agent import Power
from paradox_desk.store.reader import Audience
from paradox_desk.store.records.entries import ActorBuild, AgentBuild, StepBuild
from paradox_desk.store.records.kinds import Kind
from tests.desk.drafts.test_drafting import change


class Tried:
    """An Agent with a Step, and a draft of them."""

    def __init__(self, desk, **sheet):
        self.desk, self.id = desk, editing.add(desk, editing.Sheet.AGENT, name="Vera")
        self.step = editing.add(desk, Kind.STEP, self.id, "Leap")
        change(desk, StepBuild, self.step, action="She leaps. Moscow pays her.")
        self.real(**sheet)
        self.trial = DraftDesk(desk)
        self.trial.reader.draft_id = drafting.begin(desk, self.id)

    def real(self, **sheet):
        change(self.desk, AgentBuild, self.id, **sheet)

    def draft(self, **sheet):
        change(self.trial, AgentBuild, PREFIX + self.id, **sheet)

    def adopted(self):
        """For the Narrator, and all that players get."""
        drafting.adopt(self.desk, self.trial.reader.draft_id)
        seen = dossier(self.desk.campaign.read(Audience.PLAYERS), self.id)
        return dossier(self.desk.current(), self.id), repr(seen)


@pytest.mark.parametrize(
    "later",
    ["A spy. %%Moscow pays her.%%", "A spy. %%Moscow%% pays her.", "%%A spy. Moscow pays her.%%"],
)
@pytest.mark.parametrize(
    "tried",
    ["A thief. Moscow pays her.", "A spy. Moscow pays her well.", "Moscow pays her. A spy."],
)
def test_what_was_concealed_since_stays_concealed(desk, tried, later):
    vera = Tried(desk, concept="A spy. Moscow pays her.")
    change(desk, StepBuild, vera.step, action="")
    vera.draft(concept=tried, powers=(Power("Fly"),))
    vera.real(concept=later)
    held, seen = vera.adopted()
    assert "Moscow" not in seen
    assert all(word.strip(".") in held.agent.concept for word in tried.split())


def test_the_words_of_both_are_kept_and_a_choice_is_the_drafts(desk):
    vera = Tried(desk, concept="A spy.", powers=(Power("Fly", "High.", 1),))
    vera.draft(concept="A spy. She sings.", duty="duty.b", powers=(Power("Fly", "High.", 2),))
    vera.real(concept="Tall. A spy.", duty="duty.a", powers=(Power("Fly", "High. Fast.", 3),))
    agent = vera.adopted()[0].agent
    assert (agent.concept, agent.duty) == ("Tall. A spy. She sings.", "duty.b")
    assert agent.powers == (Power("Fly", "High. Fast.", 2),)


@pytest.mark.parametrize(
    ("tried", "later"),
    [
        (Power("Soar", "Stolen wings"), Power("Fly", "%%Stolen wings%%")),
        (Power("Fly", "Stolen wings", 2), Power("%%Fly%%", "%%Stolen wings%%")),
    ],
)
def test_a_renamed_power_gives_nothing_away(desk, tried, later):
    vera = Tried(desk, powers=(Power("Fly", "Stolen wings"),))
    vera.draft(concept="New", powers=(tried,))
    vera.real(powers=(later,))
    held, seen = vera.adopted()
    assert "Stolen" not in seen
    assert later in held.agent.powers


def test_a_power_that_the_draft_dropped_goes_unless_it_has_been_written_on(desk):
    vera = Tried(desk, powers=(Power("Fly"), Power("Dig")))
    vera.draft(powers=())
    vera.real(powers=(Power("Fly", advantage=3), Power("Dig", "With a spoon")))
    assert vera.adopted()[0].agent.powers == (Power("Dig", "With a spoon"),)


@pytest.mark.parametrize("for_good", [False, True])
def test_a_step_that_was_concealed_and_deleted_comes_back_concealed(desk, for_good):
    vera = Tried(desk)
    change(vera.trial, StepBuild, PREFIX + vera.step, target=3)
    change(desk, StepBuild, vera.step, action="She leaps. %%Moscow pays her.%%")
    editing.delete(desk, [vera.step])
    if for_good:
        filing.empty_trash(desk)
    held, seen = vera.adopted()
    assert held.owned[0].step.target == 3
    assert "Moscow" not in seen


def test_a_link_to_a_secret_that_is_deleted_for_good_does_not_show_its_name(desk):
    boss = editing.add(desk, Kind.CHARACTER, name="Karla", secret=True)
    vera = Tried(desk)
    vera.draft(concept="Works for [[Karla]]")
    filing.delete_for_good(desk, [boss])
    held, seen = vera.adopted()
    assert "Karla" in held.agent.concept
    assert "Karla" not in seen


def test_a_weapon_is_no_secret_word(desk):
    id, trial = editing.add(desk, editing.Sheet.ACTOR), DraftDesk(desk)
    trial.reader.draft_id, pistol = drafting.begin(desk, id), desk.rulebook.paradigm.weapons[-1].key

    def write(on, id, **sheet):
        on.revise("Edit", ActorBuild, id, lambda b: replace(b, actor=replace(b.actor, **sheet)))

    write(trial, PREFIX + id, weapons=(pistol,))
    write(desk, id, gear=f"%%{pistol}%%")
    drafting.adopt(desk, trial.reader.draft_id)
    assert desk.current().build(id).actor.weapons == (pistol,)


def test_going_back_keeps_what_was_concealed_in_a_step_that_had_been_left_out(desk):
    vera = Tried(desk)
    vera.draft(concept="New")
    editing.delete(vera.trial, [PREFIX + vera.step])
    vera.adopted()
    editing.restore(desk, [vera.step])
    change(desk, StepBuild, vera.step, action="She leaps far. %%Moscow pays her.%%")
    assert vera.adopted()[0].owned[0].step.action == "She leaps far. %%Moscow pays her.%%"
