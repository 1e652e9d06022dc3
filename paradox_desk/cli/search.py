"""`search`: the entries that hold some words."""

import json
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from paradox_desk.cli.cards import For
from paradox_desk.cli.errors import tell
from paradox_desk.cli.options import AsJson, printable
from paradox_desk.desk.secrecy.advice import HOW_TO_REVEAL, all_secret

if TYPE_CHECKING:
    from paradox_desk.store.campaign import Campaign
    from paradox_desk.store.reader import Reader


def search(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="The campaign.")],
    words: Annotated[list[str], typer.Argument(metavar="WORDS...", help="All must be there.")],
    audience: Annotated[
        For, typer.Option("--for", case_sensitive=False, help="The Narrator finds secrets too.")
    ] = For.NARRATOR,
    as_json: AsJson = False,
) -> None:
    """Search the names and text of every entry, best match first."""
    from paradox_desk.desk.entries.finding import entry_found
    from paradox_desk.store.campaign import Campaign
    from paradox_desk.store.reader import NO_LIMIT, Audience

    typed = " ".join(words)
    with Campaign(file, writing=False) as campaign:
        reader = campaign.read(Audience(audience))
        matches = reader.search(typed, NO_LIMIT)
        why_none = "" if matches else _why_none(campaign, reader)
        if as_json:
            if why_none:
                tell(why_none)
            print(json.dumps([{"name": each.name, "kind": each.kind.value} for each in matches]))
            return
        for listed in matches:
            found = entry_found(reader, listed, typed)
            print(printable(f"{found.title} ({found.label}{'' if listed.public else ', secret'})"))
            if found.snippet:
                print(f"    {printable(found.snippet)}")
    if not matches:
        print(f"Nothing matches. {why_none}".strip())


def _why_none(campaign: "Campaign", reader: "Reader") -> str:
    """It is the same whatever was sought, so that it tells players nothing of any secret."""
    from paradox_desk.store.reader import Audience

    everything = campaign.read(Audience.NARRATOR).count()
    if not reader.count():
        return all_secret(everything) if everything else ""
    is_mostly_secret = everything > 2 * reader.count()
    return f"Most entries are secret, and were not searched. {HOW_TO_REVEAL}" * is_mostly_secret
