"""Options that several commands share."""

from pathlib import Path
from typing import Annotated, Any

import typer

from paradox_desk.base.numbers import parse_whole
from paradox_desk.base.refusal import Refusal
from paradox_desk.rules.rulebook.rulebook import Rulebook
from paradox_desk.store.default_rulebook import default_rulebook

AsJson = Annotated[bool, typer.Option("--json", help="Answer in JSON.")]
Seed = Annotated[
    int | None, typer.Option(metavar="N", help="The same seed gives the same dice each time.")
]
Rules = Annotated[
    Path | None,
    typer.Option(
        "--rules", metavar="FILE", help="Use the rules of this campaign or rulebook file."
    ),
]


def load_rules(path: Path | None) -> Rulebook:
    """The rulebook that a `Rules` option names, or else the default."""
    if path is None:
        return default_rulebook()
    if path.suffix.lower() != ".pdesk":
        from paradox_desk.desk.rulebook.toml_file import read_rulebook

        return read_rulebook(path, warn=lambda said: typer.echo(printable(said), err=True))
    from paradox_desk.store.campaign import Campaign
    from paradox_desk.store.reader import Audience

    with Campaign(path, writing=False) as campaign:
        return campaign.read(Audience.PLAYERS).rulebook


def number(help: str) -> Any:
    """An option that takes a whole number as the games write it: 4, 4+, +1 or −2."""
    return typer.Option(parser=_whole_number, metavar="N", help=help)


def _whole_number(typed: str | int) -> int:
    try:
        return parse_whole(str(typed))
    except Refusal as refusal:
        raise typer.BadParameter(str(refusal)) from refusal


def printable(text: str) -> str:
    """A control character in a note must not reach the terminal."""
    return "".join(letter if letter.isprintable() else " " for letter in text)
