# Trailhand's own folk and beasts.
townsperson:
  name: Townsperson
  stock: {str: 10, con: 10, siz: 12, int: 12, pow: 10, dex: 10, app: 10}
  skills: {Fist/Punch: 35, Dodge: 20}
  text: Runs for help, or hides.
brawler:
  name: Brawler
  stock: {str: 14, con: 13, siz: 14, int: 9, pow: 10, dex: 10, app: 10}
  skills: {Fist/Punch: 60, Grapple: 45, Dodge: 25}
  text: Fights for the fun of it, and stops when a blade comes out.
thug:
  name: Thug
  stock: {str: 13, con: 12, siz: 13, int: 9, pow: 10, dex: 10, app: 10}
  weapons: [club]
  skills: {Club: 45, Fist/Punch: 55, Dodge: 25}
  text: Paid to frighten people, and not paid enough to die.
thief:
  name: Thief
  stock: {str: 9, con: 10, siz: 10, int: 13, pow: 11, dex: 15, app: 10}
  weapons: [dagger]
  skills: {Dagger: 40, Dodge: 50, Sneak: 65, Hide: 60, Locksmith: 50}
  text: Has already picked a way out.
bandit:
  name: Bandit
  stock: {str: 11, con: 11, siz: 12, int: 10, pow: 10, dex: 11, app: 10}
  armour: 1
  weapons: [club, dagger]
  skills: {Club: 40, Dagger: 35, Dodge: 25, Hide: 40}
  text: Wants the money, and would rather not die for it.
bandit-chief:
  name: Bandit chief
  stock: {str: 14, con: 14, siz: 13, int: 13, pow: 13, dex: 13, app: 10}
  armour: 2
  weapons: [broadsword, dagger]
  skills: {Sword: 60, Dagger: 50, Dodge: 45, Persuade: 45}
  text: Talks first, to give the others time to get behind you.
guard:
  name: Guard
  stock: {str: 12, con: 12, siz: 13, int: 10, pow: 10, dex: 10, app: 10}
  armour: 2
  weapons: [spear]
  skills: {Spear: 45, Dodge: 25, Spot Hidden: 40, Listen: 40}
  text: Shouts for the others before anything else.
archer:
  name: Archer
  stock: {str: 11, con: 11, siz: 11, int: 11, pow: 10, dex: 14, app: 10}
  armour: 1
  weapons: [bow, dagger]
  skills: {Bow: 50, Dagger: 30, Dodge: 30}
  text: Keeps a wall or a friend in front.
mercenary:
  name: Mercenary
  stock: {str: 14, con: 13, siz: 13, int: 11, pow: 11, dex: 12, app: 10}
  armour: 4
  weapons: [broadsword, shield]
  skills: {Sword: 60, Shield: 50, Dodge: 30}
  text: Can be outbid.
hunter:
  name: Hunter
  stock: {str: 11, con: 13, siz: 11, int: 12, pow: 11, dex: 13, app: 10}
  armour: 1
  weapons: [bow, hand-axe]
  skills: {Bow: 55, Axe: 35, Dodge: 30, Track: 65, Sneak: 55}
  text: Has seen the party an hour before they see anybody.
priest:
  name: Priest
  stock: {str: 9, con: 10, siz: 11, int: 14, pow: 15, dex: 10, app: 10}
  weapons: [quarterstaff]
  skills: {Staff: 30, Dodge: 20, Persuade: 60, First Aid: 50, Occult: 30}
  text: Steps between the blades more often than is wise.
scholar:
  name: Scholar
  stock: {str: 8, con: 9, siz: 11, int: 16, pow: 12, dex: 10, app: 10}
  skills: {Fist/Punch: 25, Dodge: 20, History: 65, Library Use: 70, Occult: 35}
  text: Protects the notes first.
doctor:
  name: Doctor
  stock: {str: 9, con: 11, siz: 11, int: 15, pow: 12, dex: 13, app: 10}
  skills: {Fist/Punch: 25, Dodge: 25, First Aid: 75, Medicine: 60}
  text: Patches up both sides afterwards.
cultist:
  name: Cultist
  stock: {str: 10, con: 10, siz: 12, int: 10, pow: 8, dex: 11, app: 10}
  weapons: [dagger]
  skills: {Dagger: 35, Dodge: 22, Occult: 30}
  text: Somebody’s neighbour, on any other night.
police-officer:
  name: Police officer
  stock: {str: 12, con: 12, siz: 13, int: 11, pow: 11, dex: 11, app: 10}
  weapons: [pistol, club]
  skills: {Handgun: 45, Club: 45, Dodge: 30, Law: 35, Spot Hidden: 45}
  text: Calls on you to drop it before shooting.
sheriff:
  name: Sheriff
  stock: {str: 12, con: 13, siz: 13, int: 13, pow: 13, dex: 12, app: 10}
  weapons: [pistol, rifle]
  skills: {Handgun: 55, Rifle: 50, Dodge: 35, Law: 45, Psychology: 45}
  text: Knows everybody, and who their people are.
