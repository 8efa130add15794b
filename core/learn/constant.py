"""The baseline, which looks at no feature."""

from typing import Any

import numpy as np

from satsuma.core.arrays import Floats
from satsuma.core.data.statistics import mean_and_deviation
from satsuma.core.data.table import Table
from satsuma.core.learn.base import Learner, Model


class ConstantModel(Model):
    title = "Constant"

    def __init__(self, data: Table, value: Floats) -> None:
        super().__init__(data)
        self.value = value
        """The classes' shares, or the mean."""

    @classmethod
    def of(cls, data: Table) -> "ConstantModel":
        target = data.require_target()
        cells = data[target.name]
        if target.is_categorical:
            return cls(data, np.bincount(cells, minlength=len(target.values)) / len(cells))
        return cls(data, np.asarray(mean_and_deviation(cells)[0]))

    def _summarise(self) -> dict[str, Any]:
        return {"always": self.answer}

    @property
    def answer(self) -> str:
        return self.target.show(self.value.argmax() if self.classes else self.value, 4)

    def estimate_prepared(self, table: Table) -> Floats:
        return np.full((len(table), *self.value.shape), self.value)


class ConstantLearner(Learner):
    def fit(self, table: Table) -> ConstantModel:
        return ConstantModel.of(table.labelled())
