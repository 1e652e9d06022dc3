import pytest
from PySide6.QtWidgets import QApplication

from paradox_desk.ui.screen.window import ScreenWindow


@pytest.fixture
def screen_of():
    """The open Players' Screen, once it has caught up, or None."""

    def find(person):
        person.settle()
        shown = (each for each in QApplication.topLevelWidgets() if each.isVisible())
        window = next((each for each in shown if isinstance(each, ScreenWindow)), None)
        if window and window.catching_up.isActive():
            window.catch_up()
        return window

    return find
