"""Writes a fixture of each unreleased file format: `python -m tests.formats.write`.

Later releases must open these, so once a format is released its files are never written again.
"""

import os
from dataclasses import fields, is_dataclass, replace
from datetime import UTC, datetime
from enum import Enum
from fractions import Fraction
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory
from types import UnionType
from typing import get_args, get_origin, get_type_hints

from PIL import Image

from paradox_desk.assets import RESOURCES
from paradox_desk.desk.desk import Desk
from paradox_desk.desk.links.renaming import rename
from paradox_desk.desk.play import seating
from paradox_desk.desk.play.tabletop import Tabletop
from paradox_desk.desk.rulebook.toml_file import write_rulebook
from paradox_desk.exchange.exporting import Format, export, select
from paradox_desk.rules.characters.actor import Actor, ActorState
from paradox_desk.rules.characters.agent import Agent, AgentState
from paradox_desk.rules.characters.fx import FX, Casting, EffectPick, Reach
from paradox_desk.rules.characters.picks import Pick
from paradox_desk.rules.characters.toolkit import ExplicitStep
from paradox_desk.rules.events import Rolled
from paradox_desk.rules.paradox.rolling import RollDice
from paradox_desk.rules.paradox.stepping import TakeStep
from paradox_desk.rules.reasons import Ref
from paradox_desk.rules.rulebook.rule import RuleOrigin
from paradox_desk.rules.rulebook.rulebook import Rulebook
from paradox_desk.store.campaign import Campaign, create
from paradox_desk.store.default_rulebook import default_rulebook
from paradox_desk.store.edits import Edit, creating
from paradox_desk.store.reader import Audience
from paradox_desk.store.records import entries as r
from paradox_desk.store.records.classes import event_classes, local_classes, record_classes
from paradox_desk.store.records.origins import EditingSession
from paradox_desk.store.records.pictures import Covers, Picture

HERE = Path(__file__).parent
CAMPAIGN, EXCHANGE, RULEBOOK = "campaign-1.pdesk", "exchange-1.json", "rulebook-1.toml"
"""As the first release wrote them."""
SECOND_CAMPAIGN, SECOND_EXCHANGE = "campaign-2.pdesk", "exchange-2.json"
SECOND_RULEBOOK = "rulebook-2.toml"
FIGHT = "fight-2.pdesk"
LATEST_CAMPAIGN, LATEST_EXCHANGE = "campaign-3.pdesk", "exchange-3.json"
LATEST_RULEBOOK = "rulebook-3.toml"
EVENTS = [kind for kind in event_classes() if kind is not Rolled]  # That one is only a base.


def filled(kind, name=""):
    """A value of any type, with every field given. Text is its field's name, and a number 3."""
    if isinstance(kind, UnionType):
        return filled(get_args(kind)[0], name)
    if get_origin(kind) is tuple:
        parts = get_args(kind)
        return tuple(filled(each, name) for each in (parts[:1] * 3 if ... in parts else parts))
    if get_origin(kind) is frozenset:
        return frozenset([filled(get_args(kind)[0], name)])
    if issubclass(kind, Enum):
        return list(kind)[-1]
    simple = {
        str: "4 October 1888" if name == "date" else name,
        float: 0.5,
        int: 3,
        bool: True,
        bytes: b"\0\xff",
        Fraction: Fraction(1, 3),
    }
    simple |= {Ref: Ref("Gómez Ação", "agent"), Rulebook: default_rulebook(), datetime: clock()}
    if kind in simple or not is_dataclass(kind):
        return simple[kind]
    hints = get_type_hints(kind)
    return kind(**{each.name: filled(hints[each.name], each.name) for each in fields(kind)})


def clock():
    return datetime(2030, 1, 2, 20, 30, tzinfo=UTC)


def drawn(colour):
    Image.new("RGB", (40, 30), colour).save(file := BytesIO(), "PNG")
    return Picture.of(file.getvalue())


