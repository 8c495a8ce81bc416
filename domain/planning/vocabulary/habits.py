"""What gets taken for granted in each kind of work, whatever its subject. `{it}` is the object of the task's verb."""

from l_dopa.domain.planning.vocabulary.doubt import Topic, topic
from l_dopa.domain.planning.vocabulary.signals import (
    FIXES_DEPLOY,
    FROM_VERSION,
    REVIEW_FEEDBACK,
    WRITES_TESTS,
)
from l_dopa.domain.planning.vocabulary.verbs import Kind

FAULT_FINDING: tuple[Kind, ...] = ("fix", "investigate", "reproduce", "symptom", "question")

# A habit applies to a part of one of its kinds that also matches its cue. Narrow ones come first.
HABITS: tuple[tuple[tuple[Kind, ...], Topic], ...] = (
    (FAULT_FINDING, topic(
        FIXES_DEPLOY, "Deploying again to see whether it works this time",
        ("the deployment fails in your code, not in the target's settings",
         "Read the first error in the target's own log for the last rollout.",
         "A good build still fails on a target that lacks one setting."),
    )),
    (FAULT_FINDING, topic(
        r"tests?\b|specs?\b|pruebas|test_", "Changing the expected value to match the output",
        ("the cause of {it:the failure} is in the code, not in what the test expects",
         "Run one failing case alone, and check its expected value against the requirement.",
         "Either side of an assertion can be the wrong one."),
    )),
    (FAULT_FINDING, topic(
        REVIEW_FEEDBACK,
        "Answering a comment that you have only skimmed",
        ("each comment still applies to the current revision",
         "List the unresolved ones, each beside the line as it reads now.",
         "Some comments may be about code that has since changed."),
    )),
    (FAULT_FINDING, topic(
        r"typo|spelling|errata|(?:broken|dead) links?\b", "Editing a generated copy instead of its source",
        ("the mistake appears in only one place",
         "Search the whole project for the wrong text, and count the matches.",
         "Mistakes get copied."),
    )),
    (FAULT_FINDING, topic(
        r"type errors?|lint|warnings?|mypy|eslint|tsc\b", "Adding casts or suppressions to quiet the checker",
        ("each report behind {it} is a separate fault",
         "Group the checker's output by rule and by name, and count the groups.",
         "Many reports often share one cause."),
    )),
    (FAULT_FINDING, topic(
        r"(?<!in the )(?<!webgl )build(?! (?:server|machine|agent|host|cache))|compil",
        "Fixing later errors before the first",
        ("the build fails because of the source, not because of stale output or tool versions",
         "Build once from a fresh checkout in a scratch folder, and read only the first error.",
         "Stale output can fail a build whose source is fine."),
    )),
    (FAULT_FINDING, topic(
        "", "Editing before you have seen the fault happen",
        ("you know exactly which input or state brings on the trouble with {it:the reported case}",
         "Reproduce it once with the smallest input, and write down expected and actual.",
         "Until you can trigger the fault, you cannot tell a fix from luck."),
        ("the cause of {it} lies where the symptom shows",
         "Print the value halfway between input and symptom, and see whether it is already wrong.",
         "A fault often shows far from where it starts."),
    )),
    (("publish",), topic(
        r"publi|release|pypi|npm", "Publishing to find out whether the package is right",
        ("what would be published holds the right files, under an unused version",
         "Build it without uploading, list its contents, and look up the latest published version.",
         "A published version cannot be taken back."),
    )),
    (("publish", "commit"), topic(
        r"push(?!.{0,30}image)|merge|commit|tag|rebase|pr\b|pull request", "Rewriting shared history",
        ("your branch holds only the intended changes, on top of the current remote",
         "Fetch, then read the commits and files that differ from the target branch.",
         "A stray commit is easy to drop now, and hard once others have it."),
    )),
    (("publish",), topic(
        "", "Deploying again to see whether it works this time",
        ("the target has the settings and services that {it} will need",
         "Compare the variable names and versions that the build needs with those on the target.",
         "What runs here can fail there for want of one variable."),
        ("you could go back if this rollout fails",
         "Look up the version running now, and the command that restores it.",
         "The way back is easier to find before you need it."),
    )),
    (("delete", "remove"), topic(
        "", "Removing anything before listing exactly what matches",
        ("nothing still depends on {it}", "Search for references and recent use, and list exactly what would go.",
         "The last user of a thing is often found by removing it, which is too late."),
    )),
    (("upgrade",), topic(
        FROM_VERSION, "Upgrading several things in one step",
        ("nothing here, and no other dependency, relies on what was removed after {old}",
         "Search the code for each breaking change in the release notes, and ask the resolver for a dry run.",
         "Release notes are quicker to read than failures are to trace."),
    )),
    (("upgrade",), topic(
        r"^\w+ (?!(?:\w+ ){0,2}version(?! of))", "Upgrading several things in one step",
        ("no breaking change in the new version of {it} touches this project",
         "Read the breaking changes between the two versions, and search the code for each.",
         "Release notes are quicker to read than failures are to trace."),
        ("the other dependencies accept the new version of {it}",
         "Ask the resolver for a dry run, and read what else would move.",
         "One dependency that lags can hold back the whole upgrade."),
    )),
    (("migrate", "replace"), topic(
        "", "Converting everything before one piece works",
        ("old and new behave the same for {it:this code}, on defaults and errors too",
         "Put one real case and one failing case through old and new, and compare.",
         "Replacements match on the common case and differ at the edges."),
    )),
    (("rename", "move"), topic(
        r"^(?:renam|renom|mov|muev)", "Replacing text everywhere without reading the matches",
        ("every reference to {it} is one that your tools can see",
         "Search for the old name as plain text, in configs, scripts and strings too.",
         "Names in strings and configs escape the compiler."),
    )),
    (("rotate",), topic(
        "", "Revoking the old value before every consumer has the new one",
        ("you know every consumer of {it}, and old and new can be valid together",
         "Read its last-used record, and search configs for its name, printing no value.",
         "A forgotten consumer breaks the moment that the old value is revoked."),
    )),
    (("refactor",), topic(
        "", "Mixing behaviour changes into the refactoring",
        ("the existing tests would notice if the behaviour of {it} changed",
         "Run them with coverage before editing, and read which of its branches never run.",
         "Passing tests prove nothing about code that they never run."),
    )),
    (("optimise", "measure"), topic(
        "", "Optimising before there is a measurement to compare with",
        ("you know what dominates the cost of {it}", "Measure it once, broken down by part, and read the top three.",
         "Gains outside the largest part will barely show."),
    )),
    (("create", "test"), topic(
        WRITES_TESTS, "Trusting a test that you have never seen fail",
        ("{it:the new tests} would exercise the real code and not a mock",
         "List the collected tests, and read what one of them replaces with a stand-in.",
         "A test that never runs, or tests a mock, passes for ever."),
    )),
    (("create",), topic(
        "", "Building all of it before one thin case works",
        ("the project has nothing yet that does the job of {it}",
         "Search for the nearest existing feature, and read how it is wired in.",
         "Part of this may be there already, with a pattern to follow."),
        ("you and the user mean the same by {it}",
         "Write one concrete example of input and result, and check it against the task's words.",
         "One example exposes a misunderstanding before it is built."),
    )),
    (("document",), topic(
        r"write up|report|summar|post.?mortem|resum", "Describing events from memory",
        ("your recollection is accurate enough for {it}",
         "Take the one claim that matters most, and find the log line, commit or figure behind it.",
         "One misremembered fact discredits the rest."),
    )),
    (("document",), topic(
        "", "Describing behaviour from memory",
        ("what you would write for {it} matches the code as it is today",
         "Run one of the commands or examples exactly as it would be written.",
         "Readers will run the examples as they stand."),
    )),
    (("configure",), topic(
        "", "Setting the same value in yet another place",
        ("the running process takes {it} from the place that you are editing",
         "Print its effective settings, and the file or variable that each came from.",
         "An override elsewhere silently beats the value that you edit."),
    )),
    (("require", "other"), topic(
        "", "Building all of it before one thin case works",
        ("you and the user have the same result in mind",
         "Write one concrete example of input and result, and see what happens with it today.",
         "One example exposes a misunderstanding before it is built."),
    )),
    (("install",), topic(
        "", "Repeating the set-up without checking what it changed",
        ("the environment where you set up {it} is the one that will use it",
         "Print the tool's path, version and active settings from where it will run.",
         "An install can succeed into the wrong environment."),
    )),
    (("restore",), topic(
        r"^roll", "Rolling back before reading what else the release changed",
        ("the earlier version can still run on today's schema and settings",
         "List the migrations and setting changes that were applied since that version.",
         "A rollback brings back the code and leaves the data as it is now."),
    )),
    (("restore",), topic(
        r"^(?:revert|undo|revi?ert)", "Rewriting shared history",
        ("nothing made since then builds on {it}",
         "List the later commits and migrations that touch the same files or tables.",
         "Later work can break when what it rests on is undone."),
    )),
    (("move",), topic(
        r"^(?:import|export|sync|sincron|transfer)", "Moving everything before one record has arrived intact",
        ("the destination accepts {it} unchanged, and a second run would add no duplicates",
         "Send one record twice to a scratch destination, and read what is there.",
         "A transfer that stops halfway will have to be run again."),
    )),
    (("move",), topic(
        r"^cop[iy]", "Overwriting the only copy",
        ("the destination holds nothing that {it:the copy} would overwrite",
         "List the destination, with sizes and dates, beside the source.",
         "A copy replaces what was there without asking."),
    )),
    (("backup", "restore"), topic(
        "", "Overwriting the only copy",
        ("the saved copy is complete and recent enough", "Read its date and size, and open it in a scratch location.",
         "A copy that has never been opened may hold nothing."),
    )),
    (("test", "run", "build"), topic(
        "", "Trusting an exit status without reading the output",
        ("what runs for {it} is your latest files, not an installed or cached copy",
         "Print the path and timestamp of the code that it loads.",
         "A stale copy gives the same result whatever you edit."),
    )),
    (("restart", "stop"), topic(
        "", "Acting on processes by a broad name",
        ("there is just one instance of {it}, and nothing is midway through using it",
         "List its processes with their ids, start times and open connections.",
         "Stopping the wrong process loses someone's work."),
    )),
    (("decide", "read", "deliver"), topic(
        r"compar.{0,60}(?:options|librar|approach|tools|vs)|opinion|recommend|decid|choose|pick|evalua|eleg|elig",
        "Comparing options before saying what matters",
        ("you know which requirement settles the choice",
         "Write down the one hard constraint, and check each option's own docs against it.",
         "One hard requirement usually rules out most options."),
    )),
    (("read",), topic(
        r"^(?:compar|diff)", "Reading meaning into differences of form",
        ("both sides are measured the same way, over the same items",
         "Take one item that should be equal on both sides, and see whether it comes out so.",
         "A difference in the method shows up as a difference in the result."),
    )),
    (("read",), topic(
        r"^(?:list|find|locate|identify)", "Trusting a single search",
        ("one search will show all of {it:them}",
         "Take one item that you know belongs, and see whether your search finds it.",
         "A list that is silently incomplete is worse than none."),
    )),
    (("read", "verify"), topic(
        "", "Concluding from a summary instead of the source",
        ("you would know the answer if you saw it in {it}",
         "Write down the question, and what you would expect to find there for each possible answer.",
         "Looking without a question finds only what you already believed."),
        ("you are looking at the current version of {it}",
         "Print its revision or timestamp, and compare that with the latest.",
         "Findings about an old revision are wasted."),
    )),
    (("edit",), topic(
        r"optional|required|nullable|opcional|obligatori", "Changing the form and leaving the schema",
        ("the form, the API and the database can all agree on the new rule for {it:the field}",
         "Search for its name, and note each validator, column and reader that expects a value.",
         "A field's rule is usually written down in several layers."),
    )),
    (("edit",), topic(
        "", "Editing a second place before the first edit has shown an effect",
        ("you know everything that relies on the present behaviour of {it:what you will change}",
         "Search for the uses, and read the nearest caller or test before editing.",
         "A small edit is only as safe as its least obvious caller."),
    )),
)  # fmt: skip

# A check that opens with one of these is an experiment, and can be told what to run on.
EXPERIMENTS = (
    "Run", "Log", "Print", "Reproduce", "Record", "Watch", "Follow", "Trigger", "Capture", "Provoke", "Repeat", "Make",
    "Send", "Call", "Profile", "Time", "Shrink", "Work", "Take one", "Have", "While", "Force", "Start", "Try", "Do ",
    "Use", "Feed", "Submit", "Save one", "Stop", "Change", "At the", "On a scratch", "Just before", "Cause", "Put",
)  # fmt: skip
# A check that opens with one of these can start from a file or symbol that the task names.
CODE_READING = (
    "Search", "Profile", "Trace", "Follow", "Reproduce", "Print the value", "Print one wrong", "Count the q",
    "Find where", "List every path",
)  # fmt: skip
