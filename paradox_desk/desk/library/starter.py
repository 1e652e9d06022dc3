"""The pack that ships with the program. It is read where it lies, and is in no campaign."""

import json
from dataclasses import replace
from functools import cache
from typing import TypeVar

from paradox_desk.assets import RESOURCES
from paradox_desk.desk.dossier import Dossier
from paradox_desk.store.records.codec import adapter
from paradox_desk.store.records.entries import BUILDS, ActorPlay, Entry, Record

R = TypeVar("R", bound=Record)
STARTER = RESOURCES / "packs" / "starter.json"


@cache
def starter() -> dict[str, Dossier]:
    """By id, with the opponents' own Steps and FX."""
    # The importer would first build its model of every record and event, which takes a while.
    records = json.loads(STARTER.read_bytes())["records"]

    def read(kind: type[R]) -> dict[str, R]:
        found = map(adapter(kind).validate_python, records.get(kind.__name__, ()))
        return {each.id: each for each in found}

    builds = {id: build for kind in BUILDS for id, build in read(kind).items()}
    plays = read(ActorPlay)
    alone = {id: Dossier(entry, builds[id], plays.get(id)) for id, entry in read(Entry).items()}
    return {
        id: replace(
            each,
            owner=alone.get(each.entry.owner or ""),
            owned=tuple(one for one in alone.values() if one.entry.owner == id),
        )
        for id, each in alone.items()
    }
