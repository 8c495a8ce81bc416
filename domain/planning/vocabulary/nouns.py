"""What a sentence can name when the task does. These patterns keep case, and their one group is the name."""

from typing import NamedTuple


class Noun(NamedTuple):
    pattern: str
    otherwise: str
    form: str = "{}"


PLATFORM = (
    r"(?:mobile )?safari|firefox|chrome|ios|ipados|iphones?|ipads?|android|windows(?! (?:are|that|of|open))|macos|linux"
    r"|alpine|musl|wayland|wsl2?|arm64|aarch64|apple silicon|raspberry pi|32-bit|big-endian|powershell|steam deck"
)
_COUNT = r"(?:\d[\d,.]{0,9}|an?|one|two|three|four|five|six|seven|ten|twelve|thirty)"
SPAN = rf"{_COUNT}[ -]?(?:ms|(?<=\d)[sh]|(?:millisecond|second|sec|minute|min|hour|day|week|month|year)s?)\b"
SIZE = r"\d[\d,.]{0,9} ?[kmgt]i?b\b"
VOLUME = (
    r"(?:\d[\d,.]{0,9} ?(?:[km]|million)|\d[\d,.]{2,9}) "
    r"(?:rows|items|records|files|entries|lines|nodes|elements|users|keys|columns|characters|points|objects|bytes)\b"
)
_MEASURE = (
    rf"{SPAN}|{SIZE}|\d[\d,.]{{0,9}} ?(?:%|(?:px|[km]?hz|fps|[gm]i|km|m/s|m[av]|°[cf]|bytes|segundos|minutos|horas"
    r"|d[ií]as)\b)"
    r"|\d\d?:\d\d(?: utc| ?[ap]m)?"
)
_NUMBER = r"\d[\d,.]{0,9}(?<![,.])"
_QUANTITY = (
    rf"{_MEASURE}|[$€£]{_NUMBER}|(?:{_NUMBER}k?|(?<!over )(?:two|three|four|five|ten))"
    r"(?: (?!goes|does|gets|needs|has\b)[a-z]{2,20}s\b|(?![\w.]))"
)
_ITEM = r"(?!(?:it|them|then|that|this|so|too|please|me|us|and|y)\b)[\w/+#-][\w./+#-]{0,24}(?<!\.)"
_PROPER = r"[a-z]?[A-Z][\w.+#-]{0,24}(?<!\.)"
_LIST_ENDS = r"(?=$|[,;.?](?: |$)| (?:in|for|on|to|from|with|so|but|when|items|en|de|al?|para|y)\b)"
_NAME = r"[\w@][\w.+/#-]{0,30}(?<![.-])"
_NAMED = rf"(?!(?:the|an?|it|our|my|its|one|using|use|being|\w{{2,20}}ing)\b){_NAME}(?: v?\d[\w.]{{0,8}}(?<!\.))?"
_ENDS = r"(?=$|[,;.](?: |$)| (?:in|for|on|and|but|so|with|without|to|across|because|everywhere|throughout)\b)"

NOUNS = {
    "table": Noun(r"(?<![\w`])(?!(?:the|a|new|this) )([\w`]{1,40} table)\b", "the table", "the {}"),
    "index": Noun(r"\ban? ((?:[\w`-]{1,30} ){0,3}(?:index|constraint))\b", "the new index", "the {}"),
    "error": Noun(r"\b([A-Z]\w{1,40}(?:Error|Exception))\b", "the error", "the `{}`"),
    "flag": Noun(r"(?<![\w-])(--[a-z][\w-]{1,30}|[A-Z]{2,12}(?:_[A-Z]{2,12}){1,4})\b", "the option", "`{}`"),
    "status": Noun(r"(?<![\w.:-])(40[0-9]|41[0-5]|42[29]|50[0-4])s?\b(?! ?(?:ms|[kKMG]B|rows))", "the error", "the {}"),
    "platform": Noun(rf"(?i)\b((?:{PLATFORM})(?: \d\d\b)?)(?!\w)", "the affected platform"),
    "span": Noun(rf"(?i)(?<![\w.,])(?<!times )(?<!once )(?<!twice )({SPAN})", "the stated time"),
    "size": Noun(rf"(?i)(?<![\w.,])({SIZE}|{VOLUME})", "the stated size"),
    "old": Noun(
        rf"(?:\b(?:from|instead of) ({_NAMED}){_ENDS}|^(?:[Rr]eplace|[Ss]wap) ({_NAMED}) (?:with|for) )", "the old one"
    ),
    "new": Noun(
        rf"(?:\bfrom {_NAMED} to|^(?:[Rr]eplace|[Ss]wap) .{{1,60}}? with|^[Ss]wap \S+ for) ({_NAMED}){_ENDS}",
        "the new one",
    ),
    "bound": Noun(
        r"(?i)\b(?:over|above|under|below|(?<!rather )than|at (?:least|most)|up to|exceeds?|beyond|within|past|(?:mas"
        r"|más|menos) de"
        rf"|hasta) (?:about |~)?({_QUANTITY})",
        "the threshold",
    ),
    "threshold": Noun(
        r"(?i)(?:\b(?:when|if|with|for|on) [^,;]{0,40}?|\w(?<!take)(?<!\bi)(?<!goe)(?<!get)(?<!')s )"
        rf"(?:over|above|(?:more|longer|larger|bigger) than|beyond) (?:about |~)?({_QUANTITY})",
        "the threshold",
    ),
    "figure": Noun(
        rf"(?i)\b(?:to|at|of|about|for|every|after|a|de|cada|tras) ({_MEASURE})(?<!\d day)(?<!\d year)(?<!a second)",
        "the figure",
    ),
    "amount": Noun(
        rf"(?i)(?<![\w.,:$-])(?!(?:an?|one) )({_MEASURE}|{_NUMBER} (?:m|mm|cm|degrees))(?!\w)", "the figure"
    ),
    "each": Noun(
        rf"(?<![\w'.-])({_ITEM}(?:, {_ITEM}){{1,4}},? (?:and|y) {_ITEM}){_LIST_ENDS}"
        rf"|\b(?:on|in|for|both|en|para) ({_PROPER} (?:and|y) {_PROPER}){_LIST_ENDS}",
        "them",
    ),
    "sometimes": Noun(
        r"(?i)\b(sometimes|occasionally|now and then|once in a while|at random|a veces|de vez en cuando)\b",
        "at times",
        '"{}"',
    ),
    "literal": Noun(r"(?<!\S)[\"“«]([^\"“”«»\n]{6,60})[\"”»]", "the text", '"{}"'),
}
