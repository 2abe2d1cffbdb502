folder: Criminals
entries:
  - key: gang-member
    name: Gang Member
    type: npc
    icon: bandit
    text: "A street tough in a padded jacket: bold among friends, and gone when the leader falls."
    system:
      hitDice: 1
      rollsHp: true
      hp: { max: 4 }
      baseAc: 12
      attackBonus: 1
      damageBonus: 0
      attacks: 1
      skillDm: 1
      saveBonus: 0
      moraleDm: -1
      move: 10
    items:
      - weapons/revolver
      - weapons/knife

  - key: gang-boss
    name: Gang Boss
    type: npc
    icon: robber-mask
    text: The owner of a few streets, who opens with threats and will take a deal that saves face.
    system:
      hitDice: 3
      rollsHp: true
      hp: { max: 13 }
      baseAc: 10
      attackBonus: 3
      damageBonus: 1
      attacks: 1
      skillDm: 2
      goodAt: [connect, lead, notice, shoot, talk, trade]
      saveBonus: 1
      moraleDm: 0
      move: 10
    items:
      - weapons/submachine-gun
      - weapons/knuckledusters
      - armour/secure-clothing
      - gear/communicator
      - key: quiet-threat
        name: Quiet Threat
        type: ability
        icon: convince
        text: The boss tells one enemy what will happen to their friends. Unless they save, they hold back.
        system:
          action: turn
          uses: { per: scene }
          bonus: attack
          bonusValue: -2
          lasts: rounds
          rounds: 2
          save: mental
          saveEffect: negates

  - key: gang-enforcer
    name: Gang Enforcer
    type: npc
    icon: brass-knuckles
    text: A collector of debts who goes through the door first, and hates to back down while wearing the colours.
    system:
      hitDice: 2
      rollsHp: true
      hp: { max: 9 }
      baseAc: 10
      attackBonus: 2
      damageBonus: 1
      attacks: 1
      skillDm: 1
      goodAt: [exert, punch, shoot, stab]
      saveBonus: 1
      moraleDm: 0
      move: 10
    items:
      - weapons/shotgun
      - weapons/sledgehammer
      - armour/gang-colours

  - key: pirate
    name: Pirate
    type: npc
    icon: pirate-skull
    text: A boarder who fights for a share of the cargo, and withdraws once it looks too costly.
    system:
      hitDice: 1
      rollsHp: true
      hp: { max: 4 }
      baseAc: 10
      attackBonus: 1
      damageBonus: 0
      attacks: 1
      skillDm: 1
      saveBonus: 0
      moraleDm: 0
      move: 10
    items:
      - weapons/recoilless-carbine
      - weapons/boarding-axe
      - armour/armoured-vacuum-suit

  - key: pirate-captain
    name: Pirate Captain
    type: npc
    icon: pirate-captain
    text: >-
      A raider who leads from the front because the crew would follow nobody else. Prisoners are held for ransom.
    system:
      hitDice: 4
      rollsHp: true
      hp: { max: 18 }
      baseAc: 10
      attackBonus: 5
      damageBonus: 2
      attacks: 1
      skillDm: 2
      goodAt: [connect, lead, notice, pilot, shoot, stab, trade]
      saveBonus: 2
      moraleDm: 2
      move: 10
    items:
      - weapons/heat-pistol
      - weapons/composite-sword
      - armour/infantry-armour
      - gear/healing-stim
      - key: double-shares
        name: Double Shares
        type: ability
        icon: two-coins
        text: The captain promises more loot to all who stay in the fight. Target every pirate who can hear.
        system:
          action: turn
          uses: { per: scene }
          bonus: morale
          bonusValue: 2
          lasts: scene

  - key: assassin
    name: Assassin
    type: npc
    icon: hooded-assassin
    text: A patient professional who takes one shot from a prepared spot, and leaves by a planned route.
    system:
      hitDice: 4
      rollsHp: true
      hp: { max: 18 }
      baseAc: 10
      attackBonus: 6
      damageBonus: 2
      attacks: 1
      skillDm: 3
      goodAt: [connect, exert, notice, shoot, sneak, stab]
      saveBonus: 2
      moraleDm: 1
      move: 10
    items:
      - weapons/sniper-rifle
      - weapons/ceramic-knife
      - armour/armoured-undersuit
      - gear/low-light-goggles
      - key: take-aim
        name: Take Aim
        type: ability
        icon: targeting
        text: The assassin spends a turn lining up a shot. Remove the effect after that shot, or if the assassin moves.
        system:
          action: main
          affects: self
          bonus: attack
          bonusValue: 4
          lasts: rounds
          rounds: 2
      - key: planned-exit
        name: Planned Exit
        type: ability
        icon: exit-door
        text: >-
          The lights fail, or a crowd spills out, just as arranged. The assassin is lost to sight for long enough to
          run.
        system:
          action: turn
          affects: self
          uses: { per: day }
          status: invisible
          lasts: rounds
          rounds: 2
