from PySide6.QtGui import QImage, QPainter

from paradox_desk.desk.cards.deck import Output, deck
from paradox_desk.desk.maps import editing as maps
from paradox_desk.pictures.covers import MIST, Cover
from paradox_desk.printing.layout import lay_out
from paradox_desk.printing.sizes import PAPER_SIZES, Paper
from paradox_desk.store.reader import Audience
from paradox_desk.store.records.pictures import Picture
from tests.pictures import files


def test_the_players_page_has_no_covered_pixel_even_just_after_the_narrators(qapp, desk):
    town = maps.add_map(desk, Picture.of(files.saved(files.red_over_blue())), "Town")
    maps.reveal_map(desk, town)
    maps.pin_by_name(desk, town, "Inn", (0.5, 0.25))
    maps.lay_cover(desk, town, Cover.box((0, 0.5), (1, 1)))

    def inks(audience):
        [page] = deck(desk.campaign, audience, output=Output.MAPS).cards
        [face] = lay_out(page, size=PAPER_SIZES[Paper.A4])
        image = QImage(face.size.toSize(), QImage.Format.Format_RGB32)
        with QPainter(image) as painter:
            face.paint(painter)
        found = {image.pixelColor(100, y).getRgb()[:3] for y in range(image.height())}
        return found & {files.RED, files.BLUE, MIST}

    assert inks(Audience.NARRATOR) == {files.RED, files.BLUE}
    assert inks(Audience.PLAYERS) == {files.RED, MIST}
