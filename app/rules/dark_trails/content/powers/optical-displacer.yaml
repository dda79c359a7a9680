id: optical-displacer
name: Optical Displacer
short_name: Displacer
kind: contraption
page: 117
range: Varies
text: A glass eye full of clockwork. Left alone, it sees as well as the one it replaced.
tables:
  manifestation:
    rows:
      - For a round, whatever it looks at is bathed in a weird glow.
      - Tiny legs unfold and grip the rim of the socket. Onlookers shudder.
      - The pupil unwinds, turning like a pinwheel.
      - It pops out on clockwork wings and circles the bedlamite’s head.
  malfunction:
    luck: add
    rows:
      - {text: "A spring lets go, leaving a socket full of gears. Until it is repaired, −1d to rolls that need sight and to dealing with people.", effects: [{gain: cursed, name: Socket full of gears, until: forever, flags: [until_repaired], modifiers: [{when: [sight], steps: -1}]}, {gain: cursed, name: Gears on show, text: −1d when dealing with people., until: forever, flags: [until_repaired], modifiers: [{when: [social], steps: -1}], grants: [{name: Cover the socket, effects: [{end: Gears on show}]}]}]}
      - {text: "The current runs the wrong way, down the spine: 1d6 damage, and stunned for 1d3 rounds.", effects: [{damage: 1d6, kind: lightning}, {gain: stunned, rounds: 1d3}]}
      - {text: "It strobes. Everyone in sight makes a DC 12 Reflex save, or loses their next action.", effects: [{ask: "Who sees the strobing eye?", anybody: true, then: [{save: ref, dc: 12, failed: [{gain: stunned, rounds: 1}]}]}]}
      - text: It takes off and shoots heat rays for 1d5 rounds, at a friend or a foe with even odds. Each deals 1d6, with a 30% chance of fire.
        effects:
          - gain: cursed
            name: Runaway eye
            rounds: 1d5
            each_round:
              - when: coin
                then: [{pick: allies, by_chance: true, prompt: "Who is seared?", then: &ray [{damage: 1d6, kind: fire}, {when: coin, chance: 30, then: [{gain: on-fire}]}]}]
                otherwise: [{pick: foes, by_chance: true, prompt: "Who is seared?", then: *ray}]
rows:
  - {roll: 1, fails: broken, text: "It malfunctions, and will need hours of repair.", effects: [{consult: malfunction}]}
  - {roll: 2-11, fails: jammed, text: "It jams, until an action and a DC 10 repair check free it."}
  - {roll: 12-13, rounds: 1d10+CL, text: "Far sight to a mile, night sight or heat sight, changing lens each round at will, for 1d10 + level rounds.", effects: [{gain: enchanted, story: true}]}
  - {roll: 14-17, rounds: 10, text: "Far sight to a mile, night sight, heat sight, and a view of invisible things, weak spots, traps and hidden doors, for 10 rounds.", effects: [{gain: enchanted, flags: [sees_invisible], grants: [&look {name: Look for what is hidden, free: true, effects: [{ask: "The lens shows any trap, secret door, weak spot or invisible thing. What is there?"}]}]}]}
  - {roll: 18-19, page: 118, rounds: 10+CL, text: "Far sight to a mile, night sight, heat sight, and a view of invisible things, weak spots, traps and hidden doors, for 10 + level rounds. The eye flies 15 ft a round, with +6 to go unnoticed, and drops where it is when the charge ends.", effects: &flying [{gain: enchanted, flags: [sees_invisible], grants: [*look, &scout {name: Send the eye ahead, free: true, effects: [{gain: enchanted, name: Flying eye, text: +6 on its next sneaking., rounds: power, until: used, modifiers: [{when: [stealth], bonus: 6}]}]}]}]}
  - {roll: 20-23, rounds: 10+CL, text: "Far sight to a mile, night sight, heat sight, and a view of invisible things, weak spots, traps and hidden doors, for 10 + level rounds. The eye flies 30 ft a round, with +6 to go unnoticed, and keeps up to ten pictures that can be enlarged.", effects: *flying}
  - {roll: 24-27, turns: 1, text: "Far sight to a mile, night sight, heat sight, and a view of invisible things, weak spots, traps and hidden doors, for 1 turn. The eye flies 40 ft a round, with +6 to go unnoticed. It keeps ten pictures and five minutes of moving colour and sound, and can throw them on a wall.", effects: *flying}
  - {roll: 28-29, turns: 2, text: "Far sight to a mile, night sight, heat sight, and a view of invisible things, weak spots, traps and hidden doors, for 2 turns, and a lens that looks into the spirit world. The eye flies 40 ft a round, with +6 to go unnoticed, and records and shows pictures and sound.", effects: [{gain: enchanted, flags: [sees_invisible], grants: [*look, *scout, &ghosts {name: Look into the spirit world, free: true, effects: [{ask: "They look into the spirit world. What is there?"}]}]}]}
  - {roll: 30+, turns: 2, text: "Far sight to a mile, night sight, heat sight, and a view of invisible things, weak spots, traps and hidden doors, for 2 turns, with one lens for the spirit world and one that winds time back, or forward to what may be. The eye flies 40 ft a round, with +6 to go unnoticed, and records and shows pictures and sound.", effects: [{gain: enchanted, flags: [sees_invisible], grants: [*look, *scout, *ghosts, {name: Wind time, free: true, effects: [{ask: "They look back, or forward to what may be. What do they see?"}]}]}]}
