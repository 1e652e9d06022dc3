"""The first three promises, for Explicit Steps and Agents."""

from collections.abc import Iterator
from dataclasses import replace
from fractions import Fraction
from itertools import pairwise
from random import Random

from paradox_desk.base.numbers import counted, percent, signed
from paradox_desk.rules.analysis.playtest.findings import (
    Check,
    Example,
    Finding,
    Measure,
    Promise,
    Report,
)
from paradox_desk.rules.analysis.playtest.step_trials import (
    built,
    how_it_fails_as_a_sidestep,
    how_it_plays,
)
from paradox_desk.rules.characters.agent import Agent, Aspect, Feature, Power, exploit_gain
from paradox_desk.rules.characters.toolkit import (
    SWEEPING,
    ExplicitStep,
    behaviours,
    moves_trouble,
    step_cost,
    step_problems,
    why_not_pick,
    with_each_trouble,
)
from paradox_desk.rules.paradox.odds import CHARTED_ADVANTAGE, best_odds, odds_of_each_way
from paradox_desk.rules.paradox.worth import USUAL_TARGET, in_cool, worth_of, worth_of_a_duty
from paradox_desk.rules.rulebook.paradox import (
    HIGHEST_TARGET,
    LOWEST_TARGET,
    ConditionBehaviour,
    PartBehaviour,
    ToolkitPart,
)
from paradox_desk.rules.rulebook.rule import on_offer
from paradox_desk.rules.rulebook.rulebook import Rulebook

_HANDICAPS = (
    PartBehaviour.WORSE_TROUBLE,
    PartBehaviour.NEEDS_FOCUS,
    PartBehaviour.ONCE_PER_SCENE,
    PartBehaviour.ONCE_PER_SESSION,
)
_BETTER_THAN = {
    PartBehaviour.NO_SIDESTEP: PartBehaviour.COSTLY_SIDESTEP,
    PartBehaviour.ONCE_PER_SCENE: PartBehaviour.ONCE_PER_SESSION,
}
_SAMPLES, _MOST_FREE = 600, Fraction(1, 5)
_HUGE_POWER, _MANY = 8, 8


def parts_matter(rulebook: Rulebook, rng: Random) -> Iterator[Report]:
    rules, promise = rulebook.paradox, Promise.PARTS_MATTER
    parts = on_offer(rules.parts)
    for done, part in enumerate(parts):
        is_for_a_friend = part.behaviour is PartBehaviour.FOR_A_FRIEND
        needed = _working_as(rulebook, PartBehaviour.SIDESTEP) if is_for_a_friend else []
        plain, step = (built(rulebook, USUAL_TARGET, e) for e in (needed, [*needed, part]))
        if how_it_plays(step, rulebook) == how_it_plays(plain, rulebook):
            text = "A Step with it was won, lost and aimed at a group just as one without it was."
            example = Example(f"With {part.name}", step)
            yield Finding(promise, f"“{part.name}” does nothing", text, (part.key,), (example,))
        yield done / len(parts)
    yield from _trouble_never_risked(rulebook)
    conditions, degrees = on_offer(rules.conditions), rules.step_degrees
    for condition in conditions:
        worded = len(condition.adjustments)
        if worded < max(degrees.value, 2) and condition.behaviour is not ConditionBehaviour.EDGE:
            yield Finding(
                promise,
                f"A degree of {condition.name} does nothing",
                f"It has {counted(worded, 'worded degree')}, so a higher one offers no other fact.",
                (condition.key, degrees.key),
                (Example(f"For {condition.name}", replace(plain, condition=condition.key)),),
            )
    if not exploit_gain(Feature(), rulebook):
        example = Example("With a Feature", _agent(rulebook, features=_features(rulebook, 1)))
        text = "A won Exploit roll gives no Advantage."
        yield Finding(promise, "Features do nothing", text, ("exploit_advantage",), (example,))
    yield Measure(
        promise,
        f"Played a Step with and without each of {counted(len(parts), 'part')} of the toolkit, "
        f"and read the degrees of {counted(len(conditions), 'condition')}.",
    )


