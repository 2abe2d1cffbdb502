folder: Telekinesis
entries:
  - key: move-object
    name: Move Object
    type: technique
    icon: magic-palm
    text: >-
      You move something you can see, up to 20 m a round. At Telekinesis 0 you have the strength of one hand; at 1 to
      4 you lift 200, 400, 800 or 1,000 kg. Against a fixed object you can instead deal 1d6 for each level, and armour
      counts as it does against small arms. The table judges weight, and applies the damage only to such objects.
    system:
      discipline: telekinesis
      level: 0
      commit: scene
      action: main
      affects: target
      deals: damage
      dice: ",1d6,2d6,3d6,4d6"
      weaponClass: smallArms

  - key: wall-walking
    name: Wall Walking
    type: technique
    icon: footsteps
    text: >-
      While you hold the Effort, you walk at your usual speed on walls, ceilings and water. The table judges the
      footing.
    system:
      discipline: telekinesis
      level: 1
      commit: held
      action: turn
      affects: self
      deals: nothing

  - key: air-bubble
    name: Air Bubble
    type: technique
    icon: bubble-field
    text: >-
      While you hold the Effort, a skin of force keeps in air and warmth as a vacuum suit does. For Effort committed
      for the scene instead, it covers up to six allies too. The table judges what it keeps out, and tracks the wider
      use.
    system:
      discipline: telekinesis
      level: 1
      commit: held
      action: instant
      affects: self
      deals: nothing

  - key: force-arms
    name: Force Arms
    type: technique
    icon: energy-sword
    text: >-
      While you hold the Effort, you have armour and a weapon made of force. Your base AC is 15 plus your Telekinesis
      level, which is applied for you. The weapon acts as a TL4 rifle or melee weapon, using Telekinesis as its skill
      and the best of your DEX, WIS and CON DMs; the table works out those attacks.
    system:
      discipline: telekinesis
      level: 1
      commit: held
      action: turn
      affects: self
      deals: nothing
      perks:
        - { level: 0, kind: baseAc, value: 15, plus: skill, skill: all }

  - key: stop-blow
    name: Stop Blow
    type: technique
    icon: shield-impact
    text: >-
      One physical hit on you stops short and deals nothing. You can do this once a day, which is counted for you. The
      table leaves the damage unapplied, or undoes it.
    system:
      uses: { per: day }
      discipline: telekinesis
      level: 2
      commit: day
      action: instant
      affects: self
      deals: nothing

  - key: slick-ground
    name: Slick Ground
    type: technique
    icon: falling
    text: >-
      A patch of ground up to 10 m across loses its grip. Everyone you choose on it makes an Evasion save or falls
      prone. The table judges who is on the patch.
    system:
      discipline: telekinesis
      level: 2
      commit: scene
      action: main
      affects: target
      deals: nothing
      save: evasion
      saveEffect: negates
      status: prone

  - key: effortless-lifting
    name: Effortless Lifting
    type: technique
    icon: weight-lifting-up
    text: >-
      @Link[techniques/move-object] no longer commits Effort.
    system:
      discipline: telekinesis
      level: 2
      commit: none
      action: passive
      affects: self
      deals: nothing
      coreCommit: none

  - key: heat-and-cold
    name: Heat and Cold
    type: technique
    icon: thermometer-hot
    text: >-
      You heat or chill a lifeless object enough to light, melt or freeze it. A machine takes 1d12 for each level of
      Telekinesis, and armour counts as it does against small arms. It does not work on living bodies; the table
      judges what happens to other things.
    system:
      discipline: telekinesis
      level: 2
      commit: scene
      action: main
      affects: target
      deals: damage
      dice: ",1d12,2d12,3d12,4d12"
      weaponClass: smallArms

  - key: turn-attack
    name: Turn Attack
    type: technique
    icon: shield-reflect
    text: >-
      When a physical attack misses you, you send it back. Its maker rolls it twice against their own AC, and is hit
      if either roll succeeds. The table makes those rolls.
    system:
      discipline: telekinesis
      level: 3
      commit: scene
      action: instant
      affects: target
      deals: nothing

  - key: force-structure
    name: Force Structure
    type: technique
    icon: cube
    text: >-
      You form a wall, a ramp, a bridge or any other solid shape that fits in a 3 m cube. It has AC 15 and 20 HP, and
      lasts until the scene ends. The table keeps track of it.
    system:
      discipline: telekinesis
      level: 3
      commit: scene
      action: turn
      affects: self
      deals: nothing

  - key: battering-ram
    name: Battering Ram
    type: technique
    icon: siege-ram
    text: >-
      You gather force against a target that you can see. Next round it takes 5d12, as from a TL4 Heavy weapon,
      provided that it has not moved. The table waits until then to apply the damage.
    system:
      discipline: telekinesis
      level: 3
      commit: scene
      action: main
      affects: target
      deals: damage
      dice: 5d12
      weaponClass: heavyTl4

  - key: puppet
    name: Puppet
    type: technique
    icon: puppet
    text: >-
      Someone you can see makes a Mental save, or you control their limbs until the scene ends. Their mind stays their
      own. The table judges what the body can be made to do.
    system:
      discipline: telekinesis
      level: 4
      commit: day
      action: main
      affects: target
      deals: nothing
      save: mental
      saveEffect: negates

  - key: flight
    name: Flight
    type: technique
    icon: wingfoot
    text: >-
      While you hold the Effort, you and up to six allies near you fly at twice your usual speed. The table judges the
      movement.
    system:
      discipline: telekinesis
      level: 4
      commit: held
      action: instant
      affects: self
      deals: nothing
