{
  "format": "satsuma-workflow",
  "version": 1,
  "title": "How to cheat",
  "description": "Shuffle the answers, and a tree still scores almost perfectly.",
  "nodes": [
    {
      "id": "iris",
      "widget": "datasets",
      "settings": {"name": "iris"},
      "position": [0.0, 120.0]
    },
    {
      "id": "shuffle",
      "widget": "randomize",
      "settings": {
        "replicable": true,
        "seed": 0,
        "target": true,
        "features": false,
        "fraction": 1.0
      },
      "position": [200.0, 120.0]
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
      "position": [410.0, 50.0]
    },
    {
      "id": "predictions",
      "widget": "predictions",
      "settings": {
        "sort_by": null,
        "descending": false,
        "target_class": null,
        "rank_by": null,
        "probabilities": true
      },
      "position": [620.0, 120.0]
    },
    {
      "id": "matrix",
      "widget": "confusion_matrix",
      "settings": {"learner": null, "show": "counts", "positive": null, "selection": []},
      "position": [830.0, 120.0]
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
      "position": [620.0, 0.0]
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
      "position": [200.0, 320.0]
    },
    {
      "id": "shuffle_sample",
      "widget": "randomize",
      "title": "Shuffle sample",
      "settings": {
        "replicable": true,
        "seed": 2,
        "target": true,
        "features": false,
        "fraction": 1.0
      },
      "position": [420.0, 255.0]
    },
    {
      "id": "memoriser",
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
      "position": [620.0, 255.0]
    },
    {
      "id": "honest",
      "widget": "predictions",
      "title": "On unseen rows",
      "settings": {
        "sort_by": null,
        "descending": false,
        "target_class": null,
        "rank_by": null,
        "probabilities": true
      },
      "position": [830.0, 330.0]
    }
  ],
  "links": [
    {"from": "iris.data", "to": "shuffle.data", "enabled": true},
    {"from": "shuffle.data", "to": "tree.data", "enabled": true},
    {"from": "shuffle.data", "to": "predictions.data", "enabled": true},
    {"from": "tree.model", "to": "predictions.models", "enabled": true},
    {"from": "predictions.results", "to": "matrix.results", "enabled": true},
    {"from": "tree.model", "to": "viewer.tree", "enabled": true},
    {"from": "iris.data", "to": "sampler.data", "enabled": true},
    {"from": "sampler.sample", "to": "shuffle_sample.data", "enabled": true},
    {"from": "shuffle_sample.data", "to": "memoriser.data", "enabled": true},
    {"from": "memoriser.model", "to": "honest.models", "enabled": true},
    {"from": "sampler.remaining", "to": "honest.data", "enabled": true}
  ],
  "notes": [],
  "lesson_steps": [
    {
      "text": "Randomize hands each flower a random species, so there is nothing to learn. Yet the tree gets 78% right.",
      "answer": "",
      "stress": ["shuffle", "predictions"],
      "panels": [],
      "badges": false,
      "settings": {"tree": {"min_leaf": 2, "min_split": 5, "stop_at_majority": 0.95}}
    },
    {
      "text": "With its limits off, the tree grows 167 nodes and gets 100% right. What has it found?",
      "answer": "Nothing. It is asked about the 150 rows that it has learnt by heart.",
      "stress": [],
      "panels": ["tree", "matrix"],
      "badges": false,
      "settings": {"tree": {"min_leaf": null, "min_split": null, "stop_at_majority": null}}
    },
    {
      "text": "The canvas knows which rows a model has seen. Click the red badge on Predictions, to light the links at fault.",
      "answer": "",
      "stress": ["predictions"],
      "panels": [],
      "badges": true,
      "settings": {}
    },
    {
      "text": "Below, only a sample is shuffled and learnt. On the remaining rows the tree gets 36% right, as guessing would.",
      "answer": "",
      "stress": ["sampler", "honest"],
      "panels": [],
      "badges": true,
      "settings": {}
    }
  ],
  "view": {
    "docked": "tree",
    "windows": [],
    "selected": ["tree"],
    "step": 0,
    "badges": false
  }
}
