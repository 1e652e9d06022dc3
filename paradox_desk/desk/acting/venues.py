"""Where a character acts, which settles whether it counts."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property, partial

from paradox_desk.base.refusal import Refusal
from paradox_desk.desk.acting import menu, own_agent
from paradox_desk.desk.acting.action import Action, Readied
from paradox_desk.desk.acting.asking import Answers, Asking
from paradox_desk.desk.acting.steps import NARRATOR
from paradox_desk.desk.acting.trials import CASTER, ToItsDice, for_an_ordinary_caster, provided_for
from paradox_desk.desk.play.alone import AwayFromTheTable, OnYourOwn, among_stand_ins
from paradox_desk.desk.play.tabletop import Tabletop
from paradox_desk.desk.purpose import is_a_players_own
from paradox_desk.rules.characters.actor import NamedFX
from paradox_desk.rules.events import Event, Rolled
from paradox_desk.rules.table.dice_source import DiceSource
from paradox_desk.rules.table.machine import Move, Play, advance
from paradox_desk.rules.table.stand_ins import Alone, TypedFigure
from paradox_desk.rules.table.state import Game, Table
from paradox_desk.store.edits import Edit


class Venue:
    """The running scene, where everything counts."""

    is_marked = False
    """Whether rolls here are shown and logged as trials. A free roll is not."""

    def __init__(self, tabletop: Tabletop, who: str) -> None:
        self.tabletop, self.who = tabletop, who

    @property
    def play(self) -> Play:
        return self.tabletop.play

    def actions(self) -> list[Action]:
        return menu.actions_of(self.play, self.who)

    def ready(self, action: Action, answers: Answers) -> Readied:
        return menu.ready(self.play, action, answers)

    def make(self, move: Move, real_dice: Sequence[int] = ()) -> tuple[Event, ...]:
        return self.tabletop.make(move, real_dice)

    def turn(self, game: Game) -> tuple[str, list[Action]]:
        """Where play stands, and what moves it on."""
        return menu.turn_of(self.play, game)


class OwnDesk(Venue):
    """A player's own file, where everything counts, and all others are stand-ins."""

    @property
    def play(self) -> Play:
        return self._among(())

    def actions(self) -> list[Action]:
        play, who = self.play, self.who
        found = [each for each in menu.actions_of(play, who) if each.group != NARRATOR]
        if menu.who_must_act(play):
            return found
        if who in play.agents:
            return [*found, *own_agent.actions(play, who)]
        from paradox_desk.desk.acting import own_actor  # Paradigm's rules load only for an Actor.

        return [*found, *own_actor.actions(play, who)]

    def ready(self, action: Action, answers: Answers) -> Readied:
        """An Actor's move also asks for those of the stand-ins' figures that it uses."""
        play, ask, figures = self.play, Asking(answers), tuple[TypedFigure, ...]()
        if self.who in play.actors:
            from paradox_desk.desk.acting.own_actor import ask_figures

            figures = ask_figures(ask, play, partial(self._shown, action.key, answers))
            play = self._among(figures)
            action = self._action(play, action.key) or action
        readied, notes = menu.ready(play, action, answers), tuple[str, ...]()
        held = self.tabletop.character(action.key.removeprefix("ritual "))
        if held and held.fx and not held.approved:
            notes = ("The Operator has not approved this FX as it stands.",)
        return replace(
            readied,
            needs=(*readied.needs, *ask.needs),
            notes=(*readied.notes, *notes),
            move=readied.move and OnYourOwn(Alone(self.who, figures), readied.move),
        )

    def make(self, move: Move, real_dice: Sequence[int] = ()) -> tuple[Event, ...]:
        if not isinstance(move, OnYourOwn):
            move = OnYourOwn(Alone(self.who), move)
        return self.tabletop.make(move, real_dice, [self.who])

    def turn(self, game: Game) -> tuple[str, list[Action]]:
        play = self.play
        words, actions = menu.turn_of(play, play.table.game)
        if self.who in play.agents:
            return words, [*actions, *own_agent.beginnings(play)]
        return f"Turn {play.table.fight.turn}" if play.table.fight else words, actions

    @cached_property
    def _alone(self) -> Play:
        return self.tabletop.with_characters(self.tabletop.play.table, [self.who])

    def _among(self, figures: tuple[TypedFigure, ...]) -> Play:
        return among_stand_ins(self._alone, Alone(self.who, figures))

    def _action(self, play: Play, key: str) -> Action | None:
        from paradox_desk.desk.acting.actors import action_of

        return action_of(play, self.who, key)

    def _shown(self, key: str, answers: Answers, figures: tuple[TypedFigure, ...]) -> object:
        """All that a person would see of the action, were these the stand-ins' figures."""
        ask = Asking(answers)
        if action := self._action(self._among(figures), key):
            action.fill(ask)
        return ask.lines, ask.notes, [each.highest for each in ask.needs]


class Away(Venue):
    """In a Narrator's campaign, someone outside the scene, whose figures can still be changed."""

    @property
    def play(self) -> Play:
        return self.tabletop.with_characters(self.tabletop.play.table, [self.who])

    def make(self, move: Move, real_dice: Sequence[int] = ()) -> tuple[Event, ...]:
        return self.tabletop.make(AwayFromTheTable(self.who, move), real_dice, [self.who])


class Trial(Venue):
    """A roll on a copy of the character, among stand-ins. Only its dice are logged."""

    is_marked = True

    @property
    def play(self) -> Play:
        return self._copy

    @cached_property
    def _copy(self) -> Play:
        return self._set_up()

    def _set_up(self) -> Play:
        play = self.tabletop.with_characters(Table(in_session=True), [self.who])
        return provided_for(play, self.who)

    def make(self, move: Move, real_dice: Sequence[int] = ()) -> tuple[Event, ...]:
        desk = self.tabletop.desk
        _, events = advance(self.play, ToItsDice(move), DiceSource(desk.random, real_dice))
        events = tuple(
            replace(e, trial=self.is_marked) if isinstance(e, Rolled) else e for e in events
        )
        rolled = tuple(each for each in events if isinstance(each, Rolled))
        if rolled and not desk.campaign.read_only:
            desk.apply(Edit("Trial Roll", events=rolled))
        return events


class LibraryTrial(Trial):
    """An FX that nobody holds, cast by an ordinary person. `who` is the FX's id."""

    def _set_up(self) -> Play:
        held, rulebook = self.tabletop.character(self.who), self.tabletop.reader.rulebook
        if not (held and held.fx):
            raise Refusal("That FX is no longer there.")
        return for_an_ordinary_caster(NamedFX(held.entry.ref, held.fx), rulebook)

    def actions(self) -> list[Action]:
        return [each for each in menu.actions_of(self.play, CASTER.id) if each.key == self.who]


def keeper_of(tabletop: Tabletop, who: str) -> Venue:
    """Where a change to the character counts. `who` has an Agent's or an Actor's sheet."""
    if is_a_players_own(tabletop.reader):
        return OwnDesk(tabletop, who)
    return Venue(tabletop, who) if tabletop.play.table.scene.role_of(who) else Away(tabletop, who)


def venue_for(tabletop: Tabletop, who: str, *, is_a_trial: bool = False) -> Venue:
    """Where the character rolls. The builders ask for a trial."""
    keeper = keeper_of(tabletop, who)
    return Trial(tabletop, who) if is_a_trial or isinstance(keeper, Away) else keeper
