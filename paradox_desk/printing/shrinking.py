"""Makes a picture small enough to keep many in a campaign."""

from PySide6.QtCore import QBuffer, QByteArray, QSize, Qt
from PySide6.QtGui import QImageReader, QImageWriter

LONGEST_STORED_SIDE = 1200


def shrunk(reader: QImageReader) -> bytes | None:
    """Upright, as a PNG if it is see-through and else a JPEG. None if it cannot be read."""
    reader.setDecideFormatFromContent(True)
    reader.setAutoTransform(True)
    if _is_large(reader):
        limit = QSize(LONGEST_STORED_SIDE, LONGEST_STORED_SIDE)
        size = reader.size().scaled(limit, Qt.AspectRatioMode.KeepAspectRatio)
        reader.setScaledSize(size.expandedTo(QSize(1, 1)))
    image = reader.read()
    if image.isNull():
        return None
    buffer = QBuffer()
    writer = QImageWriter(buffer, QByteArray(b"png" if image.hasAlphaChannel() else b"jpeg"))
    writer.setQuality(-1 if image.hasAlphaChannel() else 90)
    writer.write(image)
    return bytes(buffer.data().data())


def fitted(picture: bytes) -> bytes:
    """One that is small already is left as it is, so an export comes back unchanged."""
    buffer = QBuffer()
    buffer.setData(picture)
    reader = QImageReader(buffer)
    return (_is_large(reader) and shrunk(reader)) or picture


def _is_large(reader: QImageReader) -> bool:
    return max(reader.size().width(), reader.size().height()) > LONGEST_STORED_SIDE
