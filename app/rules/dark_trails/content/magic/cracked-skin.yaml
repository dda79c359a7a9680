id: cracked-skin
name: Cracked skin
page: 88
rows:
  - {roll: 1-50, text: "Brimstone seeps from the cracks: 1 damage a day, and −1d when dealing with people.", effects: [{gain: changed, name: Brimstone cracks, each_day: [{damage: 1}], modifiers: [{when: [social], steps: -1}]}]}
  - {roll: 51-100, text: "Slime seeps from the cracks: 1 damage a day, and any fumble also drops what they hold.", effects: [{gain: changed, name: Slimy cracks, each_day: [{damage: 1}], flags: [drops_on_fumbles]}]}
