import random

import pytest

from l_dopa.domain.planning.situation import Situation
from l_dopa.domain.planning.steps import plan
from tests.support.planning import actions

SPLITS = {
    "Repair the deployment and verify availability": ["Repair the deployment", "Verify availability"],
    "1. Fix the parser\n2) add tests\n\n3. Update the docs": ["Fix the parser", "Add tests", "Update the docs"],
    "Do the following: 1) install deps 2) run the linter and 3) commit": ["Install deps", "Run the linter", "Commit"],
    "1. install deps 2. run the linter": ["Install deps", "Run the linter"],
    "(a) read the log (b) restart the worker": ["Read the log", "Restart the worker"],
    "Step 1: stop the worker\r\nStep 2: start it again": ["Stop the worker", "Start it again"],
    "- [x] Write the parser\n- [ ] Add tests\n- ~~Draw the icon~~\n- Bump it (done)\n- dark mode": [
        "Add tests",
        "dark mode",
    ],
    "Add a button\nthat calls the\nAPI\n---\nrun the tests": ["Add a button that calls the API", "Run the tests"],
    "Update these files:\n- a.py\n- b.py": ["Update these files: a.py", "Update these files: b.py"],
    "Prepare the release: bump the version, build the wheel": [
        "Bump the version",
        "Build the wheel",
        "Confirm that the goal is met: Prepare the release",
    ],
    "## Notes\n- we use Postgres\n## Steps\n- Add the index": ["Add the index"],
    "- login is broken on Safari\n- the footer has the new logo": [
        "Reproduce this, then fix its cause: login is broken on Safari",
        "the footer has the new logo",
    ],
    "Fix the bug; add a test -> commit": ["Fix the bug", "Add a test", "Commit"],
    "Create the bucket, upload the assets, invalidate the cache": [
        "Create the bucket",
        "Upload the assets",
        "Invalidate the cache",
    ],
    "Build and push the image to the registry": ["Build the image", "Push the image to the registry"],
    "Build and push to the registry": ["Build", "Push to the registry"],
    "Fix the build and deploy": ["Fix the build", "Deploy"],
    "Fix the bug and write docstrings": ["Fix the bug", "Write docstrings"],
    "The build is broken so fix the linker flags": ["Fix the linker flags"],
    "Add the flag and don't forget to document it": ["Add the flag", "Document it"],
    "Deploy, but first update the changelog": ["Update the changelog", "Deploy"],
    "Push the fix after testing it and updating the changelog": ["Test it", "Update the changelog", "Push the fix"],
    "After you have built the wheel, upload it": ["Build the wheel", "Upload it"],
    "Before deploying, bump the version and edit the notes": ["Bump the version", "Edit the notes", "Deploy"],
    "Deploy the app. Before deploying, bump the version.": ["Bump the version", "Deploy the app"],
    "Build the app. After building, upload it.": ["Build the app", "Upload it"],
    "Once CI is green, merge the PR": ["Confirm that CI is green", "Merge the PR"],
    "Release the app, but only if QA signs off": ["Confirm that QA signs off", "Release the app"],
    "Maybe stream the file instead?": ["Stream the file instead"],
    "- ok so\n- add tests": ["Add tests"],
    "The login is slow, the page hangs. Profile it.": ['Profile it: "The login is slow, the page hangs"'],
    "Sort the results by score, then by date": ["Sort the results by score, then by date"],
    "Feature request: it would be great if we could filter by status. Right now we have to export it.": [
        "Filter by status"
    ],
    "Never push to main and always run the tests": ["Run the tests"],
    "Keep the site up while you rotate the keys": ["Rotate the keys"],
    "Arregla el login, añade pruebas y luego despliega": ["Arregla el login", "Añade pruebas", "Despliega"],
    "Necesito que revises los logs y lo arregles": ["Revisar los logs", "Arreglarlo"],
    "Despliega el servicio después de ejecutar las pruebas": ["Ejecutar las pruebas", "Despliega el servicio"],
    "Haz merge cuando pasen los tests": ['Confirm the condition "cuando pasen los tests"', "Haz merge"],
    "Crea un script que lea el CSV y genere un informe, y súbelo": [
        "Crea un script que lea el CSV y genere un informe",
        "Súbelo",
    ],
    "Ayer revisé los logs. Corrige el error.": ["Corrige el error"],
    "修复登录错误。然后部署。": ["修复登录错误。", "然后部署。"],
    "Why does it fail on CI but not locally?": ["Answer this: Why does it fail on CI but not locally?"],
    "Build fails on CI": ["Reproduce this, then fix its cause: Build fails on CI"],
    "Handwritten migrations ignore the enum option": [
        "Reproduce this, then fix its cause: Handwritten migrations ignore the enum option"
    ],
    "Checkout bugs:\n- back arrow points left\n- coupon applies twice": [
        "Reproduce this, then fix its cause: back arrow points left",
        "Reproduce this, then fix its cause: coupon applies twice",
    ],
    "QA found these:\n1. The date is early\n2. The count resets\nPlease fix both.": [
        "Reproduce this, then fix its cause: The date is early",
        "Reproduce this, then fix its cause: The count resets",
    ],
    "Bug: an edit moves past events\n1. Create an event\n2. Delete it\nExpected: they stay. Actual: they move.": [
        "Reproduce this, then fix its cause: an edit moves past events"
    ],
    "1. Fix the parser\n2. Add tests\nExpected: all tests pass": ["Fix the parser", "Add tests"],
    "Pause menu needs:\n- separate sliders\n- a quit button": ["Separate sliders", "A quit button"],
    "Cleanup\n- drop Python 3.8\n- remove the shims": ["Drop Python 3.8", "Remove the shims"],
    "They scan a box, put it down, click Confirm. Painful. Never happens at night. Could we have a fast mode?": [
        "A fast mode"
    ],
    "renewals can land on a closed day, pls fix": ['Fix: "renewals can land on a closed day"'],
    "The labels are set but never reach the pod": [
        "Reproduce this, then fix its cause: The labels are set but never reach the pod"
    ],
    "Implement suspend and resume in the driver": ["Implement suspend and resume in the driver"],
    "The streak resets early. Please track it down.": ['Track it down: "The streak resets early"'],
    "Transpose all the scores down a tone, regenerate the PDFs": [
        "Transpose all the scores down a tone",
        "Regenerate the PDFs",
    ],
    "a. check the beam\nb. charge the power": ["Check the beam", "Charge the power"],
    "Split the class, cache VIES answers for a day, and flag orders that need review": [
        "Split the class",
        "Cache VIES answers for a day",
        "Flag orders that need review",
    ],
    "It is slow. Ideally rates would appear one by one. Use your judgement.": ["Rates would appear one by one"],
    "people can vote in polls that haven't opened": [
        "Reproduce this, then fix its cause: people can vote in polls that haven't opened"
    ],
    "Directions are a mess:\n- no way to board\n- one ride gets split": [
        "Reproduce this, then fix its cause: no way to board",
        "Reproduce this, then fix its cause: one ride gets split",
    ],
    "To check:\n- are leap seconds handled": ["Answer this: are leap seconds handled"],
    "I took the bus. The route was wrong. Nearly two hours.": [
        "Reproduce this, then fix its cause: The route was wrong"
    ],
    "Route 38 page still lists the old stops": [
        "Reproduce this, then fix its cause: Route 38 page still lists the old stops"
    ],
    "Tell me the options before you repair anything": ["Tell me the options before you repair anything"],
    "Ask me before you delete the bucket": ["Ask me before you delete the bucket"],
    "Regressions:\n- no pedal change at bar 107\n- no new dependencies": [
        "Reproduce this, then fix its cause: no pedal change at bar 107"
    ],
    "The export does nothing, no error, no file": [
        "Reproduce this, then fix its cause: The export does nothing, no error, no file"
    ],
    "It leaks. Have a read through and tell me what you think before you change anything.": [
        'Have a read through: "It leaks"',
        "Tell me what you think before you change anything",
    ],
    "The relay leaks. My hunch is that a worker hangs.": ["Reproduce this, then fix its cause: The relay leaks"],
    "Design feedback\n- drop the confetti": ["Drop the confetti"],
    "Actions:\n- 30s statement timeout\n- crash on save": [
        "30s statement timeout",
        "Reproduce this, then fix its cause: crash on save",
    ],
    "Consumers rebalance nonstop": ["Reproduce this, then fix its cause: Consumers rebalance nonstop"],
    "The pin jumps all over the map, smooth it out": ['Smooth it out: "The pin jumps all over the map"'],
    "Saving shouldn't clear the form": ["Saving shouldn't clear the form"],
    "Reproduce the glitch after you cancel the dialog": ["Reproduce the glitch after you cancel the dialog"],
    "I don't want a rewrite, what I'd like is some tests": ["What I'd like is some tests"],
    "Add the flag. Also the footer is broken.": [
        "Add the flag",
        "Reproduce this, then fix its cause: the footer is broken",
    ],
    "The apply is failing, need to get the change out": [
        "Reproduce this, then fix its cause: The apply is failing",
        "Get the change out",
    ],
}


