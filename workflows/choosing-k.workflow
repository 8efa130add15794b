{
  "format": "satsuma-workflow",
  "version": 1,
  "title": "Choosing k",
  "description": "And how scale, useless features and a rare class mislead kNN.",
  "nodes": [
    {
      "id": "moons",
      "widget": "generate_data",
      "settings": {
        "shape": "moons",
        "rows": null,
        "noise": 0.35,
        "classes": 3,
        "features": 1000,
        "seed": 0
      },
      "position": [0.0, 0.0]
    },
    {
      "id": "knn",
      "widget": "knn",
      "settings": {"k": 5, "distance": "euclidean", "votes": "majority", "scale": true},
      "position": [0.0, 180.0]
    },
    {
      "id": "curve",
      "widget": "validation_curve",
      "settings": {"setting": null, "values": null, "marker": 1, "folds": 5, "seed": 0},
      "position": [215.0, 84.0]
    },
    {
      "id": "boundary",
      "widget": "decision_boundary",
      "settings": {"x": null, "y": null, "hold_out": 0.3, "seed": 0, "true_rule": false},
      "position": [473.0, 0.0]
    },
    {
      "id": "wine",
      "widget": "datasets",
      "settings": {"name": "wine"},
      "position": [0.0, 312.0]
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
      "position": [215.0, 312.0]
    },
    {
      "id": "score",
      "widget": "test_and_score",
      "title": "On wine",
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
      "position": [473.0, 240.0]
    },
    {
      "id": "rare",
      "widget": "generate_data",
      "settings": {
        "shape": "rare",
        "rows": null,
        "noise": null,
        "classes": 3,
        "features": 1000,
        "seed": 0
      },
      "position": [0.0, 444.0]
    },
    {
      "id": "rare_score",
      "widget": "test_and_score",
      "title": "On a rare class",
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
      "position": [473.0, 420.0]
    }
  ],
  "links": [
    {"from": "moons.data", "to": "curve.data", "enabled": true},
    {"from": "knn.learner", "to": "curve.learner", "enabled": true},
    {"from": "moons.data", "to": "boundary.data", "enabled": true},
    {"from": "curve.learner", "to": "boundary.learners", "enabled": true},
    {"from": "wine.data", "to": "noise.data", "enabled": true},
    {"from": "noise.data", "to": "score.data", "enabled": true},
    {"from": "knn.learner", "to": "score.learners", "enabled": true},
    {"from": "rare.data", "to": "rare_score.data", "enabled": true},
    {"from": "knn.learner", "to": "rare_score.learners", "enabled": true}
  ],
  "notes": [],
  "lesson_steps": [
    {
      "text": "With k = 1, every training row is its own nearest neighbour, so training scores 1.00. Point at the plot to see who votes.",
      "answer": "",
      "stress": [],
      "panels": ["curve", "boundary"],
      "badges": true,
      "settings": {
        "curve": {"marker": 1},
        "knn": {"scale": true, "k": 5},
        "noise": {"irrelevant": 0}
      }
    },
    {
      "text": "More voters smooth the noise away, until they drown the moons too. Here the best k is 8.",
      "answer": "",
      "stress": [],
      "panels": ["curve", "boundary"],
      "badges": true,
      "settings": {"curve": {"marker": null}}
    },
    {
      "text": "On wine, kNN scores 0.97. One feature runs into the thousands. What if the features are not scaled?",
      "answer": "That one would decide every distance. The next step tries it.",
      "stress": [],
      "panels": ["knn", "score"],
      "badges": true,
      "settings": {}
    },
    {
      "text": "Unscaled, the score falls to 0.71.",
      "answer": "",
      "stress": [],
      "panels": ["knn", "score"],
      "badges": true,
      "settings": {"knn": {"scale": false}}
    },
    {
      "text": "Scaled again, but with 200 columns of random numbers. They count in every distance, and the score is 0.77.",
      "answer": "",
      "stress": [],
      "panels": ["noise", "score"],
      "badges": true,
      "settings": {"knn": {"scale": true}, "noise": {"irrelevant": 200}}
    },
    {
      "text": "A class with few rows is outvoted. With k = 25, accuracy is 0.999 and recall of the rare class is 0.",
      "answer": "",
      "stress": [],
      "panels": ["knn", "rare_score"],
      "badges": true,
      "settings": {"knn": {"k": 25}, "noise": {"irrelevant": 0}}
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
