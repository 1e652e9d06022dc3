import pytest
from PySide6.QtCore import QObject
from PySide6.QtWidgets import QLabel
from shiboken6 import delete

from paradox_desk.desk.desk import Desk
from paradox_desk.store.campaign import Campaign, create
from paradox_desk.store.edits import Edit, creating
from paradox_desk.store.log import LogLine
from paradox_desk.store.reader import Audience
from paradox_desk.store.records.entries import Entry, Map
from paradox_desk.store.records.kinds import Kind
from paradox_desk.ui.kit.refreshing import refresh_on
from paradox_desk.ui.kit.session import Session


class Counts(QLabel):
    def __init__(self, session, *kinds):
        super().__init__()
        self.session, self.seen = session, []
        refresh_on(session, self, self.refresh, *kinds)

    def refresh(self):
        self.seen.append(self.session.reader.count())


@pytest.fixture
def session(qapp, tmp_path):
    create(tmp_path / "new.pdesk")
    with Campaign(tmp_path / "new.pdesk", writing=True) as campaign:
        holder = QObject()
        yield Session(Desk(campaign), Audience.NARRATOR, holder)


def add_note(session):
    session.desk.apply(Edit("Add", creating(Entry(kind=Kind.NOTE, name="Note"))))


def test_a_hidden_view_refreshes_once_when_it_is_next_shown_and_only_if_it_must(session):
    view = Counts(session, Entry)
    view.show()
    add_note(session)
    view.hide()
    add_note(session)
    add_note(session)
    assert view.seen == [0, 1]
    for _ in range(2):
        view.show()
        view.hide()
    assert view.seen == [0, 1, 3]


def test_other_kinds_of_record_refresh_nothing(session):
    view = Counts(session, Map, LogLine)
    view.show()
    add_note(session)
    assert view.seen == [0]


def test_a_deleted_view_hears_no_more(session):
    view = Counts(session)
    view.show()
    delete(view)
    add_note(session)
    assert view.seen == [0]
