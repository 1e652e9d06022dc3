from collections import Counter
from dataclasses import replace

from paradox_desk.desk.dossier import dossier
from paradox_desk.desk.library.catalogue import catalogue
from paradox_desk.desk.library.copying import records_of
from paradox_desk.desk.library.starter import STARTER, starter
from paradox_desk.desk.play.staging import bring_to_table
from paradox_desk.desk.play.tabletop import Tabletop
from paradox_desk.desk.play.trial_fights import fighter_named
from paradox_desk.exchange.json_file.document import read_document
from paradox_desk.publish.deck import deck
from paradox_desk.rules.analysis.playtest.fighters import five_fighters
from paradox_desk.rules.characters.fx import Casting
from paradox_desk.rules.paradigm.magic.casting import plan_casting
from paradox_desk.store.reader import Audience
from paradox_desk.store.records.kinds import Kind


def test_it_has_a_step_for_each_duty_many_fx_and_thirteen_opponents(narrator, rulebook):
    steps, fx, opponents = (catalogue(narrator, [k]) for k in (Kind.STEP, Kind.FX, Kind.CHARACTER))
    assert sorted(each.about for each in steps) == sorted(e.name for e in rulebook.paradox.duties)
    assert len(fx) == 35
    assert {"Witchcraft", "Prayer", "Zen", "Egyptian rites"} < {each.about for each in fx}
    assert Counter(bool(each.held.agent) for each in opponents) == {True: 4, False: 9}
    assert len({each.name for each in steps + fx + opponents}) == 60


def test_the_seven_fx_that_the_game_names_come_first(narrator):
    assert {each.name: each.figure for each in catalogue(narrator, [Kind.FX])[:7]} == {
        "Blessing": "32 Qi",
        "Sense Magic": "20 Qi",
        "Reveal": "20 Qi",
        "Fade": "50 Qi",
        "Misknowing": "75 Qi",
        "Voodoo Doll": "64 Qi",
        "Defend the Flock": "51 Qi",
    }


def test_every_effect_but_a_custom_one_has_an_example(narrator, rulebook):
    used = {pick.key for each in catalogue(narrator, [Kind.FX]) for pick in each.held.fx.effects}
    assert {each.key for each in rulebook.paradigm.effects} - used == {"effect.custom"}


def test_every_step_and_fx_is_legal(narrator, rulebook):
    for item in catalogue(narrator, [Kind.STEP, Kind.FX]):
        assert list(item.held.problems(rulebook)) == [], item.name


def test_every_opponent_is_legal_at_the_table_and_can_cast_its_fx(desk, narrator, rulebook):
    tabletop = Tabletop(desk, narrator)
    for item in catalogue(narrator, [Kind.CHARACTER]):
        bring_to_table(tabletop, item.held.id)
        copy = dossier(narrator, tabletop.play.table.scene.seats[-1].who.id)
        assert list(copy.problems(rulebook)) == [], item.name
        assert len(copy.owned) == len(item.held.owned)
        for fx in filter(None, (each.fx for each in copy.owned)):
            plan = plan_casting(fx, copy.actor, rulebook)
            if fx.casting is Casting.RITUAL:
                plan = replace(plan, cast=None)  # Extra time makes that test certain.
            assert plan.chance(rulebook) > 0.5, item.name


def test_it_has_the_five_fighters_that_playtest_duels_with(narrator, rulebook):
    def mechanics(who):
        sheet = who.actor
        back = sum(each.points for each in sheet.drawbacks)
        fx = [(each.ref.name, each.fx.mechanics()) for each in who.fx]
        return sheet.levels, sheet.weapons, sheet.extra_qi, back, fx

    for built in five_fighters(rulebook):
        assert mechanics(fighter_named(narrator, built.ref.name)) == mechanics(built)


def test_it_is_a_pack_like_any_other():
    alone = (replace(each, owned=()) for each in starter().values())
    assert set(read_document(STARTER).records) == {r for each in alone for r in records_of(each)}


def test_it_is_in_no_outline_or_deck_and_players_see_no_opponent(desk, narrator, players):
    assert (len(catalogue(narrator)), len(catalogue(players))) == (60, 47)
    assert narrator.count() == 0
    assert not deck(desk.campaign, Audience.NARRATOR).cards
