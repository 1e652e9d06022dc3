"""Bonus: it waits on its subject for one named test. Only the best one counts."""

import re
from dataclasses import replace

from paradox_desk.base.numbers import signed
from paradox_desk.rules.characters.actor import ActorInPlay, Magic
from paradox_desk.rules.characters.fx import EffectPick
from paradox_desk.rules.paradigm.basics.effects import Behaviour, Landing
from paradox_desk.rules.reasons import Line, Problem
from paradox_desk.rules.rulebook.paradigm import Effect, EffectBehaviour
from paradox_desk.rules.rulebook.rulebook import Rulebook


class Bonus(Behaviour):
    says = "give {whom} *{plus}* to {test}"
    needs_figure = names_a_test = must_be_welcome = stays = differs_by_words = True
    reads_its_detail = True
    works_on_things = False
    kind, sign = EffectBehaviour.BONUS, 1
    asks = "Which attribute or skill? Leave it empty to name one at casting"

    def summary(self, effect: Effect, pick: EffectPick) -> str:
        test = pick.detail.strip() or "one test, named at casting"
        return f"{signed(self.sign * effect.amount * pick.level)} to {test}"

    def gives(self, effect: Effect, pick: EffectPick) -> str:
        return f"{signed(self.sign * effect.amount * pick.level)} to one test"

    def in_play(self, effect: Effect, pick: EffectPick, rulebook: Rulebook) -> str:
        rule, test = "The first such test uses it up, unless it is Lasting.", pick.detail.strip()
        if test and not any(_names(test, each.name) for each in rulebook.paradigm.traits):
            return f"It counts only for someone with a skill called “{test}”. {rule}"
        return rule

    def limits_passed(self, effect: Effect, pick: EffectPick, rulebook: Rulebook) -> list[Problem]:
        bonus, limit = effect.amount * pick.level, rulebook.paradigm.bonus_limit
        problems = []
        if bonus > limit.value:
            own, most = signed(self.sign * bonus), signed(self.sign * limit.value)
            side = "above" if self.sign > 0 else "below"
            problems.append(Problem(f"A {effect.name} of {own} is {side} {most}.", limit.key))
        named = [each.name for each in rulebook.paradigm.traits if _names(pick.detail, each.name)]
        if len(named) > 1:
            text = f"A {effect.name} is for one test, and this one names {' and '.join(named)}."
            problems.append(Problem(text, effect.key))
        return problems

    def counts_in(self, lines: tuple[Line, ...], who: ActorInPlay) -> Magic | None:
        """It counts when its named test mentions one of the test's attributes or skills."""
        own = [line.label for line in lines if line.sheet == who.ref.id and line.label.strip()]
        fitting = (m for m in who.under(self.kind) if any(_names(m.test, each) for each in own))
        return max(fitting, key=lambda magic: abs(magic.amount), default=None)

    def magic(self, landing: Landing) -> Magic:
        test = landing.pick.detail.strip() or landing.named_test.strip()
        magic = super().magic(replace(landing, pick=replace(landing.pick, detail=test)))
        until = magic.until if landing.lasting_turns else None
        return replace(magic, test=test, amount=self.sign * magic.amount, until=until)


def _names(words: str, trait: str) -> bool:
    return bool(re.search(rf"(?<!\w){re.escape(trait)}(?!\w)", words, re.I))


BEHAVIOUR = Bonus()
