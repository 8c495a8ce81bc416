"""Restates a request as an order to the program."""

from l_dopa.domain.planning.heads import existing, head_phrase
from l_dopa.domain.planning.lexicon import lemma, verb_or_plural
from l_dopa.domain.planning.part import READ_LIMIT, Part
from l_dopa.domain.planning.passage import NOTHING, Passage
from l_dopa.domain.planning.predicate import as_sentence
from l_dopa.domain.planning.verbs import leading_verb
from l_dopa.domain.planning.vocabulary import grammar
from l_dopa.domain.planning.vocabulary.verbs import Kind
from l_dopa.domain.text import compiled

_DOER_WORDS = 7


def as_order(part: Part) -> Part:
    """In "let users hide a column" and "the list should hide them", what is ordered is the hiding."""
    words = Passage.of(part.text[:READ_LIMIT])
    is_spanish = part.spanish or bool(words.find(grammar.SPANISH))
    if part.verb in grammar.CAUSATIVES or part.verb.startswith("have "):
        order = _from_first_verb(part.target.cut(0, READ_LIMIT), 0 if is_spanish else 1)
    elif part.verb:
        return part
    elif modal := words.find(grammar.MODAL):
        order = _from_first_verb(words.cut(modal.end()).after(grammar.WANTED), 0)
    elif not words.starts(grammar.WISH) and not leading_verb(words) and (said := as_sentence(words)):
        return part._replace(verb=said.verb, target=said.rest if said.verb else said.subject, kind="edit")
    else:
        wish = words.after(grammar.WISH)
        doer = wish.find("to(?! the )") if wish != words and not wish.starts("an?") else None
        order = _from_first_verb(wish.cut(doer.end()), 0) if doer else wish if leading_verb(wish) else NOTHING
        if not order.text:
            # "Encoder controls volume" is not a volume.
            is_name = wish != words or not compiled(r"[a-z]s \w").search(head_phrase(wish).shadow) or is_spanish
            return part._replace(target=wish if is_name else NOTHING, kind="create", spanish=is_spanish)
    if not order.text:
        return part
    verb = leading_verb(order)
    word = verb.word if verb else order.shadow.partition(" ")[0]
    kind: Kind = "create" if verb and verb.kind == "create" else "edit"
    found = part._replace(text=order.text, verb=word, target=order.cut(len(word)), kind=kind, spanish=is_spanish)
    return as_order(found) if word in grammar.CAUSATIVES and len(order.text) < len(words.text) else found


def asked_for(part: Part) -> str:
    """An order's words without its purpose and without what exists already, such as "the upload page"."""
    words = Passage.of(part.text[:READ_LIMIT]).before(grammar.PURPOSE)
    text = words.text
    for found in reversed(list(compiled(grammar.DEFINITE).finditer(words.shadow))):
        phrase = existing(words.cut(found.start(), found.end()))
        is_object = found.start() == len(part.verb) + 1
        if is_object and part.kind == "create":
            continue
        # Where the verb says only "change", the head of its object says what the change is to.
        kept = " ".join(phrase.text.split()[1:][-2:]) if is_object and part.verb in grammar.LIGHT_VERBS else "_"
        if is_object and part.verb == "make" and len(phrase.text.split()) > 2:
            kept = f"_ {phrase.text.rpartition(' ')[2]}" if found.end() == len(words.text) else kept  # its new quality
        text = f"{text[: found.start()]}the {kept}{text[found.start() + len(phrase.text) :]}"
    return text


def _from_first_verb(words: Passage, skip: int) -> Passage:
    """From the first verb that follows `skip` words, which name the one who is to act."""
    words = words.after("que").before(grammar.SUBORDINATOR)
    tokens = list(compiled(r"[^\s,]+").finditer(words.shadow))[:_DOER_WORDS]
    for at in range(skip, len(tokens)):
        word, rest = tokens[at][0], words.cut(tokens[at].end())
        verb = verb_or_plural(word)
        if not (lemma(word) == word or (verb and verb.spanish)):
            continue
        is_noun = at > 0 and compiled(grammar.BEFORE_A_NOUN).fullmatch(tokens[at - 1][0]) and tokens[at - 1][0] != "to"
        is_modifier = at > 0 and word in grammar.MOSTLY_NOUNS and not rest.starts(grammar.OBJECT_START)
        if not (is_noun or is_modifier):
            return words.cut(tokens[at].start())
    return NOTHING
