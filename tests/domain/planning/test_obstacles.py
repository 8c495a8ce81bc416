from typing import get_args

import pytest

from l_dopa.domain.diagnosis.finding import Category
from l_dopa.domain.planning.situation import Situation
from l_dopa.domain.planning.steps import plan
from tests.support.planning import ADVICE, failure, finding

TASK = "Ship the release"
LOG = "2024-01-01 10:00:00 INFO Waiting for the scheduler, 0 failed\n" * 400


def actions(*args, diagnosed=False, **kwargs):
    return [step.action for step in plan(Situation(TASK, *args, **kwargs), 5, diagnosed=diagnosed).steps]


@pytest.mark.parametrize("category", ["unknown", "timeout"])
def test_a_symptom_in_the_context_comes_first_with_a_check_that_fits_it(category):
    first, second = actions("Health checks time out", finding(category, "Health checks time out"))
    assert '"Health checks time out". Request the health check\'s exact URL' in first
    assert second == TASK


@pytest.mark.parametrize(
    ("context", "words"),
    [
        ("Waiting for approval from security", "Waiting for approval from security"),
        ("The build passed. We have no staging credentials.", "We have no staging credentials"),
        ("0 errors, but I don't have push access", "I don't have push access"),
        ("The PR is blocked on legal", "The PR is blocked on legal"),
        ("Not sure which region to use", "Not sure which region to use"),
        ("Estamos esperando la aprobación", "Estamos esperando la aprobación"),
        ("This machine has no GPU", "This machine has no GPU"),
        ("No board is attached", "No board is attached"),
        ("Only the platform team can change the policy", "Only the platform team can"),
        ("El login no funciona", "El login no funciona"),
        ("The emails aren't arriving", "The emails aren't arriving"),
        (f"{LOG}We have no staging credentials\n{LOG}", "We have no staging credentials"),
    ],
    ids=lambda text: text[:30],
)
def test_a_blocker_with_no_error_text_comes_first(context, words):
    first, second = actions(context)
    assert words in first
    assert second == TASK


@pytest.mark.parametrize(
    "context",
    [
        "The build passed",
        "No errors or failures",
        "No blockers",
        "freezegun is installed",
        "The call sends no idempotency key",
        "With no interrupt attached it sleeps",
        "It should be safe to run twice",
        "No credentials are needed",
        "The tests don't fail anymore",
        "The timeout was fixed yesterday",
        "The tests failed earlier but that's fixed now",
        "We were waiting for approval, but it was approved",
        "Ya funciona, el error se arregló",
        "test_error_page PASSED\nwarning: slow test",
        LOG,
        "approval " * 2 + "x" * 9000,
    ],
    ids=lambda text: text[:30],
)
def test_good_news_and_routine_output_block_nothing(context):
    assert actions(context) == [TASK]


@pytest.mark.parametrize(
    "context",
    [
        "The tests failed earlier but that's fixed now",
        "There were no timeouts",
        "The deploy failed but I fixed the typo",
        "We need a retry when it fails. It returns 404, as designed.",
    ],
)
def test_a_diagnosis_of_trouble_that_is_over_blocks_nothing(context):
    assert actions(context, finding("timeout", context)) == [TASK]


@pytest.mark.parametrize(
    ("context", "confidence"),
    [
        ("Local mail goes to Mailpit, which is already running.", "medium"),
        ("A separate Account class already exists.", "high"),
        ("Already halved the learning rate", "low"),
    ],
)
def test_a_remark_that_only_holds_a_failures_words_blocks_nothing(context, confidence):
    assert actions(context, finding("conflict", context)._replace(confidence=confidence)) == [TASK]


def test_more_about_the_tasks_own_fault_is_no_blocker():
    assert len(plan(Situation("Fix the crash in the toolbar", "It only crashes on Android"), 3).steps) == 1


@pytest.mark.parametrize(("context", "steps"), [("It fails in split()", 1), ("The build fails here", 2)])
def test_a_detail_of_a_reported_fault_is_no_second_step(context, steps):
    assert len(plan(Situation("The export is broken", context), 3).steps) == steps


