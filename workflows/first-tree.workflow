{
  "format": "satsuma-workflow",
  "version": 1,
  "title": "Your first tree",
  "description": "Grow a tree on the iris flowers, read its questions, and see which flowers end up where.",
  "nodes": [
    {
      "id": "iris",
      "widget": "datasets",
      "settings": {"name": "iris"},
      "position": [0.0, 150.0]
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
      "position": [185.0, 215.0]
    },
    {
      "id": "viewer",
      "widget": "tree_viewer",
      "settings": {"selection": [[1, 0]], "folded": [], "depth": null},
      "position": [375.0, 226.0]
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
        "suggest": false,
        "selection": []
      },
      "position": [640.0, 110.0]
    },
    {
      "id": "rank",
      "widget": "rank",
      "settings": {"sort_by": "info_gain", "method": "best_cut", "keep": 5, "picked": null},
      "position": [640.0, 330.0]
    },
    {
      "id": "table",
      "widget": "data_table",
      "settings": {"sort_by": null, "descending": false, "selection": []},
      "position": [640.0, 220.0]
    },
    {
      "id": "box",
      "widget": "box_plot",
      "settings": {"column": "petal width", "split_by": null, "selection": []},
      "position": [640.0, 440.0]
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
  "notes": [
    {
      "kind": "text",
      "text": "1. A tree learns to tell three species of iris apart by asking about one measurement at a time. Here 9 nodes are enough.",
      "position": [0.0, 10.0],
      "width": 340.0,
      "size": 16,
      "color": "grey"
    },
    {
      "kind": "text",
      "text": "2. Click a node in Tree Viewer, on the right. The flowers in that node flow on to the four views.",
      "position": [360.0, 10.0],
      "width": 426.0,
      "size": 16,
      "color": "orange"
    },
    {
      "kind": "arrow",
      "start": [448.0, 84.0],
      "end": [448.0, 216.0],
      "color": "orange"
    },
    {
      "kind": "text",
      "text": "3. Double-click Scatter Plot to keep it open. The flowers of the node you pick light up.",
      "position": [0.0, 350.0],
      "width": 500.0,
      "size": 16,
      "color": "blue"
    },
    {
      "kind": "text",
      "text": "4. Rank scores each measurement on just those flowers. Where the tree splits them, it picks the winner.",
      "position": [0.0, 425.0],
      "width": 500.0,
      "size": 16,
      "color": "blue"
    },
    {
      "kind": "text",
      "text": "Try it: in Tree, move Greatest depth, and watch the tree grow one level at a time.",
      "position": [0.0, 500.0],
      "width": 500.0,
      "size": 16,
      "color": "green"
    }
  ],
  "view": {"docked": "viewer", "windows": [], "selected": ["viewer"]}
}
