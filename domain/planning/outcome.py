"""Says what will be seen when one part of a task is done."""

from l_dopa.domain.planning.part import Part, about, gist, object_of
from l_dopa.domain.planning.passage import Passage, mentions
from l_dopa.domain.planning.traits import traits_of
from l_dopa.domain.planning.vocabulary import grammar, outcomes
from l_dopa.domain.planning.vocabulary.relations import FIRST_LOOK
from l_dopa.domain.planning.wording import shorten

_PLACE_LIMIT = 70
_CLAUSE_LIMIT = 150
_PROVISOS = 2
_CONDITION_LIMIT = 240  # leaves room for a constraint


def done_when(part: Part, said: str = "") -> str:
    """`said` is what earlier steps of the plan have been told, and is not added to this one."""
    traits = traits_of(part)
    there = _destination(part.target)
    general, by_verb = _by_verb(part, there)
    seen = _clause_seen(part) if part.kind in ("verify", "investigate", "decide") else ""
    condition = seen or traits.finish or (general and traits.fallback) or about(by_verb, part, {"there": there})
    added = 0
    for proviso in traits.provisos:
        if added < _PROVISOS and not _is_said(proviso, said) and len(condition) + len(proviso) < _CONDITION_LIMIT:
            condition, added = f"{condition} {proviso}", added + 1
    return condition


def _is_said(proviso: str, said: str) -> bool:
    return proviso in said or (proviso.startswith(FIRST_LOOK) and FIRST_LOOK in said)


def _by_verb(part: Part, there: str) -> tuple[bool, str]:
    """The sentence for this kind of work, and whether it is the one that fits any work of the kind."""
    cued = ((cue, text) for cue, text in outcomes.OUTCOMES[part.kind] if there or "{there}" not in text)
    main = gist(part) if part.kind in ("create", "remove") else Passage.of(part.text).before(grammar.ASIDE).text
    cue, text = next((cue, text) for cue, text in cued if not cue or mentions(main, cue))
    if part.kind == "fix" and not cue and mentions(object_of(part), outcomes.FAULT):
        text = outcomes.NAMED_FAULT
    return not cue, text


def _clause_seen(part: Part) -> str:
    target = part.target
    if part.spanish and (target.starts("(?:de )?que|si|por que") or not part.verb):
        return "" if part.kind == "investigate" else outcomes.SETTLED
    claim = target.after("that")
    if not claim.text:
        return ""
    if target.starts(grammar.INDIRECT_QUESTION):
        return outcomes.QUESTION_ANSWERED.format(it=shorten(target.text, _CLAUSE_LIMIT))
    if part.kind != "investigate" and (
        claim != target
        or (part.verb in ("make sure", "ensure") and len(claim.text.split()) > 2)
        or claim.starts(r"it \w+s|the \w+ \w{3,20}s (?:the|an?|all|every)")
        or claim.starts("nothing|no|nobody|everything")
        or claim.before(grammar.SUBORDINATOR).find(rf"{grammar.FINITE_VERB}|{grammar.PREDICATE}")
    ):
        return outcomes.STATEMENT_SEEN.format(it=shorten(claim.text, _CLAUSE_LIMIT))
    return ""


def _destination(target: Passage) -> str:
    link = target.find("to|into|onto")
    place = target.cut(link.end()).before(grammar.OBJECT_END).text if link else ""
    return shorten(place, _PLACE_LIMIT)