gangster:
  name: Gangster
  stock: {str: 12, con: 11, siz: 13, int: 11, pow: 10, dex: 12, app: 10}
  weapons: [pistol]
  skills: {Handgun: 45, Fist/Punch: 55, Dodge: 30}
  text: Has a lawyer, and friends with a car.
soldier:
  name: Soldier
  stock: {str: 13, con: 13, siz: 13, int: 11, pow: 11, dex: 12, app: 10}
  armour: 4
  weapons: [rifle, dagger]
  skills: {Rifle: 50, Dagger: 40, Dodge: 30, First Aid: 40}
  text: Takes cover first, and never works alone.
scavenger:
  name: Scavenger
  stock: {str: 10, con: 12, siz: 10, int: 12, pow: 10, dex: 13, app: 10}
  weapons: [sling, dagger]
  skills: {Sling: 40, Dagger: 35, Dodge: 35, Hide: 55, Spot Hidden: 55}
  text: Would rather trade, and rather still not be seen.
raider:
  name: Raider
  stock: {str: 13, con: 12, siz: 13, int: 9, pow: 9, dex: 11, app: 10}
  armour: 2
  weapons: [hand-axe, pistol]
  skills: {Axe: 45, Handgun: 30, Dodge: 25}
  text: Has more threats than cartridges.
horse:
  name: Horse
  stock: {str: 26, con: 12, siz: 26, int: 4, pow: 10, dex: 11, app: 10}
  armour: 1
  weapons: [hooves]
  skills: {Kick: 25, Dodge: 25, Listen: 50}
  text: Large. Moves 12, and bolts from fire unless it is trained to it.
mule:
  name: Mule
  stock: {str: 22, con: 15, siz: 21, int: 5, pow: 12, dex: 10, app: 8}
  armour: 1
  weapons: [hooves]
  skills: {Kick: 35, Dodge: 20, Climb: 45}
  text: Large. Moves 10, and knows before its owner when a path is bad.
bull:
  name: Bull
  stock: {str: 30, con: 15, siz: 30, int: 3, pow: 9, dex: 8, app: 8}
  armour: 2
  weapons: [horns]
  skills: {Gore: 35, Dodge: 15}
  text: Large. Moves 10, and goes for whoever moved last.
dog:
  name: Dog
  stock: {str: 8, con: 11, siz: 6, int: 5, pow: 8, dex: 14, app: 10}
  weapons: [jaws]
  skills: {Bite: 40, Dodge: 40, Track: 70, Listen: 70}
  text: Small. Moves 12, and barks at what should not be there.
wolf:
  name: Wolf
  stock: {str: 11, con: 13, siz: 9, int: 5, pow: 10, dex: 14, app: 10}
  armour: 1
  weapons: [jaws]
  skills: {Bite: 45, Dodge: 40, Track: 75, Sneak: 55}
  text: Moves 12. A pack cuts out the hindmost.
cougar:
  name: Cougar
  stock: {str: 15, con: 12, siz: 12, int: 5, pow: 11, dex: 18, app: 12}
  armour: 1
  weapons: [claws, jaws]
  skills: {Claws: 55, Bite: 40, Dodge: 50, Sneak: 80, Climb: 70}
  text: Moves 12, and drops from above on whoever walks alone.
bear:
  name: Bear
  stock: {str: 21, con: 15, siz: 19, int: 5, pow: 11, dex: 10, app: 9}
  armour: 3
  weapons: [claws, jaws]
  skills: {Claws: 50, Bite: 35, Dodge: 20, Climb: 40}
  text: Large. Moves 12, and wants the provisions more than the fight.
boar:
  name: Boar
  stock: {str: 15, con: 16, siz: 12, int: 4, pow: 9, dex: 10, app: 5}
  armour: 2
  weapons: [horns]
  skills: {Gore: 45, Dodge: 20}
  text: Moves 10, and is too angry to know when it is beaten.
crocodile:
  name: Crocodile
  stock: {str: 22, con: 17, siz: 22, int: 2, pow: 9, dex: 7, app: 5}
  armour: 5
  weapons: [jaws]
  skills: {Bite: 45, Dodge: 10, Hide: 70, Swim: 85}
  text: Large. Walks 5 and swims 8. It looks like a log until somebody wades in.
snake:
  name: Snake
  stock: {str: 3, con: 6, siz: 2, int: 2, pow: 6, dex: 16, app: 7}
  weapons: [fangs]
  skills: {Bite: 45, Dodge: 45, Hide: 80}
  text: Tiny. Moves 5. The damage of its bite is mostly venom.
rat:
  name: Rat
  stock: {str: 2, con: 6, siz: 1, int: 3, pow: 5, dex: 16, app: 4}
  weapons: [teeth]
  skills: {Bite: 30, Dodge: 50, Hide: 70}
  text: Tiny. Moves 8, and is only brave in company.
