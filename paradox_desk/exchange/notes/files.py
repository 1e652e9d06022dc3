"""The files of an import: one that was chosen, those in a folder, or those in a zip.

A zip is read where it lies and is never unpacked, so no name in it touches the disk.
"""

import posixpath
import re
import shutil
import zlib
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass, field, replace
from pathlib import Path
from tempfile import TemporaryFile
from typing import IO
from zipfile import BadZipFile, ZipFile, ZipInfo

from paradox_desk.base.refusal import Refusal
from paradox_desk.exchange import limits
from paradox_desk.exchange.encodings import Decoding
from paradox_desk.exchange.note import Remark
from paradox_desk.exchange.notes.vocabulary import kind_listed_by
from paradox_desk.pictures.formats import BadPicture, require_bytes_within_limit
from paradox_desk.store.file.connection import explained
from paradox_desk.store.records.kinds import Kind
from paradox_desk.store.records.pictures import Picture
from paradox_desk.text.secret_marks import marks_a_secret

_SYSTEM_FILES = ("thumbs.db", "desktop.ini", "__macosx")
_LEADS_OUT = re.compile(r"^/|^[A-Za-z]:/|(?:^|/)\.\.(?:/|$)")
_ENCRYPTED, _NAMED_IN_UTF_8 = 0x1, 0x800


@dataclass(frozen=True)
class File:
    """`where` is its path from what was chosen. In a zip, `path` goes on past the zip's name."""

    where: str
    path: Path
    size: int
    unpack: Callable[[], bytes] | None = field(default=None, compare=False)

    @classmethod
    def at(cls, path: Path, root: Path) -> "File":
        with explained(path):
            return cls(_where(root, path), path, path.stat().st_size)

    @property
    def name(self) -> str:
        return posixpath.basename(self.where)

    @property
    def folder(self) -> str:
        return posixpath.dirname(self.where)

    @property
    def stem(self) -> str:
        return posixpath.splitext(self.name)[0]

    @property
    def suffix(self) -> str:
        return posixpath.splitext(self.name)[1].lower()

    def read(self, limit: int) -> bytes:
        limits.require_size(self.path, self.size, limit)
        return self.unpack() if self.unpack else limits.read_bytes(self.path, limit)

    def picture(self) -> Picture:
        if self.unpack is None:
            return Picture.at(self.path)
        require_bytes_within_limit(self.name, self.size)
        try:
            data = self.unpack()
        except Refusal as refusal:
            raise BadPicture(self.name, "is damaged") from refusal
        return Picture.of(data, self.name)


def in_folder(root: Path, folder: Path, remarks: list[Remark]) -> Iterator[File]:
    _require_shallow(root.name, len(folder.parts) - len(root.parts))
    for path in sorted(folder.iterdir(), key=lambda each: each.name):
        if _is_the_systems(path.name):
            continue
        if is_link(path):
            remarks.append(Remark(_where(root, path), "Skipped: it is a link to somewhere else."))
        elif path.is_dir():
            yield from in_folder(root, path, remarks)
        elif path.is_file():
            yield File.at(path, root)


@contextmanager
def in_zip(path: Path, decoding: Decoding) -> Iterator[list[File]]:
    """A zip in it counts as a folder, since Notion sends its parts so."""
    with ExitStack() as held, explained(path):
        files, size = list[File](), 0
        for outer in _members(held.enter_context(path.open("rb")), path, decoding):
            inner = [outer]
            if outer.suffix == ".zip":
                part = held.enter_context(TemporaryFile())
                assert isinstance(outer.unpack, _Member)
                outer.unpack.copy_to(part)
                inner = [
                    replace(each, where=posixpath.join(outer.folder, each.where))
                    for each in _members(part, outer.path, decoding)
                ]
            files += inner
            size += sum(each.size for each in inner)
            _require_small(path.name, len(files), size)
        files = _without_wrapping(sorted(files, key=lambda each: each.where))
        yield [replace(each, path=path / each.where) for each in files]


