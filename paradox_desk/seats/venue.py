"""Play as one seat knows it, and what its character can do there.

It is the players' reader's play. That leaves out whatever is in progress, so `_own_part` adds the
little that this character needs in order to act. Nothing else here reads the Narrator's play.
"""

from dataclasses import replace
from functools import cached_property
from typing import TypeVar

from paradox_desk.desk.acting import menu
from paradox_desk.desk.acting.action import Action, Readied
from paradox_desk.desk.acting.asking import HOLDS, YES, Answers, NeedKind
from paradox_desk.desk.acting.fighting import WEAPONS
from paradox_desk.desk.acting.steps import NARRATOR
from paradox_desk.desk.acting.venues import Venue
from paradox_desk.desk.play.tabletop import Tabletop
from paradox_desk.rules.characters.actor import ActorInPlay
from paradox_desk.rules.characters.agent import Agent, AgentInPlay, AgentState
from paradox_desk.rules.characters.step import from_simple
from paradox_desk.rules.paradigm.basics.turns import sheltered
from paradox_desk.rules.reasons import Ref
from paradox_desk.rules.rulebook.paradox import PartBehaviour
from paradox_desk.rules.table.machine import Play
from paradox_desk.rules.table.sequence import Attempt, StepInProgress
from paradox_desk.rules.table.state import Role, Seat
from paradox_desk.rules.table.under_way import Fight
from paradox_desk.rules.table.waiting import Waiting
from paradox_desk.text import HIDDEN

T = TypeVar("T")
_UNSEEN = Ref("Someone", "unseen")
_PRICES_A_SIDESTEP = {PartBehaviour.NO_SIDESTEP, PartBehaviour.COSTLY_SIDESTEP}
_NOT_YET = "Wait for your turn."


