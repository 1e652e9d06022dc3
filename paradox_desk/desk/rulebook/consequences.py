"""What a change of rules would do to a campaign."""

from collections.abc import Sequence

from paradox_desk.desk.entries.dossier import Dossier
from paradox_desk.desk.rulebook.consequence import Consequence, Topic
from paradox_desk.desk.rulebook.paradigm_consequences import ParadigmChange
from paradox_desk.desk.rulebook.paradox_consequences import ParadoxChange
from paradox_desk.rules.rulebook import Rulebook


def consequences(held: Sequence[Dossier], old: Rulebook, new: Rulebook) -> list[Consequence]:
    """The gravest first. `held` is from `holdings`, and so is what one audience may know of."""
    found: list[Consequence] = []
    if old.paradox != new.paradox:
        found += ParadoxChange(old, new).consequences(held)
    if old.paradigm != new.paradigm:
        found += ParadigmChange(old, new).consequences(held)
    rank = {topic: place for place, topic in enumerate(Topic)}
    return sorted(found, key=lambda each: rank[each.topic])
