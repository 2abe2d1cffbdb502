entries:
  - key: dock-guard
    name: Dock guard
    from: npcs/guard
    icon: police-officer-head
    text: >-
      One of Lowtide's port police, on unpaid duty in a paper hat. Stays behind cover, wants arrests rather than bodies,
      and would much prefer to be at the party.
    system:
      rollsHp: false
      hp: { max: 4 }

  - key: dock-sergeant
    name: Sergeant Pruitt
    unique: true
    from: npcs/guard
    icon: police-badge
    text: >-
      Twenty years in the port police, and well aware that the fine is a fraud. She carries the key to the Kestrel's
      clamp, shoots only at those who shoot first, and will not lose a guard over a birthday present.
    system:
      hitDice: 2
      rollsHp: false
      hp: { max: 8 }
      attackBonus: 2
      saveBonus: 1

  - key: harbourmaster
    name: Harbourmaster Crake
    unique: true
    from: npcs/civilian
    icon: mustache
    text: >-
      Sixty tonight, and the author of every regulation in Lowtide. He is fearless behind armour and very reasonable
      outside it. The spare key to the clamp hangs among his medals.
    system:
      rollsHp: false
      hp: { max: 4 }
      moraleDm: -1

  - key: quarry-blaster
    name: Bettany Flint
    unique: true
    from: npcs/civilian
    icon: mining-helmet
    text: >-
      A quarry blaster of seventy, locked up for criticising the fireworks. She will not fight, but hands out explosives
      and advice to anyone who can get her off the planet. Her gear here is what lies on the customs shed's shelves.
    system:
      rollsHp: false
      hp: { max: 5 }
      skillDm: 2
      moraleDm: 2
    items:
      - from: weapons/demolition-charge
        system: { quantity: 3, readied: false }
      - from: weapons/rocket-launcher
        system: { readied: false }
      - from: gear/missile
        system: { quantity: 2 }

  - key: patrol-car
    name: Patrol car
    unique: true
    from: vehicles/car
    icon: police-car
    text: >-
      Parked across the Kestrel's ramp, with a card game on the bonnet. It gives typical cover, and takes 6 off the
      damage of every bullet that hits it.
    system:
      moving: false

  - key: armoured-car
    name: Armoured car
    unique: true
    from: vehicles/apc
    text: >-
      Lowtide's one fighting vehicle, rusty and dressed as a parade float. Rifles cannot hurt it, but a rocket or a
      demolition charge deals full damage. Its machine gunner can barely see, and takes a whole turn to line up a shot.
    system:
      hp: { max: 20 }
      protection: tank
      moving: false
      crew: { min: 1, max: 4 }
      crewBonus: 0

  - key: kestrel
    name: Kestrel
    side: party
    from: starships/kestrel
    text: >-
      The crew's free merchant, clamped to Pad Nine with a ribbon round her nose and a mining moon's water filters in
      her hold. On the ground she cannot be missed, but single shots from small arms do nothing to her.
    system:
      flight: grounded
      cargo:
        filters: { name: Water filters, amount: 40, unit: tons, destination: Clinker }

  - key: barge
    name: State barge
    side: foe
    unique: true
    from: starships/shuttle
    text: >-
      A gilded shuttle with a throne in it. It has no guns, but it has a tow hook, and a pilot who has been promised a
      pension.
    system:
      flight: space
      crewBonus: 0
