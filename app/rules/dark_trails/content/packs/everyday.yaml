name: Everyday creatures
# These are Trailhand's own, so they have no page. None has the name or the id of one in the book.
foes:
  # Folk
  townsperson:
    name: Townsperson
    ac: 10
    hit_dice: 1d4
    attacks: [{name: Fists, bonus: 0, weapon: unarmed}]
    notes: Runs for the law, or hides behind the counter.
  barkeep:
    name: Barkeep
    ac: 10
    hit_dice: 1d8
    fort: 1
    will: 1
    attacks: [{name: Shotgun, bonus: 0, weapon: lefaucheux-shotgun}, {name: Club, bonus: 1, weapon: club}]
    notes: Fires the first barrel at the ceiling.
  brawler:
    name: Brawler
    ac: 10
    hit_dice: 2d6
    fort: 2
    will: -1
    attacks: [{name: Knuckles, bonus: 2, weapon: brass-knuckles}]
    notes: Fights for the fun of it, and stops when a gun comes out.
  cowhand:
    name: Cowhand
    init: 1
    ac: 11
    hit_dice: 1d8
    fort: 1
    ref: 1
    attacks: [{name: Colt, bonus: 0, weapon: colt-navy}, {name: Knife, bonus: 0, weapon: knife}]
    notes: Carries a rope, and is loyal to the outfit.
  homesteader:
    name: Homesteader
    ac: 10
    hit_dice: 1d6
    fort: 1
    will: 2
    attacks: [{name: Musket, bonus: 0, weapon: springfield-musket}, {name: Pitchfork, bonus: 0, weapon: pitchfork}]
    notes: Will not be moved off the claim.
  prospector:
    name: Prospector
    ac: 10
    hit_dice: 1d8
    fort: 2
    attacks: [{name: Pick, bonus: 1, weapon: pick}]
    notes: Takes every stranger for a claim jumper.
  cardsharp:
    name: Cardsharp
    init: 2
    ac: 11
    hit_dice: 1d6
    ref: 2
    will: 1
    attacks: [{name: Derringer, bonus: 1, weapon: colt-derringer}, {name: Knife, bonus: 0, weapon: knife}]
    notes: Sits facing the door, and leaves by the window.
  preacher:
    name: Preacher
    ac: 10
    hit_dice: 1d6
    will: 3
    attacks: [{name: Staff, bonus: 0, weapon: staff}]
    notes: Steps between the guns more often than is wise.
  scout:
    name: Scout
    init: 2
    ac: 12
    hit_dice: 2d8
    fort: 2
    ref: 2
    will: 1
    attacks: [{name: Sharps, bonus: 2, weapon: sharps-rifle}, {name: Bowie, bonus: 1, weapon: bowie-knife}]
    notes: Has seen the posse an hour before they see anybody.
  bandit:
    name: Bandit
    ac: 11
    hit_dice: 1d8
    fort: 1
    ref: 1
    attacks: [{name: Colt, bonus: 0, weapon: colt-navy}, {name: Knife, bonus: 0, weapon: knife}]
    notes: Wants the money, and would rather not die for it.
  bandit-chief:
    name: Bandit chief
    init: 2
    ac: 13
    hit_dice: 3d8
    fort: 2
    ref: 2
    will: 2
    leader: true
    attacks: [{name: Starr, bonus: 3, weapon: starr-army}, {name: Bowie, bonus: 2, weapon: bowie-knife}]
    notes: Talks first, to give the others time to get behind you.
  rustler:
    name: Rustler
    init: 1
    ac: 11
    hit_dice: 1d6
    ref: 1
    will: -1
    attacks: [{name: Remington, bonus: 0, weapon: remington-belt}, {name: Whip, bonus: 0, weapon: whip}]
    notes: Works by night, and never far from a saddled horse.
  hired-gun:
    name: Hired gun
    init: 3
    ac: 13
    hit_dice: 2d8
    fort: 1
    ref: 3
    will: 1
    attacks: [{name: Colt, bonus: 3, weapon: colt-navy}]
    notes: Can be outbid.
  bounty-hunter:
    name: Bounty hunter
    init: 2
    ac: 13
    hit_dice: 3d8
    fort: 3
    ref: 2
    will: 3
    attacks: [{name: Sharps, bonus: 3, weapon: sharps-rifle}, {name: Colt, bonus: 2, weapon: colt-navy}, {name: Sap, bonus: 2, weapon: sap}]
    notes: Carries irons, and a sheaf of posters with poor likenesses.
  deputy:
    name: Deputy
    init: 1
    ac: 11
    hit_dice: 1d10
    fort: 1
    ref: 1
    will: 1
    attacks: [{name: Colt, bonus: 1, weapon: colt-police}, {name: Billy club, bonus: 1, weapon: billy-club}]
    notes: Calls on you to drop it before shooting.
  sheriff:
    name: Sheriff
    init: 2
    ac: 13
    hit_dice: 3d8
    fort: 2
    ref: 2
    will: 3
    leader: true
    attacks: [{name: Colt, bonus: 3, weapon: colt-navy}, {name: Shotgun, bonus: 2, weapon: lefaucheux-shotgun}]
    notes: Can raise 1d6 townsfolk in ten minutes.
  marshal:
    name: Marshal
    init: 3
    ac: 14
    hit_dice: 4d8
    fort: 3
    ref: 3
    will: 4
    leader: true
    attacks: [{name: Remington, bonus: 4, weapon: remington-belt}, {name: Sharps, bonus: 4, weapon: sharps-rifle}]
    notes: Does not stop at the county line.
  soldier:
    name: Soldier
    ac: 11
    hit_dice: 1d10
    fort: 2
    will: 1
    attacks: [{name: Musket, bonus: 1, weapon: springfield-musket}, {name: Bayonet, bonus: 1, weapon: bayonet}]
    notes: Fires one volley, and closes with the bayonet.
  # Tame beasts
  horse:
    name: Horse
    size: large
    init: 1
    ac: 12
    hit_dice: 3d8
    move: "60"
    fort: 3
    ref: 2
    attacks: [{name: Hoof, bonus: 1, damage: d4+1}]
    notes: Bolts from fire and gunshots unless it is trained to them.
  mule:
    name: Mule
    size: large
    ac: 11
    hit_dice: 3d8
    move: "40"
    fort: 4
    ref: 1
    will: 3
    attacks: [{name: Kick, bonus: 2, damage: d6}]
    notes: Sure of foot, and knows before its owner when a trail is bad.
  ox:
    name: Ox
    size: large
    init: -2
    ac: 11
    hit_dice: 4d8
    move: "30"
    fort: 5
    ref: -1
    will: 1
    attacks: [{name: Horns, bonus: 1, damage: d6}]
    notes: Slow to anger, and slower at everything else.
  bull:
    name: Bull
    size: large
    ac: 12
    hit_dice: 4d8
    move: "40"
    fort: 5
    will: 2
    attacks: [{name: Gore, bonus: 3, damage: d8+1, on_hit: [{save: ref, dc: 10, failed: [{gain: prone}]}]}]
    notes: Goes for whoever moved last.
  dog:
    name: Dog
    size: small
    init: 2
    ac: 12
    hit_dice: 1d6
    move: "40"
    fort: 1
    ref: 2
    will: 1
    attacks: [{name: Bite, bonus: 1, damage: d4}]
    notes: Follows a day-old scent, and barks at what should not be there.
  # Wild beasts
  coyote:
    name: Coyote
    size: small
    init: 2
    ac: 12
    hit_dice: 1d4
    move: "40"
    fort: 1
    ref: 3
    will: -1
    attacks: [{name: Bite, bonus: 1, damage: d3}]
    notes: Steals the bacon, and runs from anything that stands up.
  wolf:
    name: Wolf
    init: 3
    ac: 13
    hit_dice: 2d6
    move: "40"
    fort: 2
    ref: 3
    will: 1
    attacks: [{name: Bite, bonus: 2, damage: d6, on_hit: [{save: ref, dc: 10, failed: [{gain: prone}]}]}]
    notes: A pack cuts out the hindmost.
  cougar:
    name: Cougar
    init: 4
    ac: 14
    hit_dice: 3d6
    move: "40, climbs 20"
    fort: 2
    ref: 4
    will: 1
    action_dice: [20, 16]
    attacks: [{name: Claws, bonus: 3, damage: d4}, {name: Bite, bonus: 3, damage: d6}]
    notes: Drops from above on whoever walks alone.
  bear:
    name: Bear
    size: large
    init: 1
    ac: 13
    hit_dice: 4d8
    move: "40"
    fort: 4
    ref: 1
    will: 2
    attacks: [{name: Claws, bonus: 3, damage: d6}, {name: Bite, bonus: 3, damage: d6}]
    notes: A black bear, which wants the provisions more than the fight.
  grizzly:
    name: Grizzly
    size: large
    init: 1
    ac: 14
    hit_dice: 6d8
    move: "40"
    fort: 6
    ref: 1
    will: 4
    action_dice: [20, 16]
    attacks: [{name: Claws, bonus: 5, damage: d8}, {name: Bite, bonus: 5, damage: d10}]
    notes: Outruns a horse over fifty yards.
  buffalo:
    name: Buffalo
    size: large
    init: -1
    ac: 13
    hit_dice: 5d8
    move: "40"
    fort: 6
    will: 1
    attacks: [{name: Gore, bonus: 3, damage: d10, on_hit: [{save: ref, dc: 10, failed: [{gain: prone}]}]}]
    notes: When one runs, they all do.
  boar:
    name: Boar
    init: 1
    ac: 13
    hit_dice: 2d8
    move: "35"
    fort: 4
    ref: 1
    will: 3
    fearless: true
    attacks: [{name: Gore, bonus: 2, damage: d6}]
    notes: Too angry to know when it is beaten.
  alligator:
    name: Alligator
    size: large
    init: -1
    ac: 15
    hit_dice: 4d8
    move: "20, swims 40"
    fort: 4
    will: 1
    attacks: [{name: Bite, bonus: 3, damage: 2d4}]
    notes: Looks like a log until somebody wades in.
  rattlesnake:
    name: Rattlesnake
    size: tiny
    init: 3
    ac: 13
    hit_dice: 1d3
    move: "15"
    ref: 3
    attacks: [{name: Bite, bonus: 2, damage: "1", on_hit: [{save: fort, dc: 12, topic: poison, failed: [{damage: d6}]}]}]
    notes: Gives fair warning. After a bite, Fortitude DC 12 or 1d6 more.
  vulture:
    name: Vulture
    size: small
    init: 1
    ac: 12
    hit_dice: 1d4
    move: "10, flies 50"
    fort: 2
    ref: 2
    will: -1
    attacks: [{name: Talons, bonus: 0, damage: d3}]
    notes: Can be seen circling from five miles off.
