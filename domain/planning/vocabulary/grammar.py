"""English and Spanish function words. A cue is a regular expression over folded text: lower case, no accents."""


def words(text: str) -> frozenset[str]:
    """A "+" joins the words of one entry."""
    return frozenset(entry.replace("+", " ") for entry in text.split())


STOP_WORDS = words(
    "a an and are as at be but by for from has have i in is it its of on or so that the then this to was we were with "
    "they us "
    "you your al con de del el en es la las lo los para por que se un una y"
)

# Abbreviations, whose full stop ends no sentence, and verbs that only name a set of things.
UNBREAKABLE = (
    r"\b(?:e\.g\.|i\.e\.|p\. ?ej\.|(?:vs|approx|aprox|incl|cf|fig|ej|dr|sr|sra|mr|mrs|ms(?<!\d ms)|inc)\.|no\.(?= \d)"
    r"|create, (?:read, )?(?:edit|update),? and delete(?= [a-z]{2,20}s\b)|etc\.(?= (?:and|y|in|en|to|for|from|de)\b))"
)

# Parts of speech.
DETERMINER = (
    r"the|an?|all|any|each|every|both|some|this|that|these|those|my|our|your|its|their|another"
    r"|el|la|los|las|un|una|unos|unas|est[aeo]s?|es[ae]s?|esos|tod[ao]s?|cada|mis?|sus?|nuestr[ao]s?"
)
PRONOUN = r"it|them|this|that|these|those|everything|eso|esto|todo"
PREPOSITION = (
    r"to|into|onto|on|in|from|for|with|against|at|under|via|as|en|al|a(?= (?!new\b)\w+$)|con|desde|contra|para"
)
# What follows a verb and never the first noun of a compound: "test the page", but "test coverage".
OBJECT_START = (
    rf"{DETERMINER}|{PRONOUN}|what\w*|whether|if|why|how|which|where|anything|me|us|up|out|back|again|que|si"
    r"|to|into|onto|against|en|_+|v?\d+"
)
SPANISH = r"el|la|los|las|del?|que|una?|en|por|para|al|con|se|y|esta|es|hay|sin|mi|su"
SUBJECT = (
    r"(?:i|we|it|they|he|she|you|there|that|this)(?:'\w{1,2})?|someone|somebody|nobody|everyone|everything|nothing"
    r"|yo|nosotros|hay|alguien|nadie|tengo|tenemos|estoy|estamos|llevo|llevamos|creo|parece|he|hemos|ya|ayer|me|se"
)
FINITE_VERB = (
    r"is|are|was|were|has|have|had|does|did|\w{2,6}n't|cannot|will|keeps?|kept|seems?|looks|fails?|failed|broke|breaks"
    r"|crash(?:es|ed)|hangs|returns|returned|throws|takes|took|shows|gets|got|says|said|works|worked|used to|can be"
    r"|pass(?:es|ed)?|times? out|timed out|started|stopped|uses|runs|lives|happens|went|goes|gives|exits|dies|leaks"
    r"|succeed(?:s|ed)|raises|accepts|ignores|loses|produces|generates|creates|becomes|(?:dis)?appears|remains|stays"
    r"|sends|treats|emits|wants|comes|allows|swallows|omits|contains|consumes|eats|sits|spins|falls|opens|adds|removes"
    r"|converts|rejects|es|son|estan?|estaba|era|fue|tienen?|fallan?|funcionan?|se ven?|salen|devuelven?|tardan?|da"
    r"|dan|sigue|dejo|usa|pasan?|han?"
)
BEFORE_A_NOUN = rf"{DETERMINER}|{PREPOSITION}|a|of|de|del|by|per|between|over|about|and|or|no|\w+'s"
SIMPLY_WRONG = (
    r"(?:is|are|esta|estan|sale|salen|looks?|comes? out) (?:\w+ )?(?:wrong|broken|incorrect|off|mal|rot[oa]s?)|fails?"
    r"|fallan?"
)
COPULA = r"is|are|was|were|be|been|(?:is|are|was|were)n't"
AUXILIARY = rf"{COPULA}|has|have|had|does|do|did|\w{{2,6}}n't|cannot|can|will|would|should|must"
LINKING_VERB = (
    r"keeps?|kept|gets?|got|seems|blows|fails|failed|stopped|started"  # each may lead on to the verb that matters
)
LINKING = rf"{LINKING_VERB}|getting|being|to|not"
ADVERB = r"still|also|never|always|only|just|now|sometimes|often|all|\w{3,20}(?<!p)ly"
MODAL = r"should(?:n't| not)?|must(?: not)?|(?:needs?|ha(?:s|ve)) to|deben?|deberian?|tienen? que|^que"
# What follows a verb, and seldom a plural noun.
AFTER_A_VERB = rf"{DETERMINER}|{PRONOUN}|up|out|off|back|down|away|twice|itself|\w{{3,20}}ly"
# Three words, of which the second is a verb whether or not it is a known one.
UNLISTED_PREDICATE = r"\S+ [a-z]{3,20}(?<![siu])s (?:the|an?|its|their|every)|(?:still|never|always) [a-z]{3,20}s \S*"
AGREEMENT = (
    r"(?<=[a-z_] )(?P<singular>[a-z]{3,20}(?<![siu])s) (?:the|an?|its|their|every|all|twice)\b"
    r"|(?<=[a-rt-z]s )(?=(?P<plural>[a-z]{2,20}) )|(?<=[a-z_] )(?=(?P<known>[a-z]{2,20})s (?!(?:for|of|and|or|in"
    r"|with)\b))"
)
SUBORDINATOR = (
    r"that|which|who|where|when|whenever|why|how|what|if|whether|because|since|so|until|unless|while"
    r"|que|donde|cuando|si|porque|hasta|mientras"
)
QUESTION = r"why|how|what|what's|where|which|who|when|is|are|does|do|did|can|should|por que|como|que|donde|cual|quien"
UNMARKED_QUESTION = r"(?:is|are|does)(?! not\b)|how \w+ (?:can|does|do|is|are)|what (?:happens|is|does)"
OPEN_QUESTION = r"why|how (?:do|does|can|should|to)|what(?: is|'s) (?:causing|wrong)|por que"
INDIRECT_QUESTION = r"why|whether|if|what|what's|which|where|how|who|when"
PREDICATE = r"can|still|work|match(?:es)?|exists?|responds?|starts|loads|builds|compiles|renders|agree|succeed|look"
UNLISTED_COMMAND = (
    r"(?!from |with |not |only |for |over |half )[a-z][a-z-]{2,20}(?<!ed)(?<!ing)(?<!s)(?<!day)(?<!ly) (?:the|all|our"
    r"|every|it|them)"
)

