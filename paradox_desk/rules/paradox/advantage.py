"""Stage 3 of a step: setting Advantage, earning more, and spending it."""

from dataclasses import dataclass, replace
from typing import Any

from paradox_desk.base.refusal import Refusal, require_range
from paradox_desk.rules.characters.agent import exploit_gain
from paradox_desk.rules.events import Purpose
from paradox_desk.rules.paradox import offers
from paradox_desk.rules.paradox.outcome import about_to_roll, boost, in_progress, set_step
from paradox_desk.rules.paradox.rolling import roll_step
from paradox_desk.rules.reasons import Line, Words, total
from paradox_desk.rules.rolls.steps import prepare
from paradox_desk.rules.table.dice_source import DiceSource
from paradox_desk.rules.table.machine import Move, Play
from paradox_desk.rules.table.sequence import Stage, Used

LARGEST_CALL = 20


def _set_rolling(play: Play, **changes: Any) -> None:
    """Any change but a split leaves the Advantage to be split afresh."""
    attempt = replace(replace(about_to_roll(play), lower=None), **changes)
    if in_progress(play).answer:
        set_step(play, answer=attempt)
    else:
        set_step(
            play, attempt=attempt, stage=Stage.ADVANTAGE if attempt.lower is None else Stage.ROLL
        )


@dataclass(frozen=True)
class SetAdvantage(Move):
    """The Powers that apply, by name, and the Narrator's own call."""

    name = "Set Advantage"
    continues = True
    powers: tuple[str, ...] = ()
    call: int = 0

    def make(self, play: Play, source: DiceSource) -> None:
        require_range("The Narrator's call", self.call, -LARGEST_CALL, LARGEST_CALL)
        _set_rolling(play, powers=self.powers, call=self.call)
        offers.prepared(play, about_to_roll(play))  # A total that cannot be rolled is refused now.


@dataclass(frozen=True)
class SplitAdvantage(Move):
    name = "Spend Advantage"
    continues = True
    lower: int

    def make(self, play: Play, source: DiceSource) -> None:
        attempt = about_to_roll(play)
        prepare(attempt.step.target, total(offers.advantage_of(play, attempt)), self.lower)
        _set_rolling(play, lower=self.lower)


@dataclass(frozen=True)
class ExploitFeature(Move):
    """A win gives Advantage on the character's coming roll."""

    name = "Exploit a Feature"
    who: str
    feature: str

    def make(self, play: Play, source: DiceSource) -> None:
        who, rules = play.agent(self.who), play.rulebook.paradox
        id = who.ref.id
        feature = next((each for each in who.agent.features if each.name == self.feature), None)
        if feature is None:
            raise Refusal(f"{who.ref.name} has no such Feature.")
        if why_not := offers.why_not_exploit(play, id, feature):
            raise Refusal(why_not)
        prepared, words = prepare(rules.exploit_target.value), Words(feature.name, id)
        result = roll_step(play, source, prepared, who.ref, None, (), Purpose.EXPLOIT, words)
        play.set_sequence(exploited=(*play.table.sequence.exploited, Used(id, feature.name)))
        if result.won:
            gain = exploit_gain(feature, play.rulebook)
            line = Line(f"Exploit: {feature.name}", gain, rules.exploit_advantage.key, id)
            boost(play, id, f"feature {feature.name}", line)


@dataclass(frozen=True)
class Exploit(Move):
    """An Exploit by whoever has paid for a Step, and is about to roll it."""

    name = ExploitFeature.name
    continues = True
    feature: str

    def make(self, play: Play, source: DiceSource) -> None:
        boosts = play.table.sequence.boosts
        ExploitFeature(about_to_roll(play).who.id, self.feature).make(play, source)
        if play.table.sequence.boosts != boosts:
            _set_rolling(play)
