"""Paradigm at the Table: casting, attacking and any other test, with the odds first."""

from PySide6.QtWidgets import QCheckBox, QLabel, QWidget

from paradox_desk.desk.dice.sums import set_out
from paradox_desk.rules.numbers import percent
from paradox_desk.rules.paradigm import cast, delivery, tests, turns
from paradox_desk.rules.paradigm.actor import ActorInPlay, NamedFX
from paradox_desk.rules.paradigm.attacks import ActorMove, Attack, TakeTest
from paradox_desk.rules.paradigm.effects import fx_summary
from paradox_desk.rules.paradigm.fx import Reach, effects_of
from paradox_desk.rules.paradigm.tethers import TakeTether
from paradox_desk.rules.play.free_rolls import trait_lines
from paradox_desk.rules.play.machine import Play
from paradox_desk.rules.play.table import Role
from paradox_desk.rules.refusal import Refusal
from paradox_desk.rules.rule import find
from paradox_desk.ui.dice.choices import offer, offer_distances
from paradox_desk.ui.dice.free_test import FreeTest
from paradox_desk.ui.dice.roll_controls import RollControls
from paradox_desk.ui.forms import Form
from paradox_desk.ui.plain_text import show_text
from paradox_desk.ui.table.action_tiles import TEST, TETHER, action_tiles
from paradox_desk.ui.table.host import Host
from paradox_desk.ui.table.latest import Latest
from paradox_desk.ui.table.page import Page
from paradox_desk.ui.table.ticks import Ticks
from paradox_desk.ui.table.tiles import Tiles
from paradox_desk.ui.table.turn_bar import TurnBar
from paradox_desk.ui.widgets.choice import Choice, Item
from paradox_desk.ui.widgets.itemised import Itemised, Term
from paradox_desk.ui.widgets.rule_link import RuleLink


def actor_items(play: Play, but: str = "") -> list[Item]:
    """Those who are still in the game."""
    actors = play.actors.items()
    return [
        Item(id, each.ref.name) for id, each in actors if id != but and not each.state.morality.fate
    ]


