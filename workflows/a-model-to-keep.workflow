{
  "format": "satsuma-workflow",
  "version": 1,
  "title": "A model to keep",
  "description": "Save a trained model, and use it without its data.",
  "nodes": [
    {
      "id": "penguins",
      "widget": "datasets",
      "settings": {"name": "penguins"},
      "position": [0.0, 120.0]
    },
    {
      "id": "split",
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
      "position": [215.0, 120.0]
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
      "position": [430.0, 60.0]
    },
    {
      "id": "squares",
      "widget": "pythagorean_tree",
      "settings": {"selection": [], "depth": null},
      "position": [645.0, 0.0]
    },
    {
      "id": "save",
      "widget": "save_model",
      "settings": {},
      "position": [645.0, 120.0]
    },
    {
      "id": "loaded",
      "widget": "load_model",
      "settings": {
        "path": null,
        "embedded": {
          "name": "penguins.model",
          "content": "H4sIAAAAAAAAA3WVCVATZxTHNwdJACEoUQ4FgwfgRRKRuPFGMUrDKIwHoKIhwUQBBaHKUkVDPIICLZAIJFwKOlgvBDSuWBVQQDQiHoAUrfUuigfVylpFuox2NnyBl8nMl2/e73ub9739//1FFCoLgiAG/nWBvFtHcI+TICiJ/m0nNCYmND6Ww5t0tz2iAd//s0BaHqcLCXpfsUGqimgV3pAZ+HeynW7kTZjrLogZI7jmdE7t6fKYEsAa1+Xw7JrDqBa3cV2dVe/bPzHz2QylMvpIwDwhNyNgEE/Hi6wOquXlm/uFDVG3KkP1YcP1a6dvEVss0db+7CeneWprGjqqTxpkzOfcrHiDPGpYGTM5yDAksyzl2YirFsvL9jUdD530CtZchnNHwxlFsE4KZz6B823hdDWsXQLvvwPnecLqcjgnFs56DxdYomnJaLYI1VxHcyegGcdQXQSa+QrNH46m56Dalej+NjRvOqo+j+ZsRbM+owV0JE2FZC9ANHVIrhuSUYzo5EjmCyTfDknPQrSByP4WJG8qoj6L5MQhWV1IARNL+wXLXoxpbmK5HCyjBNNFYZlvsfyRWHoBpl2D7X+I5c3G1JewnB1YlveFnpEtcsr3TqQ6XP7eiSV8aawrTxuql0To5b2dWPStExs7GiJ729BRv9ogJ1kGX7nYUSf5KDcXBdeSJsrN6Ju4EwS7lh2XWUUE1+3w73OjmWl+q2j4igr1udHJT8LEYgjqm1t0lPrbYHw1pm+up1SsgIRss2qDv8HikLc9FcCyXV7zLE2xKVLxHEjobqullZL6AhnjT2C2poCXVIwHVeLqLqPdZhvINWwBUOnCrTuqfh6Qj1dSRLJtd7l5dy5lz6QkAfVuh5zk2ptiUz9frazkUpLKE4PskpoSs62StAfhIQspQNGGHaz1/RSFpWEKRc+cSmqYcl0aI2kPCcDqPiHdTFNMIJXgf5IssZlT7FI4aBAAPc8+4GD+HTI3ev+4Uvy6sMUQeGNNZfpws37yeVIxGzx7oNzJ/eRKGUipC75aCOTiowApmVpr+U2oyjGQbmNnbeDDlffKZUrF9FymreoWcI5ZV9EIm37OwWejkj7r3ryw0CkVK1AUbHlgsU/sqH4wr97ydHNr9r7EqgckPx7jwC2bABrN+gic0lPlXP04GuxPb5Chb2F8EB+sOFDiVDDRaVvLelY/XYRFcvxeSRJ7MXmy/cERMrYT7QqAei7Y7G2JF7HAxdUC39kQFbY20iM8NmrjmaXXN7Zxbb4M3fmC5TW6eG/yKqXzv5QLDnvmiDTzNcxQ33PLUr9sjfN1ODlK+OZgk+/TGLksTjWjvDZxcGLCah5H+TYVE6+a5HV+ZamaWpJbY1+3zN9bNK3L6tAhrjOfTLs/zTNZ4NyjR0sOwzU1FI/w1t3DKDmBSptozZXd5tU+3If1Pzxan7I9UF9rf8wnbQH96JAAM9RnuuuTKnVjwph7pXaao4U6zomyWYq/GC+Pna4S6OvW0M9QfStTG1dnpAj3Nc6bi44XuJ8QTXrNO32Yt8Oi7EK6u0rvIREyfq84Wn8nxMHxRMWi6p6xAvQn99R3F2d8PeZ4xCN69rqL8uYjU6xJbFpPuq2vfQVskP/jI3q4D/3jQRSW7/gmhLmso0u76etpD2fLi8LTEtsNj3Z2MLYt8KlPuPJj5zz77uWJFrBq3cI9FFqLVbrTE9+VutXLX3QvfSEr9Py1g8oOP3lVMi5+uGiG4tRQh4Tmgws3v27UCMau8aif2PWIX1q3NX1odzsnpomja0v52Lnl5TNyWFkRPdNy0QPH4o+1AW1tT4XxJR2l2y61ryvZy4kNafng+OnUrr9rHwhY0QlX7artZma5jlyxTbWiuD1Bl5q4OKHFjxNITipZzI9/eT6ybMusrcHY3bjW+0Fxwalvv676XNjd3NkwJmks5918N1dW0fZrjrs/8J8mB3+Qbjo7/mMJ1k3zF5HILMrAjvx/KEiQ0fSBFKj6BHWbRHgASIH6T1BfCcoTpED5JygvMmEGIAV6AEHJCMoLpEADIKgCguKDFKj/BNVMUFNBCtR9gmJRCBcAKVD2CUpEUAKQAnWfoBQUIxcAMVDSCeyUEWYyHQNj940wk/EATYHAGFQjiwAx0AMIzN8IMxkQ0AMITGWEmUxIbxgLOYE1GmEmIzIw9skIM5kR0A0IbJSZkTeAGOgEBBZiZuwL/iKz3rcYssU/VvhzpNF7f/0H5k+h37MLAAA="
        }
      },
      "position": [215.0, 264.0]
    },
    {
      "id": "predictions",
      "widget": "predictions",
      "settings": {
        "sort_by": null,
        "descending": false,
        "target_class": null,
        "rank_by": null,
        "probabilities": true
      },
      "position": [473.0, 240.0]
    }
  ],
  "links": [
    {"from": "penguins.data", "to": "split.data", "enabled": true},
    {"from": "split.sample", "to": "tree.data", "enabled": true},
    {"from": "tree.model", "to": "squares.tree", "enabled": true},
    {"from": "tree.model", "to": "save.model", "enabled": true},
    {"from": "split.remaining", "to": "predictions.data", "enabled": true},
    {"from": "loaded.model", "to": "predictions.models", "enabled": true}
  ],
  "notes": [],
  "lesson_steps": [
    {
      "text": "A tree learns 241 penguins. Each square is one of its 9 nodes, as large as its share of the rows.",
      "answer": "",
      "stress": [],
      "panels": ["squares"],
      "badges": true,
      "settings": {}
    },
    {
      "text": "Save Model writes it to a file. Does whoever gets the file get the penguins too?",
      "answer": "No. It holds the questions and the answers, and none of the rows.",
      "stress": [],
      "panels": ["save"],
      "badges": true,
      "settings": {}
    },
    {
      "text": "Load Model has read such a file. On the 103 penguins that the tree never saw, it gets 93% right.",
      "answer": "",
      "stress": [],
      "panels": ["loaded", "predictions"],
      "badges": true,
      "settings": {}
    }
  ],
  "view": {
    "docked": "save",
    "windows": [],
    "selected": ["save"],
    "step": 0,
    "badges": true
  }
}
