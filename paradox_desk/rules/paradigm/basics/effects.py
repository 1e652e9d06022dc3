"""What an effect's behaviour can say: how it is worded, how it is tested, and how it is played.

Each `EffectBehaviour` has a module of its name in `behaviours/`, whose `BEHAVIOUR` says it. Those
modules draw on the rest of the rules, which reach them only through `behaviour_of`.
"""

from dataclasses import dataclass
from functools import cache
from importlib import import_module
from typing import Literal, NamedTuple

from paradox_desk.rules.characters.actor import ActorInPlay, Magic, NamedFX
from paradox_desk.rules.characters.fx import FX, EffectPick, Reach, effects_of, lasting_turns
from paradox_desk.rules.paradigm.basics.events import MagicWorked
from paradox_desk.rules.paradigm.basics.magic_events import MagicCameToNothing
from paradox_desk.rules.paradigm.basics.things import enchant, fact_of
from paradox_desk.rules.reasons import Line, Problem, Ref, Words
from paradox_desk.rules.rulebook.paradigm import Effect, EffectBehaviour
from paradox_desk.rules.rulebook.rulebook import Rulebook
from paradox_desk.rules.table.dice_source import DiceSource
from paradox_desk.rules.table.machine import Play
from paradox_desk.rules.table.marks import CardMarked


@dataclass(frozen=True)
class Landing:
    """One effect of an FX that has worked, as it reaches its subjects.

    `result` is that of the casting test, and `named_test` the test that the caster named.
    """

    play: Play
    source: DiceSource
    caster: ActorInPlay
    held: NamedFX
    effect: Effect
    pick: EffectPick
    subjects: tuple[Ref, ...]
    result: int | None
    named_test: str

    @property
    def lasting_turns(self) -> int:
        return lasting_turns(self.held.fx, self.play.rulebook)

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
    says = ""
    """What its card reads aloud, with the slots that `fx_sentence` fills and *stars* for bold."""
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
    must_be_welcome = False
    """It cannot be forced on anyone by a mere touch."""
    stays = False
    """It is in effect for a turn even if it is not Lasting."""
    kept_up = False
    """It lasts while it is paid for in each turn of a fight, and its contest comes in each turn."""

    can_last = True
    """Lasting does something for it."""
    at_once = False
    """Most of its work is done as it lands, so nothing would be lost by ceasing to sustain it."""
    wounds = False
    """It deals blows, which a Protect can meet."""
    hides = False
    """Its subject cannot be aimed at until seen."""
    bars = False
    """It has to be crossed."""
    lifts = False
    """Its amount is its subject's height."""
    takes_orders = False
    helps_its_caster = False
    """Though it is hostile, it is of use on oneself."""
    can_be_thrown_off = False
    works_on_things = True
    takes_an_area = True
    reaches: tuple[Reach, ...] = tuple(Reach)

    # How it is worded

    def gives(self, effect: Effect, pick: EffectPick) -> str:
        """What these levels come to, in plain units."""
        amount = f"{effect.amount * pick.level:,}"
        return effect.scale.replace("#", amount) or effect.text.rstrip(".")

    def summary(self, effect: Effect, pick: EffectPick) -> str:
        """What it does at the table, in the player's words and then the rules'."""
        words, gives = pick.detail.strip().rstrip("."), self.gives(effect, pick)
        return f"{words} ({gives})" if words and gives else words or gives

    def in_play(self, effect: Effect, pick: EffectPick, rulebook: Rulebook) -> str:
        """The rule that whoever holds its card needs, in whole sentences."""
        return ""

    def standing(self, magic: Magic, others: str) -> str:
        """What it is doing while in effect. `others` are the magic's, by name."""
        return magic.summary

    def limits_passed(self, effect: Effect, pick: EffectPick, rulebook: Rulebook) -> list[Problem]:
        return []

    # How it is tested

    def difficulty(self, subject: ActorInPlay, metres: int, rulebook: Rulebook) -> list[Line]:
        """What its casting test is against, if that is not its cost."""
        return []

    def counts_in(self, lines: tuple[Line, ...], who: ActorInPlay) -> Magic | None:
        """The magic of this kind whose amount is added to the Actor's side of a test."""
        return None

    # How it is played

    def play(self, landing: Landing) -> None:
        magic = self.magic(landing)
        for subject in landing.subjects:
            if why_not := self.why_not_on(subject, landing):
                landing.fail(subject, why_not)
            elif self.stays or landing.lasting_turns:
                self.leave(landing, subject, magic)
            else:
                landing.tell(subject, magic.summary)

    def play_on(self, thing: Ref, landing: Landing) -> None:
        """On a place or an item. What is done at once leaves a fact that stays."""
        if why_not := self.why_not_on(thing, landing):
            landing.fail(thing, why_not)
            return
        magic = self.magic(landing)
        landing.tell(thing, magic.summary)
        if self.stays or (landing.lasting_turns and not self.at_once):
            enchant(landing.play, thing, magic)
        else:
            landing.play.tell(CardMarked(who=thing, fact=fact_of(magic)))

    def why_not_on(self, subject: Ref, landing: Landing) -> str:
        return ""

    def magic(self, landing: Landing) -> Magic:
        effect, pick = landing.effect, landing.pick
        return Magic(
            fx=landing.held.ref,
            sheet=landing.held.ref.id,
            summary=effect_summary(effect, pick),
            behaviour=effect.behaviour,
            levels=pick.level,
            amount=effect.amount * pick.level,
            result=landing.result,
            caster=landing.caster.ref,
            until=landing.play.table.clock + max(landing.lasting_turns, 1),
        )

    def leave(self, landing: Landing, subject: Ref, magic: Magic) -> None:
        held = landing.play.actors[subject.id].state.magic
        kept = (m for m in held if m.behaviour is not magic.behaviour or not self.renews(magic, m))
        landing.play.set_actor(subject.id, magic=(*kept, magic))
        landing.tell(subject, magic.summary)

    def renews(self, new: Magic, old: Magic) -> bool:
        return (new.sheet, new.test) == (old.sheet, old.test)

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


def strength(levels: int, rulebook: Rulebook) -> int:
    """What magic of this many levels counts as, in a test."""
    return rulebook.paradigm.magic_strength.value * (levels + 1)


def height_between(one: ActorInPlay, other: ActorInPlay) -> int:
    """In metres. Whoever flies is taken to be as high as they can go."""
    heights = [
        max((m.amount for m in each.state.magic if behaviour_of(m.behaviour).lifts), default=0)
        for each in (one, other)
    ]
    return abs(heights[0] - heights[1])


def effect_summary(effect: Effect, pick: EffectPick) -> str:
    looks, does = (
        pick.looks.strip().rstrip("."),
        behaviour_of(effect.behaviour).summary(effect, pick),
    )
    return f"{looks} ({does})" if looks else does


def effect_rule(effect: Effect, pick: EffectPick, rulebook: Rulebook) -> str:
    return behaviour_of(effect.behaviour).in_play(effect, pick, rulebook)


def fx_summary(fx: FX, rulebook: Rulebook) -> str:
    return "; ".join(effect_summary(*pair) for pair in effects_of(fx, rulebook))
