{
  "format": "satsuma-workflow",
  "version": 1,
  "nodes": [
    {
      "id": "d",
      "widget": "datasets",
      "settings": {"name": "penguins"},
      "position": [0.0, 265.0]
    },
    {
      "id": "s",
      "widget": "data_sampler",
      "settings": {
        "replicable": true,
        "seed": 3,
        "method": "proportion",
        "proportion": 0.7,
        "size": 10,
        "folds": 10,
        "fold": 1,
        "stratify": true
      },
      "position": [220.0, 85.0]
    },
    {
      "id": "r",
      "widget": "randomize",
      "settings": {
        "replicable": true,
        "seed": 5,
        "target": true,
        "features": false,
        "fraction": 0.3
      },
      "position": [440.0, 165.0]
    },
    {
      "id": "t",
      "widget": "tree",
      "title": "Pruned tree",
      "settings": {
        "criterion": "gini",
        "binary": true,
        "min_leaf": 2,
        "min_split": 5,
        "max_depth": null,
        "stop_at_majority": 0.95,
        "prune": "cv"
      },
      "position": [660.0, 165.0]
    },
    {
      "id": "v",
      "widget": "tree_viewer",
      "settings": {"selection": [[0, 1]], "folded": [[1]], "depth": null},
      "position": [880.0, 240.0]
    },
    {
      "id": "p",
      "widget": "predictions",
      "settings": {
        "sort_by": null,
        "descending": false,
        "target_class": null,
        "probabilities": true
      },
      "position": [880.0, 120.0]
    },
    {
      "id": "m",
      "widget": "confusion_matrix",
      "settings": {
        "learner": null,
        "show": "counts",
        "positive": null,
        "selection": [["Adelie", "Adelie"]]
      },
      "position": [1100.0, 150.0]
    },
    {
      "id": "score",
      "widget": "test_and_score",
      "settings": {
        "method": "cross_validation",
        "folds": 4,
        "repeats": 10,
        "train_size": 0.66,
        "stratify": true,
        "seed": 7,
        "target_class": null,
        "chart": null
      },
      "position": [880.0, 0.0]
    },
    {
      "id": "rank",
      "widget": "rank",
      "settings": {
        "sort_by": "info_gain",
        "method": "bins",
        "keep": 5,
        "picked": ["island", "sex"]
      },
      "position": [220.0, 205.0]
    },
    {
      "id": "plot",
      "widget": "scatter_plot",
      "settings": {
        "x": "island",
        "y": null,
        "color": null,
        "shape": null,
        "size": null,
        "jitter": 0.5,
        "suggest": false,
        "selection": [
          {
            "x": {
              "column": "island",
              "categories": ["Biscoe", "Dream", "Torgersen"],
              "jitter": 0.38
            },
            "y": {"column": "bill_length_mm", "categories": [], "jitter": 0.7},
            "points": [[0, 30], [1, 30], [1, 45], [0, 50]],
            "remove": false
          }
        ]
      },
      "position": [1100.0, 30.0]
    },
    {
      "id": "table",
      "widget": "data_table",
      "settings": {"sort_by": null, "descending": false, "selection": [[3, 9]]},
      "position": [220.0, 325.0]
    },
    {
      "id": "bars",
      "widget": "distributions",
      "settings": {
        "column": "body_mass_g",
        "split_by": "sex",
        "selection": [
          {
            "column": "body_mass_g",
            "split_by": "sex",
            "group": "male",
            "value": [4000, 4500]
          }
        ],
        "style": "side_by_side",
        "bins": 12
      },
      "position": [220.0, 445.0]
    },
    {
      "id": "box",
      "widget": "box_plot",
      "settings": {
        "column": "body_mass_g",
        "split_by": "sex",
        "selection": [
          {
            "column": "body_mass_g",
            "split_by": "sex",
            "group": "male",
            "value": "high"
          }
        ]
      },
      "position": [220.0, 565.0]
    }
  ],
  "links": [
    {"from": "d.data", "to": "s.data", "enabled": true},
    {"from": "s.sample", "to": "r.data", "enabled": true},
    {"from": "r.data", "to": "t.data", "enabled": true},
    {"from": "t.model", "to": "v.tree", "enabled": true},
    {"from": "s.remaining", "to": "p.data", "enabled": true},
    {"from": "t.model", "to": "p.models", "enabled": true},
    {"from": "p.results", "to": "m.results", "enabled": true},
    {"from": "d.data", "to": "score.data", "enabled": true},
    {"from": "t.learner", "to": "score.learners", "enabled": true},
    {"from": "d.data", "to": "rank.data", "enabled": true},
    {"from": "d.data", "to": "plot.data", "enabled": true},
    {"from": "v.selected", "to": "plot.subset", "enabled": true},
    {"from": "d.data", "to": "table.data", "enabled": true},
    {"from": "d.data", "to": "bars.data", "enabled": true},
    {"from": "d.data", "to": "box.data", "enabled": true},
    {"from": "s.remaining", "to": "score.test_data", "enabled": false}
  ],
  "notes": [
    {
      "kind": "text",
      "text": "Every widget of format 1.",
      "position": [0.0, -80.0],
      "width": 220.0,
      "size": 15,
      "color": "grey"
    },
    {
      "kind": "arrow",
      "start": [40.0, -30.0],
      "end": [60.0, 40.0],
      "color": "orange"
    }
  ],
  "view": {
    "docked": "t",
    "windows": [{"node": "v", "geometry": [40, 60, 820, 580]}],
    "selected": ["t"]
  }
}
