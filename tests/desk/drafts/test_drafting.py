from dataclasses import replace

import pytest

from paradox_desk.base.refusal import Refusal
from paradox_desk.desk.dossier import dossier
from paradox_desk.desk.drafts import drafting
from paradox_desk.desk.drafts.comparison import compared
from paradox_desk.desk.drafts.draft_desk import PREFIX, DraftDesk
from paradox_desk.desk.entries import editing, filing
from paradox_desk.desk.library.copying import give
from paradox_desk.exchange.exporting import document_of, select
from paradox_desk.publish.deck import deck
from paradox_desk.rules.characters.fx import FX, Casting, EffectPick, Reach
from paradox_desk.rules.characters.picks import Pick
from paradox_desk.store.reader import Audience
from paradox_desk.store.records.drafts import EntryDraft
from paradox_desk.store.records.entries import AgentBuild, Entry, FXBuild, StepBuild
from paradox_desk.store.records.kinds import Kind


def real(desk, name):
    reader = desk.current()
    return dossier(reader, reader.follow(name, "").id)


def begun(desk, name):
    """A desk for a new draft, and the id under which the entry stands on it."""
    trial, id = DraftDesk(desk), real(desk, name).id
    trial.reader.draft_id = drafting.begin(desk, id)
    return trial, PREFIX + id


def change(desk, kind, id, **fields):
    part = {StepBuild: "step", FXBuild: "fx", AgentBuild: "agent"}[kind]
    desk.revise(
        "Change", kind, id, lambda b: replace(b, **{part: replace(getattr(b, part), **fields)})
    )


def everything(desk):
    reader = desk.current()
    return {key: reader.get(*key) for key in reader.inventory.record_keys()}


def rows(desk, trial, name):
    reader = desk.current()
    held = drafting.drafted(reader, reader.get(EntryDraft, trial.reader.draft_id))
    return {row.label: row for row in compared(real(desk, name), held, reader)}


@pytest.fixture
def jagger(sample_desk):
    """A draft that changes his sheet and one Step, drops the other, and adds two."""
    first, second = real(sample_desk, "Agent Jagger").owned
    trial, id = begun(sample_desk, "Agent Jagger")
    change(trial, AgentBuild, id, concept="CANARY")
    change(trial, StepBuild, PREFIX + first.id, target=2, action="CANARY")
    editing.delete(trial, [PREFIX + second.id])
    editing.add(trial, Kind.STEP, id, "CANARY")
    give(trial, ["starter.it-will-fit"], id)
    return trial


def test_a_draft_changes_nothing_else_and_reaches_nobody(request, sample_desk):
    before, campaign = everything(sample_desk), sample_desk.campaign
    trial = request.getfixturevalue("jagger")
    after = everything(sample_desk)
    assert "CANARY" in repr(after.pop((EntryDraft, trial.reader.draft_id)))
    assert after == before
    players, id = campaign.read(Audience.PLAYERS), real(sample_desk, "Agent Jagger").id
    seen = (
        players.every(EntryDraft),
        sample_desk.current().search("CANARY"),
        deck(campaign, Audience.NARRATOR),
        document_of(select(campaign, Audience.PLAYERS)).records,
        document_of(select(campaign, Audience.NARRATOR, [id])).records,
    )
    assert "CANARY" not in repr(seen)
    assert "CANARY" in repr(document_of(select(campaign, Audience.NARRATOR)).records)


def test_nothing_real_can_be_changed_from_a_draft(sample_desk):
    trial, id = begun(sample_desk, "Draw First")
    before = everything(sample_desk)
    for attempt in (
        lambda: editing.set_approved(trial, id, True),
        lambda: editing.set_secret(trial, [id], True),
        lambda: editing.add(trial, Kind.NOTE),
        lambda: change(trial, StepBuild, id.removeprefix(PREFIX), target=2),
    ):
        with pytest.raises(Refusal, match="only the build"):
            attempt()
    assert everything(sample_desk) == before


def test_adopting_is_one_undo_and_keeps_what_it_replaced(sample_desk, jagger):
    before, was = everything(sample_desk), real(sample_desk, "Agent Jagger")
    drafting.adopt(sample_desk, jagger.reader.draft_id)
    now = real(sample_desk, "Agent Jagger")
    steps = {each.entry.name: each.step.target for each in now.owned}
    assert (now.agent.concept, steps) == (
        "CANARY",
        {"Draw First": 2, "CANARY": 4, "It Will Fit": 3},
    )
    drafting.adopt(sample_desk, jagger.reader.draft_id)
    assert real(sample_desk, "Agent Jagger") == was
    sample_desk.undo()
    sample_desk.undo()
    assert everything(sample_desk) == before


