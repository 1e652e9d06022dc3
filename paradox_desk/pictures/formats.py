"""Which pictures a campaign takes."""

from pathlib import PurePath

from paradox_desk.base.refusal import Refusal

SUFFIXES = (".png", ".jpg", ".jpeg", ".jfif", ".webp", ".gif", ".heic", ".heif", ".bmp")
NAMES = "PNG, JPEG, WebP, GIF, HEIC or BMP"
MOST_PIXELS, MOST_BYTES = 210_000_000, 900_000_000


class BadPicture(Refusal):
    """It is damaged, too large, or no picture at all."""

    def __init__(self, name: str, fault: str) -> None:
        super().__init__(f"“{name}” {fault}." if name else f"The picture {fault}.")


def is_picture_name(name: str | PurePath) -> bool:
    return str(name).lower().endswith(SUFFIXES)


def require_bytes_within_limit(name: str, size: int) -> None:
    if size > MOST_BYTES:
        raise BadPicture(name, f"is larger than {MOST_BYTES // 10**6} MB, the limit for a picture")


def require_pixels_within_limit(name: str, width: int, height: int) -> None:
    if width * height > MOST_PIXELS:
        limit = f"the limit is {MOST_PIXELS // 10**6} megapixels"
        raise BadPicture(name, f"is too large, at {width:,} × {height:,} pixels: {limit}")
