"""Text that can be searched for grammar without ever matching inside code, a quotation, a path or a version."""

import re
from string import ascii_lowercase, ascii_uppercase
from typing import NamedTuple

from l_dopa.domain.planning.vocabulary.grammar import UNBREAKABLE
from l_dopa.domain.text import compiled

MASK = "_"
_EDGES = " \t\r\n,;:.!¡¿*—–"
# One character for one, so that a position means the same before and after.
_FOLDED = str.maketrans(ascii_uppercase + "ÁÉÍÓÚÜÑáéíóúüñ’", ascii_lowercase + "aeiouunaeiouun'")
_ENCLOSED = (
    r"```[\s\S]{0,4000}?```|`[^`\n]{1,400}`|\"[^\"\n]{1,400}\"|“[^”\n]{1,400}”|«[^»\n]{1,400}»"
    r"|'(?<!\w')(?:[^'\n]|'(?=\w)){1,200}'(?!\w)|\([^()\n]{4,200}\)|\[REDACTED[^\]\n]{0,60}\]"
)
_NAME_SIGN = r"[/\\_=]|\w\.\w|^--?\w|^\.\w"


def fold(text: str) -> str:
    """Lower case without accents, at the same length."""
    return text.translate(_FOLDED)


def mentions(text: str, cue: str) -> bool:
    """Whether `cue` matches from the start of a word anywhere in `text`, names and quotations included."""
    return compiled(rf"(?<![a-z0-9])(?:{cue})").search(fold(text)) is not None


class Passage(NamedTuple):
    """`shadow` is `text` folded, with whatever must stay whole masked. Match the one and quote the other."""

    text: str
    shadow: str

    @staticmethod
    def of(text: str) -> "Passage":
        shadow = compiled(_ENCLOSED).sub(_mask, fold(text))
        shadow = compiled(UNBREAKABLE).sub(_mask, shadow)
        return Passage(text, compiled(r"\S+").sub(_mask_name, shadow))

    def cut(self, start: int, end: int | None = None) -> "Passage":
        """A slice without the punctuation at its edges."""
        shadow = self.shadow[start:end]
        start += len(shadow) - len(shadow.lstrip(_EDGES))
        end = start + len(shadow.strip(_EDGES))
        return Passage(self.text[start:end], self.shadow[start:end])

    def starts(self, cue: str) -> re.Match[str] | None:
        return compiled(rf"(?:{cue})(?![\w'-])").match(self.shadow)

    def find(self, cue: str, start: int = 0) -> re.Match[str] | None:
        return compiled(rf"(?<![\w'-])(?:{cue})(?![\w'-])").search(self.shadow, start)

    def after(self, cue: str) -> "Passage":
        """What is left once every leading `cue` is gone."""
        rest = self.cut(0)
        while lead := rest.starts(cue):
            rest = rest.cut(lead.end())
        return rest

    def before(self, cue: str) -> "Passage":
        found = self.find(cue)
        return self.cut(0, found.start()) if found else self

    def before_comma(self) -> "Passage":
        return self.cut(0, len(self.shadow.partition(", ")[0]))

    def joined(self, glue: str, other: "Passage") -> "Passage":
        return Passage(self.text + glue + other.text, self.shadow + glue + other.shadow)


NOTHING = Passage("", "")


def _mask(found: re.Match[str]) -> str:
    return MASK * len(found[0])


def _mask_name(found: re.Match[str]) -> str:
    token = found[0]
    if token in (".", "..") or token.endswith(("/...", "/.", "/..", "/*")):
        return _mask(found)
    name = token.rstrip(".,;:!?")
    return MASK * len(name) + token[len(name) :] if compiled(_NAME_SIGN).search(name) else token