def test_an_approval_holds_until_a_changed_fx_is_adopted(sample_desk):
    trial, id = begun(sample_desk, "Voodoo Doll")
    change(trial, FXBuild, id, effects=(EffectPick("effect.damage", 1),))
    assert real(sample_desk, "Voodoo Doll").approved
    assert not dossier(trial.current(), id).approved
    drafting.adopt(sample_desk, trial.reader.draft_id)
    assert not real(sample_desk, "Voodoo Doll").approved


def test_a_draft_follows_what_it_left_alone_so_a_concealed_word_stays_concealed(sample_desk):
    trial, id = begun(sample_desk, "Draw First")
    change(trial, StepBuild, id, target=2)
    change(sample_desk, StepBuild, id.removeprefix(PREFIX), failure="%%it jams%%")
    drafting.adopt(sample_desk, trial.reader.draft_id)
    step = real(sample_desk, "Draw First").step
    assert (step.target, step.failure) == (2, "%%it jams%%")


def test_adopting_one_draft_leaves_another_as_it_was(sample_desk):
    (one, id), (other, _) = begun(sample_desk, "Draw First"), begun(sample_desk, "Draw First")
    change(one, StepBuild, id, target=2)
    change(other, StepBuild, id, action="shout")
    drafting.adopt(sample_desk, one.reader.draft_id)
    step = dossier(other.current(), id).step
    assert (step.target, step.action) == (3, "shout")


def test_drafts_go_to_the_trash_with_their_entry_and_are_deleted_with_it(sample_desk, jagger):
    id, reader = real(sample_desk, "Agent Jagger").id, sample_desk.current()
    editing.delete(sample_desk, [id])
    assert drafting.all_drafts(reader) == {}
    with pytest.raises(Refusal, match="no longer"):
        drafting.adopt(sample_desk, jagger.reader.draft_id)
    filing.delete_for_good(sample_desk, [id])
    assert reader.every(EntryDraft) == {}
    sample_desk.undo()
    sample_desk.undo()
    assert list(drafting.all_drafts(reader)) == [id]


def test_a_note_has_no_draft(desk, note):
    with pytest.raises(Refusal, match="Only a Step, an FX or a character"):
        drafting.begin(desk, note("Lair").id)
    assert desk.current().every(EntryDraft) == {}


def test_steps_are_compared_against_a_foe_who_sidesteps_half_the_time(sample_desk):
    trial, id = begun(sample_desk, "Revoke Clearance")
    change(trial, StepBuild, id, target=3, parts=())
    figures = rows(sample_desk, trial, "Revoke Clearance")
    assert figures["Chance to win"].texts == ("67% at 4+", "83% at 3+")
    foe = figures["Against an ordinary foe"]
    assert [text.split()[1] for text in foe.texts] == ["67%", "42%"]
    assert (foe.better, figures["Cost"].differs) == (0, False)


def test_fx_are_compared_by_the_health_that_they_take(desk):
    id = editing.add(desk, Kind.FX, name="Bolt")
    bolt = FX(
        effects=(EffectPick("effect.damage", 2),), casting=Casting.AUTOMATIC, reach=Reach.TETHER
    )
    desk.revise("Build", FXBuild, id, lambda build: replace(build, fx=bolt))
    trial, id = begun(desk, "Bolt")
    change(trial, FXBuild, id, effects=(EffectPick("effect.damage", 30),))
    weak, strong = rows(desk, trial, "Bolt")["Against an ordinary foe"].texts
    assert weak.endswith("Takes 7.0 Health a try")
    assert strong == "30d6 damage\nIt costs 1200 Qi, and the whole Qi Pool is 90."
    by_hand = (Pick("modifier.gestures"),)
    five = (EffectPick("effect.damage", 5),)
    change(trial, FXBuild, id, effects=five, reach=Reach.TOUCH, modifiers=by_hand)
    assert "drops them at once" in rows(desk, trial, "Bolt")["Against an ordinary foe"].texts[1]
    assert desk.current().get(Entry, id) is None
