# Trailhand's own tables for Somebody new, by setting.
classic:
  names: &modern
    - given: [Agnes, Bernard, Clifford, Dorothy, Edwin, Frances, Harriet, Leonard, Maxine, Norris, Phyllis, Russell, Sylvia,
        Vernon, Winifred, Desmond]
      family: [Ainsley, Birch, Corliss, Drummond, Ellery, Gaskell, Hollis, Kincaid, Lockridge, Mabry, Pruett, Sloane, Thackeray,
        Whitcomb]
    - given: [Alicia, Ernesto, Graciela, Joaquín, Marisol, Ramón]
      family: [Arriaga, Cordero, Figueroa, Medrano, Quiroga, Valdés]
    - given: [Adaeze, Chidi, Folake, Ngozi, Tunde]
      family: [Adeyemi, Balogun, Eze, Nwosu, Obi]
    - given: [Anjali, Devan, Kiran, Meera, Sunil]
      family: [Bhatt, Desai, Iyer, Menon, Rao]
    - given: [Emi, Haruo, Kenji, Noriko]
      family: [Hayashi, Kondo, Morita, Ueda]
    - given: [Bogdan, Irena, Marek, Zofia]
      family: [Bielak, Dudek, Sobol, Wozniak]
    - given: [Farid, Layla, Samir, Yasmin]
      family: [Haddad, Khoury, Mansour, Sabbagh]
  trades:
    Townsperson: [Antique dealer, Bus driver, Estate agent, Hotel clerk, Insurance assessor, Journalist, Landlord, Locksmith,
      Night porter, Pawnbroker, Photographer, Piano tuner, Radio host, Taxi driver, Undertaker, Waiter]
    Scholar: [Archivist, Astronomer, Librarian, Museum curator, Retired teacher, Translator]
    Doctor: [Coroner, Night nurse, Pharmacist, Vet]
    Brawler: [Bartender, Dock worker, Mechanic, Trawler hand]
    Police officer: [Detective, Patrol officer, Security guard]
    Priest: [Hospital chaplain, Spirit medium]
    Thief: [Burglar, Stage magician]
    Gangster: [Debt collector]
  wants:
    - A missing lodger found, or the rent
    - To get a book back before it is missed
    - Somebody else to go down to the cellar
    - A story that will make the front page
    - To stop getting the phone calls
    - A late aunt’s house sold quickly
    - To be believed, just once
    - A name taken off a list
    - To know who keeps leaving the flowers
    - One more year, to reach the pension
    - A parcel signed for by anybody else
    - To be invited into the society
    - To get out of the society
    - The negatives, and every print
    - A lift out of town tonight
    - To learn what the night shift really does
    - A daughter talked out of the expedition
    - The inquest reopened
    - The inquest closed
    - To remember last Tuesday
    - Credit for a colleague’s discovery
    - A loan, until the horse comes in
    - To hear the recording one more time
    - An alibi for something harmless
    - The tide tables explained
    - To keep the family out of the papers
    - A translation, with no questions
    - To see inside the locked ward
    - The neighbours’ singing stopped
    - A quiet shift, for once
