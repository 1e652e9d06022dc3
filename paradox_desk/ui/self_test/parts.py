"""Loading all that the program loads only on first use, which an install could lack unnoticed."""

import dis
import pkgutil
import sys
from collections.abc import Iterator
from importlib import import_module
from io import BytesIO
from types import CodeType, ModuleType
from typing import Any, cast
from xml.etree import ElementTree

from PIL import Image
from PySide6 import QtWidgets
from PySide6.QtGui import QFontDatabase, QImageReader
from shiboken6 import delete

from paradox_desk.assets import FORMS
from paradox_desk.base.refusal import Refusal
from paradox_desk.pictures.decoding import FORMATS, checked_size, load_heif
from paradox_desk.printing.type.fonts import TEXT_FAMILY, TITLE_FAMILY, load_fonts
from paradox_desk.ui.kit.forms import Form

_PICTURES = {"png", "svg"}
"""What Qt itself must read, for the window's own icons. Pillow reads a campaign's pictures."""


def load_modules(package: ModuleType) -> int:
    """Import every module, and whatever its functions import when they run. Returns how many."""
    modules = list(_modules_of(package))
    for module in modules:
        # A bundle has no source to read, but it does have the compiled code.
        code = cast("Any", module.__spec__).loader.get_code(module.__name__)
        for name, taken in _deferred_imports(code):
            # Parts of Python's own library exist on one system alone.
            if name.partition(".")[0] not in sys.stdlib_module_names:
                __import__(name, fromlist=taken)
    return len(modules)


def load_forms() -> int:
    """Build every form, those of dialogs too. Returns how many."""
    files = sorted(FORMS.glob("*.ui"))
    for file in files:
        kind = next(ElementTree.parse(file).iter("widget")).attrib["class"]
        root = getattr(QtWidgets, kind, QtWidgets.QWidget)()
        Form(file.stem, root)
        delete(root)
    return len(files)


def require_fonts_and_pictures() -> None:
    """Qt says nothing when it lacks either. It draws something else, or nothing."""
    load_fonts()
    readable = {bytes(each.data()).decode() for each in QImageReader.supportedImageFormats()}
    fonts = {TEXT_FAMILY, TITLE_FAMILY} - set(QFontDatabase.families())
    if lacking := sorted(fonts | _PICTURES - readable):
        raise Refusal(f"Qt cannot load {', '.join(lacking)}.")
    load_heif()
    for form in FORMATS:
        Image.new("RGB", (16, 16)).save(file := BytesIO(), form)
        checked_size(file.getvalue(), f"A {form} picture")


def _modules_of(package: ModuleType) -> Iterator[ModuleType]:
    yield package
    for found in pkgutil.iter_modules(package.__path__, f"{package.__name__}."):
        if found.ispkg:
            yield from _modules_of(import_module(found.name))
        elif not found.name.endswith("__main__"):
            yield import_module(found.name)


def _deferred_imports(code: CodeType) -> Iterator[tuple[str, list[str]]]:
    """Each module that a function within this code imports, with a name that it takes from it."""
    for inner in code.co_consts:
        if isinstance(inner, CodeType):
            name = ""
            for instruction in dis.get_instructions(inner):
                if instruction.opname == "IMPORT_NAME":
                    name = instruction.argval
                    yield name, []
                elif instruction.opname == "IMPORT_FROM":
                    yield name, [instruction.argval]
            yield from _deferred_imports(inner)
