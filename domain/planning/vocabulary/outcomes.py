"""What can be seen once each kind of work is done.

`{it}` is the verb's object and never the subject of a verb here, so that it may be singular or plural.
`{there}` is the destination; a sentence that needs one is passed over when the task names none.
"""

from l_dopa.domain.planning.vocabulary.senses import TESTS
from l_dopa.domain.planning.vocabulary.signals import (
    FIXES_DEPLOY,
    FROM_VERSION,
    REVIEW_FEEDBACK,
    STYLING,
    UNIQUE,
)
from l_dopa.domain.planning.vocabulary.verbs import Kind

UNIQUE_ENFORCED = "A scratch copy of {table} has {index:the constraint}, keeps all its rows, and refuses a duplicate."

# By kind: (cue in the part, condition). The first cue that matches wins, and the last is always empty.
OUTCOMES: dict[Kind, tuple[tuple[str, str], ...]] = {
    "fix": (
        (
            r"flak|intermittent|random|a veces|test (?:reliable|stable)",
            "Twenty runs in a row pass, with no retry or sleep added to {it:the test}.",
        ),
        (
            r"(?:whatever|anything|everything) (?:\w+ )?(?:br[eo]|fail)|lo que",
            "The build and the tests pass again, with nothing skipped.",
        ),
        (r"^stop ", "A run that used to do this no longer does, and nearby tests still pass."),
        (r"conflict", "`git status` lists no unmerged path, no conflict marker is left, and the result builds."),
        (r"lint|warning|type error|mypy|ruff|eslint", "Every check that reported {it} exits 0, with nothing silenced."),
        (r"tests?\b|specs?\b|pruebas", "A fresh run of {it:the tests} passes, with no assertion weakened or skipped."),
        (FIXES_DEPLOY, "One rollout finishes, and the new version reports healthy."),
        (r"build|compil|ci\b|pipeline", "A run from a clean checkout gets past the step that failed and exits 0."),
        (r"leak|fuga", "Usage levels off under the same repeated load that showed {it}."),
        (r"typo|spelling|errata", "A search for the wrong spelling finds nothing."),
        (
            REVIEW_FEEDBACK,
            "Each item in {it:the feedback} has either a change or a reply.",
        ),
        (r"vulnerab|cve-|injection|xss", "The scan or test that showed {it} comes back clean."),
        (r"links?\b|enlaces", "Every link in question reaches its intended page."),
        (
            "",
            "A case that failed before now gives the expected result, and you can name the line that was wrong.",
        ),
    ),
    "investigate": (("", "You can point to the line, commit or output that accounts for {it}."),),
    "read": (
        (
            r"logs?\b|trace|output|registros",
            "You can quote the first line in {it} that matters, or say that none does.",
        ),
        (r"^compar.{0,30}counts?\b", "You have both sets of figures, and each difference is explained."),
        (r"^compar", "You have them side by side on the same terms, with each difference written down."),
        (r"^(?:list|find|locate|identify)", "You have a list of {it:them}, with a location for each."),
        (
            r"^(?:review|audit|revis|look over|go through)",
            "Every part of {it} has been read, and each finding is noted with its location.",
        ),
        ("", "You have notes on {it:what you read}, each with the file and line that it rests on."),
    ),
    "reproduce": (("", "One command or fixed set of steps shows {it} twice in a row."),),
    "verify": (
        (r"availab|disponib|health", "A fresh request from outside the service succeeds, and again a minute later."),
        (r"backup|respaldo|copia", "A trial restore from {it} into a scratch location gives the expected contents."),
        (r"checksum|signature|hash", "The value computed for {it} equals the published one."),
        (r"logs?\b|registros", "You have read the newest entries in {it}, and can quote any error there."),
        (r"^(?:monitor|watch)", "You have readings of {it} from before and after, and can say whether they moved."),
        (r"counts?\b|totals?\b", "You have the expected and the actual figures for {it}, and they agree."),
        ("", "You have looked at the current state of {it}, and can quote what shows it right or wrong."),
    ),
    "test": (
        (
            r"lint|eslint|ruff|mypy|tsc\b|type.?check",
            "The checker exits 0 on the current files, with no rule silenced.",
        ),
        (rf"^\w+ .*(?:{TESTS})", "A fresh run of {it:the tests} reports no failure, and a count above zero."),
        ("", "One normal case and one failing case of {it} each give the expected result."),
    ),
    "measure": (("", "You have figures for {it}, and the command that gives them again."),),
    "run": (
        (r"^(?:log|sign) in", "The session shows the intended account."),
        (r"dry.run", "The dry run exits 0, and you have read what it says that it would do."),
        ("", "The run of {it} has ended, and you have read its exit status and last lines."),
    ),
    "build": (("", "The command exits 0 and leaves a fresh copy of {it}, with a new timestamp."),),
    "create": (
        (r"failing test", "The new test fails, and for the reason that was reported."),
        (r"regression|regresion", "The new test fails without the fix and passes with it."),
        (
            r"^\w+ (?:\S+ ){0,3}(?:tests?|specs?|coverage|pruebas?)\b",
            "The runner picks up {it:the new tests}; each case passes, and fails if the behaviour is broken.",
        ),
        (r"^(?:docker|container)ize|dockerfile", "The image builds from a clean checkout, and the app runs in it."),
        (
            r"^(?:open|file|\w+ an? (?:github|jira|follow.up|tracking)) (?:\S+ ){0,2}(?:issue|ticket)",
            "There is a link to {it}, and it holds the evidence.",
        ),
        (r"^\w+ (?:\S+ ){0,2}(?:branch|rama)", "`git branch --show-current` prints the new name."),
        (r"pagina(?:tion|cion)", "Two consecutive pages come back with no item repeated or missed."),
        (r"cach", "A second identical request is served from the cache, and a change to the data refreshes it."),
        (UNIQUE, UNIQUE_ENFORCED),
        (r"^\w+ (?:\S+ ){0,3}(?:index|indice)", "The query plan uses the new index."),
        (
            r"^(?!support)\w+ (?:\S+ ){0,3}(?:migra|column|table\b|tabla)",
            "With {it:the change} in place, a scratch database has the new schema and its old rows still load.",
        ),
        (
            r"^\w+ (?:\S+ ){0,3}(?:logging|logs?$|log (?:line|entr|message)|metric|alert)",
            "One real run produces the expected entry, in the place where people will look for it.",
        ),
        (
            r"^support",
            "One input that needs it works from start to finish, and inputs that worked before are unchanged.",
        ),
        ("", "One real use of {it}, from start to finish, gives the result that was asked for."),
    ),
    "edit": (
        (
            r"imports\b|import paths|callers|references|call sites",
            "A search finds no old form left in {it}, and the project builds.",
        ),
        (r"^(?:translat|traduc)", "No string in {it} is left in the old language, and the placeholders are intact."),
        (r"^(?:close|c(?:ie|e)rra)\w* .{0,20}(?:issue|ticket|pr\b|#)", "The status of {it} reads closed."),
        (r"^(?:finish|complete|termina)", "Nothing asked of {it} is left open, and one run goes from start to end."),
        (r"sticky", "At the screen size in question, you can scroll to the end and still see {it:the element}."),
        (STYLING, "The browser shows {it:the element} as asked at the size in question, and other sizes as before."),
        (r"^(?:debounce|throttle)", "A quick burst of input causes one call, and that call has the final value."),
        ("", "You have seen the asked difference in a real run, against the same run from before the change."),
    ),
    "refactor": (("", "The tests that cover {it} give the same results as before the change."),),
    "rename": (("", "A search for the old name finds nothing, and whatever used {it:it} still builds."),),
    "move": (
        ("", "You can find {it} in {there}, complete, and whatever used the old location still works."),
        ("", "The destination holds all of {it}, by count, and one sample matches the source."),
    ),
    "replace": (
        (r"^replace", "A search finds no use of {it} left, and the tests pass on the replacement."),
        ("", "Nothing uses {old:the old form} any more, and the tests around {it:it} pass on {new}."),
    ),
    "optimise": (
        ("", "The same measurement of {it}, taken before and after, shows the gain, and the output is unchanged."),
    ),
    "upgrade": (
        (
            r"^\w+ (?:the |la )?(?:package |patch |minor |major )?version(?! of)",
            "Every file that states the version shows the same new number.",
        ),
        (
            FROM_VERSION,
            "Nothing resolves to {old} any more, and the build and tests pass with no new warning.",
        ),
        (
            r"to (?:[a-z]{2}\S* (?:\S+ )?v?\d|the (?:current|latest) (?!version))",
            "What is installed is {there}, and the build and tests pass on it.",
        ),
        ("", "The installed version of {it} reads {there}, and the build and tests pass on it."),
        ("", "The lock file shows the intended version of {it}, and the build and tests pass on it."),
    ),
    "install": (("", "The environment that runs the project lists {it} as installed."),),
    "configure": (
        (r"cron|schedul|programa", "The scheduler lists {it} with its next run time, and one run has succeeded."),
        (r"^grant|permis|access", "The identity in question can do the intended action, and nothing more."),
        (
            r"ci\b|workflow|pipeline|actions",
            "One real run of the pipeline goes through every step, and a broken commit fails it.",
        ),
        ("", "A freshly started process shows the new setting for {it} in effect."),
    ),
    "migrate": (
        (r"^backfill", "A count of the rows still lacking a value for {it} gives zero."),
        (UNIQUE, UNIQUE_ENFORCED),
        (
            r"(?:add|drop|rename|anad|agreg).{0,40}(?:column|index|indice|constraint|field|foreign key)",
            "The migration applies and reverses on a scratch copy, and the schema of {table} shows the change.",
        ),
        (r"migra(?:tion|cion)", "The migration tool lists nothing pending, and the schema shows the change."),
        (
            r"data|table|rows|records|column|users|datos|tabla|sql|postgres",
            "Row counts for {it:the data} agree on both sides, and a sampled record matches.",
        ),
        ("", "The tests for {it} pass on {there}, and nothing still uses the old form."),
        ("", "The tests for {it} pass in the new form, and nothing still uses the old one."),
    ),
    "document": (
        (r"changelog|release notes", "Every change since the last release has an entry in {it}."),
        (
            r"^write (?:up|down)|report|summary|post.?mortem|informe|plan\b|proposal|notice",
            "You have written down {it:the account}, with a source for each claim.",
        ),
        (
            r"^(?:explain|summari|describ|explic|resum)",
            "Your account of {it:it} is written, with a source for each claim.",
        ),
        ("", "Each statement and example written for {it:the reader} matches what the code does now."),
    ),
    "backup": (("", "The copy exists outside the original, is not empty, and can be read back."),),
    "restore": (
        (r"^(?:revert|undo|revi?ert)", "The diff against the state before {it} is empty, and the history is intact."),
        (r"^roll", "The target reports the previous version, and answers a real request."),
        ("", "The state of {it} matches the last known good one, checked by version or by content."),
    ),
    "restart": (("", "The status of {it} shows a new start time, and one request or job goes through."),),
    "stop": (("", "A status listing no longer shows {it} running."),),
    "commit": (
        (
            r"^(?:open|crea|abr|prepare)(?!.* tag$)",
            "The pull request has a URL, and its diff holds only the intended changes.",
        ),
        (r"^(?:tag|etiquet)|tag$", "`git tag --points-at HEAD` prints the new tag."),
        (r"^(?:rebase|squash|cherry)", "`git log` shows the intended commits in order, and no rebase is in progress."),
        ("", "`git show --stat` lists the intended files and no others."),
    ),
    "publish": (
        (r"^(?:\w+ )?merge|merged$|^fusion", "The target branch contains the change, and its checks pass."),
        (r"image|imagen", "The registry or target reports the same digest as the image that you built."),
        (r"^push (?:the )?tag", "`git ls-remote --tags` lists it, at the intended commit."),
        (r"^push|push$|^sub[ei].{0,40}(?:cambios|rama)", "The remote shows the same commit as your local branch."),
        (r"^(?:re)?deploy (?:version |v(?=\d))", "The target reports {it} as running, and answers a real request."),
        (
            r"^\w+ (?:version |v(?=\d)|the release)",
            "A fresh download, from where users get it, gives {it:the new version}.",
        ),
        (
            r"^(?:publi|release|cut)|pypi|npm|crates|the release",
            "A fresh download, from where users get {it:it}, gives the new version.",
        ),
        (r"^(?:upload|submit|sub[ei])", "The destination lists {it}, at the expected size or version."),
        ("", "The version running on {there} is the new one, and it answers a real request."),
        ("", "The target reports the new version of {it}, and answers a real request."),
    ),
    "remove": (
        (r"cache|node_modules|venv", "The next run rebuilds {it} from nothing, with fresh timestamps."),
        ("", "A search finds no trace of {it}, and the project still builds and passes its tests."),
    ),
    "delete": (
        (
            r"^(?:truncate|clear|purge|vacia)",
            "A count of what had to go gives zero, and nothing beside {it:it} has changed.",
        ),
        ("", "A listing no longer shows {it}, and differs from one taken beforehand in nothing else."),
    ),
    "notify": (
        (r"^(?:approve|comment|leave)", "The review page shows it, under the latest revision."),
        ("", "The message has gone out, with the result and anything still open."),
    ),
    "decide": (
        (
            r"^(?:suggest|propo|recommend|sug)",
            "Each proposal is written down with its evidence and cost, and none is applied.",
        ),
        ("", "The choice on {it} is written down, with the reason that settled it."),
    ),
    "deliver": (
        (
            r"^(?:tell|let me|dime|cuentame|report)",
            "The user has the answer, with the figure or line that it rests on.",
        ),
        ("", "The user has what was asked for, taken from a real run, with the command that gives it again."),
    ),
    "fetch": (("", "You have a local copy of {it}, at the expected size or revision."),),
    "wait": (("", "A status check shows the end state for {it}, or the time limit that you set has passed."),),
    "rotate": (("", "Every consumer works with the new value of {it}, and the old one is refused."),),
    "require": (("", "A case that you chose to test the requirement meets it, in a real run."),),
    "question": (("", "You can name the cause, and point to the output or line that shows it."),),
    "symptom": (("", "Steps that showed it every time no longer do, and you can name the cause."),),
    "goal": (("", "Every step above has met its condition, and the goal needs nothing more."),),
    "rule": (("", "You can point to each place where it applies, and none breaks it."),),
    "other": (("", "You can point to a real run or its output that shows this, where it did not before."),),
}

