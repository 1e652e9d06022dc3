"""Changing Health, Qi or Cool by hand."""

from dataclasses import dataclass
from enum import StrEnum

from paradox_desk.base.refusal import Refusal, require_range
from paradox_desk.rules.paradox.cool import move_cool
from paradox_desk.rules.paradox.events import AwesomeChanged
from paradox_desk.rules.reasons import Line
from paradox_desk.rules.table.dice_source import DiceSource
from paradox_desk.rules.table.machine import Move, Play

_MOST, _MOST_AWESOME = 9999, 99
_WHY = "Changed by hand"


class Gauge(StrEnum):
    HEALTH = "Health"
    QI = "Qi"
    COOL = "Cool"
    AWESOME = "Awesome"


@dataclass(frozen=True)
class Adjust(Move):
    """Adds to a figure, or takes from it. Health and Qi stop at 0, and at full."""

    name = "Change a Figure"
    who: str
    gauge: Gauge
    by: int

    def make(self, play: Play, source: DiceSource) -> None:
        if not 0 < abs(self.by) <= _MOST:
            raise Refusal(f"{self.gauge} changes by 1 to {_MOST:,} at a time.")
        if self.gauge is Gauge.COOL:
            move_cool(play, self.who, Line(_WHY, self.by, sheet=self.who))
            return
        if self.gauge is Gauge.AWESOME:
            self._change_awesome(play)
            return
        # Paradigm's rules load only for an Actor.
        from paradox_desk.rules.paradigm.basics.events import QiChanged
        from paradox_desk.rules.paradigm.basics.health import change_health

        actor, rulebook = play.actor(self.who), play.rulebook
        if self.gauge is Gauge.HEALTH:
            before, full = actor.health(rulebook), actor.full_health(rulebook)
        else:
            before, full = actor.qi(rulebook), actor.qi_pool(rulebook)
        after = min(max(before + self.by, 0), full)
        if after == before:
            raise Refusal(f"{actor.ref.name} already has {before} of {full} {self.gauge}.")
        if self.gauge is Gauge.HEALTH:
            change_health(play, self.who, self.by)
        else:
            play.set_actor(self.who, qi_spent=full - after)
            play.tell(QiChanged(who=actor.ref, qi=Line(_WHY, after - before, sheet=self.who)))

    def _change_awesome(self, play: Play) -> None:
        """The most tapped Awesome is the first to go."""
        agent = play.agent(self.who)
        count = len(agent.state.awesome) + self.by
        require_range("Awesome", count, 0, _MOST_AWESOME)
        play.set_agent(self.who, awesome=(*sorted(agent.state.awesome), *(0,) * count)[:count])
        play.tell(AwesomeChanged(who=agent.ref, change=Line(_WHY, self.by, sheet=self.who)))
