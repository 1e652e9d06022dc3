"""The tools by keyboard, on a 1920×1080 screen at 200%, and with the largest text."""

import pytest
from PySide6.QtCore import QPoint, QRect, QSize
from PySide6.QtWidgets import QAbstractButton, QApplication, QComboBox, QWidget

from paradox_desk.ui.kit.settings import Settings
from paradox_desk.ui.kit.theme import apply_theme, scaled


@pytest.fixture
def usual_look_afterwards():
    """Ask for it before `start`: with no window left to restyle, it takes no time."""
    yield
    apply_theme("light")


@pytest.fixture(
    params=[(QSize(960, 510), 100), (QSize(1366, 740), 150)], ids=["small", "large text"]
)
def cramped(request, usual_look_afterwards, start, sample_file):
    size, text_size = request.param
    Settings().set("text_size", text_size)
    player = start(sample_file)
    assert scaled(100) == text_size
    player.window.resize(size)
    player.settle()
    player.menu("roll")  # The dice come back, and leave the least room.
    yield player
    assert player.window.size() == size


def assert_nothing_is_cut_off_sideways(view):
    for kind in (QAbstractButton, QComboBox):
        for control in filter(kind.isVisible, view.findChildren(kind)):
            frame = QRect(control.mapTo(view, QPoint()), control.size())
            assert 0 <= frame.left() <= frame.right() < view.width(), control.accessibleName()


@pytest.mark.parametrize(
    ("tool", "other_half", "then_shown"),
    [
        ("print_cards", "Show: Paper and pages", "preview"),
        ("balance", "Look at: Chart", "chart"),
        ("library", "Look at: Card", "rail"),
    ],
)
def test_a_view_shows_one_half_at_a_time(cramped, tool, other_half, then_shown):
    cramped.menu(tool)
    part = cramped.view.form(QWidget, then_shown)
    assert not part.isVisible()
    assert_nothing_is_cut_off_sideways(cramped.view)
    cramped.click(other_half)
    assert part.isVisible()
    assert_nothing_is_cut_off_sideways(cramped.view)


def test_the_rulebooks_chapters_become_a_drop_down_list(cramped):
    cramped.menu("rulebook")
    cramped.choose("Chapter", "Paradigm: Tests")
    assert cramped.all(QAbstractButton, "Change Test dice")
    assert_nothing_is_cut_off_sideways(cramped.view)


@pytest.mark.parametrize("guide", ["guide_agent", "guide_actor"])
def test_every_page_of_guided_creation_fits(cramped, guide):
    cramped.menu(guide)
    dialog = QApplication.activeModalWidget()
    while cramped.all(QAbstractButton, "Next"):
        assert dialog.size().boundedTo(cramped.window.size()) == dialog.size()
        assert_nothing_is_cut_off_sideways(dialog)
        cramped.click("Next")
    cramped.click("Cancel")


@pytest.mark.parametrize("tool", ["print_cards", "balance", "library", "rulebook"])
def test_a_tool_takes_the_keyboard_when_it_is_opened(player, tool):
    player.workspace.outline.search.setFocus()
    player.menu(tool)
    assert player.view.isAncestorOf(QApplication.focusWidget())
