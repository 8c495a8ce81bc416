"""How people say that something is wrong, is in the way, is over, or is only believed."""

from typing import NamedTuple

_NOT = r"(?:not|\w{2,6}n't|(?:do|does|did|is|are|was|wo|have|has)nt)"

SYMPTOM = (
    r"fail(?!over)|broke|break(?:s|ing(?! change))|crash|hang(?:s|ing|\b)|freez(?:es?|ing)\b|stuck|tim(?:es?|ed"
    r"|ing)[ -]?out|error"
    r"|exception|throws|(?:is|are|went|was|\w{2,5}'s) (?:\w+ )?(?:down|red|dead)\b|flak[ye]|slow|takes (?:\w+ )?(?:\d"
    r"|forever)|leak|wrong|blank|missing"
    rf"|(?:{_NOT}|never|stopped) (?:\w+ )?(?:work|load|start|respond|compil|build|pass|show|sav|send|arriv|run|updat"
    rf"|connect|render|fir|go(?:ing)? (?:out|through))|{_NOT} [\w ]{{1,30}}any ?more|nan\b|does nothing"
    r"|can(?:not|'t)\b(?! (?:lock|afford|swap|touch|change|break|take|have|wait|mention|remember|use))|unable"
    r"|(?:returns?"
    r"|returning|gets?|getting"
    r"|gives|got) (?:an? )?[45]\d\d|[45]\d\ds\b|twice|duplicate(?:[sd]| \w+s\b)|logged out|refus|reject|denied|expired"
    r"|unreachable|out of (?:memory|disk)|is full|keeps? (?!asking|requesting|wanting|messaging|emailing|telling"
    r"|pinging)\w+ing|stopped \w+ing|disconnect|too (?:long|many|high|big)|regress|incorrect|corrupt|garbled|killed"
    r"|complain(?:s|ing)|falla|(?<!del )fallo|(?:estan?|sigue) rot[oa]|null ref|se (?:cae|cuelga|cierra|rompe"
    r"|queda (?!hasta))|caid[oa]"
    r"|lent[oa]|(?<!puede )tarda|caduc"
    r"|devuelve (?:un )?[45]\d\d|misbehav|eat(?:s|ing) (?:memory|ram|cpu)|dos veces|used to (?:take|be)|already in use"
    r"|not (?:installed|found)|diverged|is locked|no (?:se |me )?(?:funciona|arranca|compila|carga|responde|pasa|pued"
    r"|conecta|aparece|guarda|llega)|dejo de"
)
# A phrase with no verb may name one of these as something to build.
DESIGNED_FAILURE = r"time.?outs?|errors?|exceptions?|failures?|duplicates?|reject\w*|expired|slow(?= to)|missing"
# A clause with one of these reports no present trouble, whatever else it names.
RESOLVED = (
    r"(?:is|are|was|were|been|got|now|already|i|we|\w{1,5}'(?:s|ve)) (?:now |all |already )?(?:fixed|resolved|solved"
    r"|approved|granted|cleared|unblocked)|^(?:fixed|resolved)|no longer (?:fail|block|time|crash|wait|an? |happen|see"
    r"|get|throw)"
    rf"|{_NOT} (?:\w+ )?(?:fail|crash|tim|hang|happen|block|see|get|throw|error|slow|wait|an? )[\w ]{{0,30}}any ?more"
    r"|went away|is gone|used to (?:fail|crash|time)|(?:works?|pass(?:es)?|fine|green) (?:now|again)"
    r"|now (?:works?|pass|succeed)|back up\b|ya (?:no falla|funciona|pasan?|tenemos|esta (?:resuelto|arreglado"
    r"|aprobado))|as (?:designed|expected|intended)|on purpose|se (?:arreglo|resolvio|soluciono)"
)
NEGATED = (
    r"\b(?:no|zero|0|without|sin|ningun|no hay|not|nothing(?: is)?|never|\w{2,6}n't) (?:(?:any|more|new|known|other"
    r"|rise in"
    r"|lint|test|type|build|a|an|been|seen|see|get|got) ){0,2}(?:errors?|errores|fail\w*|fallos?|blockers?|blocked"
    r"|blocking|issues?|problems?|crash\w*|time ?outs?|timed? out|exceptions?|broken|waiting|missing|slow|stuck|down"
    r"|flaky)"
    r"(?: (?:or|nor|ni) \w+)?|\b(?:errors?|fail\w*)[:=] ?0\b|\bmissing \w+s (?=are\b)|\ba failing test|\bon (?:timeout"
    r"|error|failure)\b"
    r"|\b(?:\d+[ -]\w+|visibility|default|idle|the) timeout(?= (?:is|of) \d|\W*$)|\b\w{1,40} timeout is \d"
    r"|\berror (?:handling|messages?|pages?|codes?|boundary)"
)
REFERS_BACK = (
    r"(?:i|we)(?:'ve| have)? (?:fixed|resolved|solved)|"
    r"(?:that|it|this|which)(?:'s)?|(?:i|we)(?:'ve| have)? (?:already )?\w+ (?:it|that)|now|fixed|resolved|ya|eso"
    r"|(?:is|are|was|were|has been|works|passes)"
)
# What is wanted is not what is wrong. A program's "you must be logged in" or "must be set" is.
REQUIREMENT = (
    r"^(?!you )(?P<before>[^:]{1,80}?) (?:must|shall|should|wants?|would like|debe|deben|quiere|quieren)"
    r" (?!be (?:set|provided|specified|defined|installed|logged|run)\b)[^:]*$"
)
ASKS_WHY = rf"why|por que|causing|^(?!where|which|should|donde|how (?:do|can|to)).{{0,200}}?\b(?:{SYMPTOM})"
ASKS_FOR_ACCOUNT = r"walk (?:me|us) through|explain (?:how|what)"
ASKS_FOR_REASON = (
    r"why (?:do|does|did|is|are) .{1,80}(?:use|using|instead of|rather than|need|written|designed)|por que usa"
)
# A complaint about one of these stands in the way of any work. Another may be the very reason for the work.
TOOLING = (
    r"fail(?:s|ing)\b|(?:is|are) (?:broken|down)|crash(?:es|ing)|hangs|tim(?:es?|ing) out|fallan?\b"
    r"|(?:i|we) (?:can|keep|get)|build|compil|tests?\b|ci\b|lint|install|pipeline|server|database|db\b|log ?in|staging"
    r"|docker|local"
    r"|pruebas|servidor|health"
)
WRONGLY_POSSIBLE = r"^(?:\w+ ){1,3}(?:can (?:still |\w+ .{0,60}(?:n't|without|negative|even))|still \w+s\b)"
OWN_TROUBLE = r"(?:i|we) (?:keep|get|can(?:'t|not) (?!see|reproduce))|build|compil|tests?\b|ci\b|install"
STAND_IN = r"emulator|simulat|simulador|qemu"
NOT_SEEN = r"can(?:'t|not) (?:see|reproduce) it"
TELLS_WHEN = r"(?i)(?:^|(?<=\. ))(?:it )?(?:only|happens|started|solo|pasa|empez)[^.]{0,120}"
GOOD_STATE = (
    r"pass(?:es|ed)?|green|succeeds?|succeeded|approve[sd]|done|finish(?:es|ed)?|complete[sd]?|ready|verified|works"
    r"|healthy|merged|signs? off|looks? (?:good|fine|ok)|pas[ae]n?|termine|terminen|aprueben?|list[oa]|verde|funcione"
)
TURN = r"but|however|although|though|yet(?=,)|pero|aunque|sin embargo"
LOG_LINE = (
    r"^\s|^\W{0,3}\d{2,4}[-:/]\d\d|^\W{0,3}(?:info|debug|warn\w*|trace|notice|ok|pass\w*)\b|^[$>#+|\[{]|::|\bpassed +\["
)
MESSAGE_SIGN = r": |\bE[A-Z]{4,}\b|\b[A-Z]{1,4}\d{3,}|\b[45]\d\d [A-Z]"  # matched with case kept
PROSE = (
    r"(?:i|we|waiting for (?:the |an? )?(?:review|team|reply|answer)|my|our|still|blocker|blocked|approval"
    r"|sign-off|on hold|tengo|tenemos|estoy|estamos|esperando)\b"
)

