"""Looks a part up in the vocabulary's tables."""

from collections.abc import Iterable, Sequence
from itertools import islice
from typing import NamedTuple

from l_dopa.domain.planning.part import READ_LIMIT, Part
from l_dopa.domain.planning.passage import Passage, fold, mentions
from l_dopa.domain.planning.phrases import phrase
from l_dopa.domain.planning.vocabulary import grammar, signals
from l_dopa.domain.planning.vocabulary.doubt import Topic
from l_dopa.domain.planning.vocabulary.grounds import GROUNDS, Ground
from l_dopa.domain.planning.vocabulary.relations import Relation
from l_dopa.domain.planning.vocabulary.verbs import Kind
from l_dopa.domain.text import compiled

HEAD = 80  # of a request, where its object is; of a list, where a heading such as "Windows problems:" is


class Traits(NamedTuple):
    topics: Sequence[Topic]  # to raise doubts from
    names: dict[str, str]  # the task's words for the slots of these sentences
    finish: str = ""  # what is seen when it is done; better than anything that the kind of work says
    fallback: str = ""  # the same, but better only than the kind's most general sentence
    provisos: Sequence[str] = ()  # follow whichever of those is used, as far as there is room
    steers: Sequence[str] = ()  # say what to run an experiment on
    is_fault: bool = False


def matching(table: Iterable[Topic], text: str, limit: int | None = None) -> list[Topic]:
    return list(islice((topic for topic in table if mentions(text, rf"(?<!_)(?:{topic.cue})")), limit))


def for_kind(table: Iterable[tuple[tuple[Kind, ...], Topic]], kind: Kind) -> list[Topic]:
    return [topic for kinds, topic in table if kind in kinds]


def leading(table: Iterable[Topic], text: str, limit: int) -> list[Topic]:
    """Those that are named by the verb or its object, and not in a phrase that follows or as "uploaded" is."""
    reach, folded = len(Passage.of(text).before(grammar.AFTER_THE_OBJECT).text), fold(text)
    cues = ((topic, compiled(rf"(?<![a-z0-9_])(?>{topic.cue})(?!e?d\b)").search(folded)) for topic in table)
    return list(islice((topic for topic, found in cues if found and found.start() <= reach + 1), limit))


def stated(table: Iterable[Relation], text: str, notes: str = "") -> dict[Relation, str]:
    """The relations that the text states, with their words, less any that is inside a more telling one."""
    found: dict[Relation, str] = {}
    own = Passage.of(text)
    for relation in table:
        words = phrase(relation.slot, Passage.of(f"{text}. {notes}") if relation.in_notes else own)
        if words and not any(words.strip('"') in earlier for earlier in found.values()):
            found[relation] = words
    return found


def names_of(relations: dict[Relation, str]) -> dict[str, str]:
    return {relation.slot: words for relation, words in relations.items()}


def heading_of(part: Part) -> str:
    return part.whole.partition("\n")[0][:HEAD]


def ground_of(text: str, part: Part) -> Ground | None:
    """By the part's own words, else by a sure sign in the task's opening or its context."""
    if mentions(part.notes, signals.STAND_IN):
        return None  # the context has said where the work is to be tried
    for ground in GROUNDS:
        hints = set(compiled(rf"(?<![a-z0-9])(?:{ground.hints})").findall(fold(text)))
        if len(hints) > 1 or mentions(text, ground.sure):
            return ground
    setting = f"{heading_of(part)} {part.notes[:READ_LIMIT]}"
    return next((ground for ground in GROUNDS if mentions(setting, ground.sure)), None)


def conditions(topics: Iterable[Topic]) -> list[str]:
    return [topic.done_when for topic in topics if topic.done_when]


def finish_of(topics: Iterable[Topic]) -> str:
    return next(iter(conditions(topics)), "")
