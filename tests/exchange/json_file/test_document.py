import json
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from itertools import count
from random import Random

import pytest

from paradox_desk.base.refusal import Refusal
from paradox_desk.desk.entries.editing import Sheet, add, delete
from paradox_desk.desk.play import seating
from paradox_desk.desk.play.deeds import record_deed
from paradox_desk.desk.play.tabletop import Tabletop
from paradox_desk.exchange.json_file.document import schema
from paradox_desk.rules.rolls.steps import prepare
from paradox_desk.rules.rulebook.morality import Deed
from paradox_desk.store.reader import Audience
from paradox_desk.store.records.classes import event_classes, record_classes
from paradox_desk.store.records.pictures import Picture
from paradox_desk.store.records.play import TableState
from tests.desk.play.test_any_run_of_play import CAST, any_moves
from tests.exchange.files import find, records, send, take, without_stamps, write
from tests.free_rolls import roll_step


@pytest.fixture
def played(sample_desk):
    start, minutes = datetime(2020, 2, 2, tzinfo=UTC), count()
    sample_desk.campaign.clock = lambda: start + timedelta(minutes=next(minutes))
    jagger = find(sample_desk, "Agent Jagger")
    for undos in range(3):
        roll_step(sample_desk, jagger.entry.ref, None, (), prepare(4, 0))
        for step in (sample_desk.undo, sample_desk.redo)[:undos]:
            step()
    record_deed(sample_desk, find(sample_desk, "Sister Agnes").id, Deed("Gómez Ação", 1))
    delete(sample_desk, [jagger.id])
    return sample_desk


def standing(desk):
    return [(line.at, line.event) for line in desk.current().log(999) if not line.struck]


def test_a_whole_campaign_comes_back_exactly_and_only_once(played, desk, tmp_path):
    out = send(played, tmp_path / "all.json")
    for _ in range(2):
        take(desk, out)
        assert records(desk) == records(played)
        assert desk.current().inventory.whole_log() == played.current().inventory.whole_log()
    again = send(desk, tmp_path / "again.json")
    assert without_stamps(again).read_bytes() == without_stamps(out).read_bytes()


@pytest.fixture
def evening(sample_desk):
    """The sample after a run of random moves at the Table."""
    tabletop, random = Tabletop(sample_desk, sample_desk.current()), Random(1)
    for name in CAST:
        seating.add_by_name(tabletop, name)
    for _ in range(400):
        with suppress(Refusal):
            tabletop.make(random.choice(any_moves(tabletop.play, random)))
    return sample_desk


def test_play_in_progress_comes_back_exactly(evening, desk, tmp_path):
    take(desk, send(evening, tmp_path / "all.json"))
    assert TableState in {kind for kind, _ in records(desk)}
    assert records(desk) == records(evening)
    assert desk.current().inventory.whole_log() == evening.current().inventory.whole_log()
    sent = json.loads(send(evening, tmp_path / "open.json", Audience.PLAYERS).read_bytes())
    assert "TableState" not in sent["records"]


def test_undo_strikes_an_imported_log_and_importing_again_restores_it(played, desk, tmp_path):
    out, empty = send(played, tmp_path / "all.json"), records(desk)
    take(desk, out)
    for again in (desk.redo, lambda: take(desk, out)):
        desk.undo()
        assert (records(desk), standing(desk)) == (empty, [])
        again()
        assert standing(desk) == standing(played)


def test_a_players_copy_is_a_campaign_of_what_they_see(played, desk, tmp_path):
    take(desk, send(played, tmp_path / "all.json", Audience.PLAYERS))
    assert desk.current().listing() == played.campaign.read(Audience.PLAYERS).listing()


def test_the_schema_describes_every_record_and_event():
    described = schema()["$defs"]
    kinds = {*record_classes(), *event_classes()} - {Picture}
    assert {"PictureFile", *(each.__name__ for each in kinds)} <= described.keys()
    assert {"Entry", "TableRules"} <= described["Records"]["properties"].keys()
    assert described["Entry"]["required"] == ["kind", "name"]


