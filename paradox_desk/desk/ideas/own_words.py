"""Puts a player's own words into a recipe, so that a wolf's card does not say crow."""

import re
from collections.abc import Callable
from dataclasses import replace

from paradox_desk.desk.ideas.matching import stem, stems, synonyms, telling_words
from paradox_desk.desk.ideas.recipes import Recipe, vocabulary
from paradox_desk.desk.ideas.shaping import without_its_shape
from paradox_desk.rules.characters.fx import EffectPick, hand_picked
from paradox_desk.rules.paradigm.basics.effects import behaviour_of
from paradox_desk.rules.rulebook.paradigm import Effect, Modifier, ModifierBehaviour
from paradox_desk.rules.rulebook.rulebook import Rulebook

_OPENING = r"(?i)^(i\s+(want to|would like to|can)|i|to)\s+"
_SECOND_PERSON = {"i": "you", "me": "you", "my": "your", "myself": "yourself", "am": "are"}
_CLAUSE = r"(?i)[,;:]| (?:and|so|that|until|while|when|which|who|because|if) "
_LONGEST_NAME = 28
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
    said = _said(typed)
    fx, step = recipe.fx, recipe.step
    if fx:
        first, *others = fx.effects
        own = (pick for each, pick in hand_picked(fx, rulebook) if not _is_a_circumstance(each))
        effects = (_described(first, said, rulebook), *others)
        fx = replace(fx, effects=effects, modifiers=tuple(own))
    return replace(
        recipe,
        name=_short_name(typed),
        fx=fx,
        step=step and replace(step, action=said),
    )


def told_plainly(recipe: Recipe, typed: str, rulebook: Rulebook) -> Recipe:
    """Its sentence goes on its card, and so does a typed idea that says more."""
    says_more = len(typed.split()) > 2 and not says_it_all(recipe, typed)
    if recipe.step and says_more:
        return replace(recipe, step=replace(recipe.step, action=_said(typed)))
    if recipe.fx is None:
        return recipe
    if says_more and recipe.example and not _names_one_of_its_family(recipe, typed):
        return in_their_words(recipe, typed, rulebook)  # Or a teapot's card would say crow.
    words = without_its_shape(recipe.happens)
    if says_more:
        words += f" “{_idea(typed)}.”"
    first, *others = recipe.fx.effects
    effects = (_described(first, words, rulebook), *others)
    return replace(recipe, fx=replace(recipe.fx, effects=effects))


def _names_one_of_its_family(recipe: Recipe, typed: str) -> bool:
    return bool(stems(typed) & stems(vocabulary().families.get(recipe.family, recipe.example)))


def _idea(typed: str) -> str:
    idea = re.sub(_OPENING, "", " ".join(typed.split())).rstrip(".")
    return idea[:1].upper() + idea[1:]


def _said(typed: str) -> str:
    """As it would follow "When you"."""
    first, _, rest = _idea(typed).partition(" ")
    words = (first.lower() if first.istitle() else first, *rest.split())
    return " ".join(_SECOND_PERSON.get(word.lower(), word) for word in words)


def _short_name(typed: str) -> str:
    """Its first clause, cut after a word that tells something."""
    idea = _idea(typed)
    words = without_its_shape(re.split(_CLAUSE, idea)[0]).split()
    while len(words) > 1 and (len(" ".join(words)) > _LONGEST_NAME or _dangles(words[-1], idea)):
        words.pop()
    return " ".join(words) or idea


def _dangles(word: str, idea: str) -> bool:
    is_small = not telling_words(word) or word in ("his", "her", "their")
    return is_small and not idea.endswith(f" {word}")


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
