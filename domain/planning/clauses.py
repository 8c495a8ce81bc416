"""Splits one sentence into the things that it asks for, forbids and states."""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import Literal, NamedTuple

from l_dopa.domain.planning.lexicon import Verb, is_verb
from l_dopa.domain.planning.passage import Passage
from l_dopa.domain.planning.predicate import predicate_of
from l_dopa.domain.planning.verbs import as_command, in_plain_form, kind_of, leading_verb
from l_dopa.domain.planning.vocabulary import grammar, verbs
from l_dopa.domain.text import compiled

Mood = Literal["command", "prohibition", "question", "requirement", "statement", "fragment"]

# How far a decision looks to either side of a joint, which keeps one endless sentence linear.
_REACH = 200
_NOUN_WORDS = 3  # a longer item of a series is seldom a mere name
_RISKY = ("publish", "delete", "remove", "restart", "stop", "commit", "migrate")


class Clause(NamedTuple):
    """`body` has lost its lead-in ("could you please"). `core` is the same, less any opening "if ...,"."""

    body: Passage
    core: Passage
    mood: Mood
    verb: Verb | None = None


def clauses(sentence: Passage) -> list[Clause]:
    found: list[Clause] = []
    for piece, link in _pieces(sentence):
        clause = read_clause(piece)
        if compiled(r"\w").search(clause.body.shadow):
            goes_first = link in ("but", "pero") and piece.starts(grammar.BEFOREHAND)
            found.insert(0 if goes_first else len(found), clause)
    return _with_shared_objects(found)


def _pieces(sentence: Passage) -> Iterator[tuple[Passage, str]]:
    """Each stretch between two breaks, with the word that joined it to the one before."""
    start, link = 0, ""
    for joint in compiled(grammar.JOINT).finditer(sentence.shadow):
        left = sentence.cut(start, min(joint.start(), start + _REACH))
        if _breaks(left, joint, sentence.cut(joint.end(), joint.end() + _REACH)):
            yield sentence.cut(start, joint.start()), link
            start, link = joint.end(), joint["word"] or ""
    yield sentence.cut(start), link


@lru_cache(maxsize=8)  # the left side is read again at each joint that does not break
def read_clause(raw: Passage) -> Clause:
    plain = raw.after(grammar.FILLER)
    body = plain if _forbids(plain) else plain.after(grammar.LEAD_IN)
    asked = body != plain or bool(raw.starts(grammar.PREFERENCE))
    body = body.before(grammar.SIGN_OFF)
    if body.shadow.endswith("?") and (asked or not body.starts(grammar.QUESTION)):
        body = body.cut(0, len(body.text) - 1)
    body = in_plain_form(body)
    core = _past_condition(body)
    if _forbids(core):
        return Clause(body, core, "prohibition")
    if body.starts(grammar.LEFT_TO_YOU) or plain.starts(grammar.OWN_DUTY):
        return Clause(body, core, "statement")
    if not asked and _is_question(body):
        return Clause(body, core, "question")
    if verb := leading_verb(core):
        return Clause(body, core, "command", verb)
    mood = _verbless_mood(core, asked)
    main = core.before_comma().before(grammar.SUBORDINATOR)
    is_verbless = (
        mood == "fragment"
        or (main.text and _verbless_mood(main, asked) == "fragment")
        or (main.starts(r"\w+ all") and not main.find(grammar.FINITE_VERB))
    )
    if is_verbless and core.starts(grammar.UNLISTED_COMMAND) and not as_command(core):
        return Clause(body, core, "command", Verb(core.shadow.partition(" ")[0], "other"))
    return Clause(body, core, mood)


def _forbids(clause: Passage) -> bool:
    return bool(clause.starts(grammar.PROHIBITION)) and not clause.starts(grammar.REMINDER)


def _is_question(clause: Passage) -> bool:
    asks = clause.shadow.endswith("?") and clause.starts(grammar.QUESTION)
    return bool(asks or clause.starts(grammar.OPEN_QUESTION))


def _past_condition(body: Passage) -> Passage:
    end = compiled(grammar.CONDITION_END).search(body.shadow, 0, _REACH)
    if end and body.starts(grammar.CONDITION):
        main = body.cut(end.start()).after(grammar.LEAD_IN)
        if leading_verb(main) or _forbids(main):
            return main
    return body


