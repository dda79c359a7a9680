# The cards of the general rules. `shows` names figures in views/rule_cards/figures.py.
strength:
  name: Strength
  kind: An ability
  page: 10
  text: Muscle, for lifting, hauling and breaking things. Its modifier goes on melee attacks, on their damage and on Strength checks.
  shows: [strength]
  see: [checks, ability-loss]
  words: [str]
agility:
  name: Agility
  kind: An ability
  page: 10
  text: Quick hands and quick feet. Its modifier goes on ranged attacks, AC, initiative, Reflex saves and Agility checks, but never on damage.
  shows: [agility]
  see: [checks, armor-class, initiative]
  words: [agi, dexterity]
stamina:
  name: Stamina
  kind: An ability
  page: 10
  text: How much hardship your body will put up with. Its modifier goes on Fortitude saves, Stamina checks and the hit points rolled at each level.
  shows: [stamina]
  see: [saves, hit-points]
  words: [sta, constitution]
personality:
  name: Personality
  kind: An ability
  page: 10
  text: Charm and force of will. Its modifier goes on Will saves, miracles and dealings with people. Points spent on a class ability come back after eight hours of sleep.
  shows: [personality]
  see: [saves, grit, path]
  words: [per, charisma, spent personality]
intelligence:
  name: Intelligence
  kind: An ability
  page: 10
  text: Wits and learning. Its modifier goes on spells, recipes, contraptions and spotting things, and each point of bonus is another language.
  shows: [intelligence]
  see: [checks, casting]
  words: [int, languages]
luck:
  name: Luck
  kind: An ability
  page: 10
  text: How kindly fate looks on you, and a purse that you can spend. Its modifier raises your crit rolls, lowers your fumble rolls and helps with one thing that your class names. Rest does not bring it back.
  shows: [luck]
  see: [burn-luck, luck-check, birth-sign]
burn-luck:
  name: Burn Luck
  page: 10
  text: After a roll of your own, give up points of Luck to add as many to its total. They are gone for good, unless you are a gambler. Luck cannot change a natural 1, a card or a Luck check.
  shows: [luck]
  see: [luck, boon, mojo]
  words: [spend luck, luck burned, use luck]
luck-check:
  name: Luck check
  page: 10
  text: Roll a d20 and hope for your present Luck or less. Low is good here, so a 1 earns a Boon and a 20 brings a Hex.
  shows: [luck-check]
  see: [luck, roll-the-body]
  words: [roll under]
checks:
  name: Checks and skills
  page: 58
  text: Roll a d20, add the ability's modifier, and reach the judge's DC, where 10 is honest work and 20 is heroic. A skill that your occupation never taught you rolls a d10. Up to four helpers add +1 each.
  shows: [occupation, action-die]
  see: [contest, dice-chain, burn-luck]
  words: [skill check, ability check, untrained, trained, dc, difficulty, helpers, assist, help, occupation]
contest:
  name: Contests
  page: 59
  text: Both sides make a check, and the higher total has its way. On a tie, things stay as they were.
  see: [checks, grapple]
  words: [opposed roll, contested]
saves:
  name: Saving throws
  page: 75
  text: A save is a d20 against the DC of some danger, to dodge it, outlast it or keep your head. Fortitude adds Stamina, Reflex adds Agility and Will adds Personality. Your class adds to each.
  shows: [saves]
  see: [grit, burn-luck]
  words: [save, fortitude, fort, reflex, ref, will, willpower]
dice-chain:
  name: Dice chain
  page: 8
  text: "+1d swaps your die for the next bigger one, and −1d for the next smaller. The chain runs d3, d4, d5, d6, d7, d8, d10, d12, d14, d16, d20, d24, d30. Nothing under a d20 can crit."
  shows: [action-die]
  see: [crit, boon]
  words: ["+1d", die step, step]
action-die:
  name: Actions
  page: 61
  text: In a round of ten seconds you may move and do one thing, which you roll on your action die. Drawing a weapon or opening a door can take the place of the move. A class table that gives a second action die gives a second action, rolled on that die.
  shows: [action-die, speed]
  see: [attack, movement, initiative]
  words: [action die, action dice, round, turn, hang back, ready, draw]
