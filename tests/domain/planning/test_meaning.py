import pytest

from l_dopa.domain.planning.lexicon import lemma
from l_dopa.domain.planning.outline import outline
from l_dopa.domain.planning.passage import Passage
from l_dopa.domain.planning.phrases import phrase
from l_dopa.domain.planning.predicate import predicate_of
from l_dopa.domain.planning.reset import nudge, reset
from l_dopa.domain.planning.situation import Situation
from l_dopa.domain.planning.steps import plan
from l_dopa.domain.planning.vocabulary.acts import ACTS
from l_dopa.domain.planning.vocabulary.hosts import HOSTS
from l_dopa.domain.planning.vocabulary.relations import OF_FAULTS, OF_REQUESTS
from l_dopa.domain.planning.vocabulary.subjects import SUBJECTS
from tests.support.planning import advice, finding


@pytest.mark.parametrize(
    ("word", "plain"),
    [
        *{"copies": "copy", "dropped": "drop", "saving": "save", "hidden": "hide", "muestran": "mostrar"}.items(),
        *{"guardarlo": "guardar", "past": "", "bus": "", "widgets": ""}.items(),
    ],
)
def test_a_verb_is_known_in_any_form(word, plain):
    assert lemma(word) == plain


@pytest.mark.parametrize(
    ("statement", "subject", "verb"),
    [
        ("The sitemap is listing draft articles", "The sitemap", "list"),
        ("Order updates are slow", "Order updates", ""),
        ("Podcast playback doesn't resume after a call ends", "Podcast playback", "resume"),
        ("When the cart is empty, the badge still shows 1", "the badge", "show"),
        ("highlights shift when the font changes", "highlights", "shift"),
        ("Analytics sends a hit before the visitor has accepted", "Analytics", "send"),
        ("El campo de RUT no acepta la K", "El campo de RUT", "aceptar"),
        ("The kiln glazes the pots twice", "The kiln", ""),
    ],
)
def test_a_statement_is_cut_at_its_main_verb(statement, subject, verb):
    said = predicate_of(Passage.of(statement))
    assert (said.subject.text, said.verb) == (subject, verb)


@pytest.mark.parametrize("name", ["30s statement timeout for the reporting role", "a list of reports", ""])
def test_a_name_has_no_predicate(name):
    assert predicate_of(Passage.of(name)) is None


@pytest.mark.parametrize("table", [ACTS, SUBJECTS, HOSTS], ids=["acts", "subjects", "hosts"])
def test_a_word_has_one_entry_in_a_table(table):
    words = [word for entry in table for word in entry[0]]
    assert sorted(word for word in set(words) if words.count(word) > 1) == []


FAULTS = {
    "twin": ("The kiln is wobbly, the small one works fine", '"the small one works fine"'),
    "wanted": ("The kiln is at cone 5 instead of cone 6", '"cone 6"'),
    "despite": ("The streak is gone even though they did the lesson", '"they did the lesson"'),
    "threshold": ("The kiln is wobbly for loads over 12 pots", "12 pots"),
    "when": ("The kiln is wobbly when the door is open", '"when the door is open"'),
    "before": ("The kiln is hot before the door has shut", '"before the door has shut"'),
    "since": ("The kiln is wobbly since Tuesday", '"since Tuesday"'),
    "case": ("The kiln is wobbly for pots that have lids", '"that have lids"'),
    "amount": ("The shelf is 12 mm off", "12 mm"),
    "place": ("The kiln is wobbly in the annex", '"in the annex"'),
    "each": ("The kiln is wobbly for 22, 23 and 24", "22, 23 and 24"),
    "only": ("The kiln is wobbly only on the top shelf", '"only on the top shelf"'),
    "sometimes": ("The kiln is sometimes wobbly", '"sometimes"'),
    "literal": ('The kiln is at "cone error"', '"cone error"'),
}
REQUESTS = {
    "purpose": ("Add a wobble so videos can seek", '"videos can seek"'),
    "bound": ("Add a wobble above 60s", "60s"),
    "when": ("Add a wobble when the door is open", '"when the door is open"'),
    "instead": ("Add a wobble instead of the jolt", '"the jolt"'),
    "kept": ("Add a wobble, keeping the old shelves level", '"keeping the old shelves level"'),
    "exception": ("Add a wobble except for porcelain", '"porcelain"'),
    "whom": ("Add a wobble for anyone who starts late", '"who starts late"'),
    "avoided": ("Add a wobble without cracking the glaze", '"without cracking the glaze"'),
    "model": ("Add a wobble like the small kiln", '"the small kiln"'),
    "each": ("Add a wobble on Mars and Venus", "Mars and Venus"),
    "only": ("Add a wobble only for porcelain", '"only for porcelain"'),
    "duty": ("Add a wobble that settles the glaze", '"settles the glaze"'),
    "means": ("Add a wobble by tilting the shelf", '"by tilting the shelf"'),
    "figure": ("Add a wobble of 100ms", "100ms"),
    "every": ("Add a wobble to every shelf", '"every shelf"'),
    "per": ("Add a wobble per shelf", '"per shelf"'),
    "source": ("Add a wobble from the tilt gauge", '"the tilt gauge"'),
    "addition": ("Add a wobble to the kiln", '"the kiln"'),
    "served": ("Add a wobble for the small kiln", '"the small kiln"'),
}


