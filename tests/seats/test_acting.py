"""Choosing, being let go and rolling, from a phone."""

import re
from dataclasses import replace

import pytest

from paradox_desk.desk.acting.venues import Venue
from paradox_desk.desk.entries.editing import set_approved, set_secret
from paradox_desk.desk.play.jots import jot
from paradox_desk.rules.characters.picks import Pick
from paradox_desk.rules.events import Rolled, TestRolled
from paradox_desk.rules.paradigm.basics.turns import next_to_act, turn_order
from paradox_desk.rules.paradigm.magic.cast import Cast
from paradox_desk.rules.paradigm.turn_order import BeginFight, EndTurn, PassTurn
from paradox_desk.rules.paradox.whole_step import RollStep, StepFooting
from paradox_desk.rules.play.gauges import Adjust, Gauge
from paradox_desk.rules.reasons import total
from paradox_desk.store.records.entries import ActorBuild, Entry, FXBuild

JAGGER, OKORO, VALE = "Agent Jagger", "Agent Okoro", "Lucian Vale"
ROOK, GREY = "Tamsin Rook", "Proctor Grey"
FORCE, WINS, LOSES = "step.brute_force", "6 8 10", "1 1 1"
HINDER = "step.help_hinder_other"


def rolls(room):
    return [each.event for each in room.desk.current().log(50, kinds=[Rolled]) if not each.struck]


def barred(phone):
    """By name, what each barred action says."""
    return {each.b.text: each.small.text for each in phone.part("act").select(".barred")}


def until_it_is_the_turn_of(room, name):
    if not room.tabletop.play.table.fight:
        room.tabletop.make(BeginFight())
    while (due := next_to_act(room.tabletop.play).ref.id) != room.id(name):
        room.tabletop.make(PassTurn(due))


def test_a_step_waits_for_the_narrators_call_and_then_for_the_players_dice(heron):
    phone, before = heron.phone(JAGGER).sit(), len(rolls(heron))
    phone.choose(FORCE, aim=heron.id(VALE), call="3")
    assert "Waiting for the Narrator" in phone.part("act").text
    assert "call" not in heron.choices.held[0].answers
    heron.let_go(call="-1")
    assert "Narrator's call−1" in phone.part("act").text
    assert len(rolls(heron)) == before

    assert "takes 3 dice" in phone.ask("choose", phone.form(FORCE, "6")).text
    phone.choose(FORCE, WINS, call="3", aim=heron.id(OKORO))
    step = heron.tabletop.play.table.sequence.step
    assert (step.attempt.call, step.result.dice) == (-1, (6, 8, 10))
    assert [each.name for each in step.subjects] == [VALE]
    assert heron.desk.undo_name.endswith(f"by {JAGGER}")
    heron.desk.undo()
    assert len(rolls(heron)) == before


def test_a_resend_acts_once_and_a_stale_page_not_at_all(heron):
    heron.hosting.let_seats_roll(True)
    jagger, okoro = heron.phone(JAGGER).sit(), heron.phone(OKORO).sit()
    sent, stale, before = jagger.form(FORCE, WINS, aim=""), okoro.form(FORCE), len(rolls(heron))
    jot(heron.desk, "Writing is not play, so it makes no page stale.")
    assert [jagger.ask("choose", sent).status for _ in range(2)] == [204, 409]
    assert "moved on" in okoro.ask("choose", stale).text
    assert len(rolls(heron)) == before + 1


def test_a_sidestep_is_asked_on_the_phone_of_whoever_it_falls_on(heron):
    jagger, okoro = heron.phone(JAGGER).sit(), heron.phone(OKORO).sit()
    okoro.choose(FORCE)
    heron.tabletop.make(
        RollStep(heron.id(VALE), FORCE, StepFooting(), (heron.id(OKORO),)), (6, 8, 10)
    )
    assert not heron.choices.held, "The Step that was chosen must not become a Sidestep."
    assert f"Waiting for {OKORO}" in jagger.part("act").text
    assert not jagger.actions()
    assert okoro.state()["due"]
    assert not any(":" in name for name in okoro.actions()), "A friend's Step is not theirs."
    follows = okoro.part("act").select_one("[data-pick=accept] small").text
    assert f"Harm happens. The Narrator may note “Hurt” on {OKORO}." in follows
    okoro.choose("accept")
    assert heron.tabletop.play.table.sequence.unsettled is None

    hinder = RollStep(heron.id(VALE), HINDER, StepFooting(), (heron.id(OKORO),), hinder=True)
    heron.tabletop.make(hinder, (6, 8, 10))
    assert f"{OKORO} loses 1 Advantage on the next roll." in okoro.part("act").text


