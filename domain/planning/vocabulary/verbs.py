"""The verbs that tasks are written with, by the kind of work that they ask for."""

from typing import Literal

from l_dopa.domain.planning.vocabulary.grammar import words

Kind = Literal[
    "fix", "investigate", "read", "reproduce", "verify", "test", "measure", "run", "build", "create", "edit",
    "refactor", "rename", "move", "replace", "optimise", "upgrade", "install", "configure", "migrate", "document",
    "backup", "restore", "restart", "stop", "commit", "publish", "remove", "delete", "notify", "decide", "fetch",
    "wait", "rotate", "deliver", "require", "question", "symptom", "goal", "rule", "other",
]  # fmt: skip

# Phrasal verbs are joined by "+".
ENGLISH: dict[Kind, str] = {
    "fix": "have+it+fixed get+it+fixed fix repair resolve solve correct patch address handle mend unblock prevent "
    "sort+out deal+with stabilize",
    "investigate": "investigate debug diagnose find identify locate trace determine analyze analyse understand search "
    "figure+out find+out look+into work+out track+down look+for dig+into dig+in troubleshoot research explore isolate "
    "bisect grep pin+down get+to+the+bottom+of have+a+read have+a+think have+a+dig have+a+poke poke+around "
    "break+it+down",
    "read": "look read review inspect examine audit look+at read+through go+through look+through look+over "
    "take+a+look+at "
    "take+a+look have+a+look list compare diff scan study",
    "reproduce": "reproduce repro replicate",
    "verify": "verify check confirm ensure validate make+sure double-check see monitor watch",
    "test": "test retest lint typecheck type-check smoke-test",
    "measure": "measure load+test time profile benchmark count calculate compute estimate",
    "run": "run rerun re-run execute retry try trigger apply invoke call seed log+in sign+in train vacuum",
    "build": "build rebuild compile package bundle generate regenerate",
    "create": "add create implement write introduce design draft scaffold define open support include prepare expose "
    "put+together "
    "recreate insert provision dockerize containerize integrate emit instrument offer provide",
    "edit": "update change modify edit adjust make use improve finish complete tweak format translate return show "
    "display hide allow let log cache wrap sort filter parse convert store save put keep get give do mock render "
    "redirect print load close center align style raise throw require sanitize encrypt normalize paginate mark "
    "persist stream debounce throttle attach surface invalidate accept reject detect warn highlight mask redact "
    "resize compress extend enforce restrict trim teach auto-save autosave preload prefetch lazy-load animate embed "
    "escape respect honor honour remember expire harden secure hook+up wire+up turn invite rate+limit rate-limit "
    "partition clamp rewind pre-fill prefill gate disallow forbid prompt collapse snap spawn resume suspend block "
    "have+the cancel skip roll cap toggle capitalize localize lock reword rephrase group combine map match reconcile "
    "round scroll play replay fill populate assign route pad indent crop zoom reset refresh delay defer queue mute "
    "subscribe unsubscribe forward broadcast serve discard evict expand shorten widen halve tune reorder place "
    "position shift exit fail abort treat track plot draw label link mount bind encode decode transform sketch take "
    "prototype retrain fine-tune quantize reproject deny ban throw+away back+off give+up slow thin+out fall+back "
    "bring sign stamp batch dim blur vibrate anonymize tighten loosen relax look+up turn+into produce refuse declare "
    "carry recalculate recompute charge sum account+for ignore note flag redo redraw pick+up",
    "refactor": "refactor simplify extract split restructure reorganize rewrite clean clean+up tidy consolidate dedupe "
    "deduplicate break break+up break+down unify decouple inline modernize untangle factor+out pull+out",
    "rename": "rename",
    "move": "move copy transfer sync import export",
    "replace": "replace search+and+replace find+and+replace swap switch port",
    "optimise": "optimize optimise speed+up reduce shrink cut vectorize parallelize slim slim+down shave",
    "upgrade": "upgrade bump downgrade pin",
    "install": "install reinstall",
    "configure": "configure set set+up setup enable disable turn+on turn+off increase decrease lower connect wire "
    "grant point schedule limit register initialize scale",
    "migrate": "migrate backfill",
    "document": "document describe explain summarize summarise write+down write+up record walk+me+through",
    "backup": "backup take+a+snapshot take+a+backup back+up back snapshot dump archive",
    "restore": "restore revert rollback roll+back undo recover",
    "restart": "restart start reboot reload launch spin+up bring+up",
    "stop": "stop kill pause shut+down drain",
    "commit": "commit rebase squash stage cherry-pick tag",
    "publish": "publish deploy redeploy release ship push merge upload promote submit roll+out cut+over",
    "remove": "remove uninstall strip clear deprecate get+rid+of retire",
    "delete": "delete drop purge wipe destroy erase truncate prune decommission tear+down revoke",
    "notify": "notify tell email announce report ask message ping inform send post reply let+me+know share approve "
    "comment leave+comments leave+a+comment",
    "decide": "decide choose pick plan evaluate propose consider suggest recommend",
    "fetch": "download fetch clone pull checkout check+out collect gather scrape",
    "wait": "wait wait+for",
    "rotate": "rotate renew",
}

