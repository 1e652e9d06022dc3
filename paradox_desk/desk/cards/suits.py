"""The name, icon and colour of each kind of card."""

from paradox_desk.desk.cards.blocks import Suit
from paradox_desk.store.records import Kind

AGENT = Suit("Agent", "agent", "#0f766e")
ACTOR = Suit("Actor", "actor", "#6d3fc0")
SIMPLE_STEP = Suit("Simple Step", "dice", "#8f5a14")
RITUAL = Suit("Ritual", "rite", "#4640b8")
BLANK = Suit("Notecard", "pencil", "#525c6b")
HANDOUT = Suit("Handout", "note", "#525c6b")
PARADOX_RULES = Suit("Paradox", "rules_page", AGENT.colour)
PARADIGM_RULES = Suit("Paradigm: True Magic", "rules_page", ACTOR.colour)

_COLOURS = {
    Kind.CHARACTER: "#1d5fa8",
    Kind.PLACE: "#3f7224",
    Kind.FACTION: "#a32638",
    Kind.ITEM: "#8a6108",
    Kind.SCENE: "#0b6a8f",
    Kind.NOTE: "#525c6b",
    Kind.STEP: "#b4491b",
    Kind.FX: "#a8327f",
}


def suit_of(kind: Kind) -> Suit:
    return Suit(kind.label, kind.value, _COLOURS[kind])
