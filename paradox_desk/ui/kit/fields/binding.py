"""The one way that a field on screen is tied to a stored value.

A path such as "build.agent.powers.0.name" leads from a Dossier, through one of its records, to
the value. Typing becomes a draft; any other change is stored at once.
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace
from functools import partial, reduce
from typing import Any

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QAbstractButton, QLineEdit, QWidget

from paradox_desk.desk.desk import Typing, revision
from paradox_desk.desk.dossier import Dossier, dossier
from paradox_desk.desk.links.renaming import Renaming
from paradox_desk.store.edits import Applied, Change, Edit
from paradox_desk.store.reader import Reader
from paradox_desk.store.records.entries import Entry, SceneBuild
from paradox_desk.store.records.kinds import Kind
from paradox_desk.ui.kit.fields.highlighter import Highlighter
from paradox_desk.ui.kit.fields.linking import Linking
from paradox_desk.ui.kit.refreshing import refresh_on
from paradox_desk.ui.kit.session import Session
from paradox_desk.ui.kit.widgets.choice import Choice
from paradox_desk.ui.kit.widgets.field_keys import FieldKeys
from paradox_desk.ui.kit.widgets.segments import Segments
from paradox_desk.ui.kit.widgets.stepper import Stepper
from paradox_desk.ui.kit.widgets.text_box import TextBox, is_keystroke

NAME, ALIASES = "entry.name", "entry.aliases"


def _part(value: Any, step: str) -> Any:
    return value[int(step)] if step.isdigit() else getattr(value, step)


def _with(value: Any, path: str, new: Any) -> Any:
    step, _, rest = path.partition(".")
    part = _with(_part(value, step), rest, new) if rest else new
    if step.isdigit():
        return (*value[: int(step)], part, *value[int(step) + 1 :])
    return replace(value, **{step: part})


def _completed(shown: Dossier) -> Dossier:
    """A scene that came with no build is shown with a blank one, stored when it is changed."""
    lacks_build = shown.entry.kind is Kind.SCENE and shown.build is None
    return replace(shown, build=SceneBuild(id=shown.id)) if lacks_build else shown


def _scene_revision(reader: Reader, name: str, id: str, revise: Callable[[Any], Any]) -> Edit:
    before = reader.get(SceneBuild, id)
    return Edit(name, (Change(before, revise(before or SceneBuild(id=id))),))


def _stays_within(id: str, change: Change) -> bool:
    before, after = change.before, change.after
    if change.record.id != id or not (before and after):
        return False
    if isinstance(before, Entry) and isinstance(after, Entry):
        return replace(before, text=after.text, facts=after.facts) == after
    return getattr(before, "secret", None) == getattr(after, "secret", None)


class Binding(QObject):
    """`dossier` is the entry as shown, with any draft.

    After each new one the fields hear `changed`, and then the view hears `settled`.
    """

    changed = Signal()
    settled = Signal()
    switched = Signal()
    """The view is now another entry's. Forget what was kept for the last one."""

    def __init__(self, session: Session, shown: Dossier, view: QWidget) -> None:
        super().__init__(view)
        self._keys = FieldKeys(self)
        self.session, self.dossier = session, _completed(shown)
        self._editing = False
        self._renaming: Renaming | None = None
        self._renamed = ""
        self.surroundings = 0
        """It grows whenever what is around the entry may differ: its ties, and where links lead."""
        session.changed.connect(self._count_surroundings)
        self._refresher = refresh_on(session, view, self._follow)

    @property
    def id(self) -> str:
        return self.dossier.id

    def switch(self, shown: Dossier) -> None:
        """Show another entry of the same kind in the same widgets."""
        self.dossier, self._renaming = _completed(shown), None
        self.surroundings += 1
        self.switched.emit()
        self.announce()

    def get(self, path: str) -> Any:
        return reduce(_part, path.split("."), self.dossier)

    def put(self, name: str, path: str, value: Any, *, repeats: bool = False) -> None:
        """Store a value. A run of changes that `repeats`, as clicks on + do, undoes as one."""
        desk = self.session.desk
        try:
            with self._own_edit():
                edit = self._edit(name, path, value)(desk.current())
                desk.apply(edit, (self.dossier.id, path, name) if repeats else None)
        finally:
            self.reload()

    def type(self, name: str, path: str, value: Any) -> None:
        """Show a value now, and store it once the typing pauses.

        A paste, a cut or a replacement is a step of its own in Undo and History.
        """
        with self._own_edit():
            alone = not is_keystroke(self.get(path), value)
            if self._keys.took_a_letter() and alone:  # Typing over a selection goes on as typing.
                self.session.store_typing()
                alone = False
            if not path.startswith((NAME, ALIASES)):
                draft = Typing(name, (self.dossier.id, path, name), self._edit(name, path, value))
            else:
                draft = self._renaming_draft(name, path, value)
            self.session.set_draft(replace(draft, alone=alone))
        self.dossier = _with(self.dossier, path, value)
        self.announce()

    def reload(self) -> None:
        # A draft that could not be stored is still the newest text, and must stay on screen.
        if self.session.desk.draft is None:
            self.dossier = _completed(dossier(self.session.reader, self.dossier.id) or self.dossier)
        self.announce()

    def announce(self) -> None:
        self._refresher.is_due = False
        self.changed.emit()
        self.settled.emit()

    def text(self, widget: QLineEdit | TextBox, path: str) -> None:
        field = _Field(self, widget, path, partial(_show_text, widget))
        self.guard(widget)
        (widget.textEdited if isinstance(widget, QLineEdit) else widget.edited).connect(field.typed)
        if isinstance(widget, TextBox):
            # With only the document for a parent, Python may collect it while Qt still calls it.
            Highlighter(widget.document()).setParent(widget)
            Linking(widget, self.session, lambda: self.id)

    def number(self, widget: Stepper, path: str) -> None:
        field = _Field(self, widget, path, widget.set_value)
        self.guard(widget)
        widget.edited.connect(field.stepped)

    def choice(self, widget: Choice | Segments, path: str) -> None:
        field = _Field(self, widget, path, widget.set_value)
        self.guard(widget)
        widget.chosen.connect(field.chosen)

    def flag(
        self, widget: QAbstractButton, path: str, show: Callable[[bool], None] | None = None
    ) -> None:
        field = _Field(self, widget, path, show or widget.setChecked)
        self.guard(widget)
        widget.clicked.connect(field.toggled)

    def guard(self, widget: QWidget) -> None:
        """Lock a widget if the campaign cannot be edited, and leave undo to the campaign."""
        typed_in = widget.field if isinstance(widget, Stepper) else widget
        typed_in.installEventFilter(self._keys)
        if isinstance(widget, QLineEdit | TextBox | Stepper):
            widget.setReadOnly(not self.session.editable)
        else:
            widget.setEnabled(self.session.editable)

    def _renaming_draft(self, name: str, path: str, value: str) -> Typing:
        desk, renaming = self.session.desk, self._renaming
        if not (renaming and self._renamed == path and desk.is_continuing(renaming)):
            self.session.store_typing()
            renaming = Renaming(self.session.reader, self.dossier.id)
        self._renaming, self._renamed = renaming, path
        if path == NAME:
            return renaming.draft(value)
        revise = partial(_with, path=path.partition(".")[2], new=value)
        return Typing(name, renaming, partial(renaming.revision, name=name, revise=revise))

    def _edit(self, name: str, path: str, value: Any) -> Callable[[Any], Any]:
        part, _, rest = path.partition(".")
        record = getattr(self.dossier, part)
        change = partial(_with, path=rest, new=value)
        if path.startswith((NAME, ALIASES)):
            return lambda reader: Renaming(reader, record.id).revision(reader, name, change)
        if isinstance(record, SceneBuild):
            return partial(_scene_revision, name=name, id=record.id, revise=change)
        return partial(revision, name=name, kind=type(record), id=record.id, revise=change)

    @contextmanager
    def _own_edit(self) -> Iterator[None]:
        """Storing an earlier draft on the way must not reset the widget that is being changed."""
        self._editing = True
        try:
            yield
        finally:
            self._editing = False

    def _count_surroundings(self, applied: Applied) -> None:
        self.surroundings += not all(_stays_within(self.id, each) for each in applied.edit.changes)

    def _follow(self) -> None:
        if not self._editing:
            self.reload()


