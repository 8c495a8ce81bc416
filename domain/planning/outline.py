"""Reads a task as parts to do, limits to keep and background."""

from typing import NamedTuple

from l_dopa.domain.planning.clauses import Clause, clauses, read_clause
from l_dopa.domain.planning.complaints import are_faults, complaint_in, is_complaint, is_fault, names_fault
from l_dopa.domain.planning.layout import Block, blocks, sentences
from l_dopa.domain.planning.part import READ_LIMIT, Part, as_behaviour, is_vague, with_antecedents
from l_dopa.domain.planning.passage import NOTHING, Passage, mentions
from l_dopa.domain.planning.predicate import as_sentence
from l_dopa.domain.planning.sequence import gate, implied_parts, in_time_order, part_of, without_repeats
from l_dopa.domain.planning.vocabulary import grammar, signals
from l_dopa.domain.planning.vocabulary.verbs import NOUN_LIKE, Kind
from l_dopa.domain.planning.wording import capitalised

_LAST_LINE = 300
_REPORTED = 3
_STORY = 3  # among this many sentences, one that does not plainly ask is an aside
# None of these can be the remedy for a fault that the task mentions, so the fault is in their way.
_NO_REMEDY: tuple[Kind, ...] = ("publish", "commit", "document", "goal")


class Outline(NamedTuple):
    parts: tuple[Part, ...]
    constraints: tuple[str, ...]
    symptoms: tuple[str, ...]  # background that says what is wrong
    expected: str = ""  # what a bug report says should happen


def outline(task: str, context: str = "") -> Outline:
    reader = _Reader(task)
    for block in blocks(task):
        reader.read_block(block)
    parts, symptoms = _with_fault_found(without_repeats([part for part in reader.parts if part.text]), reader)
    if all(part.kind in _NO_REMEDY for part in parts):
        parts, symptoms = [*(Part(text, "symptom") for text in _reported(symptoms)), *parts], []
    if not any(part.kind in ("verify", "test") for part in parts):
        parts += reader.gates
    if not parts:
        parts = [Part(text, _kind_of_rule(text)) for text in reader.constraints] or [
            Part(text, "other") for text in reader.background
        ]
    report = ". ".join(symptoms[:_REPORTED]) or _fault_asked_about(parts)
    notes = ". ".join([context[:READ_LIMIT], *reader.background[: _STORY * 2]])[: 2 * READ_LIMIT]
    parts = [part._replace(report=report, whole=task[:READ_LIMIT], notes=notes) for part in parts]
    constraints = tuple(dict.fromkeys(reader.constraints))
    return Outline(tuple(with_antecedents(parts)), constraints, tuple(symptoms), "; ".join(reader.expected))


