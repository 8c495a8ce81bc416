"""One thing that a task asks for, and how to speak of its object."""

from typing import NamedTuple

from l_dopa.domain.planning.passage import NOTHING, Passage
from l_dopa.domain.planning.phrases import named
from l_dopa.domain.planning.vocabulary import grammar, outcomes
from l_dopa.domain.planning.vocabulary.nouns import NOUNS
from l_dopa.domain.planning.vocabulary.verbs import AUTOMATABLE, ON_A_FAULT, Kind
from l_dopa.domain.planning.wording import fill, shorten
from l_dopa.domain.text import compiled

_OBJECT_LIMIT = 60
READ_LIMIT = 400  # a part says what it is about early on


class Part(NamedTuple):
    text: str
    kind: Kind
    target: Passage = NOTHING  # what follows the verb
    verb: str = ""
    spanish: bool = False
    implied: bool = False  # named only in passing, as the deploy is in "before deploying"
    pinned: bool = False  # the task itself says what it comes after
    listed: bool = False  # its text is a heading, then ": " and one item
    report: str = ""  # what the task says elsewhere is wrong
    whole: str = ""  # the opening of the task that it is a part of
    notes: str = ""  # the context and the task's own background, as far as they are read


def object_of(part: Part) -> str:
    """The verb's object, if it is sure to read as an English noun phrase."""
    head = noun_phrase(part)
    if part.verb in grammar.TAKES_COMPLEMENT and not part.target.starts("an?"):
        complement = part.target.find(grammar.COMPLEMENT)
        head = head.cut(0, complement.start() if complement else 0)
    unparsed = part.spanish or part.kind == "other" or len(head.text) > _OBJECT_LIMIT
    is_clause = head.find(grammar.FINITE_VERB) or head.starts(grammar.INDIRECT_QUESTION)
    # "Accounts that are inactive" are not "accounts", least of all when they are to be deleted.
    narrowed = part.kind != "create" and part.target.cut(len(head.text)).starts(grammar.NARROWING)
    if unparsed or is_clause or narrowed or not compiled(r"[^\W\d]").search(head.after(grammar.EMPTY_NOUN).text):
        return ""
    indefinite = head.starts("an?|any|some|all(?: of)?(?: the)?(?! (?:my|our|of))")
    return shorten(f"the{head.text[indefinite.end() :]}" if indefinite else head.text)


def is_vague(part: Part) -> bool:
    """Whether it is work on a fault that does not say which: "look into it", "fix the problem"."""
    return part.kind in ON_A_FAULT and not noun_phrase(part).after(grammar.VAGUE_OBJECT).text


def own_words(part: Part) -> str:
    """Nothing when only the report names the fault, as it does for "get it green without skipping it"."""
    return "" if part.report and is_vague(part) else part.text


def gist(part: Part) -> str:
    """The verb and its object, without the place or purpose: the logging, in "add logging to the retry loop"."""
    head = noun_phrase(part).text
    return f"{part.verb} {head}" if head else part.text


def about(template: str, part: Part, given: dict[str, str]) -> str:
    """Fill a sentence with the `given` names, and with what the part names."""
    heading, introduces, _ = part.whole[:READ_LIMIT].partition(":\n")
    told = f"{part.text[:READ_LIMIT]}. {part.report[:READ_LIMIT]}. {heading if introduces else ''}"
    names = {slot: named(slot, told) for slot in NOUNS if "{" + slot in template and slot not in given}
    otherwise = {slot: noun.otherwise for slot, noun in NOUNS.items()}
    otherwise["it"] = outcomes.UNNAMED.get(part.kind, outcomes.UNNAMED_OTHERWISE)
    return fill(template, {**names, "it": object_of(part), **given}, otherwise)


def noun_phrase(part: Part) -> Passage:
    """Empty when the verb has no object, or only a pronoun."""
    target = part.target
    if target.starts(grammar.NO_OBJECT) or (part.spanish and target.starts("a|al")):
        return target.cut(0, 0)
    end = compiled(rf" (?:{grammar.OBJECT_END})(?![\w'-])|,(?! \w+(?:,| and | y ))|: ").search(target.shadow)
    head = target.cut(0, end.start()) if end else target
    head = head.before("(?:and|or)$")
    return head.before("for") if part.verb == "swap" else head


def as_behaviour(parts: list[Part]) -> list[Part]:
    """In "add replies and notify the author when one comes", it is the program that notifies, and not the agent."""
    read: list[Part] = []
    follows_feature = False
    is_rule = bool(parts) and _opens_with_rule(parts[0])
    for part in parts:
        is_behaviour = part.kind in AUTOMATABLE and (is_rule or _is_automatic(part, follows_feature))
        read.append(part._replace(kind="edit") if is_behaviour else part)
        follows_feature = follows_feature or read[-1].kind in ("create", "edit")
    return read


def _opens_with_rule(part: Part) -> bool:
    """What follows "when a receiver fails" is for the program, and what follows "when you are happy" is not."""
    words = Passage.of(part.text)
    return bool(words.starts("when|whenever|cuando")) and not words.find(rf"you(?:'\w\w)?|{grammar.COLLEAGUE}")


def _is_automatic(part: Part, follows_feature: bool) -> bool:
    words = Passage.of(part.text)
    if words.find(grammar.RECURRING):
        return True
    is_triggered = part.kind == "notify" or bool(words.find(grammar.TRIGGER))
    return follows_feature and is_triggered and not words.find(grammar.COLLEAGUE)


def with_antecedents(parts: list[Part]) -> list[Part]:
    """In "find the leak and fix it", the object of the second part is the leak."""
    resolved = parts[:1]
    for part in parts[1:]:
        previous = resolved[-1]
        antecedent = noun_phrase(previous).before("on")
        is_thing = (
            antecedent.text
            and previous.kind != "verify"
            and not previous.listed
            and not antecedent.find("out of")
            and not antecedent.starts(grammar.INDIRECT_QUESTION)
        )
        resolved.append(
            part._replace(target=antecedent) if is_thing and part.target.starts(grammar.BARE_PRONOUN) else part
        )
    return resolved
