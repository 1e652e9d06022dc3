"""Loads the Qt Designer files in forms/."""

import re
from functools import cache
from importlib import import_module
from typing import TypeVar, cast

from PySide6.QtCore import QBuffer, QObject, QRegularExpression, Qt
from PySide6.QtGui import QAction
from PySide6.QtUiTools import QUiLoader
from PySide6.QtWidgets import QAbstractButton, QLabel, QMenu, QVBoxLayout, QWidget

from paradox_desk.assets import FORMS
from paradox_desk.ui.kit.theme import icon, scaled

T = TypeVar("T", bound=QObject)
_ICON_INK = {"primary": "on_accent", "quiet": "accent", "roll": "accent"}
_UNLIMITED = 2**24 - 1
_MASK = "_form_"
_MASKED = QRegularExpression(f"^{_MASK}")
_NAME = re.compile(r'(<(?:widget|layout|action|addaction) [^>]*?name=")(?!separator")')
_CUSTOM_WIDGET = re.compile(r"<customwidget>\s*<class>(\w+)<.*?<header>([\w.]+)<", re.DOTALL)


class _Loader(QUiLoader):
    """Makes our own widgets from the module that a form gives as their header."""

    def build(self, name: str, root: QWidget) -> list[QWidget]:
        """Returns the widgets that the form names."""
        (xml, self._modules), self._root, self._made = _read(name), root, list[QWidget]()
        source = QBuffer()
        source.setData(xml)
        self.load(source)
        made = self._made
        del self._root, self._made
        return made

    def createWidget(
        self, className: str, parent: QWidget | None = None, name: str = ""
    ) -> QWidget:
        if parent is None:
            widget = self._root
        elif className in self._modules:
            widget = getattr(import_module(self._modules[className]), className)(parent)
        else:
            widget = super().createWidget(className, parent, name)
        if isinstance(widget, QLabel):
            widget.setTextFormat(Qt.TextFormat.PlainText)
        self._made.append(widget)
        return widget


_idle_loaders: list[_Loader] = []
"""Making a loader is slow, and one cannot be used for a form within the form that it is loading."""
_masked_roots: list[QWidget] = []


@cache
def _read(name: str) -> tuple[bytes, dict[str, str]]:
    """The form with its names masked, and the module of each of our own widgets in it."""
    xml = (FORMS / f"{name}.ui").read_text(encoding="utf-8")
    return _NAME.sub(rf"\1{_MASK}", xml).encode(), dict(_CUSTOM_WIDGET.findall(xml))


def _load(name: str, root: QWidget) -> list[QWidget]:
    """PySide sets every part as an attribute of the root, unless its name begins with "_".

    So that none can clash, names are masked until the outermost form has been loaded.
    """
    loader = _idle_loaders.pop() if _idle_loaders else _Loader()
    is_outermost = not _masked_roots
    _masked_roots.append(root)
    try:
        made = loader.build(name, root)
    finally:
        while is_outermost and _masked_roots:
            each = _masked_roots.pop()
            for part in (each, *each.findChildren(QObject, _MASKED)):
                part.setObjectName(part.objectName().removeprefix(_MASK))
    _idle_loaders.append(loader)
    return made


class Form:
    """Builds a form on a widget. Call it to get a part: `form(QLabel, "cost")`.

    A button or an action gets the icon that its `iconName` property names, in the theme's ink.
    """

    def __init__(self, name: str, root: QWidget) -> None:
        self.root = root
        self._parts: dict[str, object] = {}
        made = _load(name, root)
        self._inked: list[QAbstractButton | QAction] = [
            part
            for part in (*made, *root.children())
            if isinstance(part, QAbstractButton | QAction)
        ]
        self.ink_icons()
        if scaled(100) != 100:
            # One of our own widgets has been widened already, by the form that it stands in.
            for widget in made if root.isWindow() else made[1:]:
                _widen(widget)

    @classmethod
    def inside(cls, name: str, slot: QVBoxLayout) -> "Form":
        form = cls(name, QWidget(slot.parentWidget()))
        slot.addWidget(form.root)
        return form

    def __call__(self, kind: type[T], name: str) -> T:
        if name not in self._parts:
            self._parts[name] = self.root.findChild(kind, _MASK + name if _masked_roots else name)
        part = self._parts[name]
        if part is None:
            raise LookupError(f"The form has no {kind.__name__} named {name}.")
        return cast("T", part)

    def add_action(self, menu: str, name: str, text: str, icon_name: str) -> QAction:
        """One more at the end of a menu, as if the form had held it."""
        action = QAction(icon(icon_name), text, self.root)
        action.setObjectName(name)
        action.setProperty("iconName", icon_name)
        self(QMenu, menu).addAction(action)
        self._inked.append(action)
        return action

    def ink_icons(self) -> None:
        for part in self._inked:
            if name := part.property("iconName"):
                part.setIcon(icon(name, _ICON_INK.get(part.property("role"), "muted")))


def _widen(widget: QWidget) -> None:
    """A form's widths are for the usual text size. A picture, whose size is fixed, keeps it."""
    if widget.minimumSize() == widget.maximumSize():
        return
    least, most = widget.minimumWidth(), widget.maximumWidth()
    widget.setMaximumWidth(most if most == _UNLIMITED else scaled(most))
    widget.setMinimumWidth(scaled(least))
