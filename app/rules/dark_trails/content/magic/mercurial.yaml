# Rolled once for each spell, on learning it. A row's name is also that of the conditions it gives.
id: mercurial
name: Mercurial magic
page: 80
dice: d100
rows:
  - {roll: 1, name: Bark skin, text: "The caster turns to timber for 1d4 rounds: +4 AC, and rooted to the spot.", effects: [{gain: stomped-foot, name: Bark skin, text: "+4 AC, and cannot move.", rounds: 1d4, modifiers: [{when: [ac], bonus: 4}]}]}
  - {roll: 2, name: Hot chambers, text: "Every loaded gun on the caster blows apart, each dealing them half a shot’s damage.", effects: [{one_off: exploding_guns}]}
  - {roll: 3, name: Shaggy, text: "The caster’s hair shoots out 2d12 inches.", effects: [{tally: 2d12, of: inches}]}
  - {roll: 4, name: Brimstone steps, text: "For 1d4 rounds each footprint throws up a 20 ft pillar of fire. Touching one costs 1d6 a round, and may set one alight.", effects: [{gain: enchanted, rounds: 1d4, grants: [{name: Somebody touches a pillar, free: true, effects: [{pick: anyone, up_to: all, prompt: "Who touches the fire?", then: [{damage: 1d6, kind: fire}, {when: coin, then: [{gain: on-fire}]}]}]}]}]}
  - {roll: 5, name: Half nirvana, text: "Half the body is golden mist for 1d6 rounds, good only for walking. Then half of their lost hit points return.", effects: [{gain: numb-limb, name: Half nirvana, rounds: 1d6, at_end: [{heal: half}]}, {when: coin, then: [{ask: "The side of their weapon hand is mist. Is a weapon in that hand?", then: [{weapon: dropped}]}]}]}
  - {roll: 6, name: Lamp eyes, text: "For 1 turn the caster’s open eyes throw white light 30 ft.", effects: [{gain: enchanted, turns: 1, story: true}]}
  - {roll: 7, name: Glass breaker, text: "A shriek breaks all glass within 20 ft. Anyone within 5 ft of some takes 1d4, unless they make a DC 10 Reflex save.", effects: [{ask: "Who is within 5 ft of breaking glass?", anybody: true, then: [{save: ref, dc: 10, failed: [{damage: 1d4}]}]}]}
  - {roll: 8, name: Fleece, text: "Good wool sprouts down the caster’s back. Bring shears."}
  - {roll: 9, name: Taffy teeth, text: "The caster’s teeth go soft and gum together. They mumble for an hour.", effects: [{gain: cursed, hours: 1, story: true}, {ask: "Their teeth are gummed together for an hour. Is it −1d to speak and cast?", then: [{gain: slurring, hours: 1}]}]}
  - {roll: 10, name: Hated by birds, text: "For an hour, every bird within a mile is out for the caster’s blood.", effects: [{gain: cursed, hours: 1, story: true}, {ask: "Every bird within a mile is coming for them, for an hour. What arrives?"}]}
  - {roll: 11, name: Dry mouth, text: "A raging thirst for 3d6 rounds: −2 to actions. An action spent drinking holds it off for 4 rounds.", effects: [{gain: rattled, name: Dry mouth, rounds: 3d6, grants: [{name: Drink water, effects: [{gain: enchanted, name: Slaked, text: The thirst is held off., rounds: 4, modifiers: [{when: [action], bonus: 2}]}]}], at_end: [{end: Slaked}]}]}
  - roll: 12
    name: Charged touch
    text: The next thing touched is improved for 1 turn. A weapon has +1d to damage, a garment gives 1d3 AC, and anything else works better.
    effects:
      - choose:
          - {name: A weapon, effects: [{pick: anyone, prompt: "Whose weapon?", then: [{gain: enchanted, name: Charged weapon, text: +1d to damage., turns: 1, modifiers: [{when: [damage], unless: [magic, unarmed], steps: 1}]}]}]}
          - {name: A garment, effects: [{pick: anyone, prompt: "Whose garment?", then: [{gain: enchanted, name: Charged garment, text: Adds to AC., turns: 1, count: 1d3, modifiers: [{when: [ac], bonus: 1}]}]}]}
          - {name: Something else, effects: [{ask: "What they touch works better than it did. How?"}]}
  - {roll: 13, name: Tearful, text: "The caster sobs, at −2 Personality, until they see something truly joyful.", effects: [{gain: cursed, until: forever, boosts: {personality: -2}}]}
  - {roll: 14, name: Reek, text: "The caster stinks for 1 turn, and cannot tell. All within 20 ft make a DC 16 Fortitude save or have −2 to actions for 1d4 rounds, and again if they stay.", effects: [&reek {ask: "Who is within 20 ft of the reek?", anybody: true, then: [{save: fort, dc: 16, failed: [{gain: rattled, name: Nauseous, rounds: 1d4}]}]}, {gain: cursed, turns: 1, grants: [{name: Somebody lingers, free: true, effects: [*reek]}]}]}
  - {roll: 15, name: New face, text: "A stranger’s face for an hour, over the same old voice.", effects: [{gain: enchanted, hours: 1, story: true}]}
  - {roll: 16, page: 81, name: Kettle, text: "All water within 10 ft comes to the boil, canteens too."}
  - {roll: 17, name: Shadowy, text: "The caster fades to a shadow for 1d6+2 rounds: +1d to hide or sneak.", effects: [{gain: enchanted, rounds: 1d6+2, modifiers: [{when: [stealth], steps: 1}]}]}
  - {roll: 18, name: Unbreakable, text: "The next thing touched, however large, cannot be harmed for an hour. Then it is dust.", effects: [{gain: enchanted, hours: 1, at_end: [{ask: "What they touched an hour ago falls to dust. Was it the weapon in hand?", then: [{weapon: ruined}]}]}]}
  - {roll: 19, name: Life sight, text: "For 1d10 rounds the caster sees the glow of anything alive within 30 ft, even through walls.", effects: [{gain: enchanted, rounds: 1d10, story: true}]}
  - {roll: 20, name: Hound’s nose, text: "For an hour, +6 to notice creatures within 20 ft that have a smell.", effects: [{gain: enchanted, hours: 1, modifiers: [{when: [surprise], bonus: 6}], grants: [{name: Sniff for a creature, free: true, effects: [{gain: enchanted, name: On the scent, text: +6 on this search., rounds: 1, until: used, modifiers: [{when: [search], bonus: 6}]}]}]}]}
  - {roll: 21, name: Life stealer, text: "Some small animal within 30 ft drops dead to pay for the spell.", effects: [{ask: "A small animal within 30 ft, picked by chance, dies for the spell. Is there none, so that it fails?", then: [{one_off: no_life_to_steal}]}]}
  - {roll: 22, name: Hovering, text: "The caster floats a foot up for an hour, and must be pushed, or pole along at half speed. A fall stops a foot short.", effects: [{gain: limping, name: Hovering, text: "Half speed, and no harm from a fall.", hours: 1, flags: [stops_falls]}]}
  - roll: 23
    name: Flesh fruit
    text: In an hour a fleshy fruit ripens on the caster’s ribs, one at a time. Picking it costs 1 hit point, and eating it does something for an hour.
    effects:
      - when: bears
        condition: Ripe fruit
        otherwise:
          - when: bears
            condition: Ripening fruit
            otherwise: [{gain: enchanted, name: Ripening fruit, hours: 1, at_end: [{gain: enchanted, name: Ripe fruit, until: forever, grants: [{name: Eat the fruit, uses: 1, effects: [{damage: 1}, {pick: anyone, prompt: "Who eats the fruit?", then: [{consult: flesh-fruit}]}]}]}]}]
  - {roll: 24, name: Alluring, text: "For an hour nobody can look away: +4 to Personality checks.", effects: [{gain: enchanted, hours: 1, modifiers: [{when: [personality], bonus: 4}]}]}
  - {roll: 25, name: Spyglass eyes, text: "For an hour, a round’s squint shows fine detail up to 10 miles off.", effects: [{gain: enchanted, hours: 1, story: true}]}
  - {roll: 26, name: Quickened, text: "A second action each round, on a full die, for 1 turn.", effects: [{gain: enchanted, turns: 1, grants: [{name: Extra action, free: true, every: 1, effects: [{gain: extra-action, name: Quickened action, text: The next action does not use up the turn., count: 0, rounds: 1, until: used}]}]}]}
  - {roll: 27, name: Chrome skin, text: "For 1 turn every bullet misses the caster, and a natural 1 hits the shooter. The sheen takes a DC 16 Intelligence check to spot.", effects: [{gain: enchanted, turns: 1, flags: [bulletproof], grants: [{name: A foe looks closely, free: true, effects: [{pick: foes, up_to: all, prompt: "Who looks?", then: [{save: intelligence, dc: 16, topic: search}]}]}]}]}
  - {roll: 28, name: Diamond light, only_if: Holding a diamond, rule: diamond, text: "A diamond in the hand swallows a good casting. Nothing else comes of it, the spell is lost, and the stone shines like a lantern until broken."}
  - {roll: 29, name: Blood potter, text: "The caster can shape spilt blood into a simple, sticky tool that lasts 1d3 hours.", effects: [{gain: enchanted, hours: 1d3, story: true}]}
  - {roll: 30, page: 82, name: Goat’s stomach, text: "For 24 hours, paper, leather, tin and dirt all make a square meal.", effects: [{gain: enchanted, hours: 24, story: true}]}
  - {roll: 31, name: Deaf, text: "The caster hears nothing for 1d3 hours.", effects: [{gain: cursed, hours: 1d3, ailment: blindness, story: true}, {ask: "They are stone deaf. Allow them no check that needs hearing."}]}
  - {roll: 32, name: Sunburn, only_if: In sunlight, text: "Cast in sunlight, it burns the caster for 1d6+2, with −2 to actions for 1d8+2 rounds.", effects: [{damage: 1d6+2}, {gain: rattled, name: Sunburnt, rounds: 1d8+2}]}
  - {roll: 33, name: Nova, text: "A blast deals 1d8+2 to all others within 20 ft, who make a DC 18 Reflex save or fall prone.", effects: [{ask: "Who is within 20 ft of the blast?", anybody: true, then: [{damage: 1d8+2}, {save: ref, dc: 18, failed: [{gain: prone}]}]}]}
  - roll: 34
    name: Life seed
    text: The caster brings up a seed that digs itself in, once in 2d3+1 days. An hour later it has five tubers that heal 1d2 each, or stew in an hour into four bowls that heal 1d8, one a day for each eater.
    effects:
      - when: bears
        condition: Seed spent
        otherwise:
          - {gain: cursed, name: Seed spent, text: No other seed comes until this ends., days: 2d3+1}
          - gain: enchanted
            name: Seedling
            hours: 1
            at_end:
              - gain: enchanted
                name: Tubers
                until: forever
                stacks: true
                grants:
                  - name: Eat a tuber
                    uses: 1
                    effects:
                      - &tuber {pick: anyone, prompt: "Who eats the tuber?", then: [{heal: 1d2}]}
                      - {gain: enchanted, name: Raw tubers, text: Too few for a stew. Each heals 1d2., until: forever, stacks: true, grants: [{name: Eat a tuber, uses: 4, effects: [*tuber]}]}
                  - name: Stew them
                    uses: 1
                    effects:
                      - gain: enchanted
                        name: Stewing
                        hours: 1
                        stacks: true
                        at_end: [{gain: enchanted, name: Stew, text: "A bowl heals 1d8, once a day for each eater.", until: forever, stacks: true, grants: [{name: Serve a bowl, uses: 4, effects: [{pick: anyone, prompt: "Who gets the bowl?", then: [{when: bears, condition: Full of stew, otherwise: [{heal: 1d8}, {gain: cursed, name: Full of stew, text: Another bowl would do no good., hours: 24}]}]}]}]}]
  - {roll: 35, name: Uncuttable, text: "For an hour, cutting weapons do the caster no harm.", effects: [{gain: enchanted, hours: 1, immune_to: [slashing]}]}
  - {roll: 36, name: Dark spittle, text: "For an hour the caster can spit a 5 ft globe of utter dark every other round, as an action. More spit doubles one, up to 20 ft. Each lasts an hour.", effects: [{gain: enchanted, hours: 1, grants: [{name: Spit darkness, every: 2, effects: [{pick: anyone, up_to: all, prompt: "Who is in the globe?", then: [{gain: blinded, name: In utter dark, hours: 1, until: effort, remedy: Step out of the dark}]}]}]}]}
  - {roll: 37, name: Draining, text: "Each casting costs 1 Strength. At Strength 1, the spell is lost for 1d3 days.", effects: [{one_off: strength_drain}]}
  - {roll: 38, name: Ghost rounds, text: "For 1 turn, one person whom the caster touches shoots without using ammunition.", effects: [{choose: [{name: The caster, effects: [&endless {gain: enchanted, turns: 1, flags: [endless_rounds]}]}, {name: A friend, effects: [{pick: allies, prompt: "Who is touched?", then: [*endless]}]}]}]}
  - {roll: 39, name: Beast speech, text: "The caster talks mind to mind with ordinary animals, until they cast some other spell.", effects: [{gain: enchanted, until: forever, flags: [until_another]}]}
  - {roll: 40, name: False life, text: "10 temporary hit points, which do not add up or refill. When they are gone, the spell is lost.", effects: [{gain: enchanted, until: forever, flags: [soaks, lost_with_it], pool: 10}]}
  - {roll: 41-60, name: Plain, plain: true, text: "The spell does what it says, and no more."}
  - {roll: 61, name: Hiccups, text: "Hiccups for the encounter, or until a good scare: −2 to spell checks, and no sneaking within 10 ft.", effects: [{gain: cursed, until: encounter, modifiers: [{when: [casting], bonus: -2}, &loud {when: [stealth], always: fails}], on_grit: [{end: Hiccups}]}, {ask: "Who else is sneaking within 10 ft of the hiccups?", anybody: true, then: [{gain: cursed, name: Beside the hiccups, text: Cannot sneak until they move away., until: encounter, modifiers: [*loud], grants: [{name: Move away, free: true, uses: 1, effects: []}]}]}]}
  - {roll: 62, name: Whiskey sweat, text: "The caster sweats whiskey, and is flammable until dry. A rag wrings out 1d3 shots.", effects: [{tally: 1d3, of: shots}, {gain: cursed, name: Soaked in whiskey, text: "Fire deals 1d6 more, and catches half the time.", until: forever, flags: [flammable]}, {ask: "Have their whiskey-soaked clothes been dried?", then: [{end: Soaked in whiskey}]}]}
  - {roll: 63, name: Jackalopes, text: "1d3 furious jackalopes tumble out of time and go for the caster, until they are yanked back.", effects: [{ask: "The jackalopes go for them, and are soon yanked back. When? Remove them then."}, {bring: jackalope, count: 1d3}]}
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
          - {name: Tap the juice, once: true, effects: [{damage: 1}, {gain: enchanted, name: Cactus juice, text: Heals 1d4., hours: 24, stacks: true, grants: [{name: Drink the juice, uses: 1, effects: [{pick: anyone, prompt: "Who drinks it?", then: [{heal: 1d4}]}]}]}]}
  - {roll: 65, name: Moonstruck, only_if: Under the moon, steps: 1, text: "By moonlight the check has +1d, and the caster’s eyes shine pale."}
  - {roll: 66, name: Blink, text: "The caster vanishes, and is back next round 1d100 ft away, at 1d12 o’clock. A foe beside that spot makes a DC 13 Will save or is surprised.", effects: [{tally: 1d12, of: o’clock}, {tally: 1d100, of: feet}, {gain: cursed, name: Blinked out, rounds: 1, until: next_action, flags: [absent]}, {ask: "They reappear next round. Is the spot dangerous?"}, {ask: "Beside which foes do they reappear?", anybody: true, then: [{save: will, dc: 13, failed: [{gain: surprised, rounds: 1}]}]}]}
  - {roll: 67, name: Child’s voice, text: "The caster pipes like a five-year-old for 24 hours: −2 when dealing with people.", effects: [{gain: cursed, hours: 24, modifiers: [{when: [social], bonus: -2}]}]}
  - {roll: 68, name: Déjà vu, rule: guess, text: "Call the face of the die beforehand. If it comes up, the spell casts itself again for 1d3 rounds, with the same result."}
  - roll: 69
    name: Little double
    text: The caster throws up a tiny, screaming twin, and can cast nothing while it lives. If it gets away it is full grown in 1d30 days, Damned, and coming for them.
    effects:
      - {gain: cursed, until: forever, flags: [no_spells, while_it_lives]}
      - ask: Does the little double get away?
        then:
          - {one_off: double_escapes}
          - {gain: cursed, name: A twin at large, text: No spells while it lives., until: forever, flags: [no_spells]}
          - {gain: cursed, name: The twin grows, text: It will come for them., days: 1d30, at_end: [{when: bears, condition: A twin at large, then: [{ask: "The double is full grown and Damned, with their scores and powers. Does it strike now?", then: [{end: A twin at large}, {gain: cursed, name: Grown double, text: No spells while it lives., until: forever, flags: [no_spells, while_it_lives]}, {one_off: double_returns}]}]}]}
          - {ask: "Has the escaped double been killed?", then: [{end: A twin at large}, {end: The twin grows}]}
      - {summon: Little double, ac: 15, hp: 1d3, attack: Bite, damage: 1, bonus: 1, initiative: 2, feet: 10, saves: [-1, 4, 0], notes: "8 inches tall. It runs. Its maker cannot cast while it lives."}
  - {roll: 70, name: Whiskey debt, text: "A long pull of whiskey must follow the spell, or the elemental that powered it comes to collect at a bad moment.", effects: [{ask: "Do they go without a long pull of whiskey, right now?", then: [{gain: cursed, name: Whiskey debt, text: An elemental is stalking them., until: forever, story: true}, {ask: "A whiskey elemental stalks them. Is this the bad moment? Its numbers are yours to choose.", then: [{end: Whiskey debt}]}]}]}
  - {roll: 71, name: Dropped trousers, text: "All trousers within 300 ft fall down. Until an action hauls them up: half speed, and −1d to physical actions.", effects: [{ask: "Who within 300 ft wears trousers?", anybody: true, then: [{gain: limping, name: Trousers down, text: "Half speed, and −1d to physical actions.", until: effort, remedy: Pull up trousers, modifiers: [{when: [action, physical], steps: -1}]}]}]}
  - {roll: 72, name: Calamity’s eye, text: "While this spell lasts, any other whose total is odd lands on a random ally.", effects: [{gain: cursed, flags: [strays]}]}
  - {roll: 73, name: Old Scratch’s brand, bonus: 2, text: "+2 to the check, and a brand burns on the brow for 2 damage. The owner will call for his goods at the funeral.", effects: [{damage: 2}]}
  - {roll: 74, name: Gale, steps: 1, text: "+1d to the check, and a wind blows out every window within 100 ft."}
  - {roll: 75, page: 84, name: Blood-hungry, rule: blood, text: "The spell will not work without at least 1 point of spellburn."}
  - {roll: 76, name: Thin veil, text: "While the spell lasts, the caster can side-step like a sin-eater.", effects: [{gain: enchanted, count: level, modifiers: [{when: [side_step], bonus: 1}], flags: [side_steps], at_end: [{when: bears, condition: spirit-world, then: [{ask: "The veil closes while they are beyond it. Are they thrown back?", then: [{end: spirit-world}]}]}]}]}
  - {roll: 77, name: Popped eyes, text: "Both eyes pop out on their strings, and take an action to put back. Allies make a DC 8 Fortitude save or lose an action being sick.", effects: [{gain: cursed, until: effort, remedy: Put the eyes back}, {save: fort, to: allies, dc: 8, failed: [{gain: retching, rounds: 1}]}]}
  - {roll: 78, name: Cracked and dry, text: "The spell drinks the skin dry, for 1d3 damage, and 1 more each day until lotion is put on.", effects: [{damage: 1d3}, {gain: cursed, until: forever, each_day: [{damage: 1}], grants: [{name: Put on lotion, uses: 1, effects: []}]}]}
  - {roll: 79, name: Blight, text: "Every plant within 100 ft wilts and rots."}
  - {roll: 80, name: Burnt hair, rule: hair, text: "All the caster’s hair burns off, for +4 to the check. It takes 24 hours to grow back, and until then the check is at −2.", effects: [{when: bears, condition: Burnt hair, otherwise: [{gain: cursed, hours: 24, flags: [bald]}]}]}
  - {roll: 81, name: Leech, rule: leech, text: "Each ally within 50 ft makes a DC 13 Will save or loses 1d3 hit points for each level of the spell, giving the check +1d. If one drops, the spell goes off as on a 20, and reviving them is at −1d."}
  - {roll: 82, name: Devil’s wager, rule: wager, text: "Time stops, and an imp flips a coin. A win gives the check +4. A loss costs 4 points of spellburn, for nothing."}
  - {roll: 83, name: Bellowed, text: "The words must be screamed. Nobody is sneaking now.", effects: [{gain: cursed, until: encounter, modifiers: [*loud]}, {ask: "The spell is screamed. Who hears it, and is not surprised after all?", anybody: true, then: [{end: surprised}]}]}
  - {roll: 84, name: Silent, text: "The spell needs no words."}
  - {roll: 85, name: Effortless, rule: free, text: "The spell takes no action, leaving the caster free to do something other than cast."}
  - {roll: 86, name: Clover, only_if: With a four-leaf clover, text: "A four-leaf clover buys one reroll of any of the spell’s dice.", before: [&clover {gain: enchanted, name: Clover, text: One reroll of any of this spell’s dice., flags: [clover]}], effects: [{when: bears, condition: Clover, then: [*clover]}]}
  - {roll: 87, name: The sisters, text: "The first time, Lady Luck looks in and deals the whole posse a Boon each. After that a card decides: red brings her again, and black brings Lady Calamity with Hexes.", effects: [{one_off: sisters}]}
  - {roll: 88, name: Blood flies, text: "The caster spews Hell’s own flies. Each round of the spell they deal a random ally 1d4, with −1d to rolls that need sight.", effects: [{gain: cursed, each_round: [{damage: 1d4, to: ally}, {gain: cursed, to: ally, name: Flyblown, text: −1d to rolls that need sight., rounds: 1, modifiers: [{when: [sight], steps: -1}]}]}]}
  - {roll: 89, page: 85, name: Second head, text: "A spiteful second head grows for 1d6 rounds. It shouts warnings to foes, and its bite deals 1 and spoils a casting unless the caster makes a DC 10 Will save.", effects: [{gain: cursed, rounds: 1d6, modifiers: [*loud], on_cast: [{damage: 1}, {save: will, dc: 10, failed: [{gain: cursed, name: Concentration broken, flags: [spoils_casting]}]}]}, {ask: "The second head works against them and their friends. Does it cry out to anybody who is surprised? Pick who hears.", anybody: true, then: [{end: surprised}]}]}
  - {roll: 90, name: Mastered, rule: master, text: "The caster may take any lower result than the one rolled."}
  - {roll: 91, name: Dead mariachis, only_if: Watching the band, steps: 1, rule: band, text: "Skeleton mariachis play for 1d2+1 rounds. Giving them full attention earns +1d with the spell, and attacks on the caster have +4.", effects: [{gain: cursed, rounds: 1d2+1, modifiers: [{when: [attacked], bonus: 4}]}]}
  - {roll: 92, name: Whiskey demon, bonus: 3, text: "An imp gives the check +3, and takes every drop of liquor within 50 ft.", effects: [{ask: "Every drop of liquor within 50 ft is gone. Strike it off the sheets."}]}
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
