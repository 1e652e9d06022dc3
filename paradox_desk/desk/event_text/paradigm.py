"""A fight or a ritual of Paradigm in words."""

from paradox_desk.desk.event_text.wording import EventText, describe, names, who
from paradox_desk.rules.paradigm import events
from paradox_desk.rules.paradigm.magic import duration
from paradox_desk.text import HIDDEN


@describe.register
def _cast(event: events.FXCast) -> EventText:
    aim = f" on {names(event.subjects)}" if event.subjects else ""
    cost = f"{event.cost.amount} Qi" if event.cost.amount else ""
    return EventText(f"{who(event)} {event.paid} {event.fx.name}{aim}", cost)


@describe.register
def _worked(event: events.MagicWorked) -> EventText:
    detail = event.what.text.replace(HIDDEN, "")
    return EventText(f"{event.fx.name} works on {who(event)}", detail=detail, won=True)


@describe.register
def _failed(event: events.MagicFailed) -> EventText:
    why = "They resist" if event.resisted else "The ritual's result is too low"
    return EventText(f"{event.fx.name} fails on {who(event)}", why, won=False)


@describe.register
def _ended(event: events.MagicEnded) -> EventText:
    return EventText(f"{event.fx.name} ends on {who(event)}")


@describe.register
def _attacked(event: events.Attacked) -> EventText:
    return EventText(f"{who(event)} attacks {event.subject.name}", event.weapon)


@describe.register
def _health_changed(event: events.HealthChanged) -> EventText:
    if event.change > 0 or not (event.change or event.stopped):
        return EventText(f"{who(event)} regains {event.change} Health")
    detail = f"Protect stops {event.stopped}" if event.stopped else ""
    return EventText(
        f"{who(event)} takes {-event.change} damage", "Out" if event.out else "", detail
    )


@describe.register
def _held(event: events.DamageHeld) -> EventText:
    return EventText(f"{event.guardian.name} holds {event.amount} damage for {who(event)}")


@describe.register
def _cancelled(event: events.DamageCancelled) -> EventText:
    return EventText(
        f"{who(event)} cancels {event.amount} of {event.of} damage", won=event.amount > 0
    )


@describe.register
def _tether_taken(event: events.TetherTaken) -> EventText:
    return EventText(f"{who(event)} has a Tether to {event.subject.name}")


@describe.register
def _passed(event: events.TurnPassed) -> EventText:
    return EventText(f"{who(event)} passes")


@describe.register
def _turn_began(event: events.TurnBegan) -> EventText:
    return EventText(f"Turn {event.number}" if event.number else "The fight ends")


@describe.register
def _time_passed(event: events.TimePassed) -> EventText:
    if event.rested:
        return EventText("A night's rest", detail="All Qi returns")
    return EventText("Time passes", duration(event.minutes))


@describe.register
def _gathered(event: events.RitualGathered) -> EventText:
    circle = f" with {names(event.circle)}" if event.circle else ""
    spent = [f"{event.cost.amount} Qi"] if event.cost.amount else []
    outcome = " over ".join([*spent, duration(event.minutes)])
    rite = event.rite.text.replace(HIDDEN, "")
    return EventText(f"{who(event)} leads the ritual of {event.fx.name}{circle}", outcome, rite)


@describe.register
def _restarted(event: events.RitualRestarted) -> EventText:
    return EventText(
        f"{who(event)} restarts the ritual of {event.fx.name}", duration(event.minutes)
    )


@describe.register
def _ritual_ended(event: events.RitualEnded) -> EventText:
    if event.stored:
        return EventText(f"{who(event)} stores a use of {event.fx.name}", won=True)
    return EventText(f"The ritual of {event.fx.name} fails", "Its Qi is lost", won=False)
