"""`export`: a campaign as a site, JSON, CSV or a folder of notes."""

from pathlib import Path
from typing import Annotated

import typer

from paradox_desk.base.numbers import counted
from paradox_desk.cli.cards import For


def export(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="The campaign.")],
    out: Annotated[
        Path,
        typer.Argument(
            metavar="OUT", help="A new .html, .json or .csv file, or else a new folder."
        ),
    ],
    audience: Annotated[
        For, typer.Option("--for", case_sensitive=False, help="The Narrator's copy holds secrets.")
    ],
) -> None:
    """Write a campaign as a site in one file, JSON, CSV or Markdown notes. It never overwrites.

    Only JSON keeps deeds, Cool, approvals, the log and the rulebook.
    """
    from paradox_desk.exchange.exporting import Format, export, select, why_nothing
    from paradox_desk.store.campaign import Campaign
    from paradox_desk.store.reader import Audience

    with Campaign(file, writing=False) as campaign:
        campaign.start_check().result()
        selection = select(campaign, Audience(audience))
        export(selection, out, Format.of(out), warn=print)
    wrote = f"Wrote {counted(len(selection.ids), 'entry', 'entries')} to “{out}”"
    if audience is For.PLAYERS:
        held_back = counted(selection.held_back, "secret entry", "secret entries")
        print(f"{wrote}, for players. Held back {held_back}.")
        if selection.held_back and not selection.ids:
            print(why_nothing(selection))
    else:
        print(f"{wrote}, for the Narrator, secrets and all.")
