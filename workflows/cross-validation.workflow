{
  "format": "satsuma-workflow",
  "version": 1,
  "title": "Cross-validation",
  "description": "Test on rows that the tree has never seen, many times over, and get a score you can trust.",
  "nodes": [
    {
      "id": "iris",
      "widget": "datasets",
      "settings": {"name": "iris"},
      "position": [0.0, 110.0]
    },
    {
      "id": "noise",
      "widget": "randomize",
      "settings": {
        "replicable": true,
        "seed": 0,
        "target": true,
        "features": false,
        "fraction": 0.0
      },
      "position": [200.0, 110.0]
    },
    {
      "id": "tree",
      "widget": "tree",
      "title": "Full tree",
      "settings": {
        "criterion": "entropy",
        "binary": true,
        "min_leaf": null,
        "min_split": null,
        "max_depth": null,
        "stop_at_majority": null,
        "prune": "none"
      },
      "position": [200.0, 225.0]
    },
    {
      "id": "small",
      "widget": "tree",
      "title": "Small tree",
      "settings": {
        "criterion": "entropy",
        "binary": true,
        "min_leaf": 2,
        "min_split": 5,
        "max_depth": 3,
        "stop_at_majority": 0.95,
        "prune": "none"
      },
      "position": [200.0, 335.0]
    },
    {
      "id": "score",
      "widget": "test_and_score",
      "settings": {
        "method": "cross_validation",
        "folds": 5,
        "repeats": 10,
        "train_size": 0.66,
        "stratify": true,
        "seed": 0,
        "target_class": null,
        "chart": null
      },
      "position": [410.0, 215.0]
    },
    {
      "id": "matrix",
      "widget": "confusion_matrix",
      "settings": {
        "learner": null,
        "show": "counts",
        "positive": null,
        "selection": [
          ["setosa", "versicolor"],
          ["setosa", "virginica"],
          ["versicolor", "setosa"],
          ["versicolor", "virginica"],
          ["virginica", "setosa"],
          ["virginica", "versicolor"]
        ]
      },
      "position": [610.0, 215.0]
    },
    {
      "id": "plot",
      "widget": "scatter_plot",
      "settings": {
        "x": "petal length",
        "y": "petal width",
        "color": null,
        "shape": null,
        "size": null,
        "jitter": 0.0,
        "suggest": false,
        "selection": []
      },
      "position": [610.0, 60.0]
    }
  ],
  "links": [
    {"from": "iris.data", "to": "noise.data", "enabled": true},
    {"from": "noise.data", "to": "score.data", "enabled": true},
    {"from": "tree.learner", "to": "score.learners", "enabled": true},
    {"from": "small.learner", "to": "score.learners", "enabled": true},
    {"from": "score.results", "to": "matrix.results", "enabled": true},
    {"from": "noise.data", "to": "plot.data", "enabled": true},
    {"from": "matrix.selected", "to": "plot.subset", "enabled": true}
  ],
  "notes": [
    {
      "kind": "text",
      "text": "1. Test and Score deals the rows into 5 folds. Each fold in turn is hidden, a fresh tree learns from the rest, and the hidden fold is its exam. So it takes learners, which need no data of their own.",
      "position": [0.0, -60.0],
      "width": 570.0,
      "size": 16,
      "color": "grey"
    },
    {
      "kind": "text",
      "text": "2. Compare train with test. The full tree is perfect on what it has seen, and no better than the small one on what it has not.",
      "position": [390.0, 335.0],
      "width": 366.0,
      "size": 16,
      "color": "orange"
    },
    {
      "kind": "text",
      "text": "3. In Randomize, raise the share of shuffled rows. The full tree stays near 100% in training while its test score sinks to a third. That gap is overfitting.",
      "position": [0.0, 460.0],
      "width": 756.0,
      "size": 16,
      "color": "blue"
    }
  ],
  "view": {"docked": "score", "windows": [], "selected": ["score"]}
}
