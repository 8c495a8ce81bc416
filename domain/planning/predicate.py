"""Finds what a statement is about, and the verb that it says of it."""

from typing import NamedTuple

from l_dopa.domain.planning.lexicon import lemma, verb_or_plural
from l_dopa.domain.planning.passage import NOTHING, Passage
from l_dopa.domain.planning.vocabulary import grammar, verbs
from l_dopa.domain.text import compiled

_REACH = 160
_WORD = r"[^\s,;:?]+"


class Predicate(NamedTuple):
    subject: Passage
    verb: str  # in its plain form; empty for "is" and for an auxiliary with no known verb after it
    rest: Passage


def predicate_of(statement: Passage) -> Predicate | None:
    clause = main_clause(statement.cut(0, _REACH))
    words = list(compiled(_WORD).finditer(clause.shadow))
    names = [word[0] for word in words]
    is_spanish = sum(_is(name, grammar.SPANISH) for name in names) > 1
    at = _spanish_verb(names) if is_spanish else _english_verb(names)
    if at is None:
        return None
    subject = clause.cut(0, words[at].start()).before(rf"(?:(?:{grammar.ADVERB}|no|se) ?){{1,3}}$")
    while at + 1 < len(names) and _is(names[at], rf"{grammar.AUXILIARY}|{grammar.ADVERB}|{grammar.LINKING}"):
        at += 1
    # "Is empty" says what it is, and "is sent" what is done to it.
    is_adjective = _is(names[at - 1], grammar.COPULA) and not names[at].endswith(("ed", "ing", "t", "n"))
    verb = "" if is_adjective else lemma(names[at])
    return Predicate(subject, verb, clause.cut(words[at].end()) if verb else NOTHING)


def as_sentence(words: Passage) -> Predicate | None:
    """Nothing for "stack traces with line numbers", where what looks like a verb is the end of a name."""
    said = predicate_of(words)
    return said if said and (said.verb not in grammar.MOSTLY_NOUNS or said.rest.starts(grammar.AFTER_A_VERB)) else None


def main_clause(statement: Passage) -> Passage:
    comma = statement.shadow.find(", ")
    main = statement.cut(comma) if comma > 0 and statement.starts(grammar.CONDITION) else statement
    main = main.after(rf"{grammar.FILLER}|{grammar.SUBORDINATOR}")
    end = compiled(r"[,;:] ").search(main.shadow)
    return main.cut(0, end.start() if end else None).before(rf"{grammar.SUBORDINATOR}|before|after|even")


def _english_verb(words: list[str]) -> int | None:
    """Many nouns look like verbs, so one that agrees with its subject gives way to a surer verb close behind it."""
    likely = None
    for at in range(1, len(words)):
        word, previous = words[at], words[at - 1]
        if _is(previous, grammar.BEFORE_A_NOUN) and not (at == 1 and _is(previous, grammar.PRONOUN)):
            continue
        if _is(word, rf"{grammar.AUXILIARY}|{grammar.LINKING_VERB}"):
            return at
        following = words[at + 1] if at + 1 < len(words) else ""
        if _is(f"{previous} {word} {following}", grammar.UNLISTED_PREDICATE):
            return at if likely is None else likely
        if _agrees(word, words[at - 2] if at > 1 and _is(previous, grammar.ADVERB) else previous):
            if _is(following, rf"{grammar.DETERMINER}|{grammar.PRONOUN}"):
                return at
            if following != "of" and (
                likely is None or (at == likely + 1 and lemma(words[likely]) in grammar.MOSTLY_NOUNS)
            ):
                likely = at
        elif likely is not None and _is(word, rf"{grammar.COORDINATOR}|but|after|before"):
            break
    return likely


def _agrees(word: str, previous: str) -> bool:
    base = lemma(word)
    if not base or word.endswith("ing"):
        return False
    if word == base:
        return bool(compiled(r"(?:[^su]s|people|they|we|you|i)$").search(previous))
    return word.endswith("s") or word in verbs.IRREGULAR_PAST or _is(word, grammar.FINITE_VERB)


def _spanish_verb(words: list[str]) -> int | None:
    for at in range(1, len(words)):
        verb = verb_or_plural(words[at])
        is_finite = verb is not None and (verb.commanding or verb.subjunctive)
        if (is_finite or _is(words[at], grammar.FINITE_VERB)) and (
            words[at - 1] == "no" or not _is(words[at - 1], grammar.BEFORE_A_NOUN)
        ):
            return at
    return None


def _is(word: str, cue: str) -> bool:
    return compiled(cue).fullmatch(word) is not None
