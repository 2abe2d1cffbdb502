folder: Preparation
entries:
  - key: ports
    name: Ports
    icon: lighthouse
    text: >-
      Somewhere to land, and what sets it apart. Unless a port says otherwise, fuel costs 500 credits a load and repairs
      1,000 a hit point.
    list:
      Slackwater Steps:
        text: The pads are tidal rock, dry for seven hours in twelve.
        twist: Berthing is free, and the porters' rates double every hour.
        ports: [C, D, E]
      Pennyweight:
        text: >-
          The docks are on an asteroid with so little gravity that ships are tied down and children are kept on strings.
        twist: A fired gun is a 2,000-credit fine, since the bullet may come round again.
        ports: [C, D]
        traits: [mining]
      Mother Ansa's:
        text: One family of 340 runs the whole station.
        twist: Fuel is 300 credits to relatives, and there are several people of marriageable age.
        ports: [C, D]
      The Long Queue:
        text: Sixty ships wait in orbit for one customs officer, and a market town has grown up between them.
        twist: The wait is 2d6 days, or a place near the front sells for 1,500 credits.
        ports: [A, B]
        traits: [crowded, industrial, rich]
      Pawnbridge:
        text: >-
          Nobody lands without leaving a pledge: a gun, an heirloom or a member of the crew.
        twist: Pledges are sold after five days, and this week a clerk has muddled the tickets.
        ports: [B, C, D]
      Softly:
        text: Snow hangs over its high valley by the million tons, so ships glide in unpowered and everybody whispers.
        twist: The glide takes [[/throw Pilot 8+]]. The local robbers threaten people with a drum.
        ports: [C, D, E]
        traits: [harsh, frontier]
      Surrender Field:
        text: The docks are built in a beached battleship whose computer still thinks that it is in command.
        twist: Repairs cost 600 credits a hit point to anyone who salutes.
        ports: [B, C]
      Twice Bitten:
        text: A border runs down the middle of the only pad, with a customs house on each side.
        twist: Cargo pays a tenth in duty if it leaves by the wrong hatch.
        ports: [C, D]
      Brinepans:
        text: Convicts work the fuel plant, and departing ships are weighed to the kilogram.
        twist: The convicts are not paid, so a load of fuel is only 250 credits.
        ports: [C, D]
        traits: [harsh, mining, industrial]
      Gasbag Roads:
        text: The docks hang from balloons in the clouds of the system's gas giant.
        twist: Fuel is 100 credits. Any ship with over 80 tons aboard makes the whole street tilt.
        ports: [B, C, D]
        gasGiant: true
      The Grand Opening:
        text: Here are forty marble berths and a staff of 600, built for a trade route that never came.
        twist: >-
          The crew are the first to take a marble berth in three years, and the manager will do anything to stop them
          leaving.
        ports: [B, C]
        traits: [rich, frontier]
      Tallow Quay:
        text: The yards have first call on the reactor, so the town around them has power for six hours a day.
        twist: The hospital will pay 300 credits a night to run a cable from the ship, and the casino 900.
        ports: [A, B, C]
        traits: [industrial, crowded]
      Underlid:
        text: Ships descend a shaft through two kilometres of polar ice, which is melted open every fifth day.
        twist: Something in the sea below has lately learned to copy the landing beacon.
        ports: [C, D]
        traits: [harsh]
      Fairmeasure:
        text: Every statement made in its market is a binding contract, and clerks follow strangers about.
        twist: >-
          "I could murder a drink" needs a licence, at 40 credits.
        ports: [A, B, C]
        traits: [rich, crowded]
      Old Cinders:
        text: The volcano next door is due, as it has been for eleven years, and warehouses rent for 1 credit a month.
        twist: This morning the birds left.
        ports: [C, D, E]
      Kettle Bottom:
        text: >-
          The docks are sealed underground, where air is metered at 15 credits a head each day, and more for laughing or
          running.
        twist: Someone has been topping up the poor quarter's meters, and there is a 3,000-credit reward.
        ports: [B, C, D]
        traits: [harsh, mining]
      Nobody's Home:
        text: The place is spotless, automatic and empty of people.
        twist: It sells fuel at the usual price, and asks each visitor whether they have seen the staff.
        ports: [C, D]
        traits: [highTech]
      Thieves' Rest:
        text: Pirates and their victims drink here under a truce that reaches 1,000 kilometres out.
        twist: Stolen cargo can be bought back at a third of its value, on Tuesdays.
        ports: [C, D]
        traits: [frontier]
      High Bough:
        text: The pads are platforms in trees 400 metres tall.
        twist: >-
          A ship left overnight is rooted to the spot by creepers, and takes [[/throw Exert 8+]] or a 200-credit goat to
          free.
        ports: [D, E]
        traits: [farming, frontier]
      Lazaret Nine:
        text: The staff live in a quarantine station that was never given the all-clear, and goods pass through a hatch.
        twist: The station is now in its third healthy generation, but anyone who touches a resident stays for good.
        ports: [D, E]
      Tombola:
        text: All its offices are filled by weekly lottery, and visitors are entered automatically.
        twist: On a 1 on 1d6, one of the crew is chief of police.
        ports: [B, C, D]
      Breakers' Reach:
        text: Ten thousand dead ships lie along a beach, and are being cut up for parts.
        twist: >-
          Any part can be had at half price. The crew had better leave a watch aboard, because the cutting gangs start
          at dawn and cannot read.
        ports: [B, C]
        traits: [industrial]
      Saint Odo's Pump:
        text: Monks work the fuel pump, which has a confessional on one side and a radio mast on the other.
        twist: >-
          They give one load to any ship, free. In return one of the crew must make a true confession, which is
          broadcast.
        ports: [D]
      The Hoofprint:
        text: Twice a year, two million grazers cross the landing field.
        twist: The @Link[npcs/horned-grazer]{grazers} are due in 1d6 hours, and the one raised pad is being auctioned.
        ports: [D, E]
        traits: [farming, frontier]
      Scripton:
        text: One company owns everything inside the fence, and changes credits for its own tokens at par.
        twist: It changes them back at four to one, though the laundry does better.
        ports: [B, C, D]
        traits: [mining, industrial]
      Veil Harbour:
        text: A bare face is indecent here, and masks show one's trade.
        twist: >-
          The hire shop has only three left: a surgeon, a bailiff and a widow.
        ports: [A, B, C]
        traits: [rich, crowded]
      Drumhead:
        text: >-
          The city around it is under siege, and stops fighting from noon until two so that both sides can receive
          freight.
        twist: Food sells at triple price, and unloading takes two and a half hours.
        ports: [C, D]
        traits: [crowded, industrial]
      Evenfall Gardens:
        text: Retired spacers run it from the middle of an orchard, and repair ships for the fun of it.
        twist: They charge 400 credits a hit point. Each point takes three days, with advice.
        ports: [C]
        traits: [farming, rich]
      Lodestone Deep:
        text: The rock here scrambles every radio and compass, so ships are talked down by lamps.
        twist: Wreckers have put up a second set, which [[/throw Notice 8+]] tells from the first.
        ports: [C, D, E]
        traits: [mining, harsh]
      Ninefathom Raft:
        text: Ships land on a floating town of lashed barges, which drifts 50 kilometres a day.
        twist: Tomorrow it enters waters where one of the crew's cargoes carries ten years in prison.
        ports: [C, D]
        traits: [farming, frontier, crowded]
      Gown End:
        text: A university owns it, and takes its fees in lectures.
        twist: >-
          An hour's talk with [[/throw Know 8+]] earns a load of fuel, and a failure earns a lifelong academic enemy.
        ports: [A, B, C]
        traits: [highTech, rich]
      Leadfoot:
        text: Gravity here is half as much again, and everyone lives on the ground floor.
        twist: Throws of Exert have DM -2. The bank has never thought to lock its skylight.
        ports: [B, C, D]
        traits: [harsh, mining]
      Halfmast:
        text: Its founder died 30 years ago, and the funeral is still going on.
        twist: >-
          Her will takes effect when it ends. Black cloth sells for 2,000 credits a ton, and the heirs would pay more
          for an ending.
        ports: [B, C, D]
      The Turnstile:
        text: Ships dock at a ring station that lurches every 47 minutes, and residents lift their cups without looking.
        twist: The main bearing is failing. At each lurch, visitors make a [[/save evasion]] or fall over.
        ports: [A, B, C]
      Smallholding:
        text: It consists of one woman, a hose and a field.
        twist: >-
          She has a single load of fuel, and will part with it when somebody finds her missing husband or, failing that,
          the tractor.
        ports: [E]
        traits: [farming, frontier]
      Latchford Minor:
        text: >-
          Children meet every ship, and the grown-ups, who are always busy elsewhere, give their orders by loudspeaker.
        twist: >-
          A fever took everyone at the port over sixteen two years ago, and the children have kept it running with
          recordings of their parents' voices. They offer free repairs to a crew that will not tell.
        ports: [C]
        traits: [frontier]
