"""Paradigm at the Table: casting, attacking and any other move, with the odds first."""

from dataclasses import replace

from PySide6.QtWidgets import QCheckBox, QLabel, QPushButton, QWidget

from paradox_desk.base.refusal import Refusal
from paradox_desk.desk.entries.editing import set_approved
from paradox_desk.desk.play.arming import arm
from paradox_desk.rules.characters.actor import ActorInPlay
from paradox_desk.rules.paradigm.basics import turns
from paradox_desk.rules.paradigm.basics.equipment import weapons_of
from paradox_desk.rules.paradigm.basics.hitting import LARGEST_CALL
from paradox_desk.rules.paradigm.fight.attacks import ActorMove, TakeTest
from paradox_desk.rules.paradigm.fight.grappling import Restrain
from paradox_desk.rules.paradigm.magic.cast import Cast
from paradox_desk.rules.play.free_rolls import trait_lines
from paradox_desk.rules.rulebook.rule import find
from paradox_desk.rules.table.machine import Play
from paradox_desk.rules.table.under_way import Destination
from paradox_desk.text import readable
from paradox_desk.ui.dice.free_test import FreeTest
from paradox_desk.ui.dice.roll_controls import RollControls
from paradox_desk.ui.kit.choices import offer, offer_distances
from paradox_desk.ui.kit.forms import Form
from paradox_desk.ui.kit.plain_text import caption, show_text
from paradox_desk.ui.kit.widgets.choice import Choice, Item
from paradox_desk.ui.kit.widgets.itemised import Itemised
from paradox_desk.ui.kit.widgets.rule_link import RuleLink, lead_to_rule
from paradox_desk.ui.kit.widgets.stepper import Stepper
from paradox_desk.ui.kit.widgets.tiles import Tiles
from paradox_desk.ui.play.host import Host
from paradox_desk.ui.table.paradigm.action_aim import ActionAim, aimable
from paradox_desk.ui.table.paradigm.action_choices import Asks, asks_of, fx_for, move_of, ways_of
from paradox_desk.ui.table.paradigm.action_odds import ActionOdds, odds_of
from paradox_desk.ui.table.paradigm.action_tiles import Action, action_tiles
from paradox_desk.ui.table.paradigm.turn_bar import TurnBar
from paradox_desk.ui.table.parts.latest import Latest
from paradox_desk.ui.table.parts.page import TablePage
from paradox_desk.ui.table.parts.questions import Questions
from paradox_desk.ui.table.parts.ticks import TickBoxes


def actor_items(play: Play) -> list[Item]:
    """Those who are still in the game."""
    actors = play.actors.items()
    return [Item(id, each.ref.name) for id, each in actors if not each.state.morality.fate]


def _at_a_foe(play: Play, who: str, aimed: tuple[str, ...]) -> bool:
    """In a fight, a foe resists whatever is cast at them, unless the Operator says otherwise."""
    foes = (id for id in aimed if id in play.actors and turns.are_opposed(play, who, id))
    return play.table.fight is not None and any(foes)


def _for_the_call(actor: ActorInPlay) -> str:
    """What only a person can weigh, in the player's own words."""
    drawbacks = (readable(each.name).strip().rstrip(".") for each in actor.actor.drawbacks)
    hinders, helps = "; ".join(filter(None, drawbacks)), readable(actor.actor.gear).strip()
    asked = (
        hinders and f"Does a drawback hinder? {hinders}.",
        helps and f"Does gear help? {helps}",
    )
    return " ".join(filter(None, asked))