# Words around a request that ask for nothing.
FILLER = (
    r"ok(?:ay)?|alright|so|well|hey|hi|hello|um+|uh+|anyway|basically|actually|honestly|also|and|but|then|now"
    r"|next(?=,)|just|first(?:ly)?(?: of all)?|second(?:ly)?(?=,)|third(?:ly)?(?=,)|finally|lastly|afterwards?"
    r"|after that|oh|maybe(?! (?:the|it|it's|an?) )|always|btw|by the way|plus|instead|ideally|quickly|carefully|simply"
    r"|the thing is|before that|beforehand|antes(?! de)|really|eventually|at the end|only then"
    r"|(?:once|when|after) (?:that(?:'s| is)? |it(?:'s| is) |you(?:'re| are) )?(?:done|finished)|once that works"
    r"|while you(?:'re| are) (?:at it|(?:in )?there)|(?:if|when) you (?:can|have time|get a chance)|if possible"
    r"|(?:todo|bug|issue|title|feature(?: request)?)(?=:)|"
    r"task(?=:)|goal(?=:)|important(?=:)|note(?=:)|step \d{1,2}|paso \d{1,2}|bueno|che|fijate que|te cuento|a ver"
    r"|resulta que"
    r"|la verdad es que|vale|hola|oye|pues|mira(?=,|$)|y|e"
    r"|pero|luego|despues(?! de)|despues de eso|entonces|ahora|primero|tambien|ademas|por ultimo|finalmente|al final"
    r"|a continuacion|de paso|asi que|solo|cuando (?:termines|acabes|puedas)"
)
REQUEST = (
    r"please|pls|kindly|(?:can|could|would|will) (?:you|we(?! have)|someone)|let's|lets|go ahead and|help me(?: to)?"
    r"|(?:i|we|you)(?:'ll|'d| will| would)?(?: also| still| really| just| probably)? "
    r"(?:(?:need|want|have|like|love|ought)(?: you| us)? to|should|must|gotta)|(?:need|needs|have|want) to"
    r"|(?:i'm|i am|we're|we are) trying to|trying to|try (?:to|and)|see if you can|(?:do not|don't) forget to"
    r"|remember to|be sure to|make sure (?:to|you)|i (?:think|guess)(?= (?:we|you) (?:should|need))|(?:the|my"
    r"|your) (?:goal|task|job) is to|it(?:'d| would) be (?:\w+ )?(?:great|nice|good|lovely|handy|useful|helpful"
    r"|cool) (?:if (?:you|we) could|to)"
    r"|(?:could|can) we have|(?:could|can) it(?! be\b| (?:ever|still|happen))|i was (?:hoping|wondering if) you could"
    r"|por favor|porfa|(?:me )?(?:l[oa]s? )?(?:puedes"
    r"|podes"
    r"|podrias)|(?:hay|tienes|tengo|tenemos|habria) que|ayudame a|vamos a|podemos(?= \w{2,20}[aei]r)|debes|(?:necesito"
    r"|necesitamos|quiero"
    r"|queremos|quisiera|me gustaria)(?: que| poder)?|no (?:te )?olvides(?: de)?|recuerda|intenta"
)
LEAD_IN = rf"{REQUEST}|{FILLER}"
SIGN_OFF = (
    r"(?:please|pls|thanks|thank you|por favor|gracias|for me|if you can|when you get a chance|asap|as well|too"
    r"|or something|i guess|at some point|real quick|somehow)\W{0,3}$"
)
SMALL_TALK = (
    r"not sure|thanks?|thank you|thx|cheers|sorry|good (?:morning|luck)|any (?:ideas?|help)|gracias|buen[oa]s|saludos"
)
HEDGE = (
    r"(?:it )?(?:could|might) be|something (?:must|is)|probably|presumably|likely|seguramente|(?:i|we) (?:think"
    r"|thought|guess|assume|believe)|(?:it|that|this) should (?:be|just)|creo que"
)
LEFT_TO_YOU = r"use your (?:own )?judge?ment|up to you|your call"
NARRATOR = r"i(?:'ve|'m)?(?! need| want| would| \w+ (?:need|want))|we've|my"
REPORT_BACK = r"tell me|let me know|dime"
OWN_DUTY = r"i (?:have|need) to (?:present|give|show|go|leave|explain|demo|tell|send|report)"
OWN_WISH = r"(?:so )?(?:what )?(?:i|we)(?:'d| would)?(?: just| really)? (?:like|want|need|think)|(?:pero )?al menos"
ASIDE_OF_WRITER = r"l[oa] puedes|i|i'm|i've|perhaps|maybe|no idea|not sure|creo|no se"
TO_KNOW = r"know (?:what|whether|if|why|how|which|where|who)"
PREFERENCE = r"ideally|preferably|it would help if|idealmente"
AS_THINGS_ARE = r"right now|currently|today|at the moment|actualmente|ahora mismo"
ATTEMPT = r"(?:i|we)(?:'ve| have)?(?: already| also)? (?:tried|assumed|thought)|ya (?:probe|intente)"
ADDITION = r"also|another thing|tambien|ademas"

