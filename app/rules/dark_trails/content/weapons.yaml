# Guns (p. 146, and the occupations' shotgun from p. 14). Ranges are in feet, prices in cents.
colt-navy: {name: Colt Navy, short_name: Colt, damage: {firearms: d8}, load: 6, rate_of_fire: 3, ranges: [10, 20, 60], reload: 2, conceal: 2, cents: 1200, traits: [single_action]}
colt-police: {name: Colt Police, short_name: Colt, damage: {firearms: d6}, load: 5, rate_of_fire: 3, ranges: [6, 15, 50], reload: 2, conceal: 3, cents: 1500, traits: [single_action]}
remington-belt: {name: Remington Belt, short_name: Remington, damage: {firearms: d8}, load: 6, rate_of_fire: 3, ranges: [10, 20, 75], reload: 2, conceal: 2, cents: 2500}
smith-wesson-pocket: {name: Smith & Wesson Pocket, short_name: S&W, damage: {firearms: d6}, load: 5, rate_of_fire: 3, ranges: [10, 20, 60], reload: 2, conceal: 2, cents: 2000, traits: [single_action]}
starr-army: {name: Starr Army, short_name: Starr, damage: {firearms: d12}, load: 6, rate_of_fire: 3, ranges: [10, 25, 75], reload: 2, conceal: 2, cents: 1800}
springfield-musket: {name: Springfield musket, short_name: Musket, damage: {firearms: d16}, load: 1, ranges: [25, 75, 150], reload: 3, conceal_steps: -1, cents: 1500, traits: [single_action, long]}
sharps-rifle: {name: Sharps rifle, short_name: Sharps, damage: {firearms: d14}, load: 1, ranges: [50, 200, 600], reload: 1, conceal_steps: -1, cents: 3500, traits: [single_action, long]}
reids-knuckleduster: {name: Reid's Knuckleduster, short_name: Reid's, damage: {firearms: d6}, as_club: d5, load: 7, rate_of_fire: 2, ranges: [1, 3, 6], reload: 3, conceal_steps: 1, cents: 700, traits: [single_action]}
colt-derringer: {name: Colt Derringer, short_name: Derringer, damage: {firearms: d10}, load: 1, ranges: [2, 8, 16], reload: 1, conceal_steps: 1, cents: 500, traits: [single_action]}
lefaucheux-shotgun: {name: LeFaucheux shotgun, short_name: Shotgun, damage: {firearms: d14}, spread: [d14, d10, d7], load: 2, rate_of_fire: 2, ranges: [15, 30, 60], reload: 2, conceal_steps: -1, cents: 2000, traits: [single_action, long, double_barrel]}
roper-shotgun: {name: Roper shotgun, short_name: Roper, damage: {firearms: d12}, spread: [d12, d8, d5], load: 4, rate_of_fire: 3, ranges: [15, 30, 60], reload: 3, conceal_steps: -1, cents: 3000, traits: [single_action, long]}
winchester-shotgun: {name: Winchester shotgun, short_name: Shotgun, damage: {firearms: d12}, spread: [d12, d8, d6], load: 2, rate_of_fire: 2, ranges: [5, 10, 15], reload: 1, conceal_steps: -1, traits: [long, double_barrel]}

# Bare hands (p. 75)
unarmed: {name: Fists, damage: {blunt: d3}, traits: [natural, stun]}

