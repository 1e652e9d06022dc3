"""What a change of rules would do to FX and Actors."""

from collections.abc import Iterator
from dataclasses import replace

from paradox_desk.desk.entries.dossier import Dossier
from paradox_desk.desk.rulebook.consequence import Consequence, Subject, Topic
from paradox_desk.desk.rulebook.retiring import keeping, retiring_traits
from paradox_desk.rules.numbers import plain
from paradox_desk.rules.paradigm.actor import ORDINARY_PERSON, ActorInPlay
from paradox_desk.rules.paradigm.casting import plan_casting
from paradox_desk.rules.paradigm.effects import fx_summary
from paradox_desk.rules.paradigm.fx import FX
from paradox_desk.rules.paradigm.fx_problems import fx_problems
from paradox_desk.rules.paradigm.points import actor_problems, ledger
from paradox_desk.rules.paradigm.pricing import price
from paradox_desk.rules.paradigm.tests import Test, chance
from paradox_desk.rules.rulebook import Rulebook


class ParadigmChange:
    def __init__(self, old: Rulebook, new: Rulebook) -> None:
        self._both, self._retiring = (old, new), retiring_traits(old, new)

    def for_everyone(self) -> list[Consequence]:
        even = (chance(Test("", (), ()), each) for each in self._both)
        return Subject("Any test", "Everyone").chance("Chance, when evenly matched", *even)

    def for_one(self, subject: Subject, held: Dossier) -> Iterator[Consequence]:
        if fx := held.fx:
            yield from self._fx(subject, fx, held.caster and self._kept(held.caster))
        elif actor := held.actor:
            yield from self._actor(subject, held, self._kept(actor))

    def _kept(self, actor: ActorInPlay) -> ActorInPlay:
        return replace(actor, actor=keeping(actor.actor, self._retiring))

    def _actor(self, subject: Subject, held: Dossier, actor: ActorInPlay) -> Iterator[Consequence]:
        old, new = self._both
        named_fx = [("", each.fx) for each in held.owned if each.fx]
        was, now = (ledger(actor.actor, named_fx, each) for each in self._both)
        before, after = (f"{plain(each.spent)} of {each.budget}" for each in (was, now))
        topic = Topic.BUDGET if now.left < 0 else Topic.SHEET
        what = "Points, already over" if max(was.left, now.left) < 0 else "Points"
        yield from subject.says(topic, what, before, after, now.left < was.left)
        yield from subject.figure("Qi Pool", actor.qi_pool(old), actor.qi_pool(new))
        yield from subject.figure("Health", actor.full_health(old), actor.full_health(new))
        budget = new.paradigm.actor_points.key
        flags = (each for each in actor_problems(actor.actor, now, new) if each.rule != budget)
        yield from subject.flags(actor_problems(actor.actor, was, old), flags)

    def _fx(self, subject: Subject, fx: FX, caster: ActorInPlay | None) -> Iterator[Consequence]:
        both, who = self._both, caster or ORDINARY_PERSON
        yield from subject.cost("Qi", *(price(fx, each).qi for each in both))
        what = "Chance" if caster else "An ordinary person's chance"
        yield from subject.chance(what, *(plan_casting(fx, who, e).chance(e) for e in both))
        old, new = (fx_summary(fx, each) for each in both)
        yield from subject.says(Topic.SHEET, "Effect", old, new)
        yield from subject.flags(*(fx_problems(fx, caster, True, each) for each in both))
