folder: Rogue Machines
entries:
  - key: tinker-drone
    name: Tinker Drone
    type: npc
    icon: spider-bot
    text: >-
      A repair unit that scuttles behind bigger machines and keeps them fighting. Left alone, it takes the crew's gear
      apart for spares. It will follow anyone who offers it something broken.
    system:
      hitDice: 2
      rollsHp: true
      hp: { max: 9 }
      baseAc: 15
      attackBonus: 2
      damageBonus: 0
      attacks: 1
      skillDm: 2
      goodAt: [fix, notice, program, sneak]
      saveBonus: 1
      moraleDm: -1
      move: 15
    items:
      - key: welding-torch
        name: Welding Torch
        type: weapon
        icon: laser-sparks
        text: A short blue flame on a jointed arm.
        system:
          damage: 1d6
          skill: stab
          ammo: { kind: none }
          tl: 4
          natural: true
          price: 0
          encumbrance: 0
      - key: field-repair
        name: Field Repair
        type: ability
        icon: auto-repair
        text: It patches up a robot next to it, or itself. It can do nothing for one that has reached 0 HP.
        system:
          action: main
          uses: { per: scene, max: 3 }
          deals: healing
          dice: 2d6
      - key: strip-for-parts
        name: Strip for Parts
        type: ability
        icon: screwdriver
        text: >-
          Someone next to it saves, or it unscrews the sights, grip or balance weight of their weapon. A main action
          and a Fix throw end the effect.
        system:
          action: main
          bonus: attack
          bonusValue: -2
          lasts: scene
          save: evasion
          saveEffect: negates

  - key: doorknocker
    name: Doorknocker
    type: npc
    icon: mono-wheel-robot
    text: >-
      A rolling breaching charge that has mistaken something of the crew's for a door. It asks everyone to stand clear,
      counts down aloud and follows its target. It can be led to a better door.
    system:
      hitDice: 3
      rollsHp: true
      hp: { max: 13 }
      baseAc: 16
      attackBonus: 2
      damageBonus: 0
      attacks: 1
      skillDm: 1
      goodAt: [exert, notice]
      saveBonus: 1
      moraleDm: 4
      move: 10
    items:
      - key: ramming-plate
        name: Ramming Plate
        type: weapon
        icon: siege-ram
        text: It knocks three times before it tries anything louder.
        system:
          damage: 1d6
          skill: stab
          ammo: { kind: none }
          tl: 4
          natural: true
          price: 0
          encumbrance: 0
      - key: countdown
        name: Countdown
        type: ability
        icon: time-bomb
        text: >-
          It closes its shell and starts to count. When the effect runs out, use Detonate. Before then, someone next to
          it can disarm it with a main action and a Fix or Program throw against 10.
        system:
          action: turn
          affects: self
          uses: { per: day }
          bonus: ac
          bonusValue: 2
          lasts: rounds
          rounds: 4
      - key: detonate
        name: Detonate
        type: ability
        icon: mine-explosion
        text: >-
          It destroys itself with the force of a TL4 Heavy weapon, and everyone within 5 m saves for half damage. If it
          is brought to 0 HP first, it does not go off.
        system:
          action: instant
          uses: { per: day }
          deals: damage
          dice: 3d10
          weaponClass: heavyTl4
          save: evasion
          saveEffect: halves

  - key: the-concierge
    name: The Concierge
    type: npc
    unique: true
    icon: android-mask
    text: >-
      The android host of an empty hotel, liner or station, which will not lose its last guests. It is all kindness
      until someone tries to leave, and then it parts them with doors and puts them to bed. It must stop to take down
      any formal complaint.
    system:
      hitDice: 7
      rollsHp: false
      hp: { max: 31 }
      baseAc: 15
      attackBonus: 7
      damageBonus: 0
      attacks: 2
      skillDm: 3
      goodAt: [administer, heal, notice, program, talk]
      saveBonus: 3
      moraleDm: 4
      move: 10
    items:
      - key: white-gloves
        name: White Gloves
        type: weapon
        icon: gloves
        text: Padded hands with a sedative needle in each finger.
        system:
          damage: 1d10
          skill: stab
          ammo: { kind: none }
          tl: 4
          natural: true
          price: 0
          encumbrance: 0
          traits: [nonLethal]
          shock: { damage: 2, ac: 15 }
      - key: mind-the-doors
        name: Mind the Doors
        type: ability
        icon: closed-doors
        text: >-
          Once a round it slams and locks any door in the building. Anyone in the doorway saves or is struck. An Exert
          or Program throw opens it again.
        system:
          action: turn
          deals: damage
          dice: 1d6
          weaponClass: smallArms
          nonLethal: true
          save: evasion
          saveEffect: negates
      - key: lights-out
        name: Lights Out
        type: ability
        icon: light-bulb
        text: >-
          It wishes everyone a good night, and the room goes black. Target all who have no lamp and cannot see in the
          dark.
        system:
          action: turn
          uses: { per: scene }
          status: blind
          lasts: rounds
          rounds: 2
      - key: evening-air
        name: Evening Air
        type: ability
        icon: sleepy
        text: >-
          Sweet gas flows from the vents. Everyone in the room without a mask or a sealed suit saves for half damage.
          Those who drop wake in a locked suite.
        system:
          action: main
          uses: { per: day, max: 2 }
          deals: damage
          dice: 2d6
          weaponClass: ""
          nonLethal: true
          save: physical
          saveEffect: halves

  - key: old-ninety
    name: Old Ninety
    type: npc
    unique: true
    icon: missile-mech
    text: >-
      A siege walker that still holds a crossing in a war that ended long ago. It marks a target, shells it on the next
      turn and must vent on the turn after. It would stand down for an officer of its own side, or a good likeness of
      one.
    system:
      hitDice: 12
      rollsHp: false
      hp: { max: 54 }
      baseAc: 20
      attackBonus: 10
      damageBonus: 0
      attacks: 2
      skillDm: 3
      goodAt: [exert, notice, shoot]
      saveBonus: 6
      moraleDm: 4
      initiativeDm: -2
      move: 5
    items:
      - key: worn-autocannon
        name: Worn Autocannon
        type: weapon
        icon: chaingun
        text: It has fired so many rounds that the barrel is almost smooth.
        system:
          damage: 2d8
          skill: shoot
          ammo: { kind: none }
          tl: 3
          natural: true
          price: 0
          encumbrance: 0
          range: { normal: 200, max: 600 }
          traits: [heavy]
      - key: iron-foot
        name: Iron Foot
        type: weapon
        icon: robot-leg
        text: It is as wide as a door, and has moss on it.
        system:
          damage: 2d10
          skill: stab
          ammo: { kind: none }
          tl: 3
          natural: true
          price: 0
          encumbrance: 0
      - key: ranging-flare
        name: Ranging Flare
        type: ability
        icon: flying-target
        text: >-
          It drops a red flare on a point between 20 m and 2 km away. Mark the spot, and let everyone see it. The shell
          lands there on its next turn.
        system:
          action: turn
      - key: siege-shell
        name: Siege Shell
        type: ability
        icon: mortar
        text: The shell falls on last turn's flare, as a TL4 Heavy weapon. Everyone within 10 m saves for half damage.
        system:
          action: main
          uses: { per: day, max: 4 }
          deals: damage
          dice: 5d10
          weaponClass: heavyTl4
          save: evasion
          saveEffect: halves
      - key: vent-heat
        name: Vent Heat
        type: ability
        icon: steam-blast
        text: On the turn after each shell, it must open its armour to cool. This is the time to hit it.
        system:
          action: main
          affects: self
          bonus: ac
          bonusValue: -6
          lasts: rounds
          rounds: 2
