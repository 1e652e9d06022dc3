"""Promise 5: nobody is immune to a pistol."""

from collections.abc import Generator, Iterator
from contextlib import suppress
from random import Random

from paradox_desk.base.refusal import Refusal
from paradox_desk.rules.analysis.playtest.builds import best_weapon, example_of, flags, rules_behind
from paradox_desk.rules.analysis.playtest.fighters import fighter
from paradox_desk.rules.analysis.playtest.findings import Check, Finding, Measure, Promise, Report
from paradox_desk.rules.analysis.playtest.variations import Variations
from paradox_desk.rules.analysis.simulation import arsenal
from paradox_desk.rules.analysis.simulation.lineup import line_up
from paradox_desk.rules.analysis.simulation.preparing import Day, seated
from paradox_desk.rules.characters.actor import ActorInPlay
from paradox_desk.rules.paradigm.basics.turns import next_to_act
from paradox_desk.rules.paradigm.fight.attacks import Attack
from paradox_desk.rules.paradigm.fight.manoeuvres import Look
from paradox_desk.rules.paradigm.turn_order import BeginFight, EndTurn, PassTurn
from paradox_desk.rules.rulebook.rulebook import Rulebook
from paradox_desk.rules.table.dice_source import DiceSource
from paradox_desk.rules.table.machine import Move, Play, advance

SHOTS = 400
"""Enough for a shot that hits only on the best throw of the usual dice."""
_SAGE = "will 10, ritual 4, body 3, reflex 3, mind 1"
_DEFENCES = (
    ("Bullet-proof ritualist", _SAGE, "armour"),
    ("Self-guarding sage", _SAGE, "aegis"),
    ("Armoured guardian", _SAGE, "armour", "aegis"),
    ("High flyer", _SAGE, "wings"),
    ("Unseen sage", _SAGE, "fade"),
    ("Bullet dodger", "reflex 10, body 3, will 3, mind 1"),
)


def _run(rulebook: Rulebook, random: Random) -> Iterator[Report]:
    pistol = best_weapon(rulebook, ranged=True, heavy=False)
    if pistol is None:
        yield Measure(Promise.BEST_BEATABLE, "These rules have no ranged weapon to be immune to.")
        return
    gunman = fighter(rulebook, "Gunman", "ranged 5, reflex 5, body 4, mind 3", "gun")
    tricks, tried, immune = Variations(rulebook, random).tricks, 0, list[ActorInPlay]()
    for place, (name, levels, *held) in enumerate(_DEFENCES):
        who = fighter(rulebook, name, levels, "", *((e.title(), tricks.get(e)) for e in held))
        if not any(flags(who, rulebook)):
            tried += 1
            shots = _shots(who, gunman, pistol.key, rulebook, random)
            for hurt in shots:
                yield place / len(_DEFENCES)
                if hurt:
                    break
            else:
                immune.append(who)
    hurts = f"{tried - len(immune)} of {tried}"
    said = f"A {pistol.name} hurts {hurts} builds that were made to be proof against it."
    yield Measure(Promise.BEST_BEATABLE, said)
    if immune:
        text = f"With a day to prepare, it takes {SHOTS} shots and loses no Health."
        title = f"A legal build is immune to a {pistol.name}"
        rules = tuple(key for who in immune for key in rules_behind(who, rulebook))
        yield Finding(Promise.BEST_BEATABLE, title, text, rules, tuple(map(example_of, immune)))


def _shots(
    who: ActorInPlay, gunman: ActorInPlay, weapon: str, rulebook: Rulebook, random: Random
) -> Generator[bool, None, None]:
    """Whether each hurts. Each is the first shot of a fight, once the target has had an action."""
    day, source = Day(seated(line_up([who], [gunman]), rulebook), random), DiceSource(random)
    for _ in day.steps():
        yield False
    target, shooter, metres = who.ref.id, gunman.ref.id, rulebook.paradigm.usual_distance.value

    def after(play: Play, *moves: Move) -> Play:
        for move in moves:
            with suppress(Refusal):
                play, _ = advance(play, move, source)
        return play

    ready = after(day.play, BeginFight())
    at_hand = arsenal.at_hand(ready, target, arsenal.known_fx(ready, target))
    defences = [each.move for each in arsenal.aids(ready, target, target, at_hand)]
    while actor := next_to_act(ready):
        ready = after(ready, *defences * (actor.ref.id == target), PassTurn(actor.ref.id))
    ready = after(ready, EndTurn(keep=(target,)))
    for _ in range(SHOTS):
        shot = Attack(shooter, target, weapon, metres)
        play = after(ready, PassTurn(target), Look(shooter, target), shot, EndTurn())
        yield play.actors[target].state.damage > 0


CHECK = Check("Shooting at those who would be immune", _run, 1)
