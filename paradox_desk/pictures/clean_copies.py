"""The copy that players get: the pixels that can be seen, and nothing else from the file."""

from collections.abc import Sequence
from io import BytesIO

from PIL import Image

from paradox_desk.pictures.covers import MapCover
from paradox_desk.pictures.decoding import decoded, suffix_of

_PHOTOS = (".jpg", ".heic", ".webp")


def clean_copy(data: bytes, covers: Sequence[MapCover] = ()) -> bytes:
    """Upright and at full size: a JPEG for a photo, and a PNG for anything else."""
    image, file = decoded(data, covers=covers), BytesIO()
    if image.mode == "RGBA":
        # What was rubbed out in a paint program often keeps its colours, unseen.
        unseen = image.getchannel("A").point([255] + [0] * 255)
        image.paste((0, 0, 0, 0), mask=unseen)
    if image.mode == "RGB" and suffix_of(data) in _PHOTOS:
        image.save(file, "JPEG", quality=92, subsampling=0)
    else:
        image.save(file, "PNG", compress_level=3)
    return file.getvalue()


def blank() -> bytes:
    """What stands in for a picture that cannot be read."""
    file = BytesIO()
    Image.new("RGBA", (1, 1)).save(file, "PNG")
    return file.getvalue()
