folder: Preparation
entries:
  - key: jobs
    name: Jobs
    icon: contract
    text: >-
      Work for a crew with a small ship. The pay is for the whole crew, on completion unless it says otherwise. For
      scale, a full hold of 120 tons earns 6,000 credits a hex, and a free merchant's mortgage is about 3,000 every 30
      days. Most of these jobs leave the hold free. If one looks too easy, draw from @Link[tables/complications].
    list:
      Repossession: >-
        A bank offers 9,000 credits for the return of a @Link[starships/shuttle]{shuttle} that is eleven payments
        behind. It is now the only school on its moon.
      The last ballot box: >-
        Fetch one sealed box from an ice station two hexes out, within 26 days, for 16,000 credits. The election stands
        at a tie, and both candidates would like to come along.
      Serve the papers: >-
        A lawyer pays 2,500 credits to have a writ put into a racing pilot's bare hand. The pilot knows, and has not
        taken off her gloves since spring.
      Relief of the beacon: >-
        Take a new keeper out to a navigation beacon and bring the old one home, for 4,000 credits. His weekly reports
        have begun to say "we".
      Rob my warehouse: >-
        An owner offers 3,000 credits to anyone who can get a marked crate past her guards by Friday. The guards have
        not been told, and carry live rounds.
      The ransom run: >-
        Carry 80,000 credits to a @Link[npcs/pirate-captain]{pirate captain} and come back with a surveyor, for a fee of
        8,000. The family could only raise 65,000, and have packed the rest of the case with paper.
      A burial in the sun: >-
        A dead smelter's will leaves 5,000 credits to whoever drops her coffin into the star. The close pass needs
        [[/throw Pilot 8+]], or costs the ship 2 hit points.
      Count the herd: >-
        An insurer pays 2,000 credits for a true count of a rancher's 900 @Link[npcs/horned-grazer]{grazers}. There are
        300, and he is driving them round a hill.
      Decoy: >-
        A jeweller pays 6,000 credits, plus repairs, for the crew to load an empty safe with great secrecy and fly it
        one hex. She has made sure that three gangs know.
      Soup for the strikers: >-
        A union offers 3,500 credits to land 20 tons of food inside a locked-out refinery. The company offers 5,000 for
        it to arrive four days late.
      The missing apprentice: >-
        A baker has saved 900 credits to find her son, who signed on to an ore barge a year ago. His letters still come,
        but the spelling has improved.
      Black box: >-
        Recover the flight recorder from a liner that lies under 60 metres of water, for 10,000 credits. The widows'
        committee is paying, and the line's own divers left yesterday.
      Second in a duel: >-
        A nervous dentist pays 1,500 credits for someone to stand by him at dawn. Under local law, if he fails to
        appear, his second fights.
      Moving day: >-
        Lift a village of 70 people and their goats over a mountain range before the new reservoir fills, for 4,500
        credits. Nine will not leave without the graveyard.
      Cold chain: >-
        A clinic two hexes off pays 12,000 credits for a case of vaccine, less 1,000 for each day after the twelfth. The
        case has to be plugged in at all times.
      Play the villain: >-
        A film company pays 700 credits a day for five days' use of the ship as a pirate raider. Nobody has informed the
        navy.
      Clear the granary: >-
        A co-operative pays 60 credits a tail to rid an orbital silo of about forty @Link[npcs/hold-vermin]{vermin}. The
        dust is explosive, so there must be no shooting.
      The witness: >-
        Keep a bookkeeper alive and off the planet for the 15 days until a trial, for 7,500 credits. She calls her
        mother every evening, and will not be talked out of it.
      Claim race: >-
        A prospector pays 3,000 credits, or a tenth of the mine, to be set down on an asteroid before her former
        husband. He left six hours ago in a slower ship.
      Put it back: >-
        A retired burglar offers 5,500 credits to have a painting returned to its museum unnoticed. The curator hung a
        copy thirty years ago, and has built a career on it.
      Neutral ground: >-
        Two gang bosses pay 2,000 credits each to hold peace talks in the crew's galley, in orbit. The crew must search
        both parties, and cook.
      Shift the hulk: >-
        The port pays 6,500 credits to have a dead freighter nudged out of its falling orbit within three days. Someone
        aboard keeps nudging it back.
      The overdue survey: >-
        A university pays 4,000 credits for news of six geologists, and 1,000 for each one brought home. They are well,
        have struck platinum, and do not want to be found.
      Proxy groom: >-
        An engineer stuck in quarantine pays 1,200 credits for someone to take his place at his wedding, one hex away.
        The ceremony includes wrestling the bride's eldest aunt.
      Test flight: >-
        An inventor pays 8,000 credits to have her fuel-saver fitted for one jump. Roll 1d6: on 3 or more the jump burns
        no fuel, and otherwise it takes twice as long.
      Switch it off: >-
        A war ended nineteen years ago, and nobody told the @Link[npcs/heavy-war-robot]{robot} that guards the only
        pass. The farmers offer 9,500 credits, and a dead colonel's uniform.
      Secret shopper: >-
        A ministry pays 2,800 credits for the crew to bring undeclared brandy through three customs posts and note who
        takes a bribe. If they are arrested, it has never heard of them.
      Rainmaking: >-
        Drop 100 tons of ring ice over a drought-struck province, for 6,000 credits. The province downwind calls this
        theft of its weather, and owns a missile.
      Release day: >-
        Meet a woman at the gate of a prison moon and take her wherever she asks, for 3,200 credits, paid into trust 22
        years ago. Two other ships are waiting for her.
      The night watch: >-
        A scrapyard pays 400 credits a night to learn who is stealing its parts. The scrapped
        @Link[npcs/cargo-robot]{cargo robots} are building something behind the tyre heap.
      Return to the wild: >-
        An heiress pays 11,000 credits to have her late father's @Link[npcs/apex-predator]{prize beast} set free on its
        home world, 13 days away. The sedative supplied will last for ten.
      Pirate radio: >-
        Exiles pay 5,000 credits for the ship to broadcast a banned football match from low orbit. That is ninety
        minutes, with a @Link[starships/patrol-boat]{patrol boat} seventy minutes away.
      Fetch the doctor: >-
        A mining camp has pooled 2,200 credits to get its surgeon back before a difficult birth. He is in a casino,
        winning for the first time in his life.
      Tail-end ship: >-
        A convoy pays 3,000 credits a hex for an armed ship to fly last. Its master believes that one of his five
        captains is signalling to raiders, and adds 4,000 for the name.
      A cutting: >-
        A vintner pays 14,000 credits for one live shoot from a walled monastery's vine. The monks would give it freely
        to anyone who worked the harvest in silence for a week.
      The child's commission: >-
        A girl of nine offers 43 credits to have her father fetched from a debtors' mine. Among the coins is the key to
        the mine owner's private lift.
