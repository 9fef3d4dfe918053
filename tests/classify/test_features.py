import pickle

import numpy as np
import pandas as pd
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import GridSearchCV
from sklearn.pipeline import FeatureUnion, Pipeline
from snowballstemmer.norwegian_stemmer import NorwegianStemmer

from norlex_core import (
    Entry,
    NorLexError,
    Polarity,
    SentimentStatistics,
    SentimentVector,
    Tfidf,
    score_texts,
)
from norlex_core.lexicon.lexicon import lexicon_of
from norlex_core.lexicon.source import Source
from norlex_core.text import WordClass, stop_words
from norlex_core.workspace import builtin
from tests.making import lexicon

WORDS = lexicon({"god": 2, "flott": 1, "dårlig": -3, "kjedelig": -0.5})
PAPERS_NEGATIONS = "ikke ikkje ei nei aldri neppe ingen inga intet inkje"


def named(transformer, texts, row=0):
    matrix = transformer.fit_transform(texts)
    values = matrix.toarray()[row] if hasattr(matrix, "toarray") else matrix[row]
    return {n: v for n, v in zip(transformer.get_feature_names_out(), values, strict=True) if v}


def part_of(corpus, split):
    _, rows, gold = corpus.labelled(split, "all")
    return corpus.texts.take(rows).to_pylist(), gold


@pytest.mark.parametrize("plain", [True, False])
@settings(max_examples=15)
@given(data=st.data())
def test_tfidf_is_scikit_learns_on_snowball_stems(plain, data):
    words = f"filmen filmer og en gode godt bøkene spennende {PAPERS_NEGATIONS}".split()
    texts = st.lists(st.lists(st.sampled_from(words)).map(" ".join), min_size=1, max_size=5)
    train, new = ["filmen", *data.draw(texts)], [*data.draw(texts), "usett"]
    dropped, stemmer = (
        stop_words("no") - set(PAPERS_NEGATIONS.split()),
        NorwegianStemmer(),
    )
    theirs = TfidfVectorizer(
        analyzer=lambda text: stemmer.stemWords([w for w in text.split() if w not in dropped]),
        sublinear_tf=not plain,
    ).fit(train)
    ours = Tfidf(plain=plain).fit(train)
    assert list(ours.get_feature_names_out()) == list(theirs.get_feature_names_out())
    assert ours.transform(new).toarray() == pytest.approx(theirs.transform(new).toarray(), abs=1e-6)


def test_a_stated_rating_is_no_feature():
    texts = ["Terningkast: 6. Flott", "svak terningkast", "film"]
    assert list(Tfidf().fit(texts).get_feature_names_out()) == ["film", "flott", "svak"]


def test_other_languages_get_their_own_stems_and_keep_their_negations():
    assert named(Tfidf("en"), ["The running was not amazing"]).keys() == {"run", "not", "amaz"}


def test_the_published_vector_has_tfidfs_columns_and_each_words_score():
    texts = ["Filmen er ikke god, men god musikk og dårlige vitser."]
    vector = SentimentVector(WORDS, plain=True)
    stem = NorwegianStemmer().stemWord("dårlige")
    assert named(vector, texts) == {"god": 2, stem: -3}
    assert list(vector.get_feature_names_out()) == list(Tfidf().fit(texts).get_feature_names_out())


def test_the_published_vector_follows_word_classes_and_has_no_adverbs():
    entries = (
        Entry("dyr", Polarity.NEGATIVE, word_class=WordClass.ADJECTIVE),
        Entry("dessverre", Polarity.NEGATIVE),
    )
    vector = SentimentVector(lexicon_of(Source("test", "import", entries)), plain=True)
    texts = ["Bilen er dessverre veldig dyr.", "Hesten er et dyr."]
    assert (named(vector, texts, 0), named(vector, texts, 1)) == ({"dyr": -1}, {})


def test_the_default_vector_sums_hits_and_turns_negated_ones():
    found = named(SentimentVector(WORDS, scale=1), ["Flott, flott, flott. Ikke god."])
    assert found == pytest.approx({"flott": 3 / 13**0.5, "god": -2 / 13**0.5})


def test_the_published_statistics():
    texts = ["God, god og flott, men dårlig og kjedelig.", "Ikke dårlig.", "Bordet.", ""]
    assert SentimentStatistics(WORDS, plain=True).fit_transform(texts).tolist() == [
        [-3, 2, 3, 2, 5, 3.5, 0],
        [-3, 0, 0, 1, 0, 3, 1],
        [0] * 7,
        [0] * 7,
    ]


def test_default_statistics_are_scaled_by_the_training_texts_alone(sample, seeds):
    (train, _), (dev, _) = part_of(sample, "train"), part_of(sample, "dev")
    statistics = SentimentStatistics(seeds, scale=2).fit(train)
    assert statistics.transform(train).mean(axis=0) == pytest.approx(0)
    assert statistics.transform(train).std(axis=0) == pytest.approx(2)
    assert statistics.transform(dev[:1])[0] == pytest.approx(statistics.transform(dev)[0])
    scores = [scored.score for scored in score_texts(dev, seeds)]
    unscaled = statistics.scaler_.inverse_transform(statistics.transform(dev) / 2)[:, -1]
    assert np.sign(unscaled.round(9)).tolist() == np.sign(scores).tolist()


@pytest.mark.parametrize("jobs", [1, 2])
def test_a_users_own_grid_search_finds_the_better_lexicon(sample, jobs):
    good, useless = builtin.lexicon("norlex-reviews"), lexicon({"bord": 1})
    steps = [
        ("tfidf", Tfidf()),
        ("sv", SentimentVector(useless)),
        ("ss", SentimentStatistics(useless)),
    ]
    pipeline = Pipeline(
        [("features", FeatureUnion(steps)), ("model", LogisticRegression(alpha=0.1))]
    )
    choices = {"features__ss__lexicon": [useless, good], "features__tfidf__min_df": [1, 2]}
    search = GridSearchCV(
        pipeline, choices, scoring="roc_auc", cv=2, n_jobs=jobs, error_score="raise"
    )
    texts, gold = part_of(sample, "train")
    search.fit(pd.Series(texts, range(7, len(texts) + 7)), gold)
    assert search.best_params_["features__ss__lexicon"] is good
    assert search.score(*part_of(sample, "dev")) > 0.8

    reloaded = pickle.loads(pickle.dumps(search.best_estimator_))
    assert reloaded.predict(np.array(["Flott og nydelig.", "Elendig og kjedelig."])).tolist() == [
        1,
        -1,
    ]
    assert len(reloaded[:-1].get_feature_names_out()) == reloaded[-1].coef_.shape[1]


@pytest.mark.parametrize(
    ("transformer", "texts", "message"),
    [
        (Tfidf(), "god film", "not a single text"),
        (Tfidf(), pd.DataFrame({"text": ["god"]}), "one column"),
        (Tfidf(), ["god", float("nan")], "Row 1 is not a text"),
        (Tfidf(), [], "no texts"),
        (Tfidf(), ["og i på"], "No word but stop words"),
        (SentimentVector("seeds"), ["god"], r"Workspace\(\).lexicon"),
        (SentimentStatistics(lexicon({})), ["god"], "no positive or negative entries"),
    ],
)
def test_mistakes_are_named(transformer, texts, message):
    with pytest.raises(NorLexError, match=message):
        transformer.fit(texts)
