{
  "format": "satsuma-workflow",
  "version": 1,
  "title": "More data",
  "description": "Which learners gain from more rows, and which cannot.",
  "nodes": [
    {
      "id": "spirals",
      "widget": "generate_data",
      "settings": {
        "shape": "spirals",
        "rows": 60,
        "noise": 0.15,
        "classes": 3,
        "features": 1000,
        "seed": 0
      },
      "position": [0.0, 0.0]
    },
    {
      "id": "line",
      "widget": "logistic_regression",
      "settings": {"c": 1.0, "penalty": "ridge", "scale": true, "balance": false, "seed": 0},
      "position": [0.0, 120.0]
    },
    {
      "id": "knn",
      "widget": "knn",
      "settings": {"k": 5, "distance": "euclidean", "votes": "majority", "scale": true},
      "position": [0.0, 240.0]
    },
    {
      "id": "curve",
      "widget": "learning_curve",
      "settings": {"folds": 5, "seed": 0},
      "position": [280.0, 48.0]
    },
    {
      "id": "boundary",
      "widget": "decision_boundary",
      "settings": {"x": null, "y": null, "hold_out": 0.3, "seed": 0, "true_rule": false},
      "position": [280.0, 192.0]
    }
  ],
  "links": [
    {"from": "spirals.data", "to": "curve.data", "enabled": true},
    {"from": "line.learner", "to": "curve.learners", "enabled": true},
    {"from": "knn.learner", "to": "curve.learners", "enabled": true},
    {"from": "spirals.data", "to": "boundary.data", "enabled": true},
    {"from": "line.learner", "to": "boundary.learners", "enabled": true},
    {"from": "knn.learner", "to": "boundary.learners", "enabled": true}
  ],
  "notes": [],
  "lesson_steps": [
    {
      "text": "With 60 rows, neither learner finds the spirals. Which one will more rows help?",
      "answer": "Only one that can bend. The next step shows it.",
      "stress": [],
      "panels": ["boundary"],
      "badges": true,
      "settings": {"spirals": {"rows": 60}}
    },
    {
      "text": "With 1,000 rows, kNN reaches 0.96. The line stays at 0.70.",
      "answer": "",
      "stress": [],
      "panels": ["boundary"],
      "badges": true,
      "settings": {"spirals": {"rows": 1000}}
    },
    {
      "text": "The line stops gaining after a few dozen rows, and kNN goes on for hundreds. While a learning curve still rises, collect more.",
      "answer": "",
      "stress": [],
      "panels": ["curve"],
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
