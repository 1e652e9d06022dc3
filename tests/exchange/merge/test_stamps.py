"""Our own exports, coming back."""

import json
import re
import shutil
from dataclasses import replace

import pytest

from paradox_desk.desk.desk import Desk
from paradox_desk.desk.entries.editing import Sheet, add, delete
from paradox_desk.desk.library.copying import adopt
from paradox_desk.desk.merging.fingerprints import Fingerprint
from paradox_desk.exchange.packs import write_pack
from paradox_desk.rules.characters.agent import Power
from paradox_desk.rules.characters.fx import Reach
from paradox_desk.store.campaign import Campaign
from paradox_desk.store.reader import Audience
from paradox_desk.store.records.entries import ActorBuild, AgentBuild, Entry, Fact, FXBuild
from paradox_desk.store.records.kinds import Kind
from tests.exchange.files import PNG, change, find, records, send, take, told, vault, without_stamps
from tests.exchange.merge.test_merging import edit
from tests.exchange.test_review import revise

FORMATS = ["out.json", "out.csv", "out"]
PLAYERS = Audience.PLAYERS


def file_of(out, name):
    return out / f"{name}.md" if out.is_dir() else out


@pytest.mark.parametrize("audience", Audience)
@pytest.mark.parametrize("name", FORMATS)
def test_an_old_export_changes_nothing(desk, note, tmp_path, name, audience):
    note("Boss", secret=True)
    note("Tom", text="Serves [[Boss]]. A spy. %%Old.%%", facts=(Fact("Tall"), Fact("Shy")))
    bay = note("Bay", text="Calm.")
    with Campaign(desk.campaign.path, writing=False) as read_only:
        out = send(Desk(read_only), tmp_path / name, audience)
    edit(desk, "Tom", text="Left [[Boss]]. %%A spy.%%", facts=(Fact("Shy", True),), folder="Crew")
    delete(desk, [bay.id])
    since, undo = records(desk), desk.undo_name
    take(desk, out)
    assert (records(desk), desk.undo_name) == (since, undo)


@pytest.mark.parametrize("name", FORMATS)
def test_a_players_comment_is_added_and_nothing_else_changes(desk, note, tmp_path, name):
    note("Boss", secret=True)
    text = "Serves [[Boss]] %%and lies%% daily.\n\n%%A whole secret.%%\n\nTall."
    tom = note("Tom", text=text, facts=(Fact("Guilty", True), Fact("Owes [[Boss]]")))
    out = send(desk, tmp_path / name, PLAYERS)
    change(file_of(out, "Tom"), "Tall.", "Tall. <!-- shifty? --> Likes cats.")
    for _ in range(2):
        take(desk, out)
        assert find(desk, "Tom").entry == replace(tom, text=f"{text} <!-- shifty? --> Likes cats.")


def test_a_players_notes_bring_back_no_copy_of_a_picture(desk, tmp_path):
    notes = vault(
        tmp_path / "v", {"Bay.md": "---\nimage: a.png\n---\n![[a.png]] Calm.", "a.png": PNG}
    )
    take(desk, notes)
    before = find(desk, "Bay").entry
    change(send(desk, tmp_path / "out", PLAYERS) / "Bay.md", "Calm.", "Calm. Deep.")
    take(desk, tmp_path / "out")
    assert find(desk, "Bay").entry == replace(before, text=f"{before.text} Deep.")


def test_two_players_each_add_to_their_copy_of_one_export(desk, note, tmp_path):
    note("Log", text="We met.")
    out = send(desk, tmp_path / "out", PLAYERS)
    for who in ("Alice", "Bob"):
        shutil.copytree(out, tmp_path / who)
        change(tmp_path / who / "Log.md", "We met.", f"We met. {who} won.")
    take(desk, tmp_path / "Alice", tmp_path / "Bob")
    take(desk, tmp_path / "Alice")
    assert find(desk, "Log").entry.text == "We met. Alice won. Bob won."


def test_a_row_added_to_an_export_is_an_outside_one(desk, note, another_desk, tmp_path):
    note("Tom")
    out = send(desk, tmp_path / "out.csv")
    out.write_bytes(out.read_bytes() + b"Ann\r\n")
    take(other := another_desk(), out, secret=None)
    assert [find(other, name).entry.secret for name in ("Tom", "Ann")] == [False, True]


def test_an_export_from_a_copy_that_went_its_own_way_is_not_taken_for_an_old_one(
    desk, note, tmp_path
):
    note("Log", text="We met.")
    desk.campaign.save_copy(tmp_path / "Backup.pdesk")
    edit(desk, "Log", text="We met. We won.")
    out = send(desk, tmp_path / "out")
    with Campaign(tmp_path / "Backup.pdesk", writing=True) as restored:
        take(Desk(restored), out)
        assert find(Desk(restored), "Log").entry.text == "We met. We won."


def test_a_stamp_that_was_cut_short_removes_nothing(desk, note, tmp_path):
    note("Log", text="We met. We won.")
    file = send(desk, tmp_path / "out") / "Log.md"
    file.write_text(re.sub(r"(desk-stamp: .{60}).{8}", r"\1", file.read_text("utf-8")), "utf-8")
    edit(desk, "Log", text="We met. We won. We left.")
    take(desk, file)
    assert find(desk, "Log").entry.text == "We met. We won. We left."


