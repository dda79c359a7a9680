id: divine-shield
name: Divine Shield
kind: miracle
page: 99
range: Self or more
text: Heaven gets between the faithful and the blow.
tables:
  manifestation:
    rows:
      - An angel steps in front, shield up.
      - {text: "Holy fire wraps them. Whoever lands a blow takes 1d3.", effects: [{gain: enchanted, name: Holy fire, flags: [thorns]}]}
      - Giggling cherubs wink in and out, catching the blows.
      - A knight in blazing plate stands exactly where they stand.
rows:
  - {roll: 1, fails: plain, text: "A fall from grace."}
  - {roll: 2-11, fails: plain, text: "No answer comes, and grace wears thinner."}
  - {roll: 12-13, rounds: 1d8, text: "+2 AC and +2 to Fortitude saves, for 1d8 rounds.", effects: [{gain: enchanted, modifiers: [&ac {when: [ac], bonus: 2}, &fort {when: [fort], bonus: 2}]}]}
  - {roll: 14-17, rounds: 1d8, text: "+2 AC, +2 to Fortitude saves and −1d to damage taken, for 1d8 rounds.", effects: [{gain: enchanted, modifiers: [*ac, *fort, &soft {when: [wounded], steps: -1}]}]}
  - roll: 18-19
    rounds: 1d8
    text: +2 AC, +2 to Fortitude saves and to saves against the spells of the Damned, and −1d to damage taken, for 1d8 rounds.
    effects: [{gain: enchanted, modifiers: [*ac, *fort, *soft, {when: [save, magic], unless: [fort, undamned], bonus: 2}]}]
  - roll: 20-23
    turns: 1
    text: +3 AC, +3 to Fortitude saves and to saves against the spells of the Damned, and −1d to damage taken, for 1 turn.
    effects: [{gain: enchanted, modifiers: [{when: [ac], bonus: 3}, {when: [fort], bonus: 3}, *soft, {when: [save, magic], unless: [fort, undamned], bonus: 3}]}]
  - roll: 24-27
    turns: 1
    text: +4 AC, +4 to Fortitude saves and to saves against the spells of the Damned, and −1d to damage taken, for 1 turn.
    effects: [&shield {gain: enchanted, modifiers: [{when: [ac], bonus: 4}, {when: [fort], bonus: 4}, *soft, {when: [save, magic], unless: [fort, undamned], bonus: 4}]}]
  - roll: 28-31
    turns: 1
    text: For 1 turn the revelator and 1d3 allies within 30 ft have +4 AC, +4 to Fortitude saves and to saves against the spells of the Damned, and −1d to damage taken.
    effects: [*shield, {pick: allies, within: 30, up_to: 1d3, prompt: "Who else is shielded?", then: [*shield]}]
  - roll: 32+
    turns: 1
    text: For 1 turn the revelator and every ally within 30 ft have +6 AC. The revelator also has +6 to all saves and −2d to damage taken, and half of all hits wound the attacker instead.
    effects:
      - {gain: enchanted, flags: [rebounds], modifiers: [{when: [ac], bonus: 6}, {when: [save], bonus: 6}, {when: [wounded], steps: -2}]}
      - {pick: allies, within: 30, up_to: all, prompt: "Who is within 30 ft?", then: [{gain: enchanted, text: +6 AC., modifiers: [{when: [ac], bonus: 6}]}]}
