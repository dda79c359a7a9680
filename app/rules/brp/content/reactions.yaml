id: stress-reaction
name: Stress reaction
rows:
  - {roll: 1 or less, page: 9, text: "They scream until the breath runs out, or drop where they stand.",
     effects: [{name: Screaming or fainted, ask: "Do they scream, or faint?", choices: [faints]}]}
  - {roll: 2, page: 9, text: "They bolt, and any direction will do.",
     effects: [{name: Fleeing, ask: "Where do they run to?"}]}
  - {roll: 3, page: 9, text: "Laughter and sobs come in waves, and neither will stop.",
     effects: [{name: Hysterical}]}
  - {roll: 4, page: 9, text: "Words pour out of them, with or without sense.",
     effects: [{name: Babbling}]}
  - {roll: 5, page: 9, text: "One terror fills the world, and their feet may refuse to move.",
     effects: [{name: Terrified, ask: "What is it that they dread, and are they rooted to the spot?"}]}
  - {roll: 6, page: 9, text: "A killing frenzy takes them, turned outward or inward.",
     effects: [{name: In a frenzy, ask: "Whom do they turn on? Click their name to strike for them."}]}
  - {roll: 7, page: 9, text: "They see what is not there, and believe it.",
     effects: [{name: Hallucinating, ask: "What do they see, and what do they do about it?"}]}
  - {roll: 8, page: 9, text: "They copy every word and gesture of whoever is nearest.",
     effects: [{name: Echoing}]}
  - {roll: 9, page: 9, text: "The eyes are open and empty. They go where they are pulled.",
     effects: [{name: In a stupor}]}
  - {roll: 10+, page: 9, text: "They curl up tight on the ground, and nothing reaches them.",
     effects: [{name: Catatonic}]}
