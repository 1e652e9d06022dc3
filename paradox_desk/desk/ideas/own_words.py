"""Puts a player's own words into a recipe, so that a wolf's card does not say crow."""

import re
from collections.abc import Callable
from dataclasses import replace

from paradox_desk.desk.ideas.matching import stem, stems, synonyms, telling_words
from paradox_desk.desk.ideas.recipes import Recipe, vocabulary
from paradox_desk.rules.characters.fx import EffectPick, hand_picked
from paradox_desk.rules.paradigm.basics.effects import behaviour_of
from paradox_desk.rules.rulebook.paradigm import Effect, Modifier, ModifierBehaviour
from paradox_desk.rules.rulebook.rulebook import Rulebook

_OPENING = r"(?i)^(i\s+(want to|would like to|can)|i|to)\s+"
_SECOND_PERSON = {"i": "you", "me": "you", "my": "your", "myself": "yourself", "am": "are"}
_SINGULAR = {"wolves": "wolf", "mice": "mouse"}


def with_their_example(recipe: Recipe, typed: str) -> Recipe:
    """With the typed member of its family, such as "wolf", wherever it had its example."""
    family = {stem(each): each for each in vocabulary().families.get(recipe.family, "").split()}
    members = [family[stem(each)] for each in telling_words(typed) if stem(each) in family]
    if not members or recipe.example in members:
        return recipe
    theirs = _SINGULAR.get(members[-1], members[-1])

    def swapped(found: re.Match[str]) -> str:
        article = found[1] or ""
        if article:
            article = article[0] + ("n " if theirs[0] in "aeiou" else " ")
        return article + (theirs.title() if found[2].istitle() else theirs)

    pattern = re.compile(rf"(?i)\b(an? )?({recipe.example})(?=ball|\b)")
    return _reworded(recipe, lambda text: pattern.sub(swapped, text))


def says_it_all(recipe: Recipe, typed: str) -> bool:
    """Whether the recipe's card would show every typed word, or one that means the same."""
    shown = stems(f"{recipe.name} {recipe.happens}")
    return all(
        synonyms(stem(word)) & shown or any(each.startswith(word) for each in shown)
        for word in telling_words(typed)
    )


def in_their_words(recipe: Recipe, typed: str, rulebook: Rulebook) -> Recipe:
    """The recipe's mechanics, named and described by what was typed. Its circumstance goes."""
    idea = re.sub(_OPENING, "", " ".join(typed.split())).rstrip(".")
    said = " ".join(_SECOND_PERSON.get(word.lower(), word) for word in idea.split())
    fx, step = recipe.fx, recipe.step
    if fx:
        first, *others = fx.effects
        own = (pick for each, pick in hand_picked(fx, rulebook) if not _is_a_circumstance(each))
        effects = (_described(first, said, rulebook), *others)
        fx = replace(fx, effects=effects, modifiers=tuple(own))
    return replace(
        recipe,
        name=idea[:1].upper() + idea[1:],
        happens=f"Your own words, built like {recipe.name}.",
        fx=fx,
        step=step and replace(step, action=said),
    )


def _is_a_circumstance(modifier: Modifier) -> bool:
    return modifier.behaviour is ModifierBehaviour.CIRCUMSTANCE


def _described(pick: EffectPick, words: str, rulebook: Rulebook) -> EffectPick:
    effect = rulebook.rule(pick.key)
    if isinstance(effect, Effect) and behaviour_of(effect.behaviour).reads_its_detail:
        return replace(pick, looks=words)
    return replace(pick, detail=words)


def _reworded(recipe: Recipe, change: Callable[[str], str]) -> Recipe:
    fx, step = recipe.fx, recipe.step
    if fx:
        effects = (replace(e, detail=change(e.detail), looks=change(e.looks)) for e in fx.effects)
        modifiers = (replace(each, detail=change(each.detail)) for each in fx.modifiers)
        fx = replace(fx, effects=tuple(effects), modifiers=tuple(modifiers))
    step = step and replace(step, action=change(step.action))
    return replace(
        recipe, name=change(recipe.name), happens=change(recipe.happens), fx=fx, step=step
    )