def test_cool_is_spent_from_the_winners_phone(heron):
    heron.hosting.let_seats_roll(True)
    jagger, okoro = heron.phone(JAGGER).sit(), heron.phone(OKORO).sit()
    jagger.choose(FORCE, WINS, aim=heron.id(OKORO))
    okoro.choose("accept")
    cool = heron.tabletop.play.agent(heron.id(JAGGER)).state.cool
    prices = {each.b.text: each.span.text for each in jagger.part("act").select(".action")}
    assert prices["One More Target"] == "Costs 1 Cool"
    assert (prices["Buy an Awesome"], prices["Burn an Awesome"]) == ("Costs 5 Cool", "Gains 4 Cool")
    assert "Buy an Awesome" in barred(jagger)
    jagger.choose(jagger.actions()["One More Target"], aim=heron.id(VALE))
    assert heron.tabletop.play.agent(heron.id(JAGGER)).state.cool == cool - 1


def test_a_choice_lapses_if_it_is_withdrawn_or_the_narrator_rolls_for_them(heron):
    phone = heron.phone(JAGGER).sit()
    phone.choose(FORCE)
    assert phone.ask("withdraw", phone.form("")).status == 204
    assert not heron.choices.held
    phone.choose(FORCE)
    heron.let_go()
    heron.tabletop.make(RollStep(heron.id(JAGGER), FORCE, StepFooting()), (6, 8, 10))
    assert not heron.choices.held


def test_in_a_fight_a_phone_waits_for_its_turn(van):
    van.hosting.let_seats_roll(True)
    rook, agnes = van.phone(ROOK).sit(), van.phone("Sister Agnes").sit()
    until_it_is_the_turn_of(van, ROOK)
    assert "look through your actions" in agnes.part("act").text
    assert agnes.actions().keys() - barred(agnes) == {"Any test"}
    assert barred(agnes)["Pass"] == "Wait for your turn."
    assert "Pistol" not in agnes.actions()
    assert "% to win" in agnes.look_at("grapple", aim=van.id(ROOK)).text
    assert "Pass" not in barred(rook)
    venue = van.hosting.choices.venue(van.id("Sister Agnes"))
    marked = [each for each in venue.actions() if each.takes_the_turn]
    assert len(marked) > 5
    assert not any(venue.ready(each, {}).move for each in marked)
    assert "Wait for your turn" in agnes.ask("choose", agnes.form("pass")).text
    rook.choose("pass")
    assert van.id(ROOK) in van.tabletop.play.table.fight.acted


def test_a_phone_says_which_real_dice_a_step_takes_once_it_may_roll(heron):
    phone = heron.phone(JAGGER).sit()
    assert "Real dice" not in phone.look_at(FORCE).text
    phone.choose(FORCE)
    heron.let_go()
    assert "with spaces between: d6 d8 d10." in phone.part("act").text


def test_a_phone_says_whose_dice_an_attack_takes_and_which_follow(van):
    van.hosting.let_seats_roll(True)
    phone = van.phone("Sister Agnes").sit()
    form = phone.look_at(phone.actions()["Fist"], aim=van.id(GREY))
    assert "your d6 d6, then their d6 d6. The desk rolls what follows" in form.text
    assert "every die: 4 to hit, then 1 for damage." in form.text


def test_a_phone_names_the_aim_of_a_choice_and_says_why_a_roll_went_as_it_did(heron):
    phone = heron.phone(JAGGER).sit()
    phone.choose(FORCE, aim=heron.id(VALE))
    assert "You chose Brute Force, at Lucian Vale." in phone.part("act").text
    heron.let_go()
    assert "You chose Brute Force, at Lucian Vale." in phone.part("act").text
    phone.choose(FORCE, WINS)
    assert "2 Cool from extra successes" in phone.part("latest").text


def test_a_phone_keeps_its_own_last_roll_when_another_follows(heron):
    jagger, okoro = heron.phone(JAGGER).sit(), heron.phone(OKORO).sit()
    heron.tabletop.make(RollStep(heron.id(JAGGER), FORCE, StepFooting()), (6, 8, 0))
    assert rolls(heron)[-1].result.dice == (6, 8, 10)
    assert not jagger.part("yours").text
    heron.tabletop.make(RollStep(heron.id(OKORO), FORCE, StepFooting()), (6, 1, 1))
    assert "Agent Okoro: Brute Force" in jagger.part("latest").text
    assert "Agent Jagger: Brute Force · Won · +2 Cool" in jagger.part("yours").text
    assert "Okoro" not in jagger.part("yours").text
    assert not okoro.part("yours").text


def test_a_second_healing_in_a_fight_is_aimed_elsewhere_and_warned_of(van):
    phone, rook = van.phone("Sister Agnes").sit(), van.id(ROOK)
    van.tabletop.make(Adjust(rook, Gauge.HEALTH, -19))
    until_it_is_the_turn_of(van, "Sister Agnes")
    nurse = phone.actions()["Night Nurse"]
    assert phone.look_at(nurse).select_one("[checked]")["value"] == rook
    van.tabletop.make(Cast(van.id("Sister Agnes"), nurse, (rook,)))
    van.tabletop.make(EndTurn(), (6, 6, 1, 1, 1))
    until_it_is_the_turn_of(van, "Sister Agnes")
    warning = f"{ROOK} was healed in this fight, and cannot be healed again."
    assert warning not in phone.look_at(nurse).text
    assert warning in phone.look_at(nurse, aim=rook).text