def records():
    picture = Picture.of((RESOURCES / "sample/portraits/jagger.png").read_bytes())
    step = ExplicitStep(
        action="draw first", target=3, condition="condition.harm", parts=(Pick("part.group"),)
    )
    damage = EffectPick("effect.damage", 4)
    doll = FX(belief="Like to like", effects=(damage,), casting=Casting.RITUAL, reach=Reach.TETHER)
    agent = replace(filled(Agent), concept="Sniper", duty="duty.soldier")
    actor = Actor(belief="Vodou").with_level("attribute.will", 5)
    yield picture
    yield r.Entry(
        id="agent",
        kind=r.Kind.CHARACTER,
        name="Gomez",
        aliases=(r.Label("時間"), r.Label("Karbon", secret=True)),
        folder="Crew/Deck",
        tags=(r.Label("pc"),),
        text="Lives at [[The Docks]]. %%Owes [[Мария]].%%",
        facts=(r.Fact("Left-handed", contested=True), r.Fact("A Karbon", secret=True)),
        relationships=(r.Relationship("actor", "owes"),),
        picture=picture.id,
    )
    yield r.AgentBuild(id="agent", agent=agent)
    yield r.AgentPlay(id="agent", state=AgentState(cool=4, awesome=(0, 1)))
    yield r.Entry(id="step", kind=r.Kind.STEP, name="Draw First", owner="agent")
    yield r.StepBuild(id="step", step=step)
    yield r.Entry(id="actor", kind=r.Kind.CHARACTER, name="Мария", secret=True)
    yield r.ActorBuild(id="actor", actor=actor)
    yield r.ActorPlay(id="actor", state=ActorState(qi_spent=64, damage=7))
    yield r.Entry(id="fx", kind=r.Kind.FX, name="Voodoo Doll", owner="actor")
    yield r.FXBuild(id="fx", fx=doll)
    yield r.Approval(id="fx", fx=doll.mechanics())
    yield r.Entry(id="scene", kind=r.Kind.SCENE, name="Ambush")
    yield r.SceneBuild(id="scene", agenda="Get out alive", cast=(r.Mention("agent"),), place=2)
    yield from (chart := drawn("blue"), plan := drawn("red"))
    text = f"![Chart|300](picture:{chart.id}) %%![](picture:{plan.id})%%"
    yield r.Entry(id="place", kind=r.Kind.PLACE, name="The Docks", text=text)
    pins = r.Pin("agent", (0.25, 0.5)), r.Pin("item", (1, 0), secret=True)
    yield r.Map(id="place", picture=plan.id, pins=pins, secret=True)
    yield replace(filled(Covers), id=plan.id)
    yield r.Entry(id="faction", kind=r.Kind.FACTION, name="Section Nine")
    yield r.Entry(id="item", kind=r.Kind.ITEM, name="Assay Kit")
    yield r.Entry(id="note", kind=r.Kind.NOTE, name="Old Plan", trashed=True)


def with_house_rule(rules):
    paradox = rules.rulebook.paradox
    paradox = replace(
        paradox, scene_cool=replace(paradox.scene_cool, value=5, origin=RuleOrigin.TABLE)
    )
    return replace(rules, rulebook=replace(rules.rulebook, paradox=paradox))


def play(desk):
    rename(desk, "agent", "Gómez Ação")
    desk.revise("House Rule", r.TableRules, r.CAMPAIGN, with_house_rule)
    desk.apply(Edit("Every Event", events=tuple(map(filled, EVENTS))))
    desk.apply(Edit("Strike", strikes=(1,)))
    tabletop = Tabletop(desk, desk.current())
    seating.start_planned(tabletop, "scene")
    tabletop.make(TakeStep("agent", "step.brute_force", moment="The door gives"))
    tabletop.make(RollDice(), real_dice=(2, 8, 10))
    held = {kind for kind, _ in desk.current().inventory.record_keys()} | {EditingSession}
    for kind in (each for each in (*record_classes(), *local_classes()) if each not in held):
        id = getattr(kind, "id", "agent")
        if desk.current().get(kind, id) is None:
            desk.apply(Edit("Other Record", creating(replace(filled(kind), id=id))))


def write(folder):
    for name in (LATEST_CAMPAIGN, LATEST_EXCHANGE):
        (folder / name).unlink(missing_ok=True)
    create(folder / LATEST_CAMPAIGN, list(records()), clock)
    with Campaign(folder / LATEST_CAMPAIGN, writing=True, clock=clock) as campaign:
        play(Desk(campaign))
        export(select(campaign, Audience.NARRATOR), folder / LATEST_EXCHANGE, Format.JSON)
        write_rulebook(campaign.read(Audience.NARRATOR).rulebook, folder / LATEST_RULEBOOK)


if __name__ == "__main__":
    with TemporaryDirectory() as scratch:
        os.environ["PARADOX_DESK_HOME"] = scratch
        write(HERE)
