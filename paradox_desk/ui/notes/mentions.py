"""Under a note: the names that could be links, in it and in other notes."""

from PySide6.QtWidgets import QPushButton, QVBoxLayout, QWidget

from paradox_desk.desk.entries.mentions import Unlinked, link_up, names_in, naming
from paradox_desk.ui.kit.delay import delayed
from paradox_desk.ui.kit.fields.binding import Binding
from paradox_desk.ui.kit.plain_text import caption, label, tip
from paradox_desk.ui.kit.session import Session
from paradox_desk.ui.kit.theme import icon
from paradox_desk.ui.kit.widgets.flow_layout import FlowLayout
from paradox_desk.ui.kit.widgets.text_box import TextBox

_PAUSE_MS, _LONGEST, _LONG_NOTE = 900, 30, 10_000


class Mentions(QWidget):
    """They are looked for in a pause, and in a long note only once it is not being typed in."""

    def bind(self, binding: Binding) -> None:
        self._binding, self._found = binding, (list[Unlinked](), list[Unlinked]())
        self._column = QVBoxLayout(self)
        self._column.setContentsMargins(0, 0, 0, 0)
        self._column.setSpacing(0)
        self._later, self._seen = delayed(self, _PAUSE_MS, self.look), ("", "", -1)
        self.hide()
        if binding.session.editable:
            binding.settled.connect(self._changed)
            binding.switched.connect(self._clear)

    def look(self) -> None:
        session, id = self._binding.session, self._binding.id
        is_typed_in = isinstance(self.window().focusWidget(), TextBox)
        is_slow = is_typed_in and len(self._binding.dossier.entry.text) > _LONG_NOTE
        if is_slow or session.desk.draft or session.desk.campaign.is_writing:
            self._later.start()
        elif (holder := self.parentWidget()) and holder.isVisible():
            self._seen = self._now()
            self._show(names_in(session.reader, id), naming(session.reader, id))

    def _now(self) -> tuple[str, str, int]:
        return self._binding.id, self._binding.dossier.entry.text, self._binding.surroundings

    def _changed(self) -> None:
        if self._seen != self._now():
            self._later.start()

    def _clear(self) -> None:
        self._show([], [])

    def _show(self, here: list[Unlinked], elsewhere: list[Unlinked]) -> None:
        if (here, elsewhere) == self._found:
            return
        self._found = here, elsewhere
        earlier: QWidget
        for earlier in self.findChildren(_Offers):
            earlier.hide()
            earlier.deleteLater()
        for heading, found in (("Link to", here), ("Link from", elsewhere)):
            if found:
                self._column.addWidget(_Offers(self, self._binding.session, heading, found))
        self.setVisible(bool(here or elsewhere))


class _Offers(QWidget):
    def __init__(self, panel: Mentions, session: Session, heading: str, found: list[Unlinked]):
        super().__init__(panel)
        self._panel, self._session, self._flow = panel, session, FlowLayout(self)
        self._offers: dict[object, list[Unlinked]] = {}
        self._flow.addWidget(label(heading, "caption"))
        for each in found:
            name = each.words if heading.endswith("to") else each.holder.name
            said = f"“{each.holder.name}” has “{each.words}” as plain words. Click to link them."
            button = self._add(name, f"{heading} {name}", [each])
            button.setIcon(icon("link", "accent"))
            button.setToolTip(tip(said))
        if len(found) > 1:
            self._add("All", f"{heading} all", found)

    def _add(self, words: str, spoken: str, found: list[Unlinked]) -> QPushButton:
        button = QPushButton(caption(words[:_LONGEST] + "…" * (len(words) > _LONGEST)))
        button.setProperty("role", "quiet")
        button.setAccessibleName(spoken)
        button.clicked.connect(self._link)
        self._offers[button] = found
        self._flow.addWidget(button)
        return button

    def _link(self) -> None:
        link_up(self._session.desk, self._offers[self.sender()])
        self._panel.look()