def _verbless_mood(core: Passage, asked: bool) -> Mood:
    main = core.before(grammar.BECAUSE)
    if main.find(grammar.RESTRICTION):
        return "prohibition"
    if core.starts(grammar.AS_THINGS_ARE):
        return "statement"
    if asked or core.starts(grammar.WISH) or (main.find(grammar.REQUIREMENT) and not core.starts(grammar.HEDGE)):
        return "requirement"
    if core.starts(
        rf"{grammar.SUBJECT}|{grammar.SMALL_TALK}|{grammar.HEDGE}|{grammar.DETERMINER}|{grammar.CONDITION}|no"
    ):
        return "statement"
    return "statement" if core.find(grammar.FINITE_VERB) or core.starts(r"\w{2,20}ed") or _agrees(core) else "fragment"


def _agrees(core: Passage) -> bool:
    """Whether a noun is followed by a verb in agreement with it: "emails link to", "the job wipes the"."""
    said = predicate_of(core)
    if said and said.verb and said.rest.starts(grammar.AFTER_A_VERB):
        return True
    pairs = compiled(grammar.AGREEMENT).finditer(core.shadow[:_REACH])
    return any(pair["singular"] or _is_predicate(pair["plural"] or pair["known"]) for pair in pairs)


def _is_predicate(word: str) -> bool:
    return word in verbs.INTRANSITIVE or (is_verb(word) and word not in verbs.NOUN_LIKE)


def _breaks(left: Passage, joint: re.Match[str], right: Passage) -> bool:
    if compiled(grammar.IDIOM).search(left.shadow[-10:] + joint[0] + right.shadow.partition(" ")[0]):
        return False
    before, after = read_clause(left), read_clause(right)
    mark = (joint["mark"] or joint["bare"] or "").strip()
    link = Passage.of(f"{joint['word'] or ''} {right.text[:30]}".strip())
    if not before.body.text or right.starts("by"):  # "sort by name, then by date"
        return False
    if mark not in ("", ","):
        return mark == ";" or after.mood != "fragment"
    if before.mood != "command" and before.body.starts(grammar.CONDITION) and "," not in before.body.shadow:
        return False
    if before.mood == "prohibition":
        turns = bool(before.body.starts("(?:i|we) do(?:n't| not) want|no quiero") and link.starts("but|pero"))
        return bool(mark and (turns or right.starts(grammar.OWN_WISH))) or _ends_prohibition(mark, link, after)
    if before.mood == "statement" and mark and right.starts(grammar.OWN_WISH) and after.mood == "requirement":
        return True
    if after.mood == "prohibition":
        return joint["word"] != "so" and _starts_prohibition(before, after, mark, link, right)
    if after.mood in ("command", "requirement") and right.after(grammar.FILLER).starts(grammar.REQUEST):
        return joint["word"] != "so" or before.mood != "command"
    if before.mood == "statement":
        if not joint["word"] and left.find(
            rf"(?:{grammar.THIRD_PARTY}) (?:\w+ (?:{grammar.DETERMINER})|hit|click|press|tap)"
        ):
            return False
        if joint["word"] and right.starts(grammar.REPORT_BACK):
            return True
        leads_on = bool(mark) or joint["word"] in ("so", "asi que")
        digresses = bool(mark and right.starts(grammar.ASIDE_OF_WRITER))
        is_remedy = (
            joint["word"] == "so"
            and after.verb is not None
            and (after.verb.word not in verbs.NOUN_LIKE or _is_clear_command(after))
        )
        return digresses or is_remedy or (leads_on and (after.mood == "question" or _is_clear_command(after)))
    if after.mood == "statement":
        return bool(mark and not joint["word"] and right.starts(grammar.SUBJECT))
    if link.after("and|y").starts(grammar.SEQUENCE):
        return not before.body.starts(grammar.SUPPOSING) and (
            after.mood == "command" or bool(mark) or joint["word"] != "then"
        )
    if after.verb is None or joint["word"] == "so" or before.body.starts(grammar.SUPPOSING):
        return False
    return _is_in_series(before, mark, joint, right) or _starts_new_command(before, after, after.verb, left)


