"""From a picture's bytes to its pixels, upright and in sRGB."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from io import BytesIO

from PIL import ExifTags, Image, UnidentifiedImageError

from paradox_desk.pictures import formats
from paradox_desk.pictures.covers import MapCover, lay_covers
from paradox_desk.pictures.formats import BadPicture

Image.MAX_IMAGE_PIXELS = None  # Our own limit is higher, and its refusal names the picture.

Size = tuple[int, int]
_SUFFIXES = {
    "JPEG": ".jpg",
    "PNG": ".png",
    "GIF": ".gif",
    "WEBP": ".webp",
    "HEIF": ".heic",
    "BMP": ".bmp",
}
FORMATS = list(_SUFFIXES)
_TURNS = {
    2: Image.Transpose.FLIP_LEFT_RIGHT,
    3: Image.Transpose.ROTATE_180,
    4: Image.Transpose.FLIP_TOP_BOTTOM,
    5: Image.Transpose.TRANSPOSE,
    6: Image.Transpose.ROTATE_270,
    7: Image.Transpose.TRANSVERSE,
    8: Image.Transpose.ROTATE_90,
}
"""By EXIF orientation. From 5 on, width and height change places."""


def checked_size(data: bytes, name: str = "") -> Size:
    """Its upright size, once all of it has been read."""
    with _opened(data, name) as image:
        size = _turned(image.size, _orientation(image))
        image.draft(None, (1, 1))
        image.load()
        return size


def suffix_of(data: bytes) -> str:
    with _opened(data) as image:
        # A JPEG with a second frame, as many phones write, has a name of its own in Pillow.
        return _SUFFIXES.get(image.format or "", ".jpg")


def decoded(data: bytes, size: Size | None = None, covers: Sequence[MapCover] = ()) -> Image.Image:
    """The first frame as RGB or RGBA, with nothing else from the file. `size` is upright."""
    if covers:
        whole = decoded(data)
        lay_covers(whole, covers)
        return _resized(whole, size or whole.size)
    with _opened(data) as source:
        orientation, profile = _orientation(source), source.info.get("icc_profile")
        wanted = _turned(size, orientation) if size else source.size
        source.draft(None, wanted)
        source.load()
        image = _resized(_with_eight_bits(source), wanted)
        if orientation in _TURNS:
            image = image.transpose(_TURNS[orientation])
        image = _in_srgb(image, profile)
        # The file's own object keeps its comments and chunks in more places than `info`.
        image = image.copy() if image is source else image
        image.info = {}
        return image


def load_heif() -> None:
    """Teach Pillow HEIF. Its libraries are large, and most campaigns never need them."""
    from pillow_heif import register_heif_opener

    register_heif_opener(thumbnails=False, depth_images=False, aux_images=False)


def _resized(image: Image.Image, size: Size) -> Image.Image:
    if image.size == size:
        return image
    # Pillow would otherwise ignore the gap for RGBA, and filter every pixel of a large map.
    factor = max(1, min(image.width // size[0], image.height // size[1]) // 2)
    return (image.reduce(factor) if factor > 1 else image).resize(size, Image.Resampling.LANCZOS)


@contextmanager
def _opened(data: bytes, name: str = "") -> Iterator[Image.Image]:
    try:
        with Image.open(BytesIO(data), formats=_formats_for(data)) as image:
            formats.require_pixels_within_limit(name, *image.size)
            yield image
    except BadPicture:
        raise
    except UnidentifiedImageError as error:
        raise BadPicture(name, f"is damaged, or is not a {formats.NAMES} picture") from error
    except MemoryError as error:
        raise BadPicture(name, "is too large for this computer's memory") from error
    except Exception as error:  # Each decoder has errors of its own for bad data.
        raise BadPicture(name, "is damaged: part of it is missing or overwritten") from error


def _formats_for(data: bytes) -> list[str]:
    if data[4:8] != b"ftyp":  # Every HEIF file begins so.
        return [each for each in FORMATS if each != "HEIF"]
    load_heif()
    return FORMATS


def _orientation(image: Image.Image) -> int:
    """Damaged EXIF is no reason to refuse sound pixels."""
    if image.format == "PNG":
        image.load()  # Its EXIF may follow the pixels, and a fault in those must be heard.
    with suppress(Exception):
        return int(image.getexif().get(ExifTags.Base.Orientation, 1))
    return 1


def _turned(size: Size, orientation: int) -> Size:
    return (size[1], size[0]) if 5 <= orientation <= 8 else size


def _with_eight_bits(image: Image.Image) -> Image.Image:
    if image.mode.startswith("I"):
        return image.point(lambda grey: grey / 257).convert("L")
    if image.has_transparency_data:
        return image if image.mode == "RGBA" else image.convert("RGBA")
    return image if image.mode in ("RGB", "L", "CMYK") else image.convert("RGB")


def _in_srgb(image: Image.Image, profile: bytes | None) -> Image.Image:
    mode = "RGBA" if image.mode == "RGBA" else "RGB"
    if profile:
        from PIL import ImageCms

        with suppress(ImageCms.PyCMSError, OSError):
            own = ImageCms.ImageCmsProfile(BytesIO(profile))
            if "sRGB" not in ImageCms.getProfileDescription(own):
                srgb = ImageCms.createProfile("sRGB")
                return ImageCms.profileToProfile(image, own, srgb, outputMode=mode) or image
    return image if image.mode == mode else image.convert(mode)
