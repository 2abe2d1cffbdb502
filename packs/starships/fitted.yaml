folder: Fitted ships
entries:
  - key: kestrel
    name: Kestrel
    from: starships/free-merchant
    icon: spaceship
    text: >-
      A free merchant ready for a party: it lands, gathers its own fuel and carries 120 tons, with 2 more hidden. It
      has one beam laser in a turret, and 2 power, 1 mass and a hardpoint to spare.
    system:
      crewBonus: 1
    items:
      - from: fittings/beam-laser
        system: { traits: [shipGun, turret] }
      - fittings/atmospheric-hull
      - fittings/fuel-scoops
      - fittings/fuel-bunker
      - fittings/workshop
      - fittings/ships-locker
      - from: fittings/cargo-space
        system: { quantity: 6 }
      - fittings/smugglers-hold

  - key: rocket-fighter
    name: Rocket Fighter
    from: starships/strike-fighter
    icon: starfighter
    text: >-
      A strike fighter that flies from an airfield or a carrier. Its one pilot also fires the rockets, with the better
      of Shoot and Pilot.
    system:
      crewBonus: 2
    items:
      - fittings/penetrator-rockets
      - fittings/atmospheric-hull

  - key: customs-cutter
    name: Customs Cutter
    from: starships/patrol-boat
    icon: interceptor-ship
    text: >-
      A patrol boat fitted to scan, stop and board traders. The autocannon fires the warning shot, the proton beam
      follows, and a 20-ton hold takes what is seized.
    system:
      crewBonus: 2
    items:
      - fittings/proton-beam
      - fittings/light-autocannon
      - fittings/hardened-overlay
      - fittings/atmospheric-hull
      - fittings/survey-sensors
      - fittings/boarding-tubes
      - fittings/lifeboats
      - fittings/armoury
      - fittings/cargo-space

  - key: troop-corvette
    name: Troop Corvette
    from: starships/corvette
    icon: heavy-fighter
    text: >-
      A corvette with extra plating and berths for eighty, which lands troops and covers them with its guns. Its
      racked 40-ton hold takes a dropcraft and a tank.
    system:
      crewBonus: 3
    items:
      - fittings/fusion-cannon
      - fittings/coilgun-turret
      - fittings/augmented-plating
      - fittings/atmospheric-hull
      - fittings/extended-life-support
      - fittings/sickbay
      - fittings/armoury
      - fittings/vehicle-racks
      - from: fittings/cargo-space
        system: { quantity: 2 }

  - key: pirate-raider
    name: Pirate Raider
    side: foe
    from: starships/patrol-boat
    icon: spider-bot
    text: >-
      A stolen patrol boat that sends a trader's signal until it is close. It is faster than a merchant, its turret
      fires even when it is outflown, and its 40-ton hold takes the best of a cargo.
    system:
      crewBonus: 2
    items:
      - fittings/coilgun-turret
      - fittings/light-autocannon
      - fittings/signature-disguise
      - fittings/fuel-scoops
      - fittings/boarding-tubes
      - fittings/armoury
      - from: fittings/cargo-space
        system: { quantity: 2 }

  - key: fast-courier
    name: Fast Courier
    from: starships/patrol-boat
    icon: interceptor-ship
    text: >-
      A patrol boat sold out of service, with most of its guns traded for a drive. It crosses three hexes while a
      merchant crosses one, lands, and carries 40 tons of whatever cannot wait. It needs a crew of five, and has to buy
      its fuel.
    system:
      crewBonus: 1
    items:
      - from: fittings/beam-laser
        system: { traits: [shipGun, turret] }
      - fittings/jump-drive-3
      - fittings/navigation-computer
      - fittings/atmospheric-hull
      - fittings/fuel-bunker
      - fittings/ships-locker
      - from: fittings/cargo-space
        system: { quantity: 2 }

  - key: passenger-packet
    name: Passenger Packet
    from: starships/free-merchant
    icon: spaceship
    text: >-
      A free merchant that lives on fares, with twelve berths, one good suite and stores that halve the cost of life
      support. It jumps two hexes, lands, and carries 60 tons. It has lifeboats and no gun, and the brochure mentions
      the lifeboats.
    system:
      crewBonus: 1
    items:
      - fittings/jump-drive-2
      - fittings/atmospheric-hull
      - fittings/fuel-bunker
      - fittings/extended-life-support
      - fittings/extended-stores
      - fittings/luxury-cabins
      - fittings/lifeboats
      - fittings/ships-locker
      - from: fittings/cargo-space
        system: { quantity: 3 }

  - key: prospector
    name: Prospector
    from: starships/free-merchant
    icon: spaceship
    text: >-
      An unarmed free merchant for going where there is no port. It jumps two hexes, holds three loads of fuel and
      gathers more. Its sensors find the ore, its rig digs it out, and its hold brings 80 tons home.
    system:
      crewBonus: 1
    items:
      - fittings/jump-drive-2
      - fittings/atmospheric-hull
      - fittings/fuel-scoops
      - from: fittings/fuel-bunker
        system: { quantity: 2 }
      - fittings/survey-sensors
      - fittings/mining-rig
      - fittings/workshop
      - fittings/ships-locker
      - from: fittings/cargo-space
        system: { quantity: 4 }

  - key: bulk-hauler
    name: Bulk Hauler
    from: starships/bulk-freighter
    icon: cargo-ship
    text: >-
      A bulk freighter that carries 1,600 tons, gathers its own fuel and grows its own dinners, so that life support
      costs nothing. It needs a crew of ten, and outruns nobody. It cannot land, and unloads by lighter.
    system:
      crewBonus: 1
    items:
      - from: fittings/beam-laser
        system: { traits: [shipGun, turret] }
      - fittings/fuel-scoops
      - from: fittings/fuel-bunker
        system: { quantity: 2 }
      - fittings/cargo-lighter
      - fittings/hydroponic-garden
      - fittings/sickbay
      - fittings/workshop
      - fittings/ships-locker
      - from: fittings/cargo-space
        system: { quantity: 8 }