# An infinitive, then after ":" the stem of its imperative where that is irregular.
SPANISH: dict[Kind, str] = {
    "fix": "arreglar corregir:corrig reparar resolver:resuelv solucionar",
    "investigate": "investigar averiguar depurar diagnosticar buscar encontrar:encuentr identificar analizar checar",
    "read": "leer revisar mirar inspeccionar comparar listar auditar",
    "reproduce": "reproducir",
    "verify": "verificar comprobar:comprueb confirmar asegurar validar chequear",
    "test": "probar:prueb testear",
    "measure": "medir:mid calcular perfilar",
    "run": "ejecutar correr lanzar aplicar pasar reintentar",
    "build": "compilar construir:construy generar empaquetar regenerar",
    "create": "añadir agregar crear implementar escribir abrir diseñar preparar incluir:incluy exponer montar "
    "integrar dockerizar",
    "edit": "actualizar cambiar modificar editar ajustar usar mejorar terminar traducir mostrar:muestr guardar hacer "
    "poner convertir:conviert cerrar:cierr formatear permitir ocultar ordenar filtrar limitar cifrar marcar anonimizar "
    "unir agrupar cortar bloquear bajar asignar cancelar pausar rellenar redondear alinear centrar aceptar rechazar "
    "devolver:devuelv imprimir contar:cuent sumar cobrar registrar detectar pedir:pid ofrecer descartar dejar cargar "
    "entrenar reentrenar ampliar meter resaltar coger soportar ignorar clasificar señalar adjuntar conservar",
    "refactor": "refactorizar simplificar extraer dividir limpiar reescribir separar sacar",
    "rename": "renombrar",
    "move": "mover:muev copiar importar exportar sincronizar",
    "replace": "reemplazar sustituir:sustituy",
    "optimise": "optimizar acelerar reducir",
    "install": "instalar reinstalar",
    "configure": "configurar activar desactivar habilitar aumentar conectar",
    "migrate": "migrar",
    "document": "documentar explicar describir resumir",
    "backup": "respaldar archivar",
    "restore": "restaurar revertir:reviert recuperar",
    "restart": "reiniciar arrancar iniciar levantar",
    "stop": "detener apagar",
    "commit": "commitear etiquetar",
    "publish": "publicar desplegar:desplieg subir fusionar mergear",
    "remove": "quitar desinstalar",
    "delete": "borrar eliminar vaciar purgar destruir:destruy",
    "notify": "avisar notificar enviar informar mandar preguntar",
    "decide": "decidir elegir:elig evaluar proponer sugerir:sugier",
    "fetch": "descargar clonar",
    "wait": "esperar",
    "rotate": "rotar renovar:renuev",
}
SPANISH_IRREGULAR: dict[str, Kind] = {
    "haz": "edit", "hazlo": "edit", "haga": "edit", "hagas": "edit", "pon": "edit", "deten": "stop", "dime": "notify",
    "echale un vistazo": "investigate", "echa un vistazo": "read", "expon": "create", "ponlo": "edit", "ponla": "edit",
    "ponlos": "edit", "ponlas": "edit", "propon": "decide", "fijate": "investigate", "echale un ojo": "investigate",
    "dame": "deliver", "ver que": "investigate", "ver por que": "investigate", "decirme": "deliver", "hazme": "create",
    "mira a ver": "investigate", "cuentame": "deliver",
}  # fmt: skip
CLITICS = ("", "lo", "la", "los", "las", "me", "te", "le", "nos")
FALSE_FRIENDS = words("copies uses compiles configures prepares ajustes cierres despliegues")
IRREGULAR_PAST = {
    "built": "build", "written": "write", "made": "make", "found": "find", "ran": "run", "sent": "send",
    "shown": "show", "hidden": "hide", "told": "tell", "left": "leave", "held": "hold", "drawn": "draw", "lost": "lose",
}  # fmt: skip
# Verbs of statements, which seldom give an order.
DESCRIPTIVE = words(
    "go come sit cover lose arrive fall become mean need want last look seem happen work kill rebalance name miss hit "
    "fire control double"
)
VERB_ENDINGS = ("ize", "ise", "ify")

