folder: Preparation
entries:
  - key: passengers
    name: Passengers
    icon: suitcase
    text: >-
      Who is waiting at the foot of the ramp, and what the crew find out later. The fare is 400 credits a hex, and each
      passenger costs the ship 20 credits a day in life support. A party that travels together counts as one. Give them
      a name from @Link[tables/people-names].
    list:
      The circuit judge:
        text: A judge waits with a wig box and a portable radio.
        twist: She hears cases by radio from the galley. On the second day she needs a jury, and counts the crew.
      The honeymooners:
        text: A couple with rice in their hair ask for one cabin.
        twist: By the third day they will pay 600 credits more for a second.
      The old spacer:
        key: The former owner
        text: An old man pats the hull, and ducks the low beam without looking.
        twist: >-
          He lost this ship at cards, and wants to ride in her once more. He asks for five minutes alone with a panel in
          the engine room.
      Prisoner and escort:
        text: Two men are handcuffed together, and have one official travel warrant.
        twist: Each says privately that he is the marshal.
      The unaccompanied minor:
        text: A boy of ten has a label on his coat.
        twist: Nobody comes to meet him at the other end.
      The woman in the plain coat:
        key: The reviewer
        text: A woman in a plain coat runs one finger along the handrail.
        twist: >-
          She is a reviewer travelling under a false name, and measures the bunk. A good dinner, with [[/throw Work
          8+]], raises the ship's fares by half for a year.
      The silent order:
        text: Three nuns hold up a card that offers to do the cleaning.
        twist: One slips the pilot a note that says "I am not a nun."
      The man in the borrowed suit:
        key: The deserter
        text: A young man in a borrowed suit and very good boots asks how soon the ship leaves.
        twist: The boots are the army's, and so is he. He has the patrol schedule for this whole system by heart.
      The ambassador:
        text: A stately woman wears a faded sash and carries her own flag.
        twist: >-
          She declares her cabin the soil of a country that no longer exists. At the next port someone runs aboard and
          claims asylum in it.
      The sleeper:
        text: A cold-sleep casket stands on a trolley, with a ticket taped to the lid.
        twist: Its orders are to wake the occupant on arrival. The date on the orders is 61 years ago.
      The card player:
        text: A cheerful man is shuffling a pack with one hand.
        twist: >-
          He offers a side bet of 500 credits, and it takes [[/throw Notice 10+]] to catch him cheating. If caught, he
          is delighted and offers lessons.
      The nervous flyer:
        text: An elderly woman is already wearing her vacuum suit.
        twist: She is a retired hull inspector, and sleeps in it. She lists eleven faults, and is right about the ninth.
      The boxer:
        text: A boxing champion asks whether anyone aboard would care to spar.
        twist: He has been told to lose his next fight, and is hoping to break a hand first.
      The freed machine:
        text: A @Link[npcs/cargo-robot]{cargo robot} holds out a ticket, and insists on a cabin and meals.
        twist: It has bought itself. The next port will class it as lost property.
      The woman with the deckchair:
        key: The dying woman
        text: A frail woman has brought a deckchair and no other luggage.
        twist: >-
          She wants to see the sea where she was born, and has only days longer than the trip. It was drained years ago,
          as anyone who looks it up will learn.
      The salesman:
        text: A man with a sample case asks what the crew do about their water.
        twist: >-
          He demonstrates a purifier at every meal. It is a fraud, but the sample case is lined with stolen navy codes.
      The band:
        text: Four musicians are arguing over who carries the drums.
        twist: >-
          They offer a tenth of the door at their next show for help with the lifting. The singer quits in mid-jump, so
          somebody will need [[/throw Perform 8+]].
      The apprentice:
        text: A girl of seventeen pays in small coins, and asks to see the engines.
        twist: >-
          She has Fix 1, and would like to stay. Her indenture has four years to run, and her master wants 2,000 credits
          or her.
      The accountant:
        key: The sleepwalker
        text: A mild accountant asks whether his cabin locks from the outside.
        twist: Left free at night, he goes to the bridge in his sleep and enters the same unknown co-ordinates.
      The man with the stopwatch:
        key: The tax exile
        text: A man in an expensive coat is timing his stay with a stopwatch.
        twist: >-
          He pays an extra 250 credits a day for as long as the ship never keeps him in one port for 24 hours. He has 40
          days to go, and a revenue cutter behind him.
      The naturalist:
        text: A sunburnt woman boards with seven jars.
        twist: At breakfast she asks, casually, whether anyone has seen a lid.
      The man in dark glasses:
        key: The general's double
        text: A man in dark glasses looks very like someone on a banknote.
        twist: >-
          He was a general's double, and is out of work now that the general is dead. Half of the next world believes
          that the general will return.
      The evicted family:
        text: A family of five with a sewing machine ask to share one berth.
        twist: >-
          Most of them end up sleeping in the hold. The grandmother was a smuggler, and spots every hiding place aboard.
      The courier:
        text: A brisk woman has a case locked to her wrist.
        twist: Halfway there she runs a fever, and begs someone to wear it for her.
      The novelist:
        text: A man with a notebook says that he is a novelist, and loves an airlock.
        twist: >-
          He asks how one would go about murdering someone on a ship like this. He leaves the crew's answers in his
          cabin, signed, where the police will find them.
      The pilgrim:
        text: A barefoot woman with a staff is walking on the spot.
        twist: >-
          She has vowed to walk the whole way, so she paces the hold 16 hours a day. She hears everything that is said
          there.
      The pedigree dog:
        text: A @Link[npcs/guard-dog]{dog} has a ticket, and a valet who travels as its luggage.
        twist: It has inherited a shipping line, and the cousins have sent it biscuits.
      The knitter:
        key: The retired killer
        text: A gentle, grey-haired woman sits knitting where she can see both exits.
        twist: >-
          She is a retired @Link[npcs/assassin]{assassin}. She is visiting the families, one by one, and would like
          company at the next door.
      The engineer:
        key: The rival's engineer
        text: An engineer with another ship's badge torn off his sleeve has a kitbag that clinks.
        twist: For a bottle and [[/throw Talk 6+]] he tells which contract his old captain is racing to sign, and where.
      The student in earmuffs:
        key: The young telepath
        text: A student in earmuffs asks for the cabin furthest from everyone.
        twist: >-
          She is a telepath, and cannot yet shut anyone out. Ask each player what she overhears; she apologises for it
          at dinner.
      The midwife:
        text: A midwife with a black bag tells the crew that they look peaky.
        twist: >-
          She gives them a check-up and a @Link[gear/medkit]{medkit}. She is carrying the only record of which of two
          royal infants was born first.
      The man who missed his ship:
        text: A breathless man in a dressing gown asks how fast the ship can go.
        twist: >-
          He offers an extra 2,500 credits to overtake a liner that left yesterday. He is its captain, and nobody aboard
          has noticed yet.
      The woman with the cake:
        key: The debt collector
        text: A smiling woman has brought a cake for the crew.
        twist: She is a debt collector, and excellent company. Her next call is on the parents of one of the crew.
      The last speaker:
        text: An old herder is followed by a linguist with a microphone.
        twist: >-
          He is the last speaker of his language. He confides, in the crew's own tongue, that he has been making it up
          since the spring.
      The man in slippers:
        key: The stowaway
        text: A thin man in slippers comes down the ramp, turns round and asks for a ticket.
        twist: >-
          He has lived behind the water tank since before the crew had the ship. He offers 1,300 credits in back rent,
          and has been doing the night-time repairs.
      The lady with the hatbox:
        key: The empty berth
        text: A porter brings a lady's ticket and her hatbox, but no lady.
        twist: >-
          Nobody boards. A note in the hatbox offers the crew 1,000 credits more to serve the cabin's meals, and to
          swear afterwards that she was there.
