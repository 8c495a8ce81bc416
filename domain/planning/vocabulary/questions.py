"""Questions that are not about a fault, by what it takes to answer them. Narrow ones come first."""

from l_dopa.domain.planning.vocabulary.doubt import topic
from l_dopa.domain.planning.vocabulary.signals import ASKS_FOR_REASON

QUESTIONS = (
    topic(
        r"safe to (?:delete|remove|drop)|can (?:i|we) (?:\w+ )?(?:delete|remove|drop|get rid)"
        r"|(?:se puede|podemos|puedo) (?:borrar|quitar|eliminar)", "Removing it to find out",
        ("a search of this repository shows every user of it, and the reason for it has gone",
         "Read the commit that brought it in, and any record of its use in the last month.",
         "What looks useless often guards against something that no test covers."),
        done="You can say yes or no, with why it was added and what would notice its absence.",
    ),
    topic(
        r"(?:any\w+|who|we) (?:\w+ )?still|still (?:used|needed|in use|need)|(?:alguien|algo) (?:sigue|usa)"
        r"|se (?:sigue usando|usa todavia)", "Switching it off to find out",
        ("a search of this repository shows every user of it",
         "Read its access log or usage figures, over a period long enough to include monthly jobs.",
         "Callers outside the repository appear in no search."),
        done="You can name each user, or show from usage records that there is none, and say what period they cover.",
    ),
    topic(
        ASKS_FOR_REASON, "Giving a likely reason as the recorded one",
        ("the choice was made on purpose, for a reason that still holds",
         "Read the commit that brought it in, and the discussion that it links to.",
         "The code shows what was chosen and never why."),
        done="You can give the reason from a commit, comment or doc, or say that none is recorded.",
    ),
    topic(
        r"what (?:would|will) (?:break|it take)|how (?:hard|much work|difficult)|que (?:se romperia|haria falta)",
        "Answering from the code that you happen to know",
        ("one search shows everything that would be affected",
         "Follow one real case through the code, and list each place that assumes the present form.",
         "The places that assume it without naming it are where the work is."),
        done="You have what would be affected, grouped and counted, and the project is unchanged.",
    ),
    topic(
        r"what (?:\w+ )?happens?\b|que (?:pasa|ocurre|sucede)", "Answering from the design instead of the code",
        ("the code does in that case what its design suggests",
         "Find a test that covers the case, or provoke it once in a scratch run.",
         "The rare path is where code and intention part."),
        done="You can tell the sequence of events in that case, and say which of it you saw and which you only read.",
    ),
    topic(
        r"^should .{1,80} or |^which .{0,40}(?:should|better|best)|worth\b|^(?:should|would) (?:i|we)\b|conviene"
        r"|(?:merece|vale) la pena", "Comparing options in the abstract",
        ("the options differ in a way that matters to this project",
         "Write down the load and the guarantees that it needs, and what it already runs.",
         "When both options would do, the one that is already there wins."),
        done="You have one recommendation, the fact that settles it, and what would change your mind.",
    ),
    topic(
        r"difference between|differ from|diferencia", "Comparing their names and comments",
        ("they differ only where their descriptions say so",
         "Put the two side by side, and try both on one ordinary input and one odd one.",
         "The difference that matters is usually in a default or an error."),
        done="You can name each difference, with a case in which it shows.",
    ),
    topic(
        r"^(?:who|what) (?:calls|uses|reads|writes|imports|depends)|^quien (?:llama|usa)", "Trusting a single search",
        ("every use names it directly",
         "Search for it by reference and as plain text, and compare the two lists.",
         "Wrappers and look-ups by name hide callers."),
        done="You have each caller with its file and line, indirect ones included.",
    ),
    topic(
        r"^(?:how (?:many|much|long|often|big|fast)|cuant[oa]s?)\b", "Giving a figure without its basis",
        ("you and the user mean the same quantity",
         "Write down its definition and each input that it needs, and mark those that you would be guessing.",
         "An exact answer to a slightly different question misleads."),
        done="You have the figure with its unit, how it was obtained and what it assumes.",
    ),
    topic(
        r"^(?:which|cuales|what \w+s (?:are|do|have)|que \w+s )", "Trusting a single search",
        ("the source that you will search lists all of them, and is current",
         "Take one item that you know belongs, and see whether your search finds it.",
         "A list that is silently incomplete is worse than none."),
        done="You have the list, the query that made it, and what that query could not see.",
    ),
    topic(
        r"^(?:where|(?:de |en )?donde)\b", "Stopping at the first match",
        ("it is decided in just one place",
         "Follow one real call from its entry point, and note each place that sets or overrides it.",
         "The first match is often a default that something else replaces."),
        done="You can give the file and line, and any place that overrides it.",
    ),
    topic(
        r"^how (?:do (?:i|we|you)|can|should|to|would)|^como (?:puedo|hago|podemos)|(?:best|right|a) way to",
        "Answering from memory",
        ("what you remember about this holds for the version in use here",
         "Print the installed version, and look the point up in that version's own docs or source.",
         "The answer may have changed between versions."),
        done="You have one way that worked on a small trial.",
    ),
    topic(
        r"^what(?:'s| is| are) (?:our|the (?:current|default|actual|max|min))|^what \w+ (?:of \S+ )?(?:do|are) we"
        r"|^cual es", "Quoting the documentation for it",
        ("what is declared and what is in effect are the same",
         "Read the declared value, then have the build or the running system show the real one.",
         "A declaration that nothing enforces goes stale."),
        done="You have the value that is in effect, how you saw it, and whether the declared one agrees.",
    ),
    topic(
        r"^(?:explain|explic|walk me|what (?:does|is|are)|what's|how|when|que hace|como|cuando)",
        "Answering from its name or its comments",
        ("the code in question does what its names suggest",
         "Follow one real call from its entry point, and note the line that decides the result.",
         "Names and comments outlive the behaviour that they described."),
        done="You can take one real example through it step by step, with a file and line for each step.",
    ),
    topic(
        r"^(?:(?:can|could)(?! it )|is it possible|is .{1,60} safe|se puede|puede)\b",
        "Answering no because you found no example",
        ("the usual path is the only one",
         "Try to build one case in which it happens, and note the line that stops you, if any does.",
         "One example proves a yes, and only a guard proves a no."),
        done="You have a case that shows it, or the line that rules it out.",
    ),
    topic(
        "", "Answering from memory",
        ("reading is enough to settle it",
         "Name one observation that would come out differently for each possible answer, and make it.",
         "What is running can differ from what is written."),
        done="You have the answer, with the file or output that it came from.",
    ),
)  # fmt: skip
