entries:
  - key: warrior
    name: Bram Okoro
    type: character
    icon: samus-helmet
    medallion: violet
    text: >-
      A warrior. Bram served twelve years in the infantry of a government that no longer exists. He shoots straight,
      takes a lot of stopping and leaves the talking to others.
    system:
      class: warrior
      level: 1
      scale: 2d6
      goal: Find the rest of my old platoon, and the officer who left us behind.
      hp: { value: 9, max: 7 }
      credits: 50
      characteristics:
        str: { score: 8 }
        dex: { score: 9 }
        con: { score: 7 }
        int: { score: 6 }
        wis: { score: 7 }
        cha: { score: 5 }
      skills:
        exert: { level: 0 }
        notice: { level: 0 }
        shoot: { level: 1 }
        survive: { level: 0 }
    items:
      - backgrounds/soldier
      - foci/gunslinger
      - foci/hard-to-kill
      - { from: weapons/combat-rifle, system: { quantity: 1, readied: true } }
      - { from: weapons/knife, system: { quantity: 1, readied: true } }
      - { from: armour/woven-body-armour, system: { quantity: 1, readied: true } }
      - { from: gear/bullets, system: { quantity: 3, readied: false } }
      - { from: gear/trauma-patch, system: { quantity: 1, readied: false } }
      - { from: gear/rations, system: { quantity: 3, readied: false } }
      - { from: gear/light-backpack, system: { quantity: 1, readied: false } }
      - { from: gear/communicator, system: { quantity: 1, readied: false } }

  - key: expert
    name: Tam Reyes
    type: character
    icon: cyborg-face
    medallion: pink
    text: >-
      An expert. Tam flew ore tugs from the age of fifteen and mended them between shifts, and is the one to have at
      the controls when the landing goes wrong.
    system:
      class: expert
      level: 1
      scale: 2d6
      goal: Own a ship outright, with nobody else's name on the papers.
      hp: { max: 5 }
      credits: 25
      characteristics:
        str: { score: 6 }
        dex: { score: 9 }
        con: { score: 7 }
        int: { score: 8 }
        wis: { score: 7 }
        cha: { score: 5 }
      skills:
        fix: { level: 1 }
        pilot: { level: 1 }
        program: { level: 0 }
        shoot: { level: 0 }
    items:
      - backgrounds/pilot
      - foci/ace-pilot
      - foci/mechanic
      - { from: weapons/laser-pistol, system: { quantity: 1, readied: true } }
      - { from: armour/secure-clothing, system: { quantity: 1, readied: true } }
      - { from: gear/power-cell, system: { quantity: 3, readied: false } }
      - { from: gear/toolkit, system: { quantity: 1, readied: false } }
      - { from: gear/spare-parts, system: { quantity: 2, readied: false } }
      - { from: gear/hand-computer, system: { quantity: 1, readied: false } }
      - { from: gear/light-backpack, system: { quantity: 1, readied: false } }
      - { from: gear/communicator, system: { quantity: 1, readied: false } }

  - key: psychic
    name: Noor Halloran
    type: character
    icon: third-eye
    medallion: green
    text: >-
      A psychic. Noor was a ship's doctor until someone asked why her patients recovered so quickly. Her touch heals
      without Effort, as often as the patient can bear the Strain.
    system:
      class: psychic
      level: 1
      scale: 2d6
      goal: Open a clinic on a world that has none.
      hp: { max: 4 }
      credits: 25
      characteristics:
        str: { score: 5 }
        dex: { score: 6 }
        con: { score: 8 }
        int: { score: 7 }
        wis: { score: 9 }
        cha: { score: 7 }
      skills:
        biopsionics: { level: 1 }
        heal: { level: 1 }
        know: { level: 0 }
        notice: { level: 0 }
        shoot: { level: 0 }
    items:
      - backgrounds/physician
      - foci/healer
      - techniques/healing-touch
      - techniques/effortless-healing
      - { from: weapons/semi-auto-pistol, system: { quantity: 1, readied: true } }
      - { from: armour/secure-clothing, system: { quantity: 1, readied: true } }
      - { from: gear/medkit, system: { quantity: 1, readied: true } }
      - { from: gear/bullets, system: { quantity: 2, readied: false } }
      - { from: gear/trauma-patch, system: { quantity: 3, readied: false } }
      - { from: gear/healing-stim, system: { quantity: 2, readied: false } }
      - { from: gear/medical-scanner, system: { quantity: 1, readied: false } }
      - { from: gear/light-backpack, system: { quantity: 1, readied: false } }
      - { from: gear/communicator, system: { quantity: 1, readied: false } }

  - key: warrior-expert
    name: Edda Kwan
    type: character
    icon: bandana
    medallion: orange
    text: >-
      Part warrior and part expert. Edda has guided survey parties across six worlds and slept indoors on few of
      them. She usually sees the enemy first, and from a long way off.
    system:
      class: warriorExpert
      level: 1
      scale: 2d6
      goal: Be the first to map a world, and have the naming of it.
      hp: { max: 6 }
      credits: 50
      characteristics:
        str: { score: 7 }
        dex: { score: 9 }
        con: { score: 7 }
        int: { score: 6 }
        wis: { score: 8 }
        cha: { score: 5 }
      skills:
        notice: { level: 1 }
        shoot: { level: 1 }
        sneak: { level: 0 }
        survive: { level: 1 }
    items:
      - backgrounds/vagabond
      - foci/sniper
      - foci/alert
      - foci/wanderer
      - { from: weapons/rifle, system: { quantity: 1, readied: true } }
      - { from: weapons/knife, system: { quantity: 1, readied: true } }
      - { from: armour/armoured-vacuum-suit, system: { quantity: 1, readied: true } }
      - { from: gear/bullets, system: { quantity: 2, readied: false } }
      - { from: gear/survey-scanner, system: { quantity: 1, readied: false } }
      - { from: gear/survival-kit, system: { quantity: 1, readied: false } }
      - { from: gear/binoculars, system: { quantity: 1, readied: false } }
      - { from: gear/synthetic-rope, system: { quantity: 1, readied: false } }
      - { from: gear/rations, system: { quantity: 3, readied: false } }
      - { from: gear/flare, system: { quantity: 2, readied: false } }
      - { from: gear/field-radio, system: { quantity: 1, readied: false } }
      - { from: gear/light-backpack, system: { quantity: 1, readied: false } }

  - key: warrior-psychic
    name: Ilse Varga
    type: character
    icon: astronaut-helmet
    medallion: teal
    text: >-
      Part warrior and part psychic. Ilse guarded a dockside moneylender, who paid to have her gift for telekinesis
      trained. She can raise armour out of nothing, and spent part of her savings on a laser rifle.
    system:
      class: warriorPsychic
      level: 1
      scale: 2d6
      goal: Pay off the price of my training before its owner comes to collect.
      hp: { max: 6 }
      credits: 370
      characteristics:
        str: { score: 7 }
        dex: { score: 9 }
        con: { score: 7 }
        int: { score: 5 }
        wis: { score: 8 }
        cha: { score: 6 }
      skills:
        connect: { level: 0 }
        shoot: { level: 1 }
        stab: { level: 0 }
        talk: { level: 0 }
        telekinesis: { level: 1 }
    items:
      - backgrounds/thug
      - foci/blade-fighter
      - { from: foci/psychic-training, system: { skill: telekinesis } }
      - techniques/move-object
      - techniques/force-arms
      - { from: weapons/laser-rifle, system: { quantity: 1, readied: true } }
      - { from: weapons/knife, system: { quantity: 1, readied: true } }
      - { from: weapons/revolver, system: { quantity: 1, readied: true } }
      - { from: armour/secure-clothing, system: { quantity: 1, readied: true } }
      - { from: gear/power-cell, system: { quantity: 3, readied: false } }
      - { from: gear/bullets, system: { quantity: 1, readied: false } }
      - { from: gear/communicator, system: { quantity: 1, readied: false } }
      - { from: gear/light-backpack, system: { quantity: 1, readied: false } }

  - key: expert-psychic
    name: Joaquin Adair
    type: character
    icon: cleopatra
    medallion: gold
    text: >-
      Part expert and part psychic. Joaquin is a cargo broker who can feel when the other side is ready to settle,
      and takes care that they never learn why.
    system:
      class: expertPsychic
      level: 1
      scale: 2d6
      goal: Buy back the trading house that my family lost.
      hp: { max: 4 }
      credits: 50
      characteristics:
        str: { score: 5 }
        dex: { score: 7 }
        con: { score: 6 }
        int: { score: 7 }
        wis: { score: 8 }
        cha: { score: 9 }
      skills:
        connect: { level: 0 }
        shoot: { level: 0 }
        talk: { level: 1 }
        telepathy: { level: 0 }
        trade: { level: 1 }
    items:
      - backgrounds/merchant
      - foci/diplomat
      - { from: foci/specialist, system: { skill: trade } }
      - techniques/read-mind
      - { from: weapons/laser-pistol, system: { quantity: 1, readied: true } }
      - { from: weapons/ceramic-knife, system: { quantity: 1, readied: true } }
      - { from: armour/armoured-undersuit, system: { quantity: 1, readied: true } }
      - { from: gear/power-cell, system: { quantity: 3, readied: false } }
      - { from: gear/light-backpack, system: { quantity: 1, readied: false } }
      - { from: gear/communicator, system: { quantity: 1, readied: false } }
