"""When a verb means another kind of work than it usually does."""

from typing import NamedTuple

from l_dopa.domain.planning.vocabulary.grammar import words
from l_dopa.domain.planning.vocabulary.verbs import Kind

TESTS = r"tests?\b|specs?\b|suite|pytest|jest|vitest|rspec|lint|eslint|ruff|mypy|tsc\b|type.?check|checks\b|e2e|pruebas"
_CODE = (
    r"imports?\b|alias|code|function|method|class|comment|flag|support|dependenc|module|statement|variable|warning|test"
    r"|cache|node_modules|venv|dist\b|lock|helper|codigo|funcion|comentario"
)
_DATA = (
    r"table|database|bucket|branch|rows?\b|records?\b|column|data\b|files|director|folder|backup|volume|account|users"
    r"|queue|cluster|snapshot|logs|tabla|base de datos|rama|datos|archivos|registros"
)
_SERVICE = (
    r"service|server|worker|process|daemon|container|pods?\b|nodes?\b|cluster|instance|database|db\b|jobs?\b|app\b"
    r"|api\b"
    r"|stack|vm\b|machine|agent|nginx|redis|postgres|docker|proxy|environment|servi[cd]|proceso|contenedor|_"
)
_COST = (
    r"time|size|memory|cost|bill|latency|usage|footprint|start|load|bundle|image|binary|installer|apk|alloc|quer|cpu"
    r"|overhead|build|tiempo|tamano|memoria|consumo|peso|coste"
)


class Demand(NamedTuple):
    """These verbs mean their kind of work only with such an object. With any other they ask for a change."""

    verbs: frozenset[str]
    objects: str


def _demand(verbs: str, objects: str) -> Demand:
    return Demand(words(verbs), objects)


# Publishing, deleting and backing up decide the order of steps, so they are doubted only on a sure sign, in SENSES.
DEMANDS: dict[Kind, Demand] = {
    "optimise": _demand("reduce cut shrink reducir", _COST),
    "upgrade": _demand("pin bump", r"version|depend|deps|package|image|\d\.\d|v\d|sha|actions|to \d+$|^\S+$|^\S+ (?:to"
    r"|from) "),
    "configure": _demand(
        "increase decrease lower connect wire register initialize scale point aumentar conectar activar desactivar",
        r"dns|domain",
    ),
    "restart": _demand("start reload launch bring+up arrancar iniciar levantar", _SERVICE),
    "stop": _demand("stop pause drain kill apagar detener", _SERVICE),
    "restore": _demand("undo recover restore recuperar restaurar",
    rf"{_DATA}|commit|change|merge|migra|dump|snapshot|copia"),
    "move": _demand("move copy transfer sync import export mover copiar importar exportar sincronizar",
                    rf"{_DATA}|code|function|method|class|module|helper|tests|docs|package|repo|logic|component|\S[/_]"
                    r"|\w\.\w|paquete|carpeta"),
    "document": _demand("record", r"decision|finding|result|reason|adr\b"),
    "notify": _demand("report send post email ask message reply share announce ping notify avisar enviar mandar "
    "notificar preguntar",
                      r"me\b|us\b|team|back$|channel|slack|reviewer|pr\b|summary|result|equipo"),
    "run": _demand("try apply call trigger invoke retry seed train pasar lanzar aplicar reintentar",
                   r"script|job|command|patch|plan\b|pipeline|workflow|build|database|again|_|`|comando"),
    "build": _demand("generate package bundle generar", r"build|binar|wheel|client|types|stubs|docs\b|app\b|image"),
    "refactor": _demand("dedupe deduplicate clean split extract break inline sacar limpiar dividir separar extraer",
                        rf"{_CODE}|logic|component|file|service|package|hook|router|controller|handler|own|\w\.\w"
                        r"|logica"),
    "measure": _demand("count calculate compute calcular", r"how|lines|files|cost"),
    "fetch": _demand("pull collect gather clone descargar", r"repo|latest|main|branch|image|logs|data|model|https?:"),
    "remove": _demand("clear strip", rf"{_CODE}|symbols"),
    "decide": _demand("choose pick elegir", r"between|which|librar|framework|approach|option|tool|best|entre"
    r"|behaviou?r|name|strategy"),
    "wait": _demand("wait esperar", r"ci\b|build|deploy|rollout|job|pipeline|approv|review|tests?"),
}  # fmt: skip

