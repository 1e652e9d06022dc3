"""Pictures for a web page, each made to fit a number of bytes."""

from io import BytesIO
from math import sqrt

from PIL import Image, ImageOps

from paradox_desk.pictures.thumbnails import Pixels, Size

_QUALITY, _SMALLEST_SIDE = 74, 32
_HEAD_ROOM = 0.5, 0.2
"""Where a crop is centred. A portrait's face is near its top."""


def web_copy(pixels: Pixels, most_bytes: int, crop: Size | None = None) -> bytes:
    """A WebP file of the pixels on white, cut to the shape of `crop` and no larger than it."""
    image = Image.frombytes("RGBA", (pixels.width, pixels.height), pixels.rgba)
    # Dark ink on nothing could not be read on a dark page. This also drops what was rubbed out.
    image = Image.alpha_composite(Image.new("RGBA", image.size, "white"), image).convert("RGB")
    if crop:
        scale = min(1, image.width / crop[0], image.height / crop[1])
        image = ImageOps.fit(image, _scaled(crop, scale), centering=_HEAD_ROOM)
    smaller = image
    while True:
        file = BytesIO()
        smaller.save(file, "WEBP", quality=_QUALITY, method=2)
        if file.tell() <= most_bytes or max(smaller.size) <= _SMALLEST_SIDE:
            return file.getvalue()
        scale = 0.92 * sqrt(max(most_bytes, 1) / file.tell())
        smaller = image.resize(_scaled(smaller.size, scale), Image.Resampling.LANCZOS)


def _scaled(size: Size, scale: float) -> Size:
    return max(round(size[0] * scale), 1), max(round(size[1] * scale), 1)
