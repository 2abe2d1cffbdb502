folder: Telepathy
entries:
  - key: read-mind
    name: Read Mind
    type: technique
    icon: telepathy
    text: >-
      You touch the mind of someone you can see. At Telepathy 0 you feel their emotions. At 1 you understand them in
      any language. At 2 you hear surface thoughts, at 3 you draw out the answer to one question, and at 4 all that
      they know of one topic. A Mental save stops the readings of level 2 and above, but not the lesser ones. The GM
      says what you learn.
    system:
      discipline: telepathy
      level: 0
      commit: day
      action: main
      affects: target
      deals: nothing
      save: mental
      saveEffect: negates
      saveFrom: 2

  - key: light-touch
    name: Light Touch
    type: technique
    icon: feather
    text: >-
      @Link[techniques/read-mind] commits its Effort for the scene instead of the day.
    system:
      needsCore: true
      discipline: telepathy
      level: 1
      commit: none
      action: passive
      affects: self
      deals: nothing
      coreCommit: scene

  - key: silent-speech
    name: Silent Speech
    type: technique
    icon: talk
    text: >-
      While you are in contact through @Link[techniques/read-mind], you and the other person can send each other words
      and pictures. The table plays out the conversation.
    system:
      needsCore: true
      discipline: telepathy
      level: 1
      commit: none
      action: passive
      affects: self
      deals: nothing

  - key: distant-contact
    name: Distant Contact
    type: technique
    icon: radar-dish
    text: >-
      @Link[techniques/read-mind] reaches anyone you have used it on before, seen or not: within 100 km at Telepathy
      2, within 1,000 km at 3, and anywhere on the planet at 4. The GM judges the distance.
    system:
      discipline: telepathy
      level: 2
      commit: none
      action: passive
      affects: self
      deals: nothing

  - key: blind-spot
    name: Blind Spot
    type: technique
    icon: blindfold
    text: >-
      Name one idea, such as raising the alarm or looking behind the crates. Unless the target makes a Mental save, it
      does not occur to them for the rest of the scene. The GM judges what they do instead.
    system:
      discipline: telepathy
      level: 2
      commit: scene
      action: main
      affects: target
      deals: nothing
      save: mental
      saveEffect: negates

  - key: impulse
    name: Impulse
    type: technique
    icon: convince
    text: >-
      Unless the target makes a Mental save, they carry out one brief act of your choosing before they can think
      better of it. The GM judges what can be done on impulse.
    system:
      discipline: telepathy
      level: 3
      commit: day
      action: main
      affects: target
      deals: nothing
      save: mental
      saveEffect: negates

  - key: stun-mind
    name: Stun Mind
    type: technique
    icon: knocked-out-stars
    text: >-
      You flood a mind with noise, dealing 6d6, or 9d6 at Telepathy 4. A Mental save halves it, and armour is no help.
      At 0 HP the target is knocked out, not killed.
    system:
      discipline: telepathy
      level: 3
      commit: day
      action: main
      affects: target
      deals: damage
      dice: ",,,6d6,9d6"
      weaponClass: ""
      nonLethal: true
      save: mental
      saveEffect: halves

  - key: alter-memory
    name: Alter Memory
    type: technique
    icon: brain-dump
    text: >-
      Unless the target makes a Mental save, you erase, rewrite or invent up to a day of their memories. The GM judges
      whether later evidence makes them doubt it.
    system:
      discipline: telepathy
      level: 4
      commit: day
      action: main
      affects: target
      deals: nothing
      save: mental
      saveEffect: negates

  - key: battle-link
    name: Battle Link
    type: technique
    icon: team-idea
    text: >-
      You can join up to six willing allies in one contact through @Link[techniques/read-mind]. All act on the best
      initiative among them, and each round one of them takes an extra turn. The table arranges the turn order.
    system:
      discipline: telepathy
      level: 4
      commit: none
      action: passive
      affects: self
      deals: nothing
