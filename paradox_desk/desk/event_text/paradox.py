"""A step of Paradox in words."""

from paradox_desk.desk.event_text.wording import EventText, describe, who
from paradox_desk.rules.numbers import signed
from paradox_desk.rules.paradox import events
from paradox_desk.text import HIDDEN


@describe.register
def _taken(event: events.StepTaken) -> EventText:
    verb = "tries a Sidestep with" if event.as_sidestep else "takes"
    cost = f"Pays {event.cost.amount} Cool" if event.cost.amount else ""
    return EventText(f"{who(event)} {verb} {event.step.name}", cost, event.moment)


@describe.register
def _withdrawn(event: events.StepWithdrawn) -> EventText:
    return EventText(f"{who(event)} takes back {event.step.name}")


@describe.register
def _denied(event: events.StepDenied) -> EventText:
    return EventText(f"{who(event)} is denied {event.step.name}", detail=event.reason)


@describe.register
def _condition_landed(event: events.ConditionLanded) -> EventText:
    condition = event.condition or "the condition"
    if event.subject and condition in ("Help", "Hinder"):
        return EventText(f"{who(event)} {condition.lower()}s {event.subject.name}")
    against = f"against {event.subject.name}" if event.subject else ""
    return EventText(f"{who(event)} wins {condition}", against)


@describe.register
def _swapped(event: events.TroubleSwapped) -> EventText:
    return EventText(f"The Narrator swaps {event.listed} for {event.trouble}")


@describe.register
def _trouble_landed(event: events.TroubleLanded) -> EventText:
    return EventText(f"{who(event)} is in trouble", event.trouble, won=False)


@describe.register
def _cool_moved(event: events.CoolMoved) -> EventText:
    if event.change.label == HIDDEN:
        return EventText(f"{who(event)}'s Cool changes")
    return EventText(who(event), f"{signed(event.change.amount)} Cool", event.change.label)


@describe.register
def _sequence_ended(event: events.SequenceEnded) -> EventText:
    if event.pressed:
        return EventText("They press on into another action sequence")
    return EventText("The action sequence ends", detail="All Cool is lost")
