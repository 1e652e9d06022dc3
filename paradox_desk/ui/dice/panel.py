"""The dice panel, where everyone acts. It draws whatever `desk/acting/` offers."""

from collections.abc import Callable
from dataclasses import replace
from functools import cached_property, partial
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent, QPainter, QPaintEvent, QShowEvent
from PySide6.QtWidgets import QFrame, QLabel, QLineEdit, QPushButton, QVBoxLayout, QWidget

from paradox_desk.base.numbers import counted, parse_faces, percent
from paradox_desk.base.refusal import Refusal
from paradox_desk.desk.acting.action import Action, Readied
from paradox_desk.desk.acting.asking import Answers
from paradox_desk.desk.acting.choosing import Choosing
from paradox_desk.desk.acting.finding import found
from paradox_desk.desk.event_text.wording import listed
from paradox_desk.desk.purpose import is_a_players_own
from paradox_desk.rules.table.sequence import Stage
from paradox_desk.store.edits import Applied, Change
from paradox_desk.store.records.entries import (
    ActorPlay,
    AgentPlay,
    Approval,
    Build,
    Entry,
    TableRules,
)
from paradox_desk.store.records.play import TableState
from paradox_desk.store.records.purpose import Purpose
from paradox_desk.text import readable
from paradox_desk.ui.dice.action_list import ActionList, FindField
from paradox_desk.ui.dice.last_result import LastResult
from paradox_desk.ui.dice.needs import Needs
from paradox_desk.ui.dice.stage_strip import StageStrip
from paradox_desk.ui.dice.turn_strip import TurnStrip
from paradox_desk.ui.dice.who_choice import WhoChoice
from paradox_desk.ui.kit.delay import soon
from paradox_desk.ui.kit.forms import Form
from paradox_desk.ui.kit.plain_text import show_text
from paradox_desk.ui.kit.session import Session
from paradox_desk.ui.kit.theme import colour
from paradox_desk.ui.kit.widgets.itemised import Itemised, SumTerm
from paradox_desk.ui.kit.widgets.layouts import laid_out_after, lay_out_now
from paradox_desk.ui.kit.widgets.link_button import LinkButton
from paradox_desk.ui.kit.widgets.rule_link import RuleLink
from paradox_desk.ui.kit.widgets.scroll_pane import ScrollPane
from paradox_desk.ui.kit.widgets.tab_order import follow_layout
from paradox_desk.ui.play.host import host_of

if TYPE_CHECKING:
    from paradox_desk.ui.dice.fallout import Fallout

_Dice = tuple[int, ...]
_COLUMNS = ("column", "body_column", "foot_column")
Order = tuple[str, Callable[[_Dice], None] | None]
"""What the button says, and what it does with the real dice."""


