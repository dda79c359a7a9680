"""The nouns that tell a foe from a thing to carry, and both from a figure of speech."""


def _words(listed: str) -> frozenset[str]:
    return frozenset(listed.split())


# "3 of these" are foes without more being said. Anything else needs "add", or some numbers.
CREATURES = _words("""
aberration abomination acolyte alligator ambusher ant ape apparition archer armadillo assassin
automaton badger bandido bandit bandito banshee basilisk bat bear beast beastman beetle bison boar
bobcat bodyguard bouncer brawler brigand bruiser brute buffalo bull bushwhacker buzzard cadaver
cannibal cat cavalry centipede chimera chupacabra cobra colossus cougar cowboy cowhand coyote crab
crawler creature critter crocodile crook crow cultist cur cutthroat demon deputy desperado devil
dingo dinosaur djinn dog doppelganger dragon drifter drone eagle eel elemental enemy fanatic fiend
fighter foe fox gangster gargoyle gator ghast ghost ghoul giant gnoll goblin golem goon gorilla
gremlin grizzly guard gunfighter gunhand gunslinger hag harpy hawk hellhound hellion highwayman
hoodlum hornet horror hound hulk hunter husk hyena imp jackal jaguar killer knight kobold leech lich
lion lizard locust looter lurker lynx madman maniac marauder marshal mastiff mercenary miner minion
monk monster mook moose mosquito mummy murderer mutant nightgaunt ogre ooze orc outlaw owl panther
phantom pinkerton pirate poltergeist priest puma python raider ranger raptor rat rattler rattlesnake
raven renegade revenant rider robber roughneck rowdy ruffian rustler scarecrow scavenger scorpion
scout sentry serpent shade shadow shambler shark sharpshooter sheriff shoggoth shooter sidewinder
skeleton skinwalker slaver slime slug smuggler snake sniper soldier sorcerer spawn specter spectre
spider spirit spook stalker swarm tarantula tentacle thief thrall thug thunderbird tiger toad tough
troll trooper undead vampire varmint vigilante viper vulture walker warlock warrior wasp wendigo
werewolf wight wildcat witch wolf wolverine worm wraith wretch wyrm wyvern yeti zealot zombie
""")
CREATURE_ENDINGS = ("man", "folk", "ling", "oid")
# One of these may walk in and mean no harm.
PEACEABLE = _words("""
cat clergyman cow cowboy cowhand darling deputy dog donkey drifter feeling gentleman horse man
marshal miner monk mule pony priest rider salesman sheriff sibling steer townsfolk townsman woman
""")
# What one can "get", "take" or "find" and so have. Anything else needs a verb such as "give".
THINGS = _words("""
ammo ammunition amulet antidote apple apron arrow artifact axe backpack badge bag ball balm bandage
bandana bandanna bandolier banjo banknote bar barrel basket bead bean bedroll beer bell belt bible
bill binocular biscuit blade blanket bomb bond bone bonnet book boot bottle bourbon bowl box
bracelet brandy bread bridle brooch brush bucket buckle bugle bullets bundle button cable cage
camera can candle cane canteen canvas cap cape carbine card cartridge case chain chalk charm chest
chisel cigar cigarette claw cleaver cloak cloth club coat coffee coil coin colt comb compass cord
crate cross crowbar crown crucifix crystal cup cutlass dagger deck deed derringer diamond diary dice
document doll dress drum duster dynamite earring egg elixir emerald envelope fang feather fetish
fiddle figurine file flag flashlight flask flint flour flute food fork fur fuse gem glass glove
goblet goggle gold grenade grimoire guitar gun gunpowder hammer handcuff handkerchief harmonica
harness hat hatchet helmet herb hide holster hook horn horse horseshoe idol ingot ink jacket jar
jerky jewel journal jug keg kerosene kettle key keyring kit knife knuckle ladder lamp lance lantern
lariat lasso laudanum ledger lens letter lighter lock locket lockpick machete manacle manuscript map
mask match matchbook matchbox meat medal medallion medicine mirror moonshine mug mule musket nail
necklace needle net newspaper note notebook nugget oil ointment opal orb ore pack package padlock
page pamphlet pan paper parcel parchment pearl pelt pen pencil pendant photo photograph pick pickaxe
picture pill pin pipe pistol plate pocketwatch pole poncho pony poster pot potion pouch powder purse
quiver rag ration razor relic revolver ribbon rifle ring robe rock rod rope rosary ruby rum rune
saber sabre sack saddle saddlebag salt salve sapphire satchel saw scalpel scarf scroll shackle shard
shawl shell shield shirt shoe shotgun shovel silver sixgun skull sling soap spade spear spectacle
spike spoon spur spyglass staff stake star statue statuette stetson stick stone string strongbox
suit sword syringe tablet talisman teeth telegram telescope tent tequila ticket tin tinderbox
tobacco token tomahawk tome tonic tool tooth torch totem trinket trunk umbrella uniform vest vial
violin wallet wand warrant water waterskin weapon whetstone whip whiskey whisky whistle winchester
wine wire wrench
""")
MATERIALS = _words("""
brass bronze copper gold golden iron ivory jade leather obsidian pocket rusty silk silver steel tin
turquoise wooden
""")
# "One of these does so, and…" is story, and names nobody.
SCENERY = _words("""
avalanche barrel beam blast boiler boulder bounty bridge ceiling dynamite explosion fire flood floor
fuse ground keg lightning mine quake reward rock rockslide roof rope storm thunder trap tunnel wall
""")
# What nobody carries away, and what is no foe.
NOT_THINGS = _words("""
action advantage aim answer applause attention balance bath beating benefit blow boost break breath
breather call chance character clue comment consciousness cover credit crit deal detail direction
disadvantage dive door doubt drink fall feeling floor footing fumble glance glare glimpse guess hand
headache heads hell hint hit hold hug idea initiative job joke kiss lead lecture level lift look
mind minute moment move name nap nerve news nod nothing npc nudge pace pass pat patience pause peek
penalty pizza player point reason recap reminder rest ride round rundown scare scene seat second
session shot shove signal sip slack slap smile snack something space speed spotlight stair step
story swig swing task temper thanks thought time tip track trail trouble try tumble turn vibe walk
warning wave way wink word wound
""")
