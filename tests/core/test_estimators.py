import numpy as np
import pytest
from sklearn.datasets import load_wine
from sklearn.model_selection import GridSearchCV, cross_val_score
from sklearn.neighbors import KNeighborsClassifier
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler
from sklearn.utils.estimator_checks import check_estimator

from satsuma.core import ForestLearner, KNNLearner, Preprocessor, Scale, TreeLearner, load_dataset
from satsuma.core.estimators import Classifier, Regressor


@pytest.mark.parametrize("kind", [Classifier, Regressor])
def test_the_checks_of_scikit_learn_pass(kind):
    done = check_estimator(kind(TreeLearner()), on_fail=None, on_skip=None)
    assert len(done) > 40
    assert {c["check_name"]: c["exception"] for c in done if c["status"] == "failed"} == {}


def test_a_grid_search_over_a_pipeline_matches_their_own():
    x, y = load_wine(return_X_y=True)
    ours = GridSearchCV(
        make_pipeline(StandardScaler(), Classifier(KNNLearner(scale=False))),
        {"classifier__k": np.array([1, 7, 15])},
    )
    theirs = GridSearchCV(
        make_pipeline(StandardScaler(), KNeighborsClassifier()),
        {"kneighborsclassifier__n_neighbors": [1, 7, 15]},
    )
    found = [search.fit(x, y).cv_results_["mean_test_score"] for search in (ours, theirs)]
    np.testing.assert_allclose(*found)


def test_a_frame_keeps_its_categories_gaps_and_class_names():
    table = load_dataset("penguins")
    x = table.to_frame().drop(columns="species")[[feature.name for feature in table.features]]
    y = table.to_frame()["species"].astype(str)
    fitted = Classifier(TreeLearner()).fit(x, y)
    assert fitted.predict(x).tolist() == TreeLearner().fit(table).predict(table).tolist()
    assert cross_val_score(Classifier(ForestLearner(trees=20)), x, y).mean() > 0.95


def test_a_setting_reaches_the_learner_behind_a_preprocessor():
    learner = KNNLearner().after(Preprocessor(steps=[Scale()]))
    changed = Classifier(learner).set_params(k=3)
    assert changed.learner == KNNLearner(k=3).after(Preprocessor(steps=[Scale()]))
    with pytest.raises(ValueError, match="depth"):
        changed.set_params(depth=3)
