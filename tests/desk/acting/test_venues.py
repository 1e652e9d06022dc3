"""Trials work whatever a character lacks, and a player's own moves can be corrected."""

from dataclasses import replace
from random import Random

import pytest

from paradox_desk.desk.acting.asking import AIM, YES
from paradox_desk.desk.acting.choosing import Choosing
from paradox_desk.desk.dossier import dossier
from paradox_desk.desk.entries.editing import add
from paradox_desk.desk.play.move_history import move_of, newest_first
from paradox_desk.desk.play.tabletop import Tabletop
from paradox_desk.desk.purpose import set_purpose
from paradox_desk.rules.events import Rolled
from paradox_desk.rules.table.stand_ins import STAND_INS
from paradox_desk.store.records.entries import ActorPlay, FXBuild
from paradox_desk.store.records.kinds import Kind
from paradox_desk.store.records.purpose import Purpose


def made(choosing):
    """With a yes to every question."""
    for need in choosing.ready().needs:
        if need.key.startswith("holds"):
            choosing.answer(need.key, (YES,))
    readied = choosing.ready()
    return readied.move, choosing.make(readied)


def test_every_fx_and_step_can_be_tried_by_the_spent_and_from_the_library(sample_desk):
    desk, reader = sample_desk, sample_desk.current()
    for id in reader.every(ActorPlay):
        desk.revise(
            "Spend", ActorPlay, id, lambda e: replace(e, state=replace(e.state, qi_spent=9999))
        )
    everyone = [dossier(reader, each.id) for each in reader.listing([Kind.CHARACTER])]
    held = [(who.id, each.id) for who in everyone for each in who.owned]
    for build in list(reader.every(FXBuild).values()):
        held.append(("", id := add(desk, Kind.FX)))
        desk.revise("Copy", FXBuild, id, lambda e, fx=build.fx: replace(e, fx=fx))
    choosing, logged = Choosing(Tabletop(desk, reader)), reader.log.last_number()
    table = choosing.tabletop.play.table
    for who, key in held:
        choosing.turn_to(who, key, as_a_trial=True)
        assert choosing.action.key == key
        made(choosing)
    lines = [each.event for each in reader.log(500) if each.number > logged]
    assert len(lines) > len(held) / 2
    assert all(isinstance(each, Rolled) and each.trial for each in lines)
    assert [dossier(reader, who.id) for who in everyone] == everyone
    assert choosing.tabletop.play.table == table


def test_a_move_at_the_own_desk_is_read_back_with_its_figures(sample_desk):
    set_purpose(sample_desk, Purpose(is_a_players_own=True))
    reader = sample_desk.current()
    who = dossier(reader, reader.follow("The Lamplighter", "").id)
    choosing = Choosing(Tabletop(sample_desk, reader))
    choosing.turn_to(who.id, who.owned[0].id)
    move, _ = made(choosing)
    assert move.alone.figures
    assert move_of(next(newest_first(reader))) == move


@pytest.mark.parametrize("name", ["Agent Reyes", "Sister Agnes", "Tamsin Rook"])
def test_whatever_the_own_desk_has_ready_can_be_made_and_undone(sample_desk, name):
    set_purpose(sample_desk, Purpose(is_a_players_own=True))
    reader, random = sample_desk.current(), Random(1)
    sample_desk.random = Random(2)
    who = dossier(reader, reader.follow(name, "").id)
    choosing, moves = Choosing(Tabletop(sample_desk, reader)), 0
    for _ in range(40):
        choosing.turn_to(who.id)
        action = random.choice([*choosing.actions, *choosing.turn()[1]])
        aim = {AIM: (random.choice([*STAND_INS]),)}
        if move := choosing.venue.ready(action, aim).move:
            choosing.venue.make(move)
            moves += 1
        assert set(choosing.tabletop.play.table.scene.present) <= {who.id}
    assert moves > 10
    for _ in range(moves):
        sample_desk.undo()
    assert dossier(reader, who.id) == who
