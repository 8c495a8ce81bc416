"""Takes from a task the phrases that its logic turns on, such as its purpose, its threshold or a case that works."""

from itertools import pairwise

from l_dopa.domain.planning.passage import Passage
from l_dopa.domain.planning.vocabulary import openers
from l_dopa.domain.planning.vocabulary.nouns import NOUNS
from l_dopa.domain.planning.wording import quoted
from l_dopa.domain.text import compiled

_LONGEST = 80
_FEWEST_WORDS = {"when": 3, "purpose": 2, "every": 2, "before": 3, "despite": 3, "duty": 2, "case": 3, "since": 2}


def phrase(slot: str, words: Passage) -> str:
    """The text's own words for a slot, ready to be set in a sentence, or nothing."""
    if slot == "twin":
        return _working_case(words)
    return _opened(slot, words) if slot in openers.OPENERS else named(slot, words.text)


def _opened(slot: str, words: Passage) -> str:
    opener = compiled(rf"(?<![\w'-])(?:{openers.OPENERS[slot]})(?:(?<!\w)|(?![\w'-]))").search(words.shadow)
    if opener is None:
        return ""
    end = compiled(openers.PHRASE_END).search(words.shadow, opener.end())
    if end is None and opener.end() == 0:
        return ""  # with no comma, there is no telling where an opening condition stops
    found = words.cut(opener.end(), end.start() if end else None).text
    return (
        quoted(found, _LONGEST)
        if len(found.split()) >= _FEWEST_WORDS.get(slot, 1) and 2 < len(found) <= _LONGEST
        else ""
    )


def _working_case(words: Passage) -> str:
    edges = [at for joint in compiled(openers.CONTRASTING).finditer(words.shadow) for at in joint.span()]
    stretches = list(pairwise([0, *edges, len(words.text)]))[::2]
    for clause in (words.cut(start, end) for start, end in stretches):
        fits = len(clause.text.split()) > 2 and len(clause.text) <= _LONGEST
        if fits and clause.find(openers.WORKS) and not clause.find(openers.DOES_NOT_WORK):
            return quoted(clause.text, _LONGEST)
    return ""


def named(slot: str, text: str) -> str:
    """Nothing, if taking the words would cut through a quotation or a bracket."""
    found = compiled(NOUNS[slot].pattern).search(text)
    words = found[found.lastindex or 0] if found else ""
    is_whole = words.count("`") % 2 == 0 and all(
        words.count(left) == words.count(right) for left, right in ("()", "[]")
    )
    return NOUNS[slot].form.format(words) if words and is_whole and '"' not in words else ""
