"""A step of Paradox in words."""

from paradox_desk.base.numbers import signed
from paradox_desk.desk.event_text.wording import EventText, who
from paradox_desk.rules.events import Event
from paradox_desk.rules.paradox import events
from paradox_desk.text import HIDDEN


def text_of(event: Event) -> EventText | None:
    match event:
        case events.StepTaken():
            verb = "tries a Sidestep with" if event.as_sidestep else "takes"
            cost = f"Pays {event.cost.amount} Cool" if event.cost.amount else ""
            return EventText(f"{who(event)} {verb} {event.step.name}", cost, event.moment)
        case events.StepWithdrawn():
            return EventText(f"{who(event)} takes back {event.step.name}")
        case events.StepDenied():
            return EventText(f"{who(event)} is denied {event.step.name}", detail=event.reason)
        case events.ConditionLanded():
            condition = event.condition or "the condition"
            if event.subject and condition in ("Help", "Hinder"):
                return EventText(f"{who(event)} {condition.lower()}s {event.subject.name}")
            against = f"against {event.subject.name}" if event.subject else ""
            return EventText(f"{who(event)} wins {condition}", against)
        case events.ConditionShared():
            return EventText(f"{who(event)} shares {event.condition} with {event.subject.name}")
        case events.TroubleSwapped():
            return EventText(f"The Narrator swaps {event.listed} for {event.trouble}")
        case events.TroubleLanded():
            return EventText(f"{who(event)} is in trouble", event.trouble, won=False)
        case events.CoolMoved():
            if event.change.label == HIDDEN:
                return EventText(f"{who(event)}'s Cool changes")
            return EventText(who(event), f"{signed(event.change.amount)} Cool", event.change.label)
        case events.AwesomeChanged():
            if event.change.label == HIDDEN:
                return EventText(f"{who(event)}'s Awesome changes")
            return EventText(
                who(event), f"{signed(event.change.amount)} Awesome", event.change.label
            )
        case events.SequenceEnded():
            if event.pressed:
                return EventText("They press on into another action sequence")
            return EventText("The action sequence ends", detail="All Cool is lost")
    return None
