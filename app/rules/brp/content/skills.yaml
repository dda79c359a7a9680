# Base chances. `tombs` is a skill's place in Tombs & Tentacles (p. 37), and `days` in End of Days (pp. 29-30).
# Drive Auto is not among the fanzine's ignored skills, but Explorers have nothing to drive.
accounting: {name: Accounting, base: 10, group: lore, days: idle}
anthropology: {name: Anthropology, base: 1, group: lore, tombs: rare, days: idle}
archaeology: {name: Archaeology, base: 1, group: lore, tombs: rare, days: idle}
art: {name: Art, base: 5, group: craft, days: idle}
astronomy: {name: Astronomy, base: 1, group: lore, tombs: rare, days: useful}
axe: {name: Axe, base: 15, group: combat}
bargain: {name: Bargain, base: 5, group: social, days: regular}
biology: {name: Biology, base: 1, group: lore, tombs: rare, days: idle}
bow: {name: Bow, base: 5, group: combat}
chemistry: {name: Chemistry, base: 1, group: lore, tombs: rare, days: useful}
climb: {name: Climb, base: 40, group: physical, days: regular}
club: {name: Club, base: 25, group: combat}
computer-use: {name: Computer Use, base: 1, group: craft, tombs: ignored, days: useful}
conceal: {name: Conceal, base: 15, group: craft, days: regular}
craft: {name: Craft, base: 5, group: craft, days: regular}
credit-rating: {name: Credit Rating, base: 15, group: social, tombs: rare, days: useful}
cthulhu-mythos: {name: Cthulhu Mythos, base: 0, group: lore, days: regular}
dagger: {name: Dagger, base: 25, group: combat}
disguise: {name: Disguise, base: 1, group: social, days: useful}
dodge: {name: Dodge, base: 2, times: dex, group: physical, days: regular}
drive-auto: {name: Drive Auto, base: 20, group: craft, tombs: ignored, days: regular}
electrical-repair: {name: Electrical Repair, base: 10, group: craft, tombs: ignored, days: regular}
electronics: {name: Electronics, base: 1, group: craft, tombs: ignored, days: useful}
fast-talk: {name: Fast Talk, base: 5, group: social, days: regular}
first-aid: {name: First Aid, base: 30, group: craft, days: regular}
fist-punch: {name: Fist/Punch, base: 50, group: combat}
geology: {name: Geology, base: 1, group: lore, tombs: rare, days: idle}
grapple: {name: Grapple, base: 25, group: combat}
handgun: {name: Handgun, base: 20, group: combat, tombs: ignored, days: regular}
head-butt: {name: Head Butt, base: 10, group: combat}
hide: {name: Hide, base: 10, group: physical, days: regular}
history: {name: History, base: 20, group: lore, days: idle}
jump: {name: Jump, base: 25, group: physical, days: regular}
kick: {name: Kick, base: 25, group: combat}
law: {name: Law, base: 5, group: lore, days: idle}
library-use: {name: Library Use, base: 25, group: lore, tombs: rare, days: useful}
listen: {name: Listen, base: 25, group: senses, days: regular}
locksmith: {name: Locksmith, base: 1, group: craft, tombs: rare, days: regular}
mace: {name: Mace, base: 25, group: combat}
machine-gun: {name: Machine Gun, base: 15, group: combat, tombs: ignored, days: regular}
martial-arts: {name: Martial Arts, base: 1, group: combat, days: useful}
mechanical-repair: {name: Mechanical Repair, base: 20, group: craft, tombs: rare, days: regular}
medicine: {name: Medicine, base: 5, group: lore, tombs: rare, days: regular}
natural-history: {name: Natural History, base: 10, group: lore, tombs: rare, days: idle}
navigate: {name: Navigate, base: 10, group: senses, days: regular}
occult: {name: Occult, base: 5, group: lore, days: useful}
operate-heavy-machine: {name: Operate Heavy Machine, base: 1, group: craft, tombs: rare, days: regular}
other-language: {name: Other Language, base: 1, group: social, days: regular}
own-language: {name: Own Language, base: 5, times: int, group: social, days: regular}
persuade: {name: Persuade, base: 15, group: social, days: regular}
pharmacy: {name: Pharmacy, base: 1, group: lore, tombs: rare, days: regular}
photography: {name: Photography, base: 10, group: craft, tombs: ignored, days: idle}
physics: {name: Physics, base: 1, group: lore, tombs: rare, days: idle}
pilot: {name: Pilot, base: 1, group: craft, days: useful}
psychoanalysis: {name: Psychoanalysis, base: 1, group: social, tombs: ignored, days: useful}
psychology: {name: Psychology, base: 5, group: social, tombs: rare, days: regular}
ride: {name: Ride, base: 5, group: craft, days: regular}
rifle: {name: Rifle, base: 25, group: combat, tombs: ignored, days: regular}
shield: {name: Shield, base: 15, group: combat}
shotgun: {name: Shotgun, base: 30, group: combat, tombs: ignored, days: regular}
sling: {name: Sling, base: 5, group: combat}
sneak: {name: Sneak, base: 10, group: physical, days: regular}
spear: {name: Spear, base: 15, group: combat}
spot-hidden: {name: Spot Hidden, base: 25, group: senses, days: regular}
staff: {name: Staff, base: 25, group: combat}
submachine-gun: {name: Submachine Gun, base: 15, group: combat, tombs: ignored, days: regular}
swim: {name: Swim, base: 25, group: physical, days: regular}
sword: {name: Sword, base: 15, group: combat}
throw: {name: Throw, base: 25, group: physical, days: regular}
track: {name: Track, base: 10, group: senses, days: regular}
bite: {name: Bite, base: 25, group: alien}
projection: {name: Projection, base: 0, group: alien}
thread-dagger: {name: Thread-Dagger, base: 15, group: alien}
thread-dart: {name: Thread-Dart, base: 10, group: alien}
thread-sword: {name: Thread-Sword, base: 10, group: alien}
claws: {name: Claws, base: 25, group: alien}
gore: {name: Gore, base: 25, group: alien}
