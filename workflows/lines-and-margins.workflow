{
  "format": "satsuma-workflow",
  "version": 1,
  "title": "Lines and margins",
  "description": "Ten insects, the widest street, and three puzzles with bars.",
  "nodes": [
    {
      "id": "insects",
      "widget": "datasets",
      "settings": {"name": "insects"},
      "position": [0.0, 0.0]
    },
    {
      "id": "svm",
      "widget": "svm",
      "settings": {
        "kernel": "linear",
        "c": 1000,
        "degree": 3,
        "gamma": null,
        "scale": false,
        "balance": false
      },
      "position": [0.0, 120.0]
    },
    {
      "id": "fisher",
      "widget": "linear_discriminant",
      "settings": {"method": "fisher", "balance": false},
      "position": [0.0, 240.0]
    },
    {
      "id": "knn",
      "widget": "knn",
      "settings": {"k": 1, "distance": "euclidean", "votes": "majority", "scale": true},
      "position": [0.0, 360.0]
    },
    {
      "id": "bars",
      "widget": "generate_data",
      "settings": {
        "shape": "bars_less",
        "rows": 200,
        "noise": null,
        "classes": 3,
        "features": 1000,
        "seed": 0
      },
      "position": [0.0, 480.0]
    },
    {
      "id": "lines",
      "widget": "decision_boundary",
      "title": "Insects",
      "settings": {"x": null, "y": null, "hold_out": null, "seed": 0, "true_rule": false},
      "position": [280.0, 120.0]
    },
    {
      "id": "puzzle",
      "widget": "decision_boundary",
      "title": "Bar puzzles",
      "settings": {"x": null, "y": null, "hold_out": 0.3, "seed": 0, "true_rule": false},
      "position": [280.0, 360.0]
    }
  ],
  "links": [
    {"from": "insects.data", "to": "lines.data", "enabled": true},
    {"from": "fisher.learner", "to": "lines.learners", "enabled": true},
    {"from": "svm.learner", "to": "lines.learners", "enabled": true},
    {"from": "bars.data", "to": "puzzle.data", "enabled": true},
    {"from": "fisher.learner", "to": "puzzle.learners", "enabled": true},
    {"from": "knn.learner", "to": "puzzle.learners", "enabled": true}
  ],
  "notes": [],
  "lesson_steps": [
    {
      "text": "Many lines part these 10 insects. Which is the safest?",
      "answer": "The SVM’s leaves the most room: 1.785 on each side. Only the boxed insects hold it in place.",
      "stress": [],
      "panels": ["lines"],
      "badges": true,
      "settings": {"bars": {"shape": "bars_less"}}
    },
    {
      "text": "A pair of bars is an A when the left one is shorter. A line solves that: it scores 0.96.",
      "answer": "",
      "stress": [],
      "panels": ["puzzle"],
      "badges": true,
      "settings": {}
    },
    {
      "text": "Now a pair is an A when its bars are equal. Can a line say that?",
      "answer": "No: it scores 0.50, and the nearest neighbour 0.98.",
      "stress": [],
      "panels": ["puzzle"],
      "badges": true,
      "settings": {"bars": {"shape": "bars_equal"}}
    },
    {
      "text": "The last rule limits the square of the bars’ sum. Does a square need a curve?",
      "answer": "Not here. Limiting the sum itself is the same rule, so a line scores 0.97.",
      "stress": [],
      "panels": ["puzzle"],
      "badges": true,
      "settings": {"bars": {"shape": "bars_sum"}}
    }
  ],
  "view": {
    "docked": "lines",
    "windows": [],
    "selected": ["lines"],
    "step": 0,
    "badges": true
  }
}