def _is_in_series(before: Clause, mark: str, joint: re.Match[str], right: Passage) -> bool:
    """In "do this, cache that, and flag those there", a word that is as often a noun is one more order."""
    if mark != "," or before.verb is None or _is_bare(before) or _is_describing(before):
        return False
    item, _, rest = right.shadow.partition(", ")
    is_last = bool(joint["word"])
    goes_on = rest.startswith("and ") and bool(leading_verb(right.cut(len(item) + len(", and "))))
    return len(item.split()) > _NOUN_WORDS and (is_last or goes_on)


def _starts_prohibition(before: Clause, after: Clause, mark: str, link: Passage, right: Passage) -> bool:
    reports = before.mood == "statement"
    if reports and (after.body.starts(grammar.NO_SIGN) or right.before("no(?<=, no)").starts(grammar.NO_SIGN)):
        return False  # "it does nothing, no error, no file"
    # "They are set but never reach the pod" goes on reporting, unless the verb is one that could be an order.
    goes_on = reports and right.starts("never") and not leading_verb(right.after("never"))
    # In "steps 6 and 9 must never be skipped", the left side is part of the subject.
    is_subject = before.mood == "fragment" and not right.after(grammar.FILLER).starts(grammar.PROHIBITION)
    describes = is_subject or reports or before.core.find(grammar.RELATIVE)
    return bool(mark or not describes or (link.starts(grammar.CONTRAST) and not goes_on))


def _ends_prohibition(mark: str, link: Passage, after: Clause) -> bool:
    """In "do not commit, push or deploy" every verb is forbidden, so in doubt the prohibition goes on."""
    if after.mood != "command":
        return after.mood == "prohibition" and bool(mark)
    if link.after("and|y").starts(rf"{grammar.CONTRAST}|{grammar.REQUEST}") or (mark and link.starts(grammar.SEQUENCE)):
        return True
    if after.verb and after.verb.commanding:
        return True  # what Spanish forbids is in the subjunctive
    harmless = after.verb is not None and after.verb.kind not in _RISKY
    return bool(mark) and harmless and _is_clear_command(after) and not after.core.find(grammar.ALTERNATIVE)


def _is_clear_command(clause: Clause) -> bool:
    if clause.verb is None:
        return False
    word = clause.verb.word
    if clause.verb.commanding and word.endswith(("lo", "los", "las")):  # "corrígelo" carries its own object
        return True
    return bool(clause.core.cut(len(word)).starts(grammar.OBJECT_START)) or word in verbs.ALWAYS_VERBS or " " in word


def _starts_new_command(before: Clause, after: Clause, verb: Verb, left: Passage) -> bool:
    if after.core.starts(grammar.CHORE):
        return True
    if (_is_describing(before) and not verb.commanding) or (verb.subjunctive and before.core.find("que")):
        return False
    if _is_clear_command(after) or _is_bare(before):
        return True
    alone = compiled(r"$|,| and | y ").match(after.core.shadow, len(verb.word))
    if alone and verb.word in verbs.STANDALONE:
        return True
    if not verb.spanish and is_verb(left.shadow.rpartition(" ")[2]):
        return False  # a pair of modifiers: "read and write permissions"
    return verb.word not in verbs.NOUN_LIKE or bool(after.core.starts(grammar.SET_PHRASE))


def _is_describing(clause: Clause) -> bool:
    """Whether the clause has moved on to what its object does, as in "write a script to fetch and parse it"."""
    if clause.mood != "command" or clause.verb is None:
        return clause.mood != "fragment"
    if clause.core.find(grammar.DESCRIPTION):
        return True
    purposes = compiled(r" to (\w+)").findall(clause.core.shadow)
    return kind_of(clause.verb, clause.core) == "create" and any(map(is_verb, purposes))


def _is_bare(clause: Clause) -> bool:
    return clause.verb is not None and clause.body.shadow == clause.verb.word and " it " not in clause.verb.word


def _with_shared_objects(found: list[Clause]) -> list[Clause]:
    """In "build and push the image", both verbs have the image."""
    for index in range(len(found) - 2, -1, -1):
        clause, following = found[index], found[index + 1]
        if _is_bare(clause) and following.verb and not following.core.starts(rf"{grammar.CHORE}|\w+[ar]me"):
            shared = following.core.cut(len(following.verb.word), _REACH)
            if shared.starts(grammar.DETERMINER):
                body = clause.body.joined(" ", shared.before(rf"to|into|{grammar.ELABORATION}"))
                found[index] = clause._replace(body=body, core=body)
    return found
