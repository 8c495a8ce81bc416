"""What follows from the logic of a task's own sentence, whatever its subject: its purpose, bounds and contrasts.

Each holds when the slot that it is named after can be filled. The most telling come first.
"""

from typing import NamedTuple

from l_dopa.domain.planning.vocabulary.doubt import Topic, topic


class Relation(NamedTuple):
    slot: str
    topic: Topic
    steer: str = ""  # follows an experiment, and says what to run it on
    explained: str = ""  # what a cause has to account for
    in_notes: bool = False  # the context may state it too


FIRST_LOOK = "Begin with this: "

OF_FAULTS = (
    Relation(
        "twin",
        topic(
            "", "Changing code that the working case uses too, without running that case",
            ("the failing case differs from {twin} only in the way that was noticed",
             "Run both with the same values logged, and find the first one that differs.",
             "A case that works is the quickest way to the cause."),
            done="What worked still does: {twin}.",
        ),
        "Compare with the case that works: {twin}.", "The cause also accounts for {twin}.", in_notes=True,
    ),
    Relation(
        "wanted",
        topic(
            "", "Correcting the result at the end",
            ("the code has what it needs to arrive at {wanted}",
             "Print its inputs and the branch that it takes, for one case that goes wrong and one that goes right.",
             "The wrong result is often just the default, reached because something was missing."),
            done="The result is {wanted}.",
        ),
        "Note where {wanted} is last present.", "The cause shows where {wanted} is lost.",
    ),
    Relation(
        "despite",
        topic(
            "", "Adding a second check beside the one that is ignored",
            ("the code that decides can see that {despite}",
             "Print that fact as the deciding code sees it, for one affected case.",
             "What is plain to a person may be stored elsewhere, or in another form."),
            done="Include a case in which {despite}.",
        ),
        "Print what the code knows of {despite}.", "The cause says why it happens although {despite}.",
    ),
    Relation(
        "threshold",
        topic(
            "", "Moving the threshold instead of removing it",
            ("it starts at exactly {threshold}",
             "Close in on the threshold from both sides, and search the code for the figure that you find.",
             "An exact threshold usually names the limit or the unit behind it."),
            done="Try just under {threshold}, just over and far over.",
        ),
        "Do it just under and just over {threshold}.", "The cause accounts for the threshold of {threshold}.",
    ),
    Relation(
        "when",
        topic(
            "", "Changing code that the working case uses too, without running that case",
            ("{when} is all that it takes to set it off",
             "Run the same steps once with that and once without, and find the first value that differs.",
             "The difference between a good run and a bad one points at the cause."),
            done="Check it {when}, and also when that is not so.",
        ),
        "Do it {when}, and once without that.", "The cause accounts for its happening {when}.",
    ),
    Relation(
        "before",
        topic(
            "", "Adding a delay that only makes it rarer",
            ("anything holds it back from happening {before}",
             "Log both events with their times, and read what is meant to make one wait for the other.",
             "An order that nothing enforces holds only by luck."),
            done="Nothing happens {before}, however long that takes.",
        ),
        "Note what has happened {before}.", "The cause accounts for its happening {before}.",
    ),
    Relation(
        "since",
        topic(
            "", "Editing code that worked before finding what moved",
            ("you know everything that has changed {since}",
             "Compare one good case from before with one bad from after: input, versions and settings.",
             "Data and other people's systems change even when the code does not."),
            done="You can say what changed {since}.",
        ),
        "Compare with a case from before: it began {since}.", "The cause says why it has happened {since}.",
    ),
    Relation(
        "case",
        topic(
            "", "Testing with an ordinary case",
            ("the code allows at all for the case {case}",
             "Run one such case beside an ordinary one, and find the first value that differs.",
             "A case that nobody thought of takes the ordinary path, and comes out wrong."),
            done="Use a case {case}, and an ordinary one.",
        ),
        "Use a case {case}.", "The cause says what is different about a case {case}.",
    ),
    Relation(
        "each",
        topic(
            "", "Mending the first case and assuming the rest",
            ("one cause lies behind {each}",
             "Run each of them beside its nearest neighbour that works, and note what the failing ones share.",
             "What the failing cases have in common is the rule that is wrong."),
            done="Check each of {each}.",
        ),
        "Do it for each of {each}.", "The cause covers each of {each}.",
    ),
    Relation(
        "only",
        topic(
            "", "Testing the fix where it never failed",
            ("it really happens {only}",
             "Try it once there and once in the most similar case elsewhere.",
             "A fault is often only noticed in one place, and present in all."),
            done="Check it where it showed: {only}.",
        ),
        "Do it where it shows: {only}.", "The cause accounts for {only}.",
    ),
    Relation(
        "sometimes",
        topic(
            "", "Taking one good run as proof",
            ("the occasions on which it happens have nothing in common",
             "Put three bad occasions beside three good ones, and list what only the bad share.",
             "What seems random usually follows a rule, and a lucky run hides it."),
            done="As it shows only {sometimes}, force its cause instead of waiting for it.",
        ),
        "It shows only {sometimes}, so repeat until you have a bad run.",
        "The cause says why it shows only {sometimes}.",
    ),
    Relation(
        "literal",
        topic(
            "", "Searching by guesswork when the exact text is known",
            ("you know which code is behind {literal}",
             "Search for that exact text, and read the condition that leads to it.",
             "The exact words lead straight to one place."),
        ),
        "Search for {literal} to find the place.", in_notes=True,
    ),
    Relation(
        "amount",
        topic(
            "", "Correcting for the figure without explaining it",
            ("it is chance that the figure is {amount}",
             "Try a second case with other values, and see whether that figure stays, scales or goes.",
             "A figure that recurs usually names a unit, a limit or a constant."),
        ),
        "Look for what would account for {amount}.", "The cause accounts for the figure of {amount}.",
    ),
    Relation(
        "place",
        topic(
            "", "Testing the fix somewhere else",
            ("it happens only {place}",
             "Try the same thing in the most similar other place, and compare.",
             "Whether it shows elsewhere tells shared code from local code."),
            done="Check it where it was seen: {place}.",
        ),
        "Do it {place}.",
    ),
)  # fmt: skip

