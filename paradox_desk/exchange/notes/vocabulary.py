"""What people's keys, columns, folders and tags usually mean."""

import re
from collections.abc import Sequence
from enum import StrEnum
from functools import lru_cache

from paradox_desk.store.records.kinds import Kind
from paradox_desk.text.folding import word
from paradox_desk.text.secret_marks import is_only_a_mark, marks_a_secret

SECRET_MARK, CONTESTED_MARK = "(secret) ", "(contested) "
"""What begins a tag, an alias, a fact or a relationship that is so."""


class Meaning(StrEnum):
    """What a key or a column holds."""

    FACT = "A fact"
    SECRET_FACT = "A secret fact"
    NAME = "The name"
    KIND = "The kind"
    TEXT = "The text"
    TAGS = "Tags"
    ALIASES = "Aliases"
    FOLDER = "The folder"
    SECRET = "Whether it is secret"
    PUBLIC = "Whether it is public"
    FACTS = "A list of facts"
    RELATIONSHIPS = "Relationships"
    PICTURE = "The picture"
    DATE = "Its date in the world"
    SKIP = "Leave it out"


class Own(StrEnum):
    """The keys with which an export keeps what a note or a row has no place for."""

    ID = "desk-id"
    NAME = "desk-name"
    FOLDER = "desk-folder"
    OWNER = "desk-owner"
    SHEET = "desk-sheet"
    SHEET_PICTURES = "desk-sheet-pictures"
    MAP = "desk-map"
    MAP_PICTURE = "desk-map-picture"
    STAMP = "desk-stamp"
    SPELLING = "desk-spelling"


def _words(text: str) -> list[str]:
    return [word(each) for each in text.split(",")]


_ROLES = {
    Meaning.NAME: "name, names, title, nom, nombre, nome, naam, nazwa, имя, название, 名前, 名称",
    Meaning.KIND: "kind, type, category, note type, typ, art, kategorie, tipo, categoria, "
    "catégorie, soort, тип, 種類, 类型",
    Meaning.TEXT: "text, description, notes, body, content, beschreibung, texte, texto, testo, "
    "descripción, descrição, descrizione, описание",
    Meaning.TAGS: "tags, tag, étiquettes, etiquetas, schlagwörter, теги",
    Meaning.ALIASES: "aliases, alias, aka",
    Meaning.FOLDER: "folder, ordner, dossier, carpeta, pasta, cartella, папка",
    Meaning.SECRET: "secret, is secret, private, is private, hidden, spoiler, gm only, dm only, "
    "narrator only, geheim, secreto, segreto, секрет",
    Meaning.PUBLIC: "public, is public, ispublic, publish, published, dg publish, share, shared, "
    "visible, is visible, revealed, discovered, known, player visible, player facing, player safe, "
    "for players, visible to players, known to players, show to players, show players, "
    "players know, players can see, öffentlich, publié, público, pubblico",
    Meaning.DATE: "world date, in world date, date in the world, in game date",
    Meaning.FACTS: "facts",
    Meaning.RELATIONSHIPS: "relationships",
    Meaning.PICTURE: "picture, image, img, portrait, cover, banner, bild, imagen, imagem",
}
_ROLE_OF = {each: role for role, words in _ROLES.items() for each in _words(words)}
_KIND_OF = {each: kind for kind in Kind for each in _words(kind.about.words)}
_YES = {
    *_words("yes, y, true, t, x, on, secret, ja, wahr, oui, vrai, sí, sim, vero, verdadero, да")
}
_YES |= {"1", "✓", "✔", "☑", "✅"}
_NO = {*_words("no, n, false, f, off, public, nein, falsch, non, faux, não, falso, нет")}
_NO |= {"", "0", "-", "–", "—", "☐", "n a", "na", "none", "null"}
_AUDIENCE_KEYS = {
    *_words("visibility, visible, visible to, audience, access, permission, permissions, privacy"),
    *_words("status, state, for, share, shared with, publish, public, known to, known by"),
}
_WITHHELD = {*_words("admin, unrevealed, unpublished, not revealed, restricted")}
_NAME_WORDS = {*_words(_ROLES[Meaning.NAME])}
_ROWS_ONLY = (Meaning.NAME, Meaning.TEXT, Meaning.FOLDER)


@lru_cache(maxsize=1024)
def usual_role(key: str, *, in_row: bool) -> Meaning:
    """A note has its name, text and folder from its file, so there such a key is only a fact."""
    role = _ROLE_OF.get(word(key), Meaning.SECRET_FACT if marks_a_secret(key) else Meaning.FACT)
    return Meaning.FACT if role in _ROWS_ONLY and not in_row else role


def usual_kind(name: str) -> Kind | None:
    return _KIND_OF.get(word(name)) or _KIND_OF.get(word(name).removesuffix("s"))


@lru_cache(maxsize=1024)
def kind_listed_by(name: str) -> Kind | None:
    """What a folder, a tag or a file holds: "Magic Items" and "Towns of Saltmere" too.

    Among other words only a plural counts, since "The Sunken City" may be a whole adventure.
    """
    head = re.split(r" (?:of|in|from|at|and|de|des|von) ", word(name))[0]
    last = head.rpartition(" ")[2]
    return usual_kind(name) or (usual_kind(last) if last.endswith("s") else None)


def kind_named_by(heading: str) -> Kind | None:
    """What a column headed "Character" or "NPC name" lists."""
    rest = (each for each in word(heading).split() if each not in _NAME_WORDS | {"s", "of"})
    return usual_kind(" ".join(rest))


def name_column(headings: Sequence[str]) -> int | None:
    """The one headed "Name", or else such as "NPC name", "Character" or "Full name"."""

    def likelihood(place: int) -> int:
        heading = headings[place]
        role = usual_role(heading, in_row=True)
        if role is not Meaning.FACT:
            return 5 * (role is Meaning.NAME)
        says_name = not _NAME_WORDS.isdisjoint(word(heading).split())
        if kind := kind_named_by(heading):
            # Further along a row, "Location" says where someone is.
            return 4 if says_name else 3 if not any(headings[:place]) else kind is Kind.CHARACTER
        return 2 * says_name

    best = max(range(len(headings)), key=likelihood, default=None)
    return best if best is not None and likelihood(best) else None


def withholds(key: str, values: tuple[str, ...]) -> bool:
    """As "gm_only: true", "publish: false" and "visibility: gm" do."""
    said = [each for each in values if each]
    if usual_role(key, in_row=False) is Meaning.PUBLIC and False in map(yes_or_no, said):
        return True
    if word(key) in _AUDIENCE_KEYS:
        return bool(said) and all(is_only_a_mark(each) or word(each) in _WITHHELD for each in said)
    is_a_flag = is_only_a_mark(key) or word(key) in ("draft", "unlisted", "unpublished")
    return is_a_flag and any(map(yes_or_no, said))


def yes_or_no(value: str) -> bool | None:
    plain = word(value.removesuffix(".0"))
    return True if plain in _YES else False if plain in _NO else None
