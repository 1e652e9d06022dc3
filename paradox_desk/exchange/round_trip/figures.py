"""A character's figures in play, as they pass from the Narrator's campaign to a player's."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from paradox_desk.desk.dossier import Dossier
from paradox_desk.desk.event_text.wording import listed
from paradox_desk.rules.characters.actor import ActorInPlay
from paradox_desk.rules.rulebook.rulebook import Rulebook
from paradox_desk.rules.table.held_qi import qi_in_magic
from paradox_desk.rules.table.state import Table
from paradox_desk.store.reader import Reader
from paradox_desk.store.records.entries import CAMPAIGN, ActorBuild, ActorPlay, AgentPlay, Record
from paradox_desk.store.records.play import TableState
from paradox_desk.text import readable


def clock_of(reader: Reader) -> int:
    return (reader.get(TableState, CAMPAIGN) or TableState()).table.clock


def later_by(record: Record, turns: int) -> Record:
    """Each campaign has its own clock, so a file counts the end of magic from when it was made."""
    if not isinstance(record, ActorPlay):
        return record
    magic = tuple(
        each if each.until is None else replace(each, until=each.until + turns)
        for each in record.state.magic
    )
    return replace(record, state=replace(record.state, magic=magic))


def as_taken_home(records: Sequence[Record], narrator: Reader) -> Iterator[Record]:
    """The players' `records`, with what their own desk cannot work out without the Table.

    That is the Cool of a scene for an Agent who is in none, and how much of an Actor's Qi is held
    by magic that is not sent.
    """
    table = (narrator.get(TableState, CAMPAIGN) or TableState()).table
    sent = {
        e.id: replace(e.state, qi_held_elsewhere=0) for e in records if isinstance(e, ActorPlay)
    }
    everyone = narrator.every(ActorPlay).items() if sent else ()
    states = {id: each.state for id, each in everyone if narrator.listed(id)}
    for each in records:
        if isinstance(each, AgentPlay) and not table.scene.role_of(each.id):
            cool = narrator.rulebook.paradox.scene_cool.value
            yield replace(each, state=replace(each.state, cool=each.state.cool or cool))
        elif isinstance(each, ActorPlay):
            held = min(qi_in_magic(each.id, table, states), each.state.qi_spent)
            elsewhere = max(held - qi_in_magic(each.id, Table(), sent), 0)
            yield replace(each, state=replace(each.state, qi_held_elsewhere=elsewhere))
        else:
            yield each


def differences(
    here: Dossier, build: Record | None, sent: Record, rulebook: Rulebook
) -> Iterator[str]:
    """Each figure that the Narrator's file changes. `build` is the character's after the import."""
    ours, theirs = {}, {}
    if isinstance(sent, AgentPlay) and isinstance(here.play, AgentPlay):
        ours, theirs = _of_an_agent(here.play), _of_an_agent(sent)
    elif isinstance(sent, ActorPlay) and isinstance(build, ActorBuild) and here.actor:
        ours = _of_an_actor(here.actor, here, rulebook)
        theirs = _of_an_actor(ActorInPlay(here.entry.ref, build.actor, sent.state), here, rulebook)
    for name, figure in ours.items():
        if figure != theirs[name]:
            yield f"{name} {figure} here, {theirs[name]} in the Narrator's file."


def _of_an_agent(play: AgentPlay) -> dict[str, object]:
    awesome = play.state.awesome
    tapped = f" ({sum(map(bool, awesome))} tapped)" if any(awesome) else ""
    return {"Cool": play.state.cool, "Awesome": f"{len(awesome)}{tapped}"}


def _of_an_actor(actor: ActorInPlay, here: Dossier, rulebook: Rulebook) -> dict[str, object]:
    magic = sorted({readable(each.fx.name) for each in actor.state.magic})
    return {
        "Health": actor.health(rulebook),
        "Qi": actor.qi(rulebook),
        "Qi held elsewhere:": actor.state.qi_held_elsewhere,
        "Moral score": actor.state.morality.score,
        **{f"Uses of {readable(e.entry.title)}:": actor.uses_of(e.id) for e in here.owned},
        "In force:": listed(magic) or "nothing",
    }
