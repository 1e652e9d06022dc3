from dataclasses import replace

import pypdfium2
import pytest

from paradox_desk.pictures.formats import BadPicture
from paradox_desk.printing.output.pictures import write_pngs
from paradox_desk.printing.output.writing import write_pdf
from paradox_desk.store.records.pictures import Picture
from tests.pictures import files


@pytest.mark.parametrize("form", ["JPEG", "PNG", "WEBP", "GIF", "HEIF", "BMP"])
def test_any_picture_prints_upright_with_none_of_its_files_details(note, tmp_path, form):
    picture, path = Picture.of(files.with_private_details(form)), tmp_path / "a.pdf"
    write_pdf([replace(note(), picture=picture)], path)
    assert files.PRIVATE.encode() not in path.read_bytes()
    page = pypdfium2.PdfDocument(path.read_bytes())[0]
    [image] = (each for each in page.get_objects() if isinstance(each, pypdfium2.PdfImage))
    assert files.is_red_over_blue(image.get_bitmap().to_pil())


@pytest.mark.parametrize("write", [write_pdf, write_pngs])
def test_a_picture_that_has_come_to_harm_is_never_printed_as_a_blank(note, tmp_path, write):
    spoilt = Picture(id="spoilt", width=40, height=30, read=lambda: files.plain()[:60])
    with pytest.raises(BadPicture, match="damaged"):
        write([replace(note(), picture=spoilt)], tmp_path / "out")
    assert not (tmp_path / "out").exists()
