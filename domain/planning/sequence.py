"""Turns one clause into parts, in the order in which it says that they happen."""

from l_dopa.domain.planning.clauses import Clause, read_clause
from l_dopa.domain.planning.part import Part
from l_dopa.domain.planning.passage import Passage
from l_dopa.domain.planning.verbs import as_command, kind_of
from l_dopa.domain.planning.vocabulary import grammar, signals
from l_dopa.domain.planning.vocabulary.verbs import Kind
from l_dopa.domain.planning.wording import quoted

# With these, "after" and "before" tell when a bug shows or a feature acts, not when to do the work.
_DESCRIPTIVE: tuple[Kind, ...] = ("fix", "investigate", "reproduce", "create", "edit", "other", "require", "question")
_GATED: tuple[Kind, ...] = ("publish", "delete", "commit", "migrate")
_CONSULTING: tuple[Kind, ...] = ("deliver", "notify")
_SIDE_LIMIT = 300


def part_of(clause: Clause) -> Part:
    text = clause.body.text
    if clause.verb:
        target = clause.core.cut(len(clause.verb.word))
        spanish = clause.verb.spanish or bool(target.starts("el|la|los|las|una?"))
        return Part(text, kind_of(clause.verb, clause.core), target, clause.verb.word, spanish)
    if clause.mood == "requirement" and clause.body.find(grammar.WANTS_FIXED):
        return Part(text, "fix")
    if clause.mood == "question" or clause.body.starts(grammar.TO_KNOW):
        return Part(text, "question")
    return Part(text, "require" if clause.mood == "requirement" else "other")


def in_time_order(clause: Clause) -> list[Part]:
    """Open out "X after Y", "before X, Y" and "once Y, X"."""
    whole = part_of(clause)
    fronted = clause.core != clause.body
    link = clause.body.find(rf"{grammar.EARLIER}|{grammar.LATER}|{grammar.PROVIDED}")
    if not link or not clause.verb or fronted != (link.start() == 0):
        return [whole]
    if fronted:
        opening = clause.body.cut(link.end(), len(clause.body.text) - len(clause.core.text))
        main, side = read_clause(clause.core), opening.before_comma()
    else:
        main, side = read_clause(clause.body.cut(0, link.start()).before("(?:but|pero)$")), clause.body.cut(link.end())
    first, word = part_of(main), Passage.of(link[0])
    if first.kind in _CONSULTING and word.starts(grammar.LATER):
        return [whole]  # "ask me before you repair it" does not order the repair
    others = [] if word.starts(grammar.PROVIDED) else implied_parts(side)
    if others:
        later = bool(word.starts(grammar.LATER))
        is_work_order = (
            first.kind not in _DESCRIPTIVE
            or (side.starts("you") and first.kind != "reproduce")
            or (later and others[0].kind in _GATED)
        )
        if later and (fronted or is_work_order):
            return [first, *others]
        if fronted or (is_work_order and first.kind not in ("verify", "test")):
            return [*others, first._replace(pinned=True)]
    elif first.kind in _GATED and not word.starts(grammar.LATER) and side.find(signals.GOOD_STATE):
        return [gate(side, clause.body.text[link.start() : link.end()]), first]
    return [whole._replace(pinned=not word.starts(grammar.LATER))]


def implied_parts(side: Passage) -> list[Part]:
    """The work named in "running the tests and building the docs"; none if it does not open with a verb."""
    command = as_command(side)
    if command is None:
        return []
    joint = command.find("and|y")
    rest = implied_parts(command.cut(joint.end())) if joint and len(side.text) <= _SIDE_LIMIT else []
    first = command.cut(0, joint.start()) if joint and rest else command
    return [part_of(read_clause(first))._replace(implied=True), *rest]


def gate(condition: Passage, link: str) -> Part:
    if condition.find(grammar.SPANISH):
        return Part(
            f"Confirm the condition {quoted(f'{link} {condition.text}', 200)}", "verify", condition, spanish=True
        )
    return part_of(read_clause(Passage.of("Confirm that").joined(" ", condition)))


def without_repeats(parts: list[Part]) -> list[Part]:
    """Drop a part that is only implied if the task also asks for it, and put what must precede it before it."""
    asked = {part.verb[:5]: part for part in reversed(parts) if not part.implied}
    kept: list[Part] = []
    for part in parts:
        twin = asked.get(part.verb[:5]) if part.implied and part.target.text in ("", "it") else None
        if twin is None:
            kept.append(part)
        elif twin in kept and not kept[-1].pinned:
            kept.insert(kept.index(twin), kept.pop())
    return kept
