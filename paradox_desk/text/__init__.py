"""The one reading of users' text."""

from paradox_desk.text.concealing import conceal, concealed, with_passage_revealed
from paradox_desk.text.links import (
    Link,
    PlacedPicture,
    link_key,
    link_markup,
    linkable,
    links_in,
    plain_links,
    replace_links,
    retargeted,
)
from paradox_desk.text.markup import left_open, readable
from paradox_desk.text.outline import Section, callouts_in, fences_in, sections_in
from paradox_desk.text.pictures import (
    picture_markup,
    pictures_in,
    placed_pictures,
    replace_pictures,
    with_files,
    with_pictures,
)
from paradox_desk.text.secrets import (
    HIDDEN,
    Passage,
    passages_in,
    secret_spans,
    unveiled,
    without_secrets,
)

__all__ = [
    "HIDDEN",
    "Link",
    "Passage",
    "PlacedPicture",
    "Section",
    "callouts_in",
    "conceal",
    "concealed",
    "fences_in",
    "left_open",
    "link_key",
    "link_markup",
    "linkable",
    "links_in",
    "passages_in",
    "picture_markup",
    "pictures_in",
    "placed_pictures",
    "plain_links",
    "readable",
    "replace_links",
    "replace_pictures",
    "retargeted",
    "secret_spans",
    "sections_in",
    "unveiled",
    "with_files",
    "with_passage_revealed",
    "with_pictures",
    "without_secrets",
]
