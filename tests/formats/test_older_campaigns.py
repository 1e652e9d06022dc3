"""A campaign from the first release opens by every route, and gives no more away than it did.

That release wrote secrets-1.pdesk, with `tests.markers` and notes of marks mixed at random. The
file beside it lists the words that its players could read in each record and line of the log.
"""

import json
import re
import shutil

import pytest
from filelock import FileLock

from paradox_desk.cli.main import run
from paradox_desk.desk.desk import Desk
from paradox_desk.desk.links.renaming import rename
from paradox_desk.store import schema
from paradox_desk.store.backups import copies
from paradox_desk.store.campaign import Campaign, local_time
from paradox_desk.store.home import folder_for
from paradox_desk.store.inspection import check_in_full, contents
from paradox_desk.store.reader import NO_LIMIT, Audience
from paradox_desk.store.records.entries import Recap, TableRules
from paradox_desk.store.records.fields import strings_in
from paradox_desk.store.records.kinds import Kind
from paradox_desk.store.records.pictures import Picture
from paradox_desk.store.rows import Rows
from tests.formats.write import HERE


@pytest.fixture
def old(tmp_path):
    (tmp_path / "Games").mkdir()
    return shutil.copy(HERE / "campaign-1.pdesk", tmp_path / "Games" / "Old.pdesk")


def is_outdated(path):
    with Rows(path) as rows:
        return schema.is_outdated(rows)


def assert_whole(campaign, name="Gómez Ação"):
    reader = campaign.read(Audience.NARRATOR)
    assert [each.name for each in reader.search("karbon")] == [name]
    assert [each.id for each in reader.linking_to("place")] == ["agent"]
    assert len(campaign.history(Audience.NARRATOR).moments("agent")) >= 1
    assert reader.get(Picture, reader.entry("agent").picture).data.startswith(b"\x89PNG")
    assert campaign.read(Audience.PLAYERS).search("karbon") == []


def test_it_is_updated_once_and_its_backup_restores_as_it_was(old, tmp_path):
    for _ in range(2):
        with Campaign(old, writing=True) as campaign:
            assert_whole(campaign)
    [backup] = copies.backups_of(old)
    assert (is_outdated(old), is_outdated(backup)) == (False, True)
    assert contents(backup).kinds[Kind.CHARACTER] == 2
    assert copies.restore(backup, tmp_path / "Restored.pdesk", old) == 0
    with Campaign(tmp_path / "Restored.pdesk", writing=True) as restored:
        rename(Desk(restored), "agent", "Ada")
        assert_whole(restored, "Ada")
    check_in_full(restored.path)


@pytest.mark.parametrize("obstacle", ["file", "folder", "lock"])
def test_one_that_cannot_be_changed_is_read_and_copied_whole(old, tmp_path, monkeypatch, obstacle):
    before, lock = old.read_bytes(), FileLock(folder_for(old) / "lock")
    if obstacle == "file":
        old.chmod(0o444)
    elif obstacle == "folder":  # An administrator may write to any folder, whatever its mode.
        monkeypatch.setattr("os.access", lambda path, _: path != old.parent)
    else:
        lock.acquire()
    with Campaign(old, writing=True) as campaign:
        assert campaign.read_only
        assert_whole(campaign)
        assert campaign.fault() is None
        campaign.save_copy(tmp_path / "Copy.pdesk")
    lock.release()
    assert (old.read_bytes(), list(old.parent.iterdir())) == (before, [old])
    with Campaign(tmp_path / "Copy.pdesk", writing=True) as copy:
        assert_whole(copy)
    check_in_full(copy.path)


def test_one_that_there_is_no_room_to_back_up_can_still_be_read(old, monkeypatch):
    before, usage = old.read_bytes(), shutil.disk_usage(old.parent)
    monkeypatch.setattr(shutil, "disk_usage", lambda _: usage._replace(free=0))
    with Campaign(old, writing=True) as campaign:
        assert "too full" in campaign.read_only
        assert_whole(campaign)
    assert old.read_bytes() == before


@pytest.mark.parametrize(
    ("command", "said"),
    [
        ("check {old}", "is sound"),
        ("search {old} karbon --for narrator", "Gómez Ação"),
        ("export {old} {out}.json --for narrator", "out.json"),
        ("cards {old} {out}.pdf --for players", "out.pdf"),
    ],
)
def test_commands_that_only_read_leave_it_as_it_is(old, tmp_path, capsys, qapp, command, said):
    before = old.read_bytes()
    assert run([word.format(old=old, out=tmp_path / "out") for word in command.split()]) == 0
    assert said in capsys.readouterr().out
    assert old.read_bytes() == before


def test_a_damaged_campaign_is_rescued_from_a_backup_of_the_older_kind(old, tmp_path):
    copies.back_up(old, local_time())
    current = shutil.copy(old, tmp_path / "Current.pdesk")
    Campaign(current, writing=True).close()
    with Rows(current) as rows:
        rows.driver.execute("UPDATE log SET body = '{'")
    shutil.copy(current, old)
    with Campaign(old, writing=True) as campaign:
        campaign.rescue(tmp_path / "Rescued.pdesk", ())
    check_in_full(tmp_path / "Rescued.pdesk")
    with Campaign(tmp_path / "Rescued.pdesk", writing=False) as rescued:
        assert_whole(rescued)


def words_in(value):
    words = re.sub(r"\w{8}(-\w{4}){3}-\w{12}", "", " ".join(strings_in(value)))
    return set(re.findall(r"\w+", words)) - {"hidden"}


@pytest.mark.parametrize("writing", [True, False])
def test_players_can_read_nothing_that_they_could_not_before(tmp_path, writing):
    before = json.loads((HERE / "secrets-1-for-players.json").read_text("utf-8"))
    with Campaign(shutil.copy(HERE / "secrets-1.pdesk", tmp_path / "S"), writing=writing) as opened:
        players = opened.read(Audience.PLAYERS)
        keys = (key for key in players.inventory.record_keys() if key[0] not in (TableRules, Recap))
        now = {f"{kind.__name__} {id}": players.get(kind, id) for kind, id in keys}
        now |= {f"line {line.number}": line.event for line in players.log(NO_LIMIT)}
        now = {key: words_in(value) - {key.split()[1]} for key, value in now.items() if value}
        assert now.keys() == before.keys()
        assert [(key, word) for key in now for word in now[key] if word not in before[key]] == []
        for word in ("xyzzy", "w3", "w7"):
            found = players.search(word, NO_LIMIT)
            assert [each.id for each in found if word not in before[f"Entry {each.id}"]] == []
