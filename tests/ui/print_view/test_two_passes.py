import pytest
from PySide6.QtPrintSupport import QPrinter

from paradox_desk.printing.output import writing as output
from paradox_desk.ui.print_view import jobs, two_passes
from tests.printing.reading import text_in
from tests.ui.print_view.test_print_view import listed

pytestmark = pytest.mark.no_tabs


@pytest.fixture
def passes(player, tmp_path, monkeypatch):
    """The text of each job that a printer with one side is sent."""
    monkeypatch.setenv("CUPS_SERVER", str(tmp_path / "no printers"))
    printer, path, sent = QPrinter(), tmp_path / "tray.pdf", []
    printer.setOutputFileName(str(path))

    def print_pages(pages, printer, real=output.print_pages):
        real(pages, printer)
        sent.append(text_in(path))

    monkeypatch.setattr(jobs, "ask_for_printer", lambda *_: printer)
    monkeypatch.setattr(two_passes, "file_of", lambda _: None)
    for module in (output, two_passes):
        monkeypatch.setattr(module, "print_pages", print_pages)
    player.open("Agent Jagger")
    player.press("Ctrl+P")
    player.choose("Paper", "Card stock")
    player.choose("Sides", "Both, by hand")
    listed(player)
    player.click("Print…")
    return sent


@pytest.mark.parametrize("first", [True, False])
def test_fronts_print_and_then_the_backs_in_the_order_of_the_tray(player, passes, first):
    [fronts] = passes
    assert ("When you draw" in fronts, "Cool in all" in fronts) == (True, False)
    player.click("The First Printed" if first else "The Last Printed")
    player.qtbot.waitUntil(lambda: len(passes) == 2)
    backs = passes[1]
    assert "When you draw" not in backs
    assert (backs.index("Jagger") < backs.index("Draw First") < backs.index("Behind")) == first
    assert player.desk.undo_name == "Mark Cards as Printed"


def test_cards_without_their_backs_are_not_marked_as_printed(player, passes):
    player.click("Cancel")
    assert (len(passes), player.desk.undo_name) == (1, None)
