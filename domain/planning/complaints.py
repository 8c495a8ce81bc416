"""Tells a report of a fault from a description or a wish."""

from l_dopa.domain.planning.clauses import Clause, read_clause
from l_dopa.domain.planning.context import is_symptom
from l_dopa.domain.planning.passage import Passage, fold, mentions
from l_dopa.domain.planning.traits import describes_fault
from l_dopa.domain.planning.verbs import leading_verb
from l_dopa.domain.planning.vocabulary import grammar, signals
from l_dopa.domain.planning.vocabulary.verbs import NOUN_LIKE
from l_dopa.domain.text import compiled

_LIST_SAMPLE = 8


def is_fault(text: str) -> bool:
    if mentions(text, grammar.TERSE_RULE):
        return False
    return (
        mentions(text, signals.WRONGLY_POSSIBLE)
        or is_symptom(text)
        or (describes_fault(text) and not mentions(text, signals.RESOLVED))
    )


def names_fault(fragment: Passage) -> bool:
    """In a list, "crash on save" is a fault, and "30s statement timeout" is not."""
    return is_fault(compiled(rf"\b(?:{signals.DESIGNED_FAILURE})\b").sub("", fold(fragment.text)))


def are_faults(items: tuple[Passage, ...]) -> bool:
    """Where no item gives an order and most say what is wrong, so do the rest."""
    read = [read_clause(item) for item in items[:_LIST_SAMPLE]]
    faults = sum(names_fault(clause.body) for clause in read)
    return all(clause.mood in ("fragment", "statement") for clause in read) and 2 * faults > len(read)


def is_complaint(item: Clause) -> bool:
    """Among faults, "no way to board" is one more, and not a prohibition."""
    verb = leading_verb(item.body.after("no"))
    is_spanish = bool(item.body.find(grammar.SPANISH_NO) or (verb and verb.spanish))
    is_lack = item.mood == "prohibition" and bool(item.body.starts(grammar.LACK)) and not is_spanish
    return is_lack or item.mood in ("fragment", "statement") or bool(item.verb and item.verb.word in NOUN_LIKE)


def complaint_in(statement: Passage) -> str:
    """Leave out the writer's own story, as in "I have been at this for hours and the export is slow"."""
    joint = compiled(r", | (?:and|but|y|pero) ").search(statement.shadow)
    if joint and statement.starts(grammar.SUBJECT):
        rest = statement.cut(joint.end()).after(grammar.FILLER)
        if rest.starts(grammar.DETERMINER) and not is_symptom(statement.text[: joint.start()]):
            return rest.text
    return statement.text
