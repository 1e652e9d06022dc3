"""Each rule of redaction. The entry "ada" is public, "grey" has a secret sheet, "spy" is secret."""

from dataclasses import fields, is_dataclass, replace
from enum import EnumType
from types import UnionType
from typing import TypeVar, Union, get_args, get_origin, get_type_hints

import pytest

from paradox_desk.desk.entries.editing import Sheet, add
from paradox_desk.rules import events
from paradox_desk.rules.characters.agent import Agent, Power
from paradox_desk.rules.dice import parse_dice
from paradox_desk.rules.paradox.events import StepDenied, StepTaken
from paradox_desk.rules.reasons import Line, Ref, Words
from paradox_desk.rules.rolls import tests as rolls
from paradox_desk.rules.rolls.steps import prepare
from paradox_desk.rules.table.state import Scene, Seat, Table
from paradox_desk.store.records.classes import event_classes, local_classes, record_classes
from paradox_desk.store.records.entries import AgentBuild, Fact, Label, Mention, Relationship
from paradox_desk.store.records.fields import WORDLESS, strings_in, with_strings
from paradox_desk.store.records.kinds import Kind
from paradox_desk.store.records.pictures import Picture
from paradox_desk.store.records.play import TableState
from paradox_desk.store.secrecy.redaction import Redaction
from tests.free_rolls import roll_step

redact = Redaction(
    link_is_hidden=lambda link: link.key == "spy",
    public_name={"ada": "Ada", "grey": "Grey"}.get,
    sheet_is_public=lambda id: id == "ada",
    agenda_of={"ada": "Talk %%and kill%%"}.get,
)
HIDDEN = Line("[hidden]", 0)


@pytest.mark.parametrize(
    ("value", "shown"),
    [
        ("[[Ada]] %%x%% [y](Spy.md)", "[[Ada]]  [hidden]"),
        (["a %%b%%", 3], ["a", 3]),
        (frozenset({"a %%b%%", Label("c", secret=True)}), frozenset({"a"})),
        (Ref("The Mole", "ada"), Ref("Ada", "ada")),
        (Ref("Spy", "spy"), Ref("[hidden]")),
        (Ref("A guard %%in pay%%"), Ref("A guard")),
        (Line("WILL", 4, "rule", "grey"), HIDDEN),
        (Line("WILL %%x%%", 4, "rule", "ada"), Line("WILL", 4, "rule", "ada")),
        (Words("Fade", "grey"), Words("[hidden]")),
        (Words("Fade", "ada"), Words("Fade", "ada")),
        ((Words("a", "grey"), Words("b")), (Words("b"),)),
        ((Label("a", secret=True), Label("%%b%%"), Label("")), (Label(""),)),
        ((Ref("%%a%%"), Fact("b %%c%%")), (Fact("b"),)),
        ((Mention("spy"), Mention("grey")), (Mention("grey"),)),
        ((Relationship("ada", "owes", secret=True),), ()),
        (
            (Line("a", 2, sheet="grey"), Line("b", 1), Line("c", 3, sheet="spy")),
            (Line("b", 1), Line("[hidden]", 5)),
        ),
    ],
)
def test_a_value_is_shown_as_players_may_see_it(value, shown):
    assert redact(value) == shown


def test_a_choice_stays_a_choice():
    assert redact(Kind.NOTE) is Kind.NOTE


@pytest.mark.parametrize(
    ("who", "told"),
    [(Ref("Spy", "spy"), ""), (Ref("Grey", "grey"), "why"), (Ref("Guard"), "why"), (None, "why")],
)
def test_what_was_typed_about_a_secret_character_is_left_out(who, told):
    step = Ref("Hide")
    assert redact(StepTaken(who=who, step=step, cost=Line("", 1), moment="why")).moment == told
    assert redact(StepDenied(who=who, step=step, reason="why")).reason == told


@pytest.mark.parametrize(("sheet", "fate"), [("grey", ""), ("ada", "damned")])
def test_a_fate_is_as_secret_as_the_score(sheet, fate):
    deed = events.DeedRecorded(
        deed=Line("Arson", -6), score=Line("", -10, sheet=sheet), fate="damned"
    )
    assert redact(deed).fate == fate


