folder: Preparation
entries:
  - key: passengers
    name: Passengers
    icon: suitcase
    text: >-
      Who is waiting at the foot of the ramp. A fare is for one jump, and each person aboard costs the ship 20 credits a
      day in life support. Give them a name from @Link[tables/people-names].
    list:
      The circuit judge: >-
        She pays 800 credits and hears cases by radio from the galley. On the second day she needs a jury, and counts
        the crew.
      The honeymooners: They pay 1,200 credits for one cabin. By the third day they will pay 600 more for a second.
      The former owner: >-
        An old man pays 400 credits to ride once more in the ship that he lost at cards. He asks for five minutes alone
        with a panel in the engine room.
      Prisoner and escort: >-
        The state pays 1,000 credits for two men handcuffed together. Each says privately that he is the marshal.
      The unaccompanied minor: >-
        A boy of ten has a label on his coat and a ticket worth 300 credits. Nobody comes to meet him at the other end.
      The reviewer: >-
        She pays the usual 500 credits under a false name, and measures the bunk. A good dinner, with
        [[/throw Work 8+]], raises the ship's fares by half for a year.
      The silent order: >-
        Three nuns offer 450 credits and will do the cleaning. One slips the pilot a note that says "I am not a nun."
      The deserter: He has 180 credits and army boots. He also has the patrol schedule for this whole system by heart.
      The ambassador: >-
        She pays 2,000 credits, and declares her cabin the soil of a country that no longer exists. At the next port
        someone runs aboard and claims asylum in it.
      The sleeper: >-
        A cold-sleep casket travels for 350 credits, with orders to wake the occupant on arrival. The date on the orders
        is 61 years ago.
      The card player: >-
        He offers 500 credits, or double or nothing on [[/throw Notice 10+]] to catch him cheating. If caught, he is
        delighted and offers lessons.
      The nervous flyer: >-
        A retired hull inspector pays 700 credits and sleeps in a vacuum suit. She lists eleven faults, and is right
        about the ninth.
      The boxer: >-
        A champion pays 900 credits and wants a sparring partner. He has been told to lose on Saturday, and is hoping to
        break a hand first.
      The freed machine: >-
        A @Link[npcs/cargo-robot]{cargo robot} has bought itself, and insists on a cabin and meals for its 500 credits.
        The next port will class it as lost property.
      The dying woman: >-
        She pays 1,500 credits to see the sea where she was born, and has about eight days. It was drained years ago, as
        anyone who checks the chart will learn.
      The salesman: >-
        He pays 450 credits and demonstrates a water purifier at every meal. It is a fraud, but the sample case is lined
        with stolen navy codes.
      The band: >-
        Four musicians offer 600 credits and a tenth of the door at their next show. The singer quits in mid-jump, so
        somebody will need [[/throw Perform 8+]].
      The apprentice: >-
        A girl of seventeen offers to work her passage, and has Fix 1. Her indenture has four years to run, and her
        master wants 2,000 credits or her.
      The sleepwalker: >-
        A mild accountant pays 550 credits and asks to be locked in at night. Left free, he goes to the bridge and
        enters the same unknown co-ordinates.
      The tax exile: >-
        He pays 250 credits a day for as long as the ship never keeps him in one port for 24 hours. He has 40 days to
        go, and a revenue cutter behind him.
      The naturalist: >-
        She pays 650 credits, and boards with seven jars. At breakfast she asks, casually, whether anyone has seen a
        lid.
      The general's double: >-
        He pays 1,100 credits, and is out of work now that the general is dead. Half of the next world believes that the
        general will return.
      The evicted family: >-
        Five people offer 200 credits and a sewing machine, and will sleep in the hold. The grandmother was a smuggler,
        and spots every hiding place aboard.
      The courier: >-
        She pays 1,000 credits and has a case locked to her wrist. On the fourth day she runs a fever, and begs someone
        to wear it for her.
      The novelist: >-
        He pays 500 credits and asks how one would go about murdering someone on a ship like this. He leaves the crew's
        answers in his cabin, signed, where the police will find them.
      The pilgrim: >-
        She pays 300 credits, and has vowed to walk the whole way, so she paces the hold 16 hours a day. She hears
        everything that is said there.
      The pedigree dog: >-
        A @Link[npcs/guard-dog]{dog} has a first-class ticket worth 1,800 credits, and a valet who travels as its
        luggage. It has inherited a shipping line, and the cousins have sent it biscuits.
      The retired killer: >-
        A gentle @Link[npcs/assassin]{assassin} pays 750 credits and knits. She is visiting the families, one by one,
        and would like company at the next door.
      The rival's engineer: >-
        He pays 400 credits and drinks. For a bottle and [[/throw Talk 6+]] he tells which contract his old captain is
        racing to sign, and where.
      The young telepath: >-
        A student pays 350 credits, and cannot yet shut anyone out. Ask each player what she overhears; she apologises
        for it at dinner.
      The midwife: >-
        She pays in kind, with a check-up and a @Link[gear/medkit]{medkit}. She is carrying the only record of which of
        two royal infants was born first.
      The man who missed his ship: >-
        He offers 2,500 credits to overtake a liner that left yesterday. He is its captain, and nobody aboard has
        noticed yet.
      The debt collector: >-
        She pays 600 credits and is excellent company. Her next call is on the parents of one of the crew.
      The last speaker: >-
        An old herder and the linguist who records him pay 900 credits. He confides, in the crew's own tongue, that he
        has been making it up since the spring.
      The stowaway: >-
        A thin man has lived behind the water tank since before the crew had the ship. He offers 1,300 credits in back
        rent, and has been doing the night-time repairs.
      The empty berth: >-
        Someone pays 1,000 credits for a cabin, and nobody boards. The crew are asked only to serve its meals, and to
        swear afterwards that she was there.
