"""What a context says about the work itself: its rules and its facts."""

from l_dopa.domain.planning.clauses import clauses
from l_dopa.domain.planning.context import is_symptom
from l_dopa.domain.planning.passage import Passage
from l_dopa.domain.planning.predicate import as_sentence
from l_dopa.domain.planning.vocabulary import grammar, signals
from l_dopa.domain.planning.wording import capitalised

_FACT = 80  # a longer remark would be quoted only in part


def constraints_in(remarks: list[Passage]) -> list[str]:
    """What a context forbids. A bare "no ..." there reports ("no errors") more often than it forbids."""
    forbidding = (remark for remark in remarks if remark.find(grammar.FORBIDDING) and not _reports(remark))
    found = (clause for remark in forbidding for clause in clauses(remark))
    return [
        capitalised(clause.body.text)
        for clause in found
        if clause.mood == "prohibition" and clause.body.find(grammar.FORBIDDING)
    ]


def facts_in(remarks: list[Passage]) -> list[str]:
    """What a context states about the work itself: not a complaint, a rule, or news of people and deadlines."""
    told = (remark for remark in remarks if len(remark.text) <= _FACT and not remark.find(signals.LOGISTICS))
    return [
        remark.text
        for remark in told
        if as_sentence(remark) and not (is_symptom(remark.text) or constraints_in([remark]))
    ]


def _reports(remark: Passage) -> bool:
    """As the end of "it happens here but never on that one" does."""
    return remark.text[0].islower() and bool(remark.starts(r"never (?:on|in|with|for|locally|\w+s)"))