class _Field(QObject):
    """A child of its widget, so its connections end when the widget does."""

    def __init__(self, binding: Binding, widget: QWidget, path: str, show: Callable[[Any], None]):
        super().__init__(widget)
        self._binding, self._widget, self._path, self._show = binding, widget, path, show
        binding.changed.connect(self.refresh)
        self.refresh()

    @property
    def _name(self) -> str:
        return f"Change {self._widget.accessibleName()}"

    def refresh(self) -> None:
        with suppress(IndexError):  # The widgets of a removed row are hidden, and kept for reuse.
            self._show(self._binding.get(self._path))

    def typed(self, text: str) -> None:
        if isinstance(self._widget, QLineEdit):  # A spreadsheet's cell is pasted with a line break.
            text = " ".join(filter(None, text.replace("\t", "\n").splitlines()))
        self._binding.type(self._name, self._path, text)

    def stepped(self, value: int) -> None:
        self._binding.put(self._name, self._path, value, repeats=True)

    def chosen(self, value: object) -> None:
        self._binding.put(self._name, self._path, value)

    def toggled(self) -> None:
        self.chosen(not self._binding.get(self._path))


def _show_text(widget: QLineEdit | TextBox, text: str) -> None:
    if isinstance(widget, TextBox):
        widget.set_text(text)
    elif widget.text() != text:
        widget.setText(text)
        widget.setCursorPosition(len(text) if widget.hasFocus() else 0)
