"""Pictures as cameras and paint programs write them."""

from io import BytesIO

from PIL import ExifTags, Image, ImageCms, PngImagePlugin
from pillow_heif import register_heif_opener

register_heif_opener()
RED, BLUE = (220, 20, 20), (20, 20, 220)
PRIVATE = "CANARY"


def saved(image, form="PNG", **options):
    file = BytesIO()
    image.save(file, form, **options)
    return file.getvalue()


def plain(colour=RED, size=(40, 30), form="PNG"):
    return saved(Image.new("RGB", size, colour), form)


def red_over_blue(size=(60, 80)):
    image = Image.new("RGB", size, BLUE)
    image.paste(RED, (0, 0, size[0], size[1] // 2))
    return image


def with_private_details(form="JPEG", size=(60, 80), words=PRIVATE):
    """Red over blue once it is upright, with the words wherever the format has a place for it."""
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = 6
    exif[ExifTags.Base.ImageDescription] = words
    exif.get_ifd(ExifTags.IFD.GPSInfo)[ExifTags.GPS.GPSAreaInformation] = words.encode()
    chunks = PngImagePlugin.PngInfo()
    chunks.add_text("parameters", words)
    profile = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    image = red_over_blue(size)
    if form not in ("GIF", "BMP"):
        image = image.transpose(Image.Transpose.ROTATE_90)
    details = {"comment": words, "xmp": f"<x>{words}</x>".encode(), "pnginfo": chunks}
    data = saved(image, form, exif=exif.tobytes(), icc_profile=profile, **details)
    return data if form == "HEIF" else data + words.encode()


def opened(data):
    return Image.open(BytesIO(data))


def is_near(colour, wanted):
    return all(abs(one - other) < 30 for one, other in zip(colour[:3], wanted, strict=True))


def is_red_over_blue(image):
    image = image.convert("RGB")
    top, bottom = (image.getpixel((image.width // 4, image.height * n // 4)) for n in (1, 3))
    return image.height > image.width and is_near(top, RED) and is_near(bottom, BLUE)
