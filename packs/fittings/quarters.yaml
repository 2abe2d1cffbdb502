folder: Quarters and stores
entries:
  - key: armoury
    name: Armoury
    type: fitting
    icon: machine-gun
    text: >-
      A locked room with military small arms, armour and ammunition for the crew. What is on its racks is the table's
      to judge.
    system:
      cost: 10000
      scalesCost: true
      power: 0
      scalesPower: false
      mass: 0
      scalesMass: false
      minClass: frigate

  - key: cold-sleep-pods
    name: Cold Sleep Pods
    type: fitting
    icon: cryo-chamber
    text: >-
      Keep passengers or casualties frozen, needing neither food nor air. How many they hold is the table's to judge.
    system:
      cost: 5000
      scalesCost: true
      power: 1
      scalesPower: false
      mass: 1
      scalesMass: false
      minClass: frigate

  - key: colonist-berths
    name: Colonist Berths
    type: fitting
    icon: bunk-beds
    text: >-
      Whole decks of cold berths, for moving a town's worth of people. How many they hold is the table's to judge.
    system:
      cost: 50000
      scalesCost: true
      power: 1
      scalesPower: true
      mass: 2
      scalesMass: true
      minClass: cruiser

  - key: extended-life-support
    name: Extended Life Support
    type: fitting
    icon: lungs
    text: >-
      More bunks, air and water. One unit doubles the crew limit, and each further unit adds the hull's own limit
      again.
    system:
      cost: 5000
      scalesCost: true
      power: 1
      scalesPower: true
      mass: 1
      scalesMass: true
      minClass: fighter
      gives: { crewPercent: 100 }

  - key: extended-stores
    name: Extended Stores
    type: fitting
    icon: canned-fish
    text: Extra lockers and tanks make the ship's food, water and air last twice as long, which halves the cost of life support.
    system:
      voyage: { stores: true }
      cost: 2500
      scalesCost: true
      power: 0
      scalesPower: false
      mass: 1
      scalesMass: true
      minClass: fighter

  - key: hydroponic-garden
    name: Hydroponic Garden
    type: fitting
    icon: greenhouse
    text: Racks of crops feed the crew and freshen the air, so life support costs nothing.
    system:
      voyage: { food: true }
      cost: 10000
      scalesCost: true
      power: 1
      scalesPower: true
      mass: 2
      scalesMass: true
      minClass: cruiser

  - key: luxury-cabins
    name: Luxury Cabins
    type: fitting
    icon: bed-lamp
    text: Suites fit for wealthy passengers, with room for a tenth of the ship's crew limit.
    system:
      cost: 10000
      scalesCost: true
      power: 1
      scalesPower: false
      mass: 1
      scalesMass: true
      minClass: frigate

  - key: ships-locker
    name: Ship's Locker
    type: fitting
    icon: lockers
    text: >-
      A store of suits, lamps, rope, tools and other everyday kit. Whether it holds a given item is the table's to
      judge.
    system:
      cost: 2000
      scalesCost: true
      power: 0
      scalesPower: false
      mass: 0
      scalesMass: false
      minClass: frigate

  - key: sickbay
    name: Sickbay
    type: fitting
    icon: medical-drip
    text: A surgery and a ward, where a medic can give Frail characters their week of care while the ship travels.
    system:
      cost: 5000
      scalesCost: true
      power: 1
      scalesPower: false
      mass: 1
      scalesMass: false
      minClass: frigate
