{
  "format": "satsuma-workflow",
  "version": 1,
  "title": "Growing and pruning",
  "description": "Grow a tree by Gini, split by split. Then cut it back.",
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
        "seed": 3
      },
      "position": [0.0, 180.0]
    },
    {
      "id": "split",
      "widget": "split_explorer",
      "settings": {
        "criterion": "gini",
        "feature": null,
        "threshold": null,
        "categories": []
      },
      "position": [215.0, 0.0]
    },
    {
      "id": "tree",
      "widget": "tree",
      "settings": {
        "criterion": "gini",
        "binary": true,
        "min_leaf": null,
        "min_split": null,
        "max_depth": 1,
        "stop_at_majority": null,
        "prune": "none"
      },
      "position": [215.0, 252.0]
    },
    {
      "id": "viewer",
      "widget": "tree_viewer",
      "settings": {
        "selection": [],
        "depth": null,
        "folded": [],
        "splits": null,
        "row_number": 1,
        "questions": null
      },
      "position": [430.0, 360.0]
    },
    {
      "id": "boundary",
      "widget": "decision_boundary",
      "settings": {"x": null, "y": null, "hold_out": null, "seed": 0, "true_rule": false},
      "position": [430.0, 120.0]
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
      "position": [430.0, 240.0]
    }
  ],
  "links": [
    {"from": "moons.data", "to": "split.data", "enabled": true},
    {"from": "moons.data", "to": "tree.data", "enabled": true},
    {"from": "tree.model", "to": "viewer.tree", "enabled": true},
    {"from": "moons.data", "to": "boundary.data", "enabled": true},
    {"from": "tree.learner", "to": "boundary.learners", "enabled": true},
    {"from": "moons.data", "to": "score.data", "enabled": true},
    {"from": "tree.learner", "to": "score.learners", "enabled": true}
  ],
  "notes": [],
  "lesson_steps": [
    {
      "text": "Gini is the chance that two rows differ in class: here 0.50. Drag the cut. The best one lowers it by 0.195.",
      "answer": "",
      "stress": [],
      "panels": ["split", "boundary"],
      "badges": true,
      "settings": {"tree": {"max_depth": 1, "prune": "none"}}
    },
    {
      "text": "The tree repeats that search in each part. At depth 3 it has 8 leaves, and each is a box.",
      "answer": "",
      "stress": [],
      "panels": ["viewer", "boundary"],
      "badges": true,
      "settings": {"tree": {"max_depth": 3}}
    },
    {
      "text": "With no limit it grows 55 leaves, and gets every training row right. Is it better?",
      "answer": "No. On new rows it scores 0.81. The thin boxes fit noise.",
      "stress": [],
      "panels": ["viewer", "boundary"],
      "badges": true,
      "settings": {"tree": {"max_depth": null}}
    },
    {
      "text": "Pruning cuts off what does not help on held-out rows. 3 leaves remain, and the score on new rows is 0.84.",
      "answer": "",
      "stress": ["score"],
      "panels": ["viewer", "boundary"],
      "badges": true,
      "settings": {"tree": {"prune": "cv"}}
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
