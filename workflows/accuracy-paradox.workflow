{
  "format": "satsuma-workflow",
  "version": 1,
  "title": "The accuracy paradox",
  "description": "Almost always right, and of no use at all.",
  "nodes": [
    {
      "id": "rare",
      "widget": "generate_data",
      "settings": {
        "shape": "rare",
        "rows": null,
        "noise": 0.6,
        "classes": 3,
        "features": 1000,
        "seed": 0
      },
      "position": [0.0, 0.0]
    },
    {
      "id": "constant",
      "widget": "constant",
      "settings": {},
      "position": [0.0, 120.0]
    },
    {
      "id": "logistic",
      "widget": "logistic_regression",
      "settings": {
        "c": 0.01,
        "penalty": "ridge",
        "scale": true,
        "balance": false,
        "seed": 0
      },
      "position": [0.0, 240.0]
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
      "position": [215.0, 120.0]
    },
    {
      "id": "matrix",
      "widget": "confusion_matrix",
      "settings": {
        "learner": "logistic",
        "show": "counts",
        "positive": null,
        "selection": []
      },
      "position": [430.0, 48.0]
    },
    {
      "id": "roc",
      "widget": "roc",
      "settings": {"curve": "roc", "positive": null, "threshold": 0.5},
      "position": [430.0, 192.0]
    }
  ],
  "links": [
    {"from": "rare.data", "to": "score.data", "enabled": true},
    {"from": "constant.learner", "to": "score.learners", "enabled": true},
    {"from": "logistic.learner", "to": "score.learners", "enabled": true},
    {"from": "score.results", "to": "matrix.results", "enabled": true},
    {"from": "score.results", "to": "roc.results", "enabled": true}
  ],
  "notes": [],
  "lesson_steps": [
    {
      "text": "A test for a rare disease is right for 99.9% of 10,000 people. Would you use it?",
      "answer": "Always saying “common” scores 99.9% too.",
      "stress": [],
      "panels": ["score"],
      "badges": false,
      "settings": {"logistic": {"balance": false, "c": 0.01}, "roc": {"threshold": 0.5}}
    },
    {
      "text": "It misses all 10 who are ill. Its recall is 0.",
      "answer": "",
      "stress": [],
      "panels": ["matrix"],
      "badges": true,
      "settings": {}
    },
    {
      "text": "With the classes balanced in training, it finds 9, at the price of 880 false alarms. Accuracy falls to 91.2%.",
      "answer": "",
      "stress": [],
      "panels": ["logistic", "matrix"],
      "badges": true,
      "settings": {"logistic": {"balance": true, "c": 1}}
    },
    {
      "text": "Drag along the curve to choose that price yourself. At a threshold of 0.9, it finds 8 with 144 false alarms.",
      "answer": "",
      "stress": [],
      "panels": ["roc"],
      "badges": true,
      "settings": {"roc": {"threshold": 0.9}}
    }
  ],
  "view": {
    "docked": "score",
    "windows": [],
    "selected": ["score"],
    "step": 0,
    "badges": false
  }
}
