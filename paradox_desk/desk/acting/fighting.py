"""What an Actor can do without magic: attacks, manoeuvres and tests."""

from collections.abc import Iterator
from functools import partial

from paradox_desk.desk.acting.action import OWN, Action, Remedy
from paradox_desk.desk.acting.aims import ask_call, ask_foe, ask_metres, likeliest_foe, people
from paradox_desk.desk.acting.asking import AIM, Alternative, Asking
from paradox_desk.desk.acting.free import ask_test
from paradox_desk.desk.play.arming import arm
from paradox_desk.rules.paradigm.basics.equipment import weapons_of
from paradox_desk.rules.paradigm.basics.sight import can_see
from paradox_desk.rules.paradigm.basics.turns import why_not_attack
from paradox_desk.rules.paradigm.fight.attacks import Attack, Cover, Fire, TakeTest
from paradox_desk.rules.paradigm.fight.grappling import BreakFree, Disarm, Grapple, seizable
from paradox_desk.rules.paradigm.fight.manoeuvres import Dodge, Look
from paradox_desk.rules.paradigm.fight.servants import AttackServant, servants_of
from paradox_desk.rules.paradigm.fight.tethers import HandOn, TakeTether
from paradox_desk.rules.paradigm.turn_order import PassTurn
from paradox_desk.rules.play.free_rolls import free_test, trait_lines
from paradox_desk.rules.reasons import Line
from paradox_desk.rules.rulebook.paradigm import Weapon
from paradox_desk.rules.rulebook.rule import on_offer
from paradox_desk.rules.table.machine import Move, Play

MOVES, WEAPONS = "Other moves", "Other weapons"


def attacks(play: Play, who: str) -> Iterator[Action]:
    """Its weapons, after whatever a hold or a Cover calls for."""
    fight = play.table.fight
    if fight and fight.holds_on(who):
        free = partial(_break_free, who)
        yield Action("free", "Break Free", free, rule="grappling", is_due=True)
    if fight and fight.stance(who).covering:
        about = f"It hits {play.ref(fight.stance(who).covering).name} with no test, and no action."
        yield Action(
            "fire",
            "Fire",
            lambda _: Fire(who),
            about=about,
            rule="covering",
            verb="Fire",
            is_due=True,
        )
    attack = partial(Action, why_not=why_not_attack(play, who), takes_the_turn=True)
    for each in reversed(weapons_of(play, who)):
        fill, cost = partial(_attack, play, who, each), f"{each.dice} damage"
        yield attack(each.key, each.name, fill, cost=cost, rule=each.key)


def other_weapons(play: Play, who: str) -> Iterator[Action]:
    """Those that are not on its sheet, which the Operator can add."""
    actor = play.actors[who]
    at_hand = {*actor.actor.weapons, *(each.key for each in weapons_of(play, who))}
    for each in on_offer(play.rulebook.paradigm.weapons):
        if each.key not in at_hand and not each.unarmed:
            yield Action(
                each.key,
                each.name,
                partial(_attack, play, who, each),
                WEAPONS,
                each.dice,
                why_not=f"{actor.ref.name} carries no {each.name}.",
                rule=each.key,
                remedy=Remedy("Add It to the Sheet", partial(arm, id=who, weapon=each.key)),
            )


def manoeuvres(play: Play, who: str) -> Iterator[Action]:
    move = partial(Action, group=MOVES, takes_the_turn=True)
    yield Action("test", "Any test", partial(_test, play, who), rule="test_dice")
    if play.table.fight:
        yield move("pass", "Pass", lambda _: PassTurn(who), group=OWN, rule="combat", verb="Pass")
    yield move("dodge", "Dodge", lambda _: Dodge(who), rule="dodge_bonus", verb="Dodge")
    yield move("grapple", "Grapple", partial(_grapple, play, who), rule="grappling")
    yield move("disarm", "Disarm", partial(_disarm, play, who), rule="grappling")
    yield move("tether", "Take a Tether", partial(_take_tether, play, who), rule="tethers")
    if any(each.ranged for each in weapons_of(play, who)):
        yield move("cover", "Cover", partial(_cover, play, who), rule="covering")
    if play.actors[who].state.tethers:
        fill = partial(_hand_on, play, who)
        yield move("hand_on", "Hand On a Tether", fill, rule="tethers", verb="Hand On")
    if not all(can_see(play, who, id) for id in play.actors):
        yield Action("look", "Look", partial(_look, play, who), rule="effect.fade")


def _break_free(who: str, ask: Asking) -> Move:
    return BreakFree(who, ask_call(ask))


def _test(play: Play, who: str, ask: Asking) -> Move:
    attributes, skills = trait_lines(play.actors[who], play.rulebook)

    def offered(lines: list[Line]) -> list[Alternative]:
        return [Alternative(each.label, f"{each.label} {each.amount}") for each in lines]

    attribute = ask.one("attribute", "Attribute", offered(attributes))
    skill = ask.one("skill", "Skill", [Alternative("", "No skill"), *offered(skills)])
    lines = [each for each in attributes if each.label == attribute][:1]
    lines += [each for each in skills if each.label == skill][:1]
    bonus, against, opposed = ask_test(ask, lines)
    return TakeTest(who, free_test(lines, bonus, against, opposed=opposed))


def _attack(play: Play, who: str, weapon: Weapon, ask: Asking) -> Move:
    subject = ask_foe(ask, play, who)
    servants = servants_of(play.actors[subject]) if subject else []
    theirs = [Alternative(str(place), each.fx.name) for place, each in enumerate(servants)]
    servant = ask.one("servant", "Hit", [Alternative("", "Them"), *theirs])
    metres, call = ask_metres(ask, play) if weapon.ranged else 0, ask_call(ask)
    if servant:
        return AttackServant(who, subject, weapon.key, int(servant), metres, call)
    return Attack(who, subject, weapon.key, metres, call)


def _grapple(play: Play, who: str, ask: Asking) -> Move:
    return Grapple(who, ask_foe(ask, play, who), ask_call(ask))


def _disarm(play: Play, who: str, ask: Asking) -> Move:
    subject = ask_foe(ask, play, who)
    held: list[Alternative] = []
    if subject:
        held += (Alternative(each.key, each.name) for each in reversed(seizable(play, subject)))
        tethers = play.actors[subject].state.tethers
        held += (Alternative(each.id, f"Their Tether to {each.name}") for each in tethers)
    return Disarm(who, subject, ask.one("what", "Take", held), ask_call(ask))


def _take_tether(play: Play, who: str, ask: Asking) -> Move:
    subject = ask_foe(ask, play, who)
    found = ask.tick("found", "It is found, or given", narrators=True)
    return TakeTether(who, subject, not found, ask_call(ask))


def _cover(play: Play, who: str, ask: Asking) -> Move:
    ranged = (Alternative(e.key, e.name) for e in reversed(weapons_of(play, who)) if e.ranged)
    subject, weapon = ask_foe(ask, play, who), ask.one("weapon", "With", ranged)
    return Cover(who, subject, weapon, ask_metres(ask, play), ask_call(ask))


def _hand_on(play: Play, who: str, ask: Asking) -> Move:
    held = (Alternative(each.id, each.name) for each in play.actors[who].state.tethers)
    return HandOn(
        who, ask.one(AIM, "To", people(play, who)), ask.one("what", "The Tether to", held)
    )


def _look(play: Play, who: str, ask: Asking) -> Move:
    unseen = (each for each in people(play, who) if not can_see(play, who, each.value))
    return Look(who, ask.one(AIM, "For", unseen, likeliest_foe(play, who)), ask_call(ask))
