"""The ways in which a program misbehaves, whatever it is for. Narrow ones come first.

A cue here is enough to make a statement in a task a fault report, so it must not match a plain description.
"""

from l_dopa.domain.planning.vocabulary.common_doubts import STABLE_ORDER
from l_dopa.domain.planning.vocabulary.doubt import topic

NOT = r"(?:not|\w{2,6}n't|cannot|never|no longer|fails? to|stops?|stopped|no(?: se| me)?|nunca(?: se)?|dej[ao]n? de)"
_GAP = r"(?:\S+ ){0,3}"

SHAPES = (
    topic(
        r"hydration", "Suppressing the warning, or turning server rendering off",
        ("the server and the browser render from the same values",
         "Diff the served HTML against the first client render, and look there for dates, ids or `window`.",
         "One value that only the browser knows is enough to split the two renders."),
        done="A hard reload logs no hydration message, and the served HTML equals the first client render.",
    ),
    topic(
        r"chunkloaderror|dynamically imported module|(?:old|stale) (?:bundle|assets|service worker)",
        "Reloading in a loop on every error",
        ("the files that an open page refers to are still served after a release",
         "Request one file name from the previous release, and read the status and the cache headers.",
         "An open page goes on asking for the release that it was loaded from."),
        done="A page that was opened before a release still navigates after it, or reloads once by itself.",
    ),
    topic(
        r"segfault|segmentation|sigsegv|use.after.free|double free|heap corruption|buffer over|access violation"
        r"|hard ?fault", "Patching the line where it crashes",
        ("the memory goes bad at the place where it crashes",
         "Run the failing case once under an address sanitizer or a watchpoint, and read the first bad access.",
         "Memory is usually damaged long before the crash."),
        done="The case that crashed runs to its end with memory checking on, and reports no bad access.",
    ),
    topic(
        r"redirect loop|too.many.redirects|redirects? (?:\w+ ){0,3}(?:forever|in a loop|back to)|infinite redirect"
        r"|bucle de redirec", "Removing one redirect without seeing the whole chain",
        ("each hop sees the scheme and the cookie that the one before it set",
         "Follow the chain once without a browser, printing each status, `Location` and cookie name.",
         "A loop is two rules that each think that the other has not run."),
        done="The chain ends in one 200, for a signed-in visitor and for a signed-out one.",
    ),
    topic(
        r"re-?renders? (?:\w+ ){0,2}(?:every|forever|loop|constantly|too)|(?:infinite|endless|unnecessary) re-?"
        r"(?:render|fetch)|maximum update depth", "Memoising everything",
        ("the props and effect dependencies keep their identity between renders",
         "Log which of them changed between two renders, compared by reference.",
         "An object that is rebuilt on each render counts as new every time."),
        done="One change of state causes one render, and the count stays still while nothing changes.",
    ),
    topic(
        r"stack ?overflow|recursionerror|(?:infinite|endless|unbounded) (?:recursion|loop)|maximum (?:call stack|recur)"
        r"|loops? forever|bucle infinito", "Raising the depth or iteration limit",
        ("each round gets closer to the condition that ends it",
         "Print the arguments of the first 20 rounds, and look for one that comes back.",
         "A cycle needs a guard and mere depth needs a loop, and the two look alike."),
        done="The input that never ended now finishes, and so does one that refers to itself.",
    ),
    topic(
        r"circular (?:import|dependenc)|import cycle|cyclic (?:import|dependenc)", "Moving imports into functions",
        ("the modules in the cycle really need each other",
         "List the names that each takes from the other, and mark those used at import time.",
         "One shared name, moved to a third module, usually breaks the cycle."),
        done="Each module of the cycle imports alone in a fresh process, in either order.",
    ),
    topic(
        r"(?:connection|descriptor|handle|goroutine|thread|socket|listener|fd)s? (?:leak|(?:\w+ )?exhaust)"
        rf"|leak(?:s|ing)? {_GAP}(?:connection|descriptor|handle|goroutine|thread|socket|listener)|too many open files"
        r"|pool (?:\w+ ){0,2}exhaust|runs? out of (?:\w+ )?connections", "Raising the limit",
        ("whatever is opened gets released on the error and cancel paths too",
         "Count what is open after 100 good runs, then after 100 that fail or are cancelled.",
         "Leaks mostly sit on the path that returns early."),
        done="The open count returns to its starting level after 100 repeats, failed and cancelled ones included.",
    ),
    topic(
        rf"(?:passwords?|tokens?|secrets?|api keys?|credentials|pii|card numbers?) {_GAP}in (?:\w+ ){{0,2}}(?:logs?"
        rf"|output|plain ?text|traces?)\b|(?:logs|prints|leaks|leaking|logging) {_GAP}(?:password|token|secret"
        r"|api key)",
        "Masking only the one line that was noticed",
        ("one log call is the only way that the value gets out",
         "Run once with a made-up marker as the value, and search all output for it, error paths included.",
         "Exceptions and object dumps print what the log calls leave out."),
        done="A made-up marker value appears in no output, and the user knows that logged values need rotating.",
    ),
    topic(
        r"(?:see|view|access|read|edit|delete|shows?|returns?|ver|editar) (?:\w+ ){0,3}(?:other|another|someone else"
        r"|de otr[oa])(?:'s|s)? (?:user|tenant|customer|account|org|people|usuario|cliente)|idor\b|bypass(?:es|ed)? "
        r"(?:\w+ )?(?:auth|login|permission)", "Hiding it in the interface only",
        ("the server limits the lookup to the caller's own records",
         "With two test accounts, request one's record by id as the other, and read the query that runs.",
         "Being signed in is often checked where ownership is not."),
        done="A second test account is refused the first one's record on every route to it, and the owner is not.",
    ),
    topic(
        r"reports changed|outofsync|(?:wants? to|plans? to|always|keeps) (?:re-?creat|replac|destroy)"
        r"|re-?creat\w+ .{1,50} every (?:run|time)"
        r"|forces? replacement|perpetual diff|(?:plan|diff) (?:\w+ ){0,2}(?:always|every)|shows (?:a diff|changes"
        r"|changed) (?:on )?every|even when nothing (?:has )?changed|not idempotent",
        "Applying it to see, or ignoring changes wholesale",
        ("your own change is what causes the difference",
         "In a dry run, find the one attribute that differs, and compare its stored and its declared value.",
         "A value that the other side normalises will differ for ever."),
        done="Two dry runs in a row report no change, with nothing destroyed to get there.",
    ),
    topic(
        r"false positives?|(?:wrongly|incorrectly|falsely) (?:flag|report|reject|warn|mark)"
        rf"|(?:rejects?|rejecting|flags|refuses|rechaza) {_GAP}(?:valid|legit|correct)|valid {_GAP}rejected",
        "Loosening the check until everything passes",
        ("the input that gets flagged is really valid, by the rule's own definition",
         "Shrink it until one token decides the verdict, and look that form up in the specification.",
         "An exception that is too wide turns a false alarm into a missed fault."),
        done="The valid case passes, and its nearest invalid twin is still reported.",
    ),
    topic(
        rf"(?:accepts|accepting|allows|allowing|lets|acepta|permite|deja) {_GAP}(?:negativ|invalid|empty|blank"
        r"|malformed|expired|duplicate|past\b|future|vaci|caducad)|should (?:raise|reject|be rejected|error|fail)"
        r"|can (?:still )?(?:submit|enter|save|set|book) (?:\S+ ){0,3}(?:negative|invalid|empty|past)",
        "Checking only in the form or the outermost caller",
        ("there is one way in for this value, and no bad one is stored already",
         "List every path that writes it, and count the stored values that break the rule.",
         "A check on one path leaves the others open."),
        done="The bad value is refused with a clear message on every way in, and the nearest good one is accepted.",
    ),
    topic(
        r"exit(?:s|ing)? (?:with )?(?:code |status )?(?:0|zero)\b|still reports success|(?:returns?|reports?) (?:200"
        r"|success|ok)\b.{0,30}"
        r"(?:even|when|although|despite)|swallow|silently fail|fails? silently|in silence|falla en silencio",
        "Adding a log line and still reporting success",
        ("the failure reaches the code that reports the result",
         "Force the inner step to fail, and follow its error up through each catch, pipe and return value.",
         "One handler or pipe on the way is enough to turn a failure into a success."),
        done="A forced failure shows its cause and a failing status, and a good run still reports success.",
    ),
    topic(
        r"(?:ctrl.?c|sigterm|sigint)\b|zombie|orphan(?:ed)? (?:child|process)|(?:keeps?|still) running after"
        rf"|{NOT} (?:exit|quit|terminate|shut down)\b", "Forcing an exit that skips the clean-up",
        ("the request to stop reaches everything that was started",
         "Stop it once, then list the threads, child processes and timers that are still alive.",
         "A child or a background task does not end just because its parent was told to."),
        done="One request to stop ends it promptly, and leaves nothing running or half written.",
    ),
    topic(
        r"(?:spinner|loading|loader|progress bar).{0,40}(?:forever|never|stuck|indefinitely)|(?:infinite|endless) "
        r"(?:spinner|loading)|stuck (?:on|at|in) (?:\S+ ){0,2}(?:loading|spinner)|se queda cargando",
        "Hiding the indicator on a timer",
        ("the request behind the indicator ever finishes, and every outcome clears it",
         "Watch that request once, and note whether it stays pending, fails or comes back empty.",
         "A loading state is usually cleared on success alone."),
        done="The indicator goes away after a success, an empty result and an error, and the error is shown.",
    ),
    topic(
        r"hang(?:s|ing)?\b|freez(?:es|ing)|the freeze|(?:blocks|waits) (?:forever|indefinitely)|never (?:returns"
        r"|finishes|completes|resolves|ends)|unresponsive|(?:gets?|is|are) stuck(?! on an?)|stalls|se (?:cuelga"
        r"|queda colgad|congela"
        r"|bloquea)",
        "Adding a timeout that hides the wait",
        ("you know whether it is waiting or busy while it hangs",
         "While it hangs, note its CPU use and take two stack dumps a few seconds apart.",
         "An idle wait and an endless loop look the same from outside."),
        done="The case that hung finishes ten times in a row, and you can name what it was waiting on.",
    ),
    topic(
        r"\d+ ?% (?:of (?:\w+ ){1,2}|de )?cpu|cpu (?:\w+ ){0,3}(?:\d+ ?%|spike|high|peg)|high cpu|(?:pegs|pins) "
        r"(?:\w+ ){1,2}(?:cpu|core)|drain\w* (?:the )?battery|battery.{0,30}(?:drain|overnight)|busy.?(?:loop|wait)"
        r"|consume .{0,20}bateria",
        "Adding sleeps without knowing what wakes it",
        ("it goes to sleep when it has nothing to do",
         "Profile 30 idle seconds, and count the wake-ups by their source.",
         "One poll or timer that never rests can cost more than all the real work."),
        done="Left idle for five minutes, its use stays near zero, and it still reacts promptly to work.",
    ),
    topic(
        r"watchdog|brown.?out|(?:board|device|esp32|mcu|placa|equipo) (?:\w+ )?(?:reboots|resets|se reinicia)"
        r"|boot ?loop", "Feeding or lengthening the watchdog",
        ("you know what kind of reset it is",
         "Read the recorded reset reason, and the last log line, straight after one restart.",
         "A watchdog, a power dip and a crash all look like the same restart."),
        done="It runs past the point where it used to restart, and records no unplanned reset.",
    ),
    topic(
        r"(?:i2c|spi|uart|serial|can bus|adc)\b.{0,60}(?:garbage|garbled|0xff|nack|drops|wrong|zeros|corrupt|nois"
        r"|lose)",
        "Adding delays until it happens to work",
        ("the signal on the wire is what the driver believes it to be",
         "Capture one bad transfer at the pins, and compare its timing and bytes with the datasheet.",
         "No change to the code mends a wrong clock, level or pull-up."),
        done="A thousand transfers of a known pattern come back without one wrong byte.",
    ),
    topic(
        r"(?:falls?|falling|clips?|clipping|pass(?:es|ing)?|walks?|goes|go|tunnels?|tunnell?ing) through (?:\w+ ){0,2}"
        r"(?:floor|wall|ground|platform|terrain|collider)|atraviesa", "Thickening the colliders",
        ("the body moves less in one physics step than the obstacle is thick",
         "Log its position on the steps before and after it passes through, beside the obstacle's bounds.",
         "A test of positions alone misses whatever was crossed between two steps."),
        done="At top speed and at a low frame rate, a hundred tries all end in a collision.",
    ),
    topic(
        r"frame.?rate.dependent|(?:faster|slower|higher|further) (?:\w+ ){0,3}\d+ ?(?:hz|fps)|tied to (?:the )?frame",
        "Capping the frame rate",
        ("every step of the movement is scaled by the elapsed time, and only once",
         "Measure the same one-second move at 30 and at 144 frames a second.",
         "One term that is added per frame ties the game to the display."),
        done="The same input gives the same distance and timing at 30, 60 and 144 frames a second.",
    ),
    topic(
        r"out of sync|desync|drift(?:s|ing)?\b(?! into)|desincroniz|desfas", "Correcting it by a fixed offset",
        ("the two sides start equal, and part only gradually",
         "Record both at the start, middle and end of one run, and see whether the gap is fixed, grows or jumps.",
         "An offset, a wrong rate and a lost update each need a different fix."),
        done="At the end of a long run, the two sides are as close as they were at its start.",
    ),
    topic(
        r"pagina(?:tion|cion).{0,40}(?:skip|repeat|duplica|miss|salta|repite)",
        "Testing with less than one page of data",
        STABLE_ORDER,
        done="Paging through rows that all tie on the sort key gives each of them exactly once.",
    ),
    topic(
        r"off.by.one|(?:skips|misses|drops|omits|excludes|loses|missing|skipping|dropping|omite) (?:the |el |la )?"
        r"(?:very )?(?:last|first|final|ultim|primer)|one (?:too (?:many|few)|extra)",
        "Adding or taking 1 until it passes",
        ("both ends agree on whether the bound is included",
         "Print the start and end that are used for inputs of length 0, 1 and exactly one full batch.",
         "A boundary that is mended at one end often breaks at the other."),
        done="With none, one, exactly a full batch and one more, every item appears exactly once.",
    ),
    topic(
        r"round(?:ing|s (?:\S+ ){0,3}(?:wrong|down|up|incorrect))|(?:a|one|few|\d\d?) (?:cents?|penny)|loses? precision"
        r"|precision loss|floating.point|\d\.\d*(?:0000|9999)\d|redonde|centimo|centavo", "Rounding again at the end",
        ("the figure comes from exact values that are rounded only once",
         "Print one wrong case at full precision after each step, and mark where it first departs from the sum by "
         "hand.",
         "Rounding each part and rounding the total give different answers."),
        done="The reported case and one that falls exactly on a half both match the sum done by hand.",
    ),
    topic(
        r"(?:integer|int\d*|counter|timer|millis\S*|arithmetic) (?:overflow|wrap|roll)|wraps? around|underflow"
        r"|overflows? (?:\w+ ){0,2}(?:int|[iu]\d\d|\d\d.bit)", "Widening one variable and leaving the rest",
        ("every step of the sum is done in a type that is wide enough",
         "Start the value just below the type's limit, and print each intermediate result.",
         "A wide result does not help once a narrow step has wrapped."),
        done="Values just below, at and just past the type's limit all give the right answer.",
    ),
    topic(
        r"upcast|downcast|casting .{1,40} to|coerc(?:es|ed|ion)|(?:changes|loses|drops|wrong) (?:the |its )?(?:d?type"
        r"|leading zero)|(?:converts|converted|converting|casts|turns|parsed|treated|returned"
        r"|comes? back) (?:\S+ ){0,4}(?:to|into|as) (?:an? )?"
        r"(?:float|string|int|object|number|boolean|date)", "Casting the result back at the end",
        ("the value still has its type when it leaves the first step",
         "Print its type after each step, on a two-row example with and without a missing value.",
         "What a conversion has lost cannot be restored by converting back."),
        done="The result keeps the input's type and exact value, also when a value is missing.",
    ),
    topic(
        r"mutat(?:es|ing|ed)|modifies (?:\w+ ){0,2}(?:original|input|argument|caller)|(?:shared|leaks?|bleeds?) "
        r"(?:\w+ )?(?:between|across) (?:tests|instances|requests|calls|tabs)", "Copying everything everywhere",
        ("each user of the value has its own copy",
         "Print the object's identity in both places, and find the first write to it.",
         "A shallow copy still shares whatever is nested in it."),
        done="After the call, the original equals a deep copy taken before it, nested values included.",
    ),
    topic(
        r"non-?determinis|(?:different|differing) (?:results?|outputs?|hash\w*|scores?) (?:\w+ ){0,2}(?:each|every"
        rf"|between|run)|{NOT} reproducible|same seed", "Comparing with a looser tolerance",
        ("the seed is the only source of variation",
         "Hash the intermediate results of two runs, and find the first step at which they differ.",
         "Iteration order, threads and timestamps vary whatever the seed is."),
        done="Three runs in fresh processes give identical output.",
    ),
    topic(
        r"wrong order|out of order|(?:sort\w*|order\w*) (?:(?!not )\S+ ){0,4}(?:wrong|incorrect|alphabetical|lexic"
        r"|as (?:strings|text)|backwards|reversed)|10 (?:\w+ )?before 2|desordenad|orden (?:incorrecto|equivocado)",
        "Sorting again at the point of display",
        ("the items are compared by the key, and as the type, that you expect",
         "Print the key and its type for two neighbours that are the wrong way round.",
         "Numbers and dates that are compared as text sort plausibly, and wrongly."),
        done="The pair that was the wrong way round comes out right, and ties keep one order from run to run.",
    ),
    topic(
        r"double.?count|count(?:s|ed|ing)? (?:\S+ ){0,3}twice|inflat(?:ed|es|ing)|(?:totals?|counts?|numbers|figures"
        rf"|revenue|sums?) {_GAP}(?:{NOT} (?:match|add up|agree)|too (?:high|low)|(?:is|are) (?:\S+ ){0,2}(?:higher"
        r"|lower) than|differ|(?:is|are) (?:off|wrong))|no (?:cuadran?|coinciden?)",
        "Adding DISTINCT until the figure looks right",
        ("both figures count the same rows, once each",
         "Take the smallest group that disagrees, and count its rows before and after each join and filter.",
         "A join that multiplies rows and a filter that loses them both give believable totals."),
        done="For one small group and for the whole, the figure equals one counted straight from the source rows.",
    ),
    topic(
        r"(?:same (?:moment|time)|simultaneous\w*|concurrent\w*).{0,40}\bboth\b|oversell|oversold|double.?book",
        "Checking again just before writing",
        ("the check and the write that follows it are one step",
         "On a scratch copy, start two requests together with a pause between that check and that write.",
         "Two callers can both pass a check before either has written."),
        done="Of two requests sent together for the last one, exactly one succeeds, in each of fifty tries.",
    ),
    topic(
        r"overwrit(?:es|ten|ing)|clobber|lost updates?|sobre?escribe", "Locking one writer and leaving the others",
        ("the writer starts from the latest contents, and writes only its own part",
         "Log what each write read and what it wrote, for one case that loses something.",
         "Saving a whole stale copy undoes whatever came in between."),
        done="After two writes to different parts, both are there, and nothing else has changed.",
    ),
    topic(
        rf"{NOT} (?:being |get(?:ting)? )?(?:persist|saved?\b|remember|surviv|guarda)|(?:resets?|reverts?"
        r"|(?<!focus is )lost|loses|gone|cleared|disappears?|forgets|forgotten|empties|wiped|pierden?"
        r"|borran?) (?:\S+ ){0,5}(?:after|on|when|al|tras) "
        r"(?:\S+ ){0,3}(?:re(?:start|load|fresh|boot|open|launch|carg|inici)|rotat|navigat|clos|back\b|switch|girar"
        r"|volver)",
        "Saving it in a second place as well",
        ("the value is lost on writing, not replaced by a default on loading",
         "Change it once, and read the stored copy directly before and after it is loaded again.",
         "A good save that start-up overwrites looks just like no save."),
        done="A changed value is still there after the step that used to lose it, and a fresh start gets the default.",
    ),
    topic(
        rf"ignor(?:e[sd]|ing(?! it)|an?)\b|(?<=s )ignore\b|{NOT} (?:being )?(?:respect|honou?r|appl(?:y|ied)"
        r"|take effect|picked up|respeta|aplica)|(?:has|have) no effect|to (?:respect|honou?r)",
        "Reading the setting in one more place",
        ("{flag:the ignored value} gets as far as the code that should act on it",
         "Print it where it is read in and where it should be used, in one run that sets it.",
         "A value is more often dropped or overridden on the way than misused at the end."),
        done="Two runs that differ only in {flag:that one value} give different results, each as documented.",
    ),
    topic(
        rf"{NOT} (?:get |being )?(?:updat|refresh|re-?render|reflect|actualiza|refresca)|(?:still|keeps) show(?:s|ing) "
        r"(?:the )?(?:old|previous|deleted)|shows (?:the )?(?:old|previous|stale|outdated)"
        r"|until (?:\w+ ){0,3}(?:refresh|reload)|sigue mostrando", "Forcing a full reload after every change",
        ("the source already holds the new value when it is read for display",
         "Make one change, then read the value at its source, in the local copy and on display.",
         "The first layer that still has the old value is the one that missed the change."),
        done="A change shows without a manual refresh, and so does a second one straight after it.",
    ),
    topic(
        r"keyboard (?:\w+ )?(?:covers|hides|overlaps|covering)|(?:behind|under|by) the (?:\w+ )?(?:keyboard|notch"
        r"|status bar)|teclado (?:tapa|cubre)", "Adding a fixed padding that suits one device",
        ("the layout is told how much of the screen is covered",
         "Log the insets and the view's height with the obstruction there and gone.",
         "The covered height differs with each device and keyboard."),
        done="On a small screen and a large one, the covered control stays in view and can be used.",
    ),
    topic(
        rf"(?:loses?|losing|steals?|traps?|{NOT} (?:move|get|return|receive)) (?:the |keyboard )?focus|tab (?:out|past"
        r"|into)|focus (?:lands|goes)|focus (?:\w+ )?"
        r"(?:lost|jumps|escapes)|cursor jumps|pierde el foco", "Setting the focus again on a timer",
        ("the focused element survives, instead of being rebuilt",
         "Log the focused element and its identity just before and just after the step.",
         "An element that is rebuilt looks the same, but has lost its focus."),
        done="Using the keyboard alone, the focus is where you expect it after each step.",
    ),
    topic(
        r"scroll\w* (?:\w+ ){0,2}(?:jumps?|resets?|lost)|jumps? (?:back )?to the (?:top|bottom)|layout shift",
        "Restoring the position on a timer",
        ("the content keeps its height and its keys while it updates",
         "Log the scroll offset and the content's height just before and just after the jump.",
         "Content that shrinks for one frame takes the position with it."),
        done="What is on screen stays in place through the update, at the top, middle and end.",
    ),
    topic(
        r"flicker|flash(?:es|ing)\b|flash of|parpade", "Hiding it behind a delay or a fade",
        ("the first frame is drawn from the final state",
         "Record it, step through frame by frame, and note what the odd frame shows.",
         "The odd frame names the state that arrives late."),
        done="A frame-by-frame recording shows no odd frame, on a slowed-down device too.",
    ),
    topic(
        r"stutter|jank|choppy|frame (?:drops?|spikes?)|drops? frames|(?:fps|frame ?rate) (?:drops|tanks)"
        r"|hitch|tirones", "Lowering quality everywhere",
        ("the work is too slow on average, not just in a few spikes",
         "Record the time of each frame for ten seconds, and read what ran in the longest.",
         "A good average hides the single long frame that people notice."),
        done="In the case that stuttered, the longest frame of a minute's recording is within its budget.",
    ),
    topic(
        r"(?:click|tap|press|button|key|shortcut|swipe|link|boton)\w* .{0,50}(?:does nothing|do nothing|nothing happens"
        rf"|{NOT} (?:work|respond|register|open|close|hace nada|responde|funciona))|unclickable|{NOT} clickable",
        "Rewriting the handler before seeing it run",
        ("the event reaches its handler at all",
         "Log at the handler's first line, do the action once, and see which element receives it.",
         "An overlay or an earlier listener can take the event before your code sees it."),
        done="The action has its effect once, on the first try, by pointer and by keyboard.",
    ),
    topic(
        r"(?:covers|obscures|sits on top of) (?:the|\W)|overlap(?:s|ping|\b(?= the))|cut off|(?:sliced|cut) in half"
        r"|runs? (?:under|into|over) the|clipped|overflows"
        r"|off.?screen|(?:renders?|appears?|hidden|opens?) behind|misaligned|se (?:sale|solapa|corta|superpone)",
        "Piling on overrides",
        ("the element itself is at fault, not a container that sizes, clips or stacks it",
         "At the size in question, read the box, overflow and stacking of it and of each container.",
         "No rule on an element gets it out of a container that confines it."),
        done="It is whole and clear of its neighbours at the smallest and largest size, with the longest real text.",
    ),
    topic(
        r"truncat(?:es|ed|ing|ion)|corrupt(?:s|ed|ing|ion)?\b|garbage|mangl|garbled|corrupt[oa]|truncad",
        "Repairing the output after the fact",
        ("the data is still whole when it is handed over to be written",
         "Compare its length and first differing byte at the source, at the write and in the result.",
         "The offset of the first bad byte usually names the buffer or limit behind it."),
        done="What comes out matches what went in, by length and checksum, for a small case and a large one.",
    ),
    topic(
        r"(?:drops|dropping|deletes|eats|loses(?! ?[,.]|$)|losing|discards|strips|stripping|omits|misses|skips|skipping"
        r"|pierde|omite)\b(?! (?:to|below|you|(?:\w+ ){0,2}(?:connections?|link|signal))\b)|(?:are|is|gets?|getting"
        r"|being|go"
        r"|goes) (?:silently )?(?:dropped|lost"
        r"|skipped|stripped|omitted)|go(?:es)? missing|missing from|disappear|vanish|desaparec|se (?:pierden|borran"
        r"|come)", "Adding back what was lost at the end",
        ("you know at which step it goes missing",
         "Follow one item that is lost and one that survives, and check for both after each step.",
         "What the lost items have in common is the rule that removes them."),
        done="Everything that goes in comes out or is reported as left out, including the item that used to vanish.",
    ),
    topic(
        rf"(?:alert|alarm|monitor|alerta)\w* .{{0,30}}{NOT} (?:fir|trigger|go off|salta)", "Lowering the threshold",
        ("the alert's query returns any data for that case",
         "Run its query alone over a time when it should have fired, dropping one filter at a time.",
         "A query that matches nothing never crosses any threshold."),
        done="Replayed over the missed period the rule fires, and a test alert reaches its receiver.",
    ),
    topic(
        rf"{NOT} (?:being |get(?:ting)? )?(?:fir(?:e|ing)|trigger|called|invoked|emit|dispara)",
        "Calling it by hand as well",
        ("it is registered before the event happens, and on the object that sends it",
         "Log the registration and the event, each with its time and its target.",
         "A listener that comes late, or to a replaced object, hears nothing."),
        done="One real event runs it exactly once, the first time and again later.",
    ),
    topic(
        rf"{NOT} (?:\w+ )?(?:detect|recogni[sz]|discover|pick up|find(?! out)|found|resolve|detecta|reconoce"
        r"|encuentra)",
        "Hard-coding the one case that is missed",
        ("it looks in the place, and for the name, that you expect",
         "Have it print each candidate that it tries, for one case that is found and one that is not.",
         "What is never looked at cannot be matched."),
        done="The missed case is found with no special handling, and one that is really absent is still reported.",
    ),
    topic(
        r"(?:links?|points?|redirects?|sends?) to (?:\w+ )?(?:localhost|staging|the wrong|http\b)|wrong (?:host|url"
        r"|domain)",
        "Hard-coding the right address",
        ("the address comes from a setting that is present in that environment",
         "Print the setting's effective value, and its source, in the process that builds the address.",
         "A default that suits development hides a missing setting."),
        done="Each environment produces its own address, and one without the setting fails at start.",
    ),
    topic(
        r"(?:stays?|remains?|stuck|left) (?:\w+ )?(?:disabled|open|locked|pressed|highlighted|visible|selected|active)"
        r"|se queda (?:abiert|deshabilit|desactiv)", "Resetting it on a timer",
        ("every way out of the action puts the state back",
         "Find where it is set, and list each exit from there: success, error and cancel.",
         "State that is set on the way in is usually cleared on success alone."),
        done="It returns to normal after a success, a failure and a cancel, and the action can be done again.",
    ),
    topic(
        r"(?:data|target|label) leak|(?:auc|accuracy|score|f1)\b.{0,80}(?:too good|coin flip|in production|suspicious)",
        "Tuning the model before checking its inputs",
        ("every feature was known at the moment of prediction",
         "Score each feature alone on a split by time, and read how the best one is computed.",
         "One feature that knows the future makes every test score meaningless."),
        done="On a split by time, with features as of each cut-off, the test score is close to the live one.",
    ),
    topic(
        r"(?:wrong|misleading|confusing|cryptic|unhelpful|useless) (?:error|line|column|message|location|diagnostic)"
        r"|(?:error|diagnostic|message)s? (?:\w+ )?points? (?:at|to)", "Rewording the message and leaving its source",
        ("the real cause and position are still known where the message is made",
         "Trigger it once, and print what the reporting code is given.",
         "A message cannot state what was thrown away before it."),
        done="For the reported input, the message names the real cause and the right place.",
    ),
    topic(
        r"(?:returns?|returning|gives?|get(?:s|ting)?|devuelve|da) (?:an? |un )?404|404s\b|404 (?:on|when|after"
        r"|for|al)",
        "Adding a catch-all route",
        ("the 404 comes from your own handler, not from a router or host in front of it",
         "Request the exact URL once, and see whether it shows in the application's own log.",
         "A missing route and a missing record give the same status."),
        done="The URL answers when it is opened directly, and one that should not exist still gives 404.",
    ),
    topic(
        r"(?:returns?|returning|gives?|shows?|comes? back|devuelve) (?:an? )?(?:empty|nothing|no results|zero results"
        r"|vaci)|no devuelve (?:nada|resultados)", "Loosening every filter at once",
        ("the data is there, and one condition shuts it out",
         "Take one item that should come back, and test it against each condition by itself.",
         "An empty result does not say which condition emptied it."),
        done="An item that is known to match comes back, and one that is known not to stays out.",
    ),
    topic(
        r"(?:switch|button|contact) bounc|rebote|(?:press|pulsacion) .{0,30}(?:counts?|registers?"
        r"|cuenta) (?:as )?(?:tw|dos|mul)",
        "Blocking for a fixed delay in the handler",
        ("the extra counts all fall within a few milliseconds of the real one",
         "Log the time of each edge for ten presses and releases.",
         "A window that is too short lets bounces in, and one too long loses real presses."),
        done="Fifty presses, quick and slow, count as fifty.",
    ),
    topic(
        r"(?:treats?|treated|reads?|parses|interprets) .{1,40} as (?:true|false|missing|unset|null|none)|truthy|falsy",
        "Special-casing the one spelling",
        ("the value is parsed, not merely tested for being there",
         "Print its type and value at the test, for true, false, 0, an empty string and no value.",
         "Any text counts as true, and a real zero counts as absent."),
        done="True, false, 0, an empty string and no value each have the documented effect.",
    ),
    topic(
        r"backslash|path separator|ebusy|eperm\b", "Replacing characters at the one place where it showed",
        ("the code uses paths and open files in a way that every system allows",
         "On the failing system, print the path as it is built, and what still has the file open.",
         "Separators, and removing a file that is open, both differ between systems."),
        done="The same test passes on Windows and on a POSIX system, with identical output.",
    ),
    topic(
        r"sideways (?:photo|image|thumb)|(?:photo|image|picture|avatar|thumbnail)s? .{0,40}(?:sideways|upside.down)"
        r"|(?:fotos"
        r"|imagenes) .{0,30}(?:giradas|de lado)|exif|rotated 90",
        "Rotating every image by a fixed amount",
        ("the orientation tag is applied before anything drops it",
         "Print the tag and the pixel size of one affected photo after each step.",
         "A camera stores the pixels as it was held, and only a tag says which way is up."),
        done="Photos taken in all four orientations come out upright, in every size that is made.",
    ),
    topic(
        r"(?:blank|white|black) (?:screen|page|window)(?! at the end)|(?:screen|page|window) (?:is|goes|stays"
        r"|turns) (?:blank|white|black)|(?:pantalla|pagina) .{0,20}en (?:negro|blanco)",
        "Editing the view without reading the first error",
        ("nothing is drawn, as against something that is drawn with no size or no data",
         "While it is blank, read the first error in the console, and the root view's size and children.",
         "A failed render and an empty one look the same."),
        done="The steps that left it blank show the content, and log no error.",
    ),
    topic(
        r"(?:keeps?|continues?|still|sigue\w?) (?:to )?\w+ .{0,60}(?:after|during|once|tras|despues)\b"
        r"|previous (?:user|account|session|level)|usuario anterior",
        "Hiding the effect and leaving its source running",
        ("the change of state reaches everything that was started or kept under the old one",
         "List what is started, subscribed or cached on the way in, and tick off each on the way out.",
         "Whatever is not told to stop carries on."),
        done="From the moment of the change nothing of the old state acts or shows, also when it changes back.",
    ),
    topic(
        r"keyerror|indexerror|out of (?:bounds|range)|indexoutof|nosuchelement",
        "Falling back to a default at the lookup",
        ("the collection holds what the lookup behind {error} expects",
         "Just before the failing lookup, print the key or index beside the keys or length that are really there.",
         "A default at the lookup hides whatever left the entry out."),
        done="The input that raised {error} gives the right result, and so do an empty and a one-item input.",
    ),
    topic(
        rf"{NOT} pars|(?:parser?|parsing|lexer|tokeni[sz]er) {_GAP}(?:fails|chokes|breaks|rejects)|chokes on|mis-?pars",
        "Special-casing the one input",
        ("the input is split into the tokens that you expect",
         "Shrink it to the shortest text that still fails, and print its tokens.",
         "A fault in splitting shows up later, as a fault in the grammar."),
        done="The shortest failing text parses to the right structure, and a malformed twin is still refused.",
    ),
)  # fmt: skip

