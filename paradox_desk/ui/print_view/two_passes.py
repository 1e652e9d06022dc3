"""Both sides on a printer that has one: the fronts are out, and the backs wait for the paper."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtPrintSupport import QPrinter
from PySide6.QtWidgets import QMessageBox, QWidget

from paradox_desk.base.numbers import counted
from paradox_desk.printing.output.writing import file_of, print_pages
from paradox_desk.printing.setup import Setup
from paradox_desk.printing.type.marks import Face
from paradox_desk.ui.kit.delay import soon
from paradox_desk.ui.kit.messages import offer_choice


def takes_two_passes(setup: Setup, printer: QPrinter) -> bool:
    """A file has no paper to turn over, and a second pass would replace the first."""
    return setup.two_passes and file_of(printer) is None


def offer_backs(
    parent: QWidget, printer: QPrinter, backs: Sequence[Face], then: Callable[[], object]
) -> None:
    def send(pages: Sequence[Face]) -> None:
        print_pages(pages, printer)
        then()

    text = (
        f"The fronts are on their way. Wait for {counted(len(backs), 'sheet')} to come out.\n\n"
        "Put the paper back in the tray so that its blank side will be printed, with the same "
        "edge going in first. Most trays that lie flat want the printed side up, and most that "
        "stand at the back want it facing away from you."
    )
    orders = {"Print the Back": backs}
    if len(backs) > 1:
        text += "\n\nWhich sheet will the printer now take first?"
        orders = {"The First Printed": backs, "The Last Printed": backs[::-1]}
    actions = {name: partial(soon, parent, partial(send, pages)) for name, pages in orders.items()}
    offer_choice(parent, text, actions, QMessageBox.Icon.Information)
