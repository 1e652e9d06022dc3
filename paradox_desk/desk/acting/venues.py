"""Where a character acts, which settles whether it counts."""

from collections.abc import Sequence
from dataclasses import replace

from paradox_desk.desk.acting import menu
from paradox_desk.desk.acting.action import Action, Readied
from paradox_desk.desk.acting.asking import Answers
from paradox_desk.desk.acting.trials import ToItsDice, provided_for
from paradox_desk.desk.play.tabletop import Tabletop
from paradox_desk.rules.characters.actor import ORDINARY_PERSON
from paradox_desk.rules.events import Event, Rolled
from paradox_desk.rules.reasons import Ref
from paradox_desk.rules.table.dice_source import DiceSource
from paradox_desk.rules.table.machine import Move, Play, advance
from paradox_desk.rules.table.state import Role, Scene, Seat, Table
from paradox_desk.store.edits import Edit

STAND_IN = Ref("an ordinary foe", "stand-in")


class Venue:
    """The running scene, where everything counts."""

    says = ""
    """What a person should know about rolling here."""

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


class Trial(Venue):
    """A roll on a copy of the character, against a stand-in. Only its dice are logged."""

    says = "A trial: it spends nothing and begins nothing."

    @property
    def play(self) -> Play:
        play = self.tabletop.with_characters(Table(in_session=True), [self.who])
        own = play.agents.get(self.who) or play.actors[self.who]
        scene = Scene(seats=(Seat(own.ref), Seat(STAND_IN, Role.OPPONENT)))
        actors = {**play.actors, STAND_IN.id: replace(ORDINARY_PERSON, ref=STAND_IN)}
        play = replace(play, table=replace(play.table, scene=scene), actors=actors)
        return provided_for(play, self.who)

    def make(self, move: Move, real_dice: Sequence[int] = ()) -> tuple[Event, ...]:
        desk = self.tabletop.desk
        _, events = advance(self.play, ToItsDice(move), DiceSource(desk.random, real_dice))
        rolled = tuple(each for each in events if isinstance(each, Rolled))
        if rolled and not desk.campaign.read_only:
            desk.apply(Edit("Trial Roll", events=rolled))
        return events


def venue_for(tabletop: Tabletop, who: str, *, is_a_trial: bool = False) -> Venue:
    """The builders ask for a trial. `who` has an Agent's or an Actor's sheet."""
    if is_a_trial or tabletop.play.table.scene.role_of(who) is None:
        return Trial(tabletop, who)
    return Venue(tabletop, who)
