"""Who would fight, in a planned scene, at the Table, or by name. Nothing here changes anything."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from paradox_desk.base.likeness import most_like
from paradox_desk.base.refusal import Refusal
from paradox_desk.desk.dossier import Dossier, dossier
from paradox_desk.desk.library.starter import starter
from paradox_desk.desk.party import party
from paradox_desk.rules.characters.actor import ActorInPlay, NamedFX
from paradox_desk.rules.table.state import Game, Role, Table
from paradox_desk.store.reader import Reader
from paradox_desk.store.records.entries import CAMPAIGN, SceneBuild
from paradox_desk.store.records.kinds import Kind
from paradox_desk.store.records.play import TableState
from paradox_desk.text.folding import matches, words_of
from paradox_desk.text.links import spelled_like


@dataclass(frozen=True)
class TrialCast:
    """Who would take part in a trial fight.

    Those with an Actor's sheet are on a side. `left_out` says who is not, and why.
    """

    allies: tuple[ActorInPlay, ...]
    opponents: tuple[ActorInPlay, ...]
    left_out: tuple[str, ...]
    is_paradox: bool


def planned_cast(reader: Reader, scene: str) -> TrialCast:
    """The party comes too. With one, everyone else is an opponent; else whoever is secret is."""
    plan = reader.get(SceneBuild, scene) or SceneBuild(id=scene)
    members, planned = party(reader, Game.PARADIGM), _characters(reader, _ids(plan))

    def is_opponent(who: Dossier) -> bool:
        is_secret = who.entry.secret or bool(who.build and who.build.secret)
        return who.id not in members if members else is_secret

    others = [id for id in members if id not in _ids(plan)]
    cast = _cast([(who, is_opponent(who)) for who in (*_characters(reader, others), *planned)])
    lean = sum(bool(who.agent) - bool(who.actor) for who in planned)
    return replace(cast, is_paradox=cast.is_paradox or lean > 0)


def stored_table(reader: Reader) -> Table:
    return (reader.get(TableState, CAMPAIGN) or TableState()).table


def seated_cast(reader: Reader) -> TrialCast:
    scene = stored_table(reader).scene
    seated = _characters(reader, (seat.who.id for seat in scene.seats))
    return _cast([(who, scene.role_of(who.id) is Role.OPPONENT) for who in seated])


def fighter_named(reader: Reader, name: str) -> ActorInPlay:
    """One of the campaign's characters, or else a ready-made opponent of the starter pack."""
    listed = reader.listing([Kind.CHARACTER])
    shipped = [each for each in starter().values() if each.entry.kind is Kind.CHARACTER]
    found = _characters(reader, spelled_like(name, ((each.name, each.id) for each in listed)))
    found = found or spelled_like(name, ((each.entry.name, each) for each in shipped))
    if not found:
        names = [*(each.name for each in listed), *(each.entry.name for each in shipped)]
        alike = [each for each in names if words_of(name) and matches(name, each)]
        meant = alike[0] if alike else most_like(name[:200], names)
        advice = f" Is “{meant}” meant?" if meant else ""
        raise Refusal(f"No character is named “{name[:80]}”.{advice}")
    actors = [each for each in found if each.actor]
    if not actors:
        raise Refusal(_why_not(found[0]))
    if len(actors) > 1:
        raise Refusal(f"{len(actors)} Actors are named “{name}”. Rename one, to tell them apart.")
    return _fighter(actors[0])


def _ids(plan: SceneBuild) -> list[str]:
    return [each.entry_id for each in plan.cast]


def _characters(reader: Reader, ids: Iterable[str]) -> list[Dossier]:
    found = (dossier(reader, id) for id in dict.fromkeys(ids) if reader.listed(id))
    return [each for each in found if each and each.entry.kind is Kind.CHARACTER]


def _cast(sided: list[tuple[Dossier, bool]]) -> TrialCast:
    able = [(_fighter(who), is_opponent) for who, is_opponent in sided if not _why_not(who)]
    return TrialCast(
        tuple(actor for actor, is_opponent in able if not is_opponent),
        tuple(actor for actor, is_opponent in able if is_opponent),
        tuple(filter(None, (_why_not(who) for who, _ in sided))),
        not able and any(who.agent for who, _ in sided),
    )


def _why_not(who: Dossier) -> str:
    name = who.entry.title
    if who.agent:
        return f"{name} is an Agent of Paradox. Only Paradigm's Actors have Health to fight with."
    if not who.actor:
        return f"{name} has no Actor's sheet to fight with."
    fate = who.actor.state.morality.fate
    return f"{name} is {fate}, and takes no further part in the game." if fate else ""


def _fighter(who: Dossier) -> ActorInPlay:
    assert who.actor
    return replace(who.actor, fx=tuple(NamedFX(e.entry.ref, e.fx) for e in who.owned if e.fx))
