folder: Ship guns
entries:
  - key: light-autocannon
    name: Light Autocannon
    type: weapon
    icon: turret
    text: >-
      The cheapest gun that a ship can mount, and the lightest on power. It holes any vehicle, but a warship's armour
      stops it.
    system:
      damage: 2d4
      ap: 0
      skill: shoot
      traits: [shipGun]
      tl: 4
      price: 50000
      encumbrance: 0
      mount: { only: true, power: 3, mass: 1, hardpoints: 1, minClass: fighter }

  - key: beam-laser
    name: Beam Laser
    type: weapon
    icon: laser-turret
    text: >-
      A narrow beam that drills a small hole through the armour of any standard hull. The usual gun of a trader.
    system:
      damage: 1d4
      ap: 20
      skill: shoot
      traits: [shipGun]
      tl: 4
      price: 100000
      encumbrance: 0
      mount: { only: true, power: 5, mass: 1, hardpoints: 1, minClass: fighter }

  - key: rotary-cannon
    name: Rotary Cannon
    type: weapon
    icon: minigun
    text: >-
      Spinning barrels throw a stream of slugs. Good for strafing and against shuttles, poor against thick plate.
    system:
      damage: 3d4
      ap: 0
      skill: shoot
      traits: [shipGun]
      tl: 4
      price: 100000
      encumbrance: 0
      mount: { only: true, power: 4, mass: 1, hardpoints: 1, minClass: fighter }

  - key: penetrator-rockets
    name: Penetrator Rockets
    type: weapon
    icon: missile-pod
    text: A pod of hard-nosed rockets that burst after they bite. With it a fighter can hurt a cruiser.
    system:
      damage: 2d6
      ap: 15
      skill: shoot
      traits: [shipGun]
      tl: 4
      price: 200000
      encumbrance: 0
      mount: { only: true, power: 5, mass: 1, hardpoints: 1, minClass: fighter }

  - key: gamma-laser
    name: Gamma Laser
    type: weapon
    icon: laser-precision
    text: A rare laser, small enough for a fighter, that pierces even a battleship with a hardened overlay.
    system:
      damage: 2d4
      ap: 25
      skill: shoot
      traits: [shipGun]
      tl: 5
      price: 2000000
      encumbrance: 0
      mount: { only: true, power: 5, mass: 1, hardpoints: 1, minClass: fighter }

  - key: fragmentation-battery
    name: Fragmentation Battery
    type: weapon
    icon: cluster-bomb
    text: >-
      A bank of guns whose shells burst into shards near the target. Its magazines are bulky, but it needs only one
      hardpoint.
    system:
      damage: 2d6
      ap: 10
      skill: shoot
      traits: [shipGun]
      tl: 4
      price: 500000
      encumbrance: 0
      mount: { only: true, power: 5, mass: 3, hardpoints: 1, minClass: frigate }

  - key: ship-torpedoes
    name: Ship Torpedoes
    type: weapon
    icon: torpedo
    text: Guided warheads with their tubes and racks. No gun that fits a frigate hits harder.
    system:
      damage: 3d8
      ap: 20
      skill: shoot
      traits: [shipGun]
      tl: 4
      price: 500000
      encumbrance: 0
      mount: { only: true, power: 10, mass: 3, hardpoints: 1, minClass: frigate }

  - key: fusion-cannon
    name: Fusion Cannon
    type: weapon
    icon: plasma-bolt
    text: >-
      Fires bolts of burning reactor fuel. It gives good damage for little power, and is the main gun of many escorts.
    system:
      damage: 3d6
      ap: 10
      skill: shoot
      traits: [shipGun]
      tl: 4
      price: 700000
      encumbrance: 0
      mount: { only: true, power: 5, mass: 2, hardpoints: 2, minClass: frigate }

  - key: proton-beam
    name: Proton Beam
    type: weapon
    icon: ringed-beam
    text: >-
      A compact accelerator that cuts through a cruiser's armour. It takes little room and a great deal of power.
    system:
      damage: 3d6
      ap: 15
      skill: shoot
      traits: [shipGun]
      tl: 4
      price: 800000
      encumbrance: 0
      mount: { only: true, power: 10, mass: 1, hardpoints: 2, minClass: frigate }

  - key: coilgun-turret
    name: Coilgun Turret
    type: weapon
    icon: magnet-blast
    text: Magnetic coils fling dense metal darts in tight groups, so that even a poor hit does some harm.
    system:
      damage: 2d6+2
      ap: 10
      skill: shoot
      traits: [shipGun, turret]
      tl: 4
      price: 1000000
      encumbrance: 0
      mount: { only: true, power: 5, mass: 2, hardpoints: 2, minClass: frigate }

  - key: heavy-particle-beam
    name: Heavy Particle Beam
    type: weapon
    icon: ion-cannon-blast
    text: An accelerator built along the keel. It is the cheapest of the cruiser guns, and the bulkiest.
    system:
      damage: 3d10
      ap: 15
      skill: shoot
      traits: [shipGun]
      tl: 4
      price: 1500000
      encumbrance: 0
      mount: { only: true, power: 10, mass: 5, hardpoints: 3, minClass: cruiser }

  - key: antimatter-cannon
    name: Antimatter Cannon
    type: weapon
    icon: explosion-rays
    text: >-
      Fires pellets of antimatter in magnetic shells. It lets a cruiser ignore a battleship's armour, at a high cost
      in power.
    system:
      damage: 4d6
      ap: 20
      skill: shoot
      traits: [shipGun]
      tl: 4
      price: 2000000
      encumbrance: 0
      mount: { only: true, power: 15, mass: 4, hardpoints: 3, minClass: cruiser }

  - key: heavy-laser-battery
    name: Heavy Laser Battery
    type: weapon
    icon: laser-burst
    text: >-
      Several large lasers trained on one spot. Costly, but it leaves more room for other fittings than any other
      cruiser gun.
    system:
      damage: 3d8
      ap: 15
      skill: shoot
      traits: [shipGun]
      tl: 4
      price: 2500000
      encumbrance: 0
      mount: { only: true, power: 10, mass: 3, hardpoints: 3, minClass: cruiser }

  - key: siege-driver
    name: Siege Driver
    type: weapon
    icon: cannon-shot
    text: A magnetic track that hurls slugs as big as cars. It takes half the power and mass of a siege beam.
    system:
      damage: 2d20
      ap: 20
      skill: shoot
      traits: [shipGun]
      tl: 4
      price: 5000000
      encumbrance: 0
      mount: { only: true, power: 10, mass: 5, hardpoints: 4, minClass: capital }

  - key: siege-beam
    name: Siege Beam
    type: weapon
    icon: beam-satellite
    text: The main gun of a battleship or a fortress. An average hit cripples a patrol boat.
    system:
      damage: 3d20
      ap: 20
      skill: shoot
      traits: [shipGun]
      tl: 4
      price: 5000000
      encumbrance: 0
      mount: { only: true, power: 20, mass: 10, hardpoints: 4, minClass: capital }

  - key: tidal-cannon
    name: Tidal Cannon
    type: weapon
    icon: vortex
    text: >-
      Pulls a hull apart with a sharp spike of gravity. Few yards can build one, and no standard armour resists it.
    system:
      damage: 5d20
      ap: 25
      skill: shoot
      traits: [shipGun]
      tl: 5
      price: 20000000
      encumbrance: 0
      mount: { only: true, power: 25, mass: 10, hardpoints: 5, minClass: capital }
