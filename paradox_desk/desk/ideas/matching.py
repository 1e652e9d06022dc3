"""Finds the recipes that some plain words mean."""

import re
from collections import Counter
from functools import cache, lru_cache
from math import log

from snowballstemmer import stemmer

from paradox_desk.base.likeness import most_like
from paradox_desk.desk.ideas.recipes import Recipe, recipes, vocabulary
from paradox_desk.desk.ideas.shaping import without_its_shape
from paradox_desk.text.folding import folded

_NAME, _SEARCH_WORD, _FAMILY, _SENTENCE = 1.0, 0.9, 0.7, 0.45
"""What a word counts for, by where the recipe has it."""
_SYNONYM, _GUESS = 0.75, 0.7
"""The share that is left to a word that only means the same, or is unfinished or misspelt."""
_VERB = 1.4
"""How much more the first word counts for, since it mostly says what is done."""
_LEAST_SCORE, _SHARE_OF_BEST = 1.5, 0.45
_ENGLISH = stemmer("english")


@lru_cache(maxsize=8192)
def stem(word: str) -> str:
    return str(_ENGLISH.stemWord(word))


def telling_words(text: str) -> list[str]:
    """Its words in order, without those such as "the"."""
    return [each for each in re.findall(r"[^\W_]+", folded(text)) if each not in _ignored()]


@lru_cache(maxsize=1024)
def stems(text: str) -> frozenset[str]:
    return frozenset(map(stem, telling_words(text)))


def synonyms(word: str) -> frozenset[str]:
    """The stems that mean what this stem does, itself among them."""
    lines = (stems(line) for line in vocabulary().synonyms)
    return frozenset({word}).union(*(line for line in lines if word in line))


def matching(typed: str, *, steps: bool) -> list[Recipe]:
    """The best first. A word weighs more the fewer recipes have it."""
    index, scores = _index(steps), dict[Recipe, float]()
    count = sum(bool(each.step) == steps for each in recipes())
    typed = without_its_shape(typed)
    for place, word in enumerate(dict.fromkeys(telling_words(typed))):
        found: dict[Recipe, float] = {}
        for meant, share in _readings(word, steps).items():
            for recipe, weight in index.get(meant, {}).items():
                found[recipe] = max(found.get(recipe, 0), weight * share)
        rarity = log(1 + count / max(sum(found.values()), 1)) * (1 if place else _VERB)
        for recipe, weight in found.items():
            scores[recipe] = scores.get(recipe, 0) + weight * rarity
    asked = stems(typed)
    for recipe in scores:  # Of two that match alike, the one whose name says no more is meant.
        name = stems(recipe.name)
        scores[recipe] *= 1 + len(name & asked) / len(name) / 5 + _like_a_phrase(recipe, asked)
    least = max(_LEAST_SCORE, _SHARE_OF_BEST * max(scores.values(), default=0))
    return sorted((e for e in scores if scores[e] >= least), key=lambda each: -scores[each])


def suiting(calling: str, *, steps: bool) -> list[Recipe]:
    """All the recipes, with those first that suit a belief or the name of a Duty."""
    said = stems(calling)
    fits = Counter(dict.fromkeys(said, 2))
    for tradition, words in vocabulary().beliefs.items():
        fits[stem(tradition)] += len(said & stems(words))
    offered = (each for each in recipes() if bool(each.step) == steps)
    return sorted(offered, key=lambda each: -max(fits[word] for word in stems(each.suits)))


def _like_a_phrase(recipe: Recipe, asked: frozenset[str]) -> float:
    """The greatest share of one of its phrases that was typed. One word is no likeness."""
    meant = frozenset[str]().union(*map(synonyms, asked))
    shared = ((len(each & meant), len(each)) for each in map(stems, recipe.phrases))
    return max(((count / whole) ** 2 for count, whole in shared if count > 1), default=0)


def _readings(word: str, steps: bool) -> dict[str, float]:
    """The stems that a typed word may stand for, each with the share that it counts for."""
    own, index = stem(word), _index(steps)
    readings = {**dict.fromkeys(synonyms(own), _SYNONYM), own: 1.0}
    if len(word) < 3 or not readings.keys().isdisjoint(index):
        return readings
    guesses = [each for each in index if each.startswith(word)]
    if not guesses and len(word) > 5:
        alike = (each for each in index if each[0] == own[0] and abs(len(each) - len(own)) < 2)
        guesses = list(filter(None, [most_like(own, alike)]))
    return dict.fromkeys(guesses, _GUESS)


@cache
def _ignored() -> frozenset[str]:
    return frozenset(vocabulary().ignored.split())


@cache
def _index(steps: bool) -> dict[str, dict[Recipe, float]]:
    index: dict[str, dict[Recipe, float]] = {}
    for recipe in recipes():
        if bool(recipe.step) == steps:
            for text, weight in (
                (f"{recipe.happens} {recipe.suits}", _SENTENCE),
                (vocabulary().families.get(recipe.family, ""), _FAMILY),
                (" ".join(recipe.phrases), _FAMILY),
                (recipe.words, _SEARCH_WORD),
                (recipe.name, _NAME),
            ):
                for word in stems(text):
                    index.setdefault(word, {})[recipe] = weight
    return index
