"""What only a player's own desk offers an Agent: what the Narrator announces, and begins."""

from collections.abc import Iterator
from functools import partial

from paradox_desk.base.numbers import percent
from paradox_desk.base.refusal import Refusal
from paradox_desk.desk.acting import steps
from paradox_desk.desk.acting.action import Action, at_once, costs
from paradox_desk.desk.acting.asking import Alternative, Asking
from paradox_desk.rules.paradox import offers
from paradox_desk.rules.paradox.announced import SidestepAnnounced, threatened
from paradox_desk.rules.play.scenes import BeginScene, EndSession, GiveRole
from paradox_desk.rules.reasons import Words
from paradox_desk.rules.rulebook.rule import on_offer
from paradox_desk.rules.table.machine import Move, Play
from paradox_desk.rules.table.state import Game, Role

_NEW = "New"


def actions(play: Play, who: str) -> Iterator[Action]:
    about = "Answer a condition that the Narrator announces."
    yield Action(
        "sidestep", "Sidestep", partial(_sidestep, play, who), about=about, verb="Sidestep"
    )
    if play.table.scene.role_of(who) is Role.FOCUS:
        yield at_once("focus", "Give Up the Focus", GiveRole(who, Role.AGENT), steps.FEATURES)
    else:
        yield at_once("focus", "Take the Focus", GiveRole(who, Role.FOCUS), steps.FEATURES)


def beginnings(play: Play) -> list[Action]:
    """A scene brings fresh Cool, and a session also the uses that come once in each."""
    scene = BeginScene(Words(), Words(), play.table.scene.seats, Game.PARADOX)
    session = EndSession() if play.table.in_session else scene
    return [
        at_once("scene", "New Scene", scene, _NEW),
        at_once("session", "New Session", session, _NEW),
    ]


def _sidestep(play: Play, who: str, ask: Asking) -> Move:
    conditions = (each for each in on_offer(play.rulebook.paradox.conditions) if not each.is_own)
    condition = ask.one(
        "threat", "Against", (Alternative(e.key, e.name, e.text) for e in conditions)
    )
    costly = ask.tick("costly", "It costs more Cool to sidestep")
    step = threatened(play, who, condition, costly=costly)
    offered = {e.step.key: e for e in offers.sidestep_offers(play, step) if e.who == who}
    ways = (
        Alternative(
            key, f"{e.step.ref.name} · {costs(e.price) or 'Free'} · {percent(e.chance)}", e.why_not
        )
        for key, e in offered.items()
    )
    if not (key := ask.one("with", "With", ways)):
        raise Refusal("No Step can be used as a Sidestep.")
    return SidestepAnnounced(who, condition, costly, steps.sidestep_with(play, offered[key], ask))
