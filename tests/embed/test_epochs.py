from dataclasses import replace

import numpy as np
import pytest

from norlex_core.embed import epochs
from norlex_core.embed.epochs import rankings
from norlex_core.embed.finetuning import FineTuning, fine_tune
from norlex_core.errors import NorLexError
from norlex_core.workspace import builtin
from norlex_core.workspace.imports import add_vectors

QUICK = FineTuning(
    frozen_epochs=1, filter_sizes=(1,), filters=8, epochs=4, optimiser="adam", learning_rate=0.02
)


def test_a_snapshot_is_the_model_of_a_run_that_ended_there(reviews, vectors, workspace):
    add_vectors(workspace, fine_tune(reviews, vectors, "long", QUICK), "")
    found = rankings(workspace.vectors("long"), "god")
    assert list(found) == [0, 2, 3, 4]
    for epoch, similarities in found.items():
        model = fine_tune(reviews, vectors, "t", QUICK._replace(epochs=epoch)) if epoch else vectors
        assert similarities == pytest.approx(dict(model.most_similar("god", 99)), abs=0.01)
        assert list(similarities.values()) == sorted(similarities.values(), reverse=True)
    assert found[4] != pytest.approx(found[2], abs=0.02)


@pytest.mark.parametrize(
    ("change", "kept"),
    [
        ({"epochs": 8}, [0, 4, 7, 8]),
        ({"epochs": 7}, [0, 3, 5, 7]),
        ({"epochs": 99, "stop_loss": 10, "patience": 2}, [0, 3]),
        ({"mode": "static"}, [0]),
    ],
)
def test_a_long_run_keeps_few_epochs_and_its_last(reviews, vectors, monkeypatch, change, kept):
    monkeypatch.setattr(epochs, "MAX_SNAPSHOTS", 3)
    tuned = fine_tune(reviews, vectors, "t", QUICK._replace(**change))
    assert list(rankings(tuned, "god")) == kept


def test_with_unit_length_the_lengths_change_no_direction(reviews, vectors):
    settings = QUICK._replace(unit_length=True)
    longer = replace(vectors, lengths=vectors.lengths * 8)
    one, other = (fine_tune(reviews, parent, "t", settings) for parent in (vectors, longer))
    np.testing.assert_allclose(one.unit, other.unit, atol=1e-4)
    np.testing.assert_allclose(8 * one.lengths, other.lengths, rtol=1e-4)
    assert (one.unit[-1] == vectors.unit[-1]).all()
    assert abs(fine_tune(reviews, longer, "t", QUICK).unit - other.unit).max() > 0.05


def test_what_cannot_be_followed_is_named(vectors, workspace):
    add_vectors(workspace, vectors, "")
    with pytest.raises(NorLexError, match="no record of their epochs"):
        rankings(workspace.vectors("parent"), "god")
    tuned = builtin.vectors("norec-cnn")
    with pytest.raises(NorLexError, match="10,000 commonest"):
        rankings(tuned, "elskverdig")
    with pytest.raises(NorLexError, match="lack 'xqzw'"):
        rankings(tuned, "xqzw")


def test_the_built_in_epochs_lead_from_norec_to_norec_cnn(norec_vectors):
    tuned = builtin.vectors("norec-cnn")
    first, *_, last = rankings(tuned, "gode").values()
    for model, similarities in (norec_vectors, first), (tuned, last):
        cosines = (
            model.unit[[model.rows[word] for word in similarities]] @ model.unit[model.rows["god"]]
        )
        np.testing.assert_allclose(list(similarities.values()), cosines, atol=0.01)
    assert list(first).index("dårlig") < 10 < list(last).index("dårlig")
    assert "lexicon" not in tuned.origin
    assert {record.corpus for record in tuned.learned_from} == {"norec", "norec_sentence"}
