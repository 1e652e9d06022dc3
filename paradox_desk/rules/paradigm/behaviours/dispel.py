"""Dispel: it ends one FX on its subject, in force or waiting, of no more levels than it can."""

from paradox_desk.rules.characters.fx import levels_of
from paradox_desk.rules.paradigm.basics.effects import Behaviour, Landing
from paradox_desk.rules.paradigm.basics.magic_in_force import end_magic
from paradox_desk.rules.paradigm.basics.things import disenchant, end_waiting, is_on, magic_on
from paradox_desk.rules.reasons import Ref


class Dispel(Behaviour):
    needs_figure = at_once = helps_its_caster = True
    can_last = False

    def play(self, landing: Landing) -> None:
        for subject in landing.subjects:
            self.play_on(subject, landing)

    def play_on(self, thing: Ref, landing: Landing) -> None:
        play, most = landing.play, landing.effect.amount * landing.pick.level

        waiting = [each for each in play.table.waiting if each.on.id == thing.id]
        found = [(m.fx_levels or m.levels, m.sheet, m.outlay) for m in magic_on(play, thing.id)]
        found += ((levels_of(each.held.fx), each.held.ref.id, each.outlay) for each in waiting)
        fitting = [
            (levels, sheet, outlay)
            for levels, sheet, outlay in found
            if levels <= most and sheet != landing.held.ref.id and landing.aim.ends in ("", sheet)
        ]
        if not fitting:
            landing.fail(
                thing, "It finds no FX that it can end, which leaves the rest to the Operator"
            )
            return
        ended = max(fitting, key=lambda each: each[0])[1:]
        landing.tell(thing, landing.summary)
        if thing.id in play.actors:
            end_magic(play, thing.id, lambda each: (each.sheet, each.outlay) == ended)
        disenchant(play, lambda each: is_on(each, thing.id) and (each.sheet, each.outlay) == ended)
        end_waiting(play, lambda each: each in waiting and (each.held.ref.id, each.outlay) == ended)


BEHAVIOUR = Dispel()
