{
  "format": "satsuma-workflow",
  "version": 1,
  "title": "How to cheat",
  "description": "Shuffle the answers, and a tree still scores almost perfectly. Then catch it out.",
  "nodes": [
    {
      "id": "iris",
      "widget": "datasets",
      "settings": {"name": "iris"},
      "position": [0.0, 130.0]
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
      "position": [200.0, 130.0]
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
      "position": [410.0, 66.0]
    },
    {
      "id": "predictions",
      "widget": "predictions",
      "settings": {
        "sort_by": null,
        "descending": false,
        "target_class": null,
        "probabilities": true
      },
      "position": [620.0, 130.0]
    },
    {
      "id": "matrix",
      "widget": "confusion_matrix",
      "settings": {"learner": null, "show": "counts", "positive": null, "selection": []},
      "position": [620.0, 255.0]
    },
    {
      "id": "viewer",
      "widget": "tree_viewer",
      "settings": {"selection": [], "folded": [], "depth": null},
      "position": [620.0, 10.0]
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
      "position": [200.0, 510.0]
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
      "position": [425.0, 450.0]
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
      "position": [620.0, 450.0]
    },
    {
      "id": "honest",
      "widget": "predictions",
      "title": "On unseen rows",
      "settings": {
        "sort_by": null,
        "descending": false,
        "target_class": null,
        "probabilities": true
      },
      "position": [620.0, 580.0]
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
  "notes": [
    {
      "kind": "text",
      "text": "1. Randomize hands each flower a random species, so there is nothing to learn. Yet the tree gets about 80% right.",
      "position": [0.0, -10.0],
      "width": 556.0,
      "size": 16,
      "color": "grey"
    },
    {
      "kind": "text",
      "text": "2. In Tree, switch all limits off: almost 100%. Predictions asks about the very rows that the tree has learnt by heart.",
      "position": [200.0, 240.0],
      "width": 366.0,
      "size": 16,
      "color": "orange"
    },
    {
      "kind": "text",
      "text": "3. Now shuffle only a sample, and test on the untouched remaining rows. About a third are right: no better than guessing.",
      "position": [200.0, 372.0],
      "width": 566.0,
      "size": 16,
      "color": "blue"
    }
  ],
  "view": {"docked": "tree", "windows": [], "selected": ["tree"]}
}
