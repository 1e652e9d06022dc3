"""Markers are planted in every secret place, and sought in all that players can be handed."""

from dataclasses import replace
from random import Random

import pdfplumber
import pytest
from PySide6.QtCore import QBuffer
from PySide6.QtGui import QImage

from paradox_desk.desk.entries.pictures import set_portrait
from paradox_desk.printing.output.pictures import write_pngs
from paradox_desk.printing.output.writing import write_pdf
from paradox_desk.publish.deck import Output, deck
from paradox_desk.publish.selection import KINDS, By, Selection
from paradox_desk.rules.characters.fx import Casting
from paradox_desk.store.reader import Audience
from paradox_desk.store.records.entries import CAMPAIGN, Entry, FXBuild, TableRules
from paradox_desk.store.records.fields import with_strings
from paradox_desk.store.records.pictures import Picture
from tests.markers import MARK, PASSAGES, assert_unmarked, plant
from tests.printing.reading import text_in


def plant_for_print(desk, random):
    """Also rituals, a table, a picture's own text, and the words of every rule."""
    ids = plant(desk, random)
    for id in ids:
        if desk.current().get(FXBuild, id):
            desk.revise(
                "Edit", FXBuild, id, lambda b: replace(b, fx=replace(b.fx, casting=Casting.RITUAL))
            )
    table = f"| a | b |\n|---|---|\n| open | %%{MARK}%% | [[{MARK} boss]] |\n%%\n| {MARK} | c |\n%%"
    desk.revise("Edit", Entry, ids[1], lambda entry: replace(entry, text=table))
    image, png = QImage(8, 8, QImage.Format.Format_RGB32), QBuffer()
    image.fill(0)
    image.setText("Title", MARK)
    image.save(png, "PNG")
    set_portrait(desk, ids[1], Picture.of(png.data().data()))

    def marked(rules):
        worded = {
            text for rule in rules.rulebook.rules() for text in (rule.name, rule.text) if text
        }
        secret = random.choice(PASSAGES[:-1])
        book = with_strings(rules.rulebook, lambda t: f"{t} {secret}" if t in worded else t)
        return replace(rules, rulebook=book)

    desk.revise("Edit", TableRules, CAMPAIGN, marked)
    return tuple(ids)


@pytest.mark.parametrize("seed", range(4))
def test_no_marker_is_in_anything_printed_or_exported_for_players(desk, qapp, tmp_path, seed):
    ids = plant_for_print(desk, Random(seed))
    assert MARK in repr(deck(desk.campaign, Audience.NARRATOR))
    ways = [Selection(by, ids) for by in (By.ENTRIES, By.CHARACTER, By.SCENE, By.CHANGED)]
    ways += [Selection(), Selection(By.TAG, ("open", MARK)), Selection(By.KIND, tuple(KINDS))]
    for output in Output:
        dealt = (deck(desk.campaign, Audience.PLAYERS, way, output).cards for way in ways)
        cards = list(dict.fromkeys(card for each in dealt for card in each))
        assert not any(card.secret for card in cards)
        assert_unmarked(repr(cards), output)
        if not cards or output.is_book:
            continue
        path = tmp_path / "out.pdf"
        write_pdf(cards, path)
        with pdfplumber.open(path) as pdf:
            assert_unmarked(f"{pdf.metadata} {text_in(path)}", output)
        assert MARK.encode() not in path.read_bytes()
    write_pngs(deck(desk.campaign, Audience.PLAYERS).cards, tmp_path / "pictures")
    for picture in (tmp_path / "pictures").iterdir():
        assert_unmarked(picture.name + QImage(str(picture)).text())


@pytest.mark.parametrize("output", [Output.CARDS, Output.SHEETS, Output.REFERENCE])
def test_whatever_of_the_narrators_holds_a_marker_is_flagged(desk, output):
    plant(desk, Random(1))
    for card in deck(
        desk.campaign, Audience.NARRATOR, Selection(By.KIND, tuple(KINDS)), output
    ).cards:
        assert card.secret or MARK not in " ".join(card.texts()), list(card.texts())
