import sqlite3
from contextlib import closing

import pytest

from paradox_desk.desk.entries import editing
from paradox_desk.store.backups.copies import backups_of
from paradox_desk.store.campaign import Campaign


def test_a_sound_campaign_passes_and_is_left_as_it_is(cli, empty_file):
    before = empty_file.read_bytes()
    assert cli.output("check", empty_file).splitlines() == [
        "“Campaign.pdesk” is sound, and holds 0 entries.",
        "No broken rules.",
        "No broken links.",
    ]
    assert empty_file.read_bytes() == before


def test_broken_rules_and_links_are_listed_even_while_it_is_open(cli, desk, note):
    editing.add(desk, editing.Sheet.AGENT, name="Blank")
    editing.delete(desk, [note("Binned", text="[[Unheard Of]]").id])
    note("Ada\x1b", text="[[Blank]] [[Nobody]] [[Binned]] `[[code]]`")
    rules, links = cli.output("check", desk.campaign.path).split("2 broken links:\n")
    assert any(line.startswith("  Blank: ") and "Aspect" in line for line in rules.splitlines())
    assert links == "  Ada : [[Binned]] leads into the trash.\n  Ada : [[Nobody]] leads nowhere.\n"


@pytest.mark.parametrize(
    "sql",
    [
        "UPDATE entry SET body = '{}' WHERE number = 3",
        "UPDATE record SET body = '[]' WHERE type = 'AgentPlay'",
        "UPDATE record SET type = 'Unheard' WHERE type = 'AgentPlay'",
        "UPDATE picture SET data = x'00'",
        "DELETE FROM picture",
        "INSERT INTO log (number, at, type, body) VALUES (1, '2030-01-01', 'SessionBegan', '{}')",
        "INSERT INTO log (number, at, type, body) VALUES (1, '2030-01-01', 'Unheard', '{}')",
        "INSERT INTO log (number, at, type, body) VALUES (1, 'never', 'TurnPassed', '{}')",
    ],
)
def test_damage_that_sqlite_cannot_see_fails_the_check(cli, sample_file, sql):
    with closing(sqlite3.connect(sample_file)) as database, database:
        database.execute(sql)
    assert "“Sample.pdesk” is damaged" in cli.error("check", sample_file)


def test_a_damaged_file_is_left_alone_and_its_backup_named(cli, sample_file):
    with Campaign(sample_file, writing=True) as campaign:
        campaign.start_check().result()
    sample_file.write_bytes(cut := sample_file.read_bytes()[:9000])
    assert str(backups_of(sample_file)[0]) in cli.error("check", sample_file)
    assert sample_file.read_bytes() == cut
