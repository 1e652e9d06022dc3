"""`import`: take notes, a spreadsheet or a JSON file into a campaign."""

from pathlib import Path
from typing import Annotated

import typer

from paradox_desk.cli.options import printable
from paradox_desk.cli.qt_libraries import require_qt
from paradox_desk.rules.refusal import Refusal


def import_files(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="The campaign.")],
    sources: Annotated[
        list[Path],
        typer.Argument(
            metavar="SOURCE...", help="A .json, .csv or .md file, or a folder of notes."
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
        typer.Option(metavar="NAME", help="Take just this character or entry from a JSON file."),
    ] = None,
) -> None:
    """Take in notes, spreadsheets or JSON files: all of them, or on any error none."""
    from paradox_desk.desk.desk import Desk
    from paradox_desk.desk.exchange.import_conflicts import narrowed, sheets_at_risk
    from paradox_desk.desk.exchange.importing import Choices, carry_out, plan_import
    from paradox_desk.desk.exchange.sources import read_sources
    from paradox_desk.store.campaign import Campaign

    with Campaign(file, writing=True) as campaign:
        if campaign.read_only:
            raise Refusal(campaign.read_only)
        desk, read = Desk(campaign), read_sources(sources, fit=_fitted)
        if only:
            if read.notes:
                raise Refusal("--only is for JSON files. Import notes and spreadsheets without it.")
            read.documents = [narrowed(each, only) for each in read.documents]
        plan = plan_import(desk, read, Choices(secret=secret))
        if read.documents and (names := sheets_at_risk(campaign, read.documents, plan.edit)):
            raise Refusal(
                f"Nothing was imported. That is a whole campaign, and would replace work done here "
                f"on {', '.join(f'“{name}”' for name in names)}. Name each sheet to take with "
                "--only NAME, or import it in the window, which shows the changes first."
            )
        carry_out(desk, plan)
    for line in plan.report.lines():
        print(printable(line))
    print(f"{'Nothing to change in' if plan.is_empty else 'Imported'} {plan.report.summary}")


def _fitted(picture: bytes) -> bytes:
    """Qt is loaded only for an import that has pictures."""
    require_qt()
    from paradox_desk.printing.shrinking import fitted

    return fitted(picture)
