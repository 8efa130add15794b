{
  "format": "satsuma-workflow",
  "version": 1,
  "title": "Twenty questions",
  "description": "Guess a penguin with one tree, and then with a forest.",
  "nodes": [
    {
      "id": "penguins",
      "widget": "datasets",
      "settings": {"name": "penguins"},
      "position": [0.0, 144.0]
    },
    {
      "id": "tree",
      "widget": "tree",
      "settings": {
        "criterion": "entropy",
        "binary": true,
        "min_leaf": 2,
        "min_split": 5,
        "max_depth": 3,
        "stop_at_majority": 0.95,
        "prune": "none"
      },
      "position": [215.0, 0.0]
    },
    {
      "id": "bird",
      "widget": "create_instance",
      "title": "Secret penguin",
      "settings": {
        "values": {
          "bill_length_mm": 44.5,
          "flipper_length_mm": 195,
          "island": "Dream",
          "bill_depth_mm": 17.8,
          "body_mass_g": 3800
        }
      },
      "position": [215.0, 132.0]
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
        "questions": 0
      },
      "position": [430.0, 0.0]
    },
    {
      "id": "forest",
      "widget": "random_forest",
      "settings": {
        "trees": 100,
        "features": null,
        "max_depth": null,
        "min_leaf": null,
        "criterion": "gini",
        "bootstrap": true,
        "balance": false,
        "seed": 0
      },
      "position": [215.0, 276.0]
    },
    {
      "id": "why",
      "widget": "explain",
      "settings": {"about": "row", "positive": null, "row_number": 1, "seed": 0},
      "position": [430.0, 156.0]
    },
    {
      "id": "trees",
      "widget": "pythagorean_forest",
      "settings": {"tree": 1, "depth": null},
      "position": [430.0, 300.0]
    },
    {
      "id": "one",
      "widget": "tree_viewer",
      "title": "One of the trees",
      "settings": {
        "selection": [],
        "depth": 2,
        "folded": [],
        "splits": null,
        "row_number": 1,
        "questions": null
      },
      "position": [645.0, 300.0]
    }
  ],
  "links": [
    {"from": "penguins.data", "to": "tree.data", "enabled": true},
    {"from": "penguins.data", "to": "bird.data", "enabled": true},
    {"from": "tree.model", "to": "viewer.tree", "enabled": true},
    {"from": "bird.data", "to": "viewer.row", "enabled": true},
    {"from": "penguins.data", "to": "forest.data", "enabled": true},
    {"from": "forest.model", "to": "trees.forest", "enabled": true},
    {"from": "trees.tree", "to": "one.tree", "enabled": true},
    {"from": "forest.model", "to": "why.model", "enabled": true},
    {"from": "bird.data", "to": "why.row", "enabled": true}
  ],
  "notes": [],
  "lesson_steps": [
    {
      "text": "The tree must guess a secret penguin’s species. Press Play, and it asks one question at a time.",
      "answer": "",
      "stress": [],
      "panels": ["viewer"],
      "badges": true,
      "settings": {"viewer": {"questions": 0}}
    },
    {
      "text": "A few questions were enough. Change the penguin, and watch its path move.",
      "answer": "",
      "stress": [],
      "panels": ["bird", "viewer"],
      "badges": true,
      "settings": {"viewer": {"questions": null}}
    },
    {
      "text": "A forest has 100 trees, each grown on its own draw of rows and features. Click one to look inside. No two are alike.",
      "answer": "",
      "stress": [],
      "panels": ["trees", "one"],
      "badges": true,
      "settings": {}
    },
    {
      "text": "Do the trees agree about the secret penguin?",
      "answer": "No: 67 say Chinstrap. Their vote is still right for 98% of the penguins that they never saw.",
      "stress": [],
      "panels": ["why", "forest"],
      "badges": true,
      "settings": {}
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
