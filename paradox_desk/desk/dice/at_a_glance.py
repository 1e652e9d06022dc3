"""A character in few words, for the sheet that is played from."""

from collections.abc import Iterator
from dataclasses import dataclass

from paradox_desk.base.numbers import counted, percent, signed
from paradox_desk.desk.dice.ready_steps import ready_steps
from paradox_desk.desk.dossier import Dossier
from paradox_desk.rules.characters.actor import ActorInPlay
from paradox_desk.rules.rulebook.rule import find, on_offer
from paradox_desk.rules.rulebook.rulebook import Rulebook
from paradox_desk.text import readable


@dataclass(frozen=True)
class GlanceCard:
    """A Step or an FX. `key` is that of its action, which is an entry's id if it `is_an_entry`."""

    key: str
    name: str
    cost: str
    terms: str
    does: str
    is_an_entry: bool = True


def title_of(who: Dossier, rulebook: Rulebook) -> str:
    if who.actor:
        faction = find(rulebook.paradigm.factions, who.actor.actor.faction)
        parts = "Paradigm Actor", faction.name if faction else "", who.actor.state.morality.fate
        return " · ".join(each[:1].upper() + each[1:] for each in parts if each)
    duty = find(rulebook.paradox.duties, who.agent.duty) if who.agent else None
    return f"Paradox Agent · {duty.name}" if duty else "Paradox Agent"


def summary_of(who: Dossier, rulebook: Rulebook) -> str:
    """An Actor's attributes and skills, or an Agent's Powers, Features and Aspects, a line each."""
    lines: dict[str, list[str]] = {}
    if who.actor:
        actor, rules = who.actor.actor, rulebook.paradigm
        skills = [(e.name, actor.level(e)) for e in (*rules.skills, rules.rulebender)]
        skills += ((e.name, e.level) for e in actor.named_skills if e.name.strip())
        lines[""] = [f"{e.name}\xa0{actor.level(e)}" for e in on_offer(rules.attributes)]
        lines["Skills: "] = [f"{name}\xa0{level}" for name, level in skills if level]
    elif agent := who.agent:
        lines["Powers: "] = [f"{e.name}\xa0{signed(e.advantage)}" for e in agent.powers if e.name]
        lines["Features: "] = [e.name for e in agent.features if e.name]
        lines["Aspects: "] = [f"{e.name}\xa0({e.rank})" for e in agent.aspects if e.name]
    return "\n".join(lead + " · ".join(map(readable, each)) for lead, each in lines.items() if each)


def cards_of(who: Dossier, rulebook: Rulebook) -> list[GlanceCard]:
    """An Actor's FX, or an Agent's Explicit Steps and those of its Duty."""
    if who.actor:
        return list(_fx_cards(who, who.actor, rulebook))
    return [
        GlanceCard(
            step.key,
            readable(step.ref.name),
            f"{step.cost} Cool" if step.cost else "Free",
            f"{step.target}+ · {percent(each.chance)} · {step.condition_names}",
            readable(step.sentence),
            step.is_explicit,
        )
        for each in ready_steps(who, rulebook)
        if (step := each.step).is_explicit or each.advantage
    ]


def _fx_cards(who: Dossier, actor: ActorInPlay, rulebook: Rulebook) -> Iterator[GlanceCard]:
    # Paradigm's rules load only for an Actor.
    from paradox_desk.rules.paradigm.basics.effects import fx_summary
    from paradox_desk.rules.paradigm.building.pricing import price

    for held in who.begun:
        if fx := held.fx:
            uses = actor.uses_of(held.id)
            stored = f"{counted(uses, 'use')} stored" if uses else ""
            yield GlanceCard(
                held.id,
                readable(held.entry.title),
                f"{price(fx, rulebook).qi} Qi",
                " · ".join(filter(None, (stored, fx.casting.label, fx.reach.label))),
                readable(fx_summary(fx, rulebook)),
            )