_NEEDED = (
    r"(?:credentials?|access|permissions?|tokens?|(?<!idempotency )(?<!primary )(?<!foreign )keys?|passwords?|secrets?"
    r"|accounts?|licen[cs]e|vpn|logins?|cuenta|specs?|designs?|credenciales|acceso|permisos?|claves?|contrasena)\b"
)


class Impediment(NamedTuple):
    """A blocker that has no error text. `action` has a slot for the words that state it."""

    cue: str
    action: str
    done_when: str
    claim: str
    check: str
    stake: str
    avoid: str


IMPEDIMENTS = (
    Impediment(
        r"(?:waiting|wait) (?:for|on)|awaiting|pending (?:\w+ )?(?:approval|review|sign)|(?:approval"
        r"|review) is (?:still )?pending"
        rf"|(?:needs?|requires?) (?:\S+ ){{0,3}}(?:approv|sign.?off)|{_NOT} (?:yet )?(?:been )?(?:approved"
        rf"|signed off|replied|reviewed)"
        r"|esperando|a la espera|pendiente de|falta (?:la )?aprobacion|sin aprobar",
        "Find out where this stands, and ask once if nobody has: {quote}",
        "The answer has arrived, or you know who owes it and have told the user what waits on it.",
        "whoever you are waiting for knows it and has what they need to answer",
        "Read the request's current status once: who holds it, since when, and whether it has a reply.",
        "A request that nobody has seen will never be answered.",
        "Polling for the answer, or going ahead as if it had come",
    ),
    Impediment(
        rf"(?:no|{_NOT} (?:yet )?(?:have|got|received)|lacks?|lacking|missing|still need|faltan?|no (?:tengo|tenemos"
        rf"|hay))"
        rf" (?:\S+ ){{0,4}}{_NEEDED}|{_NEEDED} (?:is|are) (?:still )?(?:missing|not available|unavailable)"
        r"|(?:needs?|requires?) an? (?:\w+ )?(?:admin|owner|one-time)|only (?:the|an?) .{1,30} can (?:change|grant"
        r"|create|approve|add|do)",
        "Ask the user or the owner for what is missing: {quote}",
        "It has been provided and one read-only use of it works, or the user knows which steps must wait.",
        "the work can be finished without what is missing",
        "Read the project's set-up notes for who provides it, and list the steps that do not need it.",
        "No amount of trying replaces what only someone else can provide.",
        "Guessing at, or borrowing, what you were not given",
    ),
    Impediment(
        rf"(?:i|we) (?:can(?:not|'t)|\w+ ?n[o']t) (?:\w+ )?(?:reach|access|see(?=\W*$)|view|edit|write to|run|flash"
        r"|test|reproduce|build|open)\b|not (?:mounted|available|reachable) (?:from )?here|can \w+ .{1,60} but not"
        r"|no (?:\w+ ){1,3}(?:is|are) (?:attached|available|connected)\b"
        rf"|(?:machine|sandbox|environment|box|runner|here|entorno|maquina)\b.{{0,30}}(?:has no|{_NOT} have|no tiene)"
        r"|(?:there is|there's|have|has) no (?:\w+ )?(?:gpu|device|simulator|emulator|board|hardware|mac|xcode|display)"
        r"|no (?:puedo|podemos) (?:\w+ )?(?:acceder|probar|ejecutar|reproducir)",
        "Settle what can be checked from here, and tell the user what cannot: {quote}",
        "Each step has a check that runs here, or is marked for the user with the exact thing to try.",
        "what you can run here stands in for what you cannot",
        "List the ways in which the two differ, and which of them the task depends on.",
        "A pass on a stand-in says nothing about what the stand-in leaves out.",
        "Reporting as tested what could not be run",
    ),
    Impediment(
        r"blocked (?:by|on|until)|blocker|on hold|(?:code|deploy|change|release) freeze|frozen until"
        rf"|can(?:not|'t) (?:\w+ ){{1,4}}until|depends on .{{1,60}}{_NOT}|{_NOT} (?:been )?(?:merged|ready"
        rf"|released) yet"
        r"|bloquead[oa]",
        "Find out what lifts this block, and who can do it: {quote}",
        "The block is lifted, or you have told the user who can lift it and which steps wait on it.",
        "the block still stands, and covers the whole task",
        "Look up its current state once, and mark each remaining step as needing it or not.",
        "A block seldom stops every step.",
        "Working around a block that someone put there on purpose",
    ),
    Impediment(
        rf"(?:not sure|unclear|{_NOT} know|undecided|{_NOT} decided) (?:yet )?(?:which|whether|what the)"
        r"|no (?:se|sabemos|esta claro) (?:cual|si|que)",
        "Settle the open question from the project's own files, or ask the user: {quote}",
        "The answer is written down, with the file or person that it came from.",
        "you have to guess the answer",
        "Search the project's docs, config and recent commits for it once; if it is not there, ask the user.",
        "One question costs less than work built on the wrong answer.",
        "Building on a guess",
    ),
)
NO_IMPEDIMENT = (
    rf"no (?:\S+ ){{1,3}}(?:is |are )?(?:needed|required|necessary)|(?:{_NOT}|no) (?:need|require)"
    r"|(?:timed? ?out|timeout|hangs?|stuck|deadline)\b.{0,40} waiting|blocked by cors"
    r"|waiting for (?:\S+ ){0,3}(?:lock|pod|container|selector|locator|connection|condition|rollout|server to|changes)"
)
# Literals that earn a closer look at the middle of a long context.
GATES = (
    "approval", "sign-off", "blocked by", "blocked on", "blocker", "on hold", "we have no", "don't have", "do not have",
    "no credentials", "no access", "i think", "i assume", "works locally", "esperando", "no tenemos", "no tengo",
)  # fmt: skip