class DicePanel(QFrame):
    """Roll stays at its foot, and says what it, Enter and Ctrl+R will do."""

    def bind(self, session: Session) -> None:
        self._session, self._host = session, host_of(session)
        self.choosing = Choosing(self._host.tabletop, may_play=session.editable)
        self._do: Callable[[_Dice], None] | None = None
        self._is_stale, self._is_acting, self._has_fallout = True, False, False
        self._awaited = ""
        self.other_order: Callable[[Action, Readied], Order | None] = lambda *_: None
        """What the button does in place of the action, as for one that a phone chose."""
        self._cast: tuple[str, ...] = ()
        self.form = form = Form("dice_panel", self)
        self.button, self.real_dice = form(LinkButton, "roll"), form(QLineEdit, "real_dice")
        self.list, self.result = form(ActionList, "actions"), form(LastResult, "result")
        self.why_not, self._find = form(QLabel, "why_not"), form(FindField, "find")
        # Or all that is behind it is repainted at each roll.
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        policy = self.real_dice.sizePolicy()
        policy.setRetainSizeWhenHidden(True)  # So that Roll never moves.
        self.real_dice.setSizePolicy(policy)
        self.setFocusProxy(self._find)
        form(WhoChoice, "who").bind(self._host.tabletop)
        form(WhoChoice, "who").chosen.connect(self._host.picks.choose)
        form(QPushButton, "end_trial").clicked.connect(self._follow_picks)
        form(TurnStrip, "turn").ordered.connect(self._move_on)
        form(Needs, "needs").answered.connect(self._answered)
        form(Needs, "asides").answered.connect(self._answered)
        form(LinkButton, "remedy").clicked.connect(self._remedy)
        self.button.clicked.connect(self.roll)
        self.list.picked.connect(self._picked)
        self._find.textEdited.connect(self._typed)
        self._host.picks.changed.connect(self._follow_picks)
        session.changed.connect(self._stored)
        session.step_roll_requested.connect(self.choose)
        session.fx_roll_requested.connect(self.choose)
        session.trial_requested.connect(self.try_out)
        if self._host.picks.acting:
            self._follow_picks()

    def choose(self, who: str, key: str, *, as_a_trial: bool = False) -> None:
        """Make an action ready to roll."""
        self._session.desk.store_draft()
        self.choosing.turn_to(who, key, as_a_trial=as_a_trial)
        self._begin_afresh()
        if not as_a_trial:
            self.setFocus()

    def fill(self, who: str, key: str, answers: Answers) -> None:
        """Show a choice that was made elsewhere. The keyboard stays where it is."""
        self.choosing.turn_to(who, key)
        self.choosing.ready()
        for need, values in answers.items():
            self.choosing.answer(need, values)
        if key:
            self._begin_afresh()
        else:
            self.refresh()

    @property
    def is_idle(self) -> bool:
        """Whether nothing is half set up, typed or written in it."""
        typed = self._find.text() or self.real_dice.text()
        return self.choosing.is_untouched and not (
            typed or (self._has_fallout and self._fallout.to_write)
        )

    def try_out(self, who: str, key: str) -> None:
        self.choose(who, key, as_a_trial=True)
        self.roll()

    def roll(self) -> None:
        self._session.desk.store_draft()
        if self._is_stale:
            self.refresh()
        if self._do:
            with laid_out_after(*(self.form(QVBoxLayout, name) for name in _COLUMNS)):
                self._attempt(self._do)

    def refresh(self) -> None:
        self.choosing.catch_up()
        self._caught_up()
        self._show()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(event.rect(), colour("side"))

    def showEvent(self, event: QShowEvent) -> None:
        if self._is_stale:
            self.refresh()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Whatever no field takes: a digit is a real die or a number, and a letter finds."""
        key, text = event.key(), event.text()
        if key in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            if not event.isAutoRepeat():
                self.roll()
        elif key in (Qt.Key.Key_Up, Qt.Key.Key_Down):
            self._step(1 if key == Qt.Key.Key_Down else -1)
        elif key == Qt.Key.Key_Escape and self._find.text():
            self.choosing.catch_up()
            self._begin_afresh()
        elif text.isdecimal() and self.real_dice.isHidden():
            self.form(Needs, "needs").type_number(text)
        elif text.isdecimal():
            self.real_dice.setFocus()
            self.real_dice.insert(text)
        elif text.isalpha():
            self._find.setFocus()
            self._find.insert(text)
        else:
            event.ignore()

    def focusNextPrevChild(self, next: bool) -> bool:
        follow_layout(self)
        return super().focusNextPrevChild(next)

    @cached_property
    def _fallout(self) -> "Fallout":
        from paradox_desk.ui.dice.fallout import Fallout

        fallout = Fallout(self._host)
        fallout.changed.connect(self._show)
        self.form(QVBoxLayout, "fallout_column").addWidget(fallout)
        return fallout

    def _show(self) -> None:
        form, choosing, typed = self.form, self.choosing, self._action_typed()
        rulebook, play = self._session.rulebook, choosing.venue.play
        self._show_setting()
        action = choosing.action
        if typed.strip() and action not in found(choosing.actions, typed):
            action = None
        fact = self._fallout.to_write if self._has_fallout else ""
        readied = choosing.ready() if action and not fact else None
        chosen = action.key if action and readied else ""
        self.list.show_actions(choosing.listed(readied), chosen, typed, rulebook)
        form(QWidget, "chosen").setVisible(readied is not None)
        if action and readied:
            self._show_readied(action, readied)
        elif fact:
            self._offer("Write the Fact", self._write, fact)
        elif who := choosing.waits_for:
            name = play.ref(who).name
            self._offer(f"Go to {name}", partial(self._go_to, who), f"Play waits for {name}.")
        else:
            self._offer("Roll", None, "No action has that name.")
        remedy = action.remedy if action and readied and self._session.editable else None
        form(LinkButton, "remedy").set_text(remedy.label if remedy else "")
        form(LinkButton, "remedy").setVisible(remedy is not None)
        show_text(self.why_not, readied.why_not if readied else "")
        chance = readied.chance if readied else None
        show_text(form(RuleLink, "chance"), "" if chance is None else percent(chance))
        is_a_test = choosing.who in play.actors or (action and action.rule == "test_dice")
        form(RuleLink, "chance").lead_to("test_dice" if is_a_test else "roll")
        self._ask_for_dice(readied)
        self._awaited = readied.awaited if readied else ""
        if self._awaited:
            soon(self, self._bring_into_sight)
        self._host.picks.settle(choosing.who, readied.aimed if readied else ())

    def _action_typed(self) -> str:
        return self.choosing.read(self._find.text())[0]

    def _ask_for_dice(self, readied: Readied | None) -> None:
        """Real dice goes, with whatever is in it, while Roll would throw none."""
        dice = readied.dice if readied else 0
        is_idle = self._do is not None and not dice
        if is_idle:
            self.real_dice.clear()
            if self.real_dice.hasFocus():
                self.setFocus()
        self.real_dice.setVisible(not is_idle)
        wanted = counted(dice, "real die", "real dice") if dice else "Real dice"
        self.real_dice.setPlaceholderText(wanted)
        throws = f"Real dice: {readied.throws}" if readied and readied.throws else ""
        show_text(self.form(QLabel, "throws"), throws)

    def _bring_into_sight(self) -> None:
        """The tick that Roll waits for. If room is short, the last result gives up its dice."""
        pane = self.form(ScrollPane, "scroll")
        if row := self.form(Needs, "needs").row_of(self._awaited):
            lay_out_now(pane)
            if pane.verticalScrollBar().maximum():
                self.result.tray.hide()
                lay_out_now(pane)
            pane.ensureWidgetVisible(row, 0, row.height())

    def _show_setting(self) -> None:
        """The turn, who acts and where, and how far their step has come."""
        form, choosing = self.form, self.choosing
        play = choosing.venue.play
        form(TurnStrip, "turn").show_turn(*choosing.turn())
        form(WhoChoice, "who").show_who(choosing.who)
        is_seated = self._host.play.table.scene.role_of(choosing.who) is not None
        can_play = is_seated or (bool(choosing.who) and is_a_players_own(self._session.reader))
        form(QPushButton, "end_trial").setVisible(choosing.wants_a_trial and can_play)
        form(QWidget, "trial").setVisible(choosing.venue.is_marked)
        step = play.table.sequence.step
        is_paradox = not (choosing.is_a_trial or choosing.who in play.actors) or bool(
            step and step.stage < Stage.FALLOUT
        )
        self._has_fallout = bool(is_paradox and step and step.stage is Stage.FALLOUT)
        stage = step.stage if step else Stage.ACTION
        if step and self._has_fallout:
            self._fallout.refresh(step)
            stage = stage if self._fallout.is_open else Stage.ACTION
        form(QWidget, "fallout_slot").setVisible(self._has_fallout and self._fallout.is_wanted)
        form(StageStrip, "stages").show_stage(stage)
        form(StageStrip, "stages").setVisible(is_paradox)

    def _show_readied(self, action: Action, readied: Readied) -> None:
        form, present = self.form, self.choosing.venue.play.table.scene.present
        about = readable(action.about)
        show_text(form(RuleLink, "about"), about[:1].upper() + about[1:])
        form(RuleLink, "about").lead_to(action.rule)
        form(Needs, "needs").show_needs([each for each in readied.needs if not each.aside])
        form(Needs, "asides").show_needs([each for each in readied.needs if each.aside])
        show_text(form(QLabel, "notes"), readable(" ".join(readied.notes)))
        terms = [
            SumTerm(e.words, e.figure, e.rule, "warning" if e.warns else "") for e in readied.lines
        ]
        form(Itemised, "lines").show_terms(terms, self._session.rulebook)
        form(Itemised, "lines").setVisible(bool(terms))
        aimed = [present[id].name for id in readied.aimed if id in present]
        at = f"at {listed(aimed) if len(aimed) < 3 else f'{len(aimed)} subjects'}" if aimed else ""
        do = partial(self._make, readied) if readied.move else None
        order, does = self.other_order(action, readied) or (action.order, do)
        self._offer(order, does, " · ".join(filter(None, (at, action.cost))))

    def _offer(self, order: str, do: Callable[[_Dice], None] | None, summary: str) -> None:
        self._do = do
        self.button.set_text(order)
        self.button.setEnabled(do is not None)
        show_text(self.form(QLabel, "summary"), summary)

    def _attempt(self, do: Callable[[_Dice], None]) -> None:
        """A refusal is shown beside Roll, and the typed dice stay to be put right."""
        typed, had_focus = (
            self.real_dice.text().strip(),
            self.isAncestorOf(self.window().focusWidget()),
        )
        self._is_acting, refused = True, ""
        try:
            do(parse_faces(typed) if typed else ())
            self.real_dice.clear()
            self._find.clear()
        except Refusal as refusal:
            refused = str(refusal)
        finally:
            self._is_acting = False
        if self._is_stale:
            self.refresh()
        else:
            self._show()
        if refused:
            show_text(self.why_not, refused)
            return
        self.form(ScrollPane, "scroll").verticalScrollBar().setValue(0)
        if had_focus:
            self.setFocus()

    def _make(self, readied: Readied, dice: _Dice) -> None:
        is_a_trial = self.choosing.is_a_trial
        if readied.move and not (readied.move.continues or is_a_trial):
            self._host.leaving_step.emit()
        events = self.choosing.make(readied, dice)
        if readied.throws_dice or not (readied.move and readied.move.continues):
            self.result.show_events(events)

    def _write(self, dice: _Dice) -> None:
        self._fallout.write()

    def _go_to(self, who: str, dice: _Dice) -> None:
        self._host.picks.choose(who)

    def _move_on(self, action: Action) -> None:
        def move_on(dice: _Dice) -> None:
            self._host.leaving_step.emit()
            self.result.show_events(self.choosing.move_on(action, dice))

        if not self.choosing.takes_dice(action):
            self.real_dice.clear()
        self._attempt(move_on)

    def _remedy(self) -> None:
        if (action := self.choosing.action) and action.remedy:
            self.choosing.choose(action.key)
            action.remedy.apply(self._session.desk)
            self.setFocus()

    def _follow_picks(self) -> None:
        who, choosing = self._host.picks.acting, self.choosing
        if who != choosing.who or choosing.wants_a_trial or self._is_stale:
            choosing.turn_to(who)
            self._begin_afresh()

    def _caught_up(self) -> None:
        self._is_stale, self._cast = False, tuple(self._host.play.table.scene.present)

    def _begin_afresh(self) -> None:
        """`choosing` must have just caught up, as it does when it turns to someone."""
        self._find.clear()
        self.real_dice.clear()
        self._caught_up()
        with laid_out_after(*(self.form(QVBoxLayout, name) for name in _COLUMNS)):
            self._show_setting()  # It finds the fallout that is to be put away.
            self._take(None)
        lay_out_now(self)  # Or it is painted again as each layout tells the next.

    def _take(self, action: Action | None) -> None:
        """A person's choice puts the last result and its fallout away."""
        self.result.hide()
        if action:
            self.choosing.choose(action.key)
            if aim := self.choosing.read(self._find.text())[1]:
                self.choosing.aim_at(aim)
        if self._has_fallout:
            self._fallout.put_away()
        self._show()

    def _picked(self, key: str) -> None:
        self._take(next(each for each in self.list.shown if each.key == key))
        self.setFocus()

    def _typed(self) -> None:
        typed = self._action_typed()
        self._take(next(iter(found(self.choosing.actions, typed)), None) if typed.strip() else None)

    def _step(self, by: int) -> None:
        if shown := self.list.shown:
            keys, now = [each.key for each in shown], self.choosing.action
            place = keys.index(now.key) + by if now and now.key in keys else 0
            self._take(shown[place % len(shown)])

    def _answered(self, key: str, values: tuple[str, ...]) -> None:
        self.choosing.answer(key, tuple(values))
        self._show()

    def _stored(self, applied: Applied) -> None:
        if applied.edit.strikes:
            self.result.hide()
        if any(map(self._bears_on_it, applied.edit.changes)):
            self._is_stale = True
            if self.isVisible() and not self._is_acting:
                self.refresh()

    def _bears_on_it(self, change: Change) -> bool:
        """Notes do not, nor does the sheet of someone who is neither chosen nor in the scene."""
        before, after, record = change.before, change.after, change.record
        if isinstance(before, Entry) and isinstance(after, Entry):
            if replace(before, text="") == replace(after, text=""):
                return False
        elif not isinstance(record, Entry | Build | Approval | AgentPlay | ActorPlay):
            return isinstance(record, TableState | TableRules | Purpose)
        row = self._session.reader.listed(record.id)
        concerned = {self.choosing.who, self.choosing.venue.who, *self._cast}
        return not (before and after and row) or bool({row.id, row.owner} & concerned - {""})
