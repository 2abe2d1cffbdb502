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
