# Trailhand's own tables for Somebody new.
names:
  - given: [Adelia, Alonzo, Araminta, Barnabas, Cordelia, Ephraim, Eudora, Hezekiah, Isaiah, Keziah, Lavinia, Leander,
      Lemuel, Lucius, Minnie, Narcissa, Octavia, Orpha, Phineas, Prince, Roxana, Solomon, Sukey, Thaddeus, Verity, Zilpha]
    family: [Ashby, Bledsoe, Broadnax, Chisholm, Coldiron, Dabney, Fairweather, Gatlin, Goodnow, Hargis, Loveless,
      Merriweather, Pettibone, Quarles, Rainwater, Stallings, Threadgill, Toliver, Underhill, Whitlock]
  - given: [Amparo, Anselmo, Benigno, Candelaria, Dolores, Eusebio, Guadalupe, Ignacio, Jacinta, Nicanor, Refugio, Soledad,
      Teodoro, Ysabel]
    family: [Alcaraz, Armijo, Bustamante, Carrillo, Esquibel, Lucero, Montoya, Otero, Quintana, Salcido, Trujillo, Zepeda]
  - given: [Bridget, Cormac, Declan, Eamon, Honora, Malachy, Orla]
    family: [Cassidy, Devlin, Fogarty, Garrity, Mulvaney, Rafferty, Tierney]
  - given: [Anders, Dagny, Gerda, Henrike, Ingrid, Klaus, Nils, Ottilie]
    family: [Dahlberg, Eberhart, Halvorsen, Kessler, Lindqvist, Nyquist, Rademacher, Vogel]
  - given: [Bing, Fook, Kam, Lai, Mun, Siu, Wing, Yut]
    family: [Chew, Fong, Gee, Hom, Jue, Louie, Quan, Yee]
  - given: [Achille, Celeste, Delphine, Etienne, Honoré, Odile]
    family: [Arceneaux, Beaudry, Desmarais, Lafleur, Robidoux, Thibault]
  - given: [Avram, Esther, Mendel, Rivka]
    family: [Adler, Jacobi, Lowenthal, Seligman]
  - given: [Annie, Elijah, Lydia, Nancy, Josiah, Wilson]
    family: [Adair, Bushyhead, Colbert, Folsom, Harjo, Pitchlynn]
trades:
  Townsperson: [Assayer, Baker, Bank clerk, Barber, Boarding-house keeper, Coffin maker, Dentist, Doctor, Dressmaker,
    Land agent, Launderer, Lawyer, Newspaper editor, Photographer, Piano player, Postmaster, Schoolteacher, Storekeeper,
    Telegraph operator, Undertaker, Midwife, Interpreter]
  Barkeep: [Saloon keeper, Stage-station keeper, Camp cook]
  Brawler: [Blacksmith, Prizefighter, Teamster, Track layer, Well digger]
  Cowhand: [Cowhand, Horse breaker, Mail rider, Stage driver, Trail boss]
  Homesteader: [Beekeeper, Ferry keeper, Homesteader, Sheep rancher]
  Prospector: [Gravedigger, Miner, Prospector]
  Cardsharp: [Actor between engagements, Faro dealer, Patent-medicine seller, Rainmaker]
  Preacher: [Circuit preacher, Temperance lecturer]
  Scout: [Army scout, Surveyor, Trapper]
  Hired gun: [Railroad detective, Shotgun guard]
  Deputy: [Deputy, Jailer]
  Soldier: [Discharged soldier]
wants:
  - Forty dollars by Saturday, no questions
  - A letter carried, and never read
  - To be out of town before the next stage
  - A brother’s name cleared
  - Somebody to sit up with a body tonight
  - To learn what is knocking in the well
  - The return of a borrowed mule
  - To see the ocean once
  - A witness for a wedding, within the hour
  - To sell a claim before anyone digs there
  - An apology, eleven years overdue
  - To be taken for somebody dangerous
  - One night’s sleep without the dream
  - A grave moved, quietly
  - To find the child who sends the postcards
  - The railroad to come through here
  - The railroad to go anywhere else
  - To be elected to something
  - Help reading a will
  - To win back a father’s watch
  - A cure for what is under the bandage
  - To know why the dogs all left
  - An escort past the old mission
  - To give back something stolen
  - A partner with more money than sense
  - To stay unrecognised for one more week
  - The water rights that were promised
  - To hear news from home, any news
  - Somebody else to open the crate
  - A rival run out of business
  - To get into a dime novel
  - Proof that the mine is not empty
  - To pay off a debt to a dead man
  - A second opinion on a photograph
  - The bell rung every night, without fail
  - To ride with the posse, just once
  - A hanging put off until Monday
  - To be rid of a coin that keeps coming back
  - Somebody to believe what they saw
  - A sister fetched home from the revival
  - To buy back the family’s land
  - Six feet of good chain, and a stout lock
  - The name of whoever set the fire
  - To keep a promise made in the war
  - A schoolhouse, with a stove in it
  - To learn to shoot by Friday
  - The posse blamed for something
  - To know who is wearing their old face
  - A fair price, for once
  - Company on the road after dark
  - To confess, but not to a preacher
  - The herd sold before the brands are checked
  - A song written down before it is forgotten
  - To find where the missing hour went
  - Salt. As much as can be had
  - To make a sweetheart jealous
  - A treaty honoured to the letter
  - The thing in the barn fed while they are away
  - To be left alone with the safe for a minute
  - Rain
