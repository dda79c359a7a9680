id: wound-stitcher
name: Wound Stitcher
short_name: Stitcher
kind: contraption
page: 120
range: Self
repair: 16
lends: true
text: A surgeon the size of a fist, with too many legs. For a point of Luck or a Boon it will work on a friend.
tables:
  manifestation:
    kept: true
    rows:
      - A spider that rides on the shoulder.
      - An octopus with a wheezing head full of medicine.
      - A centipede with feelers and lamp eyes.
      - A floating eyeball, all hatches and needles, with a warm blue gaze.
  malfunction:
    rows:
      - {text: "Every leg locks straight at once, inside the patient, for 1d6 damage.", effects: [{damage: 1d6}]}
rows:
  - {roll: 1, fails: broken, text: "It malfunctions, and will need hours of repair.", effects: [{consult: malfunction}]}
  - {roll: 2-11, fails: jammed, text: "It jams, until an action and a DC 10 repair check free it."}
  - {roll: 12-14, rounds: 3, text: "It takes a round to find the newest wound, then closes 1d8 of it a round for 2 rounds.", effects: [{gain: enchanted, flags: [waits], each_round: &sew [{heal: 1d8, wound: true}], at_end: [{one_off: wound_closed}]}]}
  - {roll: 15-16, rounds: 4, text: "It takes a round to find the newest wound, then closes 1d8 of it a round for 3 rounds.", effects: [&stitch {gain: enchanted, flags: [waits], each_round: *sew}]}
  - roll: 17-18
    page: 121
    rounds: 4
    text: It takes a round to find the newest wound, then closes 1d8 of it a round for 3 rounds. A stimulant gives +2 to actions for 3 rounds.
    effects: [*stitch, &pep {gain: enchanted, name: Stimulant, text: +2 to actions., rounds: 3, modifiers: [{when: [action], bonus: 2}]}]
  - roll: 19-21
    rounds: 4
    text: It takes a round to find the newest wound, then closes 1d8 of it a round for 3 rounds. A stimulant gives +2 to actions for 3 rounds. A shot of collagen heals 1d3 a round of any damage for 2d4 rounds.
    effects: [*stitch, *pep, {gain: enchanted, name: Collagen, text: Heals 1d3 each round., rounds: 2d4, each_round: [{heal: 1d3}]}]
  - roll: 22-25
    text: Slow and thorough. After a round’s search it heals 1d4 a round until the old damage is all gone.
    effects: [{gain: enchanted, until: forever, flags: [waits], pool: missing, each_round: [{one_off: old_wounds}]}]
  - roll: 26-29
    rounds: 3d4
    text: Overcharged for 3d4 rounds, it gives +2 AC and closes 1d8 a round of the newest wound, running to each new one as it opens.
    effects: &eager [{gain: enchanted, each_round: *sew, modifiers: &quick [{when: [ac], bonus: 2}]}]
  - roll: 30-32
    turns: 1
    text: Overcharged for 1 turn, it gives +2 AC and closes 1d8 a round of the newest wound, running to each new one as it opens.
    effects: *eager
  - roll: 33+
    turns: 1
    text: Overcharged for 1 turn, it gives +2 AC, closes 1d8 a round of the newest wound, and stabilises its patient at 0 hit points. It can also rebuild one ruined limb or organ.
    effects: [{gain: enchanted, each_round: [{heal: 1d8, wound: true}, {end: bleeding-out}], modifiers: *quick, grants: [{name: Rebuild a limb or organ, free: true, once: true, effects: [{one_off: rebuild}]}]}]
