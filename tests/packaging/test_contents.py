import sys
from pathlib import Path
from xml.etree import ElementTree

import pytest

from paradox_desk.assets import FORMS


@pytest.fixture
def contents(script):
    return script("contents")


def test_every_module_that_a_form_names_is_carried(contents):
    forms = map(ElementTree.parse, FORMS.glob("*.ui"))
    named = {header.text for form in forms for header in form.iter("header")}
    assert "paradox_desk.ui.dice.tray" in named
    assert named <= set(contents.own_modules())


def test_forms_resources_and_migrations_go_where_the_program_looks(contents):
    placed = {Path(source).name: Path(folder).as_posix() for source, folder in contents.own_files()}
    assert placed["forms"] == "paradox_desk/forms"
    assert placed["resources"] == "paradox_desk/resources"
    assert placed["env.py"] == "paradox_desk/store/migrations"
    assert placed["0001_initial.py"] == "paradox_desk/store/migrations/versions"


def test_no_script_is_in_a_folder_that_the_bundle_would_take_for_a_package(contents):
    """There, whatever imports all of a package's modules would run it."""
    scripts = {folder for source, folder in contents.own_files() if source.endswith(".py")}
    prefixes = tuple(".".join((*Path(folder).parts, "")) for folder in scripts)
    assert prefixes
    assert [name for name in contents.own_modules() if name.startswith(prefixes)] == []


def test_requirement_brings_its_own_requirements_their_machine_code_and_their_data(contents):
    carried = contents.libraries(["alembic", "pydantic", "absent; python_version < '3'"])
    assert {"alembic", "sqlalchemy", "mako", "pydantic-core"} <= carried.keys()
    assert "pydantic_core._pydantic_core" in contents.compiled_modules(carried)
    assert "script.py.mako" in {Path(file).name for file, _ in contents.library_files(carried)}


def test_tools_that_are_installed_beside_the_program_stay_out(contents):
    unwanted = set(contents.unwanted_modules(contents.libraries(contents.requirements())))
    assert {"pytest", "mypy", "hypothesis", "PySide6.QtNetwork"} <= unwanted
    assert unwanted.isdisjoint({"paradox_desk", "PySide6", "sqlalchemy", "markdown_it"})
    assert unwanted & sys.stdlib_module_names == {"readline", "tkinter"}
