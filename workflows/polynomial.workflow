{
  "format": "satsuma-workflow",
  "version": 1,
  "title": "A curve through every point",
  "description": "No error at all in training, and useless in between.",
  "nodes": [
    {
      "id": "wave",
      "widget": "generate_data",
      "settings": {
        "shape": "curve",
        "rows": 10,
        "noise": null,
        "classes": 3,
        "features": 1000,
        "seed": 1
      },
      "position": [0.0, 0.0]
    },
    {
      "id": "fresh",
      "widget": "generate_data",
      "title": "Fresh points",
      "settings": {
        "shape": "curve",
        "rows": 40,
        "noise": null,
        "classes": 3,
        "features": 1000,
        "seed": 50
      },
      "position": [0.0, 120.0]
    },
    {
      "id": "polynomial",
      "widget": "linear_regression",
      "settings": {"degree": 1, "penalty": "none", "strength": 0.1, "scale": true},
      "position": [0.0, 240.0]
    },
    {
      "id": "curve",
      "widget": "decision_boundary",
      "title": "Fitted curve",
      "settings": {"x": null, "y": null, "hold_out": 0.3, "seed": 0, "true_rule": true},
      "position": [280.0, 120.0]
    },
    {
      "id": "more",
      "widget": "generate_data",
      "title": "More points",
      "settings": {
        "shape": "curve",
        "rows": 40,
        "noise": null,
        "classes": 3,
        "features": 1000,
        "seed": 0
      },
      "position": [516.0, 60.0]
    },
    {
      "id": "line",
      "widget": "linear_regression",
      "title": "Any degree",
      "settings": {"degree": 1, "penalty": "none", "strength": 0.1, "scale": true},
      "position": [516.0, 180.0]
    },
    {
      "id": "parts",
      "widget": "bias_and_variance",
      "settings": {
        "setting": null,
        "values": [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11],
        "marker": 1,
        "x": null,
        "y": null,
        "resamples": 40,
        "seed": 0
      },
      "position": [731.0, 120.0]
    }
  ],
  "links": [
    {"from": "wave.data", "to": "curve.data", "enabled": true},
    {"from": "polynomial.learner", "to": "curve.learners", "enabled": true},
    {"from": "more.data", "to": "parts.data", "enabled": true},
    {"from": "line.learner", "to": "parts.learner", "enabled": true},
    {"from": "fresh.data", "to": "curve.test_data", "enabled": true}
  ],
  "notes": [],
  "lesson_steps": [
    {
      "text": "A straight line through 10 noisy points of a wave. Its typical error on them is 0.39.",
      "answer": "",
      "stress": [],
      "panels": ["polynomial", "curve"],
      "badges": true,
      "settings": {
        "polynomial": {"degree": 1, "penalty": "none", "strength": 0.1},
        "parts": {"marker": 1}
      }
    },
    {
      "text": "Degree 3 follows the wave. On fresh points its error is 0.26.",
      "answer": "",
      "stress": [],
      "panels": ["polynomial", "curve"],
      "badges": true,
      "settings": {"polynomial": {"degree": 3}}
    },
    {
      "text": "Degree 9 goes through every training point. How will it do on fresh ones?",
      "answer": "Badly: its error is 9.1.",
      "stress": [],
      "panels": ["polynomial", "curve"],
      "badges": true,
      "settings": {"polynomial": {"degree": 9}}
    },
    {
      "text": "A ridge penalty keeps the weights small. At the same degree, the error is 0.28 again.",
      "answer": "",
      "stress": [],
      "panels": ["polynomial", "curve"],
      "badges": true,
      "settings": {"polynomial": {"penalty": "ridge", "strength": 0.1}}
    },
    {
      "text": "Fitted on many resamples, straight lines agree with each other, and all are wrong in the same way. That is bias.",
      "answer": "",
      "stress": [],
      "panels": ["parts"],
      "badges": true,
      "settings": {}
    },
    {
      "text": "At degree 10 the fits disagree wherever points are scarce. That is variance. The noise stays, whatever you fit.",
      "answer": "",
      "stress": [],
      "panels": ["parts"],
      "badges": true,
      "settings": {"parts": {"marker": 10}}
    }
  ],
  "view": {
    "docked": "curve",
    "windows": [],
    "selected": ["curve"],
    "step": 0,
    "badges": true
  }
}