# Where one clause may end and another begin.
JOINT = (
    r"(?P<mark>[,;]| [-—–]{1,2}| -?>| →)? (?P<word>and then|and|then|but|so|y luego|y despues|y|e|luego|despues(?! de)"
    r"|pero|asi que)\b,? |(?P<bare>[,;]| [-—–]{1,2}| -?>| →) "
)
SEQUENCE = r"then|after that|afterwards?|finally|lastly|luego|despues|por ultimo|finalmente"
BEFOREHAND = r"first|before that|beforehand|antes(?! de)|primero"
CONTRAST = r"always|but|just|instead|only|pero|solo"
COORDINATOR = r"and|or|nor|y|o|ni"
ALTERNATIVE = r"or|nor|o|ni"
BECAUSE = r"because|since|which|that|porque|ya que"
# After one of these, "and <verb>" goes on describing the thing instead of asking for another.
DESCRIPTION = r"can|cannot|can't|should|must|will|able to|how to|lets?|allows?|(?:para|sin) \w{2,20}[aei]r"
RELATIVE = r"that|which|who|que"
# So common after other work that they are always a new request.
CHORE = (
    r"(?:update|add|write|run|rerun) (?:\w{1,12} ){0,2}(?:tests?|docs|documentation|readme|changelog|linter)"
    r"|open (?:a|the) (?:pr|pull request)|verify|make sure|confirm|commit|document|let me know|tell me"
)
SET_PHRASE = (
    r"(?:open|merge) (?:pr|pull request)|(?:commit|review) changes|(?:clear|clean) cache|(?:test|build) (?:locally"
    r"|on|in)|(?:use|change) \w+|(?:commit|merge|tag) (?:with|as)"
)
IDIOM = (
    r"(?:with and without|con y sin|drag and drop|(?:suspend|pause) and resume|(?:copy|cut) and paste|(?:search"
    r"|find) and replace"
    r"|arrastrar y soltar|buscar? y reemplazar?|try and \w+|ahead and \w+)$"
)

