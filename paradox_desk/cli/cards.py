"""`cards`: a campaign's notecards or full pages, as a PDF or as pictures."""

from collections.abc import Sequence
from dataclasses import replace
from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from paradox_desk.base.numbers import counted
from paradox_desk.base.refusal import Refusal
from paradox_desk.cli.card_choices import Pages, Way, parse_offset, selection_of
from paradox_desk.cli.errors import tell
from paradox_desk.cli.options import number
from paradox_desk.cli.qt_libraries import start_without_display
from paradox_desk.desk.secrecy.advice import HOW_TO_REVEAL
from paradox_desk.printing.setup import USUAL_MARGIN, Duplex, Setup
from paradox_desk.printing.sizes import Paper, parse_size

if TYPE_CHECKING:
    from paradox_desk.publish.book.parts import Book
    from paradox_desk.publish.content.blocks import Card


class For(StrEnum):
    """The store's `Audience`, which cannot be imported without loading the database."""

    PLAYERS = "players"
    NARRATOR = "narrator"


def _repeated(name: str, metavar: str, help: str) -> Any:
    return typer.Option(name, metavar=metavar, help=f"{help} It can be repeated.")


def cards(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="The campaign.")],
    out: Annotated[
        Path, typer.Argument(metavar="OUT.pdf", help="The PDF, or with --png a new folder.")
    ],
    size: Annotated[
        str,
        typer.Option(
            "--size",
            metavar="SIZE",
            help="3x5, 4x6, 5x8, a6, a7, poker, tarot, or such as 63x88mm.",
        ),
    ] = "3x5",
    paper: Annotated[
        Paper | None, typer.Option(case_sensitive=False, help="The default follows the locale.")
    ] = None,
    duplex: Annotated[
        Duplex | None,
        typer.Option(case_sensitive=False, help="Double-sided, flipped on this edge."),
    ] = None,
    audience: Annotated[
        For, typer.Option("--for", case_sensitive=False, help="The Narrator's cards hold secrets.")
    ] = For.PLAYERS,
    what: Annotated[Pages, typer.Option(case_sensitive=False, help="What to print.")] = Pages.CARDS,
    kind: Annotated[
        list[str] | None, _repeated("--kind", "KIND", "Only this kind of card.")
    ] = None,
    tag: Annotated[
        list[str] | None, _repeated("--tag", "TAG", "Only entries with this tag.")
    ] = None,
    character: Annotated[
        list[str] | None, _repeated("--character", "NAME", "Only this character's cards.")
    ] = None,
    scene: Annotated[
        list[str] | None, _repeated("--scene", "NAME", "Only this scene's cards.")
    ] = None,
    case: Annotated[
        list[str] | None, _repeated("--case", "FOLDER", "A folder, and all that it calls for.")
    ] = None,
    folder: Annotated[
        list[str] | None, _repeated("--folder", "FOLDER", "Only what is in this folder.")
    ] = None,
    changed: Annotated[
        bool, typer.Option("--changed", help="Only new and out-of-date cards, by player.")
    ] = False,
    remember: Annotated[
        bool, typer.Option("--remember", help="Mark the cards as printed, in the campaign.")
    ] = False,
    copies: Annotated[int, number("How many of each.")] = 1,
    orientation: Annotated[
        Way | None, typer.Option(case_sensitive=False, help="Which way up the cards are.")
    ] = None,
    margin: Annotated[int, number("The paper's least margin, in millimetres.")] = USUAL_MARGIN,
    crop_marks: Annotated[bool, typer.Option(help="Show where to cut.")] = True,
    offset: Annotated[
        str, typer.Option(metavar="RIGHT,DOWN", help="Move the backs, in millimetres.")
    ] = "0,0",
    save_ink: Annotated[
        bool, typer.Option("--save-ink", help="Grey, with outlines for fills.")
    ] = False,
    fold: Annotated[
        bool, typer.Option("--fold", help="Lay a booklet out to be folded in half.")
    ] = False,
    png: Annotated[bool, typer.Option("--png", help="Write a picture of each card.")] = False,
) -> None:
    """Print cards, character sheets, a booklet, a handout, maps or the rules reference."""
    from paradox_desk.desk.desk import Desk
    from paradox_desk.publish.booklet import book_of
    from paradox_desk.publish.deck import Output, deck
    from paradox_desk.publish.freshness import remember_printed
    from paradox_desk.store.campaign import Campaign
    from paradox_desk.store.reader import Audience

    output, card = Output(what), parse_size(size)
    setup = Setup(
        size=card.turned(upright=orientation is Way.PORTRAIT) if orientation else card,
        duplex=duplex,
        offset=parse_offset(offset),
        margin=margin,
        crop_marks=crop_marks,
        saving_ink=save_ink,
        copies=copies,
    )
    for option, asked in {
        "--png": png,
        "--duplex": duplex,
        "--paper card": paper is Paper.CARD,
    }.items():
        if asked and not output.is_cards:
            raise Refusal(f"{option} is for cards, and --what {what} prints full pages.")
    if fold and output is not Output.BOOKLET:
        raise Refusal(f"--fold is for a booklet, and --what {what} is not one.")
    if (remember or changed) and output is not Output.CARDS:
        raise Refusal(f"Only cards are remembered as printed, and --what {what} is not.")
    with Campaign(file, writing=remember) as campaign:
        if not png:
            _require_pdf(out, file)
        if remember and campaign.read_only:
            raise Refusal(f"{campaign.read_only} Leave out --remember.")
        campaign.start_check().result()
        chosen = {"kind": kind, "tag": tag, "character": character, "scene": scene}
        chosen |= {"case": case, "folder": folder}
        selection = selection_of(campaign.read(Audience.NARRATOR), chosen, changed=changed)
        if selection.values and not output.is_of_entries:
            raise Refusal(f"--what {what} prints no entries, so it takes no --{selection.by}.")
        dealt = deck(campaign, Audience(audience), selection, output)
        held_back = f"Held back {counted(dealt.held_back, f'secret {output.noun}')}."
        if not dealt.cards:
            why = "Nothing matches." if selection.values else "It has no entries for them."
            why = "Every printed card is up to date." if changed else why
            if dealt.held_back and not changed:
                why = f"{held_back} {HOW_TO_REVEAL} For your own copy, use --for narrator."
            raise Refusal(f"“{file.name}” has no {output.noun}s to print. {why}")
        setup = _start(dealt.cards, setup, paper)
        if output.is_book:
            reader = campaign.read(Audience(audience))
            book = book_of(dealt.cards, reader, selection, output, file.stem)
            made, advice = _write_book(book, out, setup, fold=fold)
        else:
            made, advice = _write(dealt.cards, out, setup, png=png), ""
        if remember:
            remember_printed(Desk(campaign), dealt.cards, Audience(audience))
    count = (
        f"a {output}"
        if output in (Output.BOOKLET, Output.HANDOUT)
        else counted(len(dealt.cards) * (1 if png else copies), output.noun)
    )
    if audience is For.NARRATOR:
        print(f"Wrote {count} {made} to “{out}”, for the Narrator, secrets and all.{advice}")
    else:
        left_out = f" {held_back} Secret passages are left out." if output.is_of_entries else ""
        print(f"Wrote {count} {made} to “{out}”, for players.{left_out}{advice}")


