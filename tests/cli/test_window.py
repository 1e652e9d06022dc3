DOUBLE_CLICK = """
import sys
from PySide6.QtGui import QFileOpenEvent
from paradox_desk.cli.window import open_window
from paradox_desk.ui import app

def exec(self):
    [window] = [each for each in self.topLevelWidgets() if isinstance(each, app.MainWindow)]
    self.sendEvent(self, QFileOpenEvent(sys.argv[1]))
    print(window.files.desk.campaign.path.name, self.windowIcon().pixmap(48).width())
    return 0

app.Application.exec = exec
sys.exit(open_window(None))
"""


def test_window_has_the_icon_and_opens_the_file_that_macos_names_in_an_event(
    python_without_display, empty_file
):
    done = python_without_display("-c", DOUBLE_CLICK, empty_file, QT_QPA_PLATFORM="offscreen")
    assert (done.returncode, done.stdout) == (0, "Campaign.pdesk 48\n")


START = """
import sys
from paradox_desk.cli.main import main
from paradox_desk.ui import app

def exec(self):
    [window] = [each for each in self.topLevelWidgets() if isinstance(each, app.MainWindow)]
    self.processEvents()
    window.files.desk.campaign.start_check().result()
    assert window.workspace.tabs.view
    print(sorted({"alembic"} & set(sys.modules)))
    return 0

app.Application.exec = exec
main()
"""


def test_the_window_starts_without_alembic(python_without_display, sample_file):
    done = python_without_display("-c", START, sample_file, QT_QPA_PLATFORM="offscreen")
    assert (done.returncode, done.stdout) == (0, "[]\n")
