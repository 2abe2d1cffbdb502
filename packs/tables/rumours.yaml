folder: Preparation
entries:
  - key: rumours
    name: Rumours
    icon: talk
    text: >-
      What they are saying in the dockside bar. The first sentence is what the crew hear. The second is the truth, so
      draw in private.
    list:
      Fuel is going up: >-
        "Fuel will be 900 a load by next week." The dealer started this himself, but the panic will make it so for three
        days.
      The pay ship: >-
        "A navy pay ship came down in the southern marsh with 200,000 aboard." It did, and the village that found it is
        trying very hard to look poor.
      The governor is dead: >-
        "Nobody has seen the governor blink since midwinter." She is alive and on holiday, and the robot that she left
        in charge has begun to pass good laws.
      Pad thirteen: >-
        "Every ship that uses pad thirteen is taken by pirates." Five of the last six were, because the window of the
        tea stall overlooks its loading ramp.
      Gold in the rings: >-
        "A prospector paid for his drinks with a nugget as big as a thumb." He is paid 100 credits a night by the shop
        that sells prospecting gear.
      The amnesty: >-
        "Hand in any gun this week and get 200 credits, no questions asked." It is true, and a
        @Link[weapons/crude-pistol]{crude pistol} costs a good deal less two streets away.
      Singing in the mine: >-
        "The night shift hear singing from the sealed level." Eleven men who were written off in the collapse are alive,
        and the company has already claimed the insurance.
      An honest customs man: >-
        "The new inspector cannot be bought." He can, but only with rare stamps.
      War by harvest: >-
        "The army has ordered 40,000 pairs of snow boots." A clerk meant to order 400, but the icy world next door has
        heard and is mobilising.
      The short way: >-
        "There is a route through the dust cloud that saves three days." There is, with [[/throw Pilot 10+]], and the
        wrecks of those who failed are worth more than the time.
      The lost heir: >-
        "The girl who washes the glasses is heir to a shipping fortune." She is not, but two kidnappers at the corner
        table have just heard it too.
      Do not drink the water: >-
        "They put something in the water to keep people calm." They did until Monday, when the supply ran out.
      The pirate's retirement: >-
        "The worst pirate in these parts has died in her bed." She runs the port's nursery school, and someone has
        started using her flag.
      Free repairs: >-
        "The yard on the far moon will mend a ship for nothing." It mends up to 5 hit points, and the ship leaves with 2
        tons of something behind the new plates.
      The bank is empty: >-
        "The Dockers' Mutual has nothing in its vault." The manager lent it all to the hospital, and needs 30,000
        credits for one afternoon, while the auditor looks.
      Beast in the ducts: >-
        "Something in the station's vents has eaten three dogs." The dogs are well, and living with a runaway boy who
        has seen a murder.
      They are hiring: >-
        "The big line is paying double for pilots." It is, because its own pilots have read the new ships' safety
        report.
      The winning number: >-
        "The lottery has been won by the same street four times." A child there can see a day ahead, and has begun
        crying about Thursday.
      The dead channel: >-
        "Tune to the old distress band at midnight and you hear your own name." A bored beacon keeper reads out the
        arrivals list, and knows of two ships that are not on it.
      A plague port: >-
        "They are burning ships at the next port for fear of fever." There is no fever, and the one trader who still
        calls there is getting triple prices.
      The hermit's engine: >-
        "An old man in the hills has a drive that needs no fuel." He has a buried tanker with 40 loads in it, and no
        wish to explain.
      Spy at the bar: >-
        "The piano player reports to the secret police." Everybody else in the room does, and the piano player would pay
        800 credits to get away.
      The fixed fight: >-
        "The champion goes down in the fourth tonight." Both boxers have been paid to, by different gangs.
      Ruins under the dam: >-
        "The builders found a door down there, older than the colony." They poured concrete over it to keep to schedule,
        and the concrete is getting warm.
      Mortgage fire: >-
        "The lender's records were lost in a fire, and nobody need pay." One copy survives, with a courier who lands
        tomorrow and has forty captains waiting for him.
      The lucky cat: >-
        "No ship has ever been lost with the harbour cat aboard." True, because she smells coolant leaks, and she has
        just walked off the crew's ship.
      Cheap land: >-
        "They are giving away 100 hectares to anyone who stays a year." The local year is 31 standard ones, and most of
        it is winter.
      The general's war chest: >-
        "The losing side buried its treasury under the racecourse." All 9 million is there, in the losing side's
        currency, wrapped in a list of its secret backers.
      Robots at prayer: >-
        "The cargo robots gather in shed six when their shift ends." They are nursing an injured docker whom the foreman
        ordered them to dump.
      The astronomers know: >-
        "The astronomers have all sent their families off the planet." They have a conference at a seaside resort, but
        houses are now selling at a tenth of their worth.
      The returned ship: >-
        "A freighter that vanished twenty years ago has asked for a berth." Her crew think that they are six days out,
        and the owner would rather not repay the insurers.
      Bad seals: >-
        "Do not buy a vacuum suit with a green tag." One in six fails, and every suit that the crew bought this year has
        a green tag.
      The chaplain's cellar: >-
        "The port chaplain can get anyone a new name." She can, for 1,500 credits, but each comes from someone she
        buried, enemies included.
      The toll is a bluff: >-
        "That gun platform at the jump point has had no ammunition for years." That was so until last week.
      The talent scout: >-
        "A buyer for a mercenary company is in town, picking fights to see who is any good." She left yesterday, and the
        man now insulting the crew is simply a @Link[npcs/champion]{champion} in a bad mood.
      About the crew: >-
        "That lot once fought off three raiders with a cargo crane." It never happened, but a desperate town has sent
        someone with 6,000 credits to hire them on the strength of it.