attack:
  name: Attacks
  page: 61
  text: Roll your action die and reach the target's AC. Melee adds Strength to the attack and its damage, while a shot or throw adds Agility to the attack alone. A hit always does at least 1 damage.
  shows: [aim]
  see: [crit, fumble, range, signature]
  words: [to hit, attack bonus, damage, fire, shoot, strike, melee]
armor-class:
  name: Armor Class
  page: 61
  text: An attack must reach this number to hit you. It is 10, plus your Agility modifier, plus your level. Cover and some conditions move it.
  shows: [ac]
  see: [cover, "condition:surprised"]
  words: [ac, defence, defense]
hit-points:
  name: Hit points
  page: 65
  text: Damage comes off these. At 0 a character with no class is dead, and one with a class starts bleeding out. Each level adds a roll of the class's Hit Die, with Stamina.
  shows: [hp, hit-die]
  see: [dying, healing]
  words: [hp, hit die, hit dice, health]
dying:
  name: Dying
  page: 65
  text: At 0 hit points you have one round for each of your levels before you bleed out. A friend's aid or any healing saves you in that time. After it, only rolling the body can.
  shows: [hp, rounds-to-live]
  see: [stabilize, roll-the-body]
  words: [death, dead, zero hit points, 0 hp]
stabilize:
  name: Stabilise
  page: 65
  text: Anybody can spend a whole round kneeling by a friend who is bleeding out, and needs no roll. The friend comes round with 1 hit point, and is at −4 on every roll for an hour.
  see: [dying, "condition:groggy", "condition:kneeling"]
  words: [first aid, aid, bandage]
roll-the-body:
  name: Roll the body
  page: 65
  text: If friends reach you within an hour of bleeding out, make a Luck check. Pass, and you wake with 1 hit point, −4 on rolls for an hour, and a point of Strength, Agility or Stamina gone for good. Those with no class get no such chance.
  shows: [luck-check]
  see: [dying, luck-check]
  words: [recover the body]
healing:
  name: Rest and healing
  page: 65
  text: A night's sleep mends 1 hit point a level, and a whole day in bed mends 2. A doctor's care makes it at least 3 a day. Each damaged ability but Luck gets back a point a night, or two for a day in bed.
  shows: [hp, rest]
  see: [ability-loss, divine-healing]
  words: [heal, rest, sleep, doctor, recover]
ability-loss:
  name: Ability loss
  page: 65
  text: Some wounds and poisons take points from a score, and its modifier drops with it. Any score but Luck at 0 leaves you helpless. Rest brings the points back unless the loss is called permanent.
  see: [healing, "condition:helpless"]
  words: [ability damage]
initiative:
  name: Initiative
  page: 61
  text: When a fight starts, roll a d20 with Agility, and the highest acts first in every round. A weapon that fills both hands makes it a d16. A player with several characters rolls once, on the best of them.
  shows: [initiative]
  see: [surprise, signature, action-die]
  words: [turn order, init, delay]
surprise:
  name: Surprise
  page: 59
  text: An ambusher's Agility is rolled against the victim's Intelligence, if there is any chance to notice. Whoever is surprised sits out the first round and gets no Agility bonus to AC during it.
  shows: [intelligence]
  see: [initiative, "condition:surprised"]
  words: [ambush, flat-footed]
movement:
  name: Movement
  page: 59
  text: Most people cover 30 feet in a round and still act. The judge may cut that by up to half for a heavy load.
  shows: [speed]
  see: [charge, withdraw, range]
  words: [speed, move, close in, fall back, marching order]
range:
  name: Range
  page: 62
  text: Every gun and missile has three distances. Within the first you attack at +1, within the second at no change, and within the third at −1. Past that it cannot hit.
  shows: [ranges]
  see: [cover, into-melee]
  words: [short range, medium range, long range, distance]
cover:
  name: Cover
  page: 62
  text: Something solid between you and the shooter raises your AC. Partial cover gives +1, half cover +2, and full cover, with only a hat or an elbow showing, +4. It is no help in melee.
  shows: [cover, ac]
  see: [armor-class, "condition:prone", range]
  words: [take cover, hide behind]
