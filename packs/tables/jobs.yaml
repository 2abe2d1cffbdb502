folder: Preparation
entries:
  - key: jobs
    name: Jobs
    icon: contract
    text: >-
      Work for a crew with a small ship. The pay is for the whole crew, on completion, and the days allowed are on top
      of any travel. For scale, a full hold of 120 tons earns 6,000 credits a hex, and a free merchant's mortgage is
      about 3,000 every 30 days. Most of these jobs leave the hold free. If one looks too easy, draw from
      @Link[tables/complications].
    list:
      Repossession:
        text: >-
          A bank wants a @Link[starships/shuttle]{shuttle} taken back from a buyer who is eleven payments behind, and
          handed to its agent.
        twist: It is now the only school on its moon.
        pay: 9000
        days: 14
      The last ballot box:
        text: One sealed ballot box must be fetched from an outlying ice station and delivered to the count.
        twist: The election stands at a tie, and both candidates would like to come along.
        pay: 16000
        days: 14
      Serve the papers:
        text: A lawyer needs a writ put into a racing pilot's bare hand.
        twist: The pilot knows, and has not taken off her gloves since spring.
        pay: 2500
        days: 7
      Relief of the beacon:
        text: A new keeper needs taking out to a navigation beacon, and the old one bringing in to port.
        twist: His weekly reports have begun to say "we".
        pay: 4000
        days: 10
      Rob my warehouse:
        text: A warehouse owner wants her security tested, by anyone who can get a marked crate out past it.
        twist: The guards have not been told, and carry live rounds.
        pay: 3000
        days: 4
        local: true
      The ransom run:
        text: >-
          A family needs a case of ransom money carried to a @Link[npcs/pirate-captain]{pirate captain}, and a surveyor
          brought safely away.
        twist: >-
          The ransom is 80,000 credits. After setting aside the crew's fee the family could only raise 65,000, and have
          packed the rest of the case with paper.
        pay: 8000
        days: 10
      A burial in the sun:
        text: A dead smelter's will provides for whoever drops her coffin into the star.
        twist: The close pass needs [[/throw Pilot 8+]], or costs the ship 2 hit points.
        pay: 5000
        days: 10
        local: true
      Count the herd:
        text: An insurer wants a true count of a rancher's 900 @Link[npcs/horned-grazer]{grazers}.
        twist: There are 300, and he is driving them round a hill.
        pay: 2000
        days: 7
      Decoy:
        text: >-
          A jeweller wants an empty safe loaded with great secrecy and flown to her other shop. She will cover any
          repairs.
        twist: She has made sure that three gangs know.
        pay: 6000
        days: 5
      Soup for the strikers:
        text: A union needs 20 tons of food landed inside a locked-out refinery.
        twist: The company offers 5,000 credits of its own for the food to arrive four days late.
        pay: 3500
        days: 3
      The missing apprentice:
        text: >-
          A baker has saved up to find her son, who signed on to an ore barge a year ago. She knows where it calls next.
        twist: His letters still come, but the spelling has improved.
        pay: 900
        days: 30
      Black box:
        text: A widows' committee wants the flight recorder from a liner that lies under 60 metres of water.
        twist: The line's own divers left yesterday.
        pay: 10000
        days: 10
      Second in a duel:
        text: A nervous dentist needs someone to stand by him in a duel.
        twist: Under local law, if he fails to appear, his second fights.
        pay: 1500
        days: 3
        local: true
      Moving day:
        text: >-
          A village of 70 people and their goats must be lifted over a mountain range before the new reservoir fills.
        twist: Nine will not leave without the graveyard.
        pay: 4500
        days: 6
        local: true
      Cold chain:
        text: A clinic urgently needs a case of vaccine.
        twist: >-
          The case has to be plugged in at all times. A late delivery is still taken, but at 1,000 credits less for each
          day.
        pay: 12000
        days: 3
      Play the villain:
        text: A film company wants to hire the ship and her crew to play a pirate raider.
        twist: Nobody has informed the navy.
        pay: 3500
        days: 5
        local: true
      Clear the granary:
        text: >-
          A co-operative wants an orbital silo rid of about forty @Link[npcs/hold-vermin]{vermin}, and will need to see
          the tails.
        twist: The dust is explosive, so there must be no shooting.
        pay: 2400
        days: 5
        local: true
      The witness:
        text: A prosecutor needs a bookkeeper taken off the planet, kept alive and produced at a trial.
        twist: She calls her mother every evening, and will not be talked out of it.
        pay: 7500
        days: 15
      Claim race:
        text: A prospector wants to be set down on a certain asteroid before anyone else can claim it.
        twist: >-
          Her former husband left six hours ago in a slower ship. On arrival she offers a tenth of the mine, if the crew
          would prefer that to the fee.
        pay: 3000
        days: 3
      Put it back:
        text: A retired burglar would like a painting returned to its museum unnoticed.
        twist: The curator hung a copy thirty years ago, and has built a career on it.
        pay: 5500
        days: 14
      Neutral ground:
        text: Two gang bosses will split the cost of holding peace talks in the crew's galley, in orbit.
        twist: The crew must search both parties, and cook.
        pay: 4000
        days: 3
        local: true
      Shift the hulk:
        text: The port needs a dead freighter nudged out of its falling orbit.
        twist: Someone aboard keeps nudging it back.
        pay: 6500
        days: 3
        local: true
      The overdue survey:
        text: A university wants news of six overdue geologists, with a bonus for each one brought home.
        twist: The bonus is 1,000 credits a head. They are well, have struck platinum, and do not want to be found.
        pay: 4000
        days: 21
      Proxy groom:
        text: An engineer who is stuck in quarantine needs someone to take his place at his wedding.
        twist: The ceremony includes wrestling the bride's eldest aunt.
        pay: 1200
        days: 4
      Test flight:
        text: An inventor wants her fuel-saver fitted for one jump, and its readings taken to her backer.
        twist: >-
          Roll 1d6: on 3 or more the jump burns no fuel, and otherwise it takes twice as long.
        pay: 8000
        days: 14
      Switch it off:
        text: >-
          Some farmers want the only pass to their market reopened. An old @Link[npcs/heavy-war-robot]{robot} is
          standing in it.
        twist: >-
          The war ended nineteen years ago, and nobody told the robot. The farmers can lend a dead colonel's uniform.
        pay: 9500
        days: 20
      Secret shopper:
        text: A ministry wants undeclared brandy carried through three customs posts, and a note of who takes a bribe.
        twist: If the crew are arrested, it has never heard of them.
        pay: 2800
        days: 10
      Rainmaking:
        text: A drought-struck province wants 100 tons of ice fetched from space and dropped over its fields.
        twist: The province downwind calls this theft of its weather, and owns a missile.
        pay: 6000
        days: 12
        local: true
      Release day:
        text: A solicitor needs a woman met at the gate of a prison moon, and taken wherever she asks.
        twist: The fee was paid into trust 22 years ago. Two other ships are waiting for her.
        pay: 3200
        days: 5
      The night watch:
        text: A scrapyard wants somebody to sit up at night and learn who is stealing its parts.
        twist: The scrapped @Link[npcs/cargo-robot]{cargo robots} are building something behind the tyre heap.
        pay: 2000
        days: 5
        local: true
      Return to the wild:
        text: >-
          An heiress wants her late father's @Link[npcs/apex-predator]{prize beast} set free on its home world. Sedative
          is supplied.
        twist: The sedative runs out three days before the ship arrives.
        pay: 11000
        days: 10
      Pirate radio:
        text: Exiles want a banned football match broadcast to their home world from low orbit.
        twist: That is ninety minutes, with a @Link[starships/patrol-boat]{patrol boat} seventy minutes away.
        pay: 5000
        days: 4
      Fetch the doctor:
        text: A mining camp has pooled its money to have its surgeon found and flown back before a difficult birth.
        twist: He is in a casino, winning for the first time in his life.
        pay: 2200
        days: 3
      Tail-end ship:
        text: A convoy needs an armed ship to fly last.
        twist: >-
          Its master believes that one of his five captains is signalling to raiders, and adds 4,000 credits for the
          name.
        pay: 3000
        days: 4
      A cutting:
        text: >-
          A vintner wants one live shoot from a walled monastery's vine, and has an agent waiting outside with a pot.
        twist: The monks would give it freely to anyone who worked the harvest in silence for a week.
        pay: 14000
        days: 21
      The child's commission:
        text: A girl of nine has brought her money box, and wants her father fetched from a debtors' mine.
        twist: Among the coins is the key to the mine owner's private lift.
        pay: 43
        days: 30
        local: true
