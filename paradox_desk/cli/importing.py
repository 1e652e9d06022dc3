"""`import`: take notes, a spreadsheet or a JSON file into a campaign."""

from pathlib import Path
from typing import Annotated

import typer

from paradox_desk.rules.refusal import Refusal


def import_files(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="The campaign.")],
    sources: Annotated[
        list[Path],
        typer.Argument(
            metavar="SOURCE...", help="A .json, .csv or .md file, or a folder of notes."
        ),
    ],
    secret: Annotated[bool, typer.Option("--secret", help="Make it all the Narrator's.")] = False,
) -> None:
    """Take in notes, spreadsheets or JSON files: all of them, or on any error none."""
    from paradox_desk.desk.desk import Desk
    from paradox_desk.desk.exchange.importing import Choices, carry_out, plan_import
    from paradox_desk.desk.exchange.sources import read_sources
    from paradox_desk.store.campaign import Campaign

    with Campaign(file, writing=True) as campaign:
        if campaign.read_only:
            raise Refusal(campaign.read_only)
        desk = Desk(campaign)
        plan = plan_import(desk, read_sources(sources), Choices(secret=secret))
        carry_out(desk, plan)
    for line in plan.report.lines():
        print(line)
    print(f"{'Nothing to change in' if plan.is_empty else 'Imported'} {plan.report.summary}")
