"""What a change of rules would do to a campaign."""

from collections.abc import Iterable, Iterator

from paradox_desk.desk.entries.dossier import Dossier
from paradox_desk.desk.rulebook.consequence import Consequence, Subject
from paradox_desk.desk.rulebook.holdings import owner_name
from paradox_desk.desk.rulebook.paradigm_consequences import ParadigmChange
from paradox_desk.desk.rulebook.paradox_consequences import ParadoxChange
from paradox_desk.rules.rulebook import Rulebook


def consequences(
    held: Iterable[Dossier], old: Rulebook, new: Rulebook
) -> Iterator[list[Consequence]]:
    """Those for everyone, and then for each of `held`, which is what one audience may know of."""
    changes: list[ParadoxChange | ParadigmChange] = []
    if old.paradox != new.paradox:
        changes.append(ParadoxChange(old, new))
    if old.paradigm != new.paradigm:
        changes.append(ParadigmChange(old, new))
    yield [found for change in changes for found in change.for_everyone()]
    for each in held:
        subject = Subject(each.entry.title, owner_name(each))
        yield [found for change in changes for found in change.for_one(subject, each)]
