"""Random work by two curators, each with their own connection, against a plain model."""

import random
from dataclasses import dataclass, field
from typing import NamedTuple

import pytest

from norlex_core import Decision, Polarity, Workspace
from norlex_core.lexicon.entry import Entry
from norlex_core.lexicon.lexicon import Lexicon, lexicon_of
from norlex_core.lexicon.source import Source
from norlex_core.workspace import bundles, versions

NAME = "ours"
WORDS = ["god", "fin", "svak", "tung", "rar"]
SIDES = [Polarity.POSITIVE, Polarity.NEGATIVE]


class Said(NamedTuple):
    word: str
    side: str | None
    note: str
    who: str
    is_apart: bool = False


@dataclass(eq=False)
class Step:
    """It adds runs and what was said, or with `is_whole` puts them in the place of all else."""

    who: str
    runs: dict = field(default_factory=dict)  # Each method's words, with their sides.
    said: list = field(default_factory=list)
    is_whole: bool = False
    is_undone: bool = False


class Model:
    def __init__(self, runs):
        self.steps = [Step("", runs, is_whole=True)]
        self.undone = {"Kari": [], "Ola": []}
        self.latest = None  # The log's last line, if that is a step.

    def add(self, step):
        self.steps.append(step)
        self.undone[step.who], self.latest = [], step

    def since_start(self):
        starts = [n for n, step in enumerate(self.steps) if step.is_whole and not step.is_undone]
        return self.steps[starts[-1] :]

    def next_step(self, who, is_redo):
        live = self.since_start()
        own = self.undone[who] if is_redo else [s for s in live if s.who == who and not s.is_undone]
        return next((step for step in reversed(own) if step in live), None)

    def contents(self):
        standing = [step for step in self.since_start() if not step.is_undone]
        runs = {method: run for step in standing for method, run in step.runs.items()}
        return runs, [said for step in standing for said in step.said]

    def entries(self):
        runs, all_said = self.contents()
        sides, notes, judges = {}, {}, {}
        for run in runs.values():
            for word, side in run.items():
                sides[word] = side if sides.get(word, side) == side else "conflict"
        for word, side, note, who, is_apart in all_said:
            sides.setdefault(word, "unsure")
            if side and not (is_apart and judges.get(word, who) != who):
                sides[word], judges[word] = side, who
            notes[word] = note or notes.get(word, "")
        return {word: (side, notes.get(word, "")) for word, side in sides.items()}


def entries_of(lexicon):
    return {entry.spelling: (entry.polarity, entry.note) for entry in lexicon}


class Team:
    """Each action is done to the workspace and to the model. It returns its preview, if any."""

    def __init__(self, home, seed):
        self.chance = random.Random(seed)
        self.workspaces = [Workspace(home, who) for who in ("Kari", "Ola")]
        self.first, made = self.run()
        self.workspaces[0].save(made, NAME)
        self.model, self.versions, self.summaries = Model(self.first), {}, {}

    def run(self):
        method = self.chance.choice(["potts", "so-pmi"])
        words = {word: self.chance.choice(SIDES) for word in self.chance.sample(WORDS, 3)}
        entries = tuple(Entry(word, side) for word, side in words.items())
        # Two methods may give their runs one name.
        return {method: words}, lexicon_of(Source(self.chance.choice("ab"), method, entries))

    def log(self, own, **parts):
        self.model.add(step := Step(own.who, **parts))
        self.summaries[step] = own.lexicons.history(NAME).events[-1].summary

    def edit(self, own):
        side = self.chance.choice([*SIDES, Polarity.NEUTRAL, None])
        note = "" if side else self.chance.choice(["irony", "rare"])
        words = self.chance.sample(WORDS, self.chance.randint(1, 2))
        decisions = [Decision(word, side, note=note) for word in words]
        preview, said = (
            own.lexicon(NAME).decide(*decisions),
            [Said(w, side, note, own.who) for w in words],
        )
        for _ in range(self.chance.randint(1, 2)):  # A double click, now and then.
            own.decide(NAME, decisions)
        if not (latest := self.model.latest) or latest.is_whole or latest.said != said:
            self.log(own, said=said)
        return preview

    def answer(self, own):
        word, side = self.chance.choice(WORDS), self.chance.choice(SIDES)
        own.answer(NAME, Decision(word, side))
        self.log(own, said=[Said(word, side, "", own.who, is_apart=True)])

    def update(self, own):
        runs, made = self.run()
        preview = own.lexicon(NAME).updated(made)
        own.save(made, NAME, update=True)
        self.log(own, runs=runs)
        return preview

    def replace(self, own):
        runs, made = self.run()
        own.save(made, NAME, replace=True)
        self.log(own, runs=runs, is_whole=True)
        return made

    def merge(self, own):
        word, side = self.chance.choice(WORDS), self.chance.choice(SIDES)
        theirs = Decision(word, side, who="Per", at=f"2026-{len(self.model.steps):06}")
        for _ in range(2):
            bundles.merge_bundle(own, NAME, Lexicon("theirs", decisions=(theirs,)))
        self.log(own, said=[Said(word, side, "", "Per", is_apart=True)])

    def keep_version(self, own):
        version = f"v{len(self.versions)}"
        versions.save_version(own, NAME, version)
        self.versions[version], self.model.latest = self.model.contents(), None

    def restore(self, own):
        if not self.versions:
            return None
        version = self.chance.choice(list(self.versions))
        versions.restore_version(own, NAME, version)
        runs, said = self.versions[version]
        self.log(own, runs=runs, said=said, is_whole=True)
        return own.lexicon(f"{NAME}@{version}")

    def reset(self, own):
        own.lexicons.reset(NAME, own.who)
        self.log(own, runs=self.first, is_whole=True)

    def undo(self, own, is_redo=False):
        history, step = own.lexicons.history(NAME), self.model.next_step(own.who, is_redo)
        announced = history.to_redo(own.who) if is_redo else history.to_undo(own.who)
        assert (announced and announced.summary) == self.summaries.get(step)
        if step:
            move = own.lexicons.redo if is_redo else own.lexicons.undo
            assert [move(NAME, own.who, announced.id) for _ in range(2)] == [announced, None]
            step.is_undone, self.model.latest = not is_redo, None
            undone = self.model.undone[own.who]
            (undone.remove if is_redo else undone.append)(step)

    def redo(self, own):
        self.undo(own, is_redo=True)


ACTIONS = {
    Team.edit: 5,
    Team.answer: 2,
    Team.update: 2,
    Team.replace: 1,
    Team.merge: 1,
    Team.keep_version: 1,
    Team.restore: 1,
    Team.reset: 0.5,
    Team.undo: 7,
    Team.redo: 4,
}


@pytest.mark.parametrize("seed", range(6))
def test_what_is_stored_is_what_was_previewed_and_undo_does_what_it_announced(tmp_path, seed):
    team, before = Team(tmp_path, seed), None
    for action in team.chance.choices(list(ACTIONS), list(ACTIONS.values()), k=120):
        own = team.chance.choice(team.workspaces)
        earlier, last_change = team.model.entries(), own.lexicons.history(NAME).last_change
        preview = action(team, own)
        expected = team.model.entries()
        assert entries_of(own.lexicon(NAME)) == expected
        assert preview is None or entries_of(preview) == expected
        if own.lexicons.history(NAME).last_change != last_change:
            before = earlier
        reader = team.chance.choice([*team.workspaces, Workspace(tmp_path)])
        assert entries_of(reader.lexicon(NAME)) == expected
        found = versions.before_last_edit(reader, NAME)
        assert (None if found is None else entries_of(found)) == before
