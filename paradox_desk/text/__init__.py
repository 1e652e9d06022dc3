"""The one reading of users' text."""

from paradox_desk.text.markup import (
    HIDDEN,
    Link,
    concealed,
    left_open,
    link_key,
    linkable,
    links_in,
    plain_links,
    readable,
    replace_links,
    secret_spans,
    unveiled,
    with_passage_revealed,
    without_secrets,
)

__all__ = [
    "HIDDEN",
    "Link",
    "concealed",
    "left_open",
    "link_key",
    "linkable",
    "links_in",
    "plain_links",
    "readable",
    "replace_links",
    "secret_spans",
    "unveiled",
    "with_passage_revealed",
    "without_secrets",
]
