"""Giving an Actor a weapon in the middle of play."""

from dataclasses import replace

from paradox_desk.desk.desk import Desk
from paradox_desk.store.records.entries import ActorBuild


def arm(desk: Desk, id: str, weapon: str) -> None:
    def armed(build: ActorBuild) -> ActorBuild:
        return replace(build, actor=build.actor.with_weapon(weapon, carried=True))

    desk.revise("Change Equipment", ActorBuild, id, armed)
