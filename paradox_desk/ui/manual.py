"""The manual, in a window of its own. Its pages are the Markdown files in docs/."""

from markdown_it import MarkdownIt
from PySide6.QtCore import QUrl
from PySide6.QtWidgets import QDialog, QListWidget, QTextBrowser, QWidget

from paradox_desk.assets import DOCS
from paradox_desk.ui.forms import Form
from paradox_desk.ui.theme import colour, font

_FIRST = (
    *("getting-started", "paradox", "paradigm", "fx", "table", "preparing", "notes"),
    *("mysteries", "timeline"),
    "importing",
    *("drafts", "advancement", "sending", "site"),
    *("pictures", "printing", "house-rules", "library", "backups", "installing", "file-formats"),
    "command-line",
)
PAGES = sorted(
    (path.stem for path in DOCS.glob("*.md")),
    key=lambda page: (_FIRST.index(page) if page in _FIRST else len(_FIRST), page),
)
_FOR_VIEW = {
    "AgentSheet": "paradox",
    "StepBuilder": "paradox",
    "ActorSheet": "paradigm",
    "FXDesigner": "fx",
    "TimelineView": "timeline",
    "story": "mysteries",
    "table": "table",
    "entry": "preparing",
    "relationships": "preparing",
    "print_view": "printing",
    "rulebook": "house-rules",
    "simulation": "playtest",
    "library": "library",
}
"""By a view's class, or else by its package."""


def _source(page: str) -> str:
    return (DOCS / f"{page}.md").read_text(encoding="utf-8")


class Manual(QDialog):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        form = Form("manual", self)
        self.contents, self.text = form(QListWidget, "contents"), form(QTextBrowser, "text")
        self.contents.addItems([_source(page).partition("\n")[0].lstrip("# ") for page in PAGES])
        self.contents.currentRowChanged.connect(self._show_page)
        self.text.anchorClicked.connect(self._follow)
        self.resize(self.screen().availableSize().boundedTo(parent.size()) * 0.85)

    def open_for(self, view: QWidget | None) -> None:
        """At the page about this view."""
        kind = type(view)
        package = [*kind.__module__.split("."), "", ""][2]
        place = PAGES.index(_FOR_VIEW.get(kind.__name__) or _FOR_VIEW.get(package, PAGES[0]))
        self.contents.setCurrentRow(place)
        self._show_page(place)
        self.show()
        self.raise_()
        self.activateWindow()

    def _show_page(self, place: int) -> None:
        self.text.document().setDocumentMargin(18)
        self.text.document().setDefaultStyleSheet(
            f"""h1, h2, h3 {{ font-family: "{font("title").family()}"; margin-top: 16px; }}
            p, li {{ line-height: 125%; }} a {{ color: {colour("accent").name()}; }}
            table {{ border-collapse: collapse; margin: 6px 0; }}
            th, td {{ border-bottom: 1px solid {colour("line").name()}; padding: 4px 8px; }}
            th {{ text-align: left; }} pre, code {{ background: {colour("hover").name()}; }}
            pre {{ white-space: pre-wrap; }}"""
        )
        markdown = MarkdownIt("commonmark", {"html": False}).enable("table").disable("image")
        self.text.setHtml(markdown.render(_source(PAGES[place])))

    def _follow(self, url: QUrl) -> None:
        page = url.path().removesuffix(".md")
        if page in PAGES:
            self.contents.setCurrentRow(PAGES.index(page))
