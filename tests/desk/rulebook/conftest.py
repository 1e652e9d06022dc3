import pytest

from paradox_desk.desk.rulebook.editing import revised
from paradox_desk.desk.rulebook.sections import section_of
from paradox_desk.desk.rulebook.validation import checked_rulebook


@pytest.fixture
def changed(rulebook):
    """The default, or another rulebook, with one rule's fields as they might be typed."""

    def changed(key, start=rulebook, **typed):
        return checked_rulebook(revised(start, section_of(start, key), key, typed))

    return changed
