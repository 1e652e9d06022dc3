"""The choice in hand: who acts, which action, and the answers so far."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import chain

from paradox_desk.base.refusal import Refusal
from paradox_desk.desk.acting import menu
from paradox_desk.desk.acting.action import OWN, Action, Readied
from paradox_desk.desk.acting.asking import AIM, CIRCUMSTANCE, LAST_FOE, Answers, Asking
from paradox_desk.desk.acting.cool import COOL
from paradox_desk.desk.acting.finding import action_and_aim
from paradox_desk.desk.acting.free import free_rolls
from paradox_desk.desk.acting.steps import NARRATOR
from paradox_desk.desk.acting.venues import (
    LibraryTrial,
    OwnDesk,
    Trial,
    Venue,
    keeper_of,
    venue_for,
)
from paradox_desk.desk.play.tabletop import Tabletop
from paradox_desk.desk.purpose import games_of, is_a_players_own
from paradox_desk.rules.events import Event, Rolled
from paradox_desk.rules.table.machine import Play
from paradox_desk.rules.table.state import Game, Table
from paradox_desk.store.records.entries import ActorBuild, AgentBuild
from paradox_desk.store.records.kinds import Kind
from paradox_desk.text.folding import matches

GAMES = {AgentBuild.__name__: Game.PARADOX, ActorBuild.__name__: Game.PARADIGM}
_FEW = 12


class Nobody(Trial):
    """Free rolls. Here `who` is the id of an Explicit Step that nobody holds, if any."""

    def __init__(self, tabletop: Tabletop, who: str) -> None:
        super().__init__(tabletop, who)
        self.is_marked = tabletop.character(who) is not None

    def _set_up(self) -> Play:
        return Play(Table(in_session=True), self.tabletop.reader.rulebook)

    def actions(self) -> list[Action]:
        held = self.tabletop.character(self.who)
        games = games_of(self.tabletop.reader)
        return list(free_rolls(self.play.rulebook, games, held if held and held.step else None))


class Choosing:
    """It follows play to whoever is due, and remembers each character's last action and foe.

    Call `catch_up` after the campaign changes. For one who may not `play`, every roll is a trial.
    """

    def __init__(self, tabletop: Tabletop, *, may_play: bool = True) -> None:
        self.tabletop, self._may_play = tabletop, may_play
        self.who, self.wants_a_trial = "", False
        self.venue: Venue = Nobody(tabletop, "")
        self.actions: list[Action] = []
        self._chosen_who: str | None = None
        self._key, self._filled_for = "", ("", "")
        self._answers: dict[str, tuple[str, ...]] = {}
        self._last_action: dict[str, str] = {}
        self._last_foe: dict[str, str] = {}
        self._circumstances: dict[tuple[str, bool], dict[str, tuple[str, ...]]] = {}
        self._scene: object = None
        self._moment: object = None
        self._seated: set[str] = set()
        self._game = Game.PARADOX
        self._unanswered: dict[str, Readied] = {}

    @property
    def is_a_trial(self) -> bool:
        return isinstance(self.venue, Trial)

    @property
    def is_untouched(self) -> bool:
        return not (self._key or self._answers)

    @property
    def waits_for(self) -> str:
        """Someone else, who must act first."""
        must = "" if self.actions else menu.who_must_act(self.venue.play)
        return "" if must == self.who else must

    @property
    def action(self) -> Action | None:
        """The chosen one, or else the one that is due, the last one, or the best of their own.

        It passes over any that would be refused as it is first filled in.
        """
        if chosen := next((each for each in self.actions if each.key == self._key), None):
            return chosen
        able = [each for each in self.actions if not each.why_not]
        own = [each for each in able if each.group == OWN]
        liked = (
            *(each for each in able if each.is_due),
            *(each for each in able if each.key == self._last_action.get(self.who, self._game)),
            *sorted((e for e in own if e.chance is not None), key=lambda each: -each.worth),
            *own,
        )
        return next(chain(filter(self._can_start_on, liked), liked, able, self.actions), None)

    def listed(self, readied: Readied | None) -> list[Action]:
        """The actions, with the chosen one's chance as it is now `readied`."""
        chosen = self.action
        if not (chosen and readied) or (chosen.chance is None and readied.chance is None):
            return self.actions
        return [replace(e, chance=readied.chance) if e is chosen else e for e in self.actions]

    def turn_to(self, who: str, key: str = "", *, as_a_trial: bool = False) -> None:
        """`who` is empty for a free roll."""
        self._follow_play()
        self._chosen_who, self._key, self.wants_a_trial = who, key, as_a_trial
        self._answers = {}
        self.catch_up()

    def choose(self, key: str) -> None:
        self._key = key

    def answer(self, key: str, values: tuple[str, ...]) -> None:
        """A circumstance stays as it is answered, for that character, until the scene ends."""
        answers = self._lasting if key.startswith(CIRCUMSTANCE) else self._answers
        answers[key] = values

    def read(self, typed: str) -> tuple[str, str]:
        """The typed words that name an action, and those that name its aim."""
        present = self.venue.play.table.scene.present.values() if typed else ()
        return action_and_aim(self.actions, [each.name for each in present], typed)

    def aim_at(self, typed: str) -> None:
        """Aim the chosen action at the first whose name matches."""
        readied = self.ready()
        aims = (need for need in readied.needs if need.key == AIM) if readied else ()
        hits = [e.value for need in aims for e in need.alternatives if matches(typed, e.label)]
        if hits:
            self.answer(AIM, (hits[0],))

    def catch_up(self) -> None:
        self._follow_play()
        tabletop, who = self.tabletop, self._chosen_who
        if who is None or (who and not tabletop.character(who)):
            who = self._usual()
        held, self.who = tabletop.character(who), who
        is_awaited = who and self._may_play and who == menu.who_must_act(tabletop.play)
        if held and (held.agent or held.actor):
            is_a_trial = self.wants_a_trial or not self._may_play
            self.venue = venue_for(tabletop, who, is_a_trial=is_a_trial)
        elif not who and (shelved := tabletop.character(self._key)) and shelved.fx:
            self.venue = LibraryTrial(tabletop, self._key)
        else:
            self.venue = Venue(tabletop, who) if is_awaited else Nobody(tabletop, self._key)
        self._unanswered = {}
        idle = (COOL, NARRATOR) if self.is_a_trial else ()
        self.actions = [each for each in self.venue.actions() if each.group not in idle]

    def ready(self) -> Readied | None:
        """Answers are kept only while the same character has the same action."""
        if (action := self.action) is None:
            return None
        if (self.who, action.key) != self._filled_for:
            self._filled_for, self._answers = (self.who, action.key), {}
        return self._ready(action, self._lasting | self._answers)

    def make(self, readied: Readied, real_dice: Sequence[int] = ()) -> tuple[Event, ...]:
        """Of a trial, only the rolls are given. A free roll stays set up for the next."""
        who, action, is_a_trial = self.who, self.action, self.is_a_trial
        if readied.move is None or action is None:
            raise Refusal(readied.why_not)
        events = self.venue.make(readied.move, real_dice)
        if is_a_trial:
            return tuple(each for each in events if isinstance(each, Rolled))
        if readied.throws_dice and not (action.is_due or readied.move.continues):
            self._last_action[who] = action.key
        if readied.foe:
            self._last_foe[who] = readied.foe
            self._last_foe.setdefault(readied.foe, who)
        if self.tabletop.play.table.fight:
            self._moment = None  # After a move out of turn, too, it goes to whoever is due.
        self._key, self._answers, self._unanswered = "", {}, {}
        return events

    def turn(self) -> tuple[str, list[Action]]:
        """Where play stands, and what moves it on."""
        venue = self._in_earnest
        play = venue.play
        game = play.table.game
        if is_a_players_own(self.tabletop.reader) and not isinstance(venue, OwnDesk):
            return "", []
        if play.table.fight or self.who in play.actors:
            game = Game.PARADIGM
        elif self.who in play.agents:
            game = Game.PARADOX
        return venue.turn(game) if self._may_play else ("", [])

    def move_on(self, action: Action, real_dice: Sequence[int] = ()) -> tuple[Event, ...]:
        """Take one of the turn's actions."""
        return self._in_earnest.make(action.fill(Asking({})), real_dice)

    def takes_dice(self, action: Action) -> bool:
        """Whether typed dice can be meant for one of the turn's actions."""
        return action.is_due and menu.ready(self._in_earnest.play, action, {}).throws_dice

    @property
    def _lasting(self) -> dict[str, tuple[str, ...]]:
        if (scene := self.tabletop.play.table.scene.title) != self._scene:
            self._scene, self._circumstances = scene, {}
        return self._circumstances.setdefault((self.who, self.is_a_trial), {})

    @property
    def _in_earnest(self) -> Venue:
        if not self.is_a_trial:
            return self.venue
        held = self.tabletop.character(self.who)
        keeper = keeper_of(self.tabletop, self.who) if held and (held.agent or held.actor) else None
        return keeper if isinstance(keeper, OwnDesk) else Venue(self.tabletop, self.who)

    def _ready(self, action: Action, answers: Answers) -> Readied:
        """With no answers it is worked out once, since `action` asks for that often."""
        foe = {LAST_FOE: (self._last_foe.get(self.who, ""),)}
        if answers:
            return self.venue.ready(action, {**answers, **foe})
        if action.key not in self._unanswered:
            self._unanswered[action.key] = self.venue.ready(action, foe)
        return self._unanswered[action.key]

    def _can_start_on(self, action: Action) -> bool:
        """Waiting for a tick, or for one's turn, is no fault of the action."""
        readied, play = self._ready(action, {}), self.tabletop.play
        if readied.move or readied.awaited:
            return True
        is_early = bool(play.table.fight) and menu.who_is_due(play) != self.who
        return is_early and readied.chance is not None

    def _follow_play(self) -> None:
        if is_a_players_own(self.tabletop.reader):
            return  # There is no order to keep.
        play = self.tabletop.play
        seated = {each.who.id for each in play.table.scene.seats}
        if seated != self._seated and seated and self.who not in seated:
            self._chosen_who, self._key, self.wants_a_trial = None, "", False
        self._seated = seated
        due, fight = menu.who_is_due(play), play.table.fight
        moment = due, menu.who_must_act(play), fight and fight.turn, play.table.sequence.steps
        if moment != self._moment and self._may_play and (due or fight):
            same = self.who if self.who in play.actors else None
            self._chosen_who, self._key, self.wants_a_trial = due or same, "", False
        self._moment = moment

    def _usual(self) -> str:
        """The first in the scene who has a sheet, or else a file's only character."""
        play = self.tabletop.play
        able = play.agents if play.table.game is Game.PARADOX else play.actors
        if first := next(iter(able or play.agents or play.actors), ""):
            return first
        few = self.tabletop.reader.listing([Kind.CHARACTER], _FEW)
        built = [each for each in few if each.build_type in GAMES]
        games = {GAMES[each.build_type] for each in built}
        self._game = games.pop() if len(games) == 1 else play.table.game
        return built[0].id if len(built) == 1 and len(few) < _FEW else ""
