"""The English that a line is made of in any game. A phrase may have several tags.

Phrases are parted by commas, and "get/s" stands for both "get" and "gets".
"""

from collections.abc import Iterator

TAGS = {
    # Words that change nothing
    "filler": "the, a, an, further, mr, mrs, miss, can, could, would, ouch, oof, hey, yes, yeah, "
    "nice, sorry, please, pls, ok, okay, so, now, just, also, too, as well, then, well, alright, "
    "right, oh, um, thanks, thank you, can you, could you, would you, lets, let, go ahead and, "
    "i want, i need, id like, you, of, his, her, their, its, it, that, this, another, more, "
    "extra, additional, point/s, pt/s, each, apiece, both, worth, again, poor, immediately, "
    "suddenly, actually, me, us, we, i, all right, some, score, total, current, with, for, by, "
    "on, to, at, is, are, was, were, be, been, got, has, have, will, should, must, gonna, going to",
    "article": "a, an, the, his, her, their, its, some, another, this, that",
    "one": "a, an, another, a single",
    "and": "and, then, and then, plus, also",
    "pronoun": "him, her, them, he, she, they",
    "is": "is, are, was, were, has, have, now, at, becomes, become, equals, left, remaining, "
    "should be",
    "to": "to, onto, into",
    "from": "from, off, off of, out of",
    "by": "by",
    "why": "from, of, for, because, cause, due to, thanks to, after, as, since, when, while, by, "
    "with, in, on, at, to, off, out of, against, vs, versus, during, under, inside, for good, "
    "into, behind, over, through, playing, gambling, trying",
    # These can turn a line's meaning round, so they are never passed over as part of a reason.
    "hedge": "if, unless, or, not, no, dont, doesnt, didnt, never, maybe, might, half, double, "
    "twice, instead, except, but, only, per, every, almost, nearly, wont, cant, halved, doubled",
    # Who
    "all": "all, each, every, both, all of, each of, both of, apiece",
    "everyone": "everyone, all around, all round, everybody, every 1, yall, you all, all of you, "
    "everyone else, every character, each character, each player, every player, all players, "
    "all characters, all pcs, each pc, every pc, the table, whole table, anyone",
    "posse": "posse, party, group, whole posse, whole party, whole group, entire posse, "
    "entire party, players, pcs, characters, investigators, heroes, crew, team",
    "foes": "foes, enemies, monsters, baddies, bad guys, opponents, every foe, every enemy, "
    "each foe, each enemy",
    "hand": "character/s, char/s, pc/s, guy/s, folk/s, people, hand, crew, man, men",
    "but": "but, except, except for, apart from, other than, besides, but not, save for, excluding",
    # Up and down
    "gain": "now has, equip/s, get/s, got, gain/s, gained, receive/s, received, earn/s, earned, "
    "win/s, won, find/s, found, collect/s, loot/s, looted, grab/s, grabbed, pick up, picks up, "
    "picked up, pocket/s, acquire/s, obtain/s, steal/s, stole, borrow/s, keep/s, given, awarded, "
    "is paid, gets paid, get paid, are paid, handed",
    "raise": "add/s, award/s, grant/s, reward, raise/s, increase/s, increased, boost, bump, up, "
    "goes up, go up, rises, plus, back, refund, credit, bonus, improve/s",
    "lose": "lose/s, clear, lost, drop/s, dropped, down, goes down, go down, minus, lower/s, "
    "reduce/s, reduced, decrease/s, drain/s, drained, remove/s, deduct, dock, subtract, away, "
    "sap/s, sapped, off, strip, loss, falls, knock off, cross off, mark off",
    "spend": "spend/s, bet/s, wager/s, ante/s, chip in, chips in, spent, burn/s, burned, burnt, "
    "use/s, used, use up, uses up, used up, cash in, cashes in, charge, charged, fine, fined, "
    "rob, robbed, cost/s, discard/s, expend/s, throws away, spellburn/s, donate/s, tip/s",
    "give": "give/s, gave, hand/s, handed, hand over, hands over, pay/s, paid, pass, passes, "
    "lend/s, loan/s, toss, tosses, transfer/s, slip/s, tip/s",
    "fund": "fund, posse fund, party fund, group fund, kitty, pot, treasury, common fund",
    "purse": "money, cash, purse, wallet, funds",
    "deposit": "put/s, deposit/s, chip in, chips in, contribute/s",
    "withdraw": "withdraw/s, draw/s",
    "in": "in",
    "feet": "ft, feet, foot",
    "pay": "pay/s, paid, charge, fine, fined, tip/s",
    "take": "take/s, took, taking, suffer/s, suffered, eat/s, sustain/s",
    "harm": "damage, dmg, dam, damaged, hurt, hit, shot, shoot, wound/s, wounded, stab, stabbed, "
    "bite, bit, bitten, clawed, struck, strike, punched, slashed, kicked, injure, injured, harm, "
    "mauled, blast, deal, dealt, inflict, burned, cut, grazed, smack",
    "attack": "attack, hits, shoots, stabs, bites, claws, strikes, punches, slashes, kicks, "
    "mauls, deals, does, did, inflicts, hurts, damages, blasts, cuts, smacks, gores, clubs, "
    "attacks, grazes",
    "apply": "apply, move, knock, do, put, mark, roll/s",
    "kind of harm": "fire, cold, acid, poison, falling, fall, burn, burning, bleed, bleeding, "
    "lightning, electric, blunt, piercing, slashing, bludgeoning, crushing, bullet, gunshot, "
    "necrotic, psychic, magic, frost, heat, blast, explosion, claw, temporary, temp",
    "subdual": "subdual, nonlethal, non lethal",
    "permanent": "permanent, permanently, for good, forever",
    "heal": "heal/s, healed, healing, cure/s, cured, mend/s, regain/s, regained, recover/s, "
    "recovered, restore/s, restored, patch, patch up, patches up, patched up, bandage/s, refill, "
    "regenerate/s",
    "set": "set/s, change/s, make, put, reset, edit, correct",
    "full": "full, top, tops, fully, max, maximum, completely, full health, all the way, top up",
    "kill": "kill/s, killed, die/s, died, dead, slain, slay/s, drops dead, drop dead, "
    "falls dead, shot dead, destroyed, finish off",
    "split": "split/s, share/s, divide/s, divided, divvy up, between, between them, among, "
    "amongst, evenly, equally",
    "buy": "buy/s, bought, purchase/s, purchased",
    "sell": "sell/s, sold, pawn/s",
    "bag": "inventory, gear, pack, bag, sheet, equipment, items",
    # Conditions
    "end": "no longer, not, isnt, arent, not anymore, end/s, ended, clear/s, cleared, stop/s, "
    "stopped, cancel, lift, shakes off, shake off, wears off, over, free of, free from, "
    "freed from, snaps out of, no more, rid of, recovers from, cured of, un",
    "become": "fall/s, until, fell, go, goes, went, knock/s, knocked, start/s, condition, "
    "status, anymore, any more, lasting, next, turns, left, leaves, makes, lies",
    # Checks
    "check": "check/s, save/s, saving throw/s, roll/s, test/s, throw, call, call for, ask, "
    "ask for, make/s, need/s, needs to, need to, has to, have to, attempt/s, try, tries, "
    "give me, gimme, roll under, skill",
    "dc": "dc, vs, versus, against, difficulty, target, tn, beat, to beat",
    "at once": "now, at once, right now, for them",
    # Time
    "wait": "wait/s, pass, passes, passed, later, skip, advance, forward, fast forward, ahead, "
    "jump, go by, goes by, went by, elapse/s, time, clock, move, spend/s, take/s, travel/s, "
    "ride/s, walk/s, after, add, until, till, til, next, set, game time, search, tomorrow, through",
    "rest": "rest/s, rested, sleep/s, slept, camp/s, make camp, makes camp, long rest, bed down, "
    "beds down, turn in, go to sleep, goes to sleep, go to bed, overnight",
    # Foes
    "summon": "add, pack of, gang of, group of, band of, spawn, summon, bring in, bring on, "
    "bring, create, send in, throw in, drop in, place, new foe/s, add foe/s, add enemy, "
    "add monster",
    "arrive": "appear/s, burst/s, ride/s, crawl/s, leap/s, swarm in, arrive/s, show up, "
    "shows up, turn up, turns up, enter/s, ride in, rides in, ride up, rides up, come in, "
    "comes in, come, comes, burst in, bursts in, emerge/s, join/s, join in, join the fight, "
    "joins the fight, jump out, jumps out, approach, approaches, ambush, walk in, walks in, "
    "rush in, charge in, charges in, rise, crawl out, step out, steps out, attack/s, charge/s, "
    "ride into town, rides into town, drop down, pour in, pop up, pops up, leap out, leaps out, "
    "wander in, wanders in, bursts out, burst out, rides out, ride out, there are, there is, "
    "here come/s, reinforcements, shamble in, run in",
    "more": "more, second, third, another, extra, additional",
    "flee": "flee/s, fled, run away, runs away, run off, runs off, leave/s, escape/s, delete, "
    "remove, clear, dismiss, get rid of, gone",
    "yield": "yield/s, surrender/s, give up, gives up",
    "reveal": "reveal/s, unhide, revealed, show",
    "hide": "hide/s, hidden",
    # Dice
    "roll": "roll/s, throw, toss, r, give me, gimme",
    "secret": "secret, secretly, hidden, in secret, private, privately, behind the screen, gm, "
    "blind",
}  # fmt: skip

