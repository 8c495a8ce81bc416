"""The sort of thing that a request adds, for when it is none of the known features. Narrow ones come first."""

from l_dopa.domain.planning.vocabulary.doubt import topic

THINGS = (
    topic(
        r"invit", "Granting access when the invitation is sent",
        ("whoever accepts is the person who was invited, and may have no account yet",
         "Read how sign-up and sign-in would carry a pending invitation through.",
         "Invitations get forwarded, repeated and opened while signed in as someone else."),
        done="A new person and an existing user can each accept once, and a withdrawn invitation no longer works.",
    ),
    topic(
        r"favou?rite|bookmark|wish.?list|watch.?list|likes\b|like button|reactions?\b"
        r"|up.?vot|pinn(?:ed|ing)|favorito", "Keeping the mark only in the view",
        ("one user can mark one item only once, and the item may later go away",
         "Read how the nearest link between a user and an item is stored, and what deleting the item does.",
         "A double click and a deleted item are the two cases that get missed."),
        done="Marking twice counts once, the mark is there on the next visit, and unmarking removes it.",
    ),
    topic(
        r"tags?\b|tagging|labels\b|categories|etiquetas", "Storing them as one joined string",
        ("you know when two of them are the same, and what renaming one does",
         "Write down the wanted result for two that differ only in case, and for removing one that is in use.",
         "Free text soon holds five spellings of one thing."),
        done="An item can have none or several, they can be looked up by each, and removing one leaves the item.",
    ),
    topic(
        r"replies|threaded|comments (?:on|to|section)|mentions", "Rendering what users write as markup",
        ("you know what happens to the replies when their parent is edited or removed",
         "Write down the wanted result for a removed parent, and read how user text is escaped today.",
         "Threads break where a part of them goes away."),
        done="A reply shows in the right place and order, markup in it stays text, and it survives its parent's "
         "removal.",
    ),
    topic(
        r"leaderboard|high.?scores?|ranking|top (?:\d+|ten|five)|records\b(?<=de records)|clasificacion",
        "Testing with fewer entries than places",
        ("you know how ties and repeat entries are ranked",
         "Write out the wanted table for two equal scores, and for one person with two.",
         "The rule for ties is what people notice."),
        done="A better entry displaces the last, a tie follows the stated rule, and the table survives a restart.",
    ),
    topic(
        r"clipboard|copy (?:\w+ )?button|copy.(?:and.)?paste|portapapeles",
        "Showing success before the copy has worked",
        ("what is copied is the underlying value, and the platform allows the copy",
         "Compare the raw value with what is displayed, and read when clipboard access is refused.",
         "What is on screen is often shortened or formatted."),
        done="Pasting gives exactly what was meant, and a copy that fails says so.",
    ),
    topic(
        r"colou?r.?blind|high.contrast|palette|daltoni", "Judging the colours by your own eye",
        ("colour is not the only thing that tells the states apart",
         "View a screenshot in greyscale and through a colour-blindness filter.",
         "Another set of hues helps only some of the people who need it."),
        done="In greyscale and under each filter, every state can still be told from the others.",
    ),
    topic(
        r"barcode|qr.?codes?|codigo (?:de barras|qr)|escane", "Testing only with a perfect code on a screen",
        ("the code carries its value in the form that is stored",
         "Decode three real ones, and compare the raw strings with the stored values.",
         "Prefixes, check digits and leading zeros differ between formats."),
        done="A real code leads to the right item once, and an unknown or unreadable one gets a clear message.",
    ),
    topic(
        r"anonymi[sz]|anonimi|scrub|redact|mask(?:ing)?\b|gdpr|pii\b", "Treating only the columns with obvious names",
        ("you know every place where the personal data sits",
         "Search the whole data, free text and JSON included, for one known person's details.",
         "Copies in notes, logs and history outlive the main record."),
        done="A search for a known person's details finds nothing, and what remains still loads and joins.",
    ),
    topic(
        r"partition|shard|particion", "Converting the live table in one step",
        ("the main queries and unique keys all include the key that it is split by",
         "List the busiest queries and each unique index, and mark those without that key.",
         "A query without the key has to visit every part."),
        done="On a copy, counts match, a typical query touches one part, and a row for a future period has a home.",
    ),
    topic(
        r"as (?:an? )?(?:model |input )?features?\b|features? (?:to|for|in) the (?:\w+ ){0,2}(?:model|forecast"
        r"|classifier)",
        "Judging it on the data that it was trained on",
        ("its value is known at the moment of prediction",
         "Take one past prediction, and see what the source held on that day.",
         "An input that is known only afterwards flatters every test."),
        done="On the same held-out period, the score is compared with and without it, and live runs can compute it.",
    ),
    topic(
        r"no_std|wasm|webassembly|cross.compil|(?:windows|arm64|musl|macos|linux) (?:support|builds?|binar)",
        "Taking a build for the host as proof",
        ("every dependency works on that target too",
         "Build the dependencies alone for it, and list those that fail or need a feature switched off.",
         "One dependency that needs the old platform blocks the whole port."),
        done="It builds for that target from clean, passes a real run there, and the usual build is unchanged.",
    ),
    topic(
        r"animat|transition|fade|animaci", "Tying the logic to the end of the animation",
        ("it can be interrupted halfway and still end in the right state",
         "Read what happens today when the state changes twice in quick succession.",
         "Users act faster than an animation runs."),
        done="It runs smoothly, ends in the right state when it is interrupted, and honours reduced motion.",
    ),
    topic(
        r"export|download (?:an?|their|as)\b|descargar su", "Checking the output only by eye",
        ("the program that will open the file accepts what you write",
         "Read the format's required parts, and open one hand-made minimal file in that program.",
         "A file that looks right can still be refused by its reader."),
        done="A real reader of that format opens the file and shows the same values, for an empty case too.",
    ),
    topic(
        r"(?:yaml|toml|xml|parquet|markdown|html|svg|sarif|junit|avro|protobuf|ndjson) (?:\w+ )?(?:output|input|format"
        r"|files?|support|config)|output formats?|(?:support|accept|read) (?:for )?(?:yaml|toml|xml|parquet|avro)",
        "Converting through the old format",
        ("both formats can say everything that the program needs",
         "Write the richest real example in the new format by hand, and note what does not fit.",
         "Formats differ on nulls, dates and nesting."),
        done="One example gives the same values in the old format and the new, and a malformed file is named as such.",
    ),
    topic(
        r"integrat(?!or)|integra\b|(?:slack|discord|jira|github|salesforce|calendar|mqtt|kafka) (?:integration|sync"
        r"|bot)"
        r"|(?:over|via|to) (?:mqtt|kafka|slack)|sync (?:\S+ ){0,3}with",
        "Coding against a remembered version of the API",
        ("the other system takes and gives the shape that you expect",
         "Read one real exchange with its test service, and its limits.",
         "One real response is worth more than a remembered API."),
        done="One real item arrives intact on the other side, and an outage there is reported and loses nothing.",
    ),
    topic(
        r"(?:an?|new|un) (?:\S+ ){0,3}(?:field|attribute|property|campo)\b", "Adding it to the form and the model only",
        ("the records and clients that exist already can do without the new value",
         "Follow one present field through storage, validation, API and display, and list each stop.",
         "A new field is lost at whichever layer was not told of it."),
        done="A value that is entered comes back after a reload, and an old record without one still loads and saves.",
    ),
    topic(
        r"modes?\b(?<!dark mode)(?<!light mode)|modo\b(?! oscuro)", "Scattering checks for the mode through the code",
        ("the mode changes one decision, and everything else can stay shared",
         "List what must differ in it, and where each of those is decided today.",
         "Each place that forgets the mode behaves as if it were off."),
        done="It behaves as asked in the mode and as before outside it, also after switching in the middle of a use.",
    ),
    topic(
        r"counts?\b|counter|totals?\b|summary|statistics|stats\b|badge|average|percentage|resumen|contador",
        "Counting only what is loaded",
        ("you and the user would count the same items",
         "Work the figure out by hand for one real case, deciding on deleted, pending and repeated items.",
         "A figure that disagrees with the list beside it is not trusted again."),
        done="The figure equals one counted by hand, follows a change, and reads sensibly at zero.",
    ),
    topic(
        r"history|recent(?:ly)?\b|historial", "Letting it grow without a bound",
        ("you know what goes into it, and when entries leave",
         "Write down the wanted result for a repeat, for the thousandth entry and for a sensitive one.",
         "A history keeps whatever it was not told to drop."),
        done="Entries come back newest first after a restart, and the oldest go when it is full.",
    ),
    topic(
        r"previews?\b|vista previa", "Rendering the preview with separate code",
        ("the preview can use the same code as the real result",
         "Read whether that code can run without storing or sending anything.",
         "A preview that is made another way drifts from the real thing."),
        done="The preview matches the real result for the same input, and making it changes nothing.",
    ),
    topic(
        r"pause|snooze|mute|archiv|deactivat|pausa", "Hiding it in the view while the work goes on",
        ("everything that acts on the item checks its state",
         "List the jobs, timers and queries that touch it, and mark those that would not notice.",
         "A new state is ignored by all the code that was written before it."),
        done="While it is in that state nothing acts on it, and afterwards it carries on from where it was.",
    ),
)  # fmt: skip
