folder: Robots
entries:
  - key: sentry-drone
    name: Sentry Drone
    type: npc
    icon: delivery-drone
    text: A flying camera with a small laser. It gives one warning, raises the alarm and opens fire.
    system:
      hitDice: 1
      rollsHp: true
      hp: { max: 4 }
      baseAc: 14
      attackBonus: 1
      damageBonus: 0
      attacks: 1
      skillDm: 1
      saveBonus: 0
      moraleDm: 4
      move: 20
    items:
      - key: built-in-laser
        name: Built-In Laser
        type: weapon
        icon: laser-gun
        text: A pistol-sized emitter that runs on the robot's own power.
        system:
          damage: 1d6
          skill: shoot
          ammo: { kind: none }
          tl: 4
          natural: true
          price: 0
          encumbrance: 0
          range: { normal: 100, max: 300 }
          traits: [energy, laser]

  - key: cargo-robot
    name: Cargo Robot
    type: npc
    icon: tracked-robot
    medallion: civilian
    text: A slow tracked loader, dangerous only when it is faulty or has been given bad orders.
    system:
      hitDice: 3
      rollsHp: true
      hp: { max: 13 }
      baseAc: 14
      attackBonus: 1
      damageBonus: 0
      attacks: 1
      skillDm: 1
      saveBonus: 1
      moraleDm: 0
      move: 5
    items:
      - key: loading-arm
        name: Loading Arm
        type: weapon
        icon: robot-grab
        text: A hydraulic clamp that was meant for crates.
        system:
          damage: 1d8
          skill: stab
          ammo: { kind: none }
          tl: 4
          natural: true
          price: 0
          encumbrance: 0

  - key: security-robot
    name: Security Robot
    type: npc
    icon: robot-golem
    text: It patrols a fixed route and stuns trespassers, keeping its laser for those who shoot at it.
    system:
      hitDice: 2
      rollsHp: true
      hp: { max: 9 }
      baseAc: 15
      attackBonus: 2
      damageBonus: 0
      attacks: 1
      skillDm: 1
      saveBonus: 1
      moraleDm: 4
      move: 10
    items:
      - key: stun-prod
        name: Stun Prod
        type: weapon
        icon: lightning-arc
        text: A built-in charged rod that knocks out instead of killing.
        system:
          damage: 1d8
          skill: stab
          ammo: { kind: none }
          tl: 4
          natural: true
          price: 0
          encumbrance: 0
          traits: [nonLethal]
          shock: { damage: 1, ac: 15 }
      - key: built-in-laser
        name: Built-In Laser
        type: weapon
        icon: laser-gun
        text: A pistol-sized emitter that runs on the robot's own power.
        system:
          damage: 1d6
          skill: shoot
          ammo: { kind: none }
          tl: 4
          natural: true
          price: 0
          encumbrance: 0
          range: { normal: 100, max: 300 }
          traits: [energy, laser]

  - key: heavy-war-robot
    name: Heavy War Robot
    type: npc
    icon: battle-mech
    text: An armoured walker that attacks twice a round. It falls back only to preserve itself for its mission.
    system:
      hitDice: 6
      rollsHp: true
      hp: { max: 27 }
      baseAc: 18
      attackBonus: 8
      damageBonus: 0
      attacks: 2
      skillDm: 2
      saveBonus: 3
      moraleDm: 2
      move: 15
    items:
      - key: built-in-plasma-gun
        name: Built-In Plasma Gun
        type: weapon
        icon: plasma-bolt
        text: A shoulder gun that runs on the robot's own power.
        system:
          damage: 2d8
          skill: shoot
          ammo: { kind: none }
          tl: 4
          natural: true
          price: 0
          encumbrance: 0
          range: { normal: 50, max: 100 }
          traits: [energy]
      - key: crushing-limb
        name: Crushing Limb
        type: weapon
        icon: robot-leg
        text: An armoured leg, brought down hard.
        system:
          damage: 2d8
          skill: stab
          ammo: { kind: none }
          tl: 4
          natural: true
          price: 0
          encumbrance: 0
