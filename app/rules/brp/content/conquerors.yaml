# pp. 27-28
cthulhu: {name: Cthulhu, world: "The seas came over the walls, and what walked out of them stayed.", servitors: [Deep One, Star-Spawn, Father Dagon, Mother Hydra]}
nyarlathotep: {name: Nyarlathotep, world: "The cults won. Their pharaoh keeps a court, and wings blot out the sun.", servitors: [Cultist, Hunting horror, Shantak, Servitor]}
atlach-nacha: {name: Atlach-Nacha, world: "Grey cables run from tower to dead tower, and every one of them trembles.", servitors: [Leng Spider, Giant spider]}
shub-niggurath: {name: Shub-Niggurath, world: "No ice is left. The jungle steams, spreads and breeds.", servitors: [Dark Young]}
ithaqua: {name: Ithaqua, world: "Spring never came. People dig for warmth while something howls overhead.", servitors: [Gnoph-Keh]}
