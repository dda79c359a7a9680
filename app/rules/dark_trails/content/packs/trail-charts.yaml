name: Charts of the trail
charts:
  rumours:
    name: Rumours at Fort Fallow
    page: 154
    rows:
      - Sheriff Hanlon rode out after one Jose Lazarro, with something big under a tarp.
      - The wolves out there grow pony-high. Guard your stock.
      - Chinese railmen hauled a load of ties into the waste, and stayed there.
      - There is no valley. Past the badlands lie more badlands.
      - Lem Withers saw the valley, and drank himself dead for missing it.
      - Mind the sinkholes. Some have rattlers at the bottom.
      - {page: 155, text: "Masked wrestlers camped in a far canyon. They promised a show, and never came."}
      - Pack your own food and water. Nothing out there is fit to swallow.
      - A priest shut the restless dead up in some desert caves.
      - The Comanche and the Apache both quit that country, and call it cursed.
      - You can count on Jed Rawlings. Folk would follow him off a cliff.
      - A party went hunting for a short cut two years ago. None came home.
      - A giant in the canyons rolls rocks on people. Ask about Greg Oglesby.
      - On hot nights under a full moon, the dead call your name. Do not answer.
      - Why would a card sharp with no kin, like Willoughby, want a farm?
      - A witch kept the river ferry once. Killing her may not have taken.
      - The canyons can flood faster than you can climb.
      - The rain there eats skin. Get under something when clouds pile up.
      - Dusty Roberts left a crate of gold in the ground out there.
      - God has laid a hand on Reverend Halpern. You are lucky he is along.
  trail-days:
    name: Days on the trail
    page: 157
    rows:
      - Bess Chambers wants shooting lessons for the women. The husbands sulk.
      - An axle breaks Bill Jeffers’s arm. The Reverend dresses it.
      - Nate Henstridge finds his rifle bore stuffed with roaches.
      - &tremor A tremor. The stock panics, and nobody feels easy after.
      - {page: 158, text: "Blasts, off east. Miners, says Rawlings."}
      - Rawlings tears into Sonny Mattias for idling.
      - Laney Palmer and Christine Shafer fall out over the washing.
      - *tremor
      - Shorty Gellingham climbs a mound and meets a rattler.
      - A boulder flattens Slim Newsome. From a clear sky, his friends swear.
      - Stan Relson overloads his packhorse, then flogs it dead.
      - *tremor
      - Hunters find wolf tracks with a drag mark where the hind feet should be.
      - *tremor
      - Young Michael Millinghouse is learning to handle a team.
      - Short rations at noon. The roaches found the meat first.
      - A brutal sun. Some hide in the wagons, and the rest notice.
      - *tremor
      - A spring ringed with bones. The horses want it anyway.
      - Patty Goins is in tears again, and will not tell even Ian why.
  trail-nights:
    name: Nights in camp
    page: 158
    rows:
      - One shriek in the dark, then nothing. Nobody sleeps.
      - The picket line is a few horses short by morning.
      - The whole Gambrel family strikes up a tune.
      - Jenny Sadler dances, the boys stare, and her father glowers.
      - &shaken A tremor shakes the camp awake.
      - {page: 159, text: Something ate another Wisenhurst pig. He beds down in the pen with a shotgun.}
      - The Thatchers and the Bottlers are down with the runs.
      - The Reverend’s grace takes aim at the drinkers and gamblers.
      - *shaken
      - Even old hands have never seen so many roaches.
      - Boulet’s stew is a marvel. An old family recipe, he says.
      - The starving dogs go for the hens. Rawlings is for shooting the lot.
      - *shaken
      - Hop Crabtree teaches two boys to make fire. That may prove unwise.
      - Legs and wings in the potatoes. The cook is not forgiven.
      - There is muttering about going home.
      - *shaken
      - {tells: unluckiest, text: You wake with a roach deep in one ear. Nobody else has such luck.}
      - {tells: cleverest, text: Wings cross the moon. You alone see them.}
      - *shaken
