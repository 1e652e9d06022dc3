"""Which view shows an entry."""

from dataclasses import replace
from pkgutil import resolve_name

from paradox_desk.desk.dossier import Dossier
from paradox_desk.rules.characters.actor import Actor
from paradox_desk.rules.characters.agent import Agent
from paradox_desk.store.records.entries import (
    ActorBuild,
    ActorPlay,
    AgentBuild,
    AgentPlay,
    Entry,
    FXBuild,
    StepBuild,
)
from paradox_desk.store.records.kinds import Kind
from paradox_desk.ui.entry.view import EntryView


def is_ready_to_play(shown: Dossier) -> bool:
    """Whether it opens as a sheet to play from. A character with nothing built yet does not."""
    if shown.agent:
        return bool(shown.owned) or replace(shown.agent, player="", duty="") != Agent()
    return bool(shown.actor and (shown.owned or replace(shown.actor.actor, player="") != Actor()))


def view_type(shown: Dossier, *, builds: bool) -> type[EntryView]:
    """A character has two views: the one that `builds` it, and the sheet to play from."""
    path = "entry.view:EntryView"
    if (shown.agent or shown.actor) and not builds:
        path = "sheets.play_sheet:PlaySheet"
    elif shown.agent:
        path = "sheets.agent_sheet:AgentSheet"
    elif shown.actor:
        path = "sheets.actor_sheet:ActorSheet"
    elif shown.step:
        path = "step_builder.builder:StepBuilder"
    elif shown.fx:
        path = "fx_designer.designer:FXDesigner"
    elif shown.entry.kind is Kind.CHARACTER:
        path = "sheets.sheetless:SheetlessCharacter"
    elif shown.entry.kind is Kind.SCENE:
        path = "sheets.scene:SceneView"
    kind: type[EntryView] = resolve_name(f"paradox_desk.ui.{path}")
    return kind


def blank_sheets() -> list[tuple[Dossier, bool]]:
    """One for each view that is reused, on which to build it before it is wanted.

    With each is whether it is for a builder.
    """
    id = "blank"
    character, step, fx = (
        Entry(id=id, kind=kind, name="") for kind in (Kind.CHARACTER, Kind.STEP, Kind.FX)
    )
    agent = Dossier(character, AgentBuild(id=id), AgentPlay(id=id))
    return [
        (agent, False),
        (agent, True),
        (Dossier(character, ActorBuild(id=id), ActorPlay(id=id)), True),
        (Dossier(step, StepBuild(id=id)), True),
        (Dossier(fx, FXBuild(id=id)), True),
    ]
