"""What an FX does, as sentences that its player can read aloud."""

from paradox_desk.publish.content.blocks import Span, Text
from paradox_desk.publish.content.wording import as_sentence, joined, words
from paradox_desk.rules.characters.fx import FX, EffectPick, Reach, effects_of
from paradox_desk.rules.paradigm.basics.areas import radius
from paradox_desk.rules.paradigm.basics.effects import behaviour_of, behaviours_in
from paradox_desk.rules.paradigm.magic.landing import trigger_of
from paradox_desk.rules.rulebook.paradigm import Effect
from paradox_desk.rules.rulebook.rulebook import Rulebook


def fx_sentences(fx: FX, rulebook: Rulebook) -> Text:
    """The plain words for what happens come first, and then the rule."""
    said: list[Text] = []
    for place, (effect, pick) in enumerate(effects_of(fx, rulebook)):
        kind, does = (
            behaviour_of(effect.behaviour),
            _does(effect, pick, _whom(fx, rulebook), rulebook),
        )
        own = (pick.looks, "" if kind.reads_its_detail else pick.detail)
        looks = [words(each, italic=True) for each in own]
        if not place and (trigger := trigger_of(fx, rulebook)):
            does = (Span("When "), *words(trigger), Span(", "), *does)
        said += map(as_sentence, filter(None, (*looks, does)))
    return joined(said, " ")


def area_of(fx: FX, rulebook: Rulebook) -> str:
    """Such as "6 m". Empty if it has none."""
    metres = radius(fx, rulebook)
    return f"{metres} m" if metres else ""


def _whom(fx: FX, rulebook: Rulebook) -> str:
    is_for_things = all(each.works_on_things for each in behaviours_in(fx, rulebook))
    what = "a target" if is_for_things else "someone"
    one = {
        Reach.SELF: "yourself",
        Reach.TOUCH: f"{what} you touch",
        Reach.RANGED: f"{what} in range",
        Reach.TETHER: "someone whose Tether you hold",
    }[fx.reach]
    if area_of(fx, rulebook):
        return "those around you" if fx.reach is Reach.SELF else f"those around {one}"
    return one


def _does(effect: Effect, pick: EffectPick, whom: str, rulebook: Rulebook) -> Text:
    kind = behaviour_of(effect.behaviour)
    gives = (kind.summary if kind.reads_its_detail else kind.gives)(effect, pick, rulebook)
    return joined((words(f"use {effect.name} on {whom}"), words(gives, bold=True)), ": ")
