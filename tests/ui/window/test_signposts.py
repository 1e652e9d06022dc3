import pytest
from PySide6.QtWidgets import QSplitter

from tests.monkey.looks import layout_faults


@pytest.mark.parametrize("enlargements", [0, 2])
def test_the_narrowest_outline_shows_every_signpost_whole(person, enlargements):
    person.menu("sample")
    for _ in range(enlargements):
        person.menu("larger_text")
    workspace = person.window.workspace
    workspace.form(QSplitter, "splitter").setSizes([1, 5000, 1])
    person.qtbot.wait(20)
    assert workspace.outline.width() > 0
    assert list(layout_faults(workspace.outline)) == []
