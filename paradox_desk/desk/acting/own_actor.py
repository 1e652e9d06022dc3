"""What only a player's own desk asks of an Actor: the damage it takes, and a stand-in's figures."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial

from paradox_desk.base.refusal import Refusal
from paradox_desk.desk.acting.action import Action
from paradox_desk.desk.acting.asking import AIM, Alternative, Asking
from paradox_desk.rules.paradigm.basics.effects import behaviour_of
from paradox_desk.rules.paradigm.behaviours.guard import guards
from paradox_desk.rules.paradigm.fight.taking_damage import MOST_DAMAGE, TakeDamage
from paradox_desk.rules.rulebook.rule import on_offer
from paradox_desk.rules.table.machine import Move, Play
from paradox_desk.rules.table.stand_ins import FOE, FRIEND, MOST_WICKED, WICKED, TypedFigure

_HIGHEST = 30
Figures = tuple[TypedFigure, ...]


def actions(play: Play, who: str) -> Iterator[Action]:
    about = "One hit that the Operator announces. Protect and Guard count against it."
    yield Action("hurt", "Take Damage", partial(_hurt, play, who), about=about, verb="Take")


def ask_figures(ask: Asking, play: Play, shown_with: Callable[[Figures], object]) -> Figures:
    """Asks for each figure of a stand-in that would change what is `shown_with` it."""
    typed: list[TypedFigure] = []
    with suppress(Refusal):
        usual = shown_with(())
        for ref, whose in ((FOE, "Foe's"), (FRIEND, "Friend's")):
            figures = list(_figures(play, ref.id))
            if shown_with(tuple(_another(each) for _, each, _ in figures)) == usual:
                continue
            used = [each for each in figures if shown_with((_another(each[1]),)) != usual]
            for name, figure, most in used:
                key = f"{ref.id} {figure.key}"
                level = ask.number(key, f"{whose} {name}", 0, most, figure.level)
                typed.append(TypedFigure(ref.id, figure.key, level))
    return tuple(typed)


def _figures(play: Play, id: str) -> Iterator[tuple[str, TypedFigure, int]]:
    """Each with its name, and the most that it can be."""
    stand_in = play.actors[id]
    for trait in on_offer(play.rulebook.paradigm.traits):
        yield trait.name, TypedFigure(id, trait.key, stand_in.actor.level(trait)), _HIGHEST
    yield "Wicked", TypedFigure(id, WICKED, stand_in.state.morality.wicked), MOST_WICKED


def _another(figure: TypedFigure) -> TypedFigure:
    step = -1 if figure.key == WICKED and figure.level else 1
    return TypedFigure(figure.who, figure.key, figure.level + step)


def _hurt(play: Play, who: str, ask: Asking) -> Move:
    guarded = (ref for each in guards(play) for ref in each.magic.others if ref.id in play.actors)
    if others := [Alternative(each.id, each.name) for each in dict.fromkeys(guarded)]:
        who = ask.one(AIM, "At", [Alternative(who, play.ref(who).name), *others])
    damage, special = ask.number("damage", "Damage", 1, MOST_DAMAGE, 1), ""
    if any(behaviour_of(each.behaviour).is_help for each in play.actors[who].state.magic):
        special = ask.words("special", "A Special Defense that it gets past, if any")
    return TakeDamage(who, damage, special)
