"""The card for any entry."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from paradox_desk.desk.cards.blocks import Block, Card, Divider, Text
from paradox_desk.desk.cards.paradigm import actor_card, fx_card
from paradox_desk.desk.cards.paradox import agent_card, step_card
from paradox_desk.desk.cards.prose import prose
from paradox_desk.desk.cards.secrets import tells_secrets
from paradox_desk.desk.cards.suits import suit_of
from paradox_desk.desk.cards.wording import joined, labelled, narrators, words
from paradox_desk.desk.dossier import Dossier
from paradox_desk.store.reader import Reader
from paradox_desk.store.records import Entry, Fact, Label, Picture


def card_of(dossier: Dossier, reader: Reader) -> Card:
    """The dossier must already be as the reader's audience may see it."""
    entry, rulebook = dossier.entry, reader.rulebook
    picture = reader.get(Picture, entry.picture) if entry.picture else None
    card = Card(
        suit=suit_of(entry.kind),
        heading=words(entry.title),
        subheading=words(dossier.owner.entry.title) if dossier.owner else (),
        picture=picture.data if picture else None,
        footnote=_labels(entry.tags),
        secret=tells_secrets(dossier, reader),
    )
    if dossier.agent:
        card = agent_card(card, dossier, dossier.agent, rulebook)
    elif dossier.actor:
        card = actor_card(card, dossier, dossier.actor, rulebook)
    elif dossier.step:
        card = step_card(card, dossier, dossier.step, rulebook)
    elif dossier.fx:
        card = fx_card(card, dossier, dossier.fx, rulebook)
    parts = (card.blocks, tuple(prose(entry.text)), tuple(_facts_and_aliases(entry)))
    blocks = [block for part in parts if part for block in (Divider(), *part)]
    return replace(card, blocks=tuple(blocks[1:]))


def _facts_and_aliases(entry: Entry) -> Iterator[Block]:
    for fact in labelled("Facts", *map(_fact, entry.facts)):
        yield replace(fact, marker="•", depth=1)
    yield from labelled("Aliases", _labels(entry.aliases))


def _fact(fact: Fact) -> Text:
    text = words(fact.text)
    if text and fact.contested:
        text = joined((text, words("(contested)", bold=True, italic=True)), " ")
    return narrators(text, fact.secret)


def _labels(labels: Iterable[Label]) -> Text:
    return joined(narrators(words(label.text), label.secret) for label in labels)
