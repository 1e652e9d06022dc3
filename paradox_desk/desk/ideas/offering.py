"""What is offered for an idea: recipes that are fitted to a character, with their figures."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from itertools import chain, islice

from paradox_desk.base.numbers import percent
from paradox_desk.desk.dossier import Dossier
from paradox_desk.desk.ideas.catches import catches, plan_if_resisted
from paradox_desk.desk.ideas.fitting import fitted_fx, fitted_step
from paradox_desk.desk.ideas.matching import matching, suiting
from paradox_desk.desk.ideas.own_words import (
    in_their_words,
    told_plainly,
    with_their_example,
)
from paradox_desk.desk.ideas.recipes import Recipe, vocabulary
from paradox_desk.desk.ideas.shaping import shaped
from paradox_desk.rules.characters.fx import (
    FX,
    EffectPick,
    Reach,
    hand_picked,
    levels_of,
    modifier_label,
)
from paradox_desk.rules.characters.picks import Pick, picked
from paradox_desk.rules.characters.toolkit import ExplicitStep, conditions_of, step_cost
from paradox_desk.rules.paradigm.basics.effects import behaviour_of, fx_summary
from paradox_desk.rules.paradigm.building.idle_parts import suited
from paradox_desk.rules.paradigm.building.pricing import price
from paradox_desk.rules.paradigm.magic.prospects import chance_to_show
from paradox_desk.rules.paradox.worth import worth_of
from paradox_desk.rules.rulebook.paradigm import Effect
from paradox_desk.rules.rulebook.rule import find, on_offer
from paradox_desk.rules.rulebook.rulebook import Rulebook
from paradox_desk.store.records.entries import FXBuild, StepBuild
from paradox_desk.text.folding import matches

MOST_IDEAS = 6


@dataclass(frozen=True)
class Idea:
    """A fitted recipe. `does` is what the rules make of it, and `parts` how it is built."""

    recipe: Recipe
    cost: str
    chance: Fraction | None
    does: str
    parts: str
    caveat: str = ""


def ideas_for(
    typed: str, held: Dossier, rulebook: Rulebook, library: Sequence[Recipe] = ()
) -> list[Idea]:
    """For the FX or Step `held`. With nothing typed, those that suit its owner.

    Those of the campaign's own `library` that have the typed words come first.
    """
    steps = held.step is not None
    if not typed.strip():
        found: Iterator[Recipe] = iter(suiting(_calling(held, rulebook), steps=steps))
    else:
        found = (with_their_example(each, typed) for each in matching(typed, steps=steps))
        found = (shaped(each, typed, rulebook) for each in found)
    ideas = list(islice(filter(None, (_idea(each, held, rulebook) for each in found)), MOST_IDEAS))
    ideas = [replace(each, recipe=told_plainly(each.recipe, typed, rulebook)) for each in ideas]
    ours = (each for each in library if matches(typed, f"{each.name} {each.words}"))
    fitted = filter(None, (_idea(each, held, rulebook) for each in ours))
    return list(islice(chain(fitted, ideas), MOST_IDEAS))


def kinds_for(held: Dossier, rulebook: Rulebook) -> dict[str, str]:
    """The key of each effect or condition on offer, and what it does in plain words."""
    rules = on_offer(rulebook.paradox.conditions if held.step else rulebook.paradigm.effects)
    names, plain = {each.key: each.name for each in rules}, vocabulary().kinds
    return {key: plain.get(key, names[key]) for key in (*plain, *names) if key in names}


def of_a_kind(key: str, typed: str, held: Dossier, rulebook: Rulebook) -> Recipe:
    """A start from one effect or condition, which keeps the typed words."""
    rule = rulebook.rule(key)
    assert rule
    if isinstance(rule, Effect):
        kind = behaviour_of(rule.behaviour)
        pick = EffectPick(key, custom_qi=rule.qi) if kind.priced_by_hand else EffectPick(key)
        lasts = (Pick("modifier.lasting"),) if kind.stays else ()
        fx = FX(
            effects=(pick,), reach=Reach.RANGED if rule.hostile else Reach.SELF, modifiers=lasts
        )
        recipe = Recipe(name=rule.name, fx=suited(fx, rulebook))
    else:
        step = ExplicitStep(condition=key, success="it works", failure="it goes wrong")
        recipe = Recipe(name=rule.name, step=step)
    if typed.strip():
        recipe = shaped(in_their_words(recipe, typed, rulebook), typed, rulebook)
    idea = _idea(recipe, held, rulebook)
    return idea.recipe if idea else recipe


def built_from(recipe: Recipe, held: Dossier) -> Dossier:
    """A name that somebody chose is kept, and so is a tie to the belief."""
    entry = replace(held.entry, name=recipe.name) if held.is_unnamed else held.entry
    build = held.build
    if recipe.fx and isinstance(build, FXBuild):
        build = replace(build, fx=replace(recipe.fx, belief=build.fx.belief))
    if recipe.step and isinstance(build, StepBuild):
        build = replace(build, step=recipe.step)
    return replace(held, entry=entry, build=build)


def _calling(held: Dossier, rulebook: Rulebook) -> str:
    if held.caster:
        return held.caster.actor.belief
    agent = held.owner.agent if held.owner else None
    duty = find(rulebook.paradox.duties, agent.duty) if agent else None
    return duty.name if duty else ""


def _idea(recipe: Recipe, held: Dossier, rulebook: Rulebook) -> Idea | None:
    caster = held.caster
    if recipe.fx and (fx := fitted_fx(recipe.fx, caster, rulebook)):
        modifiers = (modifier_label(*pair) for pair in hand_picked(fx, rulebook))
        caveats = list(catches(fx, rulebook))
        if caster and (resisted := plan_if_resisted(fx, caster, rulebook)):
            caveats.insert(0, f"{percent(resisted.chance(rulebook))} on a foe who resists.")
        if levels_of(fx) < levels_of(recipe.fx):
            caveats.insert(0, "Made weaker, to fit your WILL and Qi.")
        does = fx_summary(fx, rulebook)
        return Idea(
            replace(recipe, fx=fx),
            f"{price(fx, rulebook).qi} Qi",
            chance_to_show(fx, caster, rulebook) if caster else None,
            does[:1].upper() + does[1:],
            " · ".join((fx.casting.label, fx.reach.label, *modifiers)),
            " ".join(caveats),
        )
    if recipe.step and (step := fitted_step(recipe.step, rulebook)):
        parts = (part.name for part, _ in picked(step.parts, rulebook.paradox.parts))
        return Idea(
            replace(recipe, step=step),
            f"{step_cost(step, rulebook).cool} Cool",
            worth_of(step, rulebook).chance,
            f"A win brings {' and '.join(each.name for each in conditions_of(step, rulebook))}",
            " · ".join((f"Roll {step.target}+", *parts)),
        )
    return None
