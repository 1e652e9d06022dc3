"""Bonus: it waits on its subject for one named test. Only the best one counts."""

import re
from dataclasses import replace

from paradox_desk.rules.paradigm.actor import ActorInPlay, Magic
from paradox_desk.rules.paradigm.effects import Behaviour, Landing
from paradox_desk.rules.paradigm.fx import EffectPick
from paradox_desk.rules.paradigm.paradigm_rules import (
    Effect,
    EffectBehaviour,
)
from paradox_desk.rules.reasons import Line, Problem
from paradox_desk.rules.rulebook import Rulebook


class Bonus(Behaviour):
    needs_figure = names_a_test = must_be_welcome = stays = True
    asks = "Which test? Leave it empty to name one at casting"

    def summary(self, effect: Effect, pick: EffectPick) -> str:
        test = pick.detail.strip() or "one test, named at casting"
        return f"+{effect.amount * pick.level} to {test}"

    def limits_passed(self, effect: Effect, pick: EffectPick, rulebook: Rulebook) -> list[Problem]:
        bonus, limit = effect.amount * pick.level, rulebook.paradigm.bonus_limit
        text = f"A Bonus of +{bonus} is above +{limit.value}."
        return [Problem(text, limit.key)] if bonus > limit.value else []

    def counts_in(self, lines: tuple[Line, ...], who: ActorInPlay) -> Magic | None:
        """It counts when its named test mentions one of the test's attributes or skills."""
        own = [line.label for line in lines if line.sheet == who.ref.id and line.label.strip()]
        fitting = (
            magic
            for magic in who.under(EffectBehaviour.BONUS)
            if any(re.search(rf"(?<!\w){re.escape(each)}(?!\w)", magic.test, re.I) for each in own)
        )
        return max(fitting, key=lambda magic: magic.amount, default=None)

    def magic(self, landing: Landing) -> Magic:
        test = landing.pick.detail.strip() or landing.named_test.strip()
        magic = super().magic(replace(landing, pick=replace(landing.pick, detail=test)))
        return replace(magic, test=test, until=magic.until if landing.lasting_turns else None)


BEHAVIOUR = Bonus()
