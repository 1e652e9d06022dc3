"""Pictures in a text: the campaign's own, and the files that they come from and go to."""

from collections.abc import Callable
from pathlib import PurePosixPath

from paradox_desk.text.links import (
    Link,
    PlacedPicture,
    is_in_table,
    link_markup,
    references_in,
    replace_links,
    sized,
    without_brackets,
)
from paradox_desk.text.spans import spliced


def placed_pictures(text: str) -> list[PlacedPicture]:
    if "picture:" not in text:
        return []
    return [each for each in references_in(text) if isinstance(each, PlacedPicture)]


def pictures_in(text: str) -> list[str]:
    """The ids of its pictures, each once, in order."""
    return list(dict.fromkeys(each.id for each in placed_pictures(text)))


def picture_markup(
    id: str, caption: str = "", width: int | None = None, height: int | None = None
) -> str:
    return f"![{_label(caption, width, height)}](picture:{id})"


def replace_pictures(text: str, replacement: Callable[[PlacedPicture], str | None]) -> str:
    """Rewrite each picture, or leave it as it is where `replacement` gives None."""
    found = ((each.span, replacement(each)) for each in placed_pictures(text))
    return spliced(text, [(span, new) for span, new in found if new is not None])


def with_pictures(text: str, id_of: Callable[[Link], str | None]) -> str:
    """Each link to a picture's file becomes that picture, if `id_of` finds one for it."""

    def placed(link: Link) -> str | None:
        id = id_of(link) if link.is_picture else None
        if id is None:
            return None
        caption, width, height = sized(link.label)
        file = PurePosixPath(link.target)
        # Many programs write the file's name where the caption goes.
        if caption in (link.target, file.name, file.stem) or caption.endswith(file.suffix):
            caption = ""
        markup = picture_markup(id, caption, width, height)
        return markup.replace("|", "\\|") if is_in_table(text, link.span) else markup

    return replace_links(text, placed)


def with_files(text: str, file_of: Callable[[str], str | None]) -> str:
    """Each picture becomes Obsidian's embed of the file that `file_of` names for its id."""

    def embedded(picture: PlacedPicture) -> str | None:
        file = file_of(picture.id)
        if file is None:
            return None
        label = _label(picture.caption, picture.width, picture.height).removeprefix("|")
        # A plug-in's block names its picture by a plain link.
        embed, in_table = not picture.in_code, is_in_table(text, picture.span)
        return link_markup(file, label, embed=embed, in_table=in_table)

    return replace_pictures(text, embedded)


def _label(caption: str, width: int | None, height: int | None) -> str:
    size = f"|{width}x{height}" if width and height else f"|{width}" if width else ""
    return without_brackets(caption) + size
