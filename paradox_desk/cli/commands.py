"""The subcommands. Each imports what is slow to load only when it runs."""

from collections.abc import Callable
from pathlib import Path
from typing import Annotated

import typer

from paradox_desk import __version__
from paradox_desk.base.refusal import Refusal
from paradox_desk.cli import (
    cards,
    check,
    cost,
    dice,
    exporting,
    fight,
    importing,
    new,
    playtest,
    ritual,
    search,
    self_test,
)
from paradox_desk.cli.errors import INTERRUPTED, tell
from paradox_desk.cli.window import open_window

PROGRAM = "paradox-desk"


def _self_test() -> None:
    """Check this install: open every view and dialog on temporary campaigns, and exit."""
    self_test.self_test(run_command)


COMMANDS: dict[str, Callable[..., None]] = {
    "new": new.new,
    "odds": dice.odds,
    "roll": dice.roll,
    "cost": cost.cost,
    "ritual": ritual.ritual,
    "fight": fight.fight,
    "playtest": playtest.playtest,
    "cards": cards.cards,
    "import": importing.import_files,
    "export": exporting.export,
    "search": search.search,
    "check": check.check,
    "self-test": _self_test,
}

app = typer.Typer(
    add_completion=False,
    rich_markup_mode=None,
    pretty_exceptions_enable=False,
    subcommand_metavar="[FILE | COMMAND ...]",
    context_settings={"help_option_names": ["--help", "-h"]},
)
for _name, _command in COMMANDS.items():
    app.command(_name)(_command)


def _show_version(asked: bool) -> None:
    if asked:
        print(f"Paradox Desk {__version__}")
        raise typer.Exit


@app.callback()
def _options(
    version: Annotated[
        bool, typer.Option("--version", callback=_show_version, help="Show the version and exit.")
    ] = False,
) -> None:
    """Characters and campaigns for Paradox and Paradigm: True Magic.

    With no command it opens the window, on the campaign FILE or else on the last one.
    FILE --phones ADDRESS:PORT also invites phones, and prints each of the party's link.
    """


def run_command(arguments: list[str]) -> int:
    first = arguments[0]
    if first in COMMANDS or first.startswith("-"):
        try:
            return int(app(arguments, prog_name=PROGRAM, standalone_mode=False) or 0)
        except typer.TyperException as misuse:
            tell(misuse.format_message())
            return misuse.exit_code
        except typer.Abort:
            return INTERRUPTED
    path = Path(first)
    if first == path.stem and not path.exists():
        raise Refusal(
            f"“{first}” is neither a command nor a file. The commands are {', '.join(COMMANDS)}."
        )
    if len(arguments) > 1 and arguments[1].partition("=")[0] == "--phones":
        from paradox_desk.seats.addresses import parse_address

        typed = " ".join(arguments[1:]).removeprefix("--phones").lstrip("= ")
        return open_window(path, parse_address(typed))
    if len(arguments) > 1:
        raise Refusal(
            f"The window opens one FILE, and “{arguments[1]}” came after it. "
            "Put a command first, and quotes around a name with spaces."
        )
    return open_window(path)
