from paradox_desk.desk.entries import editing
from paradox_desk.store.records.kinds import Kind

ORDER = ["Åsa", "Łucja", "Lucy", "Session 1", "session 2", "Session 10", "“Wolf”", "Zofia"]


def test_entries_and_folders_are_listed_as_people_count_and_spell(desk):
    for name in reversed(ORDER):
        editing.add(desk, Kind.NOTE, name=name, folder=name)
    assert [each.name for each in desk.current().listing()] == ORDER
    assert desk.current().browse.folders() == ORDER
