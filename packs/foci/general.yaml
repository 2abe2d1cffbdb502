folder: General
entries:
  - key: ace-pilot
    name: Ace Pilot
    type: focus
    icon: jet-fighter
    text: Anything with controls does a little more for you than its makers intended.
    system:
      level: 1
      combat: false
      openTo: anyone
      bonusSkill: pilot
      first:
        automated: On Pilot throws, roll 3d6 and keep the best two.
        judged: A minute at the controls is enough to learn an unfamiliar craft.
      second:
        automated: Add 1 to Pilot throws. The sheet counts the daily use.
        judged: >-
          Once a day, turn a crash of the craft you are steering into a rough stop that everyone aboard survives.
      perks:
        - { level: 1, kind: skillDice, value: 1, skill: pilot }
        - { level: 2, kind: skillBonus, value: 1, skill: pilot }
      uses: { per: day }
      usesFrom: 2

  - key: alert
    name: Alert
    type: focus
    icon: hunter-eyes
    text: You notice trouble a moment before it starts.
    system:
      level: 1
      combat: false
      openTo: anyone
      bonusSkill: notice
      first:
        automated: For initiative, roll 2d8 and keep the better. You cannot be the victim of an execution.
        judged: You cannot be surprised.
      second:
        automated: >-
          You act first: 100 is added to your initiative, so only someone with the same edge can beat you.
        judged: ""
      perks:
        - { level: 1, kind: initiativeDice, value: 1 }
        - { level: 2, kind: initiative, value: 100 }
        - { level: 1, kind: executionImmune }

  - key: authority
    name: Authority
    type: focus
    icon: rank-3
    text: People tend to do as you say, and wonder why afterwards.
    system:
      level: 1
      combat: false
      openTo: anyone
      bonusSkill: lead
      first:
        automated: The sheet counts the daily use.
        judged: >-
          Once a day, give an order to an NPC who is not hostile and throw Lead+CHA against 8 plus their morale DM. On
          a success they obey, unless it would plainly harm them.
      second:
        automated: ""
        judged: NPCs under your command add your Lead level to their morale rolls and attacks, and 1 to their throws.
      uses: { per: day }
      usesFrom: 1

  - key: diplomat
    name: Diplomat
    type: focus
    icon: shaking-hands
    text: You find the words that let both sides agree.
    system:
      level: 1
      combat: false
      openTo: anyone
      bonusSkill: talk
      first:
        automated: ""
        judged: >-
          You speak the region's common languages and pick up another in a week. When you negotiate, reroll any die
          that shows a 1.
      second:
        automated: ""
        judged: Once a game session, talk with someone and improve their reaction by one step.

  - key: healer
    name: Healer
    type: focus
    icon: medical-pack
    text: You keep people alive with whatever is to hand, under fire if need be.
    system:
      level: 1
      combat: false
      openTo: anyone
      bonusSkill: heal
      first:
        automated: On Heal throws, roll 3d6 and keep the best two.
        judged: Once a round, you can try to stabilise someone next to you without an action.
      second:
        automated: ""
        judged: >-
          Stims and other medical devices heal twice as much when you apply them. Once a day for each patient, your
          care restores 1d6 plus your Heal level in hit points.
      perks:
        - { level: 1, kind: skillDice, value: 1, skill: heal }

  - key: lucky
    name: Lucky
    type: focus
    icon: clover
    text: The beam falls beside you, and the bad oyster goes to someone else.
    system:
      level: 1
      combat: false
      openTo: anyone
      bonusSkill: ""
      first:
        automated: Add 1 to all your saves.
        judged: ""
      second:
        automated: Add 1 more to all your saves, for 2 in all. The sheet counts the daily use.
        judged: Once a day, reroll a failed save and keep the new result.
      perks:
        - { level: 1, kind: saves, value: 1 }
        - { level: 2, kind: saves, value: 1 }
      uses: { per: day }
      usesFrom: 2

  - key: mechanic
    name: Mechanic
    type: focus
    icon: monkey-wrench
    text: You can hear what is wrong with a machine, and mend it with parts meant for something else.
    system:
      level: 1
      combat: false
      openTo: anyone
      bonusSkill: fix
      first:
        automated: Add 1 to Fix throws.
        judged: Scrap and a pocket tool serve you as well as a toolkit does.
      second:
        automated: On Fix throws, roll 3d6 and keep the best two. The sheet counts the daily use.
        judged: Once a day, a main action gets a broken device or a wrecked vehicle working until the scene ends.
      perks:
        - { level: 1, kind: skillBonus, value: 1, skill: fix }
        - { level: 2, kind: skillDice, value: 1, skill: fix }
      uses: { per: day }
      usesFrom: 2

  - key: retinue
    name: Retinue
    type: focus
    icon: three-friends
    text: You attract loyal people who are glad to travel with you.
    system:
      level: 1
      combat: false
      openTo: anyone
      bonusSkill: lead
      first:
        automated: ""
        judged: >-
          You have one follower for every three levels, rounded up. They work, carry and keep watch, but fight only to
          save their own lives.
      second:
        automated: ""
        judged: Your followers fight for you. The GM gives them the numbers of trained guards.

  - key: special-gift
    name: Special Gift
    type: focus
    icon: star-swirl
    text: You have an ability that no other focus covers, such as an alien sense or an experimental implant.
    system:
      level: 1
      combat: false
      openTo: anyone
      bonusSkill: ""
      first:
        automated: ""
        judged: >-
          Agree with the GM what the gift does. It should be worth about one level of another focus. Add perks to this
          item for any part that is a number.
      second:
        automated: ""
        judged: Agree with the GM how the gift grows stronger, or what second use it gains.

  - key: specialist
    name: Specialist
    type: focus
    icon: diploma
    text: >-
      You are known for one skill, which is neither a combat skill nor a discipline. You may take this focus again for
      another.
    system:
      repeatable: true
      level: 1
      combat: false
      openTo: anyone
      bonusSkill: nonCombat
      first:
        automated: On throws with the chosen skill, roll 3d6 and keep the best two.
        judged: ""
      second:
        automated: On throws with the chosen skill, roll 4d6 and keep the best two.
        judged: ""
      perks:
        - { level: 1, kind: skillDice, value: 1, skill: own }
        - { level: 2, kind: skillDice, value: 1, skill: own }

  - key: wanderer
    name: Wanderer
    type: focus
    icon: compass
    text: You have crossed many borders, few of them with a ticket.
    system:
      level: 1
      combat: false
      openTo: anyone
      bonusSkill: survive
      first:
        automated: ""
        judged: >-
          You can make yourself understood in the region's common languages. Wherever ordinary traffic runs, you can
          find free passage for yourself and a few companions.
      second:
        automated: ""
        judged: In 1d6 hours you can forge travel papers that pass a routine inspection.

  - key: well-connected
    name: Well Connected
    type: focus
    icon: conversation
    text: Wherever you stop, you soon know someone useful.
    system:
      level: 1
      combat: false
      openTo: anyone
      bonusSkill: connect
      first:
        automated: ""
        judged: After a week in a place you have contacts there, who will do you one modest favour a day.
      second:
        automated: ""
        judged: Once a game session, you run into an acquaintance who is willing to help. The GM decides who it is.
