"""A fight or a ritual of Paradigm in words."""

from paradox_desk.desk.event_text.wording import EventText, names, who
from paradox_desk.rules.events import Event
from paradox_desk.rules.paradigm.basics import events
from paradox_desk.rules.paradigm.basics.events import Loss, Manoeuvre
from paradox_desk.rules.paradigm.basics.magic_in_force import duration
from paradox_desk.text import HIDDEN

_MANOEUVRES = {
    Manoeuvre.DODGED: "{who} dodges",
    Manoeuvre.WAITED: "{who} waits, and will act last",
    Manoeuvre.SPOTTED: "{who} sees {subject}",
    Manoeuvre.PINNED: "{who} pins {subject}'s arms",
    Manoeuvre.SILENCED: "{who} covers {subject}'s mouth",
    Manoeuvre.LET_GO: "{who} lets go of {subject}",
    Manoeuvre.BROKE_FREE: "{who} breaks free of {subject}",
    Manoeuvre.DISARMED: "{who} takes the {weapon} from {subject}",
    Manoeuvre.COVERED: "{who} has {subject} covered",
    Manoeuvre.COVER_LOST: "{who} no longer has {subject} covered",
    Manoeuvre.TIED: "{who}'s hands are tied",
    Manoeuvre.UNTIED: "{who}'s hands are freed",
    Manoeuvre.GAGGED: "{who} is silenced",
    Manoeuvre.UNGAGGED: "{who} can speak again",
}
_LOSSES = {
    Loss.HURT: "Hurt while concentrating",
    Loss.HELD: "Held while concentrating",
    Loss.THWARTED: "It can no longer be cast as it was aimed",
}


def text_of(event: Event) -> EventText | None:
    match event:
        case events.FXCast():
            aim = f" on {names(event.subjects)}" if event.subjects else ""
            if event.paid is events.Paid.AHEAD and aim:
                aim = f", aimed at {names(event.subjects)}"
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
        case events.CastingLost():
            return EventText(f"{who(event)} loses {event.fx.name}", _LOSSES[event.why], won=False)
        case events.QiReturned():
            if event.qi.label == HIDDEN:
                return EventText(f"{who(event)} regains some Qi")
            return EventText(f"{who(event)} regains {event.qi.amount} Qi", detail="RuleBender")
        case events.QiChanged():
            if event.qi.label == HIDDEN:
                return EventText(f"{who(event)}'s Qi changes")
            verb = "regains" if event.qi.amount > 0 else "loses"
            return EventText(f"{who(event)} {verb} {abs(event.qi.amount)} Qi")
        case events.Manoeuvred():
            subject, words = event.subject.name if event.subject else "", _MANOEUVRES[event.what]
            return EventText(words.format(who=who(event), subject=subject, weapon=event.weapon))
        case events.Attacked():
            return EventText(f"{who(event)} attacks {event.subject.name}", event.weapon)
        case events.HealthChanged():
            if event.wound and not event.change:
                return EventText(f"{who(event)} regains no Health", detail="A lasting wound")
            if event.change > 0 or not (event.change or event.stopped):
                return EventText(f"{who(event)} regains {event.change} Health")
            detail = f"Protect stops {event.stopped}" if event.stopped else ""
            detail = "A lasting wound" if event.wound else detail
            out = "Out" if event.out else ""
            return EventText(f"{who(event)} takes {-event.change} damage", out, detail)
        case events.DamageHeld():
            return EventText(
                f"{event.amount} damage to {who(event)} waits until the turn ends",
                f"Guarded by {event.guardian.name}",
            )
        case events.DamageCancelled():
            return EventText(
                f"{who(event)} cancels {event.amount} of {event.of} damage", won=event.amount > 0
            )
        case events.TetherTaken():
            giver = f"From {event.giver.name}" if event.giver else ""
            if event.who == event.subject:
                return EventText(f"{who(event)} has their own Tether back", giver)
            return EventText(f"{who(event)} has a Tether to {event.subject.name}", giver)
        case events.TurnPassed():
            return EventText(f"{who(event)} passes")
        case events.TurnBegan():
            return EventText(f"Turn {event.number}" if event.number else "The fight ends")
        case events.TimePassed():
            if event.rested:
                return EventText(
                    "A night's rest", detail="Qi returns, but for any that magic holds"
                )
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
        case events.UseDiscarded():
            return EventText(f"{who(event)} discards a stored use of {event.fx.name}")
        case events.RitualEnded():
            if event.stored:
                return EventText(f"{who(event)} stores a use of {event.fx.name}", won=True)
            return EventText(f"The ritual of {event.fx.name} fails", "Its Qi is lost", won=False)
    return None
