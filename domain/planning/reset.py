"""Picks the one untested belief to check next, and words the reset around it."""

from typing import NamedTuple

from l_dopa.domain.planning.beliefs import Belief, about_notes, beliefs, main_subject, pitfalls, steers
from l_dopa.domain.planning.context import remarks
from l_dopa.domain.planning.notes import constraints_in
from l_dopa.domain.planning.outline import Outline, outline
from l_dopa.domain.planning.passage import Passage
from l_dopa.domain.planning.situation import Situation
from l_dopa.domain.planning.steps import plan
from l_dopa.domain.planning.vocabulary.habits import EXPERIMENTS
from l_dopa.domain.planning.vocabulary.relations import FIRST_LOOK
from l_dopa.domain.planning.wording import REPLY_LIMIT, overlap, quoted, shorten
from l_dopa.domain.text import compiled, digest

_BELIEF_KEY = 8  # a key is the belief's hash, then the context's, which shows whether the context has changed since
_LISTED = 3
_NOTE = 70
_MERE_NAME = 40  # a step this short names a part of the task, and gives no advice to repeat
_SAYS_THE_SAME = 0.35  # sentences that share fewer of their words than this are equally fresh


class Reset(NamedTuple):
    key: str
    assumption: str
    check: str
    avoid: tuple[str, ...]
    message: str


def reset(situation: Situation, offered: tuple[str, ...]) -> Reset:
    """`offered` holds the keys of earlier resets, oldest first."""
    task, said = outline(situation.task, situation.context), remarks(situation.context)
    context_key = digest(situation.context, 2)
    candidates = beliefs(situation, task, said)
    notes = about_notes(said, candidates)
    last_offered = {key[:_BELIEF_KEY]: position for position, key in enumerate(offered)}
    context_is_new = bool(offered) and not offered[-1].endswith(context_key)
    ahead = [belief for belief in candidates if belief.leading] if context_is_new else candidates
    belief = min([*ahead, *notes, *candidates], key=lambda belief: last_offered.get(_key(belief), -1))
    avoid = [
        *(f"What already failed: {quoted(change, 160)}" for change in situation.tried[:_LISTED]),
        *([belief.avoid] if belief.avoid else []),
        *pitfalls(task, surely=bool(belief.identity)),
        *(f"Breaking the constraint {quoted(rule, 200)}" for rule in [*task.constraints, *constraints_in(said)][:5]),
    ]
    seen = f" (given {quoted(belief.prompted_by)})" if belief.prompted_by else ""
    return Reset(
        _key(belief) + context_key,
        shorten(f"Untested: {belief.claim}{seen}."),
        shorten(_steered(belief, task)),
        tuple(dict.fromkeys(avoid)) or ("Making another change before this check has an answer",),
        _message(belief, belief.subject or main_subject(task), _unused(said, belief), situation),
    )


def nudge(situation: Situation) -> str:
    """A reset's message for a reply that already holds the diagnosis and the steps, so it adds something to both."""
    candidates = beliefs(situation, outline(situation.task, situation.context), remarks(situation.context))
    steps = plan(situation, _LISTED, diagnosed=True).steps
    advice = [text for step in steps for text in (step.action, step.done_when.partition(FIRST_LOOK)[2])]
    advice += situation.failure.finding.actions if situation.failure else ()
    # While a failure is open, a doubt about anything else would pull against the diagnosis.
    relevant = [belief for belief in candidates if belief.identity] or candidates[:2]

    def repeats_advice(belief: Belief) -> float:
        return max([_SAYS_THE_SAME, *(overlap(belief.check, text) for text in advice if len(text) > _MERE_NAME)])

    # No other field of that reply holds the claim or the check, so the nudge spells out both.
    belief = min(relevant, key=repeats_advice)
    claim = shorten(f"You are assuming that {belief.claim}.", max(_MERE_NAME, REPLY_LIMIT - 1 - len(belief.check)))
    plain = shorten(f"{claim} {belief.check}")
    closed = f"{plain} {_caution(situation)}".rstrip()
    return closed if len(closed) <= REPLY_LIMIT else plain


def _steered(belief: Belief, task: Outline) -> str:
    """An experiment on the task itself is told which case to use."""
    if belief.identity or not belief.check.startswith(EXPERIMENTS):
        return belief.check
    fresh = (text for text in steers(task) if not _quotes_of(text) & _quotes_of(belief.claim))
    steer = next((text for text in fresh if len(belief.check) + len(text) < REPLY_LIMIT), "")
    return f"{belief.check} {steer}".rstrip()


def _quotes_of(text: str) -> set[str]:
    return set(compiled(r'"[^"]+"|\d+').findall(text))


def _key(belief: Belief) -> str:
    return digest(f"{belief.claim}\n{belief.identity or belief.prompted_by}", _BELIEF_KEY // 2)


def _message(belief: Belief, subject: str, note: str, situation: Situation) -> str:
    """What to pause, why the doubt matters and what comes next. The claim and the check have their own fields."""
    advice = f"Run the check first, bearing in mind {quoted(note)}." if note else ""
    close = _caution(situation) or advice or "Run the check first, and let its result pick your next step."
    opening = f"Step back from {subject}" + ("" if subject.endswith('?"') else ".")
    return shorten(f"{opening} {belief.stake} {close}")


def _caution(situation: Situation) -> str:
    if situation.way_out:
        return "Retries are blocked for now, so look first."
    return "Make no further attempt until you have seen the result." if situation.tried else ""


def _unused(said: list[Passage], belief: Belief) -> str:
    """A short remark of the context that the belief has not taken up. One with a figure in it says the most."""
    if belief.leading or belief.prompted_by:
        return ""
    notes = [remark.text for remark in said if len(remark.text) <= _NOTE and not constraints_in([remark])]
    return max(reversed(notes), key=lambda note: bool(compiled(r"\d").search(note)), default="")
