"""The words with which Narrators usually mark what is theirs alone, and some that only hint."""

import re
from functools import lru_cache

from paradox_desk.text.folding import word

_GM = r"[gd] ?m ?s?|(?:game|dungeon) ?masters?|mj|spielleiter"
_SECRET = (
    r"secrets?|spoilers?|geheim(?:nis(?:se)?)?|secret[oa]s?|segred?[dt][oi]s?|секреты?|"
    r"behind the screen|(?:not for|no) players|players keep out|do not (?:read|share|reveal)"
)
_ALSO_ORDINARY = r"hidden|private|confidential|narrators?|keepers?|referees?|storytellers?"
"""Hidden Valley and Lighthouse Keeper are not marks, but Hidden Motives and Keeper Notes are."""
_FILLER = (
    r"the|my|s|a|is|and|for|from|to|of|only|eyes|notes?|info|information|stuff|section|files?|"
    r"details?|lore|plots?|prep|truths?|agendas?|motives?|motivations?|goals?|identity|"
    r"background|backstory|history|knowledge|players?|pcs?|npcs?|top|big|\d+"
)
_DENIED = re.compile(r"\b(?:no|non|not|without|open) (?:a )?(?:secret|spoiler)s?\b|spoiler free")
_ANYWHERE = re.compile(rf"\b(?:{_GM}|{_SECRET})\b")
_MARK = re.compile(rf"\b(?:{_GM}|{_SECRET}|{_ALSO_ORDINARY})\b")
_MARK_OR_FILLER = re.compile(rf"\b(?:{_GM}|{_SECRET}|{_ALSO_ORDINARY}|{_FILLER})\b")
_NUMBER = re.compile(r"^(?:\w+ )?\(?(?:\d+|[IVXL]+|(?:[ivxl]+|[A-Za-z])(?=[.):]))(?:\.\w+)*[.):]* ")
"""Before a heading, as in "IV." or "Act 2:"."""
_FOR_THE_GM = re.compile(rf"\b(?:{_GM})\b")
_HINT = re.compile(
    rf"\b(?:{_ALSO_ORDINARY}|truth|true|real|really|actually|secretly|twists?|reveals?|"
    r"motives?|motivations?|agendas?|goals?|plans?|plots?|hooks?|schemes?|wants?|knows?|"
    r"weakness(?:es)?|tactics|traps?|treasures?|loot|clues?|solutions?|answers?|culprit|traitor|"
    r"betray\w*|disguise\w*|unknown|unbeknownst|behind the scenes|developments?|prep|todo|to do|"
    r"roleplay\w*|role playing|playing|running|stat ?blocks?|encounters?|foreshadow\w*|future)\b"
)
_ASIDE = re.compile(r"[(\[]([^()\[\]]{2,40})[)\]]|\s[-–—]\s([^-–—]{2,40})$")


@lru_cache(maxsize=4096)
def _words(name: str) -> str:
    """So that gmNotes, gm_notes and GM's Notes read alike."""
    return _DENIED.sub("", word(re.sub(r"(?<=[a-z])(?=[A-Z])|(?<=[GD]M)(?=[A-Z][a-z])", " ", name)))


@lru_cache(maxsize=4096)
def is_only_a_mark(name: str) -> bool:
    """It says nothing but that something is secret, as "Secrets" and "Hidden from players" do."""
    rest = _words(_NUMBER.sub("", name))
    return bool(_MARK.search(_words(name))) and not _MARK_OR_FILLER.sub("", rest).strip()


def _is_or_bears_a_mark(name: str) -> bool:
    """As "Allies (Hidden)" and "Allies - private" bear one."""
    return any(map(is_only_a_mark, (name, *map("".join, _ASIDE.findall(name)))))


@lru_cache(maxsize=4096)
def marks_a_secret(name: str) -> bool:
    """For a heading, a key, a folder or a tag: "Ezmerelda's Secret" and "gm_truth" count too."""
    return bool(_ANYWHERE.search(_words(name))) or _is_or_bears_a_mark(name)


def names_a_secret(title: str) -> bool:
    """For the name of a note: "DM Reference" is a mark, and "Wand of Secrets" is not."""
    return bool(_FOR_THE_GM.search(_words(title))) or _is_or_bears_a_mark(title)


def is_secret_path(path: str) -> bool:
    """A folder, or a nested tag."""
    return any(map(marks_a_secret, path.split("/")))


def hints_at_a_secret(name: str) -> bool:
    """Worth a Narrator's look before players read it."""
    return marks_a_secret(name) or bool(_HINT.search(_words(name)))