def test_whoever_began_the_turn_hidden_is_offered_no_attack_unless_the_cause_is_secret(van):
    phone, rook = van.phone(ROOK).sit(), van.id(ROOK)
    until_it_is_the_turn_of(van, ROOK)
    fade = phone.actions()["Fade"]
    van.tabletop.make(Cast(rook, fade, (rook,)), (6, 6))
    van.tabletop.make(EndTurn())
    until_it_is_the_turn_of(van, ROOK)
    assert "cannot attack in a turn begun hidden" in barred(phone)["Blade"]
    set_secret(van.desk, [fade], True)
    assert "Blade" not in barred(phone)


def test_a_fight_is_listed_in_turn_order_with_how_hurt_a_foe_looks(van):
    phone = van.phone(ROOK).sit()
    van.tabletop.make(BeginFight())
    van.tabletop.make(Adjust(van.id(GREY), Gauge.HEALTH, -1))
    order = [each.ref.name for each in turn_order(van.tabletop.play)]
    rows = phone.part("scene").select(".row")[: len(order)]
    assert [each.b.text for each in rows] == order
    assert rows[order.index(GREY)].small.text == "hurt"
    set_secret(van.desk, [van.id(GREY)], True)
    assert GREY not in phone.part("scene").text


def test_a_cast_with_no_roll_is_told_and_its_qi_shows_as_held(van):
    van.hosting.let_seats_roll(True)
    phone = van.phone("Sister Agnes").sit()
    assert "held" not in phone.part("figures").text
    blessing = phone.actions()["Blessing"]
    phone.choose(blessing, aim=van.id(ROOK))
    assert "Blessing" in phone.part("latest").text
    assert "32 held: Qi tied up in magic." in phone.part("figures").text
    assert "Right 3: Moral standing." in phone.part("figures").text
    van.desk.revise("Hide", Entry, blessing, lambda e: replace(e, secret=True))
    assert "held" not in phone.part("figures").text


@pytest.mark.parametrize("unasked", [False, True])
def test_nothing_on_a_phone_depends_on_a_secret_sheet(van, unasked):
    van.hosting.let_seats_roll(unasked)
    phone, grey = van.phone(ROOK).sit(), van.id(GREY)

    def seen():
        forms = [phone.look_at(key, aim=grey) for key in phone.actions().values()]
        return phone.state()["parts"], list(map(str, forms))

    def mighty(build):
        actor = build.actor
        for trait in van.desk.rulebook.paradigm.traits:
            actor = actor.with_level(trait.key, 9)
        return replace(build, actor=actor)

    before = seen()
    van.desk.revise("Edit", ActorBuild, grey, mighty)
    assert seen() == before
    assert "%" not in phone.look_at("grapple", aim=grey).text
    assert "% to win" in phone.look_at("grapple", aim=van.id("Sister Agnes")).text


def test_a_roll_for_or_against_a_secret_sheet_does_not_give_its_figures(van):
    van.hosting.let_seats_roll(True)
    phone, agnes, grey = van.phone("Sister Agnes").sit(), van.id("Sister Agnes"), van.id(GREY)
    phone.choose(phone.actions()["Fist"], "6 6 1 1 2", aim=grey)
    [*_, told] = (e.event for e in van.hosting.players.reader.log(9, kinds=[TestRolled]))
    assert (told.result.needed, total(told.result.test.against)) == (0, 0)
    assert re.fullmatch(r"Won · \d+", phone.part("latest").select_one(".outcome").text)
    assert "What it had to meet is secret" in phone.part("latest").text

    until_it_is_the_turn_of(van, GREY)
    venue = Venue(van.tabletop, grey)
    [fist] = (each for each in venue.actions() if each.name == "Fist")
    venue.make(venue.ready(fist, {"aim": (agnes,)}).move, (6, 6, 1, 1, 2))
    latest = phone.part("latest")
    assert latest.div["class"] == ["roll"]
    assert re.fullmatch(r"Won against −?\d+", latest.select_one(".outcome").text)
    assert re.match(r"Proctor Grey rolls · \d+ damage", latest.select("li")[0].text)


def test_what_only_the_narrator_can_judge_is_asked_even_when_seats_roll_unasked(van):
    def with_a_circumstance(build):
        limit = Pick("modifier.only_in_common_circumstance", detail="At night")
        return replace(build, fx=replace(build.fx, modifiers=(*build.fx.modifiers, limit)))

    van.hosting.let_seats_roll(True)
    phone = van.phone(ROOK).sit()
    fade = phone.actions()["Fade"]
    van.desk.revise("Edit", FXBuild, fade, with_a_circumstance)
    set_approved(van.desk, fade, True)
    venue = Venue(van.tabletop, van.id(ROOK))
    [tick] = (venue.ready(each, {}).awaited for each in venue.actions() if each.key == fade)
    phone.choose(fade, **{tick: "yes"})
    assert [each.name for each in van.choices.held] == ["Fade"]
    assert not van.tabletop.play.actor(van.id(ROOK)).state.qi_spent
