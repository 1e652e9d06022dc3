"""Screen-sized copies of the last few very large pictures, on the disk so that they open at once.

Only a JPEG can be decoded small. Any other picture must be read whole, which takes seconds.
"""

from contextlib import suppress
from io import BytesIO

from paradox_desk.base.refusal import Refusal
from paradox_desk.pictures.thumbnails import Size
from paradox_desk.store.file.whole_file import whole_file
from paradox_desk.store.home import home
from paradox_desk.store.records.pictures import Picture, checked_size

LARGE, SIDE, MOST_KEPT = 24_000_000, 2400, 30


def source_for(picture: Picture, size: Size) -> bytes:
    """The bytes to make a thumbnail from. One with covers is always made from the original."""
    if (
        picture.hidden
        or not picture.held
        or picture.width * picture.height < LARGE
        or max(size) > SIDE
    ):
        return picture.read()
    file = home() / "overviews" / picture.held
    with suppress(OSError, Refusal):
        checked_size(kept := file.read_bytes())
        file.touch()
        return kept
    from paradox_desk.pictures.decoding import decoded

    if (data := picture.read()).startswith(b"\xff\xd8"):
        return data
    image, made = decoded(data, picture.size_within(SIDE, SIDE)), BytesIO()
    if image.mode == "RGB":
        image.save(made, "JPEG", quality=92, subsampling=0)
    else:
        image.save(made, "PNG", compress_level=1)
    with suppress(OSError, Refusal):
        file.parent.mkdir(exist_ok=True)
        with whole_file(file) as partial:
            partial.write_bytes(made.getvalue())
        for old in sorted(file.parent.iterdir(), key=lambda e: e.stat().st_mtime)[:-MOST_KEPT]:
            old.unlink()
    return made.getvalue()