crit:
  name: Critical hit
  page: 61
  text: The top face of a d20, d24 or d30 always hits, and so does the red joker. Roll your crit die, add your Luck modifier, and read the chart for that kind of wound.
  shows: [crit-die, luck]
  see: [fumble, boon, gun-deck]
  words: [crit, crit die, natural 20]
fumble:
  name: Fumble
  page: 62
  text: A natural 1 misses, brings a Hex and sends you to a fumble chart, where low is kinder. Roll your fumble die, a step bigger for each Hex, and take off your Luck modifier. A gun whose card was safe only misses and brings the Hex.
  shows: [fumble-die, hexes]
  see: [misfire, hex, crit]
  words: [fumble die, natural 1]
gun-deck:
  name: Gun deck
  page: 63
  text: Each shot flips a card before its die is rolled. A jack, queen or king adds +1, +2 or +3 to the attack and the damage, and the red joker is a crit worth 1d3 Boons. Aces, eights and the black joker misfire.
  shows: [deck]
  see: [misfire, clean-guns, boon]
  words: [cards, jack, queen, king, joker, face card, deck]
misfire:
  name: Misfire
  page: 63
  text: An ace or an eight spoils the shot, wastes the round and brings a Hex, and the black joker brings 1d3 Hexes. Then roll on the firearm fumble chart. Neither Luck nor a Boon changes a card.
  shows: [deck, fumble-die]
  see: [gun-deck, fumble, clean-guns]
  words: [jam, aces and eights, dead man's hand]
clean-guns:
  name: Cleaning guns
  page: 63
  text: In a quiet moment, clean your guns to shuffle every card back into your deck. In a fight only a Boon does that, or flipping the last card.
  shows: [deck]
  see: [gun-deck, boon]
  words: [reshuffle, shuffle]
reload:
  name: Reloading
  page: 63
  text: Each gun takes its own number of rounds to fill. Under fire, each of those rounds needs a DC 10 Agility check. A failure gets you no further and spills 1d6 cartridges on the ground.
  shows: [load, agility]
  see: [gun-deck, "trait:slow"]
  words: [ammo, ammunition, cartridges, bullets, pick up]
into-melee:
  name: Firing into melee
  page: 64
  text: Shooting into a scuffle carries no penalty. But half of all misses then go at a friend who is in it, as a fresh attack roll with the same card.
  see: [range, gun-deck]
  words: [stray shot, friendly fire]
two-weapons:
  name: Two weapons
  page: 64
  text: One action makes an attack with each hand, on dice that shrink the lower your Agility is. Only the first hand can crit, and only with Agility 18 or more.
  shows: [two-weapons]
  see: [dice-chain, "trait:paired"]
  words: [dual wield, off hand, two guns]
concealment:
  name: Hiding a weapon
  page: 62
  text: Roll Intelligence against whoever is looking, with the weapon's own modifier for its size. The luckier of you wins a tie.
  shows: [intelligence]
  see: [contest]
  words: [conceal, concealability]
signature:
  name: Signature weapons
  page: 21
  text: At level 1 you name two weapons that you know well, and one more at each odd level after. Any other is at −2 to attack and to initiative. Swapping one costs a night of play at that penalty.
  shows: [signature]
  see: [attack, initiative]
  words: [not signature, proficiency]
boon:
  name: Boons
  page: 66
  text: A natural 20 or the red joker earns these. Spend one for +1d on a roll (on an attack, its damage too), for a friend's +1d, to reshuffle your deck or to cancel a Hex. One also buys a reroll of anything but a natural 1.
  shows: [boons, hexes]
  see: [hex, burn-luck, dice-chain]
  words: [reroll, chip, token]
hex:
  name: Hexes
  page: 66
  text: A natural 1 or a misfire brings one, and only a Boon gets rid of it. Each makes your fumble die a step bigger and your dealings with people a step smaller. Each also adds 1 to the DC of Grit checks, 1 to Fear and 10 to Madness.
  shows: [hexes, fumble-die]
  see: [boon, fumble, grit]
grit:
  name: Grit
  page: 67
  text: Facing a horror is a Will save against 8, plus its Hit Dice, plus your Hexes. Failing costs Grit equal to its Hit Dice, doubled on a natural 1, and sends you to the Fear chart. Grit refills when the adventure ends.
  shows: [grit, will, hexes]
  see: [fear, madness, hex]
  words: [grit check, sanity, horror]
fear:
  name: Fear
  page: 67
  text: The Fear chart is looked up, not rolled. Take how far your Grit check fell short, add your Hexes and subtract your Luck modifier.
  shows: [grit, hexes, luck]
  see: [grit, madness]
madness:
  name: Madness
  page: 70
  text: At 0 Grit you are at −1d on everything for the encounter, and a d100 leaves you a lasting phobia or disorder. Your full Grit drops by 1 when the adventure ends. With none left to drop, the character is lost.
  shows: [grit]
  see: [grit, "condition:minor-phobia", "condition:minor-disorder"]
  words: [insane, insanity]
path:
  name: Paths
  page: 17
  text: Everybody starts on the line, and a night's deeds can move you one step toward the Righteous or the Damned. The steps give +1, +2, +3 and then +1d with honest folk, or with crooks. Living up to your Path earns a point of Luck when the night ends.
  shows: [path]
  see: [luck, divine-healing]
  words: [alignment, righteous, damned, walking the line]
birth-sign:
  name: Birth signs
  page: 11
  text: Whoever is born with a Luck modifier, good or bad, has it on one kind of roll for life. It stays the same however their Luck rises or falls.
  shows: [sign]
  see: [luck]
  words: [augur, lucky sign]
experience:
  name: Experience and levels
  page: 15
  text: Each encounter that you live through is worth 0 to 4 XP. Level 1 and a class come at 10 XP, and level 2 at 50. The book stops there, and the judge decides what lies beyond.
  shows: [level, xp]
  see: [hit-points, signature]
  words: [xp, level up, levelling, title]
charge:
  name: Charging
  page: 72
  text: Run at least half your speed at a foe and strike at +1d. Your AC is 2 lower for this round and the next.
  shows: [speed, ac]
  see: [movement, "condition:charging"]
grapple:
  name: Grappling
  page: 73
  text: Both sides roll with the better of Strength and Agility, and a fighter of twice or three times the size adds +4 or +8. The loser is pinned, and can only try to get loose. Whoever keeps the hold may crush for 1d4 plus Strength each round.
  shows: [strength, agility]
  see: ["condition:pinned", contest]
  words: [wrestle, pin, break free]
subdual:
  name: Subduing
  page: 75
  text: You can strike to spare a life. A foe whom such a blow brings to 0 hit points is out cold for 1d10 rounds, or until somebody wakes them.
  see: [unarmed, "condition:knocked-out"]
  words: [subdue, subdual, knock out, nonlethal]
unarmed:
  name: Bare hands
  page: 75
  text: A fist does 1d3 plus Strength, and only subdues. Luchadores and mystic monks do 1d6, and can kill with it.
  shows: [strength]
  see: [subdual, grapple]
  words: [unarmed, fists, punch, knuckles, pistol whip]
withdraw:
  name: Withdrawing
  page: 75
  text: Leaving a melee gives each foe in it a free swing at you. That is one swing apiece, however many attacks they have.
  shows: [ac, speed]
  see: [movement, chase]
  words: [retreat, flee, disengage, run away]
morale:
  name: Morale
  page: 74
  text: Foes may lose heart when their leader falls, when half of them are down, or when a lone one is at half its hit points. They stay on an 11 or more, rolled on a d20 with Will, and otherwise run or give up. A hired hand rolls at the first sight of danger.
  see: ["condition:routed"]
  words: [surrender, hireling]
mounted:
  name: Riding
  page: 74
  text: In the saddle you use the mount's speed and initiative, and attack at +1. Trained riders roll a d20 for tricks and mishaps, and others a d10. A fall does 1d4 at a walk, 2d4 at a trot and 3d4 at a gallop.
  shows: [agility, personality]
  see: ["condition:riding-low", "condition:comanche-style", chase]
  words: [horse, mount, mounted combat, horsemanship, trample]
chase:
  name: Chases
  page: 72
  text: Each side starts on a d10, and whoever rolls higher moves up a die for the next round. A lead of three steps usually means escape. Attacks on the run are at −2d, and the lead sets their range.
  see: [dice-chain, range]
  words: [pursuit, on the run]
fire:
  name: Catching fire
  page: 72
  text: Flames do at least a d6, and set their victim alight half the time. The burning then grows by a die step each round. Putting it out takes your action and a DC 8 Reflex save.
  shows: [saves]
  see: ["condition:on-fire"]
  words: [flames, torch]
dynamite:
  name: Dynamite
  page: 73
  text: One stick does 6d6 across 50 feet, and each further stick adds a die step and 20 feet. Those with cover to dive for halve it on a DC 12 Reflex save, at +1 for each wall in the way.
  shows: [saves]
  see: [dice-chain, falling]
  words: [explosion, explosives, blast]
falling:
  name: Falling
  page: 73
  text: Every full 10 feet does 1d6. Each 6 rolled breaks a bone, which costs a point of Strength or Agility that only magic gives back.
  shows: [hp]
  see: ["condition:broken-leg"]
exposure:
  name: Drowning, cold and heat
  page: 73
  text: You can hold your breath a round for each point of Stamina. After that each round takes Stamina, a d3 at first and a step more every time, as does each day of bitter cold or thirst. At 0 you die, and once safe you regain 1d4 an hour.
  shows: [stamina]
  see: [ability-loss]
  words: [drown, suffocate, thirst, cold, heat, swim]
drink:
  name: Drink
  page: 74
  text: An hour at the bottle makes you tipsy, two inebriated and three smashed. Each stage steadies your nerve and slows your body more than the last. Each takes an hour to wear off.
  see: ["condition:tipsy", "condition:inebriated", "condition:smashed"]
  words: [drunk, alcohol, whiskey, intoxication]
missiles:
  name: Recovering missiles
  page: 75
  text: After a fight, each arrow, dart or stone has an even chance of being fit to use again. Fired bullets never are.
  see: [reload]
  words: [arrows]
poker:
  name: Poker
  page: 163
  text: A hand is five d14s, where 1 is an ace and 14 is wild. A cheat makes a Luck check to change one card, and is seen if it fails.
  shows: [luck-check]
  see: [luck-check, cheating]
  words: [gambling]
casting:
  name: Using a power
  page: 78
  text: Roll your action die, add your level, and add Intelligence, or Personality for a miracle. The power's own chart says what that total does. A natural 1 always goes badly wrong.
  shows: [casting]
  see: [lost-powers, spellburn, burn-luck]
  words: [cast, spell check, arcane check, magic, gear check]
lost-powers:
  name: Lost powers
  page: 79
  text: When a result says that a power is lost, it is out of reach for 24 hours. An occultist can spellburn one point to call a lost spell back for a single casting.
  see: [casting, spellburn]
  words: [lost spell]
mercurial:
  name: Mercurial magic
  page: 79
  text: Each spell works a little differently for each occultist. On learning one, roll a d100 and add ten times your Luck modifier, and that quirk comes with every casting.
  shows: [luck]
  see: [spells, corruption]
  words: [quirk]
corruption:
  name: Corruption
  page: 86
  text: A badly botched spell can leave its mark on the caster's body. Roll a d10, less the spell's level, plus any good Luck, and read the chart that the spell names.
  shows: [luck]
  see: [spells, mercurial]
ruling:
  name: The judge’s ruling
  source: the judge
  text: This number was set by hand, or belongs to whoever or whatever was rolling. The judge can change any figure, and the log shows each change.
  see: [checks]
  words: [house rule, overrule]
chart-result:
  name: A chart’s result
  source: the chart named in the log
  text: A crit, a fumble or a power left this behind. The row that caused it is in the log, with its page.
  see: [crit, fumble]
  listed: false
