"""Puts a roll in the log, as the dice panel does outside a scene."""

from paradox_desk.desk.acting.choosing import Nobody
from paradox_desk.desk.play.tabletop import Tabletop
from paradox_desk.rules.play.free_rolls import FreeRoll, FreeTests


def roll_step(desk, who, step, advantage, prepared, real_dice=()):
    [event] = _make(desk, FreeRoll(who, step, advantage, prepared), real_dice)
    return event


def roll_tests(desk, who, fx, series, real_dice=()):
    return _make(desk, FreeTests(who, fx, tuple(series)), real_dice)


def _make(desk, move, real_dice):
    return Nobody(Tabletop(desk, desk.current()), "").make(move, real_dice)
