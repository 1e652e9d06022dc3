"""Where the files that ship with the program are."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent
# A clone keeps these folders beside the package; a wheel or a bundle has them inside.
_ROOT = _PACKAGE if (_PACKAGE / "resources").is_dir() else _PACKAGE.parent

FORMS = _ROOT / "forms"
DOCS = _ROOT / "docs"
RESOURCES = _ROOT / "resources"
ICON = RESOURCES / "icons" / "paradox-desk.svg"