def _start(cards: "Sequence[Card]", setup: Setup, paper: Paper | None) -> Setup:
    """What needs Qt: the warning of what cannot be printed, and the locale's paper."""
    start_without_display()
    from paradox_desk.printing.output.imposition import local_paper
    from paradox_desk.printing.type.glyphs import unprintable, warning_of

    if missing := unprintable(cards):
        tell(warning_of(missing))
    return replace(setup, paper=paper or local_paper())


def _write_book(book: "Book", out: Path, setup: Setup, *, fold: bool) -> tuple[str, str]:
    """How much was made, and what is left to do."""
    from paradox_desk.printing.booklet.output import lay_out_book, write_book
    from paradox_desk.printing.booklet.sheets import BookProof

    proof = lay_out_book(BookProof(book, setup, folded=fold))
    write_book(proof, out)
    made = f"on {counted(len(proof), 'side' if fold else 'page')}"
    return made, f" {proof.how_to_fold}" if fold else ""


def _write(cards: "Sequence[Card]", out: Path, setup: Setup, *, png: bool) -> str:
    from paradox_desk.printing.output.pictures import write_pngs
    from paradox_desk.printing.output.writing import write_pdf

    if png:
        return f"as {counted(write_pngs(cards, out, setup=setup), 'picture')}"
    return f"on {counted(write_pdf(cards, out, setup=setup), 'page')}"


def _require_pdf(out: Path, campaign: Path) -> None:
    if out.exists() and out.samefile(campaign):
        raise Refusal(f"“{out}” is the campaign itself. Give the PDF another name.")
    if out.suffix.lower() != ".pdf":
        raise Refusal(f"The cards are a PDF, so “{out}” must end in .pdf.")