@pytest.mark.parametrize("kind", [Scene, events.SceneBegan])
@pytest.mark.parametrize(
    ("id", "title", "agenda"),
    [
        ("ada", Words("Ada", "ada"), Words("Talk", "ada")),
        ("grey", Words("[hidden]"), Words("[hidden]")),
        ("", Words("Ambush"), Words("Kill")),
    ],
)
def test_a_planned_scene_is_worded_as_its_plan_now_is(kind, id, title, agenda):
    shown = redact(kind(title=Words("Ambush", id), agenda=Words("Kill", id)))
    assert (shown.title, shown.agenda) == (title, agenda)


def test_the_table_seats_nobody_secret_and_its_words_are_redacted():
    seats = (Seat(Ref("Spy", "spy")), Seat(Ref("The Mole", "ada")))
    table = redact(TableState(table=Table(scene=Scene(title=Words("a %%b%%"), seats=seats)))).table
    assert (table.scene.title, table.scene.seats) == (Words("a"), (Seat(Ref("Ada", "ada")),))


@pytest.mark.parametrize("fx", [Ref("Fade", "grey"), Ref("Ada", "ada"), Ref("Typed"), None])
def test_only_the_dice_of_a_secret_fxs_test_are_shown(fx):
    test = rolls.Test("Fade", (Line("WILL", 3), Line("Focus", 1)), (Line("50 Qi", 5),))
    result = rolls.TestResult(test, parse_dice("2d6"), (3, 4), (), 11, 5, True)
    shown = result
    if fx and fx.id == "grey":
        test = rolls.Test("Test", (HIDDEN,), (HIDDEN,))
        shown = replace(result, test=test, total=0, needed=0)
    assert redact(events.TestRolled(fx=fx, result=result)).result == shown


@pytest.mark.parametrize("value", [{"a": "%%b%%"}, {"%%b%%"}, b"%%b%%", object()])
@pytest.mark.parametrize(
    "walk", [redact, lambda v: list(strings_in(v)), lambda v: with_strings(v, str.upper)]
)
def test_a_type_that_cannot_be_read_is_never_passed_on(walk, value):
    with pytest.raises(TypeError, match=type(value).__name__):
        walk((Label("a"), value))


@pytest.mark.parametrize(
    ("text", "shown"),
    [
        ("A\n\n```dataview\nLIST spy\n```\n\nB", "A B"),
        ("A\n~~~ Leaflet\nspy\n~~~\nB", "A B"),
        ("> A\n> ```statblock\n> spy\n> ```\n\nB", "> A B"),
        ("A\n\n- ```mermaid\n  spy\n  ```\n\nB", "A B"),
        ("A\r\n```leaflet\r\nspy\r\n```\r\nB", "A B"),
        ("A\n```leaflet\nspy", "A"),
        ("A\n%%```leaflet%%\nspy\n```\nB", "A B"),
        ("A\n```leaflet\nspy %%x\n```\nspy%% B", "A B"),
        ("A\n```%%x%%leaflet\nspy\n```\nB", "A B"),
        ("```python\nleaflet\n```", "```python leaflet ```"),
    ],
)
def test_a_plug_ins_block_is_left_out(text, shown):
    assert redact(text).split() == shown.split()


def test_every_type_that_is_stored_can_be_read():
    known = {*WORDLESS, str, tuple, frozenset, Union, UnionType, Ellipsis}
    waiting, seen = [*record_classes(), *local_classes(), *event_classes()], set()
    while waiting:
        if (kind := waiting.pop()) in seen or kind is Picture:
            continue
        seen.add(kind)
        if is_dataclass(kind):
            hints = get_type_hints(kind)
            waiting += (hints[part.name] for part in fields(kind))
        elif origin := get_origin(kind):
            waiting += (origin, *get_args(kind))
        else:
            assert kind in known or isinstance(kind, EnumType | TypeVar), kind


@pytest.mark.parametrize("later", [["%%Mind Worm%%"], ["%%Mind Worm%%", "Luck"]])
def test_a_power_that_is_concealed_after_a_roll_leaves_the_players_log(desk, players, later):
    def call_it(name):
        agent = Agent(powers=(Power(name),))
        desk.revise("Edit", AgentBuild, id, lambda build: replace(build, agent=agent))

    id = add(desk, Sheet.AGENT)
    call_it("Mind Worm")
    power = Line("Mind Worm", 1, sheet=id)
    roll_step(desk, desk.current().entry(id).ref, None, (power,), prepare(4, 1))
    assert "Worm" in repr(players.log(1))
    for name in later:
        call_it(name)
    assert "Worm" not in repr(players.log(1))