def pack(**step):
    entries = [{"id": id, "kind": "step", "name": f"{id} Step"} for id in ("Good", "Odd")]
    builds = [{"id": "Good"}, {"id": "Odd", "step": step}]
    return {
        "format": "paradox-desk",
        "version": 1,
        "records": {"Entry": entries, "StepBuild": builds},
    }


def test_a_bad_step_is_named_leaves_nothing_and_the_good_file_imports_once(desk, tmp_path):
    before = records(desk)
    for _ in range(2):
        with pytest.raises(Refusal, match=r"bad\.json.*“Odd Step”.*target must be from 2 to 6"):
            take(desk, write(tmp_path / "bad.json", json.dumps(pack(target=9))))
    assert records(desk) == before
    for _ in range(2):
        take(desk, write(tmp_path / "good.json", json.dumps(pack(target=3))))
    assert [each.name for each in desk.current().listing()] == ["Good Step", "Odd Step"]


def with_records(**held):
    return pack() | {"records": pack()["records"] | held}


@pytest.mark.parametrize(
    ("content", "why"),
    [
        ('{"format": ', "not sound JSON.*line 1"),
        ("[" * 100_000, "nests more than 200 deep"),
        ([], "not exported by Paradox Desk"),
        (pack() | {"version": 4}, "newer release"),
        (pack() | {"records": 3}, "at “records”"),
        (pack(tagret=3), "“Odd Step”.*“step.tagret”.*no such field"),
        (pack(target="high"), "“Odd Step”.*“step.target”"),
        (pack(parts=[{"key": "a", "level": 10**12}]), "“Odd Step”.*beyond 1,000,000"),
        (with_records(FXBuild=[{"id": "Odd"}]), "“Odd Step”"),
        (with_records(AgentPlay=[{"id": "Nobody"}]), "belongs to no entry"),
        (with_records(Picture=[{"id": "a", "data": "YQ=="}]), "is damaged"),
        (with_records(Entry=pack()["records"]["Entry"] * 2), "there twice"),
    ],
    ids=range(12),
)
def test_a_bad_file_is_refused_with_its_cause(desk, tmp_path, content, why):
    text = content if isinstance(content, str) else json.dumps(content)
    with pytest.raises(Refusal, match=why):
        take(desk, write(tmp_path / "a.json", text))


def test_a_broken_rulebook_is_refused(desk, another_desk, tmp_path):
    held = json.loads(send(desk, tmp_path / "all.json").read_bytes())
    held["records"]["TableRules"][0]["rulebook"]["paradigm"]["qi_per_point"]["value"] = 0
    with pytest.raises(Refusal, match=r"rulebook in “a\.json”"):
        take(another_desk(), write(tmp_path / "a.json", json.dumps(held)))


@pytest.mark.parametrize("by_hand", [False, True])
def test_actors_keep_an_attribute_that_ones_own_file_retires(desk, another_desk, tmp_path, by_hand):
    add(desk, Sheet.ACTOR, name="Ivy")
    add(other := another_desk(), Sheet.ACTOR, name="Rex")
    key = "attribute.will"
    ordinary = desk.rulebook.rule(key).ordinary
    sent = json.loads(send(other, tmp_path / "all.json").read_bytes())
    for held in sent["records"]["TableRules"][0]["rulebook"]["paradigm"].values():
        for rule in held if isinstance(held, list) else ():
            if rule["key"] == key:
                rule |= {"retired": True, "behaviour": None} | (
                    {} if by_hand else {"lowest": 0, "ordinary": 0}
                )
    take(desk, write(tmp_path / "all.json", json.dumps(sent)), everything=True)
    will = desk.rulebook.rule(key)
    assert (will.retired, bool(ordinary)) == (True, True)
    assert find(desk, "Ivy").actor.actor.level(will) == ordinary
    assert find(desk, "Rex").actor.actor.level(will) == (ordinary if by_hand else 0)