# Standard weapons (p. 144), then exotic ones (p. 145). The hand axe's, tomahawk's and spiked
# chain's damage types, and that chain's +3 to conceal, look like slips but are as printed.
bayonet: {name: Bayonet, damage: {piercing: d6, slashing: d6}, conceal: -3, cents: 200, traits: [metal]}
bowie-knife: {name: Bowie knife, damage: {piercing: d6, slashing: d6}, conceal: -1, cents: 600, traits: [metal]}
brass-knuckles: {name: Brass knuckles, damage: {blunt: d5}, conceal: 4, cents: 100, traits: [metal]}
butcher-knife: {name: Butcher knife, damage: {piercing: d5, slashing: d5}, conceal: 1, cents: 100, traits: [metal]}
cane-sword: {name: Cane sword, damage: {piercing: d6, slashing: d6}, conceal: 3, cents: 1000, traits: [metal]}
chain: {name: Chain, damage: {blunt: d4}, conceal: 1, cents: 100, traits: [metal, trip]}
club: {name: Club, damage: {blunt: d6}, conceal: -3, cents: 75}
hand-axe: {name: Hand axe, damage: {piercing: d6}, ranges: [5, 10, 15], conceal: -1, cents: 400, traits: [metal, thrown]}
longbow: {name: Longbow, damage: {piercing: d8}, ranges: [30, 60, 90], conceal: -4, cents: 800, traits: [missile, long]}
machete: {name: Machete, damage: {slashing: d7}, conceal: -1, cents: 500, traits: [metal]}
pick: {name: Pick, damage: {piercing: d5}, conceal: 1, cents: 100, traits: [metal]}
pitchfork: {name: Pitchfork, damage: {piercing: d8}, conceal: -4, cents: 250, traits: [metal]}
saber: {name: Saber, damage: {slashing: d8, piercing: d8}, conceal: -3, cents: 800, traits: [metal]}
sap: {name: Sap, damage: {blunt: d4}, conceal: 2, cents: 25, traits: [stun]}
sledgehammer: {name: Sledgehammer, damage: {blunt: d8}, conceal: -3, cents: 500, traits: [metal]}
straight-razor: {name: Straight razor, damage: {slashing: d3}, conceal: 4, cents: 100, traits: [metal]}
tomahawk: {name: Tomahawk, damage: {blunt: d7}, ranges: [10, 15, 20], conceal: -2, cents: 200, traits: [metal, thrown]}
whip: {name: Whip, damage: {blunt: d3}, conceal: 2, cents: 300, traits: [trip, disarm]}
zweihander: {name: Zweihander, damage: {slashing: d12, piercing: d12}, conceal: -5, exotic: true, traits: [metal, two_handed]}
haladie: {name: Haladie, damage: {slashing: d8, piercing: d8}, conceal: -1, exotic: true, traits: [metal, paired]}
atlatl: {name: Atlatl, damage: {piercing: d5}, ranges: [20, 40, 60], conceal: 2, exotic: true, traits: [missile]}
khopesh: {name: Khopesh, damage: {slashing: d6}, conceal: -4, exotic: true, traits: [metal, two_handed]}
roman-scissor: {name: Roman scissor, damage: {slashing: d5}, conceal: -2, exotic: true, traits: [metal, disarm, defensive]}
crossbow: {name: Crossbow, damage: {piercing: d10}, ranges: [40, 80, 120], load: 1, reload: 1, conceal: -4, exotic: true, traits: [slow, missile, long]}
warhammer: {name: Warhammer, damage: {piercing: d8, blunt: d10}, conceal: -4, exotic: true, traits: [metal, two_handed]}
nunchaku: {name: Nunchaku, damage: {blunt: d4}, conceal: 2, exotic: true, traits: [disarm, paired]}
sai: {name: Sai, damage: {piercing: d4}, conceal: 2, exotic: true, traits: [metal, disarm, paired]}
wakizashi: {name: Wakizashi, damage: {piercing: d8, slashing: d8}, conceal: -1, exotic: true, traits: [metal]}
kama: {name: Kama, damage: {slashing: d6}, conceal: -1, exotic: true, traits: [metal, trip]}
fighting-fan: {name: Fighting fan, damage: {slashing: d4}, conceal: -1, exotic: true, traits: [metal, paired, defensive]}
butterfly-sword: {name: Butterfly sword, damage: {slashing: d6}, conceal: -2, exotic: true, traits: [metal, paired]}
naginata: {name: Naginata, damage: {piercing: d8, slashing: d8}, conceal: -3, exotic: true, traits: [metal, trip, defensive]}
katana: {name: Katana, damage: {piercing: d10, slashing: d10}, conceal: -3, exotic: true, traits: [metal, two_handed]}
bo-staff: {name: Bo staff, damage: {blunt: d6}, conceal: -2, exotic: true, traits: [trip, two_handed]}
chain-spear: {name: Chain spear, damage: {piercing: d8, blunt: d4}, conceal: -3, exotic: true, traits: [metal, trip, disarm]}
spiked-chain: {name: Spiked chain, damage: {blunt: d4}, conceal: 3, exotic: true, traits: [metal, trip, disarm]}
tetsubo: {name: Tetsubo, damage: {blunt: d12}, conceal: -3, exotic: true, traits: [metal, two_handed]}
shuriken: {name: Shuriken, damage: {piercing: d3}, ranges: [10, 20, 30], conceal: 3, exotic: true, traits: [metal, missile, thrown]}
tonfa: {name: Tonfa, damage: {blunt: d5}, conceal: 1, exotic: true, traits: [defensive, paired]}
kusarigama: {name: Kusarigama, damage: {piercing: d6, blunt: d3}, conceal: -1, exotic: true, traits: [metal, trip, defensive, disarm]}

