{
  "format": "satsuma-workflow",
  "version": 1,
  "title": "Tidy a table",
  "description": "Join two field sheets, and find what is wrong with them.",
  "nodes": [
    {
      "id": "first",
      "widget": "file",
      "title": "First year",
      "settings": {
        "sheet": null,
        "header_row": null,
        "separator": null,
        "encoding": null,
        "target": "species",
        "columns": {},
        "answers": {},
        "path": null,
        "embedded": {
          "name": "first.csv",
          "content": "H4sIAAAAAAAAA4VWu47bMBDs/RUqE2ALvh9IFRjItelSCzk6ESDLgnQB8vlZmrJoatdIZ4yHy5nhLqnv/XhNSzen6defYVq726VTQvju09ttufYTdD+GcRz669r103v3benXtHzpzmfx+XRa5/RzSCus6S9cxmGe0wLXfl1PX9/TOCT8PSaQQYL2VjzAS9pgBzoIAkcLWlU2ACFo0KYSNlCAdsweuLVT9sC1YJzfwa1iAwgwzxruWrV4BnA/T8UHheLFUZtsjG5gAGOYApatm0Ohnj0gRksY1Eo8G3REuR655igte3NM3cjYyHrjUVguwJxs8FwBzN4yB+ebIHe9mK/ktou0hA9NI1UwMtJCc741SIabz4Lm68AQYZEXlvVyliWvwXB9zeWQhXHesHclaT/3sv0E4eI0OCIMFRj1NDM+gop1iPa0BNe5sqT1lqaP2+3BVVKWht7gAmoB1gvKRVHGHrgyNNwNtGANX8DyGgIpEcEqWkLEEiLZjvO2HWTLdWA5DSxXgw0MV5TBbrn+JVce6yoJTvPeSA5KgdX/CX3fDHMQDKxfZCYYvW2Jp3wreA/RSI7l+AQccSWaU6hWFS2QY2HMCt8Y2DvXZfD8G9/Vj6Wf61Dg8ORGr//sU3mfYILr8rrRSvniQp10Bd6fvsH3vUO5lOg/jwuTrcX7sKWhyIpQXjFmhS5vAFmBd633nN7Hi3hYoQQO6ot08/3qSSbMiupPs2rvXy68j+1aI7VsaW++luOcy/IEMys83qgvuiHwquzRSf1SyOf0D0B6KhLsCQAA"
        }
      },
      "position": [0.0, 0.0]
    },
    {
      "id": "second",
      "widget": "file",
      "title": "Second year",
      "settings": {
        "sheet": null,
        "header_row": null,
        "separator": null,
        "encoding": null,
        "target": "species",
        "columns": {},
        "answers": {},
        "path": null,
        "embedded": {
          "name": "second.csv",
          "content": "H4sIAAAAAAAAA3WVPU/DMBCG9/6KjCB18HdseUKVylSJjTkCA5HSNEpA4udzdlJ6d4Yxl8fvvfeR+KkbzmlupjS+f/Xj0lzeGiWEb+4eL/O5G/fNcz8MfXdemm58bY5zt6Q5NoeDuN/tlim99GmJS/qOb0M/TfDq3C3L7uE1DX2Kxyi9i3pvr4ETBHw0e42IIIAwCIH0gAiLVdqo9gGpBAmH2ioPThQ0RDxGJIh4gpisQhJZiEjCWDBjOOIwoSq7psqk4FDATMgyuuqM5J0RRCYjxnKGuMmBgIm6M21OVKm0vGpFEMkQb1giGBJPBCoYCAAo/N5BlpZLeDpEcztytaGrIdK0gk8+8CUM1ThIH4+whIrJKmHZ5pZNMFjW8fGUgjQW+XP9W94UjUVaz7dflU15TOPn5ZLNKhFtnugWOW0RgxCZOxkwIgMgyiJmNYcZiFgUWRlNdZQFpsWpRKkRZSpzJmcUnLFYV+alDFxF8TysJHtrQ86TCc01fNWXCjEszb++rgqibhtD+HtDXBhefmFItZIbNcyozoQjXkP5nhAi8Gg2DUec5CXwdJWohtLVqOpxysgfyX5CE+2tul8J7hT7ELkWR5vqsIKtTGSjsJmHD7jHPuduKjLldkGx0xbzhLv+3iiXU1gquH7RioGyLEDNactAXT5cHFsvAsfclP8Ti2XOM8F1wRmo4HfxZynVWc37tdp2llncrhCaZr3ZfwA6NBJ4QAgAAA=="
        }
      },
      "position": [0.0, 120.0]
    },
    {
      "id": "both",
      "widget": "concatenate",
      "settings": {"columns": "all", "source": false},
      "position": [215.0, 60.0]
    },
    {
      "id": "grams",
      "widget": "formula",
      "settings": {"name": "mass", "formula": ""},
      "position": [430.0, 60.0]
    },
    {
      "id": "names",
      "widget": "edit_columns",
      "settings": {"columns": {}},
      "position": [0.0, 312.0]
    },
    {
      "id": "known",
      "widget": "select_rows",
      "settings": {"conditions": []},
      "position": [215.0, 312.0]
    },
    {
      "id": "statistics",
      "widget": "column_statistics",
      "settings": {"color": null},
      "position": [430.0, 192.0]
    },
    {
      "id": "bars",
      "widget": "distributions",
      "settings": {
        "column": "mass",
        "split_by": null,
        "selection": [],
        "style": "stacked",
        "bins": 20
      },
      "position": [430.0, 312.0]
    },
    {
      "id": "save",
      "widget": "save_data",
      "settings": {"format": "xlsx"},
      "position": [430.0, 432.0]
    }
  ],
  "links": [
    {"from": "first.data", "to": "both.data", "enabled": true},
    {"from": "second.data", "to": "both.data", "enabled": true},
    {"from": "both.data", "to": "grams.data", "enabled": true},
    {"from": "grams.data", "to": "names.data", "enabled": true},
    {"from": "names.data", "to": "known.data", "enabled": true},
    {"from": "known.matching", "to": "statistics.data", "enabled": true},
    {"from": "known.matching", "to": "bars.data", "enabled": true},
    {"from": "known.matching", "to": "save.data", "enabled": true}
  ],
  "notes": [],
  "lesson_steps": [
    {
      "text": "The penguins of two years are on two sheets, written in different ways. Together they make 224 rows. What looks wrong?",
      "answer": "Half of the birds weigh next to nothing, and there are four sexes.",
      "stress": [],
      "panels": ["statistics", "bars"],
      "badges": true,
      "settings": {
        "grams": {"formula": ""},
        "names": {"columns": {}},
        "known": {"conditions": []}
      }
    },
    {
      "text": "The second sheet is in kilograms. A formula turns those rows into grams.",
      "answer": "",
      "stress": [],
      "panels": ["grams", "bars"],
      "badges": true,
      "settings": {"grams": {"formula": "if(mass < 10, mass * 1000, mass)"}}
    },
    {
      "text": "It also says F and M for female and male. Categories that get the same name are merged.",
      "answer": "",
      "stress": [],
      "panels": ["names", "statistics"],
      "badges": true,
      "settings": {
        "names": {"columns": {"sex": {"categories": {"F": "female", "M": "male"}}}}
      }
    },
    {
      "text": "Keeping the birds whose sex is known drops 8 rows. Save Data writes the other 216 for a spreadsheet.",
      "answer": "",
      "stress": [],
      "panels": ["known", "bars"],
      "badges": true,
      "settings": {"known": {"conditions": [{"column": "sex", "test": "known"}]}}
    }
  ],
  "view": {
    "docked": "statistics",
    "windows": [],
    "selected": ["statistics"],
    "step": 0,
    "badges": true
  }
}
