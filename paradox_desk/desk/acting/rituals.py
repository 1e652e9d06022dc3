"""A ritual as actions: gathering its circle, its test, and the one restart."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from paradox_desk.base.numbers import percent
from paradox_desk.desk.acting.action import Action
from paradox_desk.desk.acting.asking import Alternative, Asking
from paradox_desk.desk.event_text.wording import listed
from paradox_desk.rules.characters.actor import NamedFX
from paradox_desk.rules.paradigm.basics.effects import fx_summary
from paradox_desk.rules.paradigm.basics.magic_in_force import duration
from paradox_desk.rules.paradigm.basics.turns import are_opposed, turn_order
from paradox_desk.rules.paradigm.building.pricing import price
from paradox_desk.rules.paradigm.magic.cast import why_not_use
from paradox_desk.rules.paradigm.ritual import moves
from paradox_desk.rules.paradigm.ritual.planning import Gathering, odds_over_time, quickest_share
from paradox_desk.rules.table.machine import Move, Play
from paradox_desk.rules.table.under_way import Ritual

_TIMES_OFFERED = 16


def ritual_action(play: Play, who: str, held: NamedFX) -> Action:
    return Action(
        held.ref.id,
        f"{held.ref.name} ritual",
        partial(_gather, play, who, held),
        cost=f"{price(held.fx, play.rulebook).qi} Qi",
        about=fx_summary(held.fx, play.rulebook),
        why_not="End the fight first."
        if play.table.fight
        else why_not_use(play, play.actors[who], held),
        rule="ritual_master",
        verb="Gather the Qi",
    )


def in_the_ritual(play: Play, ritual: Ritual) -> Iterator[Action]:
    if ritual.ready:
        about = f"{ritual.cost} Qi is gathered, after {duration(ritual.minutes)}."
        yield Action(
            "test ritual", ritual.fx.name, lambda _: moves.TestRitual(), about=about, is_due=True
        )
    else:
        about = "The test failed. Restart at once, or the Qi is lost. There is no third try."
        fill = partial(_restart, play)
        yield Action(
            "restart",
            "Restart",
            fill,
            about=about,
            rule="retry_penalty",
            verb="Restart",
            is_due=True,
        )
        yield Action("give up", "Give Up", lambda _: moves.GiveUpRitual(), verb="Give Up")


def _gather(play: Play, who: str, held: NamedFX, ask: Asking) -> Move:
    cost, master = price(held.fx, play.rulebook).qi, moves.giver(play, who)
    friends = [
        moves.giver(play, id)
        for id in (each.ref.id for each in turn_order(play))
        if id != who and not are_opposed(play, who, id)
    ]
    offered = (Alternative(e.who.id, f"{e.who.name}, {e.qi} Qi") for e in friends)
    circle = ask.many("circle", "Helpers", offered)
    gives = most = max(min(master.qi, cost), 1)
    offers = tuple(
        moves.QiOffer(
            e.who.id, ask.number(f"most {e.who.id}", f"{e.who.name}, at most", 0, e.qi, e.qi)
        )
        for e in friends
        if e.who.id in circle
    )
    if circle:
        helpers = [moves.giver(play, id, offers) for id in circle]
        quickest = quickest_share(cost, master, helpers, play.rulebook)
        gives = ask.number(f"gives {offers}", "The Master gives", 1, most, quickest)
    move = moves.GatherQi(who, held.ref.id, gives, circle, offers=offers)
    move = replace(move, extra=_ask_extra(ask, play, move.plan(play)[1]))
    move = replace(move, rite=ask.words("rite", "The rite, if you like", aside=True))
    gathering, ritual = move.plan(play)
    ask.say(f"{_shares(gathering)}. It takes {duration(ritual.minutes)}.")
    if out := [each.who.name for each in gathering.left_out]:
        ask.say(f"With nobody to control them, {listed(out)} must sit out.")
    return move


def _shares(gathering: Gathering) -> str:
    shares = (gathering.master, *gathering.circle)
    return listed(f"{each.giver.who.name} gives {each.qi or 'no'} Qi" for each in shares)


def _ask_extra(ask: Asking, play: Play, unhurried: Ritual) -> int:
    odds = odds_over_time(moves.masters_test(play, unhurried), _TIMES_OFFERED, play.rulebook)
    times = (Alternative(str(n), f"{duration(n)} · {percent(chance)}") for n, chance in odds if n)
    return int(ask.one("extra", "Extra time", [Alternative("0", "None"), *times]))


def _restart(play: Play, ask: Asking) -> Move:
    rules, hardship = play.rulebook.paradigm, moves.Hardship.BOTH
    if not rules.retry_takes_both.value:
        either = (
            Alternative(moves.Hardship.PENALTY, f"−{rules.retry_penalty.value} to the test"),
            Alternative(moves.Hardship.TIME, f"{rules.retry_time.value} times the time"),
        )
        hardship = moves.Hardship(ask.one("hardship", "It takes", either))
    move = moves.RestartRitual(
        _ask_extra(ask, play, moves.RestartRitual(0, hardship).plan(play)), hardship
    )
    ask.say(f"It takes {duration(move.plan(play).minutes)}.")
    return move
