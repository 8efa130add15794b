{
  "format": "satsuma-workflow",
  "version": 1,
  "title": "With no labels",
  "description": "Find the groups in a table without being told them.",
  "nodes": [
    {
      "id": "wine",
      "widget": "datasets",
      "settings": {"name": "wine"},
      "position": [0.0, 180.0]
    },
    {
      "id": "pairs",
      "widget": "correlations",
      "settings": {"method": "pearson", "column": null},
      "position": [215.0, 0.0]
    },
    {
      "id": "pca",
      "widget": "pca",
      "settings": {"components": 2, "scale": true},
      "position": [215.0, 120.0]
    },
    {
      "id": "plot",
      "widget": "scatter_plot",
      "settings": {
        "x": null,
        "y": null,
        "color": "",
        "shape": null,
        "size": null,
        "jitter": 0.0,
        "true_rule": true,
        "suggest": false,
        "selection": []
      },
      "position": [430.0, 120.0]
    },
    {
      "id": "means",
      "widget": "k_means",
      "settings": {"clusters": 3, "scale": true, "seed": 0},
      "position": [215.0, 240.0]
    },
    {
      "id": "merges",
      "widget": "hierarchical_clustering",
      "settings": {"clusters": 3, "linkage": "ward", "scale": true},
      "position": [215.0, 360.0]
    }
  ],
  "links": [
    {"from": "wine.data", "to": "pairs.data", "enabled": true},
    {"from": "wine.data", "to": "pca.data", "enabled": true},
    {"from": "pca.data", "to": "plot.data", "enabled": true},
    {"from": "wine.data", "to": "means.data", "enabled": true},
    {"from": "wine.data", "to": "merges.data", "enabled": true}
  ],
  "notes": [],
  "lesson_steps": [
    {
      "text": "Each of 178 wines has 13 measurements. Many say much the same: the closest two correlate at 0.86.",
      "answer": "",
      "stress": [],
      "panels": ["pairs"],
      "badges": true,
      "settings": {"plot": {"color": ""}}
    },
    {
      "text": "PCA folds them into a few directions. The first holds 36% of the variance and the second 19%. How many groups do you see?",
      "answer": "Keep your number in mind. Nothing so far has looked at the kinds of grape.",
      "stress": [],
      "panels": ["pca", "plot"],
      "badges": true,
      "settings": {}
    },
    {
      "text": "k-Means looks for 3 groups, and finds nearly the kinds of grape, which it was never told.",
      "answer": "",
      "stress": [],
      "panels": ["means", "plot"],
      "badges": true,
      "settings": {"plot": {"color": null}}
    },
    {
      "text": "Merging the nearest wines in turn gives a family tree. Drag the cut: its longest branches part the same groups.",
      "answer": "",
      "stress": [],
      "panels": ["merges", "plot"],
      "badges": true,
      "settings": {}
    }
  ],
  "view": {
    "docked": "plot",
    "windows": [],
    "selected": ["plot"],
    "step": 0,
    "badges": true
  }
}
