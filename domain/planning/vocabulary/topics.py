"""What gets taken for granted about something that misbehaves, by its subject. Narrow subjects come first."""

from l_dopa.domain.planning.vocabulary.common_doubts import RECORDS_ALIKE, WHAT_IS_LARGE
from l_dopa.domain.planning.vocabulary.doubt import topic
from l_dopa.domain.planning.vocabulary.signals import STYLING

UNDECODABLE = r"unicodedecodeerror|codec can't decode|invalid (?:utf-?8|byte sequence)"
ENCODING = topic(
    r"encoding|unicode|utf-?8|mojibake|accents|acentos|tildes", "Dropping the characters that do not decode",
    ("the bytes are in the encoding that they are read as",
     "Print the raw bytes of one affected value where it enters.",
     "Text that is decoded wrongly on entry cannot be mended further on."),
    done="Text with accents and other scripts reads back exactly as it went in.",
)  # fmt: skip

MECHANISMS = (
    topic(
        r"health.?check|readiness|liveness|healthz|comprobacion de salud",
        "Redeploying or lengthening the health check's timeout before calling it yourself",
        ("the health check calls the port and path that the service really listens on",
         "Request the health check's exact URL once from inside the instance, and note status and time.",
         "A health check aimed at the wrong address fails however healthy the service is."),
        ("the service has finished starting when the health check begins",
         "Compare the time of its first ready log line with the health check's start delay.",
         "A slow start looks just like a dead service to a health check that comes too early."),
    ),
    topic(
        r"flak[ye]|fallan? (?:de vez en cuando|a veces)|intermittent|sporadic|(?:sometimes|randomly|occasionally) fail"
        r"|fails? (?:sometimes|randomly)|intermitente", "Rerunning until it passes, or adding sleeps",
        ("the failure is random, not set off by order or shared state",
         "Run the failing case alone 20 times, then once after its neighbours, and compare.",
         "Most flaky failures follow a rule, and a lucky pass hides it."),
        ("every failing run fails in the same way", "Put the first error of two failing runs side by side.",
         "Two separate faults can pass for one flaky test."),
        done="Twenty runs in a row pass, with no retry or sleep added to {it:the test}.",
    ),
    topic(
        r"memory(?! limit)|oom(?:kill|\b)|heap\b|memoria", "Raising the memory limit before knowing what grows",
        ("memory grows without bound, instead of peaking on one large input",
         "Record memory after 1, 10 and 100 repeats of the same small operation.",
         "A leak and a single peak need opposite cures."),
        done="Under the load that showed it, memory levels off well below its limit.",
    ),
    topic(
        r"disk|no space|inod[eo]s|disco\b", "Freeing space before knowing what fills it",
        ("the space is taken by files that you can see, on the volume that you think",
         "Compare `df -h` with `du -xh -d1` on the full volume.",
         "Deleted files that are still open, or another volume, can hold the space."),
    ),
    topic(
        r"(?:is|are|went) down|unreachable(?! code)|outage|caid[oa]", "Restarting it before reading why it stopped",
        ("it is down for everyone, not just unreachable from where you are",
         "Read its own status and last log lines, from its host or dashboard.",
         "A broken route and a stopped service look the same from outside."),
    ),
    topic(
        r"websocket.{0,40}(?:drop|clos|dies)|(?:drops|loses) (?:\w+ ){0,2}(?:connections?|link)|disconnect"
        r"|connection (?:drops|resets)"
        r"|se desconecta",
        "Adding reconnects that hide the drop",
        ("your own code is the side that closes the connection",
         "Time three drops; a constant interval points to an idle limit in between.",
         "A proxy that closes idle connections will outlast any change to your code."),
        done="The connection stays up well past the time at which it used to drop, both idle and busy.",
    ),
    topic(
        r"n\+1", "Loading every relation up front",
        ("one relation accounts for the repeated queries",
         "Log the queries of one request, and group them by their text.",
         "A second lazy relation often hides behind the first."),
        done="The number of queries is the same for 2 rows and for 50, and the output is unchanged.",
    ),
    topic(
        r"deadlock|interbloqueo", "Retrying or adding timeouts instead of fixing the order",
        ("only two paths take these locks, and they can agree on one order",
         "From one deadlock report, write down what each side holds and wants, then search for other takers.",
         "One path that keeps the other order brings the deadlock back."),
        done="A test that runs both sides against each other deadlocks before the fix, and never in a hundred runs "
         "after.",
    ),
    topic(
        r"race\b|concurren|thread(?:s|ing|.?safe)|mutex|carrera", "Adding sleeps or locks by guesswork",
        ("two things really do run at the same time here",
         "Run the failing case with a single worker, and see whether it still fails.",
         "A lock cures nothing if the fault also happens in sequence."),
        done="A test that forces the bad ordering fails before the fix, and passes a hundred times after it.",
    ),
    topic(
        r"twice|same \w+(?: \w+)? (?:\w+|\d+) times|duplicat(?:e[sd]?) (?:rows|records|e?mails|orders|charges|events"
        r"|messages)|double.?(?:charg|submi)|duplica[dn]|dos veces",
        "Filtering duplicates out before finding what makes them",
        ("both copies come from one trigger, not from a retry or a second running instance",
         "Take one duplicated pair, and compare their timestamps, hosts and process or request ids.",
         "Two running copies, or one retry, will double correct code."),
        done="One trigger has its effect once, also when it is retried or two instances are running.",
    ),
    topic(
        r"time ?zone|utc\b|dst\b|daylight|wrong (?:date|day|month|hour|time)|(?:day|hours?) (?:off|early|late|behind"
        r"|ahead)|zona horaria", "Adding a fixed offset",
        ("every layer reads this time in the same zone",
         "Print one wrong value, with its offset, as stored, as loaded and as shown.",
         "A time is usually right until one layer reads it in another zone."),
        done="The time is right in zones east and west of UTC, near midnight and across a clock change.",
    ),
    ENCODING,
    topic(
        r"(?<!code )signature(?! of the binary)|hmac|firma\b", "Turning the signature check off",
        ("the signature is checked against the untouched bytes, with this environment's own secret",
         "Compare the length of the body as it is verified with the length that was sent, and see which secret is set.",
         "Parsing a body before verifying it changes the bytes that were signed."),
        done="A genuine message passes the check, and the same one with a byte changed does not.",
    ),
    topic(
        r"loss\b.{0,30}(?:nan|inf)\b|(?:loss|training) diverg|gradients? (?:explo|vanish|norm)",
        "Starting another full run on a guess",
        ("the inputs and gradients are finite up to the step where the loss goes wrong",
         "Log the gradient norm and the batch's extremes for the steps just before it.",
         "One bad batch and a learning rate that is too high end in the same way."),
        done="With the same seed, the run passes the step where it went wrong, and the loss keeps falling.",
    ),
    topic(
        r"undefined|nonetype|null ?(?:pointer|ref)|nil pointer", "Adding a null check where it crashes",
        ("the missing value has been set by the time that it is used",
         "Print it just before the line that fails, and find what should have set it.",
         "A guard at the crash hides a value that went missing earlier."),
        done="The failing steps work, and you can say why the value was missing and what now happens without it.",
    ),
    topic(
        r"cors\b", "Allowing every origin",
        ("the CORS message is the fault, not a failed response that lacks the headers",
         "Read the status and headers of the preflight request and of the real one.",
         "Browsers blame CORS for many requests that failed for another reason."),
        done="The request succeeds in a browser from the intended origin, and another origin is still refused.",
    ),
)  # fmt: skip

