"""The English that a line is made of in any game. A phrase may have several tags.

Phrases are parted by commas, and "get/s" stands for both "get" and "gets".
"""

from collections.abc import Iterator

TAGS = {
    # Words that change nothing
    "filler": "nice one, good one, will you, the, a, an, further, mr, mrs, miss, can, ouch, oof, "
    "hey, yes, yeah, nice, sorry, please, pls, ok, okay, so, now, just, also, too, as well, "
    "then, well, alright, right, oh, um, thanks, thank you, can you, could you, would you, lets, "
    "let, go ahead and, i want, i need, id like, you, of, his, her, their, its, it, that, this, "
    "another, more, extra, additional, point/s, pt/s, each, apiece, both, worth, again, poor, "
    "immediately, suddenly, actually, me, us, we, i, all right, some, score, total, current, "
    "with, for, by, on, to, at, is, are, was, were, be, been, got, has, have, will, should, "
    "must, gonna, going to, himself, herself, themselves, itself, yourself, yourselves, plz, "
    "thx, k, uh, er, hmm, ugh, wow, whoa, yikes, ow, lol, haha, yep, sure, congrats, anyway, "
    "finally, instantly, promptly, totally, really, exactly, nasty, solid, whopping, measly, flat, "
    "go ahead, im, id like to, i want to, thats, gotta, being, ol, and so, looks like",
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
    "hedge": "on a miss, on a fail, on a failure, on a hit, on a success, if, unless, or, not, "
    "no, dont, doesnt, didnt, never, maybe, might, half, double, twice, instead, except, but, "
    "only, per, every, almost, nearly, wont, cant, halved, doubled, could, would, nobody, "
    "no one, none, neither, who, what, how, why, whether, suppose, imagine, remember, remind, "
    "yesterday, earlier, already, last time, next time, kidding, missed, avoid/s, dodges, "
    "resists, ignores, tries to, wants, threatens, offers, promises, owe/s, shouldnt, wouldnt, "
    "couldnt, wasnt, hasnt, cannot, without, misses",
    # Who
    "all": "all, each, every, both, all of, each of, both of, apiece",
    "everyone": "everyone, all around, all round, everybody, every 1, yall, you all, all of you, "
    "everyone else, every character, each character, each player, every player, all players, "
    "all characters, all pcs, each pc, every pc, the table, whole table, anyone, evry 1, evryone, "
    "every body, every one, each of you, all of us, you guys, everyone here, "
    "everyone in the posse, everyone in the party, everyone in the group, everybody in the posse, "
    "everybody in the party, everyone at the table, all the players, all the characters, "
    "all chars, each posse member, every posse member, each party member, every party member, "
    "each member of the posse, each member of the party, all posse members, all party members, "
    "per person, per head, a head",
    "posse": "posse, party, group, whole posse, whole party, whole group, entire posse, "
    "entire party, players, pcs, characters, investigators, heroes, crew, team, pty, grp",
    "foes": "foes, enemies, monsters, baddies, bad guys, opponents, every foe, every enemy, "
    "each foe, each enemy, mobs",
    "hand": "character/s, char/s, pc/s, guy/s, folk/s, people, hand, crew, man, men",
    "but": "but, except, except for, apart from, other than, besides, but not, save for, "
    "excluding",
    # Up and down
    "gain": "now has, equip/s, get/s, got, gain/s, gained, receive/s, received, earn/s, earned, "
    "win/s, won, find/s, found, collect/s, loot/s, looted, grab/s, grabbed, pick up, picks up, "
    "picked up, pocket/s, acquire/s, obtain/s, steal/s, stole, borrow/s, keep/s, given, awarded, "
    "is paid, gets paid, get paid, are paid, handed, getting, gaining, earning, receiving, "
    "finding, looting, picking up, winning, scores, nets, bags, snag/s, snagged, swipe/s, nab/s, "
    "snatch/es, scavenge/s, salvage/s, inherit/s, claim/s, deserve/s, stash/es, stow/s, "
    "now carries, is carrying, now owns, is rewarded, rcv",
    "raise": "richer, bounty, add/s, award/s, grant/s, reward, raise/s, increase/s, increased, "
    "boost, bump, up, goes up, go up, rises, plus, back, refund, credit, bonus, improve/s, "
    "adding, awarding, inc, incr, bumps, boosts, rewards, went up, buff, refunds, reimburse",
    "lose": "poorer, lose/s, clear, lost, drop/s, dropped, down, goes down, go down, minus, "
    "lower/s, reduce/s, reduced, decrease/s, drain/s, drained, remove/s, deduct, dock, subtract, "
    "away, sap/s, sapped, off, strip, loss, falls, knock off, cross off, mark off, losing, "
    "dropping, dec, decr, sub, rm, deducts, docks, docked, went down, shave, take away, "
    "takes away, take off, forfeit/s, ditch/es, strips",
    "spend": "spend/s, bet/s, wager/s, ante/s, chip in, chips in, spent, burn/s, burned, burnt, "
    "use/s, used, use up, uses up, used up, cash in, cashes in, charge, charged, fine, fined, rob, "
    "robbed, cost/s, discard/s, expend/s, throws away, spellburn/s, donate/s, tip/s, spending, "
    "burning, using, blow/s, blew, fines, charges, robs, pay up, pays up, shell out, shells out, "
    "fork over, forks over, cough up, coughs up, gambles away",
    "give": "give/s, gave, hand/s, handed, hand over, hands over, pay/s, paid, pass, passes, "
    "lend/s, loan/s, toss, tosses, transfer/s, slip/s, tip/s, giving, paying, handing, gift/s, "
    "xfer, gv",
    "fund": "fund, posse fund, party fund, group fund, kitty, pot, treasury, common fund",
    "purse": "money, cash, purse, wallet, funds",
    "deposit": "put/s, deposit/s, chip in, chips in, contribute/s",
    "withdraw": "withdraw/s, draw/s",
    "in": "in",
    "feet": "ft, feet, foot",
    "pay": "pay/s, paid, charge, fine, fined, tip/s, paying",
    "take": "take/s, took, taking, suffer/s, suffered, eat/s, sustain/s, taken, suffering, tk/s",
    "harm": "damage, dmg, dam, damaged, hurt, hit, shot, shoot, wound/s, wounded, stab, stabbed, "
    "bite, bit, bitten, clawed, struck, strike, punched, slashed, kicked, injure, injured, harm, "
    "mauled, blast, deal, dealt, inflict, burned, cut, grazed, smack, dmgs, dg, dm, dealing, "
    "nicked, gored, clubbed, whacked, smacked, slammed, crushed, trampled, stung, scorched, "
    "singed, winged, clipped, plugged, knifed, scratched, thumped, zapped, smashed, slash, punch, "
    "kick, whack, zap",
    "attack": "attack, hits, shoots, stabs, bites, claws, strikes, punches, slashes, kicks, "
    "mauls, deals, does, did, inflicts, hurts, damages, blasts, cuts, smacks, gores, clubs, "
    "attacks, grazes, nicks, whacks, slams, crushes, tramples, stings, scorches, singes, wings, "
    "clips, plugs, knifes, scratches, thumps, zaps, smashes, bashes, rakes, nails, tags, slices, "
    "chomps, pummels, slugs, wallops, injures, harms, crits, atk, rips into, tears into, lays into",
    "apply": "apply, move, knock, do, put, mark, roll/s",
    "kind of harm": "fire, cold, acid, poison, falling, fall, burn, burning, bleed, bleeding, "
    "lightning, electric, blunt, piercing, slashing, bludgeoning, crushing, bullet, gunshot, "
    "necrotic, psychic, magic, frost, heat, blast, explosion, claw, temporary, temp",
    "subdual": "subdual, nonlethal, non lethal",
    "permanent": "permanent, permanently, for good, forever",
    "heal": "heal/s, healed, healing, cure/s, cured, mend/s, regain/s, regained, recover/s, "
    "recovered, restore/s, restored, patch, patch up, patches up, patched up, bandage/s, refill, "
    "regenerate/s, regen/s, regenerated, regaining, recovering, restoring, patches, patched, "
    "bandaged, stitch/es, stitched, treat/s, treated, hl, rec, recup, replenish/es",
    "set": "set/s, change/s, make, put, reset, edit, correct",
    "full": "top off, full, top, tops, fully, max, maximum, completely, full health, "
    "all the way, top up",
    "kill": "kill/s, killed, die/s, died, dead, slain, slay/s, drops dead, drop dead, falls dead, "
    "shot dead, destroyed, finish off, bites the dust, is toast",
    "split": "split/s, share/s, divide/s, divided, divvy up, between, between them, among, "
    "amongst, evenly, equally",
    "buy": "buy/s, bought, purchase/s, purchased, buying",
    "sell": "sell/s, sold, pawn/s, selling",
    "bag": "inventory, gear, pack, bag, sheet, equipment, items, inv, backpack, saddlebag/s, "
    "belongings, stuff",
    # Conditions
    "end": "no longer, not, isnt, arent, not anymore, end/s, ended, clear/s, cleared, stop/s, "
    "stopped, cancel, lift, shakes off, shake off, wears off, over, free of, free from, "
    "freed from, snaps out of, no more, rid of, recovers from, cured of, un, shrugs off, "
    "shrug off, worn off, wore off, fades",
    "become": "fall/s, until, fell, go, goes, went, knock/s, knocked, start/s, condition, status, "
    "anymore, any more, lasting, next, turns, left, leaves, makes, lies, lying",
    # Checks
    "check": "check/s, save/s, saving throw/s, roll/s, test/s, throw, call, call for, ask, "
    "ask for, make/s, need/s, needs to, need to, has to, have to, attempt/s, try, tries, give me, "
    "gimme, roll under, skill, chk/s, ck, chck, sv/s, saving, rolling, making, checking, "
    "can i get, could i get, can i have, let me get, lets have, lets see, lets get, time for, "
    "request",
    "dc": "dc, vs, versus, against, difficulty, target, tn, beat, to beat, diff, target number, "
    "or better, or higher, or more",
    "at once": "now, at once, right now, for them",
    # Time
    "wait": "wait/s, pass, passes, passed, later, skip, advance, forward, fast forward, ahead, "
    "jump, go by, goes by, went by, elapse/s, time, clock, move, spend/s, take/s, travel/s, "
    "ride/s, walk/s, after, add, until, till, til, next, set, game time, search, tomorrow, "
    "through, ff, ffwd, adv, fwd, skips, waiting, waited, passing, roll by, rolls by, tick by, "
    "ticks by, slip by, slips by, drag by, drags by, fly by, flies by, went past, go past, "
    "march/es, hike/s, rode, riding, traveling, travelling, spent, took, push, wind, timeskip, "
    "journey",
    "rest": "rest/s, rested, sleep/s, slept, camp/s, make camp, makes camp, long rest, bed down, "
    "beds down, turn in, go to sleep, goes to sleep, go to bed, overnight",
    "town": "in town",
    # Foes
    "summon": "add, pack of, gang of, group of, band of, spawn, summon, bring in, bring on, "
    "bring, create, send in, throw in, drop in, place, new foe/s, add foe/s, add enemy, "
    "add monster, put in, toss in, cue, unleash, deploy",
    "arrive": "appear/s, burst/s, ride/s, crawl/s, leap/s, swarm in, arrive/s, show up, shows up, "
    "turn up, turns up, enter/s, ride in, rides in, ride up, rides up, come in, comes in, come, "
    "comes, burst in, bursts in, emerge/s, join/s, join in, join the fight, joins the fight, "
    "jump out, jumps out, approach, approaches, ambush, walk in, walks in, rush in, charge in, "
    "charges in, rise, crawl out, step out, steps out, attack/s, charge/s, ride into town, "
    "rides into town, drop down, pour in, pop up, pops up, leap out, leaps out, wander in, "
    "wanders in, bursts out, burst out, rides out, ride out, there are, there is, here come/s, "
    "reinforcements, shamble in, run in, materialize/s, materialise/s, enter the fight, "
    "enters the fight, enter the fray, enters the fray, join the fray, joins the fray, into view, "
    "incoming, inbound, come running, comes running, give chase",
    # These bring foes only if none of the kind is here to be meant.
    "approach": "scurry, scurries, climb/s, clamber/s, scramble/s, slither/s, skitter/s, "
    "scuttle/s, shamble/s, shuffle/s, stagger/s, lurch/es, lumber/s, stumble/s, creep/s, "
    "sneak/s, slink/s, stalk/s, prowl/s, lope/s, bound/s, spring/s, pounce/s, lunge/s, swoop/s, "
    "dive/s, flap/s, gallop/s, trot/s, storm/s, barge/s, crash/es, break/s, smash/es, bust/s, "
    "spill/s, swarm/s, pour/s, stream/s, dash/es, sprint/s, rush/es, run/s, race/s, jump/s, "
    "step/s, stride/s, saunter/s, stroll/s, walk/s, wander/s, drop/s, erupt/s, claw/s, dig/s, "
    "burrow/s, rise/s, surface/s, close/s, move/s, roll/s, fly, flies",
    "direction": "in, out, up, down, forward, forth, closer, over, through, along, by",
    "more": "more, second, third, another, extra, additional",
    "flee": "flee/s, fled, run away, runs away, run off, runs off, leave/s, escape/s, delete, "
    "remove, clear, dismiss, get rid of, gone, retreat/s, bolt/s, skedaddle/s, ride off, "
    "rides off, ride away, rides away, ran off, ran away, despawn, del",
    "yield": "yield/s, surrender/s, give up, gives up, surrendered",
    "reveal": "reveal/s, unhide, revealed, show",
    "hide": "hide/s, hidden",
    # Dice
    "roll": "roll/s, throw, toss, r, give me, gimme, rolling, can i get, could i get, can i have, "
    "let me get, lets have, lets see, dice, rl",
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
    "Prone": "floored, knocked flat, sprawling, on his back, on her back, hits the deck, "
    "knocked down, knock down, knocks down, knocked over, trip/s, tripped, falls down, "
    "falls over, lies down, on the ground, hits the dirt",
    "Stunned": "stun/s", "Blinded": "blind/s, blindness, cant see", "Deafened": "deaf, deafen/s",
    "Entangled": "entangle/s, tangled, tied up, tie up, lassoed, lasso/s, bound, restrained, "
    "snared, ensnared, roped, hogtied, webbed, tangled up",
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
    "to her feet, on their feet, picks himself up, picks herself up, upright",
    ("Unconscious", "Knocked out", "Asleep"): "wake/s, wake up, wakes up, woke up, awake, "
    "comes to, comes round, comes around, conscious",
    ("Entangled", "Pinned", "Grappled"): "wriggles free, cuts free, cuts himself free, "
    "cuts herself free, pulls free, slips free, break free, breaks free, broke free, gets free, "
    "free, freed, untie, untied, untangle, untangled, gets loose, cut loose",
    ("On fire",): "put out, puts out, extinguish, extinguished, douse, doused",
    ("Stunned", "Dazed", "Confused", "Charmed"): "snaps out of it, shakes it off",
    ("Blinded",): "can see, can see again",
}  # fmt: skip

# A slip of one letter in these is read as the word.
KEYWORDS = """
take takes damage heal heals healed health give gives gets gain gains lose loses pays spend spends
burn burns recover recovers regain regains restore award remove check save saves roll rolls everyone
everybody posse party luck grit strength agility stamina personality intelligence reflex fortitude
experience boon boons prone stunned blinded entangled poisoned paralyzed unconscious dollar dollars
cents minute minutes hour hours round rounds advance spawn sanity stress listen dodge difficult
"""


def phrases(listed: str) -> Iterator[str]:
    for phrase in filter(None, listed.split(", ")):
        stem, slash, ending = phrase.partition("/")
        yield stem
        if slash:
            yield stem + ending
