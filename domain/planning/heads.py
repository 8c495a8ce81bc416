"""Finds where a noun phrase ends, and how to speak of it."""

from l_dopa.domain.planning.lexicon import lemma
from l_dopa.domain.planning.passage import Passage
from l_dopa.domain.planning.vocabulary import grammar
from l_dopa.domain.text import compiled

THING_WORDS = 5


def head_phrase(phrase: Passage) -> Passage:
    article = phrase.starts("an?")
    end = phrase.find(grammar.AFTER_A_HEAD, article.end() if article else 0)
    phrase = phrase.cut(0, end.start() if end else None)
    return phrase.before(grammar.LIGHT_HEAD) if len(phrase.shadow.split()) > 1 else phrase


def existing(phrase: Passage) -> Passage:
    """In "make the worker retry jobs", the definite phrase ends before the verb."""
    words = list(compiled(r"\S+").finditer(phrase.shadow))
    verb = next(
        (word for word in words[2:] if _is_bare_verb(word[0]) or phrase.cut(word.start()).starts(grammar.COMPLEMENT)),
        None,
    )
    return phrase.cut(0, verb.start()) if verb else phrase


def speakable(head: Passage) -> str:
    """With "the", unless it is a name, and only if it is short and holds no verb."""
    bare = head.after(r"the|an?|any|some|our|my|all|this|these")
    words = bare.text.split()
    unfit = bare.starts(
        rf"{grammar.PRONOUN}|{grammar.SUBJECT}|{grammar.DETERMINER}|\w{{2,20}}ing (?:the|an?)|\d+|both|one"
    )
    if (
        not words
        or len(words) > THING_WORDS
        or unfit
        or bare.find(rf"=|_+ \d+|{grammar.FINITE_VERB}|{grammar.DETERMINER}|{grammar.PRONOUN}")
    ):
        return ""
    if bare == head and ((bare.shadow.startswith("_") and len(words) == 1) or not words[0][1:].islower()):
        return bare.text
    if bare == head and words[0][0].isupper():
        return ""  # there is no telling a name from a word that opens the sentence
    return f"the {bare.text}"


def _is_bare_verb(word: str) -> bool:
    return lemma(word) == word and word not in grammar.MOSTLY_NOUNS
