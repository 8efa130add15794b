{
  "format": "satsuma-workflow",
  "version": 1,
  "title": "Your first tree",
  "description": "Grow a tree on the iris flowers, and read its questions.",
  "nodes": [
    {
      "id": "iris",
      "widget": "datasets",
      "settings": {"name": "iris"},
      "position": [0.0, 60.0]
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
      "position": [190.0, 150.0]
    },
    {
      "id": "viewer",
      "widget": "tree_viewer",
      "settings": {
        "selection": [[1, 0]],
        "depth": null,
        "folded": [],
        "splits": null,
        "row_number": 1,
        "questions": null
      },
      "position": [380.0, 160.0]
    },
    {
      "id": "plot",
      "widget": "scatter_plot",
      "settings": {
        "x": "petal length",
        "y": "petal width",
        "color": null,
        "shape": null,
        "size": null,
        "jitter": 0.0,
        "true_rule": true,
        "suggest": false,
        "selection": []
      },
      "position": [640.0, 0.0]
    },
    {
      "id": "rank",
      "widget": "rank",
      "settings": {"sort_by": "info_gain", "method": "best_cut", "keep": 5, "picked": null},
      "position": [640.0, 220.0]
    },
    {
      "id": "table",
      "widget": "data_table",
      "settings": {"sort_by": null, "descending": false, "selection": []},
      "position": [640.0, 110.0]
    },
    {
      "id": "box",
      "widget": "box_plot",
      "settings": {"column": "petal width", "split_by": null, "selection": []},
      "position": [640.0, 330.0]
    }
  ],
  "links": [
    {"from": "iris.data", "to": "tree.data", "enabled": true},
    {"from": "tree.model", "to": "viewer.tree", "enabled": true},
    {"from": "iris.data", "to": "plot.data", "enabled": true},
    {"from": "viewer.selected", "to": "plot.subset", "enabled": true},
    {"from": "viewer.selected", "to": "rank.data", "enabled": true},
    {"from": "viewer.selected", "to": "table.data", "enabled": true},
    {"from": "viewer.annotated", "to": "box.data", "enabled": true}
  ],
  "notes": [],
  "lesson_steps": [
    {
      "text": "A tree learns to tell three species of iris apart from 150 flowers. Data flow from left to right, and each card shows its result.",
      "answer": "",
      "stress": ["iris", "tree"],
      "panels": [],
      "badges": true,
      "settings": {"viewer": {"splits": null, "selection": [[1, 0]]}}
    },
    {
      "text": "The tree asks about one measurement at a time. Which question does it ask first?",
      "answer": "Whether the petal is longer than 2.45 cm. That alone sets every setosa apart.",
      "stress": [],
      "panels": ["viewer", "plot"],
      "badges": true,
      "settings": {"viewer": {"splits": 0, "selection": [[]]}}
    },
    {
      "text": "One split. Click a node, and its flowers light up in the plot. Press Play to grow the rest.",
      "answer": "",
      "stress": [],
      "panels": ["viewer", "plot"],
      "badges": true,
      "settings": {"viewer": {"splits": 1, "selection": [[0]]}}
    },
    {
      "text": "The whole tree has 9 nodes. The lit node holds 54 flowers, and Rank finds the best next question for just those.",
      "answer": "",
      "stress": [],
      "panels": ["viewer", "rank"],
      "badges": true,
      "settings": {"viewer": {"splits": null, "selection": [[1, 0]]}}
    }
  ],
  "view": {
    "docked": "viewer",
    "windows": [],
    "selected": ["viewer"],
    "step": 0,
    "badges": true
  }
}
