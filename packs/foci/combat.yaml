folder: Combat
entries:
  - key: assassin
    name: Assassin
    type: focus
    icon: cloak-dagger
    text: >-
      You get a weapon close to someone who expects nothing. An execution is a prepared strike on an unaware victim:
      pick Execute in a weapon's attack dialog, or type `/execute`.
    system:
      level: 1
      combat: true
      openTo: anyone
      bonusSkill: sneak
      first:
        automated: Your execution with a one-handed gun on an adjacent victim needs no throw.
        judged: You can hide one thing no bigger than a pistol from any search, and draw it without an action.
      second:
        automated: ""
        judged: When you make an execution, you may take part of your move before it and the rest after.
      perks:
        - { level: 1, kind: executionPointBlank }

  - key: blade-fighter
    name: Blade Fighter
    type: focus
    icon: crossed-swords
    text: You have trained for years with blades, clubs and spears, in the hand and thrown.
    system:
      level: 1
      combat: true
      openTo: anyone
      bonusSkill: stab
      first:
        automated: Add your Stab level to the damage and Shock of Stab weapons, thrown or not.
        judged: You ready a stowed melee weapon without an action.
      second:
        automated: A miss with a Stab weapon deals 1d4, on top of any Shock.
        judged: A primitive weapon in your hands counts as TL4 against anything that only advanced weapons can hurt.
      perks:
        - { level: 1, kind: damage, value: 0, plus: skill, skill: stab }
        - { level: 1, kind: shock, value: 0, plus: skill, skill: stab }
        - { level: 2, kind: missDamage, skill: stab, dice: 1d4 }

  - key: close-quarters
    name: Close Quarters
    type: focus
    icon: sword-clash
    text: You are at home in corridors and airlocks, with the enemy at arm's length.
    system:
      level: 1
      combat: true
      openTo: anyone
      bonusSkill: combat
      first:
        automated: You take no Shock, and no -4 for firing one-handed when engaged.
        judged: ""
      second:
        automated: Your Shock applies whatever the target's AC.
        judged: You can withdraw from a melee safely without spending an action.
      perks:
        - { level: 1, kind: shockImmune }
        - { level: 1, kind: steadyAim, skill: all }
        - { level: 2, kind: shockAnyAc, skill: melee }

  - key: crowd-fighter
    name: Crowd Fighter
    type: focus
    icon: sword-spin
    text: >-
      Being surrounded suits you: your enemies get in each other's way, and all of them are within reach.
    system:
      level: 1
      combat: true
      openTo: anyone
      bonusSkill: stab
      first:
        automated: ""
        judged: >-
          At the end of your turn, each adjacent enemy whom you did not attack takes your weapon's Shock, if their AC
          is low enough for it.
      second:
        automated: ""
        judged: Once a melee attack has hit you, melee attacks by anyone else miss you for the rest of that round.

  - key: gunslinger
    name: Gunslinger
    type: focus
    icon: revolver
    text: You draw fast, reload by feel and put your shots where they do most harm.
    system:
      level: 1
      combat: true
      openTo: anyone
      bonusSkill: shoot
      first:
        automated: Add your Shoot level to the damage of Shoot weapons.
        judged: You ready a stowed ranged weapon without an action.
      second:
        automated: A miss with a Shoot weapon deals 1d4.
        judged: Once a round you reload without an action.
      perks:
        - { level: 1, kind: damage, value: 0, plus: skill, skill: shoot }
        - { level: 2, kind: missDamage, skill: shoot, dice: 1d4 }

  - key: hard-to-kill
    name: Hard to Kill
    type: focus
    icon: heart-armor
    text: You have walked away from wounds that should have finished you.
    system:
      level: 1
      combat: true
      openTo: anyone
      bonusSkill: ""
      first:
        automated: You have 2 more hit points for each level.
        judged: When mortally wounded you stabilise by yourself, unless a Heavy weapon did it.
      second:
        automated: The sheet counts the daily use.
        judged: >-
          Once a day, when a hit would take you to 0 HP, you stay at 1 HP instead. This does not work against Heavy
          weapons.
      perks:
        - { level: 1, kind: hpPerLevel, value: 2 }
      uses: { per: day }
      usesFrom: 2

  - key: martial-artist
    name: Martial Artist
    type: focus
    icon: high-kick
    text: Your hands, feet and elbows are as dangerous as most weapons.
    system:
      level: 1
      combat: true
      openTo: anyone
      bonusSkill: punch
      first:
        automated: >-
          Unarmed attacks roll 1d6, 1d8, 1d10, 1d12 or 1d12+1 at Punch 0 to 4. From Punch 1 they have Shock equal to
          your Punch level, against AC 15 or less.
        judged: ""
      second:
        automated: A miss with Punch deals 1d6.
        judged: Your unarmed attacks count as TL4 against anything that only advanced weapons can hurt.
      perks:
        - { level: 1, kind: unarmedDice, skill: punch, dice: "1d6,1d8,1d10,1d12,1d12+1" }
        - { level: 1, kind: unarmedShock, value: 15, skill: punch }
        - { level: 2, kind: missDamage, skill: punch, dice: 1d6 }

  - key: natural-armour
    name: Natural Armour
    type: focus
    icon: scale-mail
    text: Breeding, surgery or a harsh home world has given you skin that turns a blade.
    system:
      level: 1
      combat: true
      openTo: anyone
      bonusSkill: ""
      first:
        automated: >-
          Your base AC is 15 plus half your level, rounded up. Your DEX DM adds to it. Worn armour counts instead only
          if it is better.
        judged: ""
      second:
        automated: ""
        judged: Unarmed attacks and primitive weapons cannot hurt you.
      perks:
        - { level: 1, kind: baseAc, value: 15, plus: halfLevel }

  - key: relentless
    name: Relentless
    type: focus
    icon: sword-wound
    text: You press so hard in a melee that even a parried blow costs your enemy something.
    system:
      level: 1
      combat: true
      openTo: anyone
      bonusSkill: punch/stab
      first:
        automated: Your Shock applies whatever the target's AC.
        judged: ""
      second:
        automated: Melee attacks that have Shock deal 2 more of it.
        judged: ""
      perks:
        - { level: 1, kind: shockAnyAc, skill: melee }
        - { level: 2, kind: shock, value: 2, skill: melee }

  - key: sniper
    name: Sniper
    type: focus
    icon: crosshair
    text: >-
      Given time and a steady rest, you need one shot. An execution is a prepared strike on an unaware victim: pick
      Execute in a weapon's attack dialog, or type `/execute`.
    system:
      level: 1
      combat: true
      openTo: anyone
      bonusSkill: shoot
      first:
        automated: >-
          On Shoot throws, including the throw of an execution, roll 3d6 and keep the best two. Attack rolls on the d20
          are unchanged.
        judged: ""
      second:
        automated: The victim of your ranged execution saves at -4, and takes double damage on a success.
        judged: ""
      perks:
        - { level: 1, kind: skillDice, value: 1, skill: shoot }
        - { level: 2, kind: executionSave, value: -4, skill: shoot }
        - { level: 2, kind: executionDouble, skill: shoot }