@pytest.mark.parametrize(
    ("table", "examples"), [(OF_FAULTS, FAULTS), (OF_REQUESTS, REQUESTS)], ids=["fault", "request"]
)
def test_the_logic_of_a_sentence_is_used_when_none_of_its_words_is_known(table, examples):
    for relation in table:
        task, words = examples[relation.slot]
        assumption = reset(Situation(task), ()).assumption
        assert assumption == f"Untested: {relation.topic.doubts[0].claim.format_map({relation.slot: words})}."
        assert (
            relation.topic.done_when.format_map({relation.slot: words}) in plan(Situation(task), 1).steps[0].done_when
        )


@pytest.mark.parametrize(
    ("slot", "text"),
    [
        ("twin", "It doesn't work on Safari"),
        ("twin", "It should work when the door is open"),
        ("when", "Give me before/after numbers"),
        ("when", "Prompt for it, though not while someone is typing"),
        ("when", "al generar un informe la pantalla se queda en blanco"),
        ("bound", "Export it all rather than one week at a time"),
        ("threshold", "The page takes over 5 seconds"),
        ("literal", 'Buscar "Nu" no encuentra a "Nú"'),
        ("purpose", "It has been fine so far"),
    ],
)
def test_a_look_alike_fills_no_slot(slot, text):
    assert phrase(slot, Passage.of(text)) == ""


@pytest.mark.parametrize(
    "task",
    [
        "Hide the archived rows",
        "Let admins hide the archived rows",
        "The list should hide the archived rows",
        "Make the list hide the archived rows",
        "I'd like the list to hide the archived rows",
    ],
)
def test_a_request_is_the_same_however_it_is_put(task):
    assert "hiding the archived rows from sight is enough" in advice(task)[-2]


@pytest.mark.parametrize(
    ("task", "kind"),
    {
        "Cut the build time": "optimise",
        "Cut 3.8.1": "publish",
        "Reduce the radius": "edit",
        "Reduce it to a small test case": "reproduce",
        "Pin requests": "upgrade",
        "Pin it down": "investigate",
        "Pause the worker": "stop",
        "Pause the subscription": "edit",
        "Ship the release": "publish",
        "Ship a marker in the wheel": "edit",
        "Move the helpers to utils.py": "move",
        "Move the vacuum to 04:30": "configure",
        "Record the decision": "document",
        "Record inputs": "edit",
        "Merge the duplicate contacts": "edit",
        "Merge the PR": "publish",
        "Rename Broker to Agent, labels only": "edit",
        "I need to know whether it runs": "question",
        "Email the team": "notify",
        "Email its owner": "edit",
        "Give me the numbers": "deliver",
        "Sube el límite de memoria": "edit",
    }.items(),
)
def test_a_verb_means_its_usual_work_only_with_a_fitting_object(task, kind):
    assert outline(task).parts[0].kind == kind


def test_a_case_that_works_is_taken_from_the_context_too():
    *_, assumption, check = advice("The export hangs", "The same file exports fine from the old app")
    assert "waiting or busy" in assumption
    assert check.endswith('Compare with the case that works: "The same file exports fine from the old app".')


@pytest.mark.parametrize(
    ("context", "words"),
    [
        ("The shapefile is in British National Grid", "has a part in it"),
        ("The layer was renamed on Friday", "did not merely come first"),
        ("Legal wants this fixed before the launch", "still right at the step before"),
    ],
)
def test_a_fact_in_the_context_is_tested_as_a_clue_unless_it_is_about_people(context, words):
    assert words in advice("The zones are off", context)[-2]


def test_a_fact_in_the_context_is_what_an_unfamiliar_change_has_to_allow_for():
    assert 'allows for "Two shelves are welded"' in advice("Add a wobble", "Two shelves are welded")[-2]
    assert "allows for" not in advice("Add a dry run", "Two shelves are welded")[-2]


def test_looking_into_a_fault_comes_with_a_first_look_once_and_the_nudge_adds_another():
    situation = Situation("Find out why the export hangs, then reproduce the freeze")
    first, second = plan(situation, 3).steps
    assert "Begin with this: While it hangs" in first.done_when
    assert "Begin with" not in second.done_when
    assert "stack dumps" not in nudge(situation)


def test_what_goes_wrong_in_such_work_is_avoided_whichever_doubt_is_raised():
    result = reset(Situation("The export hangs on Android", "I think it is the proxy"), ())
    assert "Adding a timeout that hides the wait" in result.avoid


@pytest.mark.parametrize(
    ("context", "steps"), [("The tests are failing", 2), ("App Review rejected us under guideline 3", 1)]
)
def test_the_reason_for_a_feature_is_not_in_its_way(context, steps):
    assert len(plan(Situation("Add a restore button", context), 3).steps) == steps


def test_a_doubtful_diagnosis_of_the_context_names_no_category():
    context = "The upload was rejected with ITMS-91053: Missing API declaration"
    doubtful = finding("not_found", context)._replace(confidence="low")
    assert plan(Situation("Ship it", context, doubtful), 3).steps[0].action.startswith("Find the cause of")


def test_a_listed_statement_is_not_assumed_to_be_what_is_wanted():
    condition = advice("From the call:\n- the pad scrolls the page while you draw")[0]
    assert 'Include the case "while you draw"' in condition
    assert "Check that it happens" not in condition
