"""Turns a file into text. One that is not Unicode does not say how, so the choice is reported."""

import codecs
import re
from dataclasses import dataclass, field
from io import BytesIO, TextIOWrapper

from paradox_desk.base.refusal import Refusal
from paradox_desk.exchange.note import Remark

ENCODINGS = {
    "cp1252": "Windows-1252 (Western European, from Windows)",
    "mac-roman": "Mac-Roman (Western European, from a Mac)",
    "cp850": "CP850 (Western European, from MS-DOS)",
    "cp1250": "Windows-1250 (Central European, from Windows)",
    "mac-latin2": "Mac-Latin2 (Central European, from a Mac)",
    "cp852": "CP852 (Central European, from MS-DOS)",
    "cp1251": "Windows-1251 (Cyrillic, from Windows)",
    "mac-cyrillic": "Mac-Cyrillic (Cyrillic, from a Mac)",
    "cp866": "CP866 (Cyrillic, from MS-DOS)",
    "koi8-r": "KOI8-R (Russian)",
    "cp1253": "Windows-1253 (Greek)",
    "cp1254": "Windows-1254 (Turkish)",
    "cp1255": "Windows-1255 (Hebrew)",
    "cp1256": "Windows-1256 (Arabic)",
    "cp1257": "Windows-1257 (Baltic)",
    "cp1258": "Windows-1258 (Vietnamese)",
    "cp874": "CP874 (Thai)",
    "cp932": "CP932 (Japanese)",
    "gb18030": "GB18030 (Simplified Chinese)",
    "cp950": "CP950 (Traditional Chinese)",
    "cp949": "CP949 (Korean)",
    "utf-8": "UTF-8 (Unicode, with some damage)",
}
"""Those that spreadsheets and editors save in, by Python's name. Each label begins with another."""
_COLOUR_CODE = r"\x1b\[[0-9;?]*[A-Za-z]"
"""It comes with what is copied from a terminal, and is no part of the text."""
_ESCAPED_ASCII = ("hz", "utf-7")
"""No editor saves these, and plain text such as ~{this}~ passes for them."""
_ZIPPED_BY_WINDOWS = "cp850"
_PADDING = re.compile(rb"\0{4,}|\0+\Z")
_ACCENTED_WORD = re.compile(r"[A-Za-z]{0,12}[^\0-\x7f]\w{0,12}")


def label_of(encoding: str) -> str:
    return ENCODINGS.get(encoding, encoding.upper())


@dataclass
class Decoding:
    """`chosen` is for the files that are not Unicode, and `used` is what the last one got."""

    chosen: str | None = None
    remarks: list[Remark] = field(default_factory=list)
    used: str = ""

    def __post_init__(self) -> None:
        try:
            b"a".decode(self.chosen or "ascii", "replace")
        except (LookupError, ValueError):
            raise Refusal(
                f"There is no encoding called “{self.chosen}”. The usual ones are UTF-8, "
                "Windows-1252 and Mac-Roman."
            ) from None

    def decoded(self, data: bytes, where: str) -> str | None:
        """None if it is not text."""
        import chardet

        # A sync tool pads a file with NULs. In UTF-16 they are everywhere, and belong.
        if b"\0" not in (unpadded := _PADDING.sub(b"", data)):
            data = unpadded
        found = chardet.detect(
            re.sub(_COLOUR_CODE.encode(), b"", data),
            max_bytes=len(data) or 1,
            exclude_encodings=_ESCAPED_ASCII,
        )["encoding"]
        if found is None:
            return None
        is_unicode = found.lower().startswith(("utf", "ascii"))
        encoding = codecs.lookup(found if is_unicode else self.chosen or found).name
        text = TextIOWrapper(BytesIO(data), encoding, "replace").read()
        if not is_unicode:
            self.used = encoding
            other = "Windows-1252" if encoding == "mac-roman" else "Mac-Roman"
            said = self._reported("It is not Unicode, and was", text, other)
            self.remarks.append(Remark(where, said))
        return re.sub(_COLOUR_CODE, "", text).lstrip("\ufeff").replace("\0", "")

    def file_names(self, names: list[bytes], where: str) -> list[str]:
        """Those in a zip that are not Unicode. They are too short to guess from."""
        self.used = codecs.lookup(self.chosen or _ZIPPED_BY_WINDOWS).name
        read = [each.decode(self.used, "replace") for each in names]
        said = self._reported("Its file names are not Unicode, and were", " ".join(read), "CP866")
        self.remarks.append(Remark(where, said))
        return read

    def _reported(self, lead: str, text: str, other: str) -> str:
        words = list(dict.fromkeys(_ACCENTED_WORD.findall(text)))[:3]
        gives = f", which gives {', '.join(f'“{each}”' for each in words)}" if words else ""
        said = f"{lead} read as {label_of(self.used)}{gives}."
        advice = f" If that is wrong, choose another encoding, such as {other}."
        return said if self.chosen else said + advice
