import pytest

from l_dopa.domain.planning.reset import reset
from l_dopa.domain.planning.situation import Situation
from l_dopa.domain.planning.steps import plan
from tests.support.planning import advice, failure

RAMBLE = (
    "So I've been looking at this for a while and honestly the export is slow, I think it's the N+1 in orders.py. "
    "We need to profile it and fix the query."
)


@pytest.mark.parametrize(
    ("task", "wanted", "unwanted"),
    [
        ("Make the navbar sticky on mobile", "no ancestor of the navbar has", "navbar sticky"),
        ("Center the modal vertically in Safari", "layout of the modal is", "vertically"),
        ("Let users leave their team", "one of those that it is for", "users leave"),
        ("Migrate users table to add a unique email index", "users table has the unique email index", "both sides"),
        ("Delete accounts that have been inactive", "the matching items", "shows accounts"),
        ("Add logging to the retry loop", "expected entry", "send twice"),
        ("Get rid of the deprecation warnings", "nothing silenced", "depends on"),
        ("Arregla el login", "cookie or token", "el login"),
        ("Where is the session timeout configured?", "Follow one real call", "cookie"),
        ("Clean up the README", "matches the code", "tests that cover"),
        ("The emails aren't going out anymore. Fix it.", "delivery log", "which input"),
        ("It hangs in docker, I already tried a longer timeout. Fix it.", "stack dumps", "already tried"),
        ("Write a failing test", "The new test fails", "each case passes"),
        ("Abre un PR", "pull request has a URL", "new feature"),
        ("Trim whitespace from usernames on signup", "normalised", "signed-in"),
        (RAMBLE, "Count the queries", "honestly"),
    ],
)
def test_advice_fits_the_work_and_splices_in_only_a_clean_name(task, wanted, unwanted):
    assert wanted in " ".join(advice(task))
    assert unwanted not in " ".join(advice(task))


@pytest.mark.parametrize("task", ["Teach the linter our decorators", "Make the job do less", "Users must see totals"])
def test_a_condition_never_pastes_its_task(task):
    assert task not in " ".join(advice(task))


@pytest.mark.parametrize(
    "report",
    [
        "## Bug: saving fails\n\nSteps to reproduce:\n1. Log in\n2. Save\n\nExpected: one post\nActual: 500 error",
        "### Describe the bug\nsaving fails\n### Expected behavior\none post\n### Environment\nChrome 120",
    ],
)
def test_a_bug_report_is_one_fault_that_ends_in_what_it_expects(report):
    (step,) = plan(Situation(report), 5).steps
    assert step.action.endswith(": saving fails")
    assert step.done_when.endswith('"one post".')


@pytest.mark.parametrize(
    ("situation", "words"),
    [
        (Situation("Migrate users table to add a unique index", "Prod has 2M rows"), ["users table", "2M rows"]),
        (Situation("Repair the deployment", "The health check timed out"), ["the deployment", "health check"]),
        (Situation("Publish it", failure=failure(), tried=("Logged in",)), ["`npm publish`", "no further attempt"]),
        (Situation("Why does the cron job run twice?"), ["cron job"]),
        (Situation(RAMBLE), ['"the export is slow"']),
    ],
)
def test_a_message_names_the_work_and_repeats_no_other_field(situation, words):
    result = reset(situation, ())
    assert all(result.message.count(text) == 1 for text in words)
    assert result.check not in result.message
    assert result.assumption.removeprefix("Untested: ")[:25] not in result.message
