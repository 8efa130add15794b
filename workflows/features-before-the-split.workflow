{
  "format": "satsuma-workflow",
  "version": 1,
  "title": "Picked before the split",
  "description": "Choose features first, and pure noise looks predictable.",
  "nodes": [
    {
      "id": "noise",
      "widget": "generate_data",
      "settings": {
        "shape": "noise",
        "rows": 60,
        "noise": null,
        "classes": 3,
        "features": 1000,
        "seed": 1
      },
      "position": [0.0, 120.0]
    },
    {
      "id": "rank",
      "widget": "rank",
      "settings": {"sort_by": "info_gain", "method": "bins", "keep": 20, "picked": null},
      "position": [215.0, 0.0]
    },
    {
      "id": "bayes",
      "widget": "naive_bayes",
      "settings": {"smoothing": 1.0, "balance": false},
      "position": [215.0, 120.0]
    },
    {
      "id": "before",
      "widget": "test_and_score",
      "title": "Picked before",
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
      "position": [452.0, 48.0]
    },
    {
      "id": "pick",
      "widget": "preprocess",
      "title": "Keep the best",
      "settings": {"steps": [{"step": "keep_best", "keep": 20}]},
      "position": [0.0, 324.0]
    },
    {
      "id": "honest",
      "widget": "naive_bayes",
      "title": "Bayes that picks",
      "settings": {"smoothing": 1.0, "balance": false},
      "position": [215.0, 324.0]
    },
    {
      "id": "inside",
      "widget": "test_and_score",
      "title": "Picked inside",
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
      "position": [452.0, 228.0]
    },
    {
      "id": "luck",
      "widget": "permutation_test",
      "settings": {"permutations": 20, "folds": 3, "seed": 0},
      "position": [452.0, 372.0]
    }
  ],
  "links": [
    {"from": "noise.data", "to": "rank.data", "enabled": true},
    {"from": "rank.reduced", "to": "before.data", "enabled": true},
    {"from": "bayes.learner", "to": "before.learners", "enabled": true},
    {"from": "noise.data", "to": "inside.data", "enabled": true},
    {"from": "pick.preprocessor", "to": "honest.preprocessor", "enabled": true},
    {"from": "honest.learner", "to": "inside.learners", "enabled": true},
    {"from": "noise.data", "to": "luck.data", "enabled": true},
    {"from": "honest.learner", "to": "luck.learner", "enabled": true}
  ],
  "notes": [],
  "lesson_steps": [
    {
      "text": "These 1,000 features are random numbers. Rank keeps the best 20, and cross-validation scores 0.72. What went wrong?",
      "answer": "Rank saw the answers of every row, also of those that later served as the test.",
      "stress": [],
      "panels": ["rank", "before"],
      "badges": false,
      "settings": {}
    },
    {
      "text": "Click the red badge to see the leak. Below it, the features are picked inside the learner, from the training rows of each fold.",
      "answer": "",
      "stress": ["before", "inside"],
      "panels": [],
      "badges": true,
      "settings": {}
    },
    {
      "text": "Picked inside the folds, the same method scores 0.48.",
      "answer": "",
      "stress": [],
      "panels": ["before", "inside"],
      "badges": true,
      "settings": {}
    },
    {
      "text": "Shuffled answers score 0.47 on average, and the real ones are no different.",
      "answer": "",
      "stress": [],
      "panels": ["luck"],
      "badges": true,
      "settings": {}
    }
  ],
  "view": {
    "docked": "before",
    "windows": [],
    "selected": ["before"],
    "step": 0,
    "badges": false
  }
}
