"""Markers are planted in every secret place, and sought in all that the players' reader gives."""

import re
from dataclasses import replace
from random import Random

import pytest

from paradox_desk.desk.dossier import dossier
from paradox_desk.desk.entries.editing import set_approved
from paradox_desk.desk.entries.finding import find as find_anything
from paradox_desk.desk.event_text import describe
from paradox_desk.desk.links.renaming import rename
from paradox_desk.desk.play.deeds import record_deed
from paradox_desk.rules.characters.actor import Magic
from paradox_desk.rules.characters.fx import FX, EffectPick
from paradox_desk.rules.paradigm.magic.casting import plan_casting
from paradox_desk.rules.reasons import Line, Ref
from paradox_desk.rules.rulebook.morality import Deed
from paradox_desk.store.index.browsing import Filter
from paradox_desk.store.reader import Audience
from paradox_desk.store.records.entries import ENTRY_PARTS, ActorPlay, Entry, Fact, FXBuild
from paradox_desk.store.records.pictures import Picture
from tests.free_rolls import roll_tests
from tests.markers import MARK, assert_unmarked, plant


def everything(campaign, reader, ids):
    history = campaign.history(reader.audience)
    found = [reader.listing(), reader.trash(), reader.log(999), reader.search(MARK)]
    found += [describe(line.event) for line in reader.log(999)]
    found += [reader.ties(), reader.plan(), reader.browse.folders(), reader.browse.tags()]
    found += [reader.browse.filtered(Filter(public=False)), reader.rulebook]
    found += [find_anything(reader, typed) for typed in (MARK, "xyzyz", "open")]
    for id in ids:
        found += [reader.get(kind, id) for kind in (Entry, Picture, *ENTRY_PARTS)]
        found += [reader.build(id), reader.listed(id), reader.owned_by(id)]
        found += history.versions(Entry, id)
        found += [reader.linking_to(id), dossier(reader, id)]
    return repr(found).lower()


@pytest.mark.parametrize("seed", range(10))
def test_no_marker_reaches_the_players(desk, narrator, players, seed):
    ids = plant(desk, Random(seed))
    for change in (lambda: rename(desk, ids[0], "xyzzy chief"), desk.undo, desk.redo):
        change()
        seen = everything(desk.campaign, players, ids)
        assert "open" in seen
        assert_unmarked(seen)
        assert players.search(MARK) == []
    assert MARK in everything(desk.campaign, narrator, ids)


def find(desk, name):
    reader = desk.current()
    return dossier(reader, reader.follow(name, "").id)


def test_a_secret_fx_cannot_be_read_off_its_roll(sample_desk):
    fade = find(sample_desk, "Fade")
    tests = plan_casting(fade.fx, fade.caster, sample_desk.rulebook).tests
    roll_tests(sample_desk, fade.caster.ref, fade.entry.ref, tests, [3, 4])
    sample_desk.revise("Hide", Entry, fade.id, lambda entry: replace(entry, secret=True))
    [line] = sample_desk.campaign.read(Audience.PLAYERS).log(9)
    assert describe(line.event).outcome == "Won"
    seen = re.sub(r"[0-9a-f]{8}-[0-9a-f-]{27}", "", repr(line).lower())  # An id can spell "fade".
    assert not any(word in seen for word in ("fade", "50 qi", "focus"))


def test_a_secret_sheets_score_and_fate_stay_out_of_the_log(sample_desk):
    record_deed(sample_desk, find(sample_desk, "Proctor Grey").id, Deed("Arson", -6))
    [line] = sample_desk.campaign.read(Audience.PLAYERS).log(9)
    assert (line.event.deed, line.event.score, line.event.fate) == (
        Line("[hidden]", 0),
        Line("[hidden]", 0),
        "",
    )


def test_a_lapsed_approval_does_not_keep_words_that_are_now_secret(sample_desk):
    id = find(sample_desk, "Blessing").id

    def describe(detail):
        fx = FX(effects=(EffectPick("effect.custom", detail=detail),))
        sample_desk.revise("Edit", FXBuild, id, lambda build: replace(build, fx=fx))

    players = sample_desk.campaign.read(Audience.PLAYERS)
    describe(MARK)
    set_approved(sample_desk, id, True)
    assert dossier(players, id).approved
    describe(f"%%{MARK}%%")
    assert MARK not in everything(sample_desk.campaign, players, [id])


def test_a_value_that_is_not_stored_yet_is_screened_too(players):
    assert players.shown([Fact("a %%b%%"), Fact("%%c%%"), Fact("d", secret=True)]) == [Fact("a")]


def test_a_search_for_a_concealed_fx_does_not_find_whom_it_is_on(sample_desk):
    agnes, curse = find(sample_desk, "Sister Agnes"), find(sample_desk, "Fade")
    rename(sample_desk, curse.id, MARK)
    magic = (Magic(fx=Ref(MARK, curse.id), sheet=curse.id, summary=MARK, behaviour=None),)
    sample_desk.revise(
        "Cast",
        ActorPlay,
        agnes.id,
        lambda play: replace(play, state=replace(play.state, magic=magic)),
    )
    sample_desk.revise("Hide", Entry, curse.id, lambda entry: replace(entry, secret=True))
    assert sample_desk.campaign.read(Audience.PLAYERS).search(MARK) == []


def test_deeds_are_indexed_and_spending_qi_indexes_nothing(sample_desk):
    agnes, heard = find(sample_desk, "Sister Agnes"), []
    record_deed(sample_desk, agnes.id, Deed("Quenched a kiln", 1))
    assert [each.id for each in sample_desk.current().search("quenched kiln")] == [agnes.id]
    sample_desk.listeners.append(heard.append)
    sample_desk.revise(
        "Spend",
        ActorPlay,
        agnes.id,
        lambda play: replace(play, state=replace(play.state, qi_spent=3)),
    )
    assert [(each.reindexed, each.ids) for each in heard] == [(set(), {agnes.id})]
