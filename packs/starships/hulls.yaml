folder: Bare hulls
entries:
  - key: strike-fighter
    name: Strike Fighter
    type: starship
    icon: starfighter
    text: >-
      One seat, one hardpoint and the fastest engines of any hull. It takes damage as a vehicle does, so Heavy weapons
      ignore its DR.
    system:
      hullName: Strike Fighter
      hullClass: fighter
      hp: { max: 8 }
      baseAc: 16
      dr: 5
      speed: 5
      power: 5
      mass: 2
      hardpoints: 1
      crew: { min: 1, max: 1 }
      tl: 4
      cost: 200000

  - key: shuttle
    name: Shuttle
    type: starship
    icon: space-shuttle
    text: A small boat for ten people or a little freight. It has no armour, and even small arms can hole it.
    system:
      hullName: Shuttle
      hullClass: fighter
      hp: { max: 15 }
      baseAc: 11
      dr: 0
      speed: 3
      power: 3
      mass: 5
      hardpoints: 1
      crew: { min: 1, max: 10 }
      tl: 4
      cost: 200000

  - key: free-merchant
    name: Free Merchant
    type: starship
    icon: spaceship
    text: >-
      A small trader that one pilot can fly and six can live in. With room for cargo and a gun or two, it makes a good
      first ship.
    system:
      hullName: Free Merchant
      hullClass: frigate
      hp: { max: 20 }
      baseAc: 14
      dr: 2
      speed: 3
      power: 10
      mass: 15
      hardpoints: 2
      crew: { min: 1, max: 6 }
      tl: 4
      cost: 500000

  - key: patrol-boat
    name: Patrol Boat
    type: starship
    icon: interceptor-ship
    text: A quick, lightly armoured hull for customs and police work, built to overtake a merchant.
    system:
      hullName: Patrol Boat
      hullClass: frigate
      hp: { max: 25 }
      baseAc: 14
      dr: 5
      speed: 4
      power: 15
      mass: 10
      hardpoints: 4
      crew: { min: 5, max: 20 }
      tl: 4
      cost: 2500000

  - key: corvette
    name: Corvette
    type: starship
    icon: heavy-fighter
    text: The smallest hull with a warship's armour. It escorts convoys, lands troops and hunts pirates.
    system:
      hullName: Corvette
      hullClass: frigate
      hp: { max: 40 }
      baseAc: 13
      dr: 10
      speed: 2
      power: 15
      mass: 15
      hardpoints: 6
      crew: { min: 10, max: 40 }
      tl: 4
      cost: 4000000

  - key: heavy-frigate
    name: Heavy Frigate
    type: starship
    icon: iron-hulled-warship
    text: A slow warship with the power for several heavy guns. It is the largest hull that can be fitted to land.
    system:
      hullName: Heavy Frigate
      hullClass: frigate
      hp: { max: 50 }
      baseAc: 15
      dr: 10
      speed: 1
      power: 25
      mass: 20
      hardpoints: 8
      crew: { min: 30, max: 120 }
      tl: 4
      cost: 7000000

  - key: bulk-freighter
    name: Bulk Freighter
    type: starship
    icon: cargo-ship
    text: >-
      A slow, unarmoured frame that hauls thousands of tons between orbits. Each unit of cargo space holds 200 tons.
    system:
      hullName: Bulk Freighter
      hullClass: cruiser
      hp: { max: 40 }
      baseAc: 11
      dr: 0
      speed: 0
      power: 15
      mass: 25
      hardpoints: 2
      crew: { min: 10, max: 40 }
      tl: 4
      cost: 5000000

  - key: fleet-cruiser
    name: Fleet Cruiser
    type: starship
    icon: cruiser
    text: >-
      A warship for long patrols and the line of battle. Rockets and demolition charges cannot get through its armour
      from outside.
    system:
      hullName: Fleet Cruiser
      hullClass: cruiser
      hp: { max: 60 }
      baseAc: 14
      dr: 15
      speed: 1
      power: 50
      mass: 30
      hardpoints: 10
      crew: { min: 50, max: 200 }
      tl: 4
      cost: 10000000

  - key: battleship
    name: Battleship
    type: starship
    icon: battleship
    text: The most heavily armoured of ships, built around siege guns. A party on foot must get inside to harm it.
    system:
      hullName: Battleship
      hullClass: capital
      hp: { max: 100 }
      baseAc: 16
      dr: 20
      speed: 0
      power: 75
      mass: 50
      hardpoints: 15
      crew: { min: 200, max: 1000 }
      tl: 4
      cost: 50000000

  - key: carrier
    name: Carrier
    type: starship
    icon: carrier
    text: A vast hull with few hardpoints. Its mass is meant for bays, and the craft in them do its fighting.
    system:
      hullName: Carrier
      hullClass: capital
      hp: { max: 75 }
      baseAc: 14
      dr: 10
      speed: 0
      power: 50
      mass: 100
      hardpoints: 4
      crew: { min: 300, max: 1500 }
      tl: 4
      cost: 60000000

  - key: small-station
    name: Small Station
    type: starship
    icon: satellite
    text: >-
      An orbital depot, customs post or mining base. It cannot manoeuvre or jump, and its Speed of 0 stands for none.
    system:
      hullName: Small Station
      hullClass: cruiser
      hp: { max: 120 }
      baseAc: 11
      dr: 5
      speed: 0
      jumpRating: 0
      power: 50
      mass: 40
      hardpoints: 10
      crew: { min: 20, max: 200 }
      tl: 4
      cost: 5000000

  - key: large-station
    name: Large Station
    type: starship
    icon: defense-satellite
    text: >-
      An orbital port or fortress with more hardpoints than any ship. It cannot manoeuvre or jump, and its Speed of 0
      stands for none.
    system:
      hullName: Large Station
      hullClass: capital
      hp: { max: 120 }
      baseAc: 17
      dr: 20
      speed: 0
      jumpRating: 0
      power: 125
      mass: 75
      hardpoints: 30
      crew: { min: 100, max: 1000 }
      tl: 4
      cost: 40000000
