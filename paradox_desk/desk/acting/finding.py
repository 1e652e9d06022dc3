"""Finding an action, and whom it is aimed at, by a few typed letters."""

from collections.abc import Collection, Sequence

from paradox_desk.desk.acting.action import Action
from paradox_desk.text.folding import matches


def found(actions: Sequence[Action], typed: str) -> list[Action]:
    """Those that match by name, and then by group."""
    hits = [each for each in actions if matches(typed, f"{each.name} {each.group}")]
    return sorted(hits, key=lambda each: not matches(typed, each.name))


def action_and_aim(
    actions: Sequence[Action], names: Collection[str], typed: str
) -> tuple[str, str]:
    """Splits "pist grey" into the words for an action, and those for one of the `names`."""
    words = typed.split()
    for place in range(len(words), 0, -1):
        action, aim = " ".join(words[:place]), " ".join(words[place:])
        if found(actions, action) and (not aim or any(matches(aim, name) for name in names)):
            return action, aim
    return typed, ""
