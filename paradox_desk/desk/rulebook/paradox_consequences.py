"""What a change of rules would do to Steps and Agents."""

from collections.abc import Iterator

from paradox_desk.desk.dossier import Dossier
from paradox_desk.desk.rulebook.consequence import Consequence, ConsequenceKind, Subject
from paradox_desk.rules.characters.agent import agent_problems, duty_advantage
from paradox_desk.rules.characters.toolkit import step_cost, trouble_of
from paradox_desk.rules.paradox.odds import Odds, best_odds
from paradox_desk.rules.reasons import total
from paradox_desk.rules.rulebook.paradox import SimpleStep
from paradox_desk.rules.rulebook.rule import on_offer
from paradox_desk.rules.rulebook.rulebook import Rulebook


def for_everyone(old: Rulebook, new: Rulebook) -> Iterator[Consequence]:
    for before, after in _simple_steps(old, new):
        subject = Subject(after.name, "Everyone")
        yield from _odds(subject, best_odds(before.target, 0, old), best_odds(after.target, 0, new))
        for key in (*after.conditions, after.trouble):
            was, now = old.rule(key), new.rule(key)
            if now and now.retired and not (was and was.retired):
                text = f"{now.name} has been retired from the rulebook."
                yield from subject.says(ConsequenceKind.FLAG, text, "", "flagged", True)


def for_one(subject: Subject, held: Dossier, old: Rulebook, new: Rulebook) -> Iterator[Consequence]:
    both = old, new
    if agent := held.agent:
        yield from subject.flags(agent_problems(agent, old), agent_problems(agent, new))
        for before, after in _simple_steps(old, new):
            was, now = (total(duty_advantage(agent, held.id, after.key, each)) for each in both)
            if was or now:
                wins = best_odds(before.target, was, old).win, best_odds(after.target, now, new).win
                yield from Subject(after.name, subject.name).chance("Chance, with the Duty", *wins)
    elif step := held.step:
        yield from subject.cost("Cool", *(step_cost(step, each).cool for each in both))
        listed, moved = (trouble_of(step, each) for each in both)
        if listed.key != moved.key:
            yield from subject.says(ConsequenceKind.SHEET, "Trouble", listed.name, moved.name)
        yield from _odds(
            subject,
            *(best_odds(step.target, each.paradox.step_advantage.value, each) for each in both),
        )
        yield from subject.flags(held.problems(old), held.problems(new))


def _simple_steps(old: Rulebook, new: Rulebook) -> list[tuple[SimpleStep, SimpleStep]]:
    offered = on_offer(new.paradox.simple_steps)
    return [(was, now) for now in offered if isinstance(was := old.rule(now.key), SimpleStep)]


def _odds(subject: Subject, old: Odds, new: Odds) -> Iterator[Consequence]:
    yield from subject.chance("Chance", old.win, new.win)
    before, after = f"{float(old.mean_cool):.2f}", f"{float(new.mean_cool):.2f}"
    yield from subject.says(
        ConsequenceKind.SHEET, "Mean Cool", before, after, new.mean_cool < old.mean_cool
    )
