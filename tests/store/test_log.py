import subprocess
import sys

from paradox_desk.store.records.classes import event_classes

FIND = """
import sys
from paradox_desk.store.log import _event_type
print(*(_event_type(name).__name__ for name in sys.argv[1:]))
"""


def test_the_log_knows_every_event_in_a_program_that_has_just_started():
    names = [kind.__name__ for kind in event_classes()]
    found = subprocess.check_output([sys.executable, "-c", FIND, *names], text=True)
    assert found.split() == names
