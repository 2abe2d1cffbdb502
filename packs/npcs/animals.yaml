folder: Animals
entries:
  - key: hold-vermin
    name: Hold Vermin
    type: npc
    icon: rat
    text: A cat-sized scavenger that nests in cargo and chews cables. It bites only when cornered.
    system:
      hitDice: 1
      rollsHp: true
      hp: { max: 4 }
      baseAc: 12
      attackBonus: 0
      damageBonus: 0
      attacks: 1
      skillDm: 1
      saveBonus: 0
      moraleDm: -3
      move: 10
    items:
      - key: bite
        name: Bite
        type: weapon
        icon: fangs
        text: Small, dirty teeth.
        system:
          damage: 1d2
          skill: stab
          ammo: { kind: none }
          tl: 0
          natural: true
          price: 0
          encumbrance: 0

  - key: guard-dog
    name: Guard Dog
    type: npc
    icon: sitting-dog
    text: It finds intruders by scent, barks, and holds them until its handler comes.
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
      moraleDm: 0
      move: 15
    items:
      - key: bite
        name: Bite
        type: weapon
        icon: fangs
        text: It seizes an arm or a leg and hangs on.
        system:
          damage: 1d4
          skill: stab
          ammo: { kind: none }
          tl: 0
          natural: true
          price: 0
          encumbrance: 0

  - key: pack-hunter
    name: Pack Hunter
    type: npc
    icon: wolf-head
    text: It runs in groups of five or six, which circle a party and rush the straggler.
    system:
      hitDice: 2
      rollsHp: true
      hp: { max: 9 }
      baseAc: 14
      attackBonus: 2
      damageBonus: 0
      attacks: 1
      skillDm: 1
      saveBonus: 1
      moraleDm: 1
      move: 15
    items:
      - key: bite
        name: Bite
        type: weapon
        icon: fangs
        text: Long jaws, made to drag down running prey.
        system:
          damage: 1d6
          skill: stab
          ammo: { kind: none }
          tl: 0
          natural: true
          price: 0
          encumbrance: 0

  - key: winged-hunter
    name: Winged Hunter
    type: npc
    icon: pterodactylus
    text: It dives out of the sun on anything that crosses open ground. Its move is by flight.
    system:
      hitDice: 2
      rollsHp: true
      hp: { max: 9 }
      baseAc: 13
      attackBonus: 3
      damageBonus: 0
      attacks: 1
      skillDm: 1
      saveBonus: 1
      moraleDm: -1
      move: 20
    items:
      - key: talons
        name: Talons
        type: weapon
        icon: bird-claw
        text: They rake at the head as it passes.
        system:
          damage: 1d6
          skill: stab
          ammo: { kind: none }
          tl: 0
          natural: true
          price: 0
          encumbrance: 0

  - key: lone-predator
    name: Lone Predator
    type: npc
    icon: tiger-head
    text: A stalker that springs from cover and attacks twice a round. It gives up on prey that hurts it.
    system:
      hitDice: 3
      rollsHp: true
      hp: { max: 13 }
      baseAc: 14
      attackBonus: 4
      damageBonus: 0
      attacks: 2
      skillDm: 2
      saveBonus: 1
      moraleDm: 0
      move: 15
    items:
      - key: claws
        name: Claws
        type: weapon
        icon: claw-slashes
        text: Hooked foreclaws that strike one after the other.
        system:
          damage: 1d8
          skill: stab
          ammo: { kind: none }
          tl: 0
          natural: true
          price: 0
          encumbrance: 0

  - key: horned-grazer
    name: Horned Grazer
    type: npc
    icon: bison
    text: A herd animal, placid until gunfire startles it or someone comes near a calf.
    system:
      hitDice: 4
      rollsHp: true
      hp: { max: 18 }
      baseAc: 13
      attackBonus: 3
      damageBonus: 0
      attacks: 1
      skillDm: 1
      saveBonus: 2
      moraleDm: -1
      move: 15
    items:
      - key: horns
        name: Horns
        type: weapon
        icon: bull-horns
        text: A tonne of animal behind two points.
        system:
          damage: 1d10
          skill: stab
          ammo: { kind: none }
          tl: 0
          natural: true
          price: 0
          encumbrance: 0

  - key: river-lurker
    name: River Lurker
    type: npc
    icon: croc-jaws
    text: It lies under the surface at fords and watering places, and seldom chases far on land.
    system:
      hitDice: 5
      rollsHp: true
      hp: { max: 22 }
      baseAc: 15
      attackBonus: 5
      damageBonus: 0
      attacks: 1
      skillDm: 2
      saveBonus: 2
      moraleDm: 0
      move: 10
    items:
      - key: jaws
        name: Jaws
        type: weapon
        icon: croc-jaws
        text: They snap shut and pull towards deep water.
        system:
          damage: 2d6
          skill: stab
          ammo: { kind: none }
          tl: 0
          natural: true
          price: 0
          encumbrance: 0

  - key: apex-predator
    name: Apex Predator
    type: npc
    icon: dinosaur-rex
    text: A hunter the size of a truck, which attacks twice a round and has never had cause to fear people.
    system:
      hitDice: 8
      rollsHp: true
      hp: { max: 36 }
      baseAc: 16
      attackBonus: 8
      damageBonus: 0
      attacks: 2
      skillDm: 2
      saveBonus: 4
      moraleDm: 1
      move: 20
    items:
      - key: teeth-and-talons
        name: Teeth and Talons
        type: weapon
        icon: sharp-lips
        text: Each is as long as a forearm.
        system:
          damage: 1d10
          skill: stab
          ammo: { kind: none }
          tl: 0
          natural: true
          price: 0
          encumbrance: 0
