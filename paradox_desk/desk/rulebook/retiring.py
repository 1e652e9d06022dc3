"""A retired attribute or skill stays on the Actors who have it, even at its ordinary level."""

from collections.abc import Sequence
from dataclasses import replace

from paradox_desk.rules.characters.actor import Actor
from paradox_desk.rules.rulebook.paradigm import Trait
from paradox_desk.rules.rulebook.rulebook import Rulebook
from paradox_desk.store.edits import Change
from paradox_desk.store.reader import Reader
from paradox_desk.store.records.entries import ActorBuild


def retiring_traits(old: Rulebook, new: Rulebook) -> list[Trait]:
    """Those that everyone has by the old rules, and nobody starts with by the new."""
    retired = {each.key for each in new.paradigm.traits if each.retired}
    return [each for each in old.paradigm.traits if each.key in retired and each.ordinary]


def keeping(actor: Actor, traits: Sequence[Trait]) -> Actor:
    for trait in traits:
        actor = actor.with_level(trait.key, actor.level(trait))
    return actor


def kept_levels(reader: Reader, old: Rulebook, new: Rulebook) -> list[Change]:
    """The changes that write those levels on every sheet, in the trash too."""
    traits = retiring_traits(old, new)
    builds = list(reader.every(ActorBuild).values()) if traits else []
    return [Change(each, replace(each, actor=keeping(each.actor, traits))) for each in builds]
