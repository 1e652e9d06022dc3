"""The players' booklet is searched for secrets: its words, bookmarks, metadata and pixels."""

from random import Random

import pytest

from paradox_desk.desk.maps import editing as maps
from paradox_desk.pictures.covers import MIST, MapCover
from paradox_desk.publish.deck import Output, deck
from paradox_desk.publish.selection import By, Selection
from paradox_desk.store.reader import Audience
from paradox_desk.store.records.entries import Entry
from paradox_desk.store.records.kinds import Kind
from paradox_desk.store.records.pictures import Picture
from tests.markers import COVERED, MARK, assert_clean, assert_unmarked
from tests.pictures import files
from tests.printing.test_secrets import plant_for_print


@pytest.mark.parametrize(("seed", "output"), [(0, Output.BOOKLET), (2, Output.HANDOUT)])
def test_no_marker_is_anywhere_in_it(desk, bound, seed, output):
    plant_for_print(desk, Random(seed))
    assert MARK in repr(deck(desk.campaign, Audience.NARRATOR, output=output))
    book = bound(desk, Audience.PLAYERS, output=output)
    assert_unmarked(f"{book.letters} {list(book.bookmarks())} {book.pdf.metadata}")
    assert MARK.encode() not in book.path.read_bytes()
    assert not {"SECRET", "NARRATOR", "CLUES", "Narrator:"} & set(book.text.split())
    for number, page in enumerate(book.pdf.pages, 1):
        assert not book.shows(number, COVERED)
        for image in page.images:
            assert_clean(image.data)


def test_a_folder_is_named_only_as_players_know_it(holding, bound):
    inn = Entry(kind=Kind.PLACE, name="Inn", text="Dry.", folder=f"Docks %%{MARK}%%")
    lair = Entry(kind=Kind.SCENE, name="Raid", text="[[Inn]]", folder=MARK, secret=True)
    desk = holding(inn, lair)
    for by in (By.CASE, By.FOLDER):
        for folders in ((inn.folder,), (MARK, inn.folder)):
            book = bound(desk, Audience.PLAYERS, Selection(by, folders))
            assert book.pdf.metadata.title == "Docks"
            assert_unmarked(f"{book.letters} {list(book.bookmarks())}")


@pytest.mark.parametrize("output", [Output.BOOKLET, Output.MAPS])
def test_no_covered_pixel_is_in_it_even_just_after_the_narrators(desk, bound, output):
    drawn = files.red_over_blue().resize((900, 700))
    town = maps.add_map(desk, Picture.of(files.saved(drawn)), "Town")
    maps.reveal_map(desk, town)
    maps.pin_by_name(desk, town, "Inn", (0.5, 0.25))
    maps.lay_cover(desk, town, MapCover.box((0, 0.4), (1, 1)))
    narrators, players = (bound(desk, each, output=output) for each in Audience)

    def showing(book, colour):
        return [page for page in book.pages if book.shows(page, colour)]

    assert showing(narrators, files.BLUE) == [3 if output is Output.BOOKLET else 1]
    assert showing(players, files.BLUE) == []
    assert set(showing(players, files.RED)) <= set(showing(players, MIST))
    assert len(showing(players, files.RED)) == 1 + (output is Output.BOOKLET)
