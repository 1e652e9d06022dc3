"""A step of Paradox in words."""

from paradox_desk.desk.accounts.wording import Account, account, who
from paradox_desk.rules.numbers import signed
from paradox_desk.rules.paradox import events
from paradox_desk.store.markup import HIDDEN


@account.register
def _taken(event: events.StepTaken) -> Account:
    verb = "tries a Sidestep with" if event.as_sidestep else "takes"
    cost = f"Pays {event.cost.amount} Cool" if event.cost.amount else ""
    return Account(f"{who(event)} {verb} {event.step.name}", cost, event.moment)


@account.register
def _withdrawn(event: events.StepWithdrawn) -> Account:
    return Account(f"{who(event)} takes back {event.step.name}")


@account.register
def _denied(event: events.StepDenied) -> Account:
    return Account(f"{who(event)} is denied {event.step.name}", detail=event.reason)


@account.register
def _condition_landed(event: events.ConditionLanded) -> Account:
    condition = event.condition or "the condition"
    if event.subject and condition in ("Help", "Hinder"):
        return Account(f"{who(event)} {condition.lower()}s {event.subject.name}")
    against = f"against {event.subject.name}" if event.subject else ""
    return Account(f"{who(event)} wins {condition}", against)


@account.register
def _swapped(event: events.TroubleSwapped) -> Account:
    return Account(f"The Narrator swaps {event.listed} for {event.trouble}")


@account.register
def _trouble_landed(event: events.TroubleLanded) -> Account:
    return Account(f"{who(event)} is in trouble", event.trouble, won=False)


@account.register
def _cool_moved(event: events.CoolMoved) -> Account:
    if event.change.label == HIDDEN:
        return Account(f"{who(event)}'s Cool changes")
    return Account(who(event), f"{signed(event.change.amount)} Cool", event.change.label)


@account.register
def _sequence_ended(event: events.SequenceEnded) -> Account:
    if event.pressed:
        return Account("They press on into another action sequence")
    return Account("The action sequence ends", detail="All Cool is lost")