# Tools of a trade (pp. 12-14). The book gives them no damage type, so these are ours,
# as are the throwing knife's ranges.
knife: {name: Knife, damage: {piercing: d4, slashing: d4}, traits: [metal]}
quill-pen: {name: Quill pen, damage: {piercing: d2}}
tripod: {name: Tripod, damage: {blunt: d4}}
bowling-pin: {name: Bowling pin, damage: {blunt: d4}}
heavy-book: {name: Heavy book, damage: {blunt: d3}}
trick-wand: {name: Trick wand, damage: {piercing: d3}}
banjo: {name: Banjo, damage: {blunt: d4}}
paintbrush: {name: Paintbrush, damage: {blunt: d2}}
wooden-puppet: {name: Wooden puppet, damage: {blunt: d2}}
trowel: {name: Trowel, damage: {piercing: d3}, traits: [metal]}
throwing-knife: {name: Throwing knife, damage: {piercing: d3}, ranges: [10, 20, 30], traits: [metal, thrown]}
barbell: {name: Barbell, damage: {blunt: d6}, traits: [metal]}
pocket-knife: {name: Pocket knife, damage: {piercing: d3, slashing: d3}, traits: [metal]}
cleaver: {name: Cleaver, damage: {slashing: d6}, traits: [metal]}
scythe: {name: Scythe, damage: {slashing: d6}, traits: [metal]}
small-hammer: {name: Small hammer, damage: {blunt: d4}, traits: [metal]}
broom: {name: Broom, damage: {blunt: d2}}
axe: {name: Axe, damage: {slashing: d6}, traits: [metal]}
candlestick: {name: Candlestick, damage: {blunt: d3}, traits: [metal]}
billy-club: {name: Billy club, damage: {blunt: d4}}
heavy-cane: {name: Heavy cane, damage: {blunt: d4}}
gavel: {name: Gavel, damage: {blunt: d2}}
gaff-hook: {name: Gaff hook, damage: {piercing: d5}, traits: [metal]}
letter-opener: {name: Letter opener, damage: {piercing: d2}, traits: [metal]}
hand-drill: {name: Hand drill, damage: {piercing: d3}, traits: [metal]}
surgical-knife: {name: Surgical knife, damage: {slashing: d3}, traits: [metal]}
grocers-club: {name: Grocer's club, damage: {blunt: d4}}
shovel: {name: Shovel, damage: {blunt: d5}, traits: [metal]}
pipe-wrench: {name: Pipe wrench, damage: {blunt: d5}, traits: [metal]}
heavy-hammer: {name: Heavy hammer, damage: {blunt: d5}, traits: [metal]}
shears: {name: Shears, damage: {piercing: d3}, traits: [metal]}
heavy-bible: {name: Heavy Bible, damage: {blunt: d3}}
sharp-pencil: {name: Sharp pencil, damage: {piercing: d2}}
thick-cane: {name: Thick cane, damage: {blunt: d3}}
staff: {name: Staff, damage: {blunt: d4}}
wire-snips: {name: Wire snips, damage: {piercing: d3}, traits: [metal]}
rolling-pin: {name: Rolling pin, damage: {blunt: d3}}
keg-staff: {name: Keg staff, damage: {blunt: d4}}
hammer: {name: Hammer, damage: {blunt: d4}, traits: [metal]}
chain-and-lock: {name: Chain and lock, damage: {blunt: d4}, traits: [metal]}
chisel: {name: Chisel, damage: {piercing: d2}, traits: [metal]}
