# Where conditions come from, for their cards. One that a chart's row gives needs no line here.
- {page: 143, see: [attack], text: It is one of the combat modifiers.,
   ids: [prone, kneeling, blinded, entangled, helpless, invisible, high-ground, squeezed, unconscious]}
- {page: 68, see: [fear], text: "The book never defines it, so attackers gain only what its cause gives them.", ids: [stunned]}
- {page: 8, see: [dice-chain], text: The judge gives it for an edge or a handicap., ids: [step-up, step-down]}
- {page: 59, see: [surprise], text: It comes of an ambush., ids: [surprised]}
- {page: 72, see: [charge], text: It is the price of a charge., ids: [charging]}
- {page: 147, see: ["trait:defensive"], text: It takes a defensive weapon., ids: [on-guard]}
- {page: 73, see: [grapple], text: It comes of losing a grapple., ids: [pinned]}
- {page: 74, see: [morale], text: It comes of failing a morale check., ids: [routed]}
- {page: 65, see: [dying, stabilize], text: It comes of reaching 0 hit points., ids: [bleeding-out, groggy]}
- {page: 75, see: [subdual], text: "", ids: [knocked-out]}
- {page: 66, see: [boon], text: A Boon bought it., ids: [helped, quick, braced, steady, deadly]}
- {page: 67, see: [grit], text: It comes of a natural 20 or 1 on a Grit check., ids: [emboldened, cowed]}
- {page: 70, see: [madness], text: It comes of reaching 0 Grit.,
   ids: [breakdown, minor-phobia, major-phobia, minor-disorder, major-disorder, afraid, terrified, composed]}
- {page: 72, see: [fire], text: It comes of fire., ids: [on-fire, alight, tinder, scorched]}
- {page: 73, see: [falling, dynamite], text: It comes of a fall or a collapse., ids: [broken-arm, broken-leg, under-rubble]}
- {page: 73, see: [exposure], text: "It comes of going without air, warmth or water.",
   ids: [holding-breath, drowning, freezing, parched, recovering]}
- {page: 74, see: [drink], text: It comes of drink., ids: [tipsy, inebriated, smashed]}
- {page: 74, see: [mounted], text: It is for riders., ids: [mounted, hands-free, comanche-style]}
- {page: 75, see: [mounted], text: It is for riders., ids: [riding-low, unsteady-aim, bolting]}
- {page: 27, see: [dead-speak], text: It follows a calavera's use of their gifts., ids: [sugar-skull]}
- {page: 29, see: [cheating], text: Each try at cheating adds another., ids: [suspected]}
- {page: 35, see: [oil], text: It is a luchador's ritual., ids: [oiled]}
- {page: 52, see: [soul-sense, side-step], text: It is a sin-eater's doing., ids: [soul-sense, spirit-world]}
- {page: 55, see: [stitch], text: It is how a tommyknocker mends., ids: [stitching]}
- {page: 38, see: [compounds], text: It comes of a mundane recipe., ids: [mixing, poulticed]}
- {page: 48, see: [fall-from-grace], text: It comes of a fall from grace., ids: [atoning]}
- {page: 78, see: [casting], text: A power left it behind.,
   ids: [enchanted, cursed, changed, leeched-dry, blood-debt, envenomed, extra-action, on-a-d16, in-the-dark]}
- {page: 21, see: [action-die], text: "", ids: [further-action]}
- {page: 0, see: [ruling], text: "", ids: [custom]}
- {page: 128, see: [crit], text: It comes from the crit charts., ids: [weapon-stuck, nerve-damage]}
- {page: 67, see: [grit], text: A horror is less the more often it is met., ids: [inured]}
