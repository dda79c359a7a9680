id: bulletproof-duster
name: Bulletproof Duster
short_name: Duster
kind: contraption
page: 115
range: Self
text: An ordinary oilskin coat, until it is switched on.
tables:
  manifestation:
    rows:
      - The coat hums, and the air smells of thunderstorms.
      - The bedlamite’s hair stands straight up.
      - Strange patterns ripple through the weave, glowing.
  malfunction:
    page: 116
    rows:
      - {text: "The charge backs up into the brain for 1d4 damage, and the coat splits.", effects: [{damage: 1d4}]}
rows:
  - {roll: 1, page: 116, fails: broken, text: "It malfunctions, and will need hours of repair.", effects: [{consult: malfunction}]}
  - {roll: 2-11, fails: plain, text: "It coughs, and does nothing."}
  - {roll: 12-13, rounds: 1d8, text: "The coat moves to meet each blow: +4 AC for 1d8 rounds.", effects: [{gain: enchanted, modifiers: [&four {when: [ac], bonus: 4}]}]}
  - {roll: 14-17, rounds: 1d10, text: "+4 AC for 1d10 rounds. A fall of up to 100 ft does half damage, or none on a DC 10 Reflex save.", effects: [{gain: enchanted, modifiers: [*four], flags: [cushions_falls], pool: 100}]}
  - roll: 18-19
    turns: 1
    text: For 1 turn, +4 AC and −1d to damage that is not magical. A fall of up to 100 ft does half damage, or none on a DC 10 Reflex save.
    effects: [{gain: enchanted, modifiers: [*four, {when: [wounded], unless: [magic], steps: -1}], flags: [cushions_falls], pool: 100}]
  - roll: 20-23
    turns: 1
    text: A flash blinds onlookers for 1d3 rounds, unless they make a Reflex save against the check. For 1 turn, +5 AC and −1d to all damage taken. A fall of up to 100 ft does half damage, or none on a DC 10 Reflex save.
    effects:
      - {gain: enchanted, modifiers: [{when: [ac], bonus: 5}, &soft {when: [wounded], steps: -1}], flags: [cushions_falls], pool: 100}
      - {pick: anyone, up_to: all, prompt: "Who sees the flash?", then: [{save: ref, dc: same, topic: magic, failed: [{gain: blinded, rounds: 1d3}]}]}
  - roll: 24-27
    turns: 1
    text: For 1 turn, +6 AC, −1d to all damage taken, and +6 to saves against harmful magic, which a pass sends back half the time. A fall of up to 100 ft does half damage, or none on a DC 10 Reflex save.
    effects: [{gain: enchanted, modifiers: [&six {when: [ac], bonus: 6}, *soft, &ward {when: [save, magic], bonus: 6}], flags: [cushions_falls, reflects], pool: 100}]
  - roll: 28-29
    turns: 1
    rounds: CL
    text: For 1 turn + level rounds, +6 AC, no surprise, and −1d both to attacks on the wearer and to all damage taken. Saves against harmful magic have +6, and a pass sends it back half the time. A fall of up to 100 ft does half damage, or none on a DC 10 Reflex save.
    effects: [{gain: enchanted, immune_to: [surprise], modifiers: [*six, *soft, *ward, &dodge {when: [attacked], steps: -1}], flags: [cushions_falls, reflects], pool: 100}]
  - roll: 30+
    turns: 1
    rounds: CL+CL
    text: A pulse deals 2d6 to all within 30 ft and knocks them prone, unless they make a DC 16 Reflex save. For 1 turn and 2 rounds a level, +6 AC, no surprise, −1d to attacks on the wearer and −2d to all damage taken. Saves against harmful spells have +6, and a pass sends them back. Magic missiles and falls of up to 100 ft do nothing.
    effects:
      - {gain: enchanted, immune_to: [surprise, magic missiles], flags: [stops_falls, reflects, reflects_surely], pool: 100, modifiers: [*six, *ward, *dodge, {when: [wounded], steps: -2}]}
      - {pick: anyone, within: 30, up_to: all, prompt: "Who is within 30 ft?", then: [{save: ref, dc: 16, topic: magic, failed: [{damage: 2d6}, {gain: prone}]}]}
