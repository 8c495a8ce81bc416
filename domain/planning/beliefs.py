"""Lists what the agent may be taking for granted, the best-founded doubt first."""

from collections.abc import Iterator, Sequence
from itertools import zip_longest
from typing import NamedTuple

from l_dopa.domain.planning.context import Obstacle, obstacles, remarks
from l_dopa.domain.planning.meaning import of_fault
from l_dopa.domain.planning.notes import constraints_in, facts_in
from l_dopa.domain.planning.outline import Outline
from l_dopa.domain.planning.part import Part, object_of
from l_dopa.domain.planning.passage import Passage, mentions
from l_dopa.domain.planning.situation import Situation
from l_dopa.domain.planning.slots import filled, operation_of, topic_of, trouble_of
from l_dopa.domain.planning.traits import describes_fault, traits_of
from l_dopa.domain.planning.traits.matching import Traits
from l_dopa.domain.planning.traits.work import BUILDING
from l_dopa.domain.planning.vocabulary import grammar, habits, hearsay, signals, verbs
from l_dopa.domain.planning.vocabulary.doubt import Doubt
from l_dopa.domain.planning.vocabulary.faults import SHAPES
from l_dopa.domain.planning.vocabulary.topics import MECHANISMS
from l_dopa.domain.planning.wording import overlap, quoted, stems
from l_dopa.domain.text import compiled

_PER_SOURCE = 3
_PARTS_READ = 12
_GUESS_HEAD = 80


class Belief(NamedTuple):
    claim: str
    check: str
    stake: str
    avoid: str = ""
    prompted_by: str = ""  # the words that put it in doubt, when the claim does not quote them
    identity: str = ""  # tells apart two failures that raise the same doubt
    leading: bool = False  # it is the first doubt that something said or seen raises
    subject: str = ""  # the work that it is about, where that is not simply the task's main part


def beliefs(situation: Situation, task: Outline, said: list[Passage]) -> list[Belief]:
    """Every piece of evidence has its first doubt heard before any has its second, so what is new comes up next."""
    stated = [[belief] for belief in _stated([*said, *remarks(situation.task)])][:_PER_SOURCE]
    blocked = [_about_obstacle(obstacle, situation.task) for obstacle in obstacles(situation, said)]
    changes = [[_quoting(hearsay.CHANGE, remark.text)] for remark in said if remark.starts(signals.CHANGE)]
    evidence = [[first._replace(leading=True), *rest] for first, *rest in (*stated, *blocked, *changes[-_PER_SOURCE:])]
    names = _names(" ".join([situation.task, *(remark.text for remark in said)]))
    start = next((name for sort, name in _names(situation.task) if sort != "command"), "")
    return [
        *_in_rounds(evidence),
        *(_quoting(hearsay.TRIED, change) for change in situation.tried[:1] if mentions(change, signals.REAL_CHANGE)),
        *_leads(task, said),
        *_allowances(task, said),
        *(_pointing(belief, start) for belief in _about_task(task)),
        *(_naming(hearsay.NAMED[sort], name) for sort, name in names),
        *(_quoting(hearsay.FACT, fact) for fact in situation.facts[:1]),
        *(Belief(*doubt) for doubt in hearsay.LAST_RESORTS),
    ]


def about_notes(said: list[Passage], known: list[Belief]) -> list[Belief]:
    """Doubts about the context's latest remarks, where they have raised none of the `known` ones."""
    used = " ".join(belief.prompted_by + belief.claim for belief in known if belief.leading)
    notes = [remark.text for remark in reversed(said[-_PER_SOURCE:]) if not remark.find(grammar.FORBIDDING)]
    return [_quoting(hearsay.NOTE, note) for note in notes if overlap(note, used) < 0.5]


def _quoting(doubt: Doubt, words: str, avoid: str = "") -> Belief:
    return Belief(doubt.claim.format(quote=quoted(words)), doubt.check, doubt.stake, avoid)


def _naming(doubt: Doubt, name: str) -> Belief:
    return Belief(doubt.claim.format(it=name), doubt.check, doubt.stake)


def _stated(said: list[Passage]) -> Iterator[Belief]:
    for remark in said:
        opinion = remark.find(signals.OPINION)
        words = remark.cut(opinion.end()) if opinion else remark
        if (
            (opinion or remark.find(signals.LIKELIHOOD))
            and stems(words.text) - {"wrong", "right"}
            and not words.find(signals.PLAN_NOT_BELIEF)
            and not (opinion and words.find(signals.WISH_NOT_BELIEF))
        ):
            words = words.before(signals.CONSEQUENCE)
            doubt = hearsay.OPINION._replace(check=_test_of(words.text))
            yield _quoting(doubt, words.text, "Making more changes that rest on this guess")
        elif remark.find(signals.WORKS_HERE):
            yield Belief(*hearsay.WORKS_HERE, "Taking another local pass as proof", remark.text)
        elif remark.find(signals.NOTHING_CHANGED):
            yield Belief(*hearsay.NOTHING_CHANGED, "Editing code that worked before finding what moved")


