"""Cards as PNG files, for online tables."""

import shutil
from collections.abc import Sequence
from itertools import count
from pathlib import Path
from uuid import uuid4

from pathvalidate import sanitize_filename
from PySide6.QtCore import QBuffer
from PySide6.QtGui import QImage, QImageWriter, QPainter

from paradox_desk.base.progress import Progress, unwatched
from paradox_desk.base.refusal import Refusal
from paradox_desk.printing.cards.layout import lay_out
from paradox_desk.printing.output.writing import CARD_STOCK, require_cards
from paradox_desk.printing.setup import Setup
from paradox_desk.printing.sizes import INCH, MM
from paradox_desk.printing.type.marks import Face
from paradox_desk.publish.content.blocks import Card

_PIXELS_TO_THE_POINT = 300 / INCH
_LONGEST_NAME = 80


def write_pngs(
    cards: Sequence[Card], folder: Path, progress: Progress = unwatched, setup: Setup = CARD_STOCK
) -> int:
    """Write a file for each face into a new folder, and return how many.

    An older set is never added to: it might be the Narrator's, or hold what is now a secret.
    """
    require_cards(cards)
    partial, written = folder.parent / f".{uuid4().hex}.part", 0
    try:
        if folder.exists() and (folder.is_file() or any(folder.iterdir())):
            raise Refusal(f"“{folder}” is already in use. Name a new folder for the pictures.")
        partial.mkdir()
        for number, card in enumerate(cards, 1):
            title = sanitize_filename(card.title, "_", platform="universal", max_len=_LONGEST_NAME)
            name = f"{number:0{len(str(len(cards)))}} {title}".strip()
            faces = lay_out(card, size=setup.size, saving_ink=setup.saving_ink)
            for place, face in enumerate(faces, 1):
                part = f" ({place} of {len(faces)})" if len(faces) > 1 else ""
                (partial / f"{name}{part}.png").write_bytes(_png(face))
            written += len(faces)
            progress("Drawing the pictures", number, len(cards))
        if folder.exists():
            folder.rmdir()
        partial.rename(folder)
    except OSError as error:
        raise Refusal(f"Cannot write “{folder}”: {error.strerror or error}.") from error
    finally:
        shutil.rmtree(partial, ignore_errors=True)
    return written


def unused_folder(inside: Path, name: str) -> Path:
    names = (f"{name} {number}" if number > 1 else name for number in count(1))
    return next(inside / each for each in names if not (inside / each).exists())


def _png(face: Face) -> bytes:
    image = QImage((face.size * _PIXELS_TO_THE_POINT).toSize(), QImage.Format.Format_RGB32)
    with QPainter(image) as painter:
        painter.scale(image.width() / face.size.width(), image.height() / face.size.height())
        face.paint(painter)
    image.setDotsPerMeterX(round(_PIXELS_TO_THE_POINT * MM * 1000))
    image.setDotsPerMeterY(image.dotsPerMeterX())
    made = QBuffer()
    QImageWriter(made, b"png").write(image)
    return bytes(made.data().data())
