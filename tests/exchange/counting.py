"""Counts a file's words without our readers, to compare with what an import kept."""

import re
from collections import Counter
from html import unescape
from zipfile import ZipFile

from paradox_desk.store.records.fields import strings_in

_RUN_PART = re.compile(
    r"<[wma]:(?:t|delText)(?: [^>]*)?(?<!/)>([^<]*)<"
    r"|</?(?:[wa]:p|w:br|w:cr|w:p?tab|w:sym|w:noBreakHyphen|w:rt|m:e|m:num|m:den|m:su[bp]|w:del)\b"
)


def counted(text):
    return Counter(re.findall(r"[^\W_]+", text.casefold()))


def words_of_word(path):
    """By part, straight from the XML. A shape is there twice, for new and old programs."""
    with ZipFile(path) as archive:
        names = [each for each in archive.namelist() if re.fullmatch(r"word/.*\.xml", each)]
        parts = {each: archive.read(each).decode() for each in names}
    for name, xml in parts.items():
        xml = re.sub(r"(?s)<mc:Fallback>.*?</mc:Fallback>", "", xml)
        yield name, counted(unescape("".join(e[1] or " " for e in _RUN_PART.finditer(xml))))


def words_of_xml(path, part):
    with ZipFile(path) as archive:
        xml = " ".join(archive.read(e).decode() for e in archive.namelist() if part in e)
    return counted(unescape(re.sub(r"<[^>]*>", " ", xml)))


def words_kept(desk):
    reader = desk.current()
    text = " ".join(each for one in reader.listing() for each in strings_in(reader.entry(one.id)))
    return counted(re.sub(r"\*+|~~|%%|</?(?:b|i|s|sup|sub)>", "", text))
