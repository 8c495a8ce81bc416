import random
import re

import pytest

from l_dopa.domain.planning.outline import outline
from l_dopa.domain.planning.traits import traits_of
from tests.support.planning import advice
from tests.support.tasks import EXAMPLES


def lines(text):
    return [line.strip() for line in text.strip().splitlines()]


def stakes(topic):
    """What tells a topic from the others once its slots are filled."""
    return topic.avoid, topic.doubts[0].stake


@pytest.mark.parametrize("table", EXAMPLES, ids=lambda table: lines(EXAMPLES[table])[0])
def test_every_entry_is_the_first_thing_recognised_in_its_example(table):
    found = [stakes(traits_of(outline(task).parts[0]).topics[0]) for task in lines(EXAMPLES[table])]
    entries = {stakes(entry) for entry in table}
    assert [task for task, topic in zip(lines(EXAMPLES[table]), found, strict=True) if topic not in entries] == []
    assert entries - set(found) == set()


def test_different_tasks_share_no_check():
    tasks = [task for text in EXAMPLES.values() for task in lines(text)]
    assert len({advice(task)[-1] for task in tasks}) == len(tasks)


def test_no_slot_is_left_unfilled_and_nothing_is_cut_short():
    texts = [text for examples in EXAMPLES.values() for task in lines(examples) for text in advice(task)]
    assert [text for text in texts if re.search(r"[{}…]", text)] == []


@pytest.mark.parametrize(
    ("task", "words"),
    [
        ("The export hangs on Android 14", ["what it was waiting on", "Check it on Android 14 itself"]),
        ("The CLI ignores --output", ["differ only in `--output`", "`--output` gets as far as"]),
        ("pad() raises ValueError for an empty array", ["ended in the `ValueError`", "an absent one"]),
        ("Uploads over 10 MB are broken", ["well over 10 MB"]),
        ("Invitations should expire after 7 days", ["just before 7 days"]),
        ("The total is broken when a coupon is applied", ['Check it "when a coupon is applied"']),
        ("Blink the LED when the battery drops below 15%", ['happens "when the battery drops below 15%"']),
        ("Upgrade the shop from React 18 to 19", ["resolves to React 18", "removed after React 18"]),
        ("Safari bugs:\n- the player is broken", ["Check it on Safari"]),
        ("El cron se ejecuta dos veces, corrígelo", ["One trigger has its effect once"]),
        ("Portrait photos upload sideways, please fix", ["orientation tag"]),
        ("The second save overwrites the first. Use a revision number.", ["both are there"]),
    ],
)
def test_how_and_when_it_goes_wrong_are_both_used_with_the_tasks_own_names(task, words):
    assert [text for text in words if text not in " ".join(advice(task))] == []


@pytest.mark.parametrize(
    ("task", "unwanted"),
    [
        ("The music plays on after the headphones disconnect, fix it", "connection"),
        ("The replica crashes if the last segment is truncated", "checksum"),
        ("Add a crafting queue that refunds the materials", "cent"),
        ("Add a tooltip to the search box", "queries"),
        ("Add Open Graph metadata", "plotted"),
        ("Make the operator's image configurable", "parse"),
        ("Support NO_COLOR", "layout"),
        ("Publish an event when an order ships", "download"),
        ("Add replies and notify the author when one comes", "has gone out"),
        ("Run cargo publish --dry-run", "new version"),
        ("Why does the scheduler use locks instead of a queue?", "Reproduce"),
        ("Is the pool safe to use after a fork?", "access log"),
        ("Fix the warning about unreachable code", "down for everyone"),
        ("Hide slots that would overlap the buffer", "browser"),
        ("Release any buffer that is still queued", "download"),
        ("Fix the cash rounding being applied to refunds", "being"),
        ("The playbook restarts the proxy even when nothing changed", "since it last worked"),
        ("Drop the carousel", "listing"),
        ("The build is red. Get it green, and not by skipping the job", "vanish"),
    ],
)
def test_a_word_that_is_only_mentioned_does_not_choose_the_advice(task, unwanted):
    assert unwanted not in " ".join(advice(task))


def test_a_cause_in_the_context_is_tested_before_a_doubt_that_fits_any_fault():
    context = "The importer never closes the batch"
    assert f'"{context}" is the whole cause' in advice("Fix the import", context)[-2]
    assert "whole cause" not in advice("Fix the import", "We use Django")[-2]


@pytest.mark.parametrize("seed", range(60))
def test_any_mix_of_recognised_words_gets_a_bounded_answer_with_whole_markers(seed):
    rng = random.Random(seed)
    words = [*" ".join(EXAMPLES.values()).split(), *["when", "from", "[REDACTED:token]", "{when}", "`", '"'] * 40]
    texts = advice(" ".join(rng.choices(words, k=rng.randint(3, 40))))
    assert all(0 < len(text) <= 300 for text in texts)
    assert all(text.count("[REDACTED") == text.count("[REDACTED:token]") for text in texts)
