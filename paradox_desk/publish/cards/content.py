"""The card for any entry."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from paradox_desk.desk.dossier import Dossier
from paradox_desk.desk.story.recap_story import whole_text
from paradox_desk.publish.cards.paradigm import actor_card, fx_card
from paradox_desk.publish.cards.paradox import agent_card, step_card
from paradox_desk.publish.cards.ritual import ritual_card
from paradox_desk.publish.content.blocks import (
    Block,
    Card,
    Divider,
    Illustration,
    ParagraphBlock,
    Text,
    TextRole,
    unstyled,
)
from paradox_desk.publish.content.card_styles import BLANK, style_of
from paradox_desk.publish.content.pencil import at_rest, clock_of
from paradox_desk.publish.content.prose import prose
from paradox_desk.publish.content.secrets import flagged, rulebook_for, tells_secrets
from paradox_desk.publish.content.wording import joined, labelled, narrators, words
from paradox_desk.rules.characters.fx import Casting
from paradox_desk.store.reader import Reader
from paradox_desk.store.records.entries import (
    ActorBuild,
    AgentBuild,
    Build,
    Entry,
    Fact,
    Label,
    Map,
    Mention,
    SceneBuild,
)
from paradox_desk.store.records.pictures import Picture

RULED_BLANK = Card(style=BLANK, heading=(), key="blank")


def card_of(dossier: Dossier, reader: Reader) -> Card:
    """The dossier must already be as the reader's audience may see it."""
    dossier = at_rest(dossier)
    card = headed(dossier, reader)
    if dossier.agent:
        card = agent_card(card, dossier, dossier.agent, rulebook_for(reader))
    elif dossier.actor:
        card = actor_card(card, dossier, dossier.actor, rulebook_for(reader))
    elif dossier.step:
        card = step_card(card, dossier, dossier.step, rulebook_for(reader))
    elif dossier.fx:
        card = fx_card(card, dossier, dossier.fx, rulebook_for(reader))
    elif isinstance(dossier.build, SceneBuild):
        card = replace(card, blocks=tuple(_plan(dossier.build, reader)))
    entry = dossier.entry
    notes = tuple(prose(whole_text(reader, entry), reader, entry.id))
    placed = [each for each in notes if isinstance(each, Illustration)]
    # The portrait is printed once: at the head if the notes open with it, or else in its place.
    if same := next((each for each in placed if each.picture.id == entry.picture), None):
        if same is notes[0] and not (same.stated or same.caption):
            notes = notes[1:]
        elif not dossier.build:
            card = replace(card, picture=None)
    if not (card.picture or placed or dossier.build):
        card = replace(card, picture=_open_map(entry.id, reader))
    facts = tuple(particulars(entry, reader, briefly=dossier.agent is not None))
    if dossier.actor:
        parts = [(*card.blocks, *notes, *facts)]
    else:
        parts = [card.blocks, (*notes, *facts)] if dossier.agent else [card.blocks, notes, facts]
    blocks = [block for part in parts if part for block in (Divider(), *part)]
    return flagged(replace(card, blocks=tuple(blocks[1:])))


def ritual_card_of(dossier: Dossier, reader: Reader) -> Card | None:
    """None unless it is an FX that is cast by Ritual."""
    dossier = at_rest(dossier)
    if dossier.fx is None or dossier.fx.casting is not Casting.RITUAL:
        return None
    return flagged(ritual_card(headed(dossier, reader), dossier, dossier.fx, rulebook_for(reader)))


def headed(dossier: Dossier, reader: Reader) -> Card:
    """A card with its head, picture and foot, and nothing between them."""
    entry = dossier.entry
    picture = reader.get(Picture, entry.picture) if entry.picture else None
    return Card(
        style=style_of(entry.kind),
        key=entry.id,
        player=player_of((dossier.owner or dossier).build),
        heading=words(entry.title),
        subheading=words(dossier.owner.entry.title) if dossier.owner else (),
        picture=picture,
        footnote=_labels(entry.tags),
        secret=tells_secrets(dossier, reader),
    )


def player_of(build: Build | None) -> str:
    if isinstance(build, AgentBuild):
        return unstyled(words(build.agent.player))
    return unstyled(words(build.actor.player)) if isinstance(build, ActorBuild) else ""


def particulars(entry: Entry, reader: Reader, *, briefly: bool = False) -> Iterator[Block]:
    """Its date, facts, relationships and aliases. `briefly` runs facts and ties together."""
    yield from labelled("Date", words(entry.date or ""))
    facts = [(fact, text) for fact in entry.facts if (text := _fact(fact))]
    ties = joined(_mentioned(each, reader, each.label, each.secret) for each in entry.relationships)
    if briefly and facts and not any(fact.boxes for fact, _ in facts):
        yield from labelled("Facts", joined((*(text for _, text in facts), ties)))
        facts, ties = [], ()
    lines = labelled("Facts", *(text for _, text in facts))
    for (fact, _), line in zip(facts, lines, strict=True):
        yield replace(line, marker="•", depth=1)
        yield from clock_of(fact)
    yield from labelled("Ties", ties)
    yield from labelled("Aliases", _labels(entry.aliases))


def _open_map(id: str, reader: Reader) -> Picture | None:
    """Its map, if players may see all of it. On a small card a cover looks like a misprint."""
    stored = reader.get(Map, id)
    picture = reader.get(Picture, stored.picture) if stored and not stored.secret else None
    return picture if picture and not picture.covers else None


def _plan(scene: SceneBuild, reader: Reader) -> Iterator[ParagraphBlock]:
    cast = joined((_mentioned(each, reader) for each in scene.cast), ", ")
    yield from labelled("Agenda", narrators(words(scene.agenda), scene.secret), role=TextRole.LEAD)
    yield from labelled("Cast", narrators(cast, scene.secret))


def _mentioned(mention: Mention, reader: Reader, label: str = "", secret: bool = False) -> Text:
    other = reader.listed(mention.entry_id)
    if other is None:
        return ()
    text = joined((words(label), words(other.name, bold=True)), " ")
    return narrators(text, secret or not other.public)


def _fact(fact: Fact) -> Text:
    text = words(fact.text)
    if text and fact.contested:
        text = joined((text, words("(contested)", bold=True, italic=True)), " ")
    if text and fact.date:
        text = joined((words(f"{fact.date}:", quiet=True), text), " ")
    return narrators(text, fact.secret)


def _labels(labels: Iterable[Label]) -> Text:
    return joined(narrators(words(label.text), label.secret) for label in labels)
