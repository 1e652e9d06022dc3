from dataclasses import replace

import pytest

from paradox_desk.desk.dossier import Dossier, dossier
from paradox_desk.desk.entries.editing import Sheet
from paradox_desk.desk.library.creation import Creation
from paradox_desk.rules.characters.actor import Actor, ActorState
from paradox_desk.rules.rulebook.morality import Morality
from paradox_desk.store.records.entries import Entry, FXBuild
from paradox_desk.store.records.kinds import Kind
from tests.rules.stage import FXS


@pytest.mark.parametrize(("approved", "score"), [(True, 4), (False, 0)])
def test_only_the_operator_sets_a_starting_score(desk, approved, score):
    creation = Creation(Sheet.ACTOR, desk.rulebook)
    blank = creation.blank()
    flock = Entry(kind=Kind.FX, name="Flock", owner=blank.id)
    draft = Dossier(
        replace(blank.entry, name="Ada"),
        replace(blank.build, actor=Actor(belief="Faith")),
        blank.play,
        owned=(Dossier(flock, FXBuild(id=flock.id, fx=replace(FXS["wings"], belief="By prayer"))),),
    )
    assert creation.unsettled(draft) == []
    draft = replace(draft, play=replace(draft.play, state=ActorState(morality=Morality(4))))
    id = creation.finish(desk, draft, approved=approved)
    assert dossier(desk.current(), id).actor.state.morality.score == score