class ActionPage(TablePage):
    """The Table's page for an Actor's action."""

    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self.form = form = Form("action_page", self)
        self._who, self.tiles = form(Choice, "who"), form(Tiles, "actions")
        self._subjects, self._distance = form(TickBoxes, "subjects"), form(Choice, "distance")
        self._resists, self._for_test = form(QCheckBox, "resists"), form(Choice, "for_test")
        self._way = form(Choice, "way")
        self._call, self._questions = form(Stepper, "call"), form(Questions, "questions")
        self._tied, self._gagged = form(QCheckBox, "tied"), form(QCheckBox, "gagged")
        self._free, self.throw = form(FreeTest, "free_test"), form(RollControls, "throw")
        self._action, self._asks, self._aim = "", Asks(), ActionAim()
        self._aimed: tuple[str, ...] = ()
        self._settled: object = None
        self._begun: object = None
        self._due: object = None
        form(TurnBar, "turns").bind(host)
        form(TurnBar, "turns").begun.connect(self.take_focus)
        form(Latest, "latest").bind(host.session)
        self._subjects.bind(columns=3)
        self._call.set_range(-LARGEST_CALL, LARGEST_CALL, sign=True)
        lead_to_rule(self._call, "aiming")
        self.throw.tray.hide()
        self.throw.bind(self._roll)
        self.tiles.picked.connect(self._pick)
        self._who.chosen.connect(self._choose_who)
        self._subjects.edited.connect(self._choose_subjects)
        form(QPushButton, "remedy").clicked.connect(self._remedy)
        for box in (self._tied, self._gagged):
            box.clicked.connect(self._restrain)
            lead_to_rule(box, "modifier.gestures")
        for choice in (self._distance, self._for_test, self._way):
            choice.chosen.connect(self.refresh)
        for changed in (self._call.edited, self._questions.edited, self._free.edited):
            changed.connect(self.refresh)
        self._resists.clicked.connect(self.refresh)

    def refresh(self) -> None:
        play, form = self.host.play, self.form
        form(TurnBar, "turns").refresh()
        self._follow_picks(play)
        form(QWidget, "acting").setVisible(self._who.value is not None)
        if self._who.value is None:
            return
        actor = play.actor(self._who.value)
        tiles = action_tiles(play, actor)
        is_new = not isinstance(self._begun, tuple) or self._begun[0] != actor.ref.id
        if not any(t.key == self._action and not (is_new and t.barred) for t in tiles):
            weapons = weapons_of(play, actor.ref.id)
            self._action = weapons[-1].key if weapons else Action.TEST
        self.tiles.show_tiles(tiles, self._action)
        self._tied.setChecked(actor.state.tied)
        self._gagged.setChecked(actor.state.gagged)
        self._asks = asks_of(play, actor, self._action)
        self._show_aim(play, actor)
        self._show_options(play, actor)
        self._show_odds(play)
        self._show_remedy(play, actor)

    def take_focus(self) -> None:
        self.tiles.setFocus()

    def _follow_picks(self, play: Play) -> None:
        """The one who is due acts, until a person chooses another."""
        picks, due, before = self.host.picks, turns.next_to_act(play), self._who.value
        is_chosen = (picks.acting, picks.aimed) != self._settled
        turn = (play.table.fight and play.table.fight.turn, due and due.ref.id)
        if turn != self._due and due:
            self._who.value = due.ref.id
        elif picks.acting in play.actors:
            self._who.value = picks.acting
        self._due = turn
        offer(self._who, actor_items(play))
        if is_chosen and picks.acting == self._who.value:
            self._aim.choose(play, picks.aimed)
        elif self._who.value != before:
            self._aim.choose(play, ())

    def _show_aim(self, play: Play, actor: ActorInPlay) -> None:
        me, asks = actor.ref.id, self._asks
        if is_new := self._begun != (me, self._action):
            self._begun = (me, self._action)
            self._resists.setChecked(asks.hostile)
            self._way.set_value(None)
            self._questions.clear()
        offer_distances(self._distance, play.rulebook)
        was_at_a_foe = not is_new and _at_a_foe(play, me, self._aimed)
        self._aimed = self._aim.subjects(play, actor, self._action, asks, self._distance.value)
        if (at_a_foe := _at_a_foe(play, me, self._aimed)) != was_at_a_foe:
            self._resists.setChecked(asks.hostile or at_a_foe)
        offered = aimable(play, me, asks)
        self._subjects.show_items(offered, self._aimed, single=not asks.many)
        self.form(QWidget, "aiming").setVisible(bool(offered))
        self.host.picks.settle(me, self._aimed)
        self._settled = (me, self._aimed)

    def _show_options(self, play: Play, actor: ActorInPlay) -> None:
        asks, first = self._asks, next(iter(self._aimed), "")
        at_a_thing = bool(first) and first not in play.actors
        fight = play.table.fight
        apart = asks.many or not (fight and first in fight.locked_with(actor.ref.id))
        ways = ways_of(play, actor, self._action, first)
        offer(self._way, ways)
        attributes, skills = trait_lines(play.actors.get(first, actor), play.rulebook)
        labels = (line.label for line in (*skills, *attributes))
        offer(self._for_test, [Item(label, f"For {label} tests") for label in labels])
        for widget, shown in (
            (self._way, bool(ways)),
            (self._distance, asks.distance and apart),
            (self._resists, asks.resists and not at_a_thing),
            (self._for_test, asks.named_test),
            (self.form(QWidget, "calling"), asks.call),
            (self._free, self._action == Action.TEST),
        ):
            widget.setVisible(shown)
        self._questions.ask(asks.questions)
        show_text(self.form(QLabel, "does"), asks.does)
        show_text(self.form(QLabel, "reminder"), _for_the_call(actor) if asks.call else "")

    def _show_odds(self, play: Play) -> None:
        try:
            odds = odds_of(play, self._move())
        except Refusal as refusal:
            odds = ActionOdds(why_not=str(refusal))
        self.form(Itemised, "tests").show_terms(list(odds.terms), play.rulebook)
        show_text(self.form(RuleLink, "chance"), odds.chance)
        self.form(RuleLink, "chance").lead_to(play.rulebook.paradigm.test_dice.key)
        untested = self._asks.verb == "Roll" and odds.chance == "No test"
        self.throw.set_verb("Do It" if untested else self._asks.verb)
        self.throw.say("", odds.why_not, "warning")

    def _show_remedy(self, play: Play, actor: ActorInPlay) -> None:
        """What the Operator can put right without leaving the Table."""
        held, text = fx_for(actor, self._action), ""
        weapon = find(play.rulebook.paradigm.weapons, self._action)
        if held and not held.approved:
            text = "Approve It, as the Operator"
        elif weapon and not (weapon.key in actor.actor.weapons or weapon.unarmed):
            is_seized = weapon in weapons_of(play, actor.ref.id)
            text = "" if is_seized else f"Add the {weapon.name} to the Sheet"
        self.form(QPushButton, "remedy").setText(caption(text))
        self.form(QPushButton, "remedy").setVisible(bool(text))

    def _move(self) -> ActorMove:
        play, asks = self.host.play, self._asks
        actor = play.actor(self._who.value)
        if self._action == Action.TEST:
            return TakeTest(actor.ref.id, self._free.test_for(actor, play.rulebook))
        aim = Destination(
            subjects=tuple(id for id in self._aimed if id in play.actors),
            thing=next((play.ref(id) for id in self._aimed if id not in play.actors), None),
            metres=self._distance.value,
            unwilling=self._resists.isChecked() if asks.resists else None,
            test=self._for_test.value if asks.named_test else "",
            call=self._call.value if asks.call else 0,
        )
        move = move_of(play, actor, self._action, self._way.value or "", aim)
        return replace(move, agreed=self._questions.agreed) if isinstance(move, Cast) else move

    def _choose_who(self, who: str) -> None:
        self.host.picks.choose(who)

    def _choose_subjects(self) -> None:
        """A thing is aimed at by itself."""
        play, ticked = self.host.play, self._subjects.values
        things = [id for id in ticked if id not in play.actors and id not in self._aimed]
        aimed = tuple(things or (id for id in ticked if id in play.actors))
        self._aim.choose(play, aimed, self._action)
        self._settled = (self._who.value, aimed)
        self.host.picks.choose(self._who.value, aimed)

    def _restrain(self) -> None:
        self.host.make(Restrain(self._who.value, self._tied.isChecked(), self._gagged.isChecked()))

    def _remedy(self) -> None:
        desk, actor = self.host.session.desk, self.host.play.actor(self._who.value)
        if fx_for(actor, self._action):
            set_approved(desk, self._action, True)
        else:
            arm(desk, actor.ref.id, self._action)
        self.throw.button.setFocus()

    def _pick(self, action: str) -> None:
        self._action = action
        self.host.picks.changed.emit()
        self.throw.button.setFocus()
        self.host.moved_on.emit(self.throw)

    def _roll(self, real_dice: tuple[int, ...] | None) -> None:
        play, who = self.host.play, self._who.value
        is_an_attack = self._asks.hostile and not self._asks.many and self._action != Action.TETHER
        foe = self._aimed[0] if self._aimed and is_an_attack else ""
        self.host.roller(self._move)(real_dice)
        self._aim.done(play, who, foe)
        self._call.set_value(0)
        self._questions.clear()
        self._due = None
        self.host.picks.changed.emit()
        self.take_focus()
        self.host.moved_on.emit(self.form(Latest, "latest"))
