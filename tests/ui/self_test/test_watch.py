import sys
import threading

import pytest
from PySide6.QtCore import QTimer, qCritical, qWarning

from paradox_desk.base.refusal import Refusal
from paradox_desk.ui.kit.messages import tell
from paradox_desk.ui.self_test.watch import FaultWatch


def fail():
    raise ValueError("bad sum")


def fail_in_a_slot():
    QTimer.singleShot(0, fail)


def fail_in_a_thread():
    thread = threading.Thread(target=fail)
    thread.start()
    thread.join()


@pytest.mark.parametrize(
    "fault",
    [
        fail,
        fail_in_a_slot,
        fail_in_a_thread,
        lambda: tell(None, "bad sum"),
        lambda: qCritical("bad sum"),
    ],
)
def test_any_fault_fails_the_step_by_name(qapp, fault):
    expected = pytest.raises(Refusal, match=r"while adding up\. .*bad sum")
    with expected, FaultWatch() as watch, watch.step("adding up"):
        fault()


def test_warning_is_no_fault_and_the_hooks_are_put_back(qapp):
    hooks = sys.excepthook, threading.excepthook
    with FaultWatch() as watch, watch.step("adding up"):
        qWarning("No such font")
    assert (sys.excepthook, threading.excepthook) == hooks
