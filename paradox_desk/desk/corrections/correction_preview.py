"""What a correction changes on the cards, in words."""

from collections.abc import Iterator, Mapping, Sequence

from paradox_desk.desk.corrections.replay import events_of
from paradox_desk.desk.event_text import describe
from paradox_desk.desk.play.move_history import move_of
from paradox_desk.desk.play.standing import in_effect
from paradox_desk.desk.play.tabletop import Tabletop
from paradox_desk.rules.events import Jotted
from paradox_desk.rules.paradox.events import StepTaken
from paradox_desk.rules.table.machine import Play
from paradox_desk.store.edits import Change
from paradox_desk.store.log import LogLine
from paradox_desk.store.records.entries import ActorPlay, AgentPlay, Entry
from paradox_desk.store.records.moves import MadeMove, Snapshot
from paradox_desk.store.records.play import TableState
from paradox_desk.text import plain_links

_MOST_NAMED = 4


def differences(tabletop: Tabletop, changes: Sequence[Change]) -> list[str]:
    before = tabletop.as_at(_state([each.before for each in changes]))
    after = tabletop.as_at(_state([each.after for each in changes]))
    said = []
    for id in (*after.agents, *after.actors):
        if parts := [*_figures(before, after, id), *_effects(before, after, id)]:
            said.append(f"{after.ref(id).name}: {', '.join(parts)}.")
    for change in changes:
        if isinstance(change.before, Entry) and isinstance(change.after, Entry):
            said += _facts(change.before, change.after)
    return said


def taken_back(dropped: Sequence[MadeMove], lines: Mapping[int, LogLine]) -> list[str]:
    """Each move by its first line of the log, but for those that only finished a step."""
    told = []
    for made in dropped:
        move, event = move_of(made), next(iter(events_of(made, lines)), None)
        if move and not move.continues:
            told.append(describe(event).what if event else move.name)
        elif isinstance(event, StepTaken | Jotted):
            told.append(describe(event).text)
    if len(told) > _MOST_NAMED + 1:
        told[_MOST_NAMED:] = [f"and {len(told) - _MOST_NAMED} more"]
    return [f"Taken back: {'; '.join(told).rstrip('.')}."] if told else []


def _state(records: Sequence[object]) -> Snapshot:
    [table] = [each.table for each in records if isinstance(each, TableState)]
    agents = tuple(each for each in records if isinstance(each, AgentPlay))
    return Snapshot(table, agents, tuple(each for each in records if isinstance(each, ActorPlay)))


def _figures(before: Play, after: Play, id: str) -> Iterator[str]:
    def figures(play: Play) -> dict[str, int]:
        if agent := play.agents.get(id):
            return {"Cool": agent.state.cool, "Awesome": len(agent.state.awesome)}
        actor = play.actors.get(id)
        return (
            {"Qi": actor.qi(play.rulebook), "Health": actor.health(play.rulebook)} if actor else {}
        )

    now = figures(after)
    for name, was in figures(before).items():
        if was != now[name]:
            yield f"{name} {was} → {now[name]}"


def _effects(before: Play, after: Play, id: str) -> Iterator[str]:
    was, now = in_effect(before, id), in_effect(after, id)
    yield from (f"no longer “{each}”" for each in was if each not in now)
    yield from (f"now “{each}”" for each in now if each not in was)


def _facts(before: Entry, after: Entry) -> Iterator[str]:
    was, now = ({each.text: each for each in entry.facts} for entry in (before, after))
    for text in was | now:
        if text in was and text in now and was[text].ticked != now[text].ticked:
            ticks = f"{was[text].ticked} → {now[text].ticked} of {now[text].boxes}"
            yield f"“{plain_links(text)}”: {ticks}."
        elif was.get(text) != now.get(text):
            became = (
                "comes off" if text not in now else "is put back on" if text in was else "goes on"
            )
            yield f"“{plain_links(text)}” {became} {after.title}'s card."
