"""The dice panel's Paradox roll."""

from PySide6.QtWidgets import QLabel, QWidget

from paradox_desk.desk.dice.ready_steps import ReadyStep, ready_steps
from paradox_desk.desk.dossier import Dossier, dossier
from paradox_desk.desk.event_text import roll_outcome, roll_reason
from paradox_desk.rules.paradox.odds import odds_of_each_way
from paradox_desk.rules.reasons import Line, Ref, itemised, total
from paradox_desk.rules.rolls.steps import WORST_ADVANTAGE, Roll, way_chosen
from paradox_desk.store.records.entries import AgentBuild
from paradox_desk.ui.dice.character_choice import CharacterChoice
from paradox_desk.ui.dice.roll_controls import RollControls
from paradox_desk.ui.dice.tray import paradox_dice
from paradox_desk.ui.dice.ways import Ways
from paradox_desk.ui.kit.choices import TARGETS
from paradox_desk.ui.kit.forms import Form
from paradox_desk.ui.kit.plain_text import rule_tip, show_text
from paradox_desk.ui.kit.session import Session
from paradox_desk.ui.kit.widgets.choice import Choice, Item
from paradox_desk.ui.kit.widgets.segments import Segments
from paradox_desk.ui.kit.widgets.stepper import Stepper

HIGHEST_ADVANTAGE = 20


class ParadoxPage(QWidget):
    def bind(self, session: Session) -> None:
        self._session = session
        self.form = form = Form("paradox_roll", self)
        self.who, self.step = form(CharacterChoice, "who"), form(Choice, "step")
        self.target, self.advantage = form(Segments, "target"), form(Stepper, "advantage")
        self.ways, self.throw = form(Ways, "ways"), form(RollControls, "throw")
        self._roller: Ref | None = None
        self._steps: dict[str, ReadyStep] = {}
        self._narrators_call = 0
        self._lower: int | None = None
        self._shown: object = None
        self.who.bind(session.reader, AgentBuild, "Anyone")
        self.target.set_items(TARGETS)
        self.target.set_value(4)
        self.step.set_value("")
        self.advantage.set_range(WORST_ADVANTAGE, HIGHEST_ADVANTAGE, sign=True)
        self.who.chosen.connect(self.refresh)
        self.step.chosen.connect(self._step_chosen)
        self.target.chosen.connect(self._target_chosen)
        self.advantage.edited.connect(self._advantage_edited)
        self.ways.chosen.connect(self._way_chosen)
        self.throw.bind(self._roll)
        self._listed_for: object = None
        self.refresh()

    def roll_for(self, character_id: str, step_key: str) -> None:
        """Set the panel as the sheet shows the Step, and roll."""
        self.who.value, self.step.value = character_id, step_key
        self.throw.real_dice.clear()
        self._step_chosen()
        self.throw.roll()

    def refresh(self) -> None:
        who, reader = self.who.character(), self._session.reader
        self._roller = who.entry.ref if who else None
        key = self.step.value
        in_library = dossier(reader, key) if not who and reader.listed(key) else None
        roller = in_library if in_library and not in_library.owner else who
        if (roller, reader.rulebook) != self._listed_for:
            self._listed_for = roller, reader.rulebook
            self._list_steps(roller)
        self.step.set_value(key if key in self._steps else "")
        self._show_roll()

    def _list_steps(self, roller: Dossier | None) -> None:
        reader = self._session.reader
        ready = ready_steps(roller, reader.rulebook)
        self._steps = {each.step.key: each for each in ready}
        items = (
            Item(
                step.key,
                f"{step.ref.name}  {step.target}+",
                rule_tip(reader.rulebook.rule(step.key), step.sentence),
            )
            for step in (each.step for each in ready)
        )
        self.step.set_items([Item("", "Any roll", rule_tip(reader.rulebook.rule("roll"))), *items])

    @property
    def _ready(self) -> ReadyStep | None:
        return self._steps.get(self.step.value)

    @property
    def _lines(self) -> tuple[Line, ...]:
        call = (Line("Narrator's call", self._narrators_call, "advantage"),)
        return (self._ready.advantage if self._ready else ()) + (call if call[0].amount else ())

    @property
    def _prepared(self) -> Roll:
        return way_chosen(self.target.value, total(self._lines), self._lower)

    def _show_roll(self) -> None:
        if self._ready:
            self.target.set_value(self._ready.step.target)
        lines, roll, rulebook = self._lines, self._prepared, self._session.rulebook
        self.advantage.set_value(total(lines))
        standing = self._ready and self._ready.advantage
        show_text(self.form(QLabel, "sources"), itemised(lines) if standing else "")
        self.ways.show_ways(odds_of_each_way(roll.step_target, total(lines), rulebook), roll.lower)
        if (shown := (self.who.value, self.step.value, roll)) != self._shown:
            self._shown = shown
            self.throw.show_roll(roll)

    def _step_chosen(self) -> None:
        self._narrators_call, self._lower = 0, None
        self.refresh()

    def _target_chosen(self, target: int) -> None:
        if self._ready and self._ready.step.target != target:
            self.step.set_value("")
        self._show_roll()

    def _advantage_edited(self, advantage: int) -> None:
        self._narrators_call += advantage - total(self._lines)
        self._lower = None
        self._show_roll()

    def _way_chosen(self, lower: int) -> None:
        self._lower = lower
        self._show_roll()

    def _roll(self, real_dice: tuple[int, ...] | None) -> None:
        from paradox_desk.desk.dice.rolling import roll_step

        step = self._ready.step if self._ready else None
        rolled = roll_step(
            self._session.desk,
            self._roller,
            step.ref if step else None,
            self._lines,
            self._prepared,
            real_dice,
        )
        result, reason = rolled.result, roll_reason(rolled.result)
        if step and result.won and step.conditions:
            reason += f" Condition: {step.condition_names}."
        elif step and not result.won:
            reason += f" Trouble: {step.trouble.name}."
        self.throw.tray.show_dice(paradox_dice(result.roll, result))
        self.throw.say(roll_outcome(result), reason, "good" if result.won else "bad")