class _Reader:
    def __init__(self, task: str) -> None:
        self.is_bug_report = mentions(task, grammar.EXPECTED_LABEL) and mentions(task, grammar.ACTUAL_LABEL)
        self.fixes_list = mentions(task[-_LAST_LINE:], grammar.FIX_THE_LIST)
        self.in_story = False
        self.opens_with_statement = False
        self.parts: list[Part] = []
        self.constraints: list[str] = []
        self.symptoms: list[str] = []
        self.background: list[str] = []
        self.titles: list[str] = []  # of a bug report
        self.expected: list[str] = []
        self.observed: list[str] = []
        self.heading = NOTHING  # one that has no list, and so stands over the next paragraph
        self.gates: list[Part] = []  # from "do not deploy until the tests pass"

    def read_block(self, block: Block) -> None:
        prose = sentences(block.prose)
        is_title = not self.is_bug_report and block.items and len(prose) == 1 and _is_title(prose[0])
        introduces = is_title or (prose and block.prose.text.rstrip("*").endswith(":"))
        heading = prose.pop() if introduces else NOTHING
        self.in_story = len(prose) >= _STORY and any(_asks(line) or line.starts(grammar.NARRATOR) for line in prose)
        if self.is_bug_report and prose and prose[0].starts("bug(?=:)"):
            self.titles.append(prose[0].after(grammar.FILLER).text)
        for sentence in prose:
            if self.heading.starts(grammar.NOTES_HEADING) and read_clause(sentence).mood == "fragment":
                self._take(read_clause(sentence)._replace(mood="statement"))
            elif not self._is_report(self.heading.joined(": ", sentence)) and not self._is_report(sentence):
                self._read_sentence(sentence)
        self.in_story = False
        self.heading = NOTHING if block.items else heading
        self._read_list(heading, block.items)

    def _is_report(self, line: Passage) -> bool:
        """Take the "Expected" and "Actual" lines of a bug report, which describe one fault and ask for nothing."""
        for label, kept in ((grammar.EXPECTED_LABEL, self.expected), (grammar.ACTUAL_LABEL, self.observed)):
            if line.starts(label):
                kept.append(line.after(label).text)
                return True
        return False

    def _read_list(self, heading: Passage, items: tuple[Passage, ...]) -> None:
        title = read_clause(heading)
        if _opens_with_noun(title):  # "Design feedback", "Release checklist"
            title = title._replace(mood="fragment", verb=None)
        if heading.find(grammar.NEEDS_HEADING):
            for item in items:
                if read_clause(item).mood == "prohibition":
                    self._read_sentence(item)
                else:
                    self.parts.append(Part(item.cut(0).text, "require"))
        elif title.mood == "prohibition" or heading.starts(grammar.RULES_HEADING):
            self.constraints += [f"{heading.text}: {item.cut(0).text}" for item in items]
        elif heading.starts(grammar.LIMITS_HEADING):
            self.constraints += [item.cut(0).text for item in items]
        elif heading.starts(grammar.NOTES_HEADING) or (self.is_bug_report and items and not title.verb):
            for clause in (read_clause(item) for item in items):
                self._take(clause if clause.mood == "prohibition" else clause._replace(mood="statement"))
        else:
            self._read_items(title, items)

    def _read_items(self, title: Clause, items: tuple[Passage, ...]) -> None:
        is_goal = title.mood == "command" and not title.body.find(grammar.PLAIN_HEADING)
        is_headed_so = self.fixes_list or title.body.find(grammar.FAULT_HEADING)
        lists_faults = bool(items) and not title.verb and (is_headed_so or are_faults(items))
        for item in items:
            first = read_clause(item)
            if lists_faults and is_complaint(first):
                self.parts.append(Part(first.body.text, "symptom"))
                continue
            if not first.verb and item.starts(grammar.UNMARKED_QUESTION):
                self.parts.append(Part(first.body.text, "question"))
                continue
            if title.verb and title.verb.word != "do" and first.mood in ("fragment", "statement"):
                self.parts.append(_item_of(title, first))
                is_goal = False
                continue
            for index, sentence in enumerate(sentences(item)):
                self._read_sentence(sentence, listed=index == 0)
        found = clauses(title.body) if is_goal or (title.mood == "statement" and not lists_faults) else []
        if is_goal and items and len(found) == 1:
            self.parts.append(Part(title.body.text, "goal"))  # reached through its items, so it follows them
            return
        for clause in found:
            self._take(clause)

    def _read_sentence(self, sentence: Passage, *, listed: bool = False) -> None:
        colon = sentence.shadow.find(": ")
        if colon > 0:
            title, rest = read_clause(sentence.cut(0, colon)), sentence.cut(colon)
            moods = [clause.mood for clause in clauses(rest)]
            if moods.count("command") > (title.mood == "command") and moods[0] in ("command", "prohibition"):
                self._read_list(sentence.cut(0, colon), (Passage(rest.text, rest.shadow.replace(": ", "  ")),))
                return
        found = clauses(sentence)
        # A complaint that is listed, or added with "also", is a job of its own and not the reason for another.
        stands_alone = listed or sentence.find(grammar.ADDITION)
        if stands_alone and all(
            clause.mood == "statement" or (listed and clause.mood == "fragment" and names_fault(clause.body))
            for clause in found
        ):
            broken = is_fault(sentence.text)
            if broken or listed:
                self.parts.append(Part(sentence.after(grammar.FILLER).text, "symptom" if broken else "other"))
                return
        first = len(self.parts)
        for clause in found:
            self._take(clause, listed=listed and clause.mood == "fragment")
        self.parts[first:] = as_behaviour(self.parts[first:])
        if sentence.after(grammar.FILLER).starts(grammar.LATER):
            # In "before deploying, do this and that", the deploy follows both.
            self.parts[first:] = sorted(self.parts[first:], key=lambda part: part.implied)

    def _take(self, clause: Clause, *, listed: bool = False) -> None:
        body = clause.body
        is_aside = self.in_story and clause.mood in ("fragment", "requirement") and not _is_wish(clause)
        is_told = clause.mood == "fragment" and (self.is_bug_report or (not listed and as_sentence(body)))
        if is_aside or is_told:
            clause = clause._replace(mood="statement")
        tells_of_fault = clause.mood in ("statement", "fragment") and (
            names_fault(body) if listed else is_fault(body.text)
        )
        if clause.mood == "prohibition":
            self.constraints.append(capitalised(body.text))
            until = body.find(grammar.UNTIL)
            if until and (condition := body.cut(until.end())).find(signals.GOOD_STATE):
                self.gates.append(gate(condition, until[0]))
            if work := body.find("while you"):
                self.parts += implied_parts(body.cut(work.end()))
        elif clause.mood == "statement" or tells_of_fault:
            # "I tried a longer timeout" tells of a remedy, unless it goes on to say how that went.
            if tells_of_fault and (body.find(signals.TURN) or not body.starts(grammar.ATTEMPT)):
                self.symptoms.append(complaint_in(body))
            else:
                self.opens_with_statement |= not self.parts and not body.starts(grammar.SUBJECT)
                self.background.append(body.text)
        else:
            if without := body.find(grammar.WITHOUT):
                self.constraints.append(capitalised(body.cut(without.start()).text))
            self.parts += in_time_order(clause)


