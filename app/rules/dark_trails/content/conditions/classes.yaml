# What the classes' own abilities leave behind (pp. 27-52).
sugar-skull: {name: Sugar skull, text: A painted skull glows on their face., story: true}
suspected:
  name: Suspected
  text: −1d to cheat again in this game.
  stacks: true
  modifiers: [{when: [cheating], steps: -1}]
oiled:
  name: Oiled
  text: Adds the Reflex save to AC while both sides fight bare-handed.
  flags: [oiled]
soul-sense: {name: Soul-sense, text: Sees the Near and talks with those in it., story: true}
spirit-world:
  name: In the spirit world
  text: Walks the far side of the veil, and must side-step to come back.
  until: forever
  flags: [in_spirit_world]
further-action: {name: Further action, text: "Their class gives them another action this turn, on its own action die.", until: time}
stitching: {name: Stitching, text: Busy with needle and twine., flags: [stitching]}
