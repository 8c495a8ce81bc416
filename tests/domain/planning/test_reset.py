import random
import re
from typing import get_args

import pytest

from l_dopa.domain.diagnosis.finding import Category
from l_dopa.domain.planning.reset import nudge, reset
from l_dopa.domain.planning.situation import Situation
from l_dopa.domain.planning.steps import plan
from l_dopa.domain.planning.vocabulary import habits, hearsay, outcomes, signals, topics, troubles, undertakings, verbs
from l_dopa.domain.planning.vocabulary.acts import ACTS
from l_dopa.domain.planning.vocabulary.relations import OF_FAULTS, OF_REQUESTS
from l_dopa.domain.planning.vocabulary.remedies import REMEDIES
from l_dopa.domain.planning.vocabulary.subjects import SUBJECTS
from tests.support.planning import ADVICE, failure, finding
from tests.support.tasks import EXAMPLES

UNSAFE = re.compile(r"sudo|--force|--no-verify|rm -|chmod 777|\b(?:skip|disable|delete) (?:the|it|that)\b", re.I)

FITTING = {
    "Fix the flaky checkout test": "order or shared state",
    "Fix the login bug": "cookie or token",
    "Fix the failing tests": "what the test expects",
    "Fix the rounding in the invoice total": "rounded only once",
    "Fix the invoice total": "entries behind the invoice total",
    "Fix the glossary": "trouble with the glossary",
    "Deploy the API": "settings and services",
    "Publish the package": "unused version",
    "Migrate the users table to Postgres": "real schema",
    "Make the search faster": "time goes",
    "Upgrade Django to 5.0": "new version of Django",
    "Refactor the payment module": "behaviour of the payment module",
    "Add a wishlist": "mark one item only once",
    "Add a glossary": "job of the glossary",
    "Add retry logic to the uploader": "safe to send twice",
    "Set the pool size to 20": "takes the pool size from",
    "Add a dark mode toggle": "colours",
    "Update the README": "README matches the code",
    "Verify the backup and delete the old bucket": "depends on the old bucket",
    "The nightly job stopped running. Find out why.": "scheduler",
    "¿Por qué falla el build en CI?": "CI runs the same command",
    "The job times out. Stream the file.": "would finish if it had longer",
    "The job is broken. Stream the file.": "would cure it",
    "Revert commit a1b2c3d": "builds on commit a1b2c3d",
    "Is it safe to delete the v1 routes?": "every user",
}


@pytest.mark.parametrize(("task", "expected"), FITTING.items())
def test_the_assumption_fits_the_kind_of_task(task, expected):
    assert expected in reset(Situation(task), ()).assumption


def test_different_tasks_get_different_checks():
    assert len({reset(Situation(task), ()).check for task in FITTING}) == len(FITTING)


@pytest.mark.parametrize("category", ["unknown", "timeout"])
def test_the_context_outranks_the_task(category):
    context = "The health check timed out twice after a successful build"
    result = reset(Situation("Repair the deployment", context, finding(category, context)), ())
    assert all("health check" in text for text in (result.assumption, result.check, result.message))


@pytest.mark.parametrize(
    ("context", "assumption", "check"),
    [
        ("I think the cache is stale, so I will clear it", '"the cache is stale"', "cache bypassed"),
        ("Probably a race", '"Probably a race"', "single worker"),
        ("Creo que es el orden", '"es el orden"', "what it predicts"),
        ("It works locally", "place where it works", "in both"),
        ("Nothing changed", "Untested: nothing has changed", "last good run"),
        ("I upgraded the driver", '"I upgraded the driver" took effect', "diff"),
        ("Waiting for approval", "waiting for", "current status"),
        ("The totals are wrong", "conditions", "one that does not"),
    ],
)
def test_what_the_agent_says_is_put_to_the_test(context, assumption, check):
    result = reset(Situation("Fix the report", context), ())
    assert assumption in result.assumption
    assert check in result.check


def test_a_plan_is_not_taken_for_a_belief():
    assert "guess" not in reset(Situation("I think we should add a wishlist"), ()).assumption


def test_a_named_file_is_where_the_check_starts():
    assert reset(Situation("Fix the rounding. It is in billing/tax.py"), ()).check.endswith("from `billing/tax.py`.")


@pytest.mark.parametrize("category", get_args(Category))
def test_every_category_has_two_doubts_of_its_own(category):
    situation = Situation("Add a wishlist", failure=failure(category, "E123", subject="thing"))
    first = reset(situation, ())
    second = reset(situation, (first.key,))
    assert [first.check, second.check] == [
        doubt.check.format(it="`thing`", op="`npm publish`") for doubt in troubles.TROUBLES[category].doubts
    ]
    assert "E123" in first.assumption


def offer(situation, times, offered=()):
    results = []
    for _ in range(times):
        results.append(reset(situation, offered))
        offered = (*offered, results[-1].key)
    return results, offered


