"""What people's keys, columns, folders and tags usually mean."""

import re
import unicodedata
from enum import StrEnum
from functools import lru_cache

from paradox_desk.store.records.entries import Kind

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
    FACTS = "A list of facts"
    RELATIONSHIPS = "Relationships"
    PICTURE = "The picture"
    SKIP = "Leave it out"


class Own(StrEnum):
    """The keys with which an export keeps what a note or a row has no place for."""

    ID = "desk-id"
    NAME = "desk-name"
    FOLDER = "desk-folder"
    OWNER = "desk-owner"
    SHEET = "desk-sheet"


@lru_cache(maxsize=4096)
def word(text: str) -> str:
    """Only its letters and digits, so that "02 🏰 Places" and "places" match."""
    split = unicodedata.normalize("NFKD", text.casefold())
    plain = "".join(each for each in split if not unicodedata.combining(each))
    return " ".join(re.findall(r"[^\W_]+", plain)).lstrip("0123456789 ") or plain.strip()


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
    Meaning.SECRET_FACT: "secrets, spoilers, gm notes, dm notes, narrator notes, secret notes, "
    "private notes, gm, dm, geheimnis, geheimnisse",
    Meaning.FACTS: "facts",
    Meaning.RELATIONSHIPS: "relationships",
    Meaning.PICTURE: "picture, image, img, portrait, cover, banner, bild, imagen, imagem",
}
_KINDS = {
    Kind.CHARACTER: "character, npc, pc, person, people, cast, player character, agent, actor, "
    "villain, nsc, charakter, charaktere, personen, personnage, pnj, personaje, personagem, "
    "personagens, personaggio, personaggi, png, персонаж, персонажи, 人物",
    Kind.PLACE: "place, location, city, cities, town, settlement, region, building, ort, orte, "
    "lieu, lieux, lugar, lugares, local, locais, luogo, luoghi, место, места, 場所, 地点",
    Kind.FACTION: "faction, organisation, organization, group, guild, fraktion, fraktionen, "
    "facción, facciones, facção, facções, fazione, fazioni, фракция, фракции, 組織, 组织",
    Kind.ITEM: "item, object, artifact, artefact, equipment, gegenstand, gegenstände, objet, "
    "objeto, itens, oggetto, oggetti, предмет, предметы, 物品",
    Kind.SCENE: "scene, encounter, szene, szenen, escena, cena, scena, сцена, сцены",
    Kind.NOTE: "note, notiz, notizen, nota, заметка",
    Kind.STEP: "step, explicit step",
    Kind.FX: "fx",
}
_ROLE_OF = {each: role for role, words in _ROLES.items() for each in _words(words)}
_KIND_OF = {each: kind for kind, words in _KINDS.items() for each in _words(words)}
_YES = {
    *_words("yes, y, true, t, x, on, secret, ja, wahr, oui, vrai, sí, sim, vero, verdadero, да")
}
_YES |= {"1", "✓", "✔", "☑", "✅"}
_NO = {*_words("no, n, false, f, off, public, nein, falsch, non, faux, não, falso, нет")}
_NO |= {"", "0", "-", "–", "—", "☐", "n a", "na", "none", "null"}
_SECRET_NAMES = {*_words("secret, secrets, spoiler, spoilers, private, gm only, dm only")}
_AUDIENCE_KEYS = {*_words("visibility, visible to, audience, access")}
_NARRATOR = _SECRET_NAMES | {*_words("gm, dm, narrator, hidden, admin")}
_ROWS_ONLY = (Meaning.NAME, Meaning.TEXT, Meaning.FOLDER)


def usual_role(key: str, *, in_row: bool) -> Meaning:
    """A note has its name, text and folder from its file, so there such a key is only a fact."""
    role = _ROLE_OF.get(word(key), Meaning.FACT)
    return Meaning.FACT if role in _ROWS_ONLY and not in_row else role


def usual_kind(name: str) -> Kind | None:
    return _KIND_OF.get(word(name)) or _KIND_OF.get(word(name).removesuffix("s"))


def usually_secret(folder_or_tag: str) -> bool:
    return word(folder_or_tag) in _SECRET_NAMES


def is_for_the_narrator(key: str, values: tuple[str, ...]) -> bool:
    """As in "visibility: gm". Such a key may as well be about fog, so it is also a fact."""
    return word(key) in _AUDIENCE_KEYS and bool(values) and {*map(word, values)} <= _NARRATOR


def yes_or_no(value: str) -> bool | None:
    plain = word(value.removesuffix(".0"))
    return True if plain in _YES else False if plain in _NO else None
