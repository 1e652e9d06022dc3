"""Brings a JSON file of version 2 up to date, as migration 0003 does a campaign."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from paradox_desk.store.edits import PastLine
from paradox_desk.store.log import LogLine, withdrawn_awards
from paradox_desk.store.records.entries import Entry, Record, new_id
from paradox_desk.store.records.secret_parts import fact_named
from paradox_desk.store.to_version_3.fact_ids import FactHistory
from paradox_desk.store.to_version_3.fights import with_light_fights
from paradox_desk.store.to_version_3.recaps import by_session, cut_from, recap_of, without_lost
from paradox_desk.store.to_version_3.rulebook import with_light_rules
from paradox_desk.store.to_version_3.step_surcharges import surcharge_under, with_surcharges
from paradox_desk.text import without_secrets


def reshaped(raw: dict[str, Any]) -> dict[str, Any]:
    if isinstance(records := raw.get("records"), dict):
        records = with_surcharges(records, surcharge_under(records.get("TableRules")))
        raw = raw | {"records": with_light_fights(with_light_rules(records))}
    return raw | {"version": 3}


def with_ids(
    records: Sequence[Record], log: Sequence[PastLine]
) -> tuple[list[Record], list[PastLine]]:
    """Ties lines to their facts, and recaps to their sessions. A file has no History to help."""
    cards = {each.id: FactHistory(each) for each in records if isinstance(each, Entry)}
    lines, today = [], {}
    for number, line in enumerate(log):
        event = replace(line.event, key=new_id())
        card = cards.get(event.who.id) if event.who else None
        event = card.naming(event) if card else event
        lines.append(LogLine(number, line.at, event, bool(len(line.strikes) % 2)))
        named = fact_named(event)
        fact = card.last.get(named.id) if card and named else None
        is_open = bool(fact and not fact.secret and without_secrets(fact.text))
        if not lines[-1].struck and (is_open or not named):
            today[number] = event
    for number in withdrawn_awards(lines):
        del today[number]
    sessions, whole = by_session(lines), list(records)
    for place, note in enumerate(records):
        if isinstance(note, Entry) and (recap := recap_of(note, note.name)):
            whole.append(recap)
            if not note.name.endswith("(Narrator)"):
                told = sessions.pop(recap.session, [])
                known = {each.number: each.event for each in told if each.number in today}
                whole += cut_from(note, "", known.values())
                text = without_lost(note.text, told, known, cards.values())
                whole[place] = replace(note, text=text)
    return whole, [replace(old, event=new.event) for old, new in zip(log, lines, strict=True)]
