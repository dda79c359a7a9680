# `stock` is the low end of each printed average, which gives the printed hit points.
occulis: # pp. 44-47
  name: Occulis
  dice: {str: 3d6, con: 3d6, siz: 3d6+6, int: 3d6+6, pow: 3d6+6, dex: 3d6, app: d3+1}
  stock: {str: 10, con: 10, siz: 17, int: 17, pow: 23, dex: 11, app: 3}
  major_wound: 7
  armour: 6
  weapons: [occulis-bite]
  skills:
    {Bite: 40, Projection: 80, Dodge: 60, Fly: 60, Hide: 50, Sneak: 75, Spot Hidden: 90, Appraise: 35,
     Local Lore: 35, Occult: 45, Lift Manipulation: 45, Own Language: 90, Other Language: 30, Command: 25, Persuade: 40}
  text: A huge floating head studded with eyes. Walks 2, flies 10, and sees all round. Its dangling body has no armour.
rhknaus: # pp. 48-52
  name: Rh’knaus
  dice: {str: 2d6, con: 3d6, siz: 2d4+4, int: 3d6+3, pow: 3d6+6, dex: 3d6+3, app: d4+1}
  stock: {str: 7, con: 10, siz: 9, int: 13, pow: 17, dex: 13, app: 3}
  major_wound: 4
  armour: 2
  weapons: [thread-dagger, thread-dart, rhknaus-bite]
  against_poison: 6
  spells: [Liken Shape, Muddle, Pox, Sorcerer’s Plasticity]
  skills:
    {Bite: 35, Thread-Dagger: 45, Thread-Dart: 45, Climb: 100, Dodge: 55, Hide: 35, Jump: 75, Sneak: 45, Listen: 55, Sense: 30,
     Spot Hidden: 45, Craft: 35, First Aid: 45, The Uncounted Worlds: 45, Occult: 45, Own Language: 70, Other Language: 40, Persuade: 40}
  text: A spidery thing of Chaos that our world burns. Moves 10, walks on walls, leaps 3 m up or 7 m across, sees 15 m in the dark, and has +6 CON against poison. Magic cannot heal it. Liken Shape costs it 4 power points, Muddle and Pox 1, and Plasticity 1 to 3.
