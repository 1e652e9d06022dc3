"""What a character has to spend, and their ledger in words."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass

from paradox_desk.base.numbers import signed
from paradox_desk.desk.dossier import Dossier
from paradox_desk.rules.advancement import Award, Holding, Purchase, Unit, accounts, cost_of
from paradox_desk.rules.paradox.budget import Allotment
from paradox_desk.rules.rulebook.rulebook import Rulebook
from paradox_desk.store.reader import Reader

_ADVICE = {
    Unit.ADVANCE: "Each buys one more Advantage of a Power, Feature, rank of an Aspect or "
    "Explicit Step. Add it to the sheet.",
    Unit.POINT: "Raise a score or add an FX, and it is paid for.",
}


@dataclass(frozen=True)
class Purse:
    """`left` is under 0 if the sheet has more than was earned. With no budget nothing is spent."""

    unit: Unit
    earned: int
    left: int
    has_budget: bool = True

    @property
    def headline(self) -> str:
        if self.left < 0:
            return f"{self.unit.of(-self.left)} overspent"
        return f"{self.unit.of(self.left)} to spend" if self.left else "Nothing left to spend"

    @property
    def summary(self) -> str:
        return f"{self.unit.of(self.earned)} earned in all. {self.headline}"

    @property
    def advice(self) -> str:
        if not self.has_budget:
            return "This table's rules set no budget for Agents, so advances are only counted."
        return _ADVICE[self.unit] if self.left > 0 else ""


@dataclass(frozen=True)
class LedgerRow:
    """One line of a character's ledger, in words."""

    label: str
    figure: str
    is_heading: bool = False
    award: Award | None = None
    is_over: bool = False


def unit_of(who: Dossier) -> Unit:
    return Unit.ADVANCE if who.agent else Unit.POINT


def session_title(number: int) -> str:
    return f"Session {number}" if number else "Before play"


def purse(who: Dossier, rulebook: Rulebook) -> Purse:
    if points := who.ledger(rulebook):
        return Purse(Unit.POINT, who.earned, points.left)
    allotments = _allotments(who, rulebook)
    left = who.earned - sum(each.over for each in allotments)
    return Purse(Unit.ADVANCE, who.earned, left, any(e.allowed is not None for e in allotments))


def holdings(who: Dossier, rulebook: Rulebook) -> tuple[Holding, ...]:
    """An Agent pays only for what goes beyond the starting budget."""
    points = who.ledger(rulebook)
    if not (who.actor and points):
        return tuple(Holding(e.rule, e.over, e.used) for e in _allotments(who, rulebook))
    from paradox_desk.rules.paradigm.building.pricing import price

    rules, costs = rulebook.paradigm, Counter[str]()
    for line in points.lines:
        costs[line.rule] += line.amount
    fx_rule = rules.qi_per_fx_point.key
    levels = {trait.key: who.actor.actor.level(trait) for trait in rules.traits}
    fx = [Holding(fx_rule, price(e.fx, rulebook).points, sheet=e.id) for e in who.owned if e.fx]
    costs[fx_rule] -= cost_of(fx)
    return (*(Holding(key, cost, levels.get(key, 0)) for key, cost in costs.items() if cost), *fx)


def ledger_rows(reader: Reader, who: Dossier) -> list[LedgerRow]:
    """The latest play session comes first."""
    rulebook, unit = reader.rulebook, unit_of(who)
    budget = 0 if who.agent else rulebook.paradigm.actor_points.value
    tallies = who.advancement.tallies if who.advancement else ()
    sessions = list(accounts(budget, who.awards, tallies, holdings(who, rulebook)))

    def rows() -> Iterator[LedgerRow]:
        for each in reversed(sessions):
            left = f"{unit.of(abs(each.left))} {'over' if each.left < 0 else 'left'}"
            yield LedgerRow(
                session_title(each.session), left, is_heading=True, is_over=each.left < 0
            )
            for given in each.awards:
                yield LedgerRow(given.reason or "An award", signed(given.amount), award=given)
            for bought in each.purchases:
                yield LedgerRow(_worded(reader, who, bought), signed(-bought.cost))
        opening = sessions[0] if sessions else None
        if opening and opening.brought_forward:
            yield LedgerRow("When first made", "", is_heading=True)
            what = "Left unspent" if opening.brought_forward > 0 else "Over the budget"
            yield LedgerRow(what, signed(opening.brought_forward))

    return list(rows())


def _allotments(who: Dossier, rulebook: Rulebook) -> tuple[Allotment, ...]:
    return budget.allotments if (budget := who.budget(rulebook)) else ()


def _worded(reader: Reader, who: Dossier, bought: Purchase) -> str:
    before, after, rulebook = bought.before, bought.after, reader.rulebook
    if after.sheet:
        name = entry.title if (entry := reader.entry(after.sheet)) else "An FX"
        how = "changed" if before.cost and after.cost else "learned" if after.cost else "given up"
        return f"{name}, {how}"
    rules, rule = rulebook.paradigm, rulebook.rule(after.rule)
    names = {each.rule: each.name for each in _allotments(who, rulebook)}
    names |= {rules.qi_per_point.key: "Qi", rules.named_skill.key: "Other skills"}
    names |= {rules.drawback_values.key: "Drawbacks"}
    name = names.get(after.rule) or (rule.name if rule else "A rule that has gone")
    if before.level != after.level:
        return f"{name}, from {before.level} to {after.level}"
    return f"{name}, under changed rules" if after.level else name
