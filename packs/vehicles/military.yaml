folder: Military vehicles
entries:
  - key: apc
    name: Armoured Personnel Carrier
    type: vehicle
    icon: apc
    text: >-
      A slow steel box for sixteen, with a machine gun on the roof. Small arms cannot hurt it; any Heavy weapon,
      demolition charge or ship's gun deals full damage.
    system:
      hp: { max: 30 }
      baseAc: 16
      dr: 0
      protection: tank
      frame: ground
      speed: -1
      tl: 3
      cost: 60000
      crew: { min: 1, max: 16 }
      mounts: 1
      crewBonus: 1
    items:
      - from: weapons/heavy-machine-gun
        system: { traits: [heavy, burst, turret] }

  - key: ground-effect-vehicle
    name: Ground-Effect Vehicle
    type: vehicle
    icon: speed-boat
    text: >-
      An armoured raider that rides a cushion of air over flat land and water. Small arms cannot hurt it; any Heavy
      weapon, demolition charge or ship's gun deals full damage.
    system:
      hp: { max: 30 }
      baseAc: 16
      dr: 0
      protection: tank
      frame: ground
      speed: 1
      tl: 3
      cost: 100000
      crew: { min: 1, max: 3 }
      mounts: 2
      crewBonus: 1
    items:
      - weapons/rocket-launcher
      - weapons/heavy-machine-gun

  - key: tank
    name: Tank
    type: vehicle
    icon: battle-tank
    text: >-
      A tracked fighting vehicle with a crew of three, a cannon and a machine gun. Small arms cannot hurt it; any
      Heavy weapon, demolition charge or ship's gun deals full damage.
    system:
      hp: { max: 40 }
      baseAc: 18
      dr: 0
      protection: tank
      frame: tank
      speed: 0
      tl: 3
      cost: 500000
      crew: { min: 1, max: 3 }
      mounts: 3
      crewBonus: 2
    items:
      - from: weapons/rocket-launcher
        name: Tank Cannon
        icon: tank
        text: The turret's main gun. It is a TL3 Heavy weapon, so it can wreck another tank but cannot hurt a gravtank.
        system: { traits: [heavy, turret], mount: { only: true } }
      - weapons/heavy-machine-gun

  - key: gravtank
    name: Gravtank
    type: vehicle
    icon: tank
    text: >-
      A floating tank with a railgun and a laser. Only Heavy weapons of TL4 or more, demolition charges and ships'
      guns can hurt it, and they deal full damage.
    system:
      hp: { max: 50 }
      baseAc: 18
      dr: 0
      protection: gravtank
      frame: tank
      speed: 2
      tl: 4
      cost: 200000
      crew: { min: 1, max: 3 }
      mounts: 6
      crewBonus: 3
    items:
      - from: weapons/railgun
        system: { traits: [heavy, turret] }
      - weapons/anti-vehicle-laser

  - key: attack-rotorcraft
    name: Attack Rotorcraft
    type: vehicle
    icon: delivery-drone
    text: >-
      A two-seat gunship that hunts vehicles with rockets. Its DR counts against small arms, but not against Heavy
      weapons.
    system:
      hp: { max: 35 }
      baseAc: 18
      dr: 10
      protection: vehicle
      frame: aircraft
      speed: 2
      tl: 3
      cost: 200000
      crew: { min: 1, max: 2 }
      mounts: 2
      crewBonus: 2
    items:
      - weapons/rocket-launcher
      - weapons/heavy-machine-gun

  - key: dropcraft
    name: Dropcraft
    type: vehicle
    icon: jet-fighter
    text: >-
      An armoured flyer that sets twelve troops down under fire. Its DR counts against small arms and TL3 Heavy
      weapons; TL4 Heavy weapons, demolition charges and ships' guns ignore it.
    system:
      hp: { max: 40 }
      baseAc: 16
      dr: 12
      protection: military
      frame: aircraft
      speed: 3
      tl: 4
      cost: 1000000
      crew: { min: 1, max: 13 }
      mounts: 2
      crewBonus: 2
    items:
      - weapons/anti-vehicle-laser
      - weapons/heavy-machine-gun
