"""The traits of work on a fault. How it goes wrong says more than when, and that more than where."""

from l_dopa.domain.planning import meaning
from l_dopa.domain.planning.part import Part, own_words
from l_dopa.domain.planning.passage import Passage
from l_dopa.domain.planning.phrases import phrase
from l_dopa.domain.planning.traits.matching import (
    Traits,
    conditions,
    finish_of,
    for_kind,
    ground_of,
    heading_of,
    matching,
    names_of,
    stated,
)
from l_dopa.domain.planning.vocabulary import grammar, signals, verbs
from l_dopa.domain.planning.vocabulary.chores import CHORES
from l_dopa.domain.planning.vocabulary.circumstances import CIRCUMSTANCES
from l_dopa.domain.planning.vocabulary.doubt import Topic
from l_dopa.domain.planning.vocabulary.faults import PLAIN_FAILURES, SHAPES
from l_dopa.domain.planning.vocabulary.forms import FAULT_FORMS
from l_dopa.domain.planning.vocabulary.habits import HABITS
from l_dopa.domain.planning.vocabulary.relations import FIRST_LOOK, OF_FAULTS
from l_dopa.domain.planning.vocabulary.topics import AREAS, MECHANISMS
from l_dopa.domain.planning.vocabulary.undertakings import RISKS
from l_dopa.domain.text import compiled

# A known circumstance has put these in its own words already.
_RESTATED = ("when", "threshold", "only", "since", "case", "place")


def of_fault(part: Part) -> Traits:
    own = own_words(part)
    told = f"{own}. {part.report}".strip(". ")
    # In "it plays on after the headphones disconnect", the disconnection is not the fault.
    condition = phrase("when", Passage.of(told))[1:-1].partition(" ")[2]
    effect = told.replace(condition, "")
    shapes = [shape for shape in matching(SHAPES, told) if not matching([shape], condition)]
    chores = matching(for_kind(CHORES, part.kind), told, 1)
    how, when = [*shapes[:2], *matching(MECHANISMS, effect, 2)], _circumstances(told, part)
    plain = matching(PLAIN_FAILURES, effect, 1)
    read = _meaning(part, own)
    act, subject = ([sense.mending] if sense and sense.mending else [] for sense in (read.act, read.subject))
    form = matching(FAULT_FORMS, read.statement, 1)
    related = stated(OF_FAULTS, told, part.notes)
    twin = [relation.topic for relation in related if relation.slot == "twin"]
    *usual, always = matching(for_kind(HABITS, part.kind), Passage.of(effect).before(grammar.PLACE).text)
    where = [*matching(AREAS, effect, 2), *matching(RISKS, effect, 1)]
    ground = ground_of(told, part)
    setting = [ground.mending] if ground else []

    known = [*chores, *how, *when, *twin, *act]
    inferred = [*plain, *usual, *subject, *(relation.topic for relation in related), *form]
    topics = [*known, *where, *inferred, *setting, always]
    names = {**names_of(related), "thing": read.thing}
    steers = [*(relation.steer for relation in related), ground.steer if ground and not how else ""]
    found = Traits(topics, names, steers=steers, is_fault=True)
    if part.kind not in verbs.CURES:
        explained = [relation.explained for relation in related][:1]
        first_look = [FIRST_LOOK + topic.doubts[0].check for topic in (*known, *inferred)][:1]
        return found._replace(finish=finish_of(chores), provisos=[*explained, *first_look])
    finish = finish_of([*how, *plain])
    unsaid = (relation for relation in related if not (when and relation.slot in _RESTATED))
    logic = [relation.topic for relation in unsaid if relation.slot != "place" or (len(related) == 1 and not finish)]
    # Where it happens is worth a sentence only when little is known of what happens.
    place = [] if when or finish else setting
    return found._replace(
        finish=finish, fallback=finish_of([*act, *subject, *form]), provisos=conditions([*when[:1], *logic, *place])
    )


def _circumstances(told: str, part: Part) -> list[Topic]:
    noted = " ".join(compiled(signals.TELLS_WHEN).findall(part.notes))
    return matching(CIRCUMSTANCES, told, 2) or matching(CIRCUMSTANCES, f"{heading_of(part)}. {noted}", 1)


def _meaning(part: Part, own: str) -> meaning.Meaning:
    if part.target.starts(grammar.WHY) and own:
        return meaning.of_fault(part.target.after(grammar.WHY).text)
    if part.verb and own:
        return meaning.of_fault(part.report) if part.report else meaning.of_object(part)
    statement = Passage.of(own).after(grammar.WHY).text
    return meaning.of_fault(statement or part.report)
