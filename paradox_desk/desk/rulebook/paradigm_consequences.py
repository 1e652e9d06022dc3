"""What a change of rules would do to FX and Actors."""

from collections.abc import Iterator
from dataclasses import replace

from paradox_desk.base.numbers import plain
from paradox_desk.desk.dossier import Dossier
from paradox_desk.desk.rulebook.consequence import Consequence, ConsequenceKind, Subject
from paradox_desk.desk.rulebook.retiring import keeping, retiring_traits
from paradox_desk.rules.characters.actor import ORDINARY_PERSON
from paradox_desk.rules.paradigm.basics.effects import fx_summary
from paradox_desk.rules.paradigm.building.fx_problems import fx_problems
from paradox_desk.rules.paradigm.building.points import actor_problems, ledger
from paradox_desk.rules.paradigm.building.pricing import price
from paradox_desk.rules.paradigm.magic.prospects import chance_to_show
from paradox_desk.rules.rolls.tests import chance_at
from paradox_desk.rules.rulebook.rulebook import Rulebook


def for_everyone(old: Rulebook, new: Rulebook) -> list[Consequence]:
    even = chance_at(0, old), chance_at(0, new)
    return Subject("Any test", "Everyone").chance("Chance, when evenly matched", *even)


def for_one(subject: Subject, held: Dossier, old: Rulebook, new: Rulebook) -> Iterator[Consequence]:
    who, both = held.actor or held.caster, (old, new)
    if who and (retiring := retiring_traits(old, new)):
        who = replace(who, actor=keeping(who.actor, retiring))
    if fx := held.fx:
        yield from subject.cost("Qi", *(price(fx, each).qi for each in both))
        chances = (chance_to_show(fx, who or ORDINARY_PERSON, each) for each in both)
        yield from subject.chance("Chance" if who else "An ordinary person's chance", *chances)
        yield from subject.says(
            ConsequenceKind.SHEET, "Effect", fx_summary(fx, old), fx_summary(fx, new)
        )
        yield from subject.flags(*(fx_problems(fx, who, True, each) for each in both))
    elif who and held.actor:
        named_fx = [("", each.fx) for each in held.owned if each.fx]
        was, now = (ledger(who.actor, named_fx, each) for each in both)
        before, after = (f"{plain(each.spent)} of {each.budget}" for each in (was, now))
        topic, what = ConsequenceKind.SHEET, "Points"
        if now.left < 0:
            topic, what = (
                ConsequenceKind.BUDGET,
                f"Points: {'already ' * (was.left < 0)}over budget",
            )
        yield from subject.says(topic, what, before, after, now.left < was.left)
        yield from subject.figure("Qi Pool", who.qi_pool(old), who.qi_pool(new))
        yield from subject.figure("Health", who.full_health(old), who.full_health(new))
        budget = new.paradigm.actor_points.key
        flags = (each for each in actor_problems(who.actor, now, new) if each.rule != budget)
        yield from subject.flags(actor_problems(who.actor, was, old), flags)
