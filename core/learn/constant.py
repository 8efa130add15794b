"""The baseline, which looks at no feature."""

import numpy as np

from satsuma.core.arrays import Floats
from satsuma.core.data.statistics import mean_and_deviation
from satsuma.core.data.table import Table
from satsuma.core.learn.base import Learner, Model


class ConstantModel(Model):
    def __init__(self, data: Table) -> None:
        super().__init__(data)
        cells = data[self.target.name]
        self.value = np.asarray(
            np.bincount(cells, minlength=len(self.classes)) / len(cells)
            if self.classes
            else mean_and_deviation(cells)[0]
        )
        """The classes' shares, or the mean."""

    @property
    def answer(self) -> str:
        return self.target.show(self.value.argmax() if self.classes else self.value, 4)

    def estimate_prepared(self, table: Table) -> Floats:
        return np.full((len(table), *self.value.shape), self.value)


class ConstantLearner(Learner):
    def fit(self, table: Table) -> ConstantModel:
        return ConstantModel(table.labelled())