def _trouble_never_risked(rulebook: Rulebook) -> Iterator[Finding]:
    parts = _working_as(rulebook, PartBehaviour.SIDESTEP)
    usual = built(rulebook, LOWEST_TARGET, parts)
    trouble, worst = list(with_each_trouble(usual, rulebook).items())[-1]
    dear, cheap = (step_cost(each, rulebook).cool for each in (usual, worst))
    if cheap >= dear or PartBehaviour.SIDESTEP not in behaviours(worst, rulebook):
        return
    if how_it_fails_as_a_sidestep(worst, rulebook) == how_it_fails_as_a_sidestep(usual, rulebook):
        yield Finding(
            Promise.PARTS_MATTER,
            "A Step kept for Sidesteps never risks its worse trouble",
            f"With the trouble {trouble.name} it costs {cheap} Cool in place of {dear}, and a lost "
            "Sidestep goes just the same. The two parts should exclude each other.",
            (*(part.key for part in parts), "sidesteps"),
            (Example("A cheap Sidestep", worst), Example("The same Sidestep", usual)),
        )


def _working_as(rulebook: Rulebook, *wanted: PartBehaviour) -> list[ToolkitPart]:
    return [part for part in on_offer(rulebook.paradox.parts) if part.behaviour in wanted]


def nothing_free(rulebook: Rulebook, rng: Random) -> Iterator[Report]:
    pairs = list(_better_and_worse(rulebook))
    for done, (better, worse, keys) in enumerate(pairs):
        assert isinstance(better.build, ExplicitStep)
        assert isinstance(worse.build, ExplicitStep)
        high, low = (step_cost(each, rulebook).sum for each in (better.build, worse.build))
        if high <= low:
            yield Finding(
                Promise.NOTHING_FREE,
                f"“{worse.name}” is never the right choice",
                f"“{better.name}” is better in every way, and adds up to {signed(high)} Cool "
                f"against {signed(low)}.",
                keys,
                (better, worse),
            )
        yield done / len(pairs)
    yield from _drawback_for_nothing(rulebook)
    yield from _agents_get_nothing_free(rulebook)
    yield Measure(
        Promise.NOTHING_FREE,
        f"Priced {counted(len(pairs), 'pair')} of Steps, of which one is better in every way, "
        "and tried Agents with huge Powers and endless Aspects, Features and Steps.",
    )


def _better_and_worse(rulebook: Rulebook) -> Iterator[tuple[Example, Example, tuple[str, ...]]]:
    rules, plain = rulebook.paradox, built(rulebook, USUAL_TARGET)
    for pair in pairwise(sorted(rules.target_prices, key=lambda price: price.target)):
        low, high = (Example(each.name, built(rulebook, each.target)) for each in pair)
        yield low, high, tuple(each.key for each in pair)
    moving = tuple(part.key for part in on_offer(rules.parts) if moves_trouble(part))
    troubles = with_each_trouble(plain, rulebook).items()
    for mild, severe in pairwise(Example(f"Trouble: {t.name}", step) for t, step in troubles):
        yield mild, severe, (*moving, rules.step_drawback_limit.key)
    parts = [part for part in on_offer(rules.parts) if not moves_trouble(part)]
    with_it = {each: Example(each.name, built(rulebook, USUAL_TARGET, [each])) for each in parts}
    for part, example in with_it.items():
        without = Example(f"Without {part.name}", plain)
        is_bad = part.behaviour in _HANDICAPS if part.behaviour else part.is_drawback
        yield (without, example, (part.key,)) if is_bad else (example, without, (part.key,))
        for other in parts if part.behaviour in _BETTER_THAN else ():
            if part.behaviour and other.behaviour is _BETTER_THAN[part.behaviour]:
                yield example, with_it[other], (part.key, other.key)


