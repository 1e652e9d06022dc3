"""A full-page character sheet for each game, filled or blank."""

from collections.abc import Iterator
from dataclasses import replace

from paradox_desk.desk.dossier import Dossier
from paradox_desk.publish.cards.actor_sheet import actor_sheet
from paradox_desk.publish.cards.agent_sheet import agent_sheet
from paradox_desk.publish.cards.content import card_of, particulars
from paradox_desk.publish.content.blocks import Block, Card, CardShape
from paradox_desk.publish.content.card_styles import ACTOR, AGENT
from paradox_desk.publish.content.pencil import at_rest
from paradox_desk.publish.content.prose import prose
from paradox_desk.publish.content.secrets import flagged, tells_secrets
from paradox_desk.publish.content.tabulating import LEGEND, section
from paradox_desk.publish.content.wording import labelled, words
from paradox_desk.publish.outline import EntryOutline
from paradox_desk.rules.rulebook.rulebook import Rulebook
from paradox_desk.store.reader import Reader


def sheet_of(who: Dossier, reader: Reader) -> Card:
    """The dossier is an Agent's or an Actor's, as the reader's audience may see it."""
    who = at_rest(who)
    card, build = card_of(who, reader), agent_sheet if who.agent else actor_sheet
    blocks = (*build(who, reader.rulebook), *_notes(who, card, reader))
    # A sheet gives the words of each Step and FX, of which a card has only the names.
    secret = card.secret or any(tells_secrets(each, reader) for each in who.owned)
    return flagged(
        replace(
            card,
            shape=CardShape.SHEET,
            blocks=blocks,
            strips=(),
            footnote=words(LEGEND),
            secret=secret,
        )
    )


def blank_sheets(rulebook: Rulebook) -> list[Card]:
    return [
        Card(
            style=style,
            key=f"blank/{style.icon}",
            heading=words(f"{style.name} sheet"),
            subheading=words(game),
            shape=CardShape.SHEET,
            blocks=(*build(None, rulebook), section("Facts and notes")),
            footnote=words(LEGEND),
        )
        for style, game, build in (
            (AGENT, "Paradox", agent_sheet),
            (ACTOR, "Paradigm: True Magic", actor_sheet),
        )
    ]


def _notes(who: Dossier, card: Card, reader: Reader) -> Iterator[Block]:
    yield section("Facts and notes")
    yield from prose(who.entry.text, reader, who.id)
    yield from particulars(EntryOutline(reader, who.entry))
    yield from labelled("Tags", card.footnote)