# What forbids and what requires.
# "Never happens" and "never worked" report, though "never embed" and "never exceed" forbid.
_NEVER = r"never(?! (?!(?:embed|shed|shred|\w{1,8}eed|alias|bias)\b)\w{2,20}(?:[^su]s|ed)\b)"
PROHIBITION = (
    rf"(?:do not|don't|dont|{_NEVER})(?! (?:know|really know|understand|see|think|have|remember|care|mind|need)\b)"
    r"|avoid|without"
    r"|(?:you |we )?(?:must|should|may) ?(?:not|n't|never)|(?:make sure|be careful|be sure|try|remember) (?:not to"
    r"|to not)|make sure you (?:don't|do not|never)|(?:i|we) (?:don't|do not) want|under no circumstances|skip"
    r"|refrain from|hold off|stay (?:away|out)|leave (?:\S{1,60} ){1,6}(?:alone|as is|untouched|unchanged)"
    r"|keep(?! (?:going|trying|getting|seeing|.{1,60} from \w+ing))|preserve|only (?:touch|change|edit|modify)"
    r"|nunca|jamas|sin(?! embargo)"
    r"|evita|evitar|manten|mantener|ni|no(?! (?:one|errors?|idea|luck|matter|longer|rush|clue|worries|funciona\w{0,3}"
    r"|arranca|compila|carga|pasan?|puedo|podemos|puede|consigo|entiendo|se|hay|tengo|tenemos|tiene|estan?|es|responde"
    r"|aparece|veo|me|sabemos|conecta)\b)"
)
RESTRICTION = (
    r"(?:must|should|may) ?(?:not|n't|never)(?! (?:even|happen|be possible|matter))|(?:must|should|ha(?:s|ve) to"
    r"|needs? to) (?:stay|remain|keep)|off[- ]limits|out of scope|can(?:not|'t) (?:lock|afford|touch|break|swap)"
    r"|not allowed"
    r"|no (?:se )?(?:debe|deben|toca)|no hay que|no (?:podemos|pueden?) (?:parar|salir|tocar|cambiar|perder)"
)
# Narrower than PROHIBITION, for text that mostly reports.
FORBIDDING = (
    rf"leave .{{1,60}} alone|do not|don't(?! have)|{_NEVER}|avoid|nunca|no (?!es|tests|errores|errors"
    rf"|\w+ciones)\w{{2,15}}[ae]s (?:{DETERMINER}|nada)|{RESTRICTION}"
)
REMINDER = r"(?:do not|don't) forget to|no (?:te )?olvides"
WITHOUT = r"without \w{2,20}ing|(?:without(?: any)?|with (?:no|zero)) (?:downtime|data loss)|sin (?:que|\w{2,20}[aei]r)"
REQUIREMENT = (
    r"(?<!than it )(?<!where it )(?<!as it )should(?! (?:be (?:fine|ok|easy|simple)|work|have))|must|needs?|ha(?:s"
    r"|ve) to|deben?|deberian?|tienen? que"
)
WISH = (
    r"what (?:i|we)(?:'d| would)? (?:like|want|need) is|estaria (?:bien|bueno)|(?:i )?was thinking|need(?= an? )"
    r"|que(?= (?:se|el|la|los|las|no|[a-z]{3,20}[ae]n?) )|poder|would (?:love|like)|(?:could"
    r"|can) (?=the .{1,60} (?:get|have) )|i'm (?:picturing|imagining)|something (?:like|that)|(?:i|we)(?:'d"
    r"| would)?(?: also| just| really)? (?:need|want|like|love)|(?!nobody)\w+ wants(?= an? | one )"
)