UNITS = {
    "rounds": "round/s, rd/s, rnd/s", "turns": "turn/s", "minutes": "minute/s, min/s, m",
    "hours": "hour/s, hr/s, h", "days": "day/s, night/s", "weeks": "week/s, wk/s",
    "seconds": "second/s, sec/s", "months": "month/s", "years": "year/s",
}  # fmt: skip
SPANS = {
    30: "half an hour, half hour, a half hour", 15: "quarter of an hour, quarter hour",
    90: "an hour and a half, hour and a half", 720: "half a day",
}  # fmt: skip
HOURS = {
    0: "midnight", 6: "dawn, sunrise, sunup, daybreak, first light", 8: "morning, tomorrow morning",
    12: "noon, midday, high noon", 14: "afternoon", 18: "dusk, sunset, sundown, evening",
    20: "nightfall, dark, tonight",
}  # fmt: skip
COINS = {
    100: "dollar/s, buck/s, usd", 1: "cent/s, c, penny, pennies", 5: "nickel/s", 10: "dime/s",
    25: "quarter/s",
}  # fmt: skip
SUMS = {25: "two bits", 50: "four bits, half a dollar, half dollar", 75: "six bits"}
ORDINALS = "first second third fourth fifth sixth seventh eighth ninth tenth"

# Whole lines, less their filler. A game says what each one does.
ORDERS = {
    "fight": "fight, init, initiative, roll initiative, roll init, start fight, start combat, "
    "begin combat, begin fight, combat, fight starts, fight begins, combat starts, "
    "combat begins, start initiative, new fight, everyone roll initiative, "
    "everybody roll initiative, draw",
    "next": "next, next turn, end turn, pass turn, skip turn, next up",
    "end": "end, end fight, end combat, stop fight, stop combat, fight over, combat over, "
    "fight ends, combat ends, end encounter, finish fight",
    "undo": "undo, undo last, take back, oops, scratch",
    "clear": "clear dead, remove dead, clear bodies, clear fallen, clear dead foes",
}  # fmt: skip

