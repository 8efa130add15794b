{
  "format": "satsuma-workflow",
  "version": 1,
  "title": "When the test data shift",
  "description": "A good score holds only while the world stays the same.",
  "nodes": [
    {
      "id": "blobs",
      "widget": "generate_data",
      "settings": {
        "shape": "blobs",
        "rows": 400,
        "noise": 0.4,
        "classes": 3,
        "features": 1000,
        "seed": 0
      },
      "position": [0.0, 72.0]
    },
    {
      "id": "sampler",
      "widget": "data_sampler",
      "settings": {
        "replicable": true,
        "seed": 0,
        "method": "proportion",
        "proportion": 0.7,
        "size": 10,
        "folds": 10,
        "fold": 1,
        "stratify": true
      },
      "position": [215.0, 72.0]
    },
    {
      "id": "shift",
      "widget": "add_noise",
      "title": "Drift",
      "settings": {
        "flip": 0,
        "irrelevant": 0,
        "blank": 0.0,
        "shift": 0.0,
        "shifted": "x",
        "seed": 0
      },
      "position": [452.0, 156.0]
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
      "position": [452.0, 288.0]
    },
    {
      "id": "boundary",
      "widget": "decision_boundary",
      "settings": {"x": null, "y": null, "hold_out": 0.3, "seed": 0, "true_rule": false},
      "position": [731.0, 108.0]
    }
  ],
  "links": [
    {"from": "blobs.data", "to": "sampler.data", "enabled": true},
    {"from": "sampler.remaining", "to": "shift.data", "enabled": true},
    {"from": "sampler.sample", "to": "boundary.data", "enabled": true},
    {"from": "shift.data", "to": "boundary.test_data", "enabled": true},
    {"from": "tree.learner", "to": "boundary.learners", "enabled": true}
  ],
  "notes": [],
  "lesson_steps": [
    {
      "text": "The test rows come from the same source as the training rows, and the tree scores 0.93.",
      "answer": "",
      "stress": [],
      "panels": ["boundary"],
      "badges": true,
      "settings": {"shift": {"shift": 0.0}}
    },
    {
      "text": "Later, the instrument that measures x drifts. What happens to the score?",
      "answer": "It falls to 0.64. The triangles have moved, and the boundary has not.",
      "stress": [],
      "panels": ["shift", "boundary"],
      "badges": false,
      "settings": {"shift": {"shift": 1.8}}
    },
    {
      "text": "No cross-validation of the old rows could have foreseen it. Comparing the two tables does, and the badge names the feature.",
      "answer": "",
      "stress": ["shift", "boundary"],
      "panels": [],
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
