"""Recognises the verb that a clause starts with."""

from l_dopa.domain.planning.lexicon import Verb, is_verb, lexicon
from l_dopa.domain.planning.passage import Passage, fold, mentions
from l_dopa.domain.planning.predicate import predicate_of
from l_dopa.domain.planning.vocabulary import grammar, verbs
from l_dopa.domain.planning.vocabulary.senses import DEMANDS, SENSES
from l_dopa.domain.planning.vocabulary.verbs import Kind
from l_dopa.domain.text import compiled

_LONGEST_PHRASAL = 4
_SUBJECT_REACH = 4


def leading_verb(clause: Passage) -> Verb | None:
    """The known verb that opens `clause`, unless it is the subject of a statement such as "Build fails on CI"."""
    words = clause.shadow[:60].split(" ")
    if (
        words[2:]
        and words[1] in ("it", "this", "that")
        and (split := lexicon().get(" ".join(words[:3:2]).rstrip(",.?")))
    ):
        return split._replace(word=" ".join(words[:3]).rstrip(",.?"))
    for length in range(_LONGEST_PHRASAL, 0, -1):
        verb = lexicon().get(" ".join(words[:length]).rstrip(",:;.?!"))
        if verb:
            past_tense = clause.text[len(verb.word) - 1] in "éóí"
            return None if past_tense or _is_subject(verb, clause.cut(0, 120)) else verb
    return None


def in_plain_form(clause: Passage) -> Passage:
    verb = leading_verb(clause)
    return _reworded(clause, verb.word, verb.plain) if verb and verb.plain else clause


def kind_of(verb: Verb, clause: Passage) -> Kind:
    main = clause.before(grammar.WITHOUT).text[:200]
    if kind := next((kind for kinds, cue, kind in SENSES if verb.kind in kinds and mentions(main, cue)), None):
        return kind
    demand = DEMANDS.get(verb.kind)
    target = clause.cut(len(verb.word)).before(rf"{grammar.PURPOSE}|{grammar.ASIDE}|{grammar.TRIGGER}")
    is_loose = demand and (verb.infinitive or verb.word) in demand.verbs and not target.starts(grammar.STANDS_IN)
    return "edit" if demand and is_loose and not mentions(target.text[:200], demand.objects) else verb.kind


def as_command(clause: Passage) -> Passage | None:
    """Turn "running the tests" or "you have run the tests" into "run the tests"."""
    rest = clause.after(grammar.DOER)
    word = rest.shadow.partition(" ")[0]
    stem = compiled(r"(?:ing|ed)$").sub("", word)
    inflected = stem != word
    bases = (stem + "e", stem, stem[:-1], stem[:-1] + "y") if inflected else ()
    base = next((base for base in (*bases, verbs.IRREGULAR_PAST.get(word, "")) if is_verb(base)), None)
    if base:
        return _reworded(rest, word, base)
    bare_noun = rest == clause and not word.endswith("r") and not rest.find(grammar.DETERMINER)
    return rest if leading_verb(rest) and not bare_noun else None


def _reworded(clause: Passage, old: str, new: str) -> Passage:
    return Passage(new + clause.text[len(old) :], fold(new) + clause.shadow[len(old) :])


def _is_subject(verb: Verb, clause: Passage) -> bool:
    rest = clause.cut(len(verb.word))
    if rest.starts(grammar.OBJECT_START) and not rest.starts(r"_+ (?:\w+ )?\w+s|\d+ \w+ (?:still|is|has)"):
        return False
    if verb.word in verbs.ALWAYS_VERBS or verb.word.endswith(verbs.VERB_ENDINGS):
        return bool(rest.starts(grammar.FINITE_VERB))
    if verb.word in verbs.NOUN_LIKE and rest.starts(rf"{grammar.FAULT_HEADING}|de"):
        return True  # "checkout bugs"
    finite = rest.before_comma().before(grammar.SUBORDINATOR).find(grammar.FINITE_VERB)
    if not finite:
        said = predicate_of(clause) if verb.word in verbs.NOUN_LIKE and not verb.spanish else None
        return bool(
            said and len(said.subject.shadow.split()) <= 3 and (said.rest.starts(grammar.AFTER_A_VERB) or not said.verb)
        )
    takes_clause = verb.kind in ("verify", "fix") or verb.word in ("make", "get", "let")
    between = rest.cut(0, finite.start())
    if between.find(grammar.DETERMINER):
        return False
    return len(between.shadow.split()) <= (0 if takes_clause else _SUBJECT_REACH)
