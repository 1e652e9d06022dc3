"""What the Print view says about a job."""

from paradox_desk.base.numbers import counted
from paradox_desk.desk.secrecy.advice import HOW_TO_REVEAL, NOTHING_REVEALED
from paradox_desk.printing.sizes import Paper
from paradox_desk.publish.deck import Output
from paradox_desk.publish.selection import By
from paradox_desk.store.reader import Audience
from paradox_desk.ui.print_view.print_run import PrintRun


def summary(run: PrintRun, audience: Audience) -> str:
    if not run.finished and run.book is not None:
        return f"{counted(len(run.book.typeset.pages), 'page')} so far…"
    if not run.finished and run.cards:
        return f"{counted(len(run.cards), run.output.noun)} so far…"
    if run.proof is None or not run.cards:
        return ""
    press = run.proof.press
    what = counted(len(run.cards) * press.setup.copies, run.output.noun)
    if run.output in (Output.BOOKLET, Output.HANDOUT):
        what = counted(press.setup.copies, run.output)
    said = f"{what} on {counted(len(run.proof), 'page')}"
    if run.book is not None and run.book.folded:
        sheets = counted(len(run.proof) // 2, "sheet")
        said = f"{what} on {sheets}. {run.book.how_to_fold.removesuffix('.')}"
    if press.grid and press.setup.paper is not Paper.CARD:
        said += f", up to {press.grid.count} to a page"
    if audience is Audience.NARRATOR:
        return f"{said}. Secrets are included."
    return f"{said}. {_held_back(run)}".strip()


def why_empty(run: PrintRun, way: By) -> str:
    """And what to do about it."""
    if run.dealt:
        return "Nothing is ticked. Tick what you want in the list."
    if way is By.CHANGED:
        return "Nothing has changed since the cards were printed."
    if run.dealing.held_back:
        return f"{_held_back(run)} Choose Narrator to print secrets. {HOW_TO_REVEAL}"
    if run.dealing.asked_by is Audience.PLAYERS:
        return f"There is nothing here for players to print. {NOTHING_REVEALED}"
    if run.output is Output.SHEETS:
        return "There is no Agent or Actor in this choice. Choose others, or print blank sheets."
    if run.output is Output.MAPS:
        return "There is no map in this choice. Make one under View › Map."
    if way is By.CASE:
        return "A case is a folder that holds scenes. Put some in one, or choose another way."
    if run.output.is_book:
        return "There is nothing written in this choice yet. Empty entries are left out."
    if way is By.EVERYTHING:
        return "There are no cards yet. Add an entry, or print blank cards."
    return "There are no cards in this choice. Choose others."


def _held_back(run: PrintRun) -> str:
    count = run.dealing.held_back
    return f"{counted(count, f'secret {run.output.noun}')} held back." if count else ""
