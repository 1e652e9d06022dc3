"""A fight or a ritual of Paradigm in words."""

from paradox_desk.desk.accounts.wording import Account, account, names, who
from paradox_desk.rules.paradigm import events
from paradox_desk.rules.paradigm.magic import duration
from paradox_desk.store.markup import HIDDEN


@account.register
def _cast(event: events.FXCast) -> Account:
    aim = f" on {names(event.subjects)}" if event.subjects else ""
    cost = f"{event.cost.amount} Qi" if event.cost.amount else ""
    return Account(f"{who(event)} {event.paid} {event.fx.name}{aim}", cost)


@account.register
def _worked(event: events.MagicWorked) -> Account:
    detail = event.what.text.replace(HIDDEN, "")
    return Account(f"{event.fx.name} works on {who(event)}", detail=detail, won=True)


@account.register
def _failed(event: events.MagicFailed) -> Account:
    why = "They resist" if event.resisted else "The ritual's result is too low"
    return Account(f"{event.fx.name} fails on {who(event)}", why, won=False)


@account.register
def _ended(event: events.MagicEnded) -> Account:
    return Account(f"{event.fx.name} ends on {who(event)}")


@account.register
def _attacked(event: events.Attacked) -> Account:
    return Account(f"{who(event)} attacks {event.subject.name}", event.weapon)


@account.register
def _health_changed(event: events.HealthChanged) -> Account:
    if event.change > 0 or not (event.change or event.stopped):
        return Account(f"{who(event)} regains {event.change} Health")
    detail = f"Protect stops {event.stopped}" if event.stopped else ""
    return Account(f"{who(event)} takes {-event.change} damage", "Out" if event.out else "", detail)


@account.register
def _held(event: events.DamageHeld) -> Account:
    return Account(f"{event.guardian.name} holds {event.amount} damage for {who(event)}")


@account.register
def _cancelled(event: events.DamageCancelled) -> Account:
    return Account(
        f"{who(event)} cancels {event.amount} of {event.of} damage", won=event.amount > 0
    )


@account.register
def _tether_taken(event: events.TetherTaken) -> Account:
    return Account(f"{who(event)} has a Tether to {event.subject.name}")


@account.register
def _passed(event: events.TurnPassed) -> Account:
    return Account(f"{who(event)} passes")


@account.register
def _turn_began(event: events.TurnBegan) -> Account:
    return Account(f"Turn {event.number}" if event.number else "The fight ends")


@account.register
def _time_passed(event: events.TimePassed) -> Account:
    if event.rested:
        return Account("A night's rest", detail="All Qi returns")
    return Account("Time passes", duration(event.minutes))


@account.register
def _gathered(event: events.RitualGathered) -> Account:
    circle = f" with {names(event.circle)}" if event.circle else ""
    spent = [f"{event.cost.amount} Qi"] if event.cost.amount else []
    outcome = " over ".join([*spent, duration(event.minutes)])
    rite = event.rite.text.replace(HIDDEN, "")
    return Account(f"{who(event)} leads the ritual of {event.fx.name}{circle}", outcome, rite)


@account.register
def _restarted(event: events.RitualRestarted) -> Account:
    return Account(f"{who(event)} restarts the ritual of {event.fx.name}", duration(event.minutes))


@account.register
def _ritual_ended(event: events.RitualEnded) -> Account:
    if event.stored:
        return Account(f"{who(event)} stores a use of {event.fx.name}", won=True)
    return Account(f"The ritual of {event.fx.name} fails", "Its Qi is lost", won=False)
