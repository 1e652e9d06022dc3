"""What an FX's card says first, the terms at its foot, and the figures on a sheet."""

from dataclasses import replace

import pytest

from paradox_desk.desk.library.starter import starter
from paradox_desk.publish.cards.character_sheets import sheet_of
from paradox_desk.publish.cards.content import card_of
from paradox_desk.publish.cards.paradigm import fx_rules
from paradox_desk.publish.content.blocks import TableBlock, Terms, TextRole, Trim, unstyled
from paradox_desk.publish.content.wording import with_fractions
from paradox_desk.rules.advancement import Award
from paradox_desk.rules.characters.actor import ORDINARY_PERSON, Level, NamedSkill
from paradox_desk.rules.characters.fx import FX, EffectPick, Reach
from paradox_desk.rules.characters.picks import Pick
from paradox_desk.rules.paradigm.magic.casting import plan_casting
from paradox_desk.store.records.entries import Advancement
from tests.publish.cards.test_content import actor, fx, said


@pytest.fixture
def from_pack(desk):
    held = {each.entry.name: each for each in starter().values() if not each.owner}
    return lambda name: card_of(held[name], desk.current())


def lead_of(card):
    assert card.blocks[0].role is TextRole.LEAD
    return unstyled(card.blocks[0].text)


def terms_of(card):
    assert isinstance(card.strips[-1], Terms)
    return {each.label: each.value for each in card.strips[-1].terms}


@pytest.mark.parametrize(
    ("name", "sentence"),
    [
        ("Blessing", "Use Bonus on someone you touch: +2 to one test, named at casting."),
        ("Voodoo Doll", "Use Damage on someone whose Tether you hold: 4d6 damage."),
        ("An Ill Star", "Use Penalty on someone in range: −2 to one test, named at casting."),
        (
            "The Oath Knot",
            "A cord tightens round the heart. "
            "When they break their word, use Damage on a target you touch: 3d6 damage.",
        ),
    ],
)
def test_fx_card_leads_with_a_sentence_to_read_aloud(from_pack, name, sentence):
    assert lead_of(from_pack(name)) == sentence


def test_every_effect_at_every_reach_has_a_whole_sentence_and_the_same_terms(desk, rulebook):
    for effect in rulebook.paradigm.effects:
        for reach in Reach:
            built = FX(effects=(EffectPick(effect.key, 2),), reach=reach)
            card = card_of(fx(built), desk.current())
            lead = lead_of(card)
            assert (lead[0].isupper(), lead[-1], set(lead) & set("{}*#")) == (True, ".", set())
            assert list(terms_of(card)) == ["Reach", "Area", "Lasts", "Test", "Hands", "Voice"]


def test_terms_follow_the_build_and_its_rules_are_marked_as_ours(desk):
    picks = (("area", 2), ("lasting", 2), ("constant_gestures", 1), ("incantation", 1))
    built = FX(
        effects=(EffectPick("effect.protect", 2),),
        reach=Reach.RANGED,
        modifiers=tuple(Pick(f"modifier.{key}", level=level) for key, level in picks),
    )
    card = card_of(fx(built), desk.current())
    # 40 × 3 ÷ 2¼ is 53 Qi, which is a difficulty of 6.
    assert list(terms_of(card).values()) == [
        "Ranged",
        "6 m",
        "1 hour",
        "Focus 6",
        "Constant",
        "Words",
    ]
    for words in (
        "Protect† Each hit does less damage.",
        "Area† (6 m) Takes in everyone",
        "Incantation† Spoken aloud",
        "It holds its Qi",
        "Breaking free† costs damage: 2d6",
    ):
        assert words in said(card)
    assert unstyled(card.origin) == "† House rule"


def test_a_card_has_its_chance_on_a_foe_and_a_result_only_if_it_is_tested(desk):
    def card(key):
        built = FX(effects=(EffectPick(key),), reach=Reach.RANGED)
        return " ".join(
            unstyled(each.text)
            for each in fx_rules(built, plan_casting(built, ada, rulebook), ada, rulebook)
        )

    ada, rulebook = ORDINARY_PERSON, desk.current().rulebook
    assert "%" in card("effect.ward")
    assert "Casting total" not in card("effect.ward")
    assert "Casting total + 1" in card("effect.fade")


def test_a_players_words_are_never_a_template_or_a_fraction(desk):
    typed = "*{whom}* on 1/2"
    picks = (EffectPick("effect.bonus", detail=typed), EffectPick("effect.damage", detail=typed))
    card = card_of(fx(FX(effects=picks)), desk.current())
    assert lead_of(card).count(typed) == 2
    assert "on ½" not in said(card)


@pytest.mark.parametrize(
    ("typed", "printed"),
    [("60 × 1 1/2", "60 × 1½"), ("−3/4", "−¾"), ("2 5/16", "2⁵\u2044₁₆"), ("1/2/2212", "1/2/2212")],
)
def test_fractions_are_set_as_fractions(typed, printed):
    assert with_fractions(typed) == printed


def test_each_game_has_its_own_look(from_pack):
    looks = [from_pack(name).style.trim for name in ("Blessing", "On My Mark")]
    assert looks == [Trim.PARADIGM, Trim.PARADOX]


def test_actors_sheet_has_what_is_rolled_its_attacks_and_its_awards(desk):
    levels = {"attribute.will": 5, "attribute.reflex": 4, "skill.focus": 4, "skill.ranged": 2}
    who = actor(
        levels=tuple(Level(*each) for each in levels.items()),
        named_skills=(NamedSkill("Nursing", 2),),
        weapons=("weapon.pistol",),
        gear="A lamp",
    )
    awards = tuple(Award(2, f"Deed {number}", number) for number in range(1, 8))
    who = replace(who, advancement=Advancement(id="", awards=awards))
    sheet = sheet_of(who, desk.current())
    tables = (block for block in sheet.blocks if isinstance(block, TableBlock))
    rows = [tuple(map(unstyled, row)) for table in tables for row in table.rows]
    assert ("Focus", "4", "", "", "", "2d6+2") in rows
    assert ("Nursing", "2", "2d6−2", "2d6−1", "2d6−2", "2d6") in rows
    assert ("Pistol", "2d6−1", "Distance + their REFLEX − 3", "3d6") in rows
    assert ("Fist", "2d6−3", "Their Melee roll", "1d6") in rows
    assert {("2 earlier awards", "", "+4"), ("Deed 7", "Session 7", "+2")} <= set(rows)
    assert all(words in said(sheet) for words in ("A lamp", "14 points earned", "of 114 points"))
