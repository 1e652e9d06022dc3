"""Puts "What should it do?" in the place of a designer or a builder that is still blank."""

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QVBoxLayout, QWidget

from paradox_desk.desk.dossier import dossier
from paradox_desk.desk.ideas.offering import built_from
from paradox_desk.desk.ideas.recipes import Recipe
from paradox_desk.store.edits import Change, Edit
from paradox_desk.ui.entry.view import EntryView
from paradox_desk.ui.ideas.picker import IdeaPicker


class Beginning(QObject):
    """`body` is what the question stands in for, and `next_field` takes the keyboard after it."""

    def __init__(self, view: EntryView, body: QWidget, next_field: QWidget) -> None:
        super().__init__(view)
        self._view, self._body, self._next_field = view, body, next_field
        self._picker: IdeaPicker | None = None
        self._is_declined = False
        view.binding.switched.connect(self._forget)
        view.binding.settled.connect(self._refresh)

    @property
    def is_asking(self) -> bool:
        is_blank = self._view.dossier.is_blank
        return is_blank and self._view.session.editable and not self._is_declined

    def focus(self) -> None:
        self._refresh()
        (self._picker.field if self._picker and self.is_asking else self._next_field).setFocus()

    def decline(self) -> None:
        self._is_declined = True
        self._refresh()
        self._view.start_naming()

    def _forget(self) -> None:
        self._is_declined = False
        if self._picker:
            self._picker.field.clear()

    def _refresh(self) -> None:
        view, is_asking = self._view, self.is_asking
        if is_asking and self._picker is None:
            self._picker = IdeaPicker()
            view.frame(QVBoxLayout, "top").addWidget(self._picker)
            self._picker.taken.connect(self._take)
            self._picker.declined.connect(self.decline)
        if self._picker:
            self._picker.setVisible(is_asking)
            self._body.setVisible(not is_asking)
            view.frame(QWidget, "rail").setVisible(not is_asking)
            if is_asking:
                self._picker.ask_for(view.dossier, view.rulebook)

    def _take(self, recipe: Recipe) -> None:
        desk = self._view.session.desk
        if before := dossier(desk.current(), self._view.id):
            after = built_from(recipe, before)
            changes = Change(before.entry, after.entry), Change(before.build, after.build)
            desk.apply(Edit(f"Start from {recipe.name}", changes))
            self._view.binding.reload()
            self.focus()