def _with_fault_found(parts: list[Part], reader: _Reader) -> tuple[list[Part], list[str]]:
    """The parts and the symptoms, once a bare "fix it" has been tied to what it refers to."""
    symptoms = reader.symptoms or reader.titles[:1] or reader.observed[:1]
    if reader.fixes_list and any(part.kind == "symptom" for part in parts):
        parts = [part for part in parts if not mentions(part.text, f"^{grammar.FIX_THE_LIST}")]
    if len(parts) > 1 and parts[0].kind == "other" and not parts[0].verb and is_vague(parts[1]):
        parts, symptoms = parts[1:], [parts[0].text, *symptoms]  # "photos upload sideways, please fix"
    if parts and _mends_it(parts[0]) and (symptoms or reader.background):
        parts = [parts[0]._replace(kind="fix"), *parts[1:]]  # "the pin jumps about, smooth it out"
    if not symptoms and (
        not parts or any(part.verb and is_vague(part) for part in parts) or _names_culprit(parts, reader)
    ):
        symptoms = [text for text in reader.background if parts or not mentions(text, grammar.USER_STORY)][:1]
    return parts, symptoms


def _names_culprit(parts: list[Part], reader: _Reader) -> bool:
    """In "the lights go off too soon, fix the automation", the one statement is what is wrong."""
    return parts[0].kind in ("fix", "investigate") and len(reader.background) == 1 and reader.opens_with_statement


def _reported(symptoms: list[str]) -> list[str]:
    """Less the writer's guesses and remarks about themselves, unless there is nothing else."""
    return [text for text in symptoms if not mentions(text, f"^(?:{signals.OPINION}|i've been wrong)")] or symptoms


def _mends_it(part: Part) -> bool:
    is_unknown = part.kind == "other" or (part.kind == "edit" and part.verb in ("make", "get"))
    return is_unknown and bool(part.target.starts(grammar.IT_AND_LITTLE_ELSE))


def _kind_of_rule(text: str) -> Kind:
    """With nothing else asked, "saving shouldn't clear the form" is the work, and not a limit on it."""
    words = Passage.of(text)
    return (
        "rule" if words.starts(grammar.PROHIBITION) and not (words.starts("keep") and words.find("when")) else "require"
    )


def _fault_asked_about(parts: list[Part]) -> str:
    """In "find out why it hangs and fix it", the fix is for the hang."""
    asked = (part.target.after(grammar.WHY).text for part in parts if part.target.starts(grammar.WHY))
    return next(asked, "") if any(part.kind == "fix" and is_vague(part) for part in parts) else ""


def _is_title(line: Passage) -> bool:
    clause = read_clause(line)
    return clause.mood == "fragment" or _opens_with_noun(clause)


def _opens_with_noun(clause: Clause) -> bool:
    word = clause.verb.word if clause.verb else ""
    return word in NOUN_LIKE and not clause.core.cut(len(word)).starts(grammar.OBJECT_START)


def _asks(sentence: Passage) -> bool:
    return any(clause.mood == "command" or _is_wish(clause) for clause in clauses(sentence))


def _is_wish(clause: Clause) -> bool:
    body = clause.body
    is_plain = body.starts(rf"{grammar.WISH}|{grammar.PLAIN_DEMAND}") or not body.find(grammar.REQUIREMENT)
    return clause.mood == "requirement" and bool(is_plain) and not body.starts(grammar.MUSING)


def _item_of(title: Clause, item: Clause) -> Part:
    """An item under "Update these:" is that verb's object. One that is a sentence says how the result must behave."""
    part = part_of(title)._replace(text=f"{title.body.text}: {item.body.text}", target=item.body, listed=True)
    if item.mood == "fragment" or item.body.starts("an?") or part.kind not in ("create", "edit", "fix"):
        return part
    return part._replace(kind="fix" if part.kind == "fix" else "require", target=NOTHING)
