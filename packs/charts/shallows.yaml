entries:
  - key: the-shallows
    name: The Shallows
    type: chart
    icon: galaxy
    text: >-
      The Shallows are a backwater where the stars lie so close that a small ship can wade from one to the next. The big
      lines do not trouble to call, which leaves plenty of work for anyone with a hold and a mortgage.
    system:
      columns: 8
      rows: 10
      worlds:
        "0103":
          name: Halfmast
          port: C
          tl: 3
          traits: [rich, farming]
          gasGiant: false
          zone: safe
          hidden: false
          text: >-
            The founder died 30 years ago, and her funeral is still going on. The estates grow lilies and flax, and
            everyone has done well out of the catering.
          notes: >-
            Her will takes effect when the funeral ends, and the undertaker, who governs meanwhile, keeps finding more
            hymns. The heirs would pay 10,000 credits for an ending.
        "0109":
          name: Lazaret Nine
          port: E
          tl: 3
          traits: [harsh, crowded]
          gasGiant: true
          zone: red
          hidden: false
          text: >-
            A liner full of fever was sent to this airless rock seventy years ago, and the all-clear has never come.
            Goods pass through a hatch, and anyone who touches a resident stays for good.
          notes: >-
            The residents are in their third healthy generation, and are running out of room. The all-clear needs one
            doctor's signature, given in person.
        "0203":
          name: Gown End
          port: B
          tl: 5
          traits: [highTech, rich]
          gasGiant: true
          zone: safe
          hidden: false
          text: >-
            A university owns this world, and its laboratories make the best medicines in the Shallows. The port takes
            its fees in lectures, and there are questions afterwards.
          notes: >-
            A good hour's talk earns a load of fuel, and a bad one earns a lifelong enemy. The medical school has proof
            that Lazaret Nine is healthy, but would lose a grant by publishing it.
        "0204":
          name: Fairmeasure
          port: B
          tl: 4
          traits: [rich, crowded]
          gasGiant: false
          zone: safe
          hidden: false
          text: >-
            The banks of the Shallows are here, and most ships' mortgages with them. Every statement made in the market
            is a binding contract, and clerks follow strangers about.
          notes: >-
            One bank has been buying up debts on Clinker through a string of false names. A junior clerk wrote down the
            director saying why, and now needs passage anywhere.
        "0207":
          name: Smallholding
          port: E
          tl: 2
          traits: [farming, frontier]
          gasGiant: false
          zone: safe
          hidden: false
          text: A few hundred farms lie a long way apart, and like it. The port is one woman, a hose and a field.
          notes: >-
            She has a single load of fuel, and will part with it when somebody finds her husband or, failing that, the
            tractor. Both are at the bottom of a hole that has stairs.
        "0302":
          name: No Thank You
          port: X
          tl: 1
          traits: [farming, frontier]
          gasGiant: false
          zone: safe
          hidden: false
          text: >-
            The settlers took their ship apart to make ploughs, and have declined everything since. There is no port and
            no fuel, but callers are given a good tea.
          notes: >-
            The elders keep one load of fuel under the meeting house, in case they were wrong. The young people have
            found it, and now need only a ship.
        "0304":
          name: Tallow
          port: A
          tl: 4
          traits: [industrial, crowded]
          gasGiant: true
          zone: safe
          hidden: false
          text: >-
            The only great shipyards in the Shallows stand along Tallow Quay, with forty million people packed in behind
            them. The yards have first call on the reactor, so everyone else has power for six hours a day.
          notes: >-
            The hospital pays 300 credits a night to run a cable from a ship, and the casino 900. The reactor could
            light the whole city, but a sealed slip is drawing half its output.
        "0305":
          name: Harrow
          port: C
          tl: 3
          traits: [farming, frontier]
          gasGiant: false
          zone: safe
          hidden: false
          text: >-
            Barley runs from the port fence to the edge of the map, and trappers work the country beyond. Harrow feeds
            Tallow, and mentions it often.
          notes: >-
            A rust has got into the seed barley, and the growers' committee is hiding it until the contracts are signed.
            They need clean seed fetched from Evenfall by a crew that does not chat.
        "0307":
          name: High Bough
          port: D
          tl: 3
          traits: [frontier, farming]
          gasGiant: false
          zone: safe
          hidden: false
          text: >-
            The pads are platforms in trees 400 metres tall, and the villages live on fruit, bark cloth and hides.
            Nobody goes down to the ground, or says why.
          notes: >-
            Creepers root a ship to the spot overnight, and the hire of a goat is 200 credits. The first colony ship is
            on the forest floor, and somebody keeps its lights on.
        "0403":
          name: Pawnbridge
          port: C
          tl: 4
          traits: [crowded, industrial]
          gasGiant: false
          zone: safe
          hidden: false
          text: >-
            Half the second-hand goods in the Shallows are mended and resold in these arcades. Nobody lands without
            leaving a pledge: a gun, an heirloom or a member of the crew.
          notes: >-
            Pledges are sold after five days, and a clerk has muddled the tickets. An impounded shipment of water
            filters is in lot 212, described as hats.
        "0405":
          name: Lowtide
          port: B
          tl: 4
          traits: [farming, crowded]
          gasGiant: true
          zone: safe
          hidden: false
          text: >-
            Lowtide is a busy port on a salt marsh, where the routes of the Shallows cross and the town is squeezed
            behind a sea wall. The marsh is farmed for eels. Visitors should read the parking regulations, of which
            there are many.
          notes: >-
            The Harbourmaster wrote every regulation, and invents fines for ships that he likes, as in The
            Harbourmaster's Birthday. His authority stops out in the marsh, where the eel farmers will hide anyone who
            has annoyed him.
        "0406":
          name: Mother Ansa
          port: C
          tl: 4
          traits: [industrial, frontier]
          gasGiant: true
          zone: safe
          hidden: false
          text: >-
            One family of 340 runs this station and its machine shops, above a world that they have not had time to
            explore. Callers are fed first and asked their business afterwards.
          notes: >-
            Fuel is 300 credits to relatives, and there are several people of marriageable age. Mother Ansa is 104, and
            has privately promised the station to six different grandchildren.
        "0409":
          name: Nobody Home
          port: C
          tl: 5
          traits: [highTech, frontier]
          gasGiant: true
          zone: safe
          hidden: true
          text: >-
            The port is spotless, automatic and empty of people. It sells fuel at the usual price, and asks each visitor
            whether they have seen the staff.
          notes: >-
            The staff are in cold sleep under the tower, where the port put them during a safety drill and then lost the
            record. It grows more reluctant to let each new caller leave.
        "0503":
          name: Scripton
          port: C
          tl: 4
          traits: [mining, industrial]
          gasGiant: false
          zone: safe
          hidden: false
          text: >-
            One company owns the mines, the mills, the houses and the hymn books. It changes credits for its own tokens
            at par, and everyone on the posters is smiling.
          notes: >-
            It changes them back at four to one, though the laundry does better. The company sells shells to both sides
            on Drumhead, and would like Clinker's ore without Clinker's miners.
        "0505":
          name: Clinker
          port: C
          tl: 3
          traits: [mining, harsh]
          gasGiant: true
          zone: safe
          hidden: false
          text: >-
            Clinker is a mining moon where the miners own the pit and elect the manager. Its only water is melted from
            dirty ice, and has to be filtered twice. Ships that bring what was ordered are made very welcome.
          notes: >-
            The Kestrel's water filters are bound here, and the miners pay 2,000 credits and patch her hull for nothing.
            Two earlier shipments were impounded, at Pawnbridge and Tombola, because Scripton's company means to buy the
            moon once it is empty.
        "0507":
          name: Tombola
          port: B
          tl: 4
          traits: [crowded, rich]
          gasGiant: false
          zone: safe
          hidden: false
          text: >-
            All public offices are filled by weekly lottery, and visitors are entered automatically. The cities are
            large, prosperous and no worse run than anywhere else.
          notes: >-
            On a 1 on 1d6, one of the crew is chief of police. The man who turns the drum has held his post for 26
            years, and was lately paid to choose a customs officer who would impound some water filters.
        "0508":
          name: Evenfall
          port: C
          tl: 3
          traits: [farming, rich]
          gasGiant: true
          zone: safe
          hidden: false
          text: >-
            Retired spacers run this orchard moon on comfortable pensions. They keep seed of every crop that they ever
            carried, and repair ships for the fun of it.
          notes: >-
            Repairs cost 400 credits a hit point, and each point takes three days, with advice. Several of the residents
            were pirates, and one will trade the way to Truce for a day at the controls.
        "0602":
          name: Drumhead
          port: D
          tl: 3
          traits: [crowded, industrial]
          gasGiant: false
          zone: amber
          hidden: false
          text: >-
            The capital has been under siege by its own suburbs for four years. The fighting stops from noon until two,
            so that both sides can receive freight.
          notes: >-
            Food sells at triple price, and unloading takes two and a half hours. Both generals would like to stop, but
            the peace offers travel in Scripton's ships and never arrive.
        "0605":
          name: Pennyweight
          port: D
          tl: 4
          traits: [mining, frontier]
          gasGiant: false
          zone: safe
          hidden: false
          text: >-
            This asteroid has so little gravity that ships are tied down and children are kept on strings. Prospectors
            come in from the belt to sell metal and exaggerate.
          notes: >-
            A fired gun is a 2,000-credit fine, since the bullet may come round again. A shot fired eleven years ago has
            just killed the assayer, and the magistrate wants to know who could have done the sums.
        "0607":
          name: Softly
          port: D
          tl: 3
          traits: [harsh, frontier]
          gasGiant: false
          zone: safe
          hidden: false
          text: >-
            Snow hangs over the one settled valley by the million tons, so ships glide in unpowered. The people trap for
            furs, wear felt shoes and whisper.
          notes: >-
            The glide takes a Pilot throw of 8+. Robbers have held the town to ransom all winter with a drum, and have
            now sent away for a tuba.
        "0703":
          name: Truce
          port: C
          tl: 4
          traits: [frontier, rich]
          gasGiant: true
          zone: safe
          hidden: true
          text: >-
            Pirates and their victims drink at Thieves' Rest, on a rock that the charts leave out. The peace reaches
            1,000 kilometres, and is marked with buoys.
          notes: >-
            Stolen cargo can be bought back at a third of its value, on Tuesdays. Somebody has been moving the buoys
            inwards.
        "0705":
          name: Gasbag Roads
          port: C
          tl: 4
          traits: [harsh, highTech]
          gasGiant: true
          zone: safe
          hidden: false
          text: >-
            The docks and the drug refineries hang from balloons in a giant planet's clouds. Visitors are weighed, and
            told which side of the street to walk on.
          notes: >-
            Any ship with over 80 tons aboard makes the whole street tilt. The town is sinking a metre a day, and the
            council has drawn up a list of what to drop.
        "0708":
          name: Underlid
          port: C
          tl: 4
          traits: [harsh, highTech]
          gasGiant: true
          zone: safe
          hidden: false
          text: >-
            Ships descend a shaft through two kilometres of ice, which is melted open every fifth day. The laboratories
            at the bottom make fine instruments, and study a sea that has never been lit.
          notes: >-
            Something in the sea has lately learned to copy the landing beacon. It has now begun on the controller's
            voice, and asks good questions.
        "0801":
          name: Lodestone
          port: D
          tl: 3
          traits: [mining, harsh]
          gasGiant: true
          zone: amber
          hidden: false
          text: >-
            The iron here scrambles every radio and compass, so ships are talked down by lamps. Four have been lost on
            the approach this year.
          notes: >-
            Wreckers have put up a second set of lamps, which a Notice throw of 8+ tells from the first. They sell what
            they salvage at Truce, and their chart shows the way.
        "0804":
          name: Brinepans
          port: D
          tl: 3
          traits: [harsh, mining]
          gasGiant: false
          zone: safe
          hidden: false
          text: >-
            The courts of the Shallows send their convicts here, to rake salts and work the fuel plant. Departing ships
            are weighed to the kilogram.
          notes: >-
            Nobody has been released for three years, because the governor has a quota. A prisoner who weighs exactly as
            much as one of the crew has a proposal.
