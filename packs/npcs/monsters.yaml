folder: Monsters
entries:
  - key: hull-borer
    name: Hull Borer
    type: npc
    icon: worm-mouth
    text: >-
      An armoured worm that eats refined metal and needs no air. It comes through the wall at whoever wears the best
      armour. It will leave a fight to follow a richer meal, such as a crate of spare parts.
    system:
      hitDice: 4
      rollsHp: true
      hp: { max: 18 }
      baseAc: 15
      attackBonus: 4
      damageBonus: 0
      attacks: 1
      skillDm: 2
      goodAt: [exert, notice, sneak]
      saveBonus: 2
      moraleDm: 0
      move: 10
    items:
      - key: rasping-mouth
        name: Rasping Mouth
        type: weapon
        icon: worm-mouth
        text: Rings of teeth that turn against each other.
        system:
          damage: 1d10
          skill: stab
          ammo: { kind: none }
          tl: 0
          natural: true
          price: 0
          encumbrance: 0
          shock: { damage: 2, ac: 18 }
      - key: acid-spit
        name: Acid Spit
        type: ability
        icon: acid-blob
        text: Someone in armour within 10 m saves, or it softens and sags. It can be patched when the fight is over.
        system:
          action: turn
          uses: { per: scene, max: 2 }
          bonus: ac
          bonusValue: -3
          lasts: scene
          save: evasion
          saveEffect: negates
      - key: etch-plating
        name: Etch Plating
        type: ability
        icon: acid-shield
        text: It smears acid over a vehicle or a ship next to it. The weak patch is there for anyone to shoot at.
        system:
          action: main
          bonus: dr
          bonusValue: -4
          lasts: day
      - key: into-the-wall
        name: Into the Wall
        type: ability
        icon: hole
        text: >-
          It bores into a wall or a deck, and moves unseen through the metal. It leaves a hole that a person can crawl
          along. Remove the effect when it comes out.
        system:
          action: main
          affects: self
          uses: { per: scene, max: 2 }
          status: invisible
          lasts: rounds
          rounds: 3

  - key: mayday
    name: Mayday
    type: npc
    icon: alien-stare
    text: >-
      A long, pale ambusher that calls for help in the voices of those it has eaten. It draws one rescuer out of sight
      and drops on them from above. It can only repeat what it has heard, so it never answers a question.
    system:
      hitDice: 6
      rollsHp: true
      hp: { max: 27 }
      baseAc: 14
      attackBonus: 6
      damageBonus: 0
      attacks: 2
      skillDm: 3
      goodAt: [exert, notice, perform, sneak, stab]
      saveBonus: 3
      moraleDm: -1
      initiativeDm: 1
      move: 15
    items:
      - key: hooked-arms
        name: Hooked Arms
        type: weapon
        icon: praying-mantis
        text: They unfold to twice the length that anyone expects.
        system:
          damage: 1d8
          skill: stab
          ammo: { kind: none }
          tl: 0
          natural: true
          price: 0
          encumbrance: 0
      - key: borrowed-voice
        name: Borrowed Voice
        type: ability
        icon: lips
        text: >-
          It cries out in a voice that one listener trusts. Unless they save, they spend their next move going towards
          it with their guard down.
        system:
          action: main
          bonus: ac
          bonusValue: -2
          lasts: rounds
          rounds: 2
          save: mental
          saveEffect: negates
      - key: match-the-wall
        name: Match the Wall
        type: ability
        icon: chameleon-glyph
        text: >-
          Its skin takes the colour of whatever it clings to. Remove the effect when it attacks, or when paint or dust
          is thrown over it.
        system:
          action: turn
          affects: self
          uses: { per: scene, max: 2 }
          status: invisible
          lasts: scene
      - key: every-last-scream
        name: Every Last Scream
        type: ability
        icon: sonic-screech
        text: >-
          Use this when it is first hurt. It lets out all its voices at once, and everyone within 10 m saves for half
          damage. Those who drop are knocked out.
        system:
          action: instant
          uses: { per: scene }
          deals: damage
          dice: 2d4
          weaponClass: ""
          nonLethal: true
          save: mental
          saveEffect: halves

  - key: brood-queen
    name: Brood Queen
    type: npc
    icon: alien-bug
    text: >-
      A vast insect that has nested against something warm and vital, such as a reactor. She glues intruders down for
      her young, and never leaves the chamber. She will not strike anyone who is holding one of her eggs.
    system:
      hitDice: 9
      rollsHp: true
      hp: { max: 40 }
      baseAc: 17
      attackBonus: 8
      damageBonus: 0
      attacks: 2
      skillDm: 3
      goodAt: [exert, notice, survive]
      saveBonus: 4
      moraleDm: 3
      move: 5
    items:
      - key: shearing-jaws
        name: Shearing Jaws
        type: weapon
        icon: insect-jaws
        text: They were made to cut tunnels through rock.
        system:
          damage: 2d6
          skill: stab
          ammo: { kind: none }
          tl: 0
          natural: true
          price: 0
          encumbrance: 0
          shock: { damage: 2, ac: 15 }
      - key: resin-spray
        name: Resin Spray
        type: ability
        icon: web-spit
        text: >-
          Up to three people within 15 m save, or are glued to the floor. Each needs a main action and an Exert throw
          to get up.
        system:
          action: main
          uses: { per: scene, max: 2 }
          status: prone
          save: evasion
          saveEffect: negates
      - key: hatch
        name: Hatch
        type: ability
        icon: alien-egg
        text: >-
          Three eggs split open at the edge of the chamber. Place three @Link[npcs/hold-vermin] as her young, which act
          after her.
        system:
          action: turn
          uses: { per: scene, max: 2 }
      - key: alarm-scent
        name: Alarm Scent
        type: ability
        icon: poison-gas
        text: >-
          Use this when an egg is broken, or when she has lost half her hit points. Target her and all her young, which
          go into a frenzy.
        system:
          action: instant
          uses: { per: scene }
          bonus: attack
          bonusValue: 2
          lasts: scene
