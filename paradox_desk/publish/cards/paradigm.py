"""What the cards of an Actor and of an FX say."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from paradox_desk.base.numbers import percent, plain, signed
from paradox_desk.desk.dossier import Dossier, is_secret
from paradox_desk.desk.ideas.catches import casters_catches, plan_if_resisted
from paradox_desk.publish.cards.paradox import played_by
from paradox_desk.publish.content.blocks import (
    Card,
    Divider,
    Figure,
    Figures,
    ParagraphBlock,
    Span,
    Text,
    TextRole,
    Track,
)
from paradox_desk.publish.content.card_styles import ACTOR
from paradox_desk.publish.content.fx_sentence import area_of, fx_sentences
from paradox_desk.publish.content.fx_terms import duration, fx_terms
from paradox_desk.publish.content.pencil import actor_counts
from paradox_desk.publish.content.tabulating import legend_for, mark, named
from paradox_desk.publish.content.wording import (
    as_sentence,
    aside,
    joined,
    labelled,
    narrators,
    noted,
    words,
)
from paradox_desk.rules.characters.actor import ORDINARY_PERSON, Actor, ActorInPlay
from paradox_desk.rules.characters.fx import (
    FX,
    Casting,
    effects_of,
    is_lasting,
    levels_of,
    modifiers_of,
)
from paradox_desk.rules.characters.picks import Pick
from paradox_desk.rules.dice import Dice, parse_dice
from paradox_desk.rules.paradigm.basics.effects import behaviour_of, behaviours_in
from paradox_desk.rules.paradigm.basics.equipment import carried
from paradox_desk.rules.paradigm.behaviours.fade import Veil
from paradox_desk.rules.paradigm.building.fx_problems import unmet_requirements
from paradox_desk.rules.paradigm.building.pricing import price
from paradox_desk.rules.paradigm.magic.casting import CastingPlan, plan_casting
from paradox_desk.rules.paradigm.magic.delivery import takes_a_subject
from paradox_desk.rules.paradigm.magic.prospects import chance_to_show
from paradox_desk.rules.reasons import Line, total
from paradox_desk.rules.rolls.tests import Test, dice_of
from paradox_desk.rules.rulebook.morality import ASCENSION, DAMNATION
from paradox_desk.rules.rulebook.paradigm import (
    Modifier,
    ModifierBehaviour,
    TraitBehaviour,
)
from paradox_desk.rules.rulebook.rule import Rule, find
from paradox_desk.rules.rulebook.rulebook import Rulebook

_SAID_BY_TERMS = (ModifierBehaviour.REQUIRES_SKILL, ModifierBehaviour.RANGED)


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
        for each in who.begun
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
        strips=(actor_counts(playing, rulebook),),
        blocks=(
            Figures(tuple(attributes)),
            Track("Wicked", "Righteous", DAMNATION, ASCENSION, morality.score),
            *labelled("Skills", joined(skills)),
            *labelled("FX", joined(known)),
            *labelled("Carries", equipment_line(actor, rulebook)),
            *labelled("Belief", words(actor.belief, italic=True)),
            Divider(),
            *labelled("Drawbacks", joined(drawbacks)),
            *labelled("Deeds", joined((start, *deeds))),
            *labelled("Points", aside(f"{spent} ({rules.actor_points.origin.label})")),
        ),
    )


def fx_card(card: Card, held: Dossier, fx: FX, rulebook: Rulebook) -> Card:
    caster = held.caster
    plan = plan_casting(fx, caster or ORDINARY_PERSON, rulebook)
    badges = [Figure(str(price(fx, rulebook).qi), f"Qi{mark(rulebook.paradigm.cost_method)}")]
    if caster and plan.tests and (chance := chance_to_show(fx, caster, rulebook)) is not None:
        badges.append(Figure(percent(chance), "Chance"))
    belief = words(fx.belief, italic=True, quiet=True)
    return replace(
        card,
        subheading=joined((card.subheading, effect_names(fx, rulebook))),
        badges=tuple(badges),
        blocks=(
            ParagraphBlock(fx_sentences(fx, rulebook), TextRole.LEAD),
            *fx_rules(fx, plan, caster, rulebook),
            *([ParagraphBlock(belief)] if belief else []),
        ),
        strips=(fx_terms(fx, plan, rulebook),),
        origin=legend_for(_rules_of(fx, rulebook)),
    )


def effect_names(fx: FX, rulebook: Rulebook) -> Text:
    return words(", ".join(f"{each.name} {pick.level}" for each, pick in effects_of(fx, rulebook)))


def fx_rules(
    fx: FX, plan: CastingPlan, caster: ActorInPlay | None, rulebook: Rulebook
) -> Iterator[ParagraphBlock]:
    """What its player needs besides its sentence and its terms."""
    tests = [told_test(test, caster is not None, rulebook) for test in plan.tests]
    assumed = f"({plan.assumes})" if plan.assumes else ""
    yield from labelled("Roll", noted(joined(tests), assumed))
    if caster and (resisted := plan_if_resisted(fx, caster, rulebook)):
        more = (told_test(test, True, rulebook) for test in resisted.tests[len(plan.tests) :])
        chance = words(percent(resisted.chance(rulebook)), bold=True)
        yield from labelled("On a foe", joined((chance, *more)))
    unmet = unmet_requirements(fx, caster, rulebook) if caster else ()
    yield from labelled("Not yet", *(words(problem.text, bold=True) for problem in unmet))
    parts = [(named(each), each.text) for each in dict(effects_of(fx, rulebook))]
    modifiers = (e for e in modifiers_of(fx, rulebook) if e[0].behaviour not in _SAID_BY_TERMS)
    parts += [(_modifier(*each, fx, rulebook), each[0].text) for each in modifiers]
    said = (joined((name, as_sentence(words(text))), " ") for name, text in parts)
    yield from labelled("Rules", joined(said, " "))
    limits = (words(" ".join(casters_catches(fx, rulebook))), _price(fx, rulebook))
    yield from labelled("Limits", joined(limits, " "))
    if any(isinstance(each, Veil) for each in behaviours_in(fx, rulebook)):
        yield from labelled("Result", noted(_result(fx, caster, rulebook), "(to see through it)"))


def _rules_of(fx: FX, rulebook: Rulebook) -> Iterator[Rule]:
    yield from (rule for rule, _ in (*effects_of(fx, rulebook), *modifiers_of(fx, rulebook)))
    rules = rulebook.paradigm
    yield from filter(None, (rules.cost_method, rulebook.rule("result"), rules.price_of_freedom))


def _modifier(modifier: Modifier, pick: Pick, fx: FX, rulebook: Rulebook) -> Text:
    """Its name, and what was chosen for it."""
    level = "".join(modifier.levels[pick.level - 1 : pick.level])
    if modifier.behaviour is ModifierBehaviour.AREA:
        level = area_of(fx, rulebook)
    elif modifier.behaviour is ModifierBehaviour.LASTING:
        level = duration(fx, rulebook).lower()
    chosen = joined((words(level), words(pick.detail)), ", ")
    return (*named(modifier), Span(" ("), *chosen, Span(")")) if chosen else named(modifier)


def _result(fx: FX, caster: ActorInPlay | None, rulebook: Rulebook) -> Text:
    levels, rule = levels_of(fx), rulebook.rule("result")
    if fx.casting is not Casting.AUTOMATIC:
        result = f"Casting total + {levels}"
    elif caster:
        result = plain(caster.level(TraitBehaviour.WILL, rulebook) + levels)
    else:
        result = f"WILL + {levels}"
    return words(result + (mark(rule) if rule else ""))


def _price(fx: FX, rulebook: Rulebook) -> Text:
    """What it takes to throw off each effect that stays in force."""
    if not takes_a_subject(fx, rulebook):
        return ()
    rule, lasts = rulebook.paradigm.price_of_freedom, is_lasting(fx, rulebook)
    each, prices = parse_dice(rule.value), []
    for effect, pick in effects_of(fx, rulebook):
        kind = behaviour_of(effect.behaviour)
        if kind.stays or (kind.can_last and lasts):
            dice = Dice(each.count * pick.level, each.sides, each.offset * pick.level)
            prices.append(f"{dice} for {effect.name}" if len(fx.effects) > 1 else str(dice))
    said = f"Breaking free{mark(rule)} costs damage: {', '.join(prices)}."
    return words(said if prices else "")


def _known_fx(name: str, fx: FX, caster: ActorInPlay, rulebook: Rulebook) -> Text:
    plan = plan_casting(fx, caster, rulebook)
    odds = chance_to_show(fx, caster, rulebook, plan)
    chance = f", {percent(odds)}" if plan.tests and odds is not None else ""
    return noted(words(name, bold=True), f"{price(fx, rulebook).qi} Qi{chance}")


def equipment_line(actor: Actor, rulebook: Rulebook) -> Text:
    weapons = (noted(words(each.name), each.dice) for each in carried(actor, rulebook))
    return joined((*weapons, words(actor.gear)))


def rolled(lines: Iterable[Line], rulebook: Rulebook) -> str:
    """The dice with everything added in, such as 2d6+3."""
    dice = dice_of(rulebook)
    return str(replace(dice, offset=dice.offset + total(lines)))


def told_test(test: Test, has_caster: bool, rulebook: Rulebook) -> Text:
    dice = dice_of(rulebook)
    own = words(f"{_terms(test.lines)} + {dice}")
    if has_caster:
        own = words(rolled(test.lines, rulebook), bold=True)
    against = words(plain(total(test.against)), bold=True)
    if test.opposed:
        against = words(f"their {_terms(test.against)} + {dice}")
    elif len(test.against) > 1 or test.best_wins or test.against[0].rule == "revealing":
        against = noted(against, f"({_terms(test.against)})")
    return (*words(f"{test.name}:"), Span(" "), *own, Span(" to meet "), *against)


def _terms(lines: Iterable[Line]) -> str:
    said = (f"{'−' if line.amount < 0 else '+'} {line.label}" for line in lines)
    return " ".join(said).removeprefix("+ ")
