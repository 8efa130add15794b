{
  "format": "satsuma-workflow",
  "version": 1,
  "title": "Every classifier under noise",
  "description": "Eight learners side by side, as the labels go wrong.",
  "nodes": [
    {
      "id": "moons",
      "widget": "generate_data",
      "settings": {
        "shape": "moons",
        "rows": null,
        "noise": 0.2,
        "classes": 3,
        "features": 1000,
        "seed": 0
      },
      "position": [0.0, 0.0]
    },
    {
      "id": "noise",
      "widget": "add_noise",
      "settings": {
        "flip": 0,
        "irrelevant": 0,
        "blank": 0.0,
        "shift": 0.0,
        "shifted": null,
        "seed": 0
      },
      "position": [215.0, 0.0]
    },
    {
      "id": "tree",
      "widget": "tree",
      "settings": {
        "criterion": "entropy",
        "binary": true,
        "min_leaf": 2,
        "min_split": 5,
        "max_depth": null,
        "stop_at_majority": 0.95,
        "prune": "none"
      },
      "position": [43.0, 120.0]
    },
    {
      "id": "forest",
      "widget": "random_forest",
      "settings": {
        "trees": 100,
        "features": null,
        "max_depth": null,
        "min_leaf": null,
        "criterion": "gini",
        "bootstrap": true,
        "balance": false,
        "seed": 0
      },
      "position": [215.0, 174.0]
    },
    {
      "id": "knn",
      "widget": "knn",
      "settings": {"k": 5, "distance": "euclidean", "votes": "majority", "scale": true},
      "position": [43.0, 228.0]
    },
    {
      "id": "logistic",
      "widget": "logistic_regression",
      "settings": {"c": 1.0, "penalty": "ridge", "scale": true, "balance": false, "seed": 0},
      "position": [215.0, 282.0]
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
      "position": [43.0, 336.0]
    },
    {
      "id": "bayes",
      "widget": "naive_bayes",
      "settings": {"smoothing": 1.0, "balance": false},
      "position": [215.0, 390.0]
    },
    {
      "id": "network",
      "widget": "neural_network",
      "settings": {
        "neurons": 32,
        "layers": 1,
        "epochs": 100,
        "learning_rate": 0.04,
        "penalty": 0.0001,
        "validation": 0.15,
        "scale": true,
        "balance": false,
        "seed": 0
      },
      "position": [43.0, 444.0]
    },
    {
      "id": "boosting",
      "widget": "gradient_boosting",
      "settings": {
        "trees": 100,
        "learning_rate": 0.1,
        "max_depth": 3,
        "min_leaf": 2,
        "balance": false,
        "seed": 0
      },
      "position": [215.0, 498.0]
    },
    {
      "id": "boundary",
      "widget": "decision_boundary",
      "settings": {"x": null, "y": null, "hold_out": 0.3, "seed": 0, "true_rule": false},
      "position": [559.0, 144.0]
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
      "position": [559.0, 360.0]
    }
  ],
  "links": [
    {"from": "moons.data", "to": "noise.data", "enabled": true},
    {"from": "noise.data", "to": "boundary.data", "enabled": true},
    {"from": "noise.data", "to": "score.data", "enabled": true},
    {"from": "tree.learner", "to": "boundary.learners", "enabled": true},
    {"from": "tree.learner", "to": "score.learners", "enabled": true},
    {"from": "forest.learner", "to": "boundary.learners", "enabled": true},
    {"from": "forest.learner", "to": "score.learners", "enabled": true},
    {"from": "knn.learner", "to": "boundary.learners", "enabled": true},
    {"from": "knn.learner", "to": "score.learners", "enabled": true},
    {"from": "logistic.learner", "to": "boundary.learners", "enabled": true},
    {"from": "logistic.learner", "to": "score.learners", "enabled": true},
    {"from": "svm.learner", "to": "boundary.learners", "enabled": true},
    {"from": "svm.learner", "to": "score.learners", "enabled": true},
    {"from": "bayes.learner", "to": "boundary.learners", "enabled": true},
    {"from": "bayes.learner", "to": "score.learners", "enabled": true},
    {"from": "network.learner", "to": "boundary.learners", "enabled": true},
    {"from": "network.learner", "to": "score.learners", "enabled": true},
    {"from": "boosting.learner", "to": "boundary.learners", "enabled": true},
    {"from": "boosting.learner", "to": "score.learners", "enabled": true}
  ],
  "notes": [],
  "lesson_steps": [
    {
      "text": "Each learner draws its own kind of boundary: boxes, lines or curves. Which of them will suffer most from wrong labels?",
      "answer": "Those that can bend around single rows. The next step flips some.",
      "stress": [],
      "panels": ["boundary"],
      "badges": true,
      "settings": {"noise": {"flip": 0}}
    },
    {
      "text": "With 20% of the labels flipped, the trees build islands around them. The SVM hardly moves.",
      "answer": "",
      "stress": [],
      "panels": ["boundary"],
      "badges": true,
      "settings": {"noise": {"flip": 0.2}}
    },
    {
      "text": "The forest scores 1.00 in training and 0.72 in the test. The SVM scores 0.79 and 0.77. Only the test counts.",
      "answer": "",
      "stress": [],
      "panels": ["score"],
      "badges": true,
      "settings": {}
    }
  ],
  "view": {
    "docked": "boundary",
    "windows": [],
    "selected": ["boundary"],
    "step": 0,
    "badges": true
  }
}