def test_no_stamp_lets_players_test_a_guess(desk, another_desk, tmp_path):
    id = add(player := another_desk(), Sheet.AGENT, name="Rex")
    edit(player, "Rex", text="A spy.")
    take(desk, send(player, tmp_path / "in.json", PLAYERS, [id]))
    lengths = set()
    for place, text in enumerate(("%%A spy.%%", "%%One. Two.%% %%Three.%%")):
        edit(desk, "Rex", text=text, facts=(Fact("Guilty", True),) * place)
        stamps = json.loads(send(desk, tmp_path / f"{place}.json", PLAYERS).read_bytes())["stamps"]
        lengths.add(len(stamps[id]))
        guess = Fingerprint.of(replace(find(desk, "Rex").entry, text="A spy."))
        assert guess.run(".text")[0] not in stamps[id]
    assert len(lengths) == 1


class TestThroughAPlayersCampaign:
    @pytest.fixture
    def ivy(self, desk):
        id = add(desk, Sheet.ACTOR, name="Ivy")
        edit(desk, "Ivy", text="An orphan. %%A princess.%%")
        return id

    @pytest.fixture
    def player(self, desk, ivy, another_desk, tmp_path):
        take(player := another_desk(), send(desk, tmp_path / "out.json", PLAYERS, [ivy]))
        return player

    @pytest.mark.parametrize("audience", Audience)
    def test_a_new_backstory_is_offered_and_the_same_file_again_changes_nothing(
        self, desk, ivy, player, tmp_path, audience
    ):
        edit(player, "Ivy", text="An orphan. Raised by wolves.")
        revise(player, ActorBuild, ivy, "actor", extra_qi=5)
        revise(desk, ActorBuild, ivy, "actor", belief="Law")
        back = send(player, tmp_path / "in.json", audience, [ivy])
        assert "After the import: “Raised by wolves.”" in told(take(desk, back))
        held = find(desk, "Ivy")
        assert held.entry.text == "An orphan. %%A princess.%% Raised by wolves."
        assert (held.build.actor.belief, held.build.actor.extra_qi) == ("Law", 5)
        revise(desk, ActorBuild, ivy, "actor", extra_qi=2)
        edit(desk, "Ivy", text="An orphan.")
        since = records(desk)
        take(desk, back)
        assert records(desk) == since

    def test_an_older_file_changes_nothing_and_a_newer_one_can_go_back(
        self, desk, ivy, player, tmp_path
    ):
        def sent(name, qi):
            revise(player, ActorBuild, ivy, "actor", extra_qi=qi)
            return send(player, tmp_path / name, PLAYERS, [ivy])

        def after(file):
            take(desk, file)
            return find(desk, "Ivy").build.actor.extra_qi

        first, second, third = sent("1.json", 1), sent("2.json", 2), sent("3.json", 1)
        assert [after(each) for each in (first, second, first, third)] == [1, 2, 2, 1]

    def test_a_number_that_both_changed_stays_the_narrators(self, desk, ivy, player, tmp_path):
        for who, qi in ((desk, 2), (player, 9)):
            revise(who, ActorBuild, ivy, "actor", extra_qi=qi)
        said = told(take(desk, send(player, tmp_path / "in.json", PLAYERS, [ivy])))
        assert "Yours stays.\n    Here: “2”\n    In the file: “9”" in said
        assert find(desk, "Ivy").build.actor.extra_qi == 2

    def test_another_players_untouched_copy_takes_nothing_back(
        self, desk, ivy, player, another_desk, tmp_path
    ):
        take(other := another_desk(), tmp_path / "out.json")
        revise(player, ActorBuild, ivy, "actor", extra_qi=5)
        for place, who in enumerate((player, other)):
            take(desk, send(who, tmp_path / f"{place}.json", PLAYERS))
        assert find(desk, "Ivy").build.actor.extra_qi == 5

    def test_a_dropped_fx_that_is_unticked_is_offered_again(self, desk, ivy, player, tmp_path):
        spark = add(desk, Kind.FX, ivy, "Spark")
        take(player, send(desk, tmp_path / "more.json", PLAYERS, [ivy]))
        delete(player, [spark])
        add(desk, Kind.FX, ivy, "Nova")
        back = send(player, tmp_path / "in.json", PLAYERS, [ivy])
        for ticks, left in (({spark: False}, ["Nova", "Spark"]), ({}, ["Nova"])):
            take(desk, back, ticks=ticks)
            assert sorted(each.entry.name for each in find(desk, "Ivy").owned) == left


def test_a_power_that_was_concealed_since_stays_so_under_a_new_name(
    desk, players, another_desk, tmp_path
):
    id = add(desk, Sheet.AGENT, name="Rex")
    revise(desk, AgentBuild, id, "agent", powers=(Power("Karbon"),))
    take(player := another_desk(), send(desk, tmp_path / "out.json", PLAYERS, [id]))
    revise(desk, AgentBuild, id, "agent", powers=(Power("%%Karbon%%"),))
    for place, name in enumerate(("Karbon", "Nanites")):
        revise(player, AgentBuild, id, "agent", powers=(Power(name, advantage=2),))
        take(desk, send(player, tmp_path / f"{place}.json", PLAYERS, [id]))
        assert players.build(id).agent.powers == ()


@pytest.mark.parametrize("stamped", [True, False])
def test_the_same_pack_again_leaves_the_librarys_edits(desk, another_desk, tmp_path, stamped):
    adopt(author := another_desk(), id := "starter.thorn")
    write_pack(author.campaign, [id], pack := tmp_path / "pack.json")
    take(desk, pack if stamped else without_stamps(pack))
    revise(desk, FXBuild, id, "fx", reach=Reach.TOUCH)
    desk.revise("Edit", Entry, id, lambda it: replace(it, text="Ours.", folder="Kept"))
    since = records(desk)
    take(desk, pack)
    assert records(desk) == since
