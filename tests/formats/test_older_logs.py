"""Version 2 knew facts by their words, and copied the log into its recaps."""

import re
import shutil
import sqlite3
from contextlib import closing
from dataclasses import replace
from pathlib import Path

import pytest

from paradox_desk.desk.desk import Desk
from paradox_desk.desk.links.renaming import rename
from paradox_desk.desk.play.facts import write_fact
from paradox_desk.desk.play.jots import jot, take_back
from paradox_desk.desk.story.last_time import last_time
from paradox_desk.rules.events import FactChanged, Jotted
from paradox_desk.rules.play.scenes import EndSession
from paradox_desk.store.campaign import Campaign
from paradox_desk.store.log import LogReader
from paradox_desk.store.reader import Audience
from paradox_desk.store.records.entries import Fact
from paradox_desk.store.records.kinds import Kind
from paradox_desk.store.rows import Rows
from tests.desk.story.case import prepared
from tests.formats.write import HERE

SECOND = Path(__file__).resolve().with_name("campaign-2.pdesk")
FACTS = ("Limps", "Has the xyzzy", "Owes plugh", "Was late")
RECAP = "\n".join(
    ["Ada knocks.\n\nShe finds the frotz.\n\n%%She lies about the gnusto.%%\n\n## Facts changed\n"]
    + [f"- [[Ada]]: {each}" for each in FACTS]
)


def play(case):
    ada = case.id("Ada")
    case.start("Hall")
    for words in ("Ada knocks.", "She lies about the gnusto.", "She finds the frotz."):
        jot(case.desk, words)
    for words in FACTS:
        write_fact(case.tabletop, ada, Fact(words))
    case.tabletop.make(EndSession())
    recap = case.add("Session 1 recap", Kind.NOTE, text=RECAP)
    rename(case.desk, recap, "The first night")
    take_back(case.desk, *case.reader.log(1, kinds=[Jotted]))
    limps, has, owes, late = case.entry("Ada").facts
    has, owes = replace(has, secret=True), replace(owes, secret=True)
    case.change("Ada", facts=(limps, has, owes, late))
    case.change("Ada", facts=(limps, replace(has, text="Nothing of note"), owes, late))
    case.change("Ada", facts=case.entry("Ada").facts[:2])


def drop_the_third_formats_columns(file):
    with closing(sqlite3.connect(f"{SECOND.as_uri()}?immutable=1", uri=True)) as second:
        for table in ("entry", "history", "log"):
            names = "SELECT name FROM pragma_table_info(?)"
            for (name,) in {*file.execute(names, [table])} - {*second.execute(names, [table])}:
                file.execute(f"DROP INDEX IF EXISTS {table}_{name}")
                file.execute(f"DROP INDEX IF EXISTS ix_{table}_{name}")
                file.execute(f"ALTER TABLE {table} DROP COLUMN {name}")
    file.execute("DROP TABLE pin")


@pytest.fixture
def updated(empty_file):
    with Campaign(empty_file, writing=True) as campaign:
        play(prepared(Desk(campaign)))
    with closing(sqlite3.connect(empty_file)) as file, file:
        new = r',"(key|retold|fact_id)":"[^"]*"|(?<="date":null),"id":"[^"]*"'
        file.create_function("as_it_was", 1, lambda body: re.sub(new, "", body))
        for table in ("entry", "history", "log"):
            file.execute(f"UPDATE {table} SET body = as_it_was(body)")
        file.execute("DELETE FROM record WHERE type IN ('GoneFacts', 'OnceConcealed')")
        drop_the_third_formats_columns(file)
        file.execute("UPDATE alembic_version SET version_num = '0002'")
    with Campaign(empty_file, writing=True) as campaign:
        yield campaign


def test_what_was_concealed_or_taken_back_leaves_the_log_and_the_recap(updated):
    players = updated.read(Audience.PLAYERS)
    last, events = last_time(players), [each.event for each in players.log(99)]
    assert last.recap.name == "The first night"
    assert not re.findall("xyzzy|plugh|frotz|gnusto|Nothing of", repr((last, events)))
    assert [e.fact for e in events if isinstance(e, FactChanged)] == ["Limps", "Was late"]
    assert all(each in last.recap.text for each in ("Ada knocks.", "Limps", "Was late"))
    assert "plugh" in last_time(updated.read(Audience.NARRATOR)).recap.text


def test_old_lines_are_found_by_the_entry_whose_facts_they_name(updated):
    ada = updated.read(Audience.NARRATOR).follow("Ada", "").id
    with Rows(updated.path) as rows:
        log = LogReader(rows, for_players=False)
        assert log.may_name_a_fact_of(ada)
        assert not log.may_name_a_fact_of("nobody")


def test_an_older_log_is_searched_by_todays_folding(tmp_path):
    path = shutil.copy(HERE / "campaign-2.pdesk", tmp_path / "Older.pdesk")
    with closing(sqlite3.connect(path)) as file, file:
        named = "json_extract(body, '$.who.name') IS NOT NULL"
        file.execute(f"UPDATE log SET body = json_set(body, '$.who.name', 'Søren') WHERE {named}")
    with Campaign(path, writing=True) as campaign:
        assert campaign.read(Audience.NARRATOR).log.search("soren", 5)
