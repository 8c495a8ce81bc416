"""Reads from a part's grammar what is done, and to what. A word that is only mentioned is left out."""

from functools import cache
from typing import NamedTuple

from l_dopa.domain.planning.lexicon import lemma, lexicon
from l_dopa.domain.planning.part import READ_LIMIT, Part, noun_phrase
from l_dopa.domain.planning.passage import NOTHING, Passage
from l_dopa.domain.planning.predicate import is_sentence, main_clause, predicate_of
from l_dopa.domain.planning.verbs import leading_verb
from l_dopa.domain.planning.vocabulary import grammar
from l_dopa.domain.planning.vocabulary.acts import ACTS
from l_dopa.domain.planning.vocabulary.doubt import Sense, Topic
from l_dopa.domain.planning.vocabulary.hosts import HOSTS
from l_dopa.domain.planning.vocabulary.subjects import SUBJECTS
from l_dopa.domain.planning.vocabulary.verbs import Kind
from l_dopa.domain.planning.wording import quoted
from l_dopa.domain.text import compiled

_THING_WORDS = 5
_DOER_WORDS = 7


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
    is_sure = len(said.subject.shadow.split()) <= _THING_WORDS and not said.subject.find(grammar.AFTER_A_HEAD)
    found = _meaning(said.verb if is_sure else "", said.subject)._replace(statement=main_clause(words).shadow)
    # In "the map is grey", the fault has nothing to do with what usually goes wrong with maps.
    is_plain = words.cut(len(said.subject.text)).starts(grammar.SIMPLY_WRONG)
    return found if is_plain else found._replace(subject=None)


def of_request(part: Part) -> Meaning:
    """In "let users hide a column" and "the list should hide them", what is asked for is the hiding."""
    part = _behaviour(part)
    target = noun_phrase(part).after(grammar.EMPTY_HEAD)
    verb = lexicon().get(part.verb)
    word = verb.infinitive or verb.word if verb else part.verb
    is_light = word in grammar.CREATING or (word == "stop" and target.starts(r"\w+ing"))
    found = _meaning("" if is_light else word, target)
    # "Give it a page" is about the page, and "make it a page" too.
    gift = part.target.find("an?") if word in grammar.GIVING else None
    found = found._replace(thing="") if part.spanish else found
    if gift:
        return _meaning("", part.target.cut(gift.start()).before(grammar.OBJECT_END))
    # What usually matters about a new thing says little about a change to an old one.
    if part.kind == "create" and not found.subject:
        name = compiled(grammar.TERM_OF_ART).search(_head_phrase(target).text)
        return found._replace(term=name[0] if name else "")
    return found if part.kind == "create" or target.starts("an?|una?") else found._replace(subject=None)


def of_object(part: Part) -> Meaning:
    found = _meaning("", noun_phrase(part) if part.verb not in ("stop", "keep", "get", "make") else NOTHING)
    return found._replace(thing="") if part.spanish else found


def host_in(text: str) -> Host | None:
    """The last existing thing of a known sort that the text names, which is where the work is done."""
    words = Passage.of(text[:READ_LIMIT]).before(grammar.PURPOSE)
    for found in reversed(list(compiled(grammar.DEFINITE).finditer(words.shadow))):
        phrase = words.cut(found.start(), found.end())
        said = predicate_of(phrase)
        phrase = _head_phrase(_existing(said.subject if said and is_sentence(phrase) else phrase))
        is_spanish = bool(phrase.starts(grammar.SPANISH))
        nouns = phrase.shadow.split()[1:] or [""]
        host = next((host for names, host in HOSTS if nouns[0 if is_spanish else -1] in names), None)
        if host:
            name = quoted(phrase.text.partition(" ")[2]) if is_spanish else _speakable(phrase)
            return Host(host, name) if name else None
    return None


def asked_for(part: Part) -> str:
    """A request's words without its purpose and without what exists already, such as "the upload page"."""
    part = _behaviour(part)
    words = Passage.of(part.text[:READ_LIMIT]).before(grammar.PURPOSE)
    text = words.text
    for found in reversed(list(compiled(grammar.DEFINITE).finditer(words.shadow))):
        phrase = _existing(words.cut(found.start(), found.end()))
        is_object = found.start() == len(part.verb) + 1
        if is_object and part.kind == "create":
            continue
        # Where the verb says only "change", the head of its object says what the change is to.
        kept = " ".join(phrase.text.split()[1:][-2:]) if is_object and part.verb in grammar.LIGHT_VERBS else "_"
        if is_object and part.verb == "make" and len(phrase.text.split()) > 2:
            kept = f"_ {phrase.text.rpartition(' ')[2]}" if found.end() == len(words.text) else kept  # its new quality
        text = f"{text[: found.start()]}the {kept}{text[found.start() + len(phrase.text) :]}"
    return text


def _existing(phrase: Passage) -> Passage:
    """In "make the worker retry jobs", the definite phrase ends before the verb."""
    words = list(compiled(r"\S+").finditer(phrase.shadow))
    verb = next(
        (word for word in words[2:] if _is_bare_verb(word[0]) or phrase.cut(word.start()).starts(grammar.COMPLEMENT)),
        None,
    )
    return phrase.cut(0, verb.start()) if verb else phrase


