"""What a change of rules would do to Steps and Agents."""

from collections.abc import Iterator

from paradox_desk.desk.entries.dossier import Dossier
from paradox_desk.desk.rulebook.consequence import Consequence, Subject, Topic
from paradox_desk.rules.paradox.agent import Agent, agent_problems, duty_advantage
from paradox_desk.rules.paradox.odds import best_odds
from paradox_desk.rules.paradox.paradox_rules import SimpleStep
from paradox_desk.rules.paradox.toolkit import ExplicitStep, step_cost, trouble_of
from paradox_desk.rules.reasons import total
from paradox_desk.rules.rule import find, on_offer
from paradox_desk.rules.rulebook import Rulebook


class ParadoxChange:
    def __init__(self, old: Rulebook, new: Rulebook) -> None:
        self._old, self._new = old, new
        self._simple = [
            (before, after)
            for after in on_offer(new.paradox.simple_steps)
            if (before := find(old.paradox.simple_steps, after.key))
        ]

    def for_everyone(self) -> Iterator[Consequence]:
        for before, after in self._simple:
            yield from self._simple_step(before, after)

    def for_one(self, subject: Subject, held: Dossier) -> Iterator[Consequence]:
        if held.agent:
            yield from self._agent(subject, held.id, held.agent)
        elif held.step:
            yield from self._explicit(subject, held.step)
            yield from subject.flags(held.problems(self._old), held.problems(self._new))

    def _agent(self, subject: Subject, id: str, agent: Agent) -> Iterator[Consequence]:
        yield from subject.flags(agent_problems(agent, self._old), agent_problems(agent, self._new))
        for before, after in self._simple:
            was, now = (duty_advantage(agent, id, after.key, b) for b in (self._old, self._new))
            if was or now:
                old = best_odds(before.target, total(was), self._old)
                new = best_odds(after.target, total(now), self._new)
                step = Subject(after.name, subject.name)
                yield from step.chance("Chance, with the Duty", old.win, new.win)

    def _explicit(self, subject: Subject, step: ExplicitStep) -> Iterator[Consequence]:
        both = self._old, self._new
        yield from subject.cost("Cool", *(step_cost(step, each).cool for each in both))
        old, new = (trouble_of(step, each) for each in both)
        if old.key != new.key:
            yield from subject.says(Topic.SHEET, "Trouble", old.name, new.name)
        yield from self._odds(subject, step.target, step.target)

    def _simple_step(self, before: SimpleStep, after: SimpleStep) -> Iterator[Consequence]:
        subject = Subject(after.name, "Everyone")
        yield from self._odds(subject, before.target, after.target)
        for key in (*after.conditions, after.trouble):
            was, now = self._old.rule(key), self._new.rule(key)
            if now and now.retired and not (was and was.retired):
                text = f"{now.name} has been retired from the rulebook."
                yield from subject.says(Topic.FLAG, text, "", "flagged", True)

    def _odds(self, subject: Subject, old_target: int, new_target: int) -> Iterator[Consequence]:
        old, new = best_odds(old_target, 0, self._old), best_odds(new_target, 0, self._new)
        yield from subject.chance("Chance", old.win, new.win)
        before, after = f"{float(old.mean_cool):.2f}", f"{float(new.mean_cool):.2f}"
        poorer = new.mean_cool < old.mean_cool
        yield from subject.says(Topic.SHEET, "Mean Cool", before, after, poorer)
