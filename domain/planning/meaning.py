"""Reads from a part's grammar what is done, and to what. A word that is only mentioned is left out."""

from functools import cache
from typing import NamedTuple

from l_dopa.domain.planning.heads import THING_WORDS, existing, head_phrase, speakable
from l_dopa.domain.planning.lexicon import lexicon
from l_dopa.domain.planning.part import READ_LIMIT, Part, noun_phrase
from l_dopa.domain.planning.passage import NOTHING, Passage
from l_dopa.domain.planning.predicate import as_sentence, main_clause, predicate_of
from l_dopa.domain.planning.vocabulary import grammar
from l_dopa.domain.planning.vocabulary.acts import ACTS
from l_dopa.domain.planning.vocabulary.doubt import Sense, Topic
from l_dopa.domain.planning.vocabulary.hosts import HOSTS
from l_dopa.domain.planning.vocabulary.subjects import SUBJECTS
from l_dopa.domain.planning.wording import quoted
from l_dopa.domain.text import compiled


class Meaning(NamedTuple):
    act: Sense | None = None
    subject: Sense | None = None
    thing: str = ""  # the phrase that `subject` was read from, if it can be set in an English sentence
    term: str = ""  # a name in what is to be added, such as SBOM, that has a definition somewhere
    statement: str = ""  # the fault's main clause, if it has one


class Host(NamedTuple):
    topic: Topic
    name: str


def of_fault(statement: str) -> Meaning:
    words = Passage.of(statement[:READ_LIMIT])
    said = predicate_of(words)
    if said is None:
        return Meaning(statement=words.shadow if words.find(rf"{grammar.FINITE_VERB}|{grammar.SPANISH}") else "")
    # The longer the subject, the likelier that the wrong word was taken for the verb.
    is_sure = len(said.subject.shadow.split()) <= THING_WORDS and not said.subject.find(grammar.AFTER_A_HEAD)
    found = _meaning(said.verb if is_sure else "", said.subject)._replace(statement=main_clause(words).shadow)
    # In "the map is grey", the fault has nothing to do with what usually goes wrong with maps.
    is_plain = words.cut(len(said.subject.text)).starts(grammar.SIMPLY_WRONG)
    return found if is_plain else found._replace(subject=None)


def of_order(part: Part) -> Meaning:
    target = noun_phrase(part).after(grammar.EMPTY_HEAD)
    verb = lexicon().get(part.verb)
    word = verb.infinitive or verb.word if verb else part.verb
    gift = part.target.before(grammar.PREPOSITION).find("an?") if word in grammar.GIVING else None
    if gift:  # "give it a page" is about the page
        return _meaning("", part.target.cut(gift.start()).before(grammar.OBJECT_END))
    is_light = word in grammar.CREATING or (word == "stop" and target.starts(r"\w+ing"))
    found = _meaning("" if is_light else word, target)
    found = found._replace(thing="") if part.spanish else found
    if part.kind == "create" and not found.subject:
        name = compiled(grammar.TERM_OF_ART).search(head_phrase(target).text)
        return found._replace(term=name[0] if name else "")
    # What usually matters about a new thing says little about a change to an old one.
    return found if part.kind == "create" or target.starts("an?|una?") else found._replace(subject=None)


def of_object(part: Part) -> Meaning:
    found = _meaning("", noun_phrase(part) if part.verb not in ("stop", "keep", "get", "make") else NOTHING)
    return found._replace(thing="") if part.spanish else found


def host_in(text: str) -> Host | None:
    """The last existing thing of a known sort that the text names, which is where the work is done."""
    words = Passage.of(text[:READ_LIMIT]).before(grammar.PURPOSE)
    for found in reversed(list(compiled(grammar.DEFINITE).finditer(words.shadow))):
        phrase = words.cut(found.start(), found.end())
        said = as_sentence(phrase)
        phrase = head_phrase(existing(said.subject if said else phrase))
        is_spanish = bool(phrase.starts(grammar.SPANISH))
        nouns = phrase.shadow.split()[1:] or [""]
        host = next((host for names, host in HOSTS if nouns[0 if is_spanish else -1] in names), None)
        if host:
            name = quoted(phrase.text.partition(" ")[2]) if is_spanish else speakable(phrase)
            return Host(host, name) if name else None
    return None


def _meaning(verb: str, phrase: Passage) -> Meaning:
    head = head_phrase(phrase)
    is_spanish = bool(phrase.find(grammar.SPANISH))
    words = head.after(grammar.DETERMINER).shadow.split()
    noun = "" if not words else words[0] if is_spanish else words[-1]
    forms = (noun, noun.removesuffix("s"), noun.removesuffix("es"), noun.removesuffix("ies") + "y")
    subject = next((_subjects()[form] for form in forms if form in _subjects()), None)
    return Meaning(_acts().get(verb), subject, "" if is_spanish else speakable(head))


@cache
def _acts() -> dict[str, Sense]:
    return {word: act for act in ACTS for word in act.words}


@cache
def _subjects() -> dict[str, Sense]:
    return {word: subject for subject in SUBJECTS for word in subject.words}
