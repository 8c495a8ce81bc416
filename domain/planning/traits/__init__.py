"""Recognises what sets one part of a task apart from others of its kind, the most telling trait first.

Traits come from independent readings: a known trap, the verb, the noun, the sentence's logic, the thing that is
changed and the sort of program. Two tasks get the same advice only if they agree on all of them.
"""

from functools import lru_cache

from l_dopa.domain.planning.part import READ_LIMIT, Part, about
from l_dopa.domain.planning.passage import Passage, mentions
from l_dopa.domain.planning.predicate import as_sentence
from l_dopa.domain.planning.traits.fault import of_fault
from l_dopa.domain.planning.traits.matching import Traits, matching
from l_dopa.domain.planning.traits.work import BUILDING, of_chore, of_question, of_request, of_statement
from l_dopa.domain.planning.vocabulary import habits, signals
from l_dopa.domain.planning.vocabulary.doubt import Doubt
from l_dopa.domain.planning.vocabulary.faults import PLAIN_FAILURES, SHAPES


@lru_cache(maxsize=32)  # a reply's steps and its doubts both ask
def traits_of(part: Part) -> Traits:
    """With every slot filled."""
    own = part.text.partition(": ")[2] if part.listed else part.text
    found = _recognised(part._replace(text=own[:READ_LIMIT], report=part.report[:READ_LIMIT]))

    def filled(text: str) -> str:
        return about(text, part, found.names) if "{" in text else text

    topics = [
        topic._replace(doubts=tuple(Doubt(filled(claim), filled(check), stake) for claim, check, stake in topic.doubts))
        for topic in dict.fromkeys(found.topics)
    ]
    provisos, steers = ([filled(text) for text in texts if text] for texts in (found.provisos, found.steers))
    return found._replace(
        topics=topics, finish=filled(found.finish), fallback=filled(found.fallback), provisos=provisos, steers=steers
    )


def describes_fault(text: str) -> bool:
    return bool(matching((*SHAPES, *PLAIN_FAILURES), Passage.of(text[:READ_LIMIT]).shadow, 1))


def _recognised(part: Part) -> Traits:
    if part.kind == "question" and not _asks_about_fault(part):
        return of_question(part)
    if part.kind == "other" and not part.verb and as_sentence(Passage.of(part.text)):
        return of_statement(part)
    if part.kind in habits.FAULT_FINDING:
        return of_fault(part)
    return (
        of_request(part) if part.kind in BUILDING and not mentions(part.text, signals.WRITES_TESTS) else of_chore(part)
    )


def _asks_about_fault(part: Part) -> bool:
    is_about_design = mentions(part.text, signals.ASKS_FOR_REASON) and not mentions(part.text, signals.SYMPTOM)
    wants_account = mentions(part.text, signals.ASKS_FOR_ACCOUNT)
    return mentions(f"{part.text} {part.report}", signals.ASKS_WHY) and not (is_about_design or wants_account)
