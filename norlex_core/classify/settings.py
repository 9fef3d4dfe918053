"""What a grid of classifiers and feature sets can be asked for."""

from collections.abc import Iterable, Mapping
from typing import Annotated, Any, Literal, NamedTuple

from norlex_core.errors import NorLexError
from norlex_core.labels import DEFAULT_SCHEME, Labels
from norlex_core.settings import MAX_SEED, About, with_changes

FEATURES = {"tfidf": "TF-IDF", "sv": "SV", "ss": "SS"}
CLASSIFIERS = {"nb": "Naive Bayes", "lr": "Logistic regression", "svm": "SVM", "mlp": "MLP"}
TITLES = FEATURES | CLASSIFIERS
TFIDF_ALONE, ALL_FEATURES = "tfidf", "tfidf+sv+ss"
FEATURE_SETS = (TFIDF_ALONE, "sv", "ss", "tfidf+sv", "tfidf+ss", "sv+ss", ALL_FEATURES)
RANDOM = "random"


class GridSettings(NamedTuple):
    split: Annotated[
        Literal["dev", "random", "test"], About("Score on", "The paper scores a random fifth.")
    ] = "dev"
    labels: Labels = DEFAULT_SCHEME
    classifiers: Annotated[
        tuple[str, ...], About("Classifiers", "Once for each.", option="--classifier")
    ] = tuple(CLASSIFIERS)
    feature_sets: Annotated[
        tuple[str, ...], About("Sets of features", "Once for each.", option="--features")
    ] = FEATURE_SETS
    seed: Annotated[int, About("Random seed", "For all that is drawn.", 0, MAX_SEED)] = 0
    plain: Annotated[bool, About("As published", "The paper's features, unscaled.")] = False
    down_sample: Annotated[bool, About("Down-sample", "Evens out the training classes.")] = True

    @classmethod
    def given(cls, chosen: Mapping[str, Any]) -> GridSettings:
        """Checked, and in the paper's order. A list may be written `tfidf,tfidf+ss`."""
        classifiers = _known(_listed(chosen.get("classifiers", CLASSIFIERS)), CLASSIFIERS)
        sets = {feature_set(one) for one in _listed(chosen.get("feature_sets", FEATURE_SETS))}
        if not classifiers or not sets:
            raise NorLexError("Choose at least one classifier and one set of features.")
        lists = {"classifiers": classifiers, "feature_sets": sorted(sets, key=FEATURE_SETS.index)}
        return with_changes(cls(), {**chosen, **lists})


def feature_set(features: str | Iterable[str]) -> str:
    """One of `FEATURE_SETS`, from such as `SS + TF-IDF` or `("tfidf", "ss")`."""
    names = features.split("+") if isinstance(features, str) else features
    return "+".join(_known([name.replace("-", "") for name in names], FEATURES))


def title_of(features: str) -> str:
    return " + ".join(TITLES[name] for name in features.split("+"))


def _listed(names: str | Iterable[str | Iterable[str]]) -> list[str]:
    listed = [names] if isinstance(names, str) else names
    written = (one if isinstance(one, str) else "+".join(one) for one in listed)
    return [name for one in written for name in one.split(",")]


def _known(names: Iterable[str], known: Mapping[str, str]) -> list[str]:
    asked = {name.strip().lower() for name in names}
    if unknown := asked - known.keys():
        raise NorLexError(f"{min(unknown)!r} is unknown. Choose {', '.join(known)}.")
    return [name for name in known if name in asked]
