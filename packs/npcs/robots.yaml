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
      - key: paint-target
        name: Paint Target
        type: ability
        icon: target-laser
        text: >-
          It holds a bright spot on one intruder whom it can see, for every other gun to aim at. A second drone adds
          nothing.
        system:
          action: main
          bonus: ac
          bonusValue: -2
          lasts: rounds
          rounds: 2
      - key: raise-the-alarm
        name: Raise the Alarm
        type: ability
        icon: siren
        text: >-
          It sends pictures of the intruders to its owners, unless its radio is jammed. Any help on call arrives in 1d6
          rounds.
        system:
          action: turn
          uses: { per: scene }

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
      - key: hurl-a-crate
        name: Hurl a Crate
        type: ability
        icon: cargo-crate
        text: >-
          It throws a crate at someone within 10 m, who saves or is knocked flat. The crate stays where it lands, and
          can be used as cover.
        system:
          action: main
          uses: { per: scene, max: 2 }
          deals: damage
          dice: 1d6
          weaponClass: smallArms
          status: prone
          save: evasion
          saveEffect: negates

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
      - key: strobe
        name: Strobe
        type: ability
        icon: flashlight
        text: >-
          It orders everyone to stand still, then flashes a fierce light. Those within 10 m in front of it save or are
          blinded.
        system:
          action: main
          uses: { per: scene }
          status: blind
          lasts: rounds
          rounds: 2
          save: evasion
          saveEffect: negates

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
      - key: bomblets
        name: Bomblets
        type: ability
        icon: missile-swarm
        text: >-
          It scatters bomblets on a point within 100 m, even behind a wall. Everyone within 5 m of the point saves for
          half damage.
        system:
          action: main
          uses: { per: day, max: 2 }
          deals: damage
          dice: 2d6
          weaponClass: smallArms
          save: evasion
          saveEffect: halves
      - key: chaff-cloud
        name: Chaff Cloud
        type: ability
        icon: smoke-bomb
        text: It wraps itself in anti-laser particulates. Its own plasma gun is not hindered.
        system:
          action: turn
          affects: self
          uses: { per: scene }
          status: particulates
          lasts: rounds
          rounds: 3