def test_repeated_calls_go_through_every_assumption_and_then_start_again():
    situation = Situation("Fix `make docs`", "We use Sphinx", None, failure(), ("pin the theme",), ("CI has 3.11",))
    assumptions = [result.assumption for result in offer(situation, 30)[0]]
    count = len(set(assumptions))
    assert assumptions == (assumptions[:count] * 30)[:30]
    assert all(words in " ".join(assumptions) for words in ("We use Sphinx", "pin the theme", "CI has 3.11"))


@pytest.mark.parametrize("times", [1, 2, 20])
@pytest.mark.parametrize(
    ("news", "expected"),
    [
        ({"failure": failure("network", "ECONNREFUSED")}, "ECONNREFUSED"),
        ({"context": "The page is slow. I think it is the proxy"}, "it is the proxy"),
        ({"context": "The page is slow. Staging has two replicas"}, "two replicas"),
    ],
)
def test_something_new_goes_first_again(times, news, expected):
    situation = Situation("Fix the report", "The page is slow")
    _, offered = offer(situation, times)
    assert expected in reset(situation._replace(**news), offered).assumption


def test_avoid_holds_what_failed_and_what_is_forbidden():
    situation = Situation("Publish it without bumping the version", failure=failure(), tried=("Logged in again",))
    assert reset(situation, ()).avoid == (
        'What already failed: "Logged in again"',
        "Sending the same credential again",
        'Breaking the constraint "Without bumping the version"',
    )


def test_beside_an_open_failure_the_tasks_own_trap_is_still_avoided():
    assert (
        "Writing a second code path for the preview" in reset(Situation("Add a dry run", failure=failure()), ()).avoid
    )


def test_bytes_that_do_not_decode_are_not_taken_for_a_mistake_of_syntax():
    undecodable = failure("syntax", "UnicodeDecodeError: 'utf-8' codec can't decode byte 0xf1")
    assert "raw bytes" in reset(Situation("Join the files", failure=undecodable), ()).check


def test_a_nudge_stays_on_the_failure_and_repeats_no_advice():
    advice = troubles.TROUBLES["authentication"].doubts[0].check
    situation = Situation("Publish it", "I think it is the cache", failure=failure(actions=(advice, ADVICE)))
    text = nudge(situation._replace(way_out="Record a fact."))
    assert "credential is still valid" in text
    assert text.endswith("Retries are blocked for now, so look first.")


def test_a_nudge_does_not_repeat_a_steps_check():
    situation = Situation("Repair the deployment", "Health checks time out")
    assert "exact URL" in plan(situation, 3).steps[0].action
    assert "finished starting" in nudge(situation)


def test_no_advice_is_unsafe():
    subjects = [*topics.TOPICS, *undertakings.UNDERTAKINGS, *(habit for _, habit in habits.HABITS)]
    subjects += [entry for table in EXAMPLES for entry in table]
    subjects += [face for sense in (*ACTS, *SUBJECTS) for face in (sense.mending, sense.building) if face]
    subjects += [relation.topic for relation in (*OF_FAULTS, *OF_REQUESTS)]
    advice = [doubt.check for entry in [*subjects, *troubles.TROUBLES.values()] for doubt in entry.doubts]
    advice += [check for _, check in hearsay.TESTS_OF_OPINION] + [kind.action for kind in signals.IMPEDIMENTS]
    advice += REMEDIES.values()
    assert [text for text in advice if UNSAFE.search(text)] == []


def test_every_kind_of_work_has_a_condition_that_always_applies():
    for kind in get_args(verbs.Kind):
        cue, text = outcomes.OUTCOMES[kind][-1]
        assert not cue
        assert "{there}" not in text


FRAGMENTS = [
    *("fix", "deploy", "the tests", "and", "then", "after", "before", "once", "if", "do not", "no", "y", "que", "it"),
    *("you", "running", "I think", "fails", "waiting for", "pass", "please", "until", "but first"),
    *("borra", "İ", "{it}", "[REDACTED:token]", "x" * 400),
    *(",", ".", ":", ";", "?", "\n", "\n- ", "\n# ", "1)", "2)", "`", '"', "(", ")", "[x]"),
]  # fmt: skip


@pytest.mark.parametrize("seed", range(150))
def test_any_text_gets_a_bounded_answer(seed):
    rng = random.Random(seed)
    task, context, line = (" ".join(rng.choices(FRAGMENTS, k=rng.randint(1, 25))) for _ in range(3))
    category = rng.choice(get_args(Category))
    open_failure = rng.choice([None, failure(category, line, line, subject=line)])
    situation = Situation(task, context, finding(category, context), open_failure, (line,), (line,))
    result, steps = reset(situation, ()), plan(situation, 3)
    texts = [result.assumption, result.check, result.message, *result.avoid, nudge(situation), *steps.deferred]
    texts += [text for step in steps.steps for text in step]
    assert 1 <= len(steps.steps) <= 3
    assert all(0 < len(text) <= 300 and "\n" not in text for text in texts)
    assert all(text.count("[REDACTED") == text.count("[REDACTED:token]") for text in texts)
