"""Turns a situation into a few ordered steps: blockers, the open failure, then the task's own parts."""

from typing import NamedTuple

from l_dopa.domain.planning.context import Obstacle, obstacles, remarks
from l_dopa.domain.planning.notes import constraints_in
from l_dopa.domain.planning.ordering import checks_first
from l_dopa.domain.planning.outcome import done_when
from l_dopa.domain.planning.outline import outline
from l_dopa.domain.planning.part import Part, is_vague, noun_phrase
from l_dopa.domain.planning.situation import Situation
from l_dopa.domain.planning.slots import filled, operation_of, topic_of, trouble_of
from l_dopa.domain.planning.traits import traits_of
from l_dopa.domain.planning.vocabulary.outcomes import FRAMES, NO_PARTS, SYMPTOM_EXPLAINED
from l_dopa.domain.planning.vocabulary.remedies import REMEDIES
from l_dopa.domain.planning.vocabulary.verbs import CURES, ON_A_FAULT, Kind
from l_dopa.domain.planning.wording import REPLY_LIMIT, capitalised, overlap, quoted, sentence, shorten

_ALREADY_TRIED = 0.7
_ATTACHED = 6
_SHORTEST_QUOTE = 30
_ROOMY = 260  # a condition and a quoted report that are longer together would be cut short
_LOOKING: tuple[Kind, ...] = ("investigate", "reproduce", "read", "verify", "test", "measure", "question")


class Step(NamedTuple):
    action: str
    done_when: str


class Plan(NamedTuple):
    steps: tuple[Step, ...]
    deferred: tuple[str, ...]


def plan(situation: Situation, max_steps: int, *, diagnosed: bool = False) -> Plan:
    """With `diagnosed`, the reply also carries the open failure's cause and advice, so no step repeats them."""
    task, said = outline(situation.task, situation.context), remarks(situation.context)
    first = [_clearing(obstacle, situation, diagnosed) for obstacle in obstacles(situation, said)]
    parts = checks_first(task.parts)
    own = _in_light_of(task.symptoms, parts, max_steps) or [Step(*NO_PARTS)]
    if task.expected and (at := next((i for i, part in enumerate(parts) if part.kind in CURES), None)) is not None:
        own[at] = _step(own[at].action, f"The reported steps give the expected result: {quoted(task.expected, 160)}")
    steps = first + own
    shown = steps[:max_steps]
    deferred = [step.action for step in steps[max_steps:]]
    changing = (index for index, part in enumerate(parts, len(first)) if part.kind not in _LOOKING)
    bound = min(next(changing, len(first)), len(shown) - 1)
    unstated = [
        rule
        for rule in dict.fromkeys([*task.constraints, *constraints_in(said)])
        if all(rule[1:] not in step.action for step in shown)
    ]
    shown[bound], left_over = _within(shown[bound], unstated)
    return Plan(tuple(shown), (*deferred, *(shorten(f"Constraint on every step: {rule}") for rule in left_over)))


def _within(step: Step, constraints: list[str]) -> tuple[Step, list[str]]:
    """Add to a step's condition as many constraints as fit, and return the rest."""
    for count in range(min(len(constraints), _ATTACHED), 0, -1):
        listed = ", ".join(quoted(rule, REPLY_LIMIT) for rule in constraints[:count])
        condition = f"{step.done_when} {'Constraints' if count > 1 else 'Constraint'}: {listed}."
        if len(condition) <= REPLY_LIMIT:
            return step._replace(done_when=condition), constraints[count:]
    return step, constraints


def _step(action: str, condition: str) -> Step:
    return Step(shorten(action), shorten(sentence(condition)))


def _doing(part: Part, condition: str) -> Step:
    may_be_command_line = not part.verb and part.kind != "require"
    words = part.text if may_be_command_line else capitalised(part.text)
    return _step(FRAMES.get(part.kind, "{}").format(words), condition)


def _in_light_of(symptoms: tuple[str, ...], parts: list[Part], max_steps: int) -> list[Step]:
    """Background that says what is wrong tells what "look into it" is about, and when a fix is done."""
    steps: list[Step] = []
    for index, part in enumerate(parts):
        condition = done_when(part, " ".join(step.done_when for step in steps)) if index < max_steps else ""
        steps.append(_doing(part, condition))
    if not symptoms:
        return steps
    about_it = [index for index, part in enumerate(parts) if part.kind in ON_A_FAULT][:2]
    for index in about_it or [0]:
        part, (action, condition) = parts[index], steps[index]
        closest = max(symptoms, key=lambda text: overlap(text, noun_phrase(part).text) >= 0.5)
        symptom = quoted(closest, 140)
        vague = is_vague(part)
        if vague and index == about_it[0]:
            action = f"{action.removesuffix('?')}: {symptom}"
        if part.kind in ("fix", "optimise") and (vague or index > about_it[0] or overlap(closest, part.text) > 0):
            is_stated = symptom in action or index > about_it[0]
            if not (is_stated and (traits_of(part).finish or (symptom in action and traits_of(part).fallback))):
                reported = "" if symptom in action else f": {symptom}"
                condition = f"Repeating the same steps no longer gives what was reported{reported}."
                extra = next(iter(traits_of(part).provisos), "")
                condition = f"{condition} {extra}".rstrip() if len(condition) + len(extra) < _ROOMY else condition
        elif not vague and index == (about_it or [0])[0] and len(condition) + len(symptom) < _ROOMY:
            condition = f"{condition} The report was: {symptom}"
        steps[index] = _step(action, condition)
    return steps


def _clearing(obstacle: Obstacle, situation: Situation, diagnosed: bool) -> Step:
    words = quoted(obstacle.words, 110)
    if obstacle.impediment:
        return _step(obstacle.impediment.action.format(quote=words), obstacle.impediment.done_when)
    trouble, operation = trouble_of(obstacle), operation_of(obstacle)
    condition = filled(trouble.done_when, obstacle)
    if obstacle.failure and diagnosed:
        return _step(filled(REMEDIES[obstacle.failure.finding.category], obstacle), condition)
    resolve = f"Resolve {trouble.name} in {operation}" if operation else f"Resolve {trouble.name}"
    lead = f"{resolve}: {words}" if obstacle.words else resolve
    if obstacle.finding is None:
        lead, condition = f"Find the cause of {words}", SYMPTOM_EXPLAINED
    advice = _advice(obstacle, situation)
    lead = shorten(lead, max(len(resolve) + _SHORTEST_QUOTE, REPLY_LIMIT - len(advice) - 2))
    return _step(f"{lead}. {advice}" if advice else lead, condition)


def _advice(obstacle: Obstacle, situation: Situation) -> str:
    actions = obstacle.finding.actions if obstacle.finding else ()
    if obstacle.failure:
        return situation.way_out or next(iter(actions), "")
    topic = topic_of(obstacle, situation.task)
    given = situation.failure.finding.actions if situation.failure else ()
    options = (*(doubt.check for doubt in (topic.doubts if topic else ())), *actions)
    untried = (text for text in options if all(overlap(text, old) < _ALREADY_TRIED for old in situation.tried))
    return next((text for text in untried if text not in given), "")
