"""Puts checks ahead of what cannot be taken back."""

from l_dopa.domain.planning.part import Part
from l_dopa.domain.planning.passage import mentions
from l_dopa.domain.planning.vocabulary.verbs import AFTERMATH, REHEARSAL, SAFEGUARD, Kind

_CHECKS: tuple[Kind, ...] = ("verify", "test", "backup", "read")
# Work that a release should contain, so it moves along with the check that covers it.
_CONTENT: tuple[Kind, ...] = ("fix", "edit", "create", "document", "upgrade", "refactor", "build")


def checks_first(parts: tuple[Part, ...]) -> list[Part]:
    """Keep the task's order, but for a check that it puts after the publishing or deleting that it could guard."""
    ordered: list[Part] = []
    held: list[Part] = []  # the first irreversible part, and what has followed it
    for part in parts:
        if held and _guards(part, held):
            ordered += [earlier for earlier in held if earlier.kind in _CONTENT and held[0].kind == "publish"]
            held = [earlier for earlier in held if earlier.kind not in _CONTENT or held[0].kind != "publish"]
            ordered.append(part)
        elif held or _is_irreversible(part):
            held.append(part)
        else:
            ordered.append(part)
    return ordered + held


def _looks_back(part: Part) -> bool:
    """Whether a check is about the result of publishing or deleting."""
    return mentions(part.text, AFTERMATH) and not mentions(part.text, SAFEGUARD)


def _is_irreversible(part: Part) -> bool:
    return part.kind == "delete" or (part.kind == "publish" and not mentions(part.text, REHEARSAL))


def _guards(part: Part, held: list[Part]) -> bool:
    if part.kind not in _CHECKS or part.pinned or _looks_back(part):
        return False
    if part.kind == "backup" or mentions(part.text, SAFEGUARD):
        return True
    # After other work, such as a restart or a rebuilt table, the check is of that work.
    between = (
        ("publish", "commit", "notify", "deliver", *_CONTENT) if held[0].kind == "publish" else ("delete", "publish")
    )
    return all(earlier.kind in between for earlier in held)