# What the agent is asked for, as against what the program should do or what is only told.
THIRD_PARTY = r"they|people|users|customers|he|she"  # "they scan a box, put it down, click Confirm"
TRIGGER = r"when|unless|if|after \d+"
RECURRING = (
    r"whenever|automatically|(?:every|each) (?:\d+ |few )?(?:time|second|minute|hour|night|day|week|month)s?|on every"
    r"|automaticamente|cada (?:vez|minuto|hora|noche|dia)"
)
COLLEAGUE = r"me|us|team|back|ci|tests?|pass(?:es)?|green|done|ready|works|reviewers?|dime|avisame|equipo"
# In a story, a modal verb asks for something only if it comes straight after a short subject.
PLAIN_DEMAND = r"(?:[^\s,]+ ){0,5}(?:should|needs? to|must(?! be (?!able|\w+ed\b))|deben?|deberian?)"
MUSING = r"(?:i|we) (?!(?:\w+ )?(?:need|want|like|love))|we're|i don't|it (?:doesn't|does not)|nobody|they"
WANTS_FIXED = (
    r"(?:needs?|has) to (?:stop|be fixed)|(?:need|want|like) .{0,60}(?:fixed|working|not to happen|(?:actual|real"
    r"|proper) fix)"
)
TERSE_RULE = r"^[a-z]{2,20}(?<!s) if "  # "beep if it is wrong"
USER_STORY = r"as an? \w+,|can\b(?!'t| still)|able to|would be|puedan?"

# What comes before what.
CONDITION = r"if|unless|when|whenever|once|after|before|in|on|for|using|with|si|cuando|en|para|tras|antes de|despues de"
CONDITION_END = r", | (?:then|go ahead and|please) "
EARLIER = r"(?:only )?(?:after|once|as soon as)|despues de(?: que)?|tras|luego de|una vez(?: que)?|en cuanto"
LATER = r"before|prior to|antes de(?: que)?"
PROVIDED = r"(?:only )?(?:when|if)|(?:solo )?(?:cuando|si)"
SUPPOSING = r"if|unless|si"
UNTIL = r"until|unless|hasta que"
DOER = r"you(?:'ve| have)?|we(?:'ve| have)?|i|having|haber|hayas"

