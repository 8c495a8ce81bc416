"""What any change to an existing thing can break, by the noun that names it. `{host}` is that phrase.

These hold whatever the change is, so they serve where the change itself is not understood.
"""

from l_dopa.domain.planning.vocabulary.doubt import Topic, topic


def _host(words: str, avoid: str, claim: str, check: str, stake: str, done: str) -> tuple[frozenset[str], Topic]:
    return frozenset(words.split()), topic("", avoid, (claim, check, stake), done=done)


HOSTS = (
    _host(
        "page screen view panel dashboard modal dialog sidebar footer navbar toolbar widget tab gallery pagina "
        "pantalla",
        "Judging it in one window size",
        "there is room in {host}, at its smallest size and with its longest content",
        "Take a picture of it in that state now, to compare with afterwards.",
        "A change that fits the roomy case crowds out something in the tight one.",
        "The rest of {host} still fits at the smallest size.",
    ),
    _host(
        "report spreadsheet sheet ledger statement workbook extract survey informe reporte hoja",
        "Changing figures that were already published, without saying so",
        "you would notice if the other figures in {host} moved",
        "Save its present totals and row count for one closed period.",
        "A join or a filter that is added for one figure shifts the others.",
        "Any other figure in {host} that moved is explained.",
    ),
    _host(
        "library sdk crate package client gem module biblioteca libreria modulo", "Changing a public name in passing",
        "no outside user of {host} relies on what you will touch",
        "List what it exports around that code, and what its docs promise.",
        "Its own tests are not its only callers.",
        "Existing callers of {host} work unchanged.",
    ),
    _host(
        "plugin extension addon add-on mod theme complemento", "Testing it outside the program that loads it",
        "the program that loads {host} allows this, in the versions that are supported",
        "Read that program's extension interface, and load the present build in it once.",
        "The host program sets rules that a stand-alone test never meets.",
        "It works with {host} loaded in its real host, and settings saved earlier still load.",
    ),
    _host(
        "pipeline job etl importer exporter import export sync dag backfill ingest importador",
        "Trying it first on a full run",
        "the later stages of {host}, and its readers, can take the change",
        "Run it on a small sample now, and keep each stage's output to compare with.",
        "A change in one stage shows up as a fault two stages on.",
        "A rerun of {host} on old input differs only as intended.",
    ),
    _host(
        "script macro makefile playbook notebook automation tool program programa herramienta",
        "Editing the only working copy",
        "you know everything that runs {host}, and with what input",
        "Search for its callers and schedules, and keep the output of one present run.",
        "Small tools have users that nobody wrote down.",
        "The usual run of {host} still gives what it did.",
    ),
    _host(
        "table schema database collection column store tabla", "Trying it first on the real data",
        "the rows that are in {host} already suit the change",
        "Count them, and read the oldest and the oddest.",
        "Stored data was written under every earlier rule.",
        "The old records in {host} are all still there, and still load.",
    ),
    _host(
        "engine solver optimiser optimizer planner scheduler simulator simulation algorithm calculator matcher "
        "allocator simulador calculadora",
        "Judging it by one result that looks plausible",
        "you would recognise a wrong answer from {host}",
        "Save its results and running time for a few cases whose answers are known.",
        "A wrong result here looks just as plausible as a right one.",
        "Cases with known answers still come out right from {host}, in about the same time.",
    ),
    _host(
        "parser loader reader decoder tokenizer validator serializer codec decodificador", "Testing only the new input",
        "the input that is out there today would still be read the same by {host}",
        "Run it over a set of real inputs now, and keep the results to compare with.",
        "A new case can capture input that an old one used to take.",
        "Input that was read rightly by {host} before still is.",
    ),
    _host(
        "generator renderer formatter template builder generador plantilla", "Approving changed snapshots unread",
        "the change reaches only the output of {host} that you have in mind",
        "Produce its output for all the present examples, and keep it to compare with.",
        "Shared output code changes things that nobody was looking at.",
        "A diff of the output of {host} shows nothing unintended.",
    ),
    _host(
        "bot chatbot assistant", "Trying it where real people will see it",
        "the rights of {host} cover this, and it will not react to its own actions",
        "Read its granted permissions, and the events that it subscribes to.",
        "A bot lacks permissions in silence, and answers itself with enthusiasm.",
        "You have tried {host} in a test channel, with one that is not an admin.",
    ),
    _host(
        "docs documentation readme guide manual chapter thesis book documentacion guia",
        "Checking the source and not the built result",
        "nothing links to or quotes the part of {host} that will change",
        "Build it as it stands, noting its warnings, and search for links to that part.",
        "Links and references break far from the edit.",
        "A build of {host} gives no new warning or broken link.",
    ),
    _host(
        "config configuration settings values manifest configuracion", "Editing one environment's copy",
        "one copy of {host} governs every environment",
        "List its copies and overrides, and how they differ today.",
        "An override that nobody remembers keeps the old value alive.",
        "Each environment that uses {host} still starts with it.",
    ),
    _host(
        "repo repository monorepo project codebase workspace repositorio proyecto",
        "Trying it only in your own checkout",
        "your checkout of {host} is like everyone else's",
        "List its untracked and ignored files, and the tools that it takes from your machine.",
        "What works here may rest on something that was never committed.",
        "It works from a fresh clone of {host}.",
    ),
    _host(
        "email newsletter notification reminder receipt invoice label correo factura recibo",
        "Sending or printing a trial for real",
        "you have seen {host} as its recipient does",
        "Produce one from the longest real record, without sending it, and look at it there.",
        "What has gone out cannot be corrected.",
        "A sample of {host} from the longest real record reads right.",
    ),
    _host(
        "photos images files pdfs documents scans recordings videos scores letters fotos imagenes archivos documentos",
        "Working on the only copies",
        "the rest of {host} are like the few that you have opened",
        "Count them by type and size, and open the largest, the smallest and the oldest.",
        "A batch is decided by its odd members.",
        "Each of {host} is either done or listed as left, and the originals are intact.",
    ),
    _host(
        "model classifier corpus dataset modelo clasificador",
        "Overwriting the version that the last results came from",
        "the present results from {host} can be produced again",
        "Write down its version and its present figures, and how they were obtained.",
        "Without the old figures there is no telling better from different.",
        "The figures for {host} are written down from before and after.",
    ),
)  # fmt: skip