def _drawback_for_nothing(rulebook: Rulebook) -> Iterator[Finding]:
    """Drawbacks are piled on until one takes nothing off."""
    held: list[ToolkitPart] = []
    for part in on_offer(rulebook.paradox.parts):
        if not part.is_drawback or any(map(part.clashes_with, held)):
            continue
        fewer, more = (built(rulebook, LOWEST_TARGET, each) for each in (held, [*held, part]))
        cost = step_cost(more, rulebook)
        if cost.sum == step_cost(fewer, rulebook).sum and not step_problems(more, True, rulebook):
            yield Finding(
                Promise.NOTHING_FREE,
                "Drawbacks past their limit are not flagged",
                f"A Step costs {cost.cool} Cool with “{part.name}” or without it, and is legal.",
                ("step_limit_is_firm", "step_drawback_limit"),
                (Example("Enough drawbacks", fewer), Example("One drawback too many", more)),
            )
            return
        held.append(part)


def _agents_get_nothing_free(rulebook: Rulebook) -> Iterator[Finding]:
    rules, promise = rulebook.paradox, Promise.NOTHING_FREE
    rank, power = rules.highest_aspect_rank.value, Power("Everything", "Always", _HUGE_POWER)
    yields = odds_of_each_way(USUAL_TARGET, _HUGE_POWER, rulebook)
    aspects = tuple(Aspect(f"Aspect {n}", rank) for n in range(1, _MANY + 1))
    steps = tuple(Example(f"Step {n}", built(rulebook, 3)) for n in range(1, _MANY + 1))
    unlimited = [
        (budget.key, text, example)
        for budget, text, example in (
            (
                rules.power_budget,
                f"A {signed(_HUGE_POWER)} Power is legal, and at {USUAL_TARGET}+ yields "
                f"{in_cool(max(each.mean_cool for each in yields))} Cool a roll.",
                Example("A huge Power", _agent(rulebook, powers=(power,))),
            ),
            (
                rules.aspect_budget,
                f"Aspects are unlimited: {_MANY} give {_MANY * rank} Cool in each play session.",
                Example("Endless Aspects", _agent(rulebook, aspects=aspects)),
            ),
            (
                rules.feature_budget,
                "Features are unlimited, and each is another Exploit roll.",
                Example("Endless Features", _agent(rulebook, features=_features(rulebook, _MANY))),
            ),
            (
                rules.step_budget,
                "An Agent may have an Explicit Step for every occasion.",
                Example("Endless Steps", _agent(rulebook), steps),
            ),
        )
        if budget.value is None
    ]
    if unlimited:
        keys, texts, examples = zip(*unlimited, strict=True)
        yield Finding(promise, "Agents have no budget", " ".join(texts), keys, examples)
    [feature] = _features(rulebook, 1)
    lit = replace(feature, spotlight=True)
    if exploit_gain(lit, rulebook) <= exploit_gain(feature, rulebook):
        yield Finding(
            promise,
            "A Spotlight Feature is never the right choice",
            "It works only with the Focus, and gives no more Advantage than any other Feature.",
            (rules.spotlight_advantage.key,),
            (Example("In the Spotlight", _agent(rulebook, features=(lit,))),),
        )
    burn, price = rules.awesome_burn, rules.awesome_price
    if burn.value > price.value:
        text = f"An Awesome is bought for {price.value} Cool, and burned at once for {burn.value}."
        example = Example("Any Agent", _agent(rulebook))
        yield Finding(promise, "Cool buys more Cool", text, (price.key, burn.key), (example,))


