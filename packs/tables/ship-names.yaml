folder: Preparation
entries:
  - key: ship-names
    name: Names of ships
    icon: spaceship
    text: >-
      A name for the ship in the next berth or on the edge of the screen, and what she is up to.
    list:
      Aunt Agony: >-
        This @Link[starships/free-merchant]{free merchant}'s captain gives advice on an open channel all night. She
        knows every crew's troubles, and trades one secret for another.
      Nine Payments Left: >-
        The number on this trader's bow is repainted monthly, and has lately been going up. Her owner will undercut any
        bid by a tenth.
      Patient Heron: >-
        A @Link[starships/customs-cutter]{customs cutter} that drifts cold beside the jump point for weeks. Her crew
        will skip a search in exchange for fresh fruit.
      Widow's Portion: >-
        She is exactly one third of a liner, awarded by a court and fitted with a drive. The other two thirds want to
        talk about a reunion.
      Marigold Overdraft: >-
        A yellow yacht whose owner gives splendid parties one port ahead of the bailiffs. He would like to borrow 500
        credits for fuel.
      Stern Reminder: This @Link[starships/corvette]{corvette} belongs to a bank. Her first shot is always an invoice.
      Barley Moon: >-
        A grain hauler with a real field in her number two hold. She needs six harvest hands for a week, at 50 credits a
        day each.
      Hull 4471: >-
        The yard went bust before she was named, and her crew think that it is why things go wrong. They offer 300
        credits for a name and a proper ceremony.
      Lantern for Osric: >-
        She has searched the same belt for one lifeboat for fourteen years. Her charts of it are the best there are, and
        free to anyone who will take a sector.
      Honest Weight: An ore carrier whose scales read 4 tons in 100 light. Her purser has the proof, and wants a lift.
      Kiss the Cook: >-
        A flying canteen that docks with anyone and serves noodles at 8 credits a bowl. Pirates leave her alone, so she
        sometimes carries diamonds.
      Perpetua Vane: >-
        A liner of faded grandeur, with 200 cabins and eleven passengers. None of them has gone ashore in years, and one
        would like help to.
      Mild Mannered: >-
        A @Link[starships/pirate-raider]{raider} with false cargo pods made of foil. [[/throw Notice 8+]] shows that
        they flap when she turns.
      Four Brothers: >-
        There are three aboard this tug, and they do not discuss it. They tow for 400 credits a day, anywhere but the
        outer moon.
      Matins Bell: >-
        A hospital ship that treats anyone, and takes a pint of blood from each of their friends. She is two days from
        running out of anaesthetic.
      Told You So: >-
        This salvage boat follows ships that her captain thinks are badly maintained. She has begun to follow the crew.
      Paper Tigress: >-
        A retired warship with wooden guns, hired out to convoys at 600 credits a hex. One gun is real, and has one
        shell.
      Slow Thursday: >-
        A @Link[starships/bulk-freighter]{bulk freighter} on a loop of nine years, with a school and a cemetery. Her
        teenagers will stow away on anything.
      Finders Weepers: >-
        She has been found adrift and empty three times, with the table laid. She is for sale at 40,000 credits.
      Dividend of Virtue: >-
        A missionary ship that lends at no interest, up to 5,000 credits. A preacher travels with the borrower until it
        is repaid.
      Quicksilver Jenny: >-
        The fastest mail boat on the run, and her pilot has 1,000 credits that say so. She wins by a short cut through a
        firing range.
      The Management: >-
        A casino ship that stays one kilometre outside the law. Tonight her drive has failed, and she is drifting in.
      Ask Again Later: >-
        A survey vessel, back two years late with her log erased. All nine of the crew have since bought land on the
        same worthless moon.
      Salt of Tears: >-
        A black-painted funeral ship, which no customs officer likes to search. She leaves each port with more mourners
        than she brought.
      Little Ingrid: >-
        At 90,000 tons she is the largest tanker in the region. She cannot stop in under a day, and is asking everyone,
        politely, to move.
      Unanimous: >-
        Her crew of twenty own her equally and vote on everything. They have been in orbit for a month, tied ten all,
        and will pay an outsider 200 credits to join and decide.
      Borrowed Ladder: >-
        This @Link[starships/shuttle]{shuttle} has been stolen so often that the port treats her as public transport.
        The key is under the seat, and today so is a bag of someone's money.
      Inevitable Triumph: >-
        A rebel flagship, and the whole rebel fleet. Her admiral hands out commissions to anyone who gives him fuel, and
        the government keeps a list.
      Tamarind Dawn: >-
        A spice trader that can be smelt through a docking tube. Sniffer animals are useless for a day after she leaves,
        and berths beside her go for 250 credits.
      Not For Sale: >-
        A home-built ship, made of four others and a grain silo. A museum will pay 3,000 credits to anyone who can
        change the builder's mind.
      Errand of Iron: >-
        An uncrewed freighter that still delivers shells to a fort which was demolished long ago. They are piling up, 50
        tons at a time.
      Second Opinion: >-
        A fast clinic that changes faces for 6,000 credits. The surgeon keeps the "before" pictures as his pension.
      Tumbling Dunnock: >-
        A training ship with thirty cadets and one exhausted instructor. Docking within two berths of her costs 1 hit
        point on a 1 on 1d6.
      Wintering Bear: >-
        A sleeper ship, 140 years out and due next week. The land that was promised to her 3,000 colonists is now the
        port.
      Last Word in Comfort: >-
        A prison transport, bought from a cruise line and never renamed. Her distress call is in a different voice from
        yesterday's.
      Yours Sincerely: >-
        She has the same hull, paint and registry number as the crew's ship. Her captain is running up bills one port
        ahead.
