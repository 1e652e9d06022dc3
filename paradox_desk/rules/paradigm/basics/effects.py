"""What an effect's behaviour can say: how it is worded, how it is tested, and how it is played.

Each `EffectBehaviour` has a module of its name in `behaviours/`, whose `BEHAVIOUR` says it. Those
modules draw on the rest of the rules, which reach them only through `behaviour_of`.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cache
from importlib import import_module
from typing import Literal, NamedTuple

from paradox_desk.rules.characters.actor import ActorInPlay, Magic, NamedFX, Outlay
from paradox_desk.rules.characters.fx import (
    FX,
    EffectPick,
    effects_of,
    is_lasting,
    lasting_turns,
    levels_of,
)
from paradox_desk.rules.paradigm.basics.events import MagicWorked
from paradox_desk.rules.paradigm.basics.magic_events import MagicCameToNothing
from paradox_desk.rules.paradigm.basics.things import enchant, fact_of, mark
from paradox_desk.rules.reasons import Line, Problem, Ref, Words
from paradox_desk.rules.rulebook.paradigm import Effect, EffectBehaviour
from paradox_desk.rules.rulebook.rulebook import Rulebook
from paradox_desk.rules.table.dice_source import DiceSource
from paradox_desk.rules.table.machine import Play
from paradox_desk.rules.table.under_way import Destination


@dataclass(frozen=True)
class Spell:
    """One casting of an FX that has worked, with its casting `total` and what was paid for it."""

    caster: ActorInPlay
    held: NamedFX
    total: int
    outlay: Outlay | None = None


@dataclass(frozen=True)
class Landing:
    """One effect of a spell, as it reaches its subjects. Those `forced` resisted it."""

    play: Play
    source: DiceSource
    spell: Spell
    aim: Destination
    effect: Effect
    pick: EffectPick
    subjects: tuple[Ref, ...]
    forced: tuple[Ref, ...] = ()

    @property
    def caster(self) -> ActorInPlay:
        return self.spell.caster

    @property
    def held(self) -> NamedFX:
        return self.spell.held

    @property
    def is_lasting(self) -> bool:
        return is_lasting(self.held.fx, self.play.rulebook)

    @property
    def summary(self) -> str:
        return effect_summary(self.effect, self.pick, self.play.rulebook)

    def tell(self, subject: Ref, what: str) -> None:
        fx = self.held.ref
        self.play.tell(MagicWorked(who=subject, fx=fx, what=Words(what, fx.id)))

    def fail(self, subject: Ref, why: str) -> None:
        fx = self.held.ref
        self.play.tell(MagicCameToNothing(who=subject, fx=fx, why=Words(why, fx.id)))


class Blow(NamedTuple):
    """Damage on its way to a victim, after what has been `stopped`, and its Special Defense."""

    victim: str
    damage: int
    stopped: int = 0
    special: str = ""


class Behaviour:
    figure: Literal["amount", "dice", ""] = "amount"
    """The field of its `Effect` that says what a level gives."""
    needs_figure = False
    asks = "What it looks like, in your own words"
    """The prompt for the player's own words."""
    reads_its_detail = False
    """What it `asks` for is a name that the rules act on, so the player's words come apart."""
    differs_by_words = False
    """An FX may hold it twice, with different words."""
    priced_by_hand = False
    seeks = False
    """Its casting test is against one subject at a time, and no test to hit follows."""
    names_a_test = False
    stays = False
    """It is in force for a turn even if it is not Lasting."""
    can_last = True
    """Lasting does something for it."""
    at_once = False
    """What it does to a thing stays done."""
    stays_with_caster = False
    """It comes to its caster, wherever the FX is aimed."""
    is_help = False
    """Its levels count towards the limit on help."""
    can_be_forced = False
    """Though it is not hostile, it is of use on someone who resists."""
    helps_its_caster = False
    """Though it is hostile, it is of use on oneself or a friend."""
    wounds = False
    """It deals blows, which a Protect can meet."""
    heals = False
    guards = False
    """It is cast first in a turn, and its contest is rolled when that ends."""
    shelters = False
    """It puts its subject out of sight or out of reach."""
    hides = False
    """Its subject cannot be aimed at until seen."""
    flies = False
    """No blow from the ground reaches its subject."""
    bars = False
    """It has to be forced."""
    takes_an_action = False
    """Its subject loses their next one."""
    takes_orders = False
    works_on_things = True

    # How it is worded

    def gives(self, effect: Effect, pick: EffectPick, rulebook: Rulebook) -> str:
        """What these levels come to, in plain units."""
        rules, words = rulebook.paradigm, _at_level(effect.scale.split("|"), pick.level)
        for name, scale in (("size", rules.sizes), ("range", rules.ranges), ("work", rules.works)):
            words = words.replace(f"{{{name}}}", _at_level(scale.value, pick.level))
        return words.replace("#", f"{effect.amount * pick.level:,}") or effect.text.rstrip(".")

    def summary(self, effect: Effect, pick: EffectPick, rulebook: Rulebook) -> str:
        """What it does at the table, in the player's words and then the rules'."""
        words, gives = pick.detail.strip().rstrip("."), self.gives(effect, pick, rulebook)
        return f"{words} ({gives})" if words and gives else words or gives

    def standing(self, magic: Magic, others: str) -> str:
        """What it is doing while in force. `others` are the magic's, by name."""
        return magic.summary

    def limits_passed(self, effect: Effect, pick: EffectPick, rulebook: Rulebook) -> list[Problem]:
        return []

    # How it is tested

    def difficulty(self, subject: ActorInPlay, metres: int, rulebook: Rulebook) -> list[Line]:
        """What its casting test is against, if that is not its cost."""
        return []

    def counts_in(self, lines: tuple[Line, ...], who: ActorInPlay) -> list[Magic]:
        """The magic of this kind whose amount is added to the Actor's side of a test."""
        return []

    # How it is played

    def play(self, landing: Landing) -> None:
        for subject in landing.subjects:
            if self.stays or (self.can_last and landing.is_lasting):
                self.leave(landing, subject, self.magic(landing))
            else:
                landing.tell(subject, landing.summary)

    def play_on(self, thing: Ref, landing: Landing) -> None:
        """On a place or an item. What is done at once leaves a fact that stays."""
        magic = self.magic(landing)
        landing.tell(thing, magic.summary)
        if self.stays or (landing.is_lasting and not self.at_once):
            enchant(landing.play, thing, magic)
        else:
            mark(landing.play, thing, fact_of(magic))

    def magic(self, landing: Landing) -> Magic:
        effect, pick, held = landing.effect, landing.pick, landing.held
        turns = lasting_turns(held.fx, landing.play.rulebook) if self.can_last else 1
        return Magic(
            fx=held.ref,
            sheet=held.ref.id,
            summary=landing.summary,
            behaviour=effect.behaviour,
            levels=pick.level,
            amount=effect.amount * pick.level,
            result=landing.spell.total + levels_of(held.fx),
            caster=landing.caster.ref,
            until=None if turns is None else landing.play.table.clock + turns,
            endless=turns is None,
            fx_levels=levels_of(held.fx),
            outlay=landing.spell.outlay,
        )

    def leave(self, landing: Landing, subject: Ref, magic: Magic) -> None:
        """Puts it in force on an Actor. Help that stands earlier there is the last to sleep."""
        held = landing.play.actors[subject.id].state.magic
        own = sum(each.outlay == magic.outlay and each.sheet == magic.sheet for each in held)
        place = len(held) if landing.aim.sleeps else own
        magic = replace(magic, forced=subject in landing.forced)
        landing.play.set_actor(subject.id, magic=(*held[:place], magic, *held[place:]))
        landing.tell(subject, magic.summary)

    def meet(self, blow: Blow, play: Play) -> Blow | None:
        """What is left of a blow, or None if it does not land now."""
        return blow

    def end_turn(self, play: Play, source: DiceSource) -> None:
        pass