def opened_zip(source: IO[bytes], name: str, limit: int = limits.UNPACKED_BYTES) -> ZipFile:
    """Also for a document or a workbook, which is a zip within. Only its list of names is read."""
    with readable(name):
        try:  # A Mac writes names as UTF-8 without saying so.
            archive = ZipFile(source, metadata_encoding="utf-8")
        except UnicodeDecodeError:
            archive = ZipFile(source)
    members = archive.infolist()
    _require_small(name, len(members), sum(each.file_size for each in members), limit)
    for each in members:
        if _LEADS_OUT.search(_named(each)):
            raise Refusal(f"“{name}” names a path outside itself, “{each.filename[:80]}”.")
        if each.flag_bits & _ENCRYPTED:
            raise Refusal(f"“{name}” is locked with a password. Save or unpack it without one.")
        _require_shallow(name, _named(each).count("/"))
    return archive


@contextmanager
def readable(name: str) -> Iterator[None]:
    try:
        yield
    except NotImplementedError as error:
        raise Refusal(f"“{name}” is packed in an unusual way. Unpack it first.") from error
    except (BadZipFile, zlib.error, EOFError, ValueError) as error:
        raise Refusal(f"“{name}” is damaged, or is not what its name says.") from error


def is_link(path: Path) -> bool:
    """A Windows junction is no symlink, but it resolves elsewhere too."""
    return path.is_symlink() or (path.is_dir() and path.resolve() != path)


@dataclass(frozen=True)
class _Member:
    archive: ZipFile
    info: ZipInfo

    def __call__(self) -> bytes:
        with readable(_named(self.info)), self.archive.open(self.info) as packed:
            return packed.read(self.info.file_size)

    def copy_to(self, file: IO[bytes]) -> None:
        with readable(_named(self.info)), self.archive.open(self.info) as packed:
            shutil.copyfileobj(packed, file)


def _members(source: IO[bytes], path: Path, decoding: Decoding) -> Iterator[File]:
    archive = opened_zip(source, path.name)
    if vars(archive)["metadata_encoding"] is None:
        _decode_names(archive, limits.file_name(path.name), decoding)
    for each in archive.infolist():
        where = limits.file_name(posixpath.normpath(_named(each)))
        if not (_named(each).endswith("/") or any(map(_is_the_systems, where.split("/")))):
            yield File(where, path / where, each.file_size, _Member(archive, each))


def _decode_names(archive: ZipFile, where: str, decoding: Decoding) -> None:
    """Windows writes names in the computer's own encoding, which `ZipFile` takes for CP437."""
    members = [
        each
        for each in archive.infolist()
        if not (each.flag_bits & _NAMED_IN_UTF_8 or each.filename.isascii())
        and _named(each) == each.orig_filename.replace("\\", "/")  # Or it has a Unicode name too.
    ]
    if members:
        names = decoding.file_names([each.orig_filename.encode("cp437") for each in members], where)
        for member, name in zip(members, names, strict=True):
            member.filename = name


def _without_wrapping(files: list[File]) -> list[File]:
    """A zipped folder reads as the folder does, unless its name says what it holds."""
    tops = {each.where.partition("/")[0] if each.folder else "" for each in files}
    if len(tops) != 1 or not (top := tops.pop()):
        return files
    if marks_a_secret(top) or kind_listed_by(top) not in (None, Kind.NOTE) or top == "pages":
        return files
    return [replace(each, where=each.where.partition("/")[2]) for each in files]


def _require_small(name: str, count: int, size: int, limit: int = limits.UNPACKED_BYTES) -> None:
    limits.require_count(name, count, limits.MOST_FILES, "files")
    if size > limit:
        sizes = f"{size // limits.MB:,} MB when unpacked: the limit is {limit // limits.MB:,} MB"
        raise Refusal(f"“{name}” is too large to import, at {sizes}.")


def _require_shallow(name: str, depth: int) -> None:
    if depth > limits.DEEPEST_FOLDER:
        raise Refusal(f"“{name}” has folders more than {limits.DEEPEST_FOLDER} deep.")


def _named(member: ZipInfo) -> str:
    return member.filename.replace("\\", "/")


def _is_the_systems(name: str) -> bool:
    """Word and Excel keep a "~$" file beside one that is open."""
    return name.startswith((".", "~$")) or name.lower() in _SYSTEM_FILES


def _where(root: Path, path: Path) -> str:
    return limits.file_name("/".join(path.parts[len(root.parts) :]))
