folder: Teleportation
entries:
  - key: teleport
    name: Teleport
    type: technique
    icon: teleport
    text: >-
      You jump, with what you carry, to a place that you can see or have been. At Teleportation 0 to 4 the range is 10
      m, 100 m, 10 km, 1,000 km or anywhere on the planet. The table judges the distance and moves your token.
    system:
      discipline: teleportation
      level: 0
      commit: scene
      action: main
      affects: self
      deals: nothing

  - key: short-hop
    name: Short Hop
    type: technique
    icon: jump-across
    text: >-
      You can use @Link[techniques/teleport] as your move instead of your main action, and a jump of 10 m or less
      needs no Effort. The table judges the distance and waives the Effort.
    system:
      needsCore: true
      discipline: teleportation
      level: 1
      commit: none
      action: passive
      affects: self
      deals: nothing

  - key: sense-space
    name: Sense Space
    type: technique
    icon: radar-sweep
    text: >-
      While you hold the Effort, you feel the shape and position of everything within 100 m, in every direction and
      even in the dark. The GM describes it.
    system:
      discipline: teleportation
      level: 1
      commit: held
      action: turn
      affects: self
      deals: nothing

  - key: passengers
    name: Passengers
    type: technique
    icon: backup
    text: >-
      Use this with @Link[techniques/teleport], on top of its cost. For each level of Teleportation you take along
      three willing people or 200 kg of goods. The table judges the load.
    system:
      discipline: teleportation
      level: 2
      commit: day
      action: instant
      affects: self
      deals: nothing

  - key: look-ahead
    name: Look Ahead
    type: technique
    icon: spyglass
    text: >-
      You see a place that you could reach with @Link[techniques/teleport], as if you stood there. The GM describes
      it.
    system:
      discipline: teleportation
      level: 2
      commit: day
      action: main
      affects: self
      deals: nothing

  - key: marker
    name: Marker
    type: technique
    icon: position-marker
    text: >-
      You can mark one object or willing person at a time. Within the range of @Link[techniques/teleport] you know
      where the mark is, and can jump to its side. The table keeps track of the mark.
    system:
      discipline: teleportation
      level: 2
      commit: none
      action: passive
      affects: self
      deals: nothing

  - key: effortless-teleport
    name: Effortless Teleport
    type: technique
    icon: portal
    text: >-
      @Link[techniques/teleport] no longer commits Effort. Techniques that add to it cost the same as before.
    system:
      discipline: teleportation
      level: 3
      commit: none
      action: passive
      affects: self
      deals: nothing
      coreCommit: none

  - key: second-jump
    name: Second Jump
    type: technique
    icon: double-ringed-orb
    text: >-
      Use this with @Link[techniques/teleport], on top of its cost, to jump again later in the same round: in, for
      example, and out again after acting. The table moves your token.
    system:
      discipline: teleportation
      level: 3
      commit: day
      action: instant
      affects: self
      deals: nothing

  - key: flicker
    name: Flicker
    type: technique
    icon: shadow-follower
    text: >-
      While you hold the Effort, constant tiny jumps make your AC a flat 20, unless it is already better. That is
      applied for you. Once a day you can also commit one Effort for the day to cancel a hit on you; the table keeps
      track of that.
    system:
      discipline: teleportation
      level: 3
      commit: held
      action: turn
      affects: self
      deals: nothing
      perks:
        - { level: 0, kind: fixedAc, value: 20 }

  - key: blind-jump
    name: Blind Jump
    type: technique
    icon: magic-portal
    text: >-
      Use this with @Link[techniques/teleport], on top of its cost, to arrive inside a building or ship that you can
      see but have never entered. The GM picks a clear space for you.
    system:
      discipline: teleportation
      level: 4
      commit: day
      action: instant
      affects: self
      deals: nothing

  - key: banish
    name: Banish
    type: technique
    icon: telefrag
    text: >-
      You touch an unwilling person and send them anywhere that you could safely go with @Link[techniques/teleport],
      paying its cost as well. They resist with a Mental save at minus your Teleportation level. The table judges the
      touch and the destination.
    system:
      discipline: teleportation
      level: 4
      commit: day
      action: main
      affects: target
      deals: nothing
      save: mental
      saveEffect: negates
      hardSave: true
