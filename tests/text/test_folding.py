import pytest

from paradox_desk.text.folding import Phrase, matches


@pytest.mark.parametrize(
    ("typed", "found"),
    [("", True), ("HER cafe", True), ("京", True), ("eron", False), ("heron inn", False)],
)
def test_typed_words_begin_words_of_the_text_in_any_order(typed, found):
    assert matches(typed, "Places/Café Heron, 東京") is found


PHRASES = [
    ("GROSSMANN", "Herr Großmann", True),
    ("aethelred", "Æthelred", True),
    ("Lodz soren", "Søren of Łódź", True),
    ("Łódź", "Lodz", True),
    ("lucian, vale", "Lucian Vale", True),
    ("ΟΔΥΣΣΕΥΣ", "Οδυσσεύς", True),
    ("istanbul", "İstanbul", True),
    ("ada", "\N{MATHEMATICAL BOLD CAPITAL A}da", True),
    ("학교", "서울대학교에서", True),
    ("교학", "서울대학교에서", False),
    ("น้ำ", "แม่น้ำเจ้าพระยา", True),
    ("ที่นี่", "นี่คือที่", False),
    ("שלום", "שָׁלוֹם", True),
    ("محمد", "مُحَمَّد", True),
    ("mann", "Großmann", False),
]


@pytest.mark.parametrize(("typed", "text", "found"), PHRASES)
def test_a_word_is_found_however_its_language_marks_and_joins_it(typed, text, found):
    assert matches(typed, text) is found


@pytest.mark.parametrize(
    ("phrase", "text", "found"),
    [
        (Phrase("Ada", whole=True), "Ada met _Ada_ and __Ada__ and *Ada*.", ["Ada"] * 4),
        (Phrase("Ada", whole=True), "Adam, my_Ada, Ada_2, Ada\u0301m", []),
        (Phrase('"no"'), 'She said “no”, „No“ and "no".', ["“no”", "„No“", '"no"']),
        (Phrase("it’s", exact=True), "it's It's", ["it's"]),
        (Phrase("cafe"), "… Großes Cafe\u0301, CAFÉ", ["Cafe\u0301", "CAFÉ"]),
        (Phrase("cafe", exact=True), "café cafe", ["cafe"]),
        (Phrase("s"), "Maß", []),
        (Phrase("하"), "한 하", ["하"]),
        (Phrase("서울", whole=True), "서울에서", ["서울"]),
        (Phrase("aa"), "aaa", ["aa"]),
        (Phrase("\u0301"), "e\u0301", ["\u0301"]),
    ],
)
def test_a_phrase_is_found_at_its_very_letters(phrase, text, found):
    assert [text[start:end] for start, end in phrase.spans_in(text)] == found
