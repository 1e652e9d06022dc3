"""The one reading of users' text."""

from paradox_desk.text.concealing import (
    conceal,
    concealed,
    with_empty_passage,
    with_its_marks,
    with_passage_revealed,
)
from paradox_desk.text.links import (
    Link,
    PlacedPicture,
    WebLink,
    link_key,
    link_markup,
    linkable,
    links_in,
    plain_links,
    replace_links,
    retargeted,
)
from paradox_desk.text.outline import Section, callouts_in, fences_in, part_of, sections_in
from paradox_desk.text.page import Lead, Page
from paradox_desk.text.parsing import parse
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
from paradox_desk.text.words import field_runs, plain_words, readable, searchable_words

__all__ = [
    "HIDDEN",
    "Lead",
    "Link",
    "Page",
    "Passage",
    "PlacedPicture",
    "Section",
    "WebLink",
    "callouts_in",
    "conceal",
    "concealed",
    "fences_in",
    "field_runs",
    "link_key",
    "link_markup",
    "linkable",
    "links_in",
    "parse",
    "part_of",
    "passages_in",
    "picture_markup",
    "pictures_in",
    "placed_pictures",
    "plain_links",
    "plain_words",
    "readable",
    "replace_links",
    "replace_pictures",
    "retargeted",
    "searchable_words",
    "secret_spans",
    "sections_in",
    "unveiled",
    "with_empty_passage",
    "with_files",
    "with_its_marks",
    "with_passage_revealed",
    "with_pictures",
    "without_secrets",
]