# These say only that it fails, so the circumstances are the better lead.
PLAIN_FAILURES = (
    topic(
        r"(?:raises?|throws?|raising|throwing|lanza)\b|[a-z]{2,40}(?:error|exception)\b|traceback|panic",
        "Catching the error without finding its cause",
        ("{error} is a fault where it is raised, not a fair complaint about what was passed in",
         "Read the deepest frame in this project's code, and print the values that it passes on.",
         "The line that raises is often only the first to notice."),
        done="The call that ended in {error} gives the right result, with no handler added to hide it.",
    ),
    topic(
        r"(?:returns?|returning|gives?|get(?:s|ting)?|devuelve|da|an?|the|error|with) (?:an? |un )?50[0-4]s?\b"
        r"|50[0-4]s\b",
        "Changing the client before reading the server's log",
        ("{status} comes from the application, not from something in front of it",
         "Send one failing request, and find its entry and stack trace in the server's log by time.",
         "The status alone hides the exception that caused it."),
        done="The request that got {status} gets its proper answer, and leaves no error in the server's log.",
    ),
    topic(
        r"crash(?!loop)|se (?:cierra|cae)|force.clos|peta\b", "Catching the error without finding its cause",
        ("the crash is an error in your own code, not a kill from outside",
         "Read one crash's exit reason and stack trace, down to the deepest frame in your own code.",
         "A stack trace replaces guessing with a line number."),
        done="The steps that crashed it run to their end three times, with no error caught and dropped.",
    ),
    topic(
        r"tim(?:es|ed|ing) out|timeouts? (?:on|in|when|after)", "Raising the timeout",
        ("it is slow, and would finish if it had longer",
         "Log the start and end of each step in one failing run, and see which never ends.",
         "A longer limit does nothing for a call that will never be answered."),
        done="It finishes well inside the present limit three times in a row.",
    ),
    topic(
        r"(?:wrong|incorrect|unexpected|inconsistent) (?:result|value|answer|output|total|number|amount|price|count"
        r"|code)|miscompil|miscalculat|(?:calculat|comput)\w+ (?:\w+ )?(?:wrong|incorrect)|calcula mal",
        "Adjusting the result until the one case fits",
        ("the value that you expect is the right one",
         "Work the smallest failing case out by hand, and compare each intermediate value with the program's.",
         "The first step that differs is the fault, and everything after it only follows."),
        done="The reported case and a second one, both worked out by hand, match the output.",
    ),
    topic(
        r"(?:opens|shows|returns|uses|picks|gives|goes|prints|points|selects|loads) .{1,60} instead of|(?:gets?|is"
        r"|are) \w+ed .{1,40} instead of|the wrong \w+|equivocad", "Special-casing the reported input",
        ("the code that chooses is given what it needs to choose rightly",
         "Print its inputs and the branch that it takes, for one case that goes wrong and one that goes right.",
         "The wrong result is often just the default, reached because something was missing."),
        done="The reported case gets the right one, and a case that should get the other still does.",
    ),
)  # fmt: skip