def _is_bare_verb(word: str) -> bool:
    return lemma(word) == word and word not in grammar.MOSTLY_NOUNS


def _behaviour(part: Part) -> Part:
    """The part as an order to the program, whichever way it is put."""
    words = Passage.of(part.text[:READ_LIMIT])
    is_spanish = part.spanish or bool(words.find(grammar.SPANISH))
    if part.verb in grammar.CAUSATIVES or part.verb.startswith("have "):
        order = _from_first_verb(part.target.cut(0, READ_LIMIT), 0 if is_spanish else 1)
    elif part.verb:
        return part
    elif modal := words.find(grammar.MODAL):
        order = _from_first_verb(words.cut(modal.end()).after(grammar.WANTED), 0)
    elif (
        not words.starts(grammar.WISH)
        and not leading_verb(words)
        and is_sentence(words)
        and (said := predicate_of(words))
    ):
        return part._replace(verb=said.verb, target=said.rest if said.verb else said.subject, kind="edit")
    else:
        wish = words.after(grammar.WISH)
        doer = wish.find("to(?! the )") if wish != words and not wish.starts("an?") else None
        order = _from_first_verb(wish.cut(doer.end()), 0) if doer else wish if leading_verb(wish) else NOTHING
        if not order.text:
            # "Encoder controls volume" is not a volume.
            is_name = wish != words or not compiled(r"[a-z]s \w").search(_head_phrase(wish).shadow) or is_spanish
            return part._replace(target=wish if is_name else NOTHING, kind="create", spanish=is_spanish)
    if not order.text:
        return part
    verb = leading_verb(order)
    word = verb.word if verb else order.shadow.partition(" ")[0]
    kind: Kind = "create" if verb and verb.kind == "create" else "edit"
    found = part._replace(text=order.text, verb=word, target=order.cut(len(word)), kind=kind, spanish=is_spanish)
    return _behaviour(found) if word in grammar.CAUSATIVES and len(order.text) < len(words.text) else found


def _from_first_verb(words: Passage, skip: int) -> Passage:
    """From the first verb that follows `skip` words, which name the one who is to act."""
    words = words.after("que").before(grammar.SUBORDINATOR)
    tokens = list(compiled(r"[^\s,]+").finditer(words.shadow))[:_DOER_WORDS]
    for at in range(skip, len(tokens)):
        word, rest = tokens[at][0], words.cut(tokens[at].end())
        verb = lexicon().get(word) or lexicon().get(word.removesuffix("n"))
        if not (lemma(word) == word or (verb and verb.spanish)):
            continue
        is_noun = at > 0 and compiled(grammar.BEFORE_A_NOUN).fullmatch(tokens[at - 1][0]) and tokens[at - 1][0] != "to"
        is_modifier = at > 0 and word in grammar.MOSTLY_NOUNS and not rest.starts(grammar.OBJECT_START)
        if not (is_noun or is_modifier):
            return words.cut(tokens[at].start())
    return NOTHING


def _meaning(verb: str, phrase: Passage) -> Meaning:
    head = _head_phrase(phrase)
    is_spanish = bool(phrase.find(grammar.SPANISH))
    words = head.after(grammar.DETERMINER).shadow.split()
    noun = "" if not words else words[0] if is_spanish else words[-1]
    forms = (noun, noun.removesuffix("s"), noun.removesuffix("es"), noun.removesuffix("ies") + "y")
    subject = next((_subjects()[form] for form in forms if form in _subjects()), None)
    return Meaning(_acts().get(verb), subject, "" if is_spanish else _speakable(head))


def _head_phrase(phrase: Passage) -> Passage:
    article = phrase.starts("an?")
    end = compiled(rf"(?<![\w'-])(?:{grammar.AFTER_A_HEAD})(?![\w'-])").search(
        phrase.shadow, article.end() if article else 0
    )
    phrase = phrase.cut(0, end.start() if end else None)
    return phrase.before(grammar.LIGHT_HEAD) if len(phrase.shadow.split()) > 1 else phrase


def _speakable(head: Passage) -> str:
    """With "the", unless it is a name, and only if it is short and holds no verb."""
    bare = head.after(r"the|an?|any|some|our|my|all|this|these")
    words = bare.text.split()
    unfit = bare.starts(
        rf"{grammar.PRONOUN}|{grammar.SUBJECT}|{grammar.DETERMINER}|\w{{2,20}}ing (?:the|an?)|\d+|both|one"
    )
    if (
        not words
        or len(words) > _THING_WORDS
        or unfit
        or bare.find(rf"=|_+ \d+|{grammar.FINITE_VERB}|{grammar.DETERMINER}|{grammar.PRONOUN}")
    ):
        return ""
    if bare == head and ((bare.shadow.startswith("_") and len(words) == 1) or not words[0][1:].islower()):
        return bare.text
    if bare == head and words[0][0].isupper():
        return ""  # there is no telling a name from a word that opens the sentence
    return f"the {bare.text}"


@cache
def _acts() -> dict[str, Sense]:
    return {word: act for act in ACTS for word in act.words}


@cache
def _subjects() -> dict[str, Sense]:
    return {word: subject for subject in SUBJECTS for word in subject.words}
