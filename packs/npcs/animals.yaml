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
      - key: up-the-sleeve
        name: Up the Sleeve
        type: ability
        icon: rat
        text: It runs up the clothes of someone next to it. Unless they save, they fight badly until they shake it out.
        system:
          action: main
          bonus: attack
          bonusValue: -2
          lasts: rounds
          rounds: 2
          save: evasion
          saveEffect: negates
      - key: chew-cables
        name: Chew Cables
        type: ability
        icon: wire-coil
        text: >-
          It bites through a cable within reach. One nearby light, door or console fails until someone makes a Fix
          throw.
        system:
          action: main
          uses: { per: scene }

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
      - key: drag-down
        name: Drag Down
        type: ability
        icon: jumping-dog
        text: Use this after its bite hits. The victim saves or is pulled to the ground.
        system:
          action: turn
          status: prone
          save: physical
          saveEffect: negates
      - key: scent
        name: Scent
        type: ability
        icon: sniffing-dog
        text: >-
          It smells anyone who hides within 10 m, unless they are downwind or in a sealed suit. It can follow a trail
          that is a day old.
        system:
          action: passive
          affects: self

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
      - key: harry
        name: Harry
        type: ability
        icon: wolf-head
        text: >-
          It snaps at the heels of someone next to it, and leaves them open to the rest of the pack. A second harrier
          adds nothing.
        system:
          action: main
          bonus: ac
          bonusValue: -2
          lasts: rounds
          rounds: 2
      - key: howl
        name: Howl
        type: ability
        icon: wolf-howl
        text: Target every member of the pack that can hear it. They take heart, and any stragglers come running.
        system:
          action: main
          uses: { per: scene }
          bonus: morale
          bonusValue: 2
          lasts: scene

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
      - key: out-of-the-sun
        name: Out of the Sun
        type: ability
        icon: sunbeams
        text: Use this as it dives by day. Its prey saves, or looks up into the glare and is blinded.
        system:
          action: turn
          uses: { per: scene }
          status: blind
          lasts: rounds
          rounds: 2
          save: evasion
          saveEffect: negates
      - key: swoop
        name: Swoop
        type: ability
        icon: crow-dive
        text: It can attack in the middle of its move, and so ends its turn in the air, out of reach of blades.
        system:
          action: passive
          affects: self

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
      - key: pounce
        name: Pounce
        type: ability
        icon: pounce
        text: Use this when it springs from hiding, before it attacks. Its prey saves or is knocked flat.
        system:
          action: turn
          status: prone
          save: evasion
          saveEffect: negates
      - key: melt-away
        name: Melt Away
        type: ability
        icon: hidden
        text: It slips into brush or shadow and is lost to sight. Remove the effect when it attacks.
        system:
          action: main
          affects: self
          uses: { per: scene }
          status: invisible
          lasts: rounds
          rounds: 3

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
      - key: trample
        name: Trample
        type: ability
        icon: charging-bull
        text: >-
          It runs its full move in a straight line. Everyone in the way saves, or is trampled and left on the ground.
        system:
          action: main
          uses: { per: scene }
          deals: damage
          dice: 1d10
          weaponClass: smallArms
          status: prone
          save: evasion
          saveEffect: negates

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
      - key: death-roll
        name: Death Roll
        type: ability
        icon: croc-jaws
        text: >-
          It spins with someone whom it bit last round. They save to tear free, or are mauled and dragged 5 m towards
          deep water.
        system:
          action: main
          deals: damage
          dice: 2d6
          weaponClass: smallArms
          status: prone
          save: physical
          saveEffect: negates
      - key: submerge
        name: Submerge
        type: ability
        icon: waves
        text: In deep water it sinks until only its eyes show. Remove the effect when it attacks or leaves the water.
        system:
          action: turn
          affects: self
          status: coverPerfect
          lasts: scene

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
      - key: roar
        name: Roar
        type: ability
        icon: sonic-shout
        text: Everyone within 20 m saves, or their hands shake too much to aim well.
        system:
          action: turn
          uses: { per: scene }
          bonus: attack
          bonusValue: -2
          lasts: rounds
          rounds: 2
          save: mental
          saveEffect: negates
      - key: ram
        name: Ram
        type: ability
        icon: dinosaur-rex
        text: >-
          It throws its whole weight against a vehicle or a wall next to it, with the force of a TL3 Heavy weapon.
          People are too small to ram.
        system:
          action: main
          uses: { per: scene, max: 2 }
          deals: damage
          dice: 3d6
          weaponClass: heavyTl3
