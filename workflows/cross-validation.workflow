{
  "format": "satsuma-workflow",
  "version": 1,
  "title": "Cross-validation",
  "description": "Test on rows that the tree has never seen, many times over.",
  "nodes": [
    {
      "id": "iris",
      "widget": "datasets",
      "settings": {"name": "iris"},
      "position": [0.0, 0.0]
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
      "position": [200.0, 0.0]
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
      "position": [200.0, 120.0]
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
      "position": [200.0, 240.0]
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
        "chart": null,
        "show": "scores"
      },
      "position": [410.0, 120.0]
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
      "position": [620.0, 120.0]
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
        "true_rule": true,
        "suggest": false,
        "selection": []
      },
      "position": [840.0, 0.0]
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
  "notes": [],
  "lesson_steps": [
    {
      "text": "Test and Score deals the rows into 5 folds. Each in turn is hidden, a fresh tree learns from the rest, and the hidden fold is its exam.",
      "answer": "",
      "stress": ["score"],
      "panels": [],
      "badges": true,
      "settings": {"score": {"show": "scores"}, "noise": {"fraction": 0.0}}
    },
    {
      "text": "The full tree is perfect in training. Is it better than the small one?",
      "answer": "No. On hidden rows they score 0.92 and 0.93.",
      "stress": [],
      "panels": ["score"],
      "badges": true,
      "settings": {}
    },
    {
      "text": "Why not split just once? Because of luck: one split gave the full tree 1.00, and another 0.86.",
      "answer": "",
      "stress": [],
      "panels": ["score"],
      "badges": true,
      "settings": {"score": {"show": "luck"}}
    },
    {
      "text": "Now the species are shuffled. The full tree keeps 1.00 in training, and sinks to 0.30 in the test. That gap is overfitting.",
      "answer": "",
      "stress": [],
      "panels": ["noise", "score"],
      "badges": true,
      "settings": {"noise": {"fraction": 1.0}, "score": {"show": "scores"}}
    }
  ],
  "view": {
    "docked": "score",
    "windows": [],
    "selected": ["score"],
    "step": 0,
    "badges": true
  }
}