# A word for one of these may only say where the fault was seen.
AREAS = (
    topic(
        r"cach(?:e|ing)(?! evict)|stale|cdn\b", "Clearing every cache and hoping",
        ("you know when the cached value differs from its source",
         "Fetch one item through the cache and straight from the source, and compare value and time.",
         "A stale copy and a wrong source look alike until you see both."),
    ),
    topic(
        r"webhook", "Changing the handler before seeing one real delivery",
        ("the webhook reaches your handler with the body that you expect",
         "Read one delivery in the sender's log: URL, status and raw body.",
         "No change to the handler helps a delivery that never arrives intact."),
    ),
    topic(
        r"(?:cron|scheduled|nightly|programad)(?!.{0,40}(?:slow|takes? |took))",
        "Waiting for the next scheduled run to test a guess",
        ("the scheduler runs the job with the same user, directory and variables as your shell",
         "Read the last scheduled run's log for its start time, user and path.",
         "A scheduler gives a job almost none of your shell's environment."),
    ),
    topic(
        r"certificate|ssl\b|tls\b|certificado", "Turning verification off",
        ("the certificate being served is the one on disk",
         "Print the served certificate's serial and expiry beside the file's.",
         "A server keeps the old certificate until it reloads."),
    ),
    topic(
        r"dns\b|firewall|proxy|network|vpn\b|nginx|load balancer", "Changing several hops at once",
        ("the request gets as far along the network path as you think",
         "Send one request straight to the backend and one by the usual route, and compare.",
         "Each hop can be ruled in or out with one request."),
    ),
    topic(
        r"(?:slow|optimi[sz]e|speed up).{0,40}(?:query|sql)|query.{0,30}(?:slow|takes)|\d+ queries"
        r"|consulta.{0,30}(?:lenta|tarda)", "Adding indexes without reading the plan",
        ("the time goes into one query, not into many small ones or a wait",
         "Count the queries in one slow request, and read the plan of the longest.",
         "An index does nothing for a thousand fast queries."),
    ),
    topic(
        r"(?:bundle|image) (?:size|is|so|\d)|shrink|smaller", "Trimming small things before measuring the large",
        WHAT_IS_LARGE,
    ),
    topic(
        r"slow|(?:takes?|took) \d+ ?(?:s\b|sec|min|hours)|performance|latency|speed up|faster|optimi[sz]"
        r"|p9[59]|lent[oa]|rendimiento|tarda",
        "Optimising before there is a measurement to compare with",
        ("the time goes where you think it does",
         "Profile one slow run on realistic data, and read the top three entries.",
         "Guesses about where time goes are usually wrong."),
        ("it is slow every time, not only when cold or under load", "Time the same request three times in a row.",
         "A cold start and steady slowness have different causes."),
    ),
    topic(
        r"log(?:ged|ging|s)? ?(?:in|out)\b(?! button)|sign.?in|oauth|sso\b|jwt|session|auth(?:n|entic\w*)?\b|cookie"
        r"|sesion|autentica", "Loosening an authentication check to get through",
        ("the cookie or token issued at login is the one that the next request carries",
         "Trace one login and the request after it, comparing names, domain and expiry but no values.",
         "A login can succeed and still be lost on the very next request."),
        ("both sides agree on the issuer, redirect address and clock",
         "Set the provider's registered values beside the app's effective settings.",
         "One character in a redirect address is enough to refuse a login."),
    ),
    topic(
        r"permission|iam\b|rbac|permisos", "Granting broad rights to get through",
        ("the action runs as the identity whose rights you are looking at",
         "Print the effective identity from the place where the action runs.",
         "Rights given to the wrong identity change nothing."),
    ),
    topic(
        r"kubernetes|k8s|pods?\b|helm|crashloop|kubectl", "Restarting pods before reading why the last one ended",
        ("the pod runs the image and settings that you last applied",
         "Describe one pod, and read its image, its events and its previous container's log.",
         "A reused tag or an old config can keep yesterday's pod running."),
    ),
    topic(
        r"docker|container|contenedor", "Rebuilding again without looking inside the image",
        ("the container has the same files, user and variables as your shell",
         "In a throwaway container from the image, list the working directory and the variable names.",
         "A container sees only what the image and its mounts give it."),
    ),
    topic(
        r"(?:(?<!npm )ci|github actions|jenkins)\b|ci pipeline|workflow",
        "Pushing one guess after another to see what CI says",
        ("CI runs the same command on the same versions as you do",
         "Read the job's exact command and tool versions, and run that once in a clean checkout.",
         "A failure that you can repeat locally costs seconds per try, not a push."),
    ),
    topic(
        r"env(?:ironment)? var|env\b|config|setting\b|variables? de entorno",
        "Setting the same value in yet another place",
        ("the running process reads the configuration that you are editing",
         "Have it print which file it loaded and whether that one setting is present.",
         "An override elsewhere silently beats the value that you edit."),
    ),
    topic(
        r"e-?mails?\b|smtp|correos?\b", "Sending test mail to real recipients",
        ("the app really hands the message to the mail provider",
         "Look for one message, by recipient and time, in the provider's delivery log.",
         "Mail that was never sent and mail that bounced need different fixes."),
    ),
    topic(
        r"csv|etl\b|dataset|spreadsheet|parquet|excel|ingest|import job|data pipeline",
        "Running on the whole data set to test each guess",
        RECORDS_ALIKE,
    ),
    topic(
        STYLING, "Piling on overrides",
        ("the style rule that you edit is the one that wins on that element",
         "Inspect the element's computed style at the affected screen size.",
         "A rule that loses to another changes nothing, however right it is."),
    ),
    topic(
        r"button|modal|dropdown|form\b|component|render|blank page|ui\b|boton|formulario|pantalla",
        "Editing the view without watching it run",
        ("the view receives the data and events that you expect",
         "Do the action once with the browser's console and network panel open.",
         "A view cannot show what never reached it."),
    ),
)  # fmt: skip

TOPICS = (*MECHANISMS, *AREAS)
