folder: Preparation
entries:
  - key: cargoes
    name: Cargoes
    icon: cargo-crate
    text: >-
      Lots on offer at the dock. The price is what a ton costs to buy here, and a seller will split most lots. The crew
      can instead carry it for its owner as freight, at 50 credits a ton for each hex. A free merchant holds about 120
      tons.
    list:
      Seed potatoes: >-
        60 tons at 120 credits a ton. A colony two hexes away pays double until its planting season ends, in 15 days.
      Beehives: >-
        4 tons at 1,500 credits a ton. The bees sleep as long as the hold stays below 8 degrees, and the hold's heater
        has a mind of its own.
      Left boots: >-
        12 tons at 90 credits a ton. The right boots were shipped separately to deter thieves, and whoever has them is
        just as eager to meet.
      Comet ice: >-
        100 tons at 40 credits a ton. Smart bars pay 150 for it with a certificate of age, which the seller offers to
        write while you wait.
      Mining explosive: >-
        15 tons at 800 credits a ton. It is safe unless it sweats, so somebody must go in and feel the crates twice a
        day.
      Temple bell: >-
        One piece of 22 tons, at 400 credits a ton. It sounds at every change of thrust, and the faithful who hear it
        are bound to feed whoever rang it.
      Army rations: >-
        45 tons at 70 credits a ton, a month from their date. A famine agency will pay 110, or a crooked quartermaster
        200 if the labels are changed.
      Frozen cattle embryos: 2 tons at 9,000 credits a ton, flasks included. Six hours without power ruins them.
      Statues of the president: >-
        30 tons of bronze at 150 credits a ton. They are worth 250 as scrap, or 900 if he wins the civil war.
      Topsoil: >-
        110 tons at 60 credits a ton. Any station will pay 130 if it is alive, and any customs post will want it
        sterilised.
      Ripening cheese: >-
        8 tons at 1,100 credits a ton. It gains a tenth in value for each week aboard, and passengers pay half fare
        until the smell has gone.
      Reactor shielding: >-
        75 tons at 220 credits a ton, described as unused. A @Link[gear/survey-scanner]{survey scanner} disagrees about
        the bottom layer.
      School books: >-
        10 tons at 200 credits a ton. Chapter nine gives the wrong side of a border war, which makes them contraband at
        the next port, and worth 1,000.
      Live eels: >-
        25 tons at 350 credits a ton, mostly water. The tanks slosh, so a landing needs [[/throw Pilot 6+]] or the eels
        get into the ducts.
      Unclaimed luggage: >-
        6 tons at 300 credits a ton, sold unopened. Draw three times from @Link[tables/pocket-loot]; one owner is
        already on the way.
      Artificial limbs: >-
        3 tons at 4,000 credits a ton, second-hand. A veterans' hospital needs them and can pay only cost, while a robot
        dealer offers 6,500.
      Flat-packed chapel: >-
        40 tons at 180 credits a ton, in 212 numbered crates. The mission that wants it pays 300, and a further 2,000
        credits to whoever finds crate 88.
      Green coffee: >-
        20 tons at 900 credits a ton. A naval base one hex away ran out nine days ago, and will pay 1,400 and waive any
        inspection.
      Fertiliser: 90 tons at 80 credits a ton. A buyer offers 160, on a moon where nothing is farmed.
      Telescope mirror: >-
        One piece of 14 tons, at 2,000 credits a ton. The observatory pays 36,000 for it whole, and any hit on the ship
        cracks it on a 1 or 2 on 1d6.
      Obsolete coins: >-
        35 tons at 110 credits a ton, withdrawn last month. The news has not yet reached an outpost three hexes away.
      Farm machinery: >-
        28 tons at 600 credits a ton. [[/throw Notice 8+]] shows that the ploughs are armour plate and the seed drills
        have rifling.
      Racing snails: >-
        1 ton at 7,000 credits a ton, with lettuce. One of the 400 is a champion worth 5,000 by itself, and its label
        has come off.
      Oxygen candles: >-
        18 tons at 450 credits a ton. A habitat with failing air will pay whatever is asked, and will remember what that
        was.
      Salvaged hull plate: >-
        80 tons at 130 credits a ton. One sheet bears the name of a ship that is listed as missing, with a reward of
        6,000 for news.
      Wedding dresses: >-
        2 tons at 3,000 credits a ton. They are for a town that marries everyone on one day each decade, and that day is
        eight days off.
      Raw wool: >-
        50 tons at 160 credits a ton. With it come 1d6 @Link[npcs/hold-vermin]{hold vermin}, which start on the wiring
        on the third day.
      Tax records: >-
        16 tons of paper at 20 credits a ton, sold for pulp. Two people offer 4,000 credits for the same box, one to
        read it and one to burn it.
      Whisky in bond: >-
        9 tons at 2,400 credits a ton. The duty is 600 a ton at any port where a seal is found broken, and one is broken
        already.
      Dormant robots: >-
        24 tons at 700 credits a ton: a dozen @Link[npcs/cargo-robot]{cargo robots}, switched off. Each morning the hold
        is stacked a little better.
      Beach sand: >-
        120 tons at 25 credits a ton, pink. An orbital hotel pays 95, and the islanders whose beach it was have hired a
        lawyer and a diver.
      Antivenom: >-
        1 ton at 15,000 credits a ton. It is worth 24,000 on one jungle world during the hatching, which starts in a
        fortnight, and nothing anywhere else.
      Fairground ride: >-
        32 tons at 260 credits a ton. Set up at any frontier port with [[/throw Fix 8+]], it takes 400 credits a day for
        a week.
      Heartwood: >-
        55 tons at 500 credits a ton, felled under a permit for five. The ranger who can prove it has booked a passage
        on the next ship out.
      The fallen: >-
        7 tons of soldiers' coffins, released against storage fees of 100 credits a ton. Their home town can pay
        nothing, but it has a shipyard and a long memory.
      Lot 19: >-
        5 tons at 1,000 credits a ton, in a welded container with no papers. The last three owners each sold it after
        one jump, at a profit, and will not discuss it.
