folder: Preparation
entries:
  - key: ship-trouble
    name: Ship trouble
    icon: auto-repair
    text: >-
      A fault to liven up a voyage. Draw after a bad jump, a hard landing or a missed upkeep bill. Repairs in port cost
      1,000 credits a hit point.
    list:
      Weeping tank: >-
        A seam is losing fuel, and a whole load will be gone in ten hours. The patch must go on from outside, with
        [[/throw Fix 8+]].
      Sideways: >-
        Gravity in the main corridor now points aft, which makes it a 12-metre shaft. The first person out of the galley
        makes a [[/save evasion]] or takes [[/damage 2d6]].
      Borrowed name: >-
        The transponder has reverted to an earlier identity, that of a ship wanted for piracy. Changing it back takes
        [[/throw Program 10+]], and switching it off is a 1,000-credit fine.
      Green air: >-
        Algae have got into the scrubbers, and life support costs double until they are scraped out. That is two days'
        work for whoever loses the argument.
      Two legs out of three: >-
        One landing leg will not come down. Someone can crank it by hand from the wheel well during descent, or the
        pilot can try [[/throw Pilot 10+]] and risk 3 hit points.
      The knock: >-
        Something knocks three times in the aft bulkhead every hour. It is a loose pipe, behind which a past owner hid
        2,000 credits and a @Link[weapons/revolver]{revolver}.
      Galley fire: >-
        The fat catches, and the extinguisher turns out to be a novelty flask. Whoever smothers it takes
        [[/damage 1d6]], or the door can be shut on a week's food.
      Trial period over: >-
        The navigation software wants 900 credits, payable in port. Until then it shows a two-minute advertisement
        before each course change.
      Stuck radiator: >-
        The ship gains 5 degrees an hour until a fin is kicked loose with [[/throw Exert 8+]]. Anything perishable in
        the hold spoils after the fourth hour.
      Shifting load: >-
        Twenty tons have broken their straps and slide with every manoeuvre. Piloting has DM -2 until two people go in
        among the crates.
      Bore holes: >-
        A young @Link[npcs/hull-borer]{hull borer} came aboard at the last port. It eats 1 hit point a day, and is
        working towards the drive.
      False alarm: >-
        The collision siren sounds at random, about five times a night, and nobody gets any rest. It can be unplugged in
        a moment; note who does so.
      Counterfeit part: >-
        The new fuel pump is painted tin, and has 1d6 days to live. The dealer sold the same batch to a passenger ferry
        that leaves tomorrow.
      Airlock sulk: >-
        The outer door reports that it is open when it is shut, so the inner one will not budge. Somebody is between
        them, with three hours of air.
      Clock drift: >-
        The ship's three clocks disagree, and the jump needs the right one. [[/throw Know 8+]] picks it, and a wrong
        guess adds two days.
      Plumbing: >-
        The lavatory has begun to run backwards. The valve costs 12 credits, is six days away, and has an exact twin in
        the captain's coffee machine.
      Cracked port: >-
        A crack in the bridge window grows a finger's width each day. Plating it over is easy, but then the landing must
        be flown on someone's shouted directions.
      One thing at a time: >-
        The main bus has burnt out, and the spare can feed only two of heat, lights, sensors and guns. Changing over
        takes a minute.
      Lodger: >-
        A @Link[npcs/tinker-drone]{tinker drone} is loose in the ducts. It has restored 2 hit points to the ship, using
        parts of the crew's weapons.
      Hot locker: >-
        A shield has slipped, and the best cabin has been mildly radioactive for a week. Its occupant makes a
        [[/save physical]], or is sick for 1d6 days.
      Intercom: >-
        Every cabin can now hear one other cabin, though not the one that hears it. Go round the table and ask what each
        person learns.
      Throttle jam: >-
        The drive sticks at full thrust, twenty minutes out from a busy station. There is time for two tries at
        [[/throw Fix 8+]] before someone must dump the fuel.
      Frost: >-
        The heating has failed everywhere but the engine room. Crew and passengers must share six square metres until
        port, or make a [[/save physical]] each night against [[/damage 1d6]].
      Limpet: >-
        The ship is 30 kilograms overweight. A search of the hull finds a tracking beacon, and beside it a second one
        from somebody else.
      Recall notice: >-
        The maker writes that this model's reactor clamp may fail without warning. The nearest free replacement is four
        hexes off, and any other yard wants 2,500 credits.
      Bad fuel: >-
        The last load was a third water. The next jump has DM -2, unless the crew spend two days straining it through
        their bedding.
      Factory settings: >-
        The computer has forgotten the crew, and gives them one hour to prove ownership before it calls the police. Its
        security question is the first owner's pet.
      Live turret: >-
        The gun has started to follow passing ships by itself. It has not fired yet, and a
        @Link[starships/customs-cutter]{customs cutter} is coming alongside.
      Ramp down: >-
        The cargo ramp stops a hand's breadth short of closed. The ship can fly with the hold in vacuum, or wait three
        days for a 700-credit ram.
      Static: >-
        Every metal surface gives a shock, and the charge is building. Unless a cable is trailed before docking, the
        first docker to touch her takes [[/damage 2d6]] and his union takes an interest.
      Ghost contact: >-
        The sensors show a ship exactly 900 metres astern, matching every move. [[/throw Notice 8+]] finds a smear on
        the dish, and once it is wiped the contact is at 800.
      Water ration: >-
        A split pipe has emptied the tank into the insulation, leaving four litres a head. The ship is also dripping on
        everything made of paper, starting with her licence.
      Mushrooms: >-
        A fine crop has come up behind the bunks, and is eating the door seals. Killing it costs 300 credits; a chef
        would pay 150 a week to have it left alone.
      The old bodge: >-
        A fork that has served as the main fuse for years finally melts. No proper fuse will hold, and the rest of that
        set of cutlery was sold at the last port.
      Tired frame: >-
        A main rib has cracked, and the ship loses 1 hit point at each landing with over 60 tons aboard. A yard needs
        4,000 credits and five days.
      Silence: >-
        The rattle that she has always had stops. [[/throw Fix 10+]] finds the coolant pump that has seized, before it
        costs 1d6 hit points.
