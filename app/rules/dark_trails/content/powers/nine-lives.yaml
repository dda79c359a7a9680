id: nine-lives
name: Nine Lives
kind: spell
page: 109
range: Self or more
text: Something soft and uncanny takes the edge off a killing blow.
tables:
  manifestation:
    rows:
      - The caster breathes out blue smoke, which coils into a guard.
      - A suit of crackling plate armor draws itself on.
      - Ghost cats arrive from Ulthar, and are not pleased about it.
      - On all fours, the caster hacks up a shadow twin.
  miscast:
    dice: d6
    luck: add
    rows:
      - {roll: 0 or less, text: Corruption and a misfire., effects: [{consult: corruption}, {consult: misfire}]}
      - {roll: 1-2, text: Corruption., effects: [{consult: corruption}]}
      - {roll: 3+, text: A misfire., effects: [{consult: misfire}]}
  corruption:
    dice: d10
    luck: corruption
    rows:
      - {roll: 0-1, text: "Cat’s eyes, which see at night. Under strain, a DC 8 Will save or 1d6 rounds of hissing and grooming.", effects: [{gain: changed, name: Cat’s eyes, grants: [{name: Keep from grooming, free: true, effects: &groom [{save: will, dc: 8, failed: [{gain: stunned, name: Grooming, rounds: 1d6}]}]}], on_fight: *groom}]}
      - {roll: 2-3, text: "A tail, which gives away every mood.", effects: [{gain: changed, name: Cat’s tail, story: true}]}
      - {roll: 4-5, text: "Getting wet is now unthinkable. It counts as a major phobia.", effects: [{gain: major-phobia, name: Dread of water}]}
      - {roll: 6-7, text: "Paws. The claws deal 1d5 and give +4 to climb, but handling things is at −1.", effects: [{gain: changed, name: Paws, modifiers: [{when: [climbing], bonus: 4}, {when: [action, handling], bonus: -1}], grants: [{name: Claw, effects: [{pick: foes, prompt: "Who is clawed?", then: [{bolt: Claw, melee: true, damage: 1d5, wound: slashing}]}]}]}]}
      - {roll: 8-9, text: "Long white whiskers: −1 when dealing with people. Trimming them brings 24 hours of helpless vertigo, and they are back in 1d4 days.", effects: [{gain: changed, name: Whiskers, grants: [{name: Trim the whiskers, free: true, effects: [{gain: helpless, name: Vertigo, hours: 24}, {gain: enchanted, name: Clean-shaven, text: The whiskers put nobody off., days: 1d4, modifiers: [{when: [social], bonus: 1}]}]}], modifiers: [{when: [social], bonus: -1}]}]}
      - {roll: 10+, text: "Fangs that bite for 1d5, and a hunger for live rats. It takes a DC 12 Will save to let one go by.", effects: [{gain: changed, name: Cat’s fangs, grants: [{name: Resist the rat, free: true, effects: [{save: will, dc: 12, failed: [{weapon: dropped}, {gain: stunned, name: Chasing a rat, rounds: 1}]}]}, {name: Bite, effects: [{pick: foes, prompt: "Who is bitten?", then: [{bolt: Bite, melee: true, damage: 1d5, wound: piercing}]}]}]}]}
  misfire:
    rows:
      - {text: "The ward is inside out: attacks on the caster have +2.", effects: [{gain: marked, name: Ward inside out}]}
      - {text: "1d6 black cats climb the caster, spitting: −1d to physical actions.", effects: [{tally: 1d6, of: cats}, {gain: cursed, name: Covered in cats, until: encounter, modifiers: [{when: [action, physical], steps: -1}]}]}
      - {text: "The ward works, by handing half of each blow to a random ally.", effects: [{gain: cursed, name: Passing the hurt on, until: encounter, flags: [passes_on]}]}
      - {text: "The caster is a small black cat for 1d6 rounds, with the same hit points and little else. Cats cannot cast.", effects: [{gain: cursed, name: A black cat, rounds: 1d6, flags: [no_spells, no_speech, no_weapons]}, {ask: "They are a house cat, with their own hit points. What do their scores become?"}]}
rows:
  - {roll: 1, fails: lost, text: "The spell is lost, and it turns on its caster.", effects: [{consult: miscast}]}
  - {roll: 2-11, fails: lost, text: "Nothing, and the spell is lost for 24 hours."}
  - {roll: 12-13, rounds: 1d4+CL, text: "All damage taken is at −1d, for 1d4 + level rounds.", effects: [{gain: enchanted, modifiers: [{when: [wounded], steps: -1}]}]}
  - {roll: 14-17, rounds: 1d6+CL, text: "All damage taken is at −2d, for 1d6 + level rounds.", effects: [{gain: enchanted, modifiers: [{when: [wounded], steps: -2}]}]}
  - {roll: 18-19, turns: 1, text: "Nine shadow cats, for 1 turn. Each leaps into one hit on the caster, halves it, and is gone.", effects: [&cats {gain: enchanted, flags: [cats], pool: 9}]}
  - roll: 20-23
    turns: 1
    text: Nine shadow cats, for 1 turn. Each leaps into one hit on the caster or an ally within 10 ft, halves it, and is gone.
    effects: [*cats, {pick: allies, within: 10, up_to: all, prompt: "Who is within 10 ft?", then: &guarded [{gain: enchanted, flags: [cats]}]}]
  - roll: 24-27
    page: 110
    turns: 1
    text: Nine shadow cats, for 1 turn. Each leaps into one hit on the caster or an ally within 20 ft, halves it, and is gone.
    effects: [*cats, &near {pick: allies, within: 20, up_to: all, prompt: "Who is within 20 ft?", then: *guarded}]
  - roll: 28-31
    turns: 2
    text: Nine shadow cats, for 2 turns, each halving one hit on the caster or an ally within 20 ft. While any remain, an attack that would drop the caster leaves 1 hit point and flings them 1d100 ft away.
    effects: [{gain: enchanted, flags: [cats, cheats_death], pool: 9}, *near]
  - roll: 32+
    turns: 2
    text: Nine shadow cats, for 2 turns, each halving one hit on the caster or an ally within 20 ft. While any remain, half of all hits on the caster wound the attacker instead, and one that would drop the caster leaves 1 hit point and flings them 1d100 ft away.
    effects: [{gain: enchanted, flags: [cats, cheats_death, rebounds], pool: 9}, *near]
