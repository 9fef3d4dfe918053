import pytest
import simplemma
from threadpoolctl import threadpool_limits

from assets.scripts.tagger.learning import needed_for, train
from assets.scripts.tagger.saving import save_tagger
from assets.scripts.tagger.treebank import STANDARDS, read_treebank, spellings_in, words_in
from norlex_core.text import WordClass, analyse_split
from norlex_core.text.accuracy import measure
from norlex_core.text.norwegian.tagger import load_tagger
from norlex_core.text.stream import stream_of_sentences


@pytest.mark.parametrize(("standard", "code"), [("bokmaal", "nb"), ("nynorsk", "nn")])
def test_beats_simplemma_on_unseen_text(treebank_folder, standard, code):
    texts = read_treebank(treebank_folder, standard, "test")
    words = [word for word in words_in(texts) if word.word_class != WordClass.PUNCTUATION]
    wrong = sum(simplemma.lemmatize(word.spelling, code).lower() != word.lemma for word in words)
    accuracy = measure(analyse_split(spellings_in(texts)), texts)
    assert 1 - accuracy.lemmas < 0.7 * wrong / len(words)
    assert accuracy.classes > 0.955
    assert min(accuracy.name_precision, accuracy.name_recall) > 0.95


def test_learning_is_repeatable_and_survives_storage(treebank_folder, tmp_path, monkeypatch):
    monkeypatch.setattr("assets.scripts.tagger.learning.FOLDS", 2)
    treebanks = [read_treebank(treebank_folder, standard, "dev") for standard in STANDARDS]
    unseen = treebanks[0][10:11]
    vocabulary = needed_for(word.form for word in words_in(unseen))
    for name in ("first", "second"):
        with threadpool_limits(1):  # On a busy machine, BLAS threads make it many times slower.
            tagger = train([texts[:4] for texts in treebanks], vocabulary)
        save_tagger(tagger, tmp_path / name)
    assert (tmp_path / "first").read_bytes() == (tmp_path / "second").read_bytes()

    stream = stream_of_sentences(spellings_in(unseen))
    accuracy = measure(load_tagger(tmp_path / "first").tag(stream), unseen)
    assert accuracy == measure(tagger.tag(stream), unseen)
    assert accuracy.classes > 0.85
