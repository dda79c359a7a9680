id: campbells-clever-cushioning-cordial
name: Campbell’s Clever Cushioning Cordial
short_name: Cordial
kind: recipe
page: 91
range: Self
text: Drink it on the way down, and the ground loses the argument.
tables:
  manifestation:
    rows:
      - The drinker goes flat and twirls down like a sycamore seed.
      - Ostrich plumes burst from the seat of the pants. The descent is head first.
      - Both arms fledge in parrot colours.
      - Loose, downy skin spreads from wrist to ankle, under two bulging eyes.
  mutagenic-reaction:
    dice: 1d8+2
    luck: subtract
    rows:
      - {roll: 1 or less, text: "A tickle, a cough, and a pillow’s worth of white feathers. The judge sets any penalty.", effects: [{ask: "They cough up a cloud of feathers. Is it −1d on their next roll?", then: [{gain: step-down}]}]}
      - {roll: 2-3, text: "Birdseed calls to them. Within 300 ft of any, a DC 12 Will save or 1d3 rounds of pecking.", effects: [{gain: changed, name: Craves birdseed, grants: [{name: Resist the birdseed, free: true, effects: [{save: will, dc: 12, failed: [{gain: stunned, name: Pecking, rounds: 1d3}]}]}]}]}
      - {roll: 4-5, page: 92, text: "Every word comes out as a gobble: −1d to rolls that need speech for 1d8 hours.", effects: [{gain: cursed, name: Gobbling, hours: 1d8, modifiers: [{when: [social], steps: -1}]}]}
      - {roll: 6-7, text: "Something they own takes the whole fall, and breaks. A bedlamite could mend it.", effects: [{ask: "Is it the weapon in hand that breaks?", then: [{weapon: broken}]}]}
      - {roll: 8-9, text: "A third of their hair turns to feathers that will not stay plucked: −1d to Personality checks for 24 hours.", effects: [{gain: cursed, name: Feathered, hours: 24, modifiers: [{when: [personality], steps: -1}]}]}
      - roll: 10+
        text: Broody for 7 days, at −1 to mental rolls. Then they lay an egg with a Boon or a Hex inside, at even odds.
        effects: [{gain: cursed, name: Broody, days: 7, modifiers: [{when: [roll], unless: [physical, fort, initiative], bonus: -1}], at_end: [{when: coin, then: [{chips: boons, count: 1}], otherwise: [{chips: hexes, count: 1}]}]}]
rows:
  - {roll: 1, page: 92, fails: lost, text: "The recipe is lost for 24 hours, and the batch turns on its brewer.", effects: [{consult: mutagenic-reaction}]}
  - {roll: 2-11, fails: lost, text: "Sludge. The recipe is lost for 24 hours."}
  - roll: 12-13
    text: The fall slows. A DC 10 Reflex save lands unhurt, and a failure takes half the fall’s damage.
    effects:
      - {gain: enchanted, rounds: 1, flags: [cushions_falls]}
  - roll: 14-17
    text: A graceful fall and a clumsy end. A DC 10 Reflex save lands unhurt, and a failure means 1d6 damage and half speed for 48 hours.
    effects: [&safe {gain: enchanted, rounds: 1, flags: [stops_falls]}, {save: ref, dc: 10, failed: [{damage: 1d6}, {gain: limping, hours: 48}]}]
  - {roll: 18-19, text: "A cat’s tail sprouts, and they land square on their feet, straight below.", effects: [*safe]}
  - roll: 20-23
    text: Wings, to glide up to 120 ft from where they would have hit. A DC 8 Reflex save slows the drop to 20 ft a round, and a failure costs 1d6.
    effects: [{gain: enchanted, until: encounter, flags: [stops_falls], grants: [&linger {name: Slow the glide, free: true, effects: [{save: ref, dc: 8, failed: [{damage: 1d6}]}]}]}]
  - {roll: 24-27, rounds: 1d8, text: "An eagle’s wings: they fly 60 ft a round for 1d8 rounds.", effects: [{gain: enchanted, flags: [stops_falls], modifiers: &sixty [{when: [speed], bonus: 30}]}, &aloft {gain: enchanted, name: In the air, text: Out of any melee., flags: [aloft], grants: [{name: Land, free: true, uses: 1, effects: []}]}]}
  - roll: 28-29
    text: Wings, to glide up to 120 ft. A DC 8 Reflex save slows the drop to 20 ft a round, and a failure costs 1d6. A melee attack on AC 10 snatches another faller and sets them down safe within 30 ft.
    effects: [{gain: enchanted, until: encounter, flags: [stops_falls], grants: [*linger, {name: Snatch a faller, once: true, effects: [{pick: allies, prompt: "Who is falling?", then: [{bolt: Snatch, melee: true, ac: 10, then: [{gain: enchanted, name: Borne down safely, rounds: 1, flags: [stops_falls]}]}]}]}]}]
  - roll: 30-31
    turns: 1d3
    text: They fly 60 ft a round for 1d8 rounds, and can circle like a buzzard over any spot within 200 ft for 1d3 turns before landing where they please.
    effects: [&flight {gain: enchanted, name: Flying, text: 60 ft a round., rounds: 1d8, modifiers: *sixty}, {gain: enchanted, flags: [stops_falls]}, *aloft]
  - roll: 32+
    turns: 1d3
    text: They fly 60 ft a round for 1d8 rounds, and can circle over any spot within 200 ft for 1d3 turns before landing where they please. From up there, a ranged attack has +1d.
    effects: [*flight, {gain: enchanted, flags: [stops_falls]}, *aloft, {gain: enchanted, name: Death from above, text: +1d on one ranged attack., rounds: power, until: used, modifiers: [{when: [attack, ranged], steps: 1}]}]
