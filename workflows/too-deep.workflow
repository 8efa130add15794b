{
  "format": "satsuma-workflow",
  "version": 1,
  "title": "Too deep",
  "description": "Drag the depth, and watch a boundary sharpen and then shatter.",
  "nodes": [
    {
      "id": "moons",
      "widget": "generate_data",
      "settings": {
        "shape": "moons",
        "rows": 400,
        "noise": 0.38,
        "classes": 3,
        "features": 1000,
        "seed": 7
      },
      "position": [0.0, 72.0]
    },
    {
      "id": "tree",
      "widget": "tree",
      "settings": {
        "criterion": "entropy",
        "binary": true,
        "min_leaf": null,
        "min_split": null,
        "max_depth": null,
        "stop_at_majority": null,
        "prune": "none"
      },
      "position": [0.0, 204.0]
    },
    {
      "id": "curve",
      "widget": "validation_curve",
      "settings": {
        "setting": null,
        "values": [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20],
        "marker": 1,
        "folds": 5,
        "seed": 0
      },
      "position": [215.0, 144.0]
    },
    {
      "id": "boundary",
      "widget": "decision_boundary",
      "settings": {"x": null, "y": null, "hold_out": 0.3, "seed": 0, "true_rule": false},
      "position": [473.0, 0.0]
    },
    {
      "id": "fitted",
      "widget": "test_and_score",
      "title": "Honest score",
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
      "position": [473.0, 276.0]
    }
  ],
  "links": [
    {"from": "moons.data", "to": "curve.data", "enabled": true},
    {"from": "tree.learner", "to": "curve.learner", "enabled": true},
    {"from": "moons.data", "to": "boundary.data", "enabled": true},
    {"from": "curve.learner", "to": "boundary.learners", "enabled": true},
    {"from": "moons.data", "to": "fitted.data", "enabled": true},
    {"from": "curve.best_learner", "to": "fitted.learners", "enabled": true}
  ],
  "notes": [],
  "lesson_steps": [
    {
      "text": "At depth 1 the tree is too simple for two moons. It scores 0.82 even on its own training rows. That is underfitting.",
      "answer": "",
      "stress": [],
      "panels": ["curve", "boundary"],
      "badges": true,
      "settings": {"curve": {"marker": 1}}
    },
    {
      "text": "Drag the marker, or press Play. The score on hidden rows is highest at depth 4.",
      "answer": "",
      "stress": [],
      "panels": ["curve", "boundary"],
      "badges": true,
      "settings": {"curve": {"marker": null}}
    },
    {
      "text": "At depth 20, training is all but perfect. Why is the test worse?",
      "answer": "The new boxes hold single noisy rows. The test has fallen to 0.82.",
      "stress": [],
      "panels": ["curve", "boundary"],
      "badges": true,
      "settings": {"curve": {"marker": 99}}
    },
    {
      "text": "The top of the curve can be lucky, as it was picked after looking. The best learner picks its depth anew inside each fold, and scores 0.86.",
      "answer": "",
      "stress": ["curve", "fitted"],
      "panels": [],
      "badges": true,
      "settings": {}
    }
  ],
  "view": {
    "docked": "curve",
    "windows": [],
    "selected": ["curve"],
    "step": 0,
    "badges": true
  }
}
