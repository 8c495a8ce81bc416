"""The sort of program that a task is about, which says where a result has to be seen to count."""

from typing import NamedTuple

from l_dopa.domain.planning.vocabulary.doubt import Topic, topic


class Ground(NamedTuple):
    """One word of `sure` places a task here. Those of `hints` have other meanings too, so it takes two."""

    sure: str
    hints: str
    steer: str  # follows an experiment, and says where to run it
    mending: Topic
    building: Topic


_Doubt = tuple[str, str, str]


def _ground(cues: tuple[str, str], avoid: str, steer: str, done: str, *doubts: _Doubt) -> Ground:
    mending, building = (topic("", avoid, doubt, done=done) for doubt in doubts)
    return Ground(*cues, steer, mending, building)


GROUNDS = (
    _ground(
        (r"firmware|gpio|i[23]c\b|spi\b|uart|modbus|esp32|stm32|nrf\d|arduino|(?:free)?rtos|isr\b|pwm|adc\b"
         r"|microcontrol"
         r"|eeprom|bootloader|lorawan|zephyr|mcu\b|can bus|status led",
         r"leds?\b|sensor|interrupt|dma\b|ble\b|motor|pins?\b|board|flash\b|serial|heater|valve|valvula|battery|chip"),
        "Taking a clean compile as proof", "Do it on the board, since logging itself can change the timing.",
        "See it on the hardware, after a power cycle too.",
        ("the hardware is in the state that the code believes it to be",
         "Log the raw register or pin values, with timestamps, around one occurrence.",
         "Timing and real signals differ from what the code assumes."),
        ("the hardware is wired and configured as the code will assume",
         "Read the schematic and the datasheet for that part, and what else shares its pins or timers.",
         "A wrong assumption about hardware compiles without complaint."),
    ),
    _ground(
        (r"enem(?:y|ies)|npcs?\b|respawn|gameplay|juego|godot|unreal|level editor|minimap|hitbox|projectile"
         r"|enemig|playtest|the game\b|multiplayer|coyote time",
         r"players?\b|sprites?\b|tilemap|collision|jump\b|quests?\b|camera|unity|boss\b|level\b|inventory|hp\b|game\b"
         r"|damage|controller"),
        "Tuning numbers until it feels right in one spot", "Use a scene with nothing else in it.",
        "See it in play, at a low frame rate too.",
        ("the game's state changes in the order that you expect within a frame",
         "Log that state on each frame around the fault.",
         "Input, physics and drawing each see the state at a different moment."),
        ("it fits into every state that the game can be in",
         "List the states that it can meet, such as paused, dying and changing scene, and read how each is entered.",
         "A new mechanic breaks where it meets an old one."),
    ),
    _ground(
        (r"compiler|lexer|type.?checker|interpreter|codegen|bytecode|ast\b|lint rule|transpil|language server"
         r"|lsp server"
         r"|constant fold|compilador|interprete|wasm backend",
         r"parser|formatter|macros?\b|grammar|syntax|diagnostic|tokens?\b|generics|literal|comments"),
        "Special-casing the one input", "Use an input of a few lines.",
        "The output for the existing test inputs is unchanged.",
        ("the fault arises in the stage that reports or shows it",
         "Shrink the input to a few lines, and dump its form after each stage.",
         "The first stage whose output is wrong is the one to mend."),
        ("the stage that you will change still has the information that it needs",
         "Dump what that stage is given for a three-line example.",
         "Positions, comments and types are each dropped at some stage."),
    ),
    _ground(
        (r"pytorch|tensor|onnx|epochs?\b|dataloader|fine.?tun|multi.gpu|cuda|auc\b|classifier|clasificador",
         r"model[so]?\b|train|entrena|gpu|checkpoint|embedding|accuracy|batch|loss\b|eval|inference"),
        "Starting a full run to test each guess", "Use a fixed seed and a tiny batch.",
        "Compare with a baseline run on the same seed and data.",
        ("the tensors have the shapes, types and ranges that you expect",
         "Run one fixed batch, printing those after each stage.",
         "Numerical code goes wrong without raising anything."),
        ("a change in the score would be larger than the noise between runs",
         "Read the spread of the score over the last few comparable runs.",
         "A difference smaller than the noise is no result."),
    ),
    _ground(
        (r"dataframe|pandas|polars|numpy|dtype|notebook|dbt\b|airflow|spark\b|data warehouse|bigquery|snowflake|parquet"
         r"|etl\b|left (?:merge|join)",
         r"dag\b|group.?by|resampl|rows?\b|columns?\b|csv|dataset|extract\b|filas"),
        "Running on the whole data set to test each guess", "Use a few rows whose answer you know.",
        "Every change in the row count is accounted for.",
        ("the data has the shape and types that you expect at each step",
         "Run five hand-made rows through it, printing the count, types and blanks after each step.",
         "Data code goes wrong without raising anything."),
        ("the real data has no blanks, repeats or late rows that change the answer",
         "Count those in the columns that it will use, on one real day's data.",
         "A few odd records are enough to skew a whole result."),
    ),
    _ground(
        (r"terraform|pulumi|helm|kubernetes|k8s|ansible|ingress|values\.ya?ml|vpc\b|iam\b|cloudfront|systemd|node pool",
         r"s3\b|bucket|lambda|pods?\b|cluster|staging|namespace|aws\b|replicas?\b"),
        "Changing the live system by hand", "Read the live object, not only the file that declares it.",
        "The files declare it, and a dry run afterwards shows nothing left to change.",
        ("what is running is what the files declare",
         "Render or plan it without applying, and compare that with the live object.",
         "A change made by hand, or a default, can stand between the file and the system."),
        ("the change can be applied in place, without replacing anything",
         "Render or plan it before and after the edit, and read the difference.",
         "One changed field can mean a new resource."),
    ),
    _ground(
        (r"android|ios\b|iphone|ipad|swiftui|flutter|react native|jetpack|haptic|bottom sheet|long.press|testflight"
         r"|carplay|home screen",
         r"swipe|snackbar|screen\b|phones?\b|app\b|tap|tablet|movil|pantalla"),
        "Trying it on one simulator only", "Do it on a device, with its system log open.",
        "See it on a real device too.",
        ("the screen keeps one copy of its state for as long as it is shown",
         "Log the screen's lifecycle and that state while you repeat the steps.",
         "The system rebuilds screens at moments that the code does not choose."),
        ("it works on the oldest system version that the app supports",
         "Look up the minimum version and the permissions of each platform call that it needs.",
         "The simulator runs the newest system, and users do not."),
    ),
    _ground(
        (r"cli\b|sub-?command|command.line|stdout|stderr|tui\b|[a-z](?<=--[a-z])",
         r"command|terminal|flag\b|exit\b|shell|comando"),
        "Calling the function and never the command", "Run the real command, with its output piped too.",
        "Run it as the real command, and read its exit status.",
        ("the command gets the arguments, directory and terminal that you expect",
         "Run it once from an empty directory, printing its parsed arguments.",
         "The shell, the directory and a pipe each change what a command sees."),
        ("no script depends on the command's present output or exit status",
         "Save both for a typical run, and search the docs and CI for callers.",
         "A command's output is an interface, whether or not it was meant to be."),
    ),
    _ground(
        (r"endpoint|(?:rest|http|la|public) api\b|graphql|grpc|(?:get|post|put|patch|delete) /|middleware",
         r"api\b|requests?\b|responses?\b|headers?\b|clients?\b|route"),
        "Changing a response that callers rely on", "Use one captured request, replayed without its client.",
        "Existing requests get the same answers as before.",
        ("the request that arrives is the one that you think is sent",
         "Capture one failing request and its response whole, and replay it without the client.",
         "A replay tells a fault in the client from one in the server."),
        ("you know what callers send and expect around {it:this route}",
         "Read one real request and response for the nearest existing route.",
         "A route that departs from its neighbours surprises every client."),
    ),
    _ground(
        (r"postgres|mysql|mariadb|sqlite|mongo|sql\b", r"database|tables?\b|quer(?:y|ies)|schema|index|tabla|rows\b"),
        "Judging it on an empty database", "Use a copy with the real amount of data.",
        "See it on a copy with the real amount of data.",
        ("the database receives the statement that you think it does",
         "Log the statement with its parameters, and run it read-only by hand.",
         "What a library sends is not always what the code seems to ask."),
        ("it stays quick, and takes no long lock, at the real size of the data",
         "Read the sizes of the tables involved, and the plan of the main statement.",
         "What is instant on test data can block a large table for minutes."),
    ),
    _ground(
        (r"modal|dropdown|sidebar|tooltip|navbar|css\b|safari|firefox|chrome|combobox",
         r"pages?\b|form\b|button|field\b|picker|dialog|menu\b|tabs?\b|banner|pagina|boton|formulario|click|browser"),
        "Editing the view without watching it run", "Keep the browser's console and network panel open.",
        "See it in a browser too, and not only in a test.",
        ("the view's state is right, and only what it shows is wrong",
         "Repeat the steps with the view's state in sight, and note which goes wrong first.",
         "Wrong state and a wrong drawing of it need different fixes."),
        ("the view already has the data for {it:this}",
         "Read what the view is given today, and how the most similar control gets and keeps its state.",
         "A small change on screen can need a new field all the way from the server."),
    ),
)  # fmt: skip
