"""What becomes of files that are chosen for import, or dropped on the window."""

from collections.abc import Sequence
from pathlib import Path

from paradox_desk.base.refusal import Refusal
from paradox_desk.desk.entries.pictures import set_portrait
from paradox_desk.pictures.formats import is_picture_name
from paradox_desk.store.campaign import SUFFIX
from paradox_desk.store.records.pictures import Picture
from paradox_desk.ui.exchange.importing import import_paths
from paradox_desk.ui.shell.files import Files
from paradox_desk.ui.shell.workspace import Workspace


def take_files(files: Files, workspace: Workspace | None, paths: Sequence[Path]) -> None:
    """A campaign opens, a picture goes on the open entry, and the rest is offered for import."""
    only = paths[0] if len(paths) == 1 else None
    if only and only.suffix.lower() == SUFFIX:
        files.open(only)
    elif workspace is None:
        if only and (only.suffix.lower() == ".toml" or is_picture_name(only)):
            raise Refusal("Open a campaign first, or make a new one.")
        from paradox_desk.ui.welcome.beginnings import bring_in

        bring_in(files.window, paths)
    elif only and only.suffix.lower() == ".toml":
        from paradox_desk.ui.rulebook.view import RulebookView

        workspace.tabs.open_tool(RulebookView).changes.import_file(only)
    elif only and only.is_file() and is_picture_name(only):
        if workspace.view is None:
            raise Refusal("Open the entry that the picture is for, and drop it again.")
        set_portrait(workspace.session.desk, workspace.view.id, Picture.at(only))
    elif files.has_the_sample and only and _is_from_a_narrator(workspace, only):
        from paradox_desk.ui.welcome.beginnings import bring_in

        bring_in(files.window, paths)  # It would change the sample's rules.
    else:
        import_paths(workspace, paths)


def _is_from_a_narrator(workspace: Workspace, path: Path) -> bool:
    from paradox_desk.exchange.importing import takes_as_a_player
    from paradox_desk.exchange.sources import read_sources

    documents = read_sources([path]).documents if path.suffix.lower() == ".json" else ()
    return any(takes_as_a_player(workspace.session.desk, each, True) for each in documents)
