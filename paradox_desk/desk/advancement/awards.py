"""Giving awards and taking them back, and tallying sheets as a play session begins."""

from collections.abc import Hashable, Mapping, Sequence
from dataclasses import replace

from paradox_desk.base.refusal import Refusal, require_range
from paradox_desk.desk.advancement.ledger import holdings, unit_of
from paradox_desk.desk.advancement.recipients import playing_now
from paradox_desk.desk.desk import Desk
from paradox_desk.desk.dossier import Dossier, dossier
from paradox_desk.desk.entries.editing import described
from paradox_desk.rules.advancement import (
    MOST_AWARDED,
    Award,
    Awarded,
    Tally,
    Unit,
    with_secrets_apart,
)
from paradox_desk.rules.events import Event, SessionBegan
from paradox_desk.rules.reasons import Line
from paradox_desk.store.edits import Change, Edit
from paradox_desk.store.reader import Audience, Reader
from paradox_desk.store.records.entries import CAMPAIGN, Advancement
from paradox_desk.store.records.play import TableState


def award(desk: Desk, ids: Sequence[str], amounts: Mapping[Unit, int], reason: str) -> None:
    """Each character earns the amount for their game, in the latest play session."""
    reader, reason = desk.current(), " ".join(reason.split())
    if not ids:
        raise Refusal("Choose who earns the award.")
    if not reason:
        raise Refusal("Say what the award is for.")
    everyone = [_character(reader, id) for id in dict.fromkeys(ids)]
    changes, events = [], []
    for who in everyone:
        amount = amounts[unit_of(who)]
        require_range("An award", amount, 1, MOST_AWARDED)
        record = _tallied(desk, who, latest_session(reader))
        given = Award(amount, reason, record.tallies[-1].session)
        changes.append(Change(who.advancement, replace(record, awards=(*record.awards, given))))
        events.append(_event(who, given))
    name = f"Award to {described([each.entry for each in everyone])}"
    desk.apply(Edit(name, tuple(changes), tuple(events)))


def withdraw(desk: Desk, id: str, given: Award) -> None:
    """What it bought stays on the sheet, which is then over its budget."""
    who = _character(desk.current(), id)
    if who.advancement is None or given not in who.advancement.awards:
        raise Refusal("That award has already been taken back.")
    awards = list(who.advancement.awards)
    awards.remove(given)
    change = Change(who.advancement, replace(who.advancement, awards=tuple(awards)))
    event = replace(_event(who, given), withdrawn=True)
    desk.apply(Edit(f"Take Back Award to {who.entry.title}", (change,), (event,)))


def tally_sheets(desk: Desk, events: Sequence[Event], group: Hashable) -> None:
    """If these events began a play session, what is spent from now on belongs to it."""
    for began in (each for each in events if isinstance(each, SessionBegan)):
        reader = desk.current()
        found = (dossier(reader, id) for id in reader.every(Advancement))
        changes = tuple(
            Change(who.advancement, _tallied(desk, who, began.number))
            for who in found
            if who and who.advancement
        )
        desk.apply(Edit("Begin Play Session", changes), group)


def is_award_due(reader: Reader) -> bool:
    """Whether any of those who played the latest session has earned nothing in it."""
    ids, session = playing_now(reader), latest_session(reader)
    earned = reader.many(Advancement, ids).values()
    return len(ids) > sum(any(one.session == session for one in each.awards) for each in earned)


def latest_session(reader: Reader) -> int:
    return (reader.get(TableState, CAMPAIGN) or TableState()).table.session


def _tallied(desk: Desk, who: Dossier, session: int) -> Advancement:
    """A tally that nothing has changed since is of no more use, and is dropped."""
    record = who.advancement or Advancement(id=who.id)
    if record.tallies and record.tallies[-1].session >= session:
        return record
    sheets = who, _as_players_would_see(desk, who)
    now = with_secrets_apart(*(holdings(each, desk.rulebook) for each in sheets))
    earlier = record.tallies
    if earlier and earlier[-1].holdings == now:
        earlier = earlier[:-1]
    return replace(record, tallies=(*earlier, Tally(session, now)))


def _as_players_would_see(desk: Desk, who: Dossier) -> Dossier:
    """Even if the whole sheet is secret for now."""
    players = desk.campaign.read(Audience.PLAYERS)
    hidden = [e for e in who.owned if e.entry.secret or (e.build and e.build.secret)]
    owned = tuple(each for each in who.owned if each not in hidden)
    return replace(who, build=players.shown(who.build, who.id), owned=owned)


def _character(reader: Reader, id: str) -> Dossier:
    who = dossier(reader, id) if reader.listed(id) else None
    if who is None or not (who.agent or who.actor):
        raise Refusal("Only a character with an Agent or an Actor sheet can earn an award.")
    return who


def _event(who: Dossier, given: Award) -> Awarded:
    line = Line(given.reason, given.amount, sheet=who.id)
    return Awarded(who=who.entry.ref, award=line, unit=unit_of(who))