# Conditions by the ways of saying them. One that a game's book lacks is given by this name.
CONDITIONS = {
    "Prone": "knocked down, knock down, knocks down, knocked over, trip/s, tripped, falls down, "
    "falls over, lies down, on the ground, hits the dirt",
    "Stunned": "stun/s", "Blinded": "blind/s, blindness", "Deafened": "deaf, deafen/s",
    "Entangled": "entangle/s, tangled, tied up, tie up, lassoed, lasso/s, bound, restrained, "
    "snared",
    "Unconscious": "out cold, passes out, pass out, passed out, faint/s, fainted",
    "Knocked out": "knock out, knocks out, ko, kod", "Helpless": "", "Bleeding": "bleed/s",
    "On fire": "catches fire, catch fire, caught fire, burning, ignite/s, aflame, set fire to",
    "Paralysed": "paralyzed, paralyze/s, paralyse/s, paralysis", "Poisoned": "poison/s",
    "Afraid": "frightened, frighten/s, scared, scare/s", "Dazed": "daze/s", "Pinned": "pin/s",
    "Confused": "confuse/s", "Cursed": "curse/s", "Invisible": "", "Surprised": "", "Drunk": "",
    "Asleep": "sleeping", "Grappled": "grabbed", "Exhausted": "fatigued", "Charmed": "charm/s",
    "Slowed": "", "Sickened": "sick, nauseated", "Kneeling": "kneel/s", "Terrified": "terrify",
}  # fmt: skip
# Ways of saying that one of these conditions is over.
RECOVERIES = {
    ("Prone", "Kneeling"): "stand/s, is up, stand up, stands up, stood up, get up, gets up, "
    "got up, gets back up, stands back up, standing, on his feet, on her feet, to his feet, "
    "to her feet",
    ("Unconscious", "Knocked out", "Asleep"): "wake/s, wake up, wakes up, woke up, awake, "
    "comes to, comes round, comes around, conscious",
    ("Entangled", "Pinned", "Grappled"): "break free, breaks free, broke free, gets free, free, "
    "freed, untie, untied, untangle, untangled, gets loose, cut loose",
    ("On fire",): "put out, puts out, extinguish, extinguished, douse, doused",
    ("Blinded",): "can see, can see again",
}  # fmt: skip

