import pytest

from paradox_desk.rules import events
from paradox_desk.rules.paradox.cool import AwardCool, TapAwesome
from paradox_desk.rules.paradox.rolling import RollDice
from paradox_desk.rules.paradox.stepping import TakeStep
from paradox_desk.rules.play.scenes import BeginScene, ChooseGame, EndSession, Enter, GiveRole
from paradox_desk.rules.reasons import Ref, Words
from paradox_desk.rules.table.state import Game, Role, Seat


def seat(name, role=Role.AGENT):
    return Seat(Ref(name, name), role)


def scene(*names, game=Game.PARADOX):
    return BeginScene(Words("Roof"), Words("Get down"), tuple(map(seat, names)), game)


def test_a_new_scene_gives_two_cool_to_those_in_it_and_leaves_none_to_the_rest(stage):
    stage.agent("Ada", cool=7)
    stage.agent("Bo", cool=7)
    stage.do(scene("Ada"))
    now = stage.play.table.scene
    assert (now.title.text, now.agenda.text, now.seats) == ("Roof", "Get down", (seat("Ada"),))
    assert (stage.cool("Ada"), stage.cool("Bo")) == (2, 0)
    stage.refuses(Enter(seat("Ada")), "already in the scene")


@pytest.mark.parametrize("rolled", [False, True])
def test_an_awesome_recovers_only_after_a_scene_with_a_roll(stage, rolled):
    stage.agent("Ada", awesome=(0,))
    stage.do(TapAwesome("Ada"))
    if rolled:
        stage.do(TakeStep("Ada", "step.brute_force"))
        stage.do(RollDice(), 4, 1, 1)
    stage.do(scene("Ada"))
    assert bool(stage.play.table.sequence.resting) is not rolled


@pytest.mark.parametrize(("first", "game"), [("Ada", Game.PARADOX), ("Ann", Game.PARADIGM)])
def test_the_first_to_enter_decides_the_game(stage, first, game):
    stage.agent("Ada")
    stage.actor("Ann")
    [other] = set(Game) - {game}
    stage.do(scene(game=other))
    assert stage.play.table.game is other
    for name in sorted(("Ada", "Ann"), key=lambda name: name != first):
        stage.do(Enter(seat(name)))
        assert (stage.play.table.game, stage.last(events.CastChanged).entered) == (game, True)
    stage.do(ChooseGame(other))
    assert stage.play.table.game is other


def test_only_the_focus_is_taken_from_its_holder(stage):
    stage.agent("Ada", role=Role.OPPONENT)
    stage.agent("Bo")
    stage.do(GiveRole("Bo", Role.OPPONENT))
    assert [each.role for each in stage.play.table.scene.seats] == [Role.OPPONENT] * 2


def test_play_after_a_session_has_ended_begins_the_next(stage):
    stage.agent("Ada")
    for number in (1, 2):
        stage.do(AwardCool("Ada"))
        assert stage.last(events.SessionBegan).number == number
        stage.do(EndSession())
    stage.refuses(EndSession(), "Nothing has been played")
