folder: Villains
entries:
  - key: latchkey
    name: Latchkey
    type: npc
    unique: true
    icon: ninja-mask
    text: >-
      A teleporting thief who sends a note first, naming the prize and the hour. She hops in, takes it and hops out,
      and fights only to get clear. She cannot refuse a wager.
    system:
      hitDice: 3
      rollsHp: false
      hp: { max: 13 }
      baseAc: 10
      attackBonus: 3
      damageBonus: 0
      attacks: 1
      skillDm: 2
      goodAt: [connect, fix, notice, sneak, stab, talk]
      saveBonus: 1
      moraleDm: -1
      initiativeDm: 2
      move: 10
      psychicLevel: 2
      statedEffort: 4
    items:
      - weapons/stun-baton
      - weapons/laser-pistol
      - armour/armoured-undersuit
      - gear/multitool
      - techniques/teleport
      - techniques/short-hop
      - techniques/sense-space
      - techniques/foresight
      - techniques/a-step-ahead
      - techniques/foreseen-blow
      - key: light-fingers
        name: Light Fingers
        type: ability
        icon: snatch
        text: Someone next to her saves, or she takes one thing that they hold or wear on a belt. Move it to her sheet.
        system:
          action: main
          save: evasion
          saveEffect: negates
      - key: behind-you
        name: Behind You
        type: ability
        icon: backstab
        text: Use this when she teleports next to someone. They save, or turn the wrong way and drop their guard.
        system:
          action: turn
          uses: { per: scene, max: 2 }
          bonus: ac
          bonusValue: -4
          lasts: rounds
          rounds: 2
          save: mental
          saveEffect: negates

  - key: the-bailiff
    name: The Bailiff
    type: npc
    unique: true
    icon: top-hat
    text: >-
      A courteous bounty hunter who is paid only for the living. He reads out the warrant, trips whoever runs and
      closes with the baton. Show him a flaw in the paperwork and he leaves, to return with it corrected.
    system:
      hitDice: 4
      rollsHp: false
      hp: { max: 18 }
      baseAc: 10
      attackBonus: 5
      damageBonus: 1
      attacks: 1
      skillDm: 2
      goodAt: [administer, connect, notice, shoot, stab, talk]
      saveBonus: 2
      moraleDm: 2
      move: 10
    items:
      - weapons/stun-baton
      - weapons/semi-auto-pistol
      - armour/woven-body-armour
      - gear/trauma-patch
      - key: serve-the-warrant
        name: Serve the Warrant
        type: ability
        icon: scroll-unfurled
        text: >-
          He names one person, whose habits he has studied for weeks. They save badly against everything while the
          warrant stands.
        system:
          action: turn
          uses: { per: day }
          bonus: saves
          bonusValue: -2
          lasts: scene
      - key: shock-bolas
        name: Shock Bolas
        type: ability
        icon: bolas
        text: >-
          Someone within 20 m saves, or is jolted and brought down. It takes a main action to cut the cord. At 0 HP
          they are knocked out.
        system:
          action: main
          uses: { per: scene, max: 2 }
          deals: damage
          dice: 1d6
          weaponClass: smallArms
          nonLethal: true
          status: prone
          save: evasion
          saveEffect: negates
      - key: cuffs
        name: Cuffs
        type: ability
        icon: handcuffs
        text: >-
          A prone person next to him saves, or is cuffed by the wrists. His key or a Fix throw against 10 ends the
          effect.
        system:
          action: main
          bonus: attack
          bonusValue: -4
          lasts: scene
          save: physical
          saveEffect: negates

  - key: the-confessor
    name: The Confessor
    type: npc
    unique: true
    icon: cowled
    text: >-
      A telepath who lives on other people's secrets, and never goes out without guards. He talks for as long as he
      can, reading the quietest person present. In a fight he turns the best shot on their friends, and keeps one
      Effort back for Stun Mind.
    system:
      hitDice: 5
      rollsHp: false
      hp: { max: 22 }
      baseAc: 10
      attackBonus: 3
      damageBonus: 0
      attacks: 1
      skillDm: 3
      goodAt: [connect, know, notice, talk, trade]
      saveBonus: 2
      moraleDm: -1
      move: 10
      psychicLevel: 3
      statedEffort: 4
    items:
      - weapons/laser-pistol
      - armour/secure-clothing
      - gear/hand-computer
      - techniques/read-mind
      - techniques/light-touch
      - techniques/blind-spot
      - techniques/impulse
      - techniques/stun-mind
      - key: say-it-aloud
        name: Say It Aloud
        type: ability
        icon: public-speaker
        text: >-
          He tells the room a secret of someone whose mind he has read. Ask the player what it is. They save, or are
          too shaken to fight well.
        system:
          action: turn
          uses: { per: scene, max: 2 }
          bonus: attack
          bonusValue: -2
          lasts: rounds
          rounds: 3
          save: mental
          saveEffect: negates
      - key: called-in
        name: Called In
        type: ability
        icon: puppet
        text: >-
          Use this when an attack hits him. Someone next to him who fears what he knows steps in, and takes the damage
          instead.
        system:
          action: instant
          uses: { per: scene }

  - key: mother-cinder
    name: Mother Cinder
    type: npc
    unique: true
    icon: gas-mask
    text: >-
      A preacher in a furnace suit, who burns whatever her flock has come to depend on. She sets fire to the way out,
      then walks forward singing. Her followers check morale if the hymn stops.
    system:
      hitDice: 6
      rollsHp: false
      hp: { max: 27 }
      baseAc: 16
      attackBonus: 6
      damageBonus: 2
      attacks: 1
      skillDm: 3
      goodAt: [exert, fix, lead, perform, stab, talk]
      saveBonus: 3
      moraleDm: 3
      move: 7
    items:
      - weapons/heat-pistol
      - weapons/sledgehammer
      - gear/filter-mask
      - key: sheet-of-flame
        name: Sheet of Flame
        type: ability
        icon: flamethrower
        text: >-
          Everyone in a line 10 m long saves for half damage. The ground burns until the scene ends, and deals 1d6 to
          anyone else who crosses it.
        system:
          action: main
          uses: { per: scene, max: 3 }
          deals: damage
          dice: 2d6
          weaponClass: smallArms
          save: evasion
          saveEffect: halves
      - key: furnace-hymn
        name: Furnace Hymn
        type: ability
        icon: sing
        text: Target the followers who can hear her. They sing with her, and strike harder.
        system:
          action: turn
          uses: { per: scene }
          bonus: damage
          bonusValue: 2
          lasts: rounds
          rounds: 3
      - key: tank-bursts
        name: Tank Bursts
        type: ability
        icon: fire-bomb
        text: >-
          Use this when she falls, or when someone behind her hits the tank with an attack at -4. Everyone within 5 m
          saves for half damage, and so does she. Sheet of Flame stops working.
        system:
          action: instant
          uses: { per: day }
          deals: damage
          dice: 3d6
          weaponClass: smallArms
          save: evasion
          saveEffect: halves

  - key: the-dowager
    name: The Dowager
    type: npc
    unique: true
    icon: queen-crown
    text: >-
      A deposed ruler and telekinetic, whose feet have not touched the ground since her exile. She raises Force Arms,
      takes flight and makes a puppet of the strongest enemy. She will always stop to hear a petition that is made with
      a bow.
    system:
      hitDice: 10
      rollsHp: false
      hp: { max: 45 }
      baseAc: 10
      attackBonus: 9
      damageBonus: 2
      attacks: 2
      skillDm: 4
      goodAt: [administer, connect, know, lead, notice, talk]
      saveBonus: 5
      moraleDm: 3
      move: 10
      psychicLevel: 4
      statedEffort: 7
    items:
      - key: orbiting-knives
        name: Orbiting Knives
        type: weapon
        icon: thrown-daggers
        text: The last of the palace silver circles her, and flies where she looks.
        system:
          damage: 2d6
          skill: shoot
          ammo: { kind: none }
          tl: 4
          natural: true
          price: 0
          encumbrance: 0
          range: { normal: 30, max: 60 }
      - armour/secure-clothing
      - techniques/move-object
      - techniques/force-arms
      - techniques/stop-blow
      - techniques/effortless-lifting
      - techniques/turn-attack
      - techniques/battering-ram
      - techniques/puppet
      - techniques/flight
      - key: kneel
        name: Kneel
        type: ability
        icon: kneeling
        text: A great weight falls on everyone she chooses within 10 m. They save or are forced to the floor.
        system:
          action: turn
          uses: { per: scene }
          status: prone
          save: physical
          saveEffect: negates
          saveDm: -2
      - key: bring-down-the-roof
        name: Bring Down the Roof
        type: ability
        icon: falling-rocks
        text: >-
          Once she has lost half her hit points, she stops caring about the building. Everyone else within 10 m saves
          for half damage, and the rubble gives cover afterwards.
        system:
          action: main
          uses: { per: day }
          deals: damage
          dice: 4d6
          weaponClass: smallArms
          save: evasion
          saveEffect: halves
