folder: Explosives
entries:
  - key: grenade
    name: Grenade
    type: weapon
    icon: grenade
    text: >-
      A fragmentation bomb, used up when thrown. Its blast reaches everyone within 5 m of the target. People count as
      AC 10 against it, and may make an Evasion save for half damage.
    system:
      damage: 2d6
      skill: shoot
      range: { normal: 10, max: 30 }
      traits: [blast]
      blastRadius: 5
      ammo: { kind: none, magazine: 1 }
      tl: 3
      price: 25
      encumbrance: 1

  - key: demolition-charge
    name: Demolition Charge
    type: weapon
    icon: dynamite
    text: >-
      A shaped charge for breaching walls and hulls, good for one use. Against armour it counts as a TL4 Heavy weapon.
      Its blast reaches everyone within 10 m of the target. People count as AC 10 against it, and may make an Evasion
      save for half damage.
    system:
      damage: 3d10
      skill: shoot
      range: { normal: 20, max: 40 }
      traits: [heavy, demolition, blast]
      blastRadius: 10
      ammo: { kind: none, magazine: 1 }
      tl: 3
      price: 250
      encumbrance: 1

  - key: smoke-grenade
    name: Smoke Grenade
    type: weapon
    icon: smoke-bomb
    text: >-
      A canister of glittering smoke, used up when thrown. It does no damage, and reaches everyone within 5 m of the
      target. People count as AC 10 against it. Everyone whom it hits is in anti-laser particulates until the scene
      ends: lasers fired by them or at them take -4 and have half the range.
    system:
      damage: "0"
      skill: shoot
      range: { normal: 10, max: 30 }
      traits: [blast]
      blastRadius: 5
      status: particulates
      ammo: { kind: none, magazine: 1 }
      tl: 3
      price: 15
      encumbrance: 1
