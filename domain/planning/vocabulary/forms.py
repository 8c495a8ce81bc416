"""What a sentence's grammar says by itself, and so holds when none of its words is known. Narrow ones come first."""

from l_dopa.domain.planning.vocabulary.doubt import topic

FAULT_FORMS = (
    topic(
        r"can(?:'t|not) \w|unable to|couldn't|won't let|no (?:se )?(?:puede|pueden|puedo|podemos|deja)\b",
        "Loosening a check before knowing which one answers",
        ("the attempt gets as far as the code that does the work",
         "Make one attempt, and note the last layer that it reaches and what that answers.",
         "A refusal, a crash and a missing control all end in the same complaint."),
        done="The attempt that was stopped goes through, for the same sort of user and input.",
    ),
    topic(
        r"lets (?:some|any|you|people|users)|can (?!you|we|i\b|be an?\b)|se pueden?\b",
        "Hiding the way to it and leaving it possible",
        ("a rule against it exists, and is only being bypassed",
         "Search for that rule, and note which paths to the action pass through it.",
         "A missing rule and a bypassed one need different fixes."),
        done="The same attempt is now turned down, and the ordinary use beside it still works.",
    ),
    topic(
        r"(?:has|have|with|shows?|gets?) no\b|missing|lacks?\b|faltan?\b|no (?:sale|aparece|tiene)n?\b",
        "Putting in a default for what is absent",
        ("what is absent was there to begin with",
         "Look for it at its source, then at each step on the way, in one affected case.",
         "What was never made and what was lost on the way need different fixes."),
        done="What was absent is there in the reported case, with its real value and not a stand-in.",
    ),
    topic(
        r"(?:do(?:es)?|did|will|wo)(?: not|n't)\b|never \w+|nunca|(?:is|are)(?: not|n't) \w+(?:ed|ing)\b|stop(?:s"
        r"|ped) \w+ing"
        r"|no longer|no (?:se |me |le )?\w{2,20}[ae]n?\b|dej[ao]n? de", "Calling it from a second place as well",
        ("the code that should do it is reached at all",
         "Log at its first line and at each early return, and go through the steps once.",
         "Code that never runs and code that runs in vain look the same from outside."),
        done="What failed to happen now does, in the reported case and again straight after.",
    ),
    topic(
        r"still \w+|keeps? \w+ing|siguen?\b", "Clearing it again afterwards",
        ("the change that should have ended it has reached the code that does it",
         "Print the state that this code acts on, just after it should have stopped.",
         "Something may be working from an old copy of the facts."),
        done="It has stopped, and does not come back after a restart or a repeat of the steps.",
    ),
    topic(
        r"(?:sometimes )?fail(?:s|ed|ing)\b|blows? up|errors? out|broke|breaks\b|fallan?\b|se rompe|estan? rot[oa]",
        "Working from the last error instead of the first",
        ("the error that you have seen is the first one",
         "Run the failing case with full logging, and read the earliest line that a good run lacks.",
         "Later errors are mostly consequences."),
        done="The run that failed gets to its end with the right result, and you can name what stopped it.",
    ),
    topic(
        r"^\w{3,20}ing (?!is\b|are\b)", "Undoing the side effect afterwards",
        ("that action changes only what it is meant to",
         "Capture the state just before and just after it, and read the difference.",
         "An unwanted effect comes from a step that the action shares with another."),
        done="A before-and-after comparison shows the action's intended effect and no other.",
    ),
    topic(
        r"\w{3,20}s (?:\S+ ){1,6}(?:as|into|como) (?!soon|well|if|long|the user)", "Special-casing the one input",
        ("the test that tells the two apart looks at the right property",
         "Print the branch that is taken and the value that decided it, for this case and for a real one of the other "
         "sort.",
         "A case that no branch expects falls into the nearest one."),
        done="The reported case is taken for what it is, and a real one of the other sort still is too.",
    ),
    topic(
        r"too \w+|demasiado", "Scaling the result by a factor that suits one case",
        ("it is off by the same amount every time",
         "Measure it in three different cases, beside what each should be.",
         "A fixed gap, a ratio and a scatter each point to a different cause."),
        done="Measured in three different cases, it is within what you wrote down as right.",
    ),
    topic(
        r"(?:is|are|looks?|comes? out|turns?|goes|go|sale|salen|queda|quedan|esta|estan) (?!\w+ing\b)",
        "Correcting it at the last step",
        ("it is still right at the step before the one where it shows",
         "Print the value halfway between its source and where it shows, for one affected case.",
         "A fault often shows far from where it starts."),
        done="The reported case comes out as it should, and you can name the step at which it used to go wrong.",
    ),
    topic(
        r"(?:gives?|says|emits|puts|reports|shows|prints|da|dice|pone|muestra) ",
        "Adjusting the result until the one case fits",
        ("the inputs are right, and the fault is in what is made of them",
         "Print the inputs for the reported case, and work out by hand what they should give.",
         "Right logic on wrong inputs and wrong logic on right ones give the same complaint."),
        done="The reported case gives what you worked out by hand, and so does one that was right before.",
    ),
    topic(
        r"\w", "Suppressing the effect and leaving its cause",
        ("you know which code is behind what was reported",
         "Stop or log at the point where that happens, and read the chain of calls that led there.",
         "The caller that asks for it matters more than the line that does it."),
        done="The reported steps no longer have that effect, and you can name the line that was behind it.",
    ),
)  # fmt: skip

