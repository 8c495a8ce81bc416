"""The shape of what planning calls into question."""

from typing import NamedTuple

from l_dopa.domain.planning.vocabulary.grammar import words


class Doubt(NamedTuple):
    claim: str  # completes "You are assuming that ..."
    check: str  # one safe observation that tests the claim
    stake: str  # why it matters, in a sentence that stands by itself


class Topic(NamedTuple):
    """Something that a task can be recognised by. Its sentences may hold `{it}` and the slots of `nouns.py`."""

    cue: str
    avoid: str
    doubts: tuple[Doubt, ...]
    done_when: str = ""


def topic(cue: str, avoid: str, *doubts: tuple[str, str, str], done: str = "") -> Topic:
    return Topic(cue, avoid, tuple(Doubt(*doubt) for doubt in doubts), done)


Advice = tuple[str, str, str, str]  # a doubt's three sentences, then what is seen when the work is done


class Sense(NamedTuple):
    """What a family of words means for a fault that is told with one, and for a request that is."""

    words: frozenset[str]
    mending: Topic | None
    building: Topic | None


def sense(entries: str, avoid: str, *, mending: Advice | None = None, building: Advice | None = None) -> Sense:
    """`entries` are folded, English then Spanish."""
    faces = (topic("", avoid, advice[:3], done=advice[3]) if advice else None for advice in (mending, building))
    return Sense(words(entries), *faces)
