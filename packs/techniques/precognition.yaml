folder: Precognition
entries:
  - key: foresight
    name: Foresight
    type: technique
    icon: crystal-ball
    text: >-
      Ask about something that you mean to do, and glimpse how it is likely to turn out. At Precognition 0 to 4 you
      see up to a minute, a day, a week, three months or a year ahead. The GM describes the vision.
    system:
      discipline: precognition
      level: 0
      commit: day
      action: main
      affects: self
      deals: nothing

  - key: a-step-ahead
    name: A Step Ahead
    type: technique
    icon: sprint
    text: >-
      Use this before initiative is rolled, and you act first. While the Effort is committed, 100 is added to your
      initiative for you, so only someone with the same edge can beat you.
    system:
      discipline: precognition
      level: 1
      commit: scene
      action: instant
      affects: self
      deals: nothing
      perks:
        - { level: 0, kind: initiative, value: 100 }

  - key: packed-for-this
    name: Packed for This
    type: technique
    icon: knapsack
    text: >-
      You had a feeling that you would need a certain item, and here it is. The GM judges whether you could have
      obtained and carried it.
    system:
      discipline: precognition
      level: 1
      commit: day
      action: instant
      affects: self
      deals: nothing

  - key: danger-sense
    name: Danger Sense
    type: technique
    icon: hazard-sign
    text: >-
      Just before you walk into a trap or an ambush, you know it and have time to stop. The warning comes unasked if
      you have Effort to commit; the GM tells you when.
    system:
      discipline: precognition
      level: 1
      commit: day
      action: instant
      affects: self
      deals: nothing

  - key: second-chance
    name: Second Chance
    type: technique
    icon: rolling-dices
    text: >-
      You or an ally you can see rerolls a failed attack, save or throw. Each person can gain from this once a day;
      the table keeps count.
    system:
      discipline: precognition
      level: 2
      commit: day
      action: instant
      affects: target
      deals: nothing

  - key: foreseen-blow
    name: Foreseen Blow
    type: technique
    icon: dodging
    text: >-
      An attacker who has hit you must roll the attack again. If the new roll also hits, it deals maximum damage. The
      table applies the result.
    system:
      discipline: precognition
      level: 2
      commit: day
      action: instant
      affects: self
      deals: nothing

  - key: false-start
    name: False Start
    type: technique
    icon: backward-time
    text: >-
      The round just played was only a vision. Play it again from its start, with you alone knowing what might have
      happened. You can do this once a day, which is counted for you. The table undoes the round, except for this use
      and its Effort.
    system:
      uses: { per: day }
      discipline: precognition
      level: 3
      commit: day
      action: instant
      affects: self
      deals: nothing

  - key: ill-luck
    name: Ill Luck
    type: technique
    icon: dice-six-faces-one
    text: >-
      Someone you can see makes every roll twice and keeps the worse, until the scene ends. They may try a Mental save
      each round to shake it off. The table makes the second rolls and the later saves.
    system:
      discipline: precognition
      level: 3
      commit: scene
      action: main
      affects: target
      deals: nothing
      save: mental
      saveEffect: negates

  - key: chosen-chance
    name: Chosen Chance
    type: technique
    icon: coinflip
    text: >-
      Name the result of a simple chance event that you can see, such as the turn of a card or which lift arrives
      first. It happens that way. The GM judges what is truly left to chance.
    system:
      discipline: precognition
      level: 3
      commit: scene
      action: main
      affects: self
      deals: nothing

  - key: narrow-escape
    name: Narrow Escape
    type: technique
    icon: exit-door
    text: >-
      When you would die, some accident saves you instead. This happens unasked if you have Effort to commit, at most
      once a week. The GM decides how you survive, and in what state.
    system:
      discipline: precognition
      level: 4
      commit: day
      action: instant
      affects: self
      deals: nothing

  - key: fixed-future
    name: Fixed Future
    type: technique
    icon: sands-of-time
    text: >-
      Predict one thing that will happen to you. If you hold the Effort until then, events arrange themselves to make
      it true. You can do this once a month. The GM judges whether the prediction is possible and how it comes about.
    system:
      discipline: precognition
      level: 4
      commit: held
      action: main
      affects: self
      deals: nothing
