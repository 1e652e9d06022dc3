"""Release 0.2.0 wrote fight-2.pdesk in the first turn of a fight, under a table's own rules.

Ben guards Gus, whom Cat has shot behind cover. Dan grips Cat's mouth, Fay concentrates, Eve is
faded, and Ann has waited. Ann has a servant set on Cat, a doll of Cat, a Protect and a Trigger.
"""

import shutil

import pytest

from paradox_desk.desk.desk import Desk
from paradox_desk.desk.dossier import dossier
from paradox_desk.desk.event_text import describe
from paradox_desk.desk.play.tabletop import Tabletop
from paradox_desk.desk.rulebook import proposals
from paradox_desk.desk.rulebook.consistency import faults
from paradox_desk.desk.rulebook.differences import differences
from paradox_desk.rules.paradigm.building.pricing import price
from paradox_desk.rules.paradigm.fight.servants import ServantStrikes, servants_of
from paradox_desk.rules.paradigm.magic.cast import Cast
from paradox_desk.rules.paradigm.magic.triggers import Spring
from paradox_desk.rules.paradigm.turn_order import EndTurn, PassTurn
from paradox_desk.rules.rulebook.paradigm import EffectBehaviour
from paradox_desk.rules.table.under_way import Hold
from paradox_desk.store.campaign import Campaign
from paradox_desk.store.default_rulebook import default_rulebook
from paradox_desk.store.inspection import check_in_full
from paradox_desk.store.reader import NO_LIMIT, Audience
from paradox_desk.store.to_version_3.rulebook import NOTE_ID
from tests.formats.write import FIGHT, HERE


@pytest.fixture
def old(tmp_path):
    with Campaign(shutil.copy(HERE / FIGHT, tmp_path / "Old.pdesk"), writing=True) as campaign:
        yield Desk(campaign)


def test_the_rules_are_the_light_ones_with_the_tables_changes(old):
    table = proposals.table_rules(old.current())
    assert table.started_from == default_rulebook()
    changed = {each.key for each in differences(table.started_from, table.rulebook)}
    assert changed == {"dodge_bonus", "effect.damage"}
    assert (old.rulebook.rule("dodge_bonus").value, old.rulebook.rule("effect.damage").qi) == (
        5,
        25,
    )
    assert old.rulebook.rule("effect.damage").text == default_rulebook().rule("effect.damage").text
    assert not any(faults(proposals.as_proposed(old.current())))


def test_a_secret_note_keeps_the_changed_settings_that_are_gone(old):
    assert set(old.current().entry(NOTE_ID).text.splitlines()[2:]) == {
        "- Limit on Protect: 1/3",
        "- Half behind cover: 1",
        "- Flight: amount a level: 15",
        "- Fighting while held: 2",
    }
    assert old.campaign.read(Audience.PLAYERS).entry(NOTE_ID) is None


def test_prices_and_approvals_stay_and_no_points_rise(old):
    prices = {"hound": 90, "skin": 120, "mend": 45, "doll": 40, "bolt": 25, "prayer": 27}
    for id, qi in prices.items():
        held = dossier(old.current(), id)
        assert (price(held.fx, old.rulebook).qi, held.approved) == (qi, True)
    for id, points in {"ann": 174, "ben": 121, "eve": 95}.items():
        assert dossier(old.current(), id).ledger(old.rulebook).spent <= points


def test_every_line_of_the_log_reads(old):
    assert all(describe(line.event).what for line in old.current().log(NO_LIMIT))
    check_in_full(old.campaign.path)


def test_the_fight_goes_on(old):
    tabletop = Tabletop(old, old.current())
    ann = tabletop.play.actors["ann"]
    assert [(each.amount, each.others) for each in servants_of(ann)] == [(20, ())]
    assert tabletop.play.table.fight.holds == (Hold("dan", "cat"),)
    [guard] = tabletop.play.actors["ben"].under(EffectBehaviour.GUARD)
    assert guard.contested
    tabletop.make(ServantStrikes("ann", "fay"), real_dice=(6, 6, 1, 1, 2, 3))
    assert tabletop.play.actors["fay"].state.damage == 5
    old.undo()
    tabletop = Tabletop(old, old.current())
    tabletop.make(Cast("ann", "doll", ("cat",), agreed=True), real_dice=(4, 4))
    assert tabletop.play.actors["cat"].state.damage == 8
    tabletop.make(EndTurn())
    actors = tabletop.play.actors
    assert not actors["ben"].under(EffectBehaviour.GUARD)
    assert [each.working for each in actors["ann"].under(EffectBehaviour.PROTECT)] == [3]
    for id in ("ben", "cat", "dan", "fay"):
        tabletop.make(PassTurn(id))
    tabletop.make(Spring("ann", "mend"))
    assert (tabletop.play.table.fight.turn, tabletop.play.table.waiting) == (2, ())
