# Places are [column, row, width, height] and squares are [column, row]. A square is 2 m.
# A door or a window is the two ends of one square's side.
entries:
  - key: maps
    name: Maps
    icon: treasure-map
    text: >-
      Pad Nine, for the first scenario, and the decks of a free merchant and a raider. **Board**, on a ship that has
      been stopped, sets a deck up with everyone aboard.
    maps:
      - key: pad-nine
        name: Pad Nine
        size: [18, 15]
        outdoors: true
        areas:
          - { name: Pad Nine, at: [0, 8, 5, 5], round: true }
          - { name: Port road, at: [13, 0, 2, 15] }
          - { name: Storm drain, at: [0, 0, 3, 2], icon: waves }
          - { name: Fuel hoses, at: [5, 0, 6, 1] }
        rooms:
          - { name: Customs shed, at: [6, 11, 5, 3], icon: cage }
        doors: [[7, 11, 8, 11]]
        windows: [[9, 11, 10, 11]]
        props:
          wooden-crate: [[4, 3], [4, 4], [4, 6], [5, 6], [6, 13], [10, 13]]
          oil-drum: [[5, 9], [11, 1], [16, 12]]
          crane: [[7, 8]]
          street-light: [[8, 2], [12, 9], [16, 4]]
      - key: merchant-deck
        name: Free merchant
        size: [20, 11]
        rooms:
          - { name: Drive, at: [1, 3, 3, 5], icon: rocket-thruster }
          - { name: Hold, at: [4, 2, 6, 7], icon: cargo-crate }
          - { at: [10, 5, 6, 1] }
          - { name: Lock, at: [10, 6, 2, 4], icon: closed-doors }
          - { name: Galley, at: [12, 6, 4, 3], icon: cooking-pot }
          - { name: Turret, at: [10, 2, 2, 3], icon: laser-turret }
          - { name: Cabin, at: [12, 2, 2, 3], icon: bed }
          - { name: Cabin, at: [14, 2, 2, 3], icon: bed }
          - { name: Bridge, at: [16, 4, 3, 3], icon: steering-wheel }
        doors:
          - [4, 5, 4, 6]
          - [10, 5, 10, 6]
          - [10, 7, 10, 8]
          - [10, 5, 11, 5]
          - [12, 5, 13, 5]
          - [15, 5, 16, 5]
          - [11, 6, 12, 6]
          - [14, 6, 15, 6]
          - [16, 5, 16, 6]
          - [11, 10, 12, 10]
        windows: [[19, 5, 19, 6]]
        props:
          wooden-crate: [[5, 3], [6, 3], [8, 3], [5, 7], [8, 6], [8, 8]]
        lock: [[10, 8], [11, 8], [10, 9], [11, 9], [10, 7], [11, 7], [10, 6], [11, 6]]
        posts: [[17, 4], [2, 4], [13, 7], [7, 4], [11, 3], [17, 6]]
      - key: raider-deck
        name: Raider
        size: [21, 11]
        rooms:
          - { name: Drive, at: [1, 2, 3, 7], icon: rocket-thruster }
          - { at: [4, 5, 13, 1] }
          - { name: Hold, at: [4, 1, 5, 4], icon: open-treasure-chest }
          - { name: Armoury, at: [9, 2, 3, 3], icon: ammo-box }
          - { name: Guns, at: [12, 3, 5, 2], icon: turret }
          - { name: Bunks, at: [4, 6, 4, 4], icon: bunk-beds }
          - { name: Boarding lock, at: [8, 6, 4, 3], icon: closed-doors }
          - { name: Brig, at: [12, 6, 2, 2], icon: handcuffs }
          - { name: Mess, at: [14, 6, 3, 2], icon: cooking-pot }
          - { name: Bridge, at: [17, 4, 3, 3], icon: steering-wheel }
        doors:
          - [4, 5, 4, 6]
          - [4, 3, 4, 4]
          - [6, 5, 7, 5]
          - [9, 3, 9, 4]
          - [11, 5, 12, 5]
          - [14, 5, 15, 5]
          - [5, 6, 6, 6]
          - [9, 6, 10, 6]
          - [12, 6, 13, 6]
          - [16, 6, 17, 6]
          - [17, 5, 17, 6]
          - [10, 9, 11, 9]
        windows: [[20, 5, 20, 6]]
        props:
          wooden-crate: [[4, 1], [5, 1], [8, 1], [8, 2]]
        lock: [[9, 7], [10, 7], [8, 7], [11, 7], [9, 8], [10, 8], [8, 8], [11, 8]]
        posts: [[11, 5], [18, 4], [13, 3], [2, 4], [5, 7], [10, 2], [15, 7], [7, 3]]
