"""Printers that answer as Qt's Windows engine does, and put their marks in a PDF."""

import pdfplumber
import pytest
from PySide6.QtGui import QPageSize
from PySide6.QtPrintSupport import QPrinter

from paradox_desk.printing.output.writing import print_cards
from tests.printing.reading import card_boxes


class PrintToFile(QPrinter):
    def outputFormat(self):
        return QPrinter.OutputFormat.NativeFormat

    def outputFileName(self):
        return "FILE:"


class NarrowDots(QPrinter):
    """1200 dots an inch across, though it reports the 600 that it has down the page."""

    def physicalDpiX(self):
        return 1200

    def physicalDpiY(self):
        return 600

    logicalDpiX = resolution = physicalDpiY


@pytest.mark.parametrize("driver", [PrintToFile, NarrowDots])
def test_card_comes_out_at_true_size(driver, note, tmp_path, monkeypatch):
    (tmp_path / "out").mkdir()
    monkeypatch.chdir(tmp_path / "out")
    printer = driver(QPrinter.PrinterMode.HighResolution)
    printer.setOutputFileName(str(tmp_path / "spooled.pdf"))
    printer.setPageSize(QPageSize(QPageSize.PageSizeId.A4))
    printer.setResolution(1200)
    assert print_cards([note("one")], printer) == 1
    assert list((tmp_path / "out").iterdir()) == []
    with pdfplumber.open(tmp_path / "spooled.pdf") as pdf:
        [card] = card_boxes(pdf.pages[0])
    assert (card["width"], card["height"]) == pytest.approx((360, 216), abs=0.1)
