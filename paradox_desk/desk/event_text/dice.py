"""Rolls and tests in words."""

from collections.abc import Iterable

from paradox_desk.base.numbers import signed
from paradox_desk.desk.dice.sums import outcome_of_test
from paradox_desk.desk.event_text.wording import EventText, listed, who
from paradox_desk.rules import events
from paradox_desk.rules.events import Event, Purpose, Rolled
from paradox_desk.rules.reasons import Ref, itemised
from paradox_desk.rules.rolls.steps import SIDES, Roll, RollResult
from paradox_desk.text import HIDDEN


def text_of(event: Event) -> EventText | None:
    match event:
        case events.StepRolled():
            return _step_rolled(event)
        case events.TestRolled():
            result = event.result
            thrown = faces(result.faces)
            if result.opposing_faces:
                thrown += f" against {faces(result.opposing_faces)}"
            details = [result.test.name] if event.fx else []
            details += ["The best throw always wins"] * result.by_best_throw
            what = _named(event.who, event.fx or Ref(result.test.name))
            outcome = outcome_of_test(result)
            return EventText(what, outcome, _marked(event, *details, thrown), result.won)
        case events.AmountRolled():
            what = f"{who(event)} rolls" + f" {event.dice}" * bool(event.faces)
            outcome = f"{event.total} {'healing' if event.healing else 'damage'}"
            return EventText(what, outcome, _marked(event, faces(event.faces)))
        case events.CastWithoutTest():
            return EventText(_named(event.who, event.fx), "Works, with no test", won=True)
        case events.DeedRecorded():
            what = f"{_named(event.who)}: a deed"
            if event.score.label == HIDDEN:
                return EventText(what)
            outcome = " · ".join(filter(None, (f"Now {signed(event.score.amount)}", event.fate)))
            return EventText(what, outcome, f"{event.deed.label} ({signed(event.deed.amount)})")
    return None


def _step_rolled(event: events.StepRolled) -> EventText:
    result = event.result
    details = [f"{faces(result.dice)} at {result.roll.target}+"]
    if event.advantage:
        details.append(itemised(event.advantage))
    what, outcome = _named(event.who, event.step) or "Paradox roll", roll_outcome(result)
    if event.purpose is Purpose.SIDESTEP:
        outcome = "Sidestepped" if result.won else "The Sidestep fails"
    elif event.purpose is Purpose.EXPLOIT:
        what = f"{who(event)}: Exploit {event.feature.text}"
        outcome = "Won" if result.won else "Lost"
    return EventText(what, outcome, _marked(event, *details), result.won)


def roll_outcome(result: RollResult) -> str:
    gained = signed(result.cool) if result.cool else "no"
    return f"{'Won' if result.won else 'Lost'} · {gained} Cool"


def roll_reason(result: RollResult) -> str:
    """Why the roll went as it did."""
    roll = result.roll
    red = list(zip(SIDES, result.successes, strict=True))[: roll.red]
    deciding = [f"d{sides}" for sides, success in red if success == result.won]
    text = f"The red {listed(deciding)} {'made' if result.won else 'missed'} {roll.target}+."
    if all(success for _, success in red) != result.won:
        text = "The Narrator overruled the dice."
    kept = roll.bonus_cool if result.won else 0
    sources = [(result.cool - kept, "extra successes"), (kept, "Advantage")]
    gains = " and ".join(f"{cool} Cool from {source}" for cool, source in sources if cool)
    return f"{text} {gains}." if gains else text


def way_to_spend(roll: Roll) -> str:
    return f"Roll at {roll.target}+" + (f", +{roll.bonus_cool} Cool" if roll.bonus_cool else "")


def faces(dice: Iterable[int]) -> str:
    return ", ".join(map(str, dice))


def _named(*refs: Ref | None) -> str:
    return ": ".join(ref.name for ref in refs if ref)


def _marked(event: Rolled, *details: str) -> str:
    """What the Narrator changed comes first, where a narrow list still shows it."""
    changed = ("overruled" * event.overruled, "corrected" * event.corrected)
    return " · ".join(filter(None, (*changed, *details, "real dice" * event.real_dice)))
