import pytest
from PySide6.QtWidgets import QToolButton


class Editor:
    """Changes rules as a person does, through the Rulebook."""

    def __init__(self, person):
        self.person = person

    def look_up(self, name):
        self.person.press("Ctrl+B")
        self.person.fill("Search the rules", [name])

    def open(self, name):
        self.look_up(name)
        self.person.click(f"Change {name}")

    def change(self, name, **fields):
        self.open(name)
        for field, text in fields.items():
            self.person.fill(field.replace("_", " "), text)
        self.person.click("Keep and Change More")

    def pick(self, name, command):
        menu = self.person.find(QToolButton, f"More for {name}").menu()
        menu.aboutToShow.emit()
        next(each for each in menu.actions() if each.text().replace("&", "") == command).trigger()
        self.person.settle()

    def apply(self):
        self.person.click("Review and Apply…")
        self.person.click("Apply")

    def row(self, name):
        return next(row for row in self.person.view.rows if row.rule.name == name)

    def table(self, table):
        model = table.model()
        return [
            tuple(model.index(row, column).data() for column in range(model.columnCount()))
            for row in range(model.rowCount())
        ]


@pytest.fixture
def rules(person):
    return Editor(person)


@pytest.fixture
def sample_rules(player):
    return Editor(player)
