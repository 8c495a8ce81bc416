"""Every form of every verb that planning knows."""

from functools import cache
from typing import NamedTuple

from l_dopa.domain.planning.passage import fold
from l_dopa.domain.planning.vocabulary import verbs
from l_dopa.domain.planning.vocabulary.acts import ACTS
from l_dopa.domain.planning.vocabulary.grammar import words
from l_dopa.domain.planning.vocabulary.verbs import Kind


class Verb(NamedTuple):
    word: str
    kind: Kind
    spanish: bool = False
    commanding: bool = False  # a Spanish imperative, which cannot continue a "que" or "para" clause
    subjunctive: bool = False  # a polite command, or the next verb of a "que" clause
    plain: str = ""  # for a form that cannot stand alone, as "revises" from "necesito que revises" cannot
    infinitive: str = ""  # of a Spanish verb


def is_verb(word: str) -> bool:
    return word in lexicon()


def verb_or_plural(word: str) -> Verb | None:
    """A Spanish plural is its singular and an "n"."""
    return lexicon().get(word) or lexicon().get(word.removesuffix("n"))


def lemma(word: str) -> str:
    """The plain form of a verb in any form, or nothing if it is not known as one."""
    if verb := verb_or_plural(word):
        return verb.infinitive if verb.spanish else word if verb.word == word else ""
    if word in verbs.IRREGULAR_PAST:
        return verbs.IRREGULAR_PAST[word]
    stem = next((word.removesuffix(end) for end in ("ing", "ed", "es", "s") if word.endswith(end)), "")
    undoubled = stem[:-1] if stem[-2:-1] == stem[-1:] else ""
    bases = (stem + "e", stem, stem.removesuffix("i") + "y", undoubled) if stem else ()
    return next((base for base in (word, *bases) if base in _english()), "")


@cache
def lexicon() -> dict[str, Verb]:
    known = {word: Verb(word, kind, spanish=True, commanding=True) for word, kind in verbs.SPANISH_IRREGULAR.items()}
    for kind, entries in verbs.SPANISH.items():
        for entry in entries.split():
            known.update({verb.word: verb for verb in _conjugated(entry, kind)})
    for kind, entries in verbs.ENGLISH.items():
        known.update({word: Verb(word, kind) for word in words(entries)})
    return known


@cache
def _english() -> frozenset[str]:
    orders = (word for word, verb in lexicon().items() if not verb.spanish)
    return frozenset((*orders, *verbs.DESCRIPTIVE, *(word for act in ACTS for word in act.words)))


def _conjugated(entry: str, kind: Kind) -> list[Verb]:
    written = entry.partition(":")[0]
    infinitive, _, stem = fold(entry).partition(":")
    stem = stem or infinitive[:-2]
    if infinitive.endswith("ar"):
        imperative = stem + "a"
        polite = stem[:-1] + {"c": "qu", "g": "gu", "z": "c"}.get(stem[-1], stem[-1]) + "e"
    else:
        imperative = stem + "e"
        polite = stem[:-1] + {"g": "j"}.get(stem[-1], stem[-1]) + "a"
    verb = Verb(infinitive, kind, spanish=True, infinitive=infinitive)
    addressed = () if polite + "s" in verbs.FALSE_FRIENDS else verbs.CLITICS
    return [
        verb._replace(word=polite, subjunctive=True),
        *(verb._replace(word=f"{clitic} {polite}s".strip(), plain=written + clitic) for clitic in addressed),
        *(verb._replace(word=infinitive + clitic) for clitic in verbs.CLITICS),
        *(verb._replace(word=imperative + clitic, commanding=True) for clitic in verbs.CLITICS),
    ]