# As often nouns as verbs, so they start a request only before an object: "test the page", but "test coverage".
NOUN_LIKE = words(
    "test build release log report lint review list search filter sort cache format design plan package bundle patch "
    "address support display style profile benchmark count backup snapshot dump archive message email post tag stage "
    "commit merge call trigger store record schedule limit point port switch load return print audit scan trace debug "
    "setup rollback checkout import export copy seed mock draft back monitor watch estimate research transfer sync "
    "share reply redirect mark scale complete open clean lower correct clear use change center do pull ping launch "
    "prueba copia lista descarga etiqueta documenta valida limpia espera pregunta mejora cierre despliegue ajuste "
    "informe comment lock group map match round scroll play replay route pad crop zoom reset refresh delay queue "
    "charge sum diff flag forward place position shift exit track plot label link mount slow sign stamp batch time "
    "look fail "
    "sketch prototype cap toggle block cancel upload download update corta cuenta suma carga baja registro"
)
INTRANSITIVE = words("link go come arrive appear land end fall stay lose stick pile ignore overlap point return")
# Never one of a pair of modifiers, as "write" is in "read and write permissions".
ALWAYS_VERBS = words("run rerun verify ensure make confirm fix investigate implement figure find tell let add")
# Complete with no object, even straight after a noun that could be a verb: "fix the build and deploy".
STANDALONE = words("deploy redeploy publish push commit merge ship retry rerun")

# A check with one of these has nothing to look at until the thing is published or deleted.
AFTERMATH = (
    r"live\b|availab|is up\b|comes up|reachable|respond|health|smoke|in prod|on prod|against|deployed|published"
    r"|rollout|pods?\b|site\b|url\b|dashboards?|metrics|error rate|logs|traffic|gone\b|no longer|was (?:deleted"
    r"|removed)|dropped|went (?:down|through|well)|decreased|smaller|empty|succeeded|worked|disappear|free space"
    r"|desaparec|freed|still|installs|installed|appears|shows up|it work|everything work|nothing (?:broke|breaks)|ci\b"
    r"|pipeline|after|monitor|watch|from (?:pypi|npm|the registry)|https?:|disponib|responde|funciona|en produccion"
    r"|sitio|sigue|ya no|despues|verify(?: it| the (?:deploy\w*|release))?$"
)
SAFEGUARD = r"backup|back(?:ed)? up|nothing (?:\w+ )?(?:uses|reads|depends|references)|unused|respaldo|copia|nadie"
REHEARSAL = r"staging|preview|sandbox|canary|testpypi|(?:dev|test|qa) env|to (?:dev|qa)\b|preproduccion"

ON_A_FAULT: tuple[Kind, ...] = ("fix", "investigate", "reproduce", "measure", "optimise", "question")
AUTOMATABLE: tuple[Kind, ...] = ("notify", "publish", "delete", "restart", "stop", "restore", "fetch", "run", "move")
CHANGING: tuple[Kind, ...] = ("refactor", "rename", "move", "replace", "optimise", "upgrade", "migrate", "remove")
CURES: tuple[Kind, ...] = ("fix", "symptom")
# Work whose risk is the same whatever it is done to.
RISKY_IN_ITSELF: tuple[Kind, ...] = ("delete", "remove", "rename", "refactor", "upgrade", "document", "replace")
# Steps that serve another, and so are the last to say what a task is about.
SUPPORTING: tuple[Kind, ...] = (
    "read", "verify", "test", "run", "backup", "commit", "install", "notify", "deliver", "wait", "build", "goal",
)  # fmt: skip
