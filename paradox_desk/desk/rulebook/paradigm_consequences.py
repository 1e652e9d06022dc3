"""What a change of rules would do to FX and Actors."""

from collections.abc import Iterator, Sequence

from paradox_desk.desk.dossier import Dossier
from paradox_desk.desk.rulebook.chances import Chances
from paradox_desk.desk.rulebook.consequence import Consequence, Subject, Topic
from paradox_desk.desk.rulebook.holdings import owner_name
from paradox_desk.desk.rulebook.sections import placed
from paradox_desk.rules.numbers import plain
from paradox_desk.rules.paradigm.actor import ORDINARY_PERSON, ActorInPlay
from paradox_desk.rules.paradigm.casting import plan_casting
from paradox_desk.rules.paradigm.fx import FX, effect_summary, effects_of
from paradox_desk.rules.paradigm.points import actor_problems
from paradox_desk.rules.paradigm.pricing import price
from paradox_desk.rules.paradigm.tests import Test, chance
from paradox_desk.rules.rulebook import Rulebook

# Planning tests and looking for flags are the slow parts, so each is spared where it cannot differ.
# Apart from what an FX itself picks, these reach it only through its price or the dice.
_THROUGH_PRICE_OR_DICE = {
    *("principles", "effects", "modifiers", "deeds", "weapons", "factions"),
    *("test_dice", "cost_method", "round_up_from", "percent_floor", "qi_per_difficulty"),
    *("actor_points", "qi_per_fx_point", "qi_per_point", "health_per_body"),
}
_ONLY_FLAG = {"bonus_limit", "discount_limit", "qi_per_will"}
_ONLY_TEST = {"distances", "usual_distance"}
_EVEN_TEST = Test("", (), ())


class ParadigmChange:
    def __init__(self, old: Rulebook, new: Rulebook) -> None:
        self._old, self._new = old, new
        self._was, self._is = Chances(old), Chances(new)
        changed = {
            rule.key: section.name
            for section, rule in placed(new)
            if section.game == "paradigm" and rule != old.rule(rule.key)
        }
        self._changed = changed.keys()
        further = set(changed.values()) - _THROUGH_PRICE_OR_DICE
        self._may_flag_any = bool(further - _ONLY_TEST)
        self._may_retest_any = bool(further - _ONLY_FLAG)
        self._same_dice = old.paradigm.test_dice.value == new.paradigm.test_dice.value
        self._pools: dict[str, int] = {}

    def consequences(self, held: Sequence[Dossier]) -> Iterator[Consequence]:
        even = (chance(_EVEN_TEST, each) for each in (self._old, self._new))
        yield from Subject("Any test", "Everyone").chance("Chance, when evenly matched", *even)
        for each in held:
            subject = Subject(each.entry.title, owner_name(each))
            if fx := each.fx:
                yield from self._fx(subject, each, fx)
            elif actor := each.actor:
                yield from self._actor(subject, each, actor)

    def _actor(self, subject: Subject, held: Dossier, actor: ActorInPlay) -> Iterator[Consequence]:
        old, new = self._old, self._new
        was, now = held.ledger(old), held.ledger(new)
        assert was is not None
        assert now is not None
        before, after = (f"{plain(each.spent)} of {each.budget}" for each in (was, now))
        topic = Topic.BUDGET if now.left < 0 else Topic.SHEET
        what = "Points, already over" if max(was.left, now.left) < 0 else "Points"
        yield from subject.says(topic, what, before, after, now.left < was.left)
        yield from subject.figure("Qi Pool", actor.qi_pool(old), actor.qi_pool(new))
        yield from subject.figure("Health", actor.full_health(old), actor.full_health(new))
        budget = new.paradigm.actor_points.key
        flags = (each for each in actor_problems(actor.actor, now, new) if each.rule != budget)
        yield from subject.flags(actor_problems(actor.actor, was, old), flags)

    def _fx(self, subject: Subject, held: Dossier, fx: FX) -> Iterator[Consequence]:
        old, new, caster = self._old, self._new, held.caster
        was, now = price(fx, old), price(fx, new)
        yield from subject.cost("Qi", was.qi, now.qi)
        has_changed_effect = any(pick.key in self._changed for pick in fx.effects)
        is_rebuilt = has_changed_effect or any(pick.key in self._changed for pick in fx.modifiers)
        is_retested, harder_by = is_rebuilt or self._may_retest_any, now.difficulty - was.difficulty
        if is_retested or harder_by or not self._same_dice:
            who = caster or ORDINARY_PERSON
            plan = plan_casting(fx, who, old)
            to_be = (plan_casting(fx, who, new), 0) if is_retested else (plan, harder_by)
            what = "Chance" if caster else "An ordinary person's chance"
            yield from subject.chance(what, self._was.of(plan), self._is.of(*to_be))
        if has_changed_effect:
            yield from subject.says(Topic.SHEET, "Effect", _does(fx, old), _does(fx, new))
        if self._may_flag_any or is_rebuilt or (caster and was.qi <= self._pool(caster) < now.qi):
            yield from subject.flags(held.problems(old), held.problems(new))

    def _pool(self, caster: ActorInPlay) -> int:
        if caster.ref.id not in self._pools:
            self._pools[caster.ref.id] = caster.qi_pool(self._new)
        return self._pools[caster.ref.id]


def _does(fx: FX, rulebook: Rulebook) -> str:
    return "; ".join(effect_summary(*pair) for pair in effects_of(fx, rulebook))
