"""Loads play from the campaign, makes a move, and stores what it changed as one edit."""

from collections import Counter
from collections.abc import Hashable, Iterable, Sequence
from dataclasses import replace

from paradox_desk.desk.advancement.awards import tally_sheets
from paradox_desk.desk.desk import Desk
from paradox_desk.desk.dossier import Dossier, dossier
from paradox_desk.desk.party import party
from paradox_desk.desk.play.marks import card_changes
from paradox_desk.desk.play.move_history import forgetting, keeping, recorded, snapshot
from paradox_desk.rules.characters.actor import ActorState, NamedFX
from paradox_desk.rules.characters.agent import AgentInPlay
from paradox_desk.rules.characters.step import Step, from_explicit
from paradox_desk.rules.events import Event
from paradox_desk.rules.reasons import Words
from paradox_desk.rules.table.dice_source import DiceSource
from paradox_desk.rules.table.machine import Move, Play, advance
from paradox_desk.rules.table.stand_ins import STAND_INS
from paradox_desk.rules.table.state import Role, Table
from paradox_desk.store.edits import Change, Edit
from paradox_desk.store.reader import Reader
from paradox_desk.store.records.entries import (
    CAMPAIGN,
    ActorPlay,
    AgentPlay,
    Entry,
    Record,
    SceneBuild,
)
from paradox_desk.store.records.moves import MadeMove, MoveCount, Rewritten, Snapshot
from paradox_desk.store.records.play import TableState

_STATES = (TableState, AgentPlay, ActorPlay, MadeMove, MoveCount)