def test_only_the_bad_half_of_a_diagnosed_line_is_the_blocker():
    context = "The build passed but the upload fails"
    assert (
        actions(context, finding("network", context))[0]
        == f'Resolve the failed connection: "the upload fails". {ADVICE}'
    )


def test_a_doubtful_diagnosis_of_mixed_news_gives_way_to_the_symptom():
    context = "Lint passes. The totals are wrong"
    assert (
        actions(context, finding("lint", context)._replace(confidence="low"))[0]
        == 'Find the cause of "The totals are wrong"'
    )


def test_a_programs_refusal_is_diagnosed_and_not_taken_for_a_persons_remark():
    line = "403: You do not have permission"
    assert actions(line, finding("permission", line)) == [f'Resolve the denied access: "{line}". {ADVICE}', TASK]


def test_advice_for_the_context_leaves_out_what_was_tried():
    found = finding("authentication", "E401", actions=(ADVICE, "Read the expiry."))
    assert actions("E401", found, tried=("run npm whoami",))[0].endswith("Read the expiry.")


def test_the_context_comes_before_the_open_failure_and_both_before_the_task():
    waiting, failed, task = actions("Waiting for approval", failure=failure())
    assert "Waiting for approval" in waiting
    assert failed == f'Resolve the refused credential in `npm publish`: "401 Unauthorized". {ADVICE}'
    assert task == TASK


@pytest.mark.parametrize(
    ("context", "found", "open_failure"),
    [
        ("E401 again", finding("authentication", "E401 again"), failure()),
        ("npm publish fails", None, failure()),
        ("It crashes", None, failure("unknown", "", operation="")),
    ],
)
def test_a_failure_that_the_context_repeats_is_one_step(context, found, open_failure):
    assert len(actions(context, found, open_failure)) == 2


@pytest.mark.parametrize("found", [finding("not_found", "no a", "a"), finding("network", "no a")])
def test_another_failure_in_the_context_is_another_step(found):
    assert len(actions("no a", found, failure("not_found", "no b", subject="b"))) == 3


def test_a_blocked_failure_gives_the_way_out():
    assert actions(failure=failure(), way_out="Record a new fact.")[0].endswith(". Record a new fact.")


def test_beside_a_diagnosis_the_step_repeats_neither_its_cause_nor_its_advice():
    open_failure = failure("missing_dependency", "No module named yaml", "Run the tests", subject="yaml")
    step = plan(Situation(TASK, failure=open_failure), 3, diagnosed=True).steps[0]
    assert step.action.startswith('Make `yaml` available to "Run the tests"')
    assert step.done_when == 'The environment that runs "Run the tests" can load `yaml`.'
    assert ADVICE not in step.action
    assert open_failure.finding.cause not in step.action


def test_the_task_is_deferred_and_not_lost_when_blockers_fill_the_plan():
    assert plan(Situation(TASK, failure=failure()), 1).deferred == (TASK,)


def test_a_prohibition_in_the_context_is_kept():
    (step,) = plan(Situation(TASK, "No errors. Don't touch the schema."), 3).steps
    assert step.done_when.endswith('Constraint: "Don\'t touch the schema".')


@pytest.mark.parametrize("category", get_args(Category))
@pytest.mark.parametrize(("operation", "subject"), [("make all", "thing"), ("", "")])
def test_beside_a_diagnosis_the_step_is_work_on_what_failed(category, operation, subject):
    action = actions(failure=failure(category, "E1", operation, subject=subject), diagnosed=True)[0]
    assert ("`make all`" in action or "`thing`" in action) == bool(operation)
    assert not any(sign in action for sign in ("{", "diagnosis"))


@pytest.mark.parametrize("context", ["It's probably the body size limit", "About 40M rows, can't lock the table"])
def test_a_guess_or_a_limit_that_sounds_like_an_error_blocks_nothing(context):
    assert actions(context, finding("too_large", context)._replace(confidence="medium")) == [TASK]


def test_a_freeze_that_a_person_imposed_is_not_a_hang():
    context = "Code freeze until Monday"
    assert "lifts this block" in actions(context, finding("timeout", context)._replace(confidence="low"))[0]


def test_a_symptom_with_no_subject_borrows_the_tasks():
    first = plan(Situation("Speed up the dashboard query", "It takes 9s"), 3).steps[0]
    assert "Count the queries" in first.action
