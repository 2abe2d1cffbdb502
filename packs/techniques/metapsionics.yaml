folder: Metapsionics
entries:
  - key: psychic-sense
    name: Psychic Sense
    type: technique
    icon: third-eye
    text: >-
      You sense psychic powers in use nearby, and save against them at +2. At Metapsionics 1 your maximum Effort rises
      by 1. At 2 you know a psychic on sight, and the save bonus is +3. At 3 your maximum Effort rises by 1 more. At 4
      you may take 10 damage instead of rolling when you torch. The Effort is added for you; the table applies the
      rest.
    system:
      discipline: metapsionics
      level: 0
      commit: none
      action: passive
      affects: self
      deals: nothing
      perks:
        - { level: 1, kind: effort, value: 1 }
        - { level: 3, kind: effort, value: 1 }

  - key: hide-talent
    name: Hide Talent
    type: technique
    icon: hood
    text: >-
      While you hold the Effort, powers and instruments that detect psychics show you as an ordinary person. The GM
      judges whether a stronger metapsychic sees through it.
    system:
      discipline: metapsionics
      level: 1
      commit: held
      action: instant
      affects: self
      deals: nothing

  - key: borrow-senses
    name: Borrow Senses
    type: technique
    icon: eye-target
    text: >-
      When you sense someone using a psychic power, you see and hear what they do for one round. The GM describes it.
    system:
      needsCore: true
      discipline: metapsionics
      level: 1
      commit: scene
      action: instant
      affects: target
      deals: nothing

  - key: reach-machines
    name: Reach Machines
    type: technique
    icon: artificial-intelligence
    text: >-
      Your techniques work on thinking machines as they do on living people. You need Program or Fix at level 0 or
      better. The GM judges which machines have enough of a mind.
    system:
      needsCore: true
      discipline: metapsionics
      level: 1
      commit: none
      action: passive
      affects: self
      deals: nothing

  - key: open-door
    name: Open Door
    type: technique
    icon: wolf-trap
    text: >-
      Choose to fail your save against a psychic power. While you hold the Effort, its user gets no save against the
      next technique that you use on them. The table skips both saves.
    system:
      discipline: metapsionics
      level: 2
      commit: held
      action: instant
      affects: self
      deals: nothing

  - key: cancel-power
    name: Cancel Power
    type: technique
    icon: cancel
    text: >-
      A psychic power that you sense being used fails, unless its user also commits one Effort for the day. The table
      settles the exchange.
    system:
      discipline: metapsionics
      level: 2
      commit: day
      action: instant
      affects: target
      deals: nothing

  - key: stored-power
    name: Stored Power
    type: technique
    icon: battery-pack
    text: >-
      Pay for another technique now, and this on top, without letting it take effect. Later that day you can set it
      off instantly. You can store one at a time; the table keeps track of which.
    system:
      discipline: metapsionics
      level: 2
      commit: day
      action: instant
      affects: self
      deals: nothing

  - key: shared-training
    name: Shared Training
    type: technique
    icon: hive-mind
    text: >-
      While you hold the Effort, you and the willing psychics near you can use each other's techniques. Each round in
      which anyone does so, you commit one more Effort for the scene. The table keeps track of the borrowed techniques
      and the extra Effort.
    system:
      discipline: metapsionics
      level: 3
      commit: held
      action: turn
      affects: target
      deals: nothing

  - key: backlash
    name: Backlash
    type: technique
    icon: brain-freeze
    text: >-
      A psychic you can see within 200 m takes 1d8 for each level of your Metapsionics every time they commit Effort.
      A Mental save, tried once a round, ends it; so does the end of the scene. The table applies the damage only when
      the victim commits Effort.
    system:
      discipline: metapsionics
      level: 3
      commit: scene
      action: main
      affects: target
      deals: damage
      dice: ",1d8,2d8,3d8,4d8"
      weaponClass: ""
      save: mental
      saveEffect: negates

  - key: teacher
    name: Teacher
    type: technique
    icon: teacher
    text: >-
      You can train someone with an untaught gift to use it safely, as a psychic. The GM judges who has the gift and
      how long the lessons take.
    system:
      discipline: metapsionics
      level: 3
      commit: none
      action: passive
      affects: self
      deals: nothing

  - key: overpower
    name: Overpower
    type: technique
    icon: psychic-waves
    text: >-
      Use this with a technique that allows a save, on top of its cost. The target saves at minus your Metapsionics
      level; the table adds that to the roll.
    system:
      discipline: metapsionics
      level: 3
      commit: day
      action: instant
      affects: target
      deals: nothing

  - key: second-nature
    name: Second Nature
    type: technique
    icon: infinity
    text: >-
      Choose one technique that you know. It no longer commits Effort: open your copy of it and set its commitment to
      none. The GM judges any choice that would then be in force all the time.
    system:
      discipline: metapsionics
      level: 4
      commit: none
      action: passive
      affects: self
      deals: nothing

  - key: closed-mind
    name: Closed Mind
    type: technique
    icon: magic-shield
    text: >-
      Choose one discipline. Its techniques cannot affect you unless you allow it. For one Effort, committed for the
      day, you can extend this to nearby allies for a scene. The table applies the immunity and keeps track of that
      Effort.
    system:
      discipline: metapsionics
      level: 4
      commit: none
      action: passive
      affects: self
      deals: nothing
