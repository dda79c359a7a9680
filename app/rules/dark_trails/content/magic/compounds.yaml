# The mundane recipes (pp. 38-39). A queen beats a king here, as printed.
- id: adhesive
  name: Adhesive
  page: 38
  text: Glue that holds a door, a load or a man.
  verb: Spread
  prompt: Who is stuck in it?
  rows:
    - {name: Ace or 8, text: "It goes all over the brewer’s hands. A second card says how well it holds."}
    - {name: Plain card, text: "Covers 12 inches, with Strength 10, and holds 10 pounds for 2 hours. Pulling free takes a DC 10 Strength check.", effects: [{gain: stomped-foot, name: Glued, text: Stuck fast., hours: 2, shake: {test: strength, dc: 10}}]}
    - {name: Jack, text: "Covers 24 inches, with Strength 12, and holds 20 pounds for 4 hours. Pulling free takes a DC 12 Strength check.", effects: [{gain: stomped-foot, name: Glued, text: Stuck fast., hours: 4, shake: {test: strength, dc: 12}}]}
    - {name: King, page: 39, text: "Covers 36 inches, with Strength 14, and holds 40 pounds for 6 hours. Pulling free takes a DC 14 Strength check.", effects: [{gain: stomped-foot, name: Glued, text: Stuck fast., hours: 6, shake: {test: strength, dc: 14}}]}
    - {name: Queen, text: "Covers 48 inches, with Strength 16, and holds 80 pounds for 8 hours. Pulling free takes a DC 16 Strength check.", effects: [{gain: stomped-foot, name: Glued, text: Stuck fast., hours: 8, shake: {test: strength, dc: 16}}]}
    - {name: Joker, text: "Covers 72 inches, with Strength 21, and holds 500 pounds for 16 hours. Pulling free takes a DC 18 Strength check.", effects: [{gain: stomped-foot, name: Glued, text: Stuck fast., hours: 16, shake: {test: strength, dc: 18}}]}
- id: acid
  name: Acid
  page: 38
  text: Eats locks, planks and people. Thrown at ranges of 10/20/30 ft.
  verb: Splash
  prompt: Who is splashed?
  ranges: [10, 20, 30]  # a ruling: it is thrown as a bomb is
  rows:
    - {name: Ace or 8, text: "The flask slops over the brewer. A second card says how strong it was."}
    - {name: Plain card, text: "Eats through 1 ft square and 1 in deep over 3 rounds, dealing 1d5 a round.", effects: [{gain: cursed, name: Acid, text: "1d5 damage each round.", rounds: 3, each_round: [{damage: 1d5, kind: acid}]}]}
    - {name: Jack, text: "Eats through 2 ft square and 2 in deep over 6 rounds, dealing 1d6 a round.", effects: [{gain: cursed, name: Acid, text: "1d6 damage each round.", rounds: 6, each_round: [{damage: 1d6, kind: acid}]}]}
    - {name: King, page: 39, text: "Eats through 4 ft square and 4 in deep over 12 rounds, dealing 1d8 a round.", effects: [{gain: cursed, name: Acid, text: "1d8 damage each round.", rounds: 12, each_round: [{damage: 1d8, kind: acid}]}]}
    - {name: Queen, text: "Eats through 8 ft square and 8 in deep over 24 rounds, dealing 1d10 a round.", effects: [{gain: cursed, name: Acid, text: "1d10 damage each round.", rounds: 24, each_round: [{damage: 1d10, kind: acid}]}]}
    - {name: Joker, text: "Eats through 10 ft square and 5 in deep over 48 rounds, dealing 1d16 a round.", effects: [{gain: cursed, name: Acid, text: "1d16 damage each round.", rounds: 48, each_round: [{damage: 1d16, kind: acid}]}]}
- id: bomb
  name: Bomb
  page: 38
  text: Thrown at ranges of 10/20/30 ft.
  verb: Throw
  prompt: Who is in the blast?
  up_to: all
  ranges: [10, 20, 30]
  rows:
    - {name: Ace or 8, text: "It goes off on the bench. A second card says how big it was."}
    - {name: Plain card, text: "Deals 1d6 across 5 ft. A failed DC 12 Reflex save means burning for 1d6 a round until put out.", effects: [{damage: 1d6, kind: fire}, {save: ref, dc: 12, failed: [{gain: alight}]}]}
    - {name: Jack, text: "Deals 1d8 across 10 ft. A failed DC 12 Reflex save means burning for 1d6 a round until put out.", effects: [{damage: 1d8, kind: fire}, {save: ref, dc: 12, failed: [{gain: alight}]}]}
    - {name: King, page: 39, text: "Deals 1d10 across 10 ft. A failed DC 12 Reflex save means burning for 1d6 a round until put out.", effects: [{damage: 1d10, kind: fire}, {save: ref, dc: 12, failed: [{gain: alight}]}]}
    - {name: Queen, text: "Deals 1d12 across 15 ft. A failed DC 12 Reflex save means burning for 1d6 a round until put out.", effects: [{damage: 1d12, kind: fire}, {save: ref, dc: 12, failed: [{gain: alight}]}]}
    - {name: Joker, text: "Deals 1d16 across 30 ft. A failed DC 16 Reflex save means burning for 2d6 a round until put out.", effects: [{damage: 1d16, kind: fire}, {save: ref, dc: 16, failed: [{gain: cursed, name: Ablaze, text: "2d6 damage each round, until an action puts the flames out.", until: effort, remedy: Put out the flames, each_round: [{damage: 2d6, kind: fire}]}]}]}
- id: poultice
  name: Poultice
  page: 38
  text: Heals a patient once a day.
  verb: Apply
  rows:
    - {name: Ace or 8, text: "It blisters the brewer who tries it. A second card’s healing die is the damage."}
    - {name: Plain card, text: "One dose, which heals 1d3.", effects: [{heal: 1d3}]}
    - {name: Jack, doses: 2, text: "Two doses, each healing 1d5.", effects: [{heal: 1d5}]}
    - {name: King, page: 39, doses: 3, text: "Three doses, each healing 1d7.", effects: [{heal: 1d7}]}
    - {name: Queen, doses: 4, text: "Four doses, each healing 1d10.", effects: [{heal: 1d10}]}
    - {name: Joker, doses: 6, cures: true, text: "Six doses, each healing 1d12. Two cure a broken limb or poison; three organ damage, disease, blindness or deafness; four a lost limb.", effects: [{heal: 1d12}]}
