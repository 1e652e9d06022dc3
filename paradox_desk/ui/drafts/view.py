"""The drafts of one entry: editing one, comparing two, and adopting one."""

from PySide6.QtWidgets import QLabel, QPushButton, QStackedWidget, QWidget

from paradox_desk.desk.dossier import dossier
from paradox_desk.desk.drafts import drafting
from paradox_desk.desk.drafts.drafting import all_drafts, differs, drafted, title_of
from paradox_desk.store.records.drafts import EntryDraft
from paradox_desk.text import readable
from paradox_desk.ui.drafts.editor import DraftEditor
from paradox_desk.ui.drafts.side_by_side import SideBySide
from paradox_desk.ui.kit.forms import Form
from paradox_desk.ui.kit.refreshing import refresh_on
from paradox_desk.ui.kit.session import Session
from paradox_desk.ui.kit.tool import Tool
from paradox_desk.ui.kit.widgets.choice import Choice, Item
from paradox_desk.ui.kit.widgets.segments import Segments

EDIT, COMPARE = "editing", "comparing"


class DraftsView(Tool):
    title = "Drafts"
    icon_name = "drafts"

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.form = form = Form("drafts", self)
        self._entry, self._draft = form(Choice, "entry"), form(Choice, "draft")
        self._mode, self.editor = form(Segments, "mode"), form(DraftEditor, "editor")
        self._side_by_side = form(SideBySide, "side_by_side")
        self._drafts: dict[str, EntryDraft] = {}
        self._mode.set_items((Item(EDIT, "Edit"), Item(COMPARE, "Compare")))
        self._mode.set_value(EDIT)
        if session.editable:
            self.editor.bind(session)
        self._side_by_side.bind(session)
        self._side_by_side.adopting.connect(self._adopt)
        self.editor.shown.connect(self._show_place)
        for choice in (self._entry, self._draft, self._mode):
            choice.chosen.connect(self._chosen)
        for name, slot in (
            ("another", self._begin_another),
            ("delete", self._delete),
            ("adopt", self._adopt_this),
            ("back", self.editor.go_back),
            ("remove", self.editor.remove_owned_one),
        ):
            form(QPushButton, name).clicked.connect(slot)
        refresh_on(session, self, self._refresh)

    def show_drafts_of(self, id: str) -> None:
        """At its newest draft, which is begun if it has none."""
        if id not in all_drafts(self.session.desk.current()):
            drafting.begin(self.session.desk, id)
        if id != self._entry.value:
            self._entry.set_value(id)
        self._mode.set_value(EDIT)
        self._chosen()

    def _chosen(self) -> None:
        self.session.desk.store_draft()
        self._refresh(afresh=True)

    def _refresh(self, *, afresh: bool = False) -> None:
        form, reader = self.form, self.session.reader
        every = all_drafts(reader) if self.session.editable else {}
        listed = filter(None, map(reader.listed, every))
        _offer(self._entry, [Item(each.id, readable(each.name)) for each in listed])
        drafts, pages = every.get(self._entry.value, []), form(QStackedWidget, "pages")
        self._drafts = {each.id: each for each in drafts}
        _offer(self._draft, [Item(each.id, title_of(each)) for each in drafts])
        real = dossier(reader, self._entry.value) if drafts else None
        form(QWidget, "bar").setVisible(real is not None)
        pages.setCurrentWidget(form(QWidget, self._mode.value if real else "empty"))
        if real is None:
            return
        draft, is_editing = self._drafts[self._draft.value], self._mode.value == EDIT
        for name in ("draft", "delete", "adopt"):
            form(QWidget, name).setVisible(is_editing)
        if is_editing:
            held = drafted(reader, draft)
            form(QPushButton, "adopt").setEnabled(held is not None and differs(held, real))
            name = readable(real.entry.title)
            form(QLabel, "notice").setText(f"A draft. {name} stays as it is until you adopt this.")
            self.editor.show_draft(draft.id, real.id)
        else:
            if afresh:
                self._side_by_side.start_with(draft.id)
            self._side_by_side.refresh(real, drafts)

    def _show_place(self) -> None:
        for name in ("back", "remove"):
            self.form(QWidget, name).setVisible(self.editor.is_at_an_owned_one)

    def _begin_another(self) -> None:
        like = self._drafts[self._draft.value]
        self._draft.set_value(drafting.begin(self.session.desk, like.own.id, like))
        self._mode.set_value(EDIT)
        self._refresh()

    def _delete(self) -> None:
        drafting.delete(self.session.desk, self._draft.value)

    def _adopt_this(self) -> None:
        self._adopt(self._draft.value)

    def _adopt(self, id: str) -> None:
        draft = self._drafts[id]
        drafting.adopt(self.session.desk, id)
        self.session.open_requested.emit(draft.own.id)
        self.session.said.emit(f"Adopted {title_of(draft)}. What it replaced is kept as a draft.")


def _offer(choice: Choice, items: list[Item]) -> None:
    """The choice stays if it can, or else goes to the newest."""
    choice.set_items(items)
    if choice.currentIndex() < 0:
        choice.set_value(items[-1].value if items else None)
