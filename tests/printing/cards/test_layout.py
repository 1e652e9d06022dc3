import re
from dataclasses import replace

import pytest
from PySide6.QtGui import QColor, QImage, QPainter, QPalette

from paradox_desk.printing.cards.layout import lay_out
from paradox_desk.publish.cards.content import RULED_BLANK
from paradox_desk.publish.deck import deck
from paradox_desk.store.reader import Audience
from paradox_desk.store.records.entries import Label
from paradox_desk.store.records.pictures import Picture
from tests.pictures import files
from tests.printing.reading import letters, upright_chars

BORDER = 20


def numbered(count, stem="word"):
    return [f"{stem}{number}x" for number in range(count)]


def text_of(*pages):
    return " ".join(" ".join(page.extract_text() for page in pages).split())


def assert_readable_and_inside(pages):
    for char in upright_chars(pages):
        assert char["size"] > 6.99
        assert 12 < char["x0"] <= char["x1"] < 348.5
        assert 9 < char["top"] < char["bottom"] < 208


def picture_of(face):
    size = face.size.toSize()
    image = QImage(
        size.width() + 2 * BORDER, size.height() + 2 * BORDER, QImage.Format.Format_RGB32
    )
    image.fill(QColor("white"))
    painter = QPainter(image)
    painter.translate(BORDER, BORDER)
    face.paint(painter)
    painter.end()
    return image


def test_400_words_shrink_then_continue_on_numbered_cards(note, printed):
    words = numbered(400)
    pages = printed(note(" ".join(words)))
    assert re.findall(r"word\d+x", text_of(*pages)) == words
    assert len(pages) > 1
    for number, page in enumerate(pages, 1):
        assert f"{number} of {len(pages)}" in text_of(page)
    assert_readable_and_inside(pages)


def test_type_shrinks_before_it_takes_a_second_card(note, printed):
    short, long = printed(note("wide " * 20), note("wide " * 230))
    sizes = [
        {round(c["size"], 1) for c in page.chars if c["text"] == "w"} for page in (short, long)
    ]
    assert min(sizes[0]) > max(sizes[1]) >= 7
    assert "1 of" not in text_of(long)


def test_unbroken_word_loses_no_letter(note, printed):
    pages = printed(note("q" * 3000))
    assert text_of(*pages).count("q") == 3000
    assert_readable_and_inside(pages)


def test_very_long_name_and_tags_are_printed_in_full(note, printed):
    name, tags = numbered(120, "name"), numbered(60, "tag")
    pages = printed(note("Body", " ".join(name), tags=tuple(map(Label, tags))))
    assert {*name, *tags, "Body"} <= set(text_of(*pages).split())
    assert_readable_and_inside(pages)


@pytest.mark.parametrize(
    "text", ["office affluent fjord", "<x>Ada</x> -> 1/2", "Źdźbło Мария Gómez Ação Ελλάδα"]
)
def test_text_is_searchable_as_typed_in_bundled_fonts(note, printed, text):
    [page] = printed(note(f"{text}\n\n**{text}**\n\n*{text}*", name=text))
    assert text_of(page).count(text) == 4
    assert all(re.search("FiraSans|RobotoSlab", char["fontname"]) for char in page.chars)


def test_every_word_of_the_sample_is_printed_inside_its_card(sample_desk, printed):
    for card in deck(sample_desk.campaign, Audience.NARRATOR).cards:
        pages = printed(card)
        found = letters(upright_chars(pages))
        assert [w for text in card.texts() for w in text.split() if w not in found] == []
        assert_readable_and_inside(pages)


def test_text_keeps_clear_of_the_portrait(note, printed):
    [page] = printed(replace(note("word " * 100), picture=Picture.of(files.plain())))
    [portrait] = page.images
    assert not page.crop([portrait[edge] for edge in ("x0", "top", "x1", "bottom")]).chars


def test_unreadable_picture_leaves_the_rest_of_the_card(note, printed):
    torn = Picture(id="torn", width=0, height=0, read=bytes)
    [page] = printed(replace(note("Still here"), picture=torn))
    assert "Still here" in text_of(page)


@pytest.mark.parametrize(("words", "limit"), [(10_000, 3), (10_000, 1), (200, 1)])
def test_limit_gives_the_first_faces_of_the_same_layout(note, words, limit):
    card = note(" ".join(numbered(words)))
    some, every = lay_out(card, limit=limit), lay_out(card)
    assert len(some) == limit < len(every)
    above_foot = (0, 0, 400, 210)
    assert picture_of(some[-1]).copy(*above_foot) == picture_of(every[limit - 1]).copy(*above_foot)


def test_dark_theme_gives_the_same_dark_on_white_card(note, qapp):
    card, usual = note("Some **words**"), qapp.palette()
    light = picture_of(lay_out(card)[0])
    qapp.setPalette(QPalette(QColor("#202020")))
    try:
        assert picture_of(lay_out(card)[0]) == light
    finally:
        qapp.setPalette(usual)
    assert light.pixelColor(200, 150) == QColor("white")


def test_table_runs_on_under_its_head_and_keeps_its_columns(note, printed):
    rows = "\n".join(f"| left{n}x | right{n}x |" for n in range(40))
    pages = printed(note(f"| Who | Debt |\n|---|--:|\n{rows}"))
    assert len(pages) > 1
    assert all("Who Debt" in text_of(page) for page in pages)
    assert all(f"left{n}x right{n}x" in text_of(*pages) for n in range(40))
    ends = {round(w["x1"]) for page in pages for w in page.extract_words() if "right" in w["text"]}
    assert ends == {347}


def test_table_with_too_many_columns_loses_no_word(note, printed):
    head, row = numbered(30, "head"), numbered(30, "cell")
    pages = printed(note("\n".join("|".join(each) for each in (head, ["-"] * 30, row))))
    assert all(f"{a}: {b}" in text_of(*pages) for a, b in zip(head, row, strict=True))
    assert_readable_and_inside(pages)


@pytest.mark.parametrize("blank", [True, False])
def test_spare_room_is_ruled_for_pencil(note, printed, blank):
    [page] = printed(RULED_BLANK if blank else note("Short."))
    rules = [
        each for each in page.rects + page.curves if each["height"] < 1 and each["width"] > 300
    ]
    assert len(rules) >= 7


def test_saving_ink_is_grey_and_takes_less(sample_desk, qapp):
    cards = deck(sample_desk.campaign, Audience.NARRATOR).cards
    for card in {card.style: card for card in cards}.values():
        usual, saving = (picture_of(lay_out(card, saving_ink=on)[0]) for on in (False, True))
        assert (saving.allGray(), usual.allGray()) == (True, False)
        # By channel, since lightness alone counts a yellow wash as almost no ink.
        paper = [sum(bytes(each.constBits())) for each in (usual, saving)]
        assert paper[1] > paper[0]
