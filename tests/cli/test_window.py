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
from paradox_desk.ui.sheets.small_card import SmallCard
from paradox_desk.ui.pictures.images import ImageLoader

def exec(self):
    [window] = [each for each in self.topLevelWidgets() if isinstance(each, app.MainWindow)]
    view = window.workspace.tabs.view
    assert view.dossier.agent
    print(*sys.modules)
    while not view.is_whole or any(each.busy for each in window.findChildren(ImageLoader)):
        self.processEvents()
    assert view.findChild(SmallCard).card.name
    window.files.desk.campaign.start_check().result()
    print(*sys.modules)
    return 0

app.Application.exec = exec
main()
"""
NOT_FOR_AN_AGENTS_SHEET = (
    "paradox_desk.desk.event_text",
    "paradox_desk.printing.cards",
    "paradox_desk.rules.paradigm",
    "paradox_desk.rules.table.machine",
)
NOT_FOR_THE_REST = (
    "alembic",
    "PIL.ImageCms",
    "pillow_heif",
    "paradox_desk.exchange.merge",
    "paradox_desk.publish.cards.paradigm",
    "paradox_desk.rules.paradigm.magic",
    "paradox_desk.rules.paradigm.fight",
)


def test_the_start_loads_only_what_it_shows(python_without_display, sample_file):
    done = python_without_display("-c", START, sample_file, QT_QPA_PLATFORM="offscreen")
    assert done.returncode == 0, done.stderr
    for_the_sheet, in_all = (line.split() for line in done.stdout.splitlines())
    assert [name for name in for_the_sheet if name.startswith(NOT_FOR_AN_AGENTS_SHEET)] == []
    assert [name for name in in_all if name.startswith(NOT_FOR_THE_REST)] == []
    assert "paradox_desk.pictures.decoding" in in_all