# What a request is about.
CAUSATIVES = words("make let allow have get teach haz hacer permite permitir")
CREATING = words("hazme add create implement write introduce design build define prepare provide crear escribir")
TERM_OF_ART = (  # case kept
    r"(?<![\w./`-])(?!(?:README|CSV|PDF|JSON|API|URL|CLI|SMS|HTML|XML|SQL|FAQ|[A-Z]{2})s?\b)(?:[A-Z]{2,8}\d{0,3}"
    r"|[A-Za-z][a-z]{1,20}(?:[A-Z][A-Za-z]{1,20}){1,3})(?![\w./`-])"
)
GIVING = words("give make")
LIGHT_VERBS = words("improve update finish complete change enable tweak mejorar actualizar")
WANTED = r"be able to|be|also|not|no|se|pueda|puedan"
MOSTLY_NOUNS = words(
    "page form list table test build log report search filter cache format package bundle display style profile "
    "message email post tag commit call record schedule limit point port switch load import export link label map "
    "group "
    "queue route time upload download update lock scroll position track sync batch command text name score block mark "
    "trace "
    "check review request change release"
)
DEFINITE = (
    rf"(?<![\w'-])(?:the|our|my|this|these|its|their|el|la|los|las|del|mis?|est[ae])(?: (?!(?:{PREPOSITION}"
    rf"|{SUBORDINATOR}|{DETERMINER}"
    r"|of|de|del|by|and|or|y|should|must|needs?|is|are|get|after|before|instead|over|behind|under)\b)[^\s,;:]+){1,4}"
)
AFTER_THE_OBJECT = r"from|on|in|(?<!support )for|of|with|when|if|while|after|before|en|del|con|cuando|si"
PURPOSE = r"so|because|para que|porque"
WHY = r"why(?: (?:does|do|did|is|are)(?:n't)?)?|por que"
EMPTY_HEAD = r"support for|(?:an?|the) (?:way|ability|option) to|soporte (?:para|de)"
LIGHT_HEAD = r"(?:support|logic|handling|feature|functionality|system|code|bug|issue|problem)$"
AFTER_A_HEAD = (
    rf"{PREPOSITION}|of|de|del|by|per|about|over|between|inside|and|or|y|up|out|off|back|down|away|during|until"
    r"|(?<=\w )(?:\w{3,20}ing(?= (?:the|an?)\b)|showing|listing|containing)|along"
)
STANDS_IN = r"$|(?:it|them|this|that|everything)(?: (?:up|down|again|afterwards))?$"

# Where a verb's object ends.
ELABORATION = rf"{SUBORDINATOR}|without|before|after|once|using|by|instead|sin|antes|despues|usando|para"
PLACE = r"(?:in|on) the"
PLACE_OR_PURPOSE = r"(?:to|on|in|for) (?:the|our)|so|because|instead of|rather than|that|which|al|en (?:el|la)|que"
ASIDE = r"without|so that|because|before|after|once|sin|porque"
OBJECT_END = (
    rf"{ELABORATION}|(?<!pinch )(?<!pull )(?<!swipe )to|into|onto|from|with|as|again|first|now|and (?:then|make)|like"
    r"|in half|→|->|\d+ to"
    rf"|passing|working|running|building|compiling|merged|deployed|happy|below|green|faster"
    r"|along|showing|i|you|across|behind|for (?:an?|\d+)|(?:\w{2,20}(?:al|ct|er|te|re|fe|ul|zi|nt|ick|ow|ean|ous"
    r"|ive))ly"
    r"|available|being|\w{2,20}ed (?:by|in|at|on|for|from|to|with)|\w{2,20}ing (?:the|an?)"
    r"|and (?:re)?(?:run|add|update|test)"
)
# After these verbs the object runs straight on into what is to become of it: "make the navbar sticky".
TAKES_COMPLEMENT = words("make get let allow keep have do give mark") | {"have the"}
COMPLEMENT = (
    r"\w{3,20}[ai]ble|sticky|responsive|optional|required|async|idempotent|smaller|bigger|public|private|thread-safe"
    r"|more|less|pass|work|use|return|run|accept|show|support|passing|working|running|building|green|faster|merged"
)
NARROWING = r"that|which|who|where|with no|without an?|\w{2,20}ed (?:before|after|in|on|by|with|as|for)"
EMPTY_NOUN = rf"{DETERMINER}|(?:root )?cause|cases?|bugs?|issues?|problems?|things?|stuff|way"
NO_OBJECT = (
    rf"(?:{PRONOUN})(?: (?:up|out|again|all))?$|(?:it|them|me|us)|afterwards|as|for|to|into|onto|on|in|from|with"
    r"|against"
    r"|at|en|again"
    rf"|locally|and|or|y|through|over|around|down|just|{ASIDE}|if|when"
)
IT_AND_LITTLE_ELSE = r"(?:it|them)(?: (?:out|up|down|stop|go away|right|impossible))?$"
BARE_PRONOUN = r"(?:it|them)(?! \w{2,20}s\b| an? )"  # not as in "confirm it gives" or "give it a page"
VAGUE_OBJECT = (
    r"(?:the|this|that|el|la) (?:root )?(?:problem|issue|bug|cause|reason|problema|causa)|why|what's (?:wrong|going on)"
    r"|what is (?:wrong|going on)"
)

