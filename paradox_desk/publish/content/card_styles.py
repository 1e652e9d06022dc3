"""The name, icon and colour of each kind of card."""

from paradox_desk.publish.content.blocks import CardStyle, Trim
from paradox_desk.store.records.kinds import Kind

AGENT = CardStyle("Agent", "agent", "#0f766e", Trim.PARADOX)
ACTOR = CardStyle("Actor", "actor", "#6d3fc0", Trim.PARADIGM)
SIMPLE_STEP = CardStyle("Simple Step", "dice", "#8f5a14", Trim.PARADOX)
RITUAL = CardStyle("Ritual", "rite", "#4640b8", Trim.PARADIGM)
BLANK = CardStyle("Notecard", "pencil", "#525c6b")
PARADOX_RULES = CardStyle("Paradox", "rules_page", AGENT.colour, Trim.PARADOX)
PARADIGM_RULES = CardStyle("Paradigm: True Magic", "rules_page", ACTOR.colour, Trim.PARADIGM)
_TRIMS = {Kind.STEP: Trim.PARADOX, Kind.FX: Trim.PARADIGM}


def style_of(kind: Kind) -> CardStyle:
    return CardStyle(kind.label, kind.value, kind.about.card_colour, _TRIMS.get(kind, Trim.PLAIN))