def steps_pay(rulebook: Rulebook, rng: Random) -> Iterator[Report]:
    rules, promise, duty = rulebook.paradox, Promise.STEPS_PAY, worth_of_a_duty(rulebook)
    keys = ("step_advantage", "step_degrees", "step_base_cost", "step_least_cost")
    cheapest = {name: (s, worth_of(s, rulebook)) for name, s in _cheapest(rulebook).items()}
    against = f"{in_cool(duty.net_cool)} and {percent(duty.chance)} for a Duty's free Simple Step"
    for name, (step, worth) in cheapest.items():
        if worth.net_cool <= duty.net_cool or worth.chance < duty.chance:
            yield Finding(
                promise,
                f"An Explicit Step {name} is not worth its Cool",
                f"It costs {step_cost(step, rulebook).cool} Cool, nets {in_cool(worth.net_cool)} "
                f"Cool a roll and wins {percent(worth.chance)} at best, against {against}.",
                keys,
                (Example(f"A Step {name}", step),),
            )
    if not any(
        _is_surer(level + rules.step_advantage.value, rulebook) for level in CHARTED_ADVANTAGE
    ):
        yield Finding(
            promise,
            "A dearer Step buys no certainty",
            f"With its own Advantage, a Step at {USUAL_TARGET}+ always wins as often as any other.",
            keys[:1],
            (Example("The surest Step", built(rulebook, LOWEST_TARGET)),),
        )
    yield from _target_bought_back(rulebook)
    yield from _cheap_sweep(rulebook)
    free = []
    for done in range(_SAMPLES):
        if not step_cost(step := _any_step(rulebook, rng), rulebook).cool:
            free.append(step)
        if not done % 20:
            yield done / _SAMPLES
    share = Fraction(len(free), _SAMPLES)
    counting = f"of {_SAMPLES} random Steps at {USUAL_TARGET}+ or better, {percent(share)} are free"
    if share > _MOST_FREE:
        best = min(free, key=lambda each: each.target)
        text = f"Almost all should cost Cool, but {counting}."
        example = Example("A free Step", best)
        yield Finding(
            promise, "Too many Steps are free", text, ("step_free_at", *keys[2:]), (example,)
        )
    if worths := [worth for _, worth in cheapest.values()]:
        yield Measure(
            promise,
            f"The cheapest Steps with no drawback net at least "
            f"{in_cool(min(each.net_cool for each in worths))} Cool a roll and can win "
            f"{percent(min(each.chance for each in worths))}, against {against}.",
        )
    yield Measure(promise, f"{counting[0].upper()}{counting[1:]}.")
    yield _richest_simple_step(rulebook)


def _strongest_power(rulebook: Rulebook) -> int:
    return rulebook.paradox.power_budget.value or _HUGE_POWER


def _with_a_power(step: ExplicitStep, rulebook: Rulebook) -> Fraction:
    advantage = rulebook.paradox.step_advantage.value + _strongest_power(rulebook)
    return best_odds(step.target, advantage, rulebook).win


def _target_bought_back(rulebook: Rulebook) -> Iterator[Finding]:
    limit, plain = rulebook.paradox.step_drawback_limit, built(rulebook, USUAL_TARGET)
    trouble, worst = list(with_each_trouble(built(rulebook, HIGHEST_TARGET), rulebook).items())[-1]
    saved = step_cost(plain, rulebook).sum - step_cost(worst, rulebook).sum
    chance = _with_a_power(worst, rulebook)
    if saved > limit.value and chance >= _with_a_power(plain, rulebook):
        yield Finding(
            Promise.STEPS_PAY,
            "A hard target pays for boons, and a Power buys it back",
            f"A target of {HIGHEST_TARGET}+ and the trouble {trouble.name} take off {saved} Cool, "
            f"though drawbacks may take off only {limit.value}. With a "
            f"{signed(_strongest_power(rulebook))} Power the Step still wins {percent(chance)}.",
            ("step_target_is_drawback", limit.key),
            (Example("A hard target", worst),),
        )


