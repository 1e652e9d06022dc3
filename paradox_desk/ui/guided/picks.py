"""The page on which Steps or FX are taken from the library, or written from nothing."""

from dataclasses import replace

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QApplication, QLabel, QLineEdit, QPushButton, QWidget

from paradox_desk.base.numbers import counted, percent
from paradox_desk.desk.dossier import Dossier
from paradox_desk.desk.library.catalogue import catalogue, figure_of
from paradox_desk.desk.library.creation import Creation
from paradox_desk.rules.characters.fx import Casting, Reach
from paradox_desk.rules.characters.toolkit import step_advice
from paradox_desk.rules.paradigm.basics.effects import behaviour_of
from paradox_desk.rules.paradigm.building.pricing import price
from paradox_desk.rules.paradigm.magic.casting import plan_casting
from paradox_desk.rules.paradox.worth import worth_of
from paradox_desk.rules.rulebook.rule import find
from paradox_desk.rules.rulebook.rulebook import Rulebook
from paradox_desk.store.reader import Audience
from paradox_desk.store.records.kinds import Kind
from paradox_desk.text.folding import matches
from paradox_desk.ui.copies.item_shelf import ItemShelf
from paradox_desk.ui.fx_designer.designer import HIGHEST_LEVEL
from paradox_desk.ui.guided.draft import DraftBinding
from paradox_desk.ui.guided.step_parts import StepParts
from paradox_desk.ui.kit.choices import TARGETS
from paradox_desk.ui.kit.fields.row_list import RowList
from paradox_desk.ui.kit.forms import Form
from paradox_desk.ui.kit.plain_text import show_text
from paradox_desk.ui.kit.widgets import choice
from paradox_desk.ui.kit.widgets.choice import Choice, rule_items
from paradox_desk.ui.kit.widgets.stepper import Stepper
from paradox_desk.ui.kit.widgets.text_box import TextBox
from paradox_desk.ui.step_builder.trouble_choice import TroubleChoice

_UNLIKELY = "It would fail more often than not. Lower its level, or go back and raise your own."


