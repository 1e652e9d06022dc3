"""An Explicit Step's boons and drawbacks, to tick, wherever a Step is written."""

from dataclasses import replace

from paradox_desk.base.numbers import signed
from paradox_desk.rules.characters.toolkit import (
    ExplicitStep,
    moves_trouble,
    step_cost,
    why_not_pick,
)
from paradox_desk.rules.rulebook.rulebook import Rulebook
from paradox_desk.ui.kit.fields.option_list import OptionList


def show_parts(
    boons: OptionList, drawbacks: OptionList, step: ExplicitStep, rulebook: Rulebook
) -> None:
    """Those that move the trouble are picked with the trouble."""
    table = rulebook.paradox.parts
    for side in (boons, drawbacks):
        side.show_options(
            [e for e in table if e.is_drawback == (side is drawbacks) and not moves_trouble(e)],
            table,
            lambda part: signed(part.cool),
            lambda parts: step_cost(replace(step, parts=parts), rulebook).cool,
            lambda part: why_not_pick(part, step, rulebook),
        )
