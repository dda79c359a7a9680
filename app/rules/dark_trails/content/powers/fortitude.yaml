id: fortitude
name: Fortitude
kind: miracle
page: 100
range: Self or more
text: Borrowed strength, to be given back when the prayer runs out.
tables:
  manifestation:
    rows:
      - The revelator’s eyes shine like lamps.
      - The revelator swells into something that could shoulder the sky.
      - The revelator falls to dust and rises as a figure of flame.
      - {text: "A lion’s mane and paws, with claws that deal 1d8.", effects: [{gain: enchanted, name: Lion’s claws, grants: [{name: Claw, effects: [{pick: foes, prompt: "Who is clawed?", then: [{bolt: Claw, melee: true, damage: 1d8, wound: slashing}]}]}]}]}
rows:
  - {roll: 1, fails: plain, text: "A fall from grace."}
  - {roll: 2-11, fails: plain, text: "No answer comes, and grace wears thinner."}
  - roll: 12-15
    turns: 1
    text: +2 Stamina and 4 temporary hit points, for 1 turn.
    effects: [{gain: enchanted, boosts: {stamina: 2}}, {gain: enchanted, name: Temporary hit points, text: Lost before real ones., flags: [soaks], pool: 4}]
  - roll: 16-19
    turns: 1
    text: +4 Stamina, +2 Strength and 6 temporary hit points, for 1 turn.
    effects: [{gain: enchanted, boosts: {stamina: 4, strength: 2}}, {gain: enchanted, name: Temporary hit points, text: Lost before real ones., flags: [soaks], pool: 6}]
  - roll: 20-21
    turns: 1
    text: +6 Stamina, +4 Strength and 2d8 temporary hit points, for 1 turn.
    effects: [{gain: enchanted, boosts: {stamina: 6, strength: 4}}, &more {gain: enchanted, name: Temporary hit points, text: Lost before real ones., flags: [soaks], pool: 2d8}]
  - roll: 22-25
    turns: 1
    text: +8 Stamina, +6 Strength, 2d8 temporary hit points and proof against poison, for 1 turn.
    effects: [{gain: enchanted, boosts: {stamina: 8, strength: 6}, immune_to: [poison]}, *more]
  - roll: 26-29
    turns: 1
    text: Lightning answers a line of scripture. For 1 turn the revelator and one ally have +8 Stamina, +6 Strength, 2d8 temporary hit points, and proof against poison and the elements.
    effects: [&chosen {gain: enchanted, boosts: {stamina: 8, strength: 6}, immune_to: [poison, fire, lightning, acid]}, *more, {pick: allies, prompt: "Who shares it?", then: [*chosen, *more]}]
  - roll: 30-33
    turns: 1
    text: For 1 turn the revelator and 1d3 allies have +8 Stamina, +6 Strength, 2d8 temporary hit points, and proof against poison and the elements.
    effects: [*chosen, *more, {pick: allies, up_to: 1d3, prompt: "Who shares it?", then: [*chosen, *more]}]
  - roll: 34-35
    turns: 1
    text: Wings and a burning halo. For 1 turn the revelator and every ally have +8 Stamina, +6 Strength, +4 AC and 3d8 temporary hit points.
    effects: [&angel {gain: enchanted, boosts: {stamina: 8, strength: 6}, modifiers: &hide [{when: [ac], bonus: 4}]}, &most {gain: enchanted, name: Temporary hit points, text: Lost before real ones., flags: [soaks], pool: 3d8}, {pick: allies, up_to: all, prompt: "Who shares it?", then: [*angel, *most]}]
  - roll: 36+
    turns: 1
    text: Wings and a burning halo. For 1 turn the revelator and every ally have +10 Stamina, +8 Strength and +4 AC. Each also has 3d10 temporary hit points, which stay until they are lost.
    effects: [&host {gain: enchanted, boosts: {stamina: 10, strength: 8}, modifiers: *hide}, &kept {gain: enchanted, name: Lasting vigour, text: Lost before real hit points., flags: [soaks], pool: 3d10, until: forever}, {pick: allies, up_to: all, prompt: "Who shares it?", then: [*host, *kept]}]
