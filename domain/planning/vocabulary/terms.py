"""The terms that a request can set on any behaviour: a limit, a default, a trigger. Narrow ones come first."""

from l_dopa.domain.planning.vocabulary.doubt import topic
from l_dopa.domain.planning.vocabulary.nouns import SIZE, SPAN

TERMS = (
    topic(
        r"deprecat|obsolet", "Removing it in the same change",
        ("the replacement covers every present use, and the project has stopped using the old form",
         "Search for the old form in the code, the docs and the examples, and count the uses.",
         "A warning that users cannot act on is only noise."),
        done="The old form still works and warns once, naming its replacement; the new form is silent.",
    ),
    topic(
        r"expir|ttls?\b|older than|(?:data|log|backup) retention|retention (?:policy|period|rule)"
        rf"|after {SPAN}(?<!seconds)(?<!ms)|inactiv|caduq"
        r"|caduc",
        "Waiting for real time to pass in a test",
        ("each item has a time to count {span:its age} from, those that exist already included",
         "Read which timestamp is stored and in what zone, and count the items that are past the limit today.",
         "A new time limit falls on all the old items at once."),
        done="With the clock set just before {span:the limit} nothing happens, and just after it the rule applies.",
    ),
    topic(
        r"retr(?:y|ies|ying)\b(?! loop|-after)|backoff|reconnect|reintent", "Retrying every kind of error alike",
        ("the call is safe to send twice",
         "Read what the receiver does with a repeated request, and whether it takes an idempotency key.",
         "Retrying a call that half succeeded does its work twice."),
        done="A passing fault is retried after growing waits, a lasting one is reported, and a refusal is not retried.",
    ),
    topic(
        r"time.?outs?\b|cancel(?:l?ation|l?able)|abort|tiempo de espera",
        "Giving up on the wait but not on the work",
        ("the work underneath can be interrupted",
         "Find the call that blocks, and read whether it takes a deadline or a cancel signal.",
         "Work that is only abandoned goes on holding what it had."),
        done="Against a stand-in that never answers, it stops when it should, says why and leaves nothing running.",
    ),
    topic(
        r"fall.?back|falls? back|circuit.breaker", "Falling back without a trace",
        ("the failure that should set off the fallback can be told from the others",
         "Make the first choice fail in a scratch run, and read exactly what is raised or returned.",
         "A fallback that catches everything hides real faults."),
        done="With the first choice unavailable the second is used and that is recorded; otherwise it is left alone.",
    ),
    topic(
        r"(?:better|clear\w*|helpful|friendl\w+|useful|readable|descriptive|meaningful|proper) error|error messages?"
        r"|diagnostics|did you mean|line (?:and column|numbers?)|mensajes? de error",
        "Catching every error under one message",
        ("the facts that the message needs are still at hand where it is made",
         "Trigger the error once, and print what is known at that point.",
         "A message cannot state what was thrown away before it."),
        done="For a real mistake, the message says what is wrong and where, and the failure is still a failure.",
    ),
    topic(
        r"validat|reject|refuse|disallow|valida\b|validar|validacion|rechaz",
        "Checking only in the form or the outermost caller",
        ("what is stored or sent today would pass the new rule",
         "Run the rule over a sample of real values, without enforcing it, and read those that fail.",
         "A new rule also refuses the odd but honest values that used to work."),
        done="A bad value is refused with a message that names it, and the nearest good one is accepted.",
    ),
    topic(
        rf"at most|no more than|max(?:imum)?\b|cap(?:ped)?\b|limit|quota|up to \d|(?:over|than|exceeds?) {SIZE}|maximo",
        "Enforcing the limit only in the interface",
        ("nothing is over {size:the limit} already",
         "Find the largest real case today, and every path that can add to it.",
         "A new limit can lock out whoever is already past it."),
        done="A case exactly at {size:the limit} goes through, and one just over it is handled as asked.",
    ),
    topic(
        r"configurable|customi[sz]able|overrid|env(?:ironment)? var|config(?:uration)? (?:file|option)|hard.?coded"
        r"|variables? de entorno", "Changing what happens when nothing is set",
        ("the value is used in one place, and you know which source should win",
         "Search for the present value, and read the order in which other settings are resolved.",
         "A second copy of the value will ignore the setting."),
        done="Setting {flag:it} changes the behaviour, leaving it out keeps today's, and a bad value is named at "
         "start.",
    ),
    topic(
        r"by default|the default|default to|por defecto", "Overriding what users have set for themselves",
        ("a value that was chosen can be told from one that was left unset",
         "Read where the default is applied, and list the callers that rely on it without saying so.",
         "A new default changes things for everyone who never asked."),
        done="With nothing set the new default applies, and an explicit choice still wins.",
    ),
    topic(
        r"[a-z](?<=--[a-z])|(?:an?|new|una?) (?:\S+ ){0,2}(?:flag|option|parameter|argument|opcion|parametro)\b",
        "Changing what happens without the option",
        ("{flag} has one clear meaning beside each option that exists already",
         "Read the present options, and follow the most similar one from where it is set to where it acts.",
         "Options go wrong in combination more often than alone."),
        done="With {flag} it behaves as asked, without it nothing changes, and people can find out that it exists.",
    ),
    topic(
        r"sort(?:ing|able|ed)?\b|order(?:ed)? by|ordenar", "Sorting only the page that is loaded",
        ("you know where ties and missing values belong",
         "Count the ties and blanks in the real values, and read where the list is ordered today.",
         "Items that tie change places from one load to the next."),
        done="Items that differ, two that tie and one with no value come in the asked order, across pages too.",
    ),
    topic(
        r"filter(?! name)|exclud|filtr", "Filtering only the page that is loaded",
        ("the filter can be applied before the results are counted and paged",
         "Read where the list is fetched, and what else is computed from it.",
         "A late filter leaves short pages and wrong totals."),
        done="A matching item stays, one that just misses is left out, and with no filter everything is back.",
    ),
    topic(
        r"dedup|de-dup|duplicates|duplicados", "Deleting the extra copies before listing them",
        ("you know what makes two items the same, and which one to keep",
         "Group the real data by that key, and read five groups whose members differ.",
         "Copies that differ in one field hold something that a merge can lose."),
        done="Two copies become one, the right one is kept, and two that are merely alike both stay.",
    ),
    topic(
        r"case.insensitiv|whitespace|normali[sz]|lower.?case", "Normalising on one side of the comparison",
        ("no two existing values become the same once they are normalised",
         "Group the real values by their normalised form, and count the groups with more than one.",
         "Values that were distinct can collide."),
        done="Two spellings of one value behave alike when written and when looked up, for old records too.",
    ),
    topic(
        r"per.(?:user|tenant|project|org\w*|team|customer|account|workspace|environment)|multi.?tenan|(?:multiple|more"
        r" than one|several) \w+|por (?:usuario|cliente)", "Leaving one shared value behind",
        ("nothing relies on there being only one",
         "Search for where the single value is stored, cached or looked up without a key.",
         "Each place that assumes one will mix them up."),
        done="Two of them work side by side without affecting each other, and the present single case is unchanged.",
    ),
    topic(
        r"every (?:\d+ )?(?:night|day|hour|week|month|morning|monday|minutes|hours)|nightly|daily|weekly|hourly|cron\b"
        r"|schedul(?:ed|e(?= (?:the|an?|it)\b))|cada (?:noche|dia|hora|semana)|a diario",
        "Waiting for the next scheduled run to test a guess",
        ("the job works without your shell's directory, path and variables",
         "Run its harmless part once with an empty environment, from another directory.",
         "A scheduler gives a job almost none of your shell's environment."),
        done="The next run is listed at the right time and zone, one run has succeeded, and a failed one is noticed.",
    ),
)  # fmt: skip
