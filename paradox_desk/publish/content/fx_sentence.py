"""What an FX does, as sentences that its player can read aloud."""

import re
from collections.abc import Iterator

from paradox_desk.base.numbers import counted, signed
from paradox_desk.publish.content.blocks import Span, Text
from paradox_desk.publish.content.wording import as_sentence, joined, words
from paradox_desk.rules.characters.fx import (
    FX,
    EffectPick,
    Reach,
    effect_dice,
    effects_of,
    hand_picked,
)
from paradox_desk.rules.paradigm.basics.effects import behaviour_of, behaviours_in
from paradox_desk.rules.paradigm.basics.questions import Enquiry
from paradox_desk.rules.paradigm.magic.landing import trigger_of
from paradox_desk.rules.rulebook.paradigm import Effect, ModifierBehaviour
from paradox_desk.rules.rulebook.rulebook import Rulebook

_SAYS = {"effect.influence": "plant a thought of *up to {measure}* in the mind of {whom}"}
"""For an effect with no behaviour. Any other is said in the rulebook's own words."""
_MEASURE = re.compile(r"# ?[^\W\d]+")
_SLOT = re.compile(r"\{(\w+)\}")


def fx_sentences(fx: FX, rulebook: Rulebook) -> Text:
    """The rule comes first, and then the player's own words for it."""
    said: list[Text] = []
    for place, (effect, pick) in enumerate(effects_of(fx, rulebook)):
        kind, does = behaviour_of(effect.behaviour), _does(effect, pick, _whom(fx, rulebook))
        own = (pick.looks, "" if kind.reads_its_detail else pick.detail)
        looks = [words(each, italic=True) for each in own]
        first, *others = filter(None, (*looks, does) if kind.priced_by_hand else (does, *looks))
        if not place and (trigger := trigger_of(fx, rulebook)):
            first = (Span("When "), *words(trigger), Span(", "), *first)
        said += map(as_sentence, (first, *others))
    return joined(said, " ")


def area_of(fx: FX, rulebook: Rulebook) -> str:
    """Such as "6 m". Empty if it has none."""
    for modifier, pick in hand_picked(fx, rulebook):
        if modifier.behaviour is ModifierBehaviour.AREA:
            named = modifier.levels[pick.level - 1 : pick.level]
            return named[0] if named else f"Level {pick.level}"
    return ""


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


def _does(effect: Effect, pick: EffectPick, whom: str) -> Text:
    kind, amount = behaviour_of(effect.behaviour), effect.amount * pick.level
    template, measure = kind.says or _SAYS.get(effect.key), _MEASURE.search(effect.scale)
    if not template or ("{measure}" in template and not measure):
        gives = words(kind.gives(effect, pick))
        return joined((words(f"use {effect.name} on {whom}"), gives), ": ")
    detail, more = pick.detail.strip().rstrip("."), pick.level - 1
    asked = kind.questions(pick.level) if isinstance(kind, Enquiry) else 0
    slots = {
        "whom": whom,
        "amount": f"{amount:,}",
        "measure": measure[0].replace("#", f"{amount:,}") if measure else "",
        "dice": str(effect_dice(effect, pick.level)) if effect.dice else "",
        "plus": signed(amount),
        "minus": signed(-amount),
        "test": detail or "one test that you name",
        "even": f", even against {detail}" if detail else "",
        "ask": f", and ask {counted(asked, 'question')}" if asked else "",
        "allies": f", and let {counted(more, 'ally', 'allies')} see too" if more else "",
        "result": f", with {signed(effect.amount * more)} to the result" if more else "",
    }
    return tuple(_filled(template, slots))


def _filled(template: str, slots: dict[str, str]) -> Iterator[Span]:
    """Only the template has marks. What fills a slot is a person's words, and stays so."""
    for place, stretch in enumerate(template.split("*")):
        for number, piece in enumerate(_SLOT.split(stretch)):
            if number % 2:
                yield from words(slots[piece], bold=bool(place % 2))
            elif piece:
                yield Span(piece, bold=bool(place % 2))
