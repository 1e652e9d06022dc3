"""The size of the cards, the paper, its sides and the ink."""

from dataclasses import replace

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QCheckBox, QLineEdit, QPushButton, QWidget

from paradox_desk.base.refusal import Refusal
from paradox_desk.printing.output.imposition import local_paper
from paradox_desk.printing.setup import WIDEST_MARGIN, Duplex, Setup
from paradox_desk.printing.sizes import CARD_SIZES, Paper, parse_size
from paradox_desk.ui.kit.forms import Form
from paradox_desk.ui.kit.print_settings import PrintSettings
from paradox_desk.ui.kit.widgets.choice import Choice, Item
from paradox_desk.ui.kit.widgets.flow_layout import FlowLayout
from paradox_desk.ui.kit.widgets.stepper import Stepper

_CUSTOM = "custom"
_PAPERS = {Paper.LETTER: "Letter", Paper.A4: "A4", Paper.CARD: "Card stock"}
_TWO_PASSES = "two passes"
_SIDES = {
    None: "One side",
    Duplex.LONG: "Both, long edge",
    Duplex.SHORT: "Both, short edge",
    _TWO_PASSES: "Both, by hand",
}


class PaperPanel(QObject):
    """`refusal` says what is wrong with a custom size, while anything is."""

    changed = Signal()

    def __init__(self, form: Form) -> None:
        super().__init__(form.root)
        self._form, self.settings, self.refusal = form, PrintSettings(), ""
        self._for_cards = True
        options = FlowLayout(form(QWidget, "options"))
        for name in ("save_ink", "crop_marks", "margin_row", "align"):
            options.addWidget(form(QWidget, name))
        setup = self.settings.setup
        self._size, self._upright = form(Choice, "size"), form(Choice, "upright")
        self._paper, self._sides = form(Choice, "paper"), form(Choice, "sides")
        self._custom, self._margin = form(QLineEdit, "custom"), form(Stepper, "margin")
        self._crop_marks, self._ink = form(QCheckBox, "crop_marks"), form(QCheckBox, "save_ink")
        sizes = [Item(name, _name_of(name), str(size)) for name, size in CARD_SIZES.items()]
        self._size.set_items([*sizes, Item(_CUSTOM, "Custom")])
        same = (name for name, size in CARD_SIZES.items() if sorted(size) == sorted(setup.size))
        self._size.set_value(next(same, _CUSTOM))
        self._custom.setText(setup.size.typed)
        self._upright.set_items([Item(False, "Landscape"), Item(True, "Portrait")])
        self._upright.set_value(setup.size.width < setup.size.height)
        self._sides.set_items(Item(*each) for each in _SIDES.items())
        self._sides.set_value(_TWO_PASSES if setup.two_passes else setup.duplex)
        self._margin.set_range(0, WIDEST_MARGIN)
        self._margin.set_value(setup.margin)
        self._crop_marks.setChecked(setup.crop_marks)
        self._ink.setChecked(setup.saving_ink)
        self._size.chosen.connect(self._size_chosen)
        self._custom.textEdited.connect(self._size_chosen)
        self._paper.chosen.connect(self._paper_chosen)
        for signal in (
            self._upright.chosen,
            self._sides.chosen,
            self._margin.edited,
            self._crop_marks.clicked,
            self._ink.clicked,
        ):
            signal.connect(self._edited)

    @property
    def setup(self) -> Setup:
        return self.settings.setup

    def show_for(self, *, cards: bool) -> None:
        """Full pages have only their paper and their ink to choose."""
        self._for_cards, form, setup = cards, self._form, self.setup
        self._paper.set_items(
            Item(paper, name) for paper, name in _PAPERS.items() if cards or paper is not Paper.CARD
        )
        self._paper.set_value(
            setup.paper if cards or setup.paper is not Paper.CARD else local_paper()
        )
        is_cut = cards and setup.paper is not Paper.CARD
        for name, shown in {
            "size_field": cards,
            "upright_field": cards,
            "sides_field": cards,
            "custom_row": cards and self._size.value == _CUSTOM,
            "margin_row": is_cut,
            "crop_marks": is_cut,
        }.items():
            form(QWidget, name).setVisible(shown)
        form(QPushButton, "align").setVisible(cards and setup.duplex is not None)

    def _size_chosen(self) -> None:
        custom = self._size.value == _CUSTOM
        try:
            size = parse_size(self._custom.text() if custom else self._size.value)
        except Refusal as refusal:
            self.refusal = str(refusal)
        else:
            self.refusal = ""
            self._upright.set_value(size.width < size.height)
            self.settings.keep(replace(self.setup, size=size))
        self._edited()

    def _paper_chosen(self) -> None:
        self.settings.keep(replace(self.setup, paper=Paper(self._paper.value)))
        self._edited()

    def _edited(self) -> None:
        two_passes = self._sides.value == _TWO_PASSES
        self.settings.keep(
            replace(
                self.setup,
                size=self.setup.size.turned(upright=self._upright.value),
                duplex=Duplex.LONG if two_passes else self._sides.value,
                two_passes=two_passes,
                margin=self._margin.value,
                crop_marks=self._crop_marks.isChecked(),
                saving_ink=self._ink.isChecked(),
            )
        )
        self.show_for(cards=self._for_cards)
        self.changed.emit()


def _name_of(size: str) -> str:
    return f"{size.replace('x', '×')} in" if size[0].isdigit() else size.title()
