"""Every way out to the other people at the table."""

from functools import partial

from paradox_desk.desk.purpose import Whom
from paradox_desk.publish.deck import Output
from paradox_desk.ui.exchange.export_dialog import ExportDialog
from paradox_desk.ui.exchange.send_dialog import SendDialog
from paradox_desk.ui.exchange.ways_dialog import WayOn, WaysDialog
from paradox_desk.ui.print_view.chooser import Chooser
from paradox_desk.ui.print_view.view import PrintView
from paradox_desk.ui.shell.workspace import Workspace


def offer_to_share(workspace: Workspace) -> None:
    session, ids = workspace.session, workspace.chosen_ids
    is_narrators = session.serves(Whom.NARRATOR)
    send = partial(_send, workspace)
    ways: dict[str, WayOn] = {}
    if is_narrators and session.editable:
        what = "A file for each player, with their character, awards and your rulebook."
        ways["Players' Files…"] = WayOn("send", what, partial(send, as_narrator=True))
    if is_narrators:
        ways["A Site…"] = WayOn(
            "link",
            "One web page to read on a phone, with the recap, cards and maps.",
            lambda: ExportDialog(workspace, {}, is_a_site=True).open(),
        )
        ways["A Booklet…"] = WayOn(
            "rulebook",
            "All that the players know, to print or as a PDF.",
            lambda: _chooser(workspace).start_with([], Output.BOOKLET),
        )
        ways["A Handout…"] = WayOn(
            "note",
            "The open entry as a page to pass across the table.",
            lambda: _chooser(workspace).start_with(ids, Output.HANDOUT),
        )
    elif session.editable:
        what = "A file with your character, to pass on by mail or chat."
        ways["Send to the Narrator…"] = WayOn("send", what, partial(send, as_narrator=False))
    ways["Cards…"] = WayOn(
        "print",
        "Notecards of the open entry, or of anything else.",
        lambda: _chooser(workspace).start_with(ids),
    )
    ways["Changed Cards…"] = WayOn(
        "history",
        "Only those that are new or changed since they were printed.",
        lambda: _chooser(workspace).start_with_changed(),
    )
    if is_narrators and session.editable:
        what = "If you are a player: a file with your character, secrets included."
        ways["Send to the Narrator…"] = WayOn("inbox", what, partial(send, as_narrator=False))
    about = "What goes to players holds no secret." if is_narrators else "What will you hand over?"
    WaysDialog(workspace, "Share", about, ways).open()


def _send(workspace: Workspace, *, as_narrator: bool) -> None:
    SendDialog(workspace, as_narrator=as_narrator).open()


def _chooser(workspace: Workspace) -> Chooser:
    view = workspace.tabs.open_tool(PrintView)
    view.take_keyboard()
    return view.chooser
