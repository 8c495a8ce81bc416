"""The traits of work that is not on a fault: a request for behaviour, a chore or a question."""

from l_dopa.domain.planning import meaning
from l_dopa.domain.planning.behaviour import as_order, asked_for
from l_dopa.domain.planning.part import Part, gist, own_words
from l_dopa.domain.planning.passage import Passage, mentions
from l_dopa.domain.planning.traits.matching import (
    HEAD,
    Traits,
    conditions,
    finish_of,
    for_kind,
    ground_of,
    leading,
    matching,
    names_of,
    stated,
)
from l_dopa.domain.planning.vocabulary import grammar, verbs
from l_dopa.domain.planning.vocabulary.chores import CHORES
from l_dopa.domain.planning.vocabulary.doubt import Topic
from l_dopa.domain.planning.vocabulary.faults import PLAIN_FAILURES, SHAPES
from l_dopa.domain.planning.vocabulary.features import FEATURES
from l_dopa.domain.planning.vocabulary.forms import NAMED_TERM, ORDER_FORMS, REQUEST_FORMS, STATEMENT
from l_dopa.domain.planning.vocabulary.habits import HABITS
from l_dopa.domain.planning.vocabulary.questions import QUESTIONS
from l_dopa.domain.planning.vocabulary.relations import OF_REQUESTS
from l_dopa.domain.planning.vocabulary.terms import TERMS
from l_dopa.domain.planning.vocabulary.things import THINGS
from l_dopa.domain.planning.vocabulary.topics import MECHANISMS, TOPICS
from l_dopa.domain.planning.vocabulary.undertakings import UNDERTAKINGS
from l_dopa.domain.planning.vocabulary.verbs import Kind

BUILDING: tuple[Kind, ...] = ("create", "edit", "require", "configure", "other")

# The slots that bear on each sort of work. A chore is timed by its condition, and does not build it in.
_OF_ADDITIONS = ("duty", "served", "addition")
_OF_CHANGES = ("purpose", "instead", "kept", "exception", "avoided", "model", "each", "every")
_OF_OTHER_CHORES = ("exception", "each", "every")
_OF_QUESTIONS = ("when", "each", "bound")
_LOOSE = ("served", "source", "addition")  # a bare preposition says too little to add to anything better
_QUANTITIES = ("bound", "figure", "when")  # a condition that has a slot for a span or a size has stated these


def of_request(part: Part) -> Traits:
    """What a request asks for counts, and what it mentions as a place or a purpose does not."""
    order = as_order(part)
    asked = asked_for(order)
    wanted = Passage.of(asked).before(grammar.PLACE_OR_PURPOSE).cut(0, HEAD).text
    # An order to change something brings in no new thing but by its own verb, as "export" does.
    new = wanted if part.kind != "edit" else Passage.of(wanted).before(grammar.DETERMINER).text
    known = [
        *matching(for_kind(CHORES, part.kind), asked, 1),
        *leading(FEATURES, wanted, 2),
        *matching(TERMS, Passage.of(asked).before(grammar.RELATIVE).text if part.kind != "create" else asked, 2),
    ]
    known.sort(key=lambda topic: not mentions(asked, f"^(?:{topic.cue})"))  # the verb's own trap before its object's
    # With no known verb, there is no telling the subject of the work from a word beside it.
    known += [*leading(THINGS, new, 1), *leading(UNDERTAKINGS, wanted if part.kind != "other" else "", 1)]
    read = meaning.of_order(order)
    senses = [sense.building for sense in (read.act, read.subject) if sense and sense.building]
    senses += [NAMED_TERM] if read.term else []
    related = stated(
        (each for each in OF_REQUESTS if part.kind == "create" or each.slot not in _OF_ADDITIONS), part.text
    )
    is_order = part.kind != "create" and not part.listed and bool(part.verb) and part.text.lower().startswith(part.verb)
    form = matching(
        (*REQUEST_FORMS, *(ORDER_FORMS if is_order else ())), Passage.of(part.text).before(grammar.PURPOSE).text, 1
    )
    cured = matching((*SHAPES, *MECHANISMS, *PLAIN_FAILURES), part.report, 1)
    *usual, always = matching(for_kind(HABITS, part.kind), part.text)
    finish = finish_of(known)
    setting, host = _setting(part, roomy=not finish_of([*known, *senses]))

    related = {
        relation: words for relation, words in related.items() if not (relation.slot in _LOOSE and (finish or host))
    }
    logic = [relation.topic for relation in related]
    topics = [*cured, *known, *usual, *senses, *logic, *setting[: bool(host)], *form]
    unsaid = [relation.topic for relation in related if not ("{s" in finish and relation.slot in _QUANTITIES)]
    return Traits(
        [*topics, *matching(TOPICS, part.report, 1), *setting, always],
        {**names_of(related), "thing": read.thing, "term": read.term, "host": host},
        finish,
        finish_of([*senses, *(cured if part.kind != "create" else []), *form]),
        conditions([*unsaid, *setting[:1]]),
        [relation.steer for relation in related],
    )


def of_statement(part: Part) -> Traits:
    """A bare statement may say how things should be, or what is wrong with them, so nothing here takes a side."""
    return _of_form([STATEMENT], part)


def of_chore(part: Part) -> Traits:
    told = f"{own_words(part)}. {part.report}" if part.kind == "optimise" else part.text
    chores = matching(for_kind(CHORES, part.kind), Passage.of(told).before(grammar.PURPOSE).text, 1)
    usual = matching(for_kind(HABITS, part.kind), told)
    subject = matching(TOPICS, told, 2) if part.kind == "optimise" else matching(UNDERTAKINGS, gist(part), 1)
    first = [*usual, *subject] if part.kind in (*verbs.RISKY_IN_ITSELF, *BUILDING) else [*subject, *usual]
    is_change = part.kind in verbs.CHANGING
    slots = _OF_CHANGES if is_change else _OF_OTHER_CHORES
    related = stated((relation for relation in OF_REQUESTS if relation.slot in slots), part.text)
    logic = [relation.topic for relation in related]
    setting, host = _setting(part, roomy=not chores) if is_change and part.kind != "remove" else ([], "")
    return Traits(
        [*chores, *first, *matching(TOPICS, part.report, 2), *logic, *setting],
        {**names_of(related), "host": host},
        finish_of(chores),
        provisos=conditions([*logic, *setting[:1]]),
        steers=[relation.steer for relation in related],
    )


def of_question(part: Part) -> Traits:
    return _of_form(matching(QUESTIONS, part.text, 1), part)


def _of_form(form: list[Topic], part: Part) -> Traits:
    related = stated((relation for relation in OF_REQUESTS if relation.slot in _OF_QUESTIONS), part.text)
    steers = [relation.steer for relation in related]
    return Traits(form, names_of(related), finish_of(form), provisos=steers, steers=steers)


def _setting(part: Part, *, roomy: bool) -> tuple[list[Topic], str]:
    """What is being changed and the sort of program, with the former's name. A known trap leaves it no room."""
    host, ground = (meaning.host_in(part.text), ground_of(part.text, part)) if roomy else (None, None)
    return [*([host.topic] if host else []), *([ground.building] if ground else [])], host.name if host else ""
