"""The card for any entry."""

from collections.abc import Iterator
from dataclasses import replace

from paradox_desk.desk.dossier import Dossier
from paradox_desk.publish.cards.paradox import agent_card, step_card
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
from paradox_desk.publish.content.secrets import flagged, tells_secrets
from paradox_desk.publish.content.wording import (
    fact_line,
    joined,
    label_line,
    labelled,
    narrators,
    words,
)
from paradox_desk.publish.outline import EntryOutline, NamedEntry, ScenePlan
from paradox_desk.rules.characters.fx import Casting
from paradox_desk.store.reader import Reader
from paradox_desk.store.records.entries import ActorBuild, AgentBuild, Build, Fact

RULED_BLANK = Card(style=BLANK, heading=(), key="blank")


def card_of(dossier: Dossier, reader: Reader) -> Card:
    """The dossier must already be as the reader's audience may see it."""
    dossier = at_rest(dossier)
    card, outline = headed(dossier, reader), EntryOutline(reader, dossier.entry, dossier.build)
    if dossier.agent:
        card = agent_card(card, dossier, dossier.agent, reader.rulebook)
    elif dossier.actor:
        from paradox_desk.publish.cards.paradigm import actor_card

        card = actor_card(card, dossier, dossier.actor, reader.rulebook)
    elif dossier.step:
        card = step_card(card, dossier, dossier.step, reader.rulebook)
    elif dossier.fx:
        from paradox_desk.publish.cards.paradigm import fx_card

        card = fx_card(card, dossier, dossier.fx, reader.rulebook)
    elif dossier.build:
        card = replace(card, blocks=tuple(_plan(outline.plan)))
    entry = dossier.entry
    notes = tuple(prose(outline.notes, reader, entry.id))
    placed = [each for each in notes if isinstance(each, Illustration)]
    # The portrait is printed once: at the head if the notes open with it, or else in its place.
    if same := next((each for each in placed if each.picture.id == entry.picture), None):
        if same is notes[0] and not (same.stated or same.caption):
            notes = notes[1:]
        elif not dossier.build:
            card = replace(card, picture=None)
    if not (card.picture or placed or dossier.build) and (open_map := outline.open_map):
        # On a small card, a map with a part covered looks like a misprint.
        card = replace(card, picture=open_map)
    facts = tuple(particulars(outline, briefly=dossier.agent is not None))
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
    from paradox_desk.publish.cards.ritual import ritual_card

    return flagged(ritual_card(headed(dossier, reader), dossier, dossier.fx, reader.rulebook))


def headed(dossier: Dossier, reader: Reader) -> Card:
    """A card with its head, picture and foot, and nothing between them."""
    entry, outline = dossier.entry, EntryOutline(reader, dossier.entry)
    return Card(
        style=style_of(entry.kind),
        key=entry.id,
        player=player_of((dossier.owner or dossier).build),
        heading=words(entry.title),
        subheading=words(dossier.owner.entry.title) if dossier.owner else (),
        picture=outline.portrait,
        footnote=label_line(outline.tags),
        secret=tells_secrets(dossier, reader),
    )


def player_of(build: Build | None) -> str:
    if isinstance(build, AgentBuild):
        return unstyled(words(build.agent.player))
    return unstyled(words(build.actor.player)) if isinstance(build, ActorBuild) else ""


def particulars(outline: EntryOutline, *, briefly: bool = False) -> Iterator[Block]:
    """Its date, facts, relationships and aliases. `briefly` runs facts and ties together."""
    yield from labelled("Date", words(outline.entry.date or ""))
    facts = [(fact, text) for fact in outline.facts if (text := _fact(fact))]
    ties = joined(map(_named, outline.ties))
    if briefly and facts and not any(fact.boxes for fact, _ in facts):
        yield from labelled("Facts", joined((*(text for _, text in facts), ties)))
        facts, ties = [], ()
    lines = labelled("Facts", *(text for _, text in facts))
    for (fact, _), line in zip(facts, lines, strict=True):
        yield replace(line, marker="•", depth=1)
        yield from clock_of(fact)
    yield from labelled("Ties", ties)
    yield from labelled("Aliases", label_line(outline.aliases))


def _plan(plan: ScenePlan) -> Iterator[ParagraphBlock]:
    yield from labelled("Agenda", narrators(words(plan.agenda), plan.secret), role=TextRole.LEAD)
    yield from labelled("Cast", narrators(joined(map(_named, plan.cast), ", "), plan.secret))


def _named(named: NamedEntry) -> Text:
    text = joined((words(named.label), words(named.other.name, bold=True)), " ")
    return narrators(text, named.is_hidden)


def _fact(fact: Fact) -> Text:
    return narrators(fact_line(fact, words(fact.text)), fact.secret)
