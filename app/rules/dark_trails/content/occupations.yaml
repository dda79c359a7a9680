# pp. 12-14. In `goods`, {} takes the roll of `goods_dice`. A `supply` is counted, to be used one at a time.
1: {name: Actor, weapon: knife, goods: "Theatrical costumes ($10)"}
2: {name: Pinkerton agent, weapon: colt-navy, goods: "Detective badge and manacles ($8)"}
3: {name: Author, weapon: quill-pen, goods: "Jar of ink ($0.50)"}
4: {name: Photographer, weapon: tripod, goods: "Camera ($25)", supply: Camera plate, supply_count: 6}
5: {name: Hypnotist, weapon: colt-derringer, goods: "Gold pocket watch ($8)"}
6: {name: Juggler, weapon: bowling-pin, weapon_count: 4, goods: "Leather balls ($2)"}
7: {name: Librarian, weapon: heavy-book, goods: "Rare book ($8)"}
8: {name: Magician, weapon: trick-wand, goods: "Pet rabbit ($1)"}
9: {name: Musician, weapon: banjo, goods: "Book of sheet music ($2)"}
10: {name: Painter, weapon: paintbrush, goods: "Rare pigments ($10)"}
11: {name: Salesman, weapon: colt-derringer, goods: "Trunk with random baubles ($15)"}
12: {name: Puppeteer, weapon: wooden-puppet, goods: "Travel case ($5)"}
13: {name: Sculptor, weapon: trowel, goods: "Bucket of clay ($2)"}
14: {name: Showman, weapon: throwing-knife, weapon_count: 6, goods: "Stage clothes ($5)"}
15: {name: Sideshow freak, weapon: barbell, goods: "Muscle oil ($1)"}
16: {name: Singer, weapon: pocket-knife, goods: "Throat lozenges in tin ($1)"}
17: {name: Sword swallower, weapon: saber, goods: "Stage clothes ($5)"}
18: {name: Thespian, weapon: cane-sword, goods: "Book of monologues ($2)"}
19: {name: Orphan, weapon: pocket-knife, goods: "Stolen jar of candy ($2)"}
20: {name: Camp cook, weapon: cleaver, goods: "Mess kit ($10)"}
21: {name: Cattle drover, weapon: colt-navy, goods: "Saddle rig ($20)"}
22: {name: Stagecoach driver, weapon: whip, goods: "Leather gloves ($3)"}
23: {name: Ex-servant, weapon: knife, goods: "Average suit ($5)"}
24: {name: Farmer, weapon: scythe, goods: "Sack of vegetables ($2)"}
25: {name: Farrier, weapon: small-hammer, goods: "Bag of horseshoes ($3)"}
26: {name: Fisherman, weapon: knife, supply: "Largemouth bass ($0.25 each)", supply_count: d10}
27: {name: Herdsman, weapon: bowie-knife, goods: "Loyal cattle dog (priceless)"}
28: {name: Homesteader, weapon: sharps-rifle, goods: "Carpentry tools ($5)"}
29: {name: Housekeeper, weapon: broom, goods: "Ornate vase ($5)"}
30: {name: Hunter, weapon: sharps-rifle, goods: "Bear trap ($2)"}
31: {name: Lumberjack, weapon: axe, goods: "Wool coat ($5)"}
32: {name: Midwife, medical: true, weapon: knife, goods: "Bottle of laudanum ($3)"}
33: {name: Miner, weapon: pick, goods: "Singing canary with small cage ($5)"}
34: {name: Rancher, weapon: colt-navy, goods: "50 ft of barbed wire ($2)"}
35: {name: Prospector, weapon: bowie-knife, goods: "Sifting pan and gold nugget ($10)"}
36: {name: Butler, weapon: candlestick, goods: "Butler's suit ($10)"}
37: {name: Teamster, weapon: winchester-shotgun, goods: "Saddlebags ($3)"}
38: {name: Twister (horse breaker), weapon: whip, goods: "Bridle and bit ($3)"}
39: {name: Bartender, weapon: colt-navy, goods: "Small cask of whiskey ($10)"}
40: {name: Bouncer, weapon: billy-club, goods: "Bowler hat ($3)"}
41: {name: Bounty hunter, weapon: sharps-rifle, goods: "Shackles ($3)"}
42: {name: Burglar, weapon: knife, goods: "Dark clothes ($5)"}
43: {name: Carpetbagger, weapon: cane-sword, goods: "Carpetbag ($2)"}
44: {name: Dancehall girl, weapon: straight-razor, goods: "Fine corset ($10)"}
45: {name: Deserter, weapon: colt-navy, goods: "Worn uniform ($2)"}
46: {name: Gambler, weapon: colt-derringer, goods: "Nice suit and derby hat ($10)"}
47: {name: Gypsy, weapon: knife, goods: "Crystal ball ($4)"}
48: {name: Horse thief, weapon: colt-navy, goods: "Stolen branded horse ($50)"}
49: {name: Outlaw, weapon: colt-navy, goods: "Their own wanted poster", dollars: 10}
50: {name: Pickpocket, weapon: pocket-knife, goods: "Wallet", dollars: d5}
51: {name: Peddler, weapon: knife, goods: "Trinkets (${})", goods_dice: d12}
52: {name: Politician, weapon: heavy-cane, goods: "Fine leather wallet", dollars: 2d12}
53: {name: Snake oil salesman, weapon: bowie-knife, goods: "Cure-all tonic ($1)"}
54: {name: Auctioneer, weapon: gavel, goods: "Unclaimed trinkets ($6)"}
55: {name: Banker, weapon: quill-pen, goods: "Coin bag", dollars: 25}
56: {name: Boatman, weapon: gaff-hook, goods: "Large net ($1)"}
57: {name: Bookkeeper, weapon: letter-opener, goods: "Ledger books ($2)"}
58: {name: Coachman, weapon: winchester-shotgun, goods: "Heavy duster ($5)"}
59: {name: Dentist, medical: true, weapon: hand-drill, supply: "Dose of laudanum ($4 the bottle)", supply_count: d4}
60: {name: Doctor, medical: true, weapon: surgical-knife, goods: "Medical kit ($15)"}
61: {name: Grocer, weapon: grocers-club, goods: "Jar of red herring ($6)"}
62: {name: Innkeeper, weapon: colt-derringer, goods: "Incriminating ledger"}
63: {name: Laborer, weapon: shovel, goods: "50 ft of rope ($0.50)"}
64: {name: Launderer, weapon: straight-razor, goods: "Clean parcel of clothes ($5)"}
65: {name: Medical assistant, medical: true, weapon: surgical-knife, supply: "Poultice that heals d2 ($0.50 each)", supply_count: d3}
66: {name: Plumber, weapon: pipe-wrench, goods: "Brass fittings ($2)"}
67: {name: Railroad man, weapon: heavy-hammer, supply: "Iron spike ($2 the lot)", supply_count: d10}
68: {name: Seamstress, weapon: shears, goods: "Bolt of fabric (${})", goods_dice: d10}
69: {name: Veterinarian, medical: true, weapon: surgical-knife, goods: "Medical kit ($15)"}
70: {name: Cavalryman, weapon: colt-navy, goods: "Worn saddlebags ($3)"}
71: {name: Civil engineer, weapon: tripod, goods: "Brass leveling instrument ($30)"}
72: {name: Clergyman, weapon: heavy-bible, goods: "Bottle of red wine ($2)"}
73: {name: Infantryman, weapon: sharps-rifle, goods: "Mess kit ($10)"}
74: {name: Interpreter, weapon: quill-pen, goods: "Translation guide ($2)"}
75: {name: Journalist, weapon: sharp-pencil, weapon_count: d6, goods: "Leather journal ($1)"}
76: {name: Judge, weapon: gavel, goods: "Book of law ($4)"}
77: {name: Nun, weapon: heavy-bible, goods: "Black habit and nice Bible ($2)"}
78: {name: Preacher, weapon: candlestick, goods: "Nice suit and Bible ($2)"}
79: {name: Professor, weapon: thick-cane, goods: "Stack of books ($5)"}
80: {name: Riverboat pilot, weapon: staff, goods: "Lantern ($2)"}
81: {name: Scout, weapon: sharps-rifle, goods: "Bearskin coat ($10)"}
82: {name: Soldier, weapon: colt-navy, goods: "Uniform and mess kit ($5)"}
83: {name: Steward, weapon: billy-club, goods: "Padlock and key ($2)"}
84: {name: Telegraph operator, weapon: wire-snips, goods: "Important message"}
85: {name: Undertaker, weapon: colt-derringer, goods: "Measuring tape and nails ($0.50)"}
86: {name: Baker, weapon: rolling-pin, goods: "Long lasting fruit cake ($0.50)"}
87: {name: Barber, weapon: straight-razor, goods: "Shaving soap ($0.50)"}
88: {name: Blacksmith, weapon: heavy-hammer, goods: "5 lb of pig iron ($4)"}
89: {name: Brewer, weapon: keg-staff, goods: "Keg of ale ($10)"}
90: {name: Butcher, weapon: cleaver, goods: "Side of beef ($2)"}
91: {name: Carpenter, weapon: hammer, goods: "Tool bag ($5)"}
92: {name: Cigar maker, weapon: knife, goods: "Box of fine cigars ($8)"}
93: {name: Clothier, weapon: shears, goods: "Set of fine clothes ($12)"}
94: {name: Distiller, weapon: bowie-knife, supply: "Jar of shine ($1 each)", supply_count: d4}
95: {name: Gunsmith, weapon: colt-navy, goods: "Gun cleaning kit ($3)"}
96: {name: Hatter, weapon: shears, goods: "Very fine beaver hat ($10)"}
97: {name: Jeweler, weapon: colt-derringer, goods: "Jeweler's tools ($8)"}
98: {name: Locksmith, weapon: chain-and-lock, goods: "Lock pick set ($8)"}
99: {name: Potter, weapon: chisel, goods: "Lump of clay ($0.50)"}
100: {name: Bum, weapon: knife, goods: "Jug of white lightning ($1)"}