# "3 of these" are foes without more being said. Anything else needs "add", or some numbers.
CREATURES = """
acolyte alligator ambusher ape apparition archer assassin automaton bandido bandit bandito banshee
bat bear beast beetle bison boar brawler brigand brute buffalo bull bushwhacker buzzard cannibal cat
centipede chupacabra cougar cowboy cowhand coyote crab crawler creature critter crocodile crook crow
cultist cur demon deputy desperado devil dog dragon drifter drone eagle elemental enemy fanatic
fiend foe gangster gator ghast ghost ghoul giant goblin golem goon grizzly guard gunfighter
gunslinger hag harpy hawk hellhound horror hound hunter hyena imp jackal jaguar killer knight kobold
leech lion lizard lurker marauder marshal mercenary miner minion monk monster mummy mutant ogre orc
outlaw panther phantom pinkerton pirate priest puma raider ranger rat rattler rattlesnake raven
revenant rider robber ruffian rustler scarecrow scorpion scout sentry serpent shade shadow shambler
shark sheriff shoggoth skeleton slug snake sniper soldier sorcerer spawn specter spectre spider
spirit swarm tentacle thief thug tiger toad tough troll trooper vampire varmint vigilante viper
vulture walker warrior wasp wendigo werewolf wight witch wolf worm wraith zealot zombie
"""
CREATURE_ENDINGS = ("man", "folk", "ling", "oid")
# What one can take, get or find, and not carry away.
NOT_THINGS = """
action advantage aim bath beating blow break breath breather chance cover crit disadvantage dive
drink fall feeling fumble guess headache hint hit hold idea lead level look minute moment move nap
nothing patience peek penalty point rest round seat second shot sip something step swig swing temper
track trail tumble turn walk way wound balance footing nerve mind consciousness initiative
"""


def phrases(listed: str) -> Iterator[str]:
    for phrase in filter(None, listed.split(", ")):
        stem, slash, ending = phrase.partition("/")
        yield stem
        if slash:
            yield stem + ending
