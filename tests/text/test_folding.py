import pytest

from paradox_desk.text.folding import matches


@pytest.mark.parametrize(
    ("typed", "found"),
    [("", True), ("HER cafe", True), ("京", True), ("eron", False), ("heron inn", False)],
)
def test_typed_words_begin_words_of_the_text_in_any_order(typed, found):
    assert matches(typed, "Places/Café Heron, 東京") is found