class SeatVenue(Venue):
    """`tabletop` is the players', and `whole` the Narrator's play. It lasts until either changes.

    Whoever has no sheet that players may read is an ordinary person here.
    """

    def __init__(self, tabletop: Tabletop, who: str, whole: Play) -> None:
        super().__init__(tabletop, who)
        self._whole, self._known = whole, tabletop.play
        self._present = self._known.table.scene.present
        self.can_act = who in self._known.agents or who in self._known.actors
        self._must_act = menu.who_must_act(whole)
        self._due = self._must_act or (menu.who_is_due(whole) if whole.table.fight else "")
        self.is_due = self._due == who

    @property
    def waits_for(self) -> str:
        """Who must act first, in words. It is the Narrator, for anyone whom players cannot see."""
        if self.is_due or not (self._due or self._whole.table.fight):
            return ""
        return self._present[self._due].name if self._due in self._present else "the Narrator"

    @property
    def moment(self) -> str:
        """Changes whenever an action's key may have come to mean something else."""
        table, who = self._whole.table, self.who
        turn = f"{table.fight.turn} {who in table.fight.acted}" if table.fight else ""
        return f"asked {table.sequence.steps}" if self._must_act == who else f"free {turn}"

    @property
    def play(self) -> Play:
        return self._play

    def actions(self) -> list[Action]:
        return self._actions

    def ready(self, action: Action, answers: Answers) -> Readied:
        """Until the Narrator says otherwise, all that only they can judge is taken to hold."""
        if action.why_not == _NOT_YET:
            action = replace(action, why_not="")  # Its odds can be seen meanwhile.
        readied = super().ready(action, answers)
        if readied.why_not:
            unjudged = (each for each in readied.needs if each.narrators and not any(each.given))
            presumed = {
                each.key: (YES,)
                for each in unjudged
                if each.kind is NeedKind.WORDS or each.key.startswith(HOLDS)
            }
            readied = super().ready(action, {**answers, **presumed})
        if readied.why_not and self.waits_for:
            readied = replace(readied, why_not=action.why_not or _NOT_YET)
        is_aimed_at_a_secret = self._secret_sheets & {*readied.aimed, readied.foe}
        is_unaimed = self._secret_sheets and not readied.aimed and action.key != "test"
        if is_aimed_at_a_secret or is_unaimed or any(answers.get("opposed", ())):
            return replace(readied, chance=None, lines=())
        return readied

    @cached_property
    def _actions(self) -> list[Action]:
        if not self.can_act or self._must_act not in ("", self.who):
            return []
        with_chances = not (self._secret_sheets or self.waits_for)
        found = menu.actions_of(self.play, self.who, with_chances=with_chances)
        found = [
            each
            for each in found
            if each.group not in (NARRATOR, WEAPONS) and each.key != "end turn"
        ]
        if self.waits_for:
            found = [replace(e, why_not=e.why_not or self._why_not_yet(e)) for e in found]
        return found

    def _why_not_yet(self, action: Action) -> str:
        return _NOT_YET if action.takes_the_turn else self.ready(action, {}).why_not

    @cached_property
    def _secret_sheets(self) -> set[str]:
        """Only an Actor's chances depend on another's sheet."""
        if self.who not in self._known.actors:
            return set()
        sheets = {*self._known.actors, *self._known.agents}
        return {each.who.id for each in self._known.table.scene.seats} - sheets

    @cached_property
    def _play(self) -> Play:
        play, who = replace(self._known), self.who
        if not self.can_act:
            return play
        # A friend's Step is not this seat's to take.
        play.agents = {
            id: e if id == who else replace(e, steps=()) for id, e in play.agents.items()
        }
        if who in play.actors:
            ordinary = {id: ActorInPlay(self._present[id]) for id in sorted(self._secret_sheets)}
            play.actors = {**play.actors, **ordinary}
            party = self.tabletop.party
            seats = (
                each if each.who.id in party else Seat(each.who, Role.OPPONENT)
                for each in play.table.scene.seats
            )
            play.set_scene(seats=tuple(seats))
        self._own_part(play)
        return play

    def _own_part(self, play: Play) -> None:
        table, sequence, who = self._whole.table, self._whole.table.sequence, self.who
        play.set_table(used_this_session=self._own(table.used_this_session))
        play.set_scene(used=self._own(table.scene.used))
        play.set_sequence(
            boosts=self._own(sequence.boosts),
            exploited=self._own(sequence.exploited),
            resting=self._own(sequence.resting),
            denials=self._own(sequence.denials),
        )
        if (step := sequence.step) and who in (self._must_act, step.attempt.who.id):
            self._add_step(play, step)
        if table.fight:
            play.set_table(fight=self._fight(play, table.fight))
        if (ritual := table.ritual) and ritual.master.id == who and self._is_open(ritual.fx.id):
            play.set_table(ritual=self._shown(ritual))
        play.set_table(waiting=self._shown(tuple(filter(None, map(self._usable, table.waiting)))))

    def _add_step(self, play: Play, step: StepInProgress) -> None:
        """Of a secret Step there is only what it does to the price of a Sidestep."""
        attempt, taker = step.attempt, self._present.get(step.attempt.who.id, _UNSEEN)
        if attempt.step.is_explicit and not self._is_open(attempt.step.ref.id):
            blank = replace(
                from_simple(play.rulebook.paradox.simple_steps[0], play.rulebook),
                ref=Ref(HIDDEN),
                action="",
                success="",
                failure="",
                conditions=(),
                behaviours=attempt.step.behaviours & _PRICES_A_SIDESTEP,
            )
            attempt = Attempt(who=taker, step=blank, paid=0)
            step = replace(step, condition="", trouble=blank.trouble)
        elif taker.id != self.who:
            attempt = Attempt(who=taker, step=attempt.step, paid=0)
        if taker.id not in play.agents:
            play.agents = {**play.agents, taker.id: AgentInPlay(taker, Agent(), AgentState())}
        if taker is _UNSEEN:
            play.set_scene(seats=(*play.table.scene.seats, Seat(taker, Role.OPPONENT)))
        answer = step.answer
        if answer and answer.step.is_explicit and not self._is_open(answer.step.ref.id):
            answer = None
        shown = self._shown(replace(step, attempt=attempt, answer=answer))
        shown = replace(shown, attempt=replace(shown.attempt, who=taker))
        play.set_sequence(step=shown.among(play.table.scene.present))

    def _fight(self, play: Play, fight: Fight) -> Fight:
        """The order rests on secret sheets, so all that is known is whether it is this turn."""
        who = self.who

        def is_ours(*ids: str) -> bool:
            return who in ids and all(id in play.actors for id in ids)

        return Fight(
            turn=fight.turn,
            acted=tuple(id for id in play.actors if id != who or not self.is_due),
            healed=tuple(id for id in fight.healed if id in self._known.actors),
            hidden=tuple(id for id in fight.hidden if id == who and id in sheltered(play)),
            looked=tuple(id for id in fight.looked if id == who),
            stances=tuple(
                e for e in fight.stances if e.who == who and is_ours(who, e.covering or who)
            ),
            holds=tuple(e for e in fight.holds if is_ours(e.holder, e.subject)),
            seized=tuple(e for e in fight.seized if is_ours(e.owner, e.taker)),
        )

    def _usable(self, waiting: Waiting) -> Waiting | None:
        """A charm that they bear or a Trigger that they set, if players may read its FX."""
        user = waiting.bearer if waiting.is_charm else waiting.caster
        is_known = self._is_open(waiting.held.ref.id) and self.tabletop.reader.listed(waiting.on.id)
        if not (user and user.id == self.who and is_known):
            return None
        if waiting.caster and self._is_open(waiting.caster.id):
            return waiting
        return replace(waiting, caster=None, maker=None, result=None)

    def _own(self, items: tuple[T, ...]) -> tuple[T, ...]:
        return self._shown(tuple(each for each in items if vars(each)["who"] == self.who))

    def _shown(self, value: T) -> T:
        return self.tabletop.reader.shown(value) if value else value

    def _is_open(self, id: str) -> bool:
        return self.tabletop.reader.build(id) is not None
