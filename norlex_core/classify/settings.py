"""What a grid of classifiers and feature sets can be asked for."""

from collections.abc import Collection, Iterable, Mapping
from typing import NamedTuple

from norlex_core.errors import NorLexError

FeatureSet = tuple[str, ...]

FEATURES = ("tfidf", "sv", "ss")
TFIDF_ALONE = ("tfidf",)
FEATURE_SETS = (
    TFIDF_ALONE,
    ("sv",),
    ("ss",),
    ("tfidf", "sv"),
    ("tfidf", "ss"),
    ("sv", "ss"),
    FEATURES,
)
CLASSIFIERS = ("nb", "lr", "svm", "mlp")
TITLES = {
    "tfidf": "TF-IDF",
    "sv": "SV",
    "ss": "SS",
    "nb": "Naive Bayes",
    "lr": "Logistic regression",
    "svm": "SVM",
    "mlp": "MLP",
}
RANDOM = "random"
SPLITS = ("dev", "test", RANDOM)


class Settings(NamedTuple):
    split: str = "dev"  # What is scored: a split of the corpus, or a random fifth.
    labels: str = "extreme"  # The paper's full corpus is "all", and its simplified one "clear".
    classifiers: tuple[str, ...] = CLASSIFIERS
    feature_sets: tuple[FeatureSet, ...] = FEATURE_SETS
    plain: bool = False  # As published.
    down_sample: bool = True
    seed: int = 0

    @classmethod
    def given(cls, chosen: Mapping[str, object]) -> Settings:
        """Checked, and in the paper's order. A feature set may be written `tfidf+ss`."""
        _check_known(chosen, cls._fields, "setting")
        given = cls(**chosen)  # type: ignore[arg-type]
        if given.split not in SPLITS:
            raise NorLexError(
                f"A classifier is scored on documents that it was not fitted on, so the split "
                f"{given.split!r} will not do. Choose {', '.join(SPLITS)}."
            )
        if not 0 <= given.seed < 2**32:
            raise NorLexError(f"The seed is {given.seed}; it must be from 0 to {2**32 - 1}.")
        classifiers = _check_known(_listed(given.classifiers), CLASSIFIERS, "classifier")
        sets = {_feature_set(one) for one in _listed(given.feature_sets)}
        if not classifiers or not sets or () in sets:
            raise NorLexError("Choose at least one classifier and one set of features.")
        ordered = tuple(one for one in FEATURE_SETS if one in sets)
        return given._replace(classifiers=classifiers, feature_sets=ordered)


def title_of(features: FeatureSet) -> str:
    return " + ".join(TITLES[name] for name in features)


def _listed(names: str | Iterable[str | FeatureSet]) -> list[str]:
    listed = names.split(",") if isinstance(names, str) else names
    return [(one if isinstance(one, str) else "+".join(one)).strip().lower() for one in listed]


def _feature_set(written: str) -> FeatureSet:
    names = [name.strip().replace("-", "") for name in written.split("+") if name]
    return _check_known(names, FEATURES, "feature")


def _check_known(names: Collection[str], known: tuple[str, ...], kind: str) -> tuple[str, ...]:
    for name in names:
        if name not in known:
            raise NorLexError(f"Unknown {kind} {name!r}. Choose {', '.join(known)}.")
    return tuple(name for name in known if name in names)
