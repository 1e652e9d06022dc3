"""The pictures in a JSON file, written and read one at a time.

Each has a line of its own at the end of the file. Reading lifts its base64 out of that line, and
keeps only where it was. A file that has been laid out afresh reads the same, in more memory.
"""

import json
import re
from base64 import b64decode, b64encode
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import IO

from paradox_desk.base.progress import Progress
from paradox_desk.pictures.formats import BadPicture
from paradox_desk.store.file.connection import explained
from paradox_desk.store.records.pictures import Picture, checked_size, checksum, size_if_readable

_LIST = re.compile(rb'"(?:pictures|Picture)"\s*:\s*\[')
_DATA = re.compile(rb'"data"\s*:\s*"([\w+/=-]+)"')
_LIFTED = re.compile(r"@(\d{1,18})\+(\d{1,18})")
"""What stands in for lifted base64: its place in the file, and its length."""


@dataclass(frozen=True)
class PictureFile:
    """`data` is base64, and `sha256` is its checksum if that is not the `id`.

    One that was already `unreadable` in its campaign is taken as it is.
    """

    id: str
    data: str
    sha256: str = ""
    unreadable: bool = False


def write_pictures(file: IO[bytes], pictures: Sequence[Picture], progress: Progress) -> None:
    """The items of a list."""
    for done, picture in enumerate(pictures):
        progress("Writing pictures", done, len(pictures))
        data = picture.data
        about: dict[str, object] = {"id": picture.id}
        if (sum := checksum(data)) != picture.id:
            about["sha256"] = sum
        if not picture.width:
            about["unreadable"] = True
        opening = f'{"," * bool(done)}\n  {json.dumps(about)[:-1]}, "data": "'
        file.writelines((opening.encode(), b64encode(data), b'"}'))


def without_pictures(path: Path, progress: Progress) -> bytes:
    text, place, is_among_pictures = bytearray(), 0, False

    def lifted(found: re.Match[bytes]) -> bytes:
        progress("Reading", 0, 0)
        return b'"data": "@%d+%d"' % (place + found.start(1), found.end(1) - found.start(1))

    with explained(path), path.open("rb", buffering=2**20) as file:
        for line in file:
            is_among_pictures = is_among_pictures or bool(_LIST.search(line))
            text += _DATA.sub(lifted, line) if is_among_pictures else line
            place += len(line)
    return bytes(text)


def picture_from(given: PictureFile, path: Path) -> Picture:
    """Raises BadPicture, which cannot name it: its entry's name is for the caller to give."""
    read = partial(_checked, _base64_of(given, path), given.sha256 or given.id)
    width, height = (size_if_readable if given.unreadable else checked_size)(read())
    return Picture(id=given.id, width=width, height=height, read=read, held=given.sha256)


def _base64_of(given: PictureFile, path: Path) -> Callable[[], bytes]:
    lifted = _LIFTED.fullmatch(given.data)
    return partial(_part_of, path, int(lifted[1]), int(lifted[2])) if lifted else given.data.encode


def _part_of(path: Path, start: int, length: int) -> bytes:
    with explained(path), path.open("rb") as file:
        file.seek(start)
        return file.read(min(length, path.stat().st_size))


def _checked(base64: Callable[[], bytes], sum: str) -> bytes:
    try:
        data = b64decode(base64().translate(bytes.maketrans(b"-_", b"+/")))  # Either alphabet.
    except ValueError as error:
        raise BadPicture("", "is damaged: it is not sound base64") from error
    if checksum(data) != sum:
        raise BadPicture("", "is damaged: it does not match its SHA-256")
    return data