@pytest.mark.parametrize(("task", "expected"), SPLITS.items())
def test_a_task_is_split_into_its_own_words(task, expected):
    assert actions(task) == expected


@pytest.mark.parametrize(
    "task",
    [
        "Grant read and write permissions",
        "Add create, update and delete endpoints",
        "Fix the lint and test failures",
        "Add logging and test coverage",
        "Implement drag and drop for the board",
        "Search and replace foo with bar",
        "Run `make lint; make test and then deploy it`",
        'Change the label to "Save. Then restart the app"',
        "Change the label to 'Save and restart the app'",
        "Upgrade from 1.2.3 to 2.0.0-rc.1",
        "Read https://example.com/a.b?x=1,2 and src/fix.and.test/a.py",
        "Install a runtime, e.g. Node.js vs. Deno",
        "Run go test ./... in the root",
        "Speed up the suite (14 min. now, then add more)",
        "Write a script to download the file and parse it",
        "Make sure users can log in and reset their password",
        "Find tests that are slow and don't assert anything",
        "Fix the crash after uploading a file",
        "Check the logs after deploying",
        "Restart the worker after the migration",
        "When the user clicks save, show a toast",
        "If the migration fails, roll back and notify the team",
        "If it is simple go ahead and fix it",
        "Refactor the parser without changing its API",
        "Rename the key so it matches the schema",
        "The endpoint should return CSV",
        "Users must be able to export and delete their data",
        "Users can export their data",
    ],
)
def test_one_request_stays_whole(task):
    assert actions(task) == [task]


