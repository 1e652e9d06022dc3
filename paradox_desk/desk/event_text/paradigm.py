"""A fight or a ritual of Paradigm in words."""

from paradox_desk.desk.event_text.wording import EventText, names, who
from paradox_desk.rules.events import Event
from paradox_desk.rules.paradigm import events
from paradox_desk.rules.paradigm.magic import duration
from paradox_desk.text import HIDDEN


def text_of(event: Event) -> EventText | None:
    match event:
        case events.FXCast():
            aim = f" on {names(event.subjects)}" if event.subjects else ""
            cost = f"{event.cost.amount} Qi" if event.cost.amount else ""
            return EventText(f"{who(event)} {event.paid} {event.fx.name}{aim}", cost)
        case events.MagicWorked():
            detail = event.what.text.replace(HIDDEN, "")
            return EventText(f"{event.fx.name} works on {who(event)}", detail=detail, won=True)
        case events.MagicFailed():
            why = "They resist" if event.resisted else "The ritual's result is too low"
            return EventText(f"{event.fx.name} fails on {who(event)}", why, won=False)
        case events.MagicEnded():
            return EventText(f"{event.fx.name} ends on {who(event)}")
        case events.Attacked():
            return EventText(f"{who(event)} attacks {event.subject.name}", event.weapon)
        case events.HealthChanged():
            if event.change > 0 or not (event.change or event.stopped):
                return EventText(f"{who(event)} regains {event.change} Health")
            detail = f"Protect stops {event.stopped}" if event.stopped else ""
            out = "Out" if event.out else ""
            return EventText(f"{who(event)} takes {-event.change} damage", out, detail)
        case events.DamageHeld():
            return EventText(f"{event.guardian.name} holds {event.amount} damage for {who(event)}")
        case events.DamageCancelled():
            return EventText(
                f"{who(event)} cancels {event.amount} of {event.of} damage", won=event.amount > 0
            )
        case events.TetherTaken():
            return EventText(f"{who(event)} has a Tether to {event.subject.name}")
        case events.TurnPassed():
            return EventText(f"{who(event)} passes")
        case events.TurnBegan():
            return EventText(f"Turn {event.number}" if event.number else "The fight ends")
        case events.TimePassed():
            if event.rested:
                return EventText("A night's rest", detail="All Qi returns")
            return EventText("Time passes", duration(event.minutes))
        case events.RitualGathered():
            circle = f" with {names(event.circle)}" if event.circle else ""
            spent = [f"{event.cost.amount} Qi"] if event.cost.amount else []
            outcome = " over ".join([*spent, duration(event.minutes)])
            rite = event.rite.text.replace(HIDDEN, "")
            return EventText(
                f"{who(event)} leads the ritual of {event.fx.name}{circle}", outcome, rite
            )
        case events.RitualRestarted():
            return EventText(
                f"{who(event)} restarts the ritual of {event.fx.name}", duration(event.minutes)
            )
        case events.RitualEnded():
            if event.stored:
                return EventText(f"{who(event)} stores a use of {event.fx.name}", won=True)
            return EventText(f"The ritual of {event.fx.name} fails", "Its Qi is lost", won=False)
    return None
