"""The Narrator's file sets a player's figures, and the player's file never sets the Narrator's."""

from dataclasses import replace

from paradox_desk.rules.characters.actor import ActorState, Magic
from paradox_desk.rules.reasons import Ref
from paradox_desk.rules.rulebook.paradigm import EffectBehaviour
from paradox_desk.rules.table.state import Table
from paradox_desk.store.edits import Change, Edit
from paradox_desk.store.records.entries import ActorPlay
from paradox_desk.store.records.play import TableState
from tests.exchange.round_trip.post import two_sides


def set_state(side, **parts):
    side.desk.revise("Play", ActorPlay, side.id, lambda e: replace(e, state=ActorState(**parts)))


def test_the_preview_says_each_figure_that_differs(desk, another_desk, tmp_path):
    narrator, player = two_sides(desk, another_desk(), tmp_path)
    full = player.who.actor.qi(desk.rulebook)
    set_state(player, qi_spent=10)
    narrator.take(player.send())
    assert narrator.who.actor.state == ActorState()
    report = player.take(narrator.send())
    said = [each.text for each in report.remarks]
    assert said == [f"Qi {full - 10} here, {full} in the Narrator's file."]
    assert player.who.actor.state == ActorState()


def test_magic_has_as_long_left_by_the_players_clock(desk, another_desk, tmp_path):
    narrator, player = two_sides(desk, another_desk(), tmp_path)
    for side, clock in ((narrator, 5000), (player, 70)):
        side.desk.apply(Edit("Wait", (Change(None, TableState(table=Table(clock=clock))),)))
    ward = Magic(
        fx=Ref("Ward"), sheet="", summary="", behaviour=EffectBehaviour.PROTECT, until=5020
    )
    set_state(narrator, magic=(ward,))
    player.take(narrator.send())
    assert [each.until for each in player.who.actor.state.magic] == [90]
