{
  "format": "satsuma-workflow",
  "version": 1,
  "nodes": [
    {
      "id": "penguins",
      "widget": "datasets",
      "settings": {"name": "penguins"},
      "position": [0.0, 1148.0]
    },
    {
      "id": "marks",
      "widget": "file",
      "settings": {
        "sheet": null,
        "header_row": null,
        "separator": null,
        "encoding": null,
        "target": null,
        "columns": {"hours": {"name": "study"}},
        "answers": {},
        "path": null,
        "embedded": {
          "name": "pasted table",
          "content": "H4sIAAAAAAAAA/NNLMou5uLKS8xNtc7ILy0qti5ILC5OTeFyzEu0NtQxtc7L53LKtzYC0c6V1hZAkcrUYi6XTGtL60ggAwAUKQCOQAAAAA=="
        }
      },
      "position": [0.0, 2468.0]
    },
    {
      "id": "curve",
      "widget": "generate_data",
      "settings": {
        "shape": "curve",
        "rows": 40,
        "noise": null,
        "classes": 3,
        "features": 1000,
        "seed": 3
      },
      "position": [0.0, 2588.0]
    },
    {
      "id": "painted",
      "widget": "paint_data",
      "settings": {
        "predict": "classes",
        "points": [
          [0.1, 0.2, "A"],
          [0.2, 0.1, "A"],
          [0.8, 0.7, "B"],
          [0.9, 0.9, "B"],
          [0.5, 0.4, "C"]
        ]
      },
      "position": [0.0, 2768.0]
    },
    {
      "id": "row",
      "widget": "create_instance",
      "settings": {"values": {"bill_length_mm": 50, "island": "Dream", "sex": null}},
      "position": [220.0, 68.0]
    },
    {
      "id": "statistics",
      "widget": "column_statistics",
      "settings": {"color": null},
      "position": [220.0, 188.0]
    },
    {
      "id": "table",
      "widget": "data_table",
      "settings": {
        "sort_by": "body_mass_g",
        "descending": true,
        "selection": [[3, 20], [200, 210]]
      },
      "position": [220.0, 308.0]
    },
    {
      "id": "keep",
      "widget": "save_data",
      "settings": {"format": "csv"},
      "position": [220.0, 428.0]
    },
    {
      "id": "columns",
      "widget": "select_columns",
      "settings": {"target": "body_mass_g", "roles": {"island": "meta", "year": "ignored"}},
      "position": [220.0, 548.0]
    },
    {
      "id": "rows",
      "widget": "select_rows",
      "settings": {
        "conditions": [
          {"column": "island", "values": ["Dream"]},
          {
            "join": "or",
            "column": "bill_length_mm",
            "test": "between",
            "value": "40",
            "upper": "45"
          }
        ]
      },
      "position": [220.0, 668.0]
    },
    {
      "id": "edited",
      "widget": "edit_columns",
      "settings": {
        "columns": {
          "year": {"kind": "categorical"},
          "island": {"name": "home", "categories": {"Dream": "Biscoe"}}
        }
      },
      "position": [220.0, 788.0]
    },
    {
      "id": "ratio",
      "widget": "formula",
      "settings": {"name": "ratio", "formula": "bill_length_mm / bill_depth_mm"},
      "position": [220.0, 908.0]
    },
    {
      "id": "steps",
      "widget": "preprocess",
      "settings": {
        "steps": [
          {"step": "impute", "method": "median"},
          {"step": "one_hot"},
          {"step": "scale"},
          {"step": "keep_best", "keep": 6}
        ]
      },
      "position": [220.0, 1028.0]
    },
    {
      "id": "joined",
      "widget": "concatenate",
      "settings": {"columns": "all", "source": true},
      "position": [440.0, 389.0]
    },
    {
      "id": "noisy",
      "widget": "add_noise",
      "settings": {
        "flip": 0.2,
        "irrelevant": 2,
        "blank": 0.1,
        "shift": 1,
        "shifted": null,
        "seed": 4
      },
      "position": [220.0, 1148.0]
    },
    {
      "id": "split",
      "widget": "data_sampler",
      "settings": {
        "replicable": true,
        "seed": 1,
        "method": "proportion",
        "proportion": 0.6,
        "size": 10,
        "folds": 10,
        "fold": 1,
        "stratify": true
      },
      "position": [220.0, 1268.0]
    },
    {
      "id": "shuffled",
      "widget": "randomize",
      "settings": {
        "replicable": true,
        "seed": 2,
        "target": true,
        "features": true,
        "fraction": 0.5
      },
      "position": [220.0, 1388.0]
    },
    {
      "id": "rank",
      "widget": "rank",
      "settings": {"sort_by": "info_gain", "method": "best_cut", "keep": 3, "picked": null},
      "position": [220.0, 1508.0]
    },
    {
      "id": "pca",
      "widget": "pca",
      "settings": {"components": 3, "scale": true},
      "position": [220.0, 1628.0]
    },
    {
      "id": "means",
      "widget": "k_means",
      "settings": {"clusters": 4, "scale": true, "seed": 0},
      "position": [220.0, 1748.0]
    },
    {
      "id": "dendrogram",
      "widget": "hierarchical_clustering",
      "settings": {"clusters": 3, "linkage": "average", "scale": true},
      "position": [220.0, 1868.0]
    },
    {
      "id": "correlations",
      "widget": "correlations",
      "settings": {"method": "spearman", "column": "body_mass_g"},
      "position": [220.0, 1988.0]
    },
    {
      "id": "scatter",
      "widget": "scatter_plot",
      "settings": {
        "x": null,
        "y": null,
        "color": null,
        "shape": null,
        "size": null,
        "jitter": 0.0,
        "true_rule": true,
        "suggest": true,
        "selection": [
          {
            "x": {"column": "bill_length_mm"},
            "y": {"column": "bill_depth_mm"},
            "points": [[30, 16], [42, 16], [42, 22], [30, 22]]
          }
        ]
      },
      "position": [440.0, 269.0]
    },
    {
      "id": "bars",
      "widget": "distributions",
      "settings": {
        "column": "body_mass_g",
        "split_by": null,
        "selection": [
          {
            "column": "body_mass_g",
            "split_by": "species",
            "group": "Gentoo",
            "value": [5000, 5500]
          }
        ],
        "style": "side_by_side",
        "bins": 12
      },
      "position": [220.0, 2108.0]
    },
    {
      "id": "boxes",
      "widget": "box_plot",
      "settings": {
        "column": "bill_depth_mm",
        "split_by": null,
        "selection": [
          {
            "column": "bill_depth_mm",
            "split_by": "species",
            "group": "Adelie",
            "value": "high"
          }
        ]
      },
      "position": [220.0, 2228.0]
    },
    {
      "id": "tree",
      "widget": "tree",
      "settings": {
        "criterion": "entropy",
        "binary": true,
        "min_leaf": 2,
        "min_split": 5,
        "max_depth": 4,
        "stop_at_majority": 0.95,
        "prune": "none"
      },
      "position": [440.0, 989.0]
    },
    {
      "id": "forest",
      "widget": "random_forest",
      "settings": {
        "trees": 10,
        "features": null,
        "max_depth": null,
        "min_leaf": 3,
        "criterion": "gini",
        "bootstrap": true,
        "balance": false,
        "seed": 0
      },
      "position": [440.0, 1109.0]
    },
    {
      "id": "knn",
      "widget": "knn",
      "settings": {"k": 7, "distance": "euclidean", "votes": "majority", "scale": true},
      "position": [440.0, 749.0]
    },
    {
      "id": "lda",
      "widget": "linear_discriminant",
      "settings": {"method": "fisher", "balance": false},
      "position": [440.0, 1229.0]
    },
    {
      "id": "logistic",
      "widget": "logistic_regression",
      "settings": {"c": 0.1, "penalty": "ridge", "scale": true, "balance": false, "seed": 0},
      "position": [440.0, 1349.0]
    },
    {
      "id": "svm",
      "widget": "svm",
      "settings": {
        "kernel": "rbf",
        "c": 1.0,
        "degree": 3,
        "gamma": null,
        "scale": true,
        "balance": false
      },
      "position": [440.0, 1469.0]
    },
    {
      "id": "bayes",
      "widget": "naive_bayes",
      "settings": {"smoothing": 1.0, "balance": false},
      "position": [440.0, 1589.0]
    },
    {
      "id": "network",
      "widget": "neural_network",
      "settings": {
        "neurons": 6,
        "layers": 1,
        "epochs": 20,
        "learning_rate": 0.01,
        "penalty": 0.0001,
        "validation": 0.15,
        "scale": true,
        "balance": false,
        "seed": 0
      },
      "position": [440.0, 1709.0]
    },
    {
      "id": "boosting",
      "widget": "gradient_boosting",
      "settings": {
        "trees": 8,
        "learning_rate": 0.1,
        "max_depth": 3,
        "min_leaf": 2,
        "balance": false,
        "seed": 0
      },
      "position": [440.0, 1829.0]
    },
    {
      "id": "constant",
      "widget": "constant",
      "settings": {},
      "position": [440.0, 1949.0]
    },
    {
      "id": "regression",
      "widget": "linear_regression",
      "settings": {"degree": 3, "penalty": "none", "strength": 0.1, "scale": true},
      "position": [220.0, 2648.0]
    },
    {
      "id": "viewer",
      "widget": "tree_viewer",
      "settings": {
        "selection": [[0]],
        "depth": null,
        "folded": [],
        "splits": 3,
        "row_number": 1,
        "questions": null
      },
      "position": [660.0, 360.0]
    },
    {
      "id": "square_forest",
      "widget": "pythagorean_forest",
      "settings": {"tree": 2, "depth": null},
      "position": [660.0, 1200.0]
    },
    {
      "id": "square_tree",
      "widget": "pythagorean_tree",
      "settings": {"selection": [[1]], "depth": null},
      "position": [880.0, 1200.0]
    },
    {
      "id": "splits",
      "widget": "split_explorer",
      "settings": {
        "criterion": "entropy",
        "feature": "bill_length_mm",
        "threshold": 45,
        "categories": []
      },
      "position": [220.0, 2348.0]
    },
    {
      "id": "boundary",
      "widget": "decision_boundary",
      "settings": {"x": null, "y": null, "hold_out": 0.3, "seed": 0, "true_rule": false},
      "position": [660.0, 600.0]
    },
    {
      "id": "weights",
      "widget": "explain",
      "settings": {"about": "model", "positive": "Adelie", "row_number": 1, "seed": 0},
      "position": [660.0, 1440.0]
    },
    {
      "id": "shuffling",
      "widget": "explain",
      "settings": {"about": "model", "positive": null, "row_number": 1, "seed": 0},
      "position": [660.0, 1320.0]
    },
    {
      "id": "why",
      "widget": "explain",
      "settings": {"about": "row", "positive": null, "row_number": 1, "seed": 0},
      "position": [660.0, 480.0]
    },
    {
      "id": "score",
      "widget": "test_and_score",
      "settings": {
        "method": "cross_validation",
        "folds": 3,
        "repeats": 10,
        "train_size": 0.66,
        "stratify": true,
        "seed": 0,
        "target_class": null,
        "chart": null,
        "show": "scores"
      },
      "position": [660.0, 720.0]
    },
    {
      "id": "luck",
      "widget": "test_and_score",
      "settings": {
        "method": "random_sampling",
        "folds": 5,
        "repeats": 3,
        "train_size": 0.66,
        "stratify": true,
        "seed": 0,
        "target_class": null,
        "chart": null,
        "show": "luck"
      },
      "position": [660.0, 1080.0]
    },
    {
      "id": "store",
      "widget": "save_model",
      "settings": {},
      "position": [660.0, 960.0]
    },
    {
      "id": "loaded",
      "widget": "load_model",
      "settings": {"path": "models-1/forest.model", "embedded": null},
      "position": [440.0, 2069.0]
    },
    {
      "id": "predictions",
      "widget": "predictions",
      "settings": {
        "sort_by": null,
        "descending": false,
        "target_class": null,
        "rank_by": "Gentoo",
        "probabilities": true
      },
      "position": [660.0, 1560.0]
    },
    {
      "id": "confusion",
      "widget": "confusion_matrix",
      "settings": {
        "learner": "bayes",
        "show": "counts",
        "positive": null,
        "selection": [["Adelie", "Chinstrap"], ["Adelie", "Adelie"]]
      },
      "position": [880.0, 720.0]
    },
    {
      "id": "roc",
      "widget": "roc",
      "settings": {"curve": "roc", "positive": "Chinstrap", "threshold": 0.3},
      "position": [880.0, 1560.0]
    },
    {
      "id": "validation",
      "widget": "validation_curve",
      "settings": {
        "setting": null,
        "values": [1, 2, 4],
        "marker": null,
        "folds": 3,
        "seed": 0
      },
      "position": [660.0, 0.0]
    },
    {
      "id": "nested",
      "widget": "test_and_score",
      "settings": {
        "method": "test_data",
        "folds": 5,
        "repeats": 10,
        "train_size": 0.66,
        "stratify": true,
        "seed": 0,
        "target_class": "Gentoo",
        "chart": null,
        "show": "scores"
      },
      "position": [880.0, 420.0]
    },
    {
      "id": "learning",
      "widget": "learning_curve",
      "settings": {"folds": 3, "seed": 0},
      "position": [660.0, 120.0]
    },
    {
      "id": "bias",
      "widget": "bias_and_variance",
      "settings": {
        "setting": null,
        "values": [1, 3, 5],
        "marker": null,
        "x": null,
        "y": null,
        "resamples": 10,
        "seed": 0
      },
      "position": [440.0, 2588.0]
    },
    {
      "id": "permutation",
      "widget": "permutation_test",
      "settings": {"permutations": 5, "folds": 3, "seed": 0},
      "position": [660.0, 240.0]
    }
  ],
  "links": [
    {"from": "penguins.data", "to": "row.data", "enabled": true},
    {"from": "penguins.data", "to": "statistics.data", "enabled": true},
    {"from": "penguins.data", "to": "table.data", "enabled": true},
    {"from": "penguins.data", "to": "keep.data", "enabled": true},
    {"from": "penguins.data", "to": "columns.data", "enabled": true},
    {"from": "penguins.data", "to": "rows.data", "enabled": true},
    {"from": "penguins.data", "to": "edited.data", "enabled": true},
    {"from": "penguins.data", "to": "ratio.data", "enabled": true},
    {"from": "penguins.data", "to": "steps.data", "enabled": true},
    {"from": "rows.matching", "to": "joined.data", "enabled": true},
    {"from": "rows.other", "to": "joined.data", "enabled": true},
    {"from": "penguins.data", "to": "noisy.data", "enabled": true},
    {"from": "penguins.data", "to": "split.data", "enabled": true},
    {"from": "penguins.data", "to": "shuffled.data", "enabled": true},
    {"from": "penguins.data", "to": "rank.data", "enabled": true},
    {"from": "penguins.data", "to": "pca.data", "enabled": true},
    {"from": "penguins.data", "to": "means.data", "enabled": true},
    {"from": "penguins.data", "to": "dendrogram.data", "enabled": true},
    {"from": "penguins.data", "to": "correlations.data", "enabled": true},
    {"from": "penguins.data", "to": "scatter.data", "enabled": true},
    {"from": "split.sample", "to": "scatter.subset", "enabled": true},
    {"from": "penguins.data", "to": "bars.data", "enabled": true},
    {"from": "penguins.data", "to": "boxes.data", "enabled": true},
    {"from": "split.sample", "to": "tree.data", "enabled": true},
    {"from": "split.sample", "to": "forest.data", "enabled": true},
    {"from": "split.sample", "to": "knn.data", "enabled": true},
    {"from": "steps.preprocessor", "to": "knn.preprocessor", "enabled": true},
    {"from": "split.sample", "to": "lda.data", "enabled": true},
    {"from": "split.sample", "to": "logistic.data", "enabled": true},
    {"from": "split.sample", "to": "svm.data", "enabled": true},
    {"from": "split.sample", "to": "bayes.data", "enabled": true},
    {"from": "split.sample", "to": "network.data", "enabled": true},
    {"from": "split.sample", "to": "boosting.data", "enabled": true},
    {"from": "split.sample", "to": "constant.data", "enabled": true},
    {"from": "curve.data", "to": "regression.data", "enabled": true},
    {"from": "tree.model", "to": "viewer.tree", "enabled": true},
    {"from": "row.data", "to": "viewer.row", "enabled": true},
    {"from": "forest.model", "to": "square_forest.forest", "enabled": true},
    {"from": "square_forest.tree", "to": "square_tree.tree", "enabled": true},
    {"from": "penguins.data", "to": "splits.data", "enabled": true},
    {"from": "penguins.data", "to": "boundary.data", "enabled": true},
    {"from": "logistic.learner", "to": "boundary.learners", "enabled": true},
    {"from": "tree.learner", "to": "boundary.learners", "enabled": true},
    {"from": "logistic.model", "to": "weights.model", "enabled": true},
    {"from": "svm.model", "to": "shuffling.model", "enabled": true},
    {"from": "split.remaining", "to": "shuffling.data", "enabled": true},
    {"from": "forest.model", "to": "why.model", "enabled": true},
    {"from": "row.data", "to": "why.row", "enabled": true},
    {"from": "penguins.data", "to": "score.data", "enabled": true},
    {"from": "tree.learner", "to": "score.learners", "enabled": true},
    {"from": "knn.learner", "to": "score.learners", "enabled": true},
    {"from": "bayes.learner", "to": "score.learners", "enabled": true},
    {"from": "columns.data", "to": "luck.data", "enabled": true},
    {"from": "tree.learner", "to": "luck.learners", "enabled": true},
    {"from": "constant.learner", "to": "luck.learners", "enabled": true},
    {"from": "tree.model", "to": "store.model", "enabled": true},
    {"from": "split.remaining", "to": "predictions.data", "enabled": true},
    {"from": "lda.model", "to": "predictions.models", "enabled": true},
    {"from": "svm.model", "to": "predictions.models", "enabled": true},
    {"from": "network.model", "to": "predictions.models", "enabled": true},
    {"from": "boosting.model", "to": "predictions.models", "enabled": true},
    {"from": "loaded.model", "to": "predictions.models", "enabled": true},
    {"from": "score.results", "to": "confusion.results", "enabled": true},
    {"from": "predictions.results", "to": "roc.results", "enabled": true},
    {"from": "penguins.data", "to": "validation.data", "enabled": true},
    {"from": "tree.learner", "to": "validation.learner", "enabled": true},
    {"from": "split.sample", "to": "nested.data", "enabled": true},
    {"from": "split.remaining", "to": "nested.test_data", "enabled": true},
    {
      "from": "validation.best_learner",
      "to": "nested.learners",
      "enabled": true
    },
    {"from": "validation.learner", "to": "nested.learners", "enabled": true},
    {"from": "penguins.data", "to": "learning.data", "enabled": true},
    {"from": "tree.learner", "to": "learning.learners", "enabled": true},
    {"from": "curve.data", "to": "bias.data", "enabled": true},
    {"from": "regression.learner", "to": "bias.learner", "enabled": true},
    {"from": "penguins.data", "to": "permutation.data", "enabled": true},
    {"from": "tree.learner", "to": "permutation.learner", "enabled": true}
  ],
  "notes": [],
  "lesson_steps": [],
  "view": {"docked": "score", "windows": [], "selected": [], "step": 0, "badges": true}
}
