"""Finds the sentences that fit an obstacle, and fills them with the names that it supplies."""

from l_dopa.domain.planning.context import Obstacle
from l_dopa.domain.planning.passage import Passage, mentions
from l_dopa.domain.planning.vocabulary.doubt import Topic
from l_dopa.domain.planning.vocabulary.grammar import PRONOUN
from l_dopa.domain.planning.vocabulary.topics import ENCODING, TOPICS, UNDECODABLE
from l_dopa.domain.planning.vocabulary.troubles import TROUBLES, Trouble
from l_dopa.domain.planning.wording import fill, quoted, shorten
from l_dopa.domain.text import compiled

_NAME_LIMIT = 50


def trouble_of(obstacle: Obstacle) -> Trouble:
    return TROUBLES[obstacle.finding.category if obstacle.finding else "unknown"]


def topic_of(obstacle: Obstacle, task: str) -> Topic | None:
    """A word in an error line is seldom its subject, so this is mostly for categories that say little."""
    if obstacle.finding and obstacle.finding.category not in ("unknown", "timeout"):
        return ENCODING if mentions(obstacle.words, UNDECODABLE) else None
    # "It takes nine seconds" has no subject of its own, and is about what the task is about.
    is_subjectless = obstacle.finding is None and Passage.of(obstacle.words).starts(PRONOUN)
    texts = [task, obstacle.words] if is_subjectless else [obstacle.words]
    return next((topic for text in texts for topic in TOPICS if mentions(text, topic.cue)), None)


def filled(template: str, obstacle: Obstacle) -> str:
    subject = obstacle.finding.subject if obstacle.finding else ""
    names = {"it": _code(subject) if subject else "", "op": operation_of(obstacle)}
    return fill(template, names, {"it": trouble_of(obstacle).unnamed, "op": "the failing step"})


def operation_of(obstacle: Obstacle) -> str:
    """A command goes in backticks, and a description in quotation marks."""
    operation = obstacle.failure.operation if obstacle.failure else ""
    if not operation:
        return ""
    return quoted(operation, _NAME_LIMIT) if compiled(r"^[A-Z][a-z]|`").search(operation) else _code(operation)


def _code(name: str) -> str:
    return f"`{shorten(name.strip('`'), _NAME_LIMIT)}`"
