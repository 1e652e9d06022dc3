"""`new`: create a campaign."""

from pathlib import Path
from typing import Annotated

import typer


def new(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="Such as Campaign.pdesk.")],
    sample: Annotated[
        bool, typer.Option("--sample", help="Fill it with the sample campaign.")
    ] = False,
) -> None:
    """Create a campaign. It never overwrites a file."""
    from paradox_desk.desk.sample import create_sample
    from paradox_desk.store.campaign import create

    if sample:
        create_sample(file)
    else:
        create(file)
    print(f"Created “{file}”.")
