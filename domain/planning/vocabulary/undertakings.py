"""What gets taken for granted in work on a subject, even when nothing is broken. `{it}` is the object of the verb."""

from l_dopa.domain.planning.vocabulary.common_doubts import RECORDS_ALIKE, STABLE_ORDER
from l_dopa.domain.planning.vocabulary.doubt import topic
from l_dopa.domain.planning.vocabulary.signals import STYLING, UNIQUE

# These hold as well when the thing is broken.
RISKS = (
    topic(
        r"merge conflict|rebase|conflicts\b|conflictos", "Taking one side wholesale",
        ("you know what the other side's change was for",
         "Read the commit that last touched the conflicting lines on each side.",
         "A conflict is two intentions, and both usually have to survive."),
    ),
    topic(
        r"terraform|pulumi|cloudformation", "Applying a plan that you have not read",
        ("the recorded state matches what really exists", "Run a plan only, and read every replace and destroy line.",
         "Drift can turn a small change into a replacement."),
    ),
    topic(
        UNIQUE, "Trying the migration on real data first",
        ("no two rows in {table} already break {index:the new uniqueness rule}",
         "Run one read-only query that groups {table} by those columns, and count the groups with more than one row.",
         "A single old duplicate is enough to abort the migration."),
        ("{index} can be built without blocking writes to {table}",
         "Time the build on a copy of the real size, and read which lock it takes.",
         "What is instant on test data can lock a large table for minutes."),
    ),
    topic(
        r"backfill", "Updating every row in one transaction",
        ("every row has what {it} is to be filled from",
         "Count the rows whose source is missing or ambiguous, with one read-only query.",
         "The rows with no clean source decide how hard a backfill is."),
    ),
    topic(
        r"(?:database|db|schema|data|(?:the|a)(?: \w+)?|pending|apply|run) migration(?! (?:generator|tool|guide))"
        r"|alembic"
        r"|schema change|migrat.{0,40}(?:table|data|sql|postgres)|(?:add|drop|rename).{0,30}column|migracion"
        r"|migrar?.{0,30}(?:datos|tabla)",
        "Trying the migration on real data first",
        ("the real schema and rows of {table:the database} are what the migration expects",
         "On the target, read the applied version and count the nulls and duplicates in the affected columns.",
         "Real data holds cases that no fixture does."),
        ("the migration can be undone, and the running code survives it",
         "Apply and reverse it on a scratch copy, with the current code running.",
         "Old code keeps running against the new schema until the rollout ends."),
    ),
    topic(
        r"train(?:ing)?\b|loss\b(?<!data loss)|accuracy|fine.?tun|entrena", "Starting another full run on a guess",
        ("the inputs and labels that reach the model are right",
         "Print one batch after preprocessing, and see whether the model can overfit it.",
         "No tuning makes up for a bad batch."),
    ),
    topic(
        r"scrap(?:e|er|ing)|crawl|css selector", "Trying selectors without reading the fetched page",
        ("the page that your code receives is the one that a browser shows",
         "Save one raw response, and search it for the text that you want.",
         "Content that a script adds is absent from the raw page."),
    ),
    topic(
        r"pagina(?:tion|cion|te)", "Testing with less than one page of data",
        STABLE_ORDER,
    ),
    topic(
        r"vulnerab|cve-|injection|xss", "Silencing the finding",
        ("the flagged code is the copy that ships, and it is the only one",
         "List every path by which that package or pattern enters the build.",
         "A second copy keeps the hole open after the first is patched."),
    ),
    topic(
        r"stripe|payment (?:gateway|provider|api)|third.party (?:api|service)|external api|integrat(?:e|ion with)"
        r"|sdk\b|pasarela",
        "Coding against a remembered version of the API",
        ("the other system's real response matches the shape that the code expects",
         "Read one real test-mode response beside the code that parses it.",
         "One real response is worth more than a remembered API."),
    ),
)  # fmt: skip

