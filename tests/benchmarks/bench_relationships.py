"""Relationships among 20,000 entries: how long the window ever goes without answering."""

from functools import partial
from random import Random

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QApplication, QPushButton

from paradox_desk.store.edits import Edit, creating
from paradox_desk.store.records.entries import Entry, Relationship
from paradox_desk.store.records.kinds import Kind
from paradox_desk.ui.kit.widgets.choice import Choice
from tests.benchmarks.bench_many_links import longest_stall
from tests.benchmarks.campaigns import large_campaign, window_on
from tests.benchmarks.harness import Figure


def _add_a_close_cast(desk):
    """300 characters with 10 links and 2 relationships each, all among themselves."""
    random, names = Random(1), [f"Neighbour {number}" for number in range(300)]
    cast = (
        Entry(
            id=name,
            kind=Kind.CHARACTER,
            name=name,
            text=" ".join(f"[[{other}]]" for other in random.sample(names, 10)),
            relationships=tuple(Relationship(other, "owes") for other in random.sample(names, 2)),
        )
        for name in names
    )
    desk.apply(Edit("Add a cast", creating(*cast)))


def _drawn(view, action):
    action()
    while view.job.busy:
        QApplication.processEvents()


def _choose_kinds(view, place):
    kinds = view.form(Choice, "kinds")
    kinds.setCurrentIndex(place)
    kinds.activated.emit(place)


def figures():
    with window_on(large_campaign(20_000)) as window:
        window.findChild(QAction, "relationships").trigger()
        view = window.workspace.tabs.currentWidget()
        _drawn(view, view.lay_out)

        def measured(name, action):
            stall, total = longest_stall(partial(_drawn, view, action))
            about = f"{stall / total:.1%} of the {total / 1000:.1f} s that it takes"
            return Figure(f"Longest stall in the diagram: {name}", stall, 100, baseline=about)

        yield measured("Show Everything", view.form(QPushButton, "everything").click)
        yield measured("a filter", partial(_choose_kinds, view, 1))
        _drawn(view, partial(_add_a_close_cast, window.files.desk))
        yield measured("3,600 ties among 300 entries", partial(_choose_kinds, view, 0))
        yield measured("three ties around one of them", partial(_far_around, view, "Neighbour 1"))


def _far_around(view, id):
    view.form(Choice, "reach").set_value(3)
    view.focus_on(id)
