from paradox_desk.printing.type.glyphs import unprintable
from paradox_desk.store.records.entries import Fact

UNASSIGNED = "\u0378"


def test_latin_greek_cyrillic_and_invisible_characters_are_not_named(note):
    assert unprintable([note("Źdźbło Мария Ελλάδα a\u00a0b\u200bc\u00add − ×")]) == []


def test_character_that_no_font_has_is_named_once_wherever_it_is(note):
    for card in (note(UNASSIGNED * 2), note(name=UNASSIGNED), note(facts=(Fact(UNASSIGNED),))):
        assert unprintable([card, card]) == [UNASSIGNED]


def test_every_glyph_prints_or_is_named(note, printed):
    text = "Źdźbło Мария 時間"
    card = note(text)
    [page] = printed(card)
    assert set(text) - {" "} <= set(page.extract_text()) | set(unprintable([card]))
