"""The YAML or TOML at the top of a note. A broken key of YAML spoils no other."""

import re
import tomllib
from collections.abc import Iterator
from functools import lru_cache

import yaml

from paradox_desk.exchange.note import Property
from paradox_desk.exchange.notes.vocabulary import Meaning, Own, usual_role, withholds, yes_or_no
from paradox_desk.text import secret_spans
from paradox_desk.text.secret_marks import marks_a_secret

_BLOCK = re.compile(r"\s*---+[ \t]*\n(.*?)^(?:---+|\.\.\.)[ \t]*$\n?", re.DOTALL | re.MULTILINE)
_TOML_BLOCK = re.compile(r"\s*\+\+\+[ \t]*\n(.*?)^\+\+\+[ \t]*$\n?", re.DOTALL | re.MULTILINE)
_GROUPS = ("extra", "params", "taxonomies")
"""The tables in which site builders keep a page's own keys."""
_UNCLOSED = re.compile(r"\s*---+[ \t]*\n(.*?)(?:\n\n|\Z)", re.DOTALL)
_CHUNK_START = re.compile(r"\n(?=[^\s\-\]}#])")
_KEY = re.compile(r"""\s*("[^"\n]+"|'[^'\n]+'|[^\s:#>|`\-][^:\n]{0,79}?)[ \t]*:(?!//)(.*)""", re.S)
_COMMENT = re.compile(r"(?:^|(?<=\s))# +(\S.*)", re.MULTILINE)
_NESTING = re.compile(r"[\[{]|[-?:]\s")
_ODD_SPACE = re.compile(r"(?<!\w)\xa0")
_MOST_NESTING = 2000
# People write [[links]], #tags, *stars* and %%secrets%% unquoted, which YAML would drop or refuse.
_MEANT_AS_TEXT = re.compile(r"\[\[[^\[\]\n]+\]\]|%%.*?%%|<!--(?:(?!<!--).)*?-->|#(?=\S)|[*&!%@`]")
_MASK = {ord(mark): 0x10FF00 + ord(mark) for mark in "[]{}|,:#*&!%@`"}
_UNMASK = {masked: mark for mark, masked in _MASK.items()}
_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
COMMENT_KEY, _SECRET_PART = "secret notes", "secret"


def split_note(source: str) -> tuple[tuple[Property, ...], str, bool]:
    """A note's properties and its text, and whether its front matter was all sound."""
    as_toml = _TOML_BLOCK.match(source)
    closed = as_toml or _BLOCK.match(source)
    found = closed or _UNCLOSED.match(source)
    if found is None:
        return (), source, True
    properties, unread, sound = (_from_toml if as_toml else _from_yaml)(found[1])
    if found[1].strip() and all(each.key == COMMENT_KEY for each in properties) and unread:
        return (), source, True  # It was a rule across the page.
    pieces = [*unread, *(text for each in properties for text in (each.key, *each.values))]
    exported = any(each.key == Own.ID for each in properties)
    if not exported and any(map(_leaves_secret_open, pieces)):
        # Taking it apart would bring the middle of a secret passage into the open.
        return tuple(filter(_makes_secret, properties)), source, False
    text = "\n\n".join(filter(None, ("\n".join(unread), source[found.end() :])))
    return tuple(properties), text, sound and bool(closed) and not unread


def with_front_matter(properties: dict[str, object], text: str) -> str:
    dumper = getattr(yaml, "CSafeDumper", yaml.SafeDumper)
    block = yaml.dump(properties, Dumper=dumper, allow_unicode=True, sort_keys=False, width=2**30)
    return f"---\n{block}---\n" + (f"{text}\n" if text else "")


def _from_yaml(block: str) -> tuple[list[Property], list[str], bool]:
    """Its properties, the lines that are none, and whether every key was sound."""
    properties, unread, sound = list[Property](), [], True
    for chunk in filter(str.strip, _CHUNK_START.split(_ODD_SPACE.sub(" ", block))):
        if (parsed := _parsed(chunk)) is not None:
            properties += parsed
        elif keyed := _KEY.match(chunk):
            properties.append(Property(keyed[1].strip("\"'"), (keyed[2].strip(),)))
            sound = False
        else:
            unread.append(chunk.rstrip())
    return properties, unread, sound


def _from_toml(block: str) -> tuple[list[Property], list[str], bool]:
    """If it is broken, nothing tells which key a line belongs to, so all of it is secret."""
    try:
        found = list(_toml_properties(tomllib.loads(_ODD_SPACE.sub(" ", block), parse_float=str)))
    except (ValueError, RecursionError):
        lines = re.findall(r"(?m)^([^=\n]+)=(.*)", block)
        keyed = (Property(key.strip(), (value.strip(" \"'[]"),)) for key, value in lines)
        return [*filter(_makes_secret, keyed), Property(COMMENT_KEY, (block.strip(),))], [], False
    return [*found, *_comments(re.sub(r"(?m)^[ \t]*#+", "# ", block), found)], [], True