def _test_of(guess: str) -> str:
    """An observation made for this guess, else one for what it names, else one for any guess."""
    gist = Passage.of(guess).cut(0, _GUESS_HEAD).before(grammar.SUBORDINATOR + "(?<!^que)").shadow or guess
    by_mechanism = [(topic.cue, topic.doubts[0].check) for topic in (*MECHANISMS, *SHAPES)]
    if test := next((check for cue, check in (*hearsay.TESTS_OF_OPINION, *by_mechanism) if mentions(gist, cue)), ""):
        return test
    if name := next((name for sort, name in _names(guess) if sort == "symbol"), ""):
        return hearsay.TEST_OF_NAME.format(it=name)
    read = of_fault(guess)
    senses = (sense.mending.doubts[0].check for sense in (read.act, read.subject) if sense and sense.mending)
    return next(senses, hearsay.OPINION.check)


def _about_obstacle(obstacle: Obstacle, task: str) -> list[Belief]:
    words = obstacle.words
    if kind := obstacle.impediment:
        return [Belief(kind.claim, kind.check, kind.stake, kind.avoid, words)]
    trouble = trouble_of(obstacle)
    identity = obstacle.failure.identity if obstacle.failure else ""
    by_category = [
        Belief(filled(claim, obstacle), filled(check, obstacle), stake, trouble.avoid, words, identity)
        for claim, check, stake in trouble.doubts
    ]
    topic = topic_of(obstacle, task)
    by_topic = [Belief(*doubt, topic.avoid, words, identity) for doubt in topic.doubts] if topic else []
    if obstacle.finding is None:
        return [*by_topic, Belief(*hearsay.SYMPTOM, "Editing before you have seen it happen", words)]
    return [belief._replace(subject=operation_of(obstacle)) for belief in by_topic + by_category]


def _leads(task: Outline, said: list[Passage]) -> list[Belief]:
    """A cause that the context offers is worth more than a doubt that would fit any fault."""
    traits = _main_traits(task)
    if not traits.is_fault or traits.finish:
        return []
    told = [remark for remark in said if not (remark.find(signals.LOGISTICS) or constraints_in([remark]))]
    avoid = "Fixing it without a case that fails first"
    for cue, doubt in ((signals.RECENT_EVENT, hearsay.COINCIDENCE), (signals.LEAD, hearsay.LEAD)):
        if lead := next((remark for remark in told if remark.find(cue)), None):
            return [_quoting(doubt, lead.text, avoid)]
    return [] if "twin" in traits.names else [_quoting(hearsay.CLUE, fact, avoid) for fact in facts_in(said)[:1]]


def _allowances(task: Outline, said: list[Passage]) -> list[Belief]:
    """What the context thought worth saying about a change is worth more than a doubt that would fit any change."""
    main = next(iter(_main_first(task)), None)
    if main is None or main.kind not in (*BUILDING, *verbs.CHANGING) or traits_of(main).finish:
        return []
    return [
        _quoting(hearsay.ALLOWANCE, fact, "Planning for the usual case and patching in this one")
        for fact in facts_in(said)[:1]
    ]


def _about_task(task: Outline) -> list[Belief]:
    """Doubts about the task's main parts before its supporting ones, and each first doubt before any second."""
    parts = _main_first(task)
    sources = [
        [Belief(claim, check, stake, topic.avoid, subject=_subject(part, task)) for claim, check, stake in topic.doubts]
        for part in parts
        for topic in traits_of(part).topics
    ]
    unexplained = task.symptoms and not any(part.kind in (*habits.FAULT_FINDING, "optimise") for part in parts)
    if unexplained:
        place = 1 if describes_fault(task.symptoms[0]) else 0  # a known kind of fault has a better doubt of its own
        doubt = hearsay.SYMPTOM if all(part.kind in verbs.SUPPORTING for part in parts) else hearsay.REMEDY
        sources.insert(place, [Belief(*doubt, prompted_by=task.symptoms[0])])
    return _in_rounds(sources)


def pitfalls(task: Outline, *, surely: bool) -> list[str]:
    """What goes wrong in work like the task's main part. With `surely`, only if more than its kind is known."""
    traits = _main_traits(task)
    if surely and not (traits.finish or traits.fallback):
        return []
    return [topic.avoid for topic in traits.topics[:-1]][:1]  # the last topic fits any work


def steers(task: Outline) -> Sequence[str]:
    return _main_traits(task).steers


def main_subject(task: Outline) -> str:
    return next((_subject(part, task) for part in _main_first(task)), "the task")


def _main_traits(task: Outline) -> Traits:
    return next(map(traits_of, _main_first(task)), Traits((), {}))


def _main_first(task: Outline) -> list[Part]:
    return sorted(
        task.parts[:_PARTS_READ], key=lambda part: (part.kind in verbs.SUPPORTING, part.kind == "other", part.implied)
    )


def _subject(part: Part, task: Outline) -> str:
    return object_of(part) or quoted(task.symptoms[0] if task.symptoms else part.text)


def _in_rounds(sources: list[list[Belief]]) -> list[Belief]:
    return [belief for beliefs_of_round in zip_longest(*sources) for belief in beliefs_of_round if belief]


def _names(text: str) -> list[tuple[str, str]]:
    """The first file, symbol and command that the text mentions."""
    found = ((sort, compiled(cue).search(text)) for sort, cue in signals.NAMES.items())
    return [(sort, f"`{name[1]}`") for sort, name in found if name]


def _pointing(belief: Belief, name: str) -> Belief:
    if not name or name.strip("`") in belief.claim or not belief.check.startswith(habits.CODE_READING):
        return belief
    return belief._replace(check=f"{belief.check.removesuffix('.')}, starting from {name}.")
