id: tongues
name: Tongues
kind: miracle
page: 102
range: Earshot
text: Soul speaks to soul, whatever language the mouth was raised in. Eavesdroppers hear gibberish.
tables:
  manifestation:
    rows:
      - Light spills from the revelator’s mouth.
      - Everyone in the conversation glows softly.
      - The talk is all holy babble to anyone outside it.
      - To bystanders it is birdsong.
rows:
  - {roll: 1, fails: plain, text: "A fall from grace."}
  - {roll: 2-11, fails: plain, text: "No answer comes, and grace wears thinner."}
  - {roll: 12-13, turns: 1, text: "For 1 turn the revelator can talk with one person of any language.", effects: [&talk {gain: enchanted, story: true}]}
  - {roll: 14-17, turns: 1, text: "For 1 turn the revelator can talk with 1d4 people of any language.", effects: [{tally: 1d4, of: people}, *talk]}
  - {roll: 18-19, turns: 1, text: "For 1 turn the revelator can talk with 1d6 people of any language.", effects: [{tally: 1d6, of: people}, *talk]}
  - {roll: 20-23, turns: 1, text: "For 1 turn the revelator can talk with 1d8 people of any language.", effects: [{tally: 1d8, of: people}, *talk]}
  - {roll: 24-27, page: 103, turns: 1, text: "For 1 turn the revelator can talk with 1d10 people of any language, and sees their moods as colours.", effects: [{tally: 1d10, of: people}, *talk]}
  - {roll: 28-31, turns: 1, text: "For 1 turn the revelator can talk with 1d10 people of any language, sees their moods as colours, and sees them darken at a lie.", effects: [{tally: 1d10, of: people}, *talk]}
  - {roll: 32+, turns: 2, text: "For 2 turns the revelator can talk with everyone in earshot, sees their moods as colours, and sees them darken at a lie.", effects: [*talk]}
