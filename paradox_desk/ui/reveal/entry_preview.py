"""An entry as a reader shows it, on one page."""

from PySide6.QtCore import QSize
from PySide6.QtGui import QPixmap
from PySide6.QtWidgets import QLabel, QWidget

from paradox_desk.store.reader import Reader
from paradox_desk.store.records.entries import Entry, SceneBuild
from paradox_desk.store.records.pictures import Picture
from paradox_desk.text import plain_links
from paradox_desk.ui.kit.forms import Form
from paradox_desk.ui.kit.plain_text import show_text
from paradox_desk.ui.notes.note_view import NoteView
from paradox_desk.ui.pictures.images import ImageLoader

_PORTRAIT = QSize(96, 96)


class EntryPreview(QWidget):
    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.form = Form("reveal_preview", self)
        self._picture: Picture | None = None
        self._loader = ImageLoader(self)
        self._loader.ready.connect(self._show_portrait)

    def show_entry(self, reader: Reader, id: str, remark: str) -> None:
        form, entry = self.form, reader.entry(id)
        assert entry
        labels = {"Also called": entry.aliases, "Tags": entry.tags}
        texts = {
            "name": entry.title,
            "subtitle": " · ".join(filter(None, (entry.kind.label, entry.folder))),
            "labels": "\n".join(
                f"{name}: {', '.join(each.text for each in held)}"
                for name, held in labels.items()
                if held
            ),
            "facts": "\n".join(f"• {line}" for line in _facts(reader, entry)),
            "remark": remark,
        }
        for name, text in texts.items():
            show_text(form(QLabel, name), plain_links(text))
        self._picture = reader.get(Picture, entry.picture) if entry.picture else None
        self._show_portrait()
        form(NoteView, "note").show_note(reader, id, entry.text)
        form(NoteView, "note").setVisible(bool(entry.text))

    def _show_portrait(self) -> None:
        portrait, ratio = self.form(QLabel, "portrait"), self.devicePixelRatioF()
        image = self._picture and self._loader.image(self._picture, _PORTRAIT * ratio)
        pixmap = QPixmap.fromImage(image) if image else QPixmap()
        pixmap.setDevicePixelRatio(ratio)
        portrait.setPixmap(pixmap)
        portrait.setVisible(not pixmap.isNull())


def _facts(reader: Reader, entry: Entry) -> list[str]:
    others = ((each.label, reader.listed(each.entry_id)) for each in entry.relationships)
    ties = (f"{label} {other.name}".strip() for label, other in others if other)
    lines = [*(fact.text for fact in entry.facts), *ties]
    if isinstance(plan := reader.build(entry.id), SceneBuild):
        cast = filter(None, (reader.listed(each.entry_id) for each in plan.cast))
        planned = {"Agenda": plan.agenda, "Cast": ", ".join(each.name for each in cast)}
        lines += [f"{name}: {words}" for name, words in planned.items() if words]
    return lines
