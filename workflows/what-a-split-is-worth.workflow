{
  "format": "satsuma-workflow",
  "version": 1,
  "title": "What a split is worth",
  "description": "Twenty days of sailing, and information gain worked out by hand.",
  "nodes": [
    {
      "id": "sailing",
      "widget": "datasets",
      "settings": {"name": "sailing"},
      "position": [0.0, 180.0]
    },
    {
      "id": "table",
      "widget": "data_table",
      "settings": {"sort_by": null, "descending": false, "selection": []},
      "position": [215.0, 0.0]
    },
    {
      "id": "split",
      "widget": "split_explorer",
      "settings": {
        "criterion": "entropy",
        "feature": "sailboat",
        "threshold": null,
        "categories": []
      },
      "position": [215.0, 120.0]
    },
    {
      "id": "rank",
      "widget": "rank",
      "settings": {"sort_by": "info_gain", "method": "bins", "keep": 5, "picked": null},
      "position": [215.0, 240.0]
    },
    {
      "id": "tree",
      "widget": "tree",
      "settings": {
        "criterion": "entropy",
        "binary": false,
        "min_leaf": null,
        "min_split": null,
        "max_depth": 2,
        "stop_at_majority": null,
        "prune": "none"
      },
      "position": [215.0, 360.0]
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
    }
  ],
  "links": [
    {"from": "sailing.data", "to": "table.data", "enabled": true},
    {"from": "sailing.data", "to": "split.data", "enabled": true},
    {"from": "sailing.data", "to": "rank.data", "enabled": true},
    {"from": "sailing.data", "to": "tree.data", "enabled": true},
    {"from": "tree.model", "to": "viewer.tree", "enabled": true}
  ],
  "notes": [],
  "lesson_steps": [
    {
      "text": "On each of 20 days, a friend went sailing or stayed at home. Which one fact would you ask for, to guess which?",
      "answer": "Keep your pick in mind. Entropy will measure it.",
      "stress": [],
      "panels": ["table"],
      "badges": true,
      "settings": {"split": {"feature": "sailboat", "categories": []}}
    },
    {
      "text": "Before any question, the entropy is 0.993 bits: nearly a coin toss. Knowing the boat gains only 0.005.",
      "answer": "",
      "stress": [],
      "panels": ["table", "split"],
      "badges": true,
      "settings": {}
    },
    {
      "text": "Asking whether the company is big gains 0.194 bits. Tick other values, and follow the numbers in the formula.",
      "answer": "",
      "stress": [],
      "panels": ["table", "split"],
      "badges": true,
      "settings": {"split": {"feature": "company", "categories": ["big"]}}
    },
    {
      "text": "With a branch for each value, company gains 0.221 and outlook 0.129. So the tree starts with company.",
      "answer": "",
      "stress": [],
      "panels": ["rank", "viewer"],
      "badges": true,
      "settings": {}
    }
  ],
  "view": {
    "docked": "table",
    "windows": [],
    "selected": ["table"],
    "step": 0,
    "badges": true
  }
}
