"""What each effect of a successful FX does to its subjects."""

from collections.abc import Sequence
from dataclasses import replace

from paradox_desk.rules.paradigm.actor import ActorInPlay, Magic, NamedFX
from paradox_desk.rules.paradigm.events import MagicWorked
from paradox_desk.rules.paradigm.fx import (
    FX,
    EffectPick,
    effect_dice,
    effect_summary,
    effects_of,
    modifier_level,
)
from paradox_desk.rules.paradigm.health import change_health, hit, roll_amount
from paradox_desk.rules.paradigm.paradigm_rules import Effect, EffectBehaviour, ModifierBehaviour
from paradox_desk.rules.play.dice_source import DiceSource
from paradox_desk.rules.play.machine import Play
from paradox_desk.rules.reasons import Ref, Words
from paradox_desk.rules.rulebook import Rulebook

_VEILS = (EffectBehaviour.FADE, EffectBehaviour.MISKNOWING)
_STAYING = (*_VEILS, EffectBehaviour.PROTECT, EffectBehaviour.BONUS)


def needs_a_named_test(fx: FX, rulebook: Rulebook) -> bool:
    effects = effects_of(fx, rulebook)
    return any(e.behaviour is EffectBehaviour.BONUS and not p.detail.strip() for e, p in effects)


def take_effect(
    play: Play,
    source: DiceSource,
    caster: ActorInPlay,
    held: NamedFX,
    subjects: Sequence[Ref],
    result: int | None,
    test: str,
) -> None:
    """`result` is that of the casting test, and `test` what a Bonus was named for."""
    for effect, pick in effects_of(held.fx, play.rulebook):
        behaviour = effect.behaviour
        if behaviour in (EffectBehaviour.DAMAGE, EffectBehaviour.HEAL):
            healing = behaviour is EffectBehaviour.HEAL
            amount = roll_amount(
                play, source, caster, effect_dice(effect, pick.level), healing=healing
            )
            for subject in subjects:
                (change_health if healing else hit)(play, subject.id, amount)
            continue
        if behaviour is EffectBehaviour.BONUS:
            pick = replace(pick, detail=pick.detail.strip() or test.strip())
        magic = _magic(play, held, effect, pick, result)
        if behaviour is EffectBehaviour.GUARD:
            _leave(play, caster.ref, replace(magic, until=None, others=tuple(subjects)))
            continue
        for subject in subjects:
            if behaviour is EffectBehaviour.REVEAL:
                _see_through(play, caster.ref, subject, held.ref)
            elif behaviour in _STAYING or _lasting_turns(held.fx, play.rulebook):
                _leave(play, subject, magic)
            else:
                _tell(play, subject, held.ref, magic.summary)


def _lasting_turns(fx: FX, rulebook: Rulebook) -> int:
    level, rules = modifier_level(fx, ModifierBehaviour.LASTING, rulebook), rulebook.paradigm
    minutes = rules.lasting_minutes.value[:level]
    return minutes[-1] * rules.turns_per_minute.value if minutes else 0


def _magic(
    play: Play, held: NamedFX, effect: Effect, pick: EffectPick, result: int | None
) -> Magic:
    turns = _lasting_turns(held.fx, play.rulebook)
    waits = effect.behaviour is EffectBehaviour.BONUS and not turns
    summary = effect_summary(effect, pick)
    if effect.behaviour in _VEILS:
        summary = f"{effect.name} {pick.level}" + ("" if result is None else f", result {result}")
    return Magic(
        fx=held.ref,
        sheet=held.ref.id,
        summary=summary,
        behaviour=effect.behaviour,
        levels=pick.level,
        amount=effect.amount * pick.level,
        test=pick.detail if effect.behaviour is EffectBehaviour.BONUS else "",
        result=result,
        until=None if waits else play.table.clock + max(turns, 1),
    )


def _leave(play: Play, subject: Ref, magic: Magic) -> None:
    """Casting it again renews it, and an Actor keeps up one Guard at a time."""

    def is_replaced(old: Magic) -> bool:
        if old.behaviour is not magic.behaviour:
            return False
        renewed = (old.sheet, old.test) == (magic.sheet, magic.test)
        if magic.behaviour in (EffectBehaviour.CUSTOM, None):
            renewed = renewed and old.summary == magic.summary
        return renewed or magic.behaviour is EffectBehaviour.GUARD

    kept = (old for old in play.actors[subject.id].state.magic if not is_replaced(old))
    play.set_actor(subject.id, magic=(*kept, magic))
    _tell(play, subject, magic.fx, magic.summary)


def _see_through(play: Play, seer: Ref, subject: Ref, fx: Ref) -> None:
    """The veil still stands against everyone else."""
    actor = play.actors[subject.id]
    magic = tuple(
        replace(each, others=(*each.others, seer))
        if each.behaviour in _VEILS and seer not in each.others
        else each
        for each in actor.state.magic
    )
    play.set_actor(subject.id, magic=magic)
    _tell(play, subject, fx, "seen as they are" if actor.under(*_VEILS) else "nothing is veiled")


def _tell(play: Play, subject: Ref, fx: Ref, what: str) -> None:
    play.tell(MagicWorked(who=subject, fx=fx, what=Words(what, fx.id)))
