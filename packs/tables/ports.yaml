folder: Preparation
entries:
  - key: ports
    name: Ports
    icon: lighthouse
    text: >-
      Somewhere to land, and what sets it apart. Unless a port says otherwise, fuel costs 500 credits a load and repairs
      1,000 a hit point.
    list:
      Slackwater Steps: >-
        The pads are tidal rock, dry for seven hours in twelve. Berthing is free, and the porters' rates double every
        hour.
      Pennyweight: >-
        This asteroid has so little gravity that ships are tied down and children are kept on strings. A fired gun is a
        2,000-credit fine, since the bullet may come round again.
      Mother Ansa's: >-
        One family of 340 runs the whole station. Fuel is 300 credits to relatives, and there are several people of
        marriageable age.
      The Long Queue: >-
        Sixty ships wait in orbit for one customs officer, and a market town has grown up between them. The wait is 2d6
        days, or a place near the front sells for 1,500 credits.
      Pawnbridge: >-
        Nobody lands without leaving a pledge with the port: a gun, an heirloom or a member of the crew. Pledges are
        sold after five days, and this week a clerk has muddled the tickets.
      Softly: >-
        Snow hangs over this valley by the million tons, so ships glide in unpowered with [[/throw Pilot 8+]]. Everybody
        whispers, and the local robbers threaten people with a drum.
      Surrender Field: >-
        The port is built in a beached battleship whose computer still thinks that it is in command. Repairs cost 600
        credits a hit point to anyone who salutes.
      Twice Bitten: >-
        A border runs down the middle of the only pad, with a customs house on each side. Cargo pays a tenth in duty if
        it leaves by the wrong hatch.
      Brinepans: >-
        Convicts work the fuel plant, and a load is only 250 credits. Departing ships are weighed to the kilogram.
      Gasbag Roads: >-
        The docks hang from balloons in a giant planet's clouds, and fuel is 100 credits. Any ship with over 80 tons
        aboard makes the whole street tilt.
      The Grand Opening: >-
        Here are forty marble berths and a staff of 600, built for a trade route that never came. The crew are the first
        arrivals in three years, and the manager will do anything to stop them leaving.
      Tallow Quay: >-
        The reactor gives power for six hours a day. The hospital will pay 300 credits a night to run a cable from the
        ship, and the casino 900.
      Underlid: >-
        Ships descend a shaft through two kilometres of ice, which is melted open every fifth day. Something in the sea
        below has lately learned to copy the landing beacon.
      Fairmeasure: >-
        Every statement made in the market is a binding contract, and clerks follow strangers about. "I could murder a
        drink" needs a licence, at 40 credits.
      Old Cinders: >-
        The volcano is due, as it has been for eleven years, and warehouses rent for 1 credit a month. This morning the
        birds left.
      Kettle Bottom: >-
        Air is metered at 15 credits a head each day, and more for laughing or running. Someone has been topping up the
        poor quarter's meters, and there is a 3,000-credit reward.
      Nobody's Home: >-
        The port is spotless, automatic and empty of people. It sells fuel at the usual price, and asks each visitor
        whether they have seen the staff.
      Thieves' Rest: >-
        Pirates and their victims drink here under a truce that reaches 1,000 kilometres out. Stolen cargo can be bought
        back at a third of its value, on Tuesdays.
      High Bough: >-
        The pads are platforms in trees 400 metres tall. A ship left overnight is rooted to the spot by creepers, and
        takes [[/throw Exert 8+]] or a 200-credit goat to free.
      Lazaret Nine: >-
        A quarantine station was never given the all-clear, and is now in its third healthy generation. Goods pass
        through a hatch, and anyone who touches a resident stays for good.
      Tombola: >-
        All public offices are filled by weekly lottery, and visitors are entered automatically. On a 1 on 1d6, one of
        the crew is chief of police.
      Breakers' Reach: >-
        Ten thousand dead ships lie along a beach, and any part can be had at half price. Leave a watch aboard, because
        the cutting gangs start at dawn and cannot read.
      Saint Odo's Pump: >-
        Monks give one load of fuel to any ship, free. In return one of the crew must make a true confession, which is
        broadcast.
      The Hoofprint: >-
        Twice a year, two million @Link[npcs/horned-grazer]{grazers} cross the landing field. They are due in 1d6 hours,
        and the one raised pad is being auctioned.
      Scripton: >-
        The company owns everything, and changes credits for its own tokens at par. It changes them back at four to one,
        though the laundry does better.
      Veil Harbour: >-
        A bare face is indecent here, and masks show one's trade. The hire shop has only three left: a surgeon, a
        bailiff and a widow.
      Drumhead: >-
        A besieged city stops fighting from noon until two so that both sides can receive freight. Food sells at triple
        price, and unloading takes two and a half hours.
      Evenfall Gardens: >-
        Retired spacers run this orchard moon, and repair ships for the fun of it at 400 credits a hit point. Each point
        takes three days, with advice.
      Lodestone Deep: >-
        The rock here scrambles every radio and compass, so ships are talked down by lamps. Wreckers have put up a
        second set, which [[/throw Notice 8+]] tells from the first.
      Ninefathom Raft: >-
        A floating town of lashed barges drifts 50 kilometres a day. Tomorrow it enters waters where one of the crew's
        cargoes carries ten years in prison.
      Gown End: >-
        A university owns the port, and takes its fees in lectures. An hour's talk with [[/throw Know 8+]] earns a load
        of fuel, and a failure earns a lifelong academic enemy.
      Leadfoot: >-
        Gravity is half as much again, and throws of Exert have DM -2. Everyone lives on the ground floor, so the bank
        has never thought to lock its skylight.
      Halfmast: >-
        The founder died 30 years ago and the funeral is still going on, because her will takes effect when it ends.
        Black cloth sells for 2,000 credits a ton, and the heirs would pay more for an ending.
      The Turnstile: >-
        This ring station's bearing is failing, and it lurches every 47 minutes. Residents lift their cups without
        looking, while visitors make a [[/save evasion]] or fall over.
      Smallholding: >-
        The port is one woman, a hose and a field. She has a single load of fuel, and will part with it when somebody
        finds her missing husband or, failing that, the tractor.
      Latchford Minor: >-
        A fever took everyone over sixteen two years ago, and the children have kept the port running with recordings of
        their parents' voices. They offer free repairs to a crew that will not tell.
