"""Upkeep that has a known trap, by the kinds of work that it can be. Narrow ones come first."""

from l_dopa.domain.planning.vocabulary.common_doubts import WHAT_IS_LARGE
from l_dopa.domain.planning.vocabulary.doubt import Topic, topic
from l_dopa.domain.planning.vocabulary.verbs import Kind

_CONVERTING: tuple[Kind, ...] = ("migrate", "replace", "move", "refactor", "upgrade", "edit")
_ADDING: tuple[Kind, ...] = ("create", "configure", "edit", "require", "other")
_SPEEDING: tuple[Kind, ...] = ("optimise", "measure")

CHORES: tuple[tuple[tuple[Kind, ...], Topic], ...] = (
    ((*_CONVERTING, *_ADDING), topic(
        r"to typescript|a typescript|type (?:hints|annotations)|strict(?:nullchecks| mode)|mypy|tipado",
        "Quieting the checker with `any` or casts",
        ("the values really have the types that their names suggest",
         "Run the checker on one leaf module, and group what it reports by rule.",
         "A wrong annotation is believed by every caller."),
        done="The checker passes on those files with no new escape hatch, and the tests give the same results.",
    )),
    (_CONVERTING, topic(
        r"pyproject|setup\.py|to (?:poetry|uv|pnpm|yarn|vite|esbuild|cmake|bazel|gradle|meson|esm)\b|from webpack",
        "Letting versions move in the same change",
        ("the old set-up does nothing beyond what its main file declares",
         "Build with it once, and keep the list of output files and resolved versions to compare with.",
         "Data files, entry points and implicit defaults are what a new build leaves out."),
        done="From a clean checkout, the new build gives the same files and resolved versions as the old, and "
         "they run.",
    )),
    (_CONVERTING, topic(
        r"(?:to|a) (?:pytest|vitest|jest|playwright|junit ?5|testing.library)", "Counting a green run as the same run",
        ("the new runner collects every test that the old one did",
         "List the test names under the old runner now, to compare afterwards.",
         "A test that is no longer collected never fails."),
        done="The new runner passes the same number of tests, and one that you break on purpose fails.",
    )),
    (_CONVERTING, topic(
        r"(?:to|a) (?:github actions|gitlab ci)", "Switching the old pipeline off first",
        ("everything that the old pipeline does is written in its file",
         "List its secrets by name, its triggers, its plugins and what its runners have installed.",
         "Much of a pipeline lives in its server's settings."),
        done="Both pipelines give the same verdict and artifacts, on a good commit and on a broken one.",
    )),
    (_CONVERTING, topic(
        r"async/await|callbacks? (?:to|with)|(?:to|into) (?:\w+ )?(?:hooks|coroutines|promises|composition api)",
        "Changing the order of effects along with the syntax",
        ("things will still run in the same order, and errors still reach the same place",
         "Log the order of effects in one good run and one failing run, to compare afterwards.",
         "The new form runs and cleans up at slightly different moments."),
        done="A good run and a failing run have the same effects, in the same order, as before.",
    )),
    (("upgrade", "migrate"), topic(
        r"(?:postgres\w*|mysql|mariadb|mongo\w*|redis|elasticsearch|kafka|rds) (?:\S+ ){0,4}v?\d",
        "Upgrading the only copy of the data",
        ("the data, extensions and clients all work on the new server version",
         "Run the upgrade's own check on a restored copy, and time it.",
         "Data files that have been upgraded cannot be opened by the old version."),
        done="The server reports the new version, counts match, and the busiest queries are no slower.",
    )),
    (("upgrade", "migrate"), topic(
        r"kubernetes|k8s|eks\b|gke\b|aks\b|cluster", "Skipping a minor version",
        ("no manifest or add-on uses an API that the new version removes",
         "List the deprecated APIs in use, and each add-on's supported versions.",
         "A control plane cannot be taken back to the version before."),
        done="Every node reports the new version, and every workload is ready again.",
    )),
    (("upgrade", "migrate", "remove", "delete"), topic(
        r"drop\w* (?:\w+ )?support|support for (?:python|node|ie|java)|drop (?:(?:python|node|java|php|ruby) ?)?\d",
        "Removing the workarounds and leaving the declared minimum",
        ("the minimum version is stated in only one place",
         "Search the metadata, CI, docs and version checks for the old number.",
         "An old runtime will install whatever does not declare that it needs a newer one."),
        done="Metadata, CI and docs state the same minimum, and the tests pass on it with the workarounds gone.",
    )),
    (("upgrade", "migrate"), topic(
        r"(?:python|node(?:\.?js)?|java|jdk|ruby|php|go|rust|net|swift|kotlin|sdk|gcc|clang) (?:\S+ ){0,3}v?\d",
        "Changing the version on your machine alone",
        ("every dependency has a build for the new runtime, and its version is pinned in one place",
         "Search CI, images and version files for the old number, and try an install in a scratch environment.",
         "One native dependency or forgotten pin holds the old version in place."),
        done="Local runs, CI and the shipped build all report the new version, and the tests pass with no new warning.",
    )),
    (("refactor", "move", "edit"), topic(
        r"duplicat(?:ed|ion)|copy.?past|(?:shared|common) (?:\w+ )?(?:helper|module|function|util|package|component"
        r"|hook|librar)"
        r"|consolidat|unif|copies of", "Adding a flag for each difference",
        ("the copies really do the same thing",
         "Diff them against each other, and list every difference.",
         "A small difference between copies is either a bug or a requirement."),
        done="One copy remains, every former user calls it, and each difference was kept or dropped on purpose.",
    )),
    (("refactor", "move"), topic(
        r"split|break|extract|pull .{0,60} out|(?:into|to) (?:its|their) own|divid|separa|extrae|saca ",
        "Mixing behaviour changes into the move",
        ("the pieces share little enough state to come apart",
         "List the variables and helpers that each piece uses, and mark those used by more than one.",
         "Shared state turns a split into a cycle of imports."),
        done="Each piece loads without a cycle, callers work as before, and the tests pass with no assertion changed.",
    )),
    (("refactor", "replace", "remove", "edit"), topic(
        r"globals?\b|singleton|dependency injection", "Passing one object that holds everything",
        ("no user of it relies on sharing the one instance",
         "List who writes to it and who reads it, and in what order at start-up.",
         "Shared state is often how two distant parts talk."),
        done="Two instances can exist in one test without affecting each other, and behaviour is as before.",
    )),
    (("remove", "delete", "refactor"), topic(
        r"feature (?:flag|toggle)", "Keeping the wrong branch",
        ("the flag has the same value for everyone, in every environment",
         "Read its present value and overrides in each environment.",
         "Someone may still be on the branch that you are removing."),
        done="A search for the flag finds nothing, and behaviour equals what it was with the flag at its live value.",
    )),
    (("remove", "delete", "refactor"), topic(
        r"unused|dead code|no longer used|sin usar|no se usan?|codigo muerto", "Trusting a static search alone",
        ("whatever is never named in the code is never used",
         "Search configs, templates and dynamic look-ups for each candidate's name as plain text.",
         "What is loaded by name has no reference to find."),
        done="Each item has its evidence of being unused, and a clean build and start work without it.",
    )),
    (_SPEEDING, topic(
        r"ci\b|pipeline|test suite|(?:build|compile) times?|the (?:\w+ )?(?:build|tests)",
        "Dropping checks to save time",
        ("the time goes into the work itself, not into set-up that is repeated",
         "Read the time of each step in three recent runs, and whether its cache was hit.",
         "Only the longest chain of steps decides the total."),
        done="Three runs are faster than three from before, with the same number of checks run.",
    )),
    (_SPEEDING, topic(
        r"start.?up|cold.start|launch time|boot time|import time|arranque", "Timing only warm starts",
        ("what runs at the start is needed at the start",
         "Time each import and initialiser in one cold start, and read the top three.",
         "Most start-up time goes on things that are first used much later."),
        done="The median of five cold starts is lower than before, and the first real action is no slower.",
    )),
    (_SPEEDING, topic(
        r"size|smaller|shrink|footprint|flash\b|tamano|\d ?[kmg]b\b.{0,30}(?:image|bundle|binary|apk)|(?:image|bundle"
        r"|binary|apk).{0,40}\d ?[kmg]b", "Trimming small things before measuring the large",
        WHAT_IS_LARGE,
        done="The same measure of size is lower than before, and the smaller build still starts and does its job.",
    )),
    ((*_SPEEDING, "investigate", "question"), topic(
        r"costs?\b|bill\b|spend|costes?\b|factura de", "Switching things off before knowing what they cost",
        ("the money goes where you think it does",
         "Group last month's bill by service and usage type, beside the month before.",
         "One or two lines usually explain most of a bill."),
        done="You can name the lines of the bill that account for most of it, each with its amount and its cause.",
    )),
    (_SPEEDING, topic(
        r"vectori[sz]|iterrows|simd|allocations?|hot (?:loop|path)|inner loop", "Keeping no copy of the old results",
        ("each round of the loop is independent of the one before",
         "Save today's output and timing for one real input, and note what one round carries to the next.",
         "A faster loop tends to differ on blanks, ties and rounding."),
        done="The output equals the saved one on real input, blanks included, and the same benchmark shows the gain.",
    )),
    (("read", "verify"), topic(
        r"secur|vulnerab|injection|xss|seguridad", "Reporting a pattern without a path that reaches it",
        ("you know every place where outside input enters",
         "List the entry points, and follow one value from each to a query, a command or a page.",
         "A hole is a path from input to effect, and no single line shows it."),
        done="Each entry point is marked as checked, and each finding has its location, its input and its effect.",
    )),
    (("read",), topic(
        r"pr\b|pull request|diff\b|branch|patch\b|merge request|my (?:\w+ )?changes",
        "Reviewing the description instead of the code",
        ("the diff shows everything that the change affects",
         "For each changed signature or behaviour, read one caller that the diff does not touch.",
         "What a change breaks is usually outside the lines that it shows."),
        done="Every changed file has been read, and each finding has a line, a reason and whether it blocks the merge.",
    )),
    (("create", "test", "edit", "configure"), topic(
        r"e2e|end.to.end|playwright|cypress|ui tests?|integration tests?|de integracion", "Waiting with fixed sleeps",
        ("each test can set up the state that it needs, and leave none behind",
         "Read how one existing test gets its data and its services.",
         "Tests that share state pass only in one order."),
        done="The new tests pass alone and three times in a row from clean state, and fail when the flow is broken.",
    )),
    (("create", "test", "configure"), topic(
        r"property.based|fuzz|property tests?|hypothesis", "Restating the implementation as the property",
        ("the generated inputs get past the first validation",
         "Print twenty of them, and count how many reach the code that matters.",
         "Random input that is always refused tests one line."),
        done="A fault that you plant is found and shrunk to a small case, and the run can be repeated from its seed.",
    )),
    (("create", "test", "run", "measure"), topic(
        r"load.test|benchmark|stress.test|prueba de carga", "Trusting one run",
        ("the measurement is steadier than the difference that you are looking for",
         "Run the same case three times unchanged, and read the spread.",
         "A difference smaller than the noise is no result."),
        done="One command gives the figures with their spread, and a second run agrees with the first.",
    )),
    (("create", "edit", "optimise", "configure"), topic(
        r"coverage|cobertura", "Adding tests that run lines and assert nothing",
        ("the lines that are not covered are the ones that matter",
         "Run coverage with branches, and read the uncovered ones in the most used module.",
         "A figure can rise while the error paths stay untested."),
        done="The coverage report shows the rise, and each new test fails when its branch is broken.",
    )),
    (_ADDING, topic(
        r"pre-?commit|(?:set ?up|add|enable|configur\w+) (?:\w+ )?(?:eslint|ruff|prettier|clippy|linter|linting)",
        "Mixing a mass reformat with other changes",
        ("the code as it stands would pass", "Run the tool once in check-only mode, and count its reports by rule.",
         "A check that fails from the first day gets switched off."),
        done="It passes on the whole project from a fresh clone, and stops a file with a planted fault.",
    )),
    ((*_ADDING, "backup"), topic(
        r"^(?:set ?up|\w+) (?:\S+ ){0,3}backups\b(?! fail)|copias de seguridad",
        "Counting a written file as a backup",
        ("a copy taken while it is in use can be restored",
         "Restore one copy into a scratch location, and compare its counts with the source.",
         "A backup is proved only by restoring it."),
        done="An unattended run leaves a copy elsewhere that restores to the same counts, and a failed run is noticed.",
    )),
    (_ADDING, topic(
        r"auto.?scal|hpa\b|autoescal", "Scaling on a figure that load does not move",
        ("the figure that it scales on rises with load, and what is behind it can take more instances",
         "Read that figure during the last peak, and the connection limits of what each instance uses.",
         "More instances can just move the queue to the database."),
        done="Under test load the count rises within its bounds, and falls again without dropping work.",
    )),
    (("document", "create", "edit"), topic(
        r"(?:migration|upgrade) guide|guia de migracion", "Listing changes from memory",
        ("you know every change that breaks a user",
         "Diff the public interface between the two versions, and run an old example on the new one.",
         "The break that is left out is the one that readers will hit."),
        done="An old example, changed only as the guide says, runs on the new version.",
    )),
    (("document", "create", "edit"), topic(
        r"runbook|on.?call", "Writing steps that need knowledge the reader lacks",
        ("someone with only the reader's access could follow each step",
         "Run the read-only steps exactly as they would be written, and note what each needs.",
         "A runbook is read in a hurry, by someone who did not write it."),
        done="Each step has its exact command, the output to expect, and what to do if that differs.",
    )),
    (("document", "create", "edit", "build"), topic(
        r"openapi|swagger|api (?:docs|reference|documentation)|document\w* (?:\S+ ){0,4}(?:endpoints?|api)\b"
        r"|docstrings?|jsdoc|rustdoc|javadoc", "Restating the names in longer words",
        ("the signatures tell you the defaults, the errors and the edge cases",
         "Call one of them with a missing and a bad argument, and note what really comes back.",
         "Readers look things up when the obvious case has failed."),
        done="Every public item has its inputs, result and errors stated, and the examples run as written.",
    )),
    (("document", "create", "edit"), topic(
        r"getting.started|quick.?start|onboarding (?:guide|doc)|contributing|(?:set-?up|install\w*) (?:guide"
        r"|instructions|steps|section)|tutorial|como instalar", "Testing the steps on a machine that is already set up",
        ("the steps need nothing that only your machine has",
         "Follow them in a fresh clone with an empty environment, and note the first that fails.",
         "The step that the author did long ago is the one that gets left out."),
        done="The steps, followed word for word in a fresh clone, end in a working result.",
    )),
)  # fmt: skip
