"""Nothing is lost. `make stress` runs these at full size."""

import json
import os
import random
import subprocess
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

import numpy as np
import psutil
from playwright.sync_api import expect

from norlex_core import Decision, Polarity, Workspace
from norlex_core.paths import ASSETS
from norlex_core.workspace.jobs.jobs import Jobs, State
from tests.browser.driving import NORLEX, VERDICTS, WATCH, Server, visit
from tests.making import lexicon

KILLS, SESSIONS = (100, 20) if os.environ.get("NORLEX_STRESS") else (3, 4)


def with_unsure_words(workspace, name, words):
    workspace.save(lexicon({"god": 1, "svak": -1}), name)
    workspace.decide(name, [Decision(word, Polarity.UNSURE) for word in words])


def start_review(page, server, name):
    visit(page, f"{server.url}/curate?lexicon={name}&corpus=sample&curate=Review&queue=Unsure")
    page.locator(".headword").evaluate(WATCH)


def answers(page):
    return {word: VERDICTS[key] for key, word in page.evaluate("seen") if word}


def start_jobs(workspace, number):
    jobs, path = Jobs(workspace), str(ASSETS / "sample.jsonl")
    jobs.start("Import", "import", {"kind": "corpus", "path": path, "name": f"c{number}"})
    settings = {"epochs": 20, "dimensions": 20}
    recipe = {"name": f"v{number}", "method": "word2vec", "corpora": ["sample"]}
    jobs.start("Train", "train", recipe | {"settings": settings})


def kill_jobs(workspace):
    for (pid,) in workspace.database.rows("SELECT pid FROM jobs WHERE state = 'running'"):
        with suppress(psutil.NoSuchProcess):
            psutil.Process(pid).kill()
            psutil.Process(pid).wait()


def test_a_killed_server_keeps_every_decision_shown_as_saved(
    browser, workspace, sample, norec_vectors
):
    words = [word for word in norec_vectors.words[3000:] if word.isalpha()][: 60 * KILLS]
    with_unsure_words(workspace, "mine", words)
    chance, server, saved, ends = random.Random(0), Server(workspace.home), {}, Counter()
    for number in range(KILLS):
        with browser.new_context() as context:  # A new one, so that nothing is sent again.
            try:
                start_review(page := context.new_page(), server.start(), "mine")
                start_jobs(workspace, number)
                keys = chance.choices("pnx", k=chance.randint(1, 60))
                page.keyboard.type("".join(keys), delay=chance.uniform(30, 80))
            finally:
                server.kill()
                kill_jobs(workspace)
            waiting = json.loads(page.evaluate("sessionStorage.getItem('norlex unsaved')"))
            unsaved = {json.loads(answer["key"])[2] for answer in waiting}
            saved |= {word: said for word, said in answers(page).items() if word not in unsaved}

        reopened = Workspace()
        assert reopened.database.rows("PRAGMA integrity_check") == [("ok",)]
        stored = {entry.spelling: entry.polarity for entry in reopened.lexicon("mine")}
        assert saved.items() <= stored.items()
        if f"c{number}" in reopened.names("corpus"):
            assert (reopened.corpus(f"c{number}").index.counts != sample.index.counts).nnz == 0
        if f"v{number}" in reopened.names("vectors"):
            assert np.isfinite(reopened.vectors(f"v{number}").unit).all()
        for job in (jobs := Jobs(reopened)).all():
            assert job.state == State.FINISHED or "process" in job.step, job.step
            ends[f"{job.title} {job.state}"] += 1
            jobs.dismiss(job.id)
    assert saved
    print(f"{len(saved):,} decisions shown as saved; jobs: {dict(ends)}")


def test_many_sessions_and_the_command_line_at_once(browser, server, workspace, write):
    # Two sessions share each lexicon, and the command line writes to the first.
    names = [f"list{number // 2}" for number in range(SESSIONS)]
    for name in set(names):
        with_unsure_words(workspace, name, [f"ord{number}" for number in range(60)])

    def decide(number):
        file = write(f"{number}.csv", f"term,polarity\nkommando{number},positive\n")
        subprocess.run([*NORLEX, "decide", names[0], file], check=True, capture_output=True)

    pages = []
    try:
        for number, name in enumerate(names):
            context = browser.new_context()
            context.add_cookies([{"name": "norlex_name", "value": f"c{number}", "url": server.url}])
            pages.append(context.new_page())
            start_review(pages[-1], server, name)
        with ThreadPoolExecutor(2) as pool:
            commands = pool.map(decide, range(SESSIONS))
            for key in "pnxppnnxpn":
                for page in pages:
                    page.keyboard.press(key)
            list(commands)

        for number, (page, name) in enumerate(zip(pages, names, strict=True)):
            expect(page.locator(".status")).to_contain_text("All saved")
            expect(page.get_by_role("combobox", name="Lexicon")).to_have_value(name)
            assert not page.locator(".norlex-notice.error, [data-testid=stException]").count()
            own = [d[:2] for d in workspace.lexicon(name).decisions if d.who == f"c{number}"]
            assert own == list(answers(page).items())
            assert len(own) == 10
    finally:
        for page in pages:
            page.context.close()
    listed = {entry.spelling for entry in workspace.lexicon(names[0]).on(Polarity.POSITIVE)}
    assert {f"kommando{number}" for number in range(SESSIONS)} <= listed
