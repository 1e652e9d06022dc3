"""Forms are searched by name, which mypy cannot check."""

import ast
from importlib import import_module
from xml.etree import ElementTree

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QCheckBox, QWidget

from paradox_desk import ui
from paradox_desk.assets import FORMS
from paradox_desk.ui.kit.forms import Form

QT = "PySide6.QtWidgets"
SOURCES = sorted(FORMS.parent.joinpath(*ui.__name__.split(".")).rglob("*.py"))


def parts_of(file):
    """Each name in the form, with the names of its class and of those that this extends."""
    tree = ElementTree.parse(file)
    homes = {each.findtext("class"): each.findtext("header") for each in tree.iter("customwidget")}
    parts = {each.get("name"): ["QAction"] for each in tree.iter("action")}
    for each in (*tree.iter("widget"), *tree.iter("layout")):
        kind = getattr(import_module(homes.get(each.get("class"), QT)), each.get("class"))
        parts[each.get("name")] = [base.__name__ for base in kind.mro()]
    return parts


PARTS = {file.stem: parts_of(file) for file in FORMS.glob("*.ui")}


def wrong_names(source):
    """Calls such as `form(QLabel, "cost")` that no form of the module, or else none, answers."""
    nodes = list(ast.walk(ast.parse(source)))
    named = {node.value for node in nodes if isinstance(node, ast.Constant)} & PARTS.keys()
    makes_its_own = " Form(" in source and "form: Form" not in source and "row: Form" not in source
    for node in nodes:
        match node:
            case ast.Call(callee, [ast.Name(kind), ast.Constant(str(name))]) if kind[0].isupper():
                called = ast.unparse(callee)
                if called.endswith(("form", "frame", "rail", "row", "menus")):
                    is_own = makes_its_own and called in ("form", "self.form", "self._form")
                    forms = named if is_own else PARTS
                    if not any(kind in PARTS[form].get(name, ()) for form in forms):
                        yield f"{kind} {name}"


def test_every_part_that_the_code_asks_for_is_in_its_form():
    wrong = {file.name: list(wrong_names(file.read_text("utf-8"))) for file in SOURCES}
    assert {file: names for file, names in wrong.items() if names} == {}


def test_a_misspelt_name_a_wrong_class_and_another_forms_part_are_found():
    source = """form = Form("option_row", self)
form(QCheckBox, "tick"), form(QCheckBox, "tik")
form(QLineEdit, "tick"), form(QLabel, "subtitle")"""
    assert list(wrong_names(source)) == ["QCheckBox tik", "QLineEdit tick", "QLabel subtitle"]


def test_no_name_in_a_form_or_in_one_within_it_touches_the_widget(qtbot):
    touched = []

    class Root(QWidget):
        def __getattr__(self, name):
            touched.append(name)
            raise AttributeError(name)

    root = Root()
    qtbot.addWidget(root)
    Form("dice_panel", root)
    names = {part.objectName() for part in root.findChildren(QObject)}
    assert {*PARTS["dice_panel"]} - {root.objectName()} <= names
    assert not names & {*touched, *vars(root)}


def test_a_part_may_be_named_as_a_property_is(qtbot):
    class Root(QWidget):
        tick = property(lambda self: self.form(QCheckBox, "tick"))

    root = Root()
    qtbot.addWidget(root)
    root.form = Form("option_row", root)
    assert root.tick.objectName() == "tick"
