"""Options that several commands share."""

import re
from typing import Annotated, Any

import typer

AsJson = Annotated[bool, typer.Option("--json", help="Answer in JSON.")]

_WHOLE = re.compile(r"([+-]?\d{1,30})\+?")


def number(help: str) -> Any:
    """An option that takes a whole number as the games write it: 4, 4+, +1 or −2."""
    return typer.Option(parser=_whole_number, metavar="N", help=help)


def _whole_number(typed: str | int) -> int:
    whole = _WHOLE.fullmatch(str(typed).strip().replace("−", "-"))
    if whole is None:
        raise typer.BadParameter(f"“{str(typed)[:40]}” is not a whole number.")
    return int(whole[1])
