"""What a change of rules would do to FX and Actors."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from paradox_desk.desk.entries.dossier import Dossier
from paradox_desk.desk.rulebook.chances import Chances
from paradox_desk.desk.rulebook.consequence import Consequence, Subject, Topic
from paradox_desk.desk.rulebook.costs import Cost, Costs
from paradox_desk.desk.rulebook.holdings import owner_name
from paradox_desk.desk.rulebook.origins import says_the_same
from paradox_desk.desk.rulebook.retiring import keeping, retiring_traits
from paradox_desk.desk.rulebook.sections import placed
from paradox_desk.rules.numbers import plain
from paradox_desk.rules.paradigm.actor import ORDINARY_PERSON, ActorInPlay
from paradox_desk.rules.paradigm.fx import FX, Casting, effect_summary, effects_of
from paradox_desk.rules.paradigm.paradigm_rules import Modifier
from paradox_desk.rules.paradigm.points import Ledger, actor_problems, ledger
from paradox_desk.rules.paradigm.tests import Test, chance
from paradox_desk.rules.rule import Rule
from paradox_desk.rules.rulebook import Rulebook

# Looking for flags is slow, so it is spared where they cannot differ. Apart from what an FX itself
# picks, these can flag it only by its price.
_NO_FLAG_OF_THEIR_OWN = {
    *("principles", "effects", "modifiers", "deeds", "weapons", "factions"),
    *("test_dice", "cost_method", "round_up_from", "percent_floor", "qi_per_difficulty"),
    *("actor_points", "qi_per_fx_point", "qi_per_point", "health_per_body"),
    *("distances", "usual_distance"),
}
_NO_BEARING_ON_A_SHEET = _NO_FLAG_OF_THEIR_OWN - {"actor_points", "qi_per_point", "health_per_body"}
_EVEN_TEST = Test("", (), ())


class ParadigmChange:
    def __init__(self, old: Rulebook, new: Rulebook) -> None:
        self._old, self._new = old, new
        self._was, self._is = Chances(old), Chances(new)
        changed = [
            (section.name, rule)
            for section, rule in placed(new)
            if section.game == "paradigm" and rule != old.rule(rule.key)
        ]
        self._rebuilt = {rule.key for _, rule in changed if not _is_only_revalued(rule, old)}
        self._may_flag_any = any(name not in _NO_FLAG_OF_THEIR_OWN for name, _ in changed)
        self._same_sheets = all(name in _NO_BEARING_ON_A_SHEET for name, _ in changed)
        self._retiring = retiring_traits(old, new)
        self._costs: dict[str, tuple[Cost, Cost]] = {}
        self._casters: dict[str | None, ActorInPlay] = {}
        self._pools: dict[str, int] = {}

    def consequences(self, held: Sequence[Dossier]) -> Iterator[Consequence]:
        even = (chance(_EVEN_TEST, each) for each in (self._old, self._new))
        yield from Subject("Any test", "Everyone").chance("Chance, when evenly matched", *even)
        was, now = Costs(self._old), Costs(self._new)
        for each in held:
            if fx := each.fx:
                self._costs[each.id] = was.of(fx), now.of(fx)
            elif actor := each.actor:
                self._casters[each.id] = replace(actor, actor=keeping(actor.actor, self._retiring))
                self._pools[each.id] = actor.qi_pool(self._new)
        for each in held:
            subject = Subject(each.entry.title, owner_name(each))
            if fx := each.fx:
                yield from self._fx(subject, each, fx)
            elif actor := self._casters.get(each.id):
                yield from self._actor(subject, each, actor)

    def _actor(self, subject: Subject, held: Dossier, actor: ActorInPlay) -> Iterator[Consequence]:
        old, new = self._old, self._new
        costs = [self._costs[each.id] for each in held.owned if each.fx]
        bare = ledger(actor.actor, (), old)
        was = _with_fx(bare, sum(cost.points for cost, _ in costs))
        bare = bare if self._same_sheets else ledger(actor.actor, (), new)
        now = _with_fx(bare, sum(cost.points for _, cost in costs))
        before, after = (f"{plain(each.spent)} of {each.budget}" for each in (was, now))
        topic = Topic.BUDGET if now.left < 0 else Topic.SHEET
        what = "Points, already over" if max(was.left, now.left) < 0 else "Points"
        yield from subject.says(topic, what, before, after, now.left < was.left)
        if self._same_sheets:
            return
        yield from subject.figure("Qi Pool", actor.qi_pool(old), actor.qi_pool(new))
        yield from subject.figure("Health", actor.full_health(old), actor.full_health(new))
        budget = new.paradigm.actor_points.key
        flags = (each for each in actor_problems(actor.actor, now, new) if each.rule != budget)
        yield from subject.flags(actor_problems(actor.actor, was, old), flags)

    def _fx(self, subject: Subject, held: Dossier, fx: FX) -> Iterator[Consequence]:
        old, new, caster = self._old, self._new, self._casters.get(held.entry.owner)
        was, now = self._costs[held.id]
        yield from subject.cost("Qi", was.qi, now.qi)
        who = caster or ORDINARY_PERSON
        yield from subject.chance(
            "Chance" if caster else "An ordinary person's chance",
            self._was.of(fx, who, was.difficulty),
            self._is.of(fx, who, now.difficulty),
        )
        has_changed_effect = any(pick.key in self._rebuilt for pick in fx.effects)
        if has_changed_effect:
            yield from subject.says(Topic.SHEET, "Effect", _does(fx, old), _does(fx, new))
        is_ritual = fx.casting is Casting.RITUAL
        if (
            self._may_flag_any
            or has_changed_effect
            or any(pick.key in self._rebuilt for pick in fx.modifiers)
            or now.passes_discount_limit > was.passes_discount_limit
            or (caster and not is_ritual and was.qi <= self._pools[caster.ref.id] < now.qi)
        ):
            yield from subject.flags(held.problems(old), held.problems(new))


def _is_only_revalued(rule: Rule, old: Rulebook) -> bool:
    was = old.rule(rule.key)
    if not (isinstance(was, Modifier) and isinstance(rule, Modifier)):
        return False
    return says_the_same(was, replace(rule, value=was.value))


def _with_fx(bare: Ledger, points: int) -> Ledger:
    return Ledger(bare.lines, bare.spent + points, bare.budget)


def _does(fx: FX, rulebook: Rulebook) -> str:
    return "; ".join(effect_summary(*pair) for pair in effects_of(fx, rulebook))
