"""A Step for a group with no Sidestep keeps what its campaign charged for that."""

import json
import shutil
import sqlite3
from contextlib import closing

import pytest

from paradox_desk.exchange.json_file.version_2 import reshaped
from paradox_desk.store import schema
from paradox_desk.store.records.entries import StepBuild
from paradox_desk.store.rows import Rows
from tests.formats.write import HERE

BOTH = [{"key": "part.group"}, {"key": "part.no_sidestep"}]


@pytest.mark.parametrize(("parts", "surcharge"), [(BOTH, 3), (BOTH[:1], 0)])
def test_in_a_campaign(tmp_path, parts, surcharge):
    path = shutil.copy(HERE / "campaign-2.pdesk", tmp_path / "Old.pdesk")
    change = "UPDATE record SET body = json_set(body, ?, json(?)) WHERE type = ?"
    with closing(sqlite3.connect(path)) as file, file:
        file.execute(change, ("$.step.parts", json.dumps(parts), "StepBuild"))
        file.execute(change, ("$.rulebook.paradox.step_group_surcharge.value", "3", "TableRules"))
        (id,) = file.execute("SELECT id FROM record WHERE type = 'StepBuild'").fetchone()
    with Rows(path) as rows, rows.transaction():
        schema.upgrade(rows)
        assert rows.load(StepBuild, id).step.surcharge == surcharge


@pytest.mark.parametrize("has_rules", [True, False])
def test_in_a_json_file_or_a_pack(has_rules):
    raw = json.loads((HERE / "exchange-2.json").read_text("utf-8"))
    raw["records"]["StepBuild"][0]["step"]["parts"] = BOTH
    raw["records"]["TableRules"][0]["rulebook"]["paradox"]["step_group_surcharge"]["value"] = 3
    if not has_rules:
        del raw["records"]["TableRules"]
    assert reshaped(raw)["records"]["StepBuild"][0]["step"]["surcharge"] == (3 if has_rules else 1)
