folder: Guards and Soldiers
entries:
  - key: guard
    name: Guard
    type: npc
    icon: guards
    text: A police officer or company guard, who calls for support first and tries the baton before the pistol.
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
      - weapons/semi-auto-pistol
      - weapons/stun-baton
      - armour/security-armour
      - gear/field-radio

  - key: soldier
    name: Soldier
    type: npc
    icon: brodie-helmet
    text: A trained regular who keeps to cover, stays with the squad and follows orders.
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
      moraleDm: 1
      move: 10
    items:
      - weapons/combat-rifle
      - weapons/knife
      - weapons/grenade
      - armour/infantry-armour

  - key: veteran
    name: Veteran
    type: npc
    icon: medal
    text: A survivor of several campaigns, now often for hire, who travels light and knows when a position is lost.
    system:
      hitDice: 2
      rollsHp: true
      hp: { max: 9 }
      baseAc: 10
      attackBonus: 2
      damageBonus: 1
      attacks: 1
      skillDm: 1
      saveBonus: 1
      moraleDm: 1
      move: 10
    items:
      - weapons/combat-rifle
      - weapons/knife
      - armour/security-armour
      - gear/trauma-patch
      - key: covering-fire
        name: Covering Fire
        type: ability
        icon: bullet-impacts
        text: >-
          The veteran rakes one position within normal range. Up to three people there save, or keep their heads down
          and shoot wildly.
        system:
          action: main
          uses: { per: scene, max: 2 }
          bonus: attack
          bonusValue: -2
          lasts: rounds
          rounds: 2
          save: mental
          saveEffect: negates

  - key: anti-tank-trooper
    name: Anti-Tank Trooper
    type: npc
    icon: panzerfaust
    text: A soldier who waits in hiding for a vehicle or a landed ship, fires, and moves before the reply.
    system:
      hitDice: 2
      rollsHp: true
      hp: { max: 9 }
      baseAc: 10
      attackBonus: 2
      damageBonus: 0
      attacks: 1
      skillDm: 1
      saveBonus: 1
      moraleDm: 1
      move: 10
    items:
      - weapons/rocket-launcher
      - weapons/semi-auto-pistol
      - armour/woven-body-armour
      - { from: gear/missile, system: { quantity: 2 } }

  - key: commando
    name: Commando
    type: npc
    icon: balaclava
    text: An elite raider who arrives at night in a team of four, with a charge for the target.
    system:
      hitDice: 3
      rollsHp: true
      hp: { max: 13 }
      baseAc: 10
      attackBonus: 4
      damageBonus: 1
      attacks: 1
      skillDm: 2
      goodAt: [exert, fix, notice, shoot, sneak, stab, survive]
      saveBonus: 1
      moraleDm: 2
      move: 10
    items:
      - weapons/coil-rifle
      - weapons/ceramic-knife
      - weapons/demolition-charge
      - armour/infantry-armour
      - gear/low-light-goggles
      - key: flash-bomb
        name: Flash Bomb
        type: ability
        icon: flash-grenade
        text: >-
          The commando throws it up to 10 m, ahead of the team. Everyone within 5 m of it who was not warned saves or
          is blinded.
        system:
          action: main
          uses: { per: day }
          status: blind
          lasts: rounds
          rounds: 2
          save: evasion
          saveEffect: negates

  - key: armoured-marine
    name: Armoured Marine
    type: npc
    icon: battle-gear
    text: A navy's boarding specialist, who advances down corridors that nobody else could survive.
    system:
      hitDice: 3
      rollsHp: true
      hp: { max: 13 }
      baseAc: 10
      attackBonus: 4
      damageBonus: 1
      attacks: 1
      skillDm: 2
      goodAt: [exert, notice, punch, shoot, stab]
      saveBonus: 1
      moraleDm: 2
      move: 10
    items:
      - weapons/plasma-rifle
      - weapons/boarding-axe
      - armour/powered-combat-suit
      - key: barge
        name: Barge
        type: ability
        icon: shield-bash
        text: The marine walks straight through one person or one inner door. A person saves or is knocked flat.
        system:
          action: turn
          uses: { per: scene }
          status: prone
          save: physical
          saveEffect: negates

  - key: champion
    name: Champion
    type: npc
    icon: laurel-crown
    text: A duellist or war hero known across a world, and a match for several ordinary soldiers.
    system:
      hitDice: 6
      rollsHp: true
      hp: { max: 27 }
      baseAc: 10
      attackBonus: 8
      damageBonus: 3
      attacks: 1
      skillDm: 3
      goodAt: [exert, lead, notice, perform, punch, shoot, stab]
      saveBonus: 3
      moraleDm: 3
      move: 10
    items:
      - weapons/coil-pistol
      - weapons/composite-sword
      - armour/infantry-armour
      - gear/healing-stim
      - key: riposte
        name: Riposte
        type: ability
        icon: crossed-swords
        text: Use this when a melee attack misses the champion. The attacker saves or is cut in return.
        system:
          action: instant
          uses: { per: scene, max: 2 }
          deals: damage
          dice: 1d8+1
          weaponClass: smallArms
          save: evasion
          saveEffect: negates

  - key: warlord
    name: Warlord
    type: npc
    icon: warlord-helmet
    text: A conqueror in irreplaceable armour, who attacks twice a round and can face a whole crew alone.
    system:
      hitDice: 10
      rollsHp: true
      hp: { max: 45 }
      baseAc: 10
      attackBonus: 12
      damageBonus: 4
      attacks: 2
      skillDm: 5
      goodAt: [exert, lead, notice, punch, shoot, stab, talk]
      saveBonus: 5
      moraleDm: 4
      move: 10
    items:
      - weapons/force-rifle
      - weapons/composite-sword
      - armour/force-field-armour
      - key: battle-cry
        name: Battle Cry
        type: ability
        icon: rally-the-troops
        text: Target the followers who can see the warlord. They fight harder under that gaze.
        system:
          action: turn
          uses: { per: scene }
          bonus: attack
          bonusValue: 2
          lasts: rounds
          rounds: 3
      - key: field-burst
        name: Field Burst
        type: ability
        icon: magnet-blast
        text: The armour's field flares outwards. Everyone next to the warlord saves, or is hurt and thrown 5 m.
        system:
          action: instant
          uses: { per: scene }
          deals: damage
          dice: 2d6
          weaponClass: smallArms
          status: prone
          save: physical
          saveEffect: negates
