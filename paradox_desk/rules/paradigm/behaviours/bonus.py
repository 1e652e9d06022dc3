"""Bonus: it waits on its subject for one named test."""

import re
from dataclasses import replace

from paradox_desk.base.numbers import signed
from paradox_desk.rules.characters.actor import ActorInPlay, Magic
from paradox_desk.rules.characters.fx import EffectPick
from paradox_desk.rules.paradigm.basics.effects import Behaviour, Landing
from paradox_desk.rules.paradigm.basics.events import MagicFailed
from paradox_desk.rules.reasons import Line, Problem, Ref
from paradox_desk.rules.rulebook.paradigm import Effect, EffectBehaviour
from paradox_desk.rules.rulebook.rulebook import Rulebook


class Bonus(Behaviour):
    needs_figure = names_a_test = is_help = stays = differs_by_words = True
    reads_its_detail = True
    works_on_things = False
    kind, sign = EffectBehaviour.BONUS, 1
    asks = "Which attribute or skill? Leave it empty to name one at casting"

    def summary(self, effect: Effect, pick: EffectPick, rulebook: Rulebook) -> str:
        test = pick.detail.strip() or "one test, named at casting"
        return f"{signed(self.sign * effect.amount * pick.level)} to {test}"

    def gives(self, effect: Effect, pick: EffectPick, rulebook: Rulebook) -> str:
        return f"{signed(self.sign * effect.amount * pick.level)} to one test"

    def limits_passed(self, effect: Effect, pick: EffectPick, rulebook: Rulebook) -> list[Problem]:
        named = [each.name for each in rulebook.paradigm.traits if _names(pick.detail, each.name)]
        text = f"A {effect.name} is for one test, and this one names {' and '.join(named)}."
        return [Problem(text, effect.key)] if len(named) > 1 else []

    def counts_in(self, lines: tuple[Line, ...], who: ActorInPlay) -> list[Magic]:
        """It counts when its named test mentions one of the test's attributes or skills."""
        own = [line.label for line in lines if line.sheet == who.ref.id and line.label.strip()]
        return [m for m in who.under(self.kind) if any(_names(m.test, each) for each in own)]

    def leave(self, landing: Landing, subject: Ref, magic: Magic) -> None:
        if self.is_help and subject in landing.forced:
            landing.play.tell(MagicFailed(who=subject, fx=landing.held.ref, resisted=True))
        else:
            super().leave(landing, subject, magic)

    def magic(self, landing: Landing) -> Magic:
        test = landing.pick.detail.strip() or landing.aim.test.strip()
        magic = super().magic(replace(landing, pick=replace(landing.pick, detail=test)))
        until = magic.until if landing.is_lasting else None
        return replace(magic, test=test, amount=self.sign * magic.amount, until=until)


def _names(words: str, trait: str) -> bool:
    return bool(re.search(rf"(?<!\w){re.escape(trait)}(?!\w)", words, re.I))


BEHAVIOUR = Bonus()
