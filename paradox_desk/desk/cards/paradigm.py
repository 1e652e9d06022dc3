"""What the cards of an Actor and of an FX say."""

from collections.abc import Iterable
from dataclasses import replace

from paradox_desk.desk.cards.blocks import Card, Figure, Figures, Paragraph, Text, TextRole, Track
from paradox_desk.desk.cards.card_styles import ACTOR
from paradox_desk.desk.cards.paradox import played_by
from paradox_desk.desk.cards.pencil import actor_ticks
from paradox_desk.desk.cards.secrets import is_secret
from paradox_desk.desk.cards.wording import aside, joined, labelled, narrators, noted, words
from paradox_desk.desk.entries.dossier import Dossier
from paradox_desk.rules.numbers import counted, percent, plain, signed
from paradox_desk.rules.paradigm.actor import ORDINARY_PERSON, Actor, ActorInPlay
from paradox_desk.rules.paradigm.casting import plan_casting
from paradox_desk.rules.paradigm.effects import effect_rule, effect_summary
from paradox_desk.rules.paradigm.equipment import carried
from paradox_desk.rules.paradigm.fx import FX, EffectPick, effects_of
from paradox_desk.rules.paradigm.fx_problems import unmet_requirements
from paradox_desk.rules.paradigm.landing import how_it_waits
from paradox_desk.rules.paradigm.morality import ASCENSION, DAMNATION
from paradox_desk.rules.paradigm.paradigm_rules import Effect
from paradox_desk.rules.paradigm.pricing import ModifierLine, price
from paradox_desk.rules.paradigm.tests import Test, dice_of
from paradox_desk.rules.reasons import Line, total
from paradox_desk.rules.rule import find
from paradox_desk.rules.rulebook import Rulebook


def actor_card(card: Card, who: Dossier, playing: ActorInPlay, rulebook: Rulebook) -> Card:
    actor, morality, rules = playing.actor, playing.state.morality, rulebook.paradigm
    faction, points = find(rules.factions, actor.faction), who.ledger(rulebook)
    held = (each for each in rules.attributes if actor.level(each) or not each.retired)
    attributes = [Figure(plain(actor.level(each)), each.name) for each in held]
    levels = [(each.name, actor.level(each)) for each in (*rules.skills, rules.rulebender)]
    levels += [(skill.name or "Skill", skill.level) for skill in actor.named_skills]
    skills = [
        joined((words(name), words(plain(level), bold=True)), " ")
        for name, level in levels
        if level
    ]
    known = [
        narrators(_known_fx(each.entry.title, each.fx, playing, rulebook), is_secret(each))
        for each in who.owned
        if each.fx
    ]
    drawbacks = [
        noted(words(each.name or "Drawback"), f"({each.points})") for each in actor.drawbacks
    ]
    deeds = [noted(words(deed.what), f"({signed(deed.score)})") for deed in morality.deeds]
    start = aside(f"Began at {signed(morality.start)}") if morality.start and deeds else ()
    spent = f"{plain(points.spent)} of {points.budget}" if points else ""
    if actor.extra_qi:
        spent += f", with {actor.extra_qi} more Qi"
    side = words(faction.name if faction else actor.faction)
    return replace(
        card,
        style=ACTOR,
        subheading=joined((words(morality.fate.title()), side, played_by(actor.player))),
        badges=(
            Figure(plain(playing.qi_pool(rulebook)), "Qi Pool"),
            Figure(plain(playing.full_health(rulebook)), "Health"),
        ),
        strips=(actor_ticks(playing, rulebook),),
        blocks=(
            Figures(tuple(attributes)),
            Track("Wicked", "Righteous", DAMNATION, ASCENSION, morality.score),
            *labelled("Belief", words(actor.belief, italic=True)),
            *labelled("Skills", joined(skills)),
            *labelled("FX", joined(known)),
            *labelled("Carries", equipment_line(actor, rulebook)),
            *labelled("Drawbacks", joined(drawbacks)),
            *labelled("Deeds", joined((start, *deeds))),
            *labelled("Points", aside(f"{spent} ({rules.actor_points.origin.label})")),
        ),
    )


