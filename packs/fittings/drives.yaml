folder: Drives and handling
entries:
  - key: jump-drive-2
    name: Jump Drive 2
    type: fitting
    icon: star-gate
    text: >-
      Raises the jump rating from the standard 1 to 2. This is the usual upgrade for a trader.
    system:
      voyage: { jumpRating: 2 }
      cost: 10000
      scalesCost: true
      power: 1
      scalesPower: true
      mass: 1
      scalesMass: true
      minClass: fighter

  - key: jump-drive-3
    name: Jump Drive 3
    type: fitting
    icon: star-gate
    text: >-
      Raises the jump rating from the standard 1 to 3. No better drive fits a fighter-class hull.
    system:
      voyage: { jumpRating: 3 }
      cost: 20000
      scalesCost: true
      power: 2
      scalesPower: true
      mass: 2
      scalesMass: true
      minClass: fighter

  - key: jump-drive-4
    name: Jump Drive 4
    type: fitting
    icon: star-gate
    text: >-
      Raises the jump rating from the standard 1 to 4. Couriers and scouts give up cargo to carry it.
    system:
      voyage: { jumpRating: 4 }
      cost: 40000
      scalesCost: true
      power: 2
      scalesPower: true
      mass: 3
      scalesMass: true
      minClass: frigate

  - key: jump-drive-5
    name: Jump Drive 5
    type: fitting
    icon: star-gate
    text: >-
      Raises the jump rating from the standard 1 to 5. No better drive fits a frigate.
    system:
      voyage: { jumpRating: 5 }
      cost: 100000
      scalesCost: true
      power: 3
      scalesPower: true
      mass: 3
      scalesMass: true
      minClass: frigate

  - key: jump-drive-6
    name: Jump Drive 6
    type: fitting
    icon: star-gate
    text: >-
      Raises the jump rating from the standard 1 to 6. Only the largest hulls can house it.
    system:
      voyage: { jumpRating: 6 }
      cost: 500000
      scalesCost: true
      power: 3
      scalesPower: true
      mass: 4
      scalesMass: true
      minClass: cruiser

  - key: amphibious-hull
    name: Amphibious Hull
    type: fitting
    icon: submarine
    text: >-
      Seals and ballast tanks let the ship land, float and travel under water. Safe depths are the table's to judge.
    system:
      cost: 25000
      scalesCost: true
      power: 1
      scalesPower: false
      mass: 1
      scalesMass: true
      minClass: fighter

  - key: atmospheric-hull
    name: Atmospheric Hull
    type: fitting
    icon: airplane-arrival
    text: >-
      Heat shielding and landing legs let the ship fly in air and set down on a world. Fit it only to a hull of
      fighter or frigate class.
    system:
      maxClass: frigate
      cost: 5000
      scalesCost: true
      power: 0
      scalesPower: false
      mass: 1
      scalesMass: true
      minClass: fighter

  - key: fuel-bunker
    name: Fuel Bunker
    type: fitting
    icon: fuel-tank
    text: Each bunker holds the fuel for one more jump before the ship must refuel.
    system:
      voyage: { fuel: 1 }
      cost: 2500
      scalesCost: true
      power: 0
      scalesPower: false
      mass: 1
      scalesMass: false
      minClass: fighter

  - key: fuel-scoops
    name: Fuel Scoops
    type: fitting
    icon: ringed-planet
    text: Intakes and a small refinery make jump fuel from a gas giant's air, at a load in four days.
    system:
      voyage: { scoops: true }
      cost: 5000
      scalesCost: true
      power: 2
      scalesPower: false
      mass: 1
      scalesMass: true
      minClass: frigate

  - key: navigation-computer
    name: Navigation Computer
    type: fitting
    icon: astrolabe
    text: Gives +2 on throws to jump along a charted route. Which routes count is the table's to judge.
    system:
      voyage: { jumpDm: 2 }
      cost: 10000
      scalesCost: true
      power: 1
      scalesPower: true
      mass: 0
      scalesMass: false
      minClass: frigate