UNDERTAKINGS = (
    *RISKS,
    topic(
        r"oauth|sso\b|saml|jwt|log ?in\b|sign.?(?:in|up)|2fa|authentic|autentica",
        "Loosening an authentication check to get through",
        ("the app's present session and user model can support {it}",
         "Follow one signed-in request through the code, and note where the identity is set and read.",
         "A second way to sign in has to end in the same session as the first."),
    ),
    topic(
        r"invalida", "Clearing the whole cache to be safe",
        ("every write goes through the code that clears the cached entry",
         "List the places that change the data, bulk jobs included, and mark those that touch the cache.",
         "One write that bypasses the cache leaves it stale."),
        done="After each kind of write, the next read gives the new value, and unrelated entries stay cached.",
    ),
    topic(
        r"cach(?:e|ing)(?!.{0,30}invalida)", "Caching before knowing what makes an entry stale",
        ("the same request recurs, and may get the same answer for every user",
         "Count the repeats in a sample of real requests, and list what the answer depends on.",
         "A cache that is keyed too broadly serves one user's answer to another."),
    ),
    topic(
        r"webhook", "Writing the handler from a remembered payload",
        ("each event arrives once, in order, in the shape that you expect",
         "Read one real sample delivery and the sender's retry rules.",
         "Senders repeat and reorder deliveries."),
        done="A sample event is handled once even when it is delivered twice, and a forged one is refused.",
    ),
    topic(
        r"docker|container|contenedor", "Rebuilding again without looking inside the image",
        ("the image holds everything that the app takes from your machine",
         "List the files, system libraries and variables that it reads at start-up, against what the image adds.",
         "Whatever the app quietly takes from your machine will be missing in the image."),
    ),
    topic(
        r"github actions|ci (?:pipeline|job|workflow)|(?:set ?up|add|configur\w+) ci\b|workflow|jenkins",
        "Pushing one guess after another to see what CI says",
        ("the commands work on a machine that has nothing set up",
         "Run the install and test commands once in a fresh clone, with an empty environment.",
         "A CI runner has none of what you installed by hand."),
    ),
    topic(
        r"csv|etl\b|dataset|spreadsheet|parquet|excel|ingest", "Running on the whole data set to test each guess",
        RECORDS_ALIKE,
    ),
    topic(
        r"logging|monitoring|tracing", "Recording secrets or personal data",
        ("what this process emits reaches the place where people look",
         "Follow one existing log line or metric from the code to where it is read.",
         "A line that is filtered out on the way helps nobody."),
    ),
    topic(
        r"(?:an?|the|un) (?:\w+ )?(?:index|indice) (?:on|to|for|en)", "Adding indexes without reading the plan",
        ("the slow query filters or sorts in a way that {index} would serve",
         "Read that query's plan, and the indexes that the table already has.",
         "An index that the planner ignores only slows down writes."),
    ),
    topic(
        r"dark mode|theme|modo oscuro", "Overriding colours one component at a time",
        ("the colours all come from one place", "Search the styles for literal colour values, and count the files.",
         "Each hard-coded colour will stay behind when the theme changes."),
        done="Every screen is readable in both themes, and the choice holds from the first frame after a reload.",
    ),
    topic(
        r"i18n|translat|locali[sz]|traduc", "Translating placeholders or keys",
        ("all the visible text goes through the translation files",
         "Search one screen's source for literal strings that a user would see.",
         "A hard-coded string stays in the old language."),
        done="With the language switched, no text is left in the old one, and placeholders and plurals are right.",
    ),
    topic(
        r"sticky", "Piling on overrides",
        ("no ancestor of {it:the element} has an overflow or height that stops it from sticking",
         "At the screen size in question, read the computed `overflow` and height of each ancestor.",
         "An element sticks only within its nearest scrolling parent."),
    ),
    topic(
        STYLING, "Piling on overrides",
        ("the layout of {it:the element} is decided by its own rules, not by a parent or a more specific rule",
         "Inspect its computed style and its parent's, in the browser and at the size in question.",
         "A rule that loses to another changes nothing, however right it is."),
    ),
    topic(
        r"button|modal|dropdown|form\b|component|navbar|sidebar|tooltip|spinner|boton|formulario",
        "Editing the view without watching it run",
        ("the project has no component or state yet that does most of what you need for {it:this view}",
         "Find the most similar control in the app, and read where it keeps its state and styles.",
         "Copying a control that already works is quicker than inventing one."),
    ),
    topic(
        r"nginx|proxy|load balancer|dns\b", "Changing several hops at once",
        ("the backend already works when it is reached directly",
         "Send one request straight to it, bypassing everything in front.",
         "A proxy cannot mend what is broken behind it."),
    ),
    topic(
        r"grant|^give .{1,60} access|iam\b|rbac|permisos", "Granting broad rights to get through",
        ("the action runs as the identity whose rights you are changing",
         "Print the effective identity from the place where the action runs.",
         "Rights given to the wrong identity change nothing."),
    ),
)  # fmt: skip