class ActionPage(Page):
    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self.form = form = Form("action_page", self)
        self._who, self.tiles = form(Choice, "who"), form(Tiles, "actions")
        self._subjects, self._distance = form(Ticks, "subjects"), form(Choice, "distance")
        self._resists, self._for_test = form(QCheckBox, "resists"), form(Choice, "for_test")
        self._free, self.throw = form(FreeTest, "free_test"), form(RollControls, "throw")
        self._action = ""
        self._aimed_for: object = None
        self._due: object = None
        form(TurnBar, "turns").bind(host)
        form(Latest, "latest").bind(host.session)
        self._subjects.bind(columns=3)
        self.throw.tray.hide()
        self.throw.bind(self._roll)
        self.tiles.picked.connect(self._pick)
        for changed in (self._who.chosen, self._distance.chosen, self._for_test.chosen):
            changed.connect(self.refresh)
        for changed in (self._subjects.edited, self._free.edited, self._resists.clicked):
            changed.connect(self.refresh)

    def refresh(self) -> None:
        play, form = self.host.play, self.form
        form(TurnBar, "turns").refresh()
        due = turns.next_to_act(play)
        if (turn := (play.table.fight and play.table.fight.turn, due and due.ref.id)) != self._due:
            self._due = turn
            self._who.value = due.ref.id if due else self._who.value
        offer(self._who, actor_items(play))
        form(QWidget, "acting").setVisible(self._who.value is not None)
        if self._who.value is None:
            return
        actor = play.actor(self._who.value)
        tiles = action_tiles(play, actor)
        if self._action not in {tile.key for tile in tiles}:
            self._action = tiles[0].key
        self.tiles.show_tiles(tiles, self._action)
        self._show_aim(play, actor)
        self._show_odds(play, actor)

    def take_focus(self) -> None:
        self.tiles.setFocus()

    def _fx(self, actor: ActorInPlay) -> NamedFX | None:
        return next((held for held in actor.fx if held.ref.id == self._action), None)

    def _show_aim(self, play: Play, actor: ActorInPlay) -> None:
        form, rulebook, me = self.form, play.rulebook, actor.ref.id
        held, weapon = self._fx(actor), find(rulebook.paradigm.weapons, self._action)
        effects = [effect for effect, _ in effects_of(held.fx, rulebook)] if held else []
        hostile = held is None or any(effect.hostile for effect in effects)
        many = held is not None and delivery.takes_many(held.fx, rulebook)
        aimed = delivery.takes_a_subject(held.fx, rulebook) if held else self._action != TEST
        people = actor_items(play, but="" if held else me)
        ticked = self._subjects.values
        if self._aimed_for != (me, self._action):
            self._aimed_for = (me, self._action)
            side = play.table.scene.role_of(me) is Role.OPPONENT
            theirs = [
                p.value
                for p in people
                if (play.table.scene.role_of(p.value) is Role.OPPONENT) != side
            ]
            ours = [each.value for each in people if each.value not in theirs]
            ticked = tuple(theirs[:1] if hostile else ours if many else ())
            self._resists.setChecked(hostile)
        self._subjects.show_items(people, ticked, single=not many)
        form(QWidget, "aiming").setVisible(aimed)
        offer_distances(self._distance, rulebook)
        self._distance.setVisible(
            held.fx.reach is Reach.RANGED if held else bool(weapon and weapon.ranged)
        )
        self._resists.setVisible(
            self._action == TETHER or bool(held and held.fx.reach in (Reach.TOUCH, Reach.RANGED))
        )
        subject = play.actors.get(next(iter(self._subjects.values), ""), actor)
        attributes, skills = trait_lines(subject, rulebook)
        offer(
            self._for_test,
            [Item(line.label, f"For {line.label} tests") for line in (*skills, *attributes)],
        )
        self._for_test.setVisible(held is not None and cast.needs_a_named_test(held.fx, rulebook))
        self._free.setVisible(self._action == TEST)
        does = fx_summary(held.fx, rulebook) if held else ""
        show_text(form(QLabel, "does"), does[:1].upper() + does[1:])

    def _show_odds(self, play: Play, actor: ActorInPlay) -> None:
        why_not = "" if self._action == TEST else turns.why_not_act(play, actor)
        move, rolled, chance = self._move(), tuple[tests.Test, ...](), ""
        try:
            rolled = move.tests(play)
        except Refusal as refusal:
            why_not = why_not or str(refusal)
        else:
            odds = percent(tests.chance_of_all(rolled, play.rulebook))
            chance = f"{odds} chance" if rolled else "No test"
            if isinstance(move, cast.Cast) and move.is_resisted(play):
                chance = "It fails if they resist"
        lines = [
            Term(set_out(t), percent(tests.chance(t, play.rulebook)), t.against[0].rule)
            for t in rolled
        ]
        self.form(Itemised, "tests").show_terms(lines, play.rulebook)
        show_text(self.form(RuleLink, "chance"), chance)
        self.form(RuleLink, "chance").lead_to(play.rulebook.paradigm.test_dice.key)
        self.throw.set_verb(
            "Cast" if isinstance(move, cast.Cast) else "Roll" if rolled else "Take It"
        )
        self.throw.say("", why_not, "warning")

    def _move(self) -> ActorMove:
        play, subjects = self.host.play, self._subjects.values
        actor = play.actor(self._who.value)
        who, subject = actor.ref.id, next(iter(subjects), "")
        if self._action == TEST:
            return TakeTest(who, self._free.test_for(actor, play.rulebook))
        if self._action == TETHER:
            return TakeTether(who, subject, self._resists.isChecked())
        if self._fx(actor) is None:
            return Attack(who, subject, self._action, self._distance.value)
        resists, test = self._resists.isChecked(), self._for_test.value or ""
        return cast.Cast(who, self._action, subjects, self._distance.value, resists, test)

    def _pick(self, action: str) -> None:
        self._action = action
        self.refresh()
        self.throw.button.setFocus()
        self.host.moved_on.emit(self.throw)

    def _roll(self, real_dice: tuple[int, ...] | None) -> None:
        self.host.roller(self._move)(real_dice)
        self.take_focus()
        self.host.moved_on.emit(self.form(Latest, "latest"))
