# Rolled once for each spell, on learning it. A row's name is also that of the conditions it gives.
id: mercurial
name: Mercurial magic
page: 80
dice: d100
rows:
  - {roll: 1, name: Bark skin, text: "The caster turns to timber for 1d4 rounds: +4 AC, and rooted to the spot.", effects: [{gain: stomped-foot, name: Bark skin, text: "+4 AC, and cannot move.", rounds: 1d4, modifiers: [{when: [ac], bonus: 4}]}]}
  - {roll: 2, name: Hot chambers, text: "Every loaded gun on the caster blows apart, each dealing them half a shot’s damage.", effects: [{one_off: exploding_guns}]}
  - {roll: 3, name: Shaggy, text: "The caster’s hair shoots out 2d12 inches.", effects: [{tally: 2d12, of: inches}]}
  - {roll: 4, name: Brimstone steps, text: "For 1d4 rounds each footprint throws up a 20 ft pillar of fire. Touching one costs 1d6 a round, and may set one alight.", effects: [{gain: enchanted, rounds: 1d4, grants: [{name: Somebody touches a pillar, free: true, effects: [{pick: anyone, up_to: all, prompt: "Who touches the fire?", then: [{damage: 1d6, fire: true}, {when: coin, then: [{gain: on-fire}]}]}]}]}]}
  - {roll: 5, name: Half nirvana, text: "Half the body is golden mist for 1d6 rounds, good only for walking. Then half of their lost hit points return.", effects: [{gain: numb-limb, name: Half nirvana, rounds: 1d6, at_end: [{heal: half}]}]}
  - {roll: 6, name: Lamp eyes, text: "For 1 turn the caster’s open eyes throw white light 30 ft.", effects: [{gain: enchanted, turns: 1}]}
  - {roll: 7, name: Glass breaker, text: "A shriek breaks all glass within 20 ft. Anyone within 5 ft of some takes 1d4, unless they make a DC 10 Reflex save.", effects: [{ask: "Who is within 5 ft of breaking glass?", anybody: true, then: [{save: ref, dc: 10, failed: [{damage: 1d4}]}]}]}
  - {roll: 8, name: Fleece, text: "Good wool sprouts down the caster’s back. Bring shears."}
  - {roll: 9, name: Taffy teeth, text: "The caster’s teeth go soft and gum together. They mumble for an hour.", effects: [{gain: cursed, hours: 1}]}
  - {roll: 10, name: Hated by birds, text: "For an hour, every bird within a mile is out for the caster’s blood.", effects: [{gain: cursed, hours: 1}]}
  - {roll: 11, name: Dry mouth, text: "A raging thirst for 3d6 rounds: −2 to actions. An action spent drinking holds it off for 4 rounds.", effects: [{gain: rattled, name: Dry mouth, rounds: 3d6, grants: [{name: Drink water, effects: [{gain: enchanted, name: Slaked, text: The thirst is held off., rounds: 4, modifiers: [{when: [action], bonus: 2}]}]}], at_end: [{end: Slaked}]}]}
  - roll: 12
    name: Charged touch
    text: The next thing touched is improved for 1 turn. A weapon has +1d to damage, a garment gives 1d3 AC, and anything else works better.
    effects: [{choose: [{name: A weapon, effects: [{gain: enchanted, name: Charged weapon, text: +1d to damage., turns: 1, modifiers: [{when: [damage], unless: [magic], steps: 1}]}]}, {name: A garment, effects: [{gain: enchanted, name: Charged garment, text: Adds to AC., turns: 1, count: 1d3, modifiers: [{when: [ac], bonus: 1}]}]}]}]
  - {roll: 13, name: Tearful, text: "The caster sobs, at −2 Personality, until they see something truly joyful.", effects: [{gain: cursed, until: forever, boosts: {personality: -2}}]}
  - {roll: 14, name: Reek, text: "The caster stinks for 1 turn, and cannot tell. All within 20 ft make a DC 16 Fortitude save or have −2 to actions for 1d4 rounds, and again if they stay.", effects: [&reek {ask: "Who is within 20 ft of the reek?", anybody: true, then: [{save: fort, dc: 16, failed: [{gain: rattled, name: Nauseous, rounds: 1d4}]}]}, {gain: cursed, turns: 1, grants: [{name: Somebody lingers, free: true, effects: [*reek]}]}]}
  - {roll: 15, name: New face, text: "A stranger’s face for an hour, over the same old voice.", effects: [{gain: enchanted, hours: 1}]}
  - {roll: 16, page: 81, name: Kettle, text: "All water within 10 ft comes to the boil, canteens too."}
  - {roll: 17, name: Shadowy, text: "The caster fades to a shadow for 1d6+2 rounds: +1d to hide or sneak.", effects: [{gain: enchanted, rounds: 1d6+2, modifiers: [{when: [stealth], steps: 1}]}]}
  - {roll: 18, name: Unbreakable, text: "The next thing touched, however large, cannot be harmed for an hour. Then it is dust."}
  - {roll: 19, name: Life sight, text: "For 1d10 rounds the caster sees the glow of anything alive within 30 ft, even through walls.", effects: [{gain: enchanted, rounds: 1d10}]}
  - {roll: 20, name: Hound’s nose, text: "For an hour, +6 to notice creatures within 20 ft that have a smell.", effects: [{gain: enchanted, hours: 1, modifiers: [{when: [surprise], bonus: 6}]}]}
  - {roll: 21, name: Life stealer, text: "Some small animal within 30 ft drops dead to pay for the spell."}
  - {roll: 22, name: Hovering, text: "The caster floats a foot up for an hour, and must be pushed, or pole along at half speed. A fall stops a foot short.", effects: [{gain: limping, name: Hovering, hours: 1}]}
  - roll: 23
    name: Flesh fruit
    text: In an hour a fleshy fruit ripens on the caster’s ribs, one at a time. Picking it costs 1 hit point, and eating it does something for an hour.
    effects: [{gain: enchanted, name: Ripening fruit, hours: 1, at_end: [{gain: enchanted, name: Ripe fruit, until: forever, grants: [{name: Eat the fruit, once: true, effects: [{damage: 1}, {consult: flesh-fruit}, {end: Ripe fruit}]}]}]}]
  - {roll: 24, name: Alluring, text: "For an hour nobody can look away: +4 to Personality checks.", effects: [{gain: enchanted, hours: 1, modifiers: [{when: [personality], bonus: 4}]}]}
  - {roll: 25, name: Spyglass eyes, text: "For an hour, a round’s squint shows fine detail up to 10 miles off.", effects: [{gain: enchanted, hours: 1}]}
  - {roll: 26, name: Quickened, text: "A second action each round, on a full die, for 1 turn.", effects: [{gain: enchanted, turns: 1, grants: [{name: Extra action, free: true, effects: [{gain: extra-action, count: 0, rounds: 1, until: used}]}]}]}
  - {roll: 27, name: Chrome skin, text: "For 1 turn every bullet misses the caster, and a natural 1 hits the shooter. The sheen takes a DC 16 Intelligence check to spot.", effects: [{gain: enchanted, turns: 1, flags: [bulletproof]}]}
  - {roll: 28, name: Diamond light, only_if: Holding a diamond, rule: diamond, text: "A diamond in the hand swallows a good casting. Nothing else comes of it, the spell is lost, and the stone shines like a lantern until broken."}
  - {roll: 29, name: Blood potter, text: "The caster can shape spilt blood into a simple, sticky tool that lasts 1d3 hours.", effects: [{gain: enchanted, hours: 1d3}]}
  - {roll: 30, page: 82, name: Goat’s stomach, text: "For 24 hours, paper, leather, tin and dirt all make a square meal.", effects: [{gain: enchanted, hours: 24}]}
  - {roll: 31, name: Deaf, text: "The caster hears nothing for 1d3 hours.", effects: [{gain: cursed, hours: 1d3}]}
  - {roll: 32, name: Sunburn, only_if: In sunlight, text: "Cast in sunlight, it burns the caster for 1d6+2, with −2 to actions for 1d8+2 rounds.", effects: [{damage: 1d6+2}, {gain: rattled, name: Sunburnt, rounds: 1d8+2}]}
  - {roll: 33, name: Nova, text: "A blast deals 1d8+2 to all others within 20 ft, who make a DC 18 Reflex save or fall prone.", effects: [{ask: "Who is within 20 ft of the blast?", anybody: true, then: [{damage: 1d8+2}, {save: ref, dc: 18, failed: [{gain: prone}]}]}]}
  - {roll: 34, name: Life seed, text: "The caster brings up a seed that digs itself in, once in 2d3+1 days. An hour later it has five tubers that heal 1d2 each, or stew in an hour into four bowls that heal 1d8, one a day for each eater.", effects: [{gain: enchanted, name: Seedling, hours: 1, at_end: [{gain: enchanted, name: Tubers, days: 1, grants: [{name: Eat them raw, once: true, effects: [{pick: anyone, up_to: 5, repeat: true, prompt: "Who eats the tubers?", then: [{heal: 1d2}]}, {end: Tubers}]}, {name: Stew them, once: true, effects: [{pick: anyone, up_to: 4, prompt: "Who gets a bowl?", then: [{heal: 1d8}]}, {end: Tubers}]}]}]}]}
  - {roll: 35, name: Uncuttable, text: "For an hour, cutting weapons do the caster no harm.", effects: [{gain: enchanted, hours: 1, immune_to: [slashing]}]}
  - {roll: 36, name: Dark spittle, text: "For an hour the caster can spit a 5 ft globe of utter dark every other round, as an action. More spit doubles one, up to 20 ft. Each lasts an hour.", effects: [{gain: enchanted, hours: 1}]}
  - {roll: 37, name: Draining, text: "Each casting costs 1 Strength. At Strength 1, the spell is lost for 1d3 days.", effects: [{one_off: strength_drain}]}
  - {roll: 38, name: Ghost rounds, text: "For 1 turn, one person whom the caster touches shoots without using ammunition.", effects: [{choose: [{name: The caster, effects: [&endless {gain: enchanted, turns: 1, flags: [endless_rounds]}]}, {name: A friend, effects: [{pick: allies, prompt: "Who is touched?", then: [*endless]}]}]}]}
  - {roll: 39, name: Beast speech, text: "The caster talks mind to mind with ordinary animals, until they cast some other spell.", effects: [{gain: enchanted, until: forever, flags: [until_another]}]}
  - {roll: 40, name: False life, text: "10 temporary hit points, which do not add up or refill. When they are gone, the spell is lost.", effects: [{gain: enchanted, until: forever, flags: [soaks, lost_with_it], pool: 10}]}
  - {roll: 41-60, name: Plain, text: "The spell does what it says, and no more."}
  - {roll: 61, name: Hiccups, text: "Hiccups for the encounter, or until a good scare: −2 to spell checks, and no sneaking within 10 ft.", effects: [{gain: cursed, until: encounter, modifiers: [{when: [casting], bonus: -2}]}]}
  - {roll: 62, name: Whiskey sweat, text: "The caster sweats whiskey, and is flammable until dry. A rag wrings out 1d3 shots.", effects: [{tally: 1d3, of: shots}]}
  - {roll: 63, name: Jackalopes, text: "1d3 furious jackalopes tumble out of time and go for the caster, until they are yanked back.", effects: [{summon: Jackalope, count: 1d3, ac: 13, hp: 1d8, attack: Horns, damage: 1d3, bonus: 1, initiative: 4, saves: [0, 5, 1], notes: "Or a leaping kick at +2, for 1d2 and prone. 40 ft, leaps 20, night vision 90 ft. No spell touches it."}]}
  - roll: 64
    page: 83
    name: Cactus hide
    text: Green and spiny for 1d6 rounds, with +2 AC and a melee attack for 1d8. Its victim has −1 to all rolls until a round is spent plucking. A cut for 1 damage yields juice that heals 1d4 and keeps 24 hours.
    effects:
      - gain: enchanted
        rounds: 1d6
        modifiers: [{when: [ac], bonus: 2}]
        grants:
          - {name: Spiny blow, effects: [{pick: foes, prompt: "Who gets the spines?", then: [{bolt: Spines, melee: true, damage: 1d8, wound: piercing, then: [{gain: cursed, name: Needled, text: −1 to all rolls., until: effort, remedy: Pluck the needles, modifiers: [{when: [roll], bonus: -1}]}]}]}]}
          - {name: Tap the juice, once: true, effects: [{damage: 1}, {pick: allies, prompt: "Who drinks it?", then: [{heal: 1d4}]}]}
  - {roll: 65, name: Moonstruck, only_if: Under the moon, steps: 1, text: "By moonlight the check has +1d, and the caster’s eyes shine pale."}
  - {roll: 66, name: Blink, text: "The caster vanishes, and is back next round 1d100 ft away, at 1d12 o’clock. A foe beside that spot makes a DC 13 Will save or is surprised.", effects: [{tally: 1d12, of: o’clock}, {tally: 1d100, of: feet}, {gain: cursed, name: Blinked out, rounds: 1, at_end: [{ask: "Beside which foes do they reappear?", anybody: true, then: [{save: will, dc: 13, failed: [{gain: surprised, rounds: 1}]}]}]}]}
  - {roll: 67, name: Child’s voice, text: "The caster pipes like a five-year-old for 24 hours: −2 when dealing with people.", effects: [{gain: cursed, hours: 24, modifiers: [{when: [social], bonus: -2}]}]}
  - {roll: 68, name: Déjà vu, rule: guess, text: "Call the face of the die beforehand. If it comes up, the spell casts itself again for 1d3 rounds, with the same result."}
  - roll: 69
    name: Little double
    text: The caster throws up a tiny, screaming twin, and can cast nothing while it lives. If it gets away it is full grown in 1d30 days, Damned, and coming for them.
    effects: [{gain: cursed, until: forever, flags: [no_spells, while_it_lives]}, {summon: Little double, ac: 15, hp: 1d3, attack: Bite, damage: 1, bonus: 1, initiative: 2, saves: [-1, 4, 0], notes: "8 inches tall, 10 ft. It runs. Its maker cannot cast while it lives."}]
  - {roll: 70, name: Whiskey debt, text: "A long pull of whiskey must follow the spell, or the elemental that powered it comes to collect at a bad moment."}
  - {roll: 71, name: Dropped trousers, text: "All trousers within 300 ft fall down. Until an action hauls them up: half speed, and −1d to physical actions.", effects: [{gain: limping, to: everyone, name: Trousers down, text: "Half speed, and −1d to physical actions.", until: effort, remedy: Pull up trousers, modifiers: [{when: [action, physical], steps: -1}]}]}
  - {roll: 72, name: Calamity’s eye, text: "While this spell lasts, any other whose total is odd lands on a random ally.", effects: [{gain: cursed, flags: [strays]}]}
  - {roll: 73, name: Old Scratch’s brand, bonus: 2, text: "+2 to the check, and a brand burns on the brow for 2 damage. The owner will call for his goods at the funeral.", effects: [{damage: 2}]}
  - {roll: 74, name: Gale, steps: 1, text: "+1d to the check, and a wind blows out every window within 100 ft."}
  - {roll: 75, page: 84, name: Blood-hungry, rule: blood, text: "The spell will not work without at least 1 point of spellburn."}
  - {roll: 76, name: Thin veil, text: "While the spell lasts, the caster can side-step like a sin-eater.", effects: [{gain: enchanted, grants: [{name: Side-step, effects: [{ask: "They try to side-step, as a sin-eater does. Do they cross over?", then: [{gain: spirit-world}]}]}]}]}
  - {roll: 77, name: Popped eyes, text: "Both eyes pop out on their strings, and take an action to put back. Allies make a DC 8 Fortitude save or lose an action being sick.", effects: [{gain: cursed, until: effort, remedy: Put the eyes back}, {save: fort, to: allies, dc: 8, failed: [{gain: retching, rounds: 1}]}]}
  - {roll: 78, name: Cracked and dry, text: "The spell drinks the skin dry, for 1d3 damage, and 1 more each day until lotion is put on.", effects: [{damage: 1d3}, {gain: cursed, until: doctor, each_day: [{damage: 1}]}]}
  - {roll: 79, name: Blight, text: "Every plant within 100 ft wilts and rots."}
  - {roll: 80, name: Burnt hair, rule: hair, text: "All the caster’s hair burns off, for +4 to the check. It takes 24 hours to grow back, and until then the check is at −2."}
  - {roll: 81, name: Leech, rule: leech, text: "Each ally within 50 ft makes a DC 13 Will save or loses 1d3 hit points for each level of the spell, giving the check +1d. If one drops, the spell goes off as on a 20, and reviving them is at −1d."}
  - {roll: 82, name: Devil’s wager, rule: wager, text: "Time stops, and an imp flips a coin. A win gives the check +4. A loss costs 4 points of spellburn, for nothing."}
  - {roll: 83, name: Bellowed, text: "The words must be screamed. Nobody is sneaking now."}
  - {roll: 84, name: Silent, text: "The spell needs no words."}
  - {roll: 85, name: Effortless, rule: free, text: "The spell takes no action, leaving the caster free to do something other than cast."}
  - {roll: 86, name: Clover, only_if: With a four-leaf clover, text: "A four-leaf clover buys one reroll of any of the spell’s dice.", before: [{chips: boons, count: 1}]}
  - {roll: 87, name: The sisters, text: "The first time, Lady Luck looks in and deals the whole posse a Boon each. After that a card decides: red brings her again, and black brings Lady Calamity with Hexes.", effects: [{one_off: sisters}]}
  - {roll: 88, name: Blood flies, text: "The caster spews Hell’s own flies. Each round of the spell they deal a random ally 1d4, with −1d to rolls that need sight.", effects: [{gain: cursed, each_round: [{damage: 1d4, to: ally}, {gain: cursed, to: ally, name: Flyblown, text: −1d to rolls that need sight., rounds: 1, modifiers: [{when: [sight], steps: -1}]}]}]}
  - {roll: 89, page: 85, name: Second head, text: "A spiteful second head grows for 1d6 rounds. It shouts warnings to foes, and its bite deals 1 and spoils a casting unless the caster makes a DC 10 Will save.", effects: [{gain: cursed, rounds: 1d6, grants: [{name: The head bites, free: true, effects: [{damage: 1}, {save: will, dc: 10}]}]}]}
  - {roll: 90, name: Mastered, rule: master, text: "The caster may take any lower result than the one rolled."}
  - {roll: 91, name: Dead mariachis, only_if: Watching the band, steps: 1, text: "Skeleton mariachis play for 1d2+1 rounds. Giving them full attention earns +1d with the spell, and attacks on the caster have +4.", effects: [{gain: cursed, rounds: 1d2+1, modifiers: [{when: [attacked], bonus: 4}, {when: [attack, magic], steps: 1}, {when: [damage, magic], steps: 1}]}]}
  - {roll: 92, name: Whiskey demon, bonus: 3, text: "An imp gives the check +3, and takes every drop of liquor within 50 ft."}
  - {roll: 93, name: Beacon, text: "A cult feels every casting. After a number that only the judge knows, it will be waiting in the next town.", effects: [{one_off: cultists}]}
  - roll: 94
    name: Rattler
    text: A rattlesnake coils on the arm to watch. Success leaves 1d3 rattles, good as Boons. Failure earns a bite for 1d4, then 1d4 Stamina a round until a DC 11 Fortitude save. At 0 the caster melts away.
    effects:
      - when: success
        then: [{chips: boons, count: 1d3}]
        otherwise: [{damage: 1d4}, {save: fort, dc: 11, topic: poison, failed: [&melt {lose: stamina, points: 1d4, fatal: true}, {gain: envenomed, name: Rattler’s venom, flags: [waits], text: "Loses 1d4 Stamina each round, and dies at 0.", shake: {test: fort, dc: 11}, each_round: [*melt]}]}]
  - {roll: 95, name: Cthulhu’s regard, text: "Each casting costs 2 Grit. A point comes back for each day without it.", effects: [{one_off: cthulhu}]}
  - {roll: 96, name: Red dreams, text: "Each casting shows a crimson desert spreading up from Mexico. Sleep mends nothing without a DC 8 Will save.", effects: [{gain: cursed, until: forever, flags: [bad_dreams]}]}
  - {roll: 97, name: Dust devil, text: "A whirlwind blinds the caster for 1d3 rounds.", effects: [{gain: blinded, rounds: 1d3}]}
  - {roll: 98, name: Lizards, rule: lizards, text: "1d8 lizards follow the caster. Each casting bursts one, for +1d to the check. With only one left it is a miscast, and then a new troop comes."}
  - {roll: 99, name: Twice over, text: "Two more rolls on this table."}
  - {roll: 100, name: Twice over, text: "Two more rolls on this table, each of 4d20 and ten times the Luck modifier."}