def _toml_properties(table: dict[str, object]) -> Iterator[Property]:
    for key, value in table.items():
        if key in _GROUPS and isinstance(value, dict):
            yield from _toml_properties(value)
        else:
            yield from _properties(_node(key), _node(value))


def _node(value: object) -> yaml.Node:
    """A value of TOML's as YAML would give it, so that both are searched for secrets alike."""
    if isinstance(value, dict):
        return yaml.MappingNode("", [(_node(key), _node(each)) for key, each in value.items()])
    if isinstance(value, list):
        return yaml.SequenceNode("", [_node(each) for each in value])
    words = str(value).lower() if isinstance(value, bool) else str(value)
    return yaml.ScalarNode("", words, style='"')


@lru_cache(maxsize=1024)
def _parsed(chunk: str) -> tuple[Property, ...] | None:
    """None if it is not keys and values. Nothing is converted: 007 and 12:30 stay as typed."""
    if len(_NESTING.findall(chunk)) > _MOST_NESTING:
        return None
    masked = _MEANT_AS_TEXT.sub(lambda found: found[0].translate(_MASK), chunk)
    masked = re.sub(r"(?m)^\t+", lambda tabs: "  " * len(tabs[0]), masked)
    try:
        top = yaml.compose(masked, _LOADER)
        if top is not None and not isinstance(top, yaml.MappingNode):
            return None
        found = [each for pair in (top.value if top else ()) for each in _properties(*pair)]
    except (yaml.YAMLError, RecursionError):
        return None
    return (*found, *_comments(chunk, found))


def _properties(key: yaml.Node, value: yaml.Node) -> list[Property]:
    """What is marked as secret within a value becomes a property of its own."""
    name, apart = _worded(key), list[Property]()
    if not marks_a_secret(name):
        _take_secrets(name, value, apart)
    return [_property(name, value), *apart]


def _property(key: str, value: yaml.Node) -> Property:
    if isinstance(value, yaml.SequenceNode):
        return Property(key, tuple(map(_worded, value.value)), listed=True)
    return Property(key, (_worded(value),))


def _take_secrets(key: str, node: yaml.Node, apart: list[Property]) -> None:
    """`secret: true` in an item of a list is about that item, and elsewhere about the note."""
    if isinstance(node, yaml.ScalarNode):
        return
    kept = []
    for item in node.value:
        if isinstance(node, yaml.SequenceNode):
            pairs = item.value if isinstance(item, yaml.MappingNode) else ()
            if any(_is_flag(_property(_worded(name), value)) for name, value in pairs):
                apart.append(Property(f"{key} ({_SECRET_PART})", (_worded(item),)))
                continue
            _take_secrets(key, item, apart)
        elif _is_flag(held := _property(_worded(item[0]), item[1])):
            apart.append(held)
            continue
        elif marks_a_secret(held.key) and {*map(yes_or_no, held.values)} != {False}:
            apart.append(Property(f"{key} ({_SECRET_PART})", (f"{held.key}: {_worded(item[1])}",)))
            continue
        else:
            _take_secrets(key, item[1], apart)
        kept.append(item)
    node.value = kept


def _is_flag(held: Property) -> bool:
    return withholds(held.key, held.values)


def _makes_secret(held: Property) -> bool:
    role = usual_role(held.key, in_row=False)
    is_filed = role is Meaning.TAGS and marks_a_secret(" ".join(held.values))
    return role is Meaning.SECRET or _is_flag(held) or (is_filed and "%%" not in str(held.values))


def _worded(node: yaml.Node) -> str:
    if isinstance(node, yaml.MappingNode):
        return ", ".join(f"{_worded(key)}: {_worded(value)}" for key, value in node.value)
    if isinstance(node, yaml.SequenceNode):
        return ", ".join(map(_worded, node.value))
    assert isinstance(node, yaml.ScalarNode)
    is_null = not node.style and node.value in ("null", "~")
    return "" if is_null else str(node.value).translate(_UNMASK).strip()


def _comments(chunk: str, found: list[Property]) -> Iterator[Property]:
    """No reader of the note saw a comment, so it is kept for the Narrator."""
    kept = " ".join(text for each in found for text in (each.key, *each.values))
    for comment in _COMMENT.findall(chunk):
        opening = re.split(r"[^\w ]", comment)[0].strip()
        if f"# {opening}" not in kept:
            yield Property(COMMENT_KEY, (comment.strip(),))


def _leaves_secret_open(text: str) -> bool:
    return any(end > len(text) for _, end in secret_spans(f"{text}\n\n."))
