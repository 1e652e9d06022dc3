"""What a change of rules would do to a campaign."""

from collections.abc import Iterable, Iterator

from paradox_desk.desk.dossier import Dossier
from paradox_desk.desk.rulebook import paradigm_consequences, paradox_consequences
from paradox_desk.desk.rulebook.consequence import Consequence, Subject
from paradox_desk.desk.rulebook.holdings import owner_name
from paradox_desk.rules.rulebook.rulebook import Rulebook


def consequences(
    held: Iterable[Dossier], old: Rulebook, new: Rulebook
) -> Iterator[list[Consequence]]:
    """Those for everyone, and then for each of `held`, which is what one audience may know of."""
    games = [paradox_consequences] * (old.paradox != new.paradox)
    games += [paradigm_consequences] * (old.paradigm != new.paradigm)
    yield [found for game in games for found in game.for_everyone(old, new)]
    for each in held:
        subject = Subject(each.entry.title, owner_name(each))
        yield [found for game in games for found in game.for_one(subject, each, old, new)]
