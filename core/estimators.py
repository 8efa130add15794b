"""Any learner as a scikit-learn estimator, for pipelines and grid searches."""

from typing import Any, Self

import numpy as np
import pandas as pd
from sklearn.base import BaseEstimator, ClassifierMixin, RegressorMixin
from sklearn.utils.multiclass import check_classification_targets
from sklearn.utils.validation import (
    check_array,
    check_consistent_length,
    check_is_fitted,
    column_or_1d,
    validate_data,
)

from satsuma.core import text
from satsuma.core.arrays import Array, Floats
from satsuma.core.data.table import Table
from satsuma.core.learn.base import Learner


class _Estimator(BaseEstimator):  # type: ignore[misc]
    """The learner's settings are its parameters."""

    def __init__(self, learner: Learner) -> None:
        self.learner = learner

    def get_params(self, deep: bool = True) -> dict[str, Any]:
        return {"learner": self.learner, **(dict(self.learner.bare) if deep else {})}

    def set_params(self, **settings: Any) -> Self:
        self.learner = settings.pop("learner", self.learner)
        for name, value in settings.items():
            self.learner = self.learner.with_setting(name, value)
        return self

    def __sklearn_tags__(self) -> Any:
        tags = super().__sklearn_tags__()
        tags.input_tags.allow_nan = True
        return tags

    def _fit(self, x: Any, y: Any) -> Self:
        frame = self._frame(x, is_training=True)
        check_consistent_length(frame, y)
        target = text.unused_name("target", list(frame.columns))
        self.model_ = self.learner.fit(Table.from_frame(frame.assign(**{target: y}), target))
        return self

    def _estimate(self, x: Any) -> Floats:
        check_is_fitted(self)
        return self.model_.estimate(Table.from_frame(self._frame(x, is_training=False)))

    def _frame(self, x: Any, is_training: bool) -> pd.DataFrame:
        """A frame keeps its categories. Columns count by place, as everywhere in scikit-learn."""
        is_frame = isinstance(x, pd.DataFrame)
        checks = {} if is_frame else {"ensure_all_finite": "allow-nan", "dtype": np.float64}
        x = validate_data(self, x, reset=is_training, skip_check_array=is_frame, **checks)
        names = getattr(self, "feature_names_in_", [f"x{at}" for at in range(x.shape[1])])
        return pd.DataFrame(x).set_axis(list(names), axis="columns")


def _targets(y: Any, dtype: type | None) -> Array:
    column = column_or_1d(y, warn=True)
    return np.asarray(check_array(column, ensure_2d=False, dtype=dtype, input_name="y"))


class Classifier(ClassifierMixin, _Estimator):  # type: ignore[misc]
    def fit(self, X: Any, y: Any) -> Self:
        labels = _targets(y, None)
        check_classification_targets(labels)
        self.classes_, codes = np.unique(labels, return_inverse=True)
        return self._fit(X, pd.Categorical(codes))

    def predict_proba(self, X: Any) -> Floats:
        return self._estimate(X)

    def predict(self, X: Any) -> Array:
        likeliest = self._estimate(X).argmax(axis=1)
        return np.asarray(self.classes_[likeliest])


class Regressor(RegressorMixin, _Estimator):  # type: ignore[misc]
    def fit(self, X: Any, y: Any) -> Self:
        return self._fit(X, _targets(y, np.float64))

    def predict(self, X: Any) -> Floats:
        return self._estimate(X)