tombs:
  names:
    - given: [Aldith, Berrec, Cadoc, Dagna, Edric, Fenna, Garrow, Hild, Isaut, Jessamy, Kell, Merrin, Osric, Rowena, Sunniva, Torvald]
      family: [Ashgrove, Blackfen, Coldwell, Dunmarrow, Eelwright, Greymantle, Halfpenny, Longbarrow, Marshlight, Oxbow, Rushlight,
        Tallow, Thornback, Winterbourne]
    - given: [Amaru, Bashti, Dariush, Enheda, Ishkur, Kaveh, Lilit, Naram, Parisa, Sabit, Tahmin, Zimri]
      family: [of the Nine Wells, of the Salt Road, of the Low Gate, of Two Rivers, the Younger, the Unhurried, the Twice-Drowned,
        the Left-Handed, the Far-Travelled, the Lamp-Bearer]
    - given: [Callix, Demetra, Iolan, Livia, Myrrine, Orsolo, Phaedo, Quilla, Tavian, Xanthe]
      family: [Ambrakis, Corvane, Dracontis, Meliorn, Orphrey, Pellagar, Sarn, Vespertine]
  trades:
    Townsperson: [Beekeeper, Bell ringer, Camel dealer, Dyer, Embalmer, Ferry keeper, Innkeeper, Lamp seller, Money changer,
      Potter, Rat catcher, Spice merchant, Storyteller, Tax gatherer, Water carrier]
    Scholar: [Astrologer, Map maker, Scribe, Reader of dead tongues]
    Doctor: [Bonesetter, Herbalist, Midwife]
    Brawler: [Galley rower, Smith, Stonecutter, Wrestler]
    Guard: [Caravan guard, Gate warden, Toll keeper]
    Mercenary: [Sellsword, Disgraced captain]
    Hunter: [Desert guide, Falconer]
    Priest: [Pilgrim, Shrine keeper]
    Thief: [Relic seller, Tomb robber]
  wants:
    - An ancestor’s bones put back
    - To sell a map, for the third time
    - Safe passage over the salt flats
    - A curse passed on to somebody else
    - To learn the name that the well whispers
    - A dowry by the new moon
    - The old king’s seal, or a good copy
    - To be freed from an oath
    - A sibling bought out of the galleys
    - To be named in a song
    - The shrine’s lamp kept burning
    - A rival’s caravan delayed three days
    - To know what hatched from the jar
    - An honest count of the temple’s grain
    - Somebody to taste the wine first
    - To die somewhere other than here
    - A star chart proved wrong
    - The return of a stolen shadow
    - An apprentice who will not run off
    - To see the sealed door opened
    - To see the sealed door left shut
    - A champion for a trial at dawn
    - Word taken to a village that may be gone
    - To repay a kindness before it is too late
    - The idol out of the house by nightfall
    - A tenth of whatever is found
    - To stop dreaming of the black stair
    - A pardon, signed by anybody
    - The goats to come down off the tomb
    - To go along, and carry the torch
end-of-days:
  names: *modern
  trades:
    Townsperson: [Battery trader, Candle maker, Cook, Goat keeper, Keeper of the seed bank, Radio operator, Ration clerk,
      Rooftop farmer, Shoe mender, Water tester, Once a banker, Once a television star]
    Scholar: [Book hoarder, Sky watcher, Teacher of six children]
    Doctor: [Medic, Once a dentist]
    Scavenger: [Courier, Scavenger, Tunnel guide, Wire stripper]
    Brawler: [Grave digger, Mechanic, Wall builder]
    Hunter: [Dog handler, Trapper]
    Soldier: [Gate sentry, Last of a regiment]
    Raider: [Toll taker, Reformed raider]
    Priest: [Keeper of the names, Wandering preacher]
  wants:
    - Antibiotics, and no questions
    - To reach the coast before winter
    - One working battery
    - To know who is still broadcasting
    - A place inside the wall for a child
    - To see the old house once more
    - Somebody to take the night watch
    - Seeds that come up as what they were
    - A photograph fetched from the drowned quarter
    - To forget what the sky did
    - The ration book checked by an outsider
    - A pair of boots, size nine
    - To hear a piano again
    - The bridge blown before they cross
    - The bridge kept open one more day
    - To hide a bite until it heals
    - News of the northern convoy
    - A proper burial for a friend
    - To be in charge, and do it better
    - Coffee. Real coffee
    - To trade away a thing that hums
    - A teacher for the little ones
    - To learn why the tribute was doubled
    - Fuel for one last drive
    - To be forgiven for opening the gate
    - A map with the bad places marked
    - Somebody to check that they still look human
    - To finish writing it all down
    - The dog back
    - A birthday marked, with a cake
