"""When and where a fault shows. What each adds to a step's condition follows the fault's own sentence."""

from l_dopa.domain.planning.vocabulary.doubt import topic
from l_dopa.domain.planning.vocabulary.nouns import PLATFORM, SIZE, SPAN, VOLUME

CIRCUMSTANCES = (
    topic(
        r"(?:since|after|following|desde|tras|despues de) (?:\S+ ){0,4}(?:upgrad|updating|bump|migrat(?:ing|ed) to"
        r"|switch(?:ing|ed) to|refactor|actualiz(?:ar|amos|acion)|merg(?:e|ing))|since (?:v?\d|version|the last|commit"
        r"|last|yesterday)|regress(?:ion|ed)\b(?! test)|used to work|worked (?:fine )?(?:in|on|with) v?\d",
        "Rolling back for good without learning what changed",
        ("the change that it followed is what causes it",
         "Run the same case just before and just after that change, in a separate worktree.",
         "Two runs either narrow the search to one diff, or clear the chief suspect."),
        done="This holds on the new version, with nothing rolled back.",
    ),
    topic(
        r"(?:release|production|prod|optimi[sz]ed|minified) (?:builds?|mode|bundle)|o[23s]\b(?<=-o.)|proguard|r8\b"
        r"|(?:not|fine) in (?:debug|dev\b|the editor)|build de produccion", "Testing the fix in a debug build",
        ("the release build differs from the debug one only in speed",
         "Build for release with one setting put back at a time: optimisation, stripping, then variables.",
         "Optimisers and strippers expose what a debug build forgives."),
        done="Check it in a release build.",
    ),
    topic(
        r"(?:paths?|names?|folders?|director(?:y|ies)|rutas?) (?:\w+ ){1,3}(?:spaces?|espacios)"
        r"|contains? (?:an? )?spaces?|spaces? in (?:\w+ ){0,2}"
        r"(?:path|name)|apostrophe|special char|(?:contains?|containing|with|has|have) (?:an? )?(?:\w+ )?(?:commas?"
        r"|quotes?|ampersand|slash|backslash|plus sign|colon|newlines?)\b|escaped|unescaped|comillas"
        r"|caracteres especiales",
        "Stripping the character from the input",
        ("the value is passed as data, and never pasted into a command, query or format",
         "Print it as each layer receives it, for one value with that character and one without.",
         "Where one character breaks out of its quoting, others can too."),
        done="A value with a space, a quote and a separator in it comes through unchanged.",
    ),
    topic(
        r"emoji(?<!teclado de emoji)(?!s? (?:keyboard|picker))|non-?ascii|non-?latin|cjk|chinese|japanese|cyrillic"
        r"|umlaut|accented|multi-?byte|con (?:tildes|acentos|n\b)",
        "Dropping the characters that cause it",
        ("one character is one byte and one position all the way through",
         "Print one failing text's length in bytes and in characters at each step.",
         "Code that counts one and cuts by the other works only for ASCII."),
        done="Try an accent, a CJK character and an emoji.",
    ),
    topic(
        r"crlf|line endings|trailing newline|(?:utf-?8|with an?) bom\b", "Converting the one file by hand",
        ("the input's lines begin and end with the bytes that the code expects",
         "Print the first and last bytes of one line from a failing file and from a working one.",
         "An editor shows neither a carriage return nor a byte-order mark."),
        done="Try LF, CRLF, a byte-order mark and no final newline.",
    ),
    topic(
        r"locale|decimal (?:comma|separator)|coma decimal|\d\.\d{3},\d|(?:german|french|turkish|arabic"
        r"|hebrew) (?:users|language|system)|rtl\b|right.to.left",
        "Special-casing one language",
        ("the code reads and writes this value the same way in every locale",
         "Run the same case under the failing locale and under English, and compare the raw strings.",
         "Separators, case rules and direction all follow the user's locale unless they are fixed."),
        done="Check it under the failing locale and under English.",
    ),
    topic(
        r"leap (?:year|day)|feb(?:ruary)? 29|midnight|(?:end|last day) of (?:the |a )?(?:month|year)|month.end|new year"
        r"|medianoche|bisiesto|fin de mes", "Waiting for the date to come round again",
        ("the date arithmetic follows the calendar, in one time zone",
         "Fix the clock just before and just after that boundary, and print the computed dates.",
         "Days and months are not all the same length."),
        done="Check it with the clock fixed on each side of the boundary.",
    ),
    topic(
        r"(?:is|are|an|on|for|with|when|given) (?:\w+ )?empty|empty (?:list|array|string|file|input|data|body|cart)"
        r"|zero.(?:length|rows|byte)|(?:when|if|with) .{1,30} (?:has|have|are) no \w+|(?:is|are) (?:null|none|nil"
        r"|zero)\b|vaci[oa]|(?:contains?|with|has) (?:nulls?|nans?|missing values)",
        "Returning early with a made-up value",
        ("you know what the right result is when there is nothing there",
         "Read what the docs and the nearest similar function give for an empty or absent value.",
         "Empty, absent and zero may each need a different answer."),
        done="Try an empty value, an absent one and a single item.",
    ),
    topic(
        rf"(?:over|above|than|exceeds?|past|beyond|with|de) (?:about |~)?(?:{SIZE}|{VOLUME})|(?:large|big|huge|long) "
        r"(?:\w+ )?(?:files?|inputs?|uploads?|payloads?|datasets?|lists?|tables?|repos\w*|images?|documents?)\b"
        r"|grandes",
        "Raising one limit after another",
        ("it gets worse with size, instead of stopping at one fixed limit",
         "Halve the input until it works, and note the exact size at which that changes.",
         "A round threshold names the limit, and a gradual one points to memory or time."),
        done="Try just under and well over {size:the size that failed}.",
    ),
    topic(
        r"under (?:heavy |high )?(?:load|traffic)|at the same time|simultaneous|concurrently|in parallel|two (?:\w+ )?"
        r"(?:users|requests|workers|tabs|clients|people)|peak (?:hours|traffic)|a la vez|al mismo tiempo",
        "Testing the fix with one caller",
        ("nothing can come between reading the shared state and writing it",
         "Start two callers together on a scratch copy, with a pause put between that read and that write.",
         "A pause in the right place turns a rare collision into a sure one."),
        done="Check it with many callers at once.",
    ),
    topic(
        r"double.(?:click|tap)|(?:quickly|rapidly|too fast|in quick succession)\b|(?:typ|click|tapp?|switch)\w* fast"
        r"|doble clic|muy rapido", "Adding a delay that only makes it rarer",
        ("the earlier action has finished when the next one begins",
         "Slow the response down, act twice, and log the order in which each starts and ends.",
         "An old answer that arrives last replaces the new one."),
        done="Check it with two actions in quick succession and a slow response.",
    ),
    topic(
        r"(?:from|in|to|into) (?:the )?background|backgrounded|(?:after|from) (?:\w+ ){0,2}(?:sleep|suspend|standby)"
        r"|wak(?:es?|ing)\b|rotat\w+ (?:the )?(?:screen|device|phone)|(?:phone|device|screen) (?:is )?rotate|(?:screen"
        r"|device|on) rotation|screen (?:is )?"
        r"(?:off|lock)|alt.tab|segundo plano|unlock|al (?:girar|rotar|desbloquear)",
        "Stopping the system from pausing or rebuilding it",
        ("what it holds from before the interruption is still valid after it",
         "Log each lifecycle callback through one interruption, with the identity of the state in use.",
         "The system may rebuild views and close connections while your references to them live on."),
        done="Check it across the interruption, twice in a row.",
    ),
    topic(
        r"reconnect|(?:network|connection|wi-?fi|signal|broker) (?:\w+ )?(?:drops|lost|goes|comes back|restarts"
        r"|changes)|offline|failover|sin conexion|reconect", "Testing only on a good connection",
        ("the code notices that the connection has gone, and sets everything up again on the new one",
         "Cut a local test connection midway, restore it, and log what is sent next.",
         "A new connection has none of the old one's subscriptions or pending work."),
        done="Check it by cutting the connection midway and restoring it.",
    ),
    topic(
        r"second (?:time|call|run|attempt|request|click|visit|launch)|(?:only )?works (?:only )?(?:once|the first)"
        r"|(?:called|run|opened) twice|(?:on|when|after) (?:\w+ )?re-?open|segunda vez", "Restarting between uses",
        ("the first use leaves everything as it found it",
         "Print the state just before the first use and just before the second, and compare.",
         "Whatever differs between the two is what the first use left behind."),
        done="Check it three times in a row without a restart.",
    ),
    topic(
        r"first (?:launch|run|time|request|load|boot|start)|fresh install|cold (?:start|boot)|(?:on"
        r"|at) (?:app )?(?:start"
        r"-?up|launch|boot)\b|primera vez|al (?:arrancar|iniciar(?! sesion)|abrir la app)",
        "Testing on a warmed-up copy",
        ("everything that it needs at the start is ready by then",
         "Start it once with empty scratch state, logging the order in which things are set up and first used.",
         "A machine that has run it before has what a new one lacks."),
        done="Check it from a cold start with no saved state.",
    ),
    topic(
        rf"after (?:about |around |roughly |exactly |~|running for )?(?:{SPAN}|(?:a few|several|some) (?:min|hour|day)"
        r"|a while)|over time|overnight|long.running|(?:tras|despues de|a los|al cabo de) (?:un[oa]s )?\w+ (?:minutos"
        r"|horas|dias)", "Restarting it on a schedule",
        ("it is set off by the time that passes, not by the work that is done",
         "Note when it happens in one idle run and in one busy run.",
         "A fixed time points to an expiry, and a fixed count to something that fills up."),
        done="Let it run well past {span:the time that it used to take}.",
    ),
    topic(
        r"(?:some|certain|a few|one|specific|particular) (?:of (?:our|the) )?(?:users|customers?|accounts|tenants?"
        r"|devices|files|records)\b|algun[oa]s (?:usuarios|clientes)", "Testing only with your own account or sample",
        ("the affected cases differ from the others only by chance",
         "Put three affected cases beside three sound ones, and list what only the affected share.",
         "Whatever they have in common is the way to reproduce it."),
        done="Check it with one of the cases that were affected.",
    ),
    topic(
        r"nested|symlink|monorepo|subdirector|anidad", "Handling just one more level",
        ("the code treats the inner or indirect case as it does the plain one",
         "Run the plain case and the smallest indirect one side by side, printing what each resolves to.",
         "Code that was written for one level tends to lose its place at the second."),
        done="Try the plain case too, and one that goes a level deeper.",
    ),
    topic(
        rf"(?:on|in|under|en|only) (?:\w+ )?(?:{PLATFORM})\b|(?:{PLATFORM})[ -](?:only|users|builds?|bugs|problems"
        r"|issues)",
        "Branching on the platform's name before knowing what differs",
        ("{platform} hands your code the same input and defaults as the places where it works",
         "Run the smallest failing case on {platform} and on one other, logging the same values in both.",
         "The first value that differs is the platform difference that matters."),
        done="Check it on {platform} itself, and on one other platform.",
    ),
    topic(
        r"(?:only|solo) (?:\w+ ){0,2}(?:in|on|en) (?:prod|staging)|behind (?:an? |the )?(?:\w+ )?(?:proxy"
        r"|load balancer)",
        "Taking a local pass as proof",
        ("the deployed copy gets the same requests and settings as the local one",
         "Compare one request's headers, and the names of the settings, in both places.",
         "When the same code passes in one place, the cause is in what differs."),
        done="Check it where it is deployed, not only locally.",
    ),
)  # fmt: skip