class GuidedPicks(QWidget):
    """The page of guided creation on which Steps or FX are picked."""

    looked_at = Signal()
    """Another card should be shown."""
    grown = Signal(QWidget)
    """This part is new on the page, and should be brought into view."""

    def bind(self, binding: DraftBinding, creation: Creation) -> None:
        self._binding, self._creation = binding, creation
        self._rulebook = binding.session.rulebook
        self._form = form = Form("guide_picks", self)
        kind = Kind.STEP if binding.dossier.agent else Kind.FX
        # It is a player who is choosing, so the Narrator's secret items are not offered.
        self._items = catalogue(binding.session.desk.campaign.read(Audience.PLAYERS), [kind])
        self.shelf, self._rows = form(ItemShelf, "shelf"), form(RowList, "taken")
        bind_row = self._bind_step if kind is Kind.STEP else self._bind_fx
        self._rows.bind(binding, "owned", kind.label, f"guide_{kind}", bind_row)
        self._duty = self._written = ""
        self._offer()
        form(QLineEdit, "search").textChanged.connect(self._offer)
        self.shelf.currentItemChanged.connect(self.looked_at)
        app = QApplication.instance()
        assert isinstance(app, QApplication)
        app.focusChanged.connect(self._focus_moved)
        self.shelf.worked_from(form(QLineEdit, "search"), self._take)
        self.shelf.itemDoubleClicked.connect(self._take)
        form(QPushButton, "take").clicked.connect(self._take)
        form(QPushButton, "write").clicked.connect(self._write)
        binding.settled.connect(self._refresh)

    @property
    def shown(self) -> Dossier | None:
        """The one being written, or else the library's, as it would be on this character."""
        draft, item = self._binding.dossier, self.shelf.chosen
        written = (each for each in draft.owned if each.id == self._written)
        held = next(written, item.held if item else None)
        return replace(held, owner=draft) if held else None

    def _focus_moved(self, _: QWidget | None, now: QWidget | None) -> None:
        if now and self.isAncestorOf(now):
            rows = zip(self._rows.forms, self._binding.dossier.owned, strict=False)
            self._written = next((held.id for row, held in rows if row.root.isAncestorOf(now)), "")
            self.looked_at.emit()

    def _offer(self) -> None:
        typed = self._form(QLineEdit, "search").text()
        self.shelf.show_items([each for each in self._items if matches(typed, each.words)])
        self._form(QPushButton, "take").setEnabled(self.shelf.chosen is not None)
        self.looked_at.emit()

    def _take(self) -> None:
        if item := self.shelf.chosen:
            self._binding.set(self._creation.taking(self._binding.dossier, item.held))
            self._rows.forms[-1](QWidget, "tie" if item.held.fx else "title").setFocus()
            self.grown.emit(self._rows.forms[-1].root)

    def _write(self) -> None:
        self._binding.set(self._creation.with_blank(self._binding.dossier))
        self._rows.forms[-1](QLineEdit, "title").setFocus()
        self.grown.emit(self._rows.forms[-1].root)

    def _bind_step(self, row: Form, path: str) -> None:
        binding, step = self._binding, f"{path}.build.step"
        binding.text(row(QLineEdit, "title"), f"{path}.entry.name")
        for words in ("action", "success", "failure"):
            binding.text(row(TextBox, words), f"{step}.{words}")
        row(TroubleChoice, "trouble").bind(binding, step)
        row(StepParts, "parts").bind(binding, step)
        row(StepParts, "parts").unfolded.connect(self.grown)
        row(Choice, "target").set_items(TARGETS)
        row(Choice, "condition").set_items(rule_items(self._rulebook.paradox.conditions))
        for name in ("target", "condition"):
            binding.choice(row(Choice, name), f"{step}.{name}")

    def _bind_fx(self, row: Form, path: str) -> None:
        binding, fx = self._binding, f"{path}.build.fx"
        binding.text(row(QLineEdit, "title"), f"{path}.entry.name")
        binding.text(row(TextBox, "tie"), f"{fx}.belief")
        row(Choice, "effect").set_items(rule_items(self._rulebook.paradigm.effects))
        binding.choice(row(Choice, "effect"), f"{fx}.effects.0.key")
        binding.text(row(TextBox, "detail"), f"{fx}.effects.0.detail")
        row(Stepper, "level").set_range(1, HIGHEST_LEVEL)
        binding.number(row(Stepper, "level"), f"{fx}.effects.0.level")
        for name, ways in (("casting", Casting), ("reach", Reach)):
            row(Choice, name).set_items(choice.Item(way, way.label) for way in ways)
            binding.choice(row(Choice, name), f"{fx}.{name}")

    def _refresh(self) -> None:
        draft, rulebook = self._binding.dossier, self._rulebook
        for row, held in zip(self._rows.forms, draft.owned, strict=True):
            row(QLabel, "figure").setText(_figures(held, draft, rulebook))
            if held.step:
                row(TroubleChoice, "trouble").show_step(held.step)
                row(StepParts, "parts").show_step(held.step)
                show_text(row(QLabel, "advice"), " ".join(step_advice(held.step, rulebook)))
            origin = self._creation.origins.get(held.id)
            if held.fx and draft.actor:
                said = origin.fx.belief if origin and origin.fx else ""
                show_text(row(QLabel, "example"), f"Another caster says: {said}" if said else "")
                chance = plan_casting(held.fx, draft.actor, rulebook).chance(rulebook)
                show_text(row(QLabel, "advice"), _UNLIKELY if 2 * chance < 1 else "")
                belief = draft.actor.actor.belief.strip()
                row(QLabel, "asks").setText(
                    f"You believe: {belief}" if belief else "Your belief is on the first page."
                )
                row(QWidget, "mechanics").setVisible(bool(held.fx.effects))
                first = next(iter(held.fx.effects), None)
                effect = find(rulebook.paradigm.effects, first.key) if first else None
                row(TextBox, "detail").setVisible(effect is not None)
                if effect:
                    row(TextBox, "detail").setPlaceholderText(behaviour_of(effect.behaviour).asks)
        duty = find(rulebook.paradox.duties, draft.agent.duty) if draft.agent else None
        if duty and duty.name != self._duty:
            self._duty = duty.name
            if fitting := [
                id for id, each in self.shelf.offered.items() if each.about == duty.name
            ]:
                self.shelf.choose(fitting[0])


def _figures(held: Dossier, draft: Dossier, rulebook: Rulebook) -> str:
    said = [figure_of(held, rulebook)]
    if held.step:
        said.append(percent(worth_of(held.step, rulebook).chance))
    if held.fx and draft.actor:
        said.append(counted(price(held.fx, rulebook).points, "point"))
        said.append(percent(plan_casting(held.fx, draft.actor, rulebook).chance(rulebook)))
    return " · ".join(said)
