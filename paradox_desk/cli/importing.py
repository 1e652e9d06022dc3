"""`import`: take notes, a spreadsheet or a JSON file into a campaign."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated

import typer

from paradox_desk.base.refusal import Refusal
from paradox_desk.cli.options import printable


def import_files(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="The campaign.")],
    sources: Annotated[
        list[Path],
        typer.Argument(
            metavar="SOURCE...",
            help="Notes, Word documents, spreadsheets, a folder or zip of those, or JSON.",
        ),
    ],
    secret: Annotated[
        bool | None,
        typer.Option(
            "--secret/--visible",
            help="Whether players may see what is new. Outside notes and rows are secret unless "
            "--visible, and Paradox Desk's own exports keep what they say unless --secret.",
        ),
    ] = None,
    only: Annotated[
        list[str] | None,
        typer.Option(metavar="NAME", help="Take just this entry, even if it would be left out."),
    ] = None,
    update_matches: Annotated[
        bool,
        typer.Option(
            "--update-matches",
            help="Where a note may be a new version of an entry, update that entry. "
            "Otherwise both are kept.",
        ),
    ] = False,
    encoding: Annotated[
        str | None,
        typer.Option(metavar="NAME", help="For text that is not Unicode, such as Mac-Roman."),
    ] = None,
    split: Annotated[
        int,
        typer.Option(
            metavar="LEVELS",
            min=0,
            max=6,
            help="Split Word documents at this many levels of heading.",
        ),
    ] = 0,
    heading_row: Annotated[
        int | None,
        typer.Option(
            metavar="ROW", min=0, help="The row of spreadsheets' headings, or 0 for none."
        ),
    ] = None,
) -> None:
    """Merge in notes, spreadsheets or JSON files: all of them, or on any error none."""
    from paradox_desk.desk.desk import Desk
    from paradox_desk.desk.secrecy.advice import HOW_TO_REVEAL
    from paradox_desk.exchange.importing import Choices, carry_out, has_outside_notes, plan_import
    from paradox_desk.exchange.sources import read_sources
    from paradox_desk.exchange.tables.headings import EVERY_TABLE, HeadingAnswer
    from paradox_desk.store.campaign import Campaign

    headings = {} if heading_row is None else {EVERY_TABLE: HeadingAnswer(heading_row)}
    with Campaign(file, writing=True) as campaign:
        if campaign.read_only:
            raise Refusal(campaign.read_only)
        desk = Desk(campaign)
        with _progress_line() as progress:
            read = read_sources(
                sources, progress, encoding=encoding, split=split, headings=headings
            )
            choices = Choices(secret=secret, only=only or ())
            plan = plan_import(desk, read, choices, progress)
            if update_matches and plan.report.unaccepted_matches:
                choices.updates = set(plan.report.unaccepted_matches)
                plan = plan_import(desk, read, choices, progress)
            carry_out(desk, plan, progress)
    report = plan.report
    for line in report.lines():
        print(printable(line))
    if not all(each.ticked for each in report.outcomes):
        print("To take an entry that was left out, import again with --only NAME.")
    if read.headings.questions and heading_row is None:
        print("To take another row for the headings, give --heading-row ROW, or 0 for none.")
    if report.unaccepted_matches:
        print("Next time, add --update-matches to update likely matches and not keep both.")
    if secret is None and has_outside_notes(read) and report.new_secrets:
        print(f"Notes and rows come in secret unless you add --visible. {HOW_TO_REVEAL}")
    print(f"{'Nothing to change in' if plan.is_empty else 'Imported'} {report.summary}")


@contextmanager
def _progress_line() -> Iterator[Callable[[str, int, int], None]]:
    """On a terminal only. Ctrl+C stops the import, and nothing is stored."""
    is_watched = bool(sys.stderr and sys.stderr.isatty())

    def show(said: str) -> None:
        if is_watched:
            print(f"\r{said:40}\r", end="", file=sys.stderr, flush=True)

    try:
        yield lambda doing, done, total: show(f"{doing} {done:,} of {total:,}" if total else doing)
    finally:
        show("")
