"""Starts an import of the files that were chosen or dropped."""

from collections.abc import Sequence
from pathlib import Path

from paradox_desk.base.refusal import Refusal
from paradox_desk.ui.shell.workspace import Workspace


def import_paths(workspace: Workspace, paths: Sequence[Path]) -> None:
    """Show the preview for these files and folders, however they were chosen."""
    from paradox_desk.ui.exchange.import_dialog import preview

    session = workspace.session
    if not session.editable:
        raise Refusal(session.desk.campaign.read_only or "Leave the Players' View to import.")
    if paths:
        preview(workspace, paths)
