"""The page of guided creation on which Steps or FX are made from ideas."""

from dataclasses import replace

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QAbstractButton, QFrame, QLabel, QWidget

from paradox_desk.base.numbers import counted, percent
from paradox_desk.desk.dossier import Dossier
from paradox_desk.desk.ideas.offering import built_from
from paradox_desk.desk.ideas.recipes import Recipe
from paradox_desk.desk.ideas.trying_fx import try_fx
from paradox_desk.desk.library.catalogue import catalogue, figure_of
from paradox_desk.desk.library.creation import Creation
from paradox_desk.rules.paradigm.building.pricing import price
from paradox_desk.rules.paradigm.magic.prospects import chance_to_show
from paradox_desk.rules.paradox.worth import worth_of
from paradox_desk.rules.rulebook.rulebook import Rulebook
from paradox_desk.store.reader import Audience
from paradox_desk.ui.guided.designing import DesignerDialog
from paradox_desk.ui.guided.draft import DraftBinding
from paradox_desk.ui.ideas.picker import IdeaPicker
from paradox_desk.ui.kit.forms import Form
from paradox_desk.ui.kit.plain_text import show_text
from paradox_desk.ui.kit.widgets.link_button import LinkButton
from paradox_desk.ui.kit.widgets.pool import Pool


class _TakenRow(QFrame):
    opened = Signal(int)
    removed = Signal(int)

    def __init__(self, place: int) -> None:
        super().__init__()
        self._place, self.form = place, Form("guide_taken", self)
        self.form(LinkButton, "title").clicked.connect(self._open)
        self.form(QAbstractButton, "remove").clicked.connect(self._remove)

    def _open(self) -> None:
        self.opened.emit(self._place)

    def _remove(self) -> None:
        self.removed.emit(self._place)


class GuidedPicks(QWidget):
    """What has been taken, each opening in the real designer or builder, and the next idea."""

    def bind(self, binding: DraftBinding, creation: Creation) -> None:
        self._binding, self._rulebook = binding, binding.session.rulebook
        self._creation, self._blank = creation, creation.blank_pick(binding.dossier)
        form = Form("guide_picks", self)
        self._rows = Pool(form(QWidget, "taken"), self._make_row, gap=6)
        self._picker = form(IdeaPicker, "ideas")
        # It is a player who is choosing, so the Narrator's secret items are not offered.
        players = binding.session.desk.campaign.read(Audience.PLAYERS)
        self._picker.library = tuple(
            Recipe(name=each.name, words=each.words, fx=each.held.fx, step=each.held.step)
            for each in catalogue(players, [self._blank.entry.kind])
            if not each.is_starter
        )
        self._picker.taken.connect(self._take)
        self._picker.declined.connect(self._start_blank)
        binding.settled.connect(self._refresh)

    def _make_row(self, place: int) -> _TakenRow:
        row = _TakenRow(place)
        row.opened.connect(self._open)
        row.removed.connect(self._remove)
        return row

    def _take(self, recipe: Recipe) -> None:
        self._add(built_from(recipe, self._creation.blank_pick(self._binding.dossier)))

    def _start_blank(self) -> None:
        self._add(self._creation.blank_pick(self._binding.dossier))

    def _add(self, held: Dossier) -> None:
        owned = self._binding.dossier.owned
        self._picker.field.clear()
        self._binding.put("Add", "owned", (*owned, held))
        self._open(len(owned))

    def _open(self, place: int) -> None:
        DesignerDialog(self._binding, place, self.window()).open()

    def _remove(self, place: int) -> None:
        owned = self._binding.dossier.owned
        self._binding.put("Remove", "owned", owned[:place] + owned[place + 1 :])

    def _refresh(self) -> None:
        if self.isHidden():
            return
        draft, rulebook = self._binding.dossier, self._rulebook
        self._picker.ask_for(replace(self._blank, owner=replace(draft, owned=())), rulebook)
        for row, held in self._rows.fill(draft.owned):
            row.form(LinkButton, "title").set_text(held.entry.title)
            row.form(QLabel, "figure").setText(_figures(held, draft, rulebook))
            fault = try_fx(held.fx, draft.actor, rulebook).fault if held.fx and draft.actor else ""
            show_text(row.form(QLabel, "fault"), fault)


def _figures(held: Dossier, draft: Dossier, rulebook: Rulebook) -> str:
    said = [figure_of(held, rulebook)]
    if held.step and held.step.condition:
        said.append(percent(worth_of(held.step, rulebook).chance))
    if held.fx and draft.actor:
        said.append(counted(price(held.fx, rulebook).points, "point"))
        if (chance := chance_to_show(held.fx, draft.actor, rulebook)) is not None:
            said.append(percent(chance))
    return " · ".join(said)
