"""Doubts raised by what the agent has said, named, tried or noted."""

from l_dopa.domain.planning.vocabulary.doubt import Doubt

# By the sort of name that the task or the context mentions.
NAMED = {
    "file": Doubt(
        "{it} is the copy that really gets used",
        "Search for other files of that name, and for what loads or generates this one.",
        "Edits to a copy that nothing loads have no effect.",
    ),
    "symbol": Doubt(
        "{it} is reached, with the values that you expect",
        "Print its value or its arguments once, in a single run of the case in hand.",
        "Code that is never reached cannot be the cause or the cure.",
    ),
    "command": Doubt(
        "{it} runs the program and settings that you think it does",
        "Print what it resolves to from this directory, and its version, without running the job.",
        "The same command can mean another program in another directory.",
    ),
}

# By what has been said. `{quote}` is the words.
OPINION = Doubt(
    "your guess {quote} is right",
    "Work out what it predicts for one failing case and one passing case, and compare that with the real values.",
    "Your explanation is still only a guess, and every edit built on it shares its risk.",
)
TEST_OF_NAME = "Print {it} in one failing case and one passing case; if they agree, it is not that."
WORKS_HERE = Doubt(
    "the place where it fails matches the place where it works",
    "Print the runtime version, commit and variable names in both, and read the difference.",
    "When the same code passes in one place, the cause is in what differs.",
)
NOTHING_CHANGED = Doubt(
    "nothing has changed since it last worked",
    "Compare the commit, dependency versions and settings of the last good run with the first bad one.",
    "Dependencies, data and credentials change even when the code does not.",
)
CHANGE = Doubt(
    "the change in {quote} took effect, and did nothing else",
    "Read its diff, then have the running program show the new value or version.",
    "The latest change is the first suspect.",
)
SYMPTOM = Doubt(
    "you know the conditions under which it happens",
    "Find one case that shows it and one that does not, and list how they differ.",
    "The difference between a good case and a bad one points at the cause.",
)
REMEDY = Doubt(
    "the change that was asked for would cure it",
    "Observe the symptom once as things are, and find the step at which it arises.",
    "A remedy chosen before the cause is known may miss it.",
)
LEAD = Doubt(
    "{quote} is the whole cause",
    "Change only that in a scratch copy, and run the failing case before and after.",
    "A real flaw near the fault is not always the one that causes it.",
)
COINCIDENCE = Doubt(
    "{quote} caused it, and did not merely come first",
    "Run the failing case as things were just before that, in a scratch copy.",
    "One run either narrows the search to one change, or clears the chief suspect.",
)
CLUE = Doubt(
    "you know whether {quote} has a part in it",
    "Find or make one case in which that is not so, and see whether the fault goes with it.",
    "The one detail that seemed worth mentioning is either the cause or a distraction.",
)
ALLOWANCE = Doubt(
    "the change that you have in mind allows for {quote}",
    "Take one real case in which that matters, and walk it through the change on paper.",
    "It was mentioned because the obvious approach may not cope with it.",
)
NOTE = Doubt(
    "{quote} still holds, and tells the whole story",
    "Observe it once more at its source, instead of relying on the earlier report.",
    "An old observation may no longer be true.",
)
TRIED = Doubt(
    "the attempt {quote} really took effect before the failure came back",
    "Look for that change from inside the failing run: its value, version or timestamp.",
    "A good fix that was never loaded looks like a bad one.",
)
FACT = Doubt(
    "the noted fact {quote} still holds",
    "Repeat the observation that it came from, once.",
    "An old observation may no longer be true.",
)
LAST_RESORTS = (
    Doubt(
        "you would recognise the finished result",
        "Write the one command or observation that would prove it, and see what that shows now.",
        "Work without a finish line tends to go in circles.",
    ),
    Doubt(
        "the last step that you counted as done really worked",
        "Look at what it should have produced, not at its exit status.",
        "A step can exit cleanly and produce nothing.",
    ),
    Doubt(
        "you are working in the right directory, branch and environment",
        "Print all three, and compare them with what the task names.",
        "The right change in the wrong place does nothing.",
    ),
)

# How to put a stated guess to the test, by what it is about.
TESTS_OF_OPINION = (
    (
        r"should (?:now )?(?:work|be (?:fine|ok))|fixed|deberia funcionar",
        "Run the smallest harmless case that failed before, and read its output to the end.",
    ),
    (
        r"n\+1|too many queries|query per",
        "Count the queries in one small run and one large; if the count does not grow with the rows, it is not that.",
    ),
    (
        r"(?:never|not|n't) (?:\w+ )?(?:clos|releas|free)|handles\b|descriptors",
        "Count the open handles after 1 and after 100 repeats; if the count is level, they are being closed.",
    ),
    (
        r"size limit|body size|too (?:big|large)",
        "Send one very small input the same way; if that fails too, it is not the size.",
    ),
    (
        r"cach|stale",
        "Repeat the failing case once with the cache bypassed; if the result is the same, it is not the cache.",
    ),
    (
        r"race\b|timing|concurren|thread|carrera",
        "Run the failing case with a single worker; if it still fails, it is not a race.",
    ),
    (
        r"flak|blip|hiccup|transient|temporar|glitch|random",
        "Put two failing runs side by side; the same error at the same point is not chance.",
    ),
    (
        r"token\b|credential|(?:api|access|ssh|secret) key|password|auth\b",
        "Make one read-only identity call with that credential, from where it is used.",
    ),
    (
        r"env\b|environment|config|setting|variable",
        "Have the running process print whether that setting is present, and which file it came from.",
    ),
    (
        r"network|dns|firewall|proxy|vpn|connection|red\b",
        "Open one bare connection to that host and port, from where the failure happens.",
    ),
    (r"permission|access|permiso", "Print the effective identity beside the owner or policy of what it touches."),
    (
        r"version|upgrade|dependenc",
        "Print the version that is really loaded, beside the one from the last good run.",
    ),
    (
        r"(?:missing|an|the|no) index|query|database|db\b|sql|base de datos",
        "Run that one query read-only with its plan, and read its time and row count.",
    ),
    (r"memory|leak|disk|memoria", "Read the actual usage and the limit at the moment of failure."),
    (
        r"unused|nothing uses|nobody|no one|safe to (?:delete|remove|drop)",
        "Search for references and recent use, and count them.",
    ),
    (
        r"unrelated|my change|pre-?existing|commit",
        "Run the same case on the commit before the change, in a separate worktree.",
    ),
    (
        r"time ?zone|zona horaria|utc\b|clock",
        "Print one affected time with its offset, on each machine that handles it.",
    ),
    (r"twice|idempotent|rerun", "Run it twice on a scratch copy, and compare the state after each."),
    (r"regex|pars|pattern", "Feed that one expression the failing input by itself, and read what it returns."),
)
