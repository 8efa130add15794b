{
  "format": "satsuma-workflow",
  "version": 1,
  "title": "The student ID",
  "description": "The best feature of all, and it predicts nothing.",
  "nodes": [
    {
      "id": "students",
      "widget": "generate_data",
      "settings": {
        "shape": "students",
        "rows": 120,
        "noise": 0.2,
        "classes": 3,
        "features": 1000,
        "seed": 0
      },
      "position": [0.0, 0.0]
    },
    {
      "id": "columns",
      "widget": "select_columns",
      "settings": {"target": null, "roles": {}},
      "position": [215.0, 0.0]
    },
    {
      "id": "table",
      "widget": "data_table",
      "settings": {"sort_by": null, "descending": false, "selection": []},
      "position": [430.0, -120.0]
    },
    {
      "id": "rank",
      "widget": "rank",
      "settings": {"sort_by": "info_gain", "method": "bins", "keep": 5, "picked": null},
      "position": [430.0, 0.0]
    },
    {
      "id": "tree",
      "widget": "tree",
      "settings": {
        "criterion": "entropy",
        "binary": false,
        "min_leaf": null,
        "min_split": 5,
        "max_depth": 3,
        "stop_at_majority": 0.95,
        "prune": "none"
      },
      "position": [215.0, 144.0]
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
      "position": [430.0, 144.0]
    }
  ],
  "links": [
    {"from": "students.data", "to": "columns.data", "enabled": true},
    {"from": "columns.data", "to": "table.data", "enabled": true},
    {"from": "columns.data", "to": "rank.data", "enabled": true},
    {"from": "columns.data", "to": "score.data", "enabled": true},
    {"from": "tree.learner", "to": "score.learners", "enabled": true}
  ],
  "notes": [],
  "lesson_steps": [
    {
      "text": "Who will pass? By information gain, the student ID is the best feature: 0.97 bits. Why?",
      "answer": "It puts each student in a group of one, and such a group is always pure.",
      "stress": [],
      "panels": ["table", "rank"],
      "badges": false,
      "settings": {"columns": {"roles": {}}}
    },
    {
      "text": "The tree splits on the ID, and scores 1.00 in training. A new student has a new ID, so the test gives 0.55.",
      "answer": "",
      "stress": [],
      "panels": ["score"],
      "badges": true,
      "settings": {}
    },
    {
      "text": "As a meta, the ID is kept but not learnt from. The test score rises to 0.80.",
      "answer": "",
      "stress": [],
      "panels": ["columns", "score"],
      "badges": true,
      "settings": {"columns": {"roles": {"student ID": "meta"}}}
    }
  ],
  "view": {
    "docked": "rank",
    "windows": [],
    "selected": ["rank"],
    "step": 0,
    "badges": false
  }
}