OPINION = (
    r"(?:i|we)(?:'m| am|'re| are)? (?:still |just )?(?:think|believe|assume|assumed|assuming|guess|suspect|bet|figure"
    r"|(?:pretty |fairly |quite |almost )?(?:sure|certain|confident))(?: that)?|my (?:guess|theory|hunch) is(?: that)?"
    r"|(?:creo|supongo|sospecho|asumo|me parece|imagino) que|estoy segur[oa] de que|(?:maybe|perhaps)(?= (?:the|it"
    r"|it's|we(?! (?:should|could|can))) )|(?:probably|likely|presumably) because"
)
LIKELIHOOD = (
    r"probably(?! right)|presumably|(?:(?<=is )|(?<='s )|(?<=most )|^)likely|(?<!there )must be (?:an?|the|something)"
    r"|(?<!there )seems? (?:to be|like)"
    r"|(?<!that )(?<!what )looks like|^(?:it )?(?:could|might) be|should (?:be (?:fine|ok|okay|safe|set|correct|right"
    r"|there"
    r"|running|up"
    r"|valid|installed|working)|work|already|just)|(?:can't|cannot) be the|probablemente|seguramente"
    r"|deberia (?:funcionar|estar)|debe de ser"
)
PLAN_NOT_BELIEF = r"(?:we|you|i) (?:\w+ )?(?:should|need|could|have to|want)|an? way to|hay que|deberiamos"
WISH_NOT_BELIEF = r"should(?! (?:work|be|have|already))"
CONSEQUENCE = r"l[oa] puedes|so|and i|asi que"
WORKS_HERE = (
    r"(?:works?|worked|working|pass(?:es|ed)?|fine|runs?|builds?|green) (?:\w+ ){0,2}(?:locally|on my (?:machine"
    r"|laptop|computer))|(?:not|never) locally|only (?:\w+ )?(?:in|on) (?:ci|prod)|(?:funcionan?"
    r"|pasan?) (?:bien )?en (?:local|mi maquina)|en local (?:si )?(?:funciona|pasa|va)"
)
NOTHING_CHANGED = (
    r"(?<!when )nothing (?:has )?changed|(?:didn't|did not|haven't) (?:change|touch)\w* anything|(?:worked|was working"
    r"|was fine)"
    r" (?:fine )?(?:yesterday|before|last)|used to work|no (?:he cambiado|cambie) nada|ayer funcionaba"
)
# A remark about how the code works that is offered as the reason for a fault.
LEAD = (
    r"(?<!i )(?<!we )(?:never|before (?:the|it)|without|instead of|falls? back|because|ignores|assumes|hard.?code[sd]"
    r"|compares"
    r"|would"
    r" explain|is (?:computed|called|set|created|built)|nunca|antes de|no hay ningun)\b"
)
RECENT_EVENT = (
    r"(?:started|began) (?:when|with|after)|(?:was|were|someone|somebody) (?:renamed|added|moved|changed|replaced"
    r"|upgraded)"
    r"|since (?:the|we)|before (?:i|we) \w+ed|was .{1,40} before the|desde (?:el|la|que)"
)
# A remark about people, deadlines, whereabouts or the set-up in general is no clue to a cause.
LOGISTICS = (
    r"already|nothing|think|probamos|says|wants?|asked|support|customers?|reporter|legal|due|deadline|folder|attached"
    r"|reference|reproduces?|we use"
    r"|we're on"
    r"|usamos|only|happens|tried|didn't help|no (?:real )?difference|(?:i|we) (?:have|haven't|can)|fixtures?"
)
CHANGE = (
    r"(?:i|we)(?:'ve| have)? (?:just |recently |also |already )?(?:changed|upgraded|updated|switched|moved|renamed"
    r"|added|removed|bumped|merged|migrated|replaced|rotated|set|increased)|(?:he|hemos) (?:cambiado|actualizado)"
    r"|actualizamos"
)
REAL_CHANGE = r"^(?!re-?r[au]n|retr|tr(?:y|ied) again|wait|reintent|ran (?:it|the same))"
# Matched with case kept; the group is the name.
NAMES = {
    "file": r"(?<![\w./:-])([\w./-]{1,60}\.(?:py|[jt]sx?|go|rs|java|rb|php|cs|cpp|c|sh|sql|ya?ml|json|toml|ini|conf"
    r"|css|html|tf))\b"
    r"(?<![A-Z][a-z]{3}\.js)",
    "symbol": r"(?<![\w./:-])([A-Za-z_][\w.]{1,50}\(\)|[a-z]{2,20}(?:_[a-z]{2,20}|[A-Z][a-z]{2,20}){1,4}(?![\w/(]"
    r"|\.\w))",
    "command": r"(?<!\S)`([a-z][\w.-]{0,20} [^`\n]{1,40})`",
}
FIXES_DEPLOY = r"^(?:\S+ ){0,4}(?:deploy|despliegue|rollout)"
REVIEW_FEEDBACK = r"(?:review\w*|pr|address the) comments|comentarios del (?:pr|revisor)|feedback"
FROM_VERSION = r"from [a-z]\S* v?\d"
UNIQUE = r"unique (?:\S+ ){0,2}(?:index|constraint|key)|indice unico"
WRITES_TESTS = r"^\w+ (?:\S+ ){0,3}(?:tests?|coverage|pruebas)\b"
STYLING = (
    r"css|(?:page|grid|flex) layout|styl(?:e|ing)|responsive|align(?:s|ed|ment| the)|z-index|sticky|cent(?:er"
    r"|re)(?:ed)? the|padding|margins?\b"
    r"|estilos"
)
