"""The name, icon and colour of each kind of card."""

from paradox_desk.desk.cards.blocks import CardStyle
from paradox_desk.store.records.kinds import Kind

AGENT = CardStyle("Agent", "agent", "#0f766e")
ACTOR = CardStyle("Actor", "actor", "#6d3fc0")
SIMPLE_STEP = CardStyle("Simple Step", "dice", "#8f5a14")
RITUAL = CardStyle("Ritual", "rite", "#4640b8")
BLANK = CardStyle("Notecard", "pencil", "#525c6b")
HANDOUT = CardStyle("Handout", "note", "#525c6b")
PARADOX_RULES = CardStyle("Paradox", "rules_page", AGENT.colour)
PARADIGM_RULES = CardStyle("Paradigm: True Magic", "rules_page", ACTOR.colour)


def style_of(kind: Kind) -> CardStyle:
    return CardStyle(kind.label, kind.value, kind.about.card_colour)
