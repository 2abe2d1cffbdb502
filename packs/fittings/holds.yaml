folder: Holds and bays
entries:
  - key: cargo-space
    name: Cargo Space
    type: fitting
    icon: cargo-crate
    text: >-
      Each unit adds to the hold: 2 tons on a fighter, 20 on a frigate, 200 on a cruiser or 2,000 on a capital ship.
    system:
      cost: 0
      scalesCost: false
      power: 0
      scalesPower: false
      mass: 1
      scalesMass: false
      minClass: fighter
      gives: { holdPercent: 100 }

  - key: smugglers-hold
    name: Smuggler's Hold
    type: fitting
    icon: secret-door
    text: >-
      Hidden compartments add to the hold: 0.2 tons on a fighter, 2 on a frigate, 20 on a cruiser or 200 on a capital
      ship. Whether a search finds them is the table's to judge.
    system:
      cost: 2500
      scalesCost: true
      power: 0
      scalesPower: false
      mass: 1
      scalesMass: false
      minClass: fighter
      gives: { holdPercent: 10 }

  - key: vehicle-racks
    name: Vehicle Racks
    type: fitting
    icon: cargo-crane
    text: >-
      Cradles and hoists pack vehicles tightly, so that each takes half its usual tons of hold. The racks add no hold
      of their own.
    system:
      cost: 2500
      scalesCost: true
      power: 0
      scalesPower: false
      mass: 1
      scalesMass: true
      minClass: frigate
      gives: { racks: true }

  - key: boarding-tubes
    name: Boarding Tubes
    type: fitting
    icon: warp-pipe
    text: Armoured tunnels clamp to a drifting ship, so that a party can cross and cut in without going outside.
    system:
      cost: 5000
      scalesCost: true
      power: 0
      scalesPower: false
      mass: 1
      scalesMass: false
      minClass: frigate

  - key: cargo-lighter
    name: Cargo Lighter
    type: fitting
    icon: space-shuttle
    text: >-
      A small unarmed boat and its berth. It ferries goods and people between orbit and the ground for a ship that
      cannot land.
    system:
      cost: 25000
      scalesCost: false
      power: 0
      scalesPower: false
      mass: 2
      scalesMass: false
      minClass: frigate

  - key: drop-pod
    name: Drop Pod
    type: fitting
    icon: falling-rocks
    text: >-
      An armoured capsule that takes a squad from orbit to the ground in minutes. Its chances against air defences are
      the table's to judge.
    system:
      cost: 300000
      scalesCost: false
      power: 0
      scalesPower: false
      mass: 2
      scalesMass: false
      minClass: frigate

  - key: lifeboats
    name: Lifeboats
    type: fitting
    icon: egg-pod
    text: Escape craft with air, food and a beacon. They can reach a nearby world and land once, but cannot jump.
    system:
      cost: 2500
      scalesCost: true
      power: 0
      scalesPower: false
      mass: 1
      scalesMass: false
      minClass: frigate

  - key: fighter-bay
    name: Fighter Bay
    type: fitting
    icon: light-fighter
    text: A hangar that carries, fuels and launches one ship of fighter class, which is bought separately.
    system:
      bay: fighter
      cost: 200000
      scalesCost: false
      power: 0
      scalesPower: false
      mass: 2
      scalesMass: false
      minClass: cruiser

  - key: frigate-bay
    name: Frigate Bay
    type: fitting
    icon: spaceship
    text: An enclosed dock that carries and services one ship of frigate class, which is bought separately.
    system:
      bay: frigate
      cost: 1000000
      scalesCost: false
      power: 1
      scalesPower: false
      mass: 4
      scalesMass: false
      minClass: capital

  - key: docking-clamps
    name: Docking Clamps
    type: fitting
    icon: robot-grab
    text: >-
      Hold one smaller ship against the outside of the hull, even through a jump. Releasing it is too slow to do in a
      fight.
    system:
      cost: 25000
      scalesCost: true
      power: 1
      scalesPower: false
      mass: 1
      scalesMass: false
      minClass: frigate
