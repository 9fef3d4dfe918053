"""What the two classifiers that NorLex brings to scikit-learn have in common."""

from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_array
from scipy.special import expit
from sklearn.base import BaseEstimator, ClassifierMixin
from sklearn.utils.validation import check_is_fitted, validate_data

from norlex_core.errors import NorLexError


class BinaryClassifier(ClassifierMixin, BaseEstimator):  # type: ignore[misc]
    """Two classes, and sparse rows that are never made dense."""

    def decision_function(self, X: Any) -> NDArray[np.float64]:
        """The log odds of the second class."""
        check_is_fitted(self)
        return self._odds(csr_array(validate_data(self, X, accept_sparse="csr", reset=False)))

    def predict(self, X: Any) -> NDArray[Any]:
        is_second = self.decision_function(X) > 0
        return self.classes_[is_second.astype(np.intp)]

    def predict_proba(self, X: Any) -> NDArray[np.float64]:
        return expit(self.decision_function(X)[:, None] * [-1, 1])

    def __sklearn_tags__(self) -> Any:
        tags = super().__sklearn_tags__()
        tags.input_tags.sparse, tags.classifier_tags.multi_class = True, False
        return tags

    def _checked(self, X: Any, y: Any) -> tuple[csr_array, NDArray[np.intp]]:
        """The rows, and their classes as 0 and 1."""
        X, y = validate_data(self, X, y, accept_sparse="csr")
        self.classes_, sides = np.unique(y, return_inverse=True)
        if len(self.classes_) != 2:
            raise NorLexError(f"This classifier takes 2 classes, not {len(self.classes_)}.")
        return csr_array(X), sides

    def _odds(self, rows: csr_array) -> NDArray[np.float64]:
        raise NotImplementedError


def moments(rows: csr_array) -> tuple[NDArray[np.float64], NDArray[np.float64]]:
    """Each column's mean and variance."""
    count, width = rows.shape
    means = np.bincount(rows.indices, rows.data, width) / count
    squares = np.bincount(rows.indices, (rows.data - means[rows.indices]) ** 2, width)
    zeros = count - np.bincount(rows.indices, minlength=width)
    return means, (squares + zeros * means**2) / count
