"""`cards`: a campaign's notecards as a PDF."""

from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from paradox_desk.cli.errors import tell
from paradox_desk.cli.qt_libraries import start_without_display
from paradox_desk.rules.numbers import counted
from paradox_desk.rules.refusal import Refusal

_MOST_NAMED = 20


class For(StrEnum):
    """The store's `Audience`, which cannot be imported without loading the database."""

    PLAYERS = "players"
    NARRATOR = "narrator"


def cards(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="The campaign.")],
    out: Annotated[Path, typer.Argument(metavar="OUT.pdf", help="The PDF to write.")],
    audience: Annotated[
        For, typer.Option("--for", case_sensitive=False, help="The Narrator's cards hold secrets.")
    ] = For.PLAYERS,
) -> None:
    """Print every entry as a 3x5 inch card, one to a page."""
    from paradox_desk.desk.cards.deck import deck
    from paradox_desk.store.campaign import Campaign
    from paradox_desk.store.reader import Audience

    with Campaign(file, writing=False) as campaign:
        _require_pdf(out, file)
        campaign.start_check().result()
        dealt = deck(campaign, Audience(audience))
    held_back = f"Held back {counted(dealt.held_back, 'secret card')}."
    if not dealt.cards:
        why = f"{held_back} Use --for narrator." if dealt.held_back else "It has no entries."
        raise Refusal(f"“{file.name}” has no cards to print. {why}")

    start_without_display()
    from paradox_desk.printing.glyphs import unprintable
    from paradox_desk.printing.output import write_pdf

    if missing := unprintable(dealt.cards):
        named = [f"{each} (U+{ord(each[0]):04X})" for each in missing[:_MOST_NAMED]]
        more = f" and {len(missing) - _MOST_NAMED} more" if missing[_MOST_NAMED:] else ""
        tell(f"No font here can print {', '.join(named)}{more}. Each prints as a box or a blank.")
    pages = write_pdf(dealt.cards, out)
    wrote = f"Wrote {counted(len(dealt.cards), 'card')} on {counted(pages, 'page')} to “{out}”"
    if audience is For.PLAYERS:
        print(f"{wrote}, for players. {held_back}")
    else:
        print(f"{wrote}, for the Narrator, secrets and all.")


def _require_pdf(out: Path, campaign: Path) -> None:
    if out.exists() and out.samefile(campaign):
        raise Refusal(f"“{out}” is the campaign itself. Give the PDF another name.")
    if out.suffix.lower() != ".pdf":
        raise Refusal(f"The cards are a PDF, so “{out}” must end in .pdf.")