# The set phrases that neither the verb nor a demand accounts for: (kinds, cue in the whole clause, kind).
SENSES: tuple[tuple[tuple[Kind, ...], str, Kind], ...] = (
    (("edit",), r"^get .{1,60} (?:fixed|right|sorted)\b", "fix"),
    (("edit",), r"^get .{1,60} (?:under|below|down to) \d", "optimise"),
    (("restore",), r"^\w+ (?:the )?(?:missing|lost|broken)", "fix"),
    (("move",), r"^(?:export|import)\w* .{0,60}(?:csv|excel|xlsx|pdf)", "edit"),
    (("edit",), r"^roll .{1,60} back\b", "restore"),
    (("create",), r"^\w+ (?:an? (?:\w+ )?comment (?:to|in|above)|(?:\w+ ){0,2}(?:comments? explaining"
     r"|docstrings?))", "document"),
    (("edit",), r"^(?:haz|hacer)\w* una lista", "read"),
    (("edit",), r"^update (?:the )?base image", "upgrade"),
    (("edit", "notify", "refactor", "run"), r"^(?:(?:give|show|send|get) (?:me|us)|(?:saca|pasa|muestra"
     r"|manda)r?me)\b", "deliver"),
    (("notify",), r"^report (?:back )?(?:how|what|which|whether)", "deliver"),
    (("move",), r"to \d\d?(?::\d\d| ?[ap]m)", "configure"),
    (("move",), r"^\w+ .{1,60} from (?!the )\S+ to (?!the )\w+(?:$|,| and )", "replace"),
    (("edit",), r"^roll .{1,60} out\b", "publish"),
    (("edit",), r"^get .{1,60} back (?:up|online)", "fix"),
    (("stop",), r"^stop (?:if|when|unless) ", "decide"),
    (("create",), r"^(?:create|crea\w*) (?:an? |the |el |un )?(?:git )?tag$", "commit"),
    (("create",), r"^(?:draft|prepara?e?r?|write) (?:an?|una?|the) (?:\w+ )?(?:notice|plan|proposal|adr"
     r"|announcement)\b", "document"),
    (("edit",), r"^make (?:me )?(?:something|an?) ", "create"),
    (("move",), r"^move .{1,60} out of \S+ (?:and )?into ", "migrate"),
    (("edit",), r"^throw .{1,60} away", "remove"),
    (("publish",), r"^merge (?:(?:\S+ ){0,2}(?:duplicates?|contacts|records|rows)\b|.{1,60} into one (?!commit))",
     "edit"),
    (("publish",), r"^ship an? .{1,60} in the (?:wheel|package|bundle|image|installer)\b", "edit"),
    (("delete",), r"^truncate (?:\S+ ){0,2}(?:names|text|labels|titles|strings)\b(?! table)", "edit"),
    (("rename",), r"labels? only|(?:ui|display) (?:text|labels?|names?)|only (?:in )?the (?:ui|labels?)", "edit"),
    (("document",), r"^(?:explain|explic\w+) (?!.{0,60} in the (?:readme|docs))", "question"),
    (("edit",), r"^note (?:any|what|which)", "deliver"),
    (("create",), r"^write (?:me|us) (?:an? )?(?:page|note|summary|list)", "document"),
    (("read",), r"^look at (?:what|why|where) ", "investigate"),
    (("replace",), r"^switch .{1,60} to (?:report|send|run|poll|use|log|check) ", "edit"),
    (("refactor",), r"^clean up (?:\S+ ){0,3}(?:environments|images|artifacts|snapshots|volumes)\b", "delete"),
    (("optimise",), r"^cut v?\d", "publish"),
    (("optimise",), r"^\w+ .{1,40} to an? (?:\w+ )?(?:test|repro|example|case)", "reproduce"),
    (("publish", "configure"), r"^(?:sub[ei]|baj[ae])\w* .{0,60}(?:limite|timeout|hasta \d|de \d+ a \d)", "edit"),
    (("read",), r"^(?:look|mira\w*|have a dig)(?: at (?:it|this))?(?:$|,| when| cuando| before)", "investigate"),
    (("stop",), r"^stop (?:it|that|this)\b", "fix"),
    (("edit",), r"^pon\w* .{0,40}al dia", "upgrade"),
    (("edit",), r"^(?:make|get) .{1,60} work (?:under|with|on|offline|without)\b", "edit"),
    (("delete",), r"^drop (?:(?:python|node|java|php|ruby) ?)?\d", "remove"),
    (("edit",), r"^(?:update|actualiza\w*) .{1,60} v?\d[\w.]* (?:to|a) v?\d", "upgrade"),
    (("document",), r"^walk me", "question"),
    (("publish",), r"^publish (?:\S+ ){0,4}(?:events?|messages?|readings?|metrics|diagnostics?)\b", "edit"),
    (("build",), r"^generate .{1,80} (?:instead of|when|whenever|on upload|in the background)\b", "edit"),
    (("move",), r"^move .{1,60} (?:above|below|next to|beside|to the (?:top|bottom|left|right))\b", "edit"),
    (("fetch",), r"^pull .{1,60} out\b", "refactor"),
    (("edit",), r"^keep .{1,60} from \w+ing", "fix"),
    (("delete",), rf"^drop the (?!.{{0,60}}(?:{_DATA}|index|schema|view|db\b|collection|constraint"
     r"|partition))", "remove"),
    (("edit",), r"^collapse .{0,40}(?:copies|duplicat)", "refactor"),
    (("run",), r"^pasar? .{1,80} de \S+ a \S", "migrate"),
    (("publish",), r"^release (?:any|all|every|the) (?:\w+ )?(?:buffer|memory|handle|resource|connection)", "edit"),
    (("edit",), r"^make .{1,60} test (?:reliable|stable|deterministic)", "fix"),
    (("run",), r"dry.run", "run"),
    (("notify",), r"^(?:tell me|let me know|dime) (?!when|once|cuando)", "deliver"),
    (("decide",), r"^(?:pick|choose) .{1,60} (?:from|by|based on) the", "edit"),
    (("verify",), r"^\w+ (?:that|this|it)$", "investigate"),
    (("publish",), r"^promote (?!.{0,60}(?:prod|staging|release|stable|replica|build))", "edit"),
    (("configure",), r"^(?:enable|limit) ", "edit"),
    (("remove",), r"^deprecate ", "edit"),
    (("fix",), r"^(?:handle|prevent) (?!.{0,40}(?:crash|bug|leak|race))", "edit"),
    (("edit",), r"^get .{1,60} ready for \S+ v?\d", "upgrade"),
    (("edit",), r"^get .{1,60} to (?:respect|honou?r|stop)", "fix"),
    (("run",), r"migra(?:tion|cion)", "migrate"),
    (("run",), TESTS, "test"),
    (("run",), r"benchmark|profiler", "measure"),
    (("run",), r"deploy|publish|terraform apply|git push", "publish"),
    (("edit", "create"), r"^(?:make|create|do|haz|hacer|crear?) (?:\w+ ){0,2}(?:backup|copia|respaldo)", "backup"),
    (("edit",), r"^(?:haz|hacer) (?:un |el )?(?:push|deploy|merge|despliegue)", "publish"),
    (("edit",), r"^(?:haz|hacer) (?:un |el )?commit", "commit"),
    (("edit",), r"^(?:make|get) (?!something|an? ).{1,80} (?:pass|passing|green|work|working|happy)\b", "fix"),
    (("edit",), r"^get .{1,80} (?:\w+ing(?: again|$)|to (?:build|run|compile|start))", "fix"),
    (("test",), r"^\w+ (?:that|que|whether|si) ", "verify"),
    (("investigate",), r"^(?:find|locate|identify) (?:all|every|each) ", "read"),
    (("edit",), r"^get .{1,60} (?:out|deployed|shipped|released|merged)\b", "publish"),
    (("edit",), r"^(?:convert|conv[ie]+rt)\w* .{1,80} (?:to|a) ", "migrate"),
    (("edit",), r"^update (?:\S+ ){0,2}(?:secrets?|settings?|config\w*|variables?|dns)\b", "configure"),
    (("read",), r"^\w+ (?:que pasa|por que)|a look(?: at (?:it|this))?(?:$|,| and )", "investigate"),
    (("read",), r"^\w+ (?:que|si) ", "verify"),
    (("edit",), r"faster|performance|latency|rendimiento|mas rapid", "optimise"),
    (("edit",
     "create"), r"^\w+ (?:\S+ ){0,4}(?:readme|docs?\b|documenta|changelog|release notes|guide|runbook)"
     r"(?! (?:drawer|modal|link|button|generator|site search))", "document"),
    (("edit", "publish"), r"^(?:update|actualiza|sub[ei])\w* (?:\S+ ){0,2}(?:dependenc|version|packages|(?:to|a) v?\d)",
     "upgrade"),
    (("optimise",), r"^cut (?:a|the) (?:\S+ )?release", "publish"),
    (("create",), r"^(?:write|draft) (?:\S+ ){0,2}(?:report|summary|post.?mortem)(?:$| (?:for|of|on"
     r"|from) )", "document"),
    (("configure",), r"^set ?up ", "create"),
    (("build",), r"^build an? ", "create"),
    (("verify",), r"^\w+ (?:why|what|where|which|how) ", "investigate"),
    (("verify",), r"^validate (?:\w+ ){0,2}(?:input|field|payload|email)", "edit"),
    (("stop",), r"^stop (?:.{1,80} from )?\w+ing\b", "fix"),
    (("publish",), r"^merge (?:main|master|develop|origin|upstream|the two)|^release the lock", "edit"),
    (("edit",), r"^use .{1,60} instead of ", "replace"),
    (("edit",), r"^update (?:\S+ ){0,2}deps\b", "upgrade"),
    (("refactor",), r"^\w+ (?:\S+ ){0,2}(?:readme|docs|documentation|changelog)$", "document"),
    (("create",), r"^support \S+ v?\d", "upgrade"),
    (("notify",), r"^send an? .{1,60} (?:when|whenever|every)\b", "create"),
    (("edit",), r"^give .{1,60} (?:access\b|permission)", "configure"),
    (("remove",), r"warnings?\b|errors?\b|flak|n\+1", "fix"),
    (("create",), r"^(?:open|crea|abr)\w* (?:an? |the |un )?(?:pr\b|pull request|merge request)"
     r"|^prepare (?:\S+ ){1,2}pr$", "commit"),
    (("delete",), rf"^\w+ (?:\S+ ){{0,3}}(?:{_CODE})\w*(?! (?:data|listings|accounts|users|records|rows|orders))\b",
     "remove"),
    (("remove", "refactor"), rf"^(?:remove|clear|clean up|limpiar?) (?:\S+ ){{0,3}}(?:{_DATA})", "delete"),
)  # fmt: skip
