"""What the manual names is there: each page, heading, picture, menu command, key and option."""

import re
from html import unescape

import pytest
import typer
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QMenu

from paradox_desk.assets import DOCS, FORMS, RESOURCES
from paradox_desk.cli.commands import app
from paradox_desk.ui.manual import pages as manual_pages
from paradox_desk.ui.manual.window import FOR_VIEW
from paradox_desk.ui.window.main_window import MainWindow

ROOT = DOCS.parent
FILES = [*DOCS.glob("*.md"), *ROOT.glob("*.md"), RESOURCES / "sample" / "start.toml"]
PROSE = {
    file: " ".join(re.sub(r"(?s)```.*?```|`[^`]*`", "", file.read_text("utf-8")).split())
    for file in FILES
}
LINKS = [
    (file, link) for file in FILES for link in re.findall(r"\]\((?!https?:)(.+?)\)", PROSE[file])
]
FOR_PLAYERS = [
    DOCS / page
    for group, pages in manual_pages.groups().items()
    for page in pages
    if group != "For developers"
]


def leads_somewhere(file, link):
    path, _, anchor = link.partition("#")
    target = file.parent / path if path else file
    if not (anchor and target.exists()):
        return target.exists()
    return anchor in [each.anchor for each in manual_pages.sections(str(target))]


@pytest.fixture
def window(qtbot, empty_file):
    qtbot.addWidget(window := MainWindow())
    window.files.open(empty_file)
    return window


def commands(window):
    """The outline's Add button opens the menu Entry › Add, which the manual calls just Add."""
    for menu in window.findChildren(QMenu):
        for action in menu.actions():
            yield f"{menu.title()} › {action.text()}".replace("&", ""), action


def test_the_contents_list_every_page_once():
    listed = [manual_pages.CONTENTS, *manual_pages.pages()]
    assert sorted(listed) == sorted(file.name for file in DOCS.glob("*.md"))


def test_every_link_and_picture_leads_to_a_file_and_a_heading():
    links = LINKS + [(DOCS / manual_pages.CONTENTS, each) for each in FOR_VIEW.values()]
    assert [(file.name, link) for file, link in links if not leads_somewhere(file, link)] == []
    assert not leads_somewhere(DOCS / "table.md", "maps.md#no-such-heading")


def test_no_page_has_two_headings_with_one_anchor():
    for page in manual_pages.pages():
        anchors = [each.anchor for each in manual_pages.sections(page)]
        assert len(set(anchors)) == len(anchors), page


def test_every_picture_is_used_and_together_they_fit_in_the_bundle():
    pictures = set((DOCS / "pictures").iterdir())
    assert pictures - {file.parent / link for file, link in LINKS} == set()
    assert sum(each.stat().st_size for each in pictures) < 1_500_000


def test_every_menu_command_is_in_the_window_with_the_keys_that_are_given(window):
    menus = dict(commands(window))
    wrong = []
    for file in set(FILES) - {ROOT / "CHANGELOG.md"}:
        for path, keys in re.findall(r"\*\*([^*]+ › [^*]+)\*\*(?: \((\S+)\))?", PROSE[file]):
            if path not in menus or (keys and QKeySequence(keys) not in menus[path].shortcuts()):
                wrong.append((file.name, path, keys))
    assert wrong == []


def test_every_function_key_and_every_key_with_ctrl_does_something(window):
    known = {each.toString() for a in window.findChildren(QAction) for each in a.shortcuts()}
    known |= {"Ctrl+I", "Ctrl+V", "Ctrl+Shift+V", "Ctrl+Alt+1", "F11"}  # Not in the menus.
    keys = r"\b(?:(?:Ctrl|Alt)\+[\w+]*\w|(?:Shift\+)?F\d+\b)"
    assert {each for file in FOR_PLAYERS for each in re.findall(keys, PROSE[file])} <= known


def test_every_name_in_bold_is_one_that_the_program_shows():
    sources = (*(ROOT / "paradox_desk").rglob("*.py"), *FORMS.iterdir(), *RESOURCES.rglob("*.toml"))
    shown = unescape("".join(file.read_text("utf-8") for file in sources)).replace("&", "")
    wrong = [
        (file.name, name)
        for file in FOR_PLAYERS
        for name in re.findall(r"\*\*(.+?)\*\*", PROSE[file])
        # A whole sentence is a warning. The plus and the three dots are icons.
        if not re.search(r"›|⋯|\.$", name) and name.removeprefix("+ ").rstrip("…") not in shown
    ]
    assert wrong == []


def test_every_option_of_a_command_is_on_the_command_line_page():
    program = typer.main.get_command(app)
    parameters = [part for each in (program, *program.commands.values()) for part in each.params]
    spellings = [each.opts + each.secondary_opts for each in parameters]
    options = {name for each in spellings for name in each if name.startswith("--")}
    options |= {"--help", "--phones"}  # The second is the window's, which is no subcommand.
    page = (DOCS / "command-line.md").read_text("utf-8")
    assert set(re.findall(r"--[a-z][a-z-]*", page)) == options - {"--crop-marks"}  # A default.