class Tabletop:
    """`reader` says for whom it is read. Only the Narrator's can make moves."""

    def __init__(self, desk: Desk, reader: Reader) -> None:
        self.desk, self.reader = desk, reader
        self.group: Hashable = None
        """The undo group of the step or the ritual in hand."""
        self._seen: Counter[type[Record]] = Counter()
        self._dossiers: dict[str, Dossier | None] = {}
        self._steps: dict[str, tuple[Step, ...]] = {}
        self._play: Play | None = None
        self._party: list[str] | None = None
        self._edition = 0
        self._bearers: set[str] = set()
        self._bearers_for: object = None

    @property
    def edition(self) -> int:
        """Goes up whenever anything but the state of play has changed."""
        self._catch_up()
        return self._edition

    @property
    def play(self) -> Play:
        self._catch_up()
        if self._play is None:
            self._play = self.with_characters(self._stored_table())
        return self._play

    @property
    def party(self) -> list[str]:
        self._catch_up()
        if self._party is None:
            self._party = party(self.reader)
        return self._party

    def _catch_up(self) -> None:
        """Sheets are read again only when something other than state in play has changed."""
        if self.desk.stored == self._seen:
            return
        changed, self._seen = self.desk.stored - self._seen, self.desk.stored.copy()
        self._play = None
        if any(kind not in _STATES for kind in changed):
            self._dossiers.clear()
            self._steps.clear()
            self._party = None
            self._edition += 1

    def character(self, id: str) -> Dossier | None:
        """Or a thing. Without its state in play, which may be old: that is in `play`."""
        self._catch_up()
        if id not in self._dossiers:
            self._dossiers[id] = dossier(self.reader, id) if self.reader.listed(id) else None
        return self._dossiers[id]

    def bearers(self) -> dict[str, ActorState]:
        """By id, the state of all outside the scene who may bear or store magic.

        Magic lands only in the scene, so they are sought again only when its cast has changed.
        """
        seated = self.play.actors.keys()
        if (sought_for := (self._edition, tuple(seated))) != self._bearers_for:
            self._bearers_for, found = sought_for, self.reader.every(ActorPlay).items()
            self._bearers |= {id for id, each in found if each.state.magic or each.state.stored}
        absent = (id for id in self._bearers - seated if self.reader.listed(id))
        return {id: each.state for id in absent if (each := self.reader.get(ActorPlay, id))}

    def with_characters(self, table: Table, also: Iterable[str] = ()) -> Play:
        """Anyone deleted leaves the scene, with whatever they were in the middle of."""
        rulebook, agents, actors = self.reader.rulebook, {}, {}
        seats = tuple(
            replace(seat, who=who.entry.ref)
            for seat in table.scene.seats
            if (who := self.character(seat.who.id))
        )
        found = (self.character(thing.id) for thing in table.scene.things)
        scene = replace(table.scene, seats=seats, things=tuple(e.entry.ref for e in found if e))
        for id in dict.fromkeys([*(seat.who.id for seat in seats), *also]):
            who = self.character(id)
            if who and who.agent and (agent := self.reader.get(AgentPlay, id)):
                if id not in self._steps:
                    self._steps[id] = tuple(
                        from_explicit(e.entry.ref, e.step, rulebook, approved=e.approved)
                        for e in who.begun
                        if e.step
                    )
                agents[id] = AgentInPlay(who.entry.ref, who.agent, agent.state, self._steps[id])
            elif who and who.actor and (actor := self.reader.get(ActorPlay, id)):
                is_ours = scene.role_of(id) is Role.OPPONENT and id not in self.party
                fx = tuple(
                    NamedFX(e.entry.ref, e.fx, e.approved or is_ours) for e in who.begun if e.fx
                )
                actors[id] = replace(who.actor, state=actor.state, fx=fx)
        play = Play(replace(table, scene=scene), rulebook, agents, actors)
        if step := table.sequence.step:
            is_taken = step.attempt.who.id in agents
            play.set_sequence(step=step.among(scene.present | STAND_INS) if is_taken else None)
        if fight := table.fight:
            play.set_table(fight=fight.among({*actors, *STAND_INS}))
        if ritual := table.ritual:
            master = actors.get(ritual.master.id)
            if not (master and any(held.ref.id == ritual.fx.id for held in master.fx)):
                play.set_table(ritual=None)
        return play

    def make(
        self,
        move: Move,
        real_dice: Sequence[int] = (),
        also: Iterable[str] = (),
        group: Hashable = None,
        by: str = "",
    ) -> tuple[Event, ...]:
        """`also` are characters whom the move brings in, and `group` edits that undo with it.

        `by` is whose move Undo is to call it.
        """
        self.desk.store_draft()
        if move.reaches_the_absent:
            states = self.reader.every(ActorPlay).items()
            also = [*also, *(id for id, each in states if each.state.magic or each.state.stored)]
        before = self.with_characters(self.play.table, also) if also else self.play
        source = DiceSource(self.desk.random, real_dice)
        after, events = advance(before, move, source)
        in_hand = move.continues or before.table.sequence.unsettled is not None
        if group or not in_hand or self.group is None:
            self.group = group or object()
        was, now = snapshot(before), snapshot(after)
        changes = [Change(self.reader.get(type(each), each.id), each) for each in now.records]
        changes += card_changes(self.desk, events)
        if after.table.in_session:
            made = recorded(move, source, was, now, self._next_lines(len(events)))
            changes += keeping(self.reader, [made])
        elif before.table.in_session:
            changes += forgetting(self.reader)
        name = f"{_name(move, events)}, by {by}" if by else _name(move, events)
        self.desk.apply(Edit(name, tuple(changes), events), self.group)
        tally_sheets(self.desk, events, self.group)
        return events

    def follow_up(self, edit: Edit) -> None:
        """Store a step's fallout. Undo takes it back with the step, and so may a correction."""
        state, lines = snapshot(self.play), self._next_lines(len(edit.events))
        cards = tuple(
            Rewritten(each.after.id, each.before.facts, each.after.facts)
            for each in edit.changes
            if isinstance(each.before, Entry) and isinstance(each.after, Entry)
        )
        made = MadeMove(
            id="", before=state, after=state, cards=cards, start=lines.start, logged=len(lines)
        )
        kept = keeping(self.reader, [made]) if state.table.in_session else []
        self.desk.apply(replace(edit, changes=(*edit.changes, *kept)), self.group)

    def as_at(self, state: Snapshot) -> Play:
        """Play as it once stood, with the sheets and the rules of today."""
        play = self.with_characters(state.table, (e.id for e in (*state.agents, *state.actors)))
        for agent in (each for each in state.agents if each.id in play.agents):
            play.set_agent(agent.id, **vars(agent.state))
        for actor in (each for each in state.actors if each.id in play.actors):
            play.set_actor(actor.id, **vars(actor.state))
        return play

    def _next_lines(self, count: int) -> range:
        first = self.reader.log.last_number() + 1
        return range(first, first + count)

    def _stored_table(self) -> Table:
        """A planned scene is worded as its plan now is."""
        table = (self.reader.get(TableState, CAMPAIGN) or TableState()).table
        id = table.scene.title.sheet
        if id and (listed := self.reader.listed(id)) and (plan := self.reader.get(SceneBuild, id)):
            title, agenda = Words(listed.name, id), Words(plan.agenda, id)
            return replace(table, scene=replace(table.scene, title=title, agenda=agenda))
        return table


def _name(move: Move, events: Sequence[Event]) -> str:
    """Undo says which Step or FX it would take back."""
    used = (getattr(event, "step", None) or getattr(event, "fx", None) for event in events[:2])
    return next((f"{move.name}: {ref.name}" for ref in used if ref), move.name)
