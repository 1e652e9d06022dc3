from dataclasses import replace

import pytest

from paradox_desk.base.refusal import Refusal
from paradox_desk.desk.event_text import describe
from paradox_desk.desk.play import seating
from paradox_desk.desk.play.figures import figures_of
from paradox_desk.desk.play.magic_in_force import in_force_on
from paradox_desk.rules.characters.actor import Magic
from paradox_desk.rules.paradigm.basics.things import THE_SCENE
from paradox_desk.rules.play.gauges import Adjust, Gauge
from paradox_desk.rules.reasons import Ref
from paradox_desk.rules.table.state import Game
from paradox_desk.store.reader import Audience


@pytest.fixture
def thug(tabletop):
    """An Actor whom players see, with a sheet that they do not."""
    seating.choose_game(tabletop, Game.PARADIGM)
    seating.add_new(tabletop, "Thug")
    return tabletop.play.table.scene.seats[-1].who.id


@pytest.mark.parametrize("typed", ["lots", "1.5", "--3", "9" * 40])
def test_only_a_whole_number_changes_a_figure(tabletop, thug, typed):
    with pytest.raises(Refusal, match="Type the Health"):
        figures_of(tabletop.play, thug)[0].changed_to(typed)


def test_qi_stops_at_nothing_and_a_secret_sheet_keeps_the_amount(tabletop, thug):
    tabletop.make(Adjust(thug, Gauge.QI, -9999))
    assert figures_of(tabletop.play, thug)[1].left == 0
    with pytest.raises(Refusal, match="already has 0"):
        tabletop.make(Adjust(thug, Gauge.QI, -1))
    [line] = tabletop.desk.campaign.read(Audience.PLAYERS).log(1)
    assert (describe(line.event).text, line.event.qi.amount) == ("Thug's Qi changes", 0)


def test_magic_says_when_it_sleeps_and_the_scene_bears_its_own(tabletop, thug):
    play = replace(tabletop.play)
    ward = Magic(fx=Ref("Ward", "w"), sheet="w", summary="", behaviour=None, levels=2, until=3)
    play.set_actor(thug, magic=(replace(ward, asleep=2),))
    play.set_table(magic=(replace(ward, on=THE_SCENE),))
    assert [each.words for each in in_force_on(play, thug)] == ["Ward (asleep, 3 turns)"]
    assert [each.words for each in in_force_on(play, THE_SCENE.id)] == ["Ward (3 turns)"]
