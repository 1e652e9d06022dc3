"""The Narrator's file sets a player's figures, and the player's file never sets the Narrator's."""

from dataclasses import replace

from paradox_desk.desk.acting.venues import OwnDesk
from paradox_desk.desk.entries.editing import Sheet, add
from paradox_desk.desk.play import seating
from paradox_desk.desk.play.figures import figures_of
from paradox_desk.desk.play.magic_in_force import in_force_on
from paradox_desk.desk.play.tabletop import Tabletop
from paradox_desk.exchange.round_trip.sending import for_a_player
from paradox_desk.rules.characters.actor import ActorState, Magic, Outlay, QiGiven
from paradox_desk.rules.paradigm.passing_time import Rest
from paradox_desk.rules.play.gauges import Adjust, Gauge
from paradox_desk.rules.reasons import Ref
from paradox_desk.rules.rulebook.paradigm import EffectBehaviour
from paradox_desk.rules.table.state import Table
from paradox_desk.store.edits import Change, Edit
from paradox_desk.store.records.entries import ActorPlay, AgentPlay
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


def test_qi_in_anothers_magic_stays_held_until_the_player_ends_it(desk, another_desk, tmp_path):
    narrator, player = two_sides(desk, another_desk(), tmp_path)
    id, other = player.id, add(desk, Sheet.ACTOR, name="Mori")

    def magic(name, number, qi):
        outlay = Outlay(number, (QiGiven(Ref("Mara", id), qi),))
        return Magic(
            fx=Ref(name), sheet="", summary="", behaviour=None, endless=True, outlay=outlay
        )

    blessed = ActorState(magic=(magic("Benison", 1, 7),))
    desk.revise("Play", ActorPlay, other, lambda e: replace(e, state=blessed))
    set_state(narrator, qi_spent=15, magic=(magic("Own", 2, 3),))
    table = Tabletop(desk, desk.current())
    seating.add(table, id)
    assert "10 held" in [each.text for each in figures_of(table.play, id, table)]
    player.take(sent := narrator.send())
    assert "Benison" not in sent.read_text(encoding="utf-8")
    own = OwnDesk(Tabletop(player.desk, player.desk.current()), id)
    own.make(Rest())
    assert player.who.actor.state.qi_spent == 10
    held = in_force_on(own.play, id)[-1]
    assert held.words == "Magic elsewhere (holds 7 Qi)"
    own.make(held.end)
    OwnDesk(own.tabletop, id).make(Rest())
    assert player.who.actor.state.qi_spent == 3


def test_an_agent_in_no_scene_is_sent_with_a_scenes_cool(desk):
    id = add(desk, Sheet.AGENT, name="Reyes")

    def sent():
        records = for_a_player(desk.campaign, [id]).records
        return next(each.state.cool for each in records if isinstance(each, AgentPlay))

    assert sent() == desk.rulebook.paradox.scene_cool.value > 0
    seating.add(table := Tabletop(desk, desk.current()), id)
    table.make(Adjust(id, Gauge.COOL, -sent()))
    assert sent() == 0