REQUEST_FORMS = (
    topic(
        r"^(?:let|allow) (?!it\b|an?\b|the\b)\w+ |(?:users?|people|admins?|customers) (?:\w+ ){0,2}(?:able to|can)\b"
        r"|^(?:(?!no )\S+ ){0,4}pued[ae]n?\b"
        r"|^poder",
        "Building the happy path and no way back",
        ("you know whose items they may do this to, and whether it can be taken back",
         "Follow the nearest existing action from its control to its permission check and its stored result.",
         "A new ability reaches everyone whom no check keeps out."),
        done="Acting as one of those that it is for, you can do it from start to finish, and the result lasts.",
    ),
    topic(
        r"a way (?:to|of)|(?:una|alguna) (?:forma|manera) de",
        "Choosing the form before knowing how often it is needed",
        ("there is no way to do this today",
         "Try to get that result with what exists, and note the step at which you are stopped.",
         "The gap is often one missing step, and not a whole feature."),
        done="Someone who was not told how can find it, and gets the result on a real case.",
    ),
    topic(
        r"not (?:just|only)|should also|as well as|no solo", "Copying the existing case and changing the copy",
        ("what handles the existing case does not rely on its being the only one",
         "Follow the existing case through the code, and list each place that names or assumes it.",
         "Each such place will pass the new case by."),
        done="The new case works as the existing one does, and that one is unchanged.",
    ),
    topic(
        r"^(?:make|haz) .{1,60} (?!table|cable|variable)\w{3,20}[ai]ble\b", "Trying it only from the starting state",
        ("nothing relies on {it:it} always staying as at present",
         "Search for the code that assumes today's fixed form, and read the nearest case.",
         "What could never vary before has users that never check."),
        done="You have used the new ability and gone back, and anyone who ignores it sees no difference.",
    ),
    topic(
        r"something (?:that|which|to|\w+er)|algo que", "Building more than the person can run and check",
        ("you know what they will start from, and what they want to end up holding",
         "Take one real input of theirs, and write out by hand the result that they describe.",
         "The task leaves the design to you, so an example is the only specification."),
        done="The person who asked can run it on their own material, and one result checks out by hand.",
    ),
    topic(
        r"^(?:turn|extract|pasa\w*|transform\w*|load) .{1,80} (?:into|to|a) ",
        "Converting everything before one piece is checked",
        ("everything in the source has a place in the result",
         "Convert the most awkward piece by hand, and note what does not fit.",
         "What has no place is dropped without any error."),
        done="The result opens where it will be used, and its count and one awkward item match the source.",
    ),
    topic(
        r"^(?:use|usar?) (?!your )", "Leaving the old way in one corner",
        ("it can stand in for what is used today, in every case",
         "List where today's way is used, and try the new one on the oddest of them.",
         "Replacements match on the common case and differ at the edges."),
        done="A real run is seen to go through it, and the old way is left only where it was meant to stay.",
    ),
    topic(
        r"(?:respect|honou?r|respet\w+) ", "Reading it in one more place than before, and not in all",
        ("you know every decision that it should bear on",
         "List the places that decide as if it were absent, and read what it is defined to mean.",
         "Something that is honoured on one path only is worse than ignored."),
        done="Two cases that differ only in that come out differently, each as it should.",
    ),
    topic(
        r"should|must|needs? to|deben?\b|deberia|^(?:make|have|get|teach|haz que|hacer que|que) ",
        "Changing it before you have seen what it does today",
        ("you know what happens in that case today, and that nobody relies on it",
         "Try one concrete case as things stand, and look for a test that expects that result.",
         "What looks like an omission is sometimes a decision."),
        done="One concrete case, which you saw go the other way before the change, now goes as stated.",
    ),
)  # fmt: skip

# These need an order that opens with its verb, to do something to what exists.
ORDER_FORMS = (
    topic(
        r"^\w+ (?:\S+ ){0,4}(?:by|por) (?!default|defecto|hand|\w+ing\b)[a-z]",
        "Leaving out the items that lack the key",
        ("every item has exactly one value for what it is to go by",
         "Count the real items for each value, blanks included.",
         "Items with no value, or with two, fall out of the result or into it twice."),
        done="Each item is dealt with under the right value, and one that has none is not lost.",
    ),
    topic(
        r"^\w+ (?:(?:the|these|las|los) )?(?:\w+ )?[a-z]{2,20}[^su\W]s\b",
        "Doing all of them before one has been checked",
        ("they can all be treated as the first one is",
         "Count them, and do the least typical one by hand.",
         "The odd one decides how hard the work is."),
        done="You have checked a typical one and the oddest, and can say how many were done and how many left.",
    ),
)  # fmt: skip

# For a request that names a standard, a format or another project's concept.
NAMED_TERM = topic(
    "", "Writing it from memory",
    ("you remember the rules of {term} rightly, for the version in use here",
     "Read its definition for that version, and search the project for a present use.",
     "What is nearly to the specification is often accepted and then ignored."),
    done="Whatever consumes {term} accepts the result, and is seen to act on it.",
)  # fmt: skip

STATEMENT = topic(
    "", "Changing it before you have seen what it does today",
    ("you know how far this is from what happens today",
     "Try one concrete case as things stand, and write down the result beside the one that is wanted.",
     "Until both are written down, there is no telling when the gap has closed."),
    done="One concrete case, tried before and after the change, now goes the way that the user wants.",
)  # fmt: skip