OF_REQUESTS = (
    Relation(
        "purpose",
        topic(
            "", "Stopping at the change without trying what it is for",
            ("this change is all that it takes for {purpose}",
             "Try for that today, as its user would, and note everything that stands in the way.",
             "A change can be exactly as asked and still miss its purpose."),
            done="Then try what it is for: {purpose}.",
        ),
        "Judge it by its purpose: {purpose}.",
    ),
    Relation(
        "bound",
        topic(
            "", "Testing only far from the threshold",
            ("you know on which side exactly {bound} falls, and how real cases lie around it",
             "Count the real cases just under, at and just over it.",
             "A threshold that sits among ordinary values is crossed all the time."),
            done="Try just under, exactly at and just over {bound}.",
        ),
        "Include a case on each side of {bound}.",
    ),
    Relation(
        "when",
        topic(
            "", "Checking only the case in which it should happen",
            ("the code can already tell {when}",
             "Find where that is known today, and print it once in a case where it holds and once where it does not.",
             "The behaviour can be no more reliable than the signal that sets it off."),
            done="Check that it happens {when}, and not otherwise.",
        ),
        "Include the case {when}.",
    ),
    Relation(
        "instead",
        topic(
            "", "Leaving the old behaviour on a second path",
            ("nothing relies on {instead}",
             "Search for the callers and tests that expect it, and read the nearest one.",
             "Someone may have built on the very thing that you are taking away."),
            done="The case that ended in {instead} no longer has to.",
        ),
        "Note what relies on {instead}.",
    ),
    Relation(
        "kept",
        topic(
            "", "Checking what had to stay only after it has changed",
            ("you have a record to compare with for {kept}",
             "Capture how that stands today, before any edit.",
             "Afterwards there is nothing left to compare with."),
            done="Compare with a record made beforehand for {kept}.",
        ),
        "Keep a record for {kept}.",
    ),
    Relation(
        "exception",
        topic(
            "", "Applying it to the exception too",
            ("the exception, {exception}, can be told from the rest",
             "List the real cases that fall under it, by the test that the code would use.",
             "An exception that is recognised too late has already been treated like the rest."),
            done="Try the exception too: {exception}.",
        ),
        "Include the exception: {exception}.",
    ),
    Relation(
        "whom",
        topic(
            "", "Applying it to everyone",
            ("the stored data can pick out those {whom}",
             "List them with one read-only query, and read the cases nearest the line.",
             "A rule for some is only as good as the test of who they are."),
            done="Try one of those {whom}, and one of the rest.",
        ),
        "Include one of those {whom}.",
    ),
    Relation(
        "avoided",
        topic(
            "", "Checking the result and not how it was reached",
            ("the obvious way to do it works {avoided}",
             "Go through that way step by step, and mark the first step that would not.",
             "The condition was stated because the obvious way breaks it."),
            done="You can show that it holds {avoided}.",
        ),
    ),
    Relation(
        "model",
        topic(
            "", "Copying the look and not the behaviour",
            ("what holds for {model} carries over unchanged",
             "Read how that one is done, and list what it relies on that is absent here.",
             "Reusing it keeps the two alike, and copying it does not."),
            done="Side by side with {model}, it behaves the same.",
        ),
        "Do the same for {model}, and compare.",
    ),
    Relation(
        "each",
        topic(
            "", "Doing the first and assuming the rest",
            ("{each} can all be treated alike",
             "Look at how each is handled today, and note the one that differs most.",
             "The odd one out decides the design."),
            done="Check each of {each}.",
        ),
        "Do it for each of {each}.",
    ),
    Relation(
        "only",
        topic(
            "", "Checking only the case in which it should apply",
            ("the code can tell where {only} applies",
             "Print what it would decide by, for one case inside and one outside.",
             "A restriction is tested by what it leaves out."),
            done="A case outside {only} is left as it was.",
        ),
        "Include a case outside {only}.",
    ),
    Relation(
        "duty",
        topic(
            "", "Building the shell and assuming the behaviour",
            ("everything that is needed for {duty} is within its reach",
             "Do that once by hand on a real case, and note what you had to look up.",
             "The stated behaviour is the work, and the rest is wiring."),
            done="See for yourself that it {duty}.",
        ),
        "Note what is needed for {duty}.",
    ),
    Relation(
        "means",
        topic(
            "", "Reaching the result by an easier way than the one asked for",
            ("it can be done {means} with what is there today",
             "Try the smallest piece of it that way, and note what is missing.",
             "The way was named for a reason, and is often the hard part."),
            done="It is done {means}, as asked.",
        ),
        "Allow for its being done {means}.",
    ),
    Relation(
        "figure",
        topic(
            "", "Writing the figure in a second place",
            ("the code counts in the same unit as {figure}",
             "Find the present value, and read its unit and everything that is derived from it.",
             "A right number in the wrong unit passes review."),
            done="Confirm {figure} from the running result, not from the source.",
        ),
        "Set what you find beside {figure}.",
    ),
    Relation(
        "every",
        topic(
            "", "Trusting a single search",
            ("you have the full list for {every}, and its items are all alike",
             "List them by two different searches, compare the counts, and read the oddest one.",
             "The one that is written differently is the one that gets missed."),
            done="A count shows that it covers {every}, with none missed.",
        ),
        "Take the oddest case of {every}.",
    ),
    Relation(
        "served",
        topic(
            "", "Fitting it to a made-up case",
            ("you know what is particular about {served}",
             "Look at one real case of it, and note where it departs from the usual one.",
             "A general version misses whatever made this one worth asking for."),
            done="Try it on a real case of {served}.",
        ),
    ),
    Relation(
        "per",
        topic(
            "", "Trying it with only one of them",
            ("everything that it needs is already kept {per}",
             "Read how two real ones are told apart today, and what they share.",
             "Whatever is shared will leak from one to the other."),
            done="It is {per}: two of them each get their own.",
        ),
    ),
    Relation(
        "source",
        topic(
            "", "Working from a remembered form of the source",
            ("all that is needed can be had from {source}",
             "Look at one real case there, and note what is blank or ambiguous.",
             "A gap in the source becomes a guess in the result."),
            done="One result has been traced back to {source}.",
        ),
    ),
    Relation(
        "addition",
        topic(
            "", "Building a second way to do what is there",
            ("nothing in {addition} does part of this already",
             "Read how its most similar present part is done, and everything that had to know about that one.",
             "The nearest neighbour shows each place that a newcomer has to be wired into."),
            done="What worked in {addition} before still does.",
        ),
    ),
)  # fmt: skip