def _cheap_sweep(rulebook: Rulebook) -> Iterator[Finding]:
    """Only its target and its trouble pay for it, so it can be taken at any time, and often."""
    parts, least = _working_as(rulebook, *SWEEPING), max(rulebook.paradox.step_least_cost.value, 1)
    for target in range(LOWEST_TARGET, HIGHEST_TARGET + 1):
        for step in with_each_trouble(built(rulebook, target, parts), rulebook).values():
            cost = step_cost(step, rulebook).cool
            sweeps = behaviours(step, rulebook) >= SWEEPING
            if sweeps and cost <= least and not step_problems(step, False, rulebook):
                yield Finding(
                    Promise.STEPS_PAY,
                    "The cheapest Step buys both certainty and reach",
                    f"For {cost} Cool, as often as its owner likes, it falls on a whole group with "
                    f"no Sidestep. With a {signed(_strongest_power(rulebook))} Power it wins "
                    f"{percent(_with_a_power(step, rulebook))}.",
                    tuple(part.key for part in parts),
                    (Example("No answer for anyone", step),),
                )
                return


def _richest_simple_step(rulebook: Rulebook) -> Measure:
    """That a free Step yields Cool is published, so it breaks no promise."""
    rules, power = rulebook.paradox, _strongest_power(rulebook)
    step = min(on_offer(rules.simple_steps), key=lambda each: each.target)
    in_a_duty = any(step.key in duty.steps for duty in on_offer(rules.duties))
    ways = odds_of_each_way(step.target, power + rules.duty_advantage.value * in_a_duty, rulebook)
    return Measure(
        Promise.STEPS_PAY,
        f"{step.name} is free, and with {'its Duty and ' * in_a_duty}a {signed(power)} Power "
        f"yields {in_cool(max(each.mean_cool for each in ways))} Cool a roll. The Table tells the "
        "Narrator when it is repeated, and the Narrator may deny it.",
    )


def _cheapest(rulebook: Rulebook) -> dict[str, ExplicitStep]:
    """Those that cost Cool and spend their allowance, on the target or on one boon."""
    boons = [part for part in on_offer(rulebook.paradox.parts) if part.cool > 0]
    steps = {f"at {n}+": built(rulebook, n) for n in range(LOWEST_TARGET, USUAL_TARGET + 1)}
    steps |= {f"with “{part.name}”": built(rulebook, USUAL_TARGET, [part]) for part in boons}
    costs = {name: step_cost(step, rulebook) for name, step in steps.items()}
    ranks = {name: (cost.cool, cost.unspent) for name, cost in costs.items() if cost.cool}
    least = min(ranks.values(), default=None)
    return {name: steps[name] for name, rank in ranks.items() if rank == least}


def _is_surer(advantage: int, rulebook: Rulebook) -> bool:
    low, usual = (best_odds(n, advantage, rulebook).win for n in (LOWEST_TARGET, USUAL_TARGET))
    return low > usual


def _any_step(rulebook: Rulebook, rng: Random) -> ExplicitStep:
    """With up to two boons and two drawbacks, as the builder would let them be picked."""
    target, parts = rng.randint(LOWEST_TARGET, USUAL_TARGET), on_offer(rulebook.paradox.parts)
    held: list[ToolkitPart] = []
    for is_drawback in (False, True):
        side = [part for part in parts if part.is_drawback == is_drawback]
        for part in rng.sample(side, min(rng.randint(0, 2), len(side))):
            if not why_not_pick(part, built(rulebook, target, held), rulebook):
                held.append(part)
    return built(rulebook, target, held)


def _features(rulebook: Rulebook, count: int) -> tuple[Feature, ...]:
    duty = on_offer(rulebook.paradox.duties)[0].key
    return tuple(Feature(f"Feature {n}", duty) for n in range(1, count + 1))


def _agent(
    rulebook: Rulebook,
    powers: tuple[Power, ...] = (Power("Training", "It shows"),),
    features: tuple[Feature, ...] = (),
    aspects: tuple[Aspect, ...] = (Aspect("Stubborn"),),
) -> Agent:
    duty = on_offer(rulebook.paradox.duties)[0].key
    return Agent(duty=duty, powers=powers, features=features, aspects=aspects)


CHECKS = (
    Check("Playing each part of an Explicit Step", parts_matter, 0.1),
    Check("Pricing Steps and Agents", nothing_free, 0.1),
    Check("Weighing Explicit Steps against Simple ones", steps_pay, 0.2),
)
