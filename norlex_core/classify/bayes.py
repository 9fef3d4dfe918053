"""Gaussian naive Bayes on sparse rows. scikit-learn's needs them dense, which takes gigabytes."""

from typing import Any, Self

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_array

from norlex_core.classify.binary import BinaryClassifier, moments


class SparseGaussianNB(BinaryClassifier):
    """The same model as `GaussianNB`, for two classes."""

    def __init__(self, var_smoothing: float = 1e-9) -> None:
        self.var_smoothing = var_smoothing

    def fit(self, X: Any, y: Any) -> Self:
        rows, sides = self._checked(X, y)
        means, variances = np.stack([moments(rows[sides == side]) for side in (0, 1)], axis=1)
        self.class_prior_ = np.bincount(sides) / len(sides)
        overall = self.class_prior_ @ (variances + (means - self.class_prior_ @ means) ** 2)
        self.theta_, self.var_ = means, variances + self.var_smoothing * (overall.max() or 1)
        return self

    @property
    def coef_(self) -> NDArray[np.float64]:
        """The slopes that the log odds would have if the classes shared their variances."""
        return np.diff(self.theta_, axis=0) / self.var_.mean(axis=0)

    def _odds(self, rows: csr_array) -> NDArray[np.float64]:
        # −(x − μ)² / 2σ² is a constant, which every zero contributes, plus terms in x and x².
        rows, means, variances = rows.astype(np.float64), self.theta_, self.var_
        at_zero = np.diff(np.log(variances) + means**2 / variances, axis=0).sum() / -2
        slopes, curvatures = np.diff([means / variances, -0.5 / variances], axis=1)[:, 0]
        prior = np.diff(np.log(self.class_prior_))
        return prior + at_zero + rows @ slopes + rows.power(2) @ curvatures
