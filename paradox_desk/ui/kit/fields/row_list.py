"""An editable list on a sheet: Powers, facts, effects and the like."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from PySide6.QtWidgets import QAbstractButton, QLineEdit, QWidget

from paradox_desk.store.records.entries import Fact, new_id
from paradox_desk.ui.kit.fields.binding import Binding
from paradox_desk.ui.kit.forms import Form
from paradox_desk.ui.kit.widgets.pool import Pool
from paradox_desk.ui.kit.widgets.text_box import TextBox


class _Row(QWidget):
    def __init__(self, form_name: str) -> None:
        super().__init__()
        self.form = Form(form_name, self)


class RowList(QWidget):
    """Each row is a form with a button named "remove"."""

    def bind(
        self,
        binding: Binding,
        path: str,
        noun: str,
        form_name: str,
        bind_row: Callable[[Form, str], None],
    ) -> None:
        """`bind_row` is given each new row's form, and the path of the item in it."""
        self._binding, self._path, self._noun = binding, path, noun
        self._pool = Pool(self, partial(self._make_row, form_name, bind_row), gap=6)
        binding.changed.connect(self._refresh)

    @property
    def forms(self) -> list[Form]:
        return [row.form for row in self._pool.shown]

    def added_by(self, button: QAbstractButton, blank: object) -> None:
        self._blank = blank
        self._binding.guard(button)
        button.setVisible(self._binding.session.editable)
        button.clicked.connect(self._add_blank)

    def add(self, item: object) -> None:
        self._binding.put(f"Add {self._noun}", self._path, (*self._binding.get(self._path), item))
        fields: list[QWidget] = list(self._pool.shown[-1].findChildren(QWidget))
        for field in fields:
            if isinstance(field, QLineEdit | TextBox) and field.isVisible():
                field.setFocus()
                return

    def _add_blank(self) -> None:
        self.add(
            replace(self._blank, id=new_id()) if isinstance(self._blank, Fact) else self._blank
        )

    def _make_row(self, form_name: str, bind_row: Callable[[Form, str], None], place: int) -> _Row:
        row = _Row(form_name)
        bind_row(row.form, f"{self._path}.{place}")
        remove = row.form(QAbstractButton, "remove")
        remove.setProperty("place", place)
        remove.clicked.connect(self._remove)
        self._binding.guard(remove)
        remove.setVisible(self._binding.session.editable)
        return row

    def _remove(self) -> None:
        place, items = self.sender().property("place"), self._binding.get(self._path)
        self._binding.put(f"Remove {self._noun}", self._path, items[:place] + items[place + 1 :])

    def _refresh(self) -> None:
        self._pool.fill(self._binding.get(self._path))
