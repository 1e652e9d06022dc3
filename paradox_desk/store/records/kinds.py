"""The kinds of entry. Menus, the outline, cards, filters and imports all read this one table."""

from dataclasses import dataclass
from enum import StrEnum


class Kind(StrEnum):
    """The kind of an entry, such as a note, a place or a character.

    Its value is what is stored, and also names its icon.
    """

    CHARACTER = "character"
    PLACE = "place"
    FACTION = "faction"
    ITEM = "item"
    SCENE = "scene"
    NOTE = "note"
    STEP = "step"
    FX = "fx"

    @property
    def about(self) -> "About":
        return _TABLE[self]

    @property
    def label(self) -> str:
        return self.about.label


@dataclass(frozen=True)
class About:
    """How one kind of entry is named, coloured and added.

    `words` are what other people's notes call the kind. `menu` and `keys` add one.
    """

    label: str
    plural: str
    card_colour: str
    words: str
    menu: str = ""
    keys: str = ""


_TABLE = {
    Kind.CHARACTER: About(
        "Character",
        "Characters",
        "#1d5fa8",
        "character, npc, pc, person, people, cast, player character, agent, actor, villain, nsc, "
        "party, monster, creature, bestiary, enemy, enemies, ally, allies, suspect, pj, "
        "charakter, charaktere, personen, personnage, pnj, personaje, personagem, personagens, "
        "personaggio, personaggi, png, персонаж, персонажи, 人物",
        "C&haracter with No Sheet",
    ),
    Kind.PLACE: About(
        "Place",
        "Places",
        "#3f7224",
        "place, location, city, cities, town, settlement, region, building, room, ort, orte, "
        "lieu, lieux, lugar, lugares, local, locais, luogo, luoghi, место, места, 場所, 地点",
        "&Place",
    ),
    Kind.FACTION: About(
        "Faction",
        "Factions",
        "#a32638",
        "faction, organisation, organization, group, guild, fraktion, fraktionen, facción, "
        "facciones, facção, facções, fazione, fazioni, фракция, фракции, 組織, 组织",
        "&Faction",
    ),
    Kind.ITEM: About(
        "Item",
        "Items",
        "#8a6108",
        "item, object, artifact, artefact, equipment, gegenstand, gegenstände, objet, objeto, "
        "itens, oggetto, oggetti, предмет, предметы, 物品",
        "&Item",
    ),
    Kind.SCENE: About(
        "Scene",
        "Scenes",
        "#0b6a8f",
        "scene, encounter, szene, szenen, escena, cena, scena, сцена, сцены",
        "Sc&ene",
    ),
    Kind.NOTE: About(
        "Note", "Notes", "#525c6b", "note, notiz, notizen, nota, заметка", "&Note", "Ctrl+Shift+N"
    ),
    Kind.STEP: About("Explicit Step", "Explicit Steps", "#b4491b", "step, explicit step"),
    Kind.FX: About("FX", "FX", "#a8327f", "fx"),
}
OWNED_KINDS = (Kind.STEP, Kind.FX)
"""These belong to a character, or else are in the library."""
WORLD_KINDS = tuple(kind for kind in Kind if kind not in OWNED_KINDS)
