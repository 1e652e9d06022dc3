import pytest
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QDialog, QPushButton, QWidget

from paradox_desk.base.refusal import Refusal
from paradox_desk.ui.kit.tool import Tool
from paradox_desk.ui.self_test.tour import Tour
from paradox_desk.ui.self_test.watch import FaultWatch


class Oracle(Tool):
    title, icon_name = "Oracle", "dice"

    def __init__(self, session):
        super().__init__(session)
        QTimer.singleShot(0, lambda: 1 / 0)


class Stubborn(QDialog):
    def __init__(self, parent: QWidget):
        super().__init__(parent)
        self.button = QPushButton(self)
        self.button.setProperty("role", "primary")


class Faulty(Stubborn):
    def __init__(self, parent: QWidget):
        super().__init__(parent)
        self.button.clicked.connect(lambda: {}["omen"])


class Demanding(QDialog):
    def __init__(self, omen: complex):
        super().__init__()


@pytest.mark.parametrize(
    ("visit", "cause"),
    [
        (lambda tour: tour.open_tool(Oracle, "all"), "“Oracle” for all. ZeroDivisionError"),
        (lambda tour: tour.run_dialog(Faulty), "dialog Faulty. KeyError: 'omen'"),
        (lambda tour: tour.run_dialog(Stubborn), "never closes it"),
        (lambda tour: tour.run_dialog(Demanding), "has no <class 'complex'>"),
        (lambda tour: tour.require_every(Stubborn), "Nothing opened as a Faulty"),
    ],
    ids=["slot of a view", "main button", "dead button", "unknown argument", "never opened"],
)
def test_a_fault_is_named_with_the_view_or_dialog(qapp, empty_file, tmp_path, visit, cause):
    def take():
        with FaultWatch() as watch, Tour(watch, tmp_path) as tour:
            tour.open(empty_file)
            visit(tour)

    with pytest.raises(Refusal, match=cause):
        take()