def fx_card(card: Card, held: Dossier, fx: FX, rulebook: Rulebook) -> Card:
    caster, cost = held.caster, price(fx, rulebook)
    plan = plan_casting(fx, caster or ORDINARY_PERSON, rulebook)
    badges = [Figure(str(cost.qi), "Qi")]
    if plan.cast:
        badges.append(Figure(plain(total(plan.cast.against)), "Difficulty"))
    if caster and plan.tests:
        badges.append(Figure(percent(plan.chance(rulebook)), "Chance"))
    tests = [told_test(test, caster is not None, rulebook) for test in plan.tests]
    assumes = aside(f"Figures are {plan.assumes}." if plan.assumes else "")
    unmet = unmet_requirements(fx, caster, rulebook) if caster else ()
    stages = [f"{stage.label} {'≈' if stage.rounding else '='} {stage.qi}" for stage in cost.stages]
    working = f"{'. '.join(stages)} Qi, {counted(cost.points, 'point')}"
    origin = rulebook.paradigm.cost_method.origin.label
    rules = [effect_rule(*each, rulebook) for each in effects_of(fx, rulebook)]
    in_play = words(" ".join(filter(None, (*rules, how_it_waits(fx, rulebook)))))
    return replace(
        card,
        subheading=joined((card.subheading, words(fx.casting.label), words(fx.reach.label))),
        badges=tuple(badges),
        blocks=(
            *(Paragraph(effect_line(*each), TextRole.LEAD) for each in effects_of(fx, rulebook)),
            *labelled("In play", in_play),
            *labelled("Belief", words(fx.belief, italic=True)),
            *labelled("Casting", *(tests or [words("Works with no test.")]), assumes),
            *labelled("Not yet", *(words(problem.text, bold=True) for problem in unmet)),
            *labelled("Markups", _modifiers(each for each in cost.modifiers if each.value > 0)),
            *labelled("Discounts", _modifiers(each for each in cost.modifiers if each.value <= 0)),
            *labelled("Cost", aside(f"{working} ({origin})"), role=TextRole.SMALL),
        ),
    )


def _known_fx(name: str, fx: FX, caster: ActorInPlay, rulebook: Rulebook) -> Text:
    plan = plan_casting(fx, caster, rulebook)
    chance = f", {percent(plan.chance(rulebook))}" if plan.tests else ""
    return noted(words(name, bold=True), f"{price(fx, rulebook).qi} Qi{chance}")


def equipment_line(actor: Actor, rulebook: Rulebook) -> Text:
    weapons = (noted(words(each.name), each.dice) for each in carried(actor, rulebook))
    return joined((*weapons, words(actor.gear)))


def effect_line(effect: Effect, pick: EffectPick) -> Text:
    name = words(f"{effect.name} {pick.level}", bold=True)
    return joined((name, words(effect_summary(effect, pick))))


def _modifiers(lines: Iterable[ModifierLine]) -> Text:
    return joined(noted(words(line.label), f"({signed(line.value)})") for line in lines)


def told_test(test: Test, has_caster: bool, rulebook: Rulebook) -> Text:
    dice = dice_of(rulebook)
    own = _terms(test.lines) + (f" ({plain(total(test.lines))})" if has_caster else "")
    against = plain(total(test.against))
    if test.opposed:
        against = f"their {_terms(test.against)} ({against}) + {dice}"
    elif len(test.against) > 1:
        against += f" ({_terms(test.against)})"
    return joined((words(test.name, bold=True), words(f"{own} + {dice} against {against}")))


def _terms(lines: Iterable[Line]) -> str:
    return " + ".join(line.label for line in lines)