@cache
def behaviour_of(kind: EffectBehaviour | None) -> Behaviour:
    module = import_module(f"paradox_desk.rules.paradigm.behaviours.{kind or 'described'}")
    behaviour: Behaviour = module.BEHAVIOUR
    return behaviour


@cache
def every_behaviour() -> tuple[Behaviour, ...]:
    return tuple(map(behaviour_of, EffectBehaviour))


def behaviours_in(fx: FX, rulebook: Rulebook) -> list[Behaviour]:
    """In the order of `EffectBehaviour`, whatever that of the FX."""
    held = {effect.behaviour for effect, _ in effects_of(fx, rulebook)}
    return [behaviour_of(kind) for kind in (*EffectBehaviour, None) if kind in held]


def effect_summary(effect: Effect, pick: EffectPick, rulebook: Rulebook) -> str:
    looks = pick.looks.strip().rstrip(".")
    does = behaviour_of(effect.behaviour).summary(effect, pick, rulebook)
    return f"{looks} ({does})" if looks else does


def fx_summary(fx: FX, rulebook: Rulebook) -> str:
    return "; ".join(effect_summary(*pair, rulebook) for pair in effects_of(fx, rulebook))


def _at_level(scale: Sequence[str], level: int) -> str:
    """A level past the end of a scale is its last."""
    return scale[max(min(level, len(scale)), 1) - 1].strip()