def test_a_fenced_block_stays_with_the_sentence_that_introduces_it():
    assert actions("Run this:\n```\nmake a. Delete b\n- c\n```\nThen commit.") == [
        "Run this: ``` make a. Delete b - c ```",
        "Commit",
    ]


def test_a_rambling_paragraph_loses_its_filler_and_lends_its_symptom():
    task = (
        "ok so basically the checkout page is really slow, I don't know why. Can you look into it and fix it? "
        "We use Django. Also we need to update the docs at some point. Thanks!"
    )
    look, fix, docs = plan(Situation(task), 5).steps
    assert look.action == 'Look into it: "the checkout page is really slow"'
    assert fix.action == "Fix it"
    assert "the checkout page is really slow" in fix.done_when
    assert docs.action == "Update the docs"


def test_a_symptom_is_kept_beside_a_remedy_that_does_not_name_it():
    (step,) = plan(Situation("The page is slow. Add an index."), 3).steps
    assert step.action == "Add an index"
    assert "The page is slow" in step.done_when


def test_a_task_with_no_words_asks_for_a_goal():
    assert actions("...") == ["Ask what result is wanted, since the task names nothing to do"]


@pytest.mark.parametrize(
    ("task", "order"),
    [
        ("Publish the package and run the tests", ["Run", "Publish"]),
        ("Publish the package, fix the typo, run the tests, notify the team", ["Fix", "Run", "Publish", "Notify"]),
        ("Delete the bucket, restart the app and verify the backup", ["Verify", "Delete", "Restart"]),
        ("Elimina los usuarios y comprueba la copia de seguridad", ["Comprueba", "Elimina"]),
        ("Ship a hotfix and run the tests", ["Run", "Ship"]),
        ("Publish a new wheel to PyPI, tell me how it went and run the tests", ["Run", "Publish", "Tell"]),
        ("Merge the refactor and run the tests", ["Run", "Merge"]),
        ("Tear down the VM and run the tests", ["Run", "Tear"]),
        ("Erase the device and snapshot the disk", ["Snapshot", "Erase"]),
        ("When you are happy, delete the VM and run the tests", ["Run", "When"]),
        ("Deploy, then check that the site is live", ["Deploy", "Check"]),
        ("Truncate the table and check that disk usage dropped", ["Truncate", "Check"]),
        ("Deploy to staging and run the tests", ["Deploy", "Run"]),
        ("Drop the table, recreate it and run the tests", ["Drop", "Recreate", "Run"]),
        ("Delete the unused imports and run the tests", ["Delete", "Run"]),
    ],
)
def test_a_check_comes_before_what_it_can_guard_and_after_what_it_observes(task, order):
    assert [action.split()[0] for action in actions(task)] == order


@pytest.mark.parametrize("seed", range(40))
def test_no_part_is_lost_and_no_prohibition_is_obeyed_backwards(seed):
    rng = random.Random(seed)
    verbs = ["fix", "update", "verify", "publish", "delete", "rename", "document", "restart"]
    parts = [f"{rng.choice(verbs)} the widget{n}" for n in range(rng.randint(1, 9))]
    task = parts[0] + "".join(rng.choice([", ", " and ", " and then ", ". ", "; ", "\n- "]) + p for p in parts[1:])
    limit = rng.randint(1, 5)
    result = plan(Situation(f"{task}. Do not wipe the disk."), limit)
    planned = [step.action for step in result.steps]
    assert len(planned) == min(limit, len(parts))
    assert sorted(text.lower() for text in [*planned, *result.deferred]) == sorted(parts)
    assert any("Do not wipe the disk" in step.done_when for step in result.steps)


@pytest.mark.parametrize(
    ("task", "expected"),
    [
        ("Fix the flaky test", "no retry or sleep added to the flaky test"),
        ("Fix the login bug", "The steps that showed the login bug"),
        ("Upgrade React from 17 to 18.2.0", "version of React reads 18.2.0"),
        ("Deploy the API to staging", "running on staging"),
        ("Verify that the site is live", "shows that the site is live"),
        ("Find out why the job hangs", "You can say why the job hangs"),
        ("Asegúrate de que se ve bien", "tried it just now"),
        ("Check the queue", "current state of the queue"),
        ("Comprueba que todo funciona", "tried it just now"),
        ("Actualiza las dependencias", "version of each dependency"),
        ("Write a script and document it", "written for the script"),
        ("Rename getUser to fetchUser", "whatever used getUser still builds"),
    ],
)
def test_a_condition_fits_its_verb_and_object(task, expected):
    assert expected in plan(Situation(task), 5).steps[-1].done_when
