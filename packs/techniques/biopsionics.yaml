folder: Biopsionics
entries:
  - key: healing-touch
    name: Healing Touch
    type: technique
    icon: healing
    text: >-
      Your touch stabilises a dying person. At Biopsionics 1 to 4 it also heals 1d6+1, 2d6+2, 2d6+6 or 3d6+8 hit
      points. Each use gives the patient 1 Strain, or 2 if they were dying. One commitment of Effort pays for every
      use in that scene. The table adds the second point of Strain.
    system:
      paysForScene: true
      discipline: biopsionics
      level: 0
      commit: day
      action: main
      affects: target
      deals: healing
      dice: ",1d6+1,2d6+2,2d6+6,3d6+8"
      stabilises: true
      strain: 1

  - key: effortless-healing
    name: Effortless Healing
    type: technique
    icon: glowing-hands
    text: >-
      @Link[techniques/healing-touch] no longer commits Effort. Its Strain, and the cost of any technique that adds to
      it, stay the same.
    system:
      needsCore: true
      discipline: biopsionics
      level: 1
      commit: none
      action: passive
      affects: self
      deals: nothing
      coreCommit: none

  - key: cleanse
    name: Cleanse
    type: technique
    icon: poison-bottle
    text: >-
      Use this with @Link[techniques/healing-touch], on top of its cost, to rid the patient of poisons and diseases
      too. The GM judges whether an engineered or alien one resists.
    system:
      needsCore: true
      discipline: biopsionics
      level: 1
      commit: day
      action: instant
      affects: target
      deals: nothing

  - key: distant-touch
    name: Distant Touch
    type: technique
    icon: beams-aura
    text: >-
      Use this with a Biopsionics technique that needs a touch: it reaches someone you can see within 100 m instead.
      The table judges range and sight.
    system:
      needsCore: true
      discipline: biopsionics
      level: 1
      commit: scene
      action: instant
      affects: self
      deals: nothing

  - key: stay-standing
    name: Stay Standing
    type: technique
    icon: heart-beats
    text: >-
      You, or an ally you can touch, keep acting for one round at 0 HP. Each further round commits Effort again. When
      you stop, anyone still at 0 HP falls, mortally wounded. The table lets them act and counts the rounds.
    system:
      discipline: biopsionics
      level: 2
      commit: scene
      action: instant
      affects: target
      deals: nothing

  - key: regrowth
    name: Regrowth
    type: technique
    icon: regeneration
    text: >-
      @Link[techniques/healing-touch] can regrow lost limbs and organs, and save someone struck down by a Heavy
      weapon. The GM judges how long a new part takes to grow.
    system:
      discipline: biopsionics
      level: 2
      commit: none
      action: passive
      affects: self
      deals: nothing

  - key: healing-circle
    name: Healing Circle
    type: technique
    icon: healing-shield
    text: >-
      Use this with @Link[techniques/healing-touch], on top of its cost, to treat any allies you choose within 10 m.
      Target them all when you use it; each takes the Strain. The table judges who is in range.
    system:
      discipline: biopsionics
      level: 2
      commit: day
      action: instant
      affects: self
      deals: nothing

  - key: swift-healing
    name: Swift Healing
    type: technique
    icon: health-increase
    text: >-
      Once on your turn, @Link[techniques/healing-touch] takes no action. For one more Effort, committed for the day,
      you can use it instantly at any moment. The table keeps track of the action and of that extra Effort.
    system:
      discipline: biopsionics
      level: 3
      commit: none
      action: passive
      affects: self
      deals: nothing

  - key: reshape-body
    name: Reshape Body
    type: technique
    icon: claws
    text: >-
      You take 1 Strain and remake your body for as long as you hold the Effort. A thick hide gives you a base AC of
      13, which is applied for you. You may also grow claws that count as a medium melee weapon, or gills, or a new
      face: the table judges those.
    system:
      discipline: biopsionics
      level: 3
      commit: held
      action: main
      affects: self
      deals: nothing
      strain: 1
      perks:
        - { level: 0, kind: baseAc, value: 13 }

  - key: sickening-touch
    name: Sickening Touch
    type: technique
    icon: virus
    text: >-
      Your touch sets a living body against itself, dealing 1d6 for each level of Biopsionics. The victim then makes a
      Physical save: on a failure the damage is tripled, and they contract an illness that kills unless treated. Only
      the basic damage is rolled for you; the table calls for the save and applies what follows.
    system:
      discipline: biopsionics
      level: 3
      commit: scene
      action: main
      affects: target
      deals: damage
      dice: ",1d6,2d6,3d6,4d6"
      weaponClass: ""

  - key: peak-condition
    name: Peak Condition
    type: technique
    icon: muscle-up
    text: >-
      You, or someone you touch, take 2 Strain. Until the scene ends they add 2 to attacks, damage and throws that use
      STR or DEX, and have 20 temporary hit points, which are lost first. The Strain is applied for you; the table
      keeps track of the bonuses and the temporary hit points.
    system:
      discipline: biopsionics
      level: 4
      commit: day
      action: turn
      affects: target
      deals: nothing
      strain: 2

  - key: return-from-death
    name: Return from Death
    type: technique
    icon: life-in-the-balance
    text: >-
      If you die, your body rebuilds itself from its largest remaining part, and you wake a day later. Each return
      costs 1 from a score of your choice, for good. The GM judges whether enough of you is left.
    system:
      discipline: biopsionics
      level: 4
      commit: none
      action: passive
      affects: self
      deals: nothing
