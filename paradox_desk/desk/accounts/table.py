"""Sessions, scenes and facts in words."""

from paradox_desk.desk.accounts.wording import Account, account, who
from paradox_desk.rules.events import (
    CastChanged,
    FactChange,
    FactChanged,
    SceneBegan,
    SessionBegan,
    SessionEnded,
)
from paradox_desk.store.markup import HIDDEN


@account.register
def _session_began(event: SessionBegan) -> Account:
    return Account(f"Session {event.number}")


@account.register
def _session_ended(event: SessionEnded) -> Account:
    return Account(f"Session {event.number} ends")


@account.register
def _scene_began(event: SceneBegan) -> Account:
    title, agenda = (each.text.replace(HIDDEN, "") for each in (event.title, event.agenda))
    return Account(f"Scene: {title}" if title else "A new scene", detail=agenda)


@account.register
def _cast_changed(event: CastChanged) -> Account:
    return Account(f"{who(event)} {'enters' if event.entered else 'leaves'}")


@account.register
def _fact_changed(event: FactChanged) -> Account:
    if event.change is FactChange.WRITTEN:
        return Account(f"Written on {who(event)}'s card", event.fact)
    return Account(f"{event.change.capitalize()} on {who(event)}'s card", event.fact)
