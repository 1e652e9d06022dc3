"""Lets words such as "everyone", "touch" and "for a day" set an FX's Area, reach and Lasting."""

import re
from dataclasses import replace

from paradox_desk.desk.ideas.recipes import Recipe
from paradox_desk.rules.characters.fx import FX, Reach
from paradox_desk.rules.characters.picks import Pick, drop
from paradox_desk.rules.paradigm.basics.effects import behaviours_in
from paradox_desk.rules.paradigm.building.idle_parts import why_not_reach
from paradox_desk.rules.rulebook.rulebook import Rulebook

_AREA, _LASTING = "modifier.area", "modifier.lasting"
_SPANS = (
    r"for (a|one) (minute|moment)",
    r"for (an|one) hour|for (a few|\w+) minutes",
    r"for (a|one|the) (whole )?(day|night)|all (day|night)|for (\w+ )?hours",
    r"for ?ever|for good|permanently|for (a|one) (week|month|year)|for (\w+ )?(days|weeks)",
)
"""The words for each level of Lasting."""
_AFAR = r"from (afar|far away|a distance)|at (a distance|range)"
_MANY = r"every(one|body)|mob|crowd|horde|enemies|foes|(my|our) (friends|allies|team|party)"
_FRIEND = r"(my|a) (friend|ally|partner|companion)"


def without_its_shape(text: str) -> str:
    """Without the words for how long and how far, which say nothing of what it does."""
    return re.sub(rf"(?i)\s*\b({'|'.join((*_SPANS, _AFAR))})\b", "", text)


def shaped(recipe: Recipe, typed: str, rulebook: Rulebook) -> Recipe:
    def says(words: str) -> bool:
        return bool(re.search(rf"(?i)\b({words})\b", typed))

    fx, happens = recipe.fx, recipe.happens
    if fx is None:
        return recipe
    for level, span in enumerate(_SPANS, 1):
        if says(span) and Pick(_LASTING, level=level) not in fx.modifiers:
            fx, happens = _with(fx, Pick(_LASTING, level=level)), without_its_shape(happens)
    kinds, reach = behaviours_in(fx, rulebook), fx.reach
    is_help, has_area = any(e.is_help for e in kinds), any(e.key == _AREA for e in fx.modifiers)
    is_aimed = reach in (Reach.TOUCH, Reach.RANGED)
    if says(_MANY) and not has_area and (is_aimed or (is_help and says("(my|our) \\w+s|team"))):
        fx, reach = _with(fx, Pick(_AREA)), Reach.RANGED if is_aimed else reach
    elif says(_AFAR) and reach is not Reach.TETHER:
        reach = Reach.RANGED
    elif not has_area and (says("touch(ing)?") if is_aimed else is_help and says(_FRIEND)):
        reach = Reach.TOUCH
    if not why_not_reach(fx, reach, rulebook):
        fx = replace(fx, reach=reach)
    return replace(recipe, fx=fx, happens=happens)


def _with(fx: FX, pick: Pick) -> FX:
    return replace(fx, modifiers=(*drop(fx.modifiers, pick.key), pick))
