id: madness
name: Madness
rows:
  - {roll: 25 or less, page: 70, text: "Something about this will always set their teeth on edge: a minor phobia.", effects: [{gain: minor-phobia}]}
  - {roll: 26-50, page: 70, text: "A hairline crack runs through them now: a minor disorder.", effects: [{gain: minor-disorder}, {ask: "agree on the disorder with the player. Name it on their sheet, and say there if it weighs on physical rolls in place of social ones."}]}
  - {roll: 51-75, page: 70, text: "They will cross a territory to avoid the like of this: a major phobia.", effects: [{gain: major-phobia}]}
  - {roll: 76+, page: 70, text: "Something gives way and stays broken: a major disorder.", effects: [{gain: major-disorder}, {ask: "agree on the disorder with the player. Name it on their sheet, and say there if it weighs on physical rolls in place of social ones."}]}
