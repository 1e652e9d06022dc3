"""Which view shows an entry."""

from pkgutil import resolve_name

from paradox_desk.desk.dossier import Dossier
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


def view_type(shown: Dossier) -> type[EntryView]:
    path = "entry.view:EntryView"
    if shown.agent:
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


def blank_sheets() -> list[Dossier]:
    """One for each view that is reused, on which to build it before it is wanted."""
    id = "blank"
    character, step, fx = (
        Entry(id=id, kind=kind, name="") for kind in (Kind.CHARACTER, Kind.STEP, Kind.FX)
    )
    return [
        Dossier(character, AgentBuild(id=id), AgentPlay(id=id)),
        Dossier(character, ActorBuild(id=id), ActorPlay(id=id)),
        Dossier(step, StepBuild(id=id)),
        Dossier(fx, FXBuild(id=id)),
    ]