# When the object is itself a statement or a question.
STATEMENT_SEEN = "You have fresh output that shows that {it}."
QUESTION_ANSWERED = "You can say {it}, and point to the output or line that shows it."
SETTLED = "You have tried it just now, and can quote the output that settles it."
NAMED_FAULT = "The steps that showed {it} now give the expected result, and nearby tests still pass."
FAULT = r"bug|crash|error|issue|problem|failure|regression|exception|race|deadlock|timeout|fallo|500s?\b|hang\b|off.by"

# For a verb whose object is absent, or would not read as an English noun phrase.
UNNAMED: dict[Kind, str] = {
    "fix": "the fault", "investigate": "the problem", "reproduce": "the problem", "symptom": "the fault",
    "question": "the problem", "build": "the artifact", "publish": "what is released", "edit": "the change",
    "restart": "the service", "stop": "the process", "run": "the command", "install": "the dependencies",
    "upgrade": "each dependency", "measure": "the case in question", "optimise": "the case in question",
    "create": "the addition", "refactor": "the code", "rename": "the old name", "move": "the content",
    "replace": "the old form", "migrate": "the migrated part", "document": "the docs", "read": "the material",
    "remove": "what had to go", "delete": "the matching items", "configure": "this option", "rotate": "the secret",
    "fetch": "the download", "decide": "this point", "wait": "the job", "verify": "the result",
}  # fmt: skip
UNNAMED_OTHERWISE = "the change"

FRAMES: dict[Kind, str] = {
    "rule": "Check the work so far against this rule: {}",
    "goal": "Confirm that the goal is met: {}",
    "question": "Answer this: {}",
    "symptom": "Reproduce this, then fix its cause: {}",
}
SYMPTOM_EXPLAINED = "You can name the cause from a log line or a diff, and the same steps no longer show it."
NO_PARTS = ("Ask what result is wanted, since the task names nothing to do", "The goal is written in one sentence.")
