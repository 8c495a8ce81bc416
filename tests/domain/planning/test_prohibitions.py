import pytest

from l_dopa.domain.planning.outline import outline
from l_dopa.domain.planning.situation import Situation
from l_dopa.domain.planning.steps import plan
from l_dopa.domain.planning.vocabulary.verbs import ENGLISH
from tests.support.planning import actions


@pytest.mark.parametrize(
    ("task", "rule"),
    [
        ("Fix the parser. Do not delete the cache.", "Do not delete the cache"),
        ("Fix the parser but don't delete the cache", "Don't delete the cache"),
        ("Fix the parser and never delete the cache", "Never delete the cache"),
        ("Don't commit, push or deploy. Fix the parser.", "Don't commit, push or deploy"),
        (
            "Do not restart it, delete the cache and push. Fix the parser",
            "Do not restart it, delete the cache and push",
        ),
        ("Don't delete the cache, just fix the parser", "Don't delete the cache"),
        ("Don't delete the cache, fix the parser", "Don't delete the cache"),
        ("Please do not\ndelete the cache. Fix the parser", "Do not delete the cache"),
        ("Fix the parser, no new dependencies, no renames", "No renames"),
        ("Without deleting the cache, fix the parser", "Without deleting the cache"),
        ("Fix the parser. The cache must not be deleted.", "The cache must not be deleted"),
        ("Fix the parser. Do not exceed 100 lines.", "Do not exceed 100 lines"),
        ("Fix the parser. Don't embed the key.", "Don't embed the key"),
        ("Fix the parser, do not seed the database", "Do not seed the database"),
        ("Fix the parser. Never alias the import.", "Never alias the import"),
        ("Fix the parser. Never proceed to the deploy.", "Never proceed to the deploy"),
        ("Fix the parser. Never in production.", "Never in production"),
        ("Fix the parser. Skip the deploy if the tests fail.", "Skip the deploy if the tests fail"),
        ("The cache is old but never delete it. Fix the parser", "Never delete it"),
        ("- fix the parser\n- no abrir la válvula si el sensor no responde", "No abrir la válvula"),
        ("Fix the parser. Steps 6 and 9 must never be skipped.", "Steps 6 and 9 must never be skipped"),
        ("I don't want a rewrite, but fix the parser", "I don't want a rewrite"),
        ("Bugs:\n- fix the parser\n- no new dependencies", "No new dependencies"),
        ("Fallos:\n- fix the parser\n- no tocar la base", "No tocar la base"),
        ("Fallos:\n- fix the parser\n- no borres la base", "No borres la base"),
        ("Fallos:\n- fix the parser\n- no lo despliegues", "No lo despliegues"),
        ("The page needs:\n- fix the parser\n- do not touch the header", "Do not touch the header"),
        ("Fix the parser\nDo not:\n- delete the cache", "Do not: delete the cache"),
        ("Fix the parser\nConstraints:\n- works offline", "works offline"),
        ("No borres la caché y fix the parser; fix the parser", "No borres la caché"),
    ],
)
def test_a_prohibition_is_a_condition_and_never_an_action(task, rule):
    result = plan(Situation(task), 5)
    assert [step.action for step in result.steps] == ["Fix the parser"]
    assert rule in result.steps[0].done_when
    assert result.deferred == ()


@pytest.mark.parametrize("opening", ["Do not", "Don't", "Never"])
def test_every_known_verb_can_be_forbidden(opening):
    known = [verb.replace("+", " ") for entries in ENGLISH.values() for verb in entries.split()]
    orders = [verb for verb in known if verb.split()[0] not in ("understand", "see", "have", "remember")]
    rules = [f"{opening} {verb} the widget" for verb in orders]
    assert [rule for rule in rules if outline(f"Fix the parser. {rule}.").constraints != (rule,)] == []


def test_a_spanish_prohibition_ends_at_the_next_imperative():
    (step,) = plan(Situation("No borres la caché y arregla el login"), 5).steps
    assert step.action == "Arregla el login"
    assert "No borres la caché" in step.done_when


def test_a_prohibition_with_an_end_asks_for_that_end_to_be_confirmed():
    assert actions("Do not deploy until the tests pass") == ["Confirm that the tests pass"]


def test_a_task_that_only_forbids_is_checked_and_not_carried_out():
    assert actions("Avoid N+1 queries") == ["Check the work so far against this rule: Avoid N+1 queries"]


def test_constraints_that_do_not_fit_a_condition_are_deferred():
    rules = [f"Do not touch the module that is called number {n} in the list" for n in range(9)]
    result = plan(Situation("Fix the parser. " + ". ".join(rules)), 3)
    assert result.deferred
    assert all(rule in " ".join([result.steps[0].done_when, *result.deferred]) for rule in rules)
