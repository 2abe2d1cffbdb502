folder: Civilians
entries:
  - key: civilian
    name: Civilian
    type: npc
    icon: person
    medallion: civilian
    text: A clerk, trader or labourer who wants no part in a fight, and runs or calls for help at the first chance.
    system:
      hitDice: 1
      rollsHp: true
      hp: { max: 4 }
      baseAc: 10
      attackBonus: 0
      damageBonus: 0
      attacks: 1
      skillDm: 1
      saveBonus: 0
      moraleDm: -2
      move: 10
    items:
      - weapons/knife
      - gear/communicator

  - key: ship-hand
    name: Ship Hand
    type: npc
    icon: astronaut-helmet
    medallion: civilian
    text: A working spacer who will defend the ship from behind a hatch, but will not die for its cargo.
    system:
      hitDice: 1
      rollsHp: true
      hp: { max: 4 }
      baseAc: 10
      attackBonus: 0
      damageBonus: 0
      attacks: 1
      skillDm: 1
      goodAt: [exert, fix, pilot, work]
      saveBonus: 0
      moraleDm: -1
      move: 10
    items:
      - weapons/shotgun
      - armour/armoured-vacuum-suit
      - gear/multitool

  - key: frontier-hunter
    name: Frontier Hunter
    type: npc
    icon: cowboy-holster
    medallion: civilian
    text: A guide who knows the local beasts and weather, and prefers to shoot from a long way off.
    system:
      hitDice: 2
      rollsHp: true
      hp: { max: 9 }
      baseAc: 10
      attackBonus: 2
      damageBonus: 0
      attacks: 1
      skillDm: 2
      goodAt: [exert, notice, shoot, sneak, survive]
      saveBonus: 1
      moraleDm: 0
      move: 10
    items:
      - weapons/rifle
      - weapons/hatchet
      - armour/hide-armour
      - gear/binoculars
      - key: snare
        name: Snare
        type: ability
        icon: wolf-trap
        text: >-
          Use this when someone crosses ground that the hunter had time to prepare. They save, or fall and must spend a
          main action to get loose.
        system:
          action: instant
          uses: { per: day, max: 2 }
          status: prone
          save: evasion
          saveEffect: negates

  - key: tribal-warrior
    name: Tribal Warrior
    type: npc
    icon: tribal-shield
    medallion: civilian
    text: A defender of a low-tech people, who has learnt to meet guns by ambush and at close quarters.
    system:
      hitDice: 1
      rollsHp: true
      hp: { max: 4 }
      baseAc: 10
      attackBonus: 1
      damageBonus: 0
      attacks: 1
      skillDm: 1
      goodAt: [exert, notice, shoot, sneak, stab, survive]
      saveBonus: 0
      moraleDm: 1
      move: 10
    items:
      - weapons/spear
      - weapons/primitive-bow
      - armour/hide-armour
      - armour/shield