# Lists and their headings.
BULLET = r"[ \t]{0,12}(?:[-*+•–]|\(?\d{1,4}[.)]|\(?[a-z]\)|[a-h]\.|(?:step|paso) \d{1,2}[:.])[ \t]{1,8}"
CHECKBOX = r"[ \t]{0,12}(?:\[(?P<tick>[ x✓]?)\]|(?P<sign>[✅✓✔☑])|☐)[ \t]{0,8}"
FINISHED = r"^~~.*~~$|[(\[](?:already )?(?:done|completed|hecho|listo)[)\]]$|[-—–:] (?:done|hecho)$|^done:|✅$"
RULES_HEADING = r"do not|don't|don'ts|never|avoid|out of scope|non-goals|no hacer|evitar"
LIMITS_HEADING = r"constraints?|rules|restrictions|restricciones|reglas"
EXPECTED_LABEL = r"(?:expected|esperado|resultado esperado)(?: behaviou?r| results?)?\**(?=:)"
ACTUAL_LABEL = r"(?:actual|observed|current|resultado actual)(?: behaviou?r| results?)?\**(?=:)"
NOTES_HEADING = (
    r"notes?|context|background|(?:already )?(?:done|tried)|what i(?:'ve)? tried|steps to reproduce|logs?|errors?"
    r"|describe the (?:bug|problem)|description|to reproduce|environment|versions?|screenshots|additional context"
    r"|notas?|contexto|hecho"
)
PLAIN_HEADING = r"following|steps|things|tasks|to ?do|checklist|siguientes?|pasos|tareas|cosas|do (?:this|these)"
# In a report of faults, "no ..." says what is missing, unless it is one of the usual limits on the work.
LACK = (
    r"no (?!new|more|other|extra|breaking|changes|code|refactor|rewrite|rename|deps|dependenc|hack|downtime|api|schema"
    r"|need|\w+ing\b(?<!warning))\w+"
)
SPANISH_NO = rf"{SPANISH}|l[oe]s?|nada|eso|esto"
NO_SIGN = r"no (?:error|warning|message|output|file|log|crash|exception|response|feedback)s?$"
FAULT_HEADING = (
    r"annoyances|a mess|qa (?:notes|found|findings)|bugs?|problems?|issues|misbehav\w+|broken|wrong|regressions?"
    r"|fallos|errores"
    r"|problemas"
)
FIX_THE_LIST = r"(?:fix|arregla) (?:all(?: \w+| of (?:them|these))?|both|these|them|todos|ambos)\W{0,3}$"
NEEDS_HEADING = r"(?:needs|wants?|should(?: have)?|must|needs? to|necesita|debe)\W{0,3}$"
